//! Matches and the boards of records, through the real screens.

use audio::Cue;
use base::{MatchId, STEPS_PER_SECOND};
use content::MatchKind;
use game::matches::{Feat, MatchStage};
use game::{Command, Mode};
use i18n::Language;
use ui::input::Action;
use xtask::Driver;
use xtask::shots::career::continuing;
use xtask::shots::matches::{a_career_with_a_poster, a_win, board, entered, settled, stage};
use xtask::shots::people::wait_for_a_line;

use crate::harness::DEVICES;

fn heard(driver: &Driver, cue: Cue) -> bool {
    driver.effects.iter().any(|effect| matches!(effect, app::Effect::Sound(heard, _) if *heard == cue))
}

#[test]
fn every_device_reads_the_board_enters_the_match_and_gives_it_up() {
    for device in DEVICES {
        let mut driver = settled(a_career_with_a_poster());
        driver.device = device;
        driver.choose("use-board");
        let water = driver.game().water().id;
        driver.wait_until(200, |driver| driver.game().record_board(water).is_some_and(|board| board.is_set()));
        assert!(driver.game().record_board(water).unwrap().record(Feat::Bottom).is_some());
        driver.choose("match-enter");
        driver.wait_until(10 * STEPS_PER_SECOND, |driver| stage(driver.game()) == Some(MatchStage::Fishing));
        assert!(heard(&driver, Cue::Whistle));
        driver.press(Action::Pause);
        driver.choose("pause-withdraw");
        assert!(stage(driver.game()).is_none() && driver.game().posted_match().is_some() && !driver.app.is_paused());
    }
}

#[test]
fn every_device_sees_the_weigh_in_to_its_prize_or_skips_to_it() {
    let game = a_win();
    for (device, skips) in DEVICES.into_iter().flat_map(|device| [(device, false), (device, true)]) {
        let mut driver = continuing(&game);
        driver.device = device;
        wait_for_a_line(&mut driver);
        let coins = driver.game().gear().coins().0;
        for _ in 0..40 {
            if driver.offers(&driver.app.words().get("scene-next")) {
                driver.choose(if skips { "scene-skip" } else { "scene-next" });
                driver.wait(35);
            }
        }
        driver.wait_until(5 * STEPS_PER_SECOND, |driver| !driver.app.is_paused());
        assert_eq!(driver.game().gear().coins().0, coins + 200);
        assert!(driver.game().has_the_cup(MatchKind::HeaviestNet) && heard(&driver, Cue::Cheer) != skips);
    }
}

#[test]
fn an_ordinary_fish_is_counted_and_goes_back_without_stopping_the_match() {
    let mut driver = continuing(&entered("millers_cup", "rod_pole"));
    let species = driver.truth().album().species[0].clone();
    let fish = base::Specimen::new(species.id, species.size.median, species.size.length.min);
    driver.send(game::SandboxCommand::Record(fish));
    driver.send(game::fishing::FishingCommand::Land(fish));
    driver.wait_until(2 * STEPS_PER_SECOND, |driver| driver.game().is_free());
    assert_eq!(driver.game().current_match().unwrap().basket(game::AnglerId::FIRST).0, [fish; 2]);
    assert!(!driver.app.is_paused() && driver.game().gear().keepnet().fish().is_empty());
}

#[test]
fn the_board_of_another_water_leads_to_the_match() {
    let mut driver = settled(a_career_with_a_poster());
    let (pond, river) = (driver.game().water().id, driver.game().content().waters[1].id);
    let mut saved = driver.app.game().saved();
    saved.water = river.to_string();
    driver = continuing(&game::Game::restore(tightline::content(), saved).unwrap());
    while !driver.game().is_at_the_board() {
        driver.hands(game::Controls { across: 1.0, ..Default::default() });
    }
    driver.wait(10);
    driver.choose("use-board");
    driver.choose("match-go");
    assert!(driver.game().water().id == pond && driver.game().is_at_the_board());
    assert_eq!(driver.game().matches_here().map(|it| it.id).collect::<Vec<_>>(), [MatchId::of("millers_cup")]);
}

#[test]
fn every_board_can_be_read_and_every_poster_fits_in_every_language() {
    let mut driver = Driver::playing(Mode::Sandbox);
    for venue in &tightline::content().matches.venues {
        driver.send(Command::GoTo(venue.water, world::Point::default()));
        driver.send(Command::GoTo(venue.water, board(driver.game())));
        driver.wait(2);
        driver.choose("use-board");
        for it in driver.game().matches_here().cloned().collect::<Vec<_>>() {
            for language in Language::ALL {
                driver.speak(language);
                driver.app.draw();
                assert_eq!(driver.app.take_faults(), [].into(), "{}", it.id);
            }
            driver.choose_label("");
        }
        driver.close_menus();
    }
}

#[test]
fn every_rival_and_every_match_has_its_words() {
    let (driver, content) = (Driver::at_title(), tightline::content());
    let topics = ["start", "catch", "lead", "passed", "lost", "hurry", "won", "beaten", "blank", "outdone"];
    let calls = content.matches.habits.keys().flat_map(|id| topics.map(|topic| format!("rival-{id}.{topic}")));
    let mentions = content.people.everyone.iter().map(|person| format!("remark-{}-match", person.id));
    let names = content.matches.programme.iter().map(|it| format!("match-{}", it.id));
    let variables = ["weight", "score", "venue"].map(|name| (name, "".into()));
    for id in calls.chain(mentions).chain(names) {
        assert!(driver.app.words().find(&id, &variables).is_some(), "{id}");
    }
}
