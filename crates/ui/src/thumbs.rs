//! The picture of the strip of buttons that a touch screen has beside the frame.

use canvas::{Canvas, Colour, Rect, Sheet, hex};

use crate::Theme;
use crate::input::{Fingers, MouseButton, Thumb};

/// The colours that the mouse's buttons have in prompts: a face and its rim.
fn colours(thumb: Thumb) -> (Colour, Colour) {
    match thumb {
        Thumb::Button(MouseButton::Left) => (hex(0xffe08a), hex(0xd08a3e)),
        Thumb::Button(MouseButton::Right) => (hex(0xb4e8ff), hex(0x5a94cc)),
        Thumb::Button(MouseButton::Middle) => (hex(0xc4f8a8), hex(0x5aa052)),
        Thumb::Arrow(_) => (hex(0xe6dcc3), hex(0x948a86)),
    }
}

fn sign(thumb: Thumb) -> String {
    match thumb {
        Thumb::Arrow(way) => format!("thumb_{}", if way > 0 { "forward" } else { "back" }),
        Thumb::Button(button) => format!("thumb_{}", button.key()),
    }
}

/// One button as a disc that fills `area`, with its sign enlarged by `scale`.
pub(crate) fn draw_thumb(canvas: &mut Canvas, sprites: &Sheet, thumb: Thumb, area: Rect, scale: i32, is_held: bool) {
    let (face, rim) = colours(thumb);
    let disc = Rect { h: area.w, ..area };
    let top = disc.shift(0, if is_held { area.h - area.w } else { 0 });
    canvas.ellipse(disc.shift(0, area.h - area.w), rim);
    canvas.ellipse(top, if is_held { face.mix(rim, 0.35) } else { face });
    canvas.blit_centred(&sprites.get(&sign(thumb)).enlarged(scale), top);
}

pub fn thumb_strip(height: i32, sprites: &Sheet, fingers: &Fingers) -> Canvas {
    let mut strip = Canvas::from_fn(Thumb::STRIP, height, |_, _| Theme::NIGHT.outline);
    for (thumb, cell) in Thumb::all(height) {
        let (size, scale) = if matches!(thumb, Thumb::Arrow(_)) { (34, 2) } else { (47, 3) };
        draw_thumb(&mut strip, sprites, thumb, cell.centred(size, size + 4), scale, fingers.is_on(thumb));
    }
    strip
}
