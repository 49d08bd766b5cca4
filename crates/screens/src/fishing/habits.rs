//! The HUD's part in the tricks before the hook: their sounds, the coach's line, and why a fish went away.

use audio::Cue;
use base::Trick;
use canvas::Rect;
use game::PlayerView;
use game::fishing::{Miss, Phase, Signal, TrickEvent};
use ui::input::Action;
use world::Point;

use super::above;
use super::tips::Hint;
use crate::common::Ui;

/// A reason stays long enough to be read twice.
const REASON_STEPS: u32 = 200;
const REASON_WIDTH: i32 = 190;

pub(super) fn sound(trick: Trick) -> Cue {
    match trick {
        Trick::Thief => Cue::Tug,
        Trick::Lifter => Cue::Lift,
        Trick::Skittish => Cue::Flinch,
        Trick::Follower => Cue::Trailing,
        Trick::DropTaker => Cue::Hovering,
        Trick::LampSeeker => Cue::Moths,
        Trick::Shoaler => Cue::Shoal,
        Trick::Bully => Cue::FryScatter,
        Trick::Pirate => Cue::BowWave,
        Trick::Riser => Cue::Rises,
        Trick::BirdFeeder => Cue::BirdsWorking,
        _ => Cue::Fizz,
    }
}

/// What can be seen of a trick, or once it has been learned, its answer.
pub(super) fn hint(game: PlayerView) -> Option<Hint> {
    let view = game.fishing();
    let (trick, answer, button) = match (view.sign, view.phase) {
        (Some(sign), Phase::Waiting { jig: None, .. }) => {
            let presses = sign.trick == Trick::Lifter || sign.trick == Trick::DropTaker && sign.through == 0.0;
            (sign.trick, sign.trick, presses.then_some(Action::ReelA))
        }
        (Some(sign), _) if matches!(sign.trick, Trick::Bully | Trick::Pirate) => (sign.trick, sign.trick, None),
        // Whatever else waits at a lure or a jig is answered as a follower is.
        (Some(sign), _) => (sign.trick, Trick::Follower, None),
        (None, phase) => {
            let button = match phase {
                Phase::Idle if game.ready_to_cast().is_ok() && !game.an_alarm_is_sounding() => Some(Action::ReelA),
                Phase::Charging { .. } => Some(Action::ReelA),
                // The line has to come in first, and the corner already says how.
                Phase::Waiting { signal: Signal::Still | Signal::Nibble(_), jig: None } | Phase::Working { .. } => None,
                _ => return None,
            };
            let trick = game.showing()?.trick;
            (trick, trick, button)
        }
    };
    Some(if game.knows_trick(trick) { Hint::Answer(answer, button) } else { Hint::Sign(answer) })
}

/// Why a fish went away, over the place where it was.
#[derive(Default)]
pub(super) struct Reason(Option<(&'static str, Point, u32)>);

impl Reason {
    pub(super) fn hear(&mut self, event: TrickEvent) {
        self.0 = match event {
            TrickEvent::Missed(trick, Miss::Unanswered, at) => Some((trick.key(), at, 0)),
            TrickEvent::Missed(_, miss, at) => Some((miss.key(), at, 0)),
            _ => None,
        };
    }

    pub(super) fn step(&mut self, game: PlayerView) {
        let is_busy = matches!(game.fishing().phase, Phase::Striking { .. } | Phase::Fighting { .. });
        // A small fish that outran a pirate has its card first.
        let ageing = u32::from(!matches!(game.fishing().phase, Phase::Landed(_)));
        self.0 = self.0.map(|(id, at, age)| (id, at, age + ageing)).filter(|&(.., age)| age < REASON_STEPS && !is_busy);
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let Some((id, place, _)) = self.0 else { return };
        let text = ui.words.of("missed", id);
        let style = ui.reading(&text, REASON_WIDTH, ui.bounds.h).colour(ui.theme.text).centre();
        let width = (ui.width(&text, style) + 2).min(REASON_WIDTH);
        let area = above(ui, game, place, (width + 10, ui.paragraph_height(width, &text, style) + 6), 16);
        let tail = Rect::new(area.centre().0 - 3, area.bottom(), 7, 4);
        ui.rounded(area.inset(-1), ui.theme.bad);
        ui.arrow(tail.shift(0, 1), (0, 1), ui.theme.bad);
        ui.rounded(area, ui.theme.panel);
        ui.paragraph(area.pad(5, 3), &text, style);
    }
}
