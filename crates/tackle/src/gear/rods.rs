//! The rod rack: assembling kits, and remembering them.

use base::Layer;
use save::{Stored, Unfit, stored_as};
use serde::{Deserialize, Serialize};

use super::{Gear, GearError, GearEvent, tidy_name};
use crate::{Catalogue, Item, Kit, Socket};

/// One of an angler's rods, for as long as they own it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KitId(u32);

impl Stored for KitId {
    type Shape = u32;

    fn store(&self) -> Self::Shape {
        self.0
    }

    fn restore(number: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self(*number))
    }
}

impl KitId {
    pub(super) const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rod {
    /// Empty until the angler names it.
    pub name: String,
    pub kit: Kit,
}

stored_as!(Rod => Rod { name, kit });

/// A remembered way to rig a rod. It owns nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub name: String,
    pub pattern: Kit,
}

stored_as!(Loadout => Loadout { name, pattern: kit });

impl Gear {
    pub const MOST_RODS: usize = 16;
    pub const MOST_LOADOUTS: usize = 6;

    /// Every rod, oldest first.
    pub fn rods(&self) -> impl Iterator<Item = (KitId, &Rod)> + Clone {
        self.rods.iter().map(|(&id, rod)| (id, rod))
    }

    pub fn kit(&self, id: KitId) -> Option<&Kit> {
        self.rods.get(&id).map(|rod| &rod.kit)
    }

    pub fn held(&self) -> KitId {
        self.held
    }

    pub fn held_rod(&self) -> &Rod {
        &self.rods[&self.held]
    }

    pub fn loadouts(&self) -> &[Loadout] {
        &self.loadouts
    }

    pub(super) fn kit_mut(&mut self, id: KitId) -> Result<&mut Kit, GearError> {
        self.rods.get_mut(&id).map(|rod| &mut rod.kit).ok_or(GearError::NoSuchThing)
    }

    pub fn add_rod(&mut self, kit: Kit) -> KitId {
        let id = self.rods.keys().next_back().map_or(KitId::FIRST, |last| KitId(last.0 + 1));
        self.rods.insert(id, Rod { name: String::new(), kit });
        id
    }

    pub fn hold(&mut self, id: KitId) -> Result<GearEvent, GearError> {
        self.kit(id).ok_or(GearError::NoSuchThing)?;
        self.held = id;
        Ok(GearEvent::Arranged)
    }

    pub(super) fn name_rod(&mut self, id: KitId, name: &str) -> Result<GearEvent, GearError> {
        self.rods.get_mut(&id).ok_or(GearError::NoSuchThing)?.name = tidy_name(name);
        Ok(GearEvent::Arranged)
    }

    pub(super) fn set_layer(&mut self, id: KitId, layer: Layer) -> Result<GearEvent, GearError> {
        self.kit_mut(id)?.layer = layer;
        Ok(GearEvent::Arranged)
    }

    pub(super) fn fit(
        &mut self,
        catalogue: &Catalogue,
        id: KitId,
        socket: Socket,
        item: &Item,
    ) -> Result<GearEvent, GearError> {
        let off = self.kit_mut(id)?.fit(catalogue, socket, item.clone()).map_err(GearError::Misfit)?;
        self.take(catalogue, item, 1)?;
        self.put_away(catalogue, off);
        Ok(GearEvent::Rigged)
    }

    pub(super) fn strip(&mut self, catalogue: &Catalogue, id: KitId, socket: Socket) -> Result<GearEvent, GearError> {
        let off = self.kit_mut(id)?.remove(catalogue, socket);
        self.put_away(catalogue, off);
        Ok(GearEvent::Rigged)
    }

    pub(super) fn put_away(&mut self, catalogue: &Catalogue, items: impl IntoIterator<Item = Item>) {
        items.into_iter().for_each(|item| self.receive(catalogue, item, 1));
    }

