//! The ways of fishing. Each is a module that implements [`Method`], and [`of`] picks the one for a rod.

pub(super) mod bottom;
pub(super) mod float;
pub(super) mod ice;
pub(super) mod lure;
pub(super) mod trolling;

use content::Deed;
use fight::Rhythm;
use tackle::{Flow, Setup};

use super::cast::Charge;
use super::line::Line;
use super::wait::Wait;
use super::{Activity, Context, Turn, Warning};
use crate::anglers::Mobility;
use crate::environment::Environment;
use crate::{Footing, Refusal};

/// The method by which `setup` is fished from `footing`.
pub(super) fn of(setup: &Setup, footing: Footing) -> &'static dyn Method {
    match setup.flow {
        _ if setup.blank.ice => &ice::Ice,
        Flow::Float => &float::Float,
        Flow::Bottom => &bottom::Bottom,
        Flow::Active if setup.blank.trolls && footing == Footing::Boat => &trolling::Trolling,
        Flow::Active => &lure::Lure,
    }
}

/// What one way of fishing does differently. By default a rig is cast into open water and lies still until it is taken.
pub(super) trait Method {
    /// The tally that a fish caught this way goes onto.
    fn deed(&self) -> Option<Deed> {
        None
    }

    /// It needs ice, where the others need open water.
    fn needs_ice(&self) -> bool {
        false
    }

    /// What a press of the reel button begins, with the rod ready.
    fn begin(&self, cx: &mut Context, setup: Setup) -> Result<Activity, Refusal> {
        Ok(Charge::begin(cx, &setup))
    }

    /// What is wrong with a cast of this kind, beyond what can be wrong with any.
    fn warning(&self, _line: &Line, _env: &Environment) -> Option<Warning> {
        None
    }

    /// What follows once the rig is in the water.
    fn splash(&self, _cx: &mut Context, line: Line) -> Activity {
        Wait::begin(line, self.jig())
    }

    /// Called at each step for which the line is out and the rod in hand. By default the lock button works the clip.
    fn tend(&self, cx: &mut Context, line: &Line, turn: &Turn) {
        super::cast::work_the_clip(cx, line, turn);
    }

    /// How the angler may move while a lure is out.
    fn mobility(&self) -> Mobility {
        Mobility::Still
    }

    /// Whether a boat going at `speed`, in metres a second, is towing the rig.
    fn is_towed(&self, _speed: f32) -> bool {
        false
    }

    /// Whether it can be left on a pod.
    fn can_dock(&self) -> bool {
        false
    }

    /// Metres a second at which a still bait moves to the right.
    fn drift(&self, _line: &Line, _env: &Environment) -> f32 {
        0.0
    }

    /// The rhythm in which a still bait is jigged, if it is.
    fn jig(&self) -> Option<Rhythm> {
        None
    }

    /// How long a fish holds a still bait.
    fn bite_ticks(&self) -> u32 {
        float::FLOAT_WINDOW_TICKS
    }

    /// The chance each tick that the rod trembles, with no fish at the bait and a take this many ticks away.
    fn tremble_chance(&self, _ticks_left: f32) -> f32 {
        0.0
    }
}
