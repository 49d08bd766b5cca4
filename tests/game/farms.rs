//! Farming bait at home, on every device.

use base::{ItemId, Moment};
use bot::{Bot, Skill};
use game::home::farms::{FarmKind, Holding};
use game::{Command, Game, Mode};
use ui::input::{Action, Device};
use world::Plot;
use xtask::Driver;

use crate::harness::{count, gear, on_every_device, playing_on};

fn sleep(driver: &mut Driver, days: u64) {
    driver.send(Command::Rest(driver.game().now().after(days * Moment::DAY)));
    driver.wait(1);
}

#[test]
fn each_farm_is_set_up_fed_emptied_and_carried_off() {
    let farms = [
        (FarmKind::Worms, "worm_farm", "potato", "redworm", 12),
        (FarmKind::Maggots, "maggot_farm", "liver", "maggot", 64),
        (FarmKind::Trap, "bait_trap", "groundbait_base", "live_bait", 12),
    ];
    on_every_device(Mode::Sandbox, |mut driver| {
        for (kind, farm, food, bait, batch) in farms {
            let before = [farm, bait].map(|id| count(&driver, id));
            driver.go_to_plot(Holding::Farm(kind).plot());
            for id in [&format!("item-{farm}"), "farm-place", &format!("item-{food}")] {
                driver.choose(id);
            }
            driver.press(Action::Back);
            sleep(&mut driver, 3);
            for id in [&format!("item-{farm}"), "farm-collect", "farm-lift"] {
                driver.choose(id);
            }
            assert_eq!(
                [farm, bait].map(|id| count(&driver, id)),
                [before[0], before[1] + batch],
                "{:?}",
                driver.device
            );
            assert!(!driver.app.is_paused());
        }
        assert_eq!(gear(&driver).keepnet().fish().len(), 4);
    });
}

#[test]
fn a_bed_is_sown_and_harvested_across_a_restart() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let before = ["corn", "seed_corn"].map(|id| count(&driver, id));
        driver.go_to_plot(Plot::SecondBed);
        driver.choose("farm-bed");
        driver.choose("item-seed_corn");
        let mut driver = driver.restart();
        driver.choose("title-continue");
        sleep(&mut driver, 2);
        for id in ["farm-harvest", "farm-bed", "farm-dig-up"] {
            driver.choose(id);
        }
        assert_eq!(["corn", "seed_corn"].map(|id| count(&driver, id)), [before[0] + 24, before[1]]);
    });
}

#[test]
fn the_stall_pays_nothing_for_bait_from_the_yard() {
    let content = tightline::content();
    let farmed = FarmKind::ALL.map(|kind| content.farming.rule(kind).gives);
    let grown = content.farming.crops.iter().flat_map(|crop| [crop.gives, crop.seed]);
    let sells = |&id: &ItemId| tackle::Item::new(id).resale(&content.catalogue).0 > 0;
    assert_eq!(grown.chain(farmed).find(sells), None);
}

#[test]
fn sleeping_by_the_trap_pays_less_than_a_float_at_the_first_water() {
    let content = tightline::content();
    let mut career = xtask::career::beginner(&content, tightline::album(), Skill::Regular);
    career.play(1.0);
    let bot = |game: &Game| Bot::new(&content, game.clone(), Skill::Regular, 1);
    let fishing = bot(career.game()).wage(content.waters[0].id, tackle::Flow::Float, 20).unwrap();
    let trapping = bot(career.game()).wage_of_trapping(20).unwrap();
    println!("coins an hour: {trapping:.0} by the trap, {fishing:.0} with a float");
    assert!(0.0 < trapping && trapping < fishing / 2.0);
}

#[test]
fn a_farm_that_has_just_been_set_up_has_the_focus_on_its_first_food() {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.go_to_plot(Plot::WormFarm);
    driver.press(Action::Confirm);
    driver.choose("farm-place");
    let focused = driver.app.targets().iter().find(|target| Some(target.area) == driver.app.focus()).unwrap();
    assert_eq!(focused.label, driver.app.words().get("item-potato"));
}

#[test]
fn a_click_on_the_ponds_sign_walks_there_and_opens_it() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    driver.go_to_plot(Plot::Door);
    driver.click(canvas::Rect::new(472, 282, 0, 0));
    driver.wait(300);
    assert!(driver.app.is_paused() && driver.game().plot_at_hand() == Some(Plot::Sign));
}
