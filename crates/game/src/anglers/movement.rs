//! Walking the bank, the ice and a work's deck, and steering the boat.

use base::{STEPS_PER_SECOND, Span};
use world::{Point, Water, WorkSite};

use super::{AnglerId, Anglers, Footing, PerAngler};
use crate::environment::Environment;
use crate::outbox::Outbox;
use crate::{Controls, Event};

/// Metres a second.
const WALKING_SPEED: f32 = 6.0;
/// Metres a second, at full throttle.
pub const BOAT_SPEED: f32 = 7.0;
/// The share of the gap to the wanted speed that closes each step: feet answer at once, a boat has way on.
const FOOT_RESPONSE: f32 = 0.4;
const BOAT_RESPONSE: f32 = 0.05;
/// A boat that is nearer to the bank than this many metres, and not landing, shoves off at this many a second.
const OFF_THE_WALL: f32 = 2.5;
const SHOVE: f32 = 2.5;
/// Slower than this, in metres a second, is standing still.
const STANDSTILL: f32 = 0.05;
/// Metres kept from the ends of a water, and from its far side so that there is room to cast.
const SIDE_MARGIN: f32 = 4.0;
const FAR_MARGIN: f32 = 12.0;

/// The nearest place to `wanted` at which an angler can be, on the bank or off it.
pub(crate) fn within_bounds(water: &Water, wanted: Point) -> Point {
    let (far_end, far_side) = (water.length() - SIDE_MARGIN, water.reach() - FAR_MARGIN);
    Point::new(wanted.x.clamp(SIDE_MARGIN, far_end), wanted.y.clamp(0.0, far_side))
}

/// How far an angler's fishing lets them move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mobility {
    /// Nothing is in hand.
    Free,
    /// Shares of the boat's top speed: as a rule, and with the lock button held.
    Towing {
        slow: f32,
        fast: f32,
    },
    Still,
}

impl Mobility {
    /// The share of top speed that it allows.
    fn throttle(self, controls: Controls) -> f32 {
        match self {
            Self::Free => 1.0,
            Self::Towing { fast, .. } if controls.lock => fast,
            Self::Towing { slow, .. } => slow,
            Self::Still => 0.0,
        }
    }
}

/// Where an angler wants to go in this step, and whether they may.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steering {
    pub(crate) controls: Controls,
    pub(crate) mobility: Mobility,
}

impl Anglers {
    /// One step of everybody's feet. There is one boat, and the first who steers has the helm.
    pub(crate) fn walk_all(&mut self, env: &Environment, steering: PerAngler<Steering>, out: &mut Outbox) {
        let steers = |&who: &AnglerId| self.heading(who, env, steering) != Point::default();
        let helm = self.ids().find(steers).unwrap_or(AnglerId::FIRST);
        for who in self.ids() {
            let was_afloat = self.is_afloat(who, env);
            if who == helm || !was_afloat {
                self.walk(who, env, steering, out);
                if was_afloat || self.is_afloat(who, env) {
                    return self.seat_friend(who);
                }
            }
        }
    }

    pub(super) fn is_afloat(&self, who: AnglerId, env: &Environment) -> bool {
        self.present[who.0].footing(env) == Footing::Boat
    }

    fn walk(&mut self, who: AnglerId, env: &Environment, steering: PerAngler<Steering>, out: &mut Outbox) {
        let (water, heading) = (env.water(), self.heading(who, env, steering));
        let way = self.present[who.0].way(env);
        let angler = &mut self.present[who.0];
        let (footing, spot) = (angler.footing(env), water.spot_at(angler.position).id);
        let (top_speed, response) =
            if footing == Footing::Boat { (BOAT_SPEED, BOAT_RESPONSE) } else { (WALKING_SPEED, FOOT_RESPONSE) };
        let mut wanted = Point::new(heading.x * top_speed, heading.y * top_speed);
        let is_free = steering[who.0].mobility == Mobility::Free;
        if footing == Footing::Boat && angler.position.y < OFF_THE_WALL && heading.y >= 0.0 && is_free {
            wanted.y = wanted.y.max(SHOVE);
        }

        angler.velocity = angler.velocity.toward(wanted, response);
        if wanted == Point::default() && angler.speed() < STANDSTILL {
            angler.velocity = Point::default();
            return;
        }
        let seconds = 1.0 / STEPS_PER_SECOND as f32;
        let free = angler.position.shift(angler.velocity.x * seconds, angler.velocity.y * seconds);
        let held = self.leashed(who, free);
        let angler = &mut self.present[who.0];
        let deck = way.filter(|_| held.y > 0.0);
        angler.position = deck.map_or_else(|| within_bounds(water, held), |site| site.confine(held));
        angler.on_deck = deck.is_some();
        if angler.position.x != free.x {
            angler.velocity.x = 0.0;
        }
        if angler.position.y != free.y {
            angler.velocity.y = 0.0;
        }

        if angler.footing(env) != footing {
            out.tell(who, Event::SteppedOnto(angler.footing(env)));
        }
        let reached = water.spot_at(angler.position).id;
        if reached != spot {
            out.tell(who, Event::ReachedSpot(reached));
        }
    }

