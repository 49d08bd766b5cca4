//! The colour of a dye, a lure, a box or a mix.

use base::closed_set;
use save::{Stored, Unfit};
use serde::{Deserialize, Serialize};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tint(pub u8, pub u8, pub u8);

impl Stored for Tint {
    type Shape = save::Tint;

    fn store(&self) -> Self::Shape {
        save::Tint(self.0, self.1, self.2)
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self(shape.0, shape.1, shape.2))
    }
}

closed_set! {
    /// A lure's colour as a fish sees it.
    pub enum LureColour { Natural = "natural", Bright = "bright", Dark = "dark" }
}

impl LureColour {
    /// The light, from 0 to 1, in which it shows best: natural in sun, bright in murk, a dark outline at night.
    pub const fn ideal_light(self) -> f32 {
        match self {
            Self::Natural => 0.8,
            Self::Bright => 0.45,
            Self::Dark => 0.15,
        }
    }
}

impl Tint {
    const DARK_BELOW: u8 = 90;
    const BRIGHT_SPREAD: u8 = 110;

    /// The mean of `tints`; black if there are none.
    pub fn blend(tints: impl IntoIterator<Item = Self>) -> Self {
        let [red, green, blue, count] = tints.into_iter().fold([0_u32; 4], |[red, green, blue, count], tint| {
            [red + u32::from(tint.0), green + u32::from(tint.1), blue + u32::from(tint.2), count + 1]
        });
        let mean = |sum: u32| (sum / count.max(1)) as u8;
        Self(mean(red), mean(green), mean(blue))
    }

    pub fn class(self) -> LureColour {
        let (most, least) = (self.0.max(self.1).max(self.2), self.0.min(self.1).min(self.2));
        if most < Self::DARK_BELOW {
            LureColour::Dark
        } else if most - least >= Self::BRIGHT_SPREAD {
            LureColour::Bright
        } else {
            LureColour::Natural
        }
    }
}

#[cfg(test)]
mod tests {
    use base::ItemId;

    use super::*;
    use crate::testing::CATALOGUE;

    #[test]
    fn the_dyes_cover_all_three_classes() {
        let classes = ["dye_green", "dye_orange", "dye_black"].map(|id| CATALOGUE.dye(ItemId::of(id)).unwrap().class());
        assert_eq!(classes, LureColour::ALL);
    }
}
