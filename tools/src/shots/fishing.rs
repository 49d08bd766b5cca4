//! Every phase of every way to fish.

use base::{FightPattern, Grams, ItemId, Moment, STEPS_PER_SECOND, Species, Specimen, Weather};
use fight::{Band, Mood, Style};
use game::fishing::{FishingCommand, FishingView, Phase, Signal, Stage};
use game::{Controls, Inputs, Mode, Script};
use tackle::GearCommand;
use ui::input::{Action, Button, Input, Key};

use super::Shot;
use crate::Driver;

const LONGEST_WAIT: u32 = 600 * STEPS_PER_SECOND;
const WINTER: u32 = 10;

pub(super) const SHOTS: &[Shot] = &[
    ("fishing-charge", || until(pond(), |view| matches!(view.phase, Phase::Charging { power: 0.8.., .. }))),
    ("fishing-flight", || until(river(), |view| matches!(view.phase, Phase::Flying { through: 0.55.., .. }))),
    ("fishing-nibble", || {
        until(pond(), |view| matches!(view.phase, Phase::Waiting { signal: Signal::Nibble(0.4..), .. }))
    }),
    ("fishing-refusal", || {
        let refusing = |view: &FishingView| {
            view.visitor.is_some_and(|fish| fish.stage == Stage::Leaving && fish.objection.is_some())
        };
        until(with("lily_bay", "rod_pole", Moment::at(0, 12), Weather::Clear), refusing)
    }),
    ("fishing-bite", || {
        until(pond(), |view| matches!(view.phase, Phase::Waiting { signal: Signal::Bite(..0.95), .. }))
    }),
    ("fishing-pull-out", || until(pond(), |view| matches!(view.phase, Phase::Striking { .. }) && view.steps > 40)),
    ("fishing-landed", || {
        let mut driver = until(pond(), |view| matches!(view.phase, Phase::Landed(_)));
        driver.wait(35);
        driver
    }),
    ("fishing-behind-the-stall", || {
        let mut driver = pond();
        driver.go_to(world::Fixture::Stall);
        (0..28).for_each(|_| driver.hands(Controls { across: -1.0, ..Controls::default() }));
        driver
    }),
    ("fishing-pod", pod),
    ("fishing-docked", || {
        let mut driver = until(river(), |view| matches!(view.phase, Phase::Waiting { .. }) && view.steps > 30);
        driver.press(Action::Confirm);
        driver.wait(10);
        driver
    }),
    ("fishing-frenzy", frenzy),
    ("fishing-cadence", || {
        let mut script = Script::new(1);
        script.cadence = Some(Band::Common);
        play(marsh(), script, |view| matches!(view.phase, Phase::Working { work, .. } if work.pinned().is_some()))
    }),
    ("fishing-run", || {
        fight(river(), FightPattern::Burst, |mood, through| matches!(mood, Mood::Run(_)) && through > 0.5)
    }),
    ("fishing-jump", || {
        fight(marsh(), FightPattern::Greyhounding, |mood, through| mood == Mood::Jump && through > 0.4)
    }),
    ("fishing-one-button", || {
        let mut driver = river();
        driver.send(FishingCommand::SetStyle(Style::OneButton));
        until(spar(driver, FightPattern::Steady, 1.0), |view| view.steps > 150)
    }),
    ("fishing-loss", loss),
    ("fishing-drill", || {
        let mut driver = ice();
        driver.wait(30);
        driver
    }),
    ("fishing-jig", || {
        until(ice(), |view| view.jig.and_then(|jig| jig.follower).is_some_and(|fish| fish.keenness > 0.5))
    }),
    ("fishing-lurker", || {
        let mut driver = pond();
        super::career::fish_until(&mut driver, |game| game.lurker().is_some() && game.is_free());
        while driver
            .game()
            .lurker()
            .and_then(|lurker| lurker.rolling)
            .is_none_or(|through| !(0.4..0.5).contains(&through))
        {
            driver.wait(1);
        }
        driver
    }),
    ("fishing-troll", || {
        let (driver, mut script) =
            (with("kelp_reef", "rod_trolling", Moment::at(3, 10), Weather::Clear), Script::new(1));
        script.helm = 1.0;
        play(driver, script, |view| view.beside_bait)
    }),
    ("fishing-paused", || {
        let carp_rod = with("boardwalk", "rod_carp", Moment::at(3, 18), Weather::Clear);
        let mut driver = spar(carp_rod, FightPattern::Steady, 1.0);
        driver.press(ui::input::Action::Pause);
        driver
    }),
    ("fishing-giant", || {
        let driver = with("blue_deep", "rod_boat", Moment::at(3, 18), Weather::Clear);
        fight(driver, FightPattern::Sounding, |mood, through| mood == Mood::Dive && through > 0.3)
    }),
];

pub(crate) fn with(spot: &str, blank: &str, moment: Moment, weather: Weather) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    let mut rods = driver.game().gear().rods();
    let (kit, _) = rods.find(|(_, rod)| rod.kit.blank().id == ItemId::of(blank)).expect("a sandbox has every rod");
    drop(rods);
    driver.send(GearCommand::Hold(kit));
    driver.stage(spot, moment, weather);
    driver
}

