//! `Workshop`: the commands that turn the angler's gear into a chosen kit, or back into what it was.

use base::{Coins, ItemId};
use fight::Condition;
use tackle::{Bench, Bill, Gear, GearCommand, GearError, Item, Kit, KitId, Part, Socket, Tool};
use world::Fixture;

use super::kit::Draft;
use super::needs::Needs;
use super::shelf::{design, lot};
use crate::{Command, PlayerView};

/// A rod is mended from this wear on, if the purse allows.
const WORN: f32 = 0.7;
/// Portions of groundbait that are bought at a time.
const PORTIONS: u32 = 4;
/// The commands are tried out with this many coins more, so that a kit that is too dear still has a price.
const CREDIT: Coins = Coins(1_000_000);

/// What it takes to have a kit in hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Rigging {
    pub(super) commands: Vec<GearCommand>,
    pub(super) cost: Coins,
    /// The rods that it changes or takes up.
    rods: Vec<KitId>,
}

impl Rigging {
    /// `Err` says why the gear cannot take it.
    pub(super) fn of(needs: Needs, draft: &Draft) -> Result<Self, GearError> {
        let mut shop = Workshop::new(needs.game);
        let (catalogue, blank) = (needs.catalogue(), draft.kit.blank().id);
        let is_worn = draft.kit.blank().wear >= WORN;
        let rod = match draft.rod {
            Some(rod) if !(is_worn && catalogue.is_endless(blank)) => rod,
            _ if catalogue.is_endless(blank) => shop.run(GearCommand::TakeSpareRod).map(|()| shop.gear.held())?,
            _ => {
                shop.run(GearCommand::Buy(blank, 1))?;
                shop.gear.rods().last().ok_or(GearError::NoSuchThing)?.0
            }
        };
        shop.rig(rod, &draft.kit)?;
        if let Some(auger) = lacking_auger(needs).filter(|_| draft.setup.blank.ice) {
            shop.run(GearCommand::Buy(auger, 1))?;
        }
        if let Some(base) = lacking_feed(needs) {
            shop.run(GearCommand::Buy(base, PORTIONS))?;
        }
        let mut mended = shop.clone();
        if is_worn && mended.mend(rod).is_ok() && mended.spent() <= needs.game.gear().coins().0 {
            shop = mended;
        }
        Ok(shop.finish())
    }

    /// As the game takes them: by way of the stall if anything is bought, and with any rod that they touch off its pod.
    pub(super) fn to_commands(&self, game: PlayerView) -> Vec<Command> {
        let commands = self.commands.iter().cloned().map(Command::Gear);
        if self.commands.iter().any(GearCommand::needs_stall) {
            return at_the_stall(game, commands);
        }
        let pack_up = self.rods.iter().any(|&rod| game.is_podded(rod)).then(|| back_here(game));
        pack_up.into_iter().chain(commands).collect()
    }
}

/// `commands`, with the walk to the stall and back around them.
pub(super) fn at_the_stall(game: PlayerView, commands: impl IntoIterator<Item = Command>) -> Vec<Command> {
    if game.check_at_stall().is_ok() && game.pods().next().is_none() {
        return commands.into_iter().collect();
    }
    let there = Command::GoTo(game.water().id, game.water().fixture(Fixture::Stall));
    [there].into_iter().chain(commands).chain([back_here(game)]).collect()
}

fn back_here(game: PlayerView) -> Command {
    Command::GoTo(game.water().id, game.angler().position())
}

/// The auger to buy, if the bag has none.
pub(super) fn lacking_auger(needs: Needs) -> Option<ItemId> {
    let (is_auger, catalogue) = (|tool: Tool| matches!(tool, Tool::Auger { .. }), needs.catalogue());
    let has_one = needs.game.gear().tools(catalogue).any(|(tool, _)| is_auger(tool));
    catalogue.tools().find(|(_, tool)| !has_one && is_auger(**tool)).map(|(id, _)| id)
}

