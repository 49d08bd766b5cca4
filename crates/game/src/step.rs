//! The one door.

use base::Moment;
use world::{Climate, Conditions, Water};

use crate::{AnglerId, Event, Events, Game, Inputs};

/// The sky changes slowly and costs more to work out than the rest of a step, so it is read ten times a second.
const STEPS_PER_READING: u64 = 6;

/// The conditions as they were last read, at `now`.
pub(crate) fn reading(climate: &Climate, water: &Water, now: Moment) -> Conditions {
    Conditions { moment: now, ..climate.at(water, Moment(now.0 - now.0 % STEPS_PER_READING)) }
}

impl Game {
    /// Carries out the commands and then, unless paused, moves the world on by a sixtieth of a second.
    pub fn step(&mut self, inputs: &Inputs) -> Events {
        for (who, command) in &inputs.commands {
            match self.check(*who, command) {
                Ok(()) => {
                    self.apply(*who, command);
                    self.count_command(*who, command);
                }
                Err(refusal) => self.tell(*who, Event::Refused(refusal)),
            }
        }
        if !inputs.paused {
            self.state.played += 1;
            self.tick_clock();
            let hands = |who: AnglerId| inputs.controls.get(who.0).copied().unwrap_or_default();
            self.walk_all(hands);
            for who in self.angler_ids() {
                self.fish(who, hands(who));
                self.angler_mut(who).held = hands(who);
            }
            self.tend_the_waterside();
        }
        self.count_events();
        std::mem::take(&mut self.events)
    }

    pub(crate) fn tell(&mut self, who: AnglerId, event: Event) {
        self.events.push((who, event));
    }

    fn tick_clock(&mut self) {
        let now = self.state.now.after(1);
        if now.0.is_multiple_of(STEPS_PER_READING) {
            self.set_clock(now);
        } else {
            (self.state.now, self.conditions.moment) = (now, now);
        }
    }

    /// Moves the clock, and lets the conditions follow.
    pub(crate) fn set_clock(&mut self, now: Moment) {
        let since = std::mem::replace(&mut self.state.now, now);
        self.let_the_pond_spawn(since);
        if since.0 / Moment::HOUR != now.0 / Moment::HOUR {
            self.take_a_census();
        }
        let conditions = reading(&self.state.climate, self.water(), now);
        let before = std::mem::replace(&mut self.conditions, conditions);
        if let Some(frenzy) = conditions.frenzy.filter(|&frenzy| before.frenzy != Some(frenzy)) {
            self.tell(AnglerId::FIRST, Event::FrenzyBegan(frenzy.spot));
        }
        self.tend_the_tanks();
        self.tend_the_farms();
        self.renew_the_order();
        if before.frozen && !conditions.frozen {
            self.leave_the_ice();
        }
    }
}
