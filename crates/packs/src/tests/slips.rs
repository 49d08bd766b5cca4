//! Each slip that people make in a table gets one message, in their words and on its line.

use super::faults;

/// `slip` stands on the third line, among sound fields.
fn in_a_fish(slip: &str) -> Vec<String> {
    let weight = if slip.starts_with("weight") { "" } else { "weight: (min: 300, max: 900)," };
    faults(&[("species.ron", &format!("[(\nid: \"ide\", water: \"mill_pond\", {weight}\n{slip},\ntail: fork,\n)]"))])
}

fn in_an_item(slip: &str) -> Vec<String> {
    let part = if slip.starts_with("part") { "" } else { "part: Bait()," };
    let price = if slip.starts_with("price") { "" } else { "price: 3," };
    faults(&[("tackle.ron", &format!("[(\nid: \"bun\", name: \"Булка\", rank: 1, {part} {price}\n{slip},\n)]"))])
}

fn assert_each(read: fn(&str) -> Vec<String>, cases: &[(&str, &str)]) {
    let miss = |&(slip, expected): &(&str, &str)| {
        let found = read(slip);
        let is_right =
            !found.is_empty() && found.iter().all(|it| it.contains(".ron:3: ")) && found[0].contains(expected);
        (!is_right || found.len() > 1).then(|| format!("{slip} => {found:?}"))
    };
    let misses: Vec<_> = cases.iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_number_with_marks_or_a_unit_is_told_how_to_be_written() {
    let cases = [
        ("length: (min: 12,5, max: 50)", "write 12.5"),
        ("shyness: 0,125", "write 0.125"),
        ("depth: (min: 1, max: 2,0)", "a decimal takes a point; write 2"),
        ("weight: (min: 300, max: 1,200)", "write 1200, or 1.2 for a decimal"),
        ("weight: (min: 300, max: 1 200)", "write 1200"),
        ("weight: (min: 300, max: 12\u{202f}000)", "write 12000"),
        ("weight: (min: 300, max: 1'200)", "write 1200"),
        ("weight: (min: 300, max: 1.200,5)", "write 1200.5"),
        ("weight: (min: 300, max: 1.000.000)", "write 1000000"),
        ("weight: (min: 1, max: 4.500)", "warning: 4.500 may mean 4500, but is read as 4.5"),
        (
            "weight: (min: 1.5, max: 4)",
            "warning: weight is in grams, so the heaviest is 4 g; for kilograms write (min: 1500, max: 4000)",
        ),
        ("weight: (min: 2, max: 9), length: (min: 40, max: 90)", "9 g does not go with 90 cm"),
        ("weight: (min: 900, max: 8000), length: (min: 0.5, max: 1.2)", "8000 g does not go with 1.2 cm"),
        ("weight: (min: 2, max: 12)", "write (min: 2000, max: 12000)"),
        ("weight: (min: 0.3, max: 2)", "write (min: 300, max: 2000)"),
        ("weight: (min: 0, max: 200)", "it must be 1 to"),
        ("weight: (min: 100, max: )", "there is nothing here"),
        ("level: 1O", "1O is not a number"),
        ("palette: #ff8000", "(255, 128, 0)"),
        ("weight: (min: 300, max: 12kg)", "always in grams; write 12000"),
        ("weight: (min: 300, max: 1,5 кг)", "write 1500"),
        ("weight: (min: 300, max: 2 lb)", "write 907"),
        ("length: (min: \"30 cm\", max: 50)", "always in centimetres; write 30"),
        ("length: (min: 30, max: 1.2m)", "write 120"),
        ("depth: (min: 50cm, max: 3)", "always in metres; write 0.5"),
        ("shyness: 50%", "write 0.5"),
        ("shyness: \"15 %\"", "write 0.15"),
        ("level: 3rd", "a number stands alone; write 3"),
        ("level: 2.5", "warning: level is a whole number, so 2.5 is read as 3"),
        ("level: \"3\"", "a number takes no quotes; write 3"),
        ("level: three", "three is not a number"),
        ("shyness: 1/2", "1/2 is not a number"),
        ("distance: ~20", "~20 is not a number"),
        ("weight: 300-900", "write (min: 300, max: 900)"),
        ("weight: 300 – 900", "write (min: 300, max: 900)"),
        ("depth: 1..3", "write (min: 1, max: 3)"),
        ("weight: 300", "this should be a range"),
        ("weight: [300, 900]", "this should be a range"),
        ("weight: (300, 900)", "name each number"),
        ("strength: 1, 5", "5 belongs to no field"),
    ];
    assert_each(in_a_fish, &cases);
    assert_eq!(in_a_fish("strength: 1.250, abundance: 0.015, median: 0_500, hours: [(06,09), (22, 24),]"), [""; 0]);
}

#[test]
fn a_time_by_the_clock_is_told_that_hours_run_from_0_to_24() {
    let clocks = [
        "(600, 900)",
        "(0600, 0900)",
        "(6:30, 9)",
        "(6, 9pm)",
        "(6 am, 9)",
        "(\"06:00\", \"09:00\")",
        "(6.30, 9)",
        "(6h30, 9)",
        "(20, 26)",
        "6-9",
    ];
    for clock in clocks {
        assert_each(in_a_fish, &[(&format!("only_hours: [{clock}]"), "hours run from 0 to 24")]);
    }
    let cases = [
        ("hours: (6, 9)", "a list of pairs"),
        ("hours: [6, 9]", "a list of pairs"),
        ("hours: [(6,30, 9)]", "hours run from 0 to 24"),
        ("hours: [(6,5, 9)]", "a list of pairs"),
        ("hours: [(6, 6)]", "ends where it begins"),
        ("hours: []", "hours is empty"),
    ];
    assert_each(in_a_fish, &cases);
}

#[test]
fn quotes_commas_colons_and_brackets_are_put_right() {
    let cases = [
        ("name: “Old Tom”", "write \"Old Tom\""),
        ("name: 'Tom's fish'", "write \"Tom's fish\""),
        ("name: «Язь»", "write \"Язь\""),
        ("name: „Aland“", "write \"Aland\""),
        ("name: 「こい」", "write \"こい\""),
        ("name: \"Ide”", "a quote is missing on this line, or is not a straight one"),
        ("name: \"Ide", "a quote is missing"),
        ("name: Ide\"", "a quote is missing"),
        ("about: \"The \"big\" one\"", "one stands inside a text"),
        ("about: \"up\\down\"", "a backslash"),
        ("name: Ide", "write \"Ide\""),
        ("name: Old Grey Tom", "write \"Old Grey Tom\""),
        ("body: \"slim\"", "a keyword takes no quotes; write slim"),
        ("fight: active-then-passive", "active_then_passive"),
        ("body = slim", "= is not understood here; write :"),
        ("body： slim", "write :"),
        ("body: slim; fins: sail", "; is not understood here; write ,"),
        ("body slim", "a colon is missing after body"),
        ("baits [\"worm\"]", "a colon is missing after baits"),
        ("body: slim\n fins: sail", "a comma is missing after slim"),
        ("level: 3 fins: sail", "a comma is missing after 3"),
        ("name: \"Ide\"\n fins: sail", "a comma is missing after \"Ide\""),
        ("seasons: [summer autumn]", "a comma is missing after summer"),
        ("hours: [(5, 9)(18, 22)]", "a comma is missing after )"),
        ("seasons: [summer,, autumn]", "remove the spare comma"),
        ("seasons: summer", "write [summer]"),
        ("seasons: (summer, autumn)", "square brackets"),
        ("seasons: [summer", "add ] before the )"),
        ("seasons: summer]", "this ] closes nothing"),
        ("body: [slim]", "write one value"),
        ("baits: \"worm\"", "square brackets"),
        ("teeth: yes", "write true or false"),
        ("body: ", "there is nothing here"),
        ("dart rate: 40", "did you mean dart_rate?"),
        ("body: slim, # as a roach", "write //"),
    ];
    assert_each(in_a_fish, &cases);
}

#[test]
fn tackle_is_read_with_the_same_care() {
    let cases = [
        ("price: 1.200", "write 1200"),
        ("price: 2.5", "must be a whole number"),
        ("price: -2", "-2 is negative"),
        ("price: 40 coins", "write 40"),
        ("price: $40", "$40 is not a number"),
        ("nmae: \"Bun\"", "there is no field nmae; did you mean name?"),
        ("part: Lure(weights: [7g, 14], rhythm: (min: 1, max: 2))", "always in grams; write 7"),
        ("part: Lure(weights: [7 14], rhythm: (min: 1, max: 2))", "a comma is missing after 7"),
        ("part: Lure(weights: [7, 1 200], rhythm: (min: 1, max: 2))", "write 1200"),
        ("part: Lure(weights: [3,5, 7], rhythm: (min: 1, max: 2))", "warning: 3,5 is read as two numbers"),
        ("part: Lure(weights: [7])", "the field rhythm is missing"),
        ("part: Line(material: mono, diameter: 0,25mm)", "always in millimetres; write 0.25"),
        ("part: Hook(number: 300, nuggets: 1)", "300 is too large for number"),
        ("part: Bait", "part takes its values in round brackets"),
        ("part: bait()", "did you mean Bait?"),
        ("part: Bait(lively: \"red worm\")", "\"red worm\" is not an id"),
        ("feed: (nutrition: 1, fraction: 1, colour: (1, 2))", "colour has too few or too many values"),
        ("like: \"wrom\"", "did you mean worm?"),
        ("taken_by: [\"ide\"]", "there is no fish \"ide\""),
    ];
    assert_each(in_an_item, &cases);
}

#[test]
fn what_is_written_as_json_or_with_no_list_is_told_the_shape() {
    let said = |text| faults(&[("species.ron", text)]);
    assert_eq!(
        said("[{\"id\": \"ide\"}]"),
        ["species.ron:1: this should be fields in round brackets; write (name: value, …)"]
    );
    assert!(said("(id: \"ide\")")[0].contains("square brackets"));
    let fish = |id| format!("(id: \"{id}\", water: \"mill_pond\", weight: (min: 9, max: 90))");
    assert_eq!(
        faults(&[("species.ron", &format!("[{}\n{}]", fish("a"), fish("b")))]),
        ["species.ron:1: a comma is missing after )"]
    );
}

#[test]
fn an_unknown_word_is_told_where_the_known_ones_are() {
    let cases = [
        ("tricks: [shammer]", "bird_feeder, snag_runner, possum"),
        ("tricks: [bird_follower]", "puffer, weed_wrapper"),
        ("tricks: [theif]", "did you mean thief? The choices are thief, lifter"),
        ("colour: red", "water, weather, weight"),
        ("baits: [\"cheese\"]", "`tightline ids` lists them"),
    ];
    assert_each(in_a_fish, &cases);
}
