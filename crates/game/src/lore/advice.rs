//! Advice on one species, from what the player knows of it.

use base::{Moment, SpeciesId, SpotId, Tier};
use bite::{Change, Fact, Improvement, Reckoning, Resident};
use tackle::{Item, Kit, Mix, Order};
use world::Point;

use super::AdviceDepth;
use crate::legends::Legend;
use crate::{AnglerId, Command, Game};

/// A mix is worth throwing from this many times the score of unfed water.
const WORTH_THROWING: f32 = 1.25;

/// How the rod in hand suits a species.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Whatever is not known counts as right.
    pub reckoning: Reckoning,
    /// The swap, of all that the angler owns, that helps most, and the command that makes it.
    pub best: Option<(Improvement, Command)>,
    /// Only for a bait that it is known to take, in a water with no feed down for it.
    pub feed: Option<FeedAdvice>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FeedAdvice {
    /// The best groundbait in the bag, and its score.
    Throw(Item, f32),
    /// Nothing in the bag would do.
    Mix,
}

impl Game {
    /// `None` if the rod in hand is not assembled.
    pub fn advice(&self, who: AnglerId, species: SpeciesId) -> Option<Advice> {
        let (resident, facts) = (self.resident(species)?, self.known(species));
        let (gear, catalogue) = (self.gear(who), &self.content.catalogue);
        let (held, kit) = (gear.held(), &gear.held_rod().kit);
        let spares: Vec<_> = gear.stock(catalogue).stacks().iter().map(|stack| stack.item.clone()).collect();
        let frozen = self.conditions().frozen;
        let usable = |kit: &Kit| catalogue.blank(kit.blank().id).is_some_and(|blank| blank.ice == frozen);
        let others = gear.rods().filter(|(id, rod)| *id != held && !self.is_podded(who, *id) && usable(&rod.kit));
        let others = others.map(|(id, rod)| Change::Rod(id, rod.kit.clone()));
        // A legend comes by its gate, which a change for the better odds could undo.
        let helps = |change: &Improvement| resident.species.tier != Tier::Legend || change.before.gate().is_some();
        let best = resident.best_change(kit, catalogue, &spares, others, facts).filter(helps).map(|improvement| {
            let order = match improvement.change.clone() {
                Change::Fit(socket, item) => Order::Fit(held, socket, item),
                Change::Strip(socket) => Order::Strip(held, socket),
                Change::Depth(layer) => Order::SetLayer(held, layer),
                Change::Rod(id, _) => Order::Hold(id),
            };
            (improvement, order.into())
        });
        let setup = kit.setup(catalogue).ok()?;
        let reckoning = resident.appraise(&setup, facts);
        let feeds = facts.has(Fact::Bait) && setup.lure.is_none() && reckoning.objections().iter().next().is_none();
        Some(Advice { reckoning, best, feed: feeds.then(|| self.feed_advice(who, resident)).flatten() })
    }

    fn feed_advice(&self, who: AnglerId, resident: &Resident) -> Option<FeedAdvice> {
        let worth =
            |mix: &Mix| Some(resident.feed_score(mix)).filter(|&score| score >= WORTH_THROWING * Mix::UNFED_SCORE);
        if self.swims().filter_map(|(place, _)| self.fed_at(place)).any(|fed| worth(fed.mix).is_some()) {
            return None;
        }
        let owned = self.gear(who).stacks().map(|stack| &stack.item);
        let scored = owned.filter_map(|item| Some((item, worth(&item.feed(self.catalogue())?)?)));
        let best = scored.max_by(|one, other| one.1.total_cmp(&other.1));
        Some(best.map_or(FeedAdvice::Mix, |(item, score)| FeedAdvice::Throw(item.clone(), score)))
    }

    /// The best place to fish for a species, once its haunt is known.
    pub fn haunt(&self, species: SpeciesId) -> Option<(SpotId, Point)> {
        let water = self.content.water(self.species(species)?.water)?;
        let place = self.fishery_of(water.id)?.home(species).filter(|_| self.known(species).has(Fact::Haunt))?;
        Some((water.spot_at(place).id, place))
    }

    /// Whether an angler is at a species' water, and at the spot of its haunt if that is known.
    pub fn is_at_the_haunt(&self, who: AnglerId, species: SpeciesId) -> bool {
        self.species(species).is_some_and(|species| species.water == self.state.water)
            && self.haunt(species).is_none_or(|(spot, _)| spot == self.spot(who).id)
    }

    /// The power of a straight cast that lands as far out as the pinned fish's haunt. Above 1 it is out of reach.
    pub fn advised_power(&self, who: AnglerId) -> Option<f32> {
        let species =
            self.pinned().filter(|&id| self.advice_depth() > AdviceDepth::Nudge && self.is_at_the_haunt(who, id))?;
        let metres = self.haunt(species)?.1.y - self.angler(who).position.y;
        (metres > 0.0).then_some(fight::power::needed(metres, self.setup(who).ok()?.reach))
    }

    /// The start of the next good hour for a species, once anything is known of its times.
    /// It is not after the present if that is one.
    pub fn next_good_hour(&self, species: SpeciesId) -> Option<Moment> {
        if let Some(legend) = self.legend(species) {
            return self.next_hour_of(&legend);
        }
        let resident = self.resident(species)?;
        let is_ice_rod = |&rod| self.content.catalogue.blank(rod).is_some_and(|blank| blank.ice);
        let (water, on_ice) =
            (self.content.water(resident.species.water)?, resident.species.taste.rods.iter().any(is_ice_rod));
        resident.next_good_hour(self.now(), water, self.climate(), self.known(species), on_ice)
    }

    /// A legend keeps the hours of its gate, not those of its appetite. A rest ends only at one that will last a while.
    fn next_hour_of(&self, legend: &Legend) -> Option<Moment> {
        let (now, water) = (self.now(), self.content.water(legend.species.water).filter(|_| legend.times_are_known())?);
        let is_abroad = |moment| legend.is_abroad(&self.climate().at(water, moment));
        let mut hours = (1..24 * Moment::DAYS_PER_YEAR).map(|ahead| Moment::at(now.day(), now.hour() + ahead));
        if is_abroad(now) {
            Some(now)
        } else {
            hours.find(|&hour| is_abroad(hour) && is_abroad(hour.after(Moment::HOUR / 2)))
        }
    }

    /// A species' appetite at each of `moments`, as far as the player knows. A legend's is all or nothing.
    pub fn appetites(&self, species: SpeciesId, moments: impl Iterator<Item = Moment>) -> Option<Vec<f32>> {
        let (resident, legend, facts) = (self.resident(species)?, self.legend(species), self.known(species));
        let water = self.content.water(resident.species.water)?;
        let appetite = |moment| match legend {
            Some(legend) => f32::from(legend.is_abroad(&self.climate().at(water, moment))),
            None => resident.appetite(moment, self.climate(), facts),
        };
        Some(moments.map(appetite).collect())
    }

    /// Whether the player has learned that this is one of the species' hours, and knows of nothing that keeps it away.
    pub fn biting_now(&self, species: SpeciesId) -> bool {
        let facts = self.known(species);
        self.resident(species).filter(|_| facts.has(Fact::Hours)).is_some_and(|resident| {
            resident.species.rhythm.hours.contains(self.now().hour())
                && resident.appetite(self.now(), self.climate(), facts) > 0.0
        })
    }
}
