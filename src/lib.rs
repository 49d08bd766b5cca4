//! Tightline's built-in content, as `build.rs` embedded it. It serves the program, its tools and its tests, and is no
//! interface for other programs.

#![doc(hidden)]

use std::sync::{Arc, LazyLock};

use content::{Album, Content, Files};

/// Each file's path and text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
const ALBUM_TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/album.ron"));

/// Everything in `assets/`, `locales/` and `packs/`.
pub fn files() -> Files {
    Files::embedded(FILES)
}

/// The tables that the rules read.
pub fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| Arc::new(Content::load(&files()).expect("the build has loaded these files")));
    Arc::clone(&CONTENT)
}

/// The files and the tables, for packs to be laid over.
pub fn library() -> packs::Library {
    packs::Library { files: files(), content: content() }
}

/// The album of the seed that the game was built with.
pub fn album() -> Album {
    static ALBUM: LazyLock<Album> = LazyLock::new(|| Album::from_ron(ALBUM_TEXT).expect("the build wrote this album"));
    ALBUM.clone()
}
