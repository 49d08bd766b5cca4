//! The words for a generated species.

use base::{Body, DayPart, Hours, Prefix, Species};

use crate::{Words, say};

impl Words {
    /// The name that a pack gives it, or else the one made of its parts.
    pub fn species_name(&self, species: &Species) -> String {
        let given = self.find(&format!("species-{}", species.id), &[]);
        given.unwrap_or_else(|| self.fish_name(species.prefix, species.look.body))
    }

    fn fish_name(&self, prefix: Prefix, body: Body) -> String {
        let gender = self.get(&format!("noun-{}.gender", body.key()));
        let prefix = self.get(&format!("prefix-{}.{gender}", prefix.key()));
        say!(self, "fish-name", prefix = prefix, noun = self.of("noun", body.key()))
    }

    /// Two short sentences on how, where and when it feeds, and how it fights.
    pub fn species_about(&self, species: &Species) -> String {
        if let Some(given) = self.find(&format!("species-{}.about", species.id), &[]) {
            return given;
        }
        say!(
            self,
            "fish-about",
            feeds = self.of("about", feeding(species)),
            cover = self.of("about-cover", species.haunt.cover.key()),
            hours = self.of("about-hours", time_of_day(species.rhythm.hours)),
            fight = self.of("about-fight", species.temper.pattern.key()),
        )
    }

    /// What a pack says of a trap creature, or else what the game does.
    pub fn creature_about(&self, creature: base::CreatureId) -> String {
        let ids = [format!("creature-{creature}.about"), format!("creature-about-{creature}")];
        ids.iter().find_map(|id| self.find(id, &[])).unwrap_or_default()
    }

    /// Its way of life in a word or two, such as "bottom grubber".
    pub fn species_habit(&self, species: &Species) -> String {
        self.of("habit", feeding(species))
    }

    /// The part of the day that `hours` cover, such as "Dawn and dusk".
    pub fn time_of_day(&self, hours: Hours) -> String {
        self.of("hours", time_of_day(hours))
    }
}

fn feeding(species: &Species) -> String {
    format!("{}-{}", if species.taste.predator { "hunts" } else { "grazes" }, species.taste.layer.key())
}

fn time_of_day(hours: Hours) -> &'static str {
    let mostly = |part: DayPart| {
        let of_part = || (0..24).filter(move |&hour| DayPart::at(hour) == part);
        2 * of_part().filter(|&hour| hours.contains(hour)).count() > of_part().count()
    };
    match [DayPart::Dawn, DayPart::Dusk, DayPart::Night].map(mostly) {
        [true, true, _] => "twilight",
        [_, _, true] => "night",
        [true, ..] => "morning",
        [_, true, _] => "evening",
        _ => "day",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Language;

    const FILES: [(&str, &str); 3] = [
        ("locales/en/fish.ftl", include_str!("../../../locales/en/fish.ftl")),
        ("locales/ru/fish.ftl", include_str!("../../../locales/ru/fish.ftl")),
        ("locales/uk/fish.ftl", include_str!("../../../locales/uk/fish.ftl")),
    ];

    fn all_names(language: Language) -> BTreeSet<String> {
        let words = Words::new(language, FILES).unwrap();
        let names =
            Prefix::ALL.iter().flat_map(|&prefix| Body::ALL.map(|body| words.fish_name(prefix, body))).collect();
        assert!(words.take_faults().is_empty());
        names
    }

    #[test]
    fn all_288_names_differ_in_each_language() {
        assert_eq!(Language::ALL.map(|language| all_names(language).len()), [288; 3]);
    }

    #[test]
    fn every_adjective_has_the_ending_that_its_noun_asks_for() {
        for name in [Language::Russian, Language::Ukrainian].into_iter().flat_map(all_names) {
            let (adjective, noun) = name.split_once(' ').unwrap();
            let endings: &[char] = if noun.ends_with(['а', 'я']) { &['а', 'я'] } else { &['й'] };
            assert!(adjective.ends_with(endings), "{name}");
        }
    }

    #[test]
    fn hours_are_named_for_the_light_they_fall_in() {
        let spans = [vec![(4, 12)], vec![(9, 18)], vec![(15, 23)], vec![(4, 9), (17, 22)], vec![(21, 5)]];
        assert_eq!(spans.map(|spans| time_of_day(spans.into())), ["morning", "day", "evening", "twilight", "night"]);
    }
}
