//! The knacks at work on the water.

use base::{FightPattern, Grams, Moment, Weather};
use game::career::{CareerCommand, Skill};
use game::fishing::{FishingCommand, FishingEvent, KnackEvent, Phase, Stage};
use game::{Controls, Event, SandboxCommand};

use super::Shot;
use super::fishing::{call_a_plain_fish, local_fish, spar, until, with};
use crate::Driver;

/// More catches, or steps of a fight, than any of these moments needs.
const TRIES: u32 = 2000;

pub(super) const SHOTS: &[Shot] = &[
    ("knack-senses", || {
        let mut driver = master("rod_pole");
        let locals = driver.truth().species_at(driver.game().water().id);
        let usual: Vec<_> = locals.map(|it| base::Specimen::new(it.id, it.size.median, it.size.length.min)).collect();
        usual.into_iter().for_each(|fish| driver.send(SandboxCommand::Record(fish)));
        driver.let_notices_pass();
        until(driver, |view| view.visitor.is_some_and(|visitor| visitor.stage == Stage::Inspecting))
    }),
    ("knack-glitter", || {
        let mut driver = master("rod_feeder");
        let fish = local_fish(&driver, Grams(300), |_| true);
        repeat_until(&mut driver, KnackEvent::Glittered, |driver| {
            driver.send(FishingCommand::Land(fish));
            driver.send(FishingCommand::Release);
        });
        driver
    }),
    ("knack-strike", || {
        let mut driver = master("rod_spinning");
        call_a_plain_fish(&mut driver, Grams(800));
        until(driver, |view| matches!(view.phase, Phase::Striking { .. }) && view.steps > 30)
    }),
    ("knack-held", || {
        let mut driver = spar(master("rod_feeder"), FightPattern::Burst, 0.7);
        repeat_until(&mut driver, KnackEvent::Held, |driver| {
            driver.hands(Controls { reel_a: true, ..Controls::default() })
        });
        driver
    }),
];

/// At the Old Jetty with every knack.
fn master(blank: &str) -> Driver {
    let mut driver = with("old_jetty", blank, Moment::at(3, 9), Weather::Clear);
    Skill::ALL.into_iter().for_each(|skill| driver.send(CareerCommand::SetRank(skill, Skill::KNACK_RANK)));
    driver
}

fn repeat_until(driver: &mut Driver, wanted: KnackEvent, act: impl Fn(&mut Driver)) {
    let came = (0..TRIES).any(|_| {
        act(driver);
        driver.events().any(|event| *event == Event::Fishing(FishingEvent::Knack(wanted)))
    });
    assert!(came, "{wanted:?} did not happen");
}
