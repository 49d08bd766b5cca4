//! The landing net, which is held out for a fish by a friend or by the angler.

use canvas::{Canvas, Rect, hex};

use crate::art::INK;
use crate::px::{Px, px, wave};
use crate::stage::Stage;

/// Pixels from the feet: the hoop as it is unfolded, and how far it is held out while the fish is not ready.
const STOWED: Px = px(6.0, -20.0);
const HELD_OUT: f32 = 36.0;
/// How high a scoop lifts it, and the share of a scoop that is spent in getting under the fish.
const LIFT: f32 = 26.0;
const DIPPING: f32 = 0.15;
const HOOP: (i32, i32) = (21, 9);
const BAG_ROWS: i32 = 13;

#[derive(Clone, Copy)]
pub(super) struct Net {
    /// From the angler's feet.
    pub(super) hoop: Px,
}

impl Net {
    /// One step toward a `fish` that is seen from the feet: held ready, or a share of the way through a `scoop`.
    pub(super) fn follow(net: Option<Self>, fish: Px, scoop: Option<f32>, clock: u32) -> Self {
        let ready = px(0.0, -8.0) + fish * (HELD_OUT / fish.length().max(HELD_OUT)) + px(0.0, wave(clock, 70));
        let (goal, pace) = match scoop {
            None => (ready, 0.2),
            Some(..DIPPING) => (fish, 0.6),
            Some(_) => (ready + px(0.0, -LIFT), 0.16),
        };
        Self { hoop: net.map_or(STOWED, |net| net.hoop).toward(goal, pace) }
    }

    /// One step of an angler's own net, which waits in the water short of a `fish` and is snatched back from a lunge.
    pub(super) fn await_fish(net: Option<Self>, fish: Px, side: f32, lunges: bool) -> Self {
        let goal = if lunges { px(24.0 * side, -9.0) } else { px(side * (fish.x * side).clamp(26.0, HELD_OUT), -17.0) };
        Self { hoop: net.map_or(STOWED.sided(side), |net| net.hoop).toward(goal, 0.2) }
    }

    /// With its handle through `grip`.
    pub(super) fn paint(&self, frame: &mut Canvas, stage: &Stage, ground: Px, grip: Px) {
        let (hoop, grip) = (ground + self.hoop, ground + grip);
        let rim = Rect::new(hoop.whole().0, hoop.whole().1, 0, 0).centred(HOOP.0, HOOP.1);
        let mesh = stage.lit(hex(0xe0ecdc));
        for row in 0..BAG_ROWS {
            let half = (HOOP.0 as f32 / 2.0 * (1.0 - (row as f32 / BAG_ROWS as f32).powi(2)).sqrt()) as i32;
            let strip = Rect::new(rim.centre().0 - half, rim.centre().1 + row, 2 * half + 1, 1);
            frame.recolour(strip, |x, y, below| {
                if (x + y) % 4 == 0 || (x - y) % 4 == 0 { mesh.faded(0.8) } else { INK.faded(0.25) }.over(below)
            });
        }
        let way = (hoop - grip) * (1.0 / (hoop - grip).length().max(1.0));
        let on_the_rim = |way: Px| hoop + px(way.x * HOOP.0 as f32, way.y * HOOP.1 as f32) * 0.5;
        for (drop, wood, wire) in [(1.0, INK, INK), (0.0, hex(0xd8a868), hex(0xc8d8e8))] {
            let at = |point: Px| (point + px(0.0, drop)).whole();
            frame.line(at(grip - way * 7.0), at(on_the_rim(way * -1.0)), stage.lit(wood));
            let round = (0..=16).map(|step| at(on_the_rim(Px::heading(step as f32 * std::f32::consts::FRAC_PI_8))));
            frame.path(round, stage.lit(wire));
        }
    }
}
