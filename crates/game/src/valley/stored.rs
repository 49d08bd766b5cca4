//! How the valley is stored in a save.

use save::{Stored, Unfit, restore};

use super::{Meals, Patches, Valley};

impl Stored for Valley {
    type Shape = save::Valley;

    fn store(&self) -> Self::Shape {
        let Self { patches: Patches { regrowth }, meals: Meals { bellies }, pots } = self;
        save::Valley { regrowth: regrowth.store(), bellies: bellies.store(), pots: pots.store() }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            patches: Patches { regrowth: restore(&shape.regrowth)? },
            meals: Meals { bellies: restore(&shape.bellies)? },
            pots: restore(&shape.pots)?,
        })
    }
}
