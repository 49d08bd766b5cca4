//! A look and a home for a fish, from the words of its name and the numbers of its row.

use base::{Body, Fins, Look, Motion, Palette, Pattern, Rng, SpeciesId, Tail, Tier, WaterKind, hash};

use super::row::Rod;
use crate::species::any_look;

/// Each choice with the words that point to it. The first that is found wins.
type Clues<T> = &'static [(T, &'static str)];

const BODIES: Clues<Body> = &[
    (Body::Eel, "eel loach lamprey snake serpent moray oarfish ribbon worm"),
    (Body::Flat, "ray flounder halibut sole plaice skate turbot flat manta cucumber"),
    (Body::Spiky, "perch bass lion scorpion stickleback urchin thorn ruffe stonefish rockfish"),
    (Body::Bighead, "catfish bullhead angler goby sculpin grouper lingcod cod blob burbot"),
    (Body::Snout, "pike gar sword marlin sturgeon barracuda needle saw muskie sailfish walleye"),
    (Body::Torpedo, "tuna shark salmon trout mackerel albacore dorado char squid"),
    (Body::Round, "puffer sunfish moon jelly octopus button globe"),
    (Body::Boxy, "box cow trunk trigger"),
    (Body::Crescent, "angel butterfly bat idol betta flying"),
    (Body::Plump, "carp koi goldfish tench"),
    (Body::Deep, "bream discus tilapia snapper tang bluegill piranha crappie"),
    (Body::Slim, "smelt sardine anchovy herring minnow darter shad chub dace tetra guppy"),
];

const PALETTES: Clues<Palette> = &[
    (Palette::Garnet, "red crimson ruby blood scarlet"),
    (Palette::Rose, "pink rose salmon cherry"),
    (Palette::Coral, "orange lava fire coral clown flame magma koi"),
    (Palette::Copper, "copper rust tiger"),
    (Palette::Honey, "gold amber honey"),
    (Palette::Bronze, "brown mud silt wood bronze"),
    (Palette::Lemon, "yellow sun lemon electric"),
    (Palette::Straw, "sand paper rope desert bone"),
    (Palette::Jade, "green emerald jade slime radioactive"),
    (Palette::Moss, "moss swamp algae seaweed olive"),
    (Palette::Mint, "glass ghost mint white crystal"),
    (Palette::Lagoon, "teal cyan aqua turquoise"),
    (Palette::Sky, "blue ice glacier frost snow azure"),
    (Palette::Steel, "silver grey gray iron steel stone"),
    (Palette::Lilac, "purple violet lavender iridium"),
    (Palette::Plum, "black void ink midnight shadow dark night"),
];

const PATTERNS: Clues<Pattern> = &[
    (Pattern::Stripes, "stripe tiger zebra perch"),
    (Pattern::Spots, "spot leopard dotted trout"),
    (Pattern::Bands, "band clown ring rope"),
    (Pattern::Scales, "mirror carp dragon koi"),
    (Pattern::Speckle, "speckle star freckle pepper"),
];

const WATERS: Clues<WaterKind> = &[
    (WaterKind::Marsh, "swamp marsh sewer bug bog wetland"),
    (WaterKind::River, "river stream creek brook falls"),
    (WaterKind::Pond, "pond"),
    (WaterKind::Lake, "lake mountain mine cave caldera"),
    (WaterKind::Sea, "submarine island deep reef tuna shark marlin albacore"),
    (
        WaterKind::Estuary,
        "beach ocean sea coast shore cove bay salt sardine anchovy herring halibut flounder squid octopus puffer",
    ),
    (WaterKind::River, "town forest"),
    (WaterKind::Pond, "wood farm desert oasis"),
];

const CREATURES: Clues<&str> = &[
    ("lobster", "lobster"),
    ("hermit_crab", "hermit"),
    ("shore_crab", "crab nipper"),
    ("crayfish", "cray craw"),
    ("shrimp", "shrimp prawn krill"),
    ("pond_snail", "snail periwinkle whelk slug conch nautilus"),
    ("swan_mussel", "mussel clam oyster cockle scallop"),
    ("starfish", "star urchin dollar anemone"),
    ("newt", "newt frog toad salamander axolotl turtle tadpole"),
    ("diving_beetle", "beetle bug larva nymph"),
];

