//! Places on the screen, finer than a pixel so that slow things can move smoothly.

use std::ops::{Add, Mul, Sub};

/// Pixels to the right and down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Px {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn px(x: f32, y: f32) -> Px {
    Px { x, y }
}

impl Px {
    /// One pixel in the direction `angle`, in radians clockwise from straight up.
    pub(crate) fn heading(angle: f32) -> Self {
        let (sine, cosine) = angle.sin_cos();
        px(sine, -cosine)
    }

    pub(crate) fn angle(self) -> f32 {
        self.x.atan2(-self.y)
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Mirrored when `side` is -1.
    pub(crate) fn sided(self, side: f32) -> Self {
        px(self.x * side, self.y)
    }

    pub(crate) fn whole(self) -> (i32, i32) {
        // Shifted to where truncation rounds down: `round` is a library call, and this runs for every particle.
        const SHIFT: i32 = 4096;
        let nearest = |value: f32| (value + SHIFT as f32 + 0.5) as i32 - SHIFT;
        (nearest(self.x), nearest(self.y))
    }
}

impl From<(i32, i32)> for Px {
    fn from((x, y): (i32, i32)) -> Self {
        px(x as f32, y as f32)
    }
}

impl Add for Px {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        px(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Px {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        px(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Px {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        px(self.x * factor, self.y * factor)
    }
}

/// Moves `value` a `share` of the way to `target`.
pub(crate) fn ease(value: &mut f32, target: f32, share: f32) {
    *value += (target - *value) * share;
}

/// A sine wave from -1 to 1 that repeats every `period` steps.
pub(crate) fn wave(steps: u32, period: u32) -> f32 {
    (std::f32::consts::TAU * (steps % period) as f32 / period as f32).sin()
}

/// Rises from 0 to 1 and falls back as `share` goes from 0 to 1, as a thrown thing does.
pub(crate) fn arc(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}
