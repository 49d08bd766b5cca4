//! Screens about an angler's belongings, and the item widgets that they share.

mod assembly;
mod bill;
mod card;
mod figures;
mod naming;
mod slots;
mod wording;

pub(crate) use assembly::Assembly;
pub(crate) use bill::{bill, make_button};
pub(crate) use card::{CARD_WIDTH, item_card};
pub(crate) use slots::SLOT;
pub(crate) use wording::{announce, hitch};
