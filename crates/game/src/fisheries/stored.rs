//! How the fisheries are stored in a save.

use bite::PondEffects;
use save::{Stored, Unfit, restore, stored_as};

use super::{Fisheries, Stocked};
use crate::environment::Environment;

stored_as!(Stocked => StockedFish { fish, grown_at });

impl Fisheries {
    pub(crate) fn store(&self) -> save::Fisheries {
        let Self {
            stocks,
            stocked,
            swims,
            trails,
            stocking_rng,
            genes_rng,
            wild: _,
            husbandry: _,
            with_stock: _,
            called: _,
        } = self;
        save::Fisheries {
            stocks: stocks.store(),
            stocked: stocked.store(),
            fed_spots: swims.store(),
            trails: trails.store(),
            stocking_rng: stocking_rng.store(),
            genes_rng: genes_rng.store(),
        }
    }

    pub(crate) fn restore(shape: &save::Fisheries, env: &Environment, husbandry: PondEffects) -> Result<Self, Unfit> {
        let mut fisheries = Self {
            stocks: restore(&shape.stocks)?,
            stocked: restore(&shape.stocked)?,
            swims: restore(&shape.fed_spots)?,
            trails: restore(&shape.trails)?,
            stocking_rng: restore(&shape.stocking_rng)?,
            genes_rng: restore(&shape.genes_rng)?,
            ..Self::new(env, husbandry)
        };
        fisheries.rebuild_stocked_fishery(env);
        Ok(fisheries)
    }
}
