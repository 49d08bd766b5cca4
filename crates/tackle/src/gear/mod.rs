//! `Gear`: the coins, rods, bag, boxes and keepnet of one angler.

mod bench;
mod boxes;
mod command;
mod disabled;
mod loan;
mod rods;
#[cfg(test)]
mod tests;
mod trade;
mod wear;

use std::collections::BTreeMap;

use base::{Coins, ItemId, Specimen};
use save::stored_as;

pub use self::boxes::TackleBox;
pub use self::command::{Bench, GearCommand, GearError, GearEvent};
pub use self::rods::{KitId, Loadout, Rod};
use crate::{Bill, Catalogue, Item, Keepnet, Kit, Outfit, Part, Pile, Stack, Tool};

/// The sandbox has this many of each tool, and of each thing that is not used up.
const SANDBOX_DURABLES: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Gear {
    coins: Coins,
    bag: Pile,
    boxes: Vec<TackleBox>,
    /// Never empty.
    rods: BTreeMap<KitId, Rod>,
    held: KitId,
    loadouts: Vec<Loadout>,
    keepnet: Keepnet,
    disabled: disabled::DisabledPackItems,
}

stored_as!(Gear => Gear { coins, bag, boxes, rods, held: held_rod, loadouts, keepnet, disabled: from_disabled_packs });

impl Gear {
    /// A name's limit, in characters.
    pub const LONGEST_NAME: usize = 32;

    /// A new player's gear.
    pub fn career(catalogue: &Catalogue) -> Self {
        Self::new(catalogue, &catalogue.outfits.career)
    }

    /// Every rod ready to cast, and plenty of everything.
    pub fn sandbox(catalogue: &Catalogue) -> Self {
        Self::new(catalogue, &catalogue.outfits.sandbox)
    }

    fn new(catalogue: &Catalogue, outfit: &Outfit) -> Self {
        let mut gear = Self {
            coins: outfit.coins,
            bag: Pile::default(),
            boxes: Vec::new(),
            rods: BTreeMap::new(),
            held: KitId::FIRST,
            loadouts: Vec::new(),
            disabled: Default::default(),
            keepnet: Keepnet::new(catalogue, outfit.keepnet).expect("the catalogue checked its outfits"),
        };
        for kit in outfit.kits.iter().filter_map(|ids| Kit::listed(catalogue, ids)) {
            gear.add_rod(kit);
        }
        for (&id, &count) in &outfit.items {
            gear.receive(catalogue, id.into(), count);
        }
        for entry in catalogue.entries().iter().filter(|entry| entry.price.is_some()) {
            let count = match entry.part {
                Part::Blank(_) | Part::TackleBox { .. } | Part::Keepnet { .. } => continue,
                Part::Reel(_) | Part::Tool(_) => outfit.of_everything.min(SANDBOX_DURABLES),
                _ => outfit.of_everything,
            };
            gear.receive(catalogue, entry.id.into(), count);
        }
        gear
    }

    pub fn coins(&self) -> Coins {
        self.coins
    }

    pub fn earn(&mut self, coins: Coins) {
        self.coins.0 = self.coins.0.saturating_add(coins.0);
    }

    pub fn bag(&self) -> &Pile {
        &self.bag
    }

    pub fn keepnet(&self) -> &Keepnet {
        &self.keepnet
    }

    /// Puts a catch in the net. `false` if there is no room: it then stays in hand, and [`Keepnet::overflows`].
    pub fn keep(&mut self, fish: Specimen) -> bool {
        self.keepnet.keep(fish)
    }

    /// Puts a fish in the net or the hands, as a favourite or not.
    pub fn keep_marked(&mut self, fish: Specimen, favourite: bool) {
        self.keepnet.keep(fish);
        if favourite {
            self.keepnet.favour(self.keepnet.fish().len() - 1);
        }
    }

    /// Takes a fish out of the net or the hands.
    pub fn take_fish(&mut self, which: usize) -> Option<Specimen> {
        self.keepnet.remove(which)
    }

    /// Every stack in the bag and the boxes. Endless things are not among them.
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> + Clone {
        std::iter::once(&self.bag).chain(self.boxes.iter().map(TackleBox::contents)).flat_map(Pile::stacks)
    }

    /// Every loose thing to choose from, in the catalogue's order. An endless one counts `u32::MAX`.
    pub fn stock(&self, catalogue: &Catalogue) -> Pile {
        let mut stock = Pile::default();
        let endless =
            catalogue.entries().iter().filter(|entry| entry.price == Some(Coins(0)) && entry.part.is_tackle());
        endless.for_each(|entry| stock.add(catalogue, entry.id.into(), u32::MAX));
        self.stacks().for_each(|stack| stock.add(catalogue, stack.item.clone(), stack.count));
        stock
    }

    /// How many of `id` are not on a rod; `u32::MAX` of an endless thing.
    pub fn count(&self, catalogue: &Catalogue, id: ItemId) -> u32 {
        if catalogue.is_endless(id) {
            return u32::MAX;
        }
        let containers = self.boxes.iter().map(TackleBox::id).chain([self.keepnet.id()]);
        let loose = self.stacks().filter(|stack| stack.item.id == id).map(|stack| stack.count);
        loose.fold(containers.filter(|&own| own == id).count() as u32, u32::saturating_add)
    }

    /// How many of `id` there are, on rods or off.
    pub fn owned(&self, catalogue: &Catalogue, id: ItemId) -> u32 {
        let fitted = self.rods().flat_map(|(_, rod)| rod.kit.parts().map(|(_, item)| item).chain([rod.kit.blank()]));
        self.count(catalogue, id).saturating_add(fitted.filter(|item| item.id == id).count() as u32)
    }

