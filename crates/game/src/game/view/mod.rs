//! `PlayerView`: the game as one angler sees it. Screens, advice and the bot read nothing else.
//!
//! It holds no rules. Each method asks the feature that knows, and its submodules follow the features.
//! Nothing here returns the true `Species` of a fish that is not in the album, or a gate that was not heard of. Those are
//! behind [`Truth`].

mod bottles;
mod career;
mod finder;
mod fish;
mod fishing;
mod home;
mod in_the_water;
mod interest;
mod keepsakes;
mod legend_card;
mod market;
mod matches;
mod people;
mod requests;
mod species_card;
#[cfg(test)]
mod tests;
mod truth;
mod works;

use base::{Moment, WaterId};
use content::PublicContent;
use fight::{Difficulty, Preset};
use tackle::{Bench, Catalogue, Gear, GearCommand, MissingPart, Setup};
use world::{Cell, Climate, Conditions, Fixture, Point, Spot, Water};

pub use finder::{Echo, Sounding};
pub use in_the_water::{SeenFish, Shoal};
pub use interest::Interest;
pub use legend_card::{LegendCard, NamedCard};
pub use species_card::{Rodding, SpeciesCard};
pub use truth::Truth;

use super::Game;
use crate::anglers::Actor;
use crate::{Angler, AnglerId, Command, Footing, Mode, Refusal};

#[derive(Clone, Copy)]
pub struct PlayerView<'a> {
    game: &'a Game,
    me: AnglerId,
}

impl<'a> PlayerView<'a> {
    /// Whose view it is.
    pub fn me(self) -> AnglerId {
        self.me
    }

    /// The same game as another angler sees it.
    pub fn of(self, who: AnglerId) -> Self {
        self.game.view(who)
    }

    /// Whether `command` would be carried out now.
    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        self.game.check(self.me, command)
    }

    pub fn content(self) -> PublicContent<'a> {
        self.game.env.content().public()
    }

    pub fn catalogue(self) -> &'a Catalogue {
        self.game.env.catalogue()
    }

    pub fn mode(self) -> Mode {
        self.game.env.mode()
    }

    pub fn difficulty(self) -> Difficulty {
        self.game.env.difficulty()
    }

    pub fn preset(self) -> Preset {
        self.game.env.preset()
    }

    pub fn now(self) -> Moment {
        self.game.env.now()
    }

    /// Steps that the player has lived through.
    pub fn played(self) -> u64 {
        self.game.env.played()
    }

    /// The water that the anglers are at.
    pub fn water(self) -> &'a Water {
        self.game.env.water()
    }

    pub fn conditions(self) -> &'a Conditions {
        self.game.env.conditions()
    }

    pub fn climate(self) -> &'a Climate {
        self.game.env.climate()
    }

    /// The depth, bed, cover and current at a place of this water, as they are now.
    pub fn cell_at(self, place: Point) -> Cell {
        self.water().cell_in(place, self.conditions())
    }

    /// There is ice or a boat to leave the bank by.
    pub fn can_leave_the_bank(self) -> bool {
        self.game.env.can_leave_the_bank()
    }

    /// Those who are present.
    pub fn angler_ids(self) -> impl Iterator<Item = AnglerId> + use<> {
        self.game.anglers.ids()
    }

    pub fn has_company(self) -> bool {
        self.game.anglers.has_company()
    }

    /// The other angler, if there is one.
    pub fn friend(self) -> Option<AnglerId> {
        self.game.anglers.friend_of(self.me)
    }

    pub fn angler(self) -> &'a Angler {
        self.actor().angler()
    }

    pub fn footing(self) -> Footing {
        self.actor().footing()
    }

    pub fn spot(self) -> &'a Spot {
        self.actor().spot()
    }

    /// The angler leans on the leash, and can go no further until the friend follows.
    pub fn is_held_back(self) -> bool {
        self.is_free() && self.game.anglers.is_at_the_leashs_end(self.me, &self.game.env)
    }

    pub fn fixture_at_hand(self) -> Option<Fixture> {
        self.actor().fixture_at_hand()
    }

    /// Where the gate at hand leads: home, or from home to the water next door.
    pub fn gate_at_hand(self) -> Option<WaterId> {
        self.actor().gate_at_hand()
    }

    pub fn gear(self) -> &'a Gear {
        self.actor().gear()
    }

    /// The numbers of the rod in hand.
    pub fn setup(self) -> Result<Setup, MissingPart> {
        self.actor().setup()
    }

    /// What can be bought and made by now.
    pub fn bench(self) -> Bench<'a> {
        self.game.career.bench(&self.game.env)
    }

    /// The gear as `command` would leave it.
    pub fn preview(self, command: &GearCommand) -> Result<Gear, Refusal> {
        self.game.preview(self.me, command)
    }

    pub(super) fn new(game: &'a Game, me: AnglerId) -> Self {
        Self { game, me }
    }

    fn actor(self) -> Actor<'a> {
        self.game.actor(self.me)
    }
}
