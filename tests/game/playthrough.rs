//! The bot plays a whole career.

use bot::Skill;
use xtask::career::{LONGEST_CAREER, beginner};

#[test]
fn the_regular_bot_fills_the_album_from_a_stick_rod() {
    let content = tightline::content();
    let mut bot = beginner(&content, tightline::album(), Skill::Regular);
    bot.play(LONGEST_CAREER);
    let pace = bot.pace();
    assert_eq!(pace.species_caught, 180, "{pace:?}");
    assert_eq!(pace.waters_opened_hours.len(), 5, "{pace:?}");
    assert!((15.0..50.0).contains(&pace.hours), "{pace:?}");
}

#[test]
fn the_same_seed_gives_the_same_first_hour() {
    let content = tightline::content();
    let [one, other] = [(); 2].map(|()| {
        let mut bot = beginner(&content, tightline::album(), Skill::Novice);
        bot.play(1.0);
        bot.game().saved().clone()
    });
    assert!(one == other);
}
