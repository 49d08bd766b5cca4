//! A profile to the bytes of its save, and back. Nothing else in this crate knows what is in one.

use std::sync::Arc;

use base::PackId;
use content::Content;
use game::Game;
use save::{DecodeError, FORMAT};

use crate::{Fault, ProfileName, envelope};

/// All that a save will hold, taken from the running game so that it can be encoded in the background.
pub(crate) struct Capture(save::Profile);

pub(crate) struct Decoded {
    pub(crate) name: ProfileName,
    pub(crate) opened_menus: Vec<String>,
    pub(crate) game: Game,
    /// The file's format, if it is older than the one that is written.
    pub(crate) migrated_from: Option<u32>,
    /// See [`crate::Opened::missing_packs`].
    pub(crate) missing_packs: Vec<Option<PackId>>,
}

impl Capture {
    pub(crate) fn of(name: &ProfileName, opened_menus: &[String], game: &Game) -> Self {
        let opened_menus = opened_menus.to_vec();
        Self(save::Profile { format: FORMAT, name: name.as_str().to_owned(), opened_menus, game: game.saved() })
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        envelope::seal(&save::encode(&self.0)).into_bytes()
    }
}

pub(crate) fn decode(bytes: &[u8], content: &Arc<Content>) -> Result<Decoded, Fault> {
    let save::Decoded { profile, format } = save::decode(&envelope::unseal(bytes)?).map_err(|error| match error {
        DecodeError::Newer(format) => Fault::Newer(format),
        DecodeError::NoFormat | DecodeError::Unreadable { .. } => unfit(error),
    })?;
    let missing_packs = missing_packs(&profile.game.packs, content);
    let (name, game) =
        (profile.name.parse().map_err(unfit)?, Game::restore(Arc::clone(content), profile.game).map_err(unfit)?);
    Ok(Decoded {
        name,
        opened_menus: profile.opened_menus,
        game,
        migrated_from: (format < FORMAT).then_some(format),
        missing_packs,
    })
}

fn unfit(cause: impl ToString) -> Fault {
    Fault::Unfit(cause.to_string())
}

fn missing_packs(saved: &[save::Pack], content: &Content) -> Vec<Option<PackId>> {
    let missing = |saved: &save::Pack| {
        let id = saved.id.as_ref().and_then(|id| id.parse().ok());
        let is_on = content.packs.iter().any(|pack| Some(pack.id) == id || pack.fingerprint == saved.fingerprint);
        (!is_on).then_some(id)
    };
    saved.iter().filter_map(missing).collect()
}

/// A hash of everything that a save would hold. Equal games have equal fingerprints.
pub fn fingerprint(game: &Game) -> u64 {
    base::hash(envelope::compact(FORMAT, &game.saved()))
}
