//! What the bot believes of a species: the facts on its card, and for the rest a guess from its silhouette.

use base::{Centimetres, Grams, Haunt, Liking, Season, Size, Span, Species, SpeciesId};
use bite::{Fact, Facts};
use fishgen::Sketch;

use crate::Bot;

/// A guess draws its whims from one of this many imagined fish.
const GUESSES: usize = 64;

impl Bot<'_> {
    /// Each call guesses anew, and settles on one of the baits that the fish is believed to take.
    pub(crate) fn hunch(&mut self, real: &Species) -> Option<Species> {
        let facts = self.game.known(real.id);
        let winter = real.rhythm.seasons.iter().all(|&other| other <= real.rhythm.seasons[Season::Winter.index()]);
        let sketch = Sketch {
            id: SpeciesId::of(&format!("guess_{}", self.whims.below(GUESSES))),
            water: real.water,
            tier: real.tier,
            look: real.look,
            // Whatever has given a fact away has shown its shadow too.
            size: if facts == Facts::NONE { self.likely_size(real)? } else { real.size },
            diet: None,
            // A silhouette has no colour to tell its season by.
            best_season: Some(if facts.has(Fact::Season) && winter { Season::Winter } else { Season::Spring }),
        };
        let mut hunch = Species { id: real.id, ..self.guide.raise(&sketch)? };
        if !self.manner.reads_the_water {
            hunch.haunt.depth = Span::new(0.0, Haunt::BOUNDLESS);
        }
        facts.iter().for_each(|fact| correct(&mut hunch, real, fact));
        Some(hunch)
    }

    /// The guide gives each tier's weights at each water, and each body's rank among them.
    fn likely_size(&self, real: &Species) -> Option<Size> {
        let anatomy = &self.content.anatomy;
        let range = anatomy.waters.get(&self.content.water(real.water)?.kind)?.heaviest.get(&real.tier)?;
        let (least, most) = (range.min.0 as f32, range.max.0 as f32);
        let heaviest = least * (most / least).powf(anatomy.bodies[&real.look.body].bulk);
        let typical = self.guide.typical_size(real.id, real.look.body);
        let scale = heaviest / typical.weight.max.0 as f32;
        let grams = |weight: Grams| Grams((weight.0 as f32 * scale) as u32);
        let length = |length: Centimetres| Centimetres(length.0 * scale.cbrt());
        Some(Size {
            weight: Span::new(grams(typical.weight.min), grams(typical.weight.max)),
            median: grams(typical.median),
            length: Span::new(length(typical.length.min), length(typical.length.max)),
        })
    }

    /// Narrows a hunch to one of its baits, most often the favourite.
    pub(crate) fn settle_on_a_bait(&mut self, hunch: &mut Species) {
        let stocked =
            |liking: &&Liking| self.price(liking.0).is_some() || self.gear().count(self.catalogue(), liking.0) > 0;
        let baits: Vec<_> = hunch.taste.baits.iter().filter(stocked).copied().collect();
        let sure = if self.game.known(hunch.id).has(Fact::Bait) { 12 } else { 2 };
        if let Some(choice) = self.whims.weighted(baits.iter().map(|liking| liking.1.powi(sure))) {
            hunch
                .taste
                .baits
                .iter_mut()
                .filter(|liking| liking.0 != baits[choice].0)
                .for_each(|liking| liking.1 /= 4.0);
        }
    }
}

fn correct(hunch: &mut Species, real: &Species, fact: Fact) {
    let (taste, truth) = (&mut hunch.taste, &real.taste);
    match fact {
        Fact::Bait => {
            taste.baits.clone_from(&truth.baits);
        }
        Fact::Hook => taste.hook = truth.hook,
        Fact::Layer => taste.layer = truth.layer,
        Fact::Leader => hunch.temper.teeth = real.temper.teeth,
        Fact::Line => taste.line = truth.line,
        Fact::Rod => (taste.rods, taste.rigs, taste.reel) = (truth.rods.clone(), truth.rigs.clone(), truth.reel),
        Fact::Haunt => hunch.haunt = real.haunt,
        // Times are read from the planner, and feed from the bowl.
        Fact::Hours | Fact::Season | Fact::Weather | Fact::Groundbait => {}
    }
}
