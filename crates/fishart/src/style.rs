//! What to draw, and how.

use std::f32::consts::TAU;

use base::{Appearance, Fry, Genes, Look, Morph, Shade, Species, SpeciesId, Tier};
use canvas::Colour;

/// All that a fish's picture depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fish {
    pub look: Look,
    pub tier: Tier,
    /// Places the markings, so that two species with one recipe still differ.
    pub seed: u32,
    pub shade: Shade,
    pub morph: Option<Morph>,
}

impl Fish {
    pub fn new(look: Look, tier: Tier, id: SpeciesId) -> Self {
        Self::seeded(look, tier, base::hash(id.as_str()) as u32)
    }

    pub fn seeded(look: Look, tier: Tier, seed: u32) -> Self {
        Self { look, tier, seed, shade: Shade::Plain, morph: None }
    }

    /// One fish of the species, in its own colours.
    #[must_use]
    pub fn with(self, genes: Genes) -> Self {
        Self { shade: genes.shade, morph: genes.morph, ..self }
    }

    #[must_use]
    pub fn of_brood(self, fry: &Fry) -> Self {
        Self { shade: fry.shade, morph: fry.morph, ..self }
    }
}

impl From<Appearance> for Fish {
    fn from(species: Appearance) -> Self {
        Self::new(species.look, species.tier, species.id)
    }
}

impl From<&Species> for Fish {
    fn from(species: &Species) -> Self {
        Self::new(species.look, species.tier, species.id)
    }
}

/// One frame of a fish's movement. Each loop has eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Still,
    Idle(u8),
    Dart(u8),
    Flop(u8),
}

impl Pose {
    pub(crate) const FRAMES: u8 = 8;

    /// Hovering, `step` sixtieths of a second in.
    pub fn idle(step: u64) -> Self {
        Self::Idle(frame(step, 9))
    }

    /// Swimming hard with folded fins.
    pub fn dart(step: u64) -> Self {
        Self::Dart(frame(step, 3))
    }

    /// Kicking in the hand.
    pub fn flop(step: u64) -> Self {
        Self::Flop(frame(step, 4))
    }

    /// How far round its loop the pose is, in radians.
    pub(crate) fn phase(self) -> f32 {
        match self {
            Self::Still => 0.0,
            Self::Idle(frame) | Self::Dart(frame) | Self::Flop(frame) => {
                f32::from(frame) / f32::from(Self::FRAMES) * TAU
            }
        }
    }
}

fn frame(step: u64, steps_per_frame: u64) -> u8 {
    (step / steps_per_frame % u64::from(Pose::FRAMES)) as u8
}

/// The options of [`draw`](crate::draw). Start from [`Style::new`] and change fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// Of the sprite; held within [`Style::NARROWEST`] and [`Style::WIDEST`].
    pub width: i32,
    pub pose: Pose,
    /// A fish faces right otherwise.
    pub faces_left: bool,
    /// Only the shape, in this colour, which may be translucent.
    pub silhouette: Option<Colour>,
    /// An aura in the fish's own light. The fish shrinks a little to make room for it.
    pub glow: bool,
    /// Moonlight on the upper edge, to part the fish from dark water.
    pub night_rim: bool,
    /// Toward white, from 0 to 255.
    pub brighten: u8,
    /// A trophy's sweep of light; see [`Style::shimmer_at`].
    pub shimmer: Option<u8>,
}

impl Style {
    pub const NARROWEST: i32 = 16;
    pub const WIDEST: i32 = 256;
    pub(crate) const SHIMMER_FRAMES: u8 = 12;

    pub const fn new(width: i32) -> Self {
        Self {
            width,
            pose: Pose::Still,
            faces_left: false,
            silhouette: None,
            glow: false,
            night_rim: false,
            brighten: 0,
            shimmer: None,
        }
    }

    /// The shimmer's frame `step` sixtieths of a second in: a sweep, then a rest twice as long.
    pub fn shimmer_at(step: u64) -> Option<u8> {
        let frame = (step / 3 % (3 * u64::from(Self::SHIMMER_FRAMES))) as u8;
        (frame < Self::SHIMMER_FRAMES).then_some(frame)
    }

    /// The sprite's width and height, which are as four to three.
    pub fn size(&self) -> (i32, i32) {
        let width = self.width.clamp(Self::NARROWEST, Self::WIDEST);
        (width, width * 3 / 4)
    }
}
