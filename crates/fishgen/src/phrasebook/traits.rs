//! `Traits`: the words for what is true of a species, which the phrasebook's conditions are made of.

use std::collections::BTreeSet;

use base::{Grams, Hours, Season, Species, WaterKind, Weather};

/// Each size with the median weight at which the next begins. Above the last a fish is a `giant`.
const SIZES: [(&str, Grams); 4] =
    [("tiny", Grams(120)), ("small", Grams(800)), ("fair", Grams(4_000)), ("big", Grams(25_000))];
/// A fish belongs to a part of the day if it feeds in no hour outside it. Each is `(from, until)`.
const PARTS_OF_THE_DAY: [(&str, (u8, u8)); 4] =
    [("morning", (2, 13)), ("day", (7, 20)), ("evening", (14, 0)), ("night", (19, 6))];

pub(super) struct Traits(BTreeSet<String>);

impl Traits {
    pub(super) fn of(species: &Species) -> Self {
        let Species { tier, look, size, temper, tricks, taste, haunt, rhythm, .. } = species;
        let size = SIZES.into_iter().find(|&(_, next)| size.median < next).map_or("giant", |(name, _)| name);
        let always = [
            tier.key(),
            size,
            look.body.key(),
            look.pattern.key(),
            look.palette.key(),
            if taste.predator { "hunter" } else { "grazer" },
            taste.layer.key(),
            haunt.cover.key(),
            haunt.bed.key(),
            haunt.current.key(),
            temper.pattern.key(),
        ];
        let sometimes = [
            matches!(size, "tiny" | "small").then_some("light"),
            matches!(size, "big" | "giant").then_some("heavy"),
            temper.teeth.then_some("teeth"),
            look.accessory.map(|accessory| accessory.key()),
            part_of_the_day(rhythm.hours),
        ];
        let plain = (always.into_iter().chain(sometimes.into_iter().flatten()))
            .chain(tricks.iter().map(|trick| trick.key()))
            .chain(best(WaterKind::ALL.map(WaterKind::key), haunt.waters))
            .chain(best(Season::ALL.map(Season::key), rhythm.seasons))
            .chain(best(Weather::ALL.map(Weather::key), rhythm.weather));
        let qualified = [
            format!("{}_family", look.family.key()),
            format!("tail_{}", look.tail.key()),
            format!("fins_{}", look.fins.key()),
        ];
        let favourite = taste.baits.first().map(|liking| format!("likes_{}", liking.0));
        Self(plain.map(str::to_owned).chain(qualified).chain(favourite).collect())
    }

    pub(super) fn meet(&self, condition: &str) -> bool {
        condition.split_terminator('-').all(|wanted| self.0.contains(wanted))
    }
}

/// The keys with the highest factor, or none if all are alike.
fn best<const N: usize>(keys: [&'static str; N], factors: [f32; N]) -> impl Iterator<Item = &'static str> {
    let is_best = move |own: f32| factors.iter().all(|&it| it <= own) && factors.iter().any(|&it| it < own);
    keys.into_iter().zip(factors).filter(move |&(_, factor)| is_best(factor)).map(|(key, _)| key)
}

fn part_of_the_day(hours: Hours) -> Option<&'static str> {
    let feeds_in = |span| (0..24).any(|hour| hours.contains(hour) && Hours::from(vec![span]).contains(hour));
    if feeds_in((5, 8)) && feeds_in((18, 21)) && !feeds_in((11, 15)) && !feeds_in((0, 2)) {
        return Some("twilight");
    }
    PARTS_OF_THE_DAY.into_iter().find(|&(_, (from, until))| !feeds_in((until, from))).map(|(name, _)| name)
}
