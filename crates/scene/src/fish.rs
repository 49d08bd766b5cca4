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
    /// Multiplies its length and its depth. A negative depth is belly up.
    pub(crate) size: Px,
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
    pub(crate) fn level(centre: Px, facing: f32) -> Self {
        Self { centre, facing, pitch: 0.0, size: px(1.0, 1.0) }
    }

    fn girth(&self) -> f32 {
        self.size.y.abs().max(END_ON).copysign(self.size.y)
    }

    fn stretch(&self) -> f32 {
        self.facing.abs().max(END_ON).copysign(self.facing)
    }

    /// Where a `point` of the picture, measured from its middle, is seen.
    pub(crate) fn place(&self, point: Px) -> Px {
        let ((sine, cosine), point) = (self.pitch.sin_cos(), px(point.x * self.size.x, point.y * self.girth()));
        self.centre + px((point.x * cosine + point.y * sine) * self.stretch(), point.y * cosine - point.x * sine)
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, picture: &Canvas, tint: impl Fn(Colour) -> Colour) {
        self.paint_edged(frame, picture, Colour::CLEAR, tint);
    }

    /// With a `rim` of light along its upper edge.
    pub(crate) fn paint_edged(
        &self,
        frame: &mut Canvas,
        picture: &Canvas,
        rim: Colour,
        tint: impl Fn(Colour) -> Colour,
    ) {
        /// Coordinates are stepped across a row in 256ths of a pixel.
        const ONE: f32 = 256.0;
        let half = px(picture.width() as f32, picture.height() as f32) * 0.5;
        let ((sine, cosine), stretch, girth) = (self.pitch.sin_cos(), self.stretch(), self.girth());
        // Most of a picture is the empty rows above and below the fish, which need not be visited.
        let is_empty = |y: i32| picture.row(y).iter().all(|ink| ink.alpha() == 0);
        let margin = (0..picture.height() / 2).take_while(|&y| is_empty(y) && is_empty(picture.height() - 1 - y));
        let reach = px(half.x * self.size.x, (half.y - margin.count() as f32) * girth.abs());
        let across = ((reach.x * cosine.abs() + reach.y * sine.abs()) * stretch.abs()) as i32;
        let down = (reach.x * sine.abs() + reach.y * cosine.abs()) as i32;
        let fixed = |x: f32, y: f32| ((x * ONE / self.size.x) as i32, (y * ONE / girth) as i32);
        let origin = ((half.x * ONE) as i32, (half.y * ONE) as i32);
        let (right, below) = (fixed(cosine / stretch, sine / stretch), fixed(-sine, cosine));
        let (centre_x, centre_y) = self.centre.whole();
        let ink = |dx: i32, dy: i32| {
            picture.get((origin.0 + dx * right.0 + dy * below.0) >> 8, (origin.1 + dx * right.1 + dy * below.1) >> 8)
        };
        frame.recolour(Rect::new(centre_x - across, centre_y - down, 2 * across + 1, 2 * down + 1), |x, y, under| {
            let (dx, dy) = (x - centre_x, y - centre_y);
            match ink(dx, dy) {
                colour if colour.alpha() == 0 => under,
                _ if rim.alpha() != 0 && ink(dx, dy - 1).alpha() == 0 && ink(dx, dy + 1).alpha() != 0 => {
                    rim.over(under)
                }
                colour => tint(colour).over(under),
            }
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
            Attitude::level(px(4.0, 2.0), facing).paint(&mut frame, &picture, |ink| ink);
            frame
        };
        assert_eq!((painted(1.0), painted(-1.0)), (picture.clone(), picture.mirrored()));
    }
}
