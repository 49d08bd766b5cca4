//! The two pockets of the bag that hold gear: the tackle and the workshop.

use game::PlayerView;

use super::assembly::Kits;
use super::boxes::Boxes;
use super::recipes::Recipes;
use super::repairs::Repairs;
use super::station::Station;
use super::{Assembly, Bowl};
use crate::common::{Menu, Tabbed};

pub(crate) fn tackle_pocket() -> Tabbed {
    Tabbed::default().with("bag-rod", None, Assembly::default()).with("kits-title", None, Kits).with(
        "bag-boxes",
        None,
        Boxes::default(),
    )
}

pub(crate) fn workshop(game: PlayerView) -> Tabbed {
    Tabbed::default()
        .with("bag-craft", Some(Menu::Craft), Recipes::new(game))
        .with("shelf-repair", None, Repairs::default())
        .with("station-rigs", Some(Menu::Station), Station::for_rigs(game))
        .with("station-lures", (game.stall_rank() > 1).then_some(Menu::Station), Station::for_lures(game))
        .with("bag-groundbait", Some(Menu::Groundbait), Bowl::new(game))
        .at_the_quest(game)
}