/// Words in the name of a place that is not there on an ordinary day.
const OCCASIONS: &str = "fest fair derby temp temporary event luau jellies christmas halloween submarine";

/// `GlassSmelt_2` as `Glass Smelt 2`.
pub(super) fn words_of(text: &str) -> String {
    let mut words = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if letter == '_' { ' ' } else { letter });
    }
    words
}

/// A clue of three letters must be a whole word, so that a "gray" fish is no ray.
fn find<T: Copy>(clues: Clues<T>, text: &str) -> Option<T> {
    let text = words_of(text).to_lowercase();
    let words: Vec<_> =
        text.split(|letter: char| !letter.is_alphabetic()).map(|word| (word, word.trim_end_matches("fish"))).collect();
    let has = |clue: &str| words.iter().any(|&(word, stem)| stem == clue || (clue.len() > 3 && word.contains(clue)));
    clues.iter().find(|(_, clues)| clues.split(' ').any(has)).map(|&(choice, _)| choice)
}

pub(super) fn water(text: &str) -> Option<WaterKind> {
    find(WATERS, text)
}

/// Whether a location is a minigame's, a festival's or a temporary one, such as `fishingGame` or `BeachNightMarket`.
pub(super) fn is_occasional(place: &str) -> bool {
    // What comes before a dot is the author's name.
    let words = words_of(place.rsplit('.').next().unwrap_or(place)).to_lowercase();
    let is_occasion = |word| OCCASIONS.split(' ').any(|occasion| occasion == word);
    let joined = words.replace(' ', "");
    ["festival", "fishinggame", "minigame", "nightmarket"].iter().any(|clue| joined.contains(clue))
        || words.split(|letter: char| !letter.is_alphabetic()).any(is_occasion)
}

pub(super) fn creature(name: &str) -> Option<&'static str> {
    find(CREATURES, name)
}

/// `tags` are the words that its object is tagged with, such as a colour.
pub(super) fn look(id: SpeciesId, name: &str, tags: &str, rod: &Rod, tier: Tier) -> Look {
    let (bodies, tail, fins): (&[Body], _, _) = match rod.motion {
        Motion::Dart => (&[Body::Slim, Body::Torpedo], Tail::Crescent, Some(Fins::Sail)),
        Motion::Sinker => (&[Body::Bighead, Body::Plump], Tail::Round, None),
        Motion::Floater => (&[Body::Round, Body::Crescent], Tail::Ribbon, Some(Fins::Long)),
        Motion::Smooth => (&[Body::Deep, Body::Plump], Tail::Fan, None),
        Motion::Mixed => (&[Body::Slim, Body::Deep, Body::Spiky], Tail::Fork, None),
    };
    let any = any_look(id, tier);
    Look {
        body: find(BODIES, name).unwrap_or(*Rng::new(hash(name), "body").pick(bodies)),
        tail,
        fins: fins.unwrap_or(any.fins),
        pattern: find(PATTERNS, name).unwrap_or(any.pattern),
        palette: find(PALETTES, name).or_else(|| find(PALETTES, tags)).unwrap_or(any.palette),
        ..any
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_that_is_not_always_there_is_known_by_its_name() {
        let passing = ["fishingGame", "Temp", "Beach-Luau", "BeachNightMarket", "DesertFestival", "Custom_TroutDerby"];
        assert!(passing.into_iter().all(is_occasional));
        assert!(!["Temple", "Fairhaven", "Temp.Mod_Lake", "Forest", "GameReserve"].into_iter().any(is_occasional));
    }

    #[test]
    fn a_name_gives_a_body_and_a_place_gives_a_water() {
        let bodies = ["Paper Ray", "Gray Mullet", "Boxfish", "Mod_RopeEel", "Steelhead"].map(|name| find(BODIES, name));
        assert_eq!(bodies, [Some(Body::Flat), None, Some(Body::Boxy), Some(Body::Eel), None]);
        let waters = ["Pond Forest", " Forest", " Custom_WitchSwamp", " Beach"].map(|place| water(place).unwrap());
        assert_eq!(waters, [WaterKind::Pond, WaterKind::River, WaterKind::Marsh, WaterKind::Estuary]);
    }
}
