//! The assists, and what must be told by more than colour.

use std::collections::BTreeSet;

use base::{FightPattern, Grams, STEPS_PER_SECOND, Tier};
use canvas::{Canvas, Rect, Sheet};
use fight::{Drag, Tempo};
use game::fishing::{FishingCommand, FishingEvent};
use game::{Controls, Event, Mode, Script};
use ui::input::{Action, Button, Device, Input, MouseButton};
use xtask::Driver;
use xtask::shots::fight_hud::{fight, hook_by_the_lilies};

use crate::harness::{choose_all, on_every_device, playing_on};

fn switch(driver: &mut Driver, setting: &str) {
    driver.press(Action::Pause);
    driver.choose("pause-settings");
    while !driver.offers(&driver.app.words().get(setting)) {
        driver.choose("settings-aids");
    }
    driver.choose(setting);
    driver.press(Action::Back);
    driver.choose("pause-resume");
}

fn changed(one: &Canvas, other: &Canvas, area: Rect) -> usize {
    area.points().filter(|&(x, y)| one.get(x, y) != other.get(x, y)).count()
}

#[test]
fn the_timing_bars_are_slowed_on_every_device_and_stay_so() {
    on_every_device(Mode::Career, |mut driver| {
        switch(&mut driver, "setting-tempo");
        let mut driver = driver.restart();
        driver.choose("title-continue");
        assert_eq!(driver.game().tempo(), Tempo::Slow);
    });
}

#[test]
fn larger_text_widens_a_prompt_on_the_bank() {
    let mut driver = Driver::playing(Mode::Career);
    driver.go_to(world::Fixture::Stall);
    let label = driver.app.words().get("use-stall");
    let before = driver.point_at(&label).area.w;
    switch(&mut driver, "setting-large-text");
    assert!(driver.point_at(&label).area.w > before + 5);
}

#[test]
fn the_magnifier_doubles_any_screen_stops_time_and_spends_the_press_that_closes_it() {
    for device in [Device::Keyboard, Device::Pad] {
        let mut driver = playing_on(device, Mode::Career);
        let (plain, played) = (driver.app.draw().clone(), driver.game().played());
        driver.press(Action::Magnify);
        driver.hold(Controls { across: -1.0, out: 1.0, ..Controls::default() });
        driver.wait(60);
        driver.hold(Controls::default());
        let corner = plain.cropped(Rect::new(0, 0, 320, 180)).enlarged(2);
        assert_eq!(
            (changed(driver.app.draw(), &corner, Rect::new(2, 2, 560, 350)), driver.game().played()),
            (0, played)
        );
        driver.press(Action::ReelA);
        assert!(!driver.app.is_paused() && driver.game().is_free());
    }
}

#[test]
fn the_mouse_alone_reaches_the_magnifier_in_a_menu_and_on_the_bank() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    switch(&mut driver, "setting-large-text");
    driver.press(Action::Magnify);
    assert!(driver.app.is_paused() && driver.game().is_free());
    driver.click(Rect::new(300, 200, 0, 0));
    assert!(!driver.app.is_paused() && driver.game().is_free());

    driver.press(Action::Bag);
    let plain = driver.app.draw().clone();
    driver.press(Action::Magnify);
    assert!(changed(&plain, driver.app.draw(), plain.bounds()) > 100_000);
}

#[test]
fn larger_text_repeats_an_item_card_on_every_device() {
    const CARD: Rect = Rect::new(440, 60, 184, 260);
    on_every_device(Mode::Career, |mut driver| {
        driver.go_to(world::Fixture::Stall);
        driver.choose("use-stall");
        driver.choose("shelf-rods");
        let rod = driver.app.words().get("item-rod_bamboo");
        driver.point_at(&rod);
        let small = driver.app.draw().clone();
        xtask::shots::enlarge_text(&mut driver);
        driver.point_at(&rod);
        assert!(changed(&small, driver.app.draw(), CARD) > 3000, "{:?}", driver.device);
    });
}

#[test]
fn with_reduced_motion_the_hut_and_a_farms_page_hold_still() {
    let hut = |driver: &mut Driver| driver.enter_the_hut();
    let farm = |driver: &mut Driver| {
        driver.go_to_plot(world::Plot::MaggotFarm);
        driver.press(Action::Confirm);
    };
    for (open, area) in
        [(&hut as &dyn Fn(&mut Driver), Rect::new(80, 160, 80, 150)), (&farm, Rect::new(120, 90, 400, 180))]
    {
        let mut driver = xtask::shots::farms::busy_yard();
        switch(&mut driver, "setting-reduced-motion");
        open(&mut driver);
        driver.wait(600);
        let before = driver.app.draw().clone();
        driver.wait(85);
        assert_eq!(changed(&before, driver.app.draw(), area), 0);
    }
}

