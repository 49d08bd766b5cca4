//! `Mark`: where to stand and where to cast, for one species and one kit.

use base::SpotId;
use fight::power;
use tackle::{Flow, Setup};
use world::{Fixture, Point, Spot, WorkSite};

use super::needs::Needs;
use crate::anglers::within_bounds;
use crate::fishing::{FOLLOWED_FROM, HOLE_AHEAD, LONG_CAST};

/// The powers between which a cast is easy to place.
const POWERS: (f32, f32) = (0.17, 0.94);
/// Metres from the bank that the longest rod reaches, and within which the angler hides the water.
const LONGEST_CAST: f32 = 32.0;
const HIDDEN: f32 = 3.0;
/// Metres that are cast from a boat, and that a boat keeps from the bank.
const FROM_A_BOAT: f32 = 10.0;
const AFLOAT_FROM: f32 = 3.0;
/// Metres by which a cast may stray, a boat drift, and a troll range to either side.
const STRAY: f32 = 1.0;
const DRIFT: f32 = 5.0;
const TROLL: f32 = 10.0;
/// What counts of a place with nothing but wrong water around it.
const ON_A_KNIFES_EDGE: f32 = 0.2;
/// What is taken off for fishing beside cover, which a hooked fish runs for, and from in front of the stall or the fire.
const BESIDE_COVER: f32 = 0.15;
const BESIDE_A_FIXTURE: (f32, f32) = (4.5, 0.1);
/// What is taken off for each metre from the middle of the spot, so that of equal places the handiest wins.
const A_METRE_AWAY: f32 = 0.002;
/// A cast from where the angler stands will do if it is worth this share of the best.
const NEARLY_AS_GOOD: f32 = 0.8;
/// What counts of a work's spot against a fish's own: as a rule, and for an angler who is on its deck already.
const AT_A_WORK: (f32, f32) = (0.9, 1.5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub stand: Point,
    /// Straight out from `stand`.
    pub at: Point,
    pub spot: SpotId,
    pub(super) worth: f32,
}

/// The places of one spot that suit a species, the best first.
pub(super) struct Survey<'a> {
    needs: Needs<'a>,
    spot: &'a Spot,
    places: Vec<(f32, Point)>,
    /// The same for the spot that a work has opened, which lacks no fish but the legends.
    built: Option<Box<Self>>,
}

impl<'a> Survey<'a> {
    /// `None` until its spot is known. Another spot is taken only if a pack has left that one with no water for it.
    pub(super) fn new(needs: Needs<'a>) -> Option<Self> {
        let (own, water) = (needs.spot()?, needs.water);
        let furthest = if water.has_boat || water.freezes { water.reach() } else { LONGEST_CAST.min(water.reach()) };
        let of_a_spot = |spot: &'a Spot| {
            let rows = (2..furthest as usize).step_by(if water.has_boat { 2 } else { 1 });
            let row =
                |y| (0..water.length() as usize).step_by(2).map(move |x| Point::new(x as f32 + 0.5, y as f32 + 0.5));
            let rated = rows.flat_map(row).map(|at| (ground(needs, spot, at), at));
            let mut places: Vec<_> = rated.filter(|&(worth, _)| worth > 0.0).collect();
            places.sort_by(|a, b| b.0.total_cmp(&a.0));
            Self { needs, spot, places, built: None }
        };
        let (first, others): (Vec<_>, Vec<_>) = water.spots().iter().partition(|spot| spot.id == own);
        let survey = first.into_iter().chain(others).map(of_a_spot).find(|survey| !survey.places.is_empty())?;
        let built = water.spots().iter().find(|spot| spot.built && needs.legend.is_none());
        Some(Self { built: built.map(of_a_spot).map(Box::new), ..survey })
    }

    /// The best that `setup` can cast to; `None` if it reaches none.
    pub(super) fn mark(&self, setup: &Setup) -> Option<Mark> {
        let is_there = self.needs.is_at_its_water() && self.needs.game.spot().built;
        let favour = if is_there { AT_A_WORK.1 } else { AT_A_WORK.0 };
        let (own, built) = (self.best_mark(setup), self.built.as_ref().and_then(|built| built.best_mark(setup)));
        built.filter(|built| own.is_none_or(|own| favour * built.worth > own.worth)).or(own)
    }

    fn best_mark(&self, setup: &Setup) -> Option<Mark> {
        let mut best: Option<Mark> = None;
        for &(ground, at) in &self.places {
            let to_beat = best.map_or(0.0, |mark| mark.worth);
            if ground <= to_beat {
                break;
            }
            let Some(stand) = stand_for(self.needs, setup, at) else { continue };
            let worth = ground * safety(self.needs, self.spot, setup, stand, at);
            if worth > to_beat {
                best = Some(Mark { stand, at, spot: self.spot.id, worth });
            }
        }
        best
    }
}