/// The plain groundbait to buy, if a legend asks for feed and the bag has none.
pub(super) fn lacking_feed(needs: Needs) -> Option<ItemId> {
    let is_lacking = needs.asks(Condition::FedSpot) && needs.game.groundbait_for(needs.card.id).is_none();
    needs.catalogue().entries().iter().find(|entry| is_lacking && entry.part == Part::Base).map(|entry| entry.id)
}

impl PlayerView<'_> {
    /// The commands that put every rod back as it was before advice was taken, as far as its parts are left.
    /// `None` if there is nothing to put back. Whatever was bought is kept.
    pub fn undo_advice(self) -> Option<Vec<Command>> {
        let (rack, mut shop) = (self.angler().rack_before_advice()?, Workshop::new(self));
        let is_there =
            |(id, kit): &(&KitId, &Kit)| self.gear().kit(**id).is_some_and(|now| now.blank().id == kit.blank().id);
        let rods: Vec<_> = rack.kits.iter().filter(is_there).collect();
        for &(&rod, was) in &rods {
            shop.strip(rod, |shop, socket, item| was.get(socket).is_none_or(|was| !shop.is_like(item, was)));
        }
        for &(&rod, was) in &rods {
            for (socket, wanted) in was.parts().filter(|&(socket, _)| socket != Socket::Cage) {
                let is_empty = shop.gear.kit(rod).is_some_and(|kit| kit.get(socket).is_none());
                let like = Item { wear: 1.0, ..wanted.clone() };
                if let Some(item) =
                    is_empty.then(|| shop.find(&like, |other| !rack.kits.contains_key(&other))).flatten()
                {
                    _ = shop.run(GearCommand::Fit(rod, socket, item));
                }
            }
            _ = shop.set_layer(rod, was);
        }
        _ = shop.hold(rack.held);
        let rigging = Some(shop.finish()).filter(|rigging| !rigging.commands.is_empty())?;
        Some(rigging.to_commands(self).into_iter().chain([Command::NoteRack(None)]).collect())
    }
}

/// A copy of the gear on which each command is tried, so that none of them can be refused.
#[derive(Clone)]
struct Workshop<'a> {
    before: &'a Gear,
    gear: Gear,
    bench: Bench<'a>,
    commands: Vec<GearCommand>,
}

impl<'a> Workshop<'a> {
    fn new(game: PlayerView<'a>) -> Self {
        let mut gear = game.gear().clone();
        gear.earn(CREDIT);
        Self { before: game.gear(), gear, bench: game.bench(), commands: Vec::new() }
    }

    fn run(&mut self, command: GearCommand) -> Result<(), GearError> {
        (self.gear, _) = self.gear.after(self.bench, &command)?;
        self.commands.push(command);
        Ok(())
    }

    fn spent(&self) -> u32 {
        self.before.coins().0.saturating_add(CREDIT.0) - self.gear.coins().0
    }

    fn finish(self) -> Rigging {
        let is_taken_up = |id| id == self.gear.held() && id != self.before.held();
        let touched = self.before.rods().filter(|&(id, rod)| self.gear.kit(id) != Some(&rod.kit) || is_taken_up(id));
        Rigging { cost: Coins(self.spent()), rods: touched.map(|(id, _)| id).collect(), commands: self.commands }
    }

    fn rig(&mut self, rod: KitId, pattern: &Kit) -> Result<(), GearError> {
        for (socket, wanted) in pattern.parts().filter(|&(socket, _)| socket != Socket::Cage) {
            if !self.gear.kit(rod).and_then(|kit| kit.get(socket)).is_some_and(|item| self.serves(item, wanted)) {
                let item = match self.find(wanted, |other| other != rod) {
                    Some(item) => item,
                    None => self.get(wanted)?,
                };
                self.run(GearCommand::Fit(rod, socket, item))?;
            }
        }
        self.strip(rod, |_, socket, _| pattern.get(socket).is_none());
        self.set_layer(rod, pattern)?;
        self.hold(rod)
    }

