//! The first ten minutes and the journal.

use base::{STEPS_PER_SECOND, Specimen};
use game::career::{CareerCommand, Skill};
use game::fishing::{FishingCommand, Phase};
use game::{Game, Inputs, Mode, PlayerView, SandboxCommand, Script};
use profiles::DataFolder;
use tackle::GearCommand;
use ui::input::Action;

use super::Shot;
use super::shell::after;
use crate::Driver;

const LONGEST_PLAY: u32 = 20 * 60 * STEPS_PER_SECOND;

pub(super) const SHOTS: &[Shot] = &[
    ("career-welcome", || Driver::playing(Mode::Career)),
    ("career-reward", || {
        let mut driver = Driver::playing(Mode::Career);
        fish_until(&mut driver, |game| game.is_done("first_fish"));
        driver
    }),
    ("career-lesson", || {
        let mut driver = Driver::playing(Mode::Career);
        fish_until(&mut driver, |game| game.is_done("first_fish"));
        driver.wait(30 * STEPS_PER_SECOND);
        driver
    }),
    ("career-bag", || {
        let mut driver = beginner();
        driver.let_notices_pass();
        driver.press(Action::Bag);
        driver
    }),
    ("journal-quests-late", || journal(having_found(|index| index < 110), "quests")),
    ("journal-medals", || journal(having_found(|index| index < 110), "records")),
    ("journal-quests", || journal(beginner(), "quests")),
    ("journal-quests-home", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.go_to_plot(world::Plot::WormFarm);
        journal(driver, "quests")
    }),
    ("journal-records", || journal(beginner(), "records")),
    ("journal-skills", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        Skill::ALL
            .into_iter()
            .zip([2, 0, 6, 5, 0, 3])
            .for_each(|(skill, rank)| driver.send(CareerCommand::SetRank(skill, rank)));
        journal(driver, "skills")
    }),
    ("journal-skills-first", || journal(beginner(), "skills")),
    ("album-contents", || {
        let mut driver = having_found(|index| index * 7 % 150 >= index / 2 + 20);
        driver.let_notices_pass();
        driver.open("album");
        driver.choose("album-contents");
        driver
    }),
    ("journal-baits", || journal(Driver::playing(Mode::Sandbox), "catalogue")),
    ("journal-lures", || after(journal(Driver::playing(Mode::Career), "catalogue"), &[Action::Extra])),
    ("journal-gear", || after(journal(Driver::playing(Mode::Career), "catalogue"), &[Action::Extra; 2])),
];

/// Fishes where the angler stands until `wanted` holds and the last catch is settled: in the net if it has room.
pub fn fish_until(driver: &mut Driver, wanted: impl Fn(PlayerView) -> bool) {
    const ROOM_FOR: usize = 3;
    let mut script = Script::new(1);
    for _ in 0..LONGEST_PLAY {
        let view = driver.game().fishing();
        if matches!(view.phase, Phase::Landed(_)) {
            let keep = driver.game().gear().keepnet().fish().len() < ROOM_FOR;
            driver.send(if keep { FishingCommand::Keep } else { FishingCommand::Release });
            driver.wait(2);
        } else if wanted(driver.game()) && driver.game().is_free() {
            return;
        } else {
            let hands = script.hands(driver.game());
            driver.hands(hands);
        }
    }
    panic!("the fishing came to nothing: {:?}", driver.game().fishing());
}

/// A career that has caught the species `found` by their places in the album. Only a sandbox can write them in, so one
/// is saved and reopened as a career.
pub(super) fn having_found(found: impl Fn(usize) -> bool) -> Driver {
    let mut game = Game::new(tightline::content(), tightline::album(), 1, Mode::Sandbox);
    for (_, species) in game.truth().album().species.clone().iter().enumerate().filter(|&(index, _)| found(index)) {
        let fish = Specimen::new(species.id, species.size.median, species.size.length.min);
        game.step(&Inputs::command(SandboxCommand::Record(fish)));
    }
    let mut saved = save::Game { mode: save::Mode::Career, ..game.saved() };
    // Whoever has most of a water's page has found the way on from it.
    for chapter in game.content().career.chapters.iter().take_while(|it| game.host().found_at(it.water) >= 18) {
        saved.career.done.extend(chapter.quests.iter().filter(|it| it.opens.is_some()).map(|key| (key.id.clone(), 0)));
    }
    let mut driver = opened(saved);
    // Any deed sets off the review that pays for the rest.
    driver.send(GearCommand::SaveLoadout("Float".to_owned()));
    driver
}

/// The same career, saved, changed and opened again.
pub(super) fn reopened(driver: &Driver, change: impl FnOnce(&mut save::Game)) -> Driver {
    let mut saved = driver.app.game().saved();
    change(&mut saved);
    opened(saved)
}

fn opened(saved: save::Game) -> Driver {
    continuing(&Game::restore(tightline::content(), saved).expect("it is whole"))
}

/// Saves `game` as the usual profile, and opens it from the title.
pub fn continuing(game: &Game) -> Driver {
    let driver = Driver::at_title();
    let claim = DataFolder::at(driver.folder()).claim(&"Robin".parse().expect("a good name"));
    claim.and_then(|mut claim| claim.save(game)).expect("a temporary folder can be written");
    let mut driver = driver.restart();
    driver.choose("title-continue");
    driver
}

fn beginner() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    fish_until(&mut driver, |game| game.is_done("three_kinds"));
    driver
}

/// Opens the journal at the tab `journal-<tab>`.
pub fn journal(mut driver: Driver, tab: &str) -> Driver {
    driver.let_notices_pass();
    driver.open("journal");
    driver.choose(&format!("journal-{tab}"));
    driver
}
