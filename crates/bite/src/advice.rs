//! The best single change to a kit, and the next good hour, from the facts that the angler knows.

use base::Moment;
use tackle::{Catalogue, Item, Kit, Setup, Socket};
use world::{Climate, Water};

use crate::{BiteFactors, Change, Fact, Factor, Facts, SpeciesBiteModel};

/// A change that gains less than this is not worth the bother.
const WORTHWHILE: f32 = 1.04;
/// A good hour is the start of this many that average this share of the best such stretch of the year.
const SESSION_HOURS: usize = 3;
const GOOD_ENOUGH: f32 = 0.75;
/// A season with this share of the best one's appetite is not worth sleeping through, so its hours count in full.
const FAIR_SEASON: f32 = 0.3;

/// What one change would do for one species.
#[derive(Clone, Debug, PartialEq)]
pub struct Improvement {
    pub change: Change,
    /// What it puts right.
    pub fact: Fact,
    pub before: BiteFactors,
    pub after: BiteFactors,
}

impl SpeciesBiteModel {
    /// How `setup` suits the species over unfed water, as far as `facts` tell. Place and time are left at 1.
    pub fn appraise(&self, setup: &Setup, facts: Facts) -> BiteFactors {
        let mut factors = BiteFactors::neutral(1.0, self.species.size.median);
        self.apply_kit(&mut factors, setup);
        factors[Factor::Groundbait] = 1.0;
        factors.masked(facts)
    }

    /// Tries every single swap from `spares` and every `other` way to change the kit, and names the one that helps most.
    pub fn best_change(
        &self,
        kit: &Kit,
        catalogue: &Catalogue,
        spares: &[Item],
        others: impl Iterator<Item = Change>,
        facts: Facts,
    ) -> Option<Improvement> {
        let before = self.appraise(&kit.setup(catalogue).ok()?, facts);
        let changes = Change::all(kit, catalogue, spares).chain([Change::Strip(Socket::Leader)]).chain(others);
        let sockets = kit.sockets(catalogue);
        let is_hookless = |change: &Change| matches!(*change, Change::Fit(Socket::Bait(nth @ 1..), _) if sockets.contains(&Socket::Hook(nth)) && kit.get(Socket::Hook(nth)).is_none());
        let outcomes = changes
            .filter(|change| self.agrees_with_its_card(change, facts) && !is_hookless(change))
            .filter_map(|change| {
                let after = self.appraise(&change.applied_to(kit, catalogue)?.1, facts);
                // Another rod is worth taking up for what it is, not for the way that it happens to be set.
                let is_better = |factor| after[factor] > before[factor];
                let is_idle = matches!(change, Change::Rod(..))
                    && ![Factor::Rod, Factor::Rig, Factor::Reel, Factor::Bait].into_iter().any(is_better);
                (!is_idle).then_some((after.promise(), change, after))
            });
        // Of equal changes the first wins, so a swap of one part beats a swap of the rod.
        let (promise, change, after) = outcomes.min_by(|a, b| b.0.total_cmp(&a.0))?;
        let gain = |factor: &Factor| after[*factor] - before[*factor];
        let factors = Factor::ALL.into_iter().filter(|factor| factor.fact().is_some() && gain(factor) > 0.0);
        let cleared = before.gate().filter(|&gate| after.gate() != Some(gate));
        let fact = match (cleared.or(factors.max_by(|a, b| gain(a).total_cmp(&gain(b)))), &change) {
            (Some(factor), _) => factor.fact()?,
            // What is left is a gain with any fish: a leader that is seen less, or a livelier offering.
            (None, Change::Fit(Socket::Leader, _) | Change::Strip(_)) => Fact::Leader,
            (None, Change::Fit(Socket::Bait(_) | Socket::Lure, _)) => Fact::Bait,
            (None, _) => Fact::Rod,
        };
        (promise > WORTHWHILE * before.promise()).then_some(Improvement { change, fact, before, after })
    }

    /// A change may raise the odds and still go against what the player has read of the fish. It is not advised.
    fn agrees_with_its_card(&self, change: &Change, facts: Facts) -> bool {
        let teeth = self.species.temper.teeth;
        match change {
            Change::Fit(Socket::Leader, _) => facts.has(Fact::Leader) && teeth,
            Change::Strip(Socket::Leader) => facts.has(Fact::Leader) && !teeth,
            Change::Rod(_, kit) => !facts.has(Fact::Rod) || self.species.taste.rods.contains(&kit.blank().id),
            _ => true,
        }
    }

    /// The species' appetite at `moment` by season, hour and weather, as far as `facts` tell.
    pub fn appetite(&self, moment: Moment, climate: &Climate, facts: Facts) -> f32 {
        let known = |fact, factor| if facts.has(fact) { factor } else { 1.0 };
        known(Fact::Season, self.by_season()[moment.season().index()])
            * known(Fact::Hours, self.by_hour()[moment.hour() as usize])
            * known(Fact::Weather, self.species.rhythm.weather[climate.weather(moment).index()])
    }

    /// The start of the next good stretch within a year of `now`, which may be the present hour.
    /// `None` if nothing is known of its times. `on_ice` says whether the angler could fish a frozen water for it.
    pub fn next_good_hour(
        &self,
        now: Moment,
        water: &Water,
        climate: &Climate,
        facts: Facts,
        on_ice: bool,
    ) -> Option<Moment> {
        [Fact::Season, Fact::Hours, Fact::Weather].into_iter().find(|&fact| facts.has(fact))?;
        let this_hour = Moment::at(now.day(), now.hour());
        let hour = |ahead: usize| this_hour.after(ahead as u64 * Moment::HOUR);
        let best_season = self.by_season().iter().copied().fold(0.0, f32::max);
        let appetite = |moment: Moment| {
            let season = self.by_season()[moment.season().index()] / best_season;
            let allowance = if facts.has(Fact::Season) && season >= FAIR_SEASON { season } else { 1.0 };
            let shut = !on_ice && water.freezes && climate.at(water, moment).frozen;
            if shut { 0.0 } else { self.appetite(moment, climate, facts) / allowance }
        };
        let year: Vec<f32> = (0..24 * Moment::DAYS_PER_YEAR as usize).map(|ahead| appetite(hour(ahead))).collect();
        // A stretch is no better than its first hour, or a rest would end just before the fish wake.
        let stretch = |hours: &[f32]| hours[0].min(hours.iter().sum::<f32>() / SESSION_HOURS as f32);
        let stretches = year.windows(SESSION_HOURS).map(stretch);
        let best = stretches.clone().fold(0.0, f32::max);
        stretches.into_iter().position(|worth| worth > 0.0 && worth >= GOOD_ENOUGH * best).map(hour)
    }
}
