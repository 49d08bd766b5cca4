//! Turns a seed into an album: distinct looks first, then the life that each look implies, then names.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod anatomy;
mod audit;
mod haunts;
mod lives;
mod looks;
mod names;
mod nursery;
mod sizes;
mod tastes;

pub use anatomy::*;
pub use audit::{Flaw, audit};
use base::{Look, Species, Stream, Tier, hash};
use haunts::Survey;
use lives::{Fry, Hatchery};
use looks::Slot;
pub use nursery::{Nursery, Sketch, is_generated};
use tackle::Catalogue;
use world::Water;

const ATTEMPTS: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAlbum {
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
) -> Result<Vec<Species>, NoAlbum> {
    let seed = Some(seed.trim()).filter(|seed| !seed.is_empty()).map(hash).ok_or(NoAlbum::EmptySeed)?;
    if let Some(fault) = anatomy.fault(catalogue) {
        return Err(NoAlbum::Anatomy(fault));
    }
    let slots = slots(waters, anatomy);
    let surveys: Vec<_> = waters.iter().map(Survey::new).collect();
    for attempt in 0..ATTEMPTS {
        let mut stream = Stream::at(seed, "looks", attempt);
        let Some(looks) = looks::lay_out(&slots, |body| anatomy.diet_of(body).predator, &mut stream) else { continue };
        // Lives have their own stream, so that tuning them never changes a picture.
        let mut stream = Stream::at(seed, "lives", attempt);
        let mut hatchery = Hatchery::new(catalogue, anatomy);
        let brood = brood(&slots, &looks, &surveys, anatomy, &mut stream)?;
        let album: Option<Vec<_>> = brood.iter().map(|fry| hatchery.raise(fry, &mut stream)).collect();
        let mut album = album.ok_or(NoAlbum::Anatomy("some fish would have no hours, season or tackle"))?;
        if names::christen(&mut album).is_some() && audit::unused_part(&album).is_none() {
            return Ok(album);
        }
    }
    Err(NoAlbum::Crowded)
}

/// Deals each page's predators evenly through its tiers. Its rarest fish always hunts.
fn slots(waters: &[Water], anatomy: &Anatomy) -> Vec<Slot> {
    let page = |(page, water): (usize, &Water)| {
        let hunters_among = |fish: usize| libm::ceilf(anatomy.waters[&water.kind].predators * fish as f32);
        let tiers = Tier::ALL.into_iter().rev().flat_map(|tier| std::iter::repeat_n(tier, water.species_of(tier)));
        let slot = |(place, tier)| Slot { page, tier, predator: hunters_among(place + 1) > hunters_among(place) };
        tiers.enumerate().map(slot).collect::<Vec<_>>().into_iter().rev()
    };
    waters.iter().enumerate().flat_map(page).collect()
}

/// Gives each look its top weight, and puts the fish in the album's order.
fn brood<'a>(
    slots: &[Slot],
    looks: &[Look],
    surveys: &'a [Survey],
    anatomy: &Anatomy,
    stream: &mut Stream,
) -> Result<Vec<Fry<'a>>, NoAlbum> {
    let mut brood = Vec::with_capacity(slots.len());
    for group in slots.chunk_by(|a, b| (a.page, a.tier) == (b.page, b.tier)) {
        let Slot { page, tier, .. } = group[0];
        let (survey, looks) = (&surveys[page], &looks[brood.len()..][..group.len()]);
        let range = anatomy.waters[&survey.water.kind].heaviest.get(&tier);
        let range = *range.ok_or(NoAlbum::Anatomy("a water holds a tier that has no weights there"))?;
        let bulks: Vec<_> = looks.iter().map(|look| anatomy.bodies[&look.body].bulk).collect();
        let weights = sizes::spread(&bulks, range, stream);
        brood.extend(looks.iter().zip(weights).map(|(&look, heaviest)| Fry { survey, page, tier, look, heaviest }));
    }
    base::sort_by_key(&mut brood, |fry| (fry.page, fry.tier, fry.heaviest));
    Ok(brood)
}
