//! `Anglers`: where each player stands and what they carry.

mod actor;
mod company;
mod loan;
mod movement;
mod rack;
mod stored;

use base::{Coins, ItemId};
use serde::{Deserialize, Serialize};
use tackle::{Gear, Kit};
use world::{Point, WorkSite};

pub(crate) use actor::{Actor, ActorMut};
pub use movement::BOAT_SPEED;
pub(crate) use movement::{Mobility, Steering, within_bounds};
pub use rack::Rack;
pub(crate) use stored::Motion;

use crate::Controls;
use crate::environment::{Environment, Mode};
use crate::outbox::{Effect, Outbox};

/// Metres between anglers who arrive together.
const ELBOW_ROOM: f32 = 4.0;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AnglerId(usize);

impl AnglerId {
    /// The owner of the profile, who is always there.
    pub const FIRST: Self = Self(0);
    /// The second player, who is there only while [`PlayerView::has_company`](crate::PlayerView::has_company).
    pub const GUEST: Self = Self(1);
    pub const ALL: [Self; 2] = [Self::FIRST, Self::GUEST];

    pub fn index(self) -> usize {
        self.0
    }
}

/// One value for each player, present or not, by [`AnglerId::index`].
pub(crate) type PerAngler<T> = [T; AnglerId::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Bank,
    Ice,
    Boat,
    /// A finished work's deck, or the way to it.
    Deck,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Angler {
    position: Point,
    on_deck: bool,
    /// Metres a second.
    velocity: Point,
    /// The last step's controls, against which a press or a release shows.
    held: Controls,
    gear: Gear,
    rack: Option<Rack>,
}

impl Angler {
    fn new(env: &Environment) -> Self {
        let gear = match env.mode() {
            Mode::Career => Gear::career(env.catalogue()),
            Mode::Sandbox => Gear::sandbox(env.catalogue()),
        };
        Self {
            position: env.water().spots()[0].stand,
            on_deck: false,
            velocity: Point::default(),
            held: Controls::default(),
            gear,
            rack: None,
        }
    }

    pub fn position(&self) -> Point {
        self.position
    }

    /// Metres a second.
    pub fn velocity(&self) -> Point {
        self.velocity
    }

    /// Metres a second.
    pub fn speed(&self) -> f32 {
        self.velocity.distance(Point::default())
    }

    pub(crate) fn held(&self) -> Controls {
        self.held
    }

    /// The finished way to a deck that they are on, or can step onto. On ice they need none.
    pub(crate) fn way(&self, env: &Environment) -> Option<WorkSite> {
        let is_at_the_foot = |site: WorkSite| self.position.y == 0.0 && site.holds(self.position) && !env.is_frozen();
        env.water().open_work().filter(|&site| self.on_deck || is_at_the_foot(site))
    }

    fn footing(&self, env: &Environment) -> Footing {
        match self.position.y > 0.0 {
            false => Footing::Bank,
            true if self.on_deck => Footing::Deck,
            true if env.is_frozen() => Footing::Ice,
            true => Footing::Boat,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Anglers {
    /// The first is always there.
    present: Vec<Angler>,
    /// The guest and all that they own, between visits.
    away: Option<Angler>,
}

impl Anglers {
    pub(crate) fn new(env: &Environment) -> Self {
        Self { present: vec![Angler::new(env)], away: None }
    }

    pub(crate) fn alone_with(gear: Gear, position: Point, env: &Environment) -> Self {
        Self { present: vec![Angler { gear, position, ..Angler::new(env) }], away: None }
    }

    /// Those who are present.
    pub(crate) fn ids(&self) -> impl Iterator<Item = AnglerId> + use<> {
        (0..self.present.len()).map(AnglerId)
    }

    pub(crate) fn is_present(&self, who: AnglerId) -> bool {
        who.0 < self.present.len()
    }

    pub(crate) fn has_company(&self) -> bool {
        self.is_present(AnglerId::GUEST)
    }

    pub(crate) fn friend_of(&self, who: AnglerId) -> Option<AnglerId> {
        self.ids().find(|&other| other != who)
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Point> + Clone {
        self.present.iter().map(Angler::position)
    }

    pub(crate) fn actor<'a>(&'a self, who: AnglerId, env: &'a Environment) -> Actor<'a> {
        Actor::new(who, env, self)
    }

    pub(crate) fn actor_mut<'a>(
        &'a mut self,
        who: AnglerId,
        env: &'a Environment,
        out: &'a mut Outbox,
    ) -> ActorMut<'a> {
        ActorMut::new(who, env, self, out)
    }

    #[cfg(test)]
    pub(crate) fn gear_mut(&mut self, who: AnglerId) -> &mut Gear {
        &mut self.present[who.0].gear
    }

    /// Notes this step's controls, once everything has seen what was pressed in it.
    pub(crate) fn hold(&mut self, who: AnglerId, controls: Controls) {
        self.present[who.0].held = controls;
    }

    /// On the bank, on the ice or in the boat.
    pub(crate) fn place(&mut self, who: AnglerId, position: Point) {
        self.present[who.0].on_deck = false;
        self.shift(who, position);
    }

    /// With the same thing underfoot.
    fn shift(&mut self, who: AnglerId, position: Point) {
        let angler = &mut self.present[who.0];
        (angler.position, angler.velocity) = (position, Point::default());
    }

    /// To the nearest place to `wanted` at which one can be, with the friend beside them.
    pub(crate) fn send_to(&mut self, who: AnglerId, wanted: Point, env: &Environment) {
        let on_deck = wanted.y > 0.0 && !env.is_frozen() && env.water().open_work().is_some_and(|it| it.holds(wanted));
        let place = if on_deck || env.can_leave_the_bank() { wanted } else { Point::new(wanted.x, 0.0) };
        self.shift(who, within_bounds(env.water(), place));
        self.present[who.0].on_deck = on_deck;
        self.bring_friend(who, env);
    }

    pub(crate) fn gather_at(&mut self, landing: Point) {
        for who in self.ids() {
            self.place(who, landing.shift(ELBOW_ROOM * who.0 as f32, 0.0));
        }
    }

    /// Everyone present gets the whole of a reward.
    pub(crate) fn reward_all(
        &mut self,
        env: &Environment,
        coins: Coins,
        gifts: impl Iterator<Item = (ItemId, u32)> + Clone,
    ) {
        for Angler { gear, .. } in &mut self.present {
            gear.earn(coins);
            gifts.clone().for_each(|(gift, count)| gear.receive(env.catalogue(), gift.into(), count));
        }
    }

    /// Everyone present gets a rod like `kit`.
    pub(crate) fn give_all_a_rod(&mut self, kit: &Kit, out: &mut Outbox) {
        for who in self.ids() {
            out.cause(who, Effect::GivenRod(self.present[who.0].gear.add_rod(kit.clone())));
        }
    }

    /// After a change of packs the water `fished` may be gone or redrawn, and some of the gear may be unknown. The
    /// `stranded` fish go in the keepnets.
    pub(crate) fn fit_to_packs(
        &mut self,
        env: &Environment,
        fished: base::WaterId,
        stranded: PerAngler<Vec<base::Specimen>>,
    ) {
        let water = env.water();
        let is_there = |&Angler { position: place, on_deck, .. }: &Angler| {
            let is_borne = if on_deck { water.open_work().is_some() } else { env.can_leave_the_bank() };
            let within_reach = place.y == 0.0 || is_borne && place.y < water.reach();
            water.id == fished && place.x < water.length() && within_reach
        };
        if !self.present.iter().all(is_there) {
            self.gather_at(water.spots()[0].stand);
        }
        for (angler, fish) in self.present.iter_mut().chain(&mut self.away).zip(stranded) {
            fish.into_iter().for_each(|fish| _ = angler.gear.keep(fish));
            angler.gear.adapt(env.catalogue(), |id| env.species(id).is_some());
        }
    }
}
