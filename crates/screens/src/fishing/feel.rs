//! What goes on being heard and felt: the reel, the drag, footsteps and the weight in the pad.

use audio::Cue;
use base::{Biome, STEPS_PER_SECOND, Season};
use fight::{Drag, FightView, Reel};
use game::fishing::Phase;
use game::{Footing, Game};
use world::Point;

use crate::screen::Outbox;

/// The share of a jolt that is left after each step.
const JOLT_FADE: f32 = 0.86;
const FAINTEST: f32 = 0.04;
/// Metres to a footfall.
const PACE: f32 = 1.3;
/// A sound this many metres to one side is heard in one ear only.
const EARSHOT: f32 = 25.0;

#[derive(Default)]
pub(super) struct Feel {
    jolt: f32,
    walked: f32,
    drag: Drag,
}

impl Feel {
    pub(super) fn jolt(&mut self, strength: f32) {
        self.jolt = self.jolt.max(strength);
    }

    pub(super) fn step(&mut self, game: &Game, out: &mut Outbox) {
        let (phase, mut weight, mut drag) = (game.fishing(game.me()).phase, 0.0, Drag::default());
        match phase {
            Phase::Working { work, trolling: false, .. } => {
                out.reel = work.held().map_or(0.0, |reel| if reel == Reel::A { 0.45 } else { 0.9 });
            }
            Phase::ReelingIn { .. } if game.setup(game.me()).is_ok_and(|setup| setup.reel.is_some()) => out.reel = 1.0,
            Phase::Fighting { fight, .. } => {
                (out.reel, out.drag, weight) = under_load(&fight);
                drag = fight.hands.drag;
            }
            _ => {}
        }
        if std::mem::replace(&mut self.drag, drag) != drag {
            out.cue(Cue::DragClick);
        }
        out.rumble = Some(self.jolt.max(weight)).filter(|&rumble| rumble > FAINTEST).unwrap_or(0.0);
        self.jolt *= JOLT_FADE;
        self.tread(game, out);
    }

    fn tread(&mut self, game: &Game, out: &mut Outbox) {
        self.walked += game.angler(game.me()).speed() / STEPS_PER_SECOND as f32;
        if self.walked >= PACE {
            self.walked = 0.0;
            match (game.footing(game.me()), game.now().season(), game.water().biome) {
                (Footing::Boat, ..) => {}
                (_, Season::Winter, _) => out.cue(Cue::StepSnow),
                (.., Biome::Coast | Biome::Ocean | Biome::Mountain) => out.cue(Cue::StepSand),
                _ => out.cue(Cue::StepGrass),
            }
        }
    }
}

/// The speed of the reel and of the drag, and the weight in the hands, each from 0 to 1.
fn under_load(fight: &FightView) -> (f32, f32, f32) {
    let strain = fight.tension.min(1.0);
    let reel = if fight.hands.crank { (0.35 + 0.55 * fight.stamina) * (1.0 - 0.4 * strain) } else { 0.0 };
    let vigour = (1.0 - 0.5 * fight.fatigue) * (1.0 - 0.5 * fight.through);
    let drag = match (fight.mood.course(), fight.hands.drag) {
        (None, _) => 0.0,
        (Some(_), Drag::Open) => vigour,
        (Some(_), Drag::Working) => vigour * (0.4 + 0.4 * strain),
        (Some(_), Drag::Locked) => 0.15 * vigour,
    };
    (reel, drag, 0.6 * strain * strain + 0.15 * f32::from(fight.mood.pulls()))
}

/// From -1, left, to 1, right.
pub(super) fn pan(source: Point, listener: Point) -> f32 {
    ((source.x - listener.x) / EARSHOT).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use fight::{Course, Hands, Mood};

    use super::*;

    #[test]
    fn the_drag_sings_only_in_a_run_and_falls_as_the_run_dies() {
        let calm = FightView { tension: 0.6, ..FightView::default() };
        let run = FightView { mood: Mood::Run(Course::Left), ..calm };
        let open = FightView { hands: Hands { drag: Drag::Open, ..Hands::default() }, ..run };
        let pitches = [calm, FightView { through: 0.9, ..run }, run, open].map(|fight| under_load(&fight).1);
        assert_eq!(pitches[0], 0.0);
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
    }

    #[test]
    fn strain_can_be_felt_in_the_pad() {
        let weights = [0.1, 0.5, 0.9].map(|tension| under_load(&FightView { tension, ..FightView::default() }).2);
        assert!(weights[0] < FAINTEST && weights[2] > 3.0 * weights[1]);
    }
}
