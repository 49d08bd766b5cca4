//! Content Patcher's tokens, conditions and edits.

use super::{adds, catch_of, changes, edits, fish_of, mod_with, problems, row};
use crate::tests::{sound, words};

const SETTINGS: &str = r#"
    ConfigSchema: { Mode: { AllowValues: "Easy, Hard" }, Scale: { Default: 1.5 }, Rare: { Default: false } },
    AliasTokenNames: { Sum: "Query" },
    DynamicTokens: [
        { Name: "Base", Value: 20 },
        { Name: "Base", Value: 50, When: { "Mode |contains=easy": false } },
        { Name: "Mood", Value: 30 },
        { Name: "Mood", Value: 90, When: { Weather: "Storm" } },
    ]"#;

#[test]
fn tokens_are_filled_in_from_the_inside_out_and_in_any_case() {
    for (token, difficulty) in [
        ("{{ BASE }}", 20),
        ("{{query:{{Base}}*{{scale}}+1}}", 31),
        ("{{Sum: 100/4}}", 25),
        ("{{Round: 42.5}}", 42),
        ("{{Round: {{Query: 100/3}}, 0, up}}", 34),
        ("{{Query: IIF('{{Lowercase: {{Mode}}}}' = 'easy', 16, 99)}}", 16),
        ("{{Range: 40, 60 |step=5 |valueAt=-2}}", 55),
        ("{{Count: {{Merge: a, b, {{Rare}}}}}}0", 30),
        ("{{PathPart: a/77.png, FileNameWithoutExtension}}", 77),
        ("{{Own}}", 21),
    ] {
        let import = mod_with(SETTINGS, &[adds("Ide", token, "LocalTokens: { own: '{{Query: {{Base}} + 1}}' }")], &[]);
        assert_eq!((catch_of(&import), import.warnings), (format!("Ide {difficulty}"), vec![]), "{token}");
    }
}

#[test]
fn a_value_that_changes_in_play_is_guessed_aloud_or_not_at_all() {
    let patches =
        [("Ide", "{{Mood}}"), ("Dace", "{{Mood}}"), ("Orfe", "{{Random: 25, 75}}"), ("Rudd", "{{Query: {{Day}}*2}}")];
    let import = mod_with(SETTINGS, &patches.map(|(name, token)| adds(name, token, "")), &[]);
    assert_eq!(catch_of(&import), "Dace 30, Ide 30, Orfe 25");
    let warnings = [
        "Mood can change in play, and is taken as \"30\"",
        "of the random choice 25, 75, the first is taken",
        "skipped Rudd: field 1 (difficulty) is \"{{Query: {{Day}}*2}}\", a token whose value only the game knows",
    ];
    assert_eq!(problems(&import), warnings);
}

#[test]
fn settings_stand_as_the_player_left_them_and_switch_patches_on_and_off() {
    let patches = [
        adds("Ide", "{{Base}}", ""),
        adds("Orfe", "30", "When: { Rare: true }"),
        edits("Data/Fish", "Fields: { Orfe: { 1: 80 } }, When: { 'Query: {{Scale}} > 1': true, Rare: true }"),
    ];
    let by_default = mod_with(SETTINGS, &patches, &[("config.json", "{ Mode: 'Brutal' }")]);
    assert_eq!((catch_of(&by_default).as_str(), by_default.skipped), ("Ide 20", 1));
    let warnings = [
        "Mode cannot be \"Brutal\", and is taken as \"Easy\"",
        "skipped Orfe: it is switched off (When Rare: true); the mod's config.json has the settings",
    ];
    assert_eq!(problems(&by_default), warnings);
    let chosen = mod_with(SETTINGS, &patches, &[("config.json", "{ mode: 'hard', Rare: 'True' }")]);
    assert_eq!((catch_of(&chosen).as_str(), chosen.warnings), ("Ide 50, Orfe 80", vec![]));
}

#[test]
fn a_patch_for_another_mod_may_bring_a_fish_but_changes_none() {
    let patches = [
        adds("Ide", "20", "When: { 'HasMod |contains=Cy.Big': false }"),
        adds("Ide", "90", "When: { HasMod: 'Cy.Big' }"),
        adds("Orfe", "30", "When: { HasMod: 'Cy.Big' }"),
        edits("Data/Fish", "Fields: { Ide: { 1: 25 } }, When: { HasMod: 'bob.base' }"),
    ];
    let import = mod_with("", &patches, &[]);
    assert_eq!(catch_of(&import), "Ide 25, Orfe 30");
    let warnings = [
        "HasMod counts only this download and the mods that it requires",
        "Ide: skipped a conditional patch (When HasMod: Cy.Big)",
        "Orfe: added only under a condition (When HasMod: Cy.Big), which is taken as met",
    ];
    assert_eq!(problems(&import), warnings);
}

