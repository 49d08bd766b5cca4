//! How the home is stored in a save.

use save::{Stored, Unfit, restore};

use super::{Farms, Home};

impl Home {
    pub(crate) fn store(&self) -> save::Home {
        let Self { farms, hut, pond, jars, favourites } = self;
        save::Home {
            pond: pond.store(),
            hut: hut.store(),
            farms: farms.store(),
            fry_jars: jars.store(),
            favourites: favourites.store(),
        }
    }

    pub(crate) fn restore(shape: &save::Home, seed: u64) -> Result<Self, Unfit> {
        Ok(Self {
            farms: Farms::restore(&shape.farms, seed)?,
            hut: restore(&shape.hut)?,
            pond: restore(&shape.pond)?,
            jars: restore(&shape.fry_jars)?,
            favourites: restore(&shape.favourites)?,
        })
    }
}
