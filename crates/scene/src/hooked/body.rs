//! `Body`: a hooked fish's own picture, anywhere between a shadow and its full colours.

use canvas::{Canvas, Colour};
use fishart::{Pose, Sprites, Style};

use crate::fish::{Attitude, mouth_of};
use crate::px::{Px, px};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) art: fishart::Fish,
    /// In pixels.
    pub(crate) width: f32,
    pub(crate) pose: Pose,
    pub(crate) attitude: Attitude,
}

/// What the water between a fish and the eye does to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Murk {
    pub(crate) shadow: Colour,
    /// From 0, only a shadow, to 1, all of its own colours.
    pub(crate) colour: f32,
    pub(crate) opacity: f32,
    /// The light along its back, which parts it from dark water.
    pub(crate) rim: Colour,
}

impl Body {
    /// Widths come in steps, so that a moving fish needs few pictures.
    fn style(&self) -> Style {
        let step = match self.width {
            ..40.0 => 2,
            ..80.0 => 4,
            _ => 8,
        };
        Style { pose: self.pose, ..Style::new((self.width as i32 / step * step).max(Style::NARROWEST)) }
    }

    /// A fish that is smaller than the smallest picture is shrunk.
    fn shrunk(&self) -> Attitude {
        let zoom = (self.width / Style::NARROWEST as f32).min(1.0);
        Attitude { size: self.attitude.size * zoom, ..self.attitude }
    }

    pub(crate) fn mouth(&self) -> Px {
        self.shrunk().place(mouth_of(self.art, Style { pose: Pose::Still, ..self.style() }))
    }

    pub(crate) fn tail(&self) -> Px {
        self.attitude.place(px(-0.42 * self.width, 0.0))
    }

    /// Moved so that its mouth is at `mouth`.
    pub(crate) fn hung_from(self, mouth: Px) -> Self {
        let centre = self.attitude.centre + mouth - self.mouth();
        Self { attitude: Attitude { centre, ..self.attitude }, ..self }
    }

    /// Out of the water, in a `light`.
    pub(crate) fn paint(&self, frame: &mut Canvas, sprites: &Sprites, light: impl Fn(Colour) -> Colour) {
        self.shrunk().paint(frame, &sprites.get(self.art, self.style()), light);
    }

    pub(crate) fn paint_sunk(&self, frame: &mut Canvas, sprites: &Sprites, murk: Murk) {
        let (own, opacity) = ((256.0 * murk.colour) as u32, (256.0 * murk.opacity) as u32);
        self.shrunk().paint_edged(frame, &sprites.get(self.art, self.style()), murk.rim, |ink| {
            murk.shadow.mix_256(ink, own).with_alpha(((u32::from(ink.alpha()) * opacity) >> 8) as u8)
        });
    }
}
