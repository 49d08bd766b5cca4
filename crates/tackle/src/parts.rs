//! `Part`: the figures of each kind of blank, reel, line, rig, hook, bait, lure and tool.

use base::{Grams, ItemId, Kilograms, Millimetres, Span, closed_set};
use serde::{Deserialize, Serialize};

use crate::Tint;

/// What an entry of the catalogue is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Part {
    Blank(Blank),
    Reel(Reel),
    Line(Line),
    Leader(Leader),
    Hook(Hook),
    Float,
    Rig(Rig),
    Bait(Bait),
    Lure(Lure),
    /// A finished mix; the item carries its recipe.
    Groundbait,
    /// What every mix starts from. It also feeds a spot by itself.
    Base,
    /// Goes in the bowl only.
    Ingredient,
    Material,
    Dye {
        colour: Tint,
    },
    Tool(Tool),
    TackleBox {
        rows: u8,
    },
    Keepnet {
        width: u8,
        height: u8,
    },
}

closed_set! {
    /// The way a rod is fished, from cast to strike.
    pub enum Flow { Float = "float", Bottom = "bottom", Active = "active" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blank {
    pub flow: Flow,
    /// The longest cast in metres, with a rig at the top of the test window.
    pub reach: f32,
    /// Strikes until it breaks.
    pub durability: u16,
    /// The material that mends it.
    pub repair: ItemId,
    /// Its permanent rig. A blank without one takes any loose rig.
    pub rig: Option<ItemId>,
    /// The reel sizes that it takes. Without a seat the line ties to the tip.
    pub seat: Option<Span<u16>>,
    /// The weights that it is built to throw.
    pub test: Option<Span<Grams>>,
    pub(crate) size_bonus: Option<SizeBonus>,
    /// How much a reel-less blank softens the pull-out, from 0 (a stick) to 1 (a true pole).
    #[serde(default)]
    pub forgiveness: f32,
    /// It fishes badly on narrow water.
    #[serde(default)]
    pub long_range: bool,
    /// Its retrieve lasts about twice as long as other lure rods'.
    #[serde(default)]
    pub long_retrieve: bool,
    /// Its fights are harder.
    #[serde(default)]
    pub finesse: bool,
    #[serde(default)]
    pub trolls: bool,
    /// It belongs in salt water, so no legend of fresh water asks for it.
    #[serde(default)]
    pub sea: bool,
    /// It fishes through a drilled hole, and nowhere else.
    #[serde(default)]
    pub ice: bool,
}

/// A bite multiplier that is linear in a species' median weight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeBonus {
    pub base: f32,
    pub(crate) per_kg: f32,
    pub limits: Span<f32>,
}

impl Blank {
    /// The blank's own multiplier on the bite of a species of this median weight.
    pub fn bite_bonus(&self, median: Grams) -> f32 {
        self.size_bonus
            .map_or(1.0, |bonus| (bonus.base + bonus.per_kg * median.kg()).clamp(bonus.limits.min, bonus.limits.max))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reel {
    /// 1000 to 14000.
    pub size: u16,
}

impl Reel {
    const LARGEST_FRESHWATER_THOUSANDS: f32 = 7.0;
    /// Sea fish are an order of magnitude heavier, so drag climbs faster past the freshwater sizes.
    const SALTWATER_KG_PER_THOUSAND: f32 = 2.5;

    pub fn drag(self) -> Kilograms {
        let thousands = f32::from(self.size) / 1000.0;
        let fresh = thousands.min(Self::LARGEST_FRESHWATER_THOUSANDS);
        Kilograms(fresh + (thousands - fresh) * Self::SALTWATER_KG_PER_THOUSAND)
    }

    /// The diameters that fill the spool. A thinner line fits too; a thicker one does not.
    pub fn spool(self) -> Span<Millimetres> {
        // In hundredths, so that a line exactly at the limit compares equal.
        let thickest = 15 + self.size / 200;
        let millimetres = |hundredths: u16| Millimetres(f32::from(hundredths) / 100.0);
        Span::new(millimetres((thickest - 14).max(6)), millimetres(thickest))
    }

    pub fn holds(self, line: Line) -> bool {
        line.diameter <= self.spool().max
    }
}

closed_set! {
    pub enum LineMaterial { Mono = "mono", Braid = "braid", Fluoro = "fluoro" }
}

/// How a material compares with mono.
struct Fibre {
    strength: f32,
    visibility: f32,
    wear: f32,
}

impl LineMaterial {
    const fn fibre(self) -> Fibre {
        match self {
            Self::Mono => Fibre { strength: 1.0, visibility: 1.0, wear: 1.0 },
            Self::Braid => Fibre { strength: 3.0, visibility: 1.45, wear: 1.0 },
            Self::Fluoro => Fibre { strength: 1.1, visibility: 0.45, wear: 0.6 },
        }
    }

    /// How fast it frays, mono being 1.
    pub(crate) const fn wear_rate(self) -> f32 {
        self.fibre().wear
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub material: LineMaterial,
    pub diameter: Millimetres,
}

impl Line {
    const KG_PER_SQUARE_MM: f32 = 100.0;
    const STRAIN_LOST_WHEN_WORN_OUT: f32 = 0.55;
    /// The thickest mono that no fish minds.
    const UNNOTICED: Millimetres = Millimetres(0.20);

    /// The load at which it parts, `worn` being 0 when new and 1 when worn out.
    pub fn strain(self, worn: f32) -> Kilograms {
        let fresh = Self::KG_PER_SQUARE_MM * self.diameter.0 * self.diameter.0 * self.material.fibre().strength;
        Kilograms(fresh * (1.0 - Self::STRAIN_LOST_WHEN_WORN_OUT * worn))
    }

    /// Fish mind a line above 1.
    pub fn visibility(self) -> f32 {
        self.material.fibre().visibility * self.diameter.0 / Self::UNNOTICED.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leader {
    /// The share of bite-offs that it prevents.
    pub protection: f32,
    /// From 0 (plain to see) to 1.
    pub stealth: f32,
}

impl Leader {
    /// Its multiplier on every species' bite.
    pub fn bite_factor(self) -> f32 {
        0.85 + 0.30 * self.stealth
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hook {
    /// A bigger number is a smaller hook.
    pub number: u8,
    /// The metal in it, in thirds of an iron.
    pub nuggets: u8,
}

/// Terminal tackle: which sockets it adds to a kit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rig {
    /// Its weight unless it was tied to another.
    pub mass: Grams,
    /// With none, the lure or the ice jig does the hooking.
    pub hooks: u8,
    pub baits: u8,
    pub float: bool,
    pub leader: bool,
    pub lure: bool,
    pub cage: bool,
    /// How the station ties it. Built-in rigs cannot be tied or held.
    pub tying: Option<Tying>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tying {
    /// Lightest first.
    pub weights: Vec<Grams>,
    pub string: u32,
    #[serde(default)]
    pub(crate) cage_iron: u32,
    /// The usual hook link, in centimetres.
    pub link: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bait {
    /// It is a small fish, of this weight unless the item carries its own.
    pub alive: Option<Grams>,
    /// It is an ice jig: never eaten, and only for a rig without hooks.
    pub jig: bool,
    /// It is a livelier kind of this bait, and fish take it for that.
    pub lively: Option<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lure {
    /// What the station can tie, lightest first. An unstamped lure weighs the first.
    pub weights: Vec<Grams>,
    /// The gap between twitches that brings it to life, in ticks.
    pub rhythm: Span<u16>,
    #[serde(default)]
    pub topwater: bool,
    #[serde(default)]
    pub blade: bool,
}

impl Lure {
    /// The size of its blade at `weight`, from 1 to 5, if it has one.
    pub fn blade_size(&self, weight: Grams) -> Option<u8> {
        self.blade.then(|| (1 + weight.0 / 15).min(5) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Tool {
    Whetstone { uses: u16 },
    Knife { uses: u16 },
    Finder,
    Tank,
    Auger { uses: u16 },
    Pod { rods: u8 },
    Alarm { digital: bool },
    Trap,
    Upgrade,
    Farm,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CATALOGUE, assert_near};

    fn line(id: &str) -> Line {
        *CATALOGUE.line(ItemId::of(id)).unwrap()
    }

    #[test]
    fn drag_is_linear_in_fresh_water_and_steeper_at_sea() {
        let drags = [1000, 7000, 8000, 10000, 12000, 14000].map(|size| Reel { size }.drag().0);
        assert_eq!(drags, [1.0, 7.0, 9.5, 14.5, 19.5, 24.5]);
    }

    #[test]
    fn a_spool_gains_five_hundredths_a_size() {
        let spools = [1000, 7000, 14000].map(|size| Reel { size }.spool()).map(|spool| (spool.min.0, spool.max.0));
        assert_eq!(spools, [(0.06, 0.20), (0.36, 0.50), (0.71, 0.85)]);
        let smallest = |id| CATALOGUE.reels().find(|(_, reel)| reel.holds(line(id))).unwrap().1.size;
        assert_eq!(["braid_020", "mono_030", "mono_050", "mono_060"].map(smallest), [1000, 3000, 7000, 10000]);
    }

    #[test]
    fn strain_follows_the_cross_section_the_material_and_wear() {
        for (id, kg) in [("mono_030", 9.0), ("fluoro_030", 9.9), ("braid_030", 27.0), ("braid_060", 108.0)] {
            assert_near(line(id).strain(0.0).0, kg, 1e-3);
            assert_near(line(id).strain(1.0).0, 0.45 * kg, 1e-3);
        }
    }

    #[test]
    fn braid_shows_and_fluorocarbon_never_does() {
        assert_near(line("braid_030").visibility(), 2.18, 0.006);
        assert_near(line("fluoro_040").visibility(), 0.9, 1e-5);
    }

    #[test]
    fn the_two_lure_rods_cross_over_near_a_kilogram() {
        let bonuses = |id| [100, 1000, 5000].map(|g| CATALOGUE.blank(ItemId::of(id)).unwrap().bite_bonus(Grams(g)));
        let expected = [
            ("rod_ultralight", [1.54, 1.0, 0.4]),
            ("rod_spinning", [0.865, 1.0, 1.2]),
            ("rod_feeder", [0.9, 1.0, 1.0]),
        ];
        for (id, expected) in expected {
            bonuses(id).into_iter().zip(expected).for_each(|(bonus, expected)| assert_near(bonus, expected, 1e-5));
        }
    }
}
