//! Bedtime and chores, through the real screens.

use game::Mode;
use game::valley::Ground;
use ui::input::Action;
use xtask::Driver;
use xtask::shots::enlarge_text;
use xtask::shots::rituals::{TWILIGHT, by_the_fire};

use crate::harness::{DEVICES, on_every_device};

fn shows(driver: &mut Driver, id: &str) -> bool {
    let text = driver.app.words().get(id);
    driver.app.draw();
    driver.app.texts().any(|shown| shown == text)
}

fn is_abed(driver: &Driver) -> bool {
    driver.offers(&driver.app.words().get("bed-get-up"))
}

#[test]
fn a_night_shows_the_days_page_and_then_the_news_on_every_device() {
    for device in DEVICES {
        let mut driver = by_the_fire();
        driver.device = device;
        enlarge_text(&mut driver);
        driver.wait(TWILIGHT);
        assert!(shows(&mut driver, "day-new") && !shows(&mut driver, "morning-title"), "{device:?}");
        driver.choose("scene-next");
        driver.wait(TWILIGHT);
        assert!(shows(&mut driver, "morning-title") && !shows(&mut driver, "day-new"), "{device:?}");
        driver.choose("bed-get-up");
        assert!(!is_abed(&driver) && !driver.app.is_paused(), "{device:?}");
    }
}

#[test]
fn the_morning_tells_of_a_new_request() {
    let mut driver = xtask::shots::requests::having_met_marta();
    enlarge_text(&mut driver);
    driver.open("almanac");
    driver.choose("daypart-dawn");
    driver.wait(TWILIGHT);
    if !shows(&mut driver, "morning-title") {
        driver.choose("scene-next");
        driver.wait(TWILIGHT);
    }
    let words = driver.app.words();
    let news = words.with("request-offered", &[("name", words.get("person-marta").into())]);
    assert!(shows(&mut driver, "morning-title") && driver.app.texts().any(|text| text == news));
}

#[test]
fn bedtime_takes_no_press_from_someone_who_casts_walks_or_opens_the_bag() {
    for action in [Action::ReelA, Action::Left, Action::Bag] {
        let mut driver = Driver::playing(Mode::Career);
        driver.open("almanac");
        driver.choose("daypart-dawn");
        assert!(is_abed(&driver) && driver.game().now().day() == 1);
        let before = driver.game().angler().position();
        driver.press(action);
        let was_heard = [!driver.game().is_free(), driver.game().angler().position() != before, driver.app.is_paused()];
        assert!(was_heard.contains(&true) && !is_abed(&driver), "{action:?}");
    }
}

#[test]
fn digging_is_over_in_the_rules_at_once_and_holds_nobody_up() {
    on_every_device(Mode::Career, |mut driver| {
        driver.walk_to_patch(Ground::Soil);
        driver.choose("forage-soil");
        assert!(driver.game().patch_at_hand().unwrap().ready_at.is_some());
        driver.hands(game::Controls { reel_a: true, ..Default::default() });
        assert!(!driver.game().is_free());
    });
}
