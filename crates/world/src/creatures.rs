//! The creatures that crab pots catch.

use base::{Aquarium, Centimetres, Coins, CreatureId, Rng, Span, WaterKind};
use save::stored_as;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub id: CreatureId,
    pub salt: bool,
    /// Tried only if no creature listed before it came.
    pub chance: f32,
    pub length: Span<Centimetres>,
    pub price: Coins,
    pub aquarium: Aquarium,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trapped {
    pub creature: CreatureId,
    pub length: Centimetres,
}

stored_as!(Trapped => Creature { creature: id, length: centimetres });

/// Tries the creatures of this kind of water in their order. The first whose chance comes up is in the pot.
pub fn trap(creatures: &[Creature], water: WaterKind, rng: &mut Rng) -> Option<Trapped> {
    let creature = creatures.iter().find(|creature| creature.salt == water.is_salt() && rng.chance(creature.chance))?;
    let length = Centimetres(rng.between(creature.length.min.0, creature.length.max.0));
    Some(Trapped { creature: creature.id, length })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chance_applies_to_what_the_earlier_ones_left() {
        let creatures: Vec<Creature> = ron::from_str(include_str!("../../../assets/creatures.ron")).unwrap();
        let mut rng = Rng::new(1, "pots");
        for (water, salt) in [(WaterKind::Pond, false), (WaterKind::Sea, true)] {
            let hauls: Vec<_> = (0..20_000).filter_map(|_| trap(&creatures, water, &mut rng)).collect();
            let mut left = 1.0;
            for creature in &creatures {
                let expected = if creature.salt == salt { left * creature.chance } else { 0.0 };
                let share = hauls.iter().filter(|haul| haul.creature == creature.id).count() as f32 / 20_000.0;
                assert!((share - expected).abs() < 0.012, "{}: {share} against {expected}", creature.id);
                left -= expected;
            }
        }
    }
}
