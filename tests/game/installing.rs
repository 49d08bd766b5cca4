//! `tightline new-pack`, and packs that are dropped on the window.

use std::fs;
use std::path::{Path, PathBuf};

use game::Mode;
use i18n::Language;
use xtask::Driver;

use crate::commands::{complaint, run};

fn fish(id: &str) -> String {
    format!("[(id: \"{id}\", water: \"mill_pond\", weight: (min: 50, max: 300))]")
}

/// A download that holds the pack `carps`, one folder down.
fn download(home: &Path, species: &str) -> PathBuf {
    fs::create_dir_all(home.join("download/carps")).unwrap();
    fs::write(home.join("download/carps/species.ron"), species).unwrap();
    home.join("download")
}

fn added(driver: &Driver) -> Vec<String> {
    driver.truth().content().added_species().map(|species| species.id.to_string()).collect()
}

fn drop_on(driver: &mut Driver, path: &Path) -> String {
    driver.let_notices_pass();
    driver.app.install(path);
    driver.wait(1);
    driver.app.notices().collect()
}

#[test]
fn a_dropped_pack_is_on_at_once_and_its_update_keeps_the_old_one() {
    let (home, mut driver) = (tempfile::tempdir().unwrap(), Driver::at_title());
    let path = download(home.path(), &fish("koi"));
    assert_eq!(drop_on(&mut driver, &path), "The add-on “carps” is installed and switched on.");
    assert!(added(&driver) == ["koi"] && driver.offers("Carps"));
    assert!(drop_on(&mut driver, &path.join("carps/species.ron")).contains("installed already"));

    fs::write(driver.folder().join("packs/carps/notes.txt"), "mine").unwrap();
    assert!(drop_on(&mut driver, &download(home.path(), &fish("ide"))).contains("The old one is kept"));
    let old = |file| fs::read_to_string(driver.folder().join("replaced-packs/carps-1").join(file)).unwrap();
    assert_eq!([old("species.ron"), old("notes.txt")], [fish("koi"), "mine".to_owned()]);

    driver.speak(Language::Russian);
    let said = drop_on(&mut driver, &download(home.path(), &fish("ide").replace("300", "1,5")));
    assert!(said.contains("остаётся прежнее") && said.contains("строка 1") && said.contains("пиши 1.5"), "{said}");
    assert_eq!(added(&driver.restart()), ["ide"]);
}

#[test]
fn a_drop_during_play_waits_for_the_next_start_and_a_stray_file_is_refused() {
    let (home, mut driver) = (tempfile::tempdir().unwrap(), Driver::playing(Mode::Sandbox));
    fs::write(home.path().join("holiday.jpg"), [0xff, 0xd8]).unwrap();
    let said = drop_on(&mut driver, &home.path().join("holiday.jpg"));
    assert!(said.starts_with("“holiday.jpg” was not installed: this holds nothing of a pack"), "{said}");
    assert!(drop_on(&mut driver, &download(home.path(), &fish("koi"))).contains("the next time"));
    assert_eq!(added(&driver), [""; 0]);
    assert_eq!(added(&driver.restart()), ["koi"]);
}

#[test]
fn a_stardew_mod_is_imported_when_dropped_and_a_name_that_cannot_be_drawn_is_warned_of() {
    let (home, mut driver) = (tempfile::tempdir().unwrap(), Driver::at_title());
    let [file, out] = ["Fish.json", "out"].map(|name| home.path().join(name));
    fs::write(&file, r#"{"1": "鯉/30/mixed/3/9/600 2600/spring/both/-1/1/.4/.1/0"}"#).unwrap();
    assert!(drop_on(&mut driver, &file).contains("made from a Stardew Valley mod"));
    assert_eq!(added(&driver).len(), 1);
    let output = run(&["import-stardew", file.to_str().unwrap(), "--out", out.to_str().unwrap()]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("warning: the font has no 鯉"));
}

#[test]
fn a_new_pack_passes_its_check_gains_a_language_and_is_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("my pack");
    let path = folder.to_str().unwrap();
    assert!(run(&["new-pack", path]).status.success());
    fs::write(folder.join("pack.ron"), "(id: \"edited\")").unwrap();
    assert!(complaint(&["new-pack", path]).contains("exists already"));
    assert!(complaint(&["new-pack", home.path().to_str().unwrap(), "--language", "de"]).contains("exists already"));
    assert!(run(&["new-pack", path, "--language", "de"]).status.success());
    assert!(complaint(&["new-pack", path, "--language", "DE"]).contains("has de already"));
    let said = String::from_utf8(run(&["check", path]).stdout).unwrap();
    assert_eq!(said, "edited adds 1 fish and 0 trap creatures: errors 0, warnings 0\n");
    assert!(folder.join("locales/de/shell.ftl").is_file());
}
