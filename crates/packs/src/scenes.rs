//! `scenes.ron`: scenes that join the story.

use std::collections::BTreeSet;
use std::fmt::Write;

use base::SceneId;
use canvas::Sheet;
use content::{Cutscene, Named, SceneFault, SceneProblem, Step};
use serde::de::DeserializeOwned;

use crate::document::{Document, Node};
use crate::fault::suggest;
use crate::layer::Layer;
use crate::names::Names;
use crate::record::Record;
use crate::{Folder, Wording};

const MOST_SCENES: usize = 200;
const MOST_STEPS: usize = 100;

pub(crate) fn lay(layer: &mut Layer, document: &Document, folder: &Folder) {
    let own = |prefix: &'static str| folder.files().filter(move |(path, _)| path.starts_with(prefix));
    let ids = |(_, text): (&str, &str)| Wording::all_in(text).into_iter().map(|(id, _)| id).collect::<Vec<_>>();
    let known: BTreeSet<_> = layer.files.under("locales/en/").flat_map(ids).collect();
    let mut written: BTreeSet<_> = own("locales/en/").flat_map(ids).collect();
    let messages: Vec<_> = written.iter().chain(&known).cloned().collect();
    let sheets = layer.files.under("assets/sprites/").chain(own("sprites/"));
    let sprites: Vec<_> = sheets.flat_map(|(_, text)| Sheet::names_in(text)).map(|(_, name)| name.to_owned()).collect();
    // A scene may wait for one of this pack's own fish.
    let mut content = layer.content.clone();
    content.packs.push(layer.pack.clone());

    let mut seen = BTreeSet::new();
    for node in document.entries(MOST_SCENES) {
        let mut record = Record::new(node);
        let Some(scene) = read(&mut record, &mut seen, &mut layer.names) else { continue };
        for SceneFault { part: (field, place), problem } in content.faults_of(&scene) {
            report(place.map_or(record.at(field), |place| record.at(field).items(b'[')[place]), field, problem);
        }
        for (step, node) in scene.script.iter().zip(record.at("script").items(b'[')) {
            let (fault, id, known) = match step {
                Step::Say(_, _, line) => ("fault-no-line", line, &messages),
                Step::Hold(_, sprite) | Step::Put(sprite, _) => ("fault-no-sprite", sprite, &sprites),
                _ => continue,
            };
            if !known.contains(id) {
                report_unknown(node, fault, id, known);
            }
        }
        // The pack's own wording takes the place of these, and is held against their variables.
        for line in scene.lines().filter(|&line| !known.contains(line) && !line.contains('.') && written.remove(line)) {
            _ = writeln!(
                layer.names.0,
                "{line} = {}",
                Cutscene::VARIABLES.map(|name| format!("{{ ${name} }}")).concat()
            );
        }
        content.scenes.push(scene);
    }
    layer.content.scenes = content.scenes;
}

/// `None`, with faults, if any part cannot be read.
fn read(record: &mut Record, seen: &mut BTreeSet<String>, names: &mut Names) -> Option<Cutscene> {
    record.require("cast", "[(\"osip\", 2.5)]");
    record.require("script", "[Say(\"osip\", calm, \"my-line\")]");
    let (id, task, talk_to, set) = (record.id(seen), record.get("task"), record.get("talk_to"), record.get("set"));
    let (when, cast) = (list(record, "when"), list(record, "cast"));
    let (script, gives) = (list(record, "script"), list(record, "gives"));
    id.inspect(|id: &SceneId| names.give_with(format!("scene-{id}"), id.as_str(), &["want"], record));
    record.finish();
    record.find("script")?;
    Some(Cutscene {
        id: id?,
        when: when?,
        task,
        talk_to,
        set,
        aquarium: None,
        cast: cast?,
        script: script?,
        gives: gives?,
    })
}

/// Each member is read by itself, so that each fault has its line. A list that is left out is empty.
fn list<T: DeserializeOwned>(record: &mut Record, field: &'static str) -> Option<Vec<T>> {
    let nodes = record.ask(field).map(|node| node.items(b'[')).unwrap_or_default();
    if let Some(surplus) = nodes.get(MOST_STEPS) {
        surplus.error(phrase!("fault-long-scene", most = MOST_STEPS));
        return None;
    }
    let members: Vec<_> = nodes.into_iter().map(Node::value).collect();
    members.into_iter().collect()
}

fn report(node: Node, field: &str, problem: SceneProblem) {
    node.error(match problem {
        SceneProblem::Unknown { kind, id, known } => {
            let fault = match kind {
                Named::Water => "fault-no-water",
                Named::Spot => "fault-no-spot",
                Named::Work => "fault-no-work",
                Named::Species => "fault-no-fish",
                Named::Quest => "fault-no-quest",
                Named::Scene => "fault-no-scene",
                Named::Person => "fault-no-person",
                Named::Garment => "fault-no-garment",
                Named::Find => "fault-no-find",
            };
            return report_unknown(node, fault, &id, &known);
        }
        SceneProblem::NotInTheCast(id) => phrase!("fault-not-in-cast", id = id),
        SceneProblem::Twice(text) => phrase!("fault-twice", text = text),
        SceneProblem::OutOfRange { number, limits } => {
            phrase!("fault-scene-number", field = field, text = number, least = limits.start(), most = limits.end())
        }
        SceneProblem::ThePlayerSpeaks => phrase!("fault-player-speaks"),
        SceneProblem::Empty => phrase!("fault-empty-script"),
    });
}

fn report_unknown(node: Node, fault: &'static str, id: &str, known: &[String]) {
    if !node.report().is_excused(id) {
        node.error_with(phrase!(fault, id = id), suggest(id, &Vec::from_iter(known.iter().map(String::as_str))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{GAME, sound, words};

    #[test]
    fn a_scene_can_wait_for_a_fish_of_its_pack_and_speak_of_it() {
        let scene = r#"[(id: "hail", when: [Caught("nase")], cast: [("osip", 2)],
            script: [Hold("osip", "flag"), Say("osip", glad, "hail-1")])]"#;
        let files = [
            ("species.ron", r#"[(id: "nase", water: "mill_pond", weight: (min: 100, max: 900))]"#),
            ("scenes.ron", scene),
            ("sprites/flag.txt", ": r=ff0000\n@ flag\nrr"),
            ("locales/en/lines.ftl", "hail-1 = { $fish }, at last."),
        ];
        let library = sound(&Folder::of("test", files));
        assert_eq!(library.content.scenes.last().unwrap().id.as_str(), "hail");
        let words = words(&library, "ru");
        assert_eq!([i18n::say!(words, "hail-1", fish = "Nase"), words.get("scene-hail")], ["Nase, at last.", "Hail"]);
    }

    #[test]
    fn each_fault_of_a_scene_has_its_line() {
        let scenes = r#"[(id: "a", when: [After("a")], cast: [("osip", 2)], script: [
            Walk("marta", 1),
            Act("ossip", wave),
            Say("osip", glad, "never-written"),
            Wait(99),
        ]), (id: "b", cast: [], script: [Act("you", dance)])]"#;
        let faults = GAME.with(&Folder::of("test", [("scenes.ron", scenes)])).faults;
        let wanted = ["earlier scene", "cast", "did you mean osip?", "never-written", "99", "dance"];
        assert_eq!(faults.len(), wanted.len(), "{faults:#?}");
        for ((fault, words), line) in faults.iter().zip(wanted).zip(1..) {
            assert!(fault.line == Some(line) && fault.to_string().contains(words), "{fault}");
        }
    }
}
