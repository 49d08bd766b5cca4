//! The quarry, the field guide, the finder and the diagnosis.

use base::{Moment, STEPS_PER_SECOND, Weather};
use game::fishing::Phase;
use game::knowledge::{AdviceDepth, KnowledgeCommand};
use game::{Mode, Script};
use ui::input::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("quarry-new", || opened(Driver::playing(Mode::Career), "quarry")),
    ("quarry-clues", || opened(with_clues(), "quarry")),
    ("quarry-bank", || {
        let mut driver = with_clues();
        driver.wait(20);
        driver
    }),
    ("quarry-explained", || {
        let mut driver = opened(with_clues(), "quarry");
        driver.press(Action::Explain);
        driver
    }),
    ("quarry-clue", || {
        let mut driver = pinned(Driver::playing(Mode::Career), 3);
        let asking = driver.game().pinned().and_then(|species| driver.game().asking_about(species));
        driver.let_notices_pass();
        asking.into_iter().flat_map(|(_, commands)| commands).for_each(|command| driver.send(command));
        driver.wait(20);
        driver
    }),
    ("quarry-nudge", || opened(after_a_rare(AdviceDepth::Nudge), "quarry")),
    ("quarry-reason", || opened(after_a_rare(AdviceDepth::Reason), "quarry")),
    ("quarry-numbers", || opened(after_a_rare(AdviceDepth::Numbers), "quarry")),
    ("quarry-details", || {
        let mut driver = opened(after_a_rare(AdviceDepth::Reason), "quarry");
        driver.choose("quarry-details");
        driver
    }),
    ("quarry-detour", || opened(pinned(with_clues(), 40), "quarry")),
    ("quarry-go", || opened(advised(75, 1), "quarry")),
    ("quarry-ready", || opened(advised(75, 2), "quarry")),
    ("quarry-legend", || opened(advised(119, 0), "quarry")),
    ("quarry-legend-bank", || advised(119, 3)),
    ("quarry-ring", || advised(75, 2)),
    ("quarry-way", || {
        let mut driver = advised(75, 2);
        (0..100).for_each(|_| driver.hands(game::Controls { across: 1.0, ..Default::default() }));
        driver.wait(40);
        driver
    }),
    ("quarry-cast", || {
        super::fishing::until(advised(75, 2), |view| matches!(view.phase, Phase::Charging { power: 0.3.., .. }))
    }),
    ("quarry-astray", astray),
    ("quarry-spots", || {
        let mut driver = opened(advised(75, 2), "map");
        driver.choose("water-reed_marsh");
        driver
    }),
    ("quarry-off", || opened(after_a_rare(AdviceDepth::Off), "quarry")),
    ("guide-food", || guide(0)),
    ("guide-layer", || guide(1)),
    ("guide-bed", || guide(3)),
    ("guide-teeth", || guide(4)),
    ("guide-fight", || guide(7)),
    ("guide-cover", || guide(10)),
    ("guide-hours", || guide(11)),
    ("guide-weather", || guide(13)),
    ("guide-rarity", || guide(14)),
    ("guide-rod", || guide(15)),
    ("finder", || finder("bridge_pool")),
    ("finder-marsh", || finder("drowned_wood")),
    ("finder-diagnosis", || {
        let mut driver = finder("sand_spit");
        driver.press(Action::Extra);
        driver
    }),
];

fn opened(mut driver: Driver, pocket: &str) -> Driver {
    driver.open(pocket);
    driver
}

/// A career after two minutes with the first rod, with the best-known of the uncaught fish pinned.
fn with_clues() -> Driver {
    let (mut driver, mut script) = (Driver::playing(Mode::Career), Script::new(1));
    while driver.game().played() < 2 * 60 * u64::from(STEPS_PER_SECOND) || driver.game().fishing().phase != Phase::Idle
    {
        let mut inputs = script.inputs(driver.game());
        match inputs.commands.pop() {
            Some((_, release)) => driver.send(release),
            None => driver.hands(inputs.controls[0]),
        }
    }
    let game = driver.game();
    let uncaught = game.page(game.water().id).map(|species| species.id).filter(|&id| !game.log().has(id));
    let best_known = uncaught.max_by_key(|&id| game.known(id).iter().count());
    driver.send(KnowledgeCommand::Pin(best_known));
    driver.let_notices_pass();
    driver
}

fn after_a_rare(depth: AdviceDepth) -> Driver {
    let mut driver = super::album::collected("mill_pond", |index| index == 26);
    driver.send(KnowledgeCommand::Pin(Some(driver.truth().album().species[26].id)));
    driver.send(KnowledgeCommand::SetAdviceDepth(depth));
    driver
}

fn pinned(mut driver: Driver, nth: usize) -> Driver {
    driver.send(KnowledgeCommand::Pin(Some(driver.truth().album().species[nth].id)));
    driver
}

/// A sandbox with the album's `nth` fish pinned, after so many `steps` of the advice on it.
fn advised(nth: usize, steps: usize) -> Driver {
    let mut driver = pinned(Driver::playing(Mode::Sandbox), nth);
    for _ in 0..steps {
        let advice = driver.game().pinned().and_then(|species| driver.game().advice(species));
        advice.into_iter().flat_map(|advice| advice.step.commands).for_each(|command| driver.send(command));
    }
    driver.let_notices_pass();
    driver.wait(40);
    driver
}

/// The longest cast, for a fish of the river's shallows.
fn astray() -> Driver {
    let album = tightline::album();
    let river = album
        .species
        .iter()
        .enumerate()
        .skip(30)
        .take(30)
        .filter(|(_, it)| it.taste.reel.best > 0.0 && !it.taste.predator);
    let (nth, _) = river.min_by(|a, b| a.1.haunt.depth.max.total_cmp(&b.1.haunt.depth.max)).expect("a river has fish");
    let mut driver = super::fishing::until(advised(nth, 2), |view| matches!(view.phase, Phase::Waiting { .. }));
    driver.wait(30);
    driver
}

fn guide(page: usize) -> Driver {
    let mut driver = super::career::journal(Driver::playing(Mode::Career), "guides");
    driver.choose("guide-title");
    (0..page).for_each(|_| driver.press(Action::Down));
    driver
}

fn finder(spot: &str) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.stage(spot, Moment::at(0, 8), Weather::Clear);
    opened(driver, "finder")
}
