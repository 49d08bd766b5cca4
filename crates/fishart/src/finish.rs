//! The last passes over a sprite: its outline, and the light on and around it.

use canvas::{Canvas, Colour, Rect, grain, hex};

use crate::Style;
use crate::palette::SUN;

const MOONLIGHT: Colour = hex(0xb4d4f4);
const NEIGHBOURS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn is_solid(colour: Colour) -> bool {
    colour.alpha() == 255
}

/// Rings the fish with `ink`, tinted by whatever it touches.
pub(crate) fn outline(canvas: &mut Canvas, ink: Colour) {
    let (bare, width) = (canvas.pixels().to_vec(), canvas.width() as usize);
    let pixels = canvas.pixels_mut();
    for at in width..bare.len() - width {
        if bare[at] == Colour::CLEAR {
            let beside = [at + width, at - width, at + 1, at - 1].map(|at| bare[at]);
            if let Some(&touched) = beside.iter().find(|&&colour| colour != Colour::CLEAR) {
                pixels[at] = ink.mix_256(touched.with_alpha(255), 36);
            }
        } else {
            pixels[at] = bare[at].with_alpha(255);
        }
    }
}

/// The most pixels of shut-in water that still look like a flaw, not like the loop of a whisker.
pub(crate) fn pinhole(width: i32) -> usize {
    3 + (width * width / 1000) as usize
}

/// Where a fin's tip meets the tail it may shut in a speck of water, which would read as a hole.
pub(crate) fn close_pinholes(canvas: &mut Canvas, ink: Colour) {
    let (width, largest) = (canvas.width() as usize, pinhole(canvas.width()));
    let pixels = canvas.pixels_mut();
    let mut pool = Vec::with_capacity(largest + 4);
    for start in width + 1..pixels.len() - width - 1 {
        // A pool's first pixel has fish above it and to its left.
        if pixels[start] != Colour::CLEAR
            || pixels[start - 1] == Colour::CLEAR
            || pixels[start - width] == Colour::CLEAR
        {
            continue;
        }
        // Most such pixels look out on open water, which is quicker to see than to search.
        if [1, width]
            .into_iter()
            .any(|way| (1..=largest).all(|step| pixels.get(start + way * step) == Some(&Colour::CLEAR)))
        {
            continue;
        }
        pool.clear();
        pool.push(start);
        let mut searched = 0;
        while let Some(&at) = pool.get(searched).filter(|_| pool.len() <= largest) {
            for next in [at + width, at.wrapping_sub(width), at + 1, at.wrapping_sub(1)] {
                if pixels.get(next) == Some(&Colour::CLEAR) && !pool.contains(&next) {
                    pool.push(next);
                }
            }
            searched += 1;
        }
        if pool.len() <= largest {
            pool.iter().for_each(|&at| pixels[at] = ink);
        }
    }
}

/// Lets the water show through every pixel of the colour `web`.
pub(crate) fn glaze(canvas: &mut Canvas, web: Colour) {
    const GLASS_ALPHA: u8 = 140;
    canvas.recolour(canvas.clip(), |_, _, pixel| if pixel == web { web.with_alpha(GLASS_ALPHA) } else { pixel });
}

/// A pool of light around a lamp, in three steps.
pub(crate) fn lamplight(canvas: &mut Canvas, (cx, cy): (i32, i32), radius: f32, light: Colour) {
    let area = Rect::new(cx, cy, 1, 1).inset(-(radius as i32)).intersect(canvas.bounds().inset(1));
    canvas.recolour(area, |x, y, below| {
        let reach = (((x - cx).pow(2) + (y - cy).pow(2)) as f32).sqrt() / radius;
        let strength = ((1.0 - reach) * 3.0).ceil().max(0.0) as u8;
        if below.luma() > light.luma() { below } else { light.with_alpha(strength * 34).over(below) }
    });
}

/// How many pixels an aura spreads.
pub(crate) fn glow_reach(width: i32) -> i32 {
    1 + width / 32
}

/// An aura that follows the outline.
pub(crate) fn glow(canvas: &mut Canvas, light: Colour) {
    const STRAIGHT: i32 = 3;
    const DIAGONAL: i32 = 4;
    let (width, height) = (canvas.width(), canvas.height());
    let reach = (glow_reach(width) + 1) * STRAIGHT;
    let mut away: Vec<_> = canvas.pixels().iter().map(|&pixel| if is_solid(pixel) { 0 } else { reach }).collect();
    let steps = [(1, STRAIGHT), (width, STRAIGHT), (width - 1, DIAGONAL), (width + 1, DIAGONAL)];
    let inner = width + 1..width * (height - 1) - 1;
    for (at, way) in inner.clone().map(|at| (at, -1)).chain(inner.rev().map(|at| (at, 1))) {
        let nearest = steps.iter().map(|(step, cost)| away[(at + way * step) as usize] + cost).min();
        away[at as usize] = away[at as usize].min(nearest.unwrap_or(reach));
    }
    canvas.recolour(canvas.bounds(), |x, y, pixel| {
        let strength = ((reach - away[(y * width + x) as usize]) * 4 + reach - 1) / reach;
        if strength == 0 { pixel } else { pixel.over(light.with_alpha((strength * strength * 6 + 10) as u8)) }
    });
}

pub(crate) fn night_rim(canvas: &mut Canvas) {
    let lit = canvas.clone();
    canvas.recolour(canvas.bounds(), |x, y, pixel| {
        let faces_moon = pixel != Colour::CLEAR && lit.get(x, y - 1).alpha() < pixel.alpha() / 2;
        if faces_moon { MOONLIGHT.with_alpha(170).over(pixel) } else { pixel }
    });
}

pub(crate) fn brighten(canvas: &mut Canvas, amount: u8) {
    for pixel in canvas.pixels_mut().iter_mut().filter(|pixel| **pixel != Colour::CLEAR) {
        *pixel = pixel.mix(Colour::WHITE.with_alpha(pixel.alpha()), f32::from(amount) / 255.0);
    }
}

/// A broad slanting bar of light and a thin one, which cross the fish from nose to tail.
pub(crate) fn shimmer(canvas: &mut Canvas, frame: u8) {
    let width = canvas.width() as f32;
    let front = 1.25 - 1.2 * f32::from(frame) / f32::from(Style::SHIMMER_FRAMES);
    canvas.recolour(canvas.bounds(), |x, y, pixel| match (x as f32 + y as f32 * 0.5) / width - front {
        0.0..0.1 | 0.14..0.17 if is_solid(pixel) => pixel.mix(SUN, 0.6),
        _ => pixel,
    });
}

/// Four-pointed glints on a legend, which swell and fade in turn.
pub(crate) fn sparkle(canvas: &mut Canvas, seed: u32, phase: f32, light: Colour) {
    const TRIES: i32 = 14;
    let field = canvas.bounds().inset(2 + canvas.width() / 36);
    for index in 0..TRIES {
        let x = field.x + (grain(index, 2, seed) * field.w as f32) as i32;
        let y = field.y + (grain(index, 3, seed) * field.h as f32) as i32;
        let arm = ((phase + index as f32 * 2.4).sin() * (1 + canvas.width() / 48) as f32).round() as i32;
        let on_face = x > canvas.width() * 2 / 3 && is_solid(canvas.get(x, y));
        if arm > 0 && !on_face {
            for (dx, dy) in NEIGHBOURS {
                canvas.line((x + dx, y + dy), (x + dx * arm, y + dy * arm), light.with_alpha(220));
            }
            canvas.dot(x, y, Colour::WHITE.with_alpha(250));
        }
    }
}
