//! The keepnet: a grid in which each fish takes the room of its own shape.

use std::cmp::Reverse;

use base::{ItemId, Specimen};
use save::stored_as;
use serde::{Deserialize, Serialize};

use crate::{Catalogue, Part};

const CENTIMETRES_PER_CELL: f32 = 25.0;
const LONGEST: f32 = 7.0;
const BROADEST: f32 = 4.0;
/// The condition factor of a fish as broad as it is long.
const SQUARE_CONDITION: f32 = 1.6;

/// The cells that a fish covers when it lies lengthwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub long: u8,
    pub short: u8,
}

/// Where a fish lies: its top left cell, and whether it stands upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Berth {
    pub x: u8,
    pub y: u8,
    pub turned: bool,
}

stored_as!(Berth => Berth { x, y, turned });

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Netted {
    pub fish: Specimen,
    /// `None` while it is in the angler's hands.
    pub berth: Option<Berth>,
    /// Selling the whole catch spares it.
    pub favourite: bool,
}

stored_as!(Netted => NettedFish { fish, berth, favourite });

/// A day's catch. A fish is named by its place in [`Keepnet::fish`].
#[derive(Clone, Debug, PartialEq)]
pub struct Keepnet {
    id: ItemId,
    width: u8,
    height: u8,
    fish: Vec<Netted>,
}

stored_as!(Keepnet => Keepnet { id, width, height, fish });

impl Footprint {
    pub fn of(fish: &Specimen) -> Self {
        let length = fish.length.0.max(1.0);
        let long = (length / CENTIMETRES_PER_CELL).ceil().min(LONGEST);
        // Fulton's condition factor: about 0.2 for an eel, 0.7 for a pike, 2 for a bream.
        let condition = 100.0 * fish.weight.0 as f32 / (length * length * length);
        let short = (long * condition / SQUARE_CONDITION).round().min(BROADEST).min(long - 1.0).max(1.0);
        Self { long: long as u8, short: short as u8 }
    }

    /// Its width and height in cells.
    pub fn size(self, turned: bool) -> (u8, u8) {
        if turned { (self.short, self.long) } else { (self.long, self.short) }
    }

    /// A big fish tapers, and leaves its four corners free.
    pub fn cells(self, berth: Berth) -> impl Iterator<Item = (u8, u8)> {
        let (width, height) = self.size(berth.turned);
        let tapers = self.short >= 3 && self.long >= 4;
        let corner = move |&(x, y): &(u8, u8)| (x == 0 || x == width - 1) && (y == 0 || y == height - 1);
        let all = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        let covered = all.filter(move |cell| !(tapers && corner(cell)));
        covered.map(move |(x, y)| (berth.x.saturating_add(x), berth.y.saturating_add(y)))
    }
}

impl Netted {
    /// The cells that it covers; none while it is in hand.
    pub fn cells(&self) -> impl Iterator<Item = (u8, u8)> {
        self.berth.into_iter().flat_map(|berth| Footprint::of(&self.fish).cells(berth))
    }
}

impl Keepnet {
    pub fn new(catalogue: &Catalogue, id: ItemId) -> Option<Self> {
        match *catalogue.part(id)? {
            Part::Keepnet { width, height } => Some(Self { id, width, height, fish: Vec::new() }),
            _ => None,
        }
    }

    pub fn id(&self) -> ItemId {
        self.id
    }

    /// Its width and height in cells.
    pub fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    pub fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Every fish, packed or in hand, oldest first.
    pub fn fish(&self) -> &[Netted] {
        &self.fish
    }

    /// A fish has no berth, and waits to be packed, sold or released.
    pub fn overflows(&self) -> bool {
        self.fish.iter().any(|netted| netted.berth.is_none())
    }

    /// The share of its cells that fish cover.
    pub fn fullness(&self) -> f32 {
        self.fish.iter().flat_map(Netted::cells).count() as f32 / self.area() as f32
    }

    pub fn fish_at(&self, cell: (u8, u8)) -> Option<usize> {
        self.fish.iter().position(|netted| netted.cells().any(|covered| covered == cell))
    }

    /// Whether fish `which` could move to `berth`.
    pub fn fits(&self, which: usize, berth: Berth) -> bool {
        self.fish.get(which).is_some_and(|netted| self.is_clear(&self.covered(which), &netted.fish, berth))
    }

    /// The cells under every fish but one.
    fn covered(&self, but: usize) -> Vec<(u8, u8)> {
        let others = self.fish.iter().enumerate().filter(|&(place, _)| place != but);
        others.flat_map(|(_, netted)| netted.cells()).collect()
    }

    fn is_clear(&self, covered: &[(u8, u8)], fish: &Specimen, berth: Berth) -> bool {
        Footprint::of(fish).cells(berth).all(|(x, y)| x < self.width && y < self.height && !covered.contains(&(x, y)))
    }

    /// Packs a catch, rearranging the others if that makes room. `false` if it stays in hand.
    pub(crate) fn keep(&mut self, fish: Specimen) -> bool {
        let newest = self.fish.len();
        self.fish.push(Netted { fish, berth: None, favourite: false });
        self.settle(newest, false);
        if self.fish[newest].berth.is_none() {
            let tidied = self.repacked();
            if !tidied.overflows() {
                *self = tidied;
            }
        }
        self.fish[newest].berth.is_some()
    }

    /// Moves a fish to `berth`, or into the hands. `false` if it does not fit there.
    pub(crate) fn place(&mut self, which: usize, berth: Option<Berth>) -> bool {
        let possible = berth.map_or(which < self.fish.len(), |berth| self.fits(which, berth));
        if possible {
            self.fish[which].berth = berth;
        }
        possible
    }

