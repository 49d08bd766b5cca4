//! A game and its sprites for this crate's tests.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use canvas::Sheet;
use content::{Content, Files};
use game::{Game, Mode};

static SHIPPED: LazyLock<(Game, Sheet)> = LazyLock::new(|| {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let content = Content::load(&files).unwrap();
    let album = content.album("fishing-v1").unwrap();
    let mut sheet = Sheet::default();
    files.under("assets/sprites/").for_each(|(_, text)| sheet.read(text).unwrap());
    (Game::new(Arc::new(content), album, 1, Mode::Sandbox), sheet)
});

pub(crate) fn game() -> Game {
    SHIPPED.0.clone()
}

pub(crate) fn sheet() -> &'static Sheet {
    &SHIPPED.1
}
