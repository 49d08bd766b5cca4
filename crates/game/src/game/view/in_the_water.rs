//! Fish as they are seen in the water: a body and a size, with no name and no habits.

use base::{Centimetres, Layer, Look, Rng, Species, SpeciesId, Specimen, Tier, Trick};
use world::Point;

use super::PlayerView;
use crate::fishing::Phase;

/// What it takes to draw a fish that is in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenFish {
    pub species: SpeciesId,
    pub look: Look,
    pub tier: Tier,
    pub length: Centimetres,
}

/// The fish that are about at one place. It tells how thick they are, and shows them one at a time.
pub struct Shoal<'a>(Vec<(&'a Species, f32)>);

impl SeenFish {
    pub(crate) fn new(species: &Species, length: Centimetres) -> Self {
        Self { species: species.id, look: species.look, tier: species.tier, length }
    }
}

impl Shoal<'_> {
    /// The presence of all its species together.
    pub fn density(&self) -> f32 {
        self.0.iter().map(|&(_, presence)| presence).sum()
    }

    /// One that happens to swim by, and the layer that it swims in.
    pub fn passer(&self, luck: &mut Rng) -> Option<(SeenFish, Layer)> {
        let (species, _) = self.0[luck.weighted(self.0.iter().map(|&(_, presence)| presence))?];
        Some((SeenFish::new(species, bite::length_at(&species.size, species.size.median)), species.taste.layer))
    }
}

impl<'a> PlayerView<'a> {
    /// `None` unless `fish` is at this angler's bait, on their hook or in their hands.
    pub fn seen(self, fish: Specimen) -> Option<SeenFish> {
        let fishing = self.fishing();
        let on_the_line = match fishing.phase {
            Phase::Striking { fish, .. } | Phase::Fighting { fish, .. } => fish,
            Phase::Landed(catch) => Some(catch.fish),
            _ => None,
        };
        let in_sight = [on_the_line, fishing.visitor.map(|visitor| visitor.fish)].contains(&Some(fish));
        self.truth().species(fish.species).filter(|_| in_sight).map(|species| SeenFish::new(species, fish.length))
    }

    /// The legend that swims behind this angler's lure, and can take the next cast but not this one.
    pub fn following_legend(self) -> Option<SeenFish> {
        let setup = matches!(self.fishing().phase, Phase::Working { .. }).then(|| self.setup().ok())??;
        let take = self.game.fishing.prospect(&setup, &self.game.fisheries, self.actor());
        self.game.legends.following(&take, self.log(), &self.game.env)
    }

    /// The phase of the fight, from 1, while this angler has a legend on.
    pub fn legend_phase(self) -> Option<u8> {
        let (phase, fish) = match self.fishing().phase {
            Phase::Fighting { fight, fish } => (fight.phase.map_or(1, |(phase, _)| phase), fish),
            // The pull-out that ends a fight on a rod with no reel.
            Phase::Striking { pull_out: true, fish, .. } => (Trick::MOST as u8, fish),
            _ => return None,
        };
        (self.seen(fish?)?.tier == Tier::Legend).then_some(phase)
    }

    /// What shows at a place of this water, as shadows and in the water window.
    pub fn shoal(self, place: Point) -> Shoal<'a> {
        Shoal(self.truth().fishery().presence(&self.truth().site(place)).collect())
    }
}
