//! The eye, which is placed on whole pixels so that it never changes shape.

use canvas::{Canvas, Colour, Rect, hex};

use crate::palette::Colours;

pub(crate) const PUPIL: Colour = hex(0x181428);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gaze {
    Wide,
    /// Under a slanting brow.
    Fierce,
    /// Under a heavy lid.
    Sleepy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pupil {
    Round,
    /// Upright, as a crocodile's.
    Slit,
    /// Level, as a frog's.
    Bar,
    /// It leaves only a thin ring of the iris.
    Wide,
}

/// Paints an eye `size` pixels across that looks to the right.
pub(crate) fn paint(canvas: &mut Canvas, centre: (f32, f32), size: f32, gaze: Gaze, shape: Pupil, colours: &Colours) {
    let size = (size.round() as i32).max(1);
    let corner = |middle: f32| (middle - size as f32 / 2.0).round() as i32;
    let ball = Rect::new(corner(centre.0), corner(centre.1), size, size);
    let mut eye = Canvas::new(size + 2, size + 2);
    let inner = eye.bounds().inset(1);
    if size >= 4 {
        eye.ellipse(eye.bounds(), colours.outline.with_alpha(if size >= 7 { 200 } else { 110 }));
    }
    eye.ellipse(inner, colours.iris);
    let pupil = match size {
        1 => inner,
        2 => Rect::new(2, 1, 1, 2),
        3 | 4 => Rect::new(size - 1, 2, 2, 2),
        5 => Rect::new(3, 2, 3, 3),
        _ => inner.inset((size + 2) / 5).shift(i32::from(size > 7), 0),
    };
    let narrow = 1 + size / 6;
    let pupil = match shape {
        Pupil::Slit if size >= 4 => Rect::new((size - narrow + 1) / 2 + 1, 1, narrow, size),
        Pupil::Bar if size >= 5 => inner.centred(size - 2, narrow + 1).shift(i32::from(size > 7), 0),
        Pupil::Wide if size >= 6 => inner.inset(1 + size / 12),
        _ => pupil,
    };
    if size >= 9 {
        let lower = Rect::new(0, size * 2 / 3 + 1, size + 2, size);
        eye.clipped(lower, |eye| eye.ellipse(inner, colours.iris.mix(colours.accent[1], 0.45)));
    }
    if pupil.w > 3 {
        eye.ellipse(pupil, PUPIL)
    } else {
        eye.fill(pupil, PUPIL)
    }
    if size >= 5 && pupil.w.min(pupil.h) > 2 {
        let (glint, inset) = ((size / 5).max(1), (pupil.w + 1) / 5);
        eye.ellipse(Rect::new(pupil.x + inset, pupil.y + inset, glint, glint), Colour::WHITE);
    }
    if size >= 4 && gaze != Gaze::Wide {
        lower_lid(&mut eye, gaze, colours);
    }
    // On a tiny fish the eye may be wider than the head.
    canvas.recolour(ball.inset(-1), |x, y, below| match below {
        Colour::CLEAR => below,
        _ => eye.get(x - ball.x + 1, y - ball.y + 1).over(below),
    });
}

fn lower_lid(eye: &mut Canvas, gaze: Gaze, colours: &Colours) {
    let size = eye.width() as f32;
    eye.recolour(eye.bounds(), |x, y, colour| {
        let lid = if gaze == Gaze::Fierce { size * 0.06 + x as f32 * 0.32 } else { size * 0.3 } as i32;
        match y - lid {
            _ if colour == Colour::CLEAR => colour,
            ..0 if gaze == Gaze::Fierce => Colour::CLEAR,
            ..0 if colour.alpha() == 255 => colours.skin[2],
            0 => colours.outline,
            _ => colour,
        }
    });
}
