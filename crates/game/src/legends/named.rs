//! Eight fish with names of their own, each heavier than its species is supposed to grow.

use base::{Grams, Rng, STEPS_PER_SECOND, Span, Specimen, SpotId, Tier, closed_set};
use content::Album;
use world::Point;

use super::{LegendEvent, Legends};
use crate::anglers::ActorMut;
use crate::environment::Environment;

/// As a share of the species' top weight.
const WEIGHT: Span<f32> = Span { min: 1.08, max: 1.25 };
/// One take of its species in this many, at its spot, is the named fish.
const ONE_IN: usize = 8;
/// The mean time between sightings.
const GLIMPSE_SECONDS: f32 = 120.0;
/// How far from the angler it surfaces, in metres: to either side, and out.
const GLIMPSE_ACROSS: f32 = 7.0;
const GLIMPSE_OUT: Span<f32> = Span { min: 6.0, max: 14.0 };

closed_set! {
    pub enum Name {
        Miller = "miller", Ferryman = "ferryman", Widow = "widow", Hermit = "hermit",
        Smuggler = "smuggler", Bosun = "bosun", Bishop = "bishop", OneEye = "one_eye",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named {
    pub name: Name,
    pub fish: Specimen,
    pub spot: SpotId,
}

/// The names go round the album's pages in order, each to a species that is neither common nor a legend.
pub(super) fn choose(album: &Album, seed: u64) -> Vec<Named> {
    let mut rng = Rng::new(seed, "named specimens");
    let mut pages: Vec<_> = album.species.iter().map(|species| species.water).collect();
    pages.dedup();
    let mut named: Vec<Named> = Vec::new();
    for (name, water) in Name::ALL.into_iter().zip(pages.into_iter().cycle()) {
        let page = album.species.iter().filter(|species| species.water == water);
        let worthy = page.filter(|species| matches!(species.tier, Tier::Uncommon | Tier::Rare));
        let free: Vec<_> =
            worthy.filter(|species| named.iter().all(|other| other.fish.species != species.id)).collect();
        let Some(species) = free.get(rng.below(free.len())) else { continue };
        let weight = Grams((species.size.weight.max.0 as f32 * rng.between(WEIGHT.min, WEIGHT.max)).ceil() as u32);
        let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
        named.push(Named { name, fish, spot: species.haunt.stronghold });
    }
    named
}

impl Legends {
    pub(crate) fn named(&self) -> &[Named] {
        &self.named
    }

    pub(crate) fn name_of(&self, fish: &Specimen) -> Option<Name> {
        self.named.iter().find(|named| named.fish == Specimen { foul: false, ..*fish }).map(|named| named.name)
    }

    pub(crate) fn has_glimpsed(&self, name: Name, env: &Environment) -> bool {
        self.glimpsed.contains(&name) || self.has_landed(name) || env.is_sandbox()
    }

    pub(crate) fn has_landed(&self, name: Name) -> bool {
        self.landed.contains(&name)
    }

    fn at_large(&self, place: Point, env: &Environment) -> impl Iterator<Item = &Named> {
        let spot = env.water().spot_at(place).id;
        self.named.iter().filter(move |named| named.spot == spot && !self.has_landed(named.name))
    }

    /// The named specimen that takes in place of the fish that the lottery has `drawn`, if one does.
    pub(crate) fn roll_named(&mut self, place: Point, drawn: Specimen, env: &Environment) -> Option<Specimen> {
        let named = self.at_large(place, env).find(|named| named.fish.species == drawn.species)?.fish;
        (self.rng.below(ONE_IN) == 0).then_some(named)
    }

    /// There is only one of each, so a named fish counts once, and is never met in the wild again.
    pub(crate) fn note_landed(&mut self, fish: &Specimen, actor: &mut ActorMut) {
        if let Some(name) = self.name_of(fish).filter(|&name| self.landed.insert(name)) {
            actor.tell(LegendEvent::NamedLanded(name));
        }
    }

    /// Once a second, a named fish at an angler's spot may roll at the surface.
    pub(crate) fn roll_glimpses(&mut self, actor: &mut ActorMut) {
        let (env, angler) = (actor.env, actor.read().position());
        if !env.played().is_multiple_of(STEPS_PER_SECOND.into()) || env.is_frozen() {
            return;
        }
        for Named { name, fish, .. } in self.at_large(angler, env).copied().collect::<Vec<_>>() {
            if self.rng.chance(1.0 / GLIMPSE_SECONDS) {
                let across = self.rng.between(-GLIMPSE_ACROSS, GLIMPSE_ACROSS);
                let at = angler.shift(across, self.rng.between(GLIMPSE_OUT.min, GLIMPSE_OUT.max));
                actor.tell(LegendEvent::Glimpsed { name, fish, at, first: self.glimpsed.insert(name) });
            }
        }
    }
}
