//! A starting state and the inputs since: enough to live a stretch of play again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base::PackId;
use content::Content;
use game::{Game, Inputs, RULES};
use save::Unfit;
use serde::{Deserialize, Serialize};

use crate::envelope::{self, Envelope};
use crate::{DataFolder, Fault, FileError, REPORTS, fingerprint};

/// The number of a replay's envelope.
const FORMAT: u32 = 2;
/// A day of play. A file that claims more is not one that the game wrote.
const MOST_STEPS: u64 = 24 * 60 * 60 * base::STEPS_PER_SECOND as u64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// Of the game that recorded it.
    pub version: String,
    /// The stamp of the rules that recorded it.
    rules: u64,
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
    start: save::Game,
}

/// How a replay of any rules begins.
#[derive(Deserialize)]
struct Header {
    version: String,
    /// Version 0.1.0 wrote none.
    #[serde(default)]
    rules: u64,
}

impl Replay {
    pub fn starting_at(game: &Game) -> Self {
        Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            rules: RULES,
            packs: game.content().packs.iter().map(|pack| pack.id).collect(),
            panic: None,
            fingerprint: 0,
            runs: Vec::new(),
            unfinished: None,
            start: game.saved(),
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

    pub fn start(&self, content: &Arc<Content>) -> Result<Game, Unfit> {
        Game::restore(Arc::clone(content), self.start.clone())
    }

    /// The game after every finished step. It is whole even if a panic left the running one half changed.
    pub fn end(&self, content: &Arc<Content>) -> Result<Game, Unfit> {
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

    /// From anywhere on the disk.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let read = store::read_file(path).map_err(Fault::from).and_then(|bytes| Self::decode(&bytes));
        read.map_err(|fault| FileError { path: path.to_owned(), fault })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        let text = &envelope::unseal(bytes)?;
        envelope::refuse_newer(text, FORMAT)?;
        let header = text.split_once(",packs:").and_then(|(start, _)| ron::from_str(&format!("{start}))")).ok());
        match header {
            Some(Envelope { body: Header { rules: RULES, .. }, .. }) => {}
            Some(Envelope { body: Header { version, .. }, .. }) => return Err(Fault::OlderRules(version)),
            None => return Err(Fault::Damaged("it is not a replay".into())),
        }
        let replay = ron::from_str::<Envelope<Self>>(text).map_err(|error| Fault::Unfit(error.to_string()))?.body;
        if replay.steps() > MOST_STEPS {
            return Err(Fault::Damaged("it is longer than a day".into()));
        }
        Ok(replay)
    }
}

impl DataFolder {
    /// Writes a replay that ended in `end` into `reports/`.
    pub fn save_replay(&self, replay: &Replay, end: &Game) -> Result<PathBuf, FileError> {
        let text = envelope::compact(FORMAT, &Replay { fingerprint: fingerprint(end), ..replay.clone() });
        self.give(REPORTS, "replay", "ron", envelope::seal(&text).as_bytes())
    }
}
