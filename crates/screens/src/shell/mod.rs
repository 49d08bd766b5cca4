//! The screens around the game: title, profiles, pause and settings.

mod briefing;
mod code_entry;
mod controls;
mod invitation;
pub mod logo;
mod new_profile;
mod packs;
mod pause;
mod profiles;
mod removal;
mod settings;
mod title;
mod unsaved;
mod watch;

pub use self::profiles::{ProfileRow, ProfileSummary, Profiles};
pub use briefing::Briefing;
pub use code_entry::CodeEntry;
pub use new_profile::NewProfile;
pub use packs::{PackRow, Packs};
pub use pause::Pause;
pub use title::Title;
pub use unsaved::{Cause, FileTrouble, Unsaved, draw_unsaved_mark};
pub use watch::Watch;
