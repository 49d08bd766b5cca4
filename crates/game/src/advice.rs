//! Advice on one species, from what the player knows of it. It reads only the species' card.

use base::{Moment, SpeciesId, SpotId};
use bite::{BiteFactors, Change, Fact, Improvement};
use tackle::{GearCommand, Item, Kit, Mix};
use world::Point;

use crate::knowledge::AdviceDepth;
use crate::{Command, LegendCard, PlayerView, SpeciesCard};

/// A mix is worth throwing from this many times the score of unfed water.
const WORTH_THROWING: f32 = 1.25;

/// How the rod in hand suits a species.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Whatever is not known counts as right.
    pub factors: BiteFactors,
    /// The swap, of all that the angler owns, that helps most, and the command that makes it.
    pub best: Option<(Improvement, Command)>,
    /// Only once its groundbait is known, for a bait that it is known to take, in a water with no feed down for it.
    pub feed: Option<FeedAdvice>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FeedAdvice {
    /// The best groundbait in the bag, and its score.
    Throw(Item, f32),
    /// Nothing in the bag would do.
    Mix,
}

impl PlayerView<'_> {
    /// `None` if the rod in hand is not assembled.
    pub fn advice(self, species: SpeciesId) -> Option<Advice> {
        let card = self.card(species)?;
        let (gear, catalogue) = (self.gear(), self.catalogue());
        let (held, kit) = (gear.held(), &gear.held_rod().kit);
        let spares: Vec<_> = gear.stock(catalogue).stacks().iter().map(|stack| stack.item.clone()).collect();
        let frozen = self.conditions().frozen;
        let usable = |kit: &Kit| catalogue.blank(kit.blank().id).is_some_and(|blank| blank.ice == frozen);
        let others = gear.rods().filter(|(id, rod)| *id != held && !self.is_podded(*id) && usable(&rod.kit));
        let others = others.map(|(id, rod)| Change::Rod(id, rod.kit.clone()));
        let setup = kit.setup(catalogue).ok()?;
        // A legend comes by its gate, which a change for the better odds could undo.
        let helps = |improvement: &Improvement| {
            self.legend_card(species).is_none_or(|legend| {
                let undoes = |(_, after): (Kit, _)| {
                    legend.suited_by(&setup).zip(legend.suited_by(&after)).any(|(was, is)| was && !is)
                };
                improvement.before.gate().is_some()
                    && !improvement.change.applied_to(kit, catalogue).is_some_and(undoes)
            })
        };
        let best = card.best_change(kit, &spares, others).filter(helps).map(|improvement| {
            let order = match improvement.change.clone() {
                Change::Fit(socket, item) => GearCommand::Fit(held, socket, item),
                Change::Strip(socket) => GearCommand::Strip(held, socket),
                Change::Depth(layer) => GearCommand::SetLayer(held, layer),
                Change::Rod(id, _) => GearCommand::Hold(id),
            };
            (improvement, order.into())
        });
        let factors = card.appraise(&setup)?;
        let feeds =
            card.facts().has(Fact::Bait) && setup.lure.is_none() && factors.objections().iter().next().is_none();
        Some(Advice { factors, best, feed: feeds.then(|| self.feed_advice(card)).flatten() })
    }

    fn feed_advice(self, card: SpeciesCard) -> Option<FeedAdvice> {
        card.feed()?;
        let worth = |mix: &Mix| card.feed_score(mix).filter(|&score| score >= WORTH_THROWING * Mix::UNFED_SCORE);
        if self.swims().filter_map(|(place, _)| self.fed_at(place)).any(|fed| worth(fed.mix).is_some()) {
            return None;
        }
        let owned = self.gear().stacks().map(|stack| &stack.item);
        let scored = owned.filter_map(|item| Some((item, worth(&item.feed(self.catalogue())?)?)));
        let best = scored.max_by(|one, other| one.1.total_cmp(&other.1));
        Some(best.map_or(FeedAdvice::Mix, |(item, score)| FeedAdvice::Throw(item.clone(), score)))
    }

    /// The best place to fish for a species, once its haunt is known. A legend's is one at which its gate can open.
    pub fn haunt(self, species: SpeciesId) -> Option<(SpotId, Point)> {
        let card = self.card(species)?;
        let place = card.best_place()?;
        Some((self.content().water(card.water)?.spot_at(place).id, place))
    }

    /// Whether an angler is at a species' water, and at the spot of its haunt if that is known.
    pub fn is_at_the_haunt(self, species: SpeciesId) -> bool {
        self.card(species).is_some_and(|species| species.water == self.water().id)
            && self.haunt(species).is_none_or(|(spot, _)| spot == self.spot().id)
    }

    /// The power of a straight cast that lands as far out as the pinned fish's haunt. Above 1 it is out of reach.
    pub fn advised_power(self) -> Option<f32> {
        let species =
            self.pinned().filter(|&id| self.advice_depth() > AdviceDepth::Nudge && self.is_at_the_haunt(id))?;
        let metres = self.haunt(species)?.1.y - self.angler().position().y;
        (metres > 0.0).then_some(fight::power::needed(metres, self.setup().ok()?.reach))
    }

    /// The start of the next good hour for a species, once anything is known of its times.
    /// It is not after the present if that is one.
    pub fn next_good_hour(self, species: SpeciesId) -> Option<Moment> {
        match self.legend_card(species) {
            Some(legend) => self.next_hour_of(legend),
            None => self.card(species)?.next_good_hour(),
        }
    }

    /// A legend keeps the hours of its gate, not those of its appetite. A rest ends only at one that will last a while.
    fn next_hour_of(self, legend: LegendCard) -> Option<Moment> {
        let (now, water) =
            (self.now(), self.content().water(legend.species.water).filter(|_| legend.times_are_known())?);
        let is_abroad = |moment| legend.is_abroad(&self.climate().at(water, moment));
        let mut hours = (1..24 * Moment::DAYS_PER_YEAR).map(|ahead| Moment::at(now.day(), now.hour() + ahead));
        if is_abroad(now) {
            Some(now)
        } else {
            hours.find(|&hour| is_abroad(hour) && is_abroad(hour.after(Moment::HOUR / 2)))
        }
    }

    /// A species' appetite at each of `moments`, as far as the player knows. A legend's is all or nothing.
    pub fn appetites(self, species: SpeciesId, moments: impl Iterator<Item = Moment>) -> Option<Vec<f32>> {
        let (card, legend) = (self.card(species)?, self.legend_card(species));
        let water = self.content().water(card.water)?;
        let appetite = |moment| match legend {
            Some(legend) => f32::from(legend.is_abroad(&self.climate().at(water, moment))),
            None => card.appetite(moment),
        };
        Some(moments.map(appetite).collect())
    }

    /// Whether the player has learned that this is one of the species' hours, and knows of nothing that keeps it away.
    pub fn biting_now(self, species: SpeciesId) -> bool {
        self.card(species).is_some_and(|card| {
            card.hours().is_some_and(|hours| hours.contains(self.now().hour())) && card.appetite(self.now()) > 0.0
        })
    }
}
