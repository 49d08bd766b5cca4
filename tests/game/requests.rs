//! Requests, through the real screens.

use base::WaterId;
use game::advice::Answer;
use game::requests::Stage;
use game::{Game, Mode};
use ui::input::Action;
use xtask::shots::career::journal;
use xtask::shots::enlarge_text;
use xtask::shots::requests::{having_met_marta, open_the_list, talking, with_the_supper};

use crate::harness::DEVICES;

#[test]
fn a_request_is_heard_by_talking_and_its_fish_is_pinned_with_one_press() {
    for device in DEVICES {
        let mut driver = having_met_marta();
        driver.device = device;
        let mut driver = talking(driver);
        driver.choose("request-pin");
        let (game, open) = (driver.game(), driver.game().way_on().unwrap());
        assert_eq!((open.stage, game.pinned()), (Stage::Asked, open.species), "{device:?}");
        assert_eq!(game.pin_terms().map(|terms| terms.count), Some(open.target));
    }
}

#[test]
fn the_journal_lists_the_task_of_a_scene_and_pins_a_requested_fish() {
    for device in DEVICES {
        let mut driver = talking(having_met_marta());
        driver.press(Action::Back);
        driver.device = device;
        let mut driver = journal(driver, "quests");
        open_the_list(&mut driver);
        assert!(["scene-marta_2", "order-title"].iter().all(|id| driver.offers(&driver.app.words().get(id))));
        driver.choose("request-marta_supper");
        assert_eq!(driver.game().pinned(), driver.game().way_on().unwrap().species, "{device:?}");
    }
}

#[test]
fn the_thanks_name_the_fish_that_was_brought_and_lead_to_the_next_request() {
    for device in DEVICES {
        let mut driver = with_the_supper();
        enlarge_text(&mut driver);
        driver.device = device;
        let fish = driver.game().gear().keepnet().fish()[0].fish;
        let name = driver.app.words().species_name(driver.truth().species(fish.species).unwrap());
        let mut driver = talking(driver);
        driver.choose("request-hand-over");
        driver.wait(300);
        driver.app.draw();
        let (texts, noun) = (Vec::from_iter(driver.app.texts()), name.rsplit(' ').next().unwrap());
        assert!(texts.iter().any(|text| text.contains(noun)), "{device:?}: {noun} is not in {texts:?}");
        assert!(driver.game().gear().keepnet().fish().is_empty());
        driver.choose("request-welcome");
        assert_eq!(driver.game().open_request("marta_foreman").map(|open| open.stage), Some(Stage::Asked));
    }
}

#[test]
fn obeying_the_advice_on_a_fish_of_the_marsh_opens_the_river_and_the_marsh() {
    let game = Game::new(tightline::content(), tightline::album(), 1, Mode::Career);
    let species = game.host().page(WaterId::of("reed_marsh")).next().unwrap().id;
    assert!(matches!(game.host().advice(species).unwrap().step.answer, Answer::Talk(_)));
    let mut bot = bot::Obedient::new(game, 1);
    bot.catch(species, |_, _| ()).unwrap();
    assert!(bot.game().host().is_done("river_key"));
}

#[test]
fn every_request_is_worded_in_every_language() {
    for language in i18n::Language::ALL {
        let words = i18n::Localizer::new(language, tightline::files().under("locales/")).unwrap();
        for request in &tightline::content().requests {
            let values = ["fish", "weight", "length"].map(|name| (name, "?".into()));
            ["", ".ask", ".thanks"]
                .iter()
                .for_each(|part| _ = words.with(&format!("request-{}{part}", request.id), &values));
        }
        assert_eq!(words.take_faults(), [].into());
    }
}

#[test]
fn the_card_of_a_fish_says_who_asked_for_it() {
    let mut driver = xtask::shots::requests::with_a_wanted_fish_in_hand();
    xtask::shots::enlarge_text(&mut driver);
    driver.app.draw();
    assert!(driver.app.texts().any(|text| text == "Marta asked for this"));
}
