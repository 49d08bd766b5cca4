//! Reads each rule out of the anatomy tables as rows of example fish.

use base::{
    Accessory, Bed, Body, Cover, Fins, Grams, Hours, Hue, ItemId, Kilograms, Layer, Look, Palette, Pattern, SmallMap,
    Tail, Tier, WaterKind, closed_set,
};
use fishart::{Fish, Tank};
use fishgen::{Anatomy, BodyRule, ColourRule, Outfit};
use i18n::{Words, say};
use tackle::Catalogue;

/// A caption has room for this many baits.
const MOST_ITEMS: usize = 10;
/// Bodies are light below the first bulk and heavy from the second.
const BULK_CLASSES: [f32; 2] = [0.33, 0.68];
const PLAIN_FISH: Look = Look {
    body: Body::Deep,
    tail: Tail::Fan,
    fins: Fins::Small,
    pattern: Pattern::Plain,
    palette: Palette::Honey,
    accessory: None,
};

closed_set! {
    pub(crate) enum Rule {
        Diet = "diet", Layer = "layer", Depth = "depth", Bed = "bed", Teeth = "teeth", Bulk = "bulk", Mouth = "mouth",
        Fight = "fight", Distance = "distance", Current = "current", Cover = "cover",
        Hours = "hours", Season = "season", Weather = "weather", Rarity = "rarity", Rod = "rod",
    }
}

/// Fish that share an outcome, and that outcome.
pub(crate) struct Row {
    pub(crate) fish: Vec<Fish>,
    pub(crate) tank: Tank,
    /// Where in the tank they swim, if that is the point.
    pub(crate) layer: Option<Layer>,
    /// How far across the tank they swim, from 0 to 1, if that is the point.
    pub(crate) along: Option<f32>,
    pub(crate) title: String,
    pub(crate) note: String,
    pub(crate) items: Vec<ItemId>,
    /// Each with whether the fish like it.
    pub(crate) sprites: Vec<(String, bool)>,
    pub(crate) hours: Option<Hours>,
}

impl Row {
    fn new(looks: impl IntoIterator<Item = Look>, title: String) -> Self {
        let tank = Tank {
            water: WaterKind::Pond,
            bed: Bed::Sand,
            cover: Cover::Open,
            tier: Tier::Common,
            seed: base::hash(&title) as u32,
        };
        let fish = looks.into_iter().map(|look| Fish::seeded(look, Tier::Common, tank.seed)).collect();
        Self {
            fish,
            tank,
            layer: None,
            along: None,
            title,
            note: String::new(),
            items: Vec::new(),
            sprites: Vec::new(),
            hours: None,
        }
    }

    fn shown(mut self, change: impl FnOnce(&mut Tank)) -> Self {
        change(&mut self.tank);
        self
    }
}

/// A round figure needs no decimals.
fn kilos(words: &Words, weight: Grams) -> String {
    words.load(Kilograms(weight.kg()))
}

/// Each body keeps one colour through the guide, so that it is known again on the next page.
fn of_body(body: Body) -> Look {
    Look { body, palette: Palette::ALL[body.index() * 7 % Palette::ALL.len()], ..PLAIN_FISH }
}

fn of_tail(tail: Tail) -> Look {
    Look { tail, body: Body::Slim, palette: Palette::Coral, ..PLAIN_FISH }
}

fn of_fins(fins: Fins) -> Look {
    Look { fins, body: Body::Slim, palette: Palette::Rose, ..PLAIN_FISH }
}

fn of_hues(hues: &[Hue]) -> impl Iterator<Item = Look> {
    Palette::ALL
        .into_iter()
        .filter(|palette| hues.contains(&palette.hue()))
        .map(|palette| Look { palette, ..PLAIN_FISH })
}

/// The looks of `parts`, gathered by what each leads to.
fn gather<K: Ord>(parts: impl Iterator<Item = (K, Look)>) -> impl Iterator<Item = (K, Vec<Look>)> {
    let mut groups = SmallMap::<K, Vec<Look>>::new();
    parts.for_each(|(outcome, look)| groups.entry(outcome).or_default().push(look));
    groups.into_iter()
}

