//! Makes a species from a word, by the same anatomy as an album's and with no album's seed.

use base::{
    Body, Family, FightPattern, Fins, Look, Palette, Pattern, Rng, Species, Stature, Tail, Tier, TrickSet, WaterKind,
    Word, hash,
};
use tackle::Catalogue;
use world::Water;

use crate::habits::{Blueprint, HabitGenerator};
use crate::haunts::Survey;
use crate::{Anatomy, names, sizes, tricks};

/// The rest are uncommon. A common fish would need no working out, and an epic one takes an evening.
const RARE_SHARE: f32 = 1.0 / 3.0;
/// The lower share of its tier's weights that a hunter keeps to, and any other fish. A heavier hunter that is hooked
/// beside its cover is too much for a spinning rod.
const WEIGHTS_USED: (f32, f32) = (0.4, 0.7);
/// Few draws give a fish that no tackle or trick suits, so this many always find one.
const DRAWS: u64 = 32;

/// How many words in twenty live in each water. The first waters have most, so that a newcomer can go after them.
const fn share(water: WaterKind) -> f32 {
    match water {
        WaterKind::Pond => 6.0,
        WaterKind::River => 5.0,
        WaterKind::Marsh => 3.0,
        WaterKind::Lake | WaterKind::Estuary | WaterKind::Sea => 2.0,
    }
}

/// Surveys the waters once, for any number of words.
pub struct WordFishGenerator<'a> {
    waters: &'a [Water],
    surveys: Vec<Survey<'a>>,
    catalogue: &'a Catalogue,
    anatomy: &'a Anatomy,
}

impl<'a> WordFishGenerator<'a> {
    pub fn new(waters: &'a [Water], catalogue: &'a Catalogue, anatomy: &'a Anatomy) -> Self {
        Self { waters, surveys: waters.iter().map(Survey::new).collect(), catalogue, anatomy }
    }

    /// The same word always gives the same fish. `None` only if the tables have no room for any.
    pub fn species(&self, word: Word) -> Option<Species> {
        (0..DRAWS).find_map(|draw| self.draw(word, draw))
    }

    fn draw(&self, word: Word, draw: u64) -> Option<Species> {
        // Each part has its own stream, so that tuning lives never changes a picture.
        let stream = |topic| Rng::at(hash(word.key()), topic, draw);
        let mut rng = stream("word look");
        let page = rng.weighted(self.waters.iter().map(|water| share(water.kind)))?;
        let (survey, kind) = (&self.surveys[page], self.waters[page].kind);
        let tier = if rng.chance(RARE_SHARE) { Tier::Rare } else { Tier::Uncommon };
        let look = Look {
            body: *rng.pick(&Body::ALL),
            tail: *rng.pick(&Tail::ALL),
            fins: *rng.pick(&Fins::ALL),
            pattern: *rng.pick(&Pattern::ALL[Pattern::Plain.index() + 1..]),
            palette: *rng.pick(&Palette::ALL),
            family: Family::of(kind),
            ..Look::PLAIN
        };
        let range = *self.anatomy.waters.get(&kind)?.heaviest.get(&tier)?;
        let used = if self.anatomy.diet_of(look.body).predator { WEIGHTS_USED.0 } else { WEIGHTS_USED.1 };
        let heaviest = sizes::by_bulk(self.anatomy.bodies[&look.body].bulk, range, used, &mut rng);
        let blueprint = Blueprint { survey, page, tier, look, heaviest, best_season: None };
        let life = HabitGenerator::new(self.catalogue, self.anatomy).build(&blueprint, &mut stream("word life"))?;
        // Such a hunter keeps close in, and has dived into the rocks before any rod can turn it.
        if life.taste.predator && life.temper.pattern == FightPattern::Sounding {
            return None;
        }
        let suited = tricks::suited_to(&life, self.waters, self.catalogue);
        let tricks = vec![*suited.get(stream("word trick").below(suited.len()))?];
        Some(Species {
            id: word.species(),
            word: Some(word),
            prefix: *names::fitting(&life).first()?,
            look: Look { stature: Some(Stature::of(heaviest)), marks: TrickSet::of(&tricks), ..look },
            tricks,
            ..life
        })
    }
}
