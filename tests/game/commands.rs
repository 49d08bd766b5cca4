//! `tightline species`, `odds` and `plan`, run as a user runs them.

use std::collections::BTreeSet;
use std::process::{Command, Output};

use serde_json::Value;

const SETUPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/setups");

pub(crate) fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tightline")).args(arguments).output().unwrap()
}

fn json(arguments: &[&str]) -> Value {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

pub(crate) fn complaint(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn species_lists_the_album_of_any_seed_but_an_empty_one() {
    let album = json(&["species", "--seed", "щука"]);
    let (first, last) = (&album[0], &album[179]);
    assert_eq!((&first["water"], &first["tier"], &first["accessory"]), (&1.into(), &"common".into(), &Value::Null));
    assert_eq!((&first["weight_g"]["min"], &last["weight_g"]["max"]), (&20.into(), &400_000.into()));
    assert_eq!((&last["water"], &album[180]), (&6.into(), &Value::Null));
    for key in ["id", "body", "tail", "fins", "pattern", "palette", "hue", "accessory"] {
        assert!(last[key].as_str().is_some_and(|value| value == value.to_lowercase()), "{key}");
    }
    assert!(["en", "ru", "uk"].iter().all(|language| last["names"][language].is_string()));
    assert_eq!((&first["family"], &last["family"]), (&"pond".into(), &"sea".into()));
    assert_eq!([first, last].map(|fish| fish["tricks"].as_array().unwrap().len()), [0, 3]);
    let tale = |language: &&str| last["tale"][language].as_str().unwrap().split("\n\n").count();
    assert!(first.get("tale").is_none() && ["en", "ru", "uk"].iter().all(|language| tale(language) == 3));
    assert!(last["length_cm"]["min"].as_f64() < last["length_cm"]["max"].as_f64());
    assert!(complaint(&["species", "--seed", " "]).contains("the seed is empty"));
}

#[test]
fn each_example_setup_gives_every_species_a_share_or_a_gate() {
    for file in std::fs::read_dir(SETUPS).unwrap() {
        let odds = json(&["odds", file.unwrap().path().to_str().unwrap(), "--json", "--seed", "fishing-v1"]);
        let rows = odds["species"].as_array().unwrap();
        let share = |row: &Value| row["share"].as_f64().unwrap();
        assert!((rows.iter().map(share).sum::<f64>() - 1.0).abs() < 1e-4);
        assert!(rows.len() == 30 && rows.iter().all(|row| (share(row) > 0.0) == row["blocked_by"].is_null()));
        assert!(odds["expected_wait_s"].as_f64() > Some(0.0));
    }
}

/// Other programs rely on the keys: one may be added, to the manual too, and none taken away.
#[test]
fn the_keys_of_every_answer_are_those_in_the_manual() {
    let (manual, setup) = (include_str!("../../docs/modding/commands.md"), format!("{SETUPS}/first-cast.ron"));
    let (album, odds) = (json(&["species"]), json(&["odds", &setup, "--json"]));
    let plan = json(&["plan", album[0]["id"].as_str().unwrap(), "--json"]);
    for (command, objects) in
        [("species", vec![&album[179]]), ("odds", vec![&odds, &odds["species"][0]]), ("plan", vec![&plan])]
    {
        let section = manual.split("\n## ").find(|section| section.starts_with(&format!("`{command}"))).unwrap();
        let first_cells = section.lines().filter_map(|row| row.strip_prefix('|')?.split('|').next());
        let listed: BTreeSet<_> = first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
        let printed = objects.into_iter().flat_map(|object| object.as_object().unwrap().keys().map(String::as_str));
        assert_eq!(printed.collect::<BTreeSet<_>>(), listed, "{command}");
    }
}

#[test]
fn a_bad_setup_is_named_with_its_place_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (path, good) =
        (folder.path().join("bad.ron"), std::fs::read_to_string(format!("{SETUPS}/first-cast.ron")).unwrap());
    let faults = [
        ("hour: 6", "hour: six", "bad.ron:8: six is not a number"),
        ("hour: 6", "hour: 24", "hour: it must be 0 to 23"),
        ("out: 5", "out: 9", "out: this kit casts no further than 6.0 m"),
        ("out: 5", "out: NaN", "NaN is out of all range"),
        ("old_jetty", "moon", "spot: there is no \"moon\""),
        ("\"worm\"", "\"spoon\"", "kit: \"spoon\" has no free place"),
        ("\"mono_014\",", "", "kit: it lacks a line"),
    ];
    for (right, wrong, cause) in faults {
        std::fs::write(&path, good.replace(right, wrong)).unwrap();
        let message = complaint(&["odds", path.to_str().unwrap()]);
        assert!(message.contains("bad.ron:") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_plan_written_as_a_setup_gives_the_share_that_it_promised() {
    let album = json(&["species"]);
    let rare = &album[29];
    let plan = json(&["plan", rare["names"]["uk"].as_str().unwrap(), "--json"]);
    assert_eq!(plan["id"], rare["id"]);
    let fields = ["kit", "spot", "out", "along", "hour", "grams"].map(|key| (key, plan[key].to_string()));
    let choices = ["season", "weather", "layer"].map(|key| (key, plan[key].to_string().replace('"', "")));
    let fields = fields.into_iter().chain(choices).filter(|(_, value)| value != "null");
    let file = tempfile::NamedTempFile::new().unwrap();
    let fields: Vec<_> = fields.map(|(key, value)| format!("{key}: {value}")).collect();
    std::fs::write(&file, format!("({})", fields.join(", "))).unwrap();
    let odds = json(&["odds", file.path().to_str().unwrap(), "--json"]);
    let row = odds["species"].as_array().unwrap().iter().find(|row| row["id"] == rare["id"]).unwrap();
    assert!((row["share"].as_f64().unwrap() - plan["share"].as_f64().unwrap()).abs() < 1e-4);
    assert_eq!(plan["gate"], serde_json::json!([]));
    assert!(complaint(&["plan", "kraken"]).contains("no \"kraken\""));
}

#[test]
fn a_legends_plan_keeps_to_its_gate() {
    use fight::Condition;
    let game = game::Game::new(tightline::content(), tightline::album(), 0, game::Mode::Sandbox);
    for game::legends::Legend { species, gate, .. } in game.truth().legends() {
        let plan = json(&["plan", species.id.as_str(), "--json"]);
        assert_eq!(plan["gate"].as_array().unwrap().len(), gate.conditions.len());
        for condition in &gate.conditions {
            let is_met = match *condition {
                Condition::OwnRod => plan["kit"][0] == species.taste.rods[0].as_str(),
                Condition::OwnSpot => plan["spot"] == species.haunt.stronghold.as_str(),
                Condition::Ice => plan["kit"][0] == "rod_winter" && plan["season"] == "winter",
                Condition::Weather(weather) => plan["weather"] == weather.key(),
                Condition::Season(season) => plan["season"] == season.key(),
                Condition::Hours(part) => base::DayPart::at(plan["hour"].as_u64().unwrap() as u32) == part,
                Condition::FedSpot => !plan["feed"].as_array().unwrap().is_empty(),
                _ => continue,
            };
            assert!(is_met, "{condition:?} in {plan}");
        }
    }
}
