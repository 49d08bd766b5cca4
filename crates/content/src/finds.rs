//! What comes up besides fish: junk, valuable materials, and the treasures that have a story.

use base::{FindId, ItemId, Span, WaterId, WaterKind};
use serde::Deserialize;

use crate::{Content, ContentError};

pub(crate) const FINDS: &str = "assets/finds.ron";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finds {
    pub junk: Vec<Junk>,
    /// Each with how many of it.
    pub valuables: Vec<(ItemId, Span<u32>)>,
    pub treasures: Vec<Treasure>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Junk {
    pub id: FindId,
    /// With none, it lies in every kind.
    #[serde(default)]
    waters: Vec<WaterKind>,
    /// What it is taken apart for, and how many of that.
    pub gives: (ItemId, Span<u32>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    pub id: FindId,
    pub water: WaterId,
    /// It lies hidden until the album has this many.
    pub species: u32,
    /// From then on, it comes up with the last of this many fish of its water.
    pub catches: u32,
}

impl Finds {
    pub fn junk_in(&self, kind: WaterKind) -> impl Iterator<Item = &Junk> + Clone {
        self.junk.iter().filter(move |junk| junk.waters.is_empty() || junk.waters.contains(&kind))
    }

    /// Of the junk, and then of the treasures.
    pub fn ids(&self) -> impl Iterator<Item = FindId> {
        self.junk.iter().map(|junk| junk.id).chain(self.treasures.iter().map(|treasure| treasure.id))
    }
}

impl Content {
    pub(crate) fn check_finds(&self) -> Result<(), ContentError> {
        let mut materials = self.finds.junk.iter().map(|junk| &junk.gives).chain(&self.finds.valuables);
        let unsound = materials.find(|(item, count)| self.catalogue.part(*item).is_none() || count.min > count.max);
        if let Some((item, _)) = unsound {
            return Err(ContentError::new(FINDS, format!("{item} is unknown, or its least count is above its most")));
        }
        match self.finds.treasures.iter().find(|treasure| self.water(treasure.water).is_none()) {
            Some(treasure) => Err(ContentError::new(FINDS, format!("there is no water \"{}\"", treasure.water))),
            None => Ok(()),
        }
    }
}
