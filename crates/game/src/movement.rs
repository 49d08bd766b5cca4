//! Walking the bank and the ice, and steering the boat.

use base::STEPS_PER_SECOND;
use world::{Fixture, Point, Spot};

use crate::{AnglerId, Controls, Event, Footing, Game};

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
/// Metres within which a fixture can be used.
pub(crate) const ARMS_REACH: f32 = 3.0;
/// The stall is wider, and answers whoever touches its awning.
const STALL_REACH: f32 = 4.0;

impl Game {
    pub fn footing(&self, who: AnglerId) -> Footing {
        match self.angler(who).position.y > 0.0 {
            false => Footing::Bank,
            true if self.conditions.frozen => Footing::Ice,
            true => Footing::Boat,
        }
    }

    /// There is ice or a boat to leave the bank by.
    pub fn can_leave_the_bank(&self) -> bool {
        self.conditions.frozen || self.water().has_boat
    }

    pub fn spot(&self, who: AnglerId) -> &Spot {
        self.water().spot_at(self.angler(who).position)
    }

    pub fn fixture_at_hand(&self, who: AnglerId) -> Option<Fixture> {
        let position = self.angler(who).position;
        let reach = |fixture| if fixture == Fixture::Stall { STALL_REACH } else { ARMS_REACH };
        let near = |&fixture: &Fixture| self.water().fixture(fixture).distance(position) <= reach(fixture);
        Fixture::ALL.into_iter().find(near).filter(|_| self.footing(who) == Footing::Bank)
    }

    pub(crate) fn walk(&mut self, who: AnglerId, controls: Controls) {
        let (footing, spot) = (self.footing(who), self.spot(who).id);
        let (top_speed, response) =
            if footing == Footing::Boat { (BOAT_SPEED, BOAT_RESPONSE) } else { (WALKING_SPEED, FOOT_RESPONSE) };
        let heading = self.heading(who, controls);
        let mut wanted = Point::new(heading.x * top_speed, heading.y * top_speed);
        let angler = self.angler(who);
        if footing == Footing::Boat && angler.position.y < OFF_THE_WALL && heading.y >= 0.0 && angler.is_free() {
            wanted.y = wanted.y.max(SHOVE);
        }
        let (far_end, far_side) = (self.water().length() - SIDE_MARGIN, self.water().reach() - FAR_MARGIN);

        let angler = self.angler_mut(who);
        angler.velocity = angler.velocity.toward(wanted, response);
        if wanted == Point::default() && angler.speed() < STANDSTILL {
            angler.velocity = Point::default();
            return;
        }
        let seconds = 1.0 / STEPS_PER_SECOND as f32;
        let free = angler.position.shift(angler.velocity.x * seconds, angler.velocity.y * seconds);
        let held = self.leashed(who, free);
        let angler = self.angler_mut(who);
        angler.position = Point::new(held.x.clamp(SIDE_MARGIN, far_end), held.y.clamp(0.0, far_side));
        if angler.position.x != free.x {
            angler.velocity.x = 0.0;
        }
        if angler.position.y != free.y {
            angler.velocity.y = 0.0;
        }

        if self.footing(who) != footing {
            self.tell(who, Event::SteppedOnto(self.footing(who)));
        }
        if self.spot(who).id != spot {
            self.tell(who, Event::ReachedSpot(self.spot(who).id));
        }
    }

    /// Where the stick points, no longer than 1, so that a diagonal is no faster.
    pub(crate) fn heading(&self, who: AnglerId, controls: Controls) -> Point {
        // The boat takes both anglers, so it leaves only with both free, and goes no faster than either line allows.
        let (friend, afloat) = (self.friend_of(who), self.footing(who) == Footing::Boat);
        let crewed = self.conditions.frozen || afloat || friend.is_none_or(|friend| self.angler(friend).is_free());
        let crew = friend.filter(|_| afloat).map_or(1.0, |friend| self.throttle(friend, controls));
        let heading = Point::new(controls.across, if self.can_leave_the_bank() && crewed { controls.out } else { 0.0 });
        let length = heading.distance(Point::default());
        if length.is_finite() {
            Point::default().toward(heading, self.throttle(who, controls).min(crew) / length.max(1.0))
        } else {
            Point::default()
        }
    }

    /// Moves a boat `across` metres, as far as the water allows, and returns how far that was. With two aboard it lies
    /// at anchor, so that one's drift does not drag the other's line.
    pub(crate) fn nudge(&mut self, who: AnglerId, across: f32) -> f32 {
        if self.has_company() {
            return 0.0;
        }
        let from = self.angler(who).position.x;
        let to = (from + across).clamp(SIDE_MARGIN, self.water().length() - SIDE_MARGIN);
        self.angler_mut(who).position.x = to;
        to - from
    }

    pub(crate) fn leave_the_ice(&mut self) {
        for who in self.angler_ids() {
            let position = self.angler(who).position;
            if position.y > 0.0 {
                self.place(who, Point::new(position.x, 0.0));
                self.tell(who, Event::Thawed);
            }
        }
    }

    pub(crate) fn place(&mut self, who: AnglerId, position: Point) {
        let angler = self.angler_mut(who);
        (angler.position, angler.velocity) = (position, Point::default());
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
        assert_eq!(game.angler(ME).position(), Point::new(124.0, 0.0));
    }

    #[test]
    fn the_lake_bears_an_angler_in_winter_and_the_thaw_brings_them_back() {
        let mut game = sandbox_at("high_lake");
        hold(&mut game, UP, 1);
        assert_eq!(game.footing(ME), Footing::Bank);
        game.step(&Inputs::command(Command::Rest(Moment::at(10, 9))));
        assert!(hold(&mut game, UP, 2).contains(&Event::SteppedOnto(Footing::Ice)));
        assert!(game.step(&Inputs::command(Command::Rest(Moment::at(12, 9)))).contains(&(ME, Event::Thawed)));
        assert_eq!(game.footing(ME), Footing::Bank);
    }

    #[test]
    fn a_boat_shoves_off_from_the_wall_and_can_land_again() {
        let mut game = sandbox_at("open_sea");
        game.step(&crate::Inputs::hands(UP));
        hold(&mut game, Controls::default(), 3);
        assert!(game.angler(ME).position().y >= OFF_THE_WALL);
        hold(&mut game, Controls { out: -1.0, ..Controls::default() }, 3);
        assert_eq!(game.footing(ME), Footing::Bank);
    }

    #[test]
    fn the_boat_carries_its_way_and_then_stops() {
        let mut game = sandbox_at("open_sea");
        hold(&mut game, UP, 3);
        let let_go_at = game.angler(ME).position().y;
        hold(&mut game, Controls::default(), 3);
        assert_eq!((game.footing(ME), game.angler(ME).speed()), (Footing::Boat, 0.0));
        assert!(game.angler(ME).position().y > let_go_at + 1.0);
    }
}
