//! Turns and pitches a fish's picture, so that it can swim any way and jump.

use canvas::{Canvas, Colour, Rect};
use fishart::{Pose, Style};

use crate::px::{Px, px};

/// A fish seen end on is still this share of its length wide.
const END_ON: f32 = 0.2;

/// How a fish lies at one instant. Its picture faces right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attitude {
    pub(crate) centre: Px,
    /// 1 faces right and -1 left; between them it is turning, and looks shorter.
    pub(crate) facing: f32,
    /// Radians that the nose is raised.
    pub(crate) pitch: f32,
}

/// A plain shape about `width` pixels wide. Widths come in steps, so that a moving fish needs few pictures.
pub(crate) fn silhouette(width: f32, pose: Pose) -> Style {
    Style { pose, silhouette: Some(Colour::BLACK), ..Style::new(width as i32 / 4 * 4) }
}

/// From the middle of the picture.
pub(crate) fn mouth_of(fish: fishart::Fish, style: Style) -> Px {
    Px::from(fishart::mouth(fish, style)) - Px::from(style.size()) * 0.5
}

impl Attitude {
    fn stretch(&self) -> f32 {
        self.facing.abs().max(END_ON).copysign(self.facing)
    }

    /// Where a `point` of the picture, measured from its middle, is seen.
    pub(crate) fn place(&self, point: Px) -> Px {
        let (sine, cosine) = self.pitch.sin_cos();
        self.centre + px((point.x * cosine + point.y * sine) * self.stretch(), point.y * cosine - point.x * sine)
    }

    /// Paints a silhouette in one `colour`, with light along its back.
    pub(crate) fn paint_rimmed(&self, frame: &mut Canvas, picture: &Canvas, colour: Colour, rim: Colour) {
        Self { centre: self.centre + px(0.0, -1.0), ..*self }
            .paint(frame, picture, |ink| if ink.alpha() == 255 { rim } else { Colour::CLEAR });
        self.paint(frame, picture, |ink| colour.with_alpha(ink.alpha()));
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, picture: &Canvas, tint: impl Fn(Colour) -> Colour) {
        /// Coordinates are stepped across a row in 256ths of a pixel.
        const ONE: f32 = 256.0;
        let half = px(picture.width() as f32, picture.height() as f32) * 0.5;
        let ((sine, cosine), stretch) = (self.pitch.sin_cos(), self.stretch());
        let across = ((half.x * cosine.abs() + half.y * sine.abs()) * stretch.abs()) as i32;
        let down = (half.x * sine.abs() + half.y * cosine.abs()) as i32;
        let fixed = |point: Px| ((point.x * ONE) as i32, (point.y * ONE) as i32);
        let (origin, right, below) = (fixed(half), fixed(px(cosine, sine) * (1.0 / stretch)), fixed(px(-sine, cosine)));
        let (centre_x, centre_y) = self.centre.whole();
        frame.recolour(Rect::new(centre_x - across, centre_y - down, 2 * across + 1, 2 * down + 1), |x, y, under| {
            let (dx, dy) = (x - centre_x, y - centre_y);
            let column = (origin.0 + dx * right.0 + dy * below.0) >> 8;
            let colour = picture.get(column, (origin.1 + dx * right.1 + dy * below.1) >> 8);
            if colour.alpha() == 0 { under } else { tint(colour).over(under) }
        });
    }
}

#[cfg(test)]
mod tests {
    use canvas::hex;

    use super::*;

    #[test]
    fn a_level_fish_is_its_picture_or_the_mirror_of_it() {
        let picture = Canvas::from_fn(9, 5, |x, y| hex((x * 16 + y) as u32));
        let painted = |facing| {
            let mut frame = Canvas::new(9, 5);
            Attitude { centre: px(4.0, 2.0), facing, pitch: 0.0 }.paint(&mut frame, &picture, |ink| ink);
            frame
        };
        assert_eq!((painted(1.0), painted(-1.0)), (picture.clone(), picture.mirrored()));
    }
}
