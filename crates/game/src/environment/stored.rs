//! How the environment is stored in a save.

use std::sync::Arc;

use base::WaterId;
use content::{Album, Content};
use save::{Stored, Unfit, restore};

use super::{Environment, Mode, Roster, read_conditions};

impl Stored for Mode {
    type Shape = save::Mode;

    fn store(&self) -> Self::Shape {
        match self {
            Self::Career => save::Mode::Career,
            Self::Sandbox => save::Mode::Sandbox,
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(match shape {
            save::Mode::Career => Self::Career,
            save::Mode::Sandbox => Self::Sandbox,
        })
    }
}

impl Environment {
    /// A water that left with its pack gives way to the first.
    pub(crate) fn restore(content: Arc<Content>, saved: &save::Game) -> Result<Self, Unfit> {
        let (water, climate) = (WaterId::restore(&saved.water)?, restore(&saved.climate)?);
        let place = content.places().position(|place| place.id == water).unwrap_or(0);
        let album = content.with_tricks(&saved.album)?;
        let mut roster = Roster::new(&content, &Album::restore(&album)?, album);
        Arc::make_mut(&mut roster).add_words(&Vec::restore(&saved.words)?, &content);
        Ok(Self {
            roster,
            seed: saved.seed,
            mode: restore(&saved.mode)?,
            is_a_locals: false,
            is_a_friendly: false,
            difficulty: restore(&saved.difficulty)?,
            played: saved.steps_played,
            place,
            conditions: read_conditions(&climate, content.place(place), restore(&saved.now)?),
            climate,
            charted: Arc::clone(&content),
            content,
        })
    }

    pub(crate) fn stored_album(&self) -> Arc<save::Album> {
        Arc::clone(self.roster.stored())
    }

    pub(crate) fn stored_words(&self) -> Vec<String> {
        self.roster.word_fish().iter().filter_map(|species| species.word.store()).collect()
    }

    pub(crate) fn stored_packs(&self) -> Vec<save::Pack> {
        let packs = self.content.packs.iter();
        packs.map(|pack| save::Pack { id: Some(pack.id.store()), fingerprint: pack.fingerprint }).collect()
    }
}
