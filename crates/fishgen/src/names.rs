//! Gives each fish a prefix that is true of it and that no other fish of its body has.

use base::{Bed, Cover, Current, Hue, Pattern, Prefix, Species, Tier};

/// Moods claim nothing, so any fish may fall back on one.
const MOODS: [Prefix; 3] = [Prefix::Sly, Prefix::Merry, Prefix::Drowsy];
const MIDNIGHT: u32 = 0;
const SUNRISE: u32 = 6;

fn of_hue(hue: Hue) -> Prefix {
    match hue {
        Hue::Red => Prefix::Ruddy,
        Hue::Orange => Prefix::Ginger,
        Hue::Amber => Prefix::Amber,
        Hue::Yellow => Prefix::Golden,
        Hue::Green => Prefix::Emerald,
        Hue::Teal => Prefix::Turquoise,
        Hue::Blue => Prefix::Azure,
        Hue::Violet => Prefix::Violet,
    }
}

fn of_pattern(pattern: Pattern) -> Option<Prefix> {
    match pattern {
        Pattern::Plain => None,
        Pattern::Stripes => Some(Prefix::Striped),
        Pattern::Spots => Some(Prefix::Spotted),
        Pattern::Bands => Some(Prefix::Banded),
        Pattern::Scales => Some(Prefix::Mirror),
        Pattern::Belly => Some(Prefix::Whitebelly),
        Pattern::Saddle => Some(Prefix::Saddled),
        Pattern::Speckle => Some(Prefix::Freckled),
    }
}

/// The prefixes that `species` could truthfully bear, the most fitting first.
pub(crate) fn fitting(species: &Species) -> Vec<Prefix> {
    let Species { tier, look, haunt, rhythm, .. } = species;
    let claims = [
        (*tier == Tier::Legend).then_some(Prefix::Royal),
        Some(of_hue(look.palette.hue())),
        of_pattern(look.pattern),
        (*tier == Tier::Epic).then_some(Prefix::Royal),
        rhythm.hours.contains(MIDNIGHT).then_some(Prefix::Moon),
        rhythm.hours.contains(SUNRISE).then_some(Prefix::Dawn),
        matches!(haunt.cover, Cover::Weed | Cover::Lilies | Cover::Reeds).then_some(Prefix::Weed),
        matches!(haunt.bed, Bed::Gravel | Bed::Rock).then_some(Prefix::Stone),
        (haunt.current == Current::Running).then_some(Prefix::Swift),
    ];
    claims.into_iter().flatten().chain(MOODS).collect()
}

/// Names every species, rarest first, and gives it the id of its name. `None` if a body runs out of true names.
pub(crate) fn assign_prefixes(album: &mut [Species]) -> Option<()> {
    let choices: Vec<Vec<Prefix>> = album.iter().map(fitting).collect();
    let mut order: Vec<usize> = (0..album.len()).collect();
    order.sort_by_key(|&fish| (album[fish].look.body, std::cmp::Reverse(album[fish].tier)));
    let bodies: Vec<_> = album.iter().map(|species| species.look.body).collect();
    for kin in order.chunk_by(|&a, &b| bodies[a] == bodies[b]) {
        let mut bearers = [None; Prefix::ALL.len()];
        for &fish in kin {
            claim(fish, &choices, &mut bearers, &mut [false; Prefix::ALL.len()]).then_some(())?;
        }
        for (prefix, fish) in Prefix::ALL.into_iter().zip(bearers).filter_map(|(prefix, fish)| Some((prefix, fish?))) {
            album[fish].prefix = prefix;
            album[fish].id = format!("{}_{}", prefix.key(), bodies[fish].key()).parse().ok()?;
        }
    }
    Some(())
}

/// Finds `fish` a free prefix, or else frees one by moving its bearer to another of its own.
fn claim(fish: usize, choices: &[Vec<Prefix>], bearers: &mut [Option<usize>], asked: &mut [bool]) -> bool {
    let mut wanted = choices[fish].iter().map(|prefix| prefix.index());
    let found = wanted.clone().find(|&prefix| bearers[prefix].is_none()).or_else(|| {
        wanted.find(|&prefix| {
            !std::mem::replace(&mut asked[prefix], true)
                && bearers[prefix].is_some_and(|bearer| claim(bearer, choices, bearers, asked))
        })
    });
    found.inspect(|&prefix| bearers[prefix] = Some(fish)).is_some()
}
