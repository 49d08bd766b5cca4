//! Scenes, talking, the mirror and the cat, through the real screens.

use app::Effect;
use audio::Cue;
use base::{GarmentId, SceneId};
use canvas::Rect;
use content::Slot;
use game::people::PeopleEvent;
use game::{AnglerId, Event, Mode, Script};
use ui::input::Action;
use xtask::shots::career::{fish_until, journal};
use xtask::shots::enlarge_text;
use xtask::shots::people::{read_on, the_ending, the_prologue, wait_for_a_line, wait_for_a_scene};
use xtask::{Driver, Pair};

use crate::harness::{DEVICES, choose_all, on_every_device};

fn in_a_scene(driver: &Driver) -> bool {
    driver.offers(&driver.app.words().get("scene-skip"))
}

fn seen(driver: &Driver) -> Vec<&str> {
    let scenes = driver
        .events()
        .filter_map(|it| if let Event::People(PeopleEvent::SceneSeen(id)) = it { Some(id) } else { None });
    scenes.map(SceneId::as_str).collect()
}

fn heard(driver: &Driver, cue: Cue) -> bool {
    driver.effects.iter().any(|effect| matches!(effect, Effect::Sound(it, _) if *it == cue))
}

/// All that the top screen says. It needs the larger text on.
fn said(driver: &mut Driver) -> String {
    driver.app.draw();
    driver.app.texts().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_new_player_meets_the_fisherman_and_chooses_a_look_that_is_saved() {
    for device in DEVICES {
        let mut driver = the_prologue();
        driver.device = device;
        read_on(&mut driver);
        choose_all(&mut driver, &["slot-hat", "mirror-done"]);
        read_on(&mut driver);
        assert!(!driver.app.is_paused() && driver.game().is_free() && heard(&driver, Cue::VoiceGruff), "{device:?}");

        let mut driver = driver.restart();
        driver.watches_scenes = true;
        driver.choose("title-continue");
        driver.wait(60);
        assert!(!in_a_scene(&driver));
        assert_eq!(driver.game().costume()[Slot::Hat.index()], GarmentId::of("hat_felt"));
    }
}

#[test]
fn a_scene_waits_until_the_fish_is_settled_and_can_be_seen_again_from_the_journal() {
    let (mut driver, mut script) = (Driver::playing(Mode::Career), Script::new(1));
    driver.watches_scenes = true;
    for _ in 0..60_000 {
        assert!(!in_a_scene(&driver));
        if driver.game().is_done("first_fish") {
            break;
        }
        let hands = script.hands(driver.game());
        driver.hands(hands);
    }
    driver.wait(600);
    assert!(!in_a_scene(&driver), "the fish is still in hand");
    fish_until(&mut driver, |_| true);
    wait_for_a_scene(&mut driver);
    driver.press(Action::Back);
    assert_eq!((seen(&driver), driver.app.is_paused()), (vec!["prologue", "first_fish"], false));

    let mut driver = journal(driver, "quests");
    driver.choose("quest-first_fish");
    assert!(in_a_scene(&driver));
    driver.press(Action::Back);
    assert_eq!(seen(&driver).len(), 2);
}

#[test]
fn a_local_tells_her_story_then_chats_and_remembers_it_on_every_device() {
    on_every_device(Mode::Career, |mut driver| {
        driver.go_to_person("marta");
        driver.choose("person-marta.talk");
        (0..3).for_each(|_| read_on(&mut driver));
        assert_eq!((seen(&driver), heard(&driver, Cue::VoiceWarm)), (vec!["prologue", "marta_1"], true));
        choose_all(&mut driver, &["person-marta.talk", "talk-more", "talk-remember", "scene-marta_1", "scene-skip"]);
        assert!(!driver.app.is_paused());

        driver.go_to(world::Fixture::Stall);
        choose_all(&mut driver, &["person-osip.talk", "talk-bye"]);
        assert!(!driver.app.is_paused());
    });
}

#[test]
fn a_click_on_someone_walks_up_to_them_and_casts_nothing() {
    let mut driver = Driver::playing(Mode::Career);
    let metres = driver.game().people().last().unwrap().x - driver.game().angler().position().x;
    driver.click(Rect::new(320 + (16.0 * metres) as i32 - 24, 285, 1, 1));
    wait_for_a_scene(&mut driver);
    assert_eq!(driver.game().lifetime_casts(), 0);
}

#[test]
fn people_speak_of_the_fish_that_was_really_caught() {
    let mut driver = Driver::playing(Mode::Career);
    fish_until(&mut driver, |game| game.is_done("first_fish"));
    let fish = driver.game().log().heaviest().unwrap();
    enlarge_text(&mut driver);
    driver.go_to(world::Fixture::Stall);
    driver.choose("person-osip.talk");
    driver.wait(200);
    let words = driver.app.words();
    let (name, weight) =
        (words.species_name(driver.game().appearance(fish.species).unwrap()), words.weight(fish.weight));
    assert!(said(&mut driver).contains(&format!("{name}, {weight}")), "{}", said(&mut driver));
}

#[test]
fn the_ending_runs_on_to_the_dawn_and_leaves_the_player_by_the_lighthouse() {
    let mut driver = the_ending();
    let told = seen(&driver).len();
    enlarge_text(&mut driver);
    wait_for_a_line(&mut driver);
    assert!(said(&mut driver).contains("Single-handed"));
    for _ in 0..1000 {
        if seen(&driver).contains(&"dawn") {
            break;
        }
        driver.wait(30);
        driver.press(Action::Confirm);
    }
    // This career was put together without ever coming to the estuary, so it is welcomed there.
    let ending = ["the_one", "the_auger", "look_back", "credits", "to_the_estuary", "last_page", "dawn"];
    assert_eq!(seen(&driver)[told..], ending);
    assert_eq!((driver.game().water().id.as_str(), driver.game().footing()), ("estuary", game::Footing::Bank));
    assert!(driver.game().owns_garment(GarmentId::of("jersey")));
    assert_eq!(driver.app.take_faults(), [].into());
}

#[test]
fn a_guest_can_talk_and_the_ending_knows_that_there_were_two() {
    let mut pair = Pair::joining(Driver::playing(Mode::Sandbox));
    let driver = pair.as_player(AnglerId::FIRST);
    driver.go_to(world::Fixture::Stall);
    enlarge_text(driver);
    choose_all(driver, &["person-osip.talk", "talk-remember", "scene-the_one"]);
    wait_for_a_line(driver);
    assert!(said(driver).contains("you two"));
    (0..4).for_each(|_| driver.choose("scene-skip"));

    let guest = pair.as_player(AnglerId::GUEST);
    guest.hold(game::Controls { across: -1.0, ..game::Controls::default() });
    guest.wait_until(600, |driver| driver.game().of(AnglerId::GUEST).fixture_at_hand() == Some(world::Fixture::Stall));
    guest.hold(game::Controls::default());
    guest.wait(30);
    guest.press(Action::Down);
    guest.choose("talk-bye");
    assert!(!guest.app.is_paused());
}

#[test]
fn at_home_the_mirror_changes_the_clothes_and_the_cat_purrs() {
    on_every_device(Mode::Career, |mut driver| {
        driver.enter_the_hut();
        choose_all(&mut driver, &["mirror-name", "slot-clothes", "mirror-done", "cat-name"]);
        assert_eq!(driver.game().costume()[Slot::Clothes.index()], GarmentId::of("waistcoat_rose"));
        driver.wait_until(600, |driver| heard(driver, Cue::Purr));
    });
}

#[test]
fn a_guest_turns_the_lines_of_a_scene_and_the_last_press_casts_nothing() {
    let mut pair = Pair::joining(Driver::playing(Mode::Career));
    pair.driver.watches_scenes = true;
    pair.play_until([xtask::Part::Fish, xtask::Part::Help], |game| game.scene_due().is_some());
    pair.as_player(AnglerId::FIRST).hold(game::Controls::default());
    wait_for_a_scene(&mut pair.driver);
    for _ in 0..200 {
        if in_a_scene(&pair.driver) {
            pair.as_player(AnglerId::GUEST).press(Action::ReelA);
            pair.driver.wait(20);
        }
    }
    assert!(seen(&pair.driver).contains(&"first_fish") && pair.driver.game().of(AnglerId::GUEST).is_free());
}

#[test]
fn a_click_on_someone_from_the_stall_talks_to_them_and_not_to_its_keeper() {
    let mut driver = crate::harness::playing_on(ui::input::Device::Mouse, Mode::Career);
    driver.stand_at(driver.game().water().fixture(world::Fixture::Stall).x);
    let (game, frame) = (driver.game(), Rect::new(0, 0, 640, 360));
    let marta = game.people().find(|it| it.person.id.as_str() == "marta").unwrap().x;
    let (x, y) = scene::Scene::camera(game, frame).project(world::Point::new(marta, 0.0)).pixel();
    driver.click(Rect::new(x - 20, y - 20, 2, 2));
    driver.wait_until(300, |driver| driver.app.is_paused());
    assert!(driver.game().is_free() && driver.game().person_at_hand().is_some_and(|it| it.id.as_str() == "marta"));
}
