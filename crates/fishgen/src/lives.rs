//! Derives a whole life from a look, a tier and a water.

use base::{Grams, Look, Prefix, Rhythm, Season, Size, Species, SpeciesId, Stream, Temper, Tier, Weather};
use tackle::Catalogue;

use crate::haunts::{Needs, Survey};
use crate::sizes::{size, two_figures};
use crate::tastes::{Customer, Outfitter, hundredths};
use crate::{Anatomy, BodyRule, ColourRule, Lean};

/// A first fish is a common that the weakest rod cannot fail to lift.
const FIRST_CATCH_UP_TO: Grams = Grams(600);
/// A fish first spawns at this share of its median weight.
const MATURITY: f32 = 0.8;
/// Each tier keeps this many metres further from the bank than the one below.
const DISTANCE_PER_TIER: f32 = 1.0;
/// Each tier's stamina is this much above the one below.
const STAMINA_PER_TIER: f32 = 0.03;

/// A fish whose picture and top weight are settled.
pub(crate) struct Fry<'a> {
    pub(crate) survey: &'a Survey<'a>,
    pub(crate) page: usize,
    pub(crate) tier: Tier,
    pub(crate) look: Look,
    pub(crate) heaviest: Grams,
}

pub(crate) struct Hatchery<'a> {
    anatomy: &'a Anatomy,
    catalogue: &'a Catalogue,
    outfitter: Outfitter<'a>,
}

impl<'a> Hatchery<'a> {
    pub(crate) fn new(catalogue: &'a Catalogue, anatomy: &'a Anatomy) -> Self {
        Self { anatomy, catalogue, outfitter: Outfitter::new(catalogue, anatomy) }
    }

    /// The species, still to be named. `None` if the tables have no hours, season or tackle for it.
    pub(crate) fn raise(&mut self, fry: &Fry, stream: &mut Stream) -> Option<Species> {
        let body = &self.anatomy.bodies[&fry.look.body];
        self.rear(fry, body, size(fry.heaviest, body.girth, stream), None, stream)
    }

    /// As [`Self::raise`], for a fish whose build, size and perhaps best season are already settled.
    pub(crate) fn rear(
        &mut self,
        fry: &Fry,
        body: &BodyRule,
        size: Size,
        best_season: Option<Season>,
        stream: &mut Stream,
    ) -> Option<Species> {
        let &Fry { survey, tier, look, .. } = fry;
        let Anatomy { tails, fins, tiers, colours, .. } = self.anatomy;
        let rarity = &tiers[&tier];
        let colour = colours.iter().find(|rule| rule.hues.contains(&look.palette.hue()))?;
        let loves_winter = best_season.unwrap_or(colour.season) == Season::Winter;
        let customer = Customer { water: survey.water, tier, body, size: &size, loves_winter };
        let taste = self.outfitter.taste(&customer, stream)?;
        let rod = self.catalogue.blank(*taste.rods.first()?)?;
        let aloofness = f32::from(tails[&look.tail].distance) + DISTANCE_PER_TIER * tier.index() as f32;
        let distance = if rod.ice { aloofness } else { aloofness.min(rod.reach - 1.0) };
        Some(Species {
            id: SpeciesId::of("unnamed"),
            prefix: Prefix::Sly,
            water: survey.water.id,
            tier,
            look,
            size,
            temper: self.temper(fry, &size, stream),
            haunt: survey.haunt(&Needs { body, fins: &fins[&look.fins], size: &size, spread: rarity.spread, distance }),
            rhythm: self.rhythm(fry, colour, stream)?,
            abundance: rarity.abundance * if taste.predator { rarity.hunters } else { 1.0 },
            level: rarity.level.saturating_add(rarity.level_step.saturating_mul(fry.page as u8)),
            first_catch: tier == Tier::Common && !taste.predator && fry.heaviest <= FIRST_CATCH_UP_TO,
            aquarium: body.aquarium,
            spawning: colour.spawning(),
            maturity: two_figures(MATURITY * size.median.0 as f32).max(size.weight.min),
            taste,
        })
    }

    fn temper(&self, fry: &Fry, size: &Size, stream: &mut Stream) -> Temper {
        let (body, tail) = (&self.anatomy.bodies[&fry.look.body], &self.anatomy.tails[&fry.look.tail]);
        let wildness = (fry.tier.index() as f32 + stream.unit()) / Tier::ALL.len() as f32;
        Temper {
            strength: body.strength,
            stamina: hundredths(body.stamina + STAMINA_PER_TIER * fry.tier.index() as f32),
            pattern: if size.median >= self.anatomy.heavy_from { tail.heavy } else { tail.light },
            teeth: body.teeth,
            motion: tail.motion,
            dart_rate: tail.dart.min + libm::roundf(f32::from(tail.dart.max - tail.dart.min) * wildness) as u8,
        }
    }

    fn rhythm(&self, fry: &Fry, colour: &ColourRule, stream: &mut Stream) -> Option<Rhythm> {
        let Lean { best, fair, poor } = self.anatomy.lean;
        let mut worst = [poor; 3];
        if stream.chance(self.anatomy.tiers[&fry.tier].gate) {
            worst[stream.below(3)] = 0.0;
        }
        let [worst_season, worst_weather, lull] = worst;
        let seasons = Season::ALL.map(|season| match season {
            _ if season == colour.season => best,
            _ if season == colour.off_season() => worst_season,
            _ => fair,
        });
        let weather = Weather::ALL.map(|weather| match weather {
            _ if colour.likes.contains(&weather) => best,
            _ if colour.shuns.contains(&weather) => worst_weather,
            _ => fair,
        });
        let hours = self.anatomy.hours.iter().find(|rule| rule.patterns.contains(&fry.look.pattern))?.hours;
        Some(Rhythm { seasons, weather, hours, peak: best, lull })
    }
}
