//! Going to another water, or to another hour.

use base::{Moment, WaterId};
use world::Point;

use crate::{AnglerId, Event, Game, Mode, Refusal};

/// Metres between anglers who arrive together.
const ELBOW_ROOM: f32 = 4.0;
/// Metres into the yard at which the gate puts an angler down: still in reach of it, and in sight of the hut.
const INSIDE_THE_GATE: f32 = 2.9;

impl Game {
    /// Whether the way to a water is known yet.
    pub fn check_open(&self, id: WaterId) -> Result<(), Refusal> {
        self.content.water(id).ok_or(Refusal::Unknown)?;
        match self.content.career.key_to(id) {
            Some(key) if self.mode() == Mode::Career && !self.is_done(&key.id) => Err(Refusal::WaterClosed(id)),
            _ => Ok(()),
        }
    }

    pub(crate) fn check_everyone_free(&self) -> Result<(), Refusal> {
        if self.state.anglers.iter().all(|angler| angler.is_free()) { Ok(()) } else { Err(Refusal::Busy) }
    }

    /// The one who asks has an empty line reeled in for them. A friend's is the friend's to reel in.
    pub(crate) fn check_ready_to_go(&self, who: AnglerId) -> Result<(), Refusal> {
        let is_ready = |angler| self.angler(angler).is_free() || angler == who && self.line_is_idle(who);
        if self.angler_ids().all(is_ready) { Ok(()) } else { Err(Refusal::Busy) }
    }

    pub(crate) fn check_travel(&self, who: AnglerId, to: WaterId) -> Result<(), Refusal> {
        if to == self.state.water {
            return Err(Refusal::AlreadyThere);
        }
        self.check_open(to)?;
        self.check_ready_to_go(who)
    }

    pub(crate) fn travel(&mut self, who: AnglerId, to: WaterId) {
        let Some(index) = self.content.places().position(|water| water.id == to) else { return };
        let by_the_gate = self.gate_at_hand(who) == Some(to);
        self.lift_out(who);
        self.leave_the_waterside();
        (self.state.water, self.water_index) = (to, index);
        self.take_a_census();
        self.gather_at(match self.water().gate.filter(|_| by_the_gate) {
            Some(gate) => Point::new(gate + if self.at_home() { INSIDE_THE_GATE } else { 0.0 }, 0.0),
            None if self.at_home() => self.doorstep(),
            None => self.water().spots()[0].stand,
        });
        self.tell(who, Event::Travelled(to));
        self.set_clock(self.now());
        self.renew_the_loan();
    }

    pub(crate) fn gather_at(&mut self, landing: Point) {
        for angler in self.angler_ids() {
            self.place(angler, landing.shift(ELBOW_ROOM * angler.0 as f32, 0.0));
        }
    }

    pub(crate) fn check_rest(&self, who: AnglerId, until: Moment) -> Result<(), Refusal> {
        if until <= self.now() || until.day() > self.now().day() + Moment::DAYS_PER_YEAR {
            return Err(Refusal::NotInTheComingYear);
        }
        self.check_ready_to_go(who)
    }

    pub(crate) fn rest(&mut self, who: AnglerId, until: Moment) {
        self.lift_out(who);
        self.leave_the_waterside();
        self.tell(who, Event::Rested);
        self.set_clock(until);
        self.renew_the_loan();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career};
    use crate::{Command, Inputs};

    #[test]
    fn resting_reaches_the_coming_year_and_nothing_else() {
        let mut game = career();
        for until in [Moment::at(0, 5), game.now(), Moment::at(13, 0)] {
            assert_eq!(game.check(ME, &Command::Rest(until)), Err(Refusal::NotInTheComingYear));
        }
        game.step(&Inputs::command(Command::Rest(Moment::at(12, 23))));
        assert_eq!((game.conditions().moment, game.played()), (Moment::at(12, 23), 0));
    }
}
