//! Restoring a work and fishing from it, through the real screens.

use base::{Repair, STEPS_PER_SECOND, Trimming};
use canvas::Rect;
use game::{Controls, Footing, Mode};
use ui::input::{Button, Device, Input, MouseButton};
use xtask::Driver;
use xtask::shots::works::{asked_for_the_millwright, at, go_to_the_landing};

use crate::harness::{choose_all, on_every_device, playing_on};

/// Holds the stick or the keys up or down, or the right button at a pixel.
fn walk(driver: &mut Driver, out: f32, pointer: (i32, i32)) {
    if driver.device == Device::Mouse {
        driver.give(Input::Pointer(pointer.0, pointer.1));
        driver.give(Input::Down(Button::Mouse(MouseButton::Right)));
        driver.wait(6 * STEPS_PER_SECOND);
        driver.give(Input::Up(Button::Mouse(MouseButton::Right)));
    } else {
        driver.hold(Controls { out, ..Controls::default() });
        driver.wait(6 * STEPS_PER_SECOND);
        driver.hold(Controls::default());
    }
    driver.wait(STEPS_PER_SECOND);
}

#[test]
fn a_work_is_restored_trimmed_and_walked_out_on_by_every_device() {
    on_every_device(Mode::Sandbox, |mut driver| {
        go_to_the_landing(&mut driver, "mill_pond");
        for id in ["work-fund-broken", "work-fund-under_way", "trimming-ducks"] {
            choose_all(&mut driver, &["work-mill_wheel", id]);
        }
        let state = driver.game().water().work.unwrap().state;
        assert!(state.is_done() && state.has(Trimming::Ducks) && !state.has(Trimming::Lanterns));

        walk(&mut driver, 1.0, (320, 250));
        assert_eq!((driver.game().footing(), driver.game().spot().id.as_str()), (Footing::Deck, "wheel_pool"));
        walk(&mut driver, -1.0, (320, 325));
        assert_eq!(driver.game().footing(), Footing::Bank, "{:?}", driver.device);
    });
}

#[test]
fn the_map_leads_to_a_ruin_and_then_to_its_spot() {
    for (repair, stop, footing) in
        [(Repair::Broken, "work-ferry", Footing::Bank), (Repair::Done, "spot-midstream", Footing::Deck)]
    {
        let mut driver = at("slow_river", repair, 0);
        driver.go_to(world::Fixture::Stall);
        driver.open("map");
        choose_all(&mut driver, &["water-slow_river", stop]);
        assert_eq!((driver.game().angler().position().x, driver.game().footing()), (28.5, footing));
    }
}

#[test]
fn a_click_on_the_notice_board_walks_there_and_opens_it() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    driver.go_to(world::Fixture::Campfire);
    let gap = 68.5 - driver.game().angler().position().x;
    driver.click(Rect::new(320 + (16.0 * gap) as i32 + 23, 285, 0, 0));
    driver.wait(2 * STEPS_PER_SECOND);
    assert!(driver.offers(&driver.app.words().get("work-fund-broken")));
}

#[test]
fn the_page_of_a_work_names_the_fish_that_its_local_is_waiting_for_and_takes_no_coins() {
    let mut driver = asked_for_the_millwright();
    xtask::shots::enlarge_text(&mut driver);
    let species = driver.game().open_request("marta_millwright").and_then(|open| open.species).unwrap();
    let name = driver.app.words().species_name(driver.truth().species(species).unwrap());
    driver.choose("work-mill_wheel");
    driver.app.draw();
    let page = driver.app.texts().collect::<Vec<_>>().join(" ");
    assert!(page.contains(&name), "{page}");
    driver.choose("work-fund-broken");
    assert_eq!(driver.game().water().work.unwrap().state.repair, Repair::Broken);
}

#[test]
fn every_work_is_worded_and_has_a_scene() {
    let (content, driver) = (tightline::content(), Driver::at_title());
    assert_eq!(content.works.len(), content.waters.len());
    for work in &content.works {
        let lines = Repair::ALL.map(Repair::key).into_iter().chain(work.trimmings.iter().map(|it| it.0.key()));
        let ids = lines.chain(["use"]).map(|line| format!("work-{}.{line}", work.id));
        for id in ids.chain([format!("spot-{}", work.pool.spot)]) {
            assert!(driver.app.words().find(&id, &[]).is_some(), "{id}");
        }
        assert!(content.scenes.iter().any(|scene| scene.when.contains(&content::Condition::Built(work.id))));
    }
}
