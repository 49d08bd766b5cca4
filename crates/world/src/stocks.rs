//! How many fish a spot holds, against the 1 of an untouched one.

use std::collections::{BTreeMap, BTreeSet};

use base::{Moment, SpeciesId, SpotId};
use save::{Stored, Unfit, restore, stored_as};

const SPECIES_LOSS: f32 = 0.08;
const SPOT_LOSS: f32 = 0.025;
const TROPHY_GAIN: f32 = 0.3;
const LEAST: f32 = 0.3;
const MOST: f32 = 2.0;
const RECOVERY_PER_DAY: f32 = 0.35;
/// What released trophies add outlasts several seasons.
const SURPLUS_FADE_PER_DAY: f32 = 0.03;

/// A level as it stood at one moment. It is worked forward when read, so sleeping and waiting agree.
#[derive(Clone, Copy, Debug, PartialEq)]
struct StockLevel {
    share: f32,
    since: Moment,
}

stored_as!(StockLevel => StockLevel { share, since });

impl Default for StockLevel {
    fn default() -> Self {
        Self { share: 1.0, since: Moment(0) }
    }
}

impl StockLevel {
    fn at(self, now: Moment) -> f32 {
        let days = now.since(self.since) as f32 / Moment::DAY as f32;
        if self.share < 1.0 {
            (self.share + days * RECOVERY_PER_DAY).min(1.0)
        } else {
            (self.share - days * SURPLUS_FADE_PER_DAY).max(1.0)
        }
    }

    fn change(&mut self, by: f32, now: Moment) {
        *self = Self { share: (self.at(now) + by).clamp(LEAST, MOST), since: now };
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct SpotStock {
    all: StockLevel,
    species: BTreeMap<SpeciesId, StockLevel>,
    barred: BTreeSet<SpeciesId>,
}

stored_as!(SpotStock => SpotStock { all, species, barred: banished });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stocks(BTreeMap<SpotId, SpotStock>);

impl Stored for Stocks {
    type Shape = BTreeMap<save::Id, save::SpotStock>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

impl Stocks {
    /// One species' stock at a spot, which scales its share of the bites.
    pub fn of(&self, spot: SpotId, species: SpeciesId, now: Moment) -> f32 {
        match self.0.get(&spot) {
            Some(stock) if stock.barred.contains(&species) => 0.0,
            stock => stock.and_then(|stock| stock.species.get(&species)).map_or(1.0, |level| level.at(now)),
        }
    }

    /// Keeps a species from a spot for good, or lets it back.
    pub fn bar(&mut self, spot: SpotId, species: SpeciesId, barred: bool) {
        let list = &mut self.0.entry(spot).or_default().barred;
        _ = if barred { list.insert(species) } else { list.remove(&species) };
    }

    /// How full the whole spot is, at most 1. A depleted spot makes every wait longer.
    pub fn fullness(&self, spot: SpotId, now: Moment) -> f32 {
        self.0.get(&spot).map_or(1.0, |stock| stock.all.at(now).min(1.0))
    }

    pub fn keep(&mut self, spot: SpotId, species: SpeciesId, now: Moment) {
        self.change(spot, species, (-SPOT_LOSS, -SPECIES_LOSS), now);
    }

    pub fn release_trophy(&mut self, spot: SpotId, species: SpeciesId, now: Moment) {
        self.change(spot, species, (TROPHY_GAIN, TROPHY_GAIN), now);
    }

    fn change(&mut self, spot: SpotId, species: SpeciesId, (for_all, for_species): (f32, f32), now: Moment) {
        let stock = self.0.entry(spot).or_default();
        stock.all.change(for_all, now);
        stock.species.entry(species).or_default().change(for_species, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JETTY: SpotId = SpotId::of("jetty");
    const ROACH: SpeciesId = SpeciesId::of("roach");

    #[test]
    fn kept_fish_thin_one_spot_to_a_floor_and_time_refills_it() {
        let mut stocks = Stocks::default();
        (0..50).for_each(|_| stocks.keep(JETTY, ROACH, Moment(0)));
        assert_eq!((stocks.of(JETTY, ROACH, Moment(0)), stocks.fullness(JETTY, Moment(0))), (0.3, 0.3));
        assert_eq!(stocks.of(SpotId::of("weir"), ROACH, Moment(0)), 1.0);
        assert!((stocks.of(JETTY, ROACH, Moment::at(1, 0)) - 0.65).abs() < 1e-5);
        assert_eq!(stocks.of(JETTY, ROACH, Moment::at(3, 0)), 1.0);
    }

    #[test]
    fn a_released_trophy_enriches_its_species_for_days() {
        let mut stocks = Stocks::default();
        stocks.release_trophy(JETTY, ROACH, Moment(0));
        assert!(stocks.of(JETTY, ROACH, Moment::at(5, 0)) > 1.1);
        assert_eq!(stocks.of(JETTY, SpeciesId::of("perch"), Moment(0)), 1.0);
    }
}
