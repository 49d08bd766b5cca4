//! Which acts, events and catches go onto the tallies.

use base::{DayPart, Grade, Specimen, Weather};
use content::Deed;
use tackle::{Done, Flow, Order, Setup};
use world::{Point, Trend};

use super::CareerCommand;
use crate::farms::{FarmEvent, FarmKind, Holding};
use crate::fishing::FishingEvent;
use crate::hut::HutEvent;
use crate::legends::LegendEvent;
use crate::lore::{LoreCommand, LoreEvent};
use crate::market::MarketEvent;
use crate::pond::PondEvent;
use crate::{AnglerId, Command, Event, Footing, Game, PotEvent};

/// Metres from the angler beyond which a fish was a long cast's.
const FAR: f32 = 20.0;
/// The share of its full flow from which a tide is running.
const RUNNING_TIDE: f32 = 0.5;

fn deed_of_command(command: &Command) -> Option<Deed> {
    Some(match command {
        Command::Gear(Order::Fit(..)) => Deed::Refit,
        Command::Gear(Order::SetLayer(..)) => Deed::SetDepth,
        Command::Gear(Order::SaveLoadout(_)) => Deed::SaveKit,
        Command::Gear(Order::Craft { .. }) => Deed::Craft,
        Command::Gear(Order::Mix(_)) => Deed::Mix,
        Command::Gear(Order::Tie(..)) => Deed::Tie,
        Command::Gear(Order::Sharpen(_) | Order::Repair(_)) => Deed::Mend,
        Command::Lore(LoreCommand::Pin(Some(_))) => Deed::Pin,
        Command::Career(CareerCommand::SetRank(_, 1..)) => Deed::Train,
        Command::BuyRumour(_) => Deed::Rumour,
        Command::Forage => Deed::Forage,
        Command::Cook(_) => Deed::Cook,
        _ => return None,
    })
}

fn deed_of_event(event: &Event) -> Option<Deed> {
    Some(match event {
        Event::Fishing(FishingEvent::Splashed(_)) => Deed::Cast,
        Event::Fishing(FishingEvent::Clipped(true)) => Deed::Clip,
        Event::Fishing(FishingEvent::Docked(_)) => Deed::Dock,
        Event::Fishing(FishingEvent::Drilled(_)) => Deed::Drill,
        Event::Fishing(FishingEvent::CadencePlayed(_)) => Deed::Cadence,
        Event::Fishing(FishingEvent::Lost(_)) => Deed::Lose,
        Event::Fishing(FishingEvent::Released(_)) | Event::Gear(Done::Released) => Deed::Release,
        Event::Fishing(FishingEvent::Found(find)) if find.treasure => Deed::Treasure,
        Event::Fishing(FishingEvent::Found(_)) => Deed::Junk,
        Event::Fishing(FishingEvent::Netted(_)) => Deed::NetForAFriend,
        Event::Pot(PotEvent::Hauled { .. }) => Deed::HaulPot,
        Event::Fishing(FishingEvent::VisitorRefused(..)) => Deed::Refusal,
        Event::Lore(LoreEvent::Learned(..)) => Deed::Clue,
        Event::Legend(LegendEvent::NamedLanded(_)) => Deed::NamedCatch,
        Event::Market(MarketEvent::OrderFilled(_)) => Deed::FillOrder,
        Event::Gear(Done::Sold(_)) => Deed::Sell,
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

impl Game {
    pub(crate) fn count(&mut self, deed: Deed, times: u32) {
        let tally = self.state.career.tallies.entry(deed).or_default();
        *tally = tally.saturating_add(times);
    }

    pub(crate) fn count_command(&mut self, who: AnglerId, command: &Command) {
        if let Some(deed) = deed_of_command(command) {
            self.count(deed, 1);
            self.review_career(who);
        }
    }

    /// Counts the events of this step, and reviews the career if one of them could matter to it.
    pub(crate) fn count_events(&mut self) {
        for index in 0..self.events.len() {
            let (who, event) = self.events[index].clone();
            let deed = deed_of_event(&event).or_else(|| deed_of_the_home(&event, self.at_home()));
            // A refusal teaches nothing to someone who is still waiting for a first fish.
            let deed = deed.filter(|&deed| deed != Deed::Refusal || self.tally(Deed::Catch) > 0);
            let deed = deed.inspect(|&deed| self.count(deed, 1));
            if let Event::Gear(Done::Sold(coins)) = event {
                self.count(Deed::Earn, coins.0);
            }
            if event == Event::Fishing(FishingEvent::Lost(fight::Loss::BadLuck)) {
                self.count(Deed::BadLuck, 1);
            }
            if deed.is_some() || matches!(event, Event::Travelled(_) | Event::Fishing(FishingEvent::Landed(_))) {
                self.review_career(who);
            }
        }
    }

    /// Counts a fair catch under everything that is true of it. It took `at` that place.
    pub(crate) fn count_catch(&mut self, who: AnglerId, fish: Specimen, setup: &Setup, at: Point) {
        let conditions = self.conditions;
        let grade = self.species(fish.species).map(|species| species.size.grade(fish.weight));
        let truths = [
            (Deed::Catch, true),
            (Deed::FloatCatch, setup.flow == Flow::Float && !setup.blank.ice),
            (Deed::BottomCatch, setup.flow == Flow::Bottom),
            (Deed::LureCatch, setup.lure.is_some()),
            (Deed::ReelCatch, setup.reel.is_some()),
            (Deed::LeaderCatch, setup.leader.is_some()),
            (Deed::LiveBaitCatch, setup.baits.iter().any(|bait| bait.weight.is_some())),
            (Deed::IceCatch, setup.blank.ice),
            (Deed::BoatCatch, self.footing(who) == Footing::Boat),
            (Deed::FarCatch, self.angler(who).position.distance(at) >= FAR),
            (Deed::FedCatch, self.fed_at(at).is_some()),
            (Deed::NightCatch, self.now().day_part() == DayPart::Night),
            (Deed::RainCatch, matches!(conditions.weather, Weather::Rain | Weather::Thunder)),
            (Deed::FallingGlassCatch, conditions.trend == Trend::Falling),
            (Deed::TideCatch, conditions.tide_flow.abs() >= RUNNING_TIDE),
            (Deed::HomeCatch, self.at_home()),
            (Deed::BredCatch, fish.genes.bred),
            (Deed::PrimeCatch, grade >= Some(Grade::Prime)),
            (Deed::TrophyCatch, grade == Some(Grade::Trophy)),
        ];
        truths.into_iter().filter(|&(_, holds)| holds).for_each(|(deed, _)| self.count(deed, 1));
    }
}
