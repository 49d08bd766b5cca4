//! The sixteen palettes, and the colours that a fish's tier makes of them.

use base::{Accessory, Morph, Palette, Shade, Tier};
use canvas::{Colour, hex};

use crate::Fish;
use crate::dye::{Dye, dye, vivid};

/// Shadows lean toward this, and lights toward [`SUN`].
pub(crate) const DUSK: Colour = hex(0x1c1430);
pub(crate) const SUN: Colour = hex(0xfff8e2);
pub(crate) const MOSS: Tones = tones(0x305828, 0x5c9034, 0x98bc4c);
const OLD_BONE: Tones = tones(0x7c7050, 0xc8bc90, 0xece0b4);
const KELP: Tones = tones(0x287838, 0x58b840, 0xb0e468);
const GOLD: Tones = tones(0xb8741f, 0xf5bd3c, 0xfff0a0);

/// Shadow, middle and light.
pub(crate) type Tones = [Colour; 3];

pub(crate) const fn tones(shadow: u32, middle: u32, light: u32) -> Tones {
    [hex(shadow), hex(middle), hex(light)]
}

/// The body from spine to belly, the pattern, and the accent's tones.
/// Each hue has a pale fish with dark markings and a dark fish with pale ones.
const fn swatch(palette: Palette) -> ([u32; 5], u32, [u32; 3]) {
    match palette {
        Palette::Rose => ([0x8c4468, 0xc2647e, 0xe8909a, 0xf7bab4, 0xfde6d8], 0x702850, [0x4f7f78, 0x7fb39a, 0xc4e2bc]),
        Palette::Garnet => {
            ([0x4a1c3c, 0x7a2440, 0xa93446, 0xd05a56, 0xf0b098], 0xfbdcc0, [0x9c4a38, 0xdc8448, 0xf7c47c])
        }
        Palette::Coral => {
            ([0xa8443c, 0xdc663e, 0xf5904e, 0xfcbc78, 0xfeeccc], 0x5c2440, [0xc07868, 0xf2bca0, 0xfff0dc])
        }
        Palette::Copper => {
            ([0x4c2430, 0x7c3a2e, 0xac582e, 0xd2843e, 0xf2cc94], 0xfce6b8, [0x2c5c64, 0x448c86, 0x8cc8ac])
        }
        Palette::Honey => {
            ([0x8a5630, 0xc08434, 0xe6ae44, 0xf6d276, 0xfdf0c8], 0x54302c, [0x9c3834, 0xd45c3c, 0xf49c64])
        }
        Palette::Bronze => {
            ([0x3a2c2c, 0x5e4630, 0x886636, 0xb48e4c, 0xe6d09a], 0xf8e4a4, [0x74383a, 0xac5a40, 0xdc9460])
        }
        Palette::Lemon => {
            ([0x8c8234, 0xc4b03c, 0xecd650, 0xf8ec8c, 0xfffbdc], 0x343858, [0x3c5c94, 0x5c8cc4, 0xa4cce8])
        }
        Palette::Straw => {
            ([0x686448, 0x9c945c, 0xc8be7c, 0xe4dca4, 0xf9f4dc], 0x484030, [0xa4702c, 0xdca83c, 0xf6dc78])
        }
        Palette::Jade => ([0x286454, 0x3c9060, 0x68b870, 0xa4d88c, 0xeaf6cc], 0x183c3c, [0xa84840, 0xe07450, 0xf8b480]),
        Palette::Moss => ([0x22342e, 0x385032, 0x567238, 0x84984a, 0xd8d898], 0xeeeca8, [0x7c5430, 0xb48438, 0xe0bc64]),
        Palette::Mint => ([0x347880, 0x50a8a0, 0x84d0b8, 0xb8ead0, 0xf0fcec], 0x1e4858, [0xb05c74, 0xe88c94, 0xfcc8bc]),
        Palette::Lagoon => {
            ([0x142e48, 0x184e62, 0x1e747c, 0x3ca098, 0xa8dcc8], 0xd0f8dc, [0xa87430, 0xe4b044, 0xf8e08c])
        }
        Palette::Sky => ([0x385898, 0x5084c4, 0x78b0e0, 0xb0d8f0, 0xf0f8fc], 0x222c60, [0xb47c3c, 0xecbc58, 0xfce8a0]),
        Palette::Steel => {
            ([0x1c2444, 0x2c3e68, 0x466090, 0x7894b8, 0xd4e0ec], 0xe0f0f8, [0x48607c, 0x7c9cb4, 0xbcd8e0])
        }
        Palette::Lilac => {
            ([0x605098, 0x8870bc, 0xb098d8, 0xd4c0ec, 0xf8ecf8], 0x38285c, [0x407890, 0x68b0bc, 0xb0e4dc])
        }
        Palette::Plum => ([0x2c1c48, 0x4a2866, 0x703c84, 0x9c5ca0, 0xe0b0cc], 0xf8d8d8, [0x9c3c68, 0xd46484, 0xf8a8a4]),
    }
}

