//! Fights as the picture alone tells them, with the coach and the gauges off.

use base::{FightPattern, Grams, Moment, STEPS_PER_SECOND, Weather};
use fight::{Drag, FightKind, FightView, Mood};
use game::fishing::{FishingCommand, Phase};
use game::{Controls, Script};
use ui::input::Action;
use world::RefugeKind;

use super::Shot;
use super::fishing::{local_fish, until, with};
use crate::Driver;

const LONGEST_WAIT: u32 = 900 * STEPS_PER_SECOND;
/// Steps into a tell at which it has grown, and is not yet over.
const TOLD: u32 = 14;

/// A fish of each weight that the water holds, running.
macro_rules! sizes {
    ($($water:literal at $spot:literal: $($name:literal $grams:literal),+;)+) => {
        &[$($((concat!("fight-size-", $water, "-", $name), || size($spot, $grams)),)+)+]
    };
}

pub(super) const SIZES: &[Shot] = sizes![
    "pond" at "old_jetty": "300g" 300, "5kg" 5_000;
    "river" at "sand_spit": "300g" 300, "5kg" 5_000;
    "marsh" at "black_pool": "300g" 300, "5kg" 5_000;
    "lake" at "pebble_beach": "300g" 300, "5kg" 5_000;
    "estuary" at "surf_beach": "300g" 300, "5kg" 5_000;
    "sea" at "the_wreck": "300g" 300, "5kg" 5_000, "300kg" 300_000;
];

pub(super) const MOMENTS: &[Shot] = &[
    ("fight-tell", || by_the_willow().play(TOLD, |fight| fight.coming.is_some() && fight.refuge.is_some())),
    ("fight-stagger", || by_the_willow().play(8, |fight| fight.mood.pulls())),
    ("fight-held", || {
        let holding = Staged { hands: Some(Controls { lock: true, across: -1.0, ..IDLE }), ..by_the_willow() };
        holding.play(22, |fight| fight.mood.pulls() && fight.refuge.is_some())
    }),
    ("fight-given-line", || {
        let giving = Staged { hands: Some(GIVING), ..Staged::new("mill_race", 5_000, (0.0, 9.0)) };
        giving.play(24, |fight| fight.mood.pulls() && fight.hands.drag == Drag::Open)
    }),
    ("fight-stuck", || {
        let giving = Staged { hands: Some(GIVING), ..Staged::new("sand_spit", 5_000, (2.0, 9.0)) };
        giving.play(10, |fight| fight.mood == Mood::Stuck && fight.fray > 0.5)
    }),
    ("fight-near-breaking", || {
        let hauling = Some(Controls { reel_a: true, ..IDLE });
        let staged = Staged { hands: hauling, ..Staged::new("bridge_pool", 12_000, (-9.0, 6.0)) };
        staged.play(0, |fight| (0.88..1.0).contains(&fight.tension))
    }),
    ("fight-dive", || {
        let sounding = Staged { pattern: FightPattern::Sounding, ..Staged::new("granite_drop", 9_000, (-12.0, 4.0)) };
        sounding.play(30, |fight| fight.mood == Mood::Dive)
    }),
    ("fight-jump", || {
        let jumper = Staged { pattern: FightPattern::Greyhounding, ..Staged::new("blue_deep", 300_000, (8.0, 14.0)) };
        jumper.play(20, |fight| fight.mood == Mood::Jump)
    }),
    ("fight-tow", || {
        Staged::new("blue_deep", 300_000, (14.0, -2.0)).play(70, |it| it.mood.pulls() && it.refuge.is_none())
    }),
    ("fight-hull", || {
        let under = |fight: &FightView| fight.refuge.is_some_and(|it| it.kind == RefugeKind::Hull);
        Staged::new("blue_deep", 30_000, (9.0, 9.0)).play(24, under)
    }),
    ("fight-night", || {
        let driver = bare(with("lily_bay", "rod_spinning", Moment::at(3, 23), Weather::Clear));
        Staged::on(driver, 5_000, (0.0, 10.0)).play(24, |fight| fight.mood.pulls())
    }),
    ("fight-pole", || {
        let driver = bare(with("lily_bay", "rod_pole", Moment::at(3, 10), Weather::Clear));
        Staged::on(driver, 1_500, (1.0, 6.0)).play(20, |fight| fight.mood.pulls())
    }),
    ("fight-ice", || {
        let mut driver = with("pebble_beach", "rod_winter", Moment::at(10, 11), Weather::Clear);
        (0..70).for_each(|_| driver.hands(Controls { out: 1.0, ..IDLE }));
        driver.wait(20);
        driver.press(Action::Confirm);
        let mut driver = until(driver, |view| matches!(view.phase, Phase::Waiting { .. }));
        let (hole, angler) = (driver.game().fishing().rig.expect("it is down"), driver.game().angler().position());
        driver.send(FishingCommand::ReelIn);
        let staged = Staged::on(bare(driver), 5_000, (hole.x - angler.x, hole.y - angler.y));
        Staged { hands: Some(IDLE), ..staged }.play(25, |fight| fight.rubs_on_ice() && fight.mood.pulls())
    }),
    ("fight-net", || {
        Staged::new("pebble_beach", 5_000, (-3.0, 7.0))
            .play(12, |fight| fight.line_out < 2.4 && fight.intent() == Mood::Calm)
    }),
    ("fight-last-lunge", || {
        Staged::new("pebble_beach", 5_000, (-3.0, 7.0)).play(18, |fight| matches!(fight.mood, Mood::Surge(_)))
    }),
    ("fight-alongside", || {
        let giant = Staged::new("blue_deep", 300_000, (3.0, 3.0));
        giant.play(30, |fight| fight.kind == FightKind::Giant && fight.line_out < 2.4 && fight.mood == Mood::Calm)
    }),
    ("fight-swing", || trophy("old_jetty", 300, 13)),
    ("fight-trophy-300g", || trophy("old_jetty", 300, 38)),
    ("fight-trophy-5kg", || trophy("sand_spit", 5_000, 60)),
    ("fight-trophy-30kg", || trophy("surf_beach", 30_000, 60)),
    ("fight-trophy-300kg", || trophy("the_wreck", 300_000, 60)),
];

