//! The game gives one instruction at a time, says why nothing bites, and asks before anything could be lost.

use std::collections::BTreeSet;

use base::{FightPattern, Grams, ItemId, STEPS_PER_SECOND, Specimen};
use fight::Advice;
use game::fishing::{FishingCommand, FishingEvent, Hint, Phase, Script, Stage, Warning};
use game::{Controls, Event, Mode, SandboxCommand};
use tackle::{Order, Socket};
use xtask::Driver;

use crate::harness::{ME, gear, on_every_device};

#[test]
fn a_fight_shows_one_instruction_at_a_time() {
    let mut driver = Driver::playing(Mode::Sandbox);
    xtask::shots::enlarge_text(&mut driver);
    let advice = Advice::ALL.map(|advice| driver.app.words().of("hint", Hint::Fight(advice).key()));
    let mut seen = BTreeSet::new();
    for pattern in FightPattern::ALL {
        driver.send(FishingCommand::Spar { weight: Grams(5000), pattern, margin: 1.2 });
        let (mut script, mut last) = (Script::new(1), None);
        while matches!(driver.game().fishing_uncoached(ME).phase, Phase::Fighting { .. }) {
            let view = driver.game().fishing(ME);
            let (hands, hint) = (script.hands(&view), view.hint);
            // An old line could only linger at the moment of a change.
            if std::mem::replace(&mut last, hint) != hint {
                driver.app.draw();
                let shown: Vec<_> = advice.iter().filter(|line| driver.app.texts().any(|text| text == *line)).collect();
                assert_eq!(shown.len(), 1, "{shown:?}");
                seen.insert(shown[0]);
            }
            driver.hands(hands);
        }
        driver.wait(3 * STEPS_PER_SECOND);
    }
    assert!(seen.len() > 4, "{seen:?}");
}

/// Whether a fish that is turning away has its crossed-out thought in the frame.
fn shows_an_objection(driver: &mut Driver) -> bool {
    const BADGE: canvas::Colour = canvas::hex(0xd83c34);
    let leaving = driver.game().fishing(ME).visitor.is_some_and(|visitor| visitor.stage == Stage::Leaving);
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
        driver.send(Order::Hold(rod));
        driver.send(part.map_or(Order::Strip(rod, socket), |part| Order::Fit(rod, socket, ItemId::of(part).into())));
        let reasons = [Warning::BareHook, Warning::NothingBites, Warning::LongWait, Warning::EmptyRetrieve];
        let reasons = reasons.map(|warning| driver.app.words().of("warning", warning.key()));
        (0..30).for_each(|_| driver.hands(Controls { reel_a: true, ..Controls::default() }));
        let told = (0..15 * STEPS_PER_SECOND).any(|_| {
            let reel_a = matches!(driver.game().fishing_uncoached(ME).phase, Phase::Working { .. });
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
        let giant = driver.game().album().species.iter().max_by_key(|species| size(species)).unwrap();
        let fish = Specimen::new(giant.id, giant.size.weight.max, giant.size.length.max);
        while !gear(&driver).keepnet().overflows() {
            driver.send(SandboxCommand::Net(fish));
        }
        let room = gear(&driver).keepnet().fish().len() - 1;
        driver.send(Order::Release(room));
        driver.send(FishingCommand::Land(fish));
        driver.wait(5 * STEPS_PER_SECOND);
        xtask::shots::enlarge_text(&mut driver);
        driver.choose("catch-keep");
        driver.app.draw();
        let title = driver.app.words().of("item", gear(&driver).keepnet().id());
        assert!(driver.app.is_paused() && driver.app.texts().any(|text| text == title), "{:?}", driver.device);
        assert!(driver.events().any(|event| *event == Event::Fishing(FishingEvent::Kept(fish))));
        assert_eq!(gear(&driver).keepnet().fish().len(), room + 1);
    });
}
