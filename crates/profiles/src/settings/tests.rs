//! Each kind of slip in the settings, and what is left of the rest.

use std::path::Path;

use serde::{Deserialize, Serialize};
use store::{Memory, Store};

use super::MistakeKind::{Clash, OutOfRange, Unknown, Unreadable};
use super::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Sample {
    language: Option<String>,
    coach: bool,
    volumes: Volumes,
    packs: Vec<String>,
    rumble: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Volumes {
    master: f32,
    music: f32,
}

impl SettingsFile for Sample {
    fn is_sane(&self) -> bool {
        (0.0..=1.0).contains(&self.volumes.master)
    }
}

const CLEAN: &str = r#"(
    format: 1,
    body: (
        language: Some("ru"), // a comment, with (brackets
        coach: true,
        volumes: (
            master: 0.5,
            music: 0.25,
        ),
        packs: ["a, b", "c)"],
        rumble: true,
    ),
)"#;

fn clean() -> Sample {
    decode(CLEAN.as_bytes()).unwrap().0
}

#[test]
fn a_mistake_is_named_and_costs_only_its_own_entry() {
    let no_coach = Sample { coach: false, ..clean() };
    let no_master = Sample { volumes: Volumes { master: 0.0, music: 0.25 }, ..clean() };
    let cases = [
        ("coach", "couch", (5, "couch", Unknown), no_coach.clone()),
        ("coach: true", "coach: yes", (5, "coach", Unreadable), no_coach.clone()),
        ("coach: true,", "coach:", (5, "coach", Unreadable), no_coach.clone()),
        ("coach: true", "coach true", (5, "coach true", Unreadable), no_coach.clone()),
        ("coach: true", "coach: \"true", (5, "coach", Unreadable), no_coach),
        ("master", "mastr", (7, "mastr", Unknown), no_master.clone()),
        ("0.5", "50", (7, "master", OutOfRange), no_master.clone()),
        ("0.5", "NaN", (7, "master", OutOfRange), no_master),
        ("rumble: true", "rumble: true, coach: false", (11, "coach", Clash), clean()),
        ("body", "bdy", (3, "bdy", Unknown), clean()),
        ("\"c)\"", "c", (10, "c", Unreadable), Sample { packs: vec!["a, b".into()], ..clean() }),
    ];
    for (right, wrong, (line, name, kind), rest) in cases {
        let (settings, mistakes) = decode::<Sample>(CLEAN.replace(right, wrong).as_bytes()).unwrap();
        let told: Vec<_> = mistakes.iter().map(|it| (it.line, it.name.as_str(), it.kind)).collect();
        assert_eq!((told, settings), (vec![(line, name, kind)], rest), "{wrong}");
    }
}

#[test]
fn a_lost_comma_or_bracket_costs_nothing() {
    assert!(clean().coach && clean().rumble && clean().packs.len() == 2);
    let slips = [
        ("coach: true,", "coach: true"),
        ("0.25,\n        ),", "0.25,"),
        ("0.25,", "0.25),"),
        ("Some(\"ru\")", "Some(\"ru\""),
        ("Some(\"ru\")", "\"ru\""),
        ("\"c)\"]", "\"c)\""),
    ];
    for (right, wrong) in slips {
        assert_eq!(decode(CLEAN.replace(right, wrong).as_bytes()).unwrap(), (clean(), Vec::new()), "{wrong}");
    }
}

#[test]
fn a_file_with_a_mistake_is_kept_before_it_is_written_over_and_a_newer_one_never_is() {
    let (store, misspelt) = (Memory::default(), CLEAN.replace("coach", "couch"));
    let data = DataFolder::new(store.clone());
    store.write(Path::new(FILE), misspelt.as_bytes()).unwrap();
    (0..2).for_each(|_| data.save_settings(&clean()).unwrap());
    assert_eq!(store.read(Path::new("settings.damaged-1")).unwrap(), misspelt.as_bytes());
    assert_eq!((store.files().len(), data.settings().unwrap()), (2, (clean(), Vec::new())));

    store.write(Path::new(FILE), CLEAN.replace("format: 1", "format: 2").as_bytes()).unwrap();
    assert!(matches!(data.save_settings(&clean()).unwrap_err().fault, Fault::Newer(2)));
}