fn bodies_by<K: Ord>(anatomy: &Anatomy, outcome: impl Fn(&BodyRule) -> K) -> impl Iterator<Item = (K, Vec<Look>)> {
    gather(anatomy.bodies.iter().map(move |(&body, rule)| (outcome(rule), of_body(body))))
}

impl Rule {
    pub(crate) fn rows(self, anatomy: &Anatomy, catalogue: &Catalogue, words: &Words) -> Vec<Row> {
        let named = |looks, family, key| Row::new(looks, words.of(family, key));
        match self {
            Self::Diet => diets(anatomy, words),
            Self::Layer => bodies_by(anatomy, |body| body.layer)
                .map(|(layer, looks)| Row { layer: Some(layer), ..named(looks, "layer", layer.key()) })
                .collect(),
            Self::Depth => bodies_by(anatomy, |body| body.depth)
                .map(|(depth, looks)| named(looks, "guide-depth", depth.key()))
                .collect(),
            Self::Bed => bodies_by(anatomy, |body| body.bed)
                .map(|(bed, looks)| named(looks, "bed", bed.key()).shown(|tank| tank.bed = bed))
                .collect(),
            Self::Teeth => bodies_by(anatomy, |body| body.teeth)
                .filter(|&(teeth, _)| teeth)
                .flat_map(|(_, looks)| looks)
                .map(|look| Row {
                    items: catalogue.leaders().map(|(id, _)| id).collect(),
                    ..named(vec![look], "body", look.body.key())
                })
                .collect(),
            Self::Bulk => bodies_by(anatomy, |body| BULK_CLASSES.partition_point(|&from| from <= body.bulk))
                .map(|(class, looks)| named(looks, "guide-bulk", ["light", "middling", "heavy"][class]))
                .collect(),
            Self::Mouth => bodies_by(anatomy, |body| (1 - (body.mouth / 2).signum()) as usize)
                .map(|(class, looks)| named(looks, "guide-mouth", ["small", "usual", "big"][class]))
                .collect(),
            Self::Fight | Self::Distance => tails(anatomy, words, self),
            Self::Current => gather(anatomy.fins.iter().map(|(&fins, rule)| (rule.current, of_fins(fins))))
                .map(|(current, looks)| named(looks, "current", current.key()))
                .collect(),
            Self::Cover => covers(anatomy, words),
            Self::Hours => hours(anatomy, words),
            Self::Season | Self::Weather => anatomy.colours.iter().map(|rule| colour(rule, words, self)).collect(),
            Self::Rarity => tiers(anatomy, words),
            Self::Rod => anatomy.outfits.iter().filter_map(|outfit| rod(anatomy, outfit, words)).collect(),
        }
    }
}

fn diets(anatomy: &Anatomy, words: &Words) -> Vec<Row> {
    let rows = bodies_by(anatomy, |body| body.diet).map(|(diet, looks)| {
        let menu = anatomy.diets.get(&diet).into_iter().flat_map(|rule| &rule.menu);
        Row { items: menu.copied().take(MOST_ITEMS).collect(), ..Row::new(looks, words.of("guide-diet", diet.key())) }
    });
    rows.collect()
}

fn tails(anatomy: &Anatomy, words: &Words, rule: Rule) -> Vec<Row> {
    let mut tails: Vec<_> = anatomy.tails.iter().collect();
    base::sort_by_key(&mut tails, |(_, tail)| tail.distance);
    let furthest = tails.last().map_or(1, |(_, tail)| tail.distance.max(1));
    let rows = tails.into_iter().map(|(&tail, habit)| {
        let [light, heavy] = [habit.light, habit.heavy].map(|pattern| words.of("temper", pattern.key()));
        let note = match rule {
            Rule::Fight => {
                say!(
                    words,
                    "guide-fight",
                    light = light,
                    heavy = heavy.to_lowercase(),
                    weight = kilos(words, anatomy.heavy_from)
                )
            }
            _ => say!(words, "guide-distance", metres = words.metres(f32::from(habit.distance))),
        };
        let along = (rule == Rule::Distance).then(|| f32::from(habit.distance) / f32::from(furthest));
        Row { note, along, ..Row::new([of_tail(tail)], words.of("tail", tail.key())) }
    });
    rows.collect()
}

