//! The album, the catch card and the poster, as a player uses them.

use std::process::Command;

use app::Effect;
use audio::Cue;
use base::{STEPS_PER_SECOND, Species, Tier, WaterId};
use content::Page;
use game::fishing::{FishingCommand, FishingEvent, Phase};
use game::{Event, Mode, SandboxCommand};
use i18n::{Language, Localizer};
use ui::input::Action;
use xtask::Driver;
use xtask::shots::album::{collected, landed, specimen};

use crate::harness::DEVICES;

fn holds_a_fish(driver: &Driver) -> bool {
    matches!(driver.game().fishing().phase, Phase::Landed(_))
}

fn heard(driver: &Driver) -> impl Iterator<Item = Cue> {
    driver.effects.iter().filter_map(|effect| if let Effect::Sound(cue, _) = effect { Some(*cue) } else { None })
}

/// The width and height in a PNG's header.
fn png_size(path: &std::path::Path) -> [u32; 2] {
    let file = std::fs::read(path).unwrap();
    assert!(file.starts_with(b"\x89PNG"));
    [16, 20].map(|at| u32::from_be_bytes(file[at..at + 4].try_into().unwrap()))
}

#[test]
fn only_a_caught_fish_is_named_and_any_can_be_pinned_on_every_device() {
    for device in DEVICES {
        let mut driver = collected("mill_pond", |index| index == 20);
        let page: Vec<_> = driver.truth().species_at(driver.game().water().id).cloned().collect();
        let names: Vec<_> = page.iter().map(|species| driver.app.words().species_name(species)).collect();
        driver.device = device;
        driver.open("album");
        assert_eq!(names.iter().filter(|name| driver.offers(name)).collect::<Vec<_>>(), [&names[20]]);

        driver.choose_label(&names[20]);
        driver.choose("album-pin");
        assert_eq!(driver.game().pinned(), Some(page[20].id), "{device:?}");
        driver.choose("album-unpin");
        driver.choose("album-next");
        driver.choose("album-pin");
        assert!(driver.game().pinned().is_some_and(|id| id != page[20].id), "{device:?}");
    }
}

#[test]
fn a_full_page_is_claimed_once_on_every_device() {
    for device in DEVICES {
        let mut driver = collected("mill_pond", |_| true);
        let purse = driver.game().gear().coins().0;
        let reward = *driver.game().content().reward(Page::Water(WaterId::of("mill_pond"))).unwrap();
        driver.device = device;
        driver.open("album");
        (0..2).for_each(|_| driver.choose("album-reward"));
        assert_eq!(driver.game().gear().coins().0, purse + reward.coins.0, "{device:?}");
    }
}

#[test]
fn a_filter_fades_the_fish_that_it_leaves_out() {
    let mut driver = collected("mill_pond", |index| index == 3);
    let caught = driver.truth().species_at(driver.game().water().id).nth(3).unwrap();
    let name = driver.app.words().species_name(caught);
    driver.open("album");
    let cell = driver.point_at(&name).area.inset(4);
    let darkest = |driver: &mut Driver| driver.app.draw().cropped(cell).pixels().iter().map(|pixel| pixel.luma()).min();
    assert!(darkest(&mut driver) < Some(60));
    driver.choose("album-filter-all");
    assert!(darkest(&mut driver) > Some(160));
}

#[test]
fn pages_and_cards_are_saved_as_pictures() {
    let mut driver = landed(Driver::playing(Mode::Sandbox), Tier::Rare, 0.5, 300);
    driver.choose("album-save");
    driver.choose("catch-keep");
    driver.open("album");
    driver.press(Action::Confirm);
    driver.choose("album-save");
    driver.press(Action::Back);
    driver.choose("album-save");
    driver.press(Action::Previous);
    driver.choose("album-save");
    for name in ["catch-1", "fish-1", "album-1", "album-2"] {
        let size = png_size(&driver.folder().join(format!("pictures/{name}.png")));
        assert!(size.iter().all(|&side| side > 500), "{name} is {size:?}");
    }
    assert!(driver.app.take_faults().is_empty());
}

#[test]
fn a_repeat_is_weighed_stamped_and_settled_within_two_thirds_of_a_second_of_its_card() {
    for (device, choice) in DEVICES.into_iter().zip(["catch-keep", "catch-release", "catch-keep"]) {
        let mut driver = landed(collected("mill_pond", |_| true), Tier::Common, 1.0, STEPS_PER_SECOND * 2 / 3 - 4);
        assert!(heard(&driver).any(|cue| cue == Cue::Stamp));
        driver.device = device;
        driver.choose(choice);
        assert!(!holds_a_fish(&driver) && !driver.app.is_paused(), "{device:?}");
        let kept = driver.events().any(|event| matches!(event, Event::Fishing(FishingEvent::Kept(_))));
        assert_eq!(kept, choice == "catch-keep");
    }
}

