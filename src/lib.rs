//! Tightline's built-in content, as `build.rs` embedded it. It serves the program, its tools and its tests, and is no
//! interface for other programs.

#![doc(hidden)]

use std::sync::{Arc, LazyLock};

use content::{Album, Content, Files};
use miniz_oxide::inflate::decompress_to_vec;

/// The album's text, and each file's path and text.
fn embedded() -> (&'static str, &'static [(&'static str, &'static str)]) {
    static TEXT: LazyLock<String> = LazyLock::new(|| {
        let bytes = decompress_to_vec(include_bytes!(concat!(env!("OUT_DIR"), "/embedded")));
        bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()).expect("the build deflated a text")
    });
    static PARTS: LazyLock<(&str, Vec<(&str, &str)>)> = LazyLock::new(|| {
        let mut parts = TEXT.split('\0');
        (parts.next().unwrap_or_default(), std::iter::from_fn(|| parts.next().zip(parts.next())).collect())
    });
    (PARTS.0, &PARTS.1)
}

/// Everything in `assets/`, `locales/` and `packs/`.
pub fn files() -> Files {
    Files::embedded(embedded().1)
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
    static ALBUM: LazyLock<Album> =
        LazyLock::new(|| Album::from_ron(embedded().0).expect("the build wrote this album"));
    ALBUM.clone()
}
