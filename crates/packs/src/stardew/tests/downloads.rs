//! What a person may point at.

use std::path::Path;

use super::{adds, catch_of, changes, edits, fish_of, problems, row};
use crate::Download;
use crate::download::tests::{folder_of, zip_of};
use crate::stardew::{import, import_from};
use crate::tests::{GAME, sound, words};

/// Two content packs, the first of which changes the second's fish, and a mod in C#.
fn download() -> Vec<(&'static str, String)> {
    let harder = edits("Data/Fish", "Fields: { Ide: { 1: 70 } }");
    vec![
        (
            "Brook 2/[CP] Addon/manifest.json",
            "{ Name: 'More', UniqueID: 'A.More', Dependencies: [{ UniqueID: 'a.brook' }] }".into(),
        ),
        ("Brook 2/[CP] Addon/content.json", changes(&[harder, adds("Orfe", "30", "")])),
        ("Brook 2/[CP] Brook/Manifest.json", "{ Name: 'Brook', UniqueID: 'A.Brook' }".into()),
        ("Brook 2/[CP] Brook/Content.json", "{ Changes: [{ Action: 'Include', FromFile: 'data/fish.json' }] }".into()),
        ("Brook 2/[CP] Brook/Data/Fish.json", changes(&[adds("Ide", "20", "")])),
        ("Brook 2/[CP] Brook/Data/Spare.json", changes(&[adds("Bleak", "25", "")])),
        ("Brook 2/[CP] Brook/i18n/default.json", "{ 'a': 'b' }".into()),
        ("Brook 2/[CP] Brook/assets/ide.png", "PNG".into()),
        ("Brook 2/Code/manifest.json", "{ UniqueID: 'A.Code', EntryDll: 'a.dll' }".into()),
        ("__MACOSX/Brook 2/content.json", "\0".into()),
    ]
}

#[test]
fn every_content_pack_of_a_download_is_read_from_its_folder_or_its_zip() {
    let (files, home) = (download(), folder_of(&download()));
    let backwards = Vec::from_iter(files.iter().map(|(name, _)| name.replace('/', "\\")));
    let zip = zip_of(&Vec::from_iter(backwards.iter().zip(&files).map(|(name, (_, text))| (name.as_str(), text))));
    for download in [Download::open(home.path()), Download::from_bytes(Path::new("brook"), zip)] {
        let import = import_from(&download.unwrap(), "test", &GAME.content).unwrap();
        assert_eq!((import.pack.name.as_str(), catch_of(&import).as_str()), ("brook", "Ide 70, Orfe 30"));
        assert_eq!(problems(&import), ["this mod is not for Content Patcher, so any fish of its own are not read"]);
    }
}

#[test]
fn anything_in_a_mod_stands_for_the_mod_but_a_file_of_fish_that_it_never_reads() {
    let home = folder_of(&download());
    let from = |path| import(&home.path().join("Brook 2/[CP] Brook").join(path), "test", &GAME.content).unwrap();
    for path in ["", "Manifest.json", "Content.json", "Data", "Data/Fish.json", "i18n/default.json", "assets/ide.png"] {
        assert_eq!((catch_of(&from(path)).as_str(), from(path).warnings), ("Ide 20", vec![]), "{path}");
    }
    assert_eq!(catch_of(&from("Data/Spare.json")), "Bleak 25");
}

#[test]
fn the_unpacked_game_is_read_with_its_objects_and_strings() {
    let home = folder_of(&[
        ("Content/Data/Fish.json", format!("{{ 1: '{}' }}", row("Ide", "20")).as_str()),
        ("Content/Data/Objects.json", r"{ 1: { DisplayName: '[LocalizedText Strings\\Objects:Ide_Name]' } }"),
        ("Content/Data/Locations.yaml", "Beach: {Fish: [{ItemId: (O)1}]}"),
        ("Content/Strings/Objects.json", "{ Ide_Name: 'Silver Ide' }"),
        ("Content/Strings/Objects.ru-RU.json", "{ Ide_Name: 'Язь' }"),
    ]);
    let import = import(home.path(), "test", &GAME.content).unwrap();
    let (name, fish) = &fish_of(&import)[0];
    assert_eq!((name.as_str(), fish.water.as_str()), ("Silver Ide", "estuary"));
    assert_eq!(words(&sound(&import.pack), "ru").species_name(fish), "Язь");
}

#[test]
fn a_file_with_no_fish_gets_one_line_that_names_the_one_to_give() {
    let swims = "{ 1: '0/fish', 2: '4/crawl/1 2/3/4/5/Sheet' }";
    let home = folder_of(&[
        ("alone/tank.json", swims),
        ("alone/patch.json", &changes(&[edits("Data/AquariumFish", &format!("Entries: {swims}"))])),
        ("game/AquariumFish.json", swims),
        ("game/Locations.json", "{ Town: '-1/-1/-1/-1/1 -1/-1/-1/-1/-1' }"),
        ("game/Fish.json", "{}"),
    ]);
    let beside = format!("give {} instead", home.path().join("game/Fish.json").display());
    for (path, problem, fix) in [
        ("alone/tank.json", "aquarium", "give Fish.json"),
        ("alone/patch.json", "aquarium", "give Fish.json"),
        ("alone", "no content.json", "name the file"),
        ("game/AquariumFish.json", "aquarium", &beside),
        ("game/Locations.json", "no rows of fish", &beside),
    ] {
        let fault = import(&home.path().join(path), "test", &GAME.content).err().unwrap().to_string();
        assert!(fault.contains(problem) && fault.replace('\\', "/").contains(&fix.replace('\\', "/")), "{fault}");
    }
}

#[test]
fn of_two_versions_of_a_mod_the_first_is_read_and_the_other_named() {
    let [easy, hard] = ["20", "90"].map(|difficulty| changes(&[adds("Ide", difficulty, "")]));
    let manifest = "{ UniqueID: 'A.Brook' }";
    let home = folder_of(&[
        ("Easy/manifest.json", manifest),
        ("Easy/content.json", &easy),
        ("Hard/manifest.json", manifest),
        ("Hard/content.json", &hard),
    ]);
    let import = import(home.path(), "test", &GAME.content).unwrap();
    assert_eq!(catch_of(&import), "Ide 20");
    assert!(matches!(&import.warnings[..], [only] if only.file.contains("Hard")), "{:?}", import.warnings);
}

#[test]
fn a_packed_table_hides_none_that_was_unpacked_from_it() {
    let yaml = format!("1: {}", row("Ide", "20"));
    let home = folder_of(&[
        ("beside/Fish.xnb", "XNBw\u{5}\0"),
        ("beside/Fish.yaml", &yaml),
        ("below/Fish.xnb", "XNBw\u{5}\0"),
        ("below/unpacked/Fish.yaml", &yaml),
        ("alone/Fish.xnb", "XNBw\u{5}\0"),
    ]);
    let from = |path| import(&home.path().join(path), "test", &GAME.content);
    for path in ["beside", "beside/Fish.xnb", "below"] {
        let import = from(path).unwrap();
        assert_eq!((catch_of(&import).as_str(), import.warnings), ("Ide 20", vec![]), "{path}");
    }
    assert!(from("alone").err().unwrap().to_string().contains("XNB"));
}
