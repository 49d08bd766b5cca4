//! Reads each rule out of the anatomy tables as rows of example fish.

use std::collections::BTreeMap;

use base::{
    Accessory, Bed, Body, Cover, Fins, Grams, Hue, ItemId, Kilograms, Layer, Look, Palette, Pattern, Tail, Tier,
    WaterKind, closed_set,
};
use fishart::{Fish, Tank};
use fishgen::{Anatomy, BodyRule, ColourRule, Outfit};
use i18n::{Localizer, say};
use tackle::Catalogue;

/// A caption has room for this many baits.
const MOST_ITEMS: usize = 10;

closed_set! {
    pub enum Rule {
        Diet = "diet", Layer = "layer", Depth = "depth", Bed = "bed", Teeth = "teeth", Bulk = "bulk", Mouth = "mouth",
        Fight = "fight", Distance = "distance", Current = "current", Cover = "cover",
        Hours = "hours", Season = "season", Weather = "weather", Rarity = "rarity", Rod = "rod",
    }
}

/// Fish that share an outcome, and that outcome.
pub struct Row {
    pub fish: Vec<Fish>,
    pub tank: Tank,
    /// Where in the tank they swim, if that is the point.
    pub layer: Option<Layer>,
    /// How far across the tank they swim, from 0 to 1, if that is the point.
    pub along: Option<f32>,
    pub title: String,
    pub note: String,
    pub items: Vec<ItemId>,
    /// Each with whether the fish like it.
    pub sprites: Vec<(String, bool)>,
    /// For each hour: 1 if all of the fish feed then, a half if some do, and otherwise 0.
    pub hours: Option<[f32; 24]>,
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
fn kilos(words: &Localizer, weight: Grams) -> String {
    words.load(Kilograms(weight.kg()))
}

/// Each body keeps one colour through the guide, so that it is known again on the next page.
fn of_body(body: Body) -> Look {
    Look { body, palette: Palette::ALL[body.index() * 7 % Palette::ALL.len()], ..Look::PLAIN }
}

fn of_tail(tail: Tail) -> Look {
    Look { tail, body: Body::Slim, palette: Palette::Coral, ..Look::PLAIN }
}

fn of_fins(fins: Fins) -> Look {
    Look { fins, body: Body::Slim, palette: Palette::Rose, ..Look::PLAIN }
}

fn of_hues(hues: &[Hue]) -> impl Iterator<Item = Look> {
    Palette::ALL
        .into_iter()
        .filter(|palette| hues.contains(&palette.hue()))
        .map(|palette| Look { palette, ..Look::PLAIN })
}

/// The looks of `parts`, gathered by what each leads to.
fn gather<K: Ord>(parts: impl Iterator<Item = (K, Look)>) -> impl Iterator<Item = (K, Vec<Look>)> {
    let mut groups = BTreeMap::<K, Vec<Look>>::new();
    parts.for_each(|(outcome, look)| groups.entry(outcome).or_default().push(look));
    groups.into_iter()
}

fn bodies_by<K: Ord>(anatomy: &Anatomy, outcome: impl Fn(&BodyRule) -> K) -> impl Iterator<Item = (K, Vec<Look>)> {
    gather(anatomy.bodies.iter().map(move |(&body, rule)| (outcome(rule), of_body(body))))
}

impl Rule {
    pub fn rows(self, anatomy: &Anatomy, catalogue: &Catalogue, words: &Localizer) -> Vec<Row> {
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
            Self::Bulk => bodies_by(anatomy, BodyRule::bulk_class)
                .map(|(class, looks)| named(looks, "guide-bulk", ["light", "middling", "heavy"][class]))
                .collect(),
            Self::Mouth => bodies_by(anatomy, BodyRule::mouth_class)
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

fn diets(anatomy: &Anatomy, words: &Localizer) -> Vec<Row> {
    let rows = bodies_by(anatomy, |body| body.diet).map(|(diet, looks)| {
        let menu = anatomy.diets.get(&diet).into_iter().flat_map(|rule| &rule.menu);
        Row { items: menu.copied().take(MOST_ITEMS).collect(), ..Row::new(looks, words.of("guide-diet", diet.key())) }
    });
    rows.collect()
}

fn tails(anatomy: &Anatomy, words: &Localizer, rule: Rule) -> Vec<Row> {
    let mut tails: Vec<_> = anatomy.tails.iter().collect();
    tails.sort_by_key(|(_, tail)| tail.distance);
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

fn covers(anatomy: &Anatomy, words: &Localizer) -> Vec<Row> {
    let rows = anatomy.fins.iter().map(|(&fins, rule)| {
        let names: Vec<_> = rule.cover.iter().map(|cover| words.of("cover", cover.key())).collect();
        let row = Row { note: names.join(" · "), ..Row::new([of_fins(fins)], words.of("fins", fins.key())) };
        row.shown(|tank| tank.cover = rule.cover.first().copied().unwrap_or(Cover::Open))
    });
    rows.collect()
}

fn hours(anatomy: &Anatomy, words: &Localizer) -> Vec<Row> {
    let rows = anatomy.hours.iter().map(|rule| {
        let looks = rule.patterns.iter().map(|&pattern| Look { pattern, ..Look::PLAIN });
        let names: Vec<_> = rule.patterns.iter().map(|pattern| words.of("pattern", pattern.key())).collect();
        let feeding = |hour: u32| f32::from(rule.hours.contains(hour)).midpoint(rule.widest.contains(hour).into());
        Row {
            hours: Some(std::array::from_fn(|hour| feeding(hour as u32))),
            ..Row::new(looks, format!("{}: {}", words.time_of_day(rule.hours), names.join(", ").to_lowercase()))
        }
    });
    rows.collect()
}

fn colour(colour: &ColourRule, words: &Localizer, rule: Rule) -> Row {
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

fn tiers(anatomy: &Anatomy, words: &Localizer) -> Vec<Row> {
    let rows = anatomy.tiers.iter().map(|(&tier, rule)| {
        let pattern = [Pattern::Plain, Pattern::Belly, Pattern::Bands, Pattern::Scales, Pattern::Saddle][tier.index()];
        let fins = if tier >= Tier::Epic { Fins::Sail } else { Fins::Small };
        let look = Look { pattern, fins, accessory: (tier == Tier::Legend).then_some(Accessory::Crown), ..Look::PLAIN };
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
fn rod(anatomy: &Anatomy, outfit: &Outfit, words: &Localizer) -> Option<Row> {
    let hunts = |rule: &BodyRule| anatomy.diets.get(&rule.diet).is_some_and(|diet| diet.predator);
    let suited =
        |rule: &BodyRule| if outfit.diets.is_empty() { hunts(rule) } else { outfit.diets.contains(&rule.diet) };
    let (&body, _) = anatomy.bodies.iter().find(|(_, rule)| suited(rule))?;
    let waters = match outfit.waters[..] {
        [] => None,
        ref kinds if WaterKind::ALL.iter().all(|kind| kinds.contains(kind) != kind.is_salt()) => {
            Some(words.get("guide-water-fresh"))
        }
        ref kinds => Some(kinds.iter().map(|kind| words.of("guide-water", kind.key())).collect::<Vec<_>>().join(", ")),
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
