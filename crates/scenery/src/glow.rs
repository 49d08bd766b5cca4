//! Warm light from a lamp or a fire.

use canvas::{Canvas, Colour, Rect};

const RINGS: i32 = 9;
/// A pool of light is this many 256ths as deep as it is wide.
const FLATTENING: i32 = 176;

/// Warms the frame in rings round `centre`. `strength` runs from 0 to 1: pass [`crate::Light::darkness`] for a lamp.
pub fn glow(frame: &mut Canvas, centre: (i32, i32), radius: i32, strength: f32) {
    if strength <= 0.0 || radius <= 0 {
        return;
    }
    // Indexed by the squared distance, in 64ths of the squared radius.
    let warmth: [u32; 64] = std::array::from_fn(|step| {
        let ring = ((1.0 - (step as f32 / 63.0).sqrt()) * RINGS as f32).ceil() / RINGS as f32;
        (ring * ring * strength.min(1.0) * 256.0) as u32
    });
    let depth = (radius * FLATTENING / 256).max(1);
    let (across, down) = ((63 << 16) / (radius * radius), (63 << 16) / (depth * depth));
    let area = Rect::new(centre.0 - radius, centre.1 - depth, 2 * radius + 1, 2 * depth + 1);
    frame.recolour(area, |x, y, colour| {
        let (dx, dy) = (x - centre.0, y - centre.1);
        let step = ((dx * dx * across + dy * dy * down) >> 16) + ((x ^ y) & 1);
        // Light brings back the red and green that the night took from what it falls on.
        let [red, green, blue, _] = colour.channels();
        let warm = Colour::rgb(
            red.saturating_mul(3).saturating_add(44),
            green.saturating_add(green / 4 * 3).saturating_add(22),
            blue,
        );
        colour.mix_256(warm, warmth[step.min(63) as usize])
    });
}
