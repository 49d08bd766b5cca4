//! `Game`: holds the features, and says in what order they step.

mod bottles;
mod chores;
mod commands;
mod friendly;
mod matches;
mod sandbox;
mod saved;
mod step;
mod take_back;
#[cfg(test)]
pub(crate) mod testing;
mod travel;
mod view;

use std::sync::Arc;

use content::{Album, Content};
use tackle::Gear;
use world::Point;

pub use sandbox::SandboxCommand;
pub use saved::RULES;
use take_back::StallVisit;
pub use view::{
    Echo, Interest, LegendCard, NamedCard, PlayerView, Rodding, SeenFish, Shoal, Sounding, SpeciesCard, Truth,
};

use crate::anglers::{Actor, Anglers};
use crate::career::Career;
use crate::diary::Diary;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing::{self, Fishing};
use crate::home::Home;
use crate::home::pond::PondRefusal;
use crate::knowledge::Knowledge;
use crate::legends::Legends;
use crate::lighthouse::Lighthouse;
use crate::market::Market;
use crate::matches::{MatchCode, Matches};
use crate::outbox::Outbox;
use crate::people::People;
use crate::requests::Requests;
use crate::valley::Valley;
use crate::works::Works;
use crate::{AnglerId, Events, Mode};

/// A running game. [`Game::step`] is the only way to change it, and [`Game::view`] the way to read it.
#[derive(Clone)]
pub struct Game {
    env: Environment,
    anglers: Anglers,
    fishing: Fishing,
    fisheries: Fisheries,
    legends: Legends,
    knowledge: Knowledge,
    career: Career,
    market: Market,
    matches: Matches,
    valley: Valley,
    home: Home,
    works: Works,
    diary: Diary,
    lighthouse: Lighthouse,
    people: People,
    requests: Requests,
    /// `None` unless a trade can still be taken back.
    stall_visit: Option<StallVisit>,
    /// What the features have reported and is not yet delivered. It is empty between steps, as is `events`.
    out: Outbox,
    /// What has happened so far in this step.
    events: Events,
}

impl Game {
    pub fn new(content: Arc<Content>, album: Album, seed: u64, mode: Mode) -> Self {
        Self::starting(Environment::new(content, album, seed, mode))
    }

    /// One match from a code, at its countdown, with lent tackle and without packs. It is never saved. `None` unless
    /// `album` is the one that the code names.
    pub fn friendly(content: &Arc<Content>, album: Album, code: MatchCode) -> Option<Self> {
        friendly::begin(content, album, code)
    }

    /// The small game in which a local fishes `fisheries`, with luck of their own.
    pub(crate) fn of_a_local(
        env: Environment,
        fisheries: &Fisheries,
        seed: u64,
        career: Career,
        gear: Gear,
        peg: Point,
    ) -> Self {
        let (anglers, fisheries) = (Anglers::alone_with(gear, peg, &env), fisheries.untouched(seed, &env));
        Self { anglers, fishing: Fishing::new(seed), fisheries, career, ..Self::starting(env) }
    }

    fn starting(env: Environment) -> Self {
        let seed = env.seed();
        let (home, career, mut market) = (Home::new(&env), Career::default(), Market::default());
        market.renew_order(career.log(), &env);
        Self {
            anglers: Anglers::new(&env),
            fishing: Fishing::new(seed),
            fisheries: Fisheries::new(&env, home.pond().husbandry()),
            legends: Legends::new(&env),
            knowledge: Knowledge::default(),
            career,
            market,
            matches: Matches::default(),
            valley: Valley::new(seed),
            home,
            works: Works::default(),
            diary: Diary::default(),
            lighthouse: Lighthouse::default(),
            people: People::default(),
            requests: Requests::default(),
            env,
            stall_visit: None,
            out: Outbox::default(),
            events: Events::new(),
        }
    }

    /// The game as one angler sees it. A guest who is away sees what the first angler does.
    pub fn view(&self, who: AnglerId) -> PlayerView<'_> {
        PlayerView::new(self, if self.anglers.is_present(who) { who } else { AnglerId::FIRST })
    }

    /// The first angler's view.
    pub fn host(&self) -> PlayerView<'_> {
        self.view(AnglerId::FIRST)
    }

    /// As it was opened with. A [`PlayerView`]'s waters also have the spots that works have opened.
    pub fn content(&self) -> &Arc<Content> {
        self.env.charted()
    }

    fn actor(&self, who: AnglerId) -> Actor<'_> {
        self.anglers.actor(who, &self.env)
    }

    fn fishable(&self, who: AnglerId) -> Result<(), PondRefusal> {
        self.home.pond().check_fishable(&self.fisheries, self.actor(who))
    }

    /// Hands fishing what it may touch on an angler's behalf.
    fn fishing_context(&mut self, who: AnglerId) -> fishing::Context<'_> {
        fishing::Context {
            fishable: self.fishable(who),
            recovery: self.valley.meals.recovery(who, &self.env),
            fishing: &mut self.fishing,
            angler: self.anglers.actor_mut(who, &self.env, &mut self.out),
            fisheries: &mut self.fisheries,
            legends: &mut self.legends,
            career: &self.career,
            knowledge: &self.knowledge,
        }
    }
}
