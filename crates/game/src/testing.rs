//! Games for this crate's tests.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use base::{STEPS_PER_SECOND, Species, Specimen, WaterId};
use content::{Album, Content, Files};

use crate::{AnglerId, Command, Controls, Event, Game, Inputs, Mode};

pub(crate) const ME: AnglerId = AnglerId::FIRST;

static SHIPPED: LazyLock<(Arc<Content>, Album)> = LazyLock::new(|| {
    let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let content = Content::load(&files).unwrap();
    let album = content.album("fishing-v1").unwrap();
    (Arc::new(content), album)
});

pub(crate) fn new_game(seed: u64, mode: Mode) -> Game {
    Game::new(Arc::clone(&SHIPPED.0), SHIPPED.1.clone(), seed, mode)
}

pub(crate) fn career() -> Game {
    new_game(1, Mode::Career)
}

pub(crate) fn sandbox_at(water: &str) -> Game {
    let mut game = new_game(1, Mode::Sandbox);
    game.step(&Inputs::command(Command::Travel(WaterId::of(water))));
    game
}

/// Keeps the hands as they are for `seconds`.
pub(crate) fn hold(game: &mut Game, controls: Controls, seconds: u32) -> Vec<Event> {
    (0..seconds * STEPS_PER_SECOND).flat_map(|_| game.step(&Inputs::hands(controls))).map(|(_, event)| event).collect()
}

pub(crate) fn median_of(species: &Species) -> Specimen {
    Specimen::new(species.id, species.size.median, species.size.length.min)
}
