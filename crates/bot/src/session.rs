//! Fishing one place with one kit, until there is a reason to think again.

use base::STEPS_PER_SECOND;
use fight::{PlayStyle, Trolling, power};
use game::fishing::{FishingCommand, FishingEvent, Phase, Signal, Warning};
use game::knowledge::KnowledgeEvent;
use game::{Command, Controls, Event};
use tackle::{Flow, Setup};

use crate::outing::Outing;
use crate::skill::A_NEW_CARD;
use crate::{Bot, MINUTE};

/// Between landing one fish and casting for the next.
const BREATHER: u32 = 2 * STEPS_PER_SECOND / 3;
/// Metres that a rig or a boat may drift before it is brought back.
const ADRIFT: f32 = 3.5;
/// A rig is not brought back more often than this.
const SOAK: u32 = 12 * STEPS_PER_SECOND;
/// A player who has lost the same quarry this often does what the loss card says, whatever their habit.
const HEEDS_THE_CARD_AFTER: u32 = 8;

impl Bot<'_> {
    pub(crate) fn fish(&mut self, outing: &Outing, setup: &Setup) {
        let stand = self.stand(outing, setup);
        let throw = |power| power::throw(power, setup.reach);
        let wanted = (stand.distance(outing.place) - throw(0.0)) / (throw(1.0) - throw(0.0)).max(f32::EPSILON);
        self.script.power = wanted.min(0.98);
        let is_a_nemesis = outing.quarry.is_some_and(|species| self.pursuit(species).losses >= HEEDS_THE_CARD_AFTER);
        self.script.habit = if is_a_nemesis { PlayStyle::Attentive } else { self.manner.habit };
        self.script.cadence = outing.cadence;
        self.script.helm = f32::from(outing.trolling.is_some());
        self.script.full_throttle = outing.trolling == Some(Trolling::Fast);
        self.walk_to(stand);
        let until = self.game.host().played() + outing.lasts;
        while self.game.host().played() < until && self.is_fit_to_cast(setup) {
            if self.game.host().angler().position().distance(stand) > ADRIFT {
                self.walk_to(stand);
            }
            if let Some(feed) = self.feed().filter(|_| outing.feeds && self.game.host().fed_at(outing.place).is_none())
            {
                self.order(Command::Feed(feed.into(), outing.place));
            }
            if !self.cast(outing, setup.flow, until)
                || outing.catch.is_some_and(|enough| self.gear().keepnet().fish().len() >= enough)
            {
                break;
            }
        }
        self.diary.end_wait(self.clock(), None);
    }

    /// Nothing has been lost from the rod, and there is room in the net.
    fn is_fit_to_cast(&self, rigged: &Setup) -> bool {
        let whole = |now: Setup| {
            now.rod == rigged.rod
                && now.offered().eq(rigged.offered())
                && now.hooks.len() == rigged.hooks.len()
                && now.leader == rigged.leader
        };
        self.game.host().setup().is_ok_and(whole)
            && !self.gear().keepnet().overflows()
            && self.game.host().conditions().frozen == rigged.blank.ice
    }

    /// Returns whether the quarry was lost on tackle too light for it.
    fn learn_from_a_loss(&mut self, outing: &Outing) -> bool {
        let Some(loss) = self.game.host().fishing().loss.filter(|loss| outing.quarry == Some(loss.species)) else {
            return false;
        };
        let (pursuit, was_too_light) = (self.pursuits.entry(loss.species).or_default(), loss.required > loss.held);
        pursuit.losses += 1;
        if was_too_light {
            pursuit.strain = pursuit.strain.max(loss.required.0);
        }
        was_too_light
    }

    /// One cast, to its end. Returns whether to make another.
    fn cast(&mut self, outing: &Outing, flow: Flow, until: u64) -> bool {
        let (mut carry_on, mut begun) = (true, false);
        for _ in 0..BREATHER {
            self.step(Controls::default());
        }
        for step in 0_u32.. {
            if let Some(command) = self.script.command_for_a_trick(self.game.host()) {
                self.order(command);
                begun = true;
            }
            let view = self.game.host().fishing();
            let hands = self.script.hands(self.game.host());
            match view.phase {
                Phase::Idle if begun || step > STEPS_PER_SECOND => return carry_on && begun,
                Phase::Idle => {}
                Phase::Landed(catch) => {
                    let (species, new) =
                        (catch.fish.species, catch.entry.is_some_and(|entry| entry.previous_best.is_none()));
                    if new {
                        self.diary.firsts.push((self.clock(), species));
                        self.linger(A_NEW_CARD);
                    }
                    let was_asked_for = self.request_for(species).is_some();
                    // A match counts a fish as it is landed, and leaves no time to sell a full net.
                    let in_a_match = self.game.host().current_match().is_some();
                    self.order(if in_a_match { FishingCommand::Release } else { FishingCommand::Keep });
                    self.note_the_news_of_a_catch(species, outing.place);
                    let is_enough = if was_asked_for { self.request_for(species).is_none() } else { new };
                    return carry_on && !(is_enough && outing.quarry == Some(species));
                }
                Phase::Waiting { signal: Signal::Still, .. } | Phase::Working { .. } if view.visitor.is_none() => {
                    let waiting = matches!(view.phase, Phase::Waiting { .. });
                    let adrift =
                        waiting && view.steps > SOAK && view.rig.is_some_and(|rig| rig.distance(outing.place) > ADRIFT);
                    // A bottom rig that is about to be taken trembles, so a spell is not cut short to the second.
                    if adrift || !carry_on || self.game.host().played() > until + MINUTE / 2 {
                        self.order(FishingCommand::ReelIn);
                    }
                }
                _ => begun = true,
            }
            for (_, event) in self.step(hands) {
                match event {
                    Event::Fishing(FishingEvent::Bit { .. } | FishingEvent::BlewUp(_)) => {
                        self.diary.end_wait(self.clock(), Some(flow))
                    }
                    Event::Fishing(FishingEvent::Lost(_)) => carry_on &= !self.learn_from_a_loss(outing),
                    Event::Fishing(FishingEvent::Warned(Warning::NothingBites)) => carry_on = false,
                    Event::Knowledge(KnowledgeEvent::Learned(species, _)) if outing.quarry == Some(species) => {
                        carry_on = false
                    }
                    _ => {}
                }
            }
        }
        false
    }
}
