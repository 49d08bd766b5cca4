//! The HUD's part in the tricks before the hook: their sounds and the coach's line.

use audio::Cue;
use base::Trick;
use game::PlayerView;
use game::fishing::{Phase, Signal};
use ui::input::Action;

use super::tips::Hint;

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
