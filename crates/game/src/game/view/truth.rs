//! `Truth`: the game with nothing hidden, for tools, tests and the sandbox.

use std::ops::Deref;
use std::sync::Arc;

use base::{Species, SpeciesId, WaterId};
use bite::{Fishery, Odds, Site, SpeciesBiteModel};
use content::{Album, Content};
use tackle::Setup;
use world::{Point, Stocks};

use super::PlayerView;
use crate::legends::{Legend, Named};
use crate::{AnglerId, Game, Mode};

/// A [`PlayerView`], and everything that it keeps secret. Only the holder of a [`Game`] gets one, or a sandbox's player.
///
/// ```no_run
/// fn peek(game: &tightline_game::Game) -> &[base::Species] {
///     game.truth().all_species()
/// }
/// ```
///
/// A view has no way to it:
///
/// ```compile_fail,E0624
/// fn peek(game: &tightline_game::Game) -> &[base::Species] {
///     game.host().truth().all_species()
/// }
/// ```
///
/// Nor has a card, to the record that it is made from:
///
/// ```compile_fail,E0616
/// fn peek<'a>(card: tightline_game::SpeciesCard<'a>) -> &'a base::Species {
///     card.species
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Truth<'a>(PlayerView<'a>);

impl Game {
    /// From the first angler's side.
    pub fn truth(&self) -> Truth<'_> {
        Truth(self.host())
    }
}

impl<'a> PlayerView<'a> {
    /// A sandbox has no secrets. `None` in a career.
    pub fn sandbox(self) -> Option<Truth<'a>> {
        (self.mode() == Mode::Sandbox).then_some(Truth(self))
    }

    /// For this module's own readers, each of which hands on only what the angler may know.
    pub(super) fn truth(self) -> Truth<'a> {
        Truth(self)
    }
}

impl<'a> Deref for Truth<'a> {
    type Target = PlayerView<'a>;

    fn deref(&self) -> &PlayerView<'a> {
        &self.0
    }
}

impl<'a> Truth<'a> {
    /// From another angler's side.
    pub fn of(self, who: AnglerId) -> Self {
        Self(self.0.of(who))
    }

    pub fn content(self) -> &'a Arc<Content> {
        self.game.env.content()
    }

    /// The profile's own fish, with whatever changes packs make to them.
    pub fn album(self) -> &'a Album {
        self.game.env.roster().album()
    }

    /// The album's fish, and then those that packs add.
    pub fn all_species(self) -> &'a [Species] {
        self.game.env.roster().all()
    }

    pub fn species(self, id: SpeciesId) -> Option<&'a Species> {
        self.game.env.species(id)
    }

    /// One page of the album.
    pub fn species_at(self, water: WaterId) -> impl Iterator<Item = &'a Species> + Clone {
        self.0.game.env.roster().page(water)
    }

    /// Every fish that lives in a water: its page of the album, and those that packs put there.
    pub fn locals(self, water: WaterId) -> impl Iterator<Item = &'a Species> + Clone {
        self.0.game.env.roster().locals(water)
    }

    /// Whether this water holds the species, wild or stocked.
    pub fn lives_here(self, species: SpeciesId) -> bool {
        self.game.fisheries.holds(species, &self.game.env)
    }

    /// The fish of the water that the anglers are at, with those that were put in.
    pub fn fishery(self) -> &'a Fishery {
        self.0.game.fisheries.here(&self.0.game.env)
    }

    pub fn fishery_of(self, water: WaterId) -> Option<&'a Fishery> {
        self.0.game.fisheries.of(water, &self.0.game.env)
    }

    /// A species as the bite engine sees it in its own water.
    pub fn model(self, species: SpeciesId) -> Option<&'a SpeciesBiteModel> {
        self.fishery_of(self.species(species)?.water)?.model(species)
    }

    pub fn stocks(self) -> &'a Stocks {
        self.0.game.fisheries.stocks()
    }

    /// A place of this water as it is now, with its feed.
    pub fn site(self, place: Point) -> Site<'a> {
        let game = self.0.game;
        game.fisheries.site(place, &game.career, &game.env)
    }

    /// The lottery for `setup` at `place`, trails and beginner's luck included.
    pub fn odds(self, setup: &Setup, place: Point) -> Odds {
        self.game.fisheries.odds(setup, place, &self.game.career, &self.game.env)
    }

    /// In the album's order.
    pub fn legends(self) -> impl Iterator<Item = Legend<'a>> + Clone {
        self.0.game.legends.all(self.0.log(), &self.0.game.env)
    }

    pub fn legend(self, species: SpeciesId) -> Option<Legend<'a>> {
        self.0.game.legends.find(species, self.0.log(), &self.0.game.env)
    }

    pub fn named_specimens(self) -> &'a [Named] {
        self.0.game.legends.named()
    }
}
