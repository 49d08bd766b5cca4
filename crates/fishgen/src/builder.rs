//! `SpeciesBuilder`: completes a pack's species by the same anatomy as an album's.

use base::{Body, Grams, Look, Prefix, Rng, Season, Size, Species, SpeciesId, Tier, WaterId, hash};
use tackle::Catalogue;
use world::Water;

use crate::habits::{Blueprint, HabitGenerator};
use crate::haunts::Survey;
use crate::{Anatomy, BodyRule, Diet, sizes};

/// A top weight from which a typical size is scaled.
const TYPICAL: Grams = Grams(1000);

/// What must be known of a fish before the rest of its life can follow.
pub struct SpeciesSketch {
    pub id: SpeciesId,
    pub water: WaterId,
    pub tier: Tier,
    pub look: Look,
    pub size: Size,
    /// In place of its body's.
    pub diet: Option<Diet>,
    /// In place of its colour's.
    pub best_season: Option<Season>,
}

pub struct SpeciesBuilder<'a> {
    surveys: Vec<Survey<'a>>,
    catalogue: &'a Catalogue,
    anatomy: &'a Anatomy,
}

impl<'a> SpeciesBuilder<'a> {
    pub fn new(waters: &'a [Water], catalogue: &'a Catalogue, anatomy: &'a Anatomy) -> Self {
        Self { surveys: waters.iter().map(Survey::new).collect(), catalogue, anatomy }
    }

    /// A size in the proportions of `body`, to be scaled.
    pub fn typical_size(&self, id: SpeciesId, body: Body) -> Size {
        sizes::size(TYPICAL, self.anatomy.bodies[&body].girth, &mut Rng::new(hash(id.as_str()), "size"))
    }

    /// The same sketch always gives the same fish. `None` if its water is unknown or no tackle suits it.
    pub fn build(&self, sketch: &SpeciesSketch) -> Option<Species> {
        let &SpeciesSketch { id, tier, look, size, best_season, .. } = sketch;
        let (page, survey) = self.surveys.iter().enumerate().find(|(_, survey)| survey.water.id == sketch.water)?;
        // A water with no album page has no place in the career's order, and so raises no level.
        let page = if Tier::ALL.iter().any(|&tier| survey.water.species_of(tier) > 0) { page } else { 0 };
        let usual = self.anatomy.bodies[&look.body];
        let body = BodyRule { diet: sketch.diet.unwrap_or(usual.diet), ..usual };
        let blueprint = Blueprint { survey, page, tier, look, heaviest: size.weight.max, best_season };
        let mut rng = Rng::new(hash(id.as_str()), "life");
        let reared = HabitGenerator::new(self.catalogue, self.anatomy).build_sized(&blueprint, &body, size, &mut rng);
        Some(Species { id, ..reared? })
    }
}

/// Whether some seed could give a species this id.
pub fn is_generated(id: SpeciesId) -> bool {
    id.as_str().split_once('_').is_some_and(|(first, last)| {
        Prefix::ALL.iter().any(|prefix| prefix.key() == first) && Body::ALL.iter().any(|body| body.key() == last)
    })
}
