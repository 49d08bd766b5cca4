//! Embeds `assets/` and `locales/`, and generates the album that the game comes with.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use content::{Content, Files};

const SEED_VARIABLE: &str = "TIGHTLINE_SEED";

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed={SEED_VARIABLE}");
    Files::FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    embed().map_or_else(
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
    fs::write(out.join("files.rs"), format!("&{:?}", files.under("").collect::<Vec<_>>()))?;

    let (source, seed) = match env::var(SEED_VARIABLE) {
        Err(env::VarError::NotPresent) => ("assets/seed.txt", files.text("assets/seed.txt")?.to_owned()),
        seed => (SEED_VARIABLE, seed?),
    };
    let album = Content::load(&files)?.album(&seed).map_err(|error| format!("{source}: {error}"))?;
    Ok(fs::write(out.join("album.ron"), ron::to_string(&album)?)?)
}