fn pond() -> Driver {
    Driver::playing(Mode::Career)
}

fn river() -> Driver {
    with("sand_spit", "rod_feeder", Moment::at(3, 9), Weather::Clear)
}

fn marsh() -> Driver {
    with("boardwalk", "rod_spinning", Moment::at(3, 23), Weather::Clear)
}

/// Out on the lake, with the auger turning.
pub(super) fn ice() -> Driver {
    let mut driver = with("pebble_beach", "rod_winter", Moment::at(WINTER, 11), Weather::Snow);
    (0..140).for_each(|_| driver.hands(Controls { out: 1.0, ..Controls::default() }));
    driver.wait(20);
    driver.press(Action::Confirm);
    driver
}

pub(crate) fn until(driver: Driver, wanted: impl Fn(&FishingView) -> bool) -> Driver {
    play(driver, Script::new(1), wanted)
}

/// Stops with the reel and the helm still held, so that drawing the shot does not let go of a cast or stop the boat.
fn play(mut driver: Driver, mut script: Script, wanted: impl Fn(&FishingView) -> bool) -> Driver {
    for _ in 0..LONGEST_WAIT {
        let Inputs { controls, commands, .. } = script.inputs(driver.game());
        driver.hands(controls[0]);
        if wanted(&driver.game().fishing()) {
            for (held, key) in [(controls[0].reel_a, Key::Space), (script.helm > 0.0, Key::Right)] {
                if held {
                    driver.app.input(Input::Down(Button::Key(key)));
                }
            }
            return driver;
        }
        commands.into_iter().for_each(|(_, command)| driver.send(command));
    }
    panic!("the script is still at {:?}", driver.game().fishing());
}

/// A fish of this `weight`, of the local species that it suits best among those that are `allowed`.
pub(super) fn local_fish(driver: &Driver, weight: Grams, allowed: impl Fn(&Species) -> bool) -> Specimen {
    let album = driver.app.game().truth().album().species.iter();
    let locals = album.filter(|species| species.water == driver.game().water().id && allowed(species));
    let species = locals.min_by_key(|species| species.size.median.0.abs_diff(weight.0)).expect("a water has such fish");
    Specimen::new(species.id, weight, bite::length_at(&species.size, weight))
}

/// Makes the next bite that of a local fish of this `weight`, which has no trick.
pub(crate) fn call_a_plain_fish(driver: &mut Driver, weight: Grams) {
    let fish = local_fish(driver, weight, |species| species.tricks.is_empty());
    driver.send(FishingCommand::Call(fish));
}

pub(crate) fn spar(mut driver: Driver, pattern: FightPattern, margin: f32) -> Driver {
    let weight = Grams(if pattern == FightPattern::Sounding { 150_000 } else { 12_000 });
    driver.send(FishingCommand::Spar { weight, pattern, margin, at: None });
    driver
}

fn fight(driver: Driver, pattern: FightPattern, wanted: fn(Mood, f32) -> bool) -> Driver {
    until(
        spar(driver, pattern, 0.7),
        |view| matches!(view.phase, Phase::Fighting { fight, .. } if view.steps > 200 && wanted(fight.mood, fight.through)),
    )
}

fn loss() -> Driver {
    let mut driver = until(spar(river(), FightPattern::Burst, 0.9), |view| view.steps > 300);
    while matches!(driver.game().fishing().phase, Phase::Fighting { .. }) {
        driver.hands(Controls { reel_a: true, ..Controls::default() });
    }
    assert!(driver.game().fishing().loss.is_some(), "holding the reel has not lost the fish");
    driver.wait(100);
    driver
}

/// Fish boil under the gulls, beside a fed spot.
fn frenzy() -> Driver {
    let mut driver = with("surf_beach", "rod_surf", Moment::at(0, 9), Weather::Clear);
    let (climate, water) = (*driver.game().climate(), driver.game().water().clone());
    let mut hours = (1..Moment::DAYS_PER_YEAR).flat_map(|day| (8..17).map(move |hour| Moment::at(day, hour)));
    let (moment, frenzy) = hours
        .find_map(|moment| Some((moment, climate.at(&water, moment).frenzy?)))
        .expect("a year has a frenzy by day");
    driver.stage(frenzy.spot.as_str(), moment, Weather::Clear);
    driver.press(Action::Extra);
    driver.wait(150);
    driver
}

fn pod() -> Driver {
    let mut driver = until(river(), |view| matches!(view.phase, Phase::Waiting { .. }));
    driver.press(Action::Confirm);
    let calling = |driver: &Driver| {
        driver.game().pods().flat_map(|pod| pod.rods).any(|rod| matches!(rod.signal, Some(Signal::Bite(..0.97))))
    };
    for _ in 0..LONGEST_WAIT {
        if !calling(&driver) {
            driver.wait(1);
        }
    }
    driver
}
