//! Each trick before the hook as it is played, and the reason that is given for one that was missed.

use base::{Moment, STEPS_PER_SECOND, Specimen, Trick, Weather};
use fight::PlayStyle;
use game::Script;
use game::fishing::{FishingCommand, FishingEvent, TrickEvent};
use game::{Event, PlayerView};

use super::Shot;
use super::fishing::with;
use crate::Driver;

const LONGEST_WAIT: u32 = 60 * STEPS_PER_SECOND;
/// A fish with a trick may take straight away, or find no prey, so it is called more than once.
const CALLS: u32 = 10;

pub(super) const SHOTS: &[Shot] = &[
    ("habit-thief", || playing(by_day("lily_bay", "rod_pole"), Trick::Thief, 18)),
    ("habit-lifter", || playing(by_day("lily_bay", "rod_pole"), Trick::Lifter, 60)),
    ("habit-skittish", || playing(by_day("lily_bay", "rod_pole"), Trick::Skittish, 130)),
    ("habit-follower", || playing(by_day("boardwalk", "rod_spinning"), Trick::Follower, 70)),
    ("habit-drop-taker", || playing(by_day("lily_bay", "rod_pole"), Trick::DropTaker, 90)),
    ("habit-lamp-seeker", || {
        playing(with("sand_spit", "rod_feeder", Moment::at(3, 23), Weather::Clear), Trick::LampSeeker, 130)
    }),
    ("habit-shoaler", || playing(by_day("pebble_beach", "rod_pole"), Trick::Shoaler, 130)),
    ("habit-bully", || playing(by_day("boardwalk", "rod_feeder"), Trick::Bully, 60)),
    ("habit-pirate", || playing(by_day("sand_spit", "rod_feeder"), Trick::Pirate, 110)),
    ("habit-rooter", || playing(by_day("sand_spit", "rod_feeder"), Trick::Rooter, 130)),
    ("habit-riser", || playing(by_day("sand_spit", "rod_spinning"), Trick::Riser, 260)),
    ("habit-bird-feeder", || playing(by_day("surf_beach", "rod_sea_spinning"), Trick::BirdFeeder, 130)),
    ("habit-missed", || {
        let is_missed = |event: &Event| matches!(event, Event::Fishing(FishingEvent::Trick(TrickEvent::Missed(..))));
        let mut driver = called(by_day("lily_bay", "rod_pole"), Trick::Thief, |driver| driver.events().any(is_missed));
        driver.wait(12);
        driver
    }),
];

fn by_day(spot: &str, blank: &str) -> Driver {
    with(spot, blank, Moment::at(3, 11), Weather::Clear)
}

fn playing(driver: Driver, trick: Trick, steps: u32) -> Driver {
    let sign = |game: PlayerView| game.fishing().sign.or(game.showing());
    called(driver, trick, |driver| sign(driver.game()).is_some_and(|sign| sign.trick == trick && sign.steps >= steps))
}

/// Calls a fish with `trick`, and fishes as if it had none until the moment that is `wanted`.
fn called(mut driver: Driver, trick: Trick, wanted: impl Fn(&Driver) -> bool) -> Driver {
    let species = driver.truth().all_species().iter().find(|species| species.tricks == [trick]);
    let (id, size) = species.map(|species| (species.id, species.size)).expect("the album has a fish with each trick");
    let mut script = Script::new(1);
    script.habit = PlayStyle::Untaught;
    script.reaction = if trick == Trick::Thief { 24 } else { script.reaction };
    for step in 0..CALLS * LONGEST_WAIT {
        if step % LONGEST_WAIT == 0 {
            driver.send(FishingCommand::Call(Specimen::new(id, size.median, bite::length_at(&size, size.median))));
        }
        let inputs = script.inputs(driver.game());
        driver.hands(inputs.controls[0]);
        if wanted(&driver) {
            return driver;
        }
        inputs.commands.into_iter().for_each(|(_, command)| driver.send(command));
    }
    panic!("no {trick:?} has played");
}
