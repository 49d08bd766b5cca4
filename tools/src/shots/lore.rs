//! The quarry, the field guide, the finder and the diagnosis.

use base::{Moment, STEPS_PER_SECOND, Weather};
use game::fishing::Phase;
use game::knowledge::{AdviceDepth, KnowledgeCommand};
use game::{Command, Mode, SandboxCommand, Script};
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
    ("quarry-nudge", || opened(after_a_rare(AdviceDepth::Nudge), "quarry")),
    ("quarry-reason", || opened(after_a_rare(AdviceDepth::Reason), "quarry")),
    ("quarry-numbers", || opened(after_a_rare(AdviceDepth::Numbers), "quarry")),
    ("quarry-feed", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        let species = driver.truth().album().species[0].id;
        driver.send(KnowledgeCommand::Pin(Some(species)));
        while let Some((_, change)) = driver.game().advice(species).and_then(|advice| advice.best) {
            driver.send(change);
        }
        opened(driver, "quarry")
    }),
    ("quarry-elsewhere", || opened(in_its_hour(false), "quarry")),
    ("quarry-cast", || {
        super::fishing::until(in_its_hour(true), |view| matches!(view.phase, Phase::Charging { power: 0.3.., .. }))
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

/// A sandbox at the good hour of a pinned fish that lives at another spot, and perhaps `at_its_haunt`.
fn in_its_hour(at_its_haunt: bool) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    let game = driver.game();
    let is_far = |&id: &_| !game.is_at_the_haunt(id) && game.haunt(id).is_some_and(|it| it.1.y > 3.0);
    let species = game.page(game.water().id).map(|species| species.id).find(is_far).expect("a pond has spots");
    let (hour, haunt) = (game.next_good_hour(species).filter(|&hour| hour > game.now()), game.haunt(species));
    driver.send(KnowledgeCommand::Pin(Some(species)));
    hour.inspect(|&hour| driver.send(Command::Rest(hour)));
    if let Some((spot, _)) = haunt.filter(|_| at_its_haunt) {
        driver.send(SandboxCommand::GoTo(spot));
    }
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
