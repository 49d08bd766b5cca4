//! Words in bottles: through the screens, by a link and on the command line.

use app::{Effect, Link};
use audio::Cue;
use base::{Grams, STEPS_PER_SECOND, Species, SpeciesId, Word};
use game::advice::{Adviser, Answer};
use game::bottles::{BottleCommand, BottleEvent};
use game::fishing::{FishingCommand, Phase};
use game::home::hut::Stand;
use game::matches::MatchCommand;
use game::{Command, Mode, SandboxCommand, Script};
use profiles::DataFolder;
use scene::BottleThrow;
use serde_json::Value;
use ui::input::{Action, Device};
use xtask::balance::{made_up_words, uncaught_words};
use xtask::{Driver, shots};

use crate::commands::{complaint, run};
use crate::harness::{on_every_device, playing_on};

/// A fish of the mill pond.
const AT_THE_POND: &str = "anna";
/// One of a water that a new career has not opened.
const FAR_AWAY: &str = "robin";

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn fish_of(text: &str) -> Species {
    tightline::content().word_fish().species(word(text)).unwrap()
}

fn words_of(driver: &Driver) -> Vec<String> {
    driver.game().word_cards().filter_map(|card| card.word()).map(|word| word.to_string()).collect()
}

fn said(driver: &Driver) -> String {
    driver.app.notices().collect()
}

fn shown(driver: &mut Driver) -> String {
    driver.app.draw();
    Vec::from_iter(driver.app.texts()).join("\n")
}

fn take_a_note(driver: &mut Driver) {
    driver.go_to_the_bottles();
    driver.choose("use-bottles");
    driver.choose("bottle-write");
}

/// Keys type it, and a mouse or a pad picks its letters from the drawn keyboard.
fn throw(driver: &mut Driver, text: &str) {
    take_a_note(driver);
    if driver.device == Device::Keyboard {
        driver.write(text);
        driver.press(Action::Confirm);
    } else {
        word(text).to_string().chars().for_each(|letter| driver.choose_label(&letter.to_string()));
        driver.choose("keyboard-done");
    }
    driver.wait(BottleThrow::OVER);
}

/// Fishes as the adviser says, and keeps what is landed, until `species` is on the bank.
fn hunt(driver: &mut Driver, species: SpeciesId) {
    let (mut script, mut adviser) = (Script::new(1), Adviser::default());
    while !driver.game().log().has(species) {
        assert!(driver.game().played() < 3 * 3600 * u64::from(STEPS_PER_SECOND), "it never came");
        let is_due = driver.game().is_free() || driver.game().played().is_multiple_of(600);
        let is_quiet = matches!(driver.game().fishing().phase, Phase::Idle | Phase::Waiting { .. });
        if driver.app.is_paused() {
            driver.press(Action::Back);
            continue;
        } else if is_due && is_quiet {
            let step = adviser.advise(driver.game(), species).unwrap().step;
            script.aim = step.mark.map(|mark| mark.at);
            if step.answer != Answer::Cast {
                step.commands.into_iter().for_each(|command| driver.send(command));
                continue;
            }
        }
        driver.hands(script.hands(driver.game()));
    }
}

#[test]
fn a_word_is_thrown_in_worked_out_caught_and_still_there_after_a_restart() {
    let (mut driver, fish) = (Driver::playing(Mode::Career), fish_of(AT_THE_POND));
    throw(&mut driver, &AT_THE_POND.to_uppercase());
    let card = driver.game().card(fish.id).unwrap();
    assert!(card.facts().iter().next().is_none() && card.appearance().is_none() && card.tricks().next().is_none());
    driver.choose("bottle-pin");
    hunt(&mut driver, fish.id);
    let (record, found) = (*driver.game().log().record(fish.id).unwrap(), driver.game().log().species_found());
    assert_eq!(found, driver.game().album_cards().filter(|card| card.is_caught()).count());
    let catches = (driver.game().tally(content::Deed::Catch), driver.game().log().fish_caught());
    assert_eq!(catches.0, catches.1, "neither counts the word's fish");
    driver.wait(600);
    driver.choose("catch-keep");

    let mut driver = driver.restart();
    driver.choose("title-continue");
    driver.close_menus();
    assert_eq!((driver.game().log().record(fish.id), driver.truth().species(fish.id)), (Some(&record), Some(&fish)));
    assert!(driver.game().gear().keepnet().fish().iter().any(|netted| netted.fish == record.best));
    driver.open("album");
    driver.press(Action::Previous);
    assert!(driver.offers(&driver.app.words().species_name(&fish)));
}

