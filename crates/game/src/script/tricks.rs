//! How the scripted angler answers the tricks that come before the hook.

use base::Trick;
use world::Point;

use super::{LONGEST_CAST, Script};
use crate::PlayerView;
use crate::fishing::{FishingCommand, Phase, Sign, Signal, Target};

/// It casts to nothing that is further to one side than this many times its distance out.
const WIDEST_CAST: f32 = 1.2;
/// A rig that has been in the water for this many steps has had its chance to be on the target.
const SETTLING_STEPS: u32 = 20;
/// It does not bring its line in for a fish that has spent this share of its stay.
const TOO_LATE: f32 = 0.75;

/// How much further a cast flies for each step that it is charged.
pub(super) fn metres_a_step(game: PlayerView) -> f32 {
    let throw = |steps, reach| fight::power::throw(fight::power::after(steps), reach);
    game.setup().map_or(0.0, |setup| throw(1, setup.reach) - throw(0, setup.reach))
}

impl Script {
    /// `sign`, once it has had time to see it, if it knows what to do about it.
    fn reads(&self, game: PlayerView, sign: Option<Sign>) -> Option<Sign> {
        sign.filter(|sign| sign.steps >= self.reaction && self.has_learned(game, sign.trick))
    }

    fn has_learned(&self, game: PlayerView, trick: Trick) -> bool {
        self.habit != fight::PlayStyle::Untaught && game.knows_trick(trick)
    }

    /// Whether what the float or the rod tip shows calls for a strike, as far as it knows.
    pub(super) fn sees_a_bite(&self, game: PlayerView, signal: Signal) -> bool {
        let knows_better = || game.fishing().sign.is_some_and(|sign| self.has_learned(game, sign.trick));
        match signal {
            Signal::Still | Signal::Nibble(_) => false,
            Signal::Bite(_) => true,
            Signal::Tug(_) => !knows_better(),
            Signal::Lift(_) => knows_better(),
        }
    }

    /// Whether the reel button is down, if a fish at its line asks for something else than the usual.
    pub(super) fn answer_at_the_line(&self, game: PlayerView) -> Option<bool> {
        let view = game.fishing();
        let sign = self.reads(game, view.sign)?;
        match (view.phase, sign.trick) {
            (Phase::Waiting { jig: None, .. }, Trick::DropTaker) => Some(sign.through == 0.0 && !self.held.reel_a),
            (Phase::Waiting { jig: None, .. }, _) => None,
            _ => Some(false),
        }
    }

    /// Where to cast for the fish that is showing, if it can be reached from here. A troll keeps to its course.
    fn target(&self, game: PlayerView) -> Option<(Sign, Target)> {
        let sign = self.reads(game, game.showing()).filter(|_| self.helm == 0.0)?;
        let (angler, target) = (game.angler().position(), sign.target?);
        let is_ahead = (target.at.x - angler.x).abs() <= WIDEST_CAST * (target.at.y - angler.y);
        let reach = fight::power::throw(LONGEST_CAST, game.setup().ok()?.reach);
        (is_ahead && angler.distance(target.at) <= reach).then_some((sign, target))
    }

    pub(super) fn aim_at_a_showing(&self, game: PlayerView) -> Option<Point> {
        self.target(game).map(|(_, target)| target.at)
    }

    /// It brings its line in to cast to a fish that is showing, unless another is playing a trick at the bait.
    pub fn command_for_a_trick(&self, game: PlayerView) -> Option<FishingCommand> {
        let (view, (sign, _)) = (game.fishing(), self.target(game)?);
        let is_idle = matches!(view.phase, Phase::Waiting { signal: Signal::Still, jig: None } | Phase::Working { .. });
        let is_worth_it = view.steps > SETTLING_STEPS && view.sign.is_none() && sign.through < TOO_LATE;
        (is_idle && is_worth_it).then_some(FishingCommand::ReelIn)
    }
}
