//! The parts that a fish is drawn from.

use serde::{Deserialize, Serialize};

use crate::closed_set;

closed_set! {
    pub enum Body {
        Slim = "slim", Round = "round", Deep = "deep", Flat = "flat", Torpedo = "torpedo", Eel = "eel",
        Boxy = "boxy", Spiky = "spiky", Bighead = "bighead", Snout = "snout", Crescent = "crescent", Plump = "plump",
    }
}

closed_set! {
    pub enum Tail { Fan = "fan", Fork = "fork", Crescent = "crescent", Ribbon = "ribbon", Round = "round" }
}

closed_set! {
    pub enum Fins { Small = "small", Sail = "sail", Long = "long", Double = "double" }
}

closed_set! {
    pub enum Pattern {
        Plain = "plain", Stripes = "stripes", Spots = "spots", Bands = "bands",
        Scales = "scales", Belly = "belly", Saddle = "saddle", Speckle = "speckle",
    }
}

closed_set! {
    /// A family of two palettes, which counts as one colour when fish are compared.
    pub enum Hue {
        Red = "red", Orange = "orange", Amber = "amber", Yellow = "yellow",
        Green = "green", Teal = "teal", Blue = "blue", Violet = "violet",
    }
}

closed_set! {
    /// Body, pattern and accent colours, listed two to a hue in the order of [`Hue`].
    pub enum Palette {
        Rose = "rose", Garnet = "garnet", Coral = "coral", Copper = "copper",
        Honey = "honey", Bronze = "bronze", Lemon = "lemon", Straw = "straw",
        Jade = "jade", Moss = "moss", Mint = "mint", Lagoon = "lagoon",
        Sky = "sky", Steel = "steel", Lilac = "lilac", Plum = "plum",
    }
}

closed_set! {
    /// What only a legend wears.
    pub enum Accessory {
        Crown = "crown", Whiskers = "whiskers", Glow = "glow", Shell = "shell", Horns = "horns",
        Ribbon = "ribbon", Lantern = "lantern", Star = "star", Halo = "halo", Crystals = "crystals",
    }
}

closed_set! {
    /// What the player may put on a fish in a tank.
    pub enum Hat {
        Straw = "straw", Bobble = "bobble", Top = "top",
        Sailor = "sailor", Party = "party", Wizard = "wizard", Crown = "crown",
    }
}

impl Palette {
    pub const fn hue(self) -> Hue {
        Hue::ALL[self.index() / 2]
    }
}

/// The recipe of a fish's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub body: Body,
    pub tail: Tail,
    pub fins: Fins,
    pub pattern: Pattern,
    pub palette: Palette,
    pub accessory: Option<Accessory>,
}
