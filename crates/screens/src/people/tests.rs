//! Every scene that ships can be staged, in time, and everyone has all their pictures and words.

use std::collections::BTreeMap;

use base::{STEPS_PER_SECOND, Specimen};
use content::{Mood, Step};
use game::{Game, Inputs, Mode, SandboxCommand};
use i18n::{Language, Localizer};

use super::performance::Performance;
use super::remarks::worded;
use crate::common::Outbox;
use crate::testing::{ART, CONTENT, FILES};

/// Letters a second, as subtitles are timed.
const READING_PACE: u32 = 17;

fn languages() -> [Localizer; 3] {
    Language::ALL.map(|language| Localizer::new(language, FILES.under("locales/")).unwrap())
}

#[test]
fn every_scene_is_worded_and_takes_under_forty_seconds_in_every_language() {
    let mut game = Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, Mode::Sandbox);
    for species in game.truth().album().species.clone().iter() {
        let fish = Specimen::new(species.id, species.size.median, species.size.length.min);
        game.step(&Inputs::command(SandboxCommand::Record(fish)));
    }
    let (game, mut too_long) = (game.host(), Vec::new());
    let heaviest = game.log().heaviest();
    for words in languages() {
        for scene in &CONTENT.scenes {
            let (mut performance, mut steps) = (Performance::new(scene, game), 0);
            let length = |line| worded(&words, game, line, heaviest).chars().count() as u32;
            let letters: BTreeMap<_, _> = scene.lines().map(|line| (line, length(line))).collect();
            while let Some(step) = performance.step().filter(|_| steps < 60 * STEPS_PER_SECOND) {
                let is_over = match step {
                    Step::Say(_, _, line) => {
                        performance.age >= letters[line.as_str()] * STEPS_PER_SECOND / READING_PACE
                    }
                    step => *step == Step::Dress,
                };
                if is_over {
                    performance.go_on();
                }
                performance.tick(game, false, &mut Outbox::default());
                steps += 1;
            }
            too_long.extend((steps >= 40 * STEPS_PER_SECOND).then_some((scene.id, words.language(), steps)));
        }
        assert_eq!(words.take_faults(), [].into());
    }
    assert_eq!(too_long, []);
}

#[test]
fn every_line_that_is_written_is_spoken() {
    let written = FILES.under("locales/en/").flat_map(|(_, text)| packs::Wording::all_in(text));
    let spoken: Vec<_> = CONTENT.scenes.iter().flat_map(|scene| scene.lines()).collect();
    let is_a_scenes = |id: &str| CONTENT.scenes.iter().any(|scene| id.starts_with(&format!("tale-{}-", scene.id)));
    let unspoken: Vec<_> = written.map(|(id, _)| id).filter(|id| is_a_scenes(id) && !spoken.contains(&&**id)).collect();
    assert_eq!(unspoken, [""; 0]);
}

#[test]
fn everyone_has_their_faces_their_props_their_words_and_a_story() {
    let [words, ..] = languages();
    let (people, scenes) = (&CONTENT.people, &CONTENT.scenes);
    let mut sprites: Vec<_> = scenes.iter().flat_map(|scene| scene.props()).map(String::from).collect();
    for id in CONTENT.finds.ids() {
        sprites.push(format!("find_{id}"));
        assert!(words.has(&format!("find-{id}")), "{id}");
    }
    for person in &people.everyone {
        let faces = Mood::ALL[1..].iter().map(|mood| mood.key()).chain(["blink", "talk"]);
        sprites.extend(faces.map(|face| format!("{}_{face}", person.portrait)));
        sprites.extend(person.round.iter().filter_map(|stop| stop.holds.clone()));
        sprites.extend(person.post.map(|_| format!("{}_post", person.id)));
        for topic in ["night", "rain", "lost", "catch", "hello", "boot", "work", "pond", "made", "self", "thanks"] {
            assert!(words.has(&format!("remark-{}-{topic}", person.id)), "{} {topic}", person.id);
        }
        let story: Vec<_> = scenes.iter().filter(|scene| scene.cast[0].0 == person.id).collect();
        assert!(story.len() >= 4 && story.iter().any(|scene| !scene.gives.is_empty()), "{}", person.id);
    }
    sprites.retain(|name| ART.sprites.find(name).is_none());
    assert_eq!(sprites, [""; 0]);
    for scene in scenes.iter().filter(|scene| scene.task.is_some_and(|task| !matches!(task, content::Task::Lull(_)))) {
        words.get(&format!("scene-{}.want", scene.id));
    }
    for garment in &people.wardrobe {
        words.of("wear", garment.id);
        let is_drawn =
            ["", "_front"].iter().any(|view| ART.sprites.find(&format!("wear_{}{view}", garment.id)).is_some());
        assert!(is_drawn || people.first_costumes[0].contains(&garment.id), "{}", garment.id);
    }
    assert_eq!(words.take_faults(), [].into());
}
