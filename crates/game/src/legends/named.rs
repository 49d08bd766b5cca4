//! Eight fish with names of their own, each heavier than its species is supposed to grow.

use base::{Grams, STEPS_PER_SECOND, Span, Specimen, SpotId, Stream, Tier, closed_set};
use content::Album;
use world::Point;

use super::LegendEvent;
use crate::{AnglerId, Game, Mode};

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
    let mut stream = Stream::new(seed, "named specimens");
    let mut pages: Vec<_> = album.species.iter().map(|species| species.water).collect();
    pages.dedup();
    let mut named: Vec<Named> = Vec::new();
    for (name, water) in Name::ALL.into_iter().zip(pages.into_iter().cycle()) {
        let page = album.species.iter().filter(|species| species.water == water);
        let worthy = page.filter(|species| matches!(species.tier, Tier::Uncommon | Tier::Rare));
        let free: Vec<_> =
            worthy.filter(|species| named.iter().all(|other| other.fish.species != species.id)).collect();
        let Some(species) = free.get(stream.below(free.len())) else { continue };
        let weight = Grams((species.size.weight.max.0 as f32 * stream.between(WEIGHT.min, WEIGHT.max)).ceil() as u32);
        let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
        named.push(Named { name, fish, spot: species.haunt.stronghold });
    }
    named
}

impl Game {
    pub fn named_specimens(&self) -> &[Named] {
        &self.bestiary.named
    }

    pub fn name_of(&self, fish: &Specimen) -> Option<Name> {
        self.named_specimens().iter().find(|named| named.fish == *fish).map(|named| named.name)
    }

    pub fn has_glimpsed(&self, name: Name) -> bool {
        self.state.tales.glimpsed.contains(&name) || self.has_landed(name) || self.mode() == Mode::Sandbox
    }

    pub fn has_landed(&self, name: Name) -> bool {
        self.state.tales.landed.contains(&name)
    }

    fn at_large(&self, place: Point) -> impl Iterator<Item = &Named> {
        let spot = self.water().spot_at(place).id;
        self.named_specimens().iter().filter(move |named| named.spot == spot && !self.has_landed(named.name))
    }

    pub(super) fn named_taker(&mut self, place: Point, drawn: Specimen) -> Option<Specimen> {
        let named = self.at_large(place).find(|named| named.fish.species == drawn.species)?.fish;
        (self.state.tales.stream.below(ONE_IN) == 0).then_some(named)
    }

    /// There is only one of each, so a named fish counts once, and is never met in the wild again.
    pub(crate) fn note_if_named(&mut self, who: AnglerId, fish: &Specimen) {
        if let Some(name) = self.name_of(fish)
            && self.state.tales.landed.insert(name)
        {
            self.tell_tale(who, LegendEvent::NamedLanded(name));
        }
    }

    /// Once a second, a named fish at the first angler's spot may roll at the surface.
    pub(crate) fn glimpse_the_named(&mut self) {
        if !self.played().is_multiple_of(STEPS_PER_SECOND.into()) || self.conditions.frozen {
            return;
        }
        let angler = self.angler(AnglerId::FIRST).position;
        for Named { name, fish, .. } in self.at_large(angler).copied().collect::<Vec<_>>() {
            let tales = &mut self.state.tales;
            if tales.stream.chance(1.0 / GLIMPSE_SECONDS) {
                let across = tales.stream.between(-GLIMPSE_ACROSS, GLIMPSE_ACROSS);
                let at = angler.shift(across, tales.stream.between(GLIMPSE_OUT.min, GLIMPSE_OUT.max));
                let first = tales.glimpsed.insert(name);
                self.tell_tale(AnglerId::FIRST, LegendEvent::Glimpsed { name, fish, at, first });
            }
        }
    }
}
