//! `Calls`: what the rivals shout along the bank.

use std::collections::BTreeMap;

use audio::Cue;
use base::{Grams, PersonId, STEPS_PER_SECOND};
use canvas::Rect;
use game::PlayerView;
use game::fishing::FishingEvent;
use game::matches::{Entrant, MatchEvent, Running};
use i18n::say;
use ui::{Style, Theme};

use crate::common::{Outbox, Ui};

/// Steps for which a call shows, and before the same person makes the same call again.
const HEARD_FOR: u32 = 4 * STEPS_PER_SECOND;
const STALE_FOR: u32 = 170 * STEPS_PER_SECOND;
const SYLLABLES: [u32; 4] = [0, 6, 13, 22];
const WIDEST: i32 = 170;
/// Pixels from a rival's boots to the foot of their bubble, which clears a fish held overhead.
const OVERHEAD: i32 = 58;
/// Metres to one side from which a sound is all in one ear.
const EARSHOT: f32 = 20.0;

#[derive(Clone, Copy)]
struct Call {
    person: PersonId,
    /// An attribute of the message `rival-<person>`.
    topic: &'static str,
    weight: Grams,
    age: u32,
}

#[derive(Default)]
pub(super) struct Calls {
    heard: Option<Call>,
    /// The match's steps that were left when each call was last made.
    made: BTreeMap<(PersonId, &'static str), u32>,
}

fn pan(person: PersonId, running: &Running, game: PlayerView) -> f32 {
    let peg = running.rivals().find(|&(id, _)| id == person).map(|(_, view)| view.angler().position().x);
    peg.map_or(0.0, |x| ((x - game.angler().position().x) / EARSHOT).clamp(-1.0, 1.0))
}

impl Calls {
    pub(super) fn hear(&mut self, event: MatchEvent, running: &Running, game: PlayerView, out: &mut Outbox) {
        let (rivals, standings) = (running.card().rivals, running.standings());
        let local = |entrant| if let Entrant::Local(id) = entrant { Some(id) } else { None };
        let (person, topic, weight) = match event {
            MatchEvent::Began => (Some(rivals[0]), "start", None),
            MatchEvent::LastMinute => (standings.iter().rev().find_map(|it| local(it.entrant)), "hurry", None),
            MatchEvent::Rival(id, FishingEvent::Lost(_)) => (Some(id), "lost", None),
            MatchEvent::Climbed(Entrant::Local(id), 1) if standings[1].place.is_some() => (Some(id), "lead", None),
            MatchEvent::Climbed(Entrant::Player(_), 1) => {
                (standings.get(1).filter(|it| it.place.is_some()).and_then(|it| local(it.entrant)), "passed", None)
            }
            MatchEvent::Scored(Entrant::Local(id), fish) => {
                out.cues.push((Cue::splash(fish.weight), pan(id, running, game)));
                let is_their_best = standings.iter().any(|it| it.basket.heaviest() == Some(fish));
                (is_their_best.then_some(id), "catch", Some(fish.weight))
            }
            _ => return,
        };
        let Some(person) = person else { return };
        let is_stale = self.made.get(&(person, topic)).is_some_and(|&then| then < running.steps_left() + STALE_FOR);
        // A call that came in this very step gives way to the greater news that follows it.
        if !is_stale && self.heard.is_none_or(|call| call.age == 0 || topic == "hurry") {
            self.made.insert((person, topic), running.steps_left());
            self.heard = Some(Call { person, topic, weight: weight.unwrap_or(Grams(0)), age: 0 });
        }
    }

    pub(super) fn tick(&mut self, running: &Running, game: PlayerView, out: &mut Outbox) {
        let Some(call) = self.heard else { return };
        if let Some(person) = game.content().people.person(call.person).filter(|_| SYLLABLES.contains(&call.age)) {
            out.cues.push((crate::people::syllable(person.voice), pan(call.person, running, game)));
        }
        self.heard = (call.age < HEARD_FOR).then_some(Call { age: call.age + 1, ..call });
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let Some(Call { person, topic, weight, .. }) = self.heard else { return };
        let boots = ui.backdrop.scene().boots_of_a_rival(person, &ui.backdrop.camera(ui.bounds, game));
        let Some((x, y)) = boots.filter(|&(x, y)| ui.bounds.contains(x, y)) else { return };
        let text = say!(ui.words, &format!("rival-{person}.{topic}"), weight = ui.words.weight(weight));
        let width = (ui.width(&text, Style::TEXT) + 1).min(WIDEST);
        let (w, h) = (width + 10, ui.paragraph_height(width, &text, Style::TEXT) + 6);
        let wanted = Rect::new((x - w / 2).clamp(4, ui.bounds.w - w - 4), y - OVERHEAD - h, w, h);
        // The player's own instruments come first, and a call that finds no room goes unseen.
        let Some(area) = ui.free_place(wanted, 2) else { return };
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        ui.rounded(area, ui.theme.outline);
        ui.rounded(area.inset(1), ui.theme.panel);
        crate::people::paint_tail(ui, x.clamp(area.x + 9, (area.right() - 9).max(area.x + 9)), area.bottom());
        ui.paragraph(area.pad(5, 3), &text, Style::TEXT.centre());
        ui.theme = theme;
    }
}
