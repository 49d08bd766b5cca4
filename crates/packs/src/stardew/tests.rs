use base::{Aquarium, Body, Rng, Season, Tier};

use super::{Import, import};
use crate::mutation::{mutants, mutate};
use crate::tests::{GAME, assert_playable, sound, words};
use crate::{Fault, Folder};

const PLAIN: &str = r#"{
  "1": "Tin Minnow/140/DART/2/10/0630 1000 1900 2600/spring fall/both/-1/3/.4/.2/0",
  "2": "Elder/90/sinker/40/48/600 2600/winter/sunny/-1/4/0/.1/8/false",
  "3": "Bog Snail/trap/.3/-1/freshwater/1/2/Болотный равлик ",
  "4": "Short Row/10/mixed/1/2",
  "5": "Wordy/10/mixed/one/2/600 2600/spring/both/-1/1/.3/.1/0",
}"#;

const CONTENT: &str = r#"{
  "ConfigSchema": { "Hardness": { "Default": 40 } },
  "DynamicTokens": [{ "Name": "Id", "Value": "{{ModId}}_Char" }],
  "Changes": [
    { "Action": "Include", "FromFile": "Data\\FISH.json, ../outside.json, content.json" },
    { action: 'editdata', target: 'Data/Fish', When: { Season: 'fall' }, Entries: { "{{Id}}": null } },
    { "Action": "EditData", "Target": "Data/Fish", "Fields": { "{{Id}}": { 12: 3 } } },
    { "Action": "EditData", "Target": "Data/AquariumFish", "Entries": { "{{Id}}": "0/ground////" } },
    { "Action": "EditData", "Target": "Data/Objects", "Entries": { "{{Id}}": { "DisplayName": "{{i18n:char.name}}" } } },
    { "Action": "EditData", "Target": "Data/Locations", "TargetField": ["Beach", "Fish"],
      "Entries": { "a": { "ItemId": "(O){{Id}}", "Condition": "LOCATION_SEASON Here summer fall" } } },
  ],
}"#;

const INCLUDED: &str = r#"{ "Changes": [{ "Action": "EditData", "Target": "Data\\Fish", "Entries": {
  "{{Id}}": "{{Id}}/{{Hardness}}/smooth/8/20/600 1900/spring/both/-1/2/.4/.2/0/true",
  "{{ModId}}_B": "{{ModId}}_CaveEel/50/smooth/8/20/600 1900/spring/both/-1/2/.4/.2/0/true",
  "C": "Fickle/{{Other.Mod/Level}}/smooth/8/20/600 1900/spring/both/-1/2/.4/.2/0/true",
}}]}"#;

/// Imports the first of these files from a folder that holds them all.
fn import_of(files: &[(&str, &[u8])]) -> Result<Import, Fault> {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = home.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    import(&home.path().join(files[0].0), "test", &GAME.content)
}

