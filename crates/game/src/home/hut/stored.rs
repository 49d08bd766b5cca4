//! How the hut is stored in a save.

use save::{Stored, Unfit, restore, stored_as};

use super::{Being, Brood, Hut, PLAQUES, Resident};

stored_as!(Resident => Resident { being: animal, hat });

impl Stored for Hut {
    type Shape = save::Hut;

    fn store(&self) -> Self::Shape {
        let Self { standing, carried, pail, wall, hats, hour, rng } = self;
        save::Hut {
            tanks: standing.store(),
            carried_tanks: carried.store(),
            pail: pail.store(),
            wall: (0..).zip(wall).filter_map(|(plaque, fish)| Some((plaque, fish.store()?))).collect(),
            hats: hats.store(),
            hour: *hour,
            rng: rng.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let mut wall = [None; PLAQUES];
        for (&plaque, fish) in &shape.wall {
            *wall.get_mut(plaque as usize).ok_or_else(|| Unfit::unknown("plaque", &plaque.to_string()))? =
                Some(restore(fish)?);
        }
        Ok(Self {
            standing: restore(&shape.tanks)?,
            carried: restore(&shape.carried_tanks)?,
            pail: restore(&shape.pail)?,
            wall,
            hats: restore(&shape.hats)?,
            hour: shape.hour,
            rng: restore(&shape.rng)?,
        })
    }
}

impl Stored for Being {
    type Shape = save::Animal;

    fn store(&self) -> Self::Shape {
        match self {
            Self::Fish(fish) => save::Animal::Fish(fish.store()),
            Self::Creature(creature) => save::Animal::Creature(creature.store()),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(match shape {
            save::Animal::Fish(fish) => Self::Fish(restore(fish)?),
            save::Animal::Creature(creature) => Self::Creature(restore(creature)?),
        })
    }
}

impl Stored for Brood {
    type Shape = save::Brood;

    fn store(&self) -> Self::Shape {
        match *self {
            Self::Courting { species, hours } => save::Brood::Courting { species: species.store(), hours },
            Self::Roe { fry, hours } => save::Brood::Roe { fry: fry.store(), hours },
            Self::Fry { fry, hours, reared } => save::Brood::Fry { fry: fry.store(), hours, reared },
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(match *shape {
            save::Brood::Courting { ref species, hours } => Self::Courting { species: restore(species)?, hours },
            save::Brood::Roe { ref fry, hours } => Self::Roe { fry: restore(fry)?, hours },
            save::Brood::Fry { ref fry, hours, reared } => Self::Fry { fry: restore(fry)?, hours, reared },
        })
    }
}
