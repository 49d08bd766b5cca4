//! The game gives one instruction at a time, says why nothing bites, and asks before anything could be lost.

use std::collections::BTreeSet;

use app::Effect;
use audio::Cue;
use base::{FightPattern, Grams, ItemId, STEPS_PER_SECOND, Specimen};
use fight::{Advice, FightKind};
use game::fishing::{FishingCommand, FishingEvent, Phase, Stage, Warning};
use game::{Controls, Event, Mode, SandboxCommand, Script};
use tackle::{GearCommand, Socket};
use ui::input::Action;
use xtask::Driver;
use xtask::shots::fight_hud::{fight, hook_by_the_lilies};

use crate::harness::{choose_all, gear, on_every_device};

/// Texts are noted only while larger text is on.
fn shows(driver: &mut Driver, id: &str) -> bool {
    driver.app.draw();
    let wanted = driver.app.words().get(id);
    driver.app.texts().any(|text| text == wanted)
}

#[test]
fn a_fight_shows_at_most_one_instruction_at_a_time() {
    let mut driver = Driver::playing(Mode::Sandbox);
    xtask::shots::enlarge_text(&mut driver);
    let advice = BTreeSet::from(Advice::ALL.map(|advice| driver.app.words().of("hint", advice.key())));
    let mut seen = BTreeSet::new();
    for pattern in FightPattern::ALL {
        driver.send(FishingCommand::Spar { weight: Grams(5000), pattern, margin: 1.2, at: None });
        let (mut script, mut last) = (Script::new(1), None);
        while let Some(fight) = fight(&driver) {
            driver.hands(script.hands(driver.game()));
            // An old line could only linger at the moment of a change.
            if last.replace(fight.advice()) != Some(fight.advice()) {
                driver.app.draw();
                let shown: Vec<_> = advice.iter().filter(|line| driver.app.texts().any(|text| text == *line)).collect();
                assert!(shown.len() <= 1, "{shown:?}");
                seen.extend(shown);
            }
        }
        driver.wait(3 * STEPS_PER_SECOND);
    }
    assert!(seen.len() > 4, "{seen:?}");
}

/// Answers a first run for the lilies with `hands`, and lets the fish go. Returns whether the coach said how.
fn is_told_to_pull_left(driver: &mut Driver, hands: Controls) -> bool {
    hook_by_the_lilies(driver);
    while fight(driver).unwrap().refuge.is_none() {
        driver.wait(1);
    }
    driver.wait(1);
    assert!(shows(driver, "tell-for-lilies"));
    let told = shows(driver, "hint-pull_left");
    (0..10).for_each(|_| driver.hands(hands));
    driver.send(FishingCommand::ReelIn);
    driver.wait(3 * STEPS_PER_SECOND);
    told
}

#[test]
fn the_coach_names_a_key_until_it_has_been_obeyed_three_times_and_remembers_that() {
    let (ignore, obey) = (Controls::default(), Controls { across: -1.0, ..Controls::default() });
    let mut driver = Driver::playing(Mode::Sandbox);
    xtask::shots::enlarge_text(&mut driver);
    let told = [obey, ignore, obey, obey, obey].map(|hands| is_told_to_pull_left(&mut driver, hands));
    assert_eq!(told, [true, true, true, true, false]);

    let mut driver = driver.restart();
    driver.choose("title-continue");
    assert!(!is_told_to_pull_left(&mut driver, obey));
    for _off_and_on in 0..2 {
        driver.press(Action::Pause);
        choose_all(&mut driver, &["pause-settings", "setting-coach"]);
        driver.press(Action::Back);
        driver.choose("pause-resume");
    }
    assert!(is_told_to_pull_left(&mut driver, obey));
}

#[test]
fn only_the_first_giant_is_explained() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let note = driver.app.words().get("tell-giant");
    let explained = [5_000, 200_000, 200_000].map(|grams| {
        driver.send(FishingCommand::Spar {
            weight: Grams(grams),
            pattern: FightPattern::Steady,
            margin: 1.5,
            at: None,
        });
        while !fight(&driver).unwrap().mood.pulls() {
            driver.wait(1);
        }
        driver.wait(10);
        let explained = driver.app.notices().any(|notice| notice == note);
        driver.send(FishingCommand::ReelIn);
        driver.wait(20 * STEPS_PER_SECOND);
        explained
    });
    assert_eq!(explained, [false, true, false]);
}

