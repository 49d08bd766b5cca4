//! The game's name, written with one thick pen. It is a picture, and the same in every language.

use canvas::{Canvas, Colour, Rect, hex, shade};

const SIZE: (i32, i32) = (300, 84);
const PEN: i32 = 6;
/// Pixels to the right for each pixel up.
const SLANT: f32 = 0.18;
const GOLD: [Colour; 4] = [hex(0xfffbe6), hex(0xffeab0), hex(0xffd479), hex(0xf0a64e)];
const EDGE: Colour = hex(0x2a1c36);

/// Each letter's left edge and its strokes, as points that a curve passes through. The baseline is at 52.
type Strokes = &'static [&'static [(i8, i8)]];
const N: Strokes = &[&[(0, 26), (0, 52)], &[(0, 37), (6, 28), (14, 27), (18, 34), (18, 47), (21, 52), (26, 50)]];
const I: Strokes = &[&[(0, 27), (0, 47), (3, 52), (8, 50)]];
const LETTERS: [(i32, Strokes); 9] = [
    (0, &[&[(-3, 15), (4, 8), (20, 8), (37, 6)], &[(20, 8), (20, 52)]]),
    (48, I),
    (
        67,
        &[
            &[(19, 30), (11, 26), (3, 30), (0, 40), (4, 50), (12, 50), (19, 42)],
            &[(20, 26), (20, 58), (17, 68), (9, 70), (2, 66)],
        ],
    ),
    (101, &[&[(0, 6), (0, 52)], N[1]]),
    (141, &[&[(0, 13), (0, 46), (4, 52), (11, 50)], &[(-6, 26), (10, 26)]]),
    (165, &[&[(0, 6), (0, 46), (3, 52), (8, 50)]]),
    (185, I),
    (205, N),
    (241, &[&[(1, 41), (12, 39), (18, 33), (13, 26), (4, 29), (0, 40), (4, 50), (13, 52), (23, 47)]]),
];
/// The floats that dot the two i's.
const DOTS: [(i32, i32); 2] = [(54, 7), (191, 7)];

pub fn draw(float: &Canvas) -> Canvas {
    let mut ink = Canvas::new(SIZE.0, SIZE.1);
    for (left, strokes) in LETTERS {
        for (x, y) in strokes.iter().flat_map(|stroke| curve(stroke)) {
            let x = left + (x + (52.0 - y) * SLANT).round() as i32;
            ink.ellipse(Rect::new(x, y.round() as i32, PEN, PEN), Colour::WHITE);
        }
    }
    let inked = |x, y| ink.get(x, y).alpha() > 0;
    let mut logo = Canvas::from_fn(SIZE.0, SIZE.1, |x, y| {
        if inked(x, y) {
            let lip = f32::from(!inked(x, y + 1)) - f32::from(!inked(x, y - 1));
            shade(&GOLD, (y - 8) as f32 / 56.0 + lip * 0.4, x, y)
        } else if Rect::new(x - 1, y - 3, 3, 5).points().any(|(x, y)| inked(x, y)) {
            EDGE
        } else {
            Colour::CLEAR
        }
    });
    DOTS.into_iter().for_each(|(x, y)| logo.blit(float, x - 2, y));
    logo
}

/// Points close together along a Catmull-Rom curve.
fn curve(through: &[(i8, i8)]) -> impl Iterator<Item = (f32, f32)> {
    const SAMPLES: usize = 48;
    (0..(through.len() - 1) * SAMPLES + 1).map(move |sample| {
        let (span, t) = (sample / SAMPLES, (sample % SAMPLES) as f32 / SAMPLES as f32);
        let near = [span.saturating_sub(1), span, span + 1, span + 2].map(|at| through[at.min(through.len() - 1)]);
        let blend = |[a, b, c, d]: [f32; 4]| {
            b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
        };
        (blend(near.map(|point| point.0.into())), blend(near.map(|point| point.1.into())))
    })
}
