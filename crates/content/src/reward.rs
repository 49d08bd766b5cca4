//! What a full page of the album earns.

use base::{Coins, ItemId, WaterId};
use save::{Stored, Unfit, restore};
use serde::{Deserialize, Serialize};

use crate::{Content, ContentError};

pub(crate) const PAGES: &str = "assets/pages.ron";

/// A page of the album.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Page {
    Water(WaterId),
    /// The creatures of the crab pots.
    Traps,
}

impl Stored for Page {
    type Shape = save::Page;

    fn store(&self) -> Self::Shape {
        match self {
            Self::Water(water) => save::Page::Water(water.store()),
            Self::Traps => save::Page::Traps,
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(match shape {
            save::Page::Water(water) => Self::Water(restore(water)?),
            save::Page::Traps => Self::Traps,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub page: Page,
    pub coins: Coins,
    pub gift: ItemId,
}

impl Content {
    pub fn reward(&self, page: Page) -> Option<&Reward> {
        self.rewards.iter().find(|reward| reward.page == page)
    }

    pub(crate) fn check_rewards(&self) -> Result<(), ContentError> {
        self.rewards.iter().try_for_each(|reward| match reward.page {
            Page::Water(id) if self.water(id).is_none() => {
                Err(ContentError::new(PAGES, format!("there is no water \"{id}\"")))
            }
            _ if self.catalogue.entry(reward.gift).is_none() => {
                Err(ContentError::new(PAGES, format!("there is no item \"{}\"", reward.gift)))
            }
            _ => Ok(()),
        })
    }
}
