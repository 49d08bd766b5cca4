//! What a kit is good for, and where it will fail first.

use base::{FightPattern, Grams, Motion, Temper, closed_set};
use fight::HookedFish;
use tackle::{Catalogue, HookOn, Kit, MissingPart, Setup, Socket};

use crate::planning::{FAIR_MARGIN, withstands};

pub(crate) const ORDINARY_FISH: Temper = Temper {
    strength: 0.65,
    stamina: 0.7,
    pattern: FightPattern::Steady,
    teeth: false,
    motion: Motion::Mixed,
    dart_rate: 50,
};
/// Wear from which a line or a blank is worth a warning.
const FRAYED: f32 = 0.4;
const NEARLY_BROKEN: f32 = 0.8;

closed_set! {
    /// The gravest comes first. A sound kit's weakest link is its line.
    pub enum Weakness {
        Cracks = "cracks", NoHook = "no-hook", NoBait = "no-bait", Overloaded = "overloaded",
        WornBlank = "worn-blank", Underloaded = "underloaded", Frayed = "frayed", Blunt = "blunt",
        NoLeader = "no-leader", Line = "line",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    pub setup: Setup,
    /// The heaviest ordinary fish that it gives a fair chance of landing.
    pub heaviest: Grams,
    pub weakest: Weakness,
}

impl Appraisal {
    pub fn of(catalogue: &Catalogue, kit: &Kit) -> Result<Self, MissingPart> {
        let setup = kit.setup(catalogue)?;
        let applies = |weakness: &Weakness| match weakness {
            Weakness::Cracks => setup.load.cracks,
            Weakness::NoHook => setup.hooks.is_empty() && !setup.own_hook,
            Weakness::NoBait => setup.offered().next().is_none(),
            Weakness::Overloaded => setup.load.overloaded(),
            Weakness::WornBlank => kit.blank().wear >= NEARLY_BROKEN,
            Weakness::Underloaded => setup.load.underloaded,
            Weakness::Frayed => kit.get(Socket::Line).is_some_and(|line| line.wear >= FRAYED),
            Weakness::Blunt => setup.hooks.iter().any(HookOn::is_blunt),
            Weakness::NoLeader => setup.leader.is_none() && kit.sockets(catalogue).contains(&Socket::Leader),
            Weakness::Line => true,
        };
        let weakest = Weakness::ALL.into_iter().find(applies).unwrap_or(Weakness::Line);
        Ok(Self { heaviest: heaviest(&setup), weakest, setup })
    }
}

/// Asks the fight itself, a binary digit at a time, so that the two cannot disagree.
pub(crate) fn heaviest(setup: &Setup) -> Grams {
    let holds = |grams| {
        let fish = HookedFish::new(Grams(grams), ORDINARY_FISH);
        withstands(setup, &fish, FAIR_MARGIN)
    };
    Grams((0..u32::BITS).rev().fold(0, |held, digit| if holds(held | 1 << digit) { held | 1 << digit } else { held }))
}

#[cfg(test)]
mod tests {
    use base::ItemId;

    use super::*;
    use crate::testing::career;

    fn appraise(ids: &str) -> Appraisal {
        let (game, mut ids) = (career(), ids.split(' ').map(ItemId::of));
        Appraisal::of(
            game.host().catalogue(),
            &Kit::assemble(game.host().catalogue(), ids.next().unwrap(), ids).unwrap(),
        )
        .unwrap()
    }

    #[test]
    fn a_fixed_line_holds_dead_weight_and_a_reel_far_more() {
        assert_eq!(appraise("rod_stick mono_010").heaviest, Grams(714));
        // 6.25 kg of line and half of 3 kg of drag, against 0.7 × 0.65 × 2 × (1 + kg).
        assert_eq!(appraise("rod_feeder reel_3000 mono_025 rig_ledger").heaviest, Grams(7516));
    }

    #[test]
    fn the_gravest_weakness_is_named() {
        let kits = [
            ("rod_stick mono_010 worm", Weakness::NoHook),
            ("rod_stick mono_010 hook_8", Weakness::NoBait),
            ("rod_stick mono_010 hook_8 worm", Weakness::Line),
            ("rod_ultralight reel_1000 mono_014 giant_spoon", Weakness::Cracks),
            ("rod_feeder reel_3000 mono_025 rig_catfish hook_4 worm", Weakness::Overloaded),
            ("rod_spinning reel_3000 mono_025 spinner", Weakness::Underloaded),
            ("rod_spinning reel_3000 mono_025 spoon", Weakness::NoLeader),
        ];
        kits.into_iter().for_each(|(ids, weakness)| assert_eq!(appraise(ids).weakest, weakness, "{ids}"));
    }
}
