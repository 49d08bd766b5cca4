//! The best kit, place and hour for one species, from the whole catalogue.

use base::{ItemId, Moment, Species, TICKS_PER_SECOND};
use tackle::{Catalogue, Item, Kit, Setup, Socket};
use world::{Climate, Conditions, Point, Stocks, Water};

use crate::kits::{every_part, textbook_kit};
use crate::{Change, Fishery, Site, SpeciesBiteModel};

/// What it costs to land and unhook a fish, wanted or not.
const HANDLING_SECONDS: f32 = 15.0;
/// A swap must gain this much, so that the search ends and adds nothing idle.
const GAIN: f32 = 1.005;
/// A place is tried if it suits the species by this share of its best, so that a plan stays on the trail.
const GOOD_PLACE: f32 = 0.75;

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
    /// In fresh water it names a sea rod only if the species' card does, or if no other will do.
    pub fn plan(&self, model: &SpeciesBiteModel, holds: impl Fn(&Setup) -> bool) -> Option<Plan> {
        let belongs = |blank: &ItemId| {
            let is_for_the_sea = self.catalogue.blank(*blank).is_some_and(|blank| blank.sea);
            !is_for_the_sea || self.water.kind.is_salt() || model.species.taste.rods.contains(blank)
        };
        let (fitting, others): (Vec<_>, Vec<_>) = self.blanks_for(&model.species).partition(belongs);
        self.plan_among(&fitting, model, &holds).or_else(|| self.plan_among(&others, model, &holds))
    }

    fn plan_among(&self, blanks: &[ItemId], model: &SpeciesBiteModel, holds: impl Fn(&Setup) -> bool) -> Option<Plan> {
        let parts = self.parts_for(&model.species);
        let worth = |plan: &Plan| if holds(&plan.setup) { self.worth(model, plan) } else { 0.0 };
        let drafts: Vec<_> = blanks.iter().filter_map(|&blank| self.draft(model, blank, &parts)).collect();
        // Every blank is improved, since a poor draft may be one swap away from the best kit.
        let finish = |draft: Plan| {
            let (_, rigged) = self.improve(draft, &parts, &drafts, worth);
            self.improve(self.relocate(model, rigged, worth), &parts, &drafts, worth)
        };
        let finished: Vec<_> = drafts.iter().cloned().map(finish).collect();
        // A climb can stop short. So what worked best is tried on each of the other blanks too.
        let (_, leader) = finished.iter().min_by(|a, b| b.0.total_cmp(&a.0))?;
        let second_try = |first: &(f32, Plan)| match self.borrow_tackle(&first.1, leader).map(finish) {
            Some(second) if second.0 > first.0 => second,
            _ => first.clone(),
        };
        let tried = finished.iter().map(second_try).filter(|(worth, _)| *worth > 0.0);
        tried.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, plan)| plan)
    }

    /// Whether some kit that `holds` allows can tempt the species. Far quicker than finding the best one.
    pub fn has_a_plan(&self, model: &SpeciesBiteModel, holds: impl Fn(&Setup) -> bool) -> bool {
        let parts = self.parts_for(&model.species);
        let worth = |plan: &Plan| if holds(&plan.setup) { self.worth(model, plan) } else { 0.0 };
        let mut drafts = self.blanks_for(&model.species).filter_map(|blank| self.draft(model, blank, &parts));
        drafts.any(|draft| self.improve(draft, &parts, &[], worth).0 > 0.0)
    }

    /// Every part but the baits and lures that the species does not take.
    fn parts_for(&self, species: &Species) -> Vec<Item> {
        let edible = |item: &&Item| {
            let is_bait = self.catalogue.bait(item.id).is_some() || self.catalogue.lure(item.id).is_some();
            !is_bait || species.taste.liking(item.id) > 0.0
        };
        self.parts.iter().filter(edible).cloned().collect()
    }

    /// Of equal plans the first wins: one with the species' own rod, or else with the more forgiving.
    fn blanks_for(&self, species: &Species) -> impl Iterator<Item = ItemId> {
        let mut others: Vec<_> = self.catalogue.blanks().filter(|(id, _)| !species.taste.rods.contains(id)).collect();
        others.sort_by(|a, b| b.1.forgiveness.total_cmp(&a.1.forgiveness));
        species.taste.rods.iter().copied().chain(others.into_iter().map(|(id, _)| id))
    }

    /// `plan` at its best place. Fewer of the species may be better, if there are far fewer of the others.
    fn relocate(&self, model: &SpeciesBiteModel, mut plan: Plan, worth: impl Fn(&Plan) -> f32) -> Plan {
        let mut best = (GAIN * worth(&plan), plan.place);
        for place in self.fishery.good_places(model, &plan.setup, GOOD_PLACE) {
            plan.place = place;
            best = std::cmp::max_by((worth(&plan), place), best, |a, b| a.0.total_cmp(&b.0));
        }
        Plan { place: best.1, ..plan }
    }

    /// `plan` with whatever fits it of the rig, hooks and baits of `other`. `None` if the two fish in different ways.
    fn borrow_tackle(&self, plan: &Plan, other: &Plan) -> Option<Plan> {
        let mut kit = (plan.setup.flow == other.setup.flow).then(|| plan.kit.clone())?;
        let terminal = other.kit.parts().filter(|(socket, _)| !matches!(socket, Socket::Reel | Socket::Line));
        for (socket, item) in terminal {
            // A rig that the blank has already is of a weight that it can cast.
            if socket != Socket::Rig || plan.setup.rig != item.id {
                kit.fit(self.catalogue, socket, item.clone()).ok();
            }
        }
        let setup = kit.setup(self.catalogue).ok()?;
        let is_sound = !setup.load.overloaded() && self.fishery.reaches(&setup, plan.place);
        is_sound.then_some(Plan { kit, setup, ..*plan })
    }

    fn draft(&self, model: &SpeciesBiteModel, blank: ItemId, parts: &[Item]) -> Option<Plan> {
        let kit = textbook_kit(&model.species, blank, self.catalogue, parts)?;
        let setup = kit.setup(self.catalogue).ok().filter(|setup| setup.offered().next().is_some())?;
        let (place, _) = self.fishery.best_mark(model, &setup)?;
        let appetite = |hour| model.evaluate(&Site::new(self.water, place, hour, &self.stocks), None).environment();
        let hours = self.year.iter().filter(|hour| hour.frozen == setup.blank.ice).map(|hour| (appetite(hour), hour));
        let (_, &conditions) = hours.min_by(|a, b| b.0.total_cmp(&a.0))?;
        Some(Plan { kit, setup, place, conditions })
    }

    /// Makes the best single change for as long as one helps: a swap, or a move to the place and hour of one of `rivals`.
    fn improve(&self, draft: Plan, parts: &[Item], rivals: &[Plan], worth: impl Fn(&Plan) -> f32) -> (f32, Plan) {
        let mut best = (worth(&draft), draft);
        loop {
            let Plan { ref kit, ref setup, place, conditions } = best.1;
            let kits =
                Change::all(kit, self.catalogue, parts).filter_map(|change| change.applied_to(kit, self.catalogue));
            let sound = kits.filter(|(_, setup)| !setup.load.overloaded() && self.fishery.reaches(setup, place));
            let swaps = sound.map(|(kit, setup)| Plan { kit, setup, place, conditions });
            let open =
                |rival: &&Plan| rival.conditions.frozen == setup.blank.ice && self.fishery.reaches(setup, rival.place);
            let moves =
                rivals.iter().filter(open).map(|rival| Plan { kit: kit.clone(), setup: setup.clone(), ..*rival });
            match swaps.chain(moves).map(|plan| (worth(&plan), plan)).min_by(|a, b| b.0.total_cmp(&a.0)) {
                Some(next) if next.0 > GAIN * best.0 => best = next,
                _ => return best,
            }
        }
    }

    /// Fish of the species a second. The floors of the flows are left out: bottom rods wait side by side on a pod.
    /// A legend is in no lottery, so only its eagerness counts.
    fn worth(&self, model: &SpeciesBiteModel, plan: &Plan) -> f32 {
        let site = self.site(plan);
        if model.species.abundance == 0.0 {
            return model.evaluate(&site, Some(&plan.setup)).eagerness();
        }
        let odds = self.fishery.odds(&site, &plan.setup);
        let cycle = |ticks| ticks / TICKS_PER_SECOND as f32 + HANDLING_SECONDS;
        odds.bare_ticks().map_or(0.0, |ticks| odds.share(model.species.id) / cycle(ticks))
    }
}
