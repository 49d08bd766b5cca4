//! Getting ready for an outing, and getting there.

use base::{ItemId, WaterId};
use game::fishing::HOLE_AHEAD;
use game::{Command, Controls};
use tackle::{Bill, Flow, Part, Setup};
use world::Point;

use crate::outing::Outing;
use crate::skill::A_SCREEN;
use crate::{Bot, MINUTE};

/// Metres from a place at which the bot has arrived, and from which it slows down.
const THERE: f32 = 0.4;
const SLOWING: f32 = 3.0;
/// A net is sold before an outing once it is this full.
const WORTH_THE_WALK: f32 = 0.5;
const PORTIONS: u32 = 3;
/// From a boat it casts this share of its reach.
const FROM_A_BOAT: f32 = 0.85;

impl Bot<'_> {
    pub(crate) fn go_on(&mut self, outing: &Outing) {
        let (began, was_caught) = (self.clock(), outing.quarry.is_some_and(|it| self.game.host().log().has(it)));
        match (self.prepare(outing), outing.quarry) {
            (Some(setup), _) => self.fish(outing, &setup),
            (None, Some(quarry)) => self.shelve(quarry),
            (None, None) => self.linger(A_SCREEN),
        }
        if let Some(quarry) = outing.quarry {
            let (spent, pursuit) = (self.clock() - began, self.pursuits.entry(quarry).or_default());
            pursuit.steps += spent;
            pursuit.since_caught += spent * u64::from(was_caught);
        }
        self.read_the_album();
    }

    /// Travels, sells, buys, rigs and rests. Returns the rod in hand.
    pub(crate) fn prepare(&mut self, outing: &Outing) -> Option<Setup> {
        self.travel(outing.water)?;
        let net = self.gear().keepnet();
        if net.overflows() || net.fullness() >= WORTH_THE_WALK || self.cost_of(&outing.kit) > 0 {
            self.sell_the_catch();
        }
        self.rig(&outing.kit)?;
        if let Some(feed) =
            self.feed().filter(|&feed| outing.feeds && self.gear().count(self.catalogue(), feed) < PORTIONS)
        {
            self.stock_up(&Bill::from([(feed, 4 * PORTIONS)]));
        }
        let setup = self.game.host().setup().ok()?;
        if outing.when > self.game.host().now() {
            // The bank can be walked in any season, so the best hour is not spent on the way.
            self.walk_to(self.stand(outing, &setup));
            self.linger(A_SCREEN);
            self.order(Command::Rest(outing.when));
        }
        Some(setup)
    }

    pub(crate) fn travel(&mut self, water: WaterId) -> Option<()> {
        if water != self.game.host().water().id {
            self.linger(A_SCREEN);
            self.order(Command::Travel(water))?;
        }
        Some(())
    }

    /// The plainest groundbait.
    pub(crate) fn feed(&self) -> Option<ItemId> {
        self.catalogue().entries().iter().find(|entry| entry.part == Part::Base).map(|entry| entry.id)
    }

    /// Where to stand to fish an outing's place.
    pub(crate) fn stand(&self, outing: &Outing, setup: &Setup) -> Point {
        if let Some(stand) = self.stand_on_the_deck(outing, setup) {
            return stand;
        }
        let back = match setup.flow {
            _ if !self.game.host().can_leave_the_bank() => outing.place.y,
            _ if setup.blank.ice => HOLE_AHEAD,
            Flow::Active | Flow::Float | Flow::Bottom => FROM_A_BOAT * setup.reach,
        };
        Point::new(outing.place.x, (outing.place.y - back).max(if outing.trolling.is_some() { 2.0 } else { 0.0 }))
    }

    pub(crate) fn walk_to(&mut self, to: Point) {
        self.mind_the_way(to);
        for _ in 0..MINUTE {
            let angler = self.game.host().angler();
            let (from, speed) = (angler.position(), angler.speed());
            let landing = to.y == 0.0 && from.y > 0.0;
            if from.distance(to) <= THERE && speed <= 1.0 && !landing {
                break;
            }
            let out = if landing { -1.0 } else { (to.y - from.y) / SLOWING };
            self.step(Controls { across: (to.x - from.x) / SLOWING, out, ..Controls::default() });
        }
        self.step(Controls::default());
    }
}