    /// Takes off whatever is `unwanted`. A cage empties itself at the next cast.
    fn strip(&mut self, rod: KitId, unwanted: impl Fn(&Self, Socket, &Item) -> bool) {
        let parts = self.gear.kit(rod).into_iter().flat_map(Kit::parts);
        let off = parts.filter(|&(socket, item)| socket != Socket::Cage && unwanted(self, socket, item));
        for socket in off.map(|(socket, _)| socket).collect::<Vec<_>>().into_iter().rev() {
            _ = self.run(GearCommand::Strip(rod, socket));
        }
    }

    fn set_layer(&mut self, rod: KitId, pattern: &Kit) -> Result<(), GearError> {
        let differs = self.gear.kit(rod).is_some_and(|kit| kit.layer != pattern.layer);
        if differs && pattern.get(Socket::Float).is_some() {
            self.run(GearCommand::SetLayer(rod, pattern.layer))
        } else {
            Ok(())
        }
    }

    fn hold(&mut self, rod: KitId) -> Result<(), GearError> {
        if self.gear.held() == rod { Ok(()) } else { self.run(GearCommand::Hold(rod)) }
    }

    fn mend(&mut self, rod: KitId) -> Result<(), GearError> {
        self.stock_up(&self.gear.kit(rod).ok_or(GearError::NoSuchThing)?.repair_bill(self.bench.catalogue)?)?;
        self.run(GearCommand::Repair(rod))
    }

    fn is_like(&self, item: &Item, other: &Item) -> bool {
        let catalogue = self.bench.catalogue;
        let hook = |item: &Item| item.hook.filter(|_| catalogue.lure(item.id).is_some());
        item.id == other.id && item.mass(catalogue) == other.mass(catalogue) && hook(item) == hook(other)
    }

    fn serves(&self, item: &Item, wanted: &Item) -> bool {
        self.is_like(item, wanted) && item.wear <= wanted.wear
    }

    /// Something that serves for `wanted`: from the bag, or else taken off a rod that is a `donor`.
    fn find(&mut self, wanted: &Item, donor: impl Fn(KitId) -> bool) -> Option<Item> {
        let stock = self.gear.stock(self.bench.catalogue);
        let loose = stock.stacks().iter().map(|stack| &stack.item).filter(|item| self.serves(item, wanted));
        if let Some(item) = loose.max_by_key(|item| (item.dye == wanted.dye, item.tuning == wanted.tuning)) {
            return Some(item.clone());
        }
        let (rod, socket, item) = self.gear.rods().filter(|&(id, _)| donor(id)).find_map(|(id, rod)| {
            rod.kit.parts().find(|(_, item)| self.serves(item, wanted)).map(|(socket, item)| (id, socket, item.clone()))
        })?;
        self.run(GearCommand::Strip(rod, socket)).ok()?;
        // What is endless goes back into no bag, and comes out of it new.
        Some(if self.bench.catalogue.is_endless(item.id) { item.id.into() } else { item })
    }

    /// Buys `wanted`, or has it tied.
    fn get(&mut self, wanted: &Item) -> Result<Item, GearError> {
        let catalogue = self.bench.catalogue;
        let Some(design) = design(self.bench, wanted) else {
            return self.run(GearCommand::Buy(wanted.id, lot(self.bench, wanted.id))).map(|()| wanted.id.into());
        };
        self.stock_up(&design.bill(catalogue).ok_or(GearError::NoSuchThing)?)?;
        self.run(GearCommand::Tie(design, String::new())).map(|()| design.item(catalogue, ""))
    }

    fn stock_up(&mut self, bill: &Bill) -> Result<(), GearError> {
        let lacking = self.gear.shortfall(self.bench.catalogue, bill);
        lacking.into_iter().try_for_each(|(id, count)| self.run(GearCommand::Buy(id, count)))
    }
}
