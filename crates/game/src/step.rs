//! The one door.

use base::Moment;

use crate::{AnglerId, Event, Events, Game, Inputs};

impl Game {
    /// Carries out the commands and then, unless paused, moves the world on by a sixtieth of a second.
    pub fn step(&mut self, inputs: &Inputs) -> Events {
        for (who, command) in &inputs.commands {
            match self.check(*who, command) {
                Ok(()) => self.apply(*who, command),
                Err(refusal) => self.tell(*who, Event::Refused(refusal)),
            }
        }
        if !inputs.paused {
            self.state.played += 1;
            self.set_clock(self.state.now.after(1));
            for who in self.angler_ids() {
                let controls = inputs.controls.get(who.0).copied().unwrap_or_default();
                self.walk(who, controls);
                self.fish(who, controls);
                self.angler_mut(who).held = controls;
            }
            self.tend_the_waterside();
        }
        std::mem::take(&mut self.events)
    }

    pub(crate) fn tell(&mut self, who: AnglerId, event: Event) {
        self.events.push((who, event));
    }

    /// Moves the clock, by a step or by a leap, and lets the conditions follow.
    pub(crate) fn set_clock(&mut self, now: Moment) {
        self.state.now = now;
        let conditions = self.state.climate.at(self.water(), now);
        let before = std::mem::replace(&mut self.conditions, conditions);
        if let Some(frenzy) = conditions.frenzy.filter(|&frenzy| before.frenzy != Some(frenzy)) {
            self.tell(AnglerId::FIRST, Event::FrenzyBegan(frenzy.spot));
        }
        if before.frozen && !conditions.frozen {
            self.leave_the_ice();
        }
    }
}
