//! The fish finder: the one way for an angler to learn what is about at a place.

use base::{Layer, Species, SpeciesId, Tier};
use bite::{Factor, pressure_factor};
use tackle::Tool;
use world::Point;

use crate::{Mode, PlayerView};

/// The median kilograms above which a species' echo is of middling strength, and strong.
const STRONGER_FROM: [f32; 2] = [0.3, 3.0];

/// What the finder shows under one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Sounding {
    /// The species that are about, the most numerous first.
    pub echoes: Vec<Echo>,
    /// The rarest species for which this spot is the best of its water.
    pub known_for: Option<SpeciesId>,
    /// What the barometer does to every bite.
    pub pressure: f32,
    pub frenzy: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Echo {
    pub species: SpeciesId,
    pub presence: f32,
    /// 1 at an untouched spot.
    pub stock: f32,
    pub layer: Layer,
    /// 0 for a small kind, 1 for a middling one and 2 for a big one.
    pub strength: usize,
}

impl PlayerView<'_> {
    pub fn has_finder(self) -> bool {
        self.mode() == Mode::Sandbox || self.gear().tools(self.catalogue()).any(|(tool, _)| tool == Tool::Finder)
    }

    /// `None` without a finder.
    pub fn sound(self, place: Point) -> Option<Sounding> {
        if !self.has_finder() {
            return None;
        }
        let (site, models) = (self.truth().site(place), self.truth().fishery().models());
        let echoes = models.iter().map(|model| {
            let factors = model.evaluate(&site, None);
            let Species { id, size, taste, .. } = &model.species;
            let strength = STRONGER_FROM.into_iter().filter(|&kg| size.median.kg() > kg).count();
            Echo {
                species: *id,
                presence: factors.presence(),
                stock: factors[Factor::Stock],
                layer: taste.layer,
                strength,
            }
        });
        let mut echoes: Vec<_> = echoes.filter(|echo| echo.presence > 0.0).collect();
        echoes.sort_by(|a, b| b.presence.total_cmp(&a.presence));
        let locals = models.iter().map(|model| &model.species);
        let locals = locals.filter(|species| species.tier < Tier::Legend && species.haunt.stronghold == site.spot.id);
        Some(Sounding {
            echoes,
            known_for: locals.max_by_key(|species| species.tier).map(|species| species.id),
            pressure: pressure_factor(site.water, site.conditions),
            frenzy: site.conditions.frenzy_at(site.spot.id),
        })
    }
}
