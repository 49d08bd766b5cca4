//! The parts that a fish is drawn from.

use serde::{Deserialize, Serialize};

use crate::{Grams, TrickSet, WaterKind, closed_set};

closed_set! {
    /// A water's own way of dressing the twelve bodies. The pond's is that of every fish of version 0.1.0.
    pub enum Family { Pond = "pond", River = "river", Marsh = "marsh", Lake = "lake", Estuary = "estuary", Sea = "sea" }
}

closed_set! {
    /// How big a species looks at any width: a fry is all eye, and a giant is small-eyed and scarred.
    pub enum Stature { Fry = "fry", Small = "small", Middling = "middling", Large = "large", Giant = "giant" }
}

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
    /// A pair of palettes, which counts as one colour when fish are compared.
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

impl Family {
    pub const fn of(water: WaterKind) -> Self {
        match water {
            WaterKind::Pond => Self::Pond,
            WaterKind::River => Self::River,
            WaterKind::Marsh => Self::Marsh,
            WaterKind::Lake => Self::Lake,
            WaterKind::Estuary => Self::Estuary,
            WaterKind::Sea => Self::Sea,
        }
    }
}

impl Stature {
    /// That of a species whose top weight is `heaviest`.
    pub const fn of(heaviest: Grams) -> Self {
        match heaviest.0 {
            ..=300 => Self::Fry,
            301..=1_200 => Self::Small,
            1_201..9_000 => Self::Middling,
            9_000..30_000 => Self::Large,
            30_000.. => Self::Giant,
        }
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
    pub family: Family,
    /// `None` for a fish that was first drawn before size showed, and keeps its look.
    pub stature: Option<Stature>,
    /// The tricks that show on its body. A fish that was first drawn without its tricks has none.
    pub marks: TrickSet,
}

impl Look {
    /// A pond fish with nothing to remark on, to take the other fields from.
    pub const PLAIN: Self = Self {
        body: Body::Deep,
        tail: Tail::Fan,
        fins: Fins::Small,
        pattern: Pattern::Plain,
        palette: Palette::Honey,
        accessory: None,
        family: Family::Pond,
        stature: None,
        marks: TrickSet::EMPTY,
    };
}
