//! The line between a rod's tip and whatever is on its end.

use canvas::{Canvas, Colour, hex};

use crate::art::INK;
use crate::px::{Px, arc, px, wave};
use crate::stage::Stage;

const PIECES: u32 = 16;
const THREAD: Colour = hex(0xf4f0e4);
pub(crate) const OVERSTRAINED: Colour = hex(0xff6040);

/// Tackle begins to hum and redden at three quarters of what it can bear: 0 until there, and 1 at the limit.
pub(crate) fn danger(strain: f32) -> f32 {
    (4.0 * strain - 3.0).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) tip: Px,
    pub(crate) end: Px,
    /// 0 is taut and 1 hangs to the water. Below 0 it streams above, behind a flying rig.
    pub(crate) sag: f32,
    /// The share of what it can bear.
    pub(crate) strain: f32,
}

impl Line {
    /// The point a `share` of the way from the tip, in a wind from -1 to 1.
    pub(crate) fn point(&self, share: f32, wind: f32) -> Px {
        let span = (self.end - self.tip).length();
        let belly = px(wind * 0.16 * self.sag.abs() * span, self.sag * (3.0 + 0.2 * span).min(24.0));
        // The belly hangs nearer the rod, and the rest of the line lies along the water.
        self.tip.toward(self.end, share * (0.6 + 0.4 * share)) + belly * arc(share)
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage) {
        let danger = danger(self.strain);
        let gust = stage.wind * (1.0 + 0.3 * wave(stage.clock, 130));
        let points = (0..=PIECES).map(|piece| {
            let share = piece as f32 / PIECES as f32;
            (self.point(share, gust) + px(0.7, 1.2) * (danger * wave(stage.clock + 1, 4) * arc(share))).whole()
        });
        let colour = stage.lit(THREAD).mix(OVERSTRAINED, danger);
        let tautness = 1.0 - self.sag.abs().min(1.0);
        frame.path(points.clone().map(|(x, y)| (x, y + 1)), INK.with_alpha(45));
        frame.path(points, colour.faded(0.62 + 0.33 * tautness));
    }
}