#[test]
fn each_target_has_its_own_file_and_loads_come_before_edits() {
    let table = format!("{{ Ide: '{}', Rudd: '{}' }}", row("Ide", "20"), row("Rudd", "20"));
    let template = changes(&[adds("{{Fish}}", "{{Pull}}", "")]);
    let include =
        |fish| format!("{{ Action: 'Include', FromFile: 'one.json', LocalTokens: {{ Fish: '{fish}', Pull: 44 }} }}");
    let patches = [
        edits("Data/Fish", "Fields: { Ide: { 1: 66 } }, Priority: 'Late + 2'"),
        edits("Data/Hats, data\\\\fish", "TargetField: ['Ide'], Entries: { 1: 55 }"),
        edits("Data/{{Uppercase: fish}}", "Entries: { Rudd: null }"),
        "{ Action: 'Load', Target: 'Maps/Pier, Data/Fish', FromFile: '{{TargetPathOnly}}-{{TargetWithoutPath}}.json' }"
            .into(),
        include("Bleak"),
        include("Orfe"),
    ];
    let import = mod_with("", &patches, &[("data-fish.json", &table), ("one.json", &template)]);
    assert_eq!((catch_of(&import).as_str(), import.warnings), ("Bleak 44, Ide 66, Orfe 44", vec![]));
}

#[test]
fn text_operations_change_a_field_or_a_whole_row() {
    let operated = |operations: &str| {
        let import = mod_with("", &[adds("Ide", "20", &format!("TextOperations: [{operations}]"))], &[]);
        let (name, fish) = &fish_of(&import)[0];
        (name.clone(), fish.rhythm.hours.spans(), problems(&import))
    };
    let operations = "
        { Operation: 'ReplaceDelimited', Target: ['Fields', 'Ide', 5], Search: 2600, Value: 900, Delimiter: ' ' },
        { Operation: 'Append', Target: ['Fields', 'Ide', 5], Value: '1 1800 2100 1', Delimiter: ' ' },
        { Operation: 'RemoveDelimited', Target: ['Fields', 'Ide', 5], Search: 1, Delimiter: ' ' },
        { Operation: 'prepend', Target: ['Entries', 'Ide'], Value: 'Red Red Old', Delimiter: ' ' },
        { Operation: 'RemoveDelimited', Target: ['Fields', 'Ide', 0], Search: 'Red', Delimiter: ' ', ReplaceMode: 'Last' }";
    assert_eq!(operated(operations), ("Red Old Ide".to_owned(), vec![(6, 9), (18, 21)], vec![]));
    let (.., problems) = operated("{ Operation: 'Reverse', Target: ['Entries', 'Ide'] }");
    assert_eq!(problems, ["skipped a change to Ide: there is no text operation \"Reverse\""]);
}

#[test]
fn names_come_through_the_mods_own_strings_in_each_of_its_languages() {
    let object = r"{ DisplayName: '[LocalizedText Strings\\Objects:{{ModId}}_Ide]', Description: '{{i18n:about |where=weirs}}' }";
    let named = |name, more| edits("Strings/Objects", &format!("Entries: {{ 'Ann.Brook_Ide': '{name}' }}, {more}"));
    let patches = [
        adds("Ide", "20", ""),
        adds("Orfe", "30", ""),
        edits(
            "Data/Objects",
            &format!("Entries: {{ Ide: {object}, Orfe: {{ DisplayName: '[LocalizedText A/B:C]' }} }}"),
        ),
        named("{{i18n: Ide.Name}}", ""),
        named("Aland", "When: { Language: 'de' }"),
        named("В’язь", "TargetLocale: 'uk-UA'"),
    ];
    let default = "{ 'ide.name': 'Silver Ide', about: 'Waits under {{where}}.' }";
    let import = mod_with("", &patches, &[("i18n/default.json", default), ("i18n/ru.json", "{ 'ide.name': 'Язь' }")]);
    assert_eq!(catch_of(&import), "Orfe 30, Silver Ide 20");
    assert_eq!(problems(&import), ["Orfe: the words for the name are not in this download"]);
    let (library, (_, ide)) = (sound(&import.pack), &fish_of(&import)[1]);
    assert_eq!(["ru", "uk"].map(|tag| words(&library, tag).species_name(ide)), ["Язь", "В’язь"]);
    assert_eq!(import.pack.files["locales/de/imported.ftl"], format!("species-{} = Aland\n", ide.id));
    assert!(import.pack.files["species.ron"].contains("Waits under weirs."));
}

