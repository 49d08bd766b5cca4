//! How the market is stored in a save.

use base::Moment;
use save::{Stored, Unfit, restore, stored_as};

use super::{DailyOrder, Market};

stored_as!(DailyOrder => DailyOrder { species, count, least: least_grams, pays: coins, filled });

impl Stored for Market {
    type Shape = save::Market;

    fn store(&self) -> Self::Shape {
        let Self { gluts, order, order_day, bred_purse_full_at } = self;
        let glut = |&(unsold, since): &(f32, Moment)| save::Glut { unsold, since: since.store() };
        save::Market {
            gluts: gluts.iter().map(|(species, it)| (species.store(), glut(it))).collect(),
            order: order.store(),
            order_day: *order_day,
            bred_purse_full_at_step: *bred_purse_full_at,
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let gluts =
            shape.gluts.iter().map(|(species, glut)| Ok((restore(species)?, (glut.unsold, Moment(glut.since)))));
        Ok(Self {
            gluts: gluts.collect::<Result<_, Unfit>>()?,
            order: restore(&shape.order)?,
            order_day: shape.order_day,
            bred_purse_full_at: shape.bred_purse_full_at_step,
        })
    }
}