fn whole_mod(content: &[u8], included: &[u8]) -> Result<Import, Fault> {
    import_of(&[
        ("mod/content.json", content),
        ("mod/data/Fish.json", included),
        ("mod/manifest.json", br#"{ "Name": "Cold Fish", "UniqueID": "Someone.Cold" }"#),
        ("mod/i18n/default.json", br#"{ "Char.Name": "Ice Char" }"#),
        ("mod/i18n/uk/fish.json", r#"{ "char.name": "Крижана палія" }"#.as_bytes()),
        ("outside.json", INCLUDED.replace("_B", "_Outside").as_bytes()),
    ])
}

fn problems(import: &Import) -> Vec<&str> {
    import.warnings.iter().map(|warning| warning.problem.as_str()).collect()
}

#[test]
fn plain_rows_keep_their_figures_and_a_bad_one_is_named() {
    let import = import_of(&[("a.json", PLAIN.as_bytes())]).unwrap();
    assert_eq!((import.fish, import.creatures, import.skipped), (2, 1, 2));
    let skipped = [
        "skipped Short Row: it has 5 fields, and needs 13",
        "skipped Wordy: field 3 (min size) is \"one\", which is not a number",
    ];
    assert_eq!(problems(&import), skipped);
    let library = sound(&import.pack);
    let [minnow, elder] = &library.content.packs[0].species[..] else { panic!("there should be two fish") };
    assert_eq!((minnow.size.length.min.0, minnow.size.length.max.0, minnow.temper.dart_rate), (5.08, 25.4, 100));
    assert_eq!((minnow.rhythm.hours.spans(), minnow.rhythm.lull), (vec![(6, 10), (19, 2)], 0.0));
    assert_eq!((minnow.look.body, elder.tier, elder.level), (Body::Slim, Tier::Legend, 8));
    assert_eq!(words(&library, "en").of("creature", library.content.creatures[0].id), "Болотный равлик");
}

#[test]
fn an_unpackers_wrapper_changes_nothing() {
    let rows = PLAIN
        .lines()
        .filter(|line| line.contains('/'))
        .map(|row| format!("  {} #!String\n", row.trim_end_matches(',')));
    let yaml = format!("xnbData:\n  target: \"w\"\ncontent:  #!Dictionary<Int32,String>\n{}", String::from_iter(rows));
    let json = format!("{{ \"header\": {{}}, \"readers\": [], \"content\": {PLAIN} }}");
    let [plain, json, yaml] = [PLAIN, &json, &yaml].map(|text| import_of(&[("a.txt", text.as_bytes())]).unwrap().pack);
    assert!(plain == json && plain == yaml);
}

#[test]
fn a_mod_is_read_through_its_includes_tokens_and_translations() {
    let import = whole_mod(CONTENT.as_bytes(), INCLUDED.as_bytes()).unwrap();
    let warnings = [
        "../outside.json is not in the mod's folder, and is left out",
        "content.json includes itself, and is left out",
        "skipped a conditional patch (When) of Someone.Cold_Char, which keeps its row",
        "skipped Fickle: field 1 (difficulty) is \"{{Other.Mod/Level}}\", a token whose value only the game knows",
    ];
    assert_eq!(problems(&import), warnings);
    let library = sound(&import.pack);
    let [eel, char] = &library.content.packs[0].species[..] else { panic!("there should be two fish") };
    let names = [("en", eel), ("en", char), ("uk", char)].map(|(tag, fish)| words(&library, tag).species_name(fish));
    assert_eq!(names, ["Cave Eel", "Ice Char", "Крижана палія"]);
    assert_eq!(
        (char.water.as_str(), char.aquarium, char.temper.dart_rate, char.level),
        ("estuary", Aquarium::Ground, 40, 3)
    );
    assert_eq!(
        char.rhythm.seasons.map(|it| it > 0.0),
        Season::ALL.map(|it| matches!(it, Season::Summer | Season::Autumn))
    );
}

#[test]
fn a_folder_with_files_is_never_overwritten_unasked() {
    let (home, pack) = (tempfile::tempdir().unwrap(), import_of(&[("a.json", PLAIN.as_bytes())]).unwrap().pack);
    std::fs::write(home.path().join("species.ron"), "mine").unwrap();
    assert!(pack.write(home.path(), false).is_err());
    assert_eq!(std::fs::read_to_string(home.path().join("species.ron")).unwrap(), "mine");
    pack.write(home.path(), true).unwrap();
    assert_eq!(Folder::read(home.path()).files, pack.files);
}

#[test]
fn whatever_is_imported_from_a_mutated_file_is_a_pack_without_errors() {
    for round in 0..mutants() {
        let mutant = |text| mutate(text, &mut Rng::at(1, text, round));
        let imports = [
            import_of(&[("a.json", &mutant(PLAIN))]),
            whole_mod(&mutant(CONTENT), INCLUDED.as_bytes()),
            whole_mod(CONTENT.as_bytes(), &mutant(INCLUDED)),
        ];
        for import in imports.into_iter().flatten() {
            let layered = GAME.with(&import.pack);
            let library = layered.library.unwrap_or_else(|| panic!("round {round}: {:?}", layered.faults));
            library.content.added_species().for_each(assert_playable);
        }
    }
}
