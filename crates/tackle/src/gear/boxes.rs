//! Tackle boxes, and where a new piece of tackle goes.

use base::ItemId;
use save::stored_as;

use super::{Gear, GearError, GearEvent, tidy_name};
use crate::{Bill, Catalogue, Item, Part, Pile, Tint};

#[derive(Clone, Debug, PartialEq)]
pub struct TackleBox {
    pub(super) id: ItemId,
    pub(super) rows: u8,
    /// Empty until the angler names it.
    pub name: String,
    pub colour: Option<Tint>,
    contents: Pile,
}

stored_as!(TackleBox => TackleBox { id, rows, name, colour, contents });

impl TackleBox {
    pub const SLOTS_PER_ROW: usize = 9;

    pub(super) fn new(id: ItemId, rows: u8) -> Self {
        Self { id, rows, name: String::new(), colour: None, contents: Pile::default() }
    }

    pub fn id(&self) -> ItemId {
        self.id
    }

    pub fn slots(&self) -> usize {
        usize::from(self.rows) * Self::SLOTS_PER_ROW
    }

    pub fn contents(&self) -> &Pile {
        &self.contents
    }

    fn has_room_for(&self, item: &Item) -> bool {
        self.contents.has(item) || self.contents.stacks().len() < self.slots()
    }
}

impl Gear {
    pub const MOST_BOXES: usize = 6;
    /// Stacks of tackle that the bag holds before buying or making more needs a box. Other things take no slot.
    pub const BAG_SLOTS: usize = 27;

    pub fn boxes(&self) -> &[TackleBox] {
        &self.boxes
    }

    /// The stacks of tackle in the bag. It can pass [`Self::BAG_SLOTS`], since nothing is ever thrown away.
    pub fn bag_slots_used(&self, catalogue: &Catalogue) -> usize {
        self.bag.stacks().iter().filter(|stack| is_tackle(catalogue, &stack.item)).count()
    }

    /// A box, or with `None` the bag.
    pub(super) fn pile_mut(&mut self, home: Option<usize>) -> &mut Pile {
        home.and_then(|which| self.boxes.get_mut(which)).map_or(&mut self.bag, |home| &mut home.contents)
    }

    /// Where `item` belongs: with its equals, in the bag, or in the first box with room. `None` if all are full.
    pub(super) fn home_for(&self, catalogue: &Catalogue, item: &Item) -> Option<Option<usize>> {
        if let Some(which) = self.boxes.iter().position(|home| home.contents.has(item)) {
            return Some(Some(which));
        }
        if !is_tackle(catalogue, item) || self.bag.has(item) || self.bag_slots_used(catalogue) < Self::BAG_SLOTS {
            return Some(None);
        }
        self.boxes.iter().position(|home| home.has_room_for(item)).map(Some)
    }

    pub(super) fn stow(
        &mut self,
        catalogue: &Catalogue,
        item: &Item,
        home: Option<usize>,
    ) -> Result<GearEvent, GearError> {
        let count: u32 = self.stacks().filter(|stack| stack.item == *item).map(|stack| stack.count).sum();
        if count == 0 {
            return Err(GearError::NoSuchThing);
        }
        self.take(catalogue, item, count)?;
        match home.map(|which| self.boxes.get(which)) {
            Some(None) => return Err(GearError::NoSuchThing),
            Some(Some(_)) if !is_tackle(catalogue, item) => return Err(GearError::NotTackle),
            Some(Some(home)) if !home.has_room_for(item) => return Err(GearError::BoxFull),
            None if self.home_for(catalogue, item) != Some(None) => return Err(GearError::NoRoom),
            _ => self.pile_mut(home).add(catalogue, item.clone(), count),
        }
        Ok(GearEvent::Arranged)
    }

    pub(super) fn name_box(&mut self, which: usize, name: &str) -> Result<GearEvent, GearError> {
        self.boxes.get_mut(which).ok_or(GearError::NoSuchThing)?.name = tidy_name(name);
        Ok(GearEvent::Arranged)
    }

    pub(super) fn dye_box(&mut self, catalogue: &Catalogue, which: usize, dye: ItemId) -> Result<GearEvent, GearError> {
        let colour = catalogue.dye(dye).ok_or(GearError::NoSuchThing)?;
        self.boxes.get_mut(which).ok_or(GearError::NoSuchThing)?.colour = Some(colour);
        self.spend(catalogue, &Bill::from([(dye, 1)]))?;
        Ok(GearEvent::Arranged)
    }
}

fn is_tackle(catalogue: &Catalogue, item: &Item) -> bool {
    catalogue.part(item.id).is_some_and(Part::is_tackle)
}
