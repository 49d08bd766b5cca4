//! How a legend is seen before it is hooked: it rolls at its spot, turns behind a bait, and follows a lure.

use base::{STEPS_PER_SECOND, Span, Species, SpeciesId};
use fight::Condition;
use world::Point;

use super::{LegendEvent, Legends, Take, is_timely};
use crate::SeenFish;
use crate::anglers::ActorMut;
use crate::career::Log;
use crate::environment::Environment;

/// The mean seconds between sightings at its spot: in the hours of its gate, and in any others.
const SECONDS_BETWEEN: (f32, f32) = (75.0, 300.0);
/// How far from the angler it surfaces, in metres: to either side, and out.
const ACROSS: f32 = 7.0;
const OUT: Span<f32> = Span { min: 5.0, max: 11.0 };
/// It surfaces at whichever of this many places is clearest of cover.
const PLACES_TRIED: u32 = 6;
/// Metres beyond a bait at which it turns.
const BEHIND_THE_BAIT: f32 = 2.0;

/// A legend is seen at the least weight that it has, whatever the one that takes will weigh.
fn as_seen(legend: &Species) -> SeenFish {
    SeenFish::new(legend, bite::length_at(&legend.size, legend.size.prime_from()))
}

impl Legends {
    /// Once a second, an uncaught legend may roll at its own spot, if the angler is there.
    pub(crate) fn roll_sightings(&mut self, log: &Log, actor: &mut ActorMut) {
        let (env, angler) = (actor.env, actor.read().position());
        if !env.played().is_multiple_of(STEPS_PER_SECOND.into()) {
            return;
        }
        let spot = env.water().spot_at(angler).id;
        let at_home = self.local(log, env).filter(|it| it.trail.is_some() && it.species.haunt.stronghold == spot);
        let waits = at_home.map(|legend| {
            let conditions = &legend.gate.conditions;
            let is_its_hour = env.is_frozen() == conditions.contains(&Condition::Ice)
                && conditions.iter().all(|&condition| is_timely(condition, env.conditions()));
            (legend.species.id, if is_its_hour { SECONDS_BETWEEN.0 } else { SECONDS_BETWEEN.1 })
        });
        for (legend, seconds) in waits.collect::<Vec<_>>() {
            if self.rng.chance(1.0 / seconds) {
                let mut anywhere =
                    || angler.shift(self.rng.between(-ACROSS, ACROSS), self.rng.between(OUT.min, OUT.max));
                let room = |place: Point| {
                    env.water().refuges().iter().map(|refuge| refuge.at.distance(place)).fold(f32::MAX, f32::min)
                };
                let clearest = (0..PLACES_TRIED).map(|_| anywhere()).max_by(|&a, &b| room(a).total_cmp(&room(b)));
                self.surface(legend, clearest.unwrap_or(angler), actor);
            }
        }
    }

    pub(super) fn surface_behind(&mut self, legend: SpeciesId, bait: Point, actor: &mut ActorMut) {
        self.surface(legend, bait.shift(0.0, BEHIND_THE_BAIT), actor);
    }

    fn surface(&mut self, legend: SpeciesId, at: Point, actor: &mut ActorMut) {
        let Some(legend) = actor.env.species(legend) else { return };
        let (at, first) = (actor.env.on_the_water(at), self.sighted.insert(legend.id));
        actor.tell(LegendEvent::Surfaced { fish: as_seen(legend), at, first });
    }

    /// An uncaught legend that takes only on an even cast follows the odd one before it, if the tackle is right.
    pub(crate) fn following(&self, take: &Take, log: &Log, env: &Environment) -> Option<SeenFish> {
        let lasting = |condition: &&Condition| !matches!(condition, Condition::EvenCast | Condition::Band(_));
        let mut wary = self.local(log, env).filter(|legend| legend.gate.conditions.contains(&Condition::EvenCast));
        let follower = wary.find(|legend| legend.trail.is_some() && legend.is_met_by(take, lasting, env))?;
        (!take.casts.is_multiple_of(2)).then(|| as_seen(follower.species))
    }
}
