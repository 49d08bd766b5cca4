//! `Fishery`: the bite models of one water's species, and the best place for each.

use base::{Rng, Species, SpeciesId, Specimen};
use tackle::{Catalogue, Setup};
use world::{Cell, Point, Water};

use crate::kits::{every_part, textbook_kit};
use crate::model::{SharedFactors, narrow_water_factor};
use crate::site::spot_at;
use crate::{BiteFactors, Fact, Odds, PondEffects, Site, SpeciesBiteModel, Stock, size};

/// Metres between the marks that a search for a good place tries: along the bank, and out from it.
const MARK_SPACING: (usize, usize) = (3, 2);

#[derive(Clone, Debug)]
pub struct Fishery {
    models: Vec<SpeciesBiteModel>,
    /// For each model, the best place for its textbook kit, and that kit's [`BiteFactors::craft`] there, unfed.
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
        let models = locals.map(|species| SpeciesBiteModel::new(species, water, catalogue, seed)).collect();
        let along = |metres: f32, spacing| (1..metres as usize).step_by(spacing).map(|metre| metre as f32 + 0.5);
        let row = |y| along(water.length(), MARK_SPACING.0).map(move |x| Point::new(x, y));
        let marks = along(water.reach(), MARK_SPACING.1).flat_map(row).map(|place| {
            let (index, spot) = spot_at(water, place);
            Mark { place, spot: (index, spot.width), cell: water.cell(place) }
        });
        let mut fishery = Self { models, homes: Vec::new(), marks: marks.collect(), afloat: water.has_boat };
        let parts = every_part(catalogue);
        let home = |model: &SpeciesBiteModel| {
            let kit = textbook_kit(&model.species, *model.species.taste.rods.first()?, catalogue, &parts)?;
            let setup = kit.setup(catalogue).ok()?;
            let (place, mut factors) = fishery.best_mark(model, &setup)?;
            model.apply_kit(&mut factors, &setup);
            Some((place, factors.controllable_weight()))
        };
        fishery.homes = fishery.models.iter().map(home).collect();
        fishery
    }

    /// The same water with `stocks` put into it. `pond` is `Some` in a dug pond.
    #[must_use]
    pub fn stocked<'a>(
        &self,
        stocks: impl Iterator<Item = Stock<'a>>,
        water: &Water,
        catalogue: &Catalogue,
        pond: Option<PondEffects>,
    ) -> Self {
        let mut fishery = self.clone();
        for stock in stocks {
            let kin = self.models.iter().position(|model| model.species.id == stock.species.id);
            let index = kin.unwrap_or(fishery.models.len());
            if kin.is_none() {
                fishery.models.push(SpeciesBiteModel::new(stock.species, water, catalogue, None));
                fishery.homes.push(None);
            }
            fishery.models[index].stock(stock, kin.is_some(), pond);
        }
        fishery
    }

    /// In the album's order, and then the strangers that were put in.
    pub fn models(&self) -> &[SpeciesBiteModel] {
        &self.models
    }

    pub fn model(&self, species: SpeciesId) -> Option<&SpeciesBiteModel> {
        self.models.iter().find(|model| model.species.id == species)
    }

    /// Who would take `setup` at `site`, and how soon. Legends are never among them.
    pub fn odds(&self, site: &Site, setup: &Setup) -> Odds {
        let shared = SharedFactors::at(site);
        let mut weights = Vec::with_capacity(self.models.len());
        let all = self.models.iter().map(|model| (model.species.id, model.weight(site, shared, setup)));
        weights.extend(all.filter(|&(_, weight)| weight > 0.0));
        Odds::new(weights, site, setup)
    }

    /// How many of each species are about at `site`, whatever the tackle.
    pub fn presence(&self, site: &Site) -> impl Iterator<Item = (&Species, f32)> + Clone {
        let shared = SharedFactors::at(site);
        self.models.iter().map(move |model| (&model.species, model.site_factors(site, shared).presence()))
    }

    /// What most of the fish at a site have against a kit. Each counts for its gravest objection only.
    pub fn chief_objection(&self, site: &Site, setup: &Setup) -> Option<Fact> {
        let mut against = [0.0; Fact::ALL.len()];
        for factors in self.models.iter().map(|model| model.evaluate(site, Some(setup))) {
            factors.objections().iter().take(1).for_each(|fact| against[fact.index()] += factors.presence());
        }
        let objected = Fact::ALL.into_iter().zip(against).filter(|&(_, presence)| presence > 0.0);
        objected.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(fact, _)| fact)
    }

    /// A cast's weight for a species against that of its textbook kit at its best place, at the same hour.
    /// Groundbait and dye can lift it above 1.
    pub fn relative_weight(&self, species: SpeciesId, factors: &BiteFactors) -> f32 {
        self.home_of(species)
            .filter(|&(_, best)| best > 0.0)
            .map_or(0.0, |(_, best)| factors.controllable_weight() / best)
    }

    /// The best place to fish for a species with the rod that suits it.
    pub fn home(&self, species: SpeciesId) -> Option<Point> {
        self.home_of(species).map(|(place, _)| place)
    }

    fn home_of(&self, species: SpeciesId) -> Option<(Point, f32)> {
        self.homes[self.models.iter().position(|model| model.species.id == species)?]
    }

    /// One fish of a species, as big as this kit and place make it.
    pub fn specimen(&self, species: SpeciesId, site: &Site, setup: &Setup, rng: &mut Rng) -> Option<Specimen> {
        let model = self.model(species)?;
        Some(size::roll(&model.species, model.evaluate(site, Some(setup)).matching(), site, setup, rng))
    }

    /// From a boat or the ice any place is within reach.
    pub(crate) fn reaches(&self, setup: &Setup, place: Point) -> bool {
        self.afloat || setup.blank.ice || place.y <= setup.reach
    }

    /// The place that suits a species best among those that are `allowed`, even if none suits it at all.
    /// From the bank, it is within `reach` metres.
    pub fn best_place(&self, model: &SpeciesBiteModel, reach: f32, allowed: impl Fn(Point) -> bool) -> Option<Point> {
        let marks = self.marks.iter().take_while(|mark| self.afloat || mark.place.y <= reach);
        let worth = |mark: &Mark| model.place_factors(mark.spot, mark.cell, mark.place.y).place();
        let rated = marks.filter(|mark| allowed(mark.place)).map(|mark| (worth(mark), mark.place));
        rated.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, place)| place)
    }

    /// Every place that `setup` can reach and that suits a species with at least `share` of what the best of them does.
    pub(crate) fn good_places(&self, model: &SpeciesBiteModel, setup: &Setup, share: f32) -> Vec<Point> {
        let least = self.best_mark(model, setup).map_or(f32::MAX, |(_, best)| share * best.place());
        let marks = self.marks.iter().take_while(|mark| self.reaches(setup, mark.place));
        let good = marks.filter(|mark| model.place_factors(mark.spot, mark.cell, mark.place.y).place() >= least);
        good.map(|mark| mark.place).collect()
    }

    /// The place that suits a species best among those that `setup` can reach. Of equals the nearest to the bank wins.
    pub(crate) fn best_mark(&self, model: &SpeciesBiteModel, setup: &Setup) -> Option<(Point, BiteFactors)> {
        let mut best = (0.0, None);
        for mark in self.marks.iter().take_while(|mark| self.reaches(setup, mark.place)) {
            let factors = model.place_factors(mark.spot, mark.cell, mark.place.y);
            let worth = factors.place() * narrow_water_factor(setup, mark.spot.1);
            if worth > best.0 {
                best = (worth, Some((mark.place, factors)));
            }
        }
        best.1
    }
}
