//! The three locales say the same things, in characters that the fonts have.

use std::collections::{BTreeMap, BTreeSet};

use canvas::Font;
use i18n::{Language, Localizer, say};
use packs::Wording;

/// By file and id; an attribute counts as a message of its own.
fn messages(language: Language) -> BTreeMap<String, Wording> {
    let (files, folder) = (tightline::files(), format!("locales/{}/", language.key()));
    let of_file = |(path, text): (&str, &str)| {
        let file = path[folder.len()..].to_owned();
        Wording::all_in(text).into_iter().map(move |(id, wording)| (format!("{file} {id}"), wording))
    };
    files.under(&folder).flat_map(of_file).collect()
}

#[test]
fn every_locale_has_the_same_messages_and_variables() {
    let shape =
        |language| messages(language).into_iter().map(|(id, message)| (id, message.variables)).collect::<BTreeSet<_>>();
    let english = shape(Language::English);
    assert!(english.len() > 200);
    for language in Language::ALL {
        let other = shape(language);
        let differences: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(differences.is_empty(), "{language:?}: {differences:#?}");
    }
}

#[test]
fn the_fonts_have_every_character() {
    let files = tightline::files();
    let fonts = ["text", "heading"]
        .map(|name| Font::from_bdf(files.text(&format!("assets/font/{name}.bdf")).unwrap()).unwrap());
    for (id, message) in Language::ALL.into_iter().flat_map(messages) {
        let missing = message.text.chars().find(|&letter| letter != '\n' && fonts.iter().any(|font| !font.has(letter)));
        assert_eq!(missing, None, "{id}");
    }
    assert!("ҐЄІЇґєіїЁёʼ’".chars().all(|letter| fonts.iter().all(|font| font.has(letter))));
}

#[test]
fn neither_slavic_locale_has_the_others_letters() {
    for (language, foreign) in [(Language::Russian, "ґєії"), (Language::Ukrainian, "ёъыэ")] {
        for (id, message) in messages(language).into_iter().filter(|(id, _)| !id.ends_with("keyboard.other")) {
            assert!(!message.text.to_lowercase().contains(|letter| foreign.contains(letter)), "{language:?} {id}");
        }
    }
}

#[test]
fn counts_take_the_right_plural() {
    let counts = [(0.0, 2), (1.0, 0), (2.0, 1), (5.0, 2), (11.0, 2), (21.0, 0), (22.0, 1), (111.0, 2), (1.5, 3)];
    let nouns = [
        (Language::Russian, ["монета", "монеты", "монет", "монеты"]),
        (Language::Ukrainian, ["монета", "монети", "монет", "монети"]),
    ];
    for (language, forms) in nouns {
        let words = Localizer::new(language, tightline::files().under("locales/")).unwrap();
        for (count, form) in counts {
            let text = say!(words, "album-reward-about", gift = "", coins = count);
            assert!(text.split([' ', '.']).any(|word| word == forms[form]), "{text}");
        }
    }
}

#[test]
fn pressure_is_read_as_each_languages_barometers_show_it() {
    let read =
        |language| Localizer::new(language, tightline::files().under("locales/")).unwrap().pressure_figure(1030.0);
    assert_eq!([Language::English, Language::Russian].map(read), ["1030", "773"]);
}

#[test]
fn every_counted_message_takes_the_form_of_one_two_or_five_that_its_count_asks_for() {
    let counted = |language, likes: &[(u32, u32)]| {
        let words = Localizer::new(language, tightline::files().under("locales/")).unwrap();
        let mut counted = BTreeSet::new();
        for (id, message) in messages(language).into_iter().filter(|(_, message)| !message.variables.is_empty()) {
            let form = |count: u32| {
                let values: Vec<_> = message.variables.iter().map(|name| (name.as_str(), count.into())).collect();
                let text = words.find(id.split_once(' ').unwrap().1, &values).unwrap_or_default();
                text.replace(|letter: char| letter.is_ascii_digit(), "")
            };
            if form(1) != form(5) {
                likes.iter().for_each(|&(count, like)| assert_eq!(form(count), form(like), "{id} for {count}"));
                counted.insert(id);
            }
        }
        counted
    };
    let english = counted(Language::English, &[(0, 5), (2, 5), (21, 5)]);
    let [russian, ukrainian] = [Language::Russian, Language::Ukrainian]
        .map(|language| counted(language, &[(0, 5), (11, 5), (12, 5), (21, 1), (22, 2), (111, 5)]));
    assert!(
        english.len() > 4 && english.is_subset(&russian) && russian == ukrainian,
        "{english:?} {russian:?} {ukrainian:?}"
    );
}
