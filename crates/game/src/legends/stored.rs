//! How the legends are stored in a save.

use save::{Stored, Unfit, restore};

use super::Legends;
use crate::environment::Environment;

impl Legends {
    pub(crate) fn store(&self) -> save::Legends {
        let Self { rumours, trails, stalked, sighted, glimpsed, landed, rng, gates: _, named: _ } = self;
        save::Legends {
            rumours: rumours.store(),
            trails: trails.store(),
            followed_ticks: *stalked,
            sighted: sighted.store(),
            glimpsed: glimpsed.store(),
            landed: landed.store(),
            rng: rng.store(),
        }
    }

    pub(crate) fn restore(shape: &save::Legends, env: &Environment) -> Result<Self, Unfit> {
        Ok(Self {
            rumours: restore(&shape.rumours)?,
            trails: restore(&shape.trails)?,
            stalked: shape.followed_ticks,
            sighted: restore(&shape.sighted)?,
            glimpsed: restore(&shape.glimpsed)?,
            landed: restore(&shape.landed)?,
            rng: restore(&shape.rng)?,
            ..Self::new(env)
        })
    }
}
