//! `Actor` and `ActorMut`: one angler in their environment, as a feature is handed them.

use base::{Coins, ItemId, Span, WaterId};
use tackle::{Catalogue, Gear, Item, KitId, MissingPart, Setup};
use world::{Fixture, Plot, Point, Spot};

use super::{Angler, AnglerId, Anglers, Footing};
use crate::command::require;
use crate::environment::Environment;
use crate::outbox::{Effect, Outbox};
use crate::{Event, Refusal};

/// Metres within which a fixture or a gate can be used.
const ARMS_REACH: f32 = 3.0;
/// The stall is wider, and answers whoever touches its awning.
const STALL_REACH: f32 = 4.0;
/// Metres along the bank within which a plot can be used: half the gap between two beds.
const PLOT_REACH: f32 = 1.75;

/// The angler for whom something is checked or shown.
#[derive(Clone, Copy)]
pub(crate) struct Actor<'a> {
    pub(crate) who: AnglerId,
    pub(crate) env: &'a Environment,
    anglers: &'a Anglers,
}

impl<'a> Actor<'a> {
    pub(super) fn new(who: AnglerId, env: &'a Environment, anglers: &'a Anglers) -> Self {
        Self { who, env, anglers }
    }

    pub(crate) fn angler(self) -> &'a Angler {
        &self.anglers.present[self.who.0]
    }

    pub(crate) fn friend(self) -> Option<Self> {
        self.anglers.friend_of(self.who).map(|who| Self { who, ..self })
    }

    pub(crate) fn position(self) -> Point {
        self.angler().position
    }

    pub(crate) fn footing(self) -> Footing {
        self.angler().footing(self.env)
    }

    /// The corners of the room in which a hooked fish can move this angler.
    pub(crate) fn room(self) -> Span<Point> {
        self.anglers.room(self.who, self.env)
    }

    pub(crate) fn spot(self) -> &'a Spot {
        self.env.water().spot_at(self.position())
    }

    pub(crate) fn gear(self) -> &'a Gear {
        &self.angler().gear
    }

    /// The numbers of the rod in hand.
    pub(crate) fn setup(self) -> Result<Setup, MissingPart> {
        self.gear().held_rod().kit.setup(self.env.catalogue())
    }

    pub(crate) fn fixture_at_hand(self) -> Option<Fixture> {
        let reach = |fixture| if fixture == Fixture::Stall { STALL_REACH } else { ARMS_REACH };
        let near = |&fixture: &Fixture| self.env.water().fixture(fixture).distance(self.position()) <= reach(fixture);
        Fixture::ALL.into_iter().find(near).filter(|_| self.footing() == Footing::Bank && !self.env.is_a_friendly())
    }

    /// In a sandbox every fixture is everywhere.
    pub(crate) fn can_use(self, fixture: Fixture) -> bool {
        self.env.is_sandbox() || self.fixture_at_hand() == Some(fixture)
    }

    pub(crate) fn plot_at_hand(self) -> Option<Plot> {
        let yard = self.env.water().yard.as_ref()?;
        Plot::ALL.into_iter().find(|&plot| (yard.plot(plot).x - self.position().x).abs() <= PLOT_REACH)
    }

    /// Where the gate at hand leads: home, or from home to the water next door.
    pub(crate) fn gate_at_hand(self) -> Option<WaterId> {
        let near = |gate: f32| (gate - self.position().x).abs() <= ARMS_REACH;
        self.env.water().gate.filter(|&gate| near(gate) && self.footing() == Footing::Bank)?;
        let next_door = self.env.content().waters.iter().find(|water| water.gate.is_some());
        Some(if self.env.at_home() { next_door?.id } else { self.env.home() })
    }

    pub(crate) fn check_at_stall(self) -> Result<(), Refusal> {
        require(self.can_use(Fixture::Stall), Refusal::NotAtTheStall)
    }

    pub(crate) fn check_owns(self, item: &Item, count: u32) -> Result<(), Refusal> {
        self.gear().check_take(self.env.catalogue(), item, count).map_err(Refusal::Gear)
    }

    pub(crate) fn check_affords(self, price: Coins) -> Result<(), Refusal> {
        self.gear().afford(price).map(drop).map_err(Refusal::Gear)
    }
}

/// The angler for whom something is done. It lets a feature change their gear, and nobody else's, and report.
pub(crate) struct ActorMut<'a> {
    pub(crate) who: AnglerId,
    pub(crate) env: &'a Environment,
    pub(crate) out: &'a mut Outbox,
    anglers: &'a mut Anglers,
}

impl<'a> ActorMut<'a> {
    pub(super) fn new(who: AnglerId, env: &'a Environment, anglers: &'a mut Anglers, out: &'a mut Outbox) -> Self {
        Self { who, env, out, anglers }
    }

    pub(crate) fn read(&self) -> Actor<'_> {
        Actor::new(self.who, self.env, self.anglers)
    }

    pub(crate) fn tell(&mut self, event: impl Into<Event>) {
        self.out.tell(self.who, event);
    }

    pub(crate) fn cause(&mut self, effect: Effect) {
        self.out.cause(self.who, effect);
    }

    /// The gear, with the catalogue that most of its methods ask for.
    pub(crate) fn gear_mut(&mut self) -> (&mut Gear, &'a Catalogue) {
        (&mut self.anglers.present[self.who.0].gear, self.env.catalogue())
    }

    pub(crate) fn give(&mut self, item: ItemId, count: u32) {
        let (gear, catalogue) = self.gear_mut();
        gear.receive(catalogue, item.into(), count);
    }

    /// Takes out `count` of exactly `item`. False, with nothing taken, if there are too few.
    pub(crate) fn spend(&mut self, item: &Item, count: u32) -> bool {
        let (gear, catalogue) = self.gear_mut();
        gear.take(catalogue, item, count).is_ok()
    }

    pub(crate) fn earn(&mut self, coins: Coins) {
        self.gear_mut().0.earn(coins);
    }

    /// False, with nothing paid, if the purse is too light.
    pub(crate) fn pay(&mut self, coins: Coins) -> bool {
        self.gear_mut().0.pay(coins).is_ok()
    }

    pub(crate) fn take_up(&mut self, kit: KitId) {
        if let Ok(event) = self.gear_mut().0.hold(kit) {
            self.tell(Event::Gear(event));
        }
    }

    /// Moves the angler, or their boat, after a hooked fish.
    pub(crate) fn follow_to(&mut self, place: Point) {
        self.anglers.shift(self.who, place);
    }

    /// Lets the boat drift `across` metres, and returns how far it went.
    pub(crate) fn drift(&mut self, across: f32) -> f32 {
        self.anglers.drift(self.who, self.env, across)
    }
}
