//! Local colours, as they look at noon. Every ramp runs from a cool shadow to a warm light.

use base::Season;
use canvas::{Colour, hex};

pub(crate) type Ramp = [Colour; 6];

/// A ramp from its `0xRRGGBB` codes.
pub(crate) const fn ramp<const N: usize>(codes: [u32; N]) -> [Colour; N] {
    let mut colours = [Colour::CLEAR; N];
    let mut at = 0;
    while at < N {
        colours[at] = hex(codes[at]);
        at += 1;
    }
    colours
}

/// The ramp's colour for a `value` from 0 to 1, with hard edges between the bands.
#[inline]
pub(crate) fn band(ramp: &[Colour], value: f32) -> Colour {
    ramp[usize::from((value * ramp.len() as f32) as u8).min(ramp.len() - 1)]
}

/// The colour a share `value` of the way along a ramp, between its steps.
pub(crate) fn along(ramp: &[Colour], value: f32) -> Colour {
    let position = value.clamp(0.0, 1.0) * (ramp.len() - 1) as f32;
    let step = usize::from(position as u8).min(ramp.len() - 2);
    ramp[step].mix(ramp[step + 1], position - step as f32)
}

/// Whatever is painted in this very colour is glass by day and shines at night.
pub(crate) const LAMPLIGHT: Colour = hex(0xffd77a);
pub(crate) const UNLIT_GLASS: Colour = hex(0x44587a);
pub(crate) const SHADOW: Colour = hex(0x141c34).with_alpha(84);

pub(crate) const WOOD: Ramp = ramp([0x2a1c26, 0x4a302e, 0x6e4834, 0x966640, 0xba8c56, 0xdab67c]);
pub(crate) const DRIFTWOOD: Ramp = ramp([0x24222e, 0x3e3a42, 0x5e5654, 0x82786a, 0xa69c86, 0xcac2a6]);
pub(crate) const STONE: Ramp = ramp([0x2e3044, 0x4a4c5e, 0x6c6c78, 0x908e90, 0xb4b0a6, 0xd8d2be]);
pub(crate) const GRANITE: Ramp = ramp([0x2a3050, 0x3a4264, 0x525a7a, 0x7c7c90, 0x9e98a0, 0xc0b6b0]);
pub(crate) const SANDSTONE: Ramp = ramp([0x3a3040, 0x605052, 0x8a7464, 0xb0987a, 0xd0ba94, 0xecdcb4]);
pub(crate) const SAND: Ramp = ramp([0x6a5a52, 0x927c60, 0xb49c72, 0xd0b986, 0xe4d09c, 0xf4e6bc]);
pub(crate) const EARTH: Ramp = ramp([0x34282c, 0x524034, 0x745c3e, 0x94784c, 0xb0945e, 0xc8b078]);
pub(crate) const TILE: Ramp = ramp([0x3a2030, 0x622e36, 0x8c4038, 0xb0563e, 0xcc744c, 0xe49c68]);
pub(crate) const SLATE: Ramp = ramp([0x1e2438, 0x2e3a52, 0x42546c, 0x5a7088, 0x7a90a4, 0xa0b2bc]);
pub(crate) const THATCH: Ramp = ramp([0x362a2a, 0x5c4630, 0x866838, 0xac8c44, 0xceb05c, 0xe8d484]);
pub(crate) const PLASTER: Ramp = ramp([0x6c6478, 0x968a90, 0xbcb0a4, 0xdcd0b8, 0xf0e6cc, 0xfcf6e4]);
pub(crate) const RED_PAINT: Ramp = ramp([0x421c30, 0x702634, 0x9c3238, 0xc4463e, 0xde6650, 0xf09070]);
pub(crate) const BLUE_PAINT: Ramp = ramp([0x1a2444, 0x223c62, 0x2c5a84, 0x3c7ca4, 0x5ca0bc, 0x90c8d4]);
pub(crate) const GREEN_PAINT: Ramp = ramp([0x142c34, 0x1c4842, 0x266650, 0x38885e, 0x5caa70, 0x94cc8c]);
pub(crate) const SNOW: Ramp = ramp([0x6c7ca8, 0x8c9ec4, 0xaebedc, 0xccd8ec, 0xe2eaf4, 0xf2f6fa]);
const NEEDLES: Ramp = ramp([0x101e2c, 0x163036, 0x1f463e, 0x2e6046, 0x4a7e4e, 0x78a05c]);
const OAK: Ramp = ramp([0x14262e, 0x1d3f38, 0x2c5e3c, 0x478242, 0x76aa4a, 0xb4d066]);
const FROST: Ramp = ramp([0x3c4460, 0x5a6482, 0x8490ac, 0xb0bcd2, 0xd8e2ee, 0xf2f6fa]);

