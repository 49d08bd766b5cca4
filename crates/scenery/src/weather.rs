//! What the air carries: rain, snow, mist, smoke, leaves and lightning. None of it keeps any state.

use base::{Moment, Season, Weather};
use canvas::rows::{stepped_weights, tint_by};
use canvas::{Canvas, Colour, Rect, fractal, grain, hex};
use world::Conditions;

use crate::camera::WATER_ROWS;
use crate::mood::by_weather;
use crate::palette::Flora;
use crate::texture::Texture;
use crate::view::{View, hump, wave};

/// Counts of drops and flakes are for a frame of this many pixels.
const USUAL_AREA: f32 = 640.0 * 360.0;
const MIST_ROWS: i32 = 120;

/// Blends a whole row toward `colour`.
pub(crate) fn veil(frame: &mut Canvas, y: i32, colour: Colour, share: f32) {
    frame.fill(Rect::new(0, y, frame.width(), 1), colour.faded(share));
}

/// Wisps that drift over the far water at dawn, and over all of it in a fog.
#[derive(Clone, Debug)]
pub(crate) struct Mist(Texture);

impl Mist {
    pub(crate) fn new() -> Self {
        Self(Texture::new(MIST_ROWS, |x, row| {
            (fractal(x / 130.0, row as f32 / 9.0, 31, 3) * 2.2 - 0.6).clamp(0.0, 1.0)
        }))
    }

    /// The wisps are thickest on the row `middle` and end `reach` rows from it.
    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View, middle: i32, reach: i32, thickness: f32) {
        let (mood, reach) = (&view.light.mood, reach.min(MIST_ROWS / 2));
        let width = view.width() as usize;
        let (mist, mut weights) = (mood.haze.mix(mood.sky[5], 0.5), vec![[0; 2]; width]);
        let parallax = (middle - view.camera.horizon()) as f32 / 16.0 + 6.0;
        let offset = ((view.camera.focus().x - view.blown - view.seconds * 0.25) * parallax) as i32;
        for y in (middle - reach).max(0)..(middle + reach).min(frame.height()) {
            let share = (thickness.min(1.0) * hump(y as f32, middle as f32, reach as f32) * 256.0) as u16;
            if share < 6 {
                continue;
            }
            for (columns, wisps) in self.0.pieces(y - middle + reach, offset, width) {
                // Eight thicknesses give a wisp drawn edges.
                stepped_weights(&mut weights[columns], wisps, share);
            }
            tint_by(frame.row_mut(y), mist, &weights);
        }
    }
}

/// Puffs that rise from `source`, swell and lean with the wind. A campfire's are of `size` 1.
pub(crate) fn smoke(frame: &mut Canvas, view: &View, source: (i32, i32), size: f32, colour: Colour) {
    const PUFFS: i32 = 12;
    for puff in 0..PUFFS {
        let age = (view.seconds / 6.0 + puff as f32 / PUFFS as f32).fract();
        let aside = view.conditions.wind * 70.0 * age * age + wave(age * 1.3 + grain(puff, 0, 6) * 0.4) * 5.0 * age;
        let width = ((3.0 + age * 11.0) * size) as i32 + 1;
        let (x, y) = (source.0 + (aside * size) as i32, source.1 - (age * 52.0 * size) as i32);
        frame.ellipse(
            Rect::new(x - width / 2, y - width / 2, width, width * 4 / 5 + 1),
            colour.faded(0.3 * (1.0 - age)),
        );
    }
}

fn rainfall(view: &View) -> f32 {
    by_weather(view.conditions, |weather| match weather {
        Weather::Rain => 0.65,
        Weather::Thunder => 1.0,
        Weather::Clear | Weather::Fog | Weather::Snow => 0.0,
    })
}

/// The place of the `index`th of many things that fall `fall` pixels a second and are blown `drift` in one of gale.
/// The nearer ones, whose `depth` is closer to 1, do both faster.
fn falling(view: &View, index: i32, depth: f32, fall: f32, drift: f32) -> (i32, i32) {
    let frame = view.camera.frame();
    let aside = (view.blown * drift - view.camera.focus().x * 18.0) * depth;
    let x = (grain(index, 0, 41) * frame.w as f32 + aside) as i32;
    let y = (grain(index, 1, 41) * frame.h as f32 + view.seconds * fall * depth) as i32;
    // Each time round it comes down somewhere new.
    ((x + y / frame.h * 173).rem_euclid(frame.w), y % frame.h)
}

/// Numbers and depths for `usual` things in a frame of the usual size.
fn many(view: &View, usual: f32) -> impl Iterator<Item = (i32, f32)> {
    let frame = view.camera.frame();
    let count = (usual * (frame.w * frame.h) as f32 / USUAL_AREA) as i32;
    (0..count).map(|index| (index, 0.45 + 0.55 * grain(index, 2, 41).powi(2)))
}

pub(crate) fn paint_rain(frame: &mut Canvas, view: &View) {
    const FALL: f32 = 340.0;
    const DRIFT: f32 = 210.0;
    let (colour, slant) = (view.light.gleam(), view.conditions.wind * DRIFT / FALL);
    for (drop, depth) in many(view, 640.0 * rainfall(view)) {
        let ((x, y), length) = (falling(view, drop, depth, FALL, DRIFT), depth * 12.0);
        frame.line((x - (slant * length) as i32, y - length as i32), (x, y), colour.faded(0.5 * depth));
    }
}

