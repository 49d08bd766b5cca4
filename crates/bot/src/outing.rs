//! One spell of fishing as it is planned: the kit, the hour and the place.

use base::{Moment, Species, SpeciesId, Tier, WaterId};
use bite::{Fact, Fishery, Site, SpeciesBiteModel};
use fight::{Band, Condition, Trolling};
use game::fishing::lure_class;
use tackle::{Flow, Kit, Setup};
use world::{Conditions, Point, Stocks, Water};

use crate::rigging::Choice;
use crate::{Bot, MINUTE};

/// Three hours of the game's day.
const SPELL: u64 = 5 * MINUTE / 2;
/// An hour will do if it is this good against the best of the year.
const GOOD_ENOUGH: f32 = 0.7;
/// Metres between the places that are considered: along the bank, and out from it.
const SPACING: (usize, usize) = (3, 2);
/// Metres at the ends and the far side of a water where nobody can stand.
const OUT_OF_BOUNDS: (f32, f32) = (4.0, 12.0);
/// The share by which a whim may mark a place down: for each minute spent in vain, and at most or when little is known.
const WHIM_A_MINUTE: f32 = 0.01;
const MOST_WHIM: f32 = 0.4;
/// After this many minutes in vain, every other outing is to a spot that the card does not name.
const WANDERS_AFTER: f32 = 30.0;
/// What counts of a place at a spot that was not chosen.
const LAST_RESORT: f32 = 0.05;
/// A lure is judged by the water from this share of the cast outward.
const LURE_FROM: f32 = 0.75;

pub(crate) struct Outing {
    pub(crate) water: WaterId,
    /// `None` if any fish will do.
    pub(crate) quarry: Option<SpeciesId>,
    pub(crate) kit: Kit,
    pub(crate) when: Moment,
    pub(crate) place: Point,
    pub(crate) feeds: bool,
    pub(crate) cadence: Option<Band>,
    pub(crate) trolling: Option<Trolling>,
    /// It ends early when the net holds this many fish.
    pub(crate) catch: Option<usize>,
    /// Steps for which it is fished, unless it ends early.
    pub(crate) lasts: u64,
}

impl Outing {
    pub(crate) fn new(water: WaterId, kit: Kit, when: Moment, place: Point) -> Self {
        Self {
            water,
            quarry: None,
            kit,
            when,
            place,
            feeds: false,
            cadence: None,
            trolling: None,
            catch: None,
            lasts: SPELL,
        }
    }
}

