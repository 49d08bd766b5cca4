//! Turns a seed into an album: distinct looks first, then the life that each look implies, then names and tricks.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod anatomy;
mod audit;
mod builder;
mod from_words;
mod habits;
mod haunts;
mod ice;
mod looks;
mod names;
mod phrasebook;
mod schedules;
mod sizes;
mod tastes;
mod tricks;

pub use anatomy::*;
pub use audit::{Flaw, audit};
use base::{Family, Look, Rng, Species, Stature, Tier, TrickSet, hash};
pub use builder::{SpeciesBuilder, SpeciesSketch, is_generated};
pub use from_words::WordFishGenerator;
use habits::{Blueprint, HabitGenerator};
use haunts::Survey;
use looks::Slot;
pub use phrasebook::Phrasebook;
use tackle::Catalogue;
pub use tricks::deal_tricks;
use world::Water;

const ATTEMPTS: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("the seed is empty: give any word or phrase")]
    EmptySeed,
    #[error("anatomy.ron: {0}")]
    Anatomy(&'static str),
    #[error("no album of distinct fish fits these waters in {ATTEMPTS} attempts")]
    Crowded,
}

/// The album of `seed`: page by page in the order of `waters`, each from commons to legends and from light to heavy.
/// Spaces around the seed do not count.
pub fn generate(
    seed: &str,
    waters: &[Water],
    catalogue: &Catalogue,
    anatomy: &Anatomy,
) -> Result<Vec<Species>, GenerateError> {
    let text = seed;
    let seed = Some(text.trim()).filter(|seed| !seed.is_empty()).map(hash).ok_or(GenerateError::EmptySeed)?;
    if let Some(fault) = anatomy.fault(catalogue) {
        return Err(GenerateError::Anatomy(fault));
    }
    let slots = slots(waters, anatomy);
    let surveys: Vec<_> = waters.iter().map(Survey::new).collect();
    for attempt in 0..ATTEMPTS {
        let mut rng = Rng::at(seed, "looks", attempt);
        let Some(looks) = looks::lay_out(&slots, |body| anatomy.diet_of(body).predator, &mut rng) else { continue };
        // Lives have their own stream, so that tuning them never changes a picture.
        let mut rng = Rng::at(seed, "lives", attempt);
        let mut generator = HabitGenerator::new(catalogue, anatomy);
        let blueprints = blueprints(&slots, &looks, &surveys, anatomy, &mut rng)?;
        let album: Option<Vec<_>> = blueprints.iter().map(|blueprint| generator.build(blueprint, &mut rng)).collect();
        let mut album = album.ok_or(GenerateError::Anatomy("some fish would have no hours, season or tackle"))?;
        if names::assign_prefixes(&mut album).is_some() && audit::unused_part(&album).is_none() {
            deal_tricks(&mut album, text, waters, catalogue);
            for Species { look, size, tricks, .. } in &mut album {
                (look.stature, look.marks) = (Some(Stature::of(size.weight.max)), TrickSet::of(tricks));
            }
            return Ok(album);
        }
    }
    Err(GenerateError::Crowded)
}

/// Deals each page's predators evenly through its tiers. Its rarest fish always hunts.
fn slots(waters: &[Water], anatomy: &Anatomy) -> Vec<Slot> {
    let page = |(page, water): (usize, &Water)| {
        let hunters_among = |fish: usize| libm::ceilf(anatomy.waters[&water.kind].predators * fish as f32);
        let tiers = Tier::ALL.into_iter().rev().flat_map(|tier| std::iter::repeat_n(tier, water.species_of(tier)));
        let family = Family::of(water.kind);
        let slot =
            |(place, tier)| Slot { page, family, tier, predator: hunters_among(place + 1) > hunters_among(place) };
        tiers.enumerate().map(slot).collect::<Vec<_>>().into_iter().rev()
    };
    waters.iter().enumerate().flat_map(page).collect()
}

/// Gives each look its top weight, and puts the fish in the album's order.
fn blueprints<'a>(
    slots: &[Slot],
    looks: &[Look],
    surveys: &'a [Survey],
    anatomy: &Anatomy,
    rng: &mut Rng,
) -> Result<Vec<Blueprint<'a>>, GenerateError> {
    let mut blueprints = Vec::with_capacity(slots.len());
    for group in slots.chunk_by(|a, b| (a.page, a.tier) == (b.page, b.tier)) {
        let Slot { page, tier, .. } = group[0];
        let (survey, looks) = (&surveys[page], &looks[blueprints.len()..][..group.len()]);
        let range = anatomy.waters[&survey.water.kind].heaviest.get(&tier);
        let range = *range.ok_or(GenerateError::Anatomy("a water holds a tier that has no weights there"))?;
        let bulks: Vec<_> = looks.iter().map(|look| anatomy.bodies[&look.body].bulk).collect();
        let weights = sizes::spread(&bulks, range, rng);
        blueprints.extend(looks.iter().zip(weights).map(|(&look, heaviest)| Blueprint {
            survey,
            page,
            tier,
            look,
            heaviest,
            best_season: None,
        }));
    }
    blueprints.sort_by_key(|blueprint| (blueprint.page, blueprint.tier, blueprint.heaviest));
    ice::choose_winter_fish(&mut blueprints, anatomy);
    Ok(blueprints)
}
