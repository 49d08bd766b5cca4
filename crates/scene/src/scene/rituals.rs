//! What a `Scene` does for chores, for sleep and for the aquarium.

use std::cell::Cell;

use base::{Season, SpeciesId};
use canvas::{Canvas, Rect};
use game::{AnglerId, Footing, PlayerView};
use scenery::{Camera, Scenery};
use world::{Conditions, Fixture};

use super::Scene;
use crate::Chore;
use crate::angler_scene::AnglerScene;
use crate::aquarium::Aquarium;
use crate::chores::{Doer, paint_camp};
use crate::px::Px;
use crate::stage::Stage;

/// Metres within which the bank's own fire does for the night.
const BY_THE_FIRE: f32 = 6.0;

impl Scene {
    /// The angler whose view `game` is acts out a chore.
    pub fn act_out(&mut self, game: PlayerView, chore: Chore) {
        self.chores.begin(game, chore);
    }

    /// The chore that is under way, as it was last painted. It is [`CLOSE_UP`](crate::CLOSE_UP) in size.
    pub fn close_up(&self) -> Option<&Canvas> {
        self.chores.close_up()
    }

    pub(super) fn step_the_rituals(&mut self, game: PlayerView) {
        self.chores.step(game, &self.staging, |who| self.players.get(who.index()).map(|player| &player.state));
        self.chores.splashes().for_each(|(place, force)| self.spray.splash(place, force));
        self.aquarium = game.visitor().map(|_| self.aquarium.take().unwrap_or_else(|| Aquarium::new(game)));
        self.aquarium.iter_mut().for_each(|aquarium| aquarium.step(game, &self.staging));
    }

    /// Where a species, or the etching that keeps its place, was last painted in the aquarium.
    pub fn in_the_aquarium(&self, species: SpeciesId) -> Option<Rect> {
        self.aquarium.as_ref()?.area_of(species)
    }

    pub(super) fn photograph_a_chore(&mut self, frame: &Canvas, camera: &Camera, counter: Option<Px>) {
        let boots = |who: AnglerId| Some(self.players.get(who.index())?.ground(camera, self.clock));
        self.chores.photograph(frame, counter, boots);
    }

    /// A chore or sleep has taken the rod out of the angler's hands.
    pub(super) fn is_off_duty(&self, who: AnglerId) -> bool {
        self.chores.occupy(who) || self.staging.sleep.is_some()
    }

    pub(super) fn paint_off_duty(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView) {
        for AnglerScene { who, state, .. } in &self.players {
            let Some(ground) = self.boots(*who, stage.camera).map(Px::from) else { continue };
            let doer = Doer { stage, outfit: stage.art.outfit(who.index(), self.setting.1 == Season::Winter), ground };
            let is_cold = state.place.distance(game.water().fixture(Fixture::Campfire)) > BY_THE_FIRE;
            match self.staging.sleep {
                Some(sleep) => paint_camp(frame, doer, sleep, is_cold && state.footing != Footing::Boat),
                None => self.chores.paint(frame, *who, doer),
            }
        }
    }

    /// The foreground: the stall with its keeper and any sale there. Returns the floor behind the counter.
    pub(super) fn paint_front(
        &self,
        frame: &mut Canvas,
        (scenery, conditions): (&mut Scenery, &Conditions),
        stage: &Stage,
        game: PlayerView,
        flashes: bool,
    ) -> Option<Px> {
        let (sale, counter) = (self.chores.sale(), Cell::new(None));
        scenery.paint_front(frame, stage.camera, conditions, flashes, &|frame, floor| {
            counter.set(Some(Px::from(floor)));
            match &sale {
                Some(sale) => sale.paint_keeper(frame, stage, game, floor.into()),
                None if self.legend.has_a_crowd() => {}
                None => self.cast.paint_keeper(frame, stage, game, floor),
            }
        });
        sale.zip(counter.get()).inspect(|(sale, floor)| sale.paint(frame, stage, game, *floor));
        counter.get()
    }
}
