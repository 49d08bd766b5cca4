//! Seasons, weather and hours from `Data/Locations`.

use base::{Season, Weather};

use super::{adds, edits, fish_of, mod_with, problems};

/// A patch that spawns the ide. `fields` are the spawn's, and `more` the patch's.
fn spawn(place: &str, fields: &str, more: &str) -> String {
    let entries = format!("Entries: {{ a: {{ Id: 'a', ItemId: '(O)Ide', {fields} }} }}");
    edits("Data/Locations", &format!("TargetField: ['{place}', 'Fish'], {entries}, {more}"))
}

/// When a summer fish bites after `patches`, leaving out whatever is not limited, and what was said of it.
fn bites(patches: &[String]) -> (String, Vec<String>) {
    let import = mod_with("", &[&[adds("Ide", "20", "")], patches].concat(), &[]);
    let (_, fish) = &fish_of(&import)[0];
    let seasons = Season::ALL.into_iter().filter(|it| fish.rhythm.seasons[it.index()] > 0.0).map(Season::key);
    let weather = Weather::ALL.into_iter().filter(|it| fish.rhythm.weather[it.index()] > 0.0).map(Weather::key);
    let lists = [(Vec::from_iter(seasons), Season::ALL.len()), (Vec::from_iter(weather), Weather::ALL.len())];
    let mut parts =
        Vec::from_iter(lists.iter().filter(|(list, all)| list.len() < *all).map(|(list, _)| list.join(" ")));
    parts
        .extend(fish.rhythm.hours.spans().iter().filter(|&&it| it != (0, 24)).map(|(from, to)| format!("{from}-{to}")));
    parts.extend((fish.level > 0).then(|| format!("level {}", fish.level)));
    (parts.join(", "), problems(&import))
}

