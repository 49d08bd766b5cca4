//! What is said of a species: its description, the keeper's note, and its habits in a word.

use base::{DayPart, Description, Hours, Species};

use crate::{Localizer, say};

impl Localizer {
    /// What a pack says of it, or else the description that it was dealt, or else a plain one.
    pub fn species_about(&self, species: &Species, dealt: Option<&Description>) -> String {
        if let Some(given) = self.find(&format!("species-{}.about", species.id), &[]) {
            return given;
        }
        // A plain description in the player's language is better than a fine one in English.
        let reads_better = |it: &&Description| {
            it.sentences.iter().all(|id| self.is_translated(id)) || !self.is_translated("fish-about")
        };
        match dealt.filter(reads_better) {
            Some(dealt) => dealt.sentences.each_ref().map(|id| self.get(id)).join(" "),
            None => say!(
                self,
                "fish-about",
                feeds = self.of("about", feeding(species)),
                cover = self.of("about-cover", species.haunt.cover.key()),
                hours = self.of("about-hours", time_of_day(species.rhythm.hours)),
                fight = self.of("about-fight", species.temper.pattern.key()),
            ),
        }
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
    use super::*;

    #[test]
    fn hours_are_named_for_the_light_they_fall_in() {
        let spans = [vec![(4, 12)], vec![(9, 18)], vec![(15, 23)], vec![(4, 9), (17, 22)], vec![(21, 5)]];
        assert_eq!(spans.map(|spans| time_of_day(spans.into())), ["morning", "day", "evening", "twilight", "night"]);
    }
}
