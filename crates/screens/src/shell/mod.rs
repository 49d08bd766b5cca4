//! The screens around the game: title, profiles, pause and settings.

mod controls;
mod invitation;
pub(crate) mod logo;
mod new_profile;
mod packs;
mod pause;
mod profiles;
mod settings;
mod title;
mod watch;

pub(crate) use packs::{PackRow, Packs};
pub(crate) use pause::Pause;
pub(crate) use profiles::Profiles;
pub(crate) use title::Title;
pub(crate) use watch::Watch;
