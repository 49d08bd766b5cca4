//! Streaks and flecks that ride the current at its true speed.

use canvas::{Canvas, Rect, grain};
use world::{Point, Water};

use crate::view::{View, wave};

/// Slower water than this, in metres a second, shows no streaks.
const SLACK: f32 = 0.04;
/// Seconds from a streak's birth to its fading.
const LIFE: f32 = 7.0;

/// Streaks are not drawn farther out than this, in metres, where the water is squeezed and they would be specks.
const SIGHT: f32 = 34.0;

#[derive(Clone, Copy, Debug)]
struct Streak {
    source: Point,
    current: f32,
    /// How far through its life it is at the start, from 0 to 1.
    phase: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Currents {
    streaks: Vec<Streak>,
    tidal: bool,
}

impl Currents {
    pub(crate) fn new(water: &Water) -> Self {
        let streaks = water.cells().filter_map(|(place, cell)| {
            let luck = |seed| grain(place.x as i32, place.y as i32, seed);
            let shown = cell.current.abs() > SLACK && luck(1) < 0.04 + cell.current.abs() * 0.4;
            shown.then(|| Streak { source: place.shift(0.0, luck(2) - 0.5), current: cell.current, phase: luck(3) })
        });
        Self { streaks: streaks.collect(), tidal: water.tide_range > 0.0 }
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View) {
        if view.conditions.frozen {
            return;
        }
        let (flow, gleam) = (if self.tidal { view.conditions.tide_flow } else { 1.0 }, view.light.gleam());
        let (lives, focus) = ((view.seconds / LIFE).fract(), view.camera.focus());
        let near = |streak: &&Streak| streak.source.y < focus.y + SIGHT && view.camera.may_show(streak.source, LIFE);
        for &Streak { source, current, phase } in self.streaks.iter().filter(near) {
            let (current, age) = (current * flow, lives + phase - f32::from(lives + phase >= 1.0));
            let seen = view.camera.project(source.shift(current * LIFE * (age - 0.5), 0.0));
            let ((x, y), length) = (seen.pixel(), ((4.0 + current.abs() * 64.0) * seen.scale * seen.scale) as i32);
            if frame.bounds().contains(x, y) {
                let colour = gleam.faded(wave(age / 2.0) * 0.7 * seen.scale);
                // The bright head leads and the tail trails upstream.
                let tail = if current > 0.0 { x - length } else { x };
                frame.fill(Rect::new(tail, y, length, 1), colour.faded(0.6));
                frame.fill(Rect::new(x - 1, y, 3, 1), colour);
            }
        }
    }
}
