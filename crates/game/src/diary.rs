//! `Diary`: the page of the day's fish, which a night's sleep turns.

use base::{FindId, Grams, Moment, Specimen};
use save::{Stored, Unfit, restore, stored_as};

use crate::environment::Environment;
use crate::outbox::Outbox;
use crate::{AnglerId, Event};

/// A rest that lasts past this hour is a night's sleep.
const SMALL_HOURS: u32 = 4;

/// What has been caught and lost between two sleeps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Day {
    pub catches: u32,
    pub weight: Grams,
    /// The first of each new species.
    pub firsts: Vec<Specimen>,
    /// The heaviest that was landed, and the heaviest that got away.
    pub best: Option<Specimen>,
    pub lost: Option<Specimen>,
    /// Each thing once.
    pub finds: Vec<FindId>,
}

stored_as!(Day => Day { catches, weight: grams, firsts, best, lost, finds });

/// A night's sleep, and the day that it ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub lay_down: Moment,
    pub woke: Moment,
    pub day: Day,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Diary {
    today: Day,
    /// It is shown once, on waking, so it is not saved.
    last_night: Option<Night>,
}

impl Day {
    pub fn is_blank(&self) -> bool {
        self.best.is_none() && self.lost.is_none()
    }
}

fn keep_the_heavier(kept: &mut Option<Specimen>, fish: Specimen) {
    *kept = Some(kept.filter(|kept| kept.weight >= fish.weight).unwrap_or(fish));
}

impl Diary {
    pub(crate) fn last_night(&self) -> Option<&Night> {
        self.last_night.as_ref()
    }

    pub(crate) fn note_catch(&mut self, fish: Specimen, is_new: bool) {
        let today = &mut self.today;
        (today.catches, today.weight) = (today.catches + 1, Grams(today.weight.0.saturating_add(fish.weight.0)));
        today.firsts.extend(is_new.then_some(fish));
        keep_the_heavier(&mut today.best, fish);
    }

    pub(crate) fn note_loss(&mut self, fish: Specimen) {
        keep_the_heavier(&mut self.today.lost, fish);
    }

    pub(crate) fn note_find(&mut self, id: FindId) {
        if !self.today.finds.contains(&id) {
            self.today.finds.push(id);
        }
    }

    /// Turns the page, if the rest that began at `lay_down` has lasted through the night.
    pub(crate) fn wake(&mut self, lay_down: Moment, env: &Environment, out: &mut Outbox) {
        if lay_down.next(SMALL_HOURS) <= env.now() {
            self.last_night = Some(Night { lay_down, woke: env.now(), day: std::mem::take(&mut self.today) });
            out.tell(AnglerId::FIRST, Event::Slept);
        }
    }
}

impl Stored for Diary {
    type Shape = save::Day;

    fn store(&self) -> Self::Shape {
        self.today.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self { today: restore(shape)?, last_night: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outbox::Effect;
    use crate::testing::{ME, career, median_of};
    use crate::{Command, Game, Inputs};

    #[test]
    fn the_page_outlasts_a_nap_and_a_save_and_is_turned_by_a_night() {
        let mut game = career();
        let (usual, spot) = (median_of(&game.truth().album().species[0]), game.host().spot().id);
        let [small, big, bigger] = [100, 300, 900].map(|grams| Specimen { weight: Grams(grams), ..usual });
        [small, big, small].into_iter().for_each(|fish| game.cause(Effect::Caught(fish, spot)));
        [bigger, big].into_iter().for_each(|fish| game.cause(Effect::Lost(fish)));
        let sleeps =
            |game: &mut Game, until| game.step(&Inputs::command(Command::Rest(until))).contains(&(ME, Event::Slept));
        assert!(!sleeps(&mut game, Moment::at(1, 2)));
        game = Game::restore(game.content().clone(), game.saved()).unwrap();
        assert!(sleeps(&mut game, Moment::at(1, 5)));
        let (firsts, best, lost) = (vec![small], Some(big), Some(bigger));
        let page = Day { catches: 3, weight: Grams(500), firsts, best, lost, finds: Vec::new() };
        assert_eq!(game.host().last_night().unwrap().day, page);
        assert!(sleeps(&mut game, Moment::at(2, 5)) && game.host().last_night().unwrap().day.is_blank());
    }
}
