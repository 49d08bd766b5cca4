//! Units as types. Distances on the water are plain metres, one to a cell.

use serde::{Deserialize, Serialize};

macro_rules! unit {
    ($(#[$meta:meta])* $name:ident($number:ty)) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $number);

        impl save::Stored for $name {
            type Shape = $number;

            fn store(&self) -> $number {
                self.0
            }

            fn restore(number: &$number) -> Result<Self, save::Unfit> {
                Ok(Self(*number))
            }
        }
    };
}

unit!(
    /// The weight of a fish or a rig.
    #[derive(Eq, Ord, Hash)]
    Grams(u32)
);
unit!(
    /// Money.
    #[derive(Eq, Ord)]
    Coins(u32)
);
unit!(
    /// A load on tackle.
    Kilograms(f32)
);
unit!(
    /// The length of a fish.
    Centimetres(f32)
);
unit!(
    /// The diameter of a line.
    Millimetres(f32)
);

impl Grams {
    pub fn kg(self) -> f32 {
        self.0 as f32 / 1000.0
    }
}

/// A range that includes both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span<T> {
    pub min: T,
    pub max: T,
}

impl<T: PartialOrd> Span<T> {
    pub const fn new(min: T, max: T) -> Self {
        Self { min, max }
    }

    pub fn contains(&self, value: T) -> bool {
        self.min <= value && value <= self.max
    }
}
