//! Entering a match's code, the friendly that follows, and sending a weigh-in.

use app::Link;
use base::{Grams, MatchId, STEPS_PER_SECOND};
use game::fishing::Phase;
use game::matches::{Challenge, Date, MatchCode, MatchStage, Running, Terms};
use game::{AnglerId, PlayerView, Script};
use ui::input::{Action, Device};

use super::Shot;
use super::career::continuing;
use super::matches::{a_win, stage};
use super::people::{read_on, wait_for_a_line};
use crate::{Driver, Pair};

/// More steps than a match lasts, with the cards of its new fish.
const LONGEST: u32 = (Running::SECONDS + 300) * STEPS_PER_SECOND;

pub(super) const SHOTS: &[Shot] = &[
    ("code-entry", || entering(Device::Pad, "")),
    ("code-entry-sound", || entering(Device::Keyboard, &spelled(&a_challenge("millers_cup", 900)))),
    ("code-entry-mistyped", || following(&mistyped(&spelled(&a_challenge("millers_cup", 900)), 12))),
    ("code-entry-longest", || following(&mistyped(&spelled(&with_album(&"!\u{10ffff}".repeat(16))), 60))),
    ("code-today", || {
        let mut driver = Driver::at_title();
        driver.choose("title-today");
        driver
    }),
    ("code-briefing", || following(&spelled(&a_challenge("bamboo_derby", 14)))),
    ("code-other-rules", || following(&spelled(&with_album("рыбалка").stamped(game::RULES ^ 1)))),
    ("code-company", || {
        let mut driver = following(&spelled(&a_challenge("ships_manifest", 5)));
        driver.choose("pause-invite");
        let mut pair = Pair::joining(driver);
        pair.as_player(AnglerId::FIRST).choose("match-enter");
        pair.driver.wait(40 * STEPS_PER_SECOND);
        pair.driver
    }),
    ("code-match", || {
        let mut driver = started(&a_challenge("millers_cup", 900));
        fish_until(&mut driver, |game| {
            game.log().fish_caught() >= 3 && matches!(game.fishing().phase, Phase::Waiting { .. })
        });
        driver
    }),
    ("code-verdict", || {
        let mut driver = weighing_in(&a_challenge("millers_cup", 300));
        for _ in 0..5 {
            read_on(&mut driver);
            driver.wait(5 * STEPS_PER_SECOND);
        }
        wait_for_a_line(&mut driver);
        driver
    }),
    ("code-result", || result(weighing_in(&a_challenge("bamboo_derby", 40)))),
    ("code-send", || sending(continuing(&a_win()))),
];

pub fn spelled(code: &MatchCode) -> String {
    code.spell().expect("its album's seed fits")
}

fn some_terms() -> Terms {
    let date = Date::new(2027, 1, 1).expect("it is a date");
    MatchCode::of_the_day(date, tightline::content().public()).terms().clone()
}

/// A match that was sent from a career. Its `score` is in grams or a count, as its kind has it.
pub fn a_challenge(id: &str, score: u32) -> MatchCode {
    let challenge = Challenge { score, weight: Grams(score.max(300)), own_tackle: true, other_fish: false };
    MatchCode::new(Terms { id: MatchId::of(id), ..some_terms() }).with_challenge(Some(challenge))
}

pub fn with_album(seed: &str) -> MatchCode {
    MatchCode::new(Terms { album: seed.to_owned(), ..some_terms() })
}

/// With another sign in one place.
pub fn mistyped(code: &str, at: usize) -> String {
    format!("{}{}{}", &code[..at], if &code[at..=at] == "7" { 'T' } else { '7' }, &code[at + 1..])
}

pub fn entering(device: Device, text: &str) -> Driver {
    let mut driver = Driver::at_title();
    driver.device = device;
    driver.choose("title-code");
    driver.write(text);
    driver
}

/// A newcomer who has come by a link.
pub fn following(code: &str) -> Driver {
    let mut driver = Driver::at_title();
    driver.watches_scenes = true;
    driver.app.follow(Link::new("match", code).expect("it is for the game"));
    driver.wait(2);
    driver
}

pub fn started(code: &MatchCode) -> Driver {
    let mut driver = following(&spelled(code));
    driver.choose("match-enter");
    driver
}

/// The script's hands fish on the real bank, and Confirm puts each card away.
pub fn fish_until(driver: &mut Driver, wanted: impl Fn(PlayerView) -> bool) {
    let mut script = Script::new(1);
    for _ in 0..LONGEST {
        if wanted(driver.game()) {
            return;
        } else if driver.app.is_paused() {
            driver.press(Action::Confirm);
        } else {
            driver.hands(script.hands(driver.game()));
        }
    }
    panic!("the match ended first");
}

pub fn to_the_weigh_in(driver: &mut Driver) {
    fish_until(driver, |game| stage(game) == Some(MatchStage::WeighIn));
    wait_for_a_line(driver);
}

fn weighing_in(code: &MatchCode) -> Driver {
    let mut driver = started(code);
    to_the_weigh_in(&mut driver);
    driver
}

/// From a friendly's weigh-in.
pub fn result(mut driver: Driver) -> Driver {
    driver.choose("scene-skip");
    driver.wait(STEPS_PER_SECOND / 2);
    driver
}

/// From a profile's.
pub fn sending(mut driver: Driver) -> Driver {
    wait_for_a_line(&mut driver);
    driver.choose("code-share");
    driver.wait(STEPS_PER_SECOND / 2);
    driver
}
