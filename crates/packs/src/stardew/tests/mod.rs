mod downloads;
mod patches;
mod spawns;

use base::{Aquarium, Body, Rng, Season, Species, Tier};

use super::{Import, import};
use crate::download::tests::folder_of;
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
    import(&folder_of(files).path().join(files[0].0), "test", &GAME.content)
}

/// A row with nothing to remark on. It bites all day, in summer and in any weather.
fn row(name: &str, difficulty: &str) -> String {
    format!("{name}/{difficulty}/mixed/4/12/600 2600/summer/both/-1/1/.4/.1/0/false")
}

/// A patch that adds such a row under its name. `more` are its other fields.
fn adds(name: &str, difficulty: &str, more: &str) -> String {
    edits("Data/Fish", &format!(r#"Entries: {{ "{name}": "{}" }}, {more}"#, row(name, difficulty)))
}

fn edits(target: &str, fields: &str) -> String {
    format!(r#"{{ Action: "EditData", Target: "{target}", {fields} }}"#)
}

fn changes(patches: &[String]) -> String {
    format!("{{ Changes: [\n{}\n] }}", patches.join(",\n"))
}

/// A mod whose `content.json` has `head` before its patches.
fn mod_with(head: &str, patches: &[String], others: &[(&str, &str)]) -> Import {
    let content = changes(patches).replacen('{', &format!("{{ {head},"), 1);
    let manifest = r#"{ Name: "Brook", UniqueID: "Ann.Brook", Dependencies: [{ UniqueID: "Bob.Base" }] }"#;
    let files = [("content.json", content.as_str()), ("manifest.json", manifest)];
    import_of(&Vec::from_iter(files.iter().chain(others).map(|(name, text)| (*name, text.as_bytes())))).unwrap()
}

/// As the game has them once the pack is on, by their English names.
fn fish_of(import: &Import) -> Vec<(String, Species)> {
    let library = sound(&import.pack);
    let english = words(&library, "en");
    let mut all =
        Vec::from_iter(library.content.added_species().map(|fish| (english.species_name(fish), fish.clone())));
    all.sort_by(|a, b| a.0.cmp(&b.0));
    all
}

/// Each fish's name and difficulty.
fn catch_of(import: &Import) -> String {
    Vec::from_iter(fish_of(import).iter().map(|(name, fish)| format!("{name} {}", fish.temper.dart_rate))).join(", ")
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

fn problems(import: &Import) -> Vec<String> {
    import.warnings.iter().map(|warning| warning.problem.english()).collect()
}

#[test]
fn plain_rows_keep_their_figures_and_a_bad_one_is_named() {
    let import = import_of(&[("a.json", PLAIN.as_bytes())]).unwrap();
    assert_eq!((import.fish, import.creatures, import.skipped), (2, 1, 2));
    let warnings = [
        "Tin Minnow: the difficulty is brought within 15 to 100",
        "Tin Minnow: the times are widened to whole hours",
        "Elder: taken as a legend, whose gate replaces the mod's times",
        "skipped Short Row: it has 5 fields, and needs 13",
        "skipped Wordy: field 3 (min size) is \"one\", which is not a number",
    ];
    assert_eq!(problems(&import), warnings);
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
    let yaml =
        format!("\n---\nxnbData:\n  target: \"w\"\ncontent:  #!Dictionary<Int32,String>\n{}", String::from_iter(rows));
    let json = format!("{{ \"header\": {{}}, \"readers\": [], \"content\": {PLAIN} }}");
    let [plain, json, yaml] = [PLAIN, &json, &yaml].map(|text| import_of(&[("a.txt", text.as_bytes())]).unwrap().pack);
    assert!(plain == json && plain == yaml);
}

#[test]
fn yaml_may_be_written_in_any_of_its_styles_and_a_break_is_named_with_its_line() {
    let [a, b, c] = [row("Ide", "20"), row("O''Dace", "30"), row("Orfe", "40")];
    let yaml = format!("# Mine\ncontent:\n  1: {a}  # plain\n\n  '2': '{b}'\n  3: >-\n    {c}\n");
    assert_eq!(catch_of(&import_of(&[("a.YML", yaml.as_bytes())]).unwrap()), "Ide 20, O'Dace 30, Orfe 40");
    for (yaml, said) in [
        ("a: 1\nb: c: d", ":2: this is not YAML"),
        ("a: &x 1\nb: *x", ":2: an alias"),
        ("a: 1\n---\nb: 2", ":3: a second"),
    ] {
        let fault = import_of(&[("a.yaml", yaml.as_bytes())]).err().unwrap().to_string();
        assert!(fault.contains(said), "{fault}");
    }
}

#[test]
fn an_unpackers_yaml_may_be_indented_with_anything_and_a_spoilt_row_is_skipped_alone() {
    let [ide, orfe] = [row("Ide", "20"), row("Orfe", "40")];
    let read = |rows: &str| {
        let yaml = format!("xnbData:\n\ttarget: \"w\"\n\ncontent:\t#!Dictionary<Int32,String>\n{rows}");
        import_of(&[("Fish.yaml", yaml.as_bytes())]).unwrap()
    };
    for (first, second) in [("\t", "\t"), ("    ", "\t"), ("  ", "\t\t"), ("\t", "  "), ("\u{a0}\u{a0}", "  ")] {
        let import = read(&format!("{first}1:\t\"{ide}\" #!String\n{second}2: \"{orfe}\"\t#!String\n"));
        assert_eq!((catch_of(&import).as_str(), import.warnings), ("Ide 20, Orfe 40", vec![]), "{first:?} {second:?}");
    }
    assert_eq!(catch_of(&read(&format!("  1: “{ide}” #!String"))), "Ide 20");
    let import = read(&format!("  1: \"{ide} #!String\n  2: \"{orfe}\" #!String\n"));
    assert_eq!((catch_of(&import).as_str(), import.skipped, import.warnings[0].line), ("Orfe 40", 1, Some(5)));
}

#[test]
fn an_import_over_an_earlier_one_leaves_none_of_its_names_and_all_of_the_authors() {
    let home = folder_of(&[
        ("locales/de/imported.ftl", "a = b"),
        ("locales/ru/imported.ftl", ""),
        ("locales/ru/mine.ftl", ""),
    ]);
    let import = whole_mod(CONTENT.as_bytes(), INCLUDED.as_bytes()).unwrap();
    assert!(import.write(home.path(), false).is_err() && home.path().join("locales/de/imported.ftl").exists());
    import.write(home.path(), true).unwrap();
    let left = Vec::from_iter(Folder::read(home.path()).files.into_keys().filter(|path| path.ends_with(".ftl")));
    assert_eq!(left, ["locales/ru/mine.ftl", "locales/uk/imported.ftl"]);
}

#[test]
fn a_field_that_is_not_taken_as_it_stands_is_named() {
    for (good, odd, said) in [
        ("summer", "sumer", "field 6 (seasons) is \"sumer\""),
        ("600 2600", "6 19", "not pairs such as 600 1900"),
        (".4", "40", "the chance, 40, is more than 1"),
        ("/12/", "/12,500/", "whose comma is taken as a point"),
        ("false", "yes", "the field \"yes\" is left out"),
        ("false", "flase", "the field \"flase\" may be a slip for true or false"),
        ("false", "Ture/Язь", "the field \"Ture\" may be a slip"),
        ("/0/", "/99/", "the fishing level is brought within 0 to 20"),
        ("Ide", "", "named after the row's key"),
    ] {
        let file = format!("{{ 7: '{}' }}", row("Ide", "20").replace(good, odd));
        let problems = problems(&import_of(&[("a.json", file.as_bytes())]).unwrap());
        assert!(problems.len() == 1 && problems[0].contains(said), "{problems:?}");
    }
}

#[test]
fn a_row_that_is_left_blank_is_skipped_by_name() {
    let import = import_of(&[("a.yaml", format!("Ide: {}\nOrfe:\n", row("Ide", "20")).as_bytes())]).unwrap();
    assert_eq!(problems(&import), ["skipped Orfe: it is not a row of fields between slashes"]);
}

#[test]
fn a_creatures_price_is_halved_however_it_is_written_or_else_named() {
    let priced = |price: &str| {
        let object = edits("Data/Objects", &format!("Entries: {{ 1: {{ Price: {price} }} }}"));
        mod_with("", &[edits("Data/Fish", "Entries: { 1: 'Crab/trap/.3/-1/ocean/1/3' }"), object], &[])
    };
    for price in ["90", "90.0", "9e1", "'{{Query: 45*2}}'"] {
        assert!(priced(price).pack.files["creatures.ron"].contains("price: 45,"), "{price}");
    }
    assert_eq!(problems(&priced("'90g'")), ["Crab: the price, \"90g\", is not a number, and is left out"]);
}

#[test]
fn a_remark_on_many_fish_takes_one_line() {
    let rows = String::from_iter((0..60).map(|key| format!("{key}: '{}',\n", row(&format!("Fry {key:02}"), "5"))));
    let problems = problems(&import_of(&[("a.json", format!("{{{rows}}}").as_bytes())]).unwrap());
    assert!(problems.len() == 1 && problems[0].contains("Fry 19 and 40 more: the difficulty"), "{problems:?}");
}

#[test]
fn a_mod_is_read_through_its_includes_tokens_and_translations() {
    let import = whole_mod(CONTENT.as_bytes(), INCLUDED.as_bytes()).unwrap();
    let warnings = [
        "../outside.json is not in the mod's folder, and is left out",
        "content.json includes itself, and is left out",
        "Ice Char: skipped a conditional patch (When Season: fall)",
        "Cave Eel: spawned in no place, so the row's seasons are used",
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
