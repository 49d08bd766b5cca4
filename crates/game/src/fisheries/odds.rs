//! The odds of each species at a place, and the trails that raise them for one that is long sought.

use base::{SpeciesId, TICKS_PER_SECOND};
use bite::{Odds, Site, Trail};
use tackle::Setup;
use world::Point;

use super::Fisheries;
use crate::career::{Career, Log, Skill};
use crate::environment::Environment;

/// A new angler's first fish is this much keener, so that it comes within the first minute.
const BEGINNERS_LUCK: f32 = 3.0;

impl Fisheries {
    /// A place of this water as it is now, with its feed.
    pub(crate) fn site<'a>(&'a self, place: Point, career: &Career, env: &'a Environment) -> Site<'a> {
        let mut site = Site::new(env.water(), place, env.conditions(), &self.stocks);
        site.fed = self.fed_at(place, env);
        site.called = self.called();
        site.luck = career.bonus(Skill::AnglersLuck);
        site.keen_sense = career.bonus(Skill::KeenSense);
        if env.has_a_career() {
            site.level = career.log().level();
        }
        site
    }

    /// The lottery for `setup` at `place`, trails and beginner's luck included.
    pub(crate) fn odds(&self, setup: &Setup, place: Point, career: &Career, env: &Environment) -> Odds {
        let fishery = self.here(env);
        let odds =
            fishery.odds(&self.site(place, career, env), setup).favouring(|_| 1.0 + career.bonus(Skill::Naturalist));
        let species = |id| fishery.model(id).map(|model| &model.species);
        let is_first_catch = |id| species(id).is_some_and(|species| species.first_catch);
        if career.awaits_first_catch(env) && odds.weights().iter().any(|&(id, _)| is_first_catch(id)) {
            return odds.favouring(|id| if is_first_catch(id) { BEGINNERS_LUCK } else { 0.0 });
        }
        odds.favouring(|id| {
            self.trail(id, career.log()).zip(species(id)).map_or(1.0, |(trail, species)| trail.factor(species.tier))
        })
    }

    /// `None` once the species is caught.
    pub(crate) fn trail(&self, species: SpeciesId, log: &Log) -> Option<Trail> {
        (!log.has(species)).then(|| self.trails.get(&species).copied().unwrap_or_default())
    }

    /// Adds a second to the trail of each uncaught species that this cast is right for. Returns those that it filled.
    pub(crate) fn follow_trails(
        &mut self,
        setup: &Setup,
        place: Point,
        career: &Career,
        env: &Environment,
    ) -> Vec<SpeciesId> {
        let (fishery, site) = (self.here(env), self.site(place, career, env));
        let followed = fishery.models().iter().filter_map(|model| {
            let (id, trail) = (model.species.id, self.trail(model.species.id, career.log())?);
            let factors = model.evaluate(&site, Some(setup));
            let apt = factors.weight() > 0.0 && fishery.relative_weight(id, &factors) >= Trail::APT_FROM;
            apt.then_some((id, model.species.tier, trail))
        });
        let mut filled = Vec::new();
        for (species, tier, before) in followed.collect::<Vec<_>>() {
            let trail = Trail(before.0.saturating_add(TICKS_PER_SECOND));
            self.trails.insert(species, trail);
            if before.progress(tier) < 1.0 && trail.progress(tier) >= 1.0 {
                filled.push(species);
            }
        }
        filled
    }
}