#[test]
fn a_condition_limits_the_seasons_the_weather_and_the_hours() {
    for (condition, expected) in [
        ("", ""),
        ("season Spring FALL", "spring autumn"),
        ("!LOCATION_SEASON Here winter, !SEASON spring", "summer autumn"),
        ("WEATHER Here Rain", "rain thunder"),
        ("WEATHER Target Storm Snow", "thunder snow"),
        ("!WEATHER Here Rain Storm GreenRain", "clear fog snow"),
        ("!WEATHER Here Sun", "rain thunder snow"),
        ("!WEATHER Here GreenRain", ""),
        ("SEASON fall,\n  WEATHER Here Sun Wind, TIME 1800 2600", "autumn, clear fog, 18-2"),
        (r#"ANY "SEASON spring" "SEASON winter fall, !SEASON fall""#, "spring winter"),
        (r#"!ANY "SEASON spring" "WEATHER Here Storm""#, "summer autumn winter, clear rain fog snow"),
        (r#"ANY "SEASON fall" "IS_PASSIVE_FESTIVAL_OPEN Derby""#, "autumn"),
        ("!IS_FESTIVAL_DAY, PLAYER_FISHING_LEVEL Current 4", "level 4"),
    ] {
        let read = bites(&[spawn("Town", &format!("Condition: '{condition}'"), "")]);
        assert_eq!(read, (expected.to_owned(), vec![]), "{condition}");
    }
}

#[test]
fn what_a_spawn_cannot_say_here_is_named() {
    for (fields, expected, said) in [
        (
            "Season: 'Fall', Condition: '!PLAYER_HAS_MAIL Host winter'",
            "autumn",
            "!PLAYER_HAS_MAIL Host winter is left out",
        ),
        ("Condition: 'SEASON_DAY spring 3 fall 9'", "spring autumn", "the days of SEASON_DAY"),
        ("Condition: '!SEASON wintr'", "", "!SEASON wintr is left out"),
        ("Condition: 'WEATHER Here Rain Snowy'", "rain thunder", "the weather \"Snowy\" is unknown"),
        ("Condition: 'WEATHER Snow Storm'", "thunder snow", "names no place"),
        ("Condition: 'LOCATION_SEASON spring fall'", "spring autumn", "names no place"),
        ("Condition: 'TIME 630 1830'", "6-19", "TIME 630 1830 is widened"),
        ("Condition: '!TIME 630 1830'", "18-7", "!TIME 630 1830 is widened"),
        ("Season: '{{Season}}'", "", "is not understood"),
        ("Season: ['Fall']", "", "a spawn's Season is not understood"),
        ("Conditions: 'SEASON fall'", "", "a spawn's Conditions, \"SEASON fall\", is not understood"),
        ("MinFishingLevel: 'high'", "", "is not understood"),
        ("Condition: 'WEATHER Here Wind'", "fog", "wind is taken as fog"),
        ("Season: 'winter', Condition: 'WEATHER Here Rain'", "winter, rain thunder snow", "snow will do too"),
        ("Season: 'winter', Condition: 'SEASON fall'", "summer", "never met together"),
        (r#"Condition: 'ANY "SEASON fall" "WEATHER Here Rain"'"#, "", "joined into one"),
        ("Condition: 'IS_FESTIVAL_DAY'", "summer", "only at a festival"),
    ] {
        let (read, problems) = bites(&[spawn("Town", fields, "")]);
        assert!(read == expected && problems.len() == 1 && problems[0].contains(said), "{fields}: {read} {problems:?}");
    }
}

#[test]
fn minigames_festivals_and_magic_bait_add_no_seasons() {
    let patches = [
        spawn("fishingGame", "", ""),
        spawn("Temp", "Season: null", ""),
        spawn("BeachNightMarket", "", ""),
        spawn("Beach", "RequireMagicBait: true", ""),
        spawn("Forest", "Condition: 'IS_PASSIVE_FESTIVAL_OPEN Derby, TIME 0600 1800'", ""),
        spawn("Town", "Season: 'Spring'", ""),
        spawn("Mountain", "Season: 'Fall'", ""),
    ];
    let said = "Ide: spawns for festivals, minigames or magic bait add no seasons";
    assert_eq!(bites(&patches), ("spring autumn".to_owned(), vec![said.to_owned()]));
}

#[test]
fn a_patchs_own_season_and_weather_limit_what_it_spawns() {
    let when = |when: &str| spawn("Town", "", &format!("When: {{ {when} }}"));
    assert_eq!(bites(&[when("Season: 'spring'"), when("Season: 'Winter'")]), ("spring winter".to_owned(), vec![]));
    let wet = when("'Season |contains=winter': false, Weather: 'Rain, Storm'");
    assert_eq!(bites(&[wet]), ("spring summer autumn, rain thunder".to_owned(), vec![]));
    let (read, problems) =
        bites(&[spawn("Town", "Season: 'fall'", ""), spawn("Pier", "", "When: { HasFlag: 'pier' }")]);
    assert_eq!(
        (read.as_str(), problems),
        ("autumn", vec!["Ide: skipped a conditional spawn (When) in Pier".to_owned()])
    );
}

#[test]
fn a_spawn_can_be_edited_and_deleted_by_its_id() {
    let place = "Entries: { Weir: { Fish: [{ Id: 'a', ItemId: 'Ide' }, { Id: 'b', RandomItemId: ['(O)Ide'], Season: 'fall' }] } }";
    let add_rain =
        "{ Operation: 'Append', Target: ['Fields', 'b', 'Condition'], Value: 'WEATHER Here Rain', Delimiter: ',' }";
    let patches = [
        place.to_owned(),
        format!("TargetField: ['Weir', 'Fish'], Entries: {{ a: null }}, TextOperations: [{add_rain}]"),
        "TargetField: ['Weir', 'Fish', 'b'], Entries: { MinFishingLevel: 2.0 }".to_owned(),
        "TargetField: ['Weir', 'Fish'], Fields: { b: { Season: 'spring' } }, When: { Year: 2 }".to_owned(),
    ];
    let said = "Ide: skipped a conditional patch of a spawn (When Year: 2)";
    let expected = ("autumn, rain thunder, level 2".to_owned(), vec![said.to_owned()]);
    assert_eq!(bites(&patches.map(|patch| edits("Data/Locations", &patch))), expected);
}

#[test]
fn an_old_location_lists_its_fish_by_season() {
    let patch = "Entries: { Weir: '-1/-1/-1/-1/Ide -1/7 -1 Ide 0/-1/-1/-1', Temp: '-1/-1/-1/-1/Ide -1/-1/-1/-1/-1' },
        TextOperations: [
            { Operation: 'Append', Target: ['Fields', 'Town', 7], Value: 'Ide -1', Delimiter: ' ' },
            { Operation: 'RemoveDelimited', Target: ['Fields', 'Weir', 5], Search: 'Ide', Delimiter: ' ' },
        ]";
    assert_eq!(bites(&[edits("Data/Locations", patch)]), ("spring winter".to_owned(), vec![]));
}

#[test]
fn an_edit_that_always_applies_reaches_a_spawn_that_a_conditional_patch_brought() {
    let after = |edit: &str| {
        let edit = edits("Data/Locations", &format!("TargetField: ['Town', 'Fish'], {edit}"));
        bites(&[spawn("Town", "Season: 'spring'", "When: { HasMod: 'Cy.Big' }"), edit]).0
    };
    assert_eq!(after("Fields: { a: { Season: 'fall' } }"), "autumn");
    assert_eq!(after("Fields: { a: { ItemId: 'Ide', MinFishingLevel: 3 } }"), "spring, level 3");
    assert_eq!(after("Entries: { a: null }"), "summer");
}