#[test]
fn a_tiddler_has_neither_gauges_nor_a_coach() {
    let (mut driver, mut script) = (Driver::playing(Mode::Sandbox), Script::new(1));
    let (rod, _) = gear(&driver).rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of("rod_pole")).unwrap();
    driver.send(GearCommand::Hold(rod));
    xtask::shots::enlarge_text(&mut driver);
    let is_swung = (0..300 * STEPS_PER_SECOND).any(|_| {
        let inputs = script.inputs(driver.game());
        driver.hands(inputs.controls[0]);
        inputs.commands.into_iter().for_each(|(_, command)| driver.send(command));
        fight(&driver).is_some_and(|fight| fight.kind == FightKind::Swing)
    });
    driver.wait(20);
    assert!(is_swung && shows(&mut driver, "shout-hooked"));
    assert!(!shows(&mut driver, "hud-strain") && !shows(&mut driver, "hint-crank"));
}

#[test]
fn a_run_is_heard_on_its_side_a_third_of_a_second_before_it_begins() {
    let mut driver = Driver::playing(Mode::Sandbox);
    hook_by_the_lilies(&mut driver);
    let told = |driver: &Driver| driver.effects.iter().any(|it| matches!(it, Effect::Sound(Cue::TellSide, 0.3..)));
    let mut ahead = 0;
    while !fight(&driver).unwrap().mood.pulls() {
        ahead += u32::from(told(&driver));
        driver.wait(1);
    }
    let [struggle, _] = driver.app.ambience().struggles;
    assert!(ahead >= STEPS_PER_SECOND / 3 && struggle.wake > 0.5 && struggle.pan > 0.3, "{ahead} {struggle:?}");
}

/// Whether a fish that is turning away has its crossed-out thought in the frame.
fn shows_an_objection(driver: &mut Driver) -> bool {
    const BADGE: canvas::Colour = canvas::hex(0xd83c34);
    let leaving = driver.game().fishing().visitor.is_some_and(|visitor| visitor.stage == Stage::Leaving);
    leaving && driver.app.draw().pixels().iter().filter(|&&pixel| pixel == BADGE).count() > 30
}

#[test]
fn a_hopeless_kit_is_told_why_on_the_screen_within_fifteen_seconds() {
    let kits = [
        ("a bare hook", "rod_stick", Socket::Bait(0), None),
        ("a shark's hook", "rod_stick", Socket::Hook(0), Some("hook_1")),
        ("a bait of the sea", "rod_stick", Socket::Bait(0), Some("fillet")),
        ("a lure of the sea", "rod_trolling", Socket::Lure, Some("giant_spoon")),
    ];
    for (case, blank, socket, part) in kits {
        let mut driver = Driver::playing(Mode::Sandbox);
        let (rod, _) = gear(&driver).rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of(blank)).unwrap();
        driver.send(GearCommand::Hold(rod));
        driver.send(
            part.map_or(GearCommand::Strip(rod, socket), |part| GearCommand::Fit(rod, socket, ItemId::of(part).into())),
        );
        let reasons = [Warning::BareHook, Warning::NothingBites, Warning::LongWait, Warning::EmptyRetrieve];
        let reasons = reasons.map(|warning| driver.app.words().of("warning", warning.key()));
        (0..30).for_each(|_| driver.hands(Controls { reel_a: true, ..Controls::default() }));
        let told = (0..15 * STEPS_PER_SECOND).any(|_| {
            let reel_a = matches!(driver.game().fishing().phase, Phase::Working { .. });
            driver.hands(Controls { reel_a, ..Controls::default() });
            shows_an_objection(&mut driver)
                || driver.app.notices().any(|notice| reasons.iter().any(|reason| notice.contains(reason)))
        });
        assert!(told, "{case}: {:?}", driver.events().collect::<Vec<_>>());
    }
}

#[test]
fn a_catch_that_does_not_fit_opens_the_net_and_nothing_is_lost() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let size = |species: &base::Species| species.size.length.max.0 as u32;
        let giant = driver.truth().album().species.iter().max_by_key(|species| size(species)).unwrap();
        let fish = Specimen::new(giant.id, giant.size.weight.max, giant.size.length.max);
        while !gear(&driver).keepnet().overflows() {
            driver.send(SandboxCommand::Net(fish));
        }
        let room = gear(&driver).keepnet().fish().len() - 1;
        driver.send(GearCommand::Release(room));
        driver.send(FishingCommand::Land(fish));
        driver.wait(scene::trophy_steps(driver.game(), fish) + 3 * STEPS_PER_SECOND);
        xtask::shots::enlarge_text(&mut driver);
        driver.choose("catch-keep");
        driver.app.draw();
        let title = driver.app.words().of("item", gear(&driver).keepnet().id());
        assert!(driver.app.is_paused() && driver.app.texts().any(|text| text == title), "{:?}", driver.device);
        assert!(driver.events().any(|event| *event == Event::Fishing(FishingEvent::Kept(fish))));
        assert_eq!(gear(&driver).keepnet().fish().len(), room + 1);
    });
}
