//! A player meets a hooked fish's tricks and a legend through the real screens.

use app::Effect;
use audio::Cue;
use base::{STEPS_PER_SECOND, Tier, Trick};
use fight::{FightEvent, Loss, PlayStyle, Style};
use game::fishing::{FishingCommand, FishingEvent};
use game::{Event, Mode, Script};
use ui::input::Action;
use xtask::Driver;
use xtask::shots::album::specimen;
use xtask::shots::enlarge_text;
use xtask::shots::fight_hud::fight;
use xtask::shots::tricks::{player_of, practise};

/// Texts are noted only while larger text is on.
fn shows(driver: &mut Driver, wanted: &str) -> bool {
    driver.app.draw();
    driver.app.texts().any(|text| text.contains(wanted))
}

fn has_heard(driver: &Driver, cue: Cue) -> bool {
    driver.effects.iter().any(|effect| matches!(effect, Effect::Sound(heard, _) if *heard == cue))
}

#[test]
fn the_coach_names_an_answer_for_three_plays_that_are_answered_and_then_leaves_it_to_the_player() {
    let (mut driver, mut script) = (Driver::playing(Mode::Sandbox), Script::new(1));
    enlarge_text(&mut driver);
    script.habit = PlayStyle::Perfect;
    let (fish, order) = (specimen(&player_of(Trick::Sulker), 0.3), driver.app.words().get("hint-pump"));
    let mut told = Vec::new();
    for _ in 0..2 {
        driver.send(FishingCommand::Practise { fish, margin: 2.0 });
        let mut playing_for = 0;
        while let Some(fight) = fight(&driver) {
            playing_for = if fight.trick.is_some() { playing_for + 1 } else { 0 };
            told.extend((playing_for == 4).then(|| shows(&mut driver, &order)));
            driver.hands(script.hands(driver.game()));
        }
        driver.wait(3 * STEPS_PER_SECOND);
    }
    assert_eq!(told, [true, true, true, false, false, false]);
}

#[test]
fn the_card_of_a_fish_that_a_trick_has_freed_says_what_it_was_and_what_answers_it() {
    let is_off = |driver: &Driver| driver.game().fishing().loss.is_some_and(|loss| loss.cause == Loss::Tricked);
    let mut driver = practise(player_of(Trick::Puffer), Style::Full, PlayStyle::Untaught, is_off);
    enlarge_text(&mut driver);
    driver.wait(60);
    let words = driver.app.words();
    for text in [words.trick_sign(Trick::Puffer), words.trick_answer(Trick::Puffer, false)] {
        assert!(shows(&mut driver, &text), "{text}");
    }
}

#[test]
fn a_legends_music_follows_its_three_phases_in_every_style() {
    let legend = tightline::album().species.iter().find(|species| species.tier == Tier::Legend).unwrap().clone();
    for style in Style::ALL {
        let mut phases = Vec::new();
        let driver = practise(legend.clone(), style, PlayStyle::Perfect, |driver| {
            phases.push(driver.app.ambience().legend_phase);
            has_heard(driver, Cue::Cheer)
        });
        phases.dedup();
        assert!(phases.ends_with(&[Some(1), Some(2), Some(3), None]), "{style:?}: {phases:?}");
        assert!(driver.events().any(|event| *event == Event::Fishing(FishingEvent::Fought(FightEvent::NewPhase(3)))));
    }
}

#[test]
fn a_legend_is_cheered_before_its_card_and_a_press_left_over_from_the_fight_does_not_cut_that_short() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let legend = specimen(driver.truth().legends().next().unwrap().species, 0.8);
    driver.send(FishingCommand::Land(legend));
    driver.wait(STEPS_PER_SECOND);
    driver.press(Action::Confirm);
    assert!(has_heard(&driver, Cue::Cheer) && !driver.app.is_paused());
    driver.wait(scene::CHEERING_STEPS);
    assert!(driver.app.is_paused());
}
