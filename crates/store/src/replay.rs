//! A starting state and the inputs since: enough to live a stretch of play again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base::PackId;
use content::Content;
use game::{Game, Inputs, RestoreError, Saved};
use serde::{Deserialize, Serialize};

use crate::{Fault, Store, StoreError, disk, fingerprint, format};

/// A day of play. A file that claims more is not one that the game wrote.
const MOST_STEPS: u64 = 24 * 60 * 60 * base::STEPS_PER_SECOND as u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// Of the game that recorded it.
    pub version: String,
    /// Those that were on, in order.
    pub packs: Vec<PackId>,
    /// What the game said as it fell over, if it did.
    pub panic: Option<String>,
    /// Of the game after the last of `runs`.
    fingerprint: u64,
    /// Each with the number of steps for which it was repeated.
    runs: Vec<(u32, Inputs)>,
    /// The inputs of a step that began and did not end.
    unfinished: Option<Inputs>,
    start: Saved,
}

impl Replay {
    pub fn starting_at(game: &Game) -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            packs: game.content().packs.iter().map(|pack| pack.id).collect(),
            panic: None,
            fingerprint: 0,
            runs: Vec::new(),
            unfinished: None,
            start: game.saved().clone(),
        }
    }

    /// Steps `game`, and notes the inputs even if that panics.
    pub fn record(&mut self, game: &mut Game, inputs: Inputs) -> game::Events {
        let events = game.step(self.unfinished.insert(inputs));
        match (self.unfinished.take(), self.runs.last_mut()) {
            (Some(inputs), _) if inputs.paused && inputs.commands.is_empty() => {}
            (Some(inputs), Some((count, last))) if inputs == *last => *count += 1,
            (inputs, _) => self.runs.extend(inputs.map(|inputs| (1, inputs))),
        }
        events
    }

    /// Every finished step's inputs.
    pub fn inputs(&self) -> impl Iterator<Item = Inputs> + use<> {
        self.runs.clone().into_iter().flat_map(|(count, inputs)| std::iter::repeat_n(inputs, count as usize))
    }

    pub fn steps(&self) -> u64 {
        self.runs.iter().map(|&(count, _)| u64::from(count)).sum()
    }

    pub fn start(&self, content: &Arc<Content>) -> Result<Game, RestoreError> {
        Game::restore(Arc::clone(content), self.start.clone())
    }

    /// The game after every finished step. It is whole even if a panic left the running one half changed.
    pub fn end(&self, content: &Arc<Content>) -> Result<Game, RestoreError> {
        let mut game = self.start(content)?;
        self.inputs().for_each(|inputs| drop(game.step(&inputs)));
        Ok(game)
    }

    pub fn was_cut_short(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether `game` is in the state that the recording ended in.
    pub fn ends_as(&self, game: &Game) -> bool {
        fingerprint(game) == self.fingerprint
    }

    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let replay: Self = format::read_sealed(path)?;
        if replay.steps() > MOST_STEPS {
            return Err(StoreError { path: path.to_owned(), fault: Fault::Damaged("it is longer than a day".into()) });
        }
        Ok(replay)
    }
}

impl Store {
    /// Writes a replay that ended in `end` into `reports/`.
    pub fn save_replay(&self, replay: &Replay, end: &Game) -> Result<PathBuf, StoreError> {
        let path = disk::unused(|number| self.root.join("reports").join(format!("replay-{number}.ron")));
        let replay = Replay { fingerprint: fingerprint(end), ..replay.clone() };
        disk::replace(&path, format::write_sealed(&replay).as_bytes(), &[]).map(|()| path)
    }
}