    /// Every tool, with how many there are of it.
    pub fn tools<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = (Tool, &'a Stack)> {
        self.bag.stacks().iter().filter_map(|stack| Some((*catalogue.tool(stack.item.id)?, stack)))
    }

    /// How much of `bill` is lacking.
    pub fn shortfall(&self, catalogue: &Catalogue, bill: &Bill) -> Bill {
        let short = bill.iter().map(|(&id, needed)| (id, needed.saturating_sub(self.usable(catalogue, id))));
        short.filter(|&(_, short)| short > 0).collect()
    }

    /// Takes things in, room or no room. A blank becomes a rod that is rigged from what is spare, and a bigger
    /// keepnet takes over the catch. Any other goes in the bag, to be sold.
    pub fn receive(&mut self, catalogue: &Catalogue, item: Item, count: u32) {
        match catalogue.part(item.id) {
            Some(Part::Blank(_)) => {
                for kit in (0..count).filter_map(|_| Kit::new(catalogue, item.clone()).ok()) {
                    let id = self.add_rod(kit);
                    self.rig_like_the_held_rod(catalogue, id);
                    self.rig_for_free(catalogue, id);
                }
            }
            Some(&Part::TackleBox { rows }) => self.boxes.extend((0..count).map(|_| TackleBox::new(item.id, rows))),
            Some(Part::Keepnet { .. }) => {
                let bigger = self.bigger_net(catalogue, item.id).filter(|_| count > 0);
                let spare = count - u32::from(bigger.is_some());
                bigger.into_iter().for_each(|net| self.keepnet.replace_with(net));
                self.bag.add(catalogue, item, spare);
            }
            _ if catalogue.is_endless(item.id) => {}
            _ => {
                let home = self.home_for(catalogue, &item).flatten();
                self.pile_mut(home).add(catalogue, item, count);
            }
        }
    }

    fn bigger_net(&self, catalogue: &Catalogue, id: ItemId) -> Option<Keepnet> {
        Keepnet::new(catalogue, id).filter(|net| net.area() > self.keepnet.area())
    }

    /// Takes in something that the angler chose to get, if there is a place for it.
    fn acquire(&mut self, catalogue: &Catalogue, item: Item, count: u32) -> Result<(), GearError> {
        match catalogue.part(item.id) {
            Some(Part::Blank(_)) if self.rods.len() + count as usize > Self::MOST_RODS => Err(GearError::RackFull),
            Some(Part::TackleBox { .. }) if self.boxes.len() + count as usize > Self::MOST_BOXES => {
                Err(GearError::TooManyBoxes)
            }
            Some(Part::Keepnet { .. }) if count > 1 || self.bigger_net(catalogue, item.id).is_none() => {
                Err(GearError::NoBetter)
            }
            _ if self.home_for(catalogue, &item).is_none() => Err(GearError::NoRoom),
            _ => {
                self.receive(catalogue, item, count);
                Ok(())
            }
        }
    }

    /// How many of exactly `item` are not on a rod; `u32::MAX` of an endless thing.
    pub fn loose(&self, catalogue: &Catalogue, item: &Item) -> u32 {
        if catalogue.is_endless(item.id) && *item == Item::new(item.id) {
            return u32::MAX;
        }
        self.stacks().filter(|stack| stack.item == *item).map(|stack| stack.count).fold(0, u32::saturating_add)
    }

    /// Whether [`Self::take`] would succeed.
    pub fn check_take(&self, catalogue: &Catalogue, item: &Item, count: u32) -> Result<(), GearError> {
        match count.saturating_sub(self.loose(catalogue, item)) {
            0 => Ok(()),
            short => Err(GearError::Lacks { id: item.id, short }),
        }
    }

    /// Takes out `count` of exactly `item`, or nothing at all.
    pub fn take(&mut self, catalogue: &Catalogue, item: &Item, count: u32) -> Result<(), GearError> {
        self.check_take(catalogue, item, count)?;
        let mut left = count;
        for home in std::iter::once(None).chain((0..self.boxes.len()).map(Some)) {
            left -= self.pile_mut(home).take(item, left);
        }
        Ok(())
    }

    /// Takes out the best stand-in for `item`: its equal, or else the least worn of its kind.
    fn take_like(&mut self, catalogue: &Catalogue, item: &Item) -> Option<Item> {
        let alike = self.stacks().map(|stack| &stack.item).filter(|other| other.id == item.id);
        let nearest =
            alike.min_by(|one, other| (*one != item).cmp(&(*other != item)).then(one.wear.total_cmp(&other.wear)));
        let found = nearest.cloned().unwrap_or(Item::new(item.id));
        self.take(catalogue, &found, 1).ok().map(|()| found)
    }

    /// Uses up `bill`, the most worn things first. Containers are left for their upgrade.
    pub fn spend(&mut self, catalogue: &Catalogue, bill: &Bill) -> Result<(), GearError> {
        if let Some((id, short)) = self.shortfall(catalogue, bill).into_iter().next() {
            return Err(GearError::Lacks { id, short });
        }
        for (&id, &needed) in bill {
            let mut stacks: Vec<_> =
                self.stacks().filter(|stack| stack.item.id == id && !stack.item.lent).cloned().collect();
            stacks.sort_by(|one, other| other.item.wear.total_cmp(&one.item.wear));
            let mut left = needed;
            for stack in stacks {
                self.take(catalogue, &stack.item, stack.count.min(left))?;
                left = left.saturating_sub(stack.count);
            }
        }
        Ok(())
    }
}

/// A name as it is kept: trimmed, printable and not too long.
fn tidy_name(name: &str) -> String {
    name.trim().chars().filter(|letter| !letter.is_control()).take(Gear::LONGEST_NAME).collect()
}
