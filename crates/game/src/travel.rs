//! Going to another water, or to another hour.

use base::{Moment, WaterId};

use crate::{AnglerId, Event, Game, Mode, Refusal};

/// Metres between anglers who arrive together.
const ELBOW_ROOM: f32 = 4.0;

impl Game {
    /// Whether the way to a water is known yet.
    pub fn check_open(&self, id: WaterId) -> Result<(), Refusal> {
        let waters = &self.content.waters;
        let index = waters.iter().position(|water| water.id == id).ok_or(Refusal::Unknown)?;
        if index == 0 || self.mode() == Mode::Sandbox {
            return Ok(());
        }
        // A pack's water follows the first one, whatever other packs are on.
        let before = waters[if index < self.content.built_in().waters.len() { index - 1 } else { 0 }].id;
        match waters[index].opens_after.saturating_sub(self.found_at(before)) {
            0 => Ok(()),
            missing => Err(Refusal::WaterClosed { before, missing }),
        }
    }

    pub(crate) fn check_everyone_free(&self) -> Result<(), Refusal> {
        if self.state.anglers.iter().all(|angler| angler.is_free()) { Ok(()) } else { Err(Refusal::Busy) }
    }

    pub(crate) fn check_travel(&self, to: WaterId) -> Result<(), Refusal> {
        if to == self.state.water {
            return Err(Refusal::AlreadyThere);
        }
        self.check_open(to)?;
        self.check_everyone_free()
    }

    pub(crate) fn travel(&mut self, who: AnglerId, to: WaterId) {
        let Some(index) = self.content.waters.iter().position(|water| water.id == to) else { return };
        self.leave_the_waterside();
        (self.state.water, self.water_index) = (to, index);
        let landing = self.water().spots()[0].stand;
        for angler in self.angler_ids() {
            self.place(angler, landing.shift(ELBOW_ROOM * angler.0 as f32, 0.0));
        }
        self.tell(who, Event::Travelled(to));
        self.set_clock(self.now());
    }

    pub(crate) fn check_rest(&self, until: Moment) -> Result<(), Refusal> {
        if until <= self.now() || until.day() > self.now().day() + Moment::DAYS_PER_YEAR {
            return Err(Refusal::NotInTheComingYear);
        }
        self.check_everyone_free()
    }

    pub(crate) fn rest(&mut self, who: AnglerId, until: Moment) {
        self.leave_the_waterside();
        self.tell(who, Event::Rested);
        self.set_clock(until);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career, median_of};
    use crate::{Command, Inputs};

    const POND: WaterId = WaterId::of("mill_pond");
    const RIVER: WaterId = WaterId::of("slow_river");

    #[test]
    fn the_river_opens_with_the_eighth_species_of_the_pond() {
        let mut game = career();
        let fish: Vec<_> = game.species_at(POND).take(8).map(median_of).collect();
        for (caught, specimen) in fish.into_iter().enumerate() {
            let refusal = Refusal::WaterClosed { before: POND, missing: 8 - caught };
            assert_eq!(game.check(ME, &Command::Travel(RIVER)), Err(refusal));
            game.record(ME, specimen, game.spot(ME).id);
        }
        let events = game.step(&Inputs::command(Command::Travel(RIVER)));
        assert!(events.contains(&(ME, Event::WaterOpened(RIVER))));
        assert_eq!((game.water().id, game.spot(ME).id.as_str()), (RIVER, "sand_spit"));
    }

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
