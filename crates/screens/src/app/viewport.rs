//! Fitting the frame to a window: the largest whole scale, and then as many pixels as the window has room for.

const SMALLEST: (i32, i32) = (640, 360);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// Screen pixels to one of the frame's.
    pub scale: i32,
    /// The frame's size. It covers the window, and overhangs it by less than one of its own pixels.
    pub size: (i32, i32),
}

impl Viewport {
    /// For a window of this many screen pixels. One smaller than the smallest frame shows a part of it.
    pub fn fit(width: i32, height: i32) -> Self {
        let scale = (width / SMALLEST.0).min(height / SMALLEST.1).max(1);
        let cover = |pixels: i32, least: i32| ((pixels + scale - 1) / scale).max(least);
        Self { scale, size: (cover(width, SMALLEST.0), cover(height, SMALLEST.1)) }
    }

    /// The frame's pixel under a screen pixel.
    pub fn to_frame(self, x: f32, y: f32) -> (i32, i32) {
        ((x as i32).div_euclid(self.scale), (y as i32).div_euclid(self.scale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wider_or_taller_window_shows_more() {
        let windows = [(1280, 720), (1280, 800), (1366, 768), (1920, 1080), (3440, 1440), (300, 0)];
        let fitted = windows.map(|(width, height)| Viewport::fit(width, height)).map(|view| (view.scale, view.size));
        let expected =
            [(2, (640, 360)), (2, (640, 400)), (2, (683, 384)), (3, (640, 360)), (4, (860, 360)), (1, (640, 360))];
        assert_eq!(fitted, expected);
    }
}