impl Bot<'_> {
    /// An outing for the fish of a hunch, through a gate with these `conditions`, if it has one.
    pub(crate) fn outing(&mut self, hunch: &Species, conditions: &[Condition], choice: Choice) -> Option<Outing> {
        let Choice { kit, setup, .. } = choice;
        let water = self.content.water(hunch.water)?;
        let when = self.good_hour(hunch, conditions, water, &setup)?;
        let place = self.good_place(hunch, conditions, &setup, &self.game.host().climate().at(water, when))?;
        let painstaking = hunch.tier.index() >= self.manner.takes_pains_from && hunch.tier < Tier::Legend;
        let row = self.game.host().strike_row(water.id, lure_class(&setup.blank, setup.cast_weight));
        let called = Band::ALL.into_iter().find(|band| painstaking && row[band.index()] == Some(hunch.id));
        let mut outing = Outing {
            quarry: Some(hunch.id),
            feeds: painstaking && setup.flow != Flow::Active,
            cadence: called,
            ..Outing::new(water.id, kit, when, place)
        };
        for &condition in conditions {
            match condition {
                Condition::FedSpot => outing.feeds = true,
                Condition::Band(band) => outing.cadence = Some(band),
                Condition::Trolling(pace) => outing.trolling = Some(pace),
                _ => {}
            }
        }
        Some(outing)
    }

    fn good_hour(&mut self, hunch: &Species, conditions: &[Condition], water: &Water, setup: &Setup) -> Option<Moment> {
        let (game, now) = (&self.game, self.game.host().now());
        let card = game.host().card(hunch.id)?;
        let appetite = |moment: Moment| {
            let frozen = water.freezes && moment.season() == base::Season::Winter;
            match conditions {
                _ if frozen != setup.blank.ice => 0.0,
                [] => card.appetite(moment),
                _ => {
                    let then = game.host().climate().at(water, moment);
                    f32::from(conditions.iter().all(|&condition| game::legends::is_timely(condition, &then)))
                }
            }
        };
        let hour = |ahead: usize| Moment::at(now.day(), now.hour()).after(ahead as u64 * Moment::HOUR).max(now);
        let year: Vec<_> = (0..24 * Moment::DAYS_PER_YEAR as usize).map(|ahead| appetite(hour(ahead))).collect();
        let stretches = year.windows(2).map(|pair| pair[0].min(pair[1]));
        let best = stretches.clone().fold(0.0, f32::max);
        stretches.into_iter().position(|worth| worth > 0.0 && worth >= GOOD_ENOUGH * best).map(hour)
    }

    fn good_place(
        &mut self,
        hunch: &Species,
        conditions: &[Condition],
        setup: &Setup,
        then: &Conditions,
    ) -> Option<Point> {
        let (game, water) = (&self.game, self.content.water(hunch.water)?);
        let (model, untouched) = (SpeciesBiteModel::new(hunch, water, self.catalogue(), None), Stocks::default());
        let haunt_known = game.host().known(hunch.id).has(Fact::Haunt);
        let own_spot = game.host().legend_card(hunch.id).and_then(|legend| legend.own_spot());
        let in_vain = (self.pursuit(hunch.id).steps / MINUTE) as f32;
        // Any spot but the one on its card may lack a fish that is not common, and only trying tells.
        let is_patchy = hunch.tier > Tier::Common && conditions.is_empty();
        let card_spot = (is_patchy && haunt_known).then_some(hunch.haunt.stronghold);
        let wanders = in_vain > WANDERS_AFTER && !game.host().log().has(hunch.id) && self.whims.chance(0.5);
        let afloat = water.has_boat || setup.blank.ice;
        let furthest = if afloat { water.reach() - OUT_OF_BOUNDS.1 } else { setup.reach };
        let worth = |place: Point| {
            let site = Site::new(water, place, then, &untouched);
            if own_spot.is_some_and(|spot| spot != site.spot.id) {
                0.0
            } else if !conditions.is_empty() {
                // A gate is tried when another fish strikes, and cadences need room.
                let company = self.known_odds(&site, setup).total();
                (0.01 + company.min(0.5)) * if place.y >= 10.0 { 1.0 } else { 0.01 }
            } else if haunt_known {
                let is_chosen = card_spot.is_none_or(|spot| (spot == site.spot.id) != wanders);
                let presence = model.evaluate(&site, None).presence() * if is_chosen { 1.0 } else { LAST_RESORT };
                presence * bite::narrow_water_factor(setup, site.spot.width)
            } else {
                let haunt = &hunch.haunt;
                let likely = haunt.depth.contains(site.cell.depth)
                    && haunt.width.contains(site.spot.width)
                    && place.y >= f32::from(haunt.distance).min(furthest - 2.0);
                (0.1 + f32::from(likely))
                    * if site.cell.cover == haunt.cover && site.cell.bed == haunt.bed { 1.1 } else { 1.0 }
            }
        };
        let along = |place: Point| match setup.flow {
            Flow::Active => {
                let cast = if afloat { place.y.min(setup.reach) } else { place.y };
                worth(place).midpoint(worth(place.shift(0.0, (LURE_FROM - 1.0) * cast)))
            }
            _ => worth(place),
        };
        let columns = (OUT_OF_BOUNDS.0 as usize..(water.length() - OUT_OF_BOUNDS.0) as usize).step_by(SPACING.0);
        let spacing = if afloat { 3 * SPACING.1 } else { SPACING.1 };
        let rows = (3..furthest as usize).step_by(spacing);
        let places = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x as f32 + 0.5, y as f32 + 0.5)));
        let rated: Vec<_> = places.map(|place| (along(place), place)).filter(|rated| rated.0 > 0.0).collect();
        let whim = if haunt_known && conditions.is_empty() {
            (WHIM_A_MINUTE * (1.0 + in_vain)).min(MOST_WHIM)
        } else {
            MOST_WHIM
        };
        let rated = rated.into_iter().map(|(worth, place)| (worth * self.whims.between(1.0 - whim, 1.0), place));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    /// The lottery at `site` as the cards of the caught species suggest it. Which spots lack one, they do not say.
    pub(crate) fn known_odds(&self, site: &Site, setup: &Setup) -> bite::Odds {
        self.known_fish[&site.water.id].odds(site, setup)
    }

    /// Brings [`Self::known_odds`] up to date with the album.
    pub(crate) fn read_the_album(&mut self) {
        for water in self.content.places() {
            let caught = self.game.host().local_cards(water.id).filter(|card| card.is_caught());
            if self.known_fish.get(&water.id).is_none_or(|known| known.models().len() != caught.clone().count()) {
                let caught: Vec<_> = caught.filter_map(|card| card.revealed().cloned()).collect();
                self.known_fish.insert(water.id, Fishery::new(&caught, water, self.content.catalogue, None));
            }
        }
    }
}
