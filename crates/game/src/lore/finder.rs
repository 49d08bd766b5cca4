//! The fish finder.

use base::{SpeciesId, Tier};
use bite::{Factor, pressure_factor};
use tackle::Tool;
use world::Point;

use crate::{AnglerId, Game, Mode};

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
}

impl Game {
    pub fn has_finder(&self, who: AnglerId) -> bool {
        self.mode() == Mode::Sandbox
            || self.gear(who).tools(&self.content.catalogue).any(|(tool, _)| tool == Tool::Finder)
    }

    /// `None` without a finder.
    pub fn sound(&self, who: AnglerId, place: Point) -> Option<Sounding> {
        if !self.has_finder(who) {
            return None;
        }
        let (site, residents) = (self.site(place), self.fishery().residents());
        let echoes = residents.iter().map(|resident| {
            let reckoning = resident.reckon(&site, None);
            Echo { species: resident.species.id, presence: reckoning.presence(), stock: reckoning[Factor::Stock] }
        });
        let mut echoes: Vec<_> = echoes.filter(|echo| echo.presence > 0.0).collect();
        base::sort_by(&mut echoes, |a, b| b.presence.total_cmp(&a.presence));
        let locals = residents.iter().map(|resident| &resident.species);
        let locals = locals.filter(|species| species.tier < Tier::Legend && species.haunt.stronghold == site.spot.id);
        Some(Sounding {
            echoes,
            known_for: locals.max_by_key(|species| species.tier).map(|species| species.id),
            pressure: pressure_factor(site.water, site.conditions),
            frenzy: site.conditions.frenzy_at(site.spot.id),
        })
    }
}
