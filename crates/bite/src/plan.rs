//! The best kit, place and hour for one species, from the whole catalogue.

use base::{ItemId, Moment, TICKS_PER_SECOND};
use tackle::{Catalogue, Item, Kit, Setup};
use world::{Climate, Conditions, Point, Stocks, Water};

use crate::outfit::{by_the_book, every_part};
use crate::{Change, Fishery, Resident, Site};

/// What it costs to land and unhook a fish, wanted or not.
const HANDLING_SECONDS: f32 = 15.0;
/// How many blanks, the most promising, are improved swap by swap.
const SHORTLIST: usize = 3;
/// A swap must gain this much, so that the search ends and adds nothing idle.
const GAIN: f32 = 1.005;

#[derive(Clone, Debug)]
pub struct Plan {
    pub kit: Kit,
    pub setup: Setup,
    pub place: Point,
    /// The best hour of the first year.
    pub conditions: Conditions,
}

/// Plans for one water with untouched stocks and no groundbait.
pub struct Planner<'a> {
    fishery: &'a Fishery,
    water: &'a Water,
    catalogue: &'a Catalogue,
    parts: Vec<Item>,
    year: Vec<Conditions>,
    stocks: Stocks,
}

impl<'a> Planner<'a> {
    pub fn new(fishery: &'a Fishery, water: &'a Water, catalogue: &'a Catalogue, climate: Climate) -> Self {
        let hours = (0..Moment::DAYS_PER_YEAR).flat_map(|day| (0..24).map(move |hour| Moment::at(day, hour)));
        // A frenzy cannot be planned for.
        let year = hours.map(|moment| Conditions { frenzy: None, ..climate.at(water, moment) }).collect();
        Self { fishery, water, catalogue, parts: every_part(catalogue), year, stocks: Stocks::default() }
    }

    pub fn site(&'a self, plan: &'a Plan) -> Site<'a> {
        Site::new(self.water, plan.place, &plan.conditions, &self.stocks)
    }

    /// The plan that lands the species soonest, among kits that `holds` says could land it at all.
    pub fn plan(&self, resident: &Resident, holds: impl Fn(&Setup) -> bool) -> Option<Plan> {
        let species = &resident.species;
        let edible = |item: &&Item| {
            let is_bait = self.catalogue.bait(item.id).is_some() || self.catalogue.lure(item.id).is_some();
            !is_bait || species.taste.liking(item.id) > 0.0
        };
        let parts: Vec<_> = self.parts.iter().filter(edible).cloned().collect();
        // Of equal plans the first wins: one with the species' own rod, or else with the more forgiving.
        let mut others: Vec<_> = self.catalogue.blanks().filter(|(id, _)| !species.taste.rods.contains(id)).collect();
        base::sort_by(&mut others, |a, b| b.1.forgiveness.total_cmp(&a.1.forgiveness));
        let blanks = species.taste.rods.iter().copied().chain(others.into_iter().map(|(id, _)| id));
        let worth = |plan: &Plan| if holds(&plan.setup) { self.worth(resident, plan) } else { 0.0 };
        let drafts = blanks.filter_map(|blank| self.draft(resident, blank, &parts));
        let mut drafts: Vec<_> = drafts.map(|draft| (worth(&draft), draft)).collect();
        base::sort_by(&mut drafts, |a, b| b.0.total_cmp(&a.0));
        let finished = drafts.into_iter().take(SHORTLIST).map(|draft| self.improve(draft, &parts, worth));
        finished.filter(|(worth, _)| *worth > 0.0).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, plan)| plan)
    }

    fn draft(&self, resident: &Resident, blank: ItemId, parts: &[Item]) -> Option<Plan> {
        let kit = by_the_book(&resident.species, blank, self.catalogue, parts)?;
        let setup = kit.setup(self.catalogue).ok().filter(|setup| setup.offered().next().is_some())?;
        let (place, _) = self.fishery.best_mark(resident, &setup)?;
        let appetite = |hour| resident.reckon(&Site::new(self.water, place, hour, &self.stocks), None).environment();
        let hours = self.year.iter().filter(|hour| hour.frozen == setup.blank.ice).map(|hour| (appetite(hour), hour));
        let (_, &conditions) = hours.min_by(|a, b| b.0.total_cmp(&a.0))?;
        Some(Plan { kit, setup, place, conditions })
    }

    /// Makes the best single swap for as long as one helps.
    fn improve(&self, mut best: (f32, Plan), parts: &[Item], worth: impl Fn(&Plan) -> f32) -> (f32, Plan) {
        loop {
            let Plan { ref kit, place, conditions, .. } = best.1;
            let kits = Change::all(kit, self.catalogue, parts).filter_map(|change| change.made_to(kit, self.catalogue));
            let sound = kits.filter(|(_, setup)| !setup.load.overloaded() && self.fishery.reaches(setup, place));
            let plans = sound.map(|(kit, setup)| Plan { kit, setup, place, conditions });
            match plans.map(|plan| (worth(&plan), plan)).min_by(|a, b| b.0.total_cmp(&a.0)) {
                Some(next) if next.0 > GAIN * best.0 => best = next,
                _ => return best,
            }
        }
    }

    /// Fish of the species a second. The floors of the flows are left out: bottom rods wait side by side on a pod.
    /// A legend is in no lottery, so only its eagerness counts.
    fn worth(&self, resident: &Resident, plan: &Plan) -> f32 {
        let site = self.site(plan);
        if resident.species.abundance == 0.0 {
            return resident.reckon(&site, Some(&plan.setup)).eagerness();
        }
        let odds = self.fishery.odds(&site, &plan.setup);
        let cycle = |ticks| ticks / TICKS_PER_SECOND as f32 + HANDLING_SECONDS;
        odds.bare_ticks().map_or(0.0, |ticks| odds.share(resident.species.id) / cycle(ticks))
    }
}
