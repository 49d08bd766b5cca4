//! The people of the valley: their scenes, talking to them, and the mirror.

mod finale;
pub(crate) mod mirror;
mod performance;
mod player;
mod remarks;
mod speech;
mod talk;
#[cfg(test)]
mod tests;
mod wishes;

use std::collections::BTreeMap;

use audio::Cue;
use base::SceneId;
use game::people::PeopleEvent;
use game::requests::Stage;
use game::{Event, PlayerView};
use i18n::{Localizer, say};

pub(crate) use player::ScenePlayer;
pub(crate) use remarks::worded;
pub(crate) use speech::{Line, Speech, paint_tail, syllable};
pub(crate) use talk::turned_to_the_angler;
pub(crate) use wishes::{Matter, Wish};

use crate::common::{Outbox, Toast, Ui};

/// Steps of quiet before a scene starts by itself.
const SETTLE: u32 = 10;
/// A wish for more than this many, such as one for coins, is not counted aloud.
const MOST_COUNTED: u32 = 20;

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
    /// How each wish stood at the last look; `None` before the first.
    wishes: Option<BTreeMap<String, (Stage, u32)>>,
    /// The day of an order that has been begun and not filled.
    order_begun: Option<u32>,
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

    /// Says when someone has a new request, and when what they asked for has come a step nearer or is all there.
    pub(crate) fn announce(&mut self, ui: &mut Ui, game: PlayerView) {
        if ui.drawing() || !game.is_free() || game.me() != game::AnglerId::FIRST {
            return;
        }
        let wishes = Wish::all(game);
        let is_begun = wishes.iter().any(|wish| matches!(wish.matter, Matter::Order(_)) && wish.done > 0);
        let (today, knows_the_stall) = (game.now().day(), game.tally(content::Deed::Sell) > 0);
        if std::mem::replace(&mut self.order_begun, (is_begun && knows_the_stall).then_some(today))
            .is_some_and(|day| day < today)
        {
            ui.out.toast(Toast::new("icon_order", ui.words.get("news-order-lapsed")));
        }
        let now = wishes.iter().map(|wish| (wish.id(), (wish.stage, wish.done))).collect();
        let Some(before) = self.wishes.replace(now) else { return };
        for wish in wishes.into_iter().filter(|wish| !matches!(wish.matter, Matter::Order(_))) {
            let text = match (before.get(&wish.id()), wish.stage) {
                (Some((Stage::Asked, _)), Stage::Ready) => wish.next_step(ui.words, game),
                (None, Stage::Offered) if matches!(wish.matter, Matter::Request(_)) => match game.person_at_hand() {
                    Some(person) if person.id == wish.person.id => {
                        say!(ui.words, "request-one-more", name = ui.words.of("person", person.id))
                    }
                    _ => wish.next_step(ui.words, game),
                },
                (Some(&(Stage::Asked, done)), Stage::Asked) if done < wish.done && wish.target <= MOST_COUNTED => {
                    let count = say!(ui.words, "goal-count", done = wish.done, target = wish.target);
                    format!("{} · {count}", ui.words.of("person", wish.person.id))
                }
                _ => continue,
            };
            ui.out.cue(Cue::Clue);
            ui.out.toast(Toast::new(wish.sign(), text));
        }
    }
}
