//! `MatchHud`: the clock and the standings of a match, and its signals.

use std::collections::BTreeMap;

use audio::Cue;
use base::STEPS_PER_SECOND;
use canvas::Rect;
use content::MatchKind;
use game::matches::{Entrant, MatchCommand, MatchEvent, MatchStage, Placing, Running};
use game::{AnglerId, Event, PlayerView};
use ui::{LINE, Style};

use super::calls::Calls;
use super::code::challenge_line;
use super::weigh_in::WeighIn;
use super::{name, score};
use crate::common::{Outbox, Ui};

const WIDTH: i32 = 160;
/// Rows by which two players' clock and purses reach below the place of a notice.
const UNDER_THE_PURSES: i32 = 6;
pub(super) const ROW: i32 = LINE + 1;
/// Steps for which a line is lit after a catch, and a signal shows.
const LIT_STEPS: u32 = 70;
const SIGNAL_STEPS: u32 = 130;
/// The seconds from which the clock is red, and from which it ticks.
const HURRY: (u32, u32) = (60, 10);

/// One entrant's line as it is shown.
#[derive(Clone, Copy)]
struct Slat {
    /// Pixels down from the first line. It slides toward the entrant's place.
    y: i32,
    lit: u32,
}

#[derive(Default)]
pub(crate) struct MatchHud {
    slats: BTreeMap<Entrant, Slat>,
    /// With the steps that are left of it.
    signal: Option<(MatchEvent, u32)>,
    calls: Calls,
}

/// A place, a name and a score.
pub(super) fn line(ui: &mut Ui, mut row: Rect, placing: Placing, kind: MatchKind) {
    let is_a_player = matches!(placing.entrant, Entrant::Player(_));
    let style = if is_a_player { Style::TEXT.colour(ui.theme.accent) } else { Style::TEXT };
    let badge = row.take_left(13);
    match placing.place {
        Some(place @ 1..=3) => ui.sprite(&format!("match_medal_{place}"), badge.shift(-1, 0)),
        Some(place) => _ = ui.label(badge.shift(-1, 0), &place.to_string(), ui.dim().centre()),
        None => {}
    }
    let figure = placing.place.map_or_else(|| "–".to_owned(), |_| score(ui.words, kind, placing.basket.score(kind)));
    ui.label(row.take_right(ui.width(&figure, style) + 4), &figure, style.right());
    ui.user_label(row, &name(ui, placing.entrant), style);
}