/// As [`swatch`]. No palette is as bright, as white or as black, so a morph is known at a glance.
const fn morph_swatch(morph: Morph) -> ([u32; 5], u32, [u32; 3]) {
    match morph {
        Morph::Gilded => ([0xb86c10, 0xeca414, 0xffd42c, 0xffec78, 0xfffcd8], 0xfffff0, [0xd8801c, 0xffc838, 0xfff8b8]),
        Morph::Albino => ([0xc8a4b4, 0xecd4d8, 0xfcf0ec, 0xfffaf4, 0xffffff], 0xf4b4b8, [0xdc94a4, 0xf8c4c8, 0xfff0ec]),
        Morph::Midnight => {
            ([0x0e0c1c, 0x18162c, 0x242240, 0x343458, 0x50547c], 0x70e4f4, [0x28246c, 0x4c48b4, 0x94a4f8])
        }
        Morph::Calico => ([0xc82c20, 0xf45428, 0xfcf0e0, 0xfffaf0, 0xffffff], 0x201c30, [0xc83824, 0xf87038, 0xffd8b8]),
    }
}

fn shaded(tone: Colour, shade: Shade) -> Colour {
    const STEP: f32 = 0.13;
    let steps = shade.index() as f32 - Shade::Plain.index() as f32;
    tone.mix(if steps < 0.0 { DUSK } else { SUN }, STEP * steps.abs())
}

/// What a piece of a figure is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Skin,
    Belly,
    Lip,
    Fin,
    Crease,
    Throat,
    Bone,
    Gold,
    Ruby,
    Pearl,
    Conch,
    Ice,
    Amethyst,
    Light,
    /// The colour of the side of the body.
    Flank,
    /// The fish's hue at its purest.
    Vivid,
    /// Whichever of its fin colours stands out most.
    Showy,
    Lamp,
    Kelp,
    Armour,
    Moss,
    Leaf,
    Bill,
    Scar,
}

/// Every colour of one fish.
pub(crate) struct Colours {
    /// From the spine to the belly.
    pub skin: [Colour; 5],
    pub mark: Colour,
    pub accent: Tones,
    pub vivid: Tones,
    pub showy: Tones,
    pub armour: Tones,
    pub fin: Tones,
    /// The outer edge of the fins.
    pub trim: Colour,
    pub(crate) iris: Colour,
    pub outline: Colour,
    /// What the fish shines with.
    pub light: Colour,
}