fn covers(anatomy: &Anatomy, words: &Words) -> Vec<Row> {
    let rows = anatomy.fins.iter().map(|(&fins, rule)| {
        let names: Vec<_> = rule.cover.iter().map(|cover| words.of("cover", cover.key())).collect();
        let row = Row { note: names.join(" · "), ..Row::new([of_fins(fins)], words.of("fins", fins.key())) };
        row.shown(|tank| tank.cover = rule.cover.first().copied().unwrap_or(Cover::Open))
    });
    rows.collect()
}

fn hours(anatomy: &Anatomy, words: &Words) -> Vec<Row> {
    let rows = anatomy.hours.iter().map(|rule| {
        let looks = rule.patterns.iter().map(|&pattern| Look { pattern, ..PLAIN_FISH });
        let names: Vec<_> = rule.patterns.iter().map(|pattern| words.of("pattern", pattern.key())).collect();
        Row {
            hours: Some(rule.hours),
            ..Row::new(looks, format!("{}: {}", words.time_of_day(rule.hours), names.join(", ").to_lowercase()))
        }
    });
    rows.collect()
}

fn colour(colour: &ColourRule, words: &Words, rule: Rule) -> Row {
    let hues: Vec<_> = colour.hues.iter().map(|hue| words.of("hue", hue.key())).collect();
    let sprites = if rule == Rule::Season {
        [(colour.season, true), (colour.off_season(), false)]
            .map(|(season, liked)| (format!("season_{}", season.key()), liked))
            .into()
    } else {
        let weathers = colour
            .likes
            .iter()
            .map(|weather| (weather, true))
            .chain(colour.shuns.iter().map(|weather| (weather, false)));
        weathers.map(|(weather, liked)| (format!("icon_{}", weather.key()), liked)).collect()
    };
    Row { sprites, ..Row::new(of_hues(&colour.hues), hues.join(" · ")) }
}

fn tiers(anatomy: &Anatomy, words: &Words) -> Vec<Row> {
    let rows = anatomy.tiers.iter().map(|(&tier, rule)| {
        let pattern = [Pattern::Plain, Pattern::Belly, Pattern::Bands, Pattern::Scales, Pattern::Saddle][tier.index()];
        let fins = if tier >= Tier::Epic { Fins::Sail } else { Fins::Small };
        let look = Look { pattern, fins, accessory: (tier == Tier::Legend).then_some(Accessory::Crown), ..PLAIN_FISH };
        let id = if tier == Tier::Legend {
            "guide-tier-legend"
        } else if rule.gate > 0.0 {
            "guide-tier-gated"
        } else {
            "guide-tier"
        };
        let mut row =
            Row { note: say!(words, id, baits = rule.baits), ..Row::new([look], words.of("tier", tier.key())) };
        row.fish.iter_mut().for_each(|fish| fish.tier = tier);
        row.shown(|tank| tank.tier = tier)
    });
    rows.collect()
}

/// An outfit for no diet in particular is the lure anglers'.
fn rod(anatomy: &Anatomy, outfit: &Outfit, words: &Words) -> Option<Row> {
    let hunts = |rule: &BodyRule| anatomy.diets.get(&rule.diet).is_some_and(|diet| diet.predator);
    let suited =
        |rule: &BodyRule| if outfit.diets.is_empty() { hunts(rule) } else { outfit.diets.contains(&rule.diet) };
    let (&body, _) = anatomy.bodies.iter().find(|(_, rule)| suited(rule))?;
    let waters = match outfit.waters[..] {
        [kind] => Some(words.of("guide-water", kind.key())),
        _ => None,
    };
    let from = (outfit.from.0 > 0).then(|| say!(words, "fact-depth-from", least = kilos(words, outfit.from)));
    let up_to = outfit.up_to.map(|most| say!(words, "fact-depth-to", most = kilos(words, most)));
    let eaters = match outfit.diets[..] {
        [] => words.get("guide-hunters"),
        [_, _, _, ..] => words.get("guide-grazers"),
        ref few => {
            few.iter().map(|diet| words.of("guide-diet", diet.key())).collect::<Vec<_>>().join(", ").to_lowercase()
        }
    };
    let note = [Some(eaters), waters, from, up_to].into_iter().flatten().collect::<Vec<_>>().join(", ");
    Some(Row { note, ..Row::new([of_body(body)], words.of("item", outfit.rods.first()?)) })
}
