//! `Home`: the yard's farms, the hut and the pond, and the fry and favourites that move between them.

pub mod farms;
mod favourites;
mod heredity;
pub mod hut;
pub mod pond;
mod stored;

use base::{Fry, Moment, Specimen};
use world::Trapped;

use farms::{FarmCommand, FarmRefusal, Farms};
use favourites::Favourites;
pub use heredity::{MORPH_CHANCES, raise};
use hut::{Being, Hut, HutCommand, HutRefusal, Stand};
use pond::{Pond, PondCommand};

use crate::Refusal;
use crate::anglers::{Actor, ActorMut};
use crate::command::require;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::outbox::Outbox;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Home {
    farms: Farms,
    hut: Hut,
    pond: Pond,
    /// The jars that the player carries, a brood in each.
    jars: Vec<Fry>,
    favourites: Favourites,
}

impl Home {
    pub(crate) fn new(env: &Environment) -> Self {
        let (farms, hut) = (Farms::new(env.seed()), Hut::new(env.seed(), env.now()));
        Self { farms, hut, pond: Pond::default(), jars: Vec::new(), favourites: Favourites::default() }
    }

    pub(crate) fn farms(&self) -> &Farms {
        &self.farms
    }

    pub(crate) fn hut(&self) -> &Hut {
        &self.hut
    }

    pub(crate) fn pond(&self) -> &Pond {
        &self.pond
    }

    pub(crate) fn jars(&self) -> &[Fry] {
        &self.jars
    }

    /// Lives through the time from `since` to the present, so that sleeping gives what waiting would.
    pub(crate) fn advance(&mut self, since: Moment, fisheries: &mut Fisheries, env: &Environment, out: &mut Outbox) {
        self.pond.spawn(since, fisheries, env, out);
        self.hut.advance(env, out);
        self.farms.advance(env, out);
    }

    /// `in_the_album` says which species may turn up in the trap.
    pub(crate) fn work_farm(
        &mut self,
        command: &FarmCommand,
        in_the_album: impl Fn(base::SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        self.farms.apply(command, &in_the_album, fisheries, actor);
    }

    pub(crate) fn work_hut(&mut self, command: &HutCommand, actor: &mut ActorMut) {
        self.jars.extend(self.hut.apply(command, &mut self.favourites, actor));
    }

    pub(crate) fn check_tend(&self, actor: Actor) -> Result<(), Refusal> {
        require(actor.env.at_home(), HutRefusal::Away)?;
        let needs_care = |stand| !self.hut.chores(stand, actor).is_empty();
        require(self.farms.needs_tending(actor) || Stand::ALL.into_iter().any(needs_care), FarmRefusal::NothingYet)
    }

    pub(crate) fn tend(
        &mut self,
        in_the_album: impl Fn(base::SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        self.farms.tend(&in_the_album, fisheries, actor);
        Stand::ALL.into_iter().for_each(|stand| self.tend_tank(stand, actor));
    }

    pub(crate) fn tend_tank(&mut self, stand: Stand, actor: &mut ActorMut) {
        self.hut.chores(stand, actor.read()).iter().for_each(|chore| self.work_hut(chore, actor));
    }

    pub(crate) fn check_pond(
        &self,
        command: PondCommand,
        is_on_a_line: impl Fn(Specimen) -> bool,
        fisheries: &Fisheries,
        actor: Actor,
    ) -> Result<(), Refusal> {
        self.pond.check(command, &self.jars, is_on_a_line, fisheries, actor)
    }

    pub(crate) fn work_pond(&mut self, command: PondCommand, fisheries: &mut Fisheries, actor: &mut ActorMut) {
        self.pond.apply(command, &mut self.jars, fisheries, actor);
    }

    /// Lets the fish at a place in the keepnet into this water. It is still in the net when this returns.
    pub(crate) fn release_from_the_net(&mut self, which: usize, fisheries: &mut Fisheries, actor: &mut ActorMut) {
        if actor.env.at_home() {
            self.favourites.remember(which, actor.read());
        }
        pond::release(actor.read().gear().keepnet().fish()[which].fish, fisheries, actor);
    }

    /// Puts a fish in the keepnet, with the mark that it had when it left one.
    pub(crate) fn put_in_the_net(&mut self, fish: Specimen, actor: &mut ActorMut) {
        self.favourites.put_in_the_net(fish, actor);
    }

    /// A favourite in the pond was foul-hooked, and is still the same fish.
    pub(crate) fn mark_foul(&mut self, fish: Specimen) {
        self.favourites.mark_foul(fish);
    }

    pub(crate) fn put_in_the_pail(&mut self, creature: Trapped) {
        self.hut.put_in_the_pail(Being::Creature(creature));
    }

    pub(crate) fn give_jar(&mut self, fry: Fry) {
        self.jars.push(fry);
    }
}

#[cfg(test)]
mod tests {
    use base::Moment;
    use world::{Plot, Point};

    use crate::testing::{ME, career, sandbox_at};
    use crate::{Command, Inputs};

    #[test]
    fn the_gate_leads_home_and_back_from_the_first_minute() {
        let mut game = career();
        let (pond, gate) = (game.host().water().id, Point::new(game.host().water().gate.unwrap(), 0.0));
        assert_eq!(game.host().gate_at_hand(), None);
        game.place(ME, gate);
        game.step(&Inputs::command(Command::Travel(game.host().gate_at_hand().unwrap())));
        assert!(game.host().at_home());
        assert_eq!(game.host().gate_at_hand(), Some(pond));
        game.step(&Inputs::command(Command::Travel(pond)));
        assert_eq!((game.host().at_home(), game.host().angler().position()), (false, gate));
    }

    #[test]
    fn a_sleeper_wakes_at_their_own_door() {
        let mut game = sandbox_at("high_lake");
        game.step(&Inputs::command(Command::Sleep(Moment::at(7, 6))));
        assert_eq!((game.host().now(), game.host().plot_at_hand()), (Moment::at(7, 6), Some(Plot::Door)));
    }

    #[test]
    fn each_plot_is_at_hand_before_it_and_only_at_home() {
        let (mut home, mut away) = (sandbox_at("home"), career());
        for plot in Plot::ALL {
            let place = Point::new(home.host().plot(plot).x, 0.0);
            [&mut home, &mut away].into_iter().for_each(|game| game.place(ME, place));
            assert_eq!((home.host().plot_at_hand(), away.host().plot_at_hand()), (Some(plot), None));
            assert_eq!((home.host().fixture_at_hand(), home.host().gate_at_hand()), (None, None));
        }
    }
}
