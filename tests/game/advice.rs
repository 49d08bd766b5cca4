//! The planner, the pin, the order and the map, by each device; and the obedient bot.

use base::{Moment, Tier};
use game::advice::Answer;
use game::knowledge::{KnowledgeCommand, KnowledgeEvent};
use game::{Command, Mode};
use i18n::Language;
use ui::Viewport;
use ui::input::{Action, Device};
use xtask::{Driver, shots};

use crate::harness::{DEVICES, gear, on_every_device, playing_on};

/// One press of a key or a button, or one click on whatever has the focus.
fn confirm(driver: &mut Driver) {
    match driver.app.focus().filter(|_| driver.device == Device::Mouse) {
        Some(focus) => driver.click(focus),
        None => driver.press(Action::Confirm),
    }
}

fn is_on_the_bank(driver: &Driver) -> bool {
    !driver.app.is_paused()
}

/// The album, with the focus on a fish of the marsh for which the kit, the place and the hour are all wrong.
fn at_a_fish_in_the_album(device: Device) -> (Driver, base::SpeciesId) {
    let mut driver = playing_on(device, Mode::Sandbox);
    let (game, marsh) = (driver.game(), driver.game().content().waters[2].id);
    let is_all_wrong = |id: &_| {
        let faults = game.advice(*id).unwrap().faults;
        [bite::Fact::Rod, bite::Fact::Haunt, bite::Fact::Hours]
            .iter()
            .all(|&it| faults.iter().any(|fault| fault.point() == Some(it)))
    };
    let species = game.page(marsh).map(|card| card.id).find(is_all_wrong).unwrap();
    // The album opens at the pinned fish. The pin comes out again, so that putting it in is counted.
    driver.send(Command::Travel(marsh));
    driver.send(KnowledgeCommand::Pin(Some(species)));
    driver.open("album");
    driver.send(KnowledgeCommand::Pin(None));
    driver.send(Command::Travel(driver.game().content().waters[0].id));
    (driver, species)
}

#[test]
fn four_inputs_lead_from_a_fish_in_the_album_to_its_place_and_hour_with_its_kit_in_hand() {
    for device in DEVICES {
        let (mut driver, species) = at_a_fish_in_the_album(device);
        let before = driver.presses;
        confirm(&mut driver);
        driver.choose("album-plan");
        confirm(&mut driver);
        confirm(&mut driver);
        assert_eq!(driver.presses - before, 4, "{device:?}");

        let (truth, advice) = (driver.truth(), driver.game().advice(species).unwrap());
        assert!(is_on_the_bank(&driver) && truth.pinned() == Some(species) && truth.now() > Moment::at(0, 7));
        assert_eq!((advice.faults, advice.step.answer), (vec![], Answer::Cast), "{device:?}");
        assert!(truth.odds(&truth.setup().unwrap(), advice.step.mark.unwrap().at).share(species) > 0.0);
    }
}

#[test]
fn one_press_on_the_bank_opens_the_answer_and_one_more_puts_the_old_kit_back() {
    for device in DEVICES {
        let (mut driver, _) = at_a_fish_in_the_album(device);
        let had = gear(&driver).held_rod().kit.clone();
        confirm(&mut driver);
        driver.choose("album-plan");
        (0..2).for_each(|_| confirm(&mut driver));
        assert_ne!(gear(&driver).held_rod().kit, had);
        driver.wait(60);
        let before = driver.presses;
        driver.choose("advice-open");
        driver.choose("quarry-undo");
        assert_eq!((&gear(&driver).held_rod().kit, driver.presses - before), (&had, 2), "{device:?}");
    }
}

#[test]
fn the_map_goes_to_a_spot() {
    on_every_device(Mode::Career, |mut driver| {
        driver.open("map");
        driver.choose("water-mill_pond");
        driver.choose("spot-mill_race");
        assert!(is_on_the_bank(&driver) && driver.game().spot().id.as_str() == "mill_race");
    });
}

