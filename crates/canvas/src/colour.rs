//! Colours, and picking them from short ramps.

/// Red, green, blue and alpha packed so that the bytes lie in that order in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Colour(u32);

/// An opaque colour from `0xRRGGBB`.
pub const fn hex(code: u32) -> Colour {
    Colour::rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

impl Colour {
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = hex(0x000000);
    pub const WHITE: Self = hex(0xffffff);

    #[inline]
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_ne_bytes([red, green, blue, 255]))
    }

    /// Red, green, blue, alpha.
    #[inline]
    pub const fn channels(self) -> [u8; 4] {
        self.0.to_ne_bytes()
    }

    #[inline]
    pub const fn alpha(self) -> u8 {
        self.channels()[3]
    }

    #[inline]
    #[must_use]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [red, green, blue, _] = self.channels();
        Self(u32::from_ne_bytes([red, green, blue, alpha]))
    }

    /// The same colour with its alpha scaled by `opacity`.
    #[inline]
    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        self.with_alpha((f32::from(self.alpha()) * opacity) as u8)
    }

    /// Moves `amount` 256ths of the way to `other`, two channels to a multiplication.
    #[inline]
    #[must_use]
    pub const fn mix_256(self, other: Self, amount: u32) -> Self {
        const LANES: u32 = 0x00ff_00ff;
        let rest = 256 - amount;
        let even = ((self.0 & LANES) * rest + (other.0 & LANES) * amount) >> 8;
        let odd = (self.0 >> 8 & LANES) * rest + (other.0 >> 8 & LANES) * amount;
        Self(even & LANES | odd & !LANES)
    }

    /// Moves toward `other` by `amount`, from 0 to 1.
    #[inline]
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        self.mix_256(other, (amount.clamp(0.0, 1.0) * 256.0) as u32)
    }

    /// This colour painted over `below`.
    #[inline]
    #[must_use]
    pub fn over(self, below: Self) -> Self {
        let alpha = u32::from(self.alpha());
        match (alpha, u32::from(below.alpha())) {
            (0, _) => below,
            (255, _) | (_, 0) => self,
            (_, 255) => below.mix_256(self.with_alpha(255), alpha),
            (_, under) => {
                let cover = alpha + under * (255 - alpha) / 255;
                below.mix_256(self, alpha * 256 / cover).with_alpha(cover as u8)
            }
        }
    }

    /// Red, green and blue scaled by a light; 1 leaves a channel as it is.
    #[inline]
    #[must_use]
    pub fn lit(self, light: [f32; 3]) -> Self {
        let channels = self.channels();
        let scaled = |index: usize| (f32::from(channels[index]) * light[index]) as u8;
        Self::rgb(scaled(0), scaled(1), scaled(2)).with_alpha(channels[3])
    }

    /// Brightness as the eye weighs it.
    #[inline]
    pub fn luma(self) -> u8 {
        let [red, green, blue, _] = self.channels().map(u32::from);
        ((red * 77 + green * 150 + blue * 29) >> 8) as u8
    }
}

/// The ordered-dither threshold of a pixel, between 0 and 1.
#[inline]
pub fn dither(x: i32, y: i32) -> f32 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (f32::from(BAYER[(y & 3) as usize][(x & 3) as usize]) + 0.5) / 16.0
}

/// The ramp's colour for a `value` from 0 to 1, dithered only where two bands meet.
#[inline]
pub fn shade(ramp: &[Colour], value: f32, x: i32, y: i32) -> Colour {
    const SEAM: f32 = 0.45;
    let last = ramp.len() - 1;
    let position = value.clamp(0.0, 1.0) * last as f32 + (dither(x, y) - 0.5) * SEAM;
    ramp[usize::from((position + 0.5) as u8).min(last)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_keeps_both_ends_and_meets_in_the_middle() {
        let (from, to) = (hex(0x204060), hex(0x6080a0));
        assert_eq!([0.0, 0.5, 1.0].map(|amount| from.mix(to, amount)), [from, hex(0x406080), to]);
    }

    #[test]
    fn glass_over_paint_is_opaque_and_over_glass_is_thicker() {
        let glass = Colour::WHITE.with_alpha(128);
        assert_eq!(glass.over(Colour::BLACK), hex(0x7f7f7f));
        assert_eq!(glass.over(glass).alpha(), 191);
    }
}