#[test]
fn a_patch_that_is_not_followed_is_named() {
    for (patch, said) in [
        (edits("Data/Fish", "Entires: {}"), "this patch's Entires is not understood"),
        (edits("Data/Location", "Entries: {}"), "may be a slip for data/locations"),
        (edits("Data/{{Other.Mod/Table}}", "Entries: {}"), "a token that only the game knows"),
        (
            edits("Data/Fish", "Fields: { 128: { 1: 5 }, 129: { 1: 5 } }"),
            "128, 129: skipped a change to a row that is not",
        ),
        (edits("Data/Fish", "Fields: { Ide: { Chance: 1 } }"), "a row has no field \"Chance\""),
        (edits("Data/Objects", "Entries: { Ide: {}, ide: {} }"), "ide is given twice"),
        (adds("Ide", "20", "").replace("\"Ide\":", "ide:"), "the keys Ide and ide are taken as one"),
        (edits("Data/Fish", "Priority: 'Lat'"), "the Priority \"Lat\" is not understood"),
        (edits("Data/Fish", "Priority: 'Late + two'"), "the Priority \"Late + two\" is not understood"),
        ("{ Target: 'Data/Fish' }".to_owned(), "whose Action is \"\""),
        ("{ Action: 'Load', Target: 'Data/Fish', FromFile: '{{Season}}.json' }".to_owned(), "only the game knows"),
    ] {
        let import = mod_with("", &[adds("Ide", "20", ""), patch], &[]);
        let problems = problems(&import);
        assert!(catch_of(&import) == "Ide 20" && problems.len() == 1 && problems[0].contains(said), "{problems:?}");
    }
}

#[test]
fn a_priority_may_be_a_token_and_a_load_without_one_is_above_all() {
    let late = edits("Data/Fish", "Fields: { Ide: { 1: 66 } }, Priority: 'Default + {{Base}}'");
    let import = mod_with(SETTINGS, &[late, adds("Ide", "20", "")], &[]);
    assert_eq!((catch_of(&import).as_str(), import.warnings), ("Ide 66", vec![]));
    let load = |file, more| format!("{{ Action: 'Load', Target: 'Data/Fish', FromFile: '{file}', {more} }}");
    let [a, b] = ["30", "40"].map(|difficulty| format!("{{ Ide: '{}' }}", row("Ide", difficulty)));
    let patches = [load("a.json", ""), load("b.json", "Priority: 'High'")];
    assert_eq!(catch_of(&mod_with("", &patches, &[("a.json", &a), ("b.json", &b)])), "Ide 30");
}

#[test]
fn a_value_that_a_token_can_never_have_is_named() {
    for (condition, said) in [
        (
            "When: { Season: 'Spring, Sumer' }",
            "Season is never \"Sumer\", so that value is never met; did you mean Summer?",
        ),
        ("When: { '{{Season}}': 'Autumn' }", "choose from Spring, Summer, Fall, Winter"),
        ("When: { 'Weather |contains=Rainy': false }", "Weather is never \"Rainy\""),
        ("When: { 'HasMod |contains=Bob.Base': 'ture' }", "did you mean true?"),
        ("When: { Mode: 'Hrad' }", "Mode is never \"Hrad\""),
        ("When: { Base: 21 }", "Base is never \"21\""),
        ("Enabled: 'yes'", "Enabled is never \"yes\""),
    ] {
        let include = format!("{{ Action: 'Include', FromFile: 'none.json', {condition} }}");
        for patch in [edits("Data/Fish", condition), include] {
            let import = mod_with(SETTINGS, &[adds("Ide", "20", ""), patch], &[("none.json", "{ Changes: [] }")]);
            let warnings = Vec::from_iter(import.warnings.iter().map(ToString::to_string));
            assert!(matches!(&warnings[..], [only] if only.contains(said)), "{condition}: {warnings:?}");
        }
    }
}
