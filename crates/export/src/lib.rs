//! Pictures and pages to keep outside the game: the poster, a page of the album, and the guide as a web page.

mod handbook;
mod poster;

pub use handbook::handbook;
pub use poster::{ExportError, album_page, poster};
