//! What can be gathered on a bank, and cooked at its fire.

use base::{ItemId, Span, closed_set};
use serde::Deserialize;
use tackle::{Bill, Catalogue};

use crate::{ContentError, Files};

const CAMP: &str = "assets/camp.ron";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camp {
    pub forage: Vec<Forage>,
    pub dishes: Vec<Dish>,
}

closed_set! {
    pub enum Ground { Soil = "soil", Silt = "silt", Compost = "compost", Grass = "grass" }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forage {
    pub ground: Ground,
    /// The share of the bank that lies to its left.
    pub along: f32,
    pub regrows_hours: u32,
    /// A gathering draws one item from each list, and how many of it.
    pub gives: Vec<Vec<(ItemId, Span<u32>)>>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dish {
    pub id: ItemId,
    pub needs: Bill,
    /// Multiplies the stamina that a rest brings back.
    pub recovery: f32,
    pub hours: u32,
    /// The share of an empty belly that it fills.
    pub fills: f32,
}

impl Camp {
    pub(crate) fn load(files: &Files, catalogue: &Catalogue) -> Result<Self, ContentError> {
        let camp: Self = files.ron(CAMP)?;
        let lists = || camp.forage.iter().flat_map(|forage| &forage.gives);
        if lists().any(|list| list.is_empty() || list.iter().any(|(_, count)| count.min > count.max)) {
            return Err(ContentError::new(CAMP, "a list is empty, or a least count is above its most"));
        }
        let cooked = camp.dishes.iter().flat_map(|dish| dish.needs.keys());
        let unknown = lists().flatten().map(|(id, _)| id).chain(cooked).find(|&&id| catalogue.entry(id).is_none());
        match unknown.copied() {
            Some(id) => Err(ContentError::new(CAMP, format!("{id} is unknown"))),
            None => Ok(camp),
        }
    }

    pub fn dish(&self, id: ItemId) -> Option<&Dish> {
        self.dishes.iter().find(|dish| dish.id == id)
    }
}
