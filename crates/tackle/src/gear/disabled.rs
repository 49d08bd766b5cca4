//! `DisabledPackItems`: things and fish from a pack that is switched off, kept for its return.

use base::{ItemId, SpeciesId};
use save::stored_as;

use super::{Gear, Loadout};
use crate::{Catalogue, Item, Keepnet, Kit, Netted, Stack};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct DisabledPackItems {
    things: Vec<Stack>,
    loadouts: Vec<Loadout>,
    fish: Vec<Netted>,
}

stored_as!(DisabledPackItems => DisabledPackItems { things: items, loadouts, fish });

fn knows(catalogue: &Catalogue, item: &Item) -> bool {
    [item.id].into_iter().chain(item.hook).all(|id| catalogue.entry(id).is_some())
}

fn knows_kit(catalogue: &Catalogue, kit: &Kit) -> bool {
    knows(catalogue, &kit.blank) && kit.parts.values().all(|item| knows(catalogue, item))
}

impl Gear {
    /// Puts away whatever `catalogue` or `is_species` does not know, and brings back whatever they know again.
    pub fn adapt(&mut self, catalogue: &Catalogue, is_species: impl Fn(SpeciesId) -> bool) {
        self.unrig_unknown(catalogue);
        self.shelve_containers(catalogue);
        for home in std::iter::once(None).chain((0..self.boxes.len()).map(Some)) {
            let unknown = self.pile_mut(home).sift(catalogue, |item| knows(catalogue, item));
            self.disabled.things.extend(unknown);
        }
        let back: Vec<_> = self.disabled.things.extract_if(.., |stack| knows(catalogue, &stack.item)).collect();
        back.into_iter().for_each(|stack| self.receive(catalogue, stack.item, stack.count));

        self.disabled.loadouts.extend(self.loadouts.extract_if(.., |loadout| !knows_kit(catalogue, &loadout.pattern)));
        let room = Self::MOST_LOADOUTS.saturating_sub(self.loadouts.len());
        let back = self.disabled.loadouts.extract_if(.., |loadout| knows_kit(catalogue, &loadout.pattern));
        self.loadouts.extend(back.take(room));

        while let Some(which) = self.keepnet.fish().iter().position(|netted| !is_species(netted.fish.species)) {
            self.disabled.fish.push(self.keepnet.fish()[which]);
            self.keepnet.remove(which);
        }
        let back: Vec<_> = self.disabled.fish.extract_if(.., |netted| is_species(netted.fish.species)).collect();
        back.into_iter().for_each(|netted| self.keep_marked(netted.fish, netted.favourite));

        if !self.rods.contains_key(&self.held) {
            // The catalogue has checked that the spare kit can be put together.
            _ = self.take_spare_rod(catalogue);
        }
    }

    /// Everything that comes off is set aside with the disabled things, from which the known things return at once.
    fn unrig_unknown(&mut self, catalogue: &Catalogue) {
        let mut off = Vec::new();
        for (_, rod) in self.rods.extract_if(.., |_, rod| catalogue.blank(rod.kit.blank.id).is_none()) {
            off.extend(rod.kit.parts.into_values().chain([rod.kit.blank]));
        }
        for kit in self.rods.values_mut().map(|rod| &mut rod.kit) {
            loop {
                let misfit = kit.parts().find(|(socket, item)| kit.check(catalogue, *socket, item.id).is_err());
                let Some((socket, _)) = misfit else { break };
                off.extend(kit.remove(catalogue, socket));
            }
        }
        self.disabled.things.extend(off.into_iter().map(|item| Stack { item, count: 1 }));
    }

    fn shelve_containers(&mut self, catalogue: &Catalogue) {
        let one = |id: ItemId| Stack { item: id.into(), count: 1 };
        for shelved in self.boxes.extract_if(.., |known| catalogue.entry(known.id).is_none()) {
            self.disabled.things.extend(shelved.contents().stacks().iter().cloned().chain([one(shelved.id)]));
        }
        if catalogue.entry(self.keepnet.id()).is_none()
            && let Some(plain) = Keepnet::new(catalogue, catalogue.outfits.career.keepnet)
        {
            self.disabled.things.push(one(self.keepnet.id()));
            self.keepnet.replace_with(plain);
        }
    }
}