    /// Fills an empty socket with the nearest thing to `like` that the angler has. `false` if it stays empty.
    pub(super) fn refill(&mut self, catalogue: &Catalogue, id: KitId, socket: Socket, like: &Item) -> bool {
        let Some(kit) = self.kit(id) else { return false };
        if kit.get(socket).is_none()
            && kit.check(catalogue, socket, like.id).is_ok()
            && let Some(spare) = self.take_like(catalogue, like)
            && let Some(off) = self.kit_mut(id).ok().and_then(|kit| kit.fit(catalogue, socket, spare).ok())
        {
            self.put_away(catalogue, off);
        }
        self.kit(id).is_some_and(|kit| kit.get(socket).is_some())
    }

    /// The held rod if it has `pattern`'s blank, or else the least worn that has.
    fn rod_like(&self, pattern: &Kit) -> Option<KitId> {
        let alike = self.rods().filter(|(_, rod)| rod.kit.blank.id == pattern.blank.id);
        let command = |(id, rod): &(KitId, &Rod)| if *id == self.held { -1.0 } else { rod.kit.blank.wear };
        alike.min_by(|one, other| command(one).total_cmp(&command(other))).map(|(id, _)| id)
    }

    pub(super) fn take_spare_rod(&mut self, catalogue: &Catalogue) -> Result<GearEvent, GearError> {
        let spare = Kit::listed(catalogue, catalogue.spare_kit()).ok_or(GearError::NoSuchThing)?;
        let id = self.rod_like(&spare).unwrap_or_else(|| self.add_rod(spare.clone()));
        self.kit_mut(id)?.blank.wear = 0.0;
        self.rig_for_free(catalogue, id);
        self.held = id;
        Ok(GearEvent::Rigged)
    }

    /// The free line and hook are the finest of all, and with them a new rod would seem worse than the old.
    pub(super) fn rig_like_the_held_rod(&mut self, catalogue: &Catalogue, id: KitId) {
        for socket in [Socket::Line, Socket::Hook(0), Socket::Bait(0)] {
            if let Some(part) = self.kit(self.held).and_then(|kit| kit.get(socket)).cloned() {
                self.refill(catalogue, id, socket, &part);
            }
        }
    }

    /// Fills what empty sockets it can with the spare kit's parts.
    pub(super) fn rig_for_free(&mut self, catalogue: &Catalogue, id: KitId) {
        for (socket, item) in Kit::listed(catalogue, catalogue.spare_kit()).iter().flat_map(Kit::parts) {
            self.refill(catalogue, id, socket, item);
        }
    }

    pub(super) fn save_loadout(&mut self, name: &str) -> Result<GearEvent, GearError> {
        let loadout = Loadout { name: tidy_name(name), pattern: self.held_rod().kit.clone() };
        match self.loadouts.iter().position(|other| other.name == loadout.name) {
            Some(which) => self.loadouts[which] = loadout,
            None if self.loadouts.len() < Self::MOST_LOADOUTS => self.loadouts.push(loadout),
            None => return Err(GearError::TooManyLoadouts),
        }
        Ok(GearEvent::Arranged)
    }

    pub(super) fn use_loadout(&mut self, catalogue: &Catalogue, which: usize) -> Result<GearEvent, GearError> {
        let pattern = self.loadouts.get(which).ok_or(GearError::NoSuchThing)?.pattern.clone();
        let id = self.rod_like(&pattern).ok_or(GearError::Lacks { id: pattern.blank.id, short: 1 })?;
        let kit = self.kit_mut(id)?;
        kit.layer = pattern.layer;
        let off = std::mem::take(&mut kit.parts);
        self.put_away(catalogue, off.into_values());
        for (socket, item) in pattern.parts() {
            if !self.refill(catalogue, id, socket, item) && socket != Socket::Cage {
                return Err(GearError::Lacks { id: item.id, short: 1 });
            }
        }
        self.held = id;
        Ok(GearEvent::Rigged)
    }

    pub(super) fn forget_loadout(&mut self, which: usize) -> Result<GearEvent, GearError> {
        self.loadouts.get(which).ok_or(GearError::NoSuchThing)?;
        self.loadouts.remove(which);
        Ok(GearEvent::Arranged)
    }
}
