//! Tightline's built-in content, as `build.rs` embedded it.

pub mod planning;

use std::sync::{Arc, LazyLock};

use content::{Album, Content, Files};

/// Everything in `assets/`, `locales/` and `packs/`.
pub fn files() -> Files {
    Files::embedded(include!(concat!(env!("OUT_DIR"), "/files.rs")))
}

/// The tables that the rules read.
pub fn content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| Arc::new(Content::load(&files()).expect("the build has loaded these files")));
    Arc::clone(&CONTENT)
}

/// Both, for packs to be laid over.
pub fn library() -> packs::Library {
    packs::Library { files: files(), content: content() }
}

/// The album of the seed that the game was built with.
pub fn album() -> Album {
    static ALBUM: LazyLock<Album> = LazyLock::new(|| {
        ron::from_str(include_str!(concat!(env!("OUT_DIR"), "/album.ron"))).expect("the build wrote this album")
    });
    ALBUM.clone()
}
