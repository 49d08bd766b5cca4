//! Where the lighthouse's aquarium is entered, and what its halls earn.

use std::collections::BTreeMap;

use base::{Coins, WaterId};
use serde::Deserialize;

use crate::{Content, ContentError};

pub(crate) const LIGHTHOUSE: &str = "assets/lighthouse.ron";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lighthouse {
    pub water: WaterId,
    /// Metres along the bank.
    pub door: f32,
    /// For filling the hall of each water.
    pub rewards: BTreeMap<WaterId, Coins>,
}

impl Content {
    pub(crate) fn check_lighthouse(&self) -> Result<(), ContentError> {
        let Lighthouse { water, rewards, .. } = &self.lighthouse;
        match rewards.keys().chain([water]).find(|&&id| self.water(id).is_none()) {
            Some(id) => Err(ContentError::new(LIGHTHOUSE, format!("there is no water \"{id}\""))),
            None => Ok(()),
        }
    }
}
