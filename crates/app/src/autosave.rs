//! When the open profile is saved without being asked.

use base::STEPS_PER_SECOND;
use game::fishing::FishingEvent;
use game::{Event, Events};

/// Steps that the passing of time, or a walk, may wait to be saved.
const IN_A_WHILE: u32 = 30 * STEPS_PER_SECOND;
/// The same for an act: anything that changes what the player owns or has done. A run of trades costs few writes.
const SOON: u32 = STEPS_PER_SECOND / 2;
/// Steps between tries while saving fails.
const RETRY: u32 = 5 * STEPS_PER_SECOND;

/// Counts down to the next save.
#[derive(Default)]
pub(crate) struct Autosave {
    /// `None` while all is on disk.
    due_in: Option<u32>,
}

impl Autosave {
    /// Notes one step of the game, which was given this many commands.
    pub(crate) fn note(&mut self, time_passed: bool, commands: usize, events: &Events) {
        let refused = events.iter().filter(|(_, event)| matches!(event, Event::Refused(_))).count();
        if commands > refused || events.iter().any(|(_, event)| is_an_act(event)) {
            self.save_within(SOON);
        } else if time_passed {
            self.save_within(IN_A_WHILE);
        }
    }

    /// Something has changed in the profile that is no part of its game.
    pub(crate) fn hasten(&mut self) {
        self.save_within(SOON);
    }

    pub(crate) fn retry(&mut self) {
        self.save_within(RETRY);
    }

    fn save_within(&mut self, steps: u32) {
        self.due_in = Some(self.due_in.map_or(steps, |due_in| due_in.min(steps)));
    }

    /// One step of the app, whether or not the game took one. True while a save is due.
    pub(crate) fn step(&mut self) -> bool {
        self.due_in = self.due_in.map(|steps| steps.saturating_sub(1));
        self.due_in == Some(0)
    }
}

/// A kind of event that is not named here counts, so that a new feature is saved without a thought.
fn is_an_act(event: &Event) -> bool {
    use FishingEvent::{BlankBroke, BlankCracked, Found, Kept, Landed, Lost, Released};
    match event {
        Event::Fishing(event) => {
            matches!(event, Landed(_) | Kept(_) | Released(_) | Found(_) | Lost(_) | BlankCracked | BlankBroke)
        }
        Event::Refused(_) | Event::ReachedSpot(_) | Event::SteppedOnto(_) | Event::FrenzyBegan(_) => false,
        _ => true,
    }
}
