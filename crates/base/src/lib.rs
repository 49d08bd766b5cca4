//! Ids, units, named random streams, and the nouns that every other crate shares.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod genes;
mod habitat;
mod habits;
mod id;
mod look;
mod profile_name;
mod random;
mod species;
mod specimen;
mod stored;
mod time;
mod trick;
mod units;
mod word;
mod works;

pub use genes::{Fry, Genes, Morph, Sex, Shade};
pub use habitat::{Bed, Biome, Cover, Layer, WaterKind, Weather};
pub use habits::{Current, Haunt, Hours, Ideal, Liking, Rhythm, Taste};
pub use id::{
    BadId, CreatureId, FindId, GarmentId, ItemId, MatchId, NameId, PackId, PersonId, SceneId, SpeciesId, SpotId,
    WaterId,
};
pub use look::{Accessory, Body, Family, Fins, Hat, Hue, Look, Palette, Pattern, Stature, Tail};
pub use profile_name::{BadName, ProfileName, folder_is_called};
pub use random::{Rng, hash};
#[doc(hidden)]
pub use save;
pub use species::*;
pub use specimen::{Grade, Specimen};
pub use time::{DayPart, Moment, STEPS_PER_SECOND, STEPS_PER_TICK, Season, TICKS_PER_SECOND};
pub use trick::{Trick, TrickSet};
pub use units::{Centimetres, Coins, Grams, Kilograms, Millimetres, Span};
pub use word::{BadWord, Word};
pub use works::{Repair, Trimming, WorkId, WorkState};

/// Declares a closed set: an enum with `ALL`, `index()`, and a permanent `key()` that
/// names it in data files, saves, JSON and message ids.
#[macro_export]
macro_rules! closed_set {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$inner:meta])* $variant:ident = $key:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        $vis enum $name { $($(#[$inner])* #[serde(rename = $key)] $variant),+ }

        impl $name {
            /// Every member, in declaration order.
            $vis const ALL: [Self; [$($key),+].len()] = [$(Self::$variant),+];

            /// The permanent lower-case name.
            $vis const fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),+ }
            }

            /// The position in [`Self::ALL`].
            $vis const fn index(self) -> usize {
                self as usize
            }
        }

        impl $crate::save::Stored for $name {
            type Shape = $crate::save::Id;

            fn store(&self) -> Self::Shape {
                self.key().to_owned()
            }

            fn restore(key: &Self::Shape) -> Result<Self, $crate::save::Unfit> {
                let found = Self::ALL.into_iter().find(|member| member.key() == key);
                found.ok_or_else(|| $crate::save::Unfit::unknown(stringify!($name), key))
            }
        }
    };
}
