//! The names of species.

use base::{Body, Family, SpeciesName, Word};

use crate::{Localizer, say};

impl Localizer {
    /// Its word and a noun, or else the name that a pack gives it, or else its proper name, or else a first word and a noun.
    pub fn species_name(&self, name: impl Into<SpeciesName>) -> String {
        let name @ SpeciesName { id, prefix, byname, word, family, body } = name.into();
        if let Some(word) = word {
            return self.word_fish_name(word, family, body);
        }
        if let Some(given) = self.find(&format!("species-{id}"), &[]) {
            return given;
        }
        let proper = byname.map(|byname| format!("proper-name-{byname}"));
        if let Some(proper) = proper.filter(|proper| self.can_name_with(proper, body)) {
            return self.get(&proper);
        }
        let first = byname.map_or_else(|| format!("prefix-{}", prefix.key()), |byname| format!("epithet-{byname}"));
        let noun = noun_id(family, body);
        let is_worded = self.can_name_with(&first, body) && self.can_name_with(&noun, body);
        if is_worded { self.join(&first, &noun) } else { self.plain_name(name) }
    }

    /// A word and a silhouette tell all of it, so it is known before the fish is caught.
    pub fn word_fish_name(&self, word: Word, family: Family, body: Body) -> String {
        let noun = self.species_noun(family, body);
        let mut letters = noun.chars();
        let noun: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        say!(self, "word-fish-name", word = word.to_string(), noun = noun)
    }

    /// The name that its id spells: its prefix and the pond's noun. Every fish of version 0.1.0 had this one.
    pub fn plain_name(&self, name: impl Into<SpeciesName>) -> String {
        let SpeciesName { prefix, body, .. } = name.into();
        self.join(&format!("prefix-{}", prefix.key()), &noun_id(Family::Pond, body))
    }

    /// What a family calls its fish of one shape.
    pub fn species_noun(&self, family: Family, body: Body) -> String {
        let own = noun_id(family, body);
        self.get(&if self.can_name_with(&own, body) { own } else { noun_id(Family::Pond, body) })
    }

    /// A translation that has the plain name of a fish uses no English word in its place.
    fn can_name_with(&self, id: &str, body: Body) -> bool {
        self.is_translated(id) || (self.has(id) && !self.is_translated(&noun_id(Family::Pond, body)))
    }

    fn join(&self, first: &str, noun: &str) -> String {
        let gender = self.get(&format!("{noun}.gender"));
        say!(self, "fish-name", prefix = self.get(&format!("{first}.{gender}")), noun = self.get(noun))
    }
}

fn noun_id(family: Family, body: Body) -> String {
    match family {
        Family::Pond => format!("noun-{}", body.key()),
        _ => format!("noun-{}-{}", family.key(), body.key()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Language;

    const FILES: [(&str, &str); 3] = [
        ("locales/en/names.ftl", include_str!("../../../locales/en/names.ftl")),
        ("locales/ru/names.ftl", include_str!("../../../locales/ru/names.ftl")),
        ("locales/uk/names.ftl", include_str!("../../../locales/uk/names.ftl")),
    ];

    /// Every first word with every noun.
    fn all_names(language: Language) -> Vec<String> {
        let words = Localizer::new(language, FILES).unwrap();
        let firsts = FILES[0].1.lines().filter_map(|line| line.strip_suffix(" ="));
        let nouns: Vec<_> =
            Family::ALL.into_iter().flat_map(|family| Body::ALL.map(|it| noun_id(family, it))).collect();
        let names = firsts.flat_map(|first| nouns.iter().map(|noun| words.join(first, noun))).collect();
        assert!(words.take_faults().is_empty());
        names
    }

    #[test]
    fn no_two_pairs_of_words_make_the_same_name() {
        for names in Language::ALL.map(all_names) {
            assert!(names.len() > 8_000);
            assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
        }
    }

    #[test]
    fn every_adjective_has_the_ending_that_its_noun_asks_for() {
        for name in [Language::Russian, Language::Ukrainian].into_iter().flat_map(all_names) {
            let (adjective, noun) = name.split_once(' ').unwrap();
            let endings: &[char] = if noun.ends_with(['а', 'я']) { &['а', 'я'] } else { &['й'] };
            assert!(adjective.ends_with(endings), "{name}");
        }
    }
}