/// The rings that rain makes on open water.
pub(crate) fn paint_rain_rings(frame: &mut Canvas, view: &View) {
    let colour = view.light.gleam();
    for (ring, _) in many(view, 150.0 * rainfall(view)) {
        let (life, age) = view.cycle(ring, 0.7);
        let near = grain(ring, life, 43);
        let (x, y) = ((grain(ring, life, 42) * view.width() as f32) as i32, (near * WATER_ROWS as f32) as i32);
        let (y, half) = (view.camera.horizon() + y, 1 + (age * (1.5 + 6.0 * near)) as i32);
        let (colour, depth) = (colour.faded(0.5 * (1.0 - age)), half / 3);
        for side in [-1, 1] {
            frame.dot(x + side * half, y, colour);
            if depth > 0 {
                frame.fill(Rect::new(x - half + 2, y + side * depth, 2 * half - 3, 1), colour);
            }
        }
    }
}

pub(crate) fn paint_snow(frame: &mut Canvas, view: &View) {
    let snowfall = by_weather(view.conditions, |weather| f32::from(weather == Weather::Snow));
    let colour = view.light.lit(Colour::WHITE).mix(Colour::WHITE, 0.35);
    for (flake, depth) in many(view, 620.0 * snowfall) {
        let (x, y) = falling(view, flake, depth, 34.0, 90.0);
        let (x, size) =
            (x + (wave(view.seconds * 0.3 + flake as f32 * 0.13) * 6.0 * depth) as i32, (depth * 2.5) as i32);
        frame.fill(Rect::new(x, y, size, size), colour.faded(0.3 + 0.7 * depth));
    }
}

/// Petals in spring and leaves in autumn, tumbling as they fall.
pub(crate) fn paint_leaves(frame: &mut Canvas, view: &View, flora: &Flora) {
    let count = match flora.season {
        Season::Spring => 12.0,
        Season::Autumn => 20.0,
        Season::Summer | Season::Winter => 0.0,
    };
    for (leaf, depth) in many(view, count) {
        let (x, y) = falling(view, leaf, depth, 19.0, 110.0);
        let swing = wave(view.seconds * 0.45 + leaf as f32 * 0.29);
        let (x, colour) = (x + (swing * 9.0 * depth) as i32, view.near(flora.leaves[2][4 + leaf as usize % 2]));
        frame.fill(Rect::new(x, y, 2, 1), colour);
        frame.fill(Rect::new(x + swing.round() as i32, y + 1, (depth * 2.6) as i32, 1), colour);
    }
}

const BOLT_STEPS: u64 = 30;

/// `Some` for the one step in which a stroke has just faded, with its side from -1, left, to 1, right.
pub fn thunderclap(conditions: &Conditions) -> Option<f32> {
    let last_age = (BOLT_STEPS - 1) as f32 / BOLT_STEPS as f32;
    Bolt::at(conditions).filter(|bolt| bolt.age >= last_age).map(|bolt| 2.0 * bolt.across() - 1.0)
}

/// A stroke of lightning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bolt {
    seed: i32,
    /// From 0 as it strikes to 1 when it has faded.
    age: f32,
}

impl Bolt {
    /// The stroke that shows now, if any.
    pub(crate) fn of(view: &View) -> Option<Self> {
        Self::at(view.conditions)
    }

    /// Where it strikes, as a share of the frame's width.
    fn across(self) -> f32 {
        0.15 + 0.7 * grain(self.seed, 1, 51)
    }

    fn at(conditions: &Conditions) -> Option<Self> {
        const EVERY: u64 = Moment::HOUR / 5;
        let (moment, storm) = (conditions.moment.0, conditions.weather == Weather::Thunder);
        let seed = (moment / EVERY) as i32;
        let since = (moment % EVERY).checked_sub((grain(seed, 0, 51) * (EVERY / 2) as f32) as u64)?;
        (storm && conditions.settled == 1.0 && since < BOLT_STEPS)
            .then_some(Self { seed, age: since as f32 / BOLT_STEPS as f32 })
    }

    /// The fork in the sky, behind the hills.
    pub(crate) fn paint(self, frame: &mut Canvas, view: &View) {
        let (horizon, colour) = (view.camera.horizon(), hex(0xf0ecff).faded(1.0 - self.age));
        let start = (self.across() * view.width() as f32) as i32;
        let zigzag = |from: (i32, i32), rows: i32, lean: i32| {
            (0..=rows / 6).scan(from.0, move |x, step| {
                let point = (*x, from.1 + step * 6);
                *x += (grain(self.seed, step + rows, 52) * 13.0) as i32 - 6 + lean;
                Some(point)
            })
        };
        let trunk: Vec<_> = zigzag((start, horizon - 120), 120, 0).collect();
        for (aside, share) in [(-1, 0.3), (2, 0.3), (0, 1.0), (1, 0.8)] {
            frame.path(trunk.iter().map(|&(x, y)| (x + aside, y)), colour.faded(share));
        }
        frame.path(zigzag(trunk[5], 48, 4), colour.faded(0.7));
        frame.path(zigzag(trunk[9], 36, -5), colour.faded(0.7));
    }

    /// How brightly it lights the whole frame: one pulse, never a strobe.
    pub(crate) fn flash(self) -> f32 {
        0.34 * (1.0 - self.age * 2.5).max(0.0)
    }
}