#[test]
fn a_press_during_a_reveal_finishes_it_and_decides_nothing() {
    let mut driver = landed(Driver::playing(Mode::Sandbox), Tier::Common, 0.5, 20);
    driver.effects.clear();
    driver.press(Action::Alt);
    assert!(holds_a_fish(&driver));
    assert!([Cue::NewSpecies, Cue::Stamp].iter().all(|&wanted| heard(&driver).any(|cue| cue == wanted)));
    driver.press(Action::Back);
    assert_eq!(driver.game().gear().keepnet().fish().len(), 1);
}

#[test]
fn the_card_comes_back_after_a_restart() {
    let mut driver = landed(Driver::playing(Mode::Sandbox), Tier::Common, 0.5, 300).restart();
    driver.choose("title-continue");
    driver.wait(200);
    driver.choose("catch-keep");
    assert_eq!(driver.game().gear().keepnet().fish().len(), 1);
}

#[test]
fn the_wordiest_fish_fit_their_cards_in_every_language() {
    let album = tightline::album();
    let dealt = tightline::content().phrasebook.describe(&album.species, &album.seed);
    type Text<'a> = &'a dyn Fn(&Localizer, &Species) -> String;
    let texts: [Text; 4] = [
        &|words, species| words.species_name(species),
        &|words, species| words.species_about(species, dealt.get(&species.id)),
        &|words, species| words.get(&dealt[&species.id].note),
        &|words, species| words.of("tier", species.tier.key()) + &words.species_habit(species),
    ];
    for (language, text) in Language::ALL.into_iter().flat_map(|language| texts.map(|text| (language, text))) {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.speak(language);
        let length = |species: &&Species| text(driver.app.words(), species).chars().count();
        let species = driver.truth().album().species.iter().max_by_key(length).unwrap().clone();
        driver.send(SandboxCommand::GoTo(species.haunt.stronghold));
        for share in [0.1, 0.8] {
            let fish = specimen(&species, share);
            driver.send(FishingCommand::Land(fish));
            driver.wait(scene::trophy_steps(driver.game(), fish) + 200);
            driver.app.draw();
            driver.choose("catch-release");
        }
        driver.press(Action::Album);
        driver.point_at(&driver.app.words().species_name(&species));
        driver.app.draw();
        driver.press(Action::Confirm);
        driver.app.draw();
        driver.press(Action::Confirm);
        driver.app.draw();
        assert_eq!(driver.app.take_faults(), Default::default());
    }
}

#[test]
fn a_card_opens_on_its_description_and_turns_to_its_details_on_every_device() {
    for device in DEVICES {
        let mut driver = collected("mill_pond", |_| true);
        driver.open("album");
        driver.press(Action::Confirm);
        driver.device = device;
        for (shown, next) in [("album-details", "album-description"), ("album-description", "album-details")] {
            driver.choose(shown);
            assert!(driver.offers(&driver.app.words().get(next)), "{device:?}");
        }
    }
}

#[test]
fn the_poster_takes_any_seed_and_names_a_file_that_it_cannot_write() {
    let folder = tempfile::tempdir().unwrap();
    let poster = |path: &std::path::Path| {
        let arguments = ["album", "--seed", "Ґава", "--lang", "uk", "--out"];
        Command::new(env!("CARGO_BIN_EXE_tightline")).args(arguments).arg(path).output().unwrap()
    };
    let good = folder.path().join("poster.png");
    assert!(poster(&good).status.success());
    assert!(png_size(&good).iter().all(|&side| side > 2_000));
    let refused = poster(&folder.path().join("missing").join("poster.png"));
    assert!(!refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("poster.png"));
}

#[test]
fn the_poster_shows_the_fish_of_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, path) = (folder.path().join("download/bleak"), folder.path().join("poster.png"));
    std::fs::create_dir_all(&pack).unwrap();
    let poster = |name: &str| {
        let species = format!(r#"[(id: "bleak", name: "{name}", water: "slow_river", weight: (min: 10, max: 60))]"#);
        std::fs::write(pack.join("species.ron"), species).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tightline"));
        assert!(
            command.args(["album", "--pack"]).arg(folder.path()).arg("--out").arg(&path).status().unwrap().success()
        );
        std::fs::read(&path).unwrap()
    };
    assert!(poster("Bleak") != poster("Ablette"), "the fish's name is not on the poster");
}