impl Mark {
    /// A cast from where the angler stands that is nearly as good as this one, at the present tide.
    pub(super) fn nearby(self, needs: Needs, setup: &Setup) -> Option<Self> {
        let (game, stand) = (needs.game, needs.game.angler().position());
        let spot = needs.water.spots().iter().find(|spot| spot.id == self.spot).filter(|_| needs.is_at_its_water())?;
        let ahead = (stand.y as usize..(stand.y + setup.reach) as usize).map(|y| Point::new(stand.x, y as f32 + 0.5));
        let hole = game.hole_at_hand().unwrap_or(stand.shift(0.0, HOLE_AHEAD));
        let places: Vec<_> =
            if setup.blank.ice { vec![hole] } else { ahead.filter(|&at| can_cast(needs, setup, stand, at)).collect() };
        let holds_it_now = |at: &Point| needs.haunt().is_none_or(|haunt| haunt.depth.contains(game.cell_at(*at).depth));
        let mark =
            |at| Self { stand, at, worth: ground(needs, spot, at) * safety(needs, spot, setup, stand, at), ..self };
        let best = places.into_iter().filter(holds_it_now).map(mark).max_by(|a, b| a.worth.total_cmp(&b.worth));
        best.filter(|mark| mark.worth >= NEARLY_AS_GOOD * self.worth)
    }
}

/// How good a place is in itself; 0 outside `spot` or the fish's depths.
fn ground(needs: Needs, spot: &Spot, at: Point) -> f32 {
    let water = needs.water;
    if !holds(needs, spot, at) {
        return 0.0;
    }
    let cell = water.cell(at);
    let suits = needs.haunt().map_or(1.0, |haunt| {
        let tides = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|tide| cell.depth + tide * water.tide_range);
        let share = tides.iter().filter(|&&depth| haunt.depth.contains(depth)).count() as f32 / tides.len() as f32;
        share * needs.card.suits_place(spot, cell, at.y).unwrap_or(1.0)
    });
    let is_in_the_way = Fixture::ALL.iter().any(|&it| (water.fixture(it).x - at.x).abs() < BESIDE_A_FIXTURE.0);
    let handiness = 1.0 - A_METRE_AWAY * at.distance(spot.stand.shift(0.0, FROM_A_BOAT));
    suits * handiness * (1.0 - BESIDE_COVER * water.shelter(at)) * (1.0 - BESIDE_A_FIXTURE.1 * f32::from(is_in_the_way))
}

fn holds(needs: Needs, spot: &Spot, at: Point) -> bool {
    needs.haunt().is_none_or(|haunt| haunt.depth.contains(needs.water.cell(at).depth))
        && needs.water.spot_at(at).id == spot.id
        && needs.water.open_work().is_none_or(|site| !site.covers(at, 0.0))
}

/// From 0 to 1: how much of the water that the bait will really visit holds the fish too.
fn safety(needs: Needs, spot: &Spot, setup: &Setup, stand: Point, at: Point) -> f32 {
    if setup.blank.ice {
        return 1.0;
    }
    let cast = at.y - stand.y;
    let (aside, short) = match setup.flow {
        _ if needs.trolling().is_some() => (TROLL, TROLL),
        Flow::Active => (STRAY, (1.0 - FOLLOWED_FROM) * cast),
        _ if stand.y > 0.0 && !is_on_the_deck(needs, stand) => (DRIFT, STRAY),
        // A float swings to the side until its line comes tight.
        Flow::Float => ((setup.reach * setup.reach - cast * cast).max(STRAY).sqrt(), STRAY),
        Flow::Bottom => (STRAY, STRAY),
    };
    let around = [(-aside, 0.0), (aside, 0.0), (0.0, STRAY), (0.0, -short / 2.0), (0.0, -short)];
    let share =
        around.iter().filter(|&&(x, y)| holds(needs, spot, at.shift(x, y))).count() as f32 / around.len() as f32;
    bite::narrow_water_factor(setup, spot.width) * (ON_A_KNIFES_EDGE + (1.0 - ON_A_KNIFES_EDGE) * share * share)
}

fn is_on_the_deck(needs: Needs, stand: Point) -> bool {
    needs.water.open_work().is_some_and(|site| site.holds(stand))
}

/// On a work's deck or the bank if that is near enough, and otherwise on the ice or in the boat.
fn stand_for(needs: Needs, setup: &Setup, at: Point) -> Option<Point> {
    let stand = if setup.blank.ice {
        at.shift(0.0, -HOLE_AHEAD)
    } else {
        let afloat = at.shift(0.0, -FROM_A_BOAT.min(power::throw(POWERS.1, setup.reach).floor()));
        let is_in_the_boat = |&it: &Point| needs.water.has_boat && it.y >= AFLOAT_FROM && !is_on_the_deck(needs, it);
        let is_ashore = |&it: &Point| is_on_the_deck(needs, it) && needs.trolling().is_none();
        let deck = Some(Point::new(at.x, WorkSite::LENGTH)).filter(is_ashore);
        let stands = [deck, Some(Point::new(at.x, 0.0)), Some(afloat).filter(is_in_the_boat)];
        stands.into_iter().flatten().find(|&stand| can_cast(needs, setup, stand, at))?
    };
    (within_bounds(needs.water, stand) == stand).then_some(stand)
}

fn can_cast(needs: Needs, setup: &Setup, stand: Point, at: Point) -> bool {
    let [least, most] = [POWERS.0, POWERS.1].map(|power| power::throw(power, setup.reach));
    let least = least.max(if needs.cadence().is_some() { LONG_CAST + STRAY } else { HIDDEN });
    (least..=most).contains(&(at.y - stand.y)) && (needs.trolling().is_none() || stand.y >= AFLOAT_FROM)
}
