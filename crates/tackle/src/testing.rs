//! The game's own catalogue, for tests.

use std::sync::LazyLock;

use base::{Centimetres, Grams, ItemId, SpeciesId, Specimen};
use proptest::test_runner::{Config, RngSeed};

use crate::{Catalogue, Item, Kit, Mix};

pub(crate) static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/tackle")).unwrap();
    let paths = folder.map(|file| file.unwrap().path());
    let mut files: Vec<_> =
        paths.map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap())).collect();
    files.sort();
    files
});

pub(crate) static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_ron(FILES.iter().map(|(name, text)| (name.as_str(), text.as_str()))).unwrap());

pub(crate) fn item(id: &str) -> Item {
    Item::new(ItemId::of(id))
}

/// Ids separated by spaces.
pub(crate) fn ids(list: &str) -> Vec<ItemId> {
    list.split(' ').map(ItemId::of).collect()
}

pub(crate) fn kit(list: &str) -> Kit {
    Kit::listed(&CATALOGUE, &ids(list)).unwrap()
}

pub(crate) fn mix(list: &str) -> Mix {
    Mix::new(&CATALOGUE, &ids(list)).unwrap()
}

#[track_caller]
pub(crate) fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}

pub(crate) fn fish(grams: u32, centimetres: f32) -> Specimen {
    Specimen::new(SpeciesId::of("roach"), Grams(grams), Centimetres(centimetres))
}

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
