//! The gauges, the coach and the loss card of a fight near cover.

use base::{FightPattern, Grams, Moment, Weather};
use fight::{Advice, Course, FightKind, FightView, Loss, Mood};
use game::fishing::{FishingCommand, Phase};
use game::{Controls, Mode};
use ui::input::{Button, Input, Key};
use world::Point;

use super::Shot;
use super::fishing::{call_a_plain_fish, until, with};
use crate::Driver;

/// More fights than chance needs to bring any of these moments about.
const TRIES: u64 = 20;

/// Steps after which the card of a loss has gone.
const LONGEST_CARD: u32 = 600;
/// A place to the left of the fallen tree at the Sand Spit, and a margin.
const BY_THE_SNAG: (Point, f32) = (Point::new(45.0, 10.0), 1.2);
/// Too heavy to be pulled straight out on the first rod, and light enough for its line.
const ON_A_POLE: Grams = Grams(1000);

pub(super) const SHOTS: &[Shot] = &[
    ("fight-hud-tell", || {
        let mut driver = by_the_lilies();
        while fight(&driver).is_some_and(|fight| !fight.mood.pulls()) {
            driver.wait(1);
        }
        driver
    }),
    ("fight-hud-hold", || told_to_hold(Input::Down(Button::Key(Key::Left)))),
    ("fight-hud-mouse", || told_to_hold(Input::Pointer(150, 230))),
    ("fight-hud-stuck", || {
        let is_fraying = |fight: FightView| fight.mood == Mood::Stuck && (0.5..0.8).contains(&fight.fray);
        reach(sand_spit(), BY_THE_SNAG, give, |driver| fight(driver).is_some_and(is_fraying))
    }),
    ("fight-hud-pole", || {
        let mut driver = with("backwater", "rod_stick", Moment::at(3, 7), Weather::Clear);
        call_a_plain_fish(&mut driver, ON_A_POLE);
        until(
            driver,
            |view| matches!(view.phase, Phase::Fighting { fight, .. } if fight.kind == FightKind::Pole && view.steps > 90),
        )
    }),
    ("fight-hud-giant", || {
        let driver = with("blue_deep", "rod_boat", Moment::at(3, 12), Weather::Clear);
        let driver = super::fishing::spar(driver, FightPattern::Sounding, 0.9);
        until(
            driver,
            |view| matches!(view.phase, Phase::Fighting { fight, .. } if fight.through > 0.4 && fight.mood.pulls()),
        )
    }),
    ("fight-hud-cut-off", || lose(sand_spit(), BY_THE_SNAG, give, Loss::CutOff)),
    ("fight-hud-snapped", || {
        let wind = |_: &FightView| Controls { reel_a: true, ..Controls::default() };
        lose(sand_spit(), (Point::new(36.0, 16.0), 0.8), wind, Loss::CrankedIntoRun)
    }),
    ("fight-hud-ice", || {
        let mut driver = super::fishing::ice();
        driver.wait(LONGEST_CARD);
        let hole = driver.game().angler().position().shift(0.5, 1.0);
        lose(driver, (hole, 1.2), hold, Loss::CutOff)
    }),
];

pub fn fight(driver: &Driver) -> Option<FightView> {
    if let Phase::Fighting { fight, .. } = driver.game().fishing().phase { Some(fight) } else { None }
}

/// Hooks a fish at the Old Jetty whose first run is to the right, for the lilies.
pub fn hook_by_the_lilies(driver: &mut Driver) {
    hook(driver, Point::new(52.0, 7.0), 1.5);
}

fn hook(driver: &mut Driver, at: Point, margin: f32) {
    driver.send(FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Burst, margin, at: Some(at) });
}

fn by_the_lilies() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.stage("old_jetty", Moment::at(3, 9), Weather::Clear);
    hook_by_the_lilies(&mut driver);
    driver
}

fn sand_spit() -> Driver {
    with("sand_spit", "rod_feeder", Moment::at(3, 9), Weather::Clear)
}

fn give(fight: &FightView) -> Controls {
    Controls { reel_b: fight.mood.pulls(), reel_a: fight.intent() == Mood::Calm, ..Controls::default() }
}

/// Pulls against every run, on a locked drag.
fn hold(fight: &FightView) -> Controls {
    let (across, out) = match fight.intent().course() {
        Some(Course::Left) => (1.0, 0.0),
        Some(Course::Right) => (-1.0, 0.0),
        Some(Course::Up) => (0.0, -1.0),
        Some(Course::Down) => (0.0, 1.0),
        None => return give(fight),
    };
    Controls { across, out, lock: true, ..Controls::default() }
}

/// Hooks fish `at` a place and plays them with `hands` until the game is as `wanted`.
fn reach(
    mut driver: Driver,
    (at, margin): (Point, f32),
    hands: fn(&FightView) -> Controls,
    wanted: impl Fn(&Driver) -> bool,
) -> Driver {
    for _ in 0..TRIES {
        hook(&mut driver, at, margin);
        while let Some(fight) = fight(&driver) {
            driver.hands(hands(&fight));
            if wanted(&driver) {
                return driver;
            }
        }
        driver.wait(LONGEST_CARD);
    }
    panic!("no fight went as the shot wants");
}

fn lose(driver: Driver, hooked: (Point, f32), hands: fn(&FightView) -> Controls, cause: Loss) -> Driver {
    let mut driver =
        reach(driver, hooked, hands, |it| it.game().fishing().loss.is_some_and(|loss| loss.cause == cause));
    driver.wait(100);
    driver
}

/// Steers away from the lilies with `input` until the coach calls for the lock.
fn told_to_hold(input: Input) -> Driver {
    let mut driver = by_the_lilies();
    driver.give(input);
    while fight(&driver).expect("the coach calls before the fight is over").advice() != Advice::StopIt {
        driver.wait(1);
    }
    driver
}