/// The colours of everything that grows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flora {
    pub(crate) season: Season,
    /// Two common kinds of tree, and a showy one.
    pub(crate) leaves: [Ramp; 3],
    pub(crate) needles: Ramp,
    /// Snow, in winter.
    pub(crate) grass: Ramp,
    pub(crate) reeds: Ramp,
    /// Flowers, or fallen leaves.
    pub(crate) specks: [Colour; 3],
}

impl Flora {
    pub(crate) fn of(season: Season) -> Self {
        match season {
            Season::Spring => SPRING,
            Season::Summer => SUMMER,
            Season::Autumn => AUTUMN,
            Season::Winter => WINTER,
        }
    }

    pub(crate) fn is_snowy(&self) -> bool {
        self.season == Season::Winter
    }

    /// `bare`, or the snow that lies on it.
    pub(crate) fn or_snow(&self, bare: Ramp) -> Ramp {
        if self.is_snowy() { SNOW } else { bare }
    }
}

const SPRING: Flora = Flora {
    season: Season::Spring,
    leaves: [
        ramp([0x182e34, 0x254c3e, 0x3b7444, 0x62a04c, 0x98c85a, 0xd2e886]),
        OAK,
        ramp([0x4a3450, 0x7c4a6a, 0xb8708c, 0xe09cb0, 0xf6c6ce, 0xfff0ec]),
    ],
    needles: NEEDLES,
    grass: ramp([0x21423a, 0x2f5e3e, 0x427c42, 0x5c9a48, 0x82b654, 0xb4d470]),
    reeds: ramp([0x1a3432, 0x2a5238, 0x42763e, 0x669c48, 0x94c05a, 0xc8de84]),
    specks: ramp([0xfcf6e4, 0xf8d850, 0xf2b4cc]),
};
const SUMMER: Flora = Flora {
    season: Season::Summer,
    leaves: [
        OAK,
        ramp([0x12222e, 0x19383a, 0x245246, 0x38724e, 0x5c985a, 0x94c074]),
        ramp([0x1c2c2a, 0x2f4a30, 0x4a6e34, 0x6f9638, 0xa0bc48, 0xd4dc74]),
    ],
    needles: NEEDLES,
    grass: ramp([0x203c34, 0x305636, 0x46723a, 0x628e3e, 0x88aa48, 0xbcc864]),
    reeds: ramp([0x16302e, 0x244a34, 0x3a6a38, 0x5a8c3e, 0x88ae4c, 0xc0ce70]),
    specks: ramp([0xe8503c, 0xfcf6e4, 0x8c9cf0]),
};
const AUTUMN: Flora = Flora {
    season: Season::Autumn,
    leaves: [
        ramp([0x33242c, 0x5e3c2c, 0x966028, 0xcc8e2c, 0xecbc44, 0xfbe27c]),
        ramp([0x2a2228, 0x4c3429, 0x7c4a2a, 0xb0662c, 0xda8e38, 0xf0bc5c]),
        ramp([0x2c1a2e, 0x542232, 0x882e32, 0xbc4432, 0xe06e3c, 0xf6a458]),
    ],
    needles: NEEDLES,
    grass: ramp([0x303430, 0x4a4c32, 0x686636, 0x8a803c, 0xae9c48, 0xd2be68]),
    reeds: ramp([0x34282a, 0x58422e, 0x846234, 0xac8640, 0xd0ac58, 0xecd488]),
    specks: ramp([0xe68238, 0xecbc44, 0xbc4432]),
};
const WINTER: Flora = Flora {
    season: Season::Winter,
    leaves: [FROST; 3],
    needles: ramp([0x121e30, 0x1a303c, 0x264446, 0x38584e, 0xbccce4, 0xf2f6fa]),
    grass: SNOW,
    reeds: ramp([0x3a3238, 0x5c4c44, 0x846c52, 0xa89068, 0xc8b488, 0xe8dcbc]),
    specks: ramp([0xffffff, 0xaebedc, 0xffffff]),
};
