//! `GearCommand`, with the events and errors that come of one.

use base::{Coins, ItemId, Layer};
use serde::{Deserialize, Serialize};

use super::{Gear, KitId};
use crate::{Berth, Catalogue, Design, FitError, Item, MixError, Socket};

/// The most that one order buys or makes.
const LARGEST_BATCH: u32 = 999;

/// Boxes, loadouts and fish are named by their places in their lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GearCommand {
    Hold(KitId),
    NameRod(KitId, String),
    Fit(KitId, Socket, Item),
    Strip(KitId, Socket),
    SetLayer(KitId, Layer),
    /// Takes the free stick rod in hand, mended and rigged.
    TakeSpareRod,
    /// Remembers the held kit under a name, in place of any loadout of that name.
    SaveLoadout(String),
    UseLoadout(usize),
    ForgetLoadout(usize),
    Craft {
        makes: ItemId,
        batches: u32,
    },
    /// With the maker's name.
    Tie(Design, String),
    /// Stirs a bowl, one id a slot.
    Mix(Vec<ItemId>),
    DyeLure {
        lure: Item,
        dye: ItemId,
    },
    /// Sharpens the blunt hooks on a rod, and every loose one.
    Sharpen(KitId),
    Repair(KitId),
    Buy(ItemId, u32),
    /// With the name for its box.
    BuyBundle(ItemId, String),
    Sell(Item, u32),
    /// Its parts go back in the bag.
    SellRod(KitId),
    /// Its contents go back in the bag.
    SellBox(usize),
    /// Moves a whole stack into a box, or with `None` into the bag.
    Stow(Item, Option<usize>),
    NameBox(usize, String),
    DyeBox(usize, ItemId),
    /// Moves a fish to a berth, or with `None` into the hands.
    Pack(usize, Option<Berth>),
    TidyNet,
    EmptyNet,
    Release(usize),
    MakeLiveBait(usize),
    Fillet(usize),
    /// Marks a fish as a favourite, or takes the mark off.
    Favour(usize),
}

/// What an order did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GearEvent {
    /// Something was moved, named or chosen.
    Arranged,
    Rigged,
    Made {
        id: ItemId,
        count: u32,
    },
    Sharpened,
    Repaired,
    Bought {
        id: ItemId,
        count: u32,
    },
    Sold(Coins),
    Packed,
    Released,
}

/// Why an order cannot be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GearError {
    /// It names no rod, box, fish, recipe or design that exists.
    NoSuchThing,
    Misfit(FitError),
    BadMix(MixError),
    Lacks {
        id: ItemId,
        short: u32,
    },
    /// The purse is this much short.
    TooDear(Coins),
    NotTraded,
    Lent,
    /// The stall must reach this rank first.
    Rank(u8),
    /// The bag and every box are full of other tackle.
    NoRoom,
    BoxFull,
    NotTackle,
    RackFull,
    TooManyBoxes,
    TooManyLoadouts,
    /// The keepnet in use is at least as big.
    NoBetter,
    LastRod,
    NotWorn,
    BrokenForGood,
    DoesNotFit,
    TooBigForBait,
}

/// Where an order is carried out.
#[derive(Clone, Copy, Debug)]
pub struct Bench<'a> {
    pub catalogue: &'a Catalogue,
    /// The stall's rank, which limits what it sells and what the station ties.
    pub rank: u8,
}

impl GearCommand {
    /// It needs the stall's counter or its bench.
    pub fn needs_stall(&self) -> bool {
        matches!(
            self,
            Self::Buy(..)
                | Self::BuyBundle(..)
                | Self::Sell(..)
                | Self::SellRod(_)
                | Self::SellBox(_)
                | Self::Tie(..)
                | Self::Repair(_)
        )
    }
}

impl Gear {
    /// The gear as it would be after `order`. A refused order therefore changes nothing, and a screen can preview one.
    pub fn after(&self, bench: Bench, command: &GearCommand) -> Result<(Self, GearEvent), GearError> {
        let mut gear = self.clone();
        let done = gear.carry_out(bench, command)?;
        Ok((gear, done))
    }

    fn carry_out(&mut self, bench: Bench, command: &GearCommand) -> Result<GearEvent, GearError> {
        let catalogue = bench.catalogue;
        let batch = |count: &u32| Some(*count).filter(|count| (1..=LARGEST_BATCH).contains(count));
        match command {
            GearCommand::Hold(kit) => self.hold(*kit),
            GearCommand::NameRod(kit, name) => self.name_rod(*kit, name),
            GearCommand::Fit(kit, socket, item) => self.fit(catalogue, *kit, *socket, item),
            GearCommand::Strip(kit, socket) => self.strip(catalogue, *kit, *socket),
            GearCommand::SetLayer(kit, layer) => self.set_layer(*kit, *layer),
            GearCommand::TakeSpareRod => self.take_spare_rod(catalogue),
            GearCommand::SaveLoadout(name) => self.save_loadout(name),
            GearCommand::UseLoadout(which) => self.use_loadout(catalogue, *which),
            GearCommand::ForgetLoadout(which) => self.forget_loadout(*which),
            GearCommand::Craft { makes, batches } => {
                self.craft(catalogue, *makes, batch(batches).ok_or(GearError::NoSuchThing)?)
            }
            GearCommand::Tie(design, maker) => self.tie(bench, design, maker),
            GearCommand::Mix(bowl) => self.mix(catalogue, bowl),
            GearCommand::DyeLure { lure, dye } => self.dye_lure(catalogue, lure, *dye),
            GearCommand::Sharpen(kit) => self.sharpen(catalogue, *kit),
            GearCommand::Repair(kit) => self.repair(catalogue, *kit),
            GearCommand::Buy(id, count) => self.buy(bench, *id, batch(count).ok_or(GearError::NoSuchThing)?),
            GearCommand::BuyBundle(id, name) => self.buy_bundle(bench, *id, name),
            GearCommand::Sell(item, count) => self.sell(catalogue, item, *count),
            GearCommand::SellRod(kit) => self.sell_rod(catalogue, *kit),
            GearCommand::SellBox(which) => self.sell_box(catalogue, *which),
            GearCommand::Stow(item, home) => self.stow(catalogue, item, *home),
            GearCommand::NameBox(which, name) => self.name_box(*which, name),
            GearCommand::DyeBox(which, dye) => self.dye_box(catalogue, *which, *dye),
            GearCommand::Pack(which, berth) => {
                self.keepnet.place(*which, *berth).then_some(GearEvent::Packed).ok_or(GearError::DoesNotFit)
            }
            GearCommand::TidyNet => {
                self.keepnet.tidy();
                Ok(GearEvent::Packed)
            }
            GearCommand::EmptyNet => {
                self.keepnet.empty();
                Ok(GearEvent::Packed)
            }
            GearCommand::Release(which) => {
                self.take_fish(*which).map(|_| GearEvent::Released).ok_or(GearError::NoSuchThing)
            }
            GearCommand::Fillet(which) => self.fillet(catalogue, *which),
            GearCommand::Favour(which) => {
                self.keepnet.favour(*which).map(|()| GearEvent::Arranged).ok_or(GearError::NoSuchThing)
            }
            GearCommand::MakeLiveBait(which) => self.make_live_bait(catalogue, *which),
        }
    }
}
