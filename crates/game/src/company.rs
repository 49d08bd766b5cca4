//! Fishing together.

use crate::{AnglerId, Game};

impl Game {
    /// The angler from whose side the game is being looked at. It is not saved, and no rule reads it.
    pub fn me(&self) -> AnglerId {
        if self.onlooker.0 < self.state.anglers.len() { self.onlooker } else { AnglerId::FIRST }
    }
}