    /// Makes a fish a favourite, or an ordinary fish again. `None` if there is no such fish.
    pub(crate) fn favour(&mut self, which: usize) -> Option<()> {
        self.fish.get_mut(which).map(|netted| netted.favourite = !netted.favourite)
    }

    /// Takes a fish away. One in hand drops into the room that it leaves.
    pub(crate) fn remove(&mut self, which: usize) -> Option<Specimen> {
        let gone = (which < self.fish.len()).then(|| self.fish.remove(which).fish);
        self.settle_all();
        gone
    }

    /// Repacks every fish, unless the angler's own arrangement holds more.
    pub(crate) fn tidy(&mut self) {
        self.settle_all();
        let tidied = self.repacked();
        if tidied.fullness() >= self.fullness() {
            *self = tidied;
        }
    }

    /// Takes every fish in hand.
    pub(crate) fn empty(&mut self) {
        self.fish.iter_mut().for_each(|netted| netted.berth = None);
    }

    /// Moves the catch into another net.
    pub(crate) fn replace_with(&mut self, other: Self) {
        let fish = std::mem::take(&mut self.fish);
        *self = Self { fish, ..other }.repacked();
    }

    /// The fuller of two packings from the biggest fish down: lengthwise first, or upright first.
    fn repacked(&self) -> Self {
        let mut command: Vec<_> = (0..self.fish.len()).collect();
        command.sort_by_key(|&which| {
            let footprint = Footprint::of(&self.fish[which].fish);
            Reverse((footprint.long * footprint.short, footprint.long))
        });
        let [lengthwise, upright] = [false, true].map(|turned| {
            let mut net = self.clone();
            net.empty();
            command.iter().for_each(|&which| net.settle(which, turned));
            net
        });
        if upright.fullness() > lengthwise.fullness() { upright } else { lengthwise }
    }

    fn settle_all(&mut self) {
        (0..self.fish.len()).for_each(|which| self.settle(which, false));
    }

    /// Gives a fish in hand the first free berth.
    fn settle(&mut self, which: usize, turned_first: bool) {
        let Netted { fish, berth: None, .. } = self.fish[which] else { return };
        let (covered, width, height) = (self.covered(which), self.width, self.height);
        let berths = |turned| (0..height).flat_map(move |y| (0..width).map(move |x| Berth { x, y, turned }));
        let mut every = berths(turned_first).chain(berths(!turned_first));
        self.fish[which].berth = every.find(|&berth| self.is_clear(&covered, &fish, berth));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{CATALOGUE, fish};

    fn net(id: &str) -> Keepnet {
        Keepnet::new(&CATALOGUE, ItemId::of(id)).unwrap()
    }

    #[test]
    fn shape_decides_the_room() {
        let room = |grams, centimetres| {
            let footprint = Footprint::of(&fish(grams, centimetres));
            (footprint.long, footprint.short, footprint.cells(Berth { x: 0, y: 0, turned: true }).count())
        };
        assert_eq!(room(180, 18.0), (1, 1, 1), "a roach");
        assert_eq!(room(2_000, 100.0), (4, 1, 4), "an eel");
        assert_eq!(room(7_000, 100.0), (4, 2, 8), "a pike");
        assert_eq!(room(7_000, 68.0), (3, 2, 6), "a bream is never as wide as it is long");
        assert_eq!(room(15_000, 90.0), (4, 3, 8), "a carp tapers");
        assert_eq!(room(900_000, 380.0), (7, 4, 24), "the biggest");
    }

    #[test]
    fn a_small_fish_lies_in_a_big_ones_corner() {
        let mut net = net("keepnet_small");
        assert!(net.keep(fish(15_000, 90.0)) && net.keep(fish(180, 18.0)));
        assert_eq!((net.fish_at((0, 0)), net.fish_at((1, 0))), (Some(1), Some(0)));
        assert!(!net.place(1, Some(Berth { x: 1, y: 1, turned: false })));
        assert!(!net.place(0, Some(Berth { x: 0, y: 0, turned: true })), "it would stick out");
    }

    #[test]
    fn a_catch_rearranges_the_net_when_that_makes_room() {
        let mut net = net("keepnet_small");
        for y in 0..3 {
            net.keep(fish(180, 18.0));
            assert!(net.place(usize::from(y), Some(Berth { x: 2, y, turned: false })));
        }
        assert!(net.keep(fish(2_000, 100.0)) && !net.overflows());
    }

    #[test]
    fn a_full_net_leaves_the_catch_in_hand_until_there_is_room() {
        let mut net = net("keepnet_small");
        assert_eq!((0..16).filter(|_| net.keep(fish(180, 18.0))).count(), 15);
        assert!(net.overflows() && net.fish().len() == 16);
        net.remove(3);
        assert!(!net.overflows() && net.fullness() == 1.0);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]
        #[test]
        fn tidying_never_loses_overlaps_or_unpacks(sizes in prop::collection::vec((10..140_u32, 2..25_u32), 0..16)) {
            let mut net = net("keepnet_medium");
            let catch: Vec<_> = sizes.iter().map(|&(cm, build)| fish(cm.pow(3) * build / 1000, cm as f32)).collect();
            catch.iter().for_each(|&fish| _ = net.keep(fish));
            let before = net.fullness();
            net.tidy();
            prop_assert_eq!(net.fish().iter().map(|netted| netted.fish).collect::<Vec<_>>(), catch);
            let cells: Vec<_> = net.fish().iter().flat_map(Netted::cells).collect();
            prop_assert_eq!(cells.iter().collect::<BTreeSet<_>>().len(), cells.len());
            prop_assert!(cells.iter().all(|&(x, y)| x < 7 && y < 4) && net.fullness() >= before);
        }
    }
}