#[test]
fn a_bottle_is_written_heard_pinned_and_struck_out_on_every_device() {
    on_every_device(Mode::Career, |mut driver| {
        throw(&mut driver, AT_THE_POND);
        let heard = |cue| driver.effects.iter().any(|it| matches!(it, Effect::Sound(other, _) if *other == cue));
        assert!([Cue::Cork, Cue::BottleFlight, Cue::SplashSmall].into_iter().all(heard));
        driver.choose("bottle-pin");
        assert_eq!((driver.game().pinned(), driver.app.is_paused()), (Some(word(AT_THE_POND).species()), false));
        driver.open("album");
        driver.choose("bottle-strike-out");
        assert_eq!((words_of(&driver), driver.game().pinned()), (vec![], None));
        driver.app.draw();
        assert!(driver.offers(&driver.app.words().get("album-contents")));
    });
}

#[test]
fn a_click_on_the_crate_walks_to_it_and_opens_it() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    let frame = driver.app.draw().bounds();
    let (x, y) = scene::Scene::camera(driver.game(), frame).project(driver.game().bottle_crate().unwrap()).pixel();
    driver.click(canvas::Rect::new(x, y + 14, 1, 1));
    driver.wait_until(600, |driver| driver.offers(&driver.app.words().get("bottle-write")));
}

#[test]
fn a_fish_whose_water_is_closed_says_so() {
    for (text, is_closed) in [(FAR_AWAY, true), (AT_THE_POND, false)] {
        let mut driver = Driver::playing(Mode::Career);
        shots::enlarge_text(&mut driver);
        throw(&mut driver, text);
        assert_eq!(shown(&mut driver).contains("You do not know the way there yet"), is_closed);
    }
}

#[test]
fn a_bad_note_is_explained_and_stays_to_be_mended() {
    let notes = [("  ", "blank"), ("\u{200b}\u{2060}", "invisible"), (&"long ".repeat(20), "at most: 24")];
    for (text, cause) in notes {
        let mut driver = Driver::playing(Mode::Career);
        take_a_note(&mut driver);
        driver.app.write(text);
        driver.wait(1);
        driver.press(Action::Confirm);
        assert!(said(&driver).contains(cause), "{text:?}: {}", said(&driver));
        assert!(words_of(&driver).is_empty() && driver.offers("Erase"));
    }
}

#[test]
fn pasted_markup_and_letters_that_the_font_lacks_stay_text_on_the_card_and_in_the_save() {
    for (text, on_the_card) in
        [("雪 🐟", "“雪 🐟” (U+96EA U+1F41F)"), ("{ $noun } <b>\"../\\", "“{ $Noun } <B>\"../\\”")]
    {
        let (mut driver, fish) = (Driver::playing(Mode::Sandbox), fish_of(text));
        shots::enlarge_text(&mut driver);
        take_a_note(&mut driver);
        driver.app.write(text);
        driver.wait(1);
        (0..2).for_each(|_| driver.press(Action::Confirm));
        driver.choose("bottle-pin");
        driver.send(FishingCommand::Land(shots::album::specimen(&fish, 0.5)));
        driver.wait(600);
        assert!(shown(&mut driver).contains(&format!("From a bottle: {on_the_card}")), "{}", shown(&mut driver));
        driver.choose("album-save");
        assert!(driver.folder().join("pictures/catch-1.png").exists());
        assert_eq!(driver.app.take_faults(), [].into());

        let mut driver = driver.restart();
        driver.choose("title-continue");
        assert_eq!(driver.truth().species(fish.id), Some(&fish));
    }
}

#[test]
fn a_pair_of_a_words_fish_is_bred_in_the_hut() {
    let (mut driver, fish) = (Driver::playing(Mode::Sandbox), fish_of(AT_THE_POND));
    driver.send(BottleCommand::Throw(word(AT_THE_POND)));
    let parents = xtask::hut::pair(&fish, 0.6);
    parents.into_iter().for_each(|fish| driver.send(SandboxCommand::Net(fish)));
    driver.enter_the_hut();
    driver.set_up(Stand::Right);
    driver.breed(Stand::Right, parents, "worm");
    assert_eq!(Vec::from_iter(driver.game().fry().iter().map(|fry| fry.species)), [fish.id]);
}

#[test]
fn a_words_fish_that_is_landed_in_a_match_is_not_weighed_and_says_so() {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.send(BottleCommand::Throw(word(AT_THE_POND)));
    let (pond, matches) = (driver.game().water().id, driver.game().content().matches);
    let (board, id) = (matches.venue(pond).unwrap().board, matches.programme[0].id);
    driver.send(Command::GoTo(pond, world::Point::new(board, 0.0)));
    driver.send(MatchCommand::Enter(id));
    driver.send(FishingCommand::Land(shots::album::specimen(&fish_of(AT_THE_POND), 0.5)));
    assert!(driver.events().any(|event| *event == BottleEvent::NotWeighed.into()));
    assert!(driver.game().current_match().unwrap().standings().iter().all(|it| it.basket.heaviest().is_none()));
}

