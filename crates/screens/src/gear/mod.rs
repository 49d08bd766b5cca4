//! Screens about an angler's belongings: the rod, the boxes, the keepnet, the recipes, the station and the bowl.

mod assembly;
mod bill;
mod bowl;
mod boxes;
pub(crate) mod card;
pub(crate) mod catch;
mod category;
mod figures;
pub(crate) mod labels;
mod naming;
mod net;
mod picker;
mod pockets;
mod recipes;
mod repairs;
mod station;
mod throw;
mod wording;
mod workbench;

pub(crate) use assembly::{Assembly, choices, socket_name, swap_rods};
pub(crate) use bill::{bill, make_button};
pub(crate) use bowl::Bowl;
pub(crate) use card::{CARD_WIDTH, item_card};
pub use category::ItemCategory;
pub use figures::{Figure, figures};
pub(crate) use net::Net;
pub(crate) use pockets::{tackle_pocket, workshop};
pub(crate) use throw::{groundbaits, throw_groundbait};
pub(crate) use wording::announce;
