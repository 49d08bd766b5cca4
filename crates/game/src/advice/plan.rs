//! `Plan`: the kit, the place and the hours that what is known of a species calls for.

use base::{Coins, Tier};
use bite::Fact;
use tackle::{GearError, Kit, Setup};

use super::kit::{self, Draft, Spending};
use super::needs::Needs;
use super::workshop::Rigging;
use super::{Fault, Mark, Schedule, detour, verdict};

/// The parts of a legend's tale that tell its gate.
const PARTS_OF_A_GATE: usize = 2;
/// With less than this share of the strain that a fish or a legend asks, it is better to wait for stronger tackle.
pub(super) const TOO_WEAK: (f32, f32) = (0.5, 0.7);
/// The same for how well the best kit on sale suits a rare fish.
const TOO_CRUDE: f32 = 0.55;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// It is the kit in hand if that will do.
    pub kit: Kit,
    pub setup: Setup,
    /// Within the reach of `kit`. `None` until the fish's spot is known.
    pub mark: Option<Mark>,
    pub schedule: Schedule,
    /// `Err` if the bag or the rack has no room for it.
    pub(super) rigging: Result<Rigging, GearError>,
    /// What is wrong with the kit in hand; nothing if `rigging` has nothing to do.
    pub(super) faults: Vec<Fault>,
    /// Its worth against that of the best kit on sale.
    pub(super) quality: f32,
}

impl Plan {
    /// `Err` says why there can be none yet.
    pub(super) fn new(needs: Needs, spending: Spending) -> Result<Self, Fault> {
        let (game, card) = (needs.game, needs.card);
        let next_water = detour::next_water(game);
        if game.check_open(card.water).is_err() {
            return Err(Fault::Closed(next_water.unwrap_or(card.water)));
        }
        if needs.legend.is_none() && !game.has_the_level_for(card) {
            return Err(Fault::Level(card.level));
        }
        if needs.legend.is_some() && needs.parts_heard() < PARTS_OF_A_GATE {
            return Err(Fault::Unknown(None));
        }
        let excuse = match next_water {
            _ if needs.legend.is_none() && card.rodding().is_none() => Some(Fault::Unknown(Some(Fact::Rod))),
            // Better tackle waits for this very fish, so what is on sale must do.
            _ if game.way_on().is_some_and(|open| open.species == Some(card.id)) => None,
            next => next.map(Fault::NotSoldYet),
        };
        let choice = kit::choose(needs, spending).ok_or(excuse.unwrap_or(Fault::NoTackle))?;
        if let Some(excuse) = excuse.filter(|_| falls_short(needs, &choice.best)) {
            return Err(excuse);
        }
        let rigging = Rigging::of(needs, &choice.chosen);
        let has_work = !rigging.as_ref().is_ok_and(|rigging| rigging.commands.is_empty());
        let faults = if has_work { verdict::of_the_kit(needs, &choice) } else { Vec::new() };
        let Draft { kit, setup, mark, worth, .. } = choice.chosen;
        let schedule = Schedule::new(needs, setup.blank.ice, mark);
        Ok(Self { kit, setup, mark, schedule, rigging, faults, quality: worth / choice.best.worth })
    }

    /// What is still to be bought for it.
    pub fn cost(&self) -> Coins {
        self.rigging.as_ref().map_or(Coins(0), |rigging| rigging.cost)
    }
}

fn falls_short(needs: Needs, best: &Draft) -> bool {
    let strength = kit::strength(needs, &best.setup);
    let is_crude = || needs.card.appraise(&best.setup).is_some_and(|factors| factors.suitability() < TOO_CRUDE);
    match needs.legend {
        Some(_) => strength < TOO_WEAK.1,
        None => strength < TOO_WEAK.0 || needs.card.tier >= Tier::Rare && is_crude(),
    }
}
