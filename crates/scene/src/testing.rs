//! A game for this crate's tests.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use content::{Content, Files};
use game::{Game, Mode};

static SHIPPED: LazyLock<Game> = LazyLock::new(|| {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let content = Content::load(&files).unwrap();
    let album = content.album("fishing-v1").unwrap();
    Game::new(Arc::new(content), album, 1, Mode::Sandbox)
});

pub(crate) fn game() -> Game {
    SHIPPED.clone()
}
