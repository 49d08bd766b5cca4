//! Wear and loss of tackle while fishing. A rod that is no longer owned is left alone.

use base::ItemId;

use super::{Gear, KitId};
use crate::{Catalogue, Item, Mix, Socket, Tool};

/// Sums of small shares fall a hair short of 1.
const ROUNDING: f32 = 1e-4;

fn add_wear(item: &mut Item, share: f32) {
    item.wear += share;
    if item.wear > 1.0 - ROUNDING {
        item.wear = 1.0;
    }
}

impl Gear {
    /// A fish ate `bait`, and another from the bag takes its place. `false` if the hook is left bare.
    /// Lures and the ice jig are never eaten.
    pub fn eat_bait(&mut self, catalogue: &Catalogue, id: KitId, bait: ItemId) -> bool {
        let edible = catalogue.bait(bait).is_some_and(|bait| !bait.jig);
        let lively = |item: &Item| catalogue.bait(item.id).is_some_and(|own| own.lively == Some(bait));
        let eaten = self.kit(id).into_iter().flat_map(|kit| kit.parts());
        let eaten = eaten.filter(|(_, item)| edible && (item.id == bait || lively(item)));
        let socket = eaten.min_by_key(|(_, item)| !lively(item));
        let Some(socket) = socket.map(|(socket, _)| socket) else { return true };
        self.use_up(catalogue, id, socket);
        // The last of a lively bait is followed by its plain kind.
        self.refill(catalogue, id, socket, &bait.into())
    }

    /// Empties the cage for a cast, and refills it with the same mix while that lasts.
    pub fn empty_cage(&mut self, catalogue: &Catalogue, id: KitId) -> Option<Mix> {
        let item = self.kit_mut(id).ok()?.parts.remove(&Socket::Cage)?;
        if self.stacks().any(|stack| stack.item == item) {
            self.refill(catalogue, id, Socket::Cage, &item);
        }
        item.feed(catalogue)
    }

    fn use_up(&mut self, catalogue: &Catalogue, id: KitId, socket: Socket) {
        if let Some(item) = self.kit_mut(id).ok().and_then(|kit| kit.parts.remove(&socket)) {
            self.refill(catalogue, id, socket, &item);
        }
    }

    /// Everything below the line is lost, and tied again from spares where there are any. Returns what was lost.
    pub fn lose_rig(&mut self, catalogue: &Catalogue, id: KitId) -> Vec<Item> {
        let Ok(kit) = self.kit_mut(id) else { return Vec::new() };
        let lost = kit.parts.split_off(&Socket::Rig);
        for (&socket, item) in &lost {
            self.refill(catalogue, id, socket, item);
        }
        if self
            .kit(id)
            .and_then(|kit| catalogue.blank(kit.blank.id))
            .is_some_and(|blank| blank.seat.is_none() && !blank.ice)
        {
            // The free parts suit a pole, and a beginner is not left fishing a bare line.
            self.rig_for_free(catalogue, id);
        }
        lost.into_values().collect()
    }

    /// Frays the line by `percent`, or less if its material is tough.
    pub fn wear_line(&mut self, catalogue: &Catalogue, id: KitId, percent: f32) {
        if let Some(item) = self.kit_mut(id).ok().and_then(|kit| kit.parts.get_mut(&Socket::Line))
            && let Some(line) = catalogue.line(item.id)
        {
            add_wear(item, line.material.wear_rate() * percent / 100.0);
        }
    }

    /// Dulls the sharpest hook by `percent`.
    pub fn blunt_hook(&mut self, catalogue: &Catalogue, id: KitId, percent: f32) {
        let parts = self.kit_mut(id).into_iter().flat_map(|kit| kit.parts.values_mut());
        let hooks = parts.filter(|item| item.hook_on(catalogue).is_some());
        if let Some(sharpest) = hooks.min_by(|one, other| one.wear.total_cmp(&other.wear)) {
            add_wear(sharpest, percent / 100.0);
        }
    }

    /// Takes `points` of durability; a strike costs one. `true` if the blank is now broken.
    pub fn wear_blank(&mut self, catalogue: &Catalogue, id: KitId, points: f32) -> bool {
        let Ok(kit) = self.kit_mut(id) else { return false };
        if let Some(blank) = catalogue.blank(kit.blank.id) {
            add_wear(&mut kit.blank, points / f32::from(blank.durability));
        }
        kit.blank.wear >= 1.0
    }

    /// A wildly overloaded cast costs a third of the blank, and a point. `true` if it is now broken.
    pub fn crack_blank(&mut self, catalogue: &Catalogue, id: KitId) -> bool {
        let durability = self.kit(id).and_then(|kit| catalogue.blank(kit.blank.id)).map_or(0, |blank| blank.durability);
        self.wear_blank(catalogue, id, f32::from(durability / 3 + 1))
    }

    /// Uses the most worn tool that is `wanted`, once; a spent one is gone. `false` if there is none.
    pub fn use_tool(&mut self, catalogue: &Catalogue, wanted: impl Fn(Tool) -> bool) -> bool {
        let tools = self.tools(catalogue).filter(|(tool, _)| wanted(*tool));
        let Some((tool, stack)) = tools.max_by(|one, other| one.1.item.wear.total_cmp(&other.1.item.wear)) else {
            return false;
        };
        if let Tool::Whetstone { uses } | Tool::Knife { uses } | Tool::Auger { uses } = tool {
            let mut item = stack.item.clone();
            self.bag.take(&item, 1);
            add_wear(&mut item, 1.0 / f32::from(uses));
            if item.wear < 1.0 {
                self.receive(catalogue, item, 1);
            }
        }
        true
    }
}
