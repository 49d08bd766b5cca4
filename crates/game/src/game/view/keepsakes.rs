//! The things that have been found, the day's page, and the lighthouse's aquarium.

use std::collections::{BTreeMap, BTreeSet};

use base::{Coins, FindId, SpeciesId, WaterId};
use content::Treasure;

use super::PlayerView;
use crate::diary::Night;
use crate::lighthouse::{self, Exhibit, Hall, Visitor};
use crate::market::Spared;

impl<'a> PlayerView<'a> {
    pub fn times_found(self, id: FindId) -> u32 {
        self.game.career.finds().times_found(id)
    }

    /// The treasures that people have seen glinting in their waters.
    pub fn rumoured_treasures(self) -> Vec<&'a Treasure> {
        self.game.career.finds().within_reach(self.log(), &self.game.env)
    }

    /// The last sleep since the game was opened.
    pub fn last_night(self) -> Option<&'a Night> {
        self.game.diary.last_night()
    }

    pub fn is_at_the_aquariums_door(self) -> bool {
        lighthouse::is_at_the_door(self.actor())
    }

    /// Where the angler is in the aquarium; `None` out of doors.
    pub fn visitor(self) -> Option<Visitor> {
        self.game.lighthouse.visitor(self.me)
    }

    pub fn halls(self) -> Vec<Hall> {
        lighthouse::halls(&self.game.env)
    }

    pub fn exhibit(self, species: SpeciesId) -> Option<&'a Exhibit> {
        self.game.lighthouse.exhibit(species)
    }

    /// The places of a hall that are taken, and all of them.
    pub fn hall_progress(self, hall: WaterId) -> (usize, usize) {
        let locals = self.game.env.roster().locals(hall);
        (locals.clone().filter(|species| self.exhibit(species.id).is_some()).count(), locals.count())
    }

    pub fn is_hall_full(self, hall: WaterId) -> bool {
        self.game.lighthouse.is_full(hall, &self.game.env)
    }

    /// The places in the keepnet of the heaviest of each kind that the aquarium lacks. A favourite stays, and so does a
    /// fish that somebody has asked for.
    pub fn fish_to_give(self) -> BTreeSet<usize> {
        let (netted, spared) = (self.gear().keepnet().fish(), self.spared());
        let is_spare = |&which: &usize| {
            !matches!(spared[which], Some(Spared::Favourite | Spared::Promised | Spared::Ordered))
                && self.game.lighthouse.takes(&netted[which].fish, self.log(), &self.game.env)
        };
        let mut places: Vec<_> = (0..netted.len()).filter(is_spare).collect();
        places.sort_by_key(|&which| netted[which].fish.weight);
        let heaviest: BTreeMap<_, _> = places.into_iter().map(|which| (netted[which].fish.species, which)).collect();
        heaviest.into_values().collect()
    }

    /// The species of a hall that are in the album and not in its tanks.
    pub fn fish_to_send_for(self, hall: WaterId) -> BTreeSet<SpeciesId> {
        let locals = self.game.env.roster().residents(hall).map(|species| species.id);
        locals.filter(|&id| self.game.lighthouse.lacks(id, self.log(), &self.game.env)).collect()
    }

    /// What it costs to send for these.
    pub fn carriage(self, wanted: &BTreeSet<SpeciesId>) -> Coins {
        lighthouse::carriage(wanted, self.log(), &self.game.env)
    }

    /// A scene is waiting in the aquarium, and the way there is open.
    pub fn aquarium_has_news(self) -> bool {
        let (game, env) = (self.game, &self.game.env);
        let waits = |scene: &content::Cutscene| {
            scene.aquarium.is_some_and(|stocked| {
                game.people.is_next(scene, &game.career, env) && game.lighthouse.holds(stocked, env)
            })
        };
        self.check_open(self.content().lighthouse.water).is_ok() && self.content().scenes.iter().any(waits)
    }
}
