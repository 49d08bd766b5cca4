//! `Item`: one owned thing, with its wear, weight, dye and maker.

use base::{Grams, ItemId, closed_set};
use save::{Stored, Unfit, restore, stored_as};
use serde::{Deserialize, Serialize};

use crate::{Catalogue, Mix, Part, Tint};

/// A kind of thing, and whatever sets this one apart. Equal items stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: ItemId,
    /// From 0 (new) to 1: a frayed line, a blunt hook, a broken blank, a spent tool.
    #[serde(default)]
    pub wear: f32,
    /// What a rig or lure was tied to, or what a live bait weighed.
    pub weight: Option<Grams>,
    pub dye: Option<Tint>,
    pub maker: Option<String>,
    pub tuning: Option<Tuning>,
    /// The hook that the station tied on. A rig's hooks move to their sockets when it is fitted.
    pub hook: Option<ItemId>,
    pub mix: Option<Box<Mix>>,
    /// It is the fisherman's: it can be fished with, but neither sold nor made into anything.
    #[serde(default)]
    pub lent: bool,
}

stored_as!(Item => Item { id, wear, weight: grams, dye, maker, tuning, hook, mix, lent });

/// A choice made in the station's drawer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tuning {
    /// A rig's hook link, in centimetres.
    Link(u8),
    Balance(Balance),
}

impl Stored for Tuning {
    type Shape = save::Tuning;

    fn store(&self) -> Self::Shape {
        match *self {
            Self::Link(centimetres) => save::Tuning::Link(centimetres),
            Self::Balance(balance) => save::Tuning::Balance(balance.store()),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(match shape {
            save::Tuning::Link(centimetres) => Self::Link(*centimetres),
            save::Tuning::Balance(balance) => Self::Balance(restore(balance)?),
        })
    }
}

closed_set! {
    /// Where a lure carries its weight.
    pub enum Balance { Nose = "nose", Centre = "centre", Tail = "tail" }
}

impl Item {
    /// As the stall sells it.
    pub const fn new(id: ItemId) -> Self {
        Self { id, wear: 0.0, weight: None, dye: None, maker: None, tuning: None, hook: None, mix: None, lent: false }
    }

    /// The weight of a rig, a lure or a live bait.
    pub fn mass(&self, catalogue: &Catalogue) -> Option<Grams> {
        self.weight.or(match catalogue.part(self.id)? {
            Part::Rig(rig) => Some(rig.mass),
            Part::Lure(lure) => lure.weights.first().copied(),
            Part::Bait(bait) => bait.alive,
            _ => None,
        })
    }

    /// What it puts in the water, if it is groundbait.
    pub fn feed(&self, catalogue: &Catalogue) -> Option<Mix> {
        match catalogue.part(self.id)? {
            Part::Groundbait => self.mix.as_deref().cloned(),
            Part::Base => Mix::new(catalogue, &[self.id]).ok(),
            _ => None,
        }
    }
}

impl From<ItemId> for Item {
    fn from(id: ItemId) -> Self {
        Self::new(id)
    }
}
