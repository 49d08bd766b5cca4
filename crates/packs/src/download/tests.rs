use std::io::Write;
use std::path::Path;

use base::Rng;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use tempfile::TempDir;

use super::{Download, LARGEST_FILE, MOST_ENTRIES};
use crate::Folder;
use crate::mutation::mutants;
use crate::tests::{GAME, sound};

const BLEAK: &str = r#"[(id: "bleak", water: "slow_river", weight: (min: 10, max: 60))]"#;
const RUDD: &str = r#"[(id: "rudd", water: "mill_pond", weight: (min: 50, max: 900))]"#;

/// Names are stored just as they are written here.
pub(crate) fn zip_of(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, text) in files {
        let file = archive.new_file(EntryPath::verbatim(name.as_bytes()));
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(text.as_ref()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

pub(crate) fn folder_of(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = home.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    home
}

fn packs_in(zip: Vec<u8>) -> Result<Vec<Folder>, String> {
    let download = Download::from_bytes(Path::new("Fish 1.2.zip"), zip).map_err(|fault| fault.to_string())?;
    Ok(Folder::all_in(&download))
}

/// The first thing that is said against a zip.
fn refusal(zip: Vec<u8>) -> String {
    packs_in(zip).map_or_else(|fault| fault, |packs| packs[0].faults[0].to_string())
}

#[test]
fn a_pack_is_the_same_by_its_zip_its_outer_folder_or_any_of_its_files() {
    let names = "species-bleak = Уклейка\n";
    let zip = zip_of(&[
        ("__MACOSX/Outer/Bleak/._species.ron", "\0\u{5}"),
        ("Outer\\Bleak\\", ""),
        ("Outer\\Bleak\\SPECIES.RON", BLEAK),
        ("./outer/bleak/Locales/ru/a.ftl", names),
        ("Outer/read me.txt", "Hello"),
    ]);
    let home = folder_of(&[
        ("b.zip", zip.as_slice()),
        ("a/v1/Bleak/species.ron", BLEAK.as_bytes()),
        ("a/v1/Bleak/locales/ru/a.ftl", names.as_bytes()),
        ("a/v1/Bleak/picture.png", b"\x89PNG"),
    ]);
    let paths =
        ["b.zip", "a", "a/v1/Bleak", "a/v1/Bleak/species.ron", "a/v1/Bleak/picture.png", "a/v1/Bleak/locales/ru/a.ftl"];
    for pack in paths.map(|path| Folder::read(&home.path().join(path))).iter().chain(&packs_in(zip).unwrap()) {
        assert_eq!(Vec::from_iter(pack.files()), [("locales/ru/a.ftl", names), ("species.ron", BLEAK)]);
        assert_eq!(sound(pack).content.packs[0].id.as_str(), "bleak");
    }
}

#[test]
fn an_outer_folders_own_pictures_and_fonts_hide_no_pack() {
    for other in ["Sprites/koi.png", "sprites/credits.txt", "Fonts/title.ttf", "locales/en/readme.md"] {
        let packs = packs_in(zip_of(&[("rudd/species.ron", RUDD), (other, "")])).unwrap();
        assert!(matches!(&packs[..], [only] if only.name == "rudd" && only.faults.is_empty()), "{other}");
    }
    let packs = packs_in(zip_of(&[("rudd/species.ron", RUDD), ("icons/sprites/a.txt", "")])).unwrap();
    assert_eq!(Vec::from_iter(packs.iter().map(|pack| pack.name.as_str())), ["rudd", "icons"]);
}

#[test]
fn the_shelf_lists_every_pack_of_every_download_under_a_name_of_its_own() {
    let shelf = folder_of(&[
        ("bleak/species.ron", BLEAK.as_bytes()),
        ("Flat.ZIP", &zip_of(&[("species.ron", RUDD)])),
        ("both.zip", &zip_of(&[("bleak/species.ron", BLEAK), ("rudd/species.ron", RUDD)])),
        ("unzipped/nested/species.ron", RUDD.as_bytes()),
        ("#1/species.ron", RUDD.as_bytes()),
        ("cut.zip", b"PK\x03\x04"),
        ("__MACOSX/bleak/species.ron", b""),
        ("notes.txt", b""),
    ]);
    let all = Folder::all(&GAME.files, &crate::Shelf::Folder(shelf.path().to_owned()));
    let listed = all.iter().filter(|pack| pack.place.starts_with(shelf.path()));
    let listed = Vec::from_iter(listed.map(|pack| (pack.name.as_str(), pack.faults.len())));
    assert_eq!(
        listed,
        [("#1", 0), ("Flat", 0), ("bleak", 0), ("both.zip - bleak", 0), ("cut", 1), ("nested", 0), ("rudd", 0)]
    );
    assert!(Folder::read(&shelf.path().join("both.zip")).faults[0].to_string().contains("bleak, rudd"));
}

#[test]
fn a_zip_with_a_path_that_leads_out_of_it_is_refused() {
    for name in ["../species.ron", "a\\..\\..\\species.ron", "locales/../a.ftl", "locales/.. /a.ftl"] {
        assert!(refusal(zip_of(&[("species.ron", RUDD), (name, BLEAK)])).contains("leads out"), "{name}");
    }
    let (home, packs) = (tempfile::tempdir().unwrap(), packs_in(zip_of(&[("/top/rudd/species.ron", RUDD)])).unwrap());
    packs[0].write(&home.path().join(&packs[0].name), false).unwrap();
    assert_eq!(std::fs::read_to_string(home.path().join("rudd/species.ron")).unwrap(), RUDD);
}

#[test]
fn a_zip_is_not_unpacked_past_the_limits() {
    let huge = " ".repeat(LARGEST_FILE as usize + 1);
    assert_eq!(refusal(zip_of(&[("species.ron", &huge)])), "species.ron: the file is larger than 16 MB");
    sound(&packs_in(zip_of(&[("species.ron", RUDD), ("film.avi", &huge)])).unwrap()[0]);

    let deep = Vec::from_iter((0..=MOST_ENTRIES / 100).map(|top| format!("{top}/{}b", "a/".repeat(100))));
    let crowd = Vec::from_iter(deep.iter().map(|name| (name.as_str(), "")));
    assert!(refusal(zip_of(&crowd)).contains("more than 50000 files"));

    let download = Download::from_bytes(Path::new("a.zip"), zip_of(&[("a.txt", &huge)])).unwrap();
    let file = download.find(download.given(), "A.txt").unwrap();
    let faults = [(); 9].map(|()| download.text(&file).unwrap_err().to_string());
    assert!(faults[7].contains("larger than 16 MB") && faults[8].contains("more than 128 MB"), "{faults:?}");
}

#[test]
fn an_archive_that_cannot_be_read_says_why() {
    let zip = zip_of(&[("species.ron", RUDD)]);
    assert!(refusal(zip[..zip.len() / 2].to_vec()).ends_with("damaged or incomplete; download it again"));
    assert!(refusal(b"Rar!\x1a\x07\0".to_vec()).ends_with("not a zip; unpack it first"));
    let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    for (field, value, said) in [(8, 1, "a password"), (10, 14, "does not read")] {
        let mut zip = zip.clone();
        zip[directory + field] = value;
        assert!(refusal(zip).contains(said), "{said}");
    }
}

#[test]
fn a_mutated_zip_never_gives_other_text_than_was_packed() {
    for round in 0..mutants() {
        let (mut zip, mut rng) = (zip_of(&[("rudd/species.ron", RUDD)]), Rng::at(1, "zip", round));
        let at = rng.below(zip.len());
        zip[at] = rng.below(256) as u8;
        let packs = packs_in(zip).unwrap_or_default();
        assert!(packs.iter().flat_map(Folder::files).all(|(_, text)| text == RUDD), "round {round}");
    }
}