impl Colours {
    pub(crate) fn of(fish: Fish) -> Self {
        let (skin, mark, accent) = fish.morph.map_or(swatch(fish.look.palette), morph_swatch);
        let (skin, mark, accent) = (skin.map(hex), hex(mark), accent.map(hex));
        // A morph is known by its colours in any water.
        let dye = dye(fish.look.family, fish.look.palette, fish.tier, skin, mark).filter(|_| fish.morph.is_none());
        let vivid = if fish.morph.is_some() { accent } else { vivid(fish.look.palette) };
        let (skin, mut mark) = dye.as_ref().map_or((skin, mark), |dye| (dye.skin, dye.mark));
        let mut skin = skin.map(|tone| shaded(tone, fish.shade));
        let light = match fish.look.accessory {
            Some(Accessory::Glow | Accessory::Crystals) => hex(0x9cfcec),
            Some(_) => hex(0xffe896),
            None => accent[2],
        };
        if fish.look.accessory == Some(Accessory::Glow) && dye.is_none() {
            skin = [(0, 0.7), (0, 0.45), (1, 0.4), (1, 0.1), (2, 0.0)].map(|(tone, dusk)| skin[tone].mix(DUSK, dusk));
            mark = skin[4].mix(light, 0.6);
        }
        // A common fish wears its own colour on its fins; the accent is earned.
        let drab = match fish.tier {
            Tier::Common if fish.morph.is_none() => 0.88,
            Tier::Uncommon => 0.12,
            _ => 0.0,
        };
        let fin = [0, 1, 2].map(|tone| accent[tone].mix(skin[tone + 1], drab));
        let (trim, iris) = match fish.tier {
            Tier::Common | Tier::Uncommon => (fin[2], SUN),
            Tier::Rare | Tier::Epic => (fin[2].mix(SUN, 0.7), GOLD[2]),
            Tier::Legend => (light.mix(SUN, 0.3), light),
        };
        let iris = if fish.morph == Some(Morph::Albino) { hex(0xf05868) } else { iris };
        let armour = [0, 1, 2].map(|tone| skin[tone + 1].mix(OLD_BONE[tone], 0.55));
        let colours = Self {
            skin,
            mark,
            accent,
            vivid,
            armour,
            showy: fin,
            fin,
            trim,
            iris,
            outline: skin[0].mix(DUSK, 0.72),
            light,
        };
        match dye {
            Some(dye) => colours.dyed(&dye, fish.tier),
            None => colours,
        }
    }

    /// With a family's fins, eye and outline. The accent that a rarer fish earns goes to the edges of its fins.
    fn dyed(self, dye: &Dye, tier: Tier) -> Self {
        let share = if tier == Tier::Common { 0.0 } else { dye.accent_share };
        let fin = [0, 1, 2].map(|tone| dye.fin[tone].mix(self.accent[tone], share));
        let trim = match tier {
            Tier::Common | Tier::Uncommon => fin[2],
            Tier::Rare | Tier::Epic => self.accent[1].mix(self.accent[2], 0.5),
            Tier::Legend => self.trim,
        };
        Self {
            fin,
            showy: dye.showy,
            trim,
            iris: dye.iris.unwrap_or(self.iris),
            outline: self.skin[0].mix(dye.ink, 0.8),
            ..self
        }
    }

    pub(crate) fn has_pale_marks(&self) -> bool {
        self.mark.luma() > self.skin[2].luma()
    }

    pub(crate) fn tones(&self, ink: Ink) -> Tones {
        let [spine, back, flank, side, belly] = self.skin;
        match ink {
            Ink::Skin => [spine, back, flank],
            Ink::Belly => [side, belly, belly],
            Ink::Lip => [flank, side, belly].map(|tone| tone.mix(hex(0xec8c84), 0.62)),
            Ink::Fin => self.fin,
            Ink::Crease => [self.outline.mix(spine, 0.3); 3],
            Ink::Throat => tones(0xb04858, 0x5c1c38, 0x3c1430),
            Ink::Bone => tones(0xc4a888, 0xf4e8cc, 0xfffcf0),
            Ink::Gold => GOLD,
            Ink::Ruby => tones(0x8c1c40, 0xdc3850, 0xfc8c88),
            Ink::Pearl => tones(0xa8b0dc, 0xecf0fc, 0xffffff),
            Ink::Conch => tones(0xcc7880, 0xf8c0ac, 0xfff0dc),
            Ink::Ice => tones(0x58b4dc, 0xa0ecf4, 0xf4ffff),
            Ink::Amethyst => tones(0x5058b8, 0x6c90e0, 0xa8d0f8),
            Ink::Light => [self.light.lit([0.98, 0.88, 0.7]), self.light.mix(Colour::WHITE, 0.3), Colour::WHITE],
            Ink::Flank => [back, flank, side],
            Ink::Vivid => self.vivid,
            Ink::Showy => self.showy,
            Ink::Lamp => tones(0xf8c440, 0xffec88, 0xfffce0),
            Ink::Kelp => [0, 1, 2].map(|tone| self.showy[tone].mix(KELP[tone], 0.85)),
            Ink::Armour => self.armour,
            Ink::Moss => MOSS,
            Ink::Leaf => tones(0x8c4820, 0xcc8030, 0xecb458),
            Ink::Bill => [back, flank, flank.mix(self.vivid[2], 0.6)],
            Ink::Scar => [if flank.luma() > 170 { hex(0xb86878) } else { hex(0xf4d0c4) }; 3],
        }
    }
}
