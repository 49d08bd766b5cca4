//! One tank: who lives in it, and how its food and water fare from hour to hour.

use base::{Centimetres, Grams, Hat, ItemId, Rng, Season, Specimen, closed_set};
use save::{Stored, Unfit, restore};
use tackle::{Catalogue, Part};
use world::Trapped;

use super::{Brood, HutEvent};
use crate::environment::{Environment, Roster};
use crate::home::pond::Upgrade;

/// Hours for which one helping feeds a tank.
const BAIT_HOURS: u32 = 24;
const GROUNDBAIT_HOURS: u32 = 48;
/// The dirt in water that is as foul as it gets.
const FOULEST: u32 = 2000;
/// Dirt an hour. A fed pair stays clean for just over the three days of its courtship.
const DIRT_OF_A_FISH: u32 = 4;
const DIRT_OF_FOOD: u32 = 4;
const EATEN_BY_A_CREATURE: u32 = 3;

closed_set! {
    pub enum TankKind { Mini = "mini", Large = "large" }
}

impl TankKind {
    pub const fn item(self) -> ItemId {
        match self {
            Self::Mini => const { ItemId::of("tank_mini") },
            Self::Large => const { ItemId::of("tank_large") },
        }
    }

    pub const fn room(self) -> usize {
        match self {
            Self::Mini => 5,
            Self::Large => 6,
        }
    }
}

/// Whatever can live in a tank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Being {
    Fish(Specimen),
    Creature(Trapped),
}

impl Being {
    pub fn length(&self) -> Centimetres {
        match self {
            Self::Fish(fish) => fish.length,
            Self::Creature(creature) => creature.length,
        }
    }

    pub fn fish(&self) -> Option<Specimen> {
        if let Self::Fish(fish) = *self { Some(fish) } else { None }
    }

    /// False if it left with a pack.
    pub(super) fn is_known(&self, env: &Environment) -> bool {
        match self {
            Self::Fish(fish) => env.species(fish.species).is_some(),
            Self::Creature(caught) => env.content().creature(caught.creature).is_some(),
        }
    }

    pub(super) fn is_tiny(&self) -> bool {
        match self {
            Self::Fish(fish) => fish.weight <= Tank::HEAVIEST_IN_A_MINI,
            Self::Creature(creature) => creature.length <= Tank::LONGEST_CREATURE_IN_A_MINI,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Resident {
    pub being: Being,
    pub hat: Option<Hat>,
}

/// A mini tank has only its residents: it needs no care, and nothing breeds in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Tank {
    kind: TankKind,
    pub(super) residents: Vec<Resident>,
    pub(super) modules: Vec<Upgrade>,
    /// What it was last given, and the hours that are left of it.
    pub(super) food: Option<(ItemId, u32)>,
    pub(super) dirt: u32,
    pub(super) brood: Option<Brood>,
}

impl Stored for Tank {
    type Shape = save::Tank;

    fn store(&self) -> Self::Shape {
        let Self { kind, residents, modules, food, dirt, brood } = self;
        save::Tank {
            kind: kind.store(),
            residents: residents.store(),
            upgrades: modules.store(),
            food: food.store().map(|(item, hours_left)| save::Food { item, hours_left }),
            dirt: *dirt,
            brood: brood.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            kind: restore(&shape.kind)?,
            residents: restore(&shape.residents)?,
            modules: restore(&shape.upgrades)?,
            food: restore(&shape.food.clone().map(|food| (food.item, food.hours_left)))?,
            dirt: shape.dirt,
            brood: restore(&shape.brood)?,
        })
    }
}

impl Tank {
    pub const HEAVIEST_IN_A_MINI: Grams = Grams(150);
    pub const LONGEST_CREATURE_IN_A_MINI: Centimetres = Centimetres(12.0);
    pub const MODULES: usize = 2;
    /// Hours of food that it holds.
    pub const LARDER: u32 = 96;
    /// Nothing spawns in water worse than this.
    pub const CLEAN_FROM: f32 = 0.5;

    pub(super) const fn new(kind: TankKind) -> Self {
        Self { kind, residents: Vec::new(), modules: Vec::new(), food: None, dirt: 0, brood: None }
    }

    /// Hours for which one helping of an item feeds a tank; `None` if fish do not eat it.
    pub fn helping(catalogue: &Catalogue, food: ItemId) -> Option<u32> {
        match catalogue.part(food)? {
            Part::Bait(bait) if bait.alive.is_none() && !bait.jig => Some(BAIT_HOURS),
            Part::Groundbait | Part::Base => Some(GROUNDBAIT_HOURS),
            _ => None,
        }
    }

    pub fn kind(&self) -> TankKind {
        self.kind
    }

    pub fn residents(&self) -> &[Resident] {
        &self.residents
    }

    pub(super) fn fish(&self) -> impl Iterator<Item = Specimen> + Clone {
        self.residents.iter().filter_map(|resident| resident.being.fish())
    }

    pub fn modules(&self) -> &[Upgrade] {
        &self.modules
    }

    pub(super) fn has(&self, module: Upgrade) -> bool {
        self.modules.contains(&module)
    }

    pub fn food(&self) -> Option<ItemId> {
        self.food.map(|(food, _)| food)
    }

    pub fn hours_of_food(&self) -> u32 {
        self.food.map_or(0, |(_, hours)| hours)
    }

    /// From 1, just changed, down to 0.
    pub fn water(&self) -> f32 {
        1.0 - self.dirt as f32 / FOULEST as f32
    }

    pub fn brood(&self) -> Option<&Brood> {
        self.brood.as_ref()
    }

    pub(super) fn is_bare(&self) -> bool {
        self.residents.is_empty() && self.modules.is_empty() && self.food.is_none() && self.brood.is_none()
    }

    /// Hunger and dirt only ever hold a brood up. Nothing here can harm a resident.
    pub(super) fn live_an_hour(&mut self, roster: &Roster, season: Season, rng: &mut Rng) -> Option<HutEvent> {
        let news = self.breed_for_an_hour(roster, season, rng);
        let fish = self.fish().count() as u32;
        let creatures = self.residents.len() as u32 - fish;
        let eating = fish > 0 || matches!(self.brood, Some(Brood::Fry { .. }));
        let fouling = fish * DIRT_OF_A_FISH + if eating && self.food.is_some() { DIRT_OF_FOOD } else { 0 };
        let fouling = if self.has(Upgrade::Aerator) { fouling / 2 } else { fouling };
        self.dirt = (self.dirt + fouling).saturating_sub(creatures * EATEN_BY_A_CREATURE).min(FOULEST);
        if eating && !self.has(Upgrade::Feeder) {
            self.food = self.food.map(|(food, hours)| (food, hours - 1)).filter(|&(_, hours)| hours > 0);
        }
        news
    }
}