impl MatchHud {
    pub(crate) fn hear(&mut self, event: &Event, game: PlayerView, out: &mut Outbox) {
        let (&Event::Match(event), Some(running)) = (event, game.current_match()) else { return };
        let signal = match event {
            MatchEvent::Entered(_) => return *self = Self::default(),
            MatchEvent::Counted(_) => Some(Cue::ScaleTick),
            MatchEvent::Began => Some(Cue::Whistle),
            MatchEvent::LastMinute => Some(Cue::LastMinute),
            MatchEvent::BeatTheChallenge => Some(Cue::Cheer),
            MatchEvent::Horn => Some(Cue::Horn),
            MatchEvent::Scored(entrant, _) => {
                self.slats.entry(entrant).and_modify(|slat| slat.lit = LIT_STEPS);
                None
            }
            MatchEvent::Climbed(entrant, _) => {
                out.cue(if matches!(entrant, Entrant::Player(_)) { Cue::Overtake } else { Cue::Slats });
                None
            }
            _ => None,
        };
        if let Some(cue) = signal {
            out.cue(cue);
            self.signal = Some((event, SIGNAL_STEPS));
        }
        self.calls.hear(event, running, game, out);
    }

    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let Some(running) = game.current_match() else { return *self = Self::default() };
        for (y, placing) in (0..).step_by(ROW as usize).zip(running.standings()) {
            let slat = self.slats.entry(placing.entrant).or_insert(Slat { y, lit: 0 });
            *slat = Slat { y: slat.y + (y - slat.y).signum(), lit: slat.lit.saturating_sub(1) };
        }
        self.signal = self.signal.and_then(|(event, left)| Some((event, left.checked_sub(1)?)));
        self.calls.tick(running, game, out);
        let left = running.steps_left();
        if (1..=HURRY.1 * STEPS_PER_SECOND).contains(&left) && left.is_multiple_of(STEPS_PER_SECOND) {
            out.cue(Cue::ScaleTick);
        }
        let is_over = game.friendly().is_some() && running.stage() == MatchStage::WeighIn;
        if is_over || game.check(&MatchCommand::Finish.into()).is_ok() {
            out.open(WeighIn::default());
        }
    }

    /// Takes its room from the top of `column`. Two players have it between them, under the clock.
    pub(crate) fn show(&self, ui: &mut Ui, game: PlayerView, column: &mut Rect) {
        let Some(running) = game.current_match().filter(|_| ui.drawing() && game.me() == AnglerId::FIRST) else {
            return;
        };
        // A friend's catch card reaches over its place.
        let landed = |friend| matches!(game.of(friend).fishing().phase, game::fishing::Phase::Landed(_));
        if game.friend().is_some_and(landed) {
            return;
        }
        let (standings, kind) = (running.standings(), running.card().kind);
        let challenge = if running.challenge().is_some() { ROW + 3 } else { 0 };
        let height = ROW * (standings.len() as i32 + 1) + 15 + challenge;
        let area = match ui.is_shared() {
            true => Rect { y: ui.under_the_clock() + UNDER_THE_PURSES, ..ui.bounds.centred(WIDTH, height) },
            false => column.take_top(height + 4).take_top(height).take_right(WIDTH),
        };
        let mut room = ui.panel(area);
        heading(ui, running, room.take_top(ROW + 6));
        if challenge > 0 {
            let mut row = room.take_bottom(challenge);
            ui.canvas.fill(row.take_top(3).pad(0, 1), ui.theme.raised);
            challenge_line(ui, row, running, running.has_beaten_the_challenge());
        }
        // Whoever is on the way up passes in front.
        for (y, &placing) in standings.iter().enumerate().rev().map(|(nth, it)| (ROW * nth as i32, it)) {
            let slat = self.slats.get(&placing.entrant).copied().filter(|_| !ui.settings.reduced_motion);
            let Slat { y: shown, lit } = slat.unwrap_or(Slat { y, lit: 0 });
            let row = Rect::new(room.x, room.y + shown, room.w, ROW);
            ui.rounded(row.pad(-2, 0), ui.theme.panel.mix(ui.theme.lit, lit as f32 / LIT_STEPS as f32));
            if shown == y && self.slats.values().filter(|other| (other.y - y).abs() < ROW).count() <= 1 {
                line(ui, row, placing, kind);
            } else {
                let moving = ui.picture(row.w, ROW, |ui| line(ui, Rect::new(0, 0, row.w, ROW), placing, kind));
                ui.canvas.blit(&moving, row.x, row.y);
            }
        }
    }

    /// What floats: call it after the player's own instruments.
    pub(crate) fn show_calls(&self, ui: &mut Ui, game: PlayerView) {
        let Some(running) = game.current_match().filter(|_| ui.drawing()) else { return };
        let text = match self.signal {
            Some((MatchEvent::Counted(seconds), _)) => Some(seconds.to_string()),
            Some((MatchEvent::Began, _)) => Some(ui.words.get("match-signal-start")),
            Some((MatchEvent::LastMinute, _)) => Some(ui.words.get("match-signal-minute")),
            Some((MatchEvent::BeatTheChallenge, _)) => Some(ui.words.get("code-signal-beaten")),
            Some(_) => Some(ui.words.get("match-signal-horn")),
            None if running.stage() == MatchStage::LastFish => {
                (game.me() == AnglerId::FIRST).then(|| ui.words.get("match-signal-last-fish"))
            }
            None => (!game.is_on_the_stretch()).then(|| ui.words.get("match-signal-outside")),
        };
        if let Some(text) = text {
            let horizon = ui.backdrop.camera(ui.bounds, game).horizon();
            let wanted = Rect { y: horizon + 14, ..ui.bounds.centred(ui.width(&text, Style::HEADING) + 28, 28) };
            if let Some(area) = ui.free_place(wanted, 2) {
                let room = ui.panel(area);
                ui.label(room, &text, Style::HEADING.colour(ui.theme.accent).centre());
            }
        }
        self.calls.show(ui, game);
    }
}

fn heading(ui: &mut Ui, running: &Running, mut area: Rect) {
    let (mut row, seconds) = (area.take_top(ROW), running.steps_left().div_ceil(STEPS_PER_SECOND));
    let colour = if seconds <= HURRY.0 { ui.theme.bad } else { ui.theme.accent };
    ui.label(row.take_right(28), &format!("{}:{:02}", seconds / 60, seconds % 60), Style::TEXT.colour(colour).right());
    ui.label(row, &ui.words.of("match-kind", running.card().kind.key()), ui.dim());
    ui.bar(area.take_top(4), seconds as f32 / Running::SECONDS as f32, colour);
}
