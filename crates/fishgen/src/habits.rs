//! Derives a species' size, tastes, haunt, times and temper from its look, tier and water.

use base::{Grams, Hours, Look, Prefix, Rhythm, Rng, Season, Size, Species, SpeciesId, Temper, Tier, Weather};
use tackle::Catalogue;

use crate::haunts::{HauntInputs, Survey};
use crate::schedules::Schedules;
use crate::sizes::{size, two_figures};
use crate::tastes::{TasteGenerator, TasteInputs, hundredths};
use crate::{Anatomy, BodyRule, ColourRule, Lean, season_after};

/// A first fish is a common that the weakest rod cannot fail to lift.
const FIRST_CATCH_UP_TO: Grams = Grams(600);
/// A fish first spawns at this share of its median weight.
const MATURITY: f32 = 0.8;
/// Each tier keeps this many metres further from the bank than the one below.
const DISTANCE_PER_TIER: f32 = 1.0;
/// Each tier's stamina is this much above the one below.
const STAMINA_PER_TIER: f32 = 0.03;

/// A fish whose picture and top weight are settled.
pub(crate) struct Blueprint<'a> {
    pub(crate) survey: &'a Survey<'a>,
    pub(crate) page: usize,
    pub(crate) tier: Tier,
    pub(crate) look: Look,
    pub(crate) heaviest: Grams,
    /// In place of its colour's.
    pub(crate) best_season: Option<Season>,
}

pub(crate) struct HabitGenerator<'a> {
    anatomy: &'a Anatomy,
    catalogue: &'a Catalogue,
    tastes: TasteGenerator<'a>,
    schedules: Schedules,
}

impl<'a> HabitGenerator<'a> {
    pub(crate) fn new(catalogue: &'a Catalogue, anatomy: &'a Anatomy) -> Self {
        Self { anatomy, catalogue, tastes: TasteGenerator::new(catalogue, anatomy), schedules: Schedules::default() }
    }

    /// The species, still to be named. `None` if the tables have no hours, season or tackle for it.
    pub(crate) fn build(&mut self, blueprint: &Blueprint, rng: &mut Rng) -> Option<Species> {
        let body = &self.anatomy.bodies[&blueprint.look.body];
        self.build_sized(blueprint, body, size(blueprint.heaviest, body.girth, rng), rng)
    }

    /// As [`Self::build`], for a fish whose build and size are already settled.
    pub(crate) fn build_sized(
        &mut self,
        blueprint: &Blueprint,
        body: &BodyRule,
        size: Size,
        rng: &mut Rng,
    ) -> Option<Species> {
        let &Blueprint { survey, tier, look, .. } = blueprint;
        let Anatomy { tails, fins, tiers, tackle, ice, .. } = self.anatomy;
        let rarity = &tiers[&tier];
        let colour = self.anatomy.colour_of(look.palette.hue())?;
        let loves_winter = blueprint.best_season.unwrap_or(colour.season) == Season::Winter;
        let inputs = TasteInputs { water: survey.water, tier, body, size: &size, loves_winter };
        let (taste, outfit) = self.tastes.taste(&inputs, rng)?;
        let rod = self.catalogue.blank(*taste.rods.first()?)?;
        let aloofness = f32::from(tails[&look.tail].distance) + DISTANCE_PER_TIER * tier.index() as f32;
        let aloofness = aloofness.max(outfit.beyond.into());
        let distance = if rod.ice { aloofness } else { aloofness.min(rod.reach - 1.0) };
        let casting_room = if rod.long_range { tackle.casting_room } else { 0.0 };
        let temper = self.temper(blueprint, &size, rng);
        // Streams of their own, keyed by the fish, so that the album's other draws do not depend on them.
        let stream = |topic| Rng::at(size.median.0.into(), topic, temper.dart_rate.into());
        let shyness = hundredths(stream("shyness").between(rarity.shyness.min, rarity.shyness.max));
        let hours = self.anatomy.hours.iter().find(|rule| rule.patterns.contains(&look.pattern))?;
        let hours = self.schedules.deal(hours, survey.water.id, &mut stream("hours"));
        let needs = HauntInputs {
            body,
            fins: &fins[&look.fins],
            size: &size,
            spread: rarity.spread,
            distance,
            shyness,
            casting_room,
        };
        let mut rhythm = self.rhythm(blueprint, colour, hours, rng);
        if rod.ice {
            let open = Season::ALL.into_iter().zip(&mut rhythm.seasons).filter(|(season, _)| *season != Season::Winter);
            open.for_each(|(_, appetite)| *appetite = hundredths(*appetite * ice.open_water));
        }
        Some(Species {
            id: SpeciesId::of("unnamed"),
            prefix: Prefix::Sly,
            byname: None,
            word: None,
            water: survey.water.id,
            tier,
            look,
            size,
            temper,
            tricks: Vec::new(),
            haunt: survey.haunt(&needs),
            rhythm,
            abundance: rarity.abundance * if taste.predator { rarity.hunters } else { 1.0 },
            level: rarity.level.saturating_add(rarity.level_step.saturating_mul(blueprint.page as u8)),
            first_catch: tier == Tier::Common && !taste.predator && blueprint.heaviest <= FIRST_CATCH_UP_TO,
            aquarium: body.aquarium,
            spawning: colour.spawning(),
            maturity: two_figures(MATURITY * size.median.0 as f32).max(size.weight.min),
            taste,
        })
    }

    fn temper(&self, blueprint: &Blueprint, size: &Size, rng: &mut Rng) -> Temper {
        let (body, tail) = (&self.anatomy.bodies[&blueprint.look.body], &self.anatomy.tails[&blueprint.look.tail]);
        let wildness = (blueprint.tier.index() as f32 + rng.unit()) / Tier::ALL.len() as f32;
        Temper {
            strength: body.strength,
            stamina: hundredths(body.stamina + STAMINA_PER_TIER * blueprint.tier.index() as f32),
            pattern: if size.median >= self.anatomy.heavy_from { tail.heavy } else { tail.light },
            teeth: body.teeth,
            motion: tail.motion,
            dart_rate: tail.dart.min + libm::roundf(f32::from(tail.dart.max - tail.dart.min) * wildness) as u8,
        }
    }

    fn rhythm(&self, blueprint: &Blueprint, colour: &ColourRule, hours: Hours, rng: &mut Rng) -> Rhythm {
        let Lean { best, fair, poor } = self.anatomy.lean;
        let mut worst = [poor; 3];
        if rng.chance(self.anatomy.tiers[&blueprint.tier].gate) {
            worst[rng.below(3)] = 0.0;
        }
        let [worst_season, worst_weather, lull] = worst;
        let best_season = blueprint.best_season.unwrap_or(colour.season);
        let seasons = Season::ALL.map(|season| match season {
            _ if season == best_season => best,
            _ if season == season_after(best_season, 2) => worst_season,
            _ => fair,
        });
        let weather = Weather::ALL.map(|weather| match weather {
            _ if colour.likes.contains(&weather) => best,
            _ if colour.shuns.contains(&weather) => worst_weather,
            _ => fair,
        });
        Rhythm { seasons, weather, hours, peak: best, lull }
    }
}
