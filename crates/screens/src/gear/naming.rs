//! Asks for the name of a rod, a kit or a box.

use game::PlayerView;
use tackle::{Gear, GearCommand};
use ui::{Entry, Typing};

use crate::common::{Screen, Ui};

pub(super) struct Naming<F> {
    entry: Entry,
    order: F,
}

impl<F: Fn(String) -> GearCommand> Naming<F> {
    pub(super) fn new(name: &str, order: F) -> Self {
        Self { entry: Entry::new(name, Gear::LONGEST_NAME), order }
    }
}

impl<F: Fn(String) -> GearCommand + 'static> Screen for Naming<F> {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        match self.entry.show(ui, &ui.words.get("gear-naming")) {
            Typing::Going => return,
            Typing::Done(name) => ui.out.send((self.order)(name)),
            Typing::Cancelled => {}
        }
        ui.out.close();
    }
}
