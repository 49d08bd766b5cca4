//! Screens about an angler's belongings, and the item widgets that they share.

mod assembly;
mod bill;
mod bowl;
mod boxes;
mod card;
pub(crate) mod catch;
mod figures;
mod naming;
mod net;
mod picker;
mod recipes;
mod shelf;
mod slots;
mod stall;
mod station;
mod throw;
mod wording;
mod workbench;

pub(crate) use assembly::{Assembly, swap_rods};
pub(crate) use bill::{bill, make_button};
pub(crate) use bowl::Bowl;
pub(crate) use boxes::Boxes;
pub(crate) use card::{CARD_WIDTH, item_card};
pub(crate) use figures::{Figure, figures};
pub(crate) use net::Net;
pub(crate) use recipes::Recipes;
pub(crate) use shelf::Shelf;
pub(crate) use slots::SLOT;
pub(crate) use stall::Stall;
pub(crate) use station::Station;
pub(crate) use throw::{groundbaits, throw_groundbait};
pub(crate) use wording::{announce, hitch};
