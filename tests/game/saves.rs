//! What the game keeps in its data folder, and what it does when those files come back changed.

use std::fs;

use base::Rng;
use game::home::hut::Stand;
use game::{Mode, PlayerView};
use i18n::Language;
use profiles::{DataFolder, Fault, ProfileName, Replay, Source, fingerprint};
use ui::input::{Action, Button, Key};
use xtask::Driver;

use crate::mutation::{mutants, mutate};

/// A late-game save of format 1, beside a list of what it holds. Neither may ever be changed.
const OLD_SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves");

fn inventory(game: PlayerView) -> String {
    let (log, now) = (game.log(), game.now());
    let mut lines = vec![
        format!("album \"{}\" of {}, found {}", game.album_seed(), game.album_cards().len(), log.species_found()),
        format!("day {} hour {} at {}, level {}", now.day(), now.hour(), game.water().id, log.level()),
        format!("{} fish in {} casts", log.fish_caught(), game.lifetime_casts()),
    ];
    let fish = |place: &str, fish: base::Specimen| format!("{place}: {} {} g", fish.species, fish.weight.0);
    for gear in game.angler_ids().map(|who| game.of(who).gear()) {
        lines.push(format!("an angler with {} coins", gear.coins().0));
        lines.extend(gear.rods().map(|(_, rod)| format!("{} with {}", rod.kit.blank().id, rod.kit.parts().count())));
        lines.push(format!("{} things", gear.stacks().map(|stack| stack.count).sum::<u32>()));
        lines.extend(gear.keepnet().fish().iter().map(|netted| fish("keepnet", netted.fish)));
    }
    lines.extend(game.pots().map(|pot| format!("a pot, ready at {}", pot.ready_at().0)));
    lines.push(format!("{} jars", game.fry().len()));
    let residents = game.hut().tank(Stand::Left).into_iter().flat_map(|tank| tank.residents());
    lines.extend(residents.filter_map(|resident| resident.being.fish()).map(|it| fish("tank", it)));
    lines.extend(game.hut().wall().iter().flatten().map(|&it| fish("wall", it)));
    lines.extend(game.stocked(game.content().home.id).map(|stocked| fish("pond", stocked.fish)));
    let records = game.album_cards().filter_map(|species| log.record(species.id));
    lines.extend(records.map(|record| fish(&format!("best of {}", record.count), record.best)));
    lines.join("\n") + "\n"
}

#[test]
fn a_save_of_format_1_opens_whole_whatever_the_seed_of_the_build() {
    let mut driver = Driver::at_title().restart_after(|folder| {
        fs::create_dir(folder.join("profile-robin")).unwrap();
        fs::copy(format!("{OLD_SAVES}/format-1.ron"), folder.join("profile-robin/save.ron")).unwrap();
    });
    let opened = DataFolder::at(driver.folder()).peek("profile-robin", &tightline::content()).unwrap().game;
    let listed = fs::read_to_string(format!("{OLD_SAVES}/format-1.txt")).unwrap();
    assert!(inventory(opened.host()) == listed, "it holds:\n{}", inventory(opened.host()));

    driver.choose("title-continue");
    driver.choose("pause-resume");
    driver.wait(600);
    driver.app.draw();
    assert!(driver.game().played() > opened.host().played() && driver.app.take_faults().is_empty());
}

#[test]
fn a_damaged_save_gives_way_to_its_backup_and_the_player_is_told() {
    let driver = Driver::playing(Mode::Career);
    let mut driver = driver.restart_after(|folder| fs::write(folder.join("profile-robin/save.ron"), [0; 99]).unwrap());
    driver.choose("title-continue");
    let told = driver.app.words().get("trouble-restored");
    assert!(driver.app.notices().any(|notice| notice == told));
}

#[test]
fn a_mutated_save_opens_as_it_was_or_as_its_backup_was() {
    let mut driver = Driver::playing(Mode::Career);
    driver.wait(10);
    driver.app.quit();
    let (data, name) = (DataFolder::at(driver.folder()), "Robin".parse::<ProfileName>().unwrap());
    let path = driver.folder().join("profile-robin/save.ron");
    let (clean, mut rng) = (fs::read_to_string(&path).unwrap(), Rng::new(1, "saves"));
    for _ in 0..mutants() {
        fs::write(&path, mutate(&clean, &mut rng)).unwrap();
        let opened = data.peek(name.folder(), &tightline::content()).unwrap();
        assert_eq!(
            opened.game.host().played(),
            if opened.source == Source::Backup { 0 } else { driver.game().played() }
        );
    }
}

#[test]
fn a_mutated_replay_is_known_to_be_damaged_or_still_verifies() {
    let mut driver = Driver::playing(Mode::Career);
    driver.wait(10);
    let path = driver.app.rescue("a test").unwrap().unwrap();
    let (clean, mut rng) = (fs::read_to_string(&path).unwrap(), Rng::new(1, "replays"));
    for _ in 0..mutants() {
        fs::write(&path, mutate(&clean, &mut rng)).unwrap();
        match Replay::read(&path) {
            Ok(replay) => {
                assert_eq!(fingerprint(&replay.end(&tightline::content()).unwrap()), fingerprint(driver.app.game()))
            }
            Err(error) => assert!(matches!(error.fault, Fault::Damaged(_)), "{error}"),
        }
    }
}

/// A player in Russian who has changed a key, and the settings that this wrote.
fn with_settings() -> (Driver, String) {
    let mut driver = Driver::at_title();
    driver.choose("title-settings");
    driver.press(Action::Previous);
    driver.choose("control-bag");
    driver.tap(Button::Key(Key::Letter('I')));
    driver.speak(Language::Russian);
    let settings = fs::read_to_string(driver.folder().join("settings.ron")).unwrap();
    (driver, settings)
}

#[test]
fn mutated_settings_are_never_lost_and_never_stop_the_game() {
    let ((mut driver, clean), mut rng) = (with_settings(), Rng::new(1, "settings"));
    for _ in 0..mutants() {
        let mutant = mutate(&clean, &mut rng);
        driver = driver.restart_after(|folder| fs::write(folder.join("settings.ron"), &mutant).unwrap());
        assert!(fs::read(driver.folder().join("settings.ron")).unwrap() == mutant);
        driver.choose("title-settings");
        driver.press(Action::Next);
    }
}

#[test]
fn settings_saved_by_notepad_are_the_same_settings() {
    let (mut driver, clean) = with_settings();
    let windows = format!("\u{feff}{}", clean.replace('\n', " \r\n"));
    for bytes in [windows.as_bytes().to_vec(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        driver = driver.restart_after(|folder| fs::write(folder.join("settings.ron"), bytes).unwrap());
        assert_eq!(driver.app.words().language(), Language::Russian);
    }
}

#[test]
fn the_launch_after_a_panic_says_once_where_the_report_is() {
    let mut driver = Driver::playing(Mode::Career);
    driver.app.rescue("the reel fell off").unwrap().unwrap();
    let note = fs::read_to_string(driver.folder().join("reports/last-error.txt")).unwrap();
    assert!(note.contains("the reel fell off") && note.contains("replay-1.ron"), "{note}");
    for told in [true, false] {
        driver = driver.restart();
        assert_eq!(driver.app.notices().any(|notice| notice.contains("last-error.txt")), told);
    }
}
