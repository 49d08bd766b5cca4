//! The campfire's flames, sparks and smoke.

use canvas::{Canvas, Colour, Rect, grain};

use crate::palette::{PLASTER, ramp};
use crate::view::{View, hump, wave};
use crate::weather::smoke;

/// From the outer tongue to the heart.
const FLAME: [Colour; 4] = ramp([0xd8402c, 0xf47c2c, 0xfcc040, 0xfff4b8]);
/// The flames change shape this many times a second, as a drawn fire does.
const FLICKER: f32 = 10.0;

pub(super) fn paint(frame: &mut Canvas, view: &View, (x, y): (i32, i32)) {
    smoke(frame, view, (x, y - 20), 1.0, view.near(PLASTER[3]));
    let beat = (view.seconds * FLICKER) as i32;
    for (layer, colour) in (0..).zip(FLAME) {
        for aside in -6..=6 {
            let tongue = 0.65 + 0.2 * wave(beat as f32 * 0.19 + aside as f32 * 0.27) + 0.3 * grain(aside, beat, 1);
            let height = (hump(aside as f32, 0.0, 8.5) * tongue * 15.0) as i32 - layer * 3;
            let lean = (view.conditions.wind * height as f32 * 0.2) as i32;
            if height > 0 {
                frame.line((x + aside, y + 1), (x + aside + lean, y + 1 - height), colour);
            }
        }
    }
    for spark in 0..5 {
        let (life, age) = view.cycle(spark, 1.6);
        let aside = (grain(spark, life, 2) - 0.5 + view.conditions.wind * age) * 22.0 * age;
        frame.fill(Rect::new(x + aside as i32, y - 8 - (age * 30.0) as i32, 1, 1), FLAME[2].faded(1.0 - age * age));
    }
}
