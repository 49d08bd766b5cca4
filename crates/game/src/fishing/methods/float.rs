//! Float fishing: a bait that hangs under a float, and goes with the current and the wind.

use content::Deed;

use super::Method;
use crate::environment::Environment;
use crate::fishing::line::Line;

pub const FLOAT_WINDOW_TICKS: u32 = 72;
/// The line holds a float back to this share of the current.
const CURRENT_DRIFT: f32 = 0.6;
/// Metres a second in a gale.
const WIND_DRIFT: f32 = 0.05;

pub(super) struct Float;

impl Method for Float {
    fn deed(&self) -> Option<Deed> {
        Some(Deed::FloatCatch)
    }

    fn drift(&self, line: &Line, env: &Environment) -> f32 {
        CURRENT_DRIFT * env.water().cell_in(line.at, env.conditions()).current + WIND_DRIFT * env.conditions().wind
    }
}
