//! Saves of every format open with nothing missing.
//!
//! `format-N.tar.xz` holds the samples of format N, which may never be changed. Those of format 1 were written by version
//! 0.1.0: one in each phase of fishing, and between them a value in every field. The sample `pack` was played with `brook/`.

mod advice;
mod bad_text;
mod fields;
mod format_1;
mod format_2;
mod seventh_water;
mod under_way;

use std::collections::BTreeMap;
use std::io::{BufReader, read_to_string};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use content::Content;
use game::Game;

/// The text of each sample, by its name.
type Samples = BTreeMap<String, String>;

static FORMAT_1: LazyLock<Samples> = LazyLock::new(|| unpack("format-1.tar.xz"));
static FORMAT_2: LazyLock<Samples> = LazyLock::new(|| unpack("format-2.tar.xz"));

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(name)
}

fn unpack(archive: &str) -> Samples {
    let mut tar = Vec::new();
    lzma_rs::xz_decompress(&mut BufReader::new(std::fs::File::open(path(archive)).unwrap()), &mut tar).unwrap();
    let mut tar = tar::Archive::new(tar.as_slice());
    let sample = |entry: tar::Entry<_>| {
        let name = entry.path().unwrap().file_stem().unwrap().display().to_string();
        (name, read_to_string(entry).unwrap())
    };
    let samples: Samples = tar.entries().unwrap().map(Result::unwrap).map(sample).collect();
    assert!(samples.len() >= 40);
    samples
}

fn with_pack(folder: &Path) -> Arc<Content> {
    let layered = tightline::library().with(&packs::Folder::read(folder));
    layered.library.unwrap_or_else(|| panic!("{:?}", layered.faults)).content
}

/// The content that a sample was played with.
fn content_of(sample: &str) -> Arc<Content> {
    if sample == "pack" { with_pack(&path("brook")) } else { tightline::content() }
}

fn open_with(content: Arc<Content>, text: &str) -> Game {
    Game::restore(content, save::decode(text).unwrap().profile.game).unwrap()
}

fn open(sample: &str) -> Game {
    open_with(content_of(sample), &FORMAT_1[sample])
}

fn text_of(game: &Game) -> String {
    save::encode(&save::Profile {
        format: save::FORMAT,
        name: "Robin".into(),
        opened_menus: Vec::new(),
        game: game.saved(),
    })
}
