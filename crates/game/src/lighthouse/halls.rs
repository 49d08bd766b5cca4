//! The aquarium's floor plan: one corridor, with a hall for each water. It follows from the species, so it is not saved.

use base::{Species, SpeciesId, Tier, WaterId};

use crate::environment::Environment;

/// Metres of bare wall with which a hall begins, and of glass before its first fish and after its last.
const PORCH: f32 = 9.0;
const MARGIN: f32 = 2.5;
/// Metres of glass for a fish: the least, for one of a kilogram, and the most. It goes by the fourth root of its weight.
const PITCH: (f32, f32, f32) = (2.5, 3.3, 10.0);

/// Where a species swims. All places here are in metres from the entrance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub species: SpeciesId,
    pub at: f32,
    width: f32,
    /// It has a tank to itself.
    pub is_a_legends: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hall {
    pub water: WaterId,
    pub from: f32,
    pub to: f32,
    /// The ends of the long tank, which the legends' follow.
    pub tank: (f32, f32),
    pub places: Vec<Place>,
}

impl Place {
    /// Metres of wall that a legend takes.
    pub const OF_HONOUR: f32 = 21.0;

    /// Whether someone who stands at `x` is looking at it.
    pub fn is_seen_from(self, x: f32) -> bool {
        (x - self.at).abs() <= self.width / 2.0
    }
}

impl Hall {
    pub fn contains(&self, x: f32) -> bool {
        (self.from..self.to).contains(&x)
    }

    /// Where someone stands who has just come in.
    pub(super) fn threshold(&self) -> f32 {
        self.from + PORCH / 2.0
    }

    fn new(water: WaterId, from: f32, env: &Environment) -> Self {
        let (legends, others): (Vec<&Species>, Vec<_>) =
            env.roster().residents(water).partition(|species| species.tier == Tier::Legend);
        let mut places = Vec::new();
        // Returns where the row ends.
        let mut lay_out = |row: Vec<&Species>, start: f32| {
            row.into_iter().fold(start, |left, species| {
                let is_a_legends = species.tier == Tier::Legend;
                let by_weight = (PITCH.1 * libm::sqrtf(libm::sqrtf(species.size.median.kg()))).clamp(PITCH.0, PITCH.2);
                let width = if is_a_legends { Place::OF_HONOUR } else { by_weight };
                places.push(Place { species: species.id, at: left + width / 2.0, width, is_a_legends });
                left + width
            })
        };
        let tank = (from + PORCH, lay_out(others, from + PORCH + MARGIN) + MARGIN);
        let to = lay_out(legends, tank.1 + 1.0);
        Self { water, from, to, tank, places }
    }
}

/// In the order of the album's pages, and then those of packs' waters.
pub(crate) fn halls(env: &Environment) -> Vec<Hall> {
    let mut from = 0.0;
    let next = |water: &world::Water| {
        let hall = Hall::new(water.id, from, env);
        from = hall.to;
        hall
    };
    env.content().waters.iter().map(next).collect()
}
