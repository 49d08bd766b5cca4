//! The timing bar: a marker sweeps to and fro, and one press decides.

use base::{Grams, Rng, STEPS_PER_TICK};
use serde::{Deserialize, Serialize};

use crate::{Tempo, triangle};

const FLANK_WIDTH: f32 = 0.11;
const WIDEST_FLANK: f32 = 0.47;
/// The chance that a press on an orange flank holds the fish.
const FLANK_CHANCE: f32 = 0.25;
/// The marker sets off from the left, so a zone that began there would be gone before anyone saw it.
const RUN_UP: f32 = 0.2;
const NARROWEST_GREEN: f32 = 0.025;

const LURE_PERIOD_TICKS: u32 = 36;
const LURE_GREEN: f32 = 0.24;
/// Ticks in which to set the hook on a lure, and on one that was hit at the surface.
pub const LURE_WINDOW_TICKS: u32 = 60;
pub const BLOW_UP_WINDOW_TICKS: u32 = 35;

const PULL_OUT_GREEN: f32 = 0.22;
const PULL_OUT_FASTEST_TICKS: f32 = 22.0;
const PULL_OUT_SLOWEST_TICKS: f32 = 50.0;
/// The weights at which the green has shrunk by half, on the least and the most forgiving blank.
const STICK_COMFORT_KG: f32 = 0.8;
const POLE_COMFORT_KG: f32 = 3.5;
const FOUL_HOOK_TICKS: u32 = 4;
const FOUL_HOOK_GREEN: f32 = 0.04;

/// How early or late a practised thumb presses.
const PRESS_SCATTER_STEPS: f32 = 3.0;

/// What lies under the marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    Green,
    Orange,
    Outside,
}

impl Zone {
    /// Whether a press here holds the fish.
    pub fn holds(self, rng: &mut Rng) -> bool {
        self == Self::Green || (self == Self::Orange && rng.chance(FLANK_CHANCE))
    }
}

/// Positions along the bar run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimingBar {
    /// The middle of the green zone.
    pub centre: f32,
    /// Half the width of the green zone.
    pub green: f32,
    /// It begins again when its time is up, for an angler who has yet to learn of it.
    pub waits: bool,
    period: u32,
    window: u32,
    steps: u32,
}

impl TimingBar {
    /// The bar that sets the hook on a lure. `finesse` is the skill's extra width of green.
    pub fn lure_strike(blow_up: bool, finesse: f32, rng: &mut Rng) -> Self {
        let window = if blow_up { BLOW_UP_WINDOW_TICKS } else { LURE_WINDOW_TICKS };
        Self::new(LURE_PERIOD_TICKS, LURE_GREEN + finesse / 2.0, window, rng)
    }

    /// The bar that lifts a fish out on a rod with no reel. The blank's `forgiveness` runs from 0 to 1.
    pub fn pull_out(weight: Grams, forgiveness: f32, foul: bool, finesse: f32, rng: &mut Rng) -> Self {
        let comfortable = STICK_COMFORT_KG + (POLE_COMFORT_KG - STICK_COMFORT_KG) * forgiveness;
        let ease = comfortable / (comfortable + weight.kg());
        let mut period = (PULL_OUT_FASTEST_TICKS + (PULL_OUT_SLOWEST_TICKS - PULL_OUT_FASTEST_TICKS) * ease) as u32;
        let mut green = PULL_OUT_GREEN * ease + finesse / 2.0;
        if foul {
            period -= FOUL_HOOK_TICKS;
            green -= FOUL_HOOK_GREEN;
        }
        Self::new(period, green.max(NARROWEST_GREEN), period * 2 + 10, rng)
    }

    fn new(period_ticks: u32, green: f32, window_ticks: u32, rng: &mut Rng) -> Self {
        let centre = rng.between(RUN_UP + green, 1.0 - green);
        let (period, window) = (period_ticks * STEPS_PER_TICK, window_ticks * STEPS_PER_TICK);
        Self { centre, green, waits: false, period, window, steps: 0 }
    }

    /// The same zones, with a slower marker and as many sweeps to press in.
    pub fn at(self, tempo: Tempo) -> Self {
        Self { period: tempo.stretch(self.period), window: tempo.stretch(self.window), ..self }
    }

    pub fn step(&mut self) {
        self.steps += 1;
    }

