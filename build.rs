//! Embeds `assets/`, `locales/` and `packs/`, and generates the album that the game comes with.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use content::{Content, Files};
use embed_manifest::manifest::DpiAwareness;

const SEED_VARIABLE: &str = "TIGHTLINE_SEED";

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed={SEED_VARIABLE}");
    Files::FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    embed().and_then(|()| embed_windows_manifest()).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn embed() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let files = Files::read(Path::new(&env::var("CARGO_MANIFEST_DIR")?))?;

    let (source, seed) = match env::var(SEED_VARIABLE) {
        Err(env::VarError::NotPresent) => ("assets/seed.txt", files.text("assets/seed.txt")?.to_owned()),
        seed => (SEED_VARIABLE, seed?),
    };
    let album = Content::load(&files)?.album(&seed).map_err(|error| format!("{source}: {error}"))?;

    fs::write(out.join("album.ron"), ron::to_string(&album)?)?;
    Ok(fs::write(out.join("files.rs"), format!("&{:?}", Vec::from_iter(files.under(""))))?)
}

/// Windows gives a program with no manifest an old comctl32.dll, which lacks functions that the client links against.
fn embed_windows_manifest() -> Result<(), Box<dyn Error>> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // The client declares its own.
        let manifest = embed_manifest::new_manifest("Tightline").dpi_awareness(DpiAwareness::UnawareByDefault);
        embed_manifest::embed_manifest(manifest)?;
    }
    Ok(())
}
