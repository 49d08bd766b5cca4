//! The people of the valley: their scenes, talking to them, and the mirror.

mod finale;
mod mirror;
mod performance;
mod player;
mod remarks;
mod speech;
mod talk;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use audio::Cue;
use base::SceneId;
use game::people::PeopleEvent;
use game::{Event, PlayerView};
use i18n::{Localizer, say};

pub(crate) use mirror::Mirror;
pub(crate) use player::ScenePlayer;
pub(crate) use speech::{Line, Speech, paint_tail, syllable};

use crate::common::{Outbox, Toast, Ui};

/// Steps of quiet before a scene starts by itself.
const SETTLE: u32 = 10;

/// Talks to whoever is at hand: their scene if they have one ready, and otherwise a chat.
pub(crate) fn talk(game: PlayerView, out: &mut Outbox) {
    let Some(person) = game.person_at_hand() else { return };
    match game.scene_with(person.id) {
        Some(scene) => out.open(ScenePlayer::new(scene, game)),
        None => out.open(talk::Talk::new(person, game)),
    }
}

pub(crate) fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    match event {
        Event::People(PeopleEvent::Given(garment)) => {
            out.cue(Cue::Treasure);
            out.toast(Toast::new("icon_star", say!(words, "news-garment", garment = words.of("wear", garment))));
        }
        // What a person asks for in a scene is repeated as a task once it ends.
        Event::People(PeopleEvent::SceneSeen(id)) => {
            let seen = game.content().scenes.iter().find(|scene| scene.id == *id);
            let next = seen.and_then(|scene| game.want_of(scene.talk_to?));
            let want = next.and_then(|(next, _)| words.find(&format!("scene-{}.want", next.id), &[]));
            out.toasts.extend(want.map(|want| Toast::new("sign_news", want)));
        }
        _ => {}
    }
}

/// Watches the story from the bank.
#[derive(Default)]
pub(crate) struct Prompter {
    /// The scene that is due, and the steps for which it has been.
    due: Option<(SceneId, u32)>,
    /// The scenes that the player has been told are waiting.
    announced: BTreeSet<SceneId>,
    /// How far each scene's task had come at the last look.
    counted: BTreeMap<SceneId, u32>,
}

impl Prompter {
    /// Starts the scene that is due, once nothing else is asking for the player.
    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let is_quiet = |it: PlayerView| it.fishing().loss.is_none() && !it.pod_is_calling();
        let due = game.scene_due().filter(|_| game.angler_ids().all(|who| is_quiet(game.of(who))));
        let steps =
            self.due.filter(|&(id, _)| due.is_some_and(|scene| scene.id == id)).map_or(0, |(_, steps)| steps + 1);
        self.due = due.map(|scene| (scene.id, steps));
        if let Some(scene) = due.filter(|_| steps >= SETTLE) {
            self.due = None;
            out.open(ScenePlayer::new(scene, game));
        }
    }

    /// Says when something that a person asked for has come a step nearer, or has been done.
    pub(crate) fn announce(&mut self, ui: &mut Ui, game: PlayerView) {
        if ui.drawing() || !game.is_free() || game.me() != game::AnglerId::FIRST {
            return;
        }
        for person in game.content().people.everyone.iter().filter(|person| person.is_found_at(game.water().id)) {
            if let Some((scene, done)) = game.want_of(person.id)
                && self.counted.insert(scene.id, done).is_some_and(|before| before < done)
                && let Some(target) = scene.task.map(|task| task.target()).filter(|&target| done < target)
            {
                let count = say!(ui.words, "goal-count", done = done, target = target);
                ui.out.toast(Toast::new("sign_news", format!("{} · {count}", ui.words.of("person", person.id))));
            }
            if game.scene_with(person.id).is_some_and(|scene| scene.task.is_some() && self.announced.insert(scene.id)) {
                ui.out.cue(Cue::Clue);
                let name = ui.words.of("person", person.id);
                ui.out.toast(Toast::new("sign_news", say!(ui.words, "news-person", name = name)));
            }
        }
    }
}
