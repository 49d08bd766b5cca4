//! Warm light from a lamp or a fire.

use canvas::rows::{Gain, brighten};
use canvas::{Canvas, Rect};

const RINGS: i32 = 11;
/// A pool of light is this many 256ths as deep as it is wide.
const FLATTENING: i32 = 176;
/// Lamplight brings back the red and green that the night took from what it falls on.
const WARMTH: [Gain; 3] = [
    Gain { eighths: 24, lift: 62, ceiling: 255 },
    Gain { eighths: 12, lift: 26, ceiling: 236 },
    Gain { eighths: 7, lift: 0, ceiling: 255 },
];

/// Warms the frame in rings round `centre`. `strength` runs from 0 to 1: pass [`crate::Light::darkness`] for a lamp.
pub fn glow(frame: &mut Canvas, centre: (i32, i32), radius: i32, strength: f32) {
    let depth = radius * FLATTENING / 256;
    let area = Rect::new(centre.0 - radius, centre.1 - depth, 2 * radius + 1, 2 * depth + 1).intersect(frame.clip());
    if strength <= 0.0 || depth <= 0 || area.is_empty() {
        return;
    }
    let full = (strength.min(1.0) * 256.0) as i32;
    let (mut weights, middle) = (vec![[0; 2]; 2 * radius as usize + 1], radius as usize);
    // Each ring's half width. Going from the rim to the middle row they only grow, so only their ends are new.
    let mut reaches = [0; RINGS as usize + 1];
    for down in (0..=depth).rev() {
        let across = down * radius / depth;
        let beyond = |ring: usize, reach: usize| {
            (reach.pow(2) as i32 + across.pow(2)) * RINGS.pow(2) >= ((RINGS + 1 - ring as i32) * radius).pow(2)
        };
        for (ring, reach) in reaches.iter_mut().enumerate().skip(1) {
            while !beyond(ring, *reach) {
                let weight = [(ring.pow(2) as i32 * full / RINGS.pow(2)) as u16; 2];
                (weights[middle - *reach], weights[middle + *reach]) = (weight, weight);
                *reach += 1;
            }
        }
        let (left, right) =
            ((centre.0 + 1 - reaches[1] as i32).max(area.x), (centre.0 + reaches[1] as i32).min(area.right()));
        for y in [centre.1 - down, centre.1 + down].into_iter().skip(usize::from(down == 0)) {
            if left < right && area.contains(left, y) {
                let weights = &weights[(left - centre.0 + radius) as usize..];
                brighten(&mut frame.row_mut(y)[left as usize..right as usize], WARMTH, weights);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use canvas::hex;

    use super::*;

    #[test]
    fn a_pool_of_light_fades_evenly_to_its_rim_and_is_cut_by_the_frame() {
        let lit = |width, centre| {
            let mut frame = Canvas::from_fn(width, 61, |_, _| hex(0x203050));
            glow(&mut frame, centre, 40, 1.0);
            frame
        };
        let whole = lit(91, (45, 30));
        assert_eq!(whole, whole.mirrored());
        assert!((0..45).all(|x| whole.get(x, 30).luma() <= whole.get(x + 1, 30).luma()));
        assert!((0..30).all(|y| whole.get(45, y).luma() <= whole.get(45, y + 1).luma()));
        assert_eq!([whole.get(4, 30), whole.get(45, 30)], [hex(0x203050), hex(0x9e6246)]);
        assert_eq!(lit(20, (-5, 30)), whole.cropped(Rect::new(50, 0, 20, 61)));
    }
}
