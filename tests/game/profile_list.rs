//! `tightline profiles`, run as a user runs it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use game::{Game, Mode};
use profiles::DataFolder;
use serde_json::Value;

use crate::commands::{complaint, run};
use crate::harness::land_an_added_fish;

const SAVE: &[u8] = include_bytes!("../saves/format-1.ron");
const EUROPEAN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/european");

/// The JSON, what went to stderr, and whether it succeeded.
fn list(data: &Path, more: &[&str]) -> (Vec<Value>, String, bool) {
    let output = run(&[&["profiles", "--json", "--data-dir", data.to_str().unwrap()], more].concat());
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
        output.status.success(),
    )
}

fn everything_in(path: &Path) -> BTreeMap<PathBuf, (SystemTime, Option<Vec<u8>>)> {
    let own = (path.to_owned(), (path.metadata().unwrap().modified().unwrap(), fs::read(path).ok()));
    path.read_dir().into_iter().flatten().flat_map(|entry| everything_in(&entry.unwrap().path())).chain([own]).collect()
}

#[test]
fn every_folder_is_opened_as_the_game_would_and_nothing_is_changed() {
    let data = tempfile::tempdir().unwrap();
    let files: [(&str, &[u8]); 7] = [
        ("profile-robin/save.ron", SAVE),
        ("profile-Robin - Copy/save.ron", &SAVE[..500]),
        ("profile-Robin - Copy/backup-1.ron", SAVE),
        ("profile-cut off/save.draft", SAVE),
        ("profile-lost/save.ron", b"nothing"),
        ("removed-1-profile-robin/save.ron", SAVE),
        ("settings.ron", b"(format: 1, body: (couch: true"),
    ];
    for (file, bytes) in files {
        fs::create_dir_all(data.path().join(file).parent().unwrap()).unwrap();
        fs::write(data.path().join(file), bytes).unwrap();
    }
    let before = everything_in(data.path());
    let (profiles, remarks, succeeded) = list(data.path(), &[]);
    assert!(everything_in(data.path()) == before);
    assert!(!succeeded && remarks.contains("profile-lost") && remarks.contains("from a backup"), "{remarks}");
    let folders: BTreeSet<_> = profiles.iter().map(|profile| profile["folder"].as_str().unwrap()).collect();
    assert_eq!(folders, ["profile-robin", "profile-Robin - Copy", "profile-cut off"].into());

    let held = include_str!("../saves/format-1.txt");
    for profile in &profiles {
        let records = profile["records"].as_object().unwrap();
        assert!(profile["name"] == "Robin" && profile["species_found"] == records.len());
        assert!(held.contains(&format!("\n{} fish in ", profile["fish_caught"])));
        assert!(
            held.lines().find(|line| line.ends_with(" coins")).unwrap().contains(&format!(" {} ", profile["coins"]))
        );
        for (id, record) in records {
            assert!(held.contains(&format!("best of {}: {id} {} g", record["count"], record["best_g"])), "{id}");
            assert!(record["name"].as_str().unwrap().is_ascii());
        }
    }
    let manual = include_str!("../../docs/modding/commands.md").split("## `profiles").nth(1).unwrap();
    assert!(profiles[0].as_object().unwrap().keys().all(|key| manual.contains(&format!("`{key}`"))));
}

#[test]
fn a_packs_fish_are_named_when_it_is_given_or_switched_on() {
    let library = tightline::library().with(&packs::Folder::read(Path::new(EUROPEAN))).library.unwrap();
    let mut game = Game::new(library.content, tightline::album(), 1, Mode::Career);
    let (data, id) = (tempfile::tempdir().unwrap(), land_an_added_fish(&mut game));
    DataFolder::at(data.path()).claim(&"Robin".parse().unwrap()).unwrap().save(&game).unwrap();

    let (_, remarks, succeeded) = list(data.path(), &[]);
    assert!(succeeded && remarks.contains("not on"), "{remarks}");
    let given = list(data.path(), &["--pack", EUROPEAN]);
    assert!(given.0[0]["records"][id.as_str()]["name"].is_string() && given.1.is_empty());
    fs::write(data.path().join("settings.ron"), "(format: 1, body: (packs: [\"european\"]))").unwrap();
    assert_eq!(list(data.path(), &[]), given);
}

#[test]
fn an_empty_folder_has_no_profiles_and_a_misspelt_one_is_named() {
    let data = tempfile::tempdir().unwrap();
    assert_eq!(list(data.path(), &[]), (Vec::new(), String::new(), true));
    let missing = data.path().join("nowhere");
    assert!(complaint(&["profiles", "--data-dir", missing.to_str().unwrap()]).contains("nowhere") && !missing.exists());
}
