//! Games for this crate's tests, and short cuts for arranging them.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use base::{ItemId, Moment, STEPS_PER_SECOND, Species, Specimen, SpotId, WaterId};
use content::{Album, Content, Files};
use tackle::{Catalogue, Gear};
use world::Point;

use crate::anglers::ActorMut;
use crate::career::{Career, Entry};
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing::{Context, Fishing};
use crate::home::Home;
use crate::legends::Legends;
use crate::market::Market;
use crate::outbox::Effect;
use crate::{AnglerId, Command, Controls, Event, Events, Game, Inputs, Mode};

pub(crate) const ME: AnglerId = AnglerId::FIRST;

static SHIPPED: LazyLock<(Arc<Content>, Album)> = LazyLock::new(|| {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let content = Content::load(&files).unwrap();
    let album = content.album("fishing-v1").unwrap();
    (Arc::new(content), album)
});

pub(crate) fn new_game(seed: u64, mode: Mode) -> Game {
    Game::new(Arc::clone(&SHIPPED.0), SHIPPED.1.clone(), seed, mode)
}

pub(crate) fn career() -> Game {
    new_game(1, Mode::Career)
}

pub(crate) fn sandbox_at(water: &str) -> Game {
    let mut game = new_game(1, Mode::Sandbox);
    game.step(&Inputs::command(Command::Travel(WaterId::of(water))));
    game
}

/// Keeps the hands as they are for `seconds`.
pub(crate) fn hold(game: &mut Game, controls: Controls, seconds: u32) -> Vec<Event> {
    (0..seconds * STEPS_PER_SECOND).flat_map(|_| game.step(&Inputs::hands(controls))).map(|(_, event)| event).collect()
}

pub(crate) fn median_of(species: &Species) -> Specimen {
    Specimen::new(species.id, species.size.median, species.size.length.min)
}

/// The features of a game, for a test of one of them to reach into its own.
pub(crate) struct Parts<'a> {
    pub(crate) env: &'a Environment,
    pub(crate) angler: ActorMut<'a>,
    pub(crate) fishing: &'a mut Fishing,
    pub(crate) fisheries: &'a mut Fisheries,
    pub(crate) legends: &'a mut Legends,
    pub(crate) career: &'a mut Career,
    pub(crate) market: &'a mut Market,
    pub(crate) home: &'a mut Home,
}

impl Game {
    pub(crate) fn parts(&mut self) -> Parts<'_> {
        let Self { env, anglers, fishing, fisheries, legends, career, market, home, out, .. } = self;
        Parts { env, angler: anglers.actor_mut(ME, env, out), fishing, fisheries, legends, career, market, home }
    }

    /// Runs a piece of the first angler's fishing by itself, and delivers its effects.
    pub(crate) fn with_fishing<T>(&mut self, act: impl FnOnce(&mut Context) -> T) -> T {
        let result = act(&mut self.fishing_context(ME));
        self.deliver();
        result
    }

    /// Delivers an effect as if a feature had caused it.
    pub(crate) fn cause(&mut self, effect: Effect) {
        self.out.cause(ME, effect);
        self.deliver();
    }

    /// What has happened since the last step.
    pub(crate) fn take_events(&mut self) -> Events {
        self.deliver();
        std::mem::take(&mut self.events)
    }

    pub(crate) fn record(&mut self, fish: Specimen, spot: SpotId) -> Entry {
        let entry = self.career.log().entry_for(fish, self.fisheries.is_stocked(fish, &self.env), &self.env);
        self.cause(Effect::Caught(fish, spot));
        entry
    }

    /// Counts a request as met, and pays for it.
    pub(crate) fn meet_request(&mut self, id: &str) {
        let actor = &mut self.anglers.actor_mut(ME, &self.env, &mut self.out);
        self.requests.meet(self.env.content().request(id).unwrap(), Vec::new(), actor);
        self.deliver();
    }

    /// Meets every request on the way to `water`.
    pub(crate) fn pave_the_way_to(&mut self, water: WaterId) {
        self.content().clone().way_to(water).for_each(|request| self.meet_request(&request.id));
    }

    pub(crate) fn pave_every_way(&mut self) {
        self.content().clone().waters.iter().for_each(|water| self.pave_the_way_to(water.id));
    }

    pub(crate) fn review(&mut self) {
        self.review_career(ME);
    }

    pub(crate) fn gear_mut(&mut self, who: AnglerId) -> (&mut Gear, &Catalogue) {
        (self.anglers.gear_mut(who), self.env.catalogue())
    }

    pub(crate) fn give(&mut self, item: ItemId, count: u32) {
        self.parts().angler.give(item, count);
    }

    pub(crate) fn place(&mut self, who: AnglerId, position: Point) {
        self.anglers.place(who, position);
    }

    /// Counts steps as played without living through them.
    pub(crate) fn skip_play(&mut self, steps: u64) {
        self.env.skip_play(steps);
    }

    /// To any moment, even a past one.
    pub(crate) fn set_clock(&mut self, now: Moment) {
        let change = self.env.set_clock(now);
        self.follow_the_clock(change);
    }

    /// Sells the first fish of the keepnet, wherever the angler is.
    pub(crate) fn sell_a_fish(&mut self) {
        let Parts { market, career, mut angler, .. } = self.parts();
        market.sell(&[0].into(), career, &mut angler);
    }
}
