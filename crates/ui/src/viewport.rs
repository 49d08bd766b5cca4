//! Fitting the frame to a window: a scale, and then as many pixels as the window has room for.

use base::closed_set;

/// A whole scale is close enough to filling the window at this share of the largest scale.
const CLOSE_ENOUGH: f32 = 7.0 / 8.0;
/// A window too small even for this shows a part of the frame.
const LEAST_SCALE: f32 = 0.5;
/// Of a pixel: what rounding may add to a frame that covers its window exactly.
const ROUNDING: f32 = 0.01;

closed_set! {
    /// How a player wants the frame enlarged.
    pub enum Scaling {
        /// By a whole number where that nearly fills the window, and otherwise by a fraction.
        Auto = "auto",
        /// Always by a whole number.
        Whole = "whole",
        /// Always as far as the window allows.
        Largest = "largest",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Screen pixels to one of the frame's.
    pub scale: f32,
    /// The frame's size. It covers the window, and overhangs it by less than one of its own pixels.
    pub size: (i32, i32),
}

impl Viewport {
    /// The least frame that every screen is laid out for.
    pub const SMALLEST: (i32, i32) = (640, 360);

    /// For a window of this many screen pixels, with the standard scaling.
    pub fn fit(width: i32, height: i32) -> Self {
        Self::scaled(Scaling::Auto, width, height)
    }

    pub fn scaled(scaling: Scaling, width: i32, height: i32) -> Self {
        let (least_width, least_height) = Self::SMALLEST;
        let largest = (width as f32 / least_width as f32).min(height as f32 / least_height as f32).max(LEAST_SCALE);
        let whole = largest.floor();
        let scale = match scaling {
            Scaling::Auto if whole >= CLOSE_ENOUGH * largest => whole,
            Scaling::Whole if whole >= 1.0 => whole,
            _ => largest,
        };
        Self::covering(scale, width, height)
    }

    fn covering(scale: f32, width: i32, height: i32) -> Self {
        let (least_width, least_height) = Self::SMALLEST;
        let cover = |pixels: i32, least: i32| ((pixels as f32 / scale - ROUNDING).ceil() as i32).max(least);
        Self { scale, size: (cover(width, least_width), cover(height, least_height)) }
    }

    /// For the same window, with a `strip` of this many of the frame's pixels taken from its width.
    #[must_use]
    pub fn beside(self, strip: i32, width: i32, height: i32) -> Self {
        let scale = self.scale.min(width as f32 / (Self::SMALLEST.0 + strip) as f32).max(LEAST_SCALE);
        Self::covering(scale, width - (strip as f32 * scale) as i32, height)
    }

    /// The nearest whole scale, for a picture that is enlarged without a window.
    pub fn whole_scale(self) -> i32 {
        self.scale.round() as i32
    }

    /// The frame's pixel under the middle of a screen pixel.
    pub fn to_frame(self, x: f32, y: f32) -> (i32, i32) {
        let along = |place: f32| ((place.floor() + 0.5) / self.scale).floor() as i32;
        (along(x), along(y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wider_or_taller_window_shows_more_at_a_whole_scale() {
        let windows = [(1280, 720), (1280, 800), (1366, 768), (1920, 1080), (3440, 1440)];
        let fitted = windows.map(|(width, height)| Viewport::fit(width, height)).map(|view| (view.scale, view.size));
        assert_eq!(
            fitted,
            [(2.0, (640, 360)), (2.0, (640, 400)), (2.0, (683, 384)), (3.0, (640, 360)), (4.0, (860, 360))]
        );
    }

    #[test]
    fn a_window_just_short_of_a_whole_scale_is_filled_as_1280_by_720_is() {
        let windows = [(1366, 697), (1278, 695), (1279, 719), (1024, 600), (1920, 1017), (480, 270)];
        let sizes = windows.map(|(width, height)| Viewport::fit(width, height).size);
        assert_eq!(sizes, [(706, 360), (662, 360), (641, 360), (640, 375), (680, 360), (640, 360)]);
    }

    #[test]
    fn the_setting_forces_a_whole_scale_or_the_largest() {
        assert_eq!(Viewport::scaled(Scaling::Whole, 1600, 900), Viewport { scale: 2.0, size: (800, 450) });
        assert_eq!(Viewport::scaled(Scaling::Largest, 1440, 900), Viewport { scale: 2.25, size: (640, 400) });
    }

    #[test]
    fn at_any_size_the_frame_covers_the_window_and_all_of_it_shows() {
        for scaling in Scaling::ALL {
            for (width, height) in (320..4000).step_by(37).flat_map(|w| (180..2200).step_by(41).map(move |h| (w, h))) {
                let view = Viewport::scaled(scaling, width, height);
                let (x, y) = view.to_frame(width as f32 - 1.0, height as f32 - 1.0);
                let unseen = (view.size.0 - 1 - x, view.size.1 - 1 - y);
                assert!(matches!(unseen, (0..=1, 0..=1)), "{scaling:?} {width}×{height}: {view:?}");
            }
        }
    }
}
