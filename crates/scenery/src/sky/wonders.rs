//! Rare sights: a rainbow after rain, and northern lights over the ice.

use canvas::{Canvas, Colour, hex, noise};

use super::bodies::starlight;
use crate::palette::ramp;
use crate::view::View;

/// From the inside of the bow to the outside.
const SPECTRUM: [Colour; 6] = ramp([0xa070f0, 0x50a0ff, 0x58e880, 0xfff060, 0xffa040, 0xff5860]);

pub(crate) fn paint_rainbow(frame: &mut Canvas, view: &View, strength: f32) {
    const RADIUS: f32 = 190.0;
    /// The bow's centre is this far below the horizon.
    const SUNK: i32 = 86;
    let strength = strength.min(1.0) * (1.0 - view.light.darkness() * 2.0).max(0.0);
    if strength == 0.0 {
        return;
    }
    let (middle, horizon) = (view.width() / 2 + 20, view.camera.horizon());
    for up in 1..120 {
        let half_chord = |ring: usize| {
            let radius = RADIUS + ring as f32 * 2.2;
            (radius * radius - ((up + SUNK) * (up + SUNK)) as f32).max(0.0).sqrt() as i32
        };
        for (ring, colour) in SPECTRUM.into_iter().enumerate() {
            for aside in half_chord(ring)..half_chord(ring + 1) {
                for x in [middle + aside, middle - 1 - aside] {
                    frame.dot(x, horizon - up, colour.faded(0.3 * strength));
                }
            }
        }
    }
}

/// A curtain of rays, green at the hem and violet above.
pub(super) fn paint_aurora(frame: &mut Canvas, view: &View) {
    const RAY: usize = 48;
    let night = starlight(view);
    if night == 0.0 || !view.conditions.frozen {
        return;
    }
    let ray: [(Colour, u32); RAY] = std::array::from_fn(|up| {
        let height = up as f32 / RAY as f32;
        (
            hex(0x58f8b0).mix(hex(0x9860e8), height * 1.5),
            ((1.0 - height).powi(2) * (up as f32 / 3.0 + 0.3).min(1.0) * 170.0) as u32,
        )
    });
    for x in 0..view.width() {
        let (along, seconds) = (x as f32, view.seconds);
        let hem =
            view.camera.horizon() - 58 - (noise(along / 110.0 + seconds * 0.03, seconds * 0.04, 81) * 56.0) as i32;
        let folds =
            noise(along / 5.0 - seconds * 0.4, seconds * 0.2, 82) * 0.4 + noise(along / 70.0, seconds * 0.1, 83) * 0.6;
        let shine = (folds * night * 12.0) as u32;
        for (y, &(colour, share)) in (0..=hem).rev().zip(&ray) {
            frame.set(x, y, frame.get(x, y).mix_256(colour, share * shine / 8));
        }
    }
}