const IDLE: Controls =
    Controls { across: 0.0, out: 0.0, aim: None, reel_a: false, reel_b: false, lock: false, footwork: 0 };
const GIVING: Controls = Controls { reel_b: true, ..IDLE };

/// A practice fight among the water's own refuges.
struct Staged {
    driver: Driver,
    weight: Grams,
    pattern: FightPattern,
    /// Metres aside and out from the angler at which it is hooked.
    hooked_at: (f32, f32),
    /// Held throughout; with `None` the fish is played well.
    hands: Option<Controls>,
}

impl Staged {
    fn new(spot: &str, grams: u32, hooked_at: (f32, f32)) -> Self {
        Self::on(at(spot, grams), grams, hooked_at)
    }

    fn on(driver: Driver, grams: u32, hooked_at: (f32, f32)) -> Self {
        Self { driver, weight: Grams(grams), pattern: FightPattern::Burst, hooked_at, hands: None }
    }

    /// Hooks one fish after another until a fight has been as `wanted` for so many `steps`.
    fn play(self, steps: u32, wanted: impl Fn(&FightView) -> bool) -> Driver {
        let Self { mut driver, weight, pattern, hooked_at, hands } = self;
        let at = Some(driver.game().angler().position().shift(hooked_at.0, hooked_at.1));
        let (mut script, mut held) = (Script::new(1), 0);
        for _ in 0..LONGEST_WAIT {
            if driver.game().fishing().phase == Phase::Idle {
                driver.send(FishingCommand::Spar { weight, pattern, margin: 1.0, at });
            }
            let Phase::Fighting { fight, .. } = driver.game().fishing().phase else {
                driver.hands(IDLE);
                continue;
            };
            let controls = hands.unwrap_or_else(|| script.hands(driver.game()));
            held = if wanted(&fight) { held + 1 } else { 0 };
            if held > steps {
                driver.hold(controls);
                return driver;
            }
            driver.hands(controls);
        }
        panic!("no fight with a fish of {weight:?} went as wanted");
    }
}

fn by_the_willow() -> Staged {
    Staged::new("willow_hole", 5_000, (0.5, 4.5))
}

fn size(spot: &str, grams: u32) -> Driver {
    Staged::new(spot, grams, (0.0, 7.0)).play(20, |fight| fight.mood.pulls())
}

/// On a summer morning, with a rod that suits a fish of so many `grams`.
fn at(spot: &str, grams: u32) -> Driver {
    bare(with(spot, if grams < 20_000 { "rod_spinning" } else { "rod_boat" }, Moment::at(3, 10), Weather::Clear))
}

/// Turns the coach and the gauges off, as a player would.
fn bare(mut driver: Driver) -> Driver {
    driver.press(Action::Pause);
    ["pause-settings", "setting-coach", "setting-gauges"].into_iter().for_each(|id| driver.choose(id));
    [Action::Back; 2].into_iter().for_each(|action| driver.press(action));
    driver
}

/// So many `steps` after landing the local fish that is nearest to this weight.
fn trophy(spot: &str, grams: u32, steps: u32) -> Driver {
    let mut driver = at(spot, grams);
    let fish = local_fish(&driver, Grams(grams), |_| true);
    driver.send(FishingCommand::Land(fish));
    driver.wait(steps);
    driver
}
