//! What each family makes of a palette. Every one leaves the hue in plain sight, since it tells the fish's season.

use base::{Family, Palette, Tier};
use canvas::{Colour, hex};

use crate::palette::{DUSK, SUN, Tones, tones};

const MURK: Colour = hex(0x2c3018);
const PEAT: Colour = hex(0xa8985c);
const ICE: Colour = hex(0xf0faff);
const SLATE: Colour = hex(0x4c6490);
pub(crate) const SAND: Colour = hex(0xe4c88c);
const WRACK: Colour = hex(0x4c3020);
const ABYSS: Colour = hex(0x10163c);

/// The colours that a family decides.
pub(crate) struct Dye {
    /// From the spine to the belly.
    pub skin: [Colour; 5],
    pub mark: Colour,
    /// The fins of a common fish. A rarer one earns its accent.
    pub fin: Tones,
    /// The share of the accent that its fins take once it has.
    pub accent_share: f32,
    /// For streamers and the marks of tricks.
    pub showy: Tones,
    pub iris: Option<Colour>,
    /// What the outline leans toward.
    pub ink: Colour,
}

/// A palette's hue at its purest.
pub(crate) const fn vivid(palette: Palette) -> Tones {
    match palette {
        Palette::Rose => tones(0xc03868, 0xf0608c, 0xffa8b8),
        Palette::Garnet => tones(0x901830, 0xd82c3c, 0xf87868),
        Palette::Coral => tones(0xd04820, 0xff7c30, 0xffb870),
        Palette::Copper => tones(0x943818, 0xd0601c, 0xf09c48),
        Palette::Honey => tones(0xc07410, 0xf8ac20, 0xffd868),
        Palette::Bronze => tones(0x7c5018, 0xb8842c, 0xe4b858),
        Palette::Lemon => tones(0xb89c10, 0xf8dc28, 0xfff490),
        Palette::Straw => tones(0x8c8030, 0xccc058, 0xece498),
        Palette::Jade => tones(0x188848, 0x38c060, 0x98e888),
        Palette::Moss => tones(0x386820, 0x6c9c28, 0xb0cc58),
        Palette::Mint => tones(0x189888, 0x48dcb8, 0xa8f8dc),
        Palette::Lagoon => tones(0x0c6478, 0x14a0a8, 0x60d8d0),
        Palette::Sky => tones(0x2870d0, 0x48a8f8, 0xa0dcff),
        Palette::Steel => tones(0x243c98, 0x4068d0, 0x88a8f0),
        Palette::Lilac => tones(0x7854d0, 0xa884f4, 0xd8c0ff),
        Palette::Plum => tones(0x682088, 0xa838b8, 0xe080dc),
    }
}

/// `None` for the pond, whose fish wear the palette's own `skin` and `mark`.
pub(crate) fn dye(family: Family, palette: Palette, tier: Tier, skin: [Colour; 5], mark: Colour) -> Option<Dye> {
    let [deep, pure, bright] = vivid(palette);
    let is_dark = mark.luma() > skin[2].luma();
    Some(match family {
        Family::Pond => return None,
        // Polished metal is a white band over a grey one.
        Family::River => Dye {
            skin: [deep.mix(DUSK, 0.45), deep.mix(SLATE, 0.2), hex(0xf4f8fc), hex(0xa0b0c4), hex(0xd8e0e8)],
            mark: deep.mix(DUSK, if is_dark { 0.3 } else { 0.1 }),
            fin: [deep, pure, pure.mix(bright, 0.6)],
            accent_share: 0.0,
            showy: [deep, pure, bright],
            iris: (tier < Tier::Legend).then_some(hex(0xffd860)),
            ink: DUSK,
        },
        Family::Marsh => {
            let flank = skin[2].mix(pure, 0.5).mix(MURK, if is_dark { 0.16 } else { 0.28 });
            let skin = [deep.mix(MURK, 0.68), deep.mix(MURK, 0.4), flank, flank.mix(PEAT, 0.25), flank.mix(PEAT, 0.65)];
            Dye {
                skin,
                mark: if is_dark { mark.mix(PEAT, 0.4) } else { mark.mix(hex(0x10140c), 0.6) },
                fin: [skin[0], skin[1].mix(flank, 0.5), pure.mix(PEAT, 0.35)],
                accent_share: 0.3,
                showy: [deep, pure, bright].map(|tone| tone.mix(PEAT, 0.3)),
                iris: Some(hex(0xf8b428)),
                ink: hex(0x141408),
            }
        }
        Family::Lake => Dye {
            skin: [
                pure.mix(ICE, 0.36),
                pure.mix(ICE, 0.54),
                pure.mix(ICE, 0.68),
                bright.mix(ICE, 0.62),
                bright.mix(ICE, 0.85),
            ],
            mark: deep.mix(pure, if is_dark { 0.3 } else { 0.15 }),
            fin: [pure.mix(ICE, 0.35), bright.mix(ICE, 0.35), ICE],
            showy: [pure.mix(SLATE, 0.15), pure.mix(ICE, 0.35), bright.mix(ICE, 0.6)],
            accent_share: 0.0,
            iris: Some(Colour::WHITE),
            ink: SLATE.mix(DUSK, 0.65),
        },
        Family::Estuary => {
            let skin =
                [deep.mix(WRACK, 0.45), pure.mix(hex(0x9c7c54), 0.5), pure.mix(SAND, 0.75), SAND, SAND.mix(SUN, 0.5)];
            let fin = [deep.mix(WRACK, 0.2), pure.mix(SAND, 0.2), SAND.mix(SUN, 0.4)];
            Dye {
                skin,
                mark: deep.mix(WRACK, 0.45),
                fin,
                accent_share: 0.0,
                showy: [deep, pure, bright],
                iris: None,
                ink: hex(0x301c18),
            }
        }
        Family::Sea => Dye {
            skin: [
                ABYSS,
                ABYSS.mix(deep, 0.35),
                deep.mix(pure, 0.45),
                ABYSS.mix(deep, 0.45),
                hex(0x242c5c).mix(deep, 0.12),
            ],
            mark: bright.mix(Colour::WHITE, 0.35),
            fin: [ABYSS, hex(0x20285c).mix(deep, 0.25), pure],
            accent_share: 0.0,
            showy: [deep, pure, bright],
            iris: Some(hex(0xa8fcf4)),
            ink: hex(0x06081c),
        },
    })
}