    /// Where the stick points, no longer than 1, so that a diagonal is no faster.
    fn heading(&self, who: AnglerId, env: &Environment, steering: PerAngler<Steering>) -> Point {
        let (Steering { controls, mobility }, afloat) = (steering[who.0], self.is_afloat(who, env));
        // The boat takes both anglers, so it leaves only with both free, and goes no faster than either line allows.
        let friend = self.friend_of(who).map_or(Mobility::Free, |friend| steering[friend.0].mobility);
        let crewed = env.is_frozen() || afloat || friend == Mobility::Free;
        let throttle = mobility.throttle(controls).min(if afloat { friend.throttle(controls) } else { 1.0 });
        let angler = &self.present[who.0];
        let may_go_out = match angler.way(env) {
            // A stick that strays upward on the way past does not turn onto it.
            Some(_) => angler.on_deck || controls.out > controls.across.abs(),
            None => env.can_leave_the_bank() && crewed,
        };
        let heading = Point::new(controls.across, if may_go_out { controls.out } else { 0.0 });
        let length = heading.distance(Point::default());
        if length.is_finite() { Point::default().toward(heading, throttle / length.max(1.0)) } else { Point::default() }
    }

    /// Moves a boat `across` metres, as far as the water allows, and returns how far that was. With two aboard it lies
    /// at anchor, so that one's drift does not drag the other's line.
    pub(super) fn drift(&mut self, who: AnglerId, env: &Environment, across: f32) -> f32 {
        if self.has_company() {
            return 0.0;
        }
        let position = &mut self.present[who.0].position;
        let from = position.x;
        position.x = (from + across).clamp(SIDE_MARGIN, env.water().length() - SIDE_MARGIN);
        position.x - from
    }

    /// The corners of the room in which a fish can move an angler. With two aboard the boat lies at anchor.
    pub(super) fn room(&self, who: AnglerId, env: &Environment) -> Span<Point> {
        let (water, at) = (env.water(), self.present[who.0].position);
        if let Some(WorkSite { landing, .. }) = self.present[who.0].way(env).filter(|_| at.y > 0.0) {
            let half = WorkSite::half_room(at.y);
            return Span { min: Point::new(landing - half, at.y), max: Point::new(landing + half, at.y) };
        }
        let (near, far) = match self.is_afloat(who, env) {
            true if self.has_company() => return Span { min: at, max: at },
            true => (at.y, water.reach() - FAR_MARGIN),
            false => (at.y, at.y),
        };
        let (min, max) = (Point::new(SIDE_MARGIN, near), Point::new(water.length() - SIDE_MARGIN, far));
        Span { min: self.leashed(who, min), max: self.leashed(who, max) }
    }

    pub(crate) fn leave_the_ice(&mut self, out: &mut Outbox) {
        for who in self.ids() {
            let position = self.present[who.0].position;
            if position.y > 0.0 && !self.present[who.0].on_deck {
                self.place(who, Point::new(position.x, 0.0));
                out.tell(who, Event::Thawed);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use base::{Moment, SpotId};

    use super::*;
    use crate::testing::{ME, career, hold, sandbox_at};
    use crate::{Command, Inputs};

    const UP: Controls =
        Controls { across: 0.0, out: 1.0, aim: None, reel_a: false, reel_b: false, lock: false, footwork: 0 };

    #[test]
    fn walking_the_bank_passes_each_spot_and_stops_at_its_end() {
        let mut game = career();
        let events = hold(&mut game, Controls { across: 1.0, ..UP }, 20);
        let spots = ["willow_hole", "mill_race"].map(|spot| Event::ReachedSpot(SpotId::of(spot)));
        assert_eq!(events, spots);
        assert_eq!(game.host().angler().position(), Point::new(124.0, 0.0));
    }

    #[test]
    fn the_lake_bears_an_angler_in_winter_and_the_thaw_brings_them_back() {
        let mut game = sandbox_at("high_lake");
        hold(&mut game, UP, 1);
        assert_eq!(game.host().footing(), Footing::Bank);
        game.step(&Inputs::command(Command::Rest(Moment::at(10, 9))));
        assert!(hold(&mut game, UP, 2).contains(&Event::SteppedOnto(Footing::Ice)));
        assert!(game.step(&Inputs::command(Command::Rest(Moment::at(12, 9)))).contains(&(ME, Event::Thawed)));
        assert_eq!(game.host().footing(), Footing::Bank);
    }

    #[test]
    fn a_boat_shoves_off_from_the_wall_and_can_land_again() {
        let mut game = sandbox_at("open_sea");
        game.step(&crate::Inputs::hands(UP));
        hold(&mut game, Controls::default(), 3);
        assert!(game.host().angler().position().y >= OFF_THE_WALL);
        hold(&mut game, Controls { out: -1.0, ..Controls::default() }, 3);
        assert_eq!(game.host().footing(), Footing::Bank);
    }

    #[test]
    fn the_boat_carries_its_way_and_then_stops() {
        let mut game = sandbox_at("open_sea");
        hold(&mut game, UP, 3);
        let let_go_at = game.host().angler().position().y;
        hold(&mut game, Controls::default(), 3);
        assert_eq!((game.host().footing(), game.host().angler().speed()), (Footing::Boat, 0.0));
        assert!(game.host().angler().position().y > let_go_at + 1.0);
    }
}
