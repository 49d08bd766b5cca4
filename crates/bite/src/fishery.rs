//! The species of one water.

use base::{Species, SpeciesId, Specimen, Stream};
use tackle::{Catalogue, Setup};
use world::{Cell, Point, Water};

use crate::outfit::{by_the_book, every_part};
use crate::resident::{Shared, cramping};
use crate::site::spot_at;
use crate::{Fact, Husbandry, Odds, Reckoning, Resident, Site, Stock, size};

/// Metres between the marks that a search for a good place tries: along the bank, and out from it.
const MARK_SPACING: (usize, usize) = (3, 2);

#[derive(Clone, Debug)]
pub struct Fishery {
    residents: Vec<Resident>,
    /// For each resident, the best place for its textbook kit, and that kit's [`Reckoning::craft`] there, unfed.
    homes: Vec<Option<(Point, f32)>>,
    marks: Vec<Mark>,
    afloat: bool,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    place: Point,
    /// The position of its spot, and that spot's width.
    spot: (usize, f32),
    cell: Cell,
}

impl Fishery {
    /// The fish of `album` that live in `water`. A profile's `seed` decides which spots hold a species besides its
    /// stronghold; without one, every such spot holds the average of all profiles.
    pub fn new(album: &[Species], water: &Water, catalogue: &Catalogue, seed: Option<u64>) -> Self {
        let locals = album.iter().filter(|species| species.water == water.id);
        let residents = locals.map(|species| Resident::new(species, water, catalogue, seed)).collect();
        let along = |metres: f32, spacing| (1..metres as usize).step_by(spacing).map(|metre| metre as f32 + 0.5);
        let row = |y| along(water.length(), MARK_SPACING.0).map(move |x| Point::new(x, y));
        let marks = along(water.reach(), MARK_SPACING.1).flat_map(row).map(|place| {
            let (index, spot) = spot_at(water, place);
            Mark { place, spot: (index, spot.width), cell: water.cell(place) }
        });
        let mut fishery = Self { residents, homes: Vec::new(), marks: marks.collect(), afloat: water.has_boat };
        let parts = every_part(catalogue);
        let home = |resident: &Resident| {
            let kit = by_the_book(&resident.species, *resident.species.taste.rods.first()?, catalogue, &parts)?;
            let setup = kit.setup(catalogue).ok()?;
            let (place, mut reckoning) = fishery.best_mark(resident, &setup)?;
            resident.reckon_kit(&mut reckoning, &setup);
            Some((place, reckoning.craft()))
        };
        fishery.homes = fishery.residents.iter().map(home).collect();
        fishery
    }

    /// The same water with `stocks` put into it. `pond` is `Some` in a dug pond.
    #[must_use]
    pub fn stocked<'a>(
        &self,
        stocks: impl Iterator<Item = Stock<'a>>,
        water: &Water,
        catalogue: &Catalogue,
        pond: Option<Husbandry>,
    ) -> Self {
        let mut fishery = self.clone();
        for stock in stocks {
            let kin = self.residents.iter().position(|resident| resident.species.id == stock.species.id);
            let index = kin.unwrap_or(fishery.residents.len());
            if kin.is_none() {
                fishery.residents.push(Resident::new(stock.species, water, catalogue, None));
                fishery.homes.push(None);
            }
            fishery.residents[index].stock(stock, kin.is_some(), pond);
        }
        fishery
    }

    /// In the album's order, and then the strangers that were put in.
    pub fn residents(&self) -> &[Resident] {
        &self.residents
    }

    pub fn resident(&self, species: SpeciesId) -> Option<&Resident> {
        self.residents.iter().find(|resident| resident.species.id == species)
    }

    /// Who would take `setup` at `site`, and how soon. Legends are never among them.
    pub fn odds(&self, site: &Site, setup: &Setup) -> Odds {
        let shared = Shared::at(site);
        let mut weights = Vec::with_capacity(self.residents.len());
        let all = self.residents.iter().map(|resident| (resident.species.id, resident.weight(site, shared, setup)));
        weights.extend(all.filter(|&(_, weight)| weight > 0.0));
        Odds::new(weights, site, setup)
    }

    /// How many of each species are about at `site`, whatever the tackle.
    pub fn presence<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = (&'a Species, f32)> + Clone {
        let shared = Shared::at(site);
        self.residents.iter().map(move |resident| (&resident.species, resident.reckon_site(site, shared).presence()))
    }

    /// What most of the fish at a site have against a kit. Each counts for its gravest objection only.
    pub fn chief_objection(&self, site: &Site, setup: &Setup) -> Option<Fact> {
        let mut against = [0.0; Fact::ALL.len()];
        for reckoning in self.residents.iter().map(|resident| resident.reckon(site, Some(setup))) {
            reckoning.objections().iter().take(1).for_each(|fact| against[fact.index()] += reckoning.presence());
        }
        let objected = Fact::ALL.into_iter().zip(against).filter(|&(_, presence)| presence > 0.0);
        objected.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(fact, _)| fact)
    }

    /// A cast's weight for a species against that of its textbook kit at its best place, at the same hour.
    /// Groundbait and dye can lift it above 1.
    pub fn aptness(&self, species: SpeciesId, reckoning: &Reckoning) -> f32 {
        self.home_of(species).filter(|&(_, best)| best > 0.0).map_or(0.0, |(_, best)| reckoning.craft() / best)
    }

    /// The best place to fish for a species with the rod that suits it.
    pub fn home(&self, species: SpeciesId) -> Option<Point> {
        self.home_of(species).map(|(place, _)| place)
    }

    fn home_of(&self, species: SpeciesId) -> Option<(Point, f32)> {
        self.homes[self.residents.iter().position(|resident| resident.species.id == species)?]
    }

    /// One fish of a species, as big as this kit and place make it.
    pub fn specimen(&self, species: SpeciesId, site: &Site, setup: &Setup, stream: &mut Stream) -> Option<Specimen> {
        let resident = self.resident(species)?;
        Some(size::roll(&resident.species, resident.reckon(site, Some(setup)).matching(), site, setup, stream))
    }

    /// From a boat or the ice any place is within reach.
    pub(crate) fn reaches(&self, setup: &Setup, place: Point) -> bool {
        self.afloat || setup.blank.ice || place.y <= setup.reach
    }

    /// The place that suits a species best among those that `setup` can reach. Of equals the nearest to the bank wins.
    pub(crate) fn best_mark(&self, resident: &Resident, setup: &Setup) -> Option<(Point, Reckoning)> {
        let mut best = (0.0, None);
        for mark in self.marks.iter().take_while(|mark| self.reaches(setup, mark.place)) {
            let reckoning = resident.reckon_place(mark.spot, mark.cell, mark.place.y);
            let worth = reckoning.place() * cramping(setup, mark.spot.1);
            if worth > best.0 {
                best = (worth, Some((mark.place, reckoning)));
            }
        }
        best.1
    }
}
