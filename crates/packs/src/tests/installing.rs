//! What a drop is taken for, and which pack it takes the place of.

use super::GAME;
use crate::download::tests::{folder_of, zip_of};
use crate::{Download, Folder, Installed, Shelf};

const ROWS: &str = "{ 1: 'Ide/20/mixed/4/12/600 2600/summer/both/-1/1/.4/.1/0' }";
const MANIFEST: &str = "{ Name: 'Brook', UniqueID: 'A.Brook' }";

/// The name of the pack that `path` gives and whether it was imported, or else the fault.
fn dropped(files: &[(&str, &str)], path: &str) -> Result<(String, bool), String> {
    let folder = folder_of(files);
    let arrivals =
        Download::open(&folder.path().join(path)).and_then(|it| GAME.unpack(it)).map_err(|fault| fault.to_string())?;
    assert_eq!(arrivals.len(), 1);
    Ok((arrivals[0].pack.name.clone(), arrivals[0].import_warnings.is_some()))
}

fn mod_of(content: &str) -> [(&str, &str); 3] {
    [("mod/manifest.json", MANIFEST), ("mod/content.json", content), ("mod/assets/sprites/credits.txt", "By Ann")]
}

fn adding(rows: &str) -> String {
    format!("{{ Changes: [{{ Action: 'EditData', Target: 'Data/Fish', Entries: {rows} }}] }}")
}

#[test]
fn a_mod_is_imported_whatever_of_a_pack_lies_near_it() {
    let files = [("a/Fish.json", ROWS), ("a/species.ron", "[]"), ("a/photo.png", "PNG")];
    assert_eq!(dropped(&files, "a/Fish.json"), Ok(("fish".to_owned(), true)));
    for path in ["a", "a/species.ron", "a/photo.png"] {
        assert_eq!(dropped(&files, path), Ok(("a".to_owned(), false)), "{path}");
    }
    for path in ["mod", "mod/assets", "mod/assets/sprites/credits.txt"] {
        assert_eq!(dropped(&mod_of(&adding(ROWS)), path), Ok(("brook".to_owned(), true)), "{path}");
    }
    assert_eq!(dropped(&[("icons/sprites/a.txt", "")], "icons"), Ok(("icons".to_owned(), false)));
}

#[test]
fn a_faulty_mod_is_refused_with_its_own_fault() {
    for (content, said) in [
        ("{ Changes: [".to_owned(), "content.json:1: this bracket is never closed"),
        (adding("{ 1: 'Ide/20' }"), "content.json:1: skipped Ide: it has 2 fields"),
        (adding("{}"), "this adds no fish"),
    ] {
        let fault = dropped(&mod_of(&content), "mod").unwrap_err();
        assert!(fault.starts_with("mod") && fault.contains(said), "{fault}");
    }
    assert!(dropped(&[("Fish.json", "{"), ("species.ron", "[]")], "Fish.json").unwrap_err().contains("never closed"));
    assert!(dropped(&[("photo.png", "PNG")], "photo.png").unwrap_err().contains("nothing of a pack"));
}

#[test]
fn an_update_takes_the_place_of_the_pack_with_its_id_or_else_its_name_in_any_case() {
    let home = folder_of(&[
        ("packs/carps-1.0/pack.ron", br#"(id: "carps")"#.as_slice()),
        ("packs/Pikes/pack.ron", br#"(id: "esox")"#),
        ("packs/ides.zip", &zip_of(&[("pack.ron", r#"(id: "ides")"#)])),
    ]);
    let shelf = home.path().join("packs");
    let install = |name, manifest| {
        let pack = Folder::of(name, [("pack.ron", manifest)]);
        let namesake = GAME.namesake(&pack, &Shelf::Folder(shelf.clone()));
        let pack = pack.named_as(namesake.as_ref());
        (pack.install(&shelf, namesake.as_ref()).unwrap(), pack.name)
    };
    let over = |old, name: &str| (Installed::InPlaceOf(home.path().join(old)), name.to_owned());
    assert_eq!(install("carps-1.1", r#"(id: "carps",)"#), over("replaced-packs/carps-1.0-1", "carps-1.0"));
    assert_eq!(install("carps-1.1", r#"(id: "carps",)"#).0, Installed::Already);
    assert_eq!(install("pikes", r#"(id: "Carps")"#), over("replaced-packs/carps-1.0-2", "carps-1.0"));
    assert_eq!(install("PIKES", r#"(id: "pike")"#), over("replaced-packs/Pikes-1", "Pikes"));
    assert_eq!(install("ides 2", r#"(id: "ides",)"#), over("packs/ides.zip", "ides"));
    assert_eq!(install("ides 3", r#"(id: "ides" )"#), over("replaced-packs/ides-1", "ides"));
    assert_eq!(install("rudd", r#"(id: "rudd")"#).0, Installed::Anew);
}
