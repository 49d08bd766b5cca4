//! Which commands and events go onto the tallies.

use content::Deed;
use tackle::{GearCommand, GearEvent};

use super::{Career, CareerCommand};
use crate::environment::Environment;
use crate::fishing::FishingEvent;
use crate::home::farms::{FarmEvent, FarmKind, Holding};
use crate::home::hut::{Being, HutEvent};
use crate::home::pond::PondEvent;
use crate::knowledge::{KnowledgeCommand, KnowledgeEvent};
use crate::legends::LegendEvent;
use crate::market::MarketEvent;
use crate::valley::PotEvent;
use crate::{Command, Event};

fn deed_of_command(command: &Command) -> Option<Deed> {
    Some(match command {
        Command::Gear(GearCommand::Fit(..)) => Deed::Refit,
        Command::Gear(GearCommand::SetLayer(..)) => Deed::SetDepth,
        Command::Gear(GearCommand::SaveLoadout(_)) => Deed::SaveKit,
        Command::Gear(GearCommand::Craft { .. }) => Deed::Craft,
        Command::Gear(GearCommand::Mix(_)) => Deed::Mix,
        Command::Gear(GearCommand::Tie(..)) => Deed::Tie,
        Command::Gear(GearCommand::Sharpen(_) | GearCommand::Repair(_)) => Deed::Mend,
        Command::Knowledge(KnowledgeCommand::Pin(Some(_)) | KnowledgeCommand::PinFor(..)) => Deed::Pin,
        Command::Career(CareerCommand::SetRank(_, 1..)) => Deed::Train,
        Command::BuyRumour(_) => Deed::Rumour,
        Command::Forage => Deed::Forage,
        Command::Cook(_) => Deed::Cook,
        _ => return None,
    })
}

/// Nothing that is done with a foul-hooked fish counts toward a quest.
fn is_about_a_foul_fish(event: &Event) -> bool {
    match event {
        Event::Fishing(FishingEvent::Released(fish))
        | Event::Hut(HutEvent::Housed(Being::Fish(fish)) | HutEvent::Mounted(fish)) => fish.foul,
        Event::Pond(PondEvent::Stocked { foul, .. }) => *foul,
        _ => false,
    }
}

fn deed_of_event(event: &Event) -> Option<Deed> {
    Some(match event {
        Event::Fishing(FishingEvent::Splashed(_)) => Deed::Cast,
        Event::Fishing(FishingEvent::Clipped(true)) => Deed::Clip,
        Event::Fishing(FishingEvent::Docked(_)) => Deed::Dock,
        Event::Fishing(FishingEvent::Drilled(_)) => Deed::Drill,
        Event::Fishing(FishingEvent::CadencePlayed(_)) => Deed::Cadence,
        Event::Fishing(FishingEvent::Lost(_)) => Deed::Lose,
        Event::Fishing(FishingEvent::Released(_)) | Event::Pond(PondEvent::Stocked { fry: false, .. }) => Deed::Release,
        Event::Fishing(FishingEvent::Found(find)) if find.treasure => Deed::Treasure,
        Event::Fishing(FishingEvent::Found(_)) => Deed::Junk,
        Event::Fishing(FishingEvent::Netted(_)) => Deed::NetForAFriend,
        Event::Pot(PotEvent::Hauled { .. }) => Deed::HaulPot,
        Event::Fishing(FishingEvent::VisitorRefused(..)) => Deed::Refusal,
        Event::Knowledge(KnowledgeEvent::Learned(..)) => Deed::Clue,
        Event::Legend(LegendEvent::NamedLanded(_)) => Deed::NamedCatch,
        Event::Market(MarketEvent::OrderFilled(_)) => Deed::FillOrder,
        Event::Gear(GearEvent::Sold(_)) | Event::Market(MarketEvent::FishSold { fair: Some(_), .. }) => Deed::Sell,
        _ => return None,
    })
}

/// The tanks go on while the anglers are away, but a fish released elsewhere does not stock the pond.
fn deed_of_the_home(event: &Event, at_home: bool) -> Option<Deed> {
    Some(match event {
        Event::Farm(FarmEvent::Collected { from, .. }) => match from {
            Holding::Farm(FarmKind::Worms) => Deed::FarmWorms,
            Holding::Farm(FarmKind::Maggots) => Deed::FarmMaggots,
            Holding::Farm(FarmKind::Trap) => Deed::EmptyTrap,
            Holding::Bed(_) => Deed::Harvest,
        },
        Event::Hut(HutEvent::Housed(_)) => Deed::House,
        Event::Hut(HutEvent::Hatted) => Deed::Hat,
        Event::Hut(HutEvent::Spawned(_)) => Deed::Spawn,
        Event::Hut(HutEvent::Collected(_)) => Deed::CollectFry,
        Event::Hut(HutEvent::Mounted(_)) => Deed::Mount,
        Event::Pond(PondEvent::Dug) => Deed::Dig,
        Event::Pond(PondEvent::Stocked { .. }) if at_home => Deed::StockPond,
        Event::Pond(PondEvent::Placed(_)) => Deed::ImprovePond,
        _ => return None,
    })
}

impl Career {
    pub(crate) fn tally(&self, deed: Deed) -> u32 {
        self.tallies.get(&deed).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, deed: Deed, times: u32) {
        let tally = self.tallies.entry(deed).or_default();
        *tally = tally.saturating_add(times);
        self.new_deeds.push((deed, times));
    }

    pub(crate) fn take_new_deeds(&mut self) -> Vec<(Deed, u32)> {
        std::mem::take(&mut self.new_deeds)
    }

    /// Counts a command that was carried out. True if that could have met a goal.
    pub(crate) fn count_command(&mut self, command: &Command) -> bool {
        deed_of_command(command).inspect(|&deed| self.count(deed, 1)).is_some()
    }

    /// True if the event could have met a goal.
    pub(crate) fn count_event(&mut self, event: &Event, env: &Environment) -> bool {
        if is_about_a_foul_fish(event) {
            return false;
        }
        // A refusal teaches nothing to someone who is still waiting for a first fish.
        let deed = deed_of_event(event).filter(|&deed| deed != Deed::Refusal || self.tally(Deed::Catch) > 0);
        let deeds = [deed, deed_of_the_home(event, env.at_home())];
        deeds.into_iter().flatten().for_each(|deed| self.count(deed, 1));
        match event {
            Event::Gear(GearEvent::Sold(coins)) | Event::Market(MarketEvent::FishSold { fair: Some(coins), .. }) => {
                self.count(Deed::Earn, coins.0);
            }
            Event::Fishing(FishingEvent::Lost(fight::Loss::BadLuck)) => self.count(Deed::BadLuck, 1),
            _ => {}
        }
        deeds != [None; 2] || matches!(event, Event::Travelled(_) | Event::Fishing(FishingEvent::Landed(_)))
    }
}
