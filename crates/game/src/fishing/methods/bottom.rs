//! Bottom fishing: a bait that a lead holds on the bed, with a long bite and a rod that can wait on a pod.

use content::Deed;

use super::Method;
use crate::environment::Environment;
use crate::fishing::Warning;
use crate::fishing::line::Line;

pub const BOTTOM_WINDOW_TICKS: u32 = 200;
/// The current, in metres a second, that each gram of lead stands up to.
pub const GRIP_PER_GRAM: f32 = 0.012;
/// The rod trembles for this many ticks before a take, with this chance in each.
const TREMBLE_TICKS: f32 = 200.0;
const TREMBLE_CHANCE: f32 = 0.03;

pub(super) struct Bottom;

impl Method for Bottom {
    fn deed(&self) -> Option<Deed> {
        Some(Deed::BottomCatch)
    }

    fn warning(&self, line: &Line, env: &Environment) -> Option<Warning> {
        (self.drift(line, env) != 0.0).then_some(Warning::LeadRolls)
    }

    fn can_dock(&self) -> bool {
        true
    }

    fn drift(&self, line: &Line, env: &Environment) -> f32 {
        let current = env.water().cell_in(line.at, env.conditions()).current;
        let grip = GRIP_PER_GRAM * line.setup.cast_weight.0 as f32;
        current - current.clamp(-grip, grip)
    }

    fn bite_ticks(&self) -> u32 {
        BOTTOM_WINDOW_TICKS
    }

    fn tremble_chance(&self, ticks_left: f32) -> f32 {
        if ticks_left <= TREMBLE_TICKS { TREMBLE_CHANCE } else { 0.0 }
    }
}