#[test]
fn a_words_link_waits_for_a_profile_and_changes_nothing_unasked() {
    let mut driver = Driver::at_title();
    let follow = |driver: &mut Driver, text: &str| {
        driver.app.follow(Link::new("word", text).unwrap());
        driver.wait(5);
    };
    follow(&mut driver, " ле\u{308}д ");
    assert!(said(&driver).contains("“Лёд”") && DataFolder::at(driver.folder()).profiles().is_empty());
    driver.choose("title-play");
    driver.wait_until(600, |driver| driver.offers("Leave it"));
    driver.choose("Leave it");
    driver.wait(60);
    assert_eq!((words_of(&driver), driver.app.is_paused()), (vec![], false));

    driver.press(Action::Album);
    follow(&mut driver, "ЛЁД");
    assert!(!driver.offers("Throw it in"), "it does not cut into a menu");
    driver.press(Action::Album);
    driver.wait(5);
    driver.choose("Throw it in");
    assert_eq!(words_of(&driver), ["Лёд"]);

    driver.let_notices_pass();
    follow(&mut driver, &"a".repeat(100_000));
    assert!(said(&driver).contains("at most: 24"));
}

fn printed(arguments: &[&str]) -> Value {
    serde_json::from_slice(&run(&[&["species"], arguments].concat()).stdout).unwrap()
}

#[test]
fn species_prints_a_word_as_an_array_of_one_whatever_its_spelling_and_the_seed() {
    let (one, album) = (printed(&["--word", "Йорш <\"&\">"]), printed(&[]));
    assert_eq!(one, printed(&["--word", "  и\u{306}ОРШ <\"&\">", "--seed", "other"]));
    let keys = |fish: &Value| Vec::from_iter(fish.as_object().unwrap().keys().cloned());
    assert_eq!((one.as_array().unwrap().len(), keys(&one[0])), (1, keys(&album[0])));
    assert!(one[0]["names"]["uk"].as_str().unwrap().ends_with(" «Йорш <\"&\">»"));
    for (text, cause) in [(" ", "empty"), ("\u{feff}", "invisible"), (&"я".repeat(25), "at most 24")] {
        assert!(complaint(&["species", "--word", text]).contains(cause));
    }
}

/// Friends compare these between versions. If one changes, the change is a fault.
#[test]
fn these_words_keep_their_fish() {
    let sketch = |text| {
        let Species { id, water, tier, look, size, tricks, taste, haunt, rhythm, .. } = fish_of(text);
        let parts =
            [look.body.key(), look.tail.key(), look.fins.key(), look.pattern.key(), look.palette.key()].join(" ");
        let (tier, trick, bait, hours) = (tier.key(), tricks[0].key(), taste.baits[0].0, rhythm.hours.spans());
        format!(
            "{id} {water} {tier}: {parts}, {} g, {trick}, {bait} at {} {hours:?}",
            size.weight.max.0, haunt.stronghold
        )
    };
    let expected = [
        "word_8ed227c0ee63f504 mill_pond uncommon: round fork long belly plum, 710 g, thief, pea at lily_bay [(14, 21)]",
        "word_d2a7748a4dcc2aed reed_marsh uncommon: flat round long spots copper, 2200 g, lifter, pea at lily_lanes [(22, 6)]",
        "word_a88895edff91a763 reed_marsh uncommon: crescent crescent long scales plum, 1600 g, thief, dough at lily_lanes [(9, 16)]",
        "word_79b927ca1302bad5 estuary uncommon: flat crescent small scales sky, 3700 g, rooter, liver at mud_flats [(7, 16)]",
        "word_efa1082197daf044 reed_marsh rare: slim fan small speckle garnet, 3800 g, feinter, barley at boardwalk [(6, 10), (17, 23)]",
    ];
    assert_eq!(["Anna", "Щука", "Οδυσσεύς", "Straße", "雪"].map(sketch), expected);
}

#[test]
fn made_up_words_can_be_caught_and_a_fish_that_cannot_is_counted() {
    let content = tightline::content();
    let generator = content.word_fish();
    let mut fish: Vec<_> = made_up_words(30).into_iter().map(|word| generator.species(word).unwrap()).collect();
    assert!(fish.iter().all(|it| it.tricks.len() == 1 && content.describe_word_fish(it).is_some()));
    assert_eq!(uncaught_words(&fish, &content, 1), [0, 0]);
    fish[0].rhythm.seasons = [0.0; 4];
    fish[1].size.weight.max = Grams(50_000_000);
    assert_eq!(uncaught_words(&fish[..2], &content, 1), [2, 2]);
}
