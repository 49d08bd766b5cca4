//! Embeds `assets/` and `locales/`, and generates the album that the game comes with.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use content::{Content, Files};
use miniz_oxide::deflate::compress_to_vec;

const SEED_VARIABLE: &str = "TIGHTLINE_SEED";
const COMPRESSION: u8 = 7;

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

    let (source, seed) = match env::var(SEED_VARIABLE) {
        Err(env::VarError::NotPresent) => ("assets/seed.txt", files.text("assets/seed.txt")?.to_owned()),
        seed => (SEED_VARIABLE, seed?),
    };
    let album = Content::load(&files)?.album(&seed).map_err(|error| format!("{source}: {error}"))?;

    // One text, deflated: the album, and then each file's path and its text, with a zero between every two.
    let album = notation::write(&album)?;
    let parts = Vec::from_iter([album.as_str()].into_iter().chain(files.under("").flat_map(<[&str; 2]>::from)));
    if let Some((path, _)) = files.under("").find(|(_, text)| text.contains('\0')) {
        return Err(format!("{path}: this is not a text file").into());
    }
    Ok(fs::write(out.join("embedded"), compress_to_vec(parts.join("\0").as_bytes(), COMPRESSION))?)
}