#[test]
fn the_order_teaches_its_facts_and_pins_its_fish_with_its_least_weight() {
    on_every_device(Mode::Career, |mut driver| {
        let order = driver.game().daily_order().unwrap();
        driver.go_to(world::Fixture::Stall);
        driver.choose("use-stall");
        driver.choose("shelf-order");
        driver.wait(2);
        assert!(driver.game().card(order.species).unwrap().haunt().is_some());
        driver.choose("album-plan");
        let game = driver.game();
        assert_eq!(
            (game.pinned(), game.pin_terms().map(|terms| terms.least)),
            (Some(order.species), Some(order.least))
        );
    });
}

fn texts(driver: &mut Driver) -> Vec<String> {
    shots::draw(driver, Language::English, Viewport::fit(1280, 720));
    driver.app.texts().map(str::to_owned).collect()
}

#[test]
fn the_bowl_opens_on_the_planners_fish_though_it_lives_in_another_water() {
    let mut driver = shots::album::collected("slow_river", |_| true);
    driver.send(Command::Travel(driver.game().content().waters[0].id));
    shots::enlarge_text(&mut driver);
    let river = driver.truth().species_at(driver.game().content().waters[1].id).filter(|it| !it.taste.predator).last();
    let (id, name) = river.map(|species| (species.id, driver.app.words().species_name(species))).unwrap();
    driver.send(KnowledgeCommand::Pin(Some(id)));
    driver.open("quarry");
    driver.choose("quarry-to-the-bowl");
    assert!(texts(&mut driver).contains(&name));
}

#[test]
fn a_legends_rumours_show_in_the_planner() {
    let mut driver = Driver::playing(Mode::Sandbox);
    shots::enlarge_text(&mut driver);
    let legend = driver.game().legend_cards().find(|legend| legend.own_spot().is_some()).unwrap();
    let (id, spot) = (legend.species.id, driver.app.words().of("spot", legend.own_spot().unwrap()));
    driver.send(Command::Travel(legend.species.water));
    driver.send(KnowledgeCommand::Pin(Some(id)));
    driver.open("quarry");
    assert!(texts(&mut driver).contains(&spot));
}

#[test]
fn what_other_fish_want_is_not_told_while_one_of_this_water_is_pinned() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let notices = |driver: &Driver| {
        let (mut out, lure) = (screens::common::Outbox::default(), base::ItemId::of("spoon"));
        let event = KnowledgeEvent::BetterLure { lure, owned: true }.into();
        screens::bank::news::announce(&event, driver.game(), driver.app.words(), &mut out);
        out.toasts.len()
    };
    assert_eq!(notices(&driver), 1);
    driver.send(KnowledgeCommand::Pin(Some(driver.truth().album().species[0].id)));
    assert_eq!(notices(&driver), 0);
}

#[test]
fn the_bank_says_that_a_cast_is_not_counting_and_why() {
    let (_, astray) = shots::all().into_iter().find(|(name, _)| *name == "quarry-astray").unwrap();
    let mut driver = astray();
    shots::enlarge_text(&mut driver);
    let said = texts(&mut driver).join(" ");
    assert!(said.contains("will not bite on this cast") && said.contains("Too deep here"), "{said}");
}

#[test]
fn the_planner_fits_for_each_fish_of_the_marsh_and_the_sea_in_every_language() {
    for species in tightline::album().species.chunks(30).skip(2).step_by(3).map(|page| page[0].id) {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.send(KnowledgeCommand::Pin(Some(species)));
        driver.open("quarry");
        for _ in 0..30 {
            for language in Language::ALL {
                shots::draw(&mut driver, language, Viewport::fit(1280, 720));
                assert_eq!(driver.app.take_faults().into_iter().next(), None);
            }
            driver.press(Action::Next);
        }
    }
}

#[test]
fn the_obedient_bot_is_led_from_a_new_career_to_a_rare_fish_and_through_a_closed_water() {
    let album = tightline::album();
    let rare = album.species.iter().find(|species| species.tier == Tier::Rare).unwrap().id;
    let wanted = [album.species[30].id, rare];
    let game = game::Game::new(tightline::content(), album, 3, Mode::Career);
    let obedience = xtask::balance::obey(game, &wanted, 3);
    assert_eq!((obedience.dead_ends, obedience.caught), (vec![], 2));
    assert!(obedience.longest_silence <= 10.0, "{}", obedience.longest_silence);
}
