//! Items in stacks.

use base::ItemId;
use save::{Stored, Unfit, restore, stored_as};

use crate::{Catalogue, Item};

#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    pub item: Item,
    pub count: u32,
}

stored_as!(Stack => Stack { item, count });

/// Stacks of unlike items, in the catalogue's order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pile(Vec<Stack>);

impl Stored for Pile {
    type Shape = Vec<save::Stack>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

impl Pile {
    pub fn stacks(&self) -> &[Stack] {
        &self.0
    }

    pub(crate) fn has(&self, item: &Item) -> bool {
        self.0.iter().any(|stack| stack.item == *item)
    }

    pub fn add(&mut self, catalogue: &Catalogue, item: Item, count: u32) {
        if let Some(stack) = self.0.iter_mut().find(|stack| stack.item == item) {
            stack.count = stack.count.saturating_add(count);
        } else if count > 0 {
            let place = |id: ItemId| catalogue.place(id);
            let after = self.0.partition_point(|stack| place(stack.item.id) <= place(item.id));
            self.0.insert(after, Stack { item, count });
        }
    }

    /// Takes out the stacks that are not wanted, and puts the rest in the order of `catalogue`.
    pub(crate) fn sift(&mut self, catalogue: &Catalogue, wanted: impl Fn(&Item) -> bool) -> Vec<Stack> {
        self.0.sort_by_key(|stack| catalogue.place(stack.item.id));
        self.0.extract_if(.., |stack| !wanted(&stack.item)).collect()
    }

    /// Takes up to `most` of `item`, and says how many there were to take.
    pub(crate) fn take(&mut self, item: &Item, most: u32) -> u32 {
        let Some(stack) = self.0.iter_mut().find(|stack| stack.item == *item) else { return 0 };
        let taken = stack.count.min(most);
        stack.count -= taken;
        self.0.retain(|stack| stack.count > 0);
        taken
    }
}