#[test]
fn with_reduced_motion_the_water_holds_still_and_a_hook_set_shakes_nothing() {
    let [usual, reduced] = [false, true].map(|reduced| {
        let mut driver = Driver::playing(Mode::Sandbox);
        if reduced {
            switch(&mut driver, "setting-reduced-motion");
        }
        // At noon the light hardly changes.
        driver.stage("sand_spit", base::Moment::at(3, 12), base::Weather::Clear);
        driver.app.draw();
        driver.wait(1);
        let before = driver.app.draw().clone();
        driver.wait(30);
        let shimmer = changed(&before, driver.app.draw(), Rect::new(0, 135, 640, 120));
        driver.send(FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 1.0, at: None });
        [shimmer, changed(&before, driver.app.draw(), Rect::new(260, 30, 200, 60))]
    });
    assert!(
        usual.iter().zip(reduced).all(|(&usual, reduced)| usual > 1000 && reduced * 5 < usual),
        "{usual:?} {reduced:?}"
    );
}

#[test]
fn every_pattern_can_be_won_by_toggling_at_two_presses_a_second() {
    let mut driver = Driver::playing(Mode::Sandbox);
    switch(&mut driver, "setting-toggle");
    for pattern in FightPattern::ALL {
        let won = (0..3).any(|seed| {
            driver.effects.clear();
            driver.send(FishingCommand::Spar { weight: Grams(5000), pattern, margin: 1.5, at: None });
            let (mut script, mut since_press) = (Script::new(seed), 0);
            while let Some(fight) = fight(&driver) {
                let wanted = script.hands(driver.game());
                let may_press = since_press >= STEPS_PER_SECOND / 2;
                let reel_a = may_press && wanted.reel_a != fight.hands.crank;
                let reel_b = may_press && !reel_a && wanted.reel_b != (fight.hands.drag == Drag::Open);
                since_press = if reel_a || reel_b { 0 } else { since_press + 1 };
                driver.hold(Controls { reel_a, reel_b, lock: false, ..wanted });
                driver.wait(1);
            }
            driver.hold(Controls::default());
            driver.wait(120);
            driver.events().any(|event| matches!(event, Event::Fishing(FishingEvent::Landed(_))))
        });
        assert!(won, "{pattern:?}");
    }
}

#[test]
fn the_coach_and_the_gauges_are_each_switched_off_alone() {
    for (setting, wanted) in [("setting-coach", [false, true]), ("setting-gauges", [true, false])] {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.press(Action::Pause);
        choose_all(&mut driver, &["pause-settings", setting]);
        driver.press(Action::Back);
        driver.choose("pause-resume");
        xtask::shots::enlarge_text(&mut driver);
        hook_by_the_lilies(&mut driver);
        while fight(&driver).unwrap().refuge.is_none() {
            driver.wait(1);
        }
        driver.app.draw();
        let shown = ["tell-for-lilies", "hud-strain"].map(|id| driver.app.words().get(id));
        assert_eq!(shown.map(|line| driver.app.texts().any(|text| text == line)), wanted);
    }
}

#[test]
fn with_presses_for_holds_both_buttons_of_a_mouse_lock_the_drag_and_unlock_it() {
    let mut driver = playing_on(Device::Mouse, Mode::Sandbox);
    switch(&mut driver, "setting-toggle");
    hook_by_the_lilies(&mut driver);
    driver.give(Input::Pointer(150, 230));
    driver.wait(10);
    let hands = [(); 2].map(|()| {
        for input in [Input::Down, Input::Up] {
            for button in [MouseButton::Right, MouseButton::Left] {
                driver.give(input(Button::Mouse(button)));
                driver.wait(3);
            }
        }
        fight(&driver).map(|fight| (fight.hands.drag, fight.hands.crank))
    });
    assert_eq!(hands, [Some((Drag::Locked, false)), Some((Drag::Working, false))]);
}

#[test]
fn in_greyscale_the_strain_gauge_grows_with_the_strain() {
    const GAUGE: Rect = Rect::new(190, 339, 90, 12);
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.send(FishingCommand::Spar { weight: Grams(12_000), pattern: FightPattern::Burst, margin: 0.9, at: None });
    let lit = [0.0, 0.3, 0.6].map(|strain| {
        while fight(&driver).unwrap().tension < strain {
            driver.hands(Controls { reel_a: true, ..Controls::default() });
        }
        let frame = driver.app.draw();
        GAUGE.points().filter(|&(x, y)| frame.get(x, y).luma() > 120).count()
    });
    assert!(lit.is_sorted_by(|less, more| less + 25 < *more), "{lit:?}");
}

#[test]
fn no_two_tiers_and_no_two_fish_differ_by_colour_alone() {
    let (mut sheet, files) = (Sheet::default(), tightline::files());
    files.under("assets/sprites/").for_each(|(_, text)| sheet.read(text).unwrap());
    let shape = |tier: Tier| {
        let mark = sheet.get(&format!("tier_{}", tier.key()));
        mark.bounds().points().filter(|&(x, y)| mark.get(x, y).alpha() > 0).collect::<Vec<_>>()
    };
    assert_eq!(BTreeSet::from(Tier::ALL.map(shape)).len(), Tier::ALL.len());

    let album = tightline::album();
    let palette = album.species[0].look.palette;
    let uncoloured = album.species.iter().map(|species| format!("{:?}", base::Look { palette, ..species.look }));
    assert_eq!(uncoloured.collect::<BTreeSet<_>>().len(), album.species.len());
}
