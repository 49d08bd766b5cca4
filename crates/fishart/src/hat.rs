//! Hats, which are drawn at any width as fish are.

use base::Hat;
use canvas::{Canvas, Colour, hex};

use crate::figure::Figure;
use crate::paint::pixel_of;
use crate::{Fish, Style, finish};

const OUTLINE: Colour = hex(0x221828);
/// A hat is drawn on a square of this many units, with its brim at the foot.
const UNITS: f32 = 20.0;

/// A colour and its polygon.
type Patch = (u32, &'static [(u8, u8)]);

#[rustfmt::skip]
const fn patches(hat: Hat) -> &'static [Patch] {
    match hat {
        Hat::Straw => &[
            (0xc8923c, &[(0, 18), (4, 16), (16, 16), (20, 18), (17, 20), (3, 20)]),
            (0xf0cc78, &[(1, 17), (5, 16), (6, 11), (8, 10), (12, 10), (14, 11), (15, 16), (19, 17), (16, 19), (4, 19)]),
            (0xfff0b4, &[(6, 14), (7, 11), (10, 11), (9, 14)]),
            (0xd0483c, &[(5, 14), (15, 14), (15, 17), (5, 17)]),
        ],
        Hat::Bobble => &[
            (0xc8383c, &[(3, 17), (4, 12), (7, 8), (13, 8), (16, 12), (17, 17)]),
            (0xec6458, &[(5, 16), (6, 12), (8, 9), (10, 9), (8, 16)]),
            (0xfff4e0, &[(7, 5), (9, 3), (11, 3), (13, 5), (13, 7), (11, 9), (9, 9), (7, 7)]),
            (0xd8c8c0, &[(2, 16), (18, 16), (18, 20), (2, 20)]),
            (0xfff4e0, &[(2, 16), (15, 16), (15, 19), (2, 19)]),
        ],
        Hat::Top => &[
            (0x34304c, &[(1, 17), (5, 17), (4, 4), (16, 4), (15, 17), (19, 17), (18, 20), (2, 20)]),
            (0x5c5c84, &[(6, 5), (8, 5), (8, 14), (6, 14)]),
            (0xc8384c, &[(5, 14), (15, 14), (15, 17), (5, 17)]),
        ],
        Hat::Sailor => &[
            (0xc4d0e4, &[(4, 16), (1, 12), (4, 10), (15, 9), (18, 11), (16, 16)]),
            (0xffffff, &[(2, 12), (4, 10), (15, 9), (17, 11), (13, 13), (5, 14)]),
            (0x28386c, &[(4, 16), (16, 16), (20, 19), (20, 20), (4, 20)]),
            (0xf8c840, &[(11, 13), (14, 13), (14, 17), (11, 17)]),
        ],
        Hat::Party => &[
            (0x38b4c8, &[(4, 20), (10, 3), (16, 20)]),
            (0xfce070, &[(5, 17), (6, 15), (13, 11), (14, 14)]),
            (0xfce070, &[(7, 11), (8, 9), (11, 7), (12, 9)]),
            (0xf870a8, &[(8, 2), (10, 0), (12, 2), (12, 4), (10, 5), (8, 4)]),
        ],
        Hat::Wizard => &[
            (0x483890, &[(0, 19), (5, 16), (7, 7), (5, 4), (2, 4), (5, 1), (9, 2), (12, 6), (15, 16), (20, 19), (16, 20), (4, 20)]),
            (0x7864c8, &[(6, 15), (8, 7), (7, 3), (10, 7), (9, 15)]),
            (0xf8c840, &[(5, 15), (15, 15), (15, 17), (5, 17)]),
            (0xfff0a0, &[(11, 8), (13, 11), (11, 13), (9, 11)]),
        ],
        Hat::Crown => &[
            (0xf5bd3c, &[(4, 20), (2, 8), (7, 14), (10, 6), (13, 14), (18, 8), (16, 20)]),
            (0xfff0a0, &[(4, 17), (3, 10), (6, 15), (6, 17)]),
            (0xb8741f, &[(4, 18), (16, 18), (16, 20), (4, 20)]),
            (0xdc3850, &[(10, 13), (12, 16), (10, 18), (8, 16)]),
        ],
    }
}

/// A hat `width` pixels wide and high, and an outline around that. It faces right.
pub fn hat(hat: Hat, width: i32) -> Canvas {
    let mut canvas = Canvas::new(width + 2, width + 2);
    let pixels = |units: u8| 1.0 + f32::from(units) * width as f32 / UNITS;
    for &(colour, corners) in patches(hat) {
        canvas.polygon(&corners.iter().map(|&(x, y)| (pixels(x), pixels(y))).collect::<Vec<_>>(), hex(colour));
    }
    finish::outline(&mut canvas, OUTLINE);
    canvas
}

/// The pixel of the sprite on which a hat sits: the top of the head, a little behind the eye.
pub fn brow(fish: Fish, style: Style) -> (i32, i32) {
    const BEHIND_THE_EYE: f32 = 5.0;
    let figure = Figure::of(fish);
    let eye = figure.plan.eyes.first().map_or(0.0, |eye| eye.0);
    pixel_of(figure.flank(eye + BEHIND_THE_EYE, 0.0), fish, &figure, style)
}