    /// Sends the marker back to the start, with the whole window ahead.
    pub fn rewind(&mut self) {
        self.steps = 0;
    }

    pub fn marker(&self) -> f32 {
        triangle(self.steps, self.period)
    }

    /// Half the width of the green zone and its flanks together.
    pub fn orange(&self) -> f32 {
        (self.green + FLANK_WIDTH).min(WIDEST_FLANK)
    }

    /// The marker has yet to reach the zones for the first time.
    pub fn is_running_up(&self) -> bool {
        self.steps < self.period / 2 && self.marker() < self.centre - self.orange()
    }

    pub fn zone(&self) -> Zone {
        match (self.marker() - self.centre).abs() {
            off if off <= self.green => Zone::Green,
            off if off <= self.orange() => Zone::Orange,
            _ => Zone::Outside,
        }
    }

    /// The share of the window that remains; the fish is gone at 0.
    pub fn time_left(&self) -> f32 {
        self.window.saturating_sub(self.steps) as f32 / self.window as f32
    }

    /// Steps from the start until the marker first crosses the centre.
    pub fn crossing(&self) -> f32 {
        self.centre * self.period as f32 / 2.0
    }

    /// How many steps from the start a practised player presses: as the marker first crosses the centre, give or take.
    pub fn practised_press(&self, rng: &mut Rng) -> u32 {
        (self.crossing() + rng.between(-PRESS_SCATTER_STEPS, PRESS_SCATTER_STEPS)).round() as u32
    }

    /// Steps since the marker set off.
    pub fn steps(&self) -> u32 {
        self.steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_near;

    fn pull_out(grams: u32, forgiveness: f32, foul: bool) -> TimingBar {
        TimingBar::pull_out(Grams(grams), forgiveness, foul, 0.0, &mut Rng::new(1, "bar"))
    }

    #[test]
    fn a_sweep_passes_through_orange_into_green_and_out_again() {
        let mut bar = TimingBar { centre: 0.5, ..pull_out(600, 0.0, false) };
        let mut zones = Vec::new();
        while bar.steps < bar.period / 2 {
            zones.push(bar.zone());
            bar.step();
        }
        zones.dedup();
        assert_eq!(zones, [Zone::Outside, Zone::Orange, Zone::Green, Zone::Orange, Zone::Outside]);
        assert_near(bar.orange(), bar.green + 0.11, 1e-6);
        assert_eq!(TimingBar { green: 0.4, ..bar }.orange(), 0.47);
    }

    #[test]
    fn green_is_certain_and_a_flank_holds_one_time_in_four() {
        let mut rng = Rng::new(1, "press");
        let held = [Zone::Green, Zone::Orange, Zone::Outside]
            .map(|zone| (0..4000).filter(|_| zone.holds(&mut rng)).count() as f32 / 4000.0);
        assert_eq!((held[0], held[2]), (1.0, 0.0));
        assert_near(held[1], 0.25, 0.025);
    }

    #[test]
    fn a_heavier_fish_or_a_cruder_blank_means_a_faster_narrower_bar() {
        let easy = pull_out(500, 1.0, false);
        for hard in [pull_out(2000, 1.0, false), pull_out(500, 0.0, false)] {
            assert!(hard.green < easy.green && hard.period < easy.period);
        }
        assert_eq!(easy.window, easy.period * 2 + 10 * STEPS_PER_TICK);
    }

    #[test]
    fn a_foul_hook_takes_four_ticks_and_four_hundredths() {
        let (fair, foul) = (pull_out(500, 1.0, false), pull_out(500, 1.0, true));
        assert_eq!(fair.period - foul.period, 4 * STEPS_PER_TICK);
        assert_near(fair.green - foul.green, 0.04, 1e-6);
    }

    #[test]
    fn half_a_lure_bar_is_green_and_a_blow_up_gives_less_time() {
        let bar = |blow_up, finesse| TimingBar::lure_strike(blow_up, finesse, &mut Rng::new(1, "bar"));
        assert_near(2.0 * bar(false, 0.0).green, 0.5, 0.03);
        assert_near(2.0 * (bar(false, 0.05).green - bar(false, 0.0).green), 0.05, 1e-6);
        assert_eq!([false, true].map(|blow_up| bar(blow_up, 0.0).window / STEPS_PER_TICK), [60, 35]);
    }
}
