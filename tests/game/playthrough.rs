//! The bot plays a whole career.

use bot::Skill;
use xtask::career::{LONGEST_CAREER, beginner};

#[test]
fn the_regular_bot_fills_the_album_from_a_stick_rod_and_can_earn_from_nothing_anywhere() {
    let content = tightline::content();
    let mut bot = beginner(&content, tightline::album(), Skill::Regular);
    bot.play(LONGEST_CAREER);
    let pace = bot.pace();
    assert_eq!(pace.species_caught, 180, "{pace:?}");
    assert_eq!(pace.waters_opened_hours.len(), 5, "{pace:?}");
    assert!((15.0..50.0).contains(&pace.hours), "{pace:?}");

    for water in &content.waters {
        let seconds = bot.seconds_to_earn_from_nothing(water.id);
        assert!(seconds.is_some_and(|seconds| seconds <= 120.0), "{seconds:?} s from nothing at {}", water.id);
    }
}

#[test]
fn the_worst_of_a_thousand_hunts_ends_within_its_tiers_limit() {
    let album = tightline::album();
    let last_of = |tier| album.species.iter().rfind(|species| species.tier == tier).map(|species| species.id);
    let worst = xtask::balance::worst_hunts(|species| Some(species.id) == last_of(species.tier));
    assert!(worst.iter().all(|&(minutes, limit)| minutes.is_some_and(|minutes| minutes <= limit)), "{worst:?}");
}

#[test]
fn the_same_seed_gives_the_same_first_hour() {
    let content = tightline::content();
    let [one, other] = [(); 2].map(|()| {
        let mut bot = beginner(&content, tightline::album(), Skill::Novice);
        bot.play(1.0);
        bot.game().saved()
    });
    assert!(one == other);
}
