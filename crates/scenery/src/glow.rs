//! Warm light from a lamp or a fire.

use canvas::rows::mix_rows;
use canvas::{Canvas, Colour, Rect};

const RINGS: f32 = 11.0;
const STEPS: usize = 256;
/// A pool of light is this many 256ths as deep as it is wide.
const FLATTENING: i32 = 176;

/// Warms the frame in rings round `centre`. `strength` runs from 0 to 1: pass [`crate::Light::darkness`] for a lamp.
pub fn glow(frame: &mut Canvas, centre: (i32, i32), radius: i32, strength: f32) {
    let depth = radius * FLATTENING / 256;
    let area = Rect::new(centre.0 - radius, centre.1 - depth, 2 * radius + 1, 2 * depth + 1).intersect(frame.clip());
    if strength <= 0.0 || depth <= 0 || area.is_empty() {
        return;
    }
    // Indexed by the squared distance, with the rim at the last step.
    let warmth: [u16; STEPS] = std::array::from_fn(|step| {
        let ring = ((1.0 - (step as f32 / (STEPS - 1) as f32).sqrt()) * RINGS).ceil() / RINGS;
        (ring * ring * strength.min(1.0) * 256.0) as u16
    });
    let steps = |pixels: i32, reach: i32| (pixels * pixels * (STEPS as i32 - 1) / (reach * reach)) as usize;
    let columns: Vec<_> = (area.x..area.right()).map(|x| steps(x - centre.0, radius)).collect();
    let (mut warmed, mut weights) = (vec![Colour::CLEAR; columns.len()], vec![[0; 2]; columns.len()]);
    for y in area.y..area.bottom() {
        let (pixels, row) = (&mut frame.row_mut(y)[area.x as usize..area.right() as usize], steps(y - centre.1, depth));
        weights
            .iter_mut()
            .zip(&columns)
            .for_each(|(weight, column)| *weight = [warmth[(column + row).min(STEPS - 1)]; 2]);
        warmed.iter_mut().zip(&*pixels).for_each(|(warmed, &pixel)| *warmed = warm(pixel));
        mix_rows(pixels, &warmed, &weights);
    }
}

/// Lamplight brings back the red and green that the night took from what it falls on.
#[inline]
fn warm(colour: Colour) -> Colour {
    let [red, green, blue, _] = colour.channels().map(u32::from);
    Colour::rgb((red * 3 + 62).min(255) as u8, (green * 3 / 2 + 26).min(236) as u8, (blue * 7 / 8) as u8)
}
