//! Slower timing, for hands that need it. It stretches what must be timed, and changes no odds.

use base::closed_set;

closed_set! {
    #[derive(Default)]
    pub enum Tempo { #[default] Normal = "normal", Slow = "slow", Slowest = "slowest" }
}

impl Tempo {
    /// How many halves of a step a bar takes over what is normally one.
    fn halves(self) -> u32 {
        2 + self.index() as u32
    }

    /// How long something of `steps` takes.
    pub(crate) fn stretch(self, steps: u32) -> u32 {
        steps * self.halves() / 2
    }

    /// How far a bar has come after `steps`.
    pub fn reached(self, steps: u32) -> u32 {
        (u64::from(steps) * 2 / u64::from(self.halves())) as u32
    }

    /// Whether a bar moves on in the step with this number.
    pub fn moves_at(self, step: u32) -> bool {
        self.reached(step) != self.reached(step.saturating_sub(1))
    }
}
