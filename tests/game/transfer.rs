//! A profile as one file, links, pasting, and packs where there is no disk.

use std::fs;
use std::path::Path;

use app::{Effect, Link};
use game::Mode;
use profiles::{DataFolder, fingerprint};
use store::Memory;
use ui::input::{Action, Device};
use xtask::Driver;

fn said(driver: &Driver) -> String {
    driver.app.notices().collect()
}

#[test]
fn an_exported_profile_comes_back_whole_and_beside_its_namesake() {
    for device in [Device::Keyboard, Device::Mouse, Device::Pad] {
        let mut driver = Driver::playing(Mode::Career);
        driver.wait(90);
        let played = fingerprint(driver.app.game());
        let mut driver = driver.restart();
        driver.device = device;
        driver.choose("Profiles");
        if device == Device::Mouse {
            driver.choose("Export")
        } else {
            driver.press(Action::Extra)
        }
        driver.choose("Import from a file");
        assert!(driver.effects.contains(&Effect::ChooseFile));

        driver.app.install(&driver.folder().join("exports/Robin-1.tightline"));
        driver.wait(1);
        assert!(driver.offers("Robin (profile-robin (2))"), "{}", said(&driver));
        let copy = DataFolder::at(driver.folder()).peek("profile-robin (2)", &tightline::content()).unwrap();
        assert_eq!(fingerprint(&copy.game), played);
    }
}

#[test]
fn a_profile_that_was_cut_short_is_refused_by_name_and_one_with_new_line_ends_is_taken() {
    let driver = Driver::playing(Mode::Career).restart();
    let save = fs::read_to_string(driver.folder().join("profile-robin/save.ron")).unwrap();
    let memory = Memory::default();
    let mut driver = Driver::keeping_files_in(DataFolder::new(memory.clone()), None);
    driver.app.receive(Path::new("Robin.tightline"), save.as_bytes()[..save.len() / 2].to_vec());
    assert_eq!(said(&driver), "Could not open Robin.tightline: the file is damaged.");
    assert!(memory.files().is_empty());
    driver.app.receive(Path::new("Robin (1).TIGHTLINE"), format!("\u{feff}{}", save.replace('\n', "\r\n")).into());
    assert_eq!(memory.files(), [Path::new("profile-robin/save.ron")]);
}

#[test]
fn a_seeds_link_waits_for_the_title_and_makes_no_profile_unasked() {
    let mut driver = Driver::playing(Mode::Career);
    driver.app.follow(Link::new("seed", " ле\u{308}д ").unwrap());
    assert!(said(&driver).contains("waiting on the title") && driver.game().album_seed() != "лёд");
    driver.press(Action::Pause);
    driver.choose("Save and go to the title");
    assert_eq!(DataFolder::at(driver.folder()).profiles().len(), 1);
    driver.choose("Start");
    assert_eq!(driver.game().album_seed(), "лёд");

    driver.let_notices_pass();
    driver.app.follow(Link::new("seed", &"a".repeat(33)).unwrap());
    assert!(said(&driver).contains("too long") && Link::new("utm_source", "mail").is_none());
}

#[test]
fn a_seed_can_be_pasted() {
    let mut driver = Driver::at_title();
    ["Profiles", "New profile", "Album word"].into_iter().for_each(|label| driver.choose(label));
    driver.device = Device::Mouse;
    driver.choose("Paste");
    assert!(driver.effects.contains(&Effect::Paste));
    driver.app.write("aspen\r\n");
    ["Done", "Start"].into_iter().for_each(|label| driver.choose(label));
    assert_eq!(driver.game().album_seed(), "aspen");
}

#[test]
fn with_no_disk_a_pack_is_kept_and_can_be_removed() {
    let data = DataFolder::new(Memory::default());
    let rows = "{ 1: 'Ide/20/mixed/4/12/600 2600/summer/both/-1/1/.4/.1/0' }";
    let mut driver = Driver::keeping_files_in(data.clone(), None);
    driver.app.receive(Path::new("brook.json"), rows.into());
    let mut driver = driver.restart();
    assert_eq!(driver.truth().content().added_species().count(), 1);
    driver.choose("Add-ons");
    driver.press(Action::Alt);
    driver.choose("Remove it");
    assert_eq!((driver.truth().content().added_species().count(), data.kept_packs().len()), (0, 0));
}
