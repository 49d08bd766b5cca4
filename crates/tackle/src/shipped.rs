//! The game's own catalogue, for tests.

use std::sync::LazyLock;

use base::ItemId;

use crate::{Catalogue, Item, Kit};

pub(crate) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/tackle")).unwrap();
    let mut paths: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let texts: Vec<_> = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    Catalogue::from_ron(paths.iter().zip(&texts).map(|(path, text)| (path.to_str().unwrap(), text.as_str()))).unwrap()
});

pub(crate) fn item(id: &str) -> Item {
    Item::new(ItemId::of(id))
}

/// A kit from ids separated by spaces, the blank first.
pub(crate) fn kit(ids: &str) -> Kit {
    let mut items = ids.split(' ').map(item);
    Kit::assemble(&CATALOGUE, items.next().unwrap(), items).unwrap()
}

#[track_caller]
pub(crate) fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
