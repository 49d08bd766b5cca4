//! How the farms are stored in a save.

use content::FarmKind;
use save::{Stored, Unfit, restore, store_table};
use world::Plot;

use super::{BEDS, Farm, Farms};

impl Farms {
    pub(crate) fn store(&self) -> save::Farms {
        let Self { farms, beds, forgotten_at, rng } = self;
        let sown = BEDS
            .into_iter()
            .zip(beds)
            .filter_map(|(plot, bed)| bed.store().map(|(seed, sown_at)| (plot, save::Bed { seed, sown_at })));
        save::Farms {
            farms: store_table(farms.iter().map(|farm| (farm.kind, farm.store()))),
            beds: store_table(sown),
            trap_forgotten_at_step: *forgotten_at,
            rng: rng.store(),
        }
    }

    /// A kind of farm that is newer than the save begins as in a new game of the same `seed`.
    pub(crate) fn restore(shape: &save::Farms, seed: u64) -> Result<Self, Unfit> {
        let mut all = Self { forgotten_at: shape.trap_forgotten_at_step, rng: restore(&shape.rng)?, ..Self::new(seed) };
        for (kind, farm) in &shape.farms {
            let kind = FarmKind::restore(kind)?;
            all.farms[kind.index()] = Farm::restore(kind, farm)?;
        }
        for (key, bed) in &shape.beds {
            let plot = Plot::restore(key)?;
            let place = BEDS.iter().position(|&bed| bed == plot).ok_or_else(|| Unfit::unknown("bed", key))?;
            all.beds[place] = Some((restore(&bed.seed)?, restore(&bed.sown_at)?));
        }
        Ok(all)
    }
}
