//! A kit resolved into the numbers that the cast, the bite engine and the fight read.

use base::{Grams, ItemId, Kilograms, Layer, Millimetres, Span};
use save::stored_as;
use serde::{Deserialize, Serialize};

use crate::{
    Balance, Blank, Catalogue, Flow, Item, Kit, Leader, LineMaterial, Load, LureColour, MissingPart, Part, Reel,
    Socket, Tuning,
};

const SHORTEST_REACH: f32 = 2.0;
const SHARE_OF_DRAG_IN_STRAIN: f32 = 0.5;
const EMPTY_STRIKES_WHEN_BLUNT: f32 = 0.5;
/// The bluntness from which a hook is called blunt.
const BLUNT_FROM: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub flow: Flow,
    pub rod: ItemId,
    pub blank: Blank,
    pub rig: ItemId,
    pub reel: Option<Reel>,
    pub line: LineOn,
    pub leader: Option<Leader>,
    pub hooks: Vec<HookOn>,
    /// The rig has no hook socket: its lure or jig does the hooking when `hooks` is empty.
    pub own_hook: bool,
    /// Natural baits and the ice jig, with a live bait in the lure socket.
    pub baits: Vec<BaitOn>,
    pub lure: Option<LureOn>,
    /// Where the float holds the bait; `None` without a float.
    pub layer: Option<Layer>,
    pub cast_weight: Grams,
    pub load: Load,
    /// The longest cast in metres, the range factor included.
    pub reach: f32,
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineOn {
    pub material: LineMaterial,
    pub diameter: Millimetres,
    /// With its wear counted.
    pub strain: Kilograms,
    /// Fish mind a line above 1.
    pub visibility: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookOn {
    pub number: u8,
    /// From 0 to 1.
    pub bluntness: f32,
}

impl HookOn {
    pub fn is_blunt(&self) -> bool {
        self.bluntness >= BLUNT_FROM
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BaitOn {
    /// What a fish takes it for.
    pub id: ItemId,
    /// What a live bait weighs.
    pub weight: Option<Grams>,
}

stored_as!(BaitOn => Bait { id, weight: grams });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LureOn {
    pub id: ItemId,
    pub weight: Grams,
    /// `None` if it is undyed.
    pub colour: Option<LureColour>,
    /// The gap between twitches that brings it to life, in ticks.
    pub rhythm: Span<u16>,
    pub topwater: bool,
}

/// What a hook link, a balance, a blade and a lively bait do. Each is a multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    /// On every species' bite weight.
    pub bite: f32,
    /// On the chance that a fish hooks itself against a podded rod.
    pub self_hook: f32,
    /// On the chance of a snag.
    pub snag: f32,
}

impl Effects {
    pub const NONE: Self = Self { bite: 1.0, self_hook: 1.0, snag: 1.0 };
    /// A long link lets the bait lie naturally; a short one brings the lead's weight to bear sooner.
    const BITE_PER_LINK_METRE: f32 = 0.12;
    const SELF_HOOK_PER_LINK_METRE: f32 = -0.6;
    /// A nose-heavy lure dives among the fish and the snags; a tail-heavy one rides over both.
    const NOSE: Self = Self { bite: 1.05, snag: 1.25, ..Self::NONE };
    const TAIL: Self = Self { bite: 0.97, snag: 0.7, ..Self::NONE };
    const BITE_PER_BLADE_SIZE: f32 = 0.01;
    /// Its wriggling brings fish over, whichever hook they then take.
    const LIVELY_BAIT: Self = Self { bite: 1.3, ..Self::NONE };

    /// The effects of one rig, lure or bait.
    pub fn of(catalogue: &Catalogue, item: &Item) -> Self {
        match (catalogue.part(item.id), item.tuning) {
            (Some(Part::Rig(rig)), Some(Tuning::Link(link))) => {
                let usual = rig.tying.as_ref().map_or(link, |tying| tying.link);
                let longer = (f32::from(link) - f32::from(usual)) / 100.0;
                let bite = 1.0 + Self::BITE_PER_LINK_METRE * longer;
                Self { bite, self_hook: 1.0 + Self::SELF_HOOK_PER_LINK_METRE * longer, ..Self::NONE }
            }
            (Some(Part::Lure(lure)), tuning) => {
                let balanced = match tuning {
                    Some(Tuning::Balance(Balance::Nose)) => Self::NOSE,
                    Some(Tuning::Balance(Balance::Tail)) => Self::TAIL,
                    _ => Self::NONE,
                };
                let blade = item.mass(catalogue).and_then(|weight| lure.blade_size(weight)).unwrap_or(0);
                Self { bite: balanced.bite * (1.0 + Self::BITE_PER_BLADE_SIZE * f32::from(blade)), ..balanced }
            }
            (Some(Part::Bait(bait)), _) if bait.lively.is_some() => Self::LIVELY_BAIT,
            _ => Self::NONE,
        }
    }
}

impl Blank {
    /// The longest cast in metres with a rig of this weight.
    pub fn reach_with(&self, cast_weight: Grams) -> f32 {
        (self.reach * Load::new(self.test, cast_weight).range_factor).max(SHORTEST_REACH)
    }
}

impl Setup {
    /// The reel's drag; 0 without a reel.
    pub fn drag(&self) -> Kilograms {
        self.reel.map_or(Kilograms(0.0), Reel::drag)
    }

    /// What line and drag hold together.
    pub fn effective_strain(&self) -> Kilograms {
        Kilograms(self.line.strain.0 + SHARE_OF_DRAG_IN_STRAIN * self.drag().0)
    }

    /// The chance that a strike with the sharpest hook fails to set.
    pub fn empty_strike_chance(&self) -> f32 {
        EMPTY_STRIKES_WHEN_BLUNT * self.hooks.iter().map(|hook| hook.bluntness).reduce(f32::min).unwrap_or(0.0)
    }

    /// The id of every bait and lure that a fish is offered.
    pub fn offered(&self) -> impl Iterator<Item = ItemId> + Clone {
        self.baits.iter().map(|bait| bait.id).chain(self.lure.map(|lure| lure.id))
    }
}

impl Kit {
    /// The kit's numbers, or the first thing that it lacks. Empty hooks do not stop a cast.
    pub fn setup(&self, catalogue: &Catalogue) -> Result<Setup, MissingPart> {
        let blank = *catalogue.blank(self.blank.id).filter(|_| self.blank.wear < 1.0).ok_or(MissingPart::Blank)?;
        let reel = self.get(Socket::Reel).and_then(|reel| catalogue.reel(reel.id)).copied();
        if blank.seat.is_some() && reel.is_none() {
            return Err(MissingPart::Reel);
        }
        let line = self.line_on(catalogue).ok_or(MissingPart::Line)?;
        let (rig_id, rig) = self.rig(catalogue).ok_or(MissingPart::Rig)?;
        let mass = |socket| self.get(socket).and_then(|item| item.mass(catalogue));
        let cast_weight = Grams(mass(Socket::Rig).unwrap_or(rig.mass).0 + mass(Socket::Lure).unwrap_or_default().0);
        let load = Load::new(blank.test, cast_weight);
        let tuned = self.get(Socket::Lure).or(self.get(Socket::Rig));
        let mut effects = tuned.map_or(Effects::NONE, |item| Effects::of(catalogue, item));
        if self.parts.values().any(|item| catalogue.bait(item.id).is_some_and(|bait| bait.lively.is_some())) {
            effects.bite *= Effects::LIVELY_BAIT.bite;
        }
        Ok(Setup {
            flow: blank.flow,
            rod: self.blank.id,
            blank,
            rig: rig_id,
            reel,
            line,
            leader: self.get(Socket::Leader).and_then(|leader| catalogue.leader(leader.id)).copied(),
            hooks: self.parts.values().filter_map(|item| item.hook_on(catalogue)).collect(),
            own_hook: rig.hooks == 0,
            baits: self.parts.values().filter_map(|item| bait_on(catalogue, item)).collect(),
            lure: self.get(Socket::Lure).and_then(|item| lure_on(catalogue, item)),
            layer: self.get(Socket::Float).map(|_| self.layer),
            cast_weight,
            load,
            reach: blank.reach_with(cast_weight),
            effects,
        })
    }

    /// The same, even if the blank is broken: a fish that broke it at the hook-set is still fought on it.
    pub fn setup_in_a_fight(&self, catalogue: &Catalogue) -> Result<Setup, MissingPart> {
        Self { blank: Item { wear: 0.0, ..self.blank.clone() }, ..self.clone() }.setup(catalogue)
    }

    fn line_on(&self, catalogue: &Catalogue) -> Option<LineOn> {
        let item = self.get(Socket::Line)?;
        let line = catalogue.line(item.id)?;
        let (strain, visibility) = (line.strain(item.wear), line.visibility());
        Some(LineOn { material: line.material, diameter: line.diameter, strain, visibility })
    }
}

impl Item {
    /// A hook, or the one that a lure was tied with.
    pub(crate) fn hook_on(&self, catalogue: &Catalogue) -> Option<HookOn> {
        let hook = catalogue.hook(self.hook.unwrap_or(self.id))?;
        Some(HookOn { number: hook.number, bluntness: self.wear })
    }
}

fn bait_on(catalogue: &Catalogue, item: &Item) -> Option<BaitOn> {
    catalogue.bait(item.id).map(|bait| BaitOn { id: bait.lively.unwrap_or(item.id), weight: item.mass(catalogue) })
}

fn lure_on(catalogue: &Catalogue, item: &Item) -> Option<LureOn> {
    let lure = catalogue.lure(item.id)?;
    let colour = item.dye.map(crate::Tint::class);
    Some(LureOn { id: item.id, weight: item.mass(catalogue)?, colour, rhythm: lure.rhythm, topwater: lure.topwater })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CATALOGUE, assert_near, kit};

    #[test]
    fn the_first_missing_part_is_named_and_a_bare_hook_casts() {
        let rods = ["rod_feeder", "rod_feeder reel_3000", "rod_feeder reel_3000 mono_025", "rod_stick mono_010"];
        let missing = rods.map(|rod| kit(rod).setup(&CATALOGUE).err());
        assert_eq!(missing, [Some(MissingPart::Reel), Some(MissingPart::Line), Some(MissingPart::Rig), None]);
    }

    #[test]
    fn a_lure_rod_resolves_to_its_numbers() {
        let setup = kit("rod_spinning reel_4000 braid_020 leader_steel spoon").setup(&CATALOGUE).unwrap();
        assert_eq!((setup.cast_weight, setup.own_hook, setup.layer), (Grams(10), true, None));
        assert_near(setup.reach, 16.0 * 0.85, 1e-4);
        assert_near(setup.effective_strain().0, 12.0 + 2.0, 1e-4);
        assert_eq!(setup.offered().collect::<Vec<_>>(), [ItemId::of("spoon")]);
    }
}
