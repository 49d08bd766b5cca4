//! The power bar. It rises for a second and falls for a second, so distance is a matter of timing.

use base::STEPS_PER_SECOND;

use crate::triangle;

/// Where the bar has its tick marks.
pub const MARKS: [f32; 2] = [0.5, 0.85];
/// The power of the briefest press.
const WEAKEST: f32 = 0.15;
const PERIOD_STEPS: u32 = 2 * STEPS_PER_SECOND;
/// Metres that a cast with no power would still fly.
const SHORTEST_THROW: f32 = 2.0;

/// The power, from 0.15 to 1, after the button has been held for `steps`.
pub fn after(steps: u32) -> f32 {
    WEAKEST + (1.0 - WEAKEST) * triangle(steps, PERIOD_STEPS)
}

/// Metres thrown at `power` by a kit that can reach `reach` metres.
pub fn throw(power: f32, reach: f32) -> f32 {
    SHORTEST_THROW + power * (reach - SHORTEST_THROW)
}

/// The power that throws `metres`. It is above 1 if they are out of reach.
pub fn needed(metres: f32, reach: f32) -> f32 {
    ((metres - SHORTEST_THROW) / (reach - SHORTEST_THROW)).max(WEAKEST)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_near;

    #[test]
    fn power_peaks_after_a_second_and_overcharging_weakens_it() {
        for (steps, power) in [(0, 0.15), (30, 0.575), (60, 1.0), (90, 0.575), (120, 0.15), (180, 1.0)] {
            assert_near(after(steps), power, 1e-6);
        }
    }

    #[test]
    fn a_throw_runs_from_two_metres_to_the_reach() {
        assert_eq!([0.0, 0.5, 1.0].map(|power| throw(power, 16.0)), [2.0, 9.0, 16.0]);
    }
}
