//! Embeds `assets/`, `locales/` and `packs/`, and generates the album that the game comes with.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use content::{Content, Files};
use miniz_oxide::deflate::compress_to_vec;

const SEED_VARIABLE: &str = "TIGHTLINE_SEED";
const COMPRESSION: u8 = 7;

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed={SEED_VARIABLE}");
    Files::FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    link_tightly();
    embed().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Asks the linker for two savings, together a twentieth of the game, wherever they are known to work.
fn link_tightly() {
    const GLIBC_THAT_UNPACKS: u32 = 36;
    const TARGET: &str = "x86_64-unknown-linux-gnu";
    let variable = |name| env::var(name).unwrap_or_default();
    let own_linker = env::var_os("RUSTC_LINKER").is_some() || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if [variable("HOST"), variable("TARGET")] != [TARGET; 2] || own_linker {
        return;
    }
    let glibc = answer("getconf", "GNU_LIBC_VERSION").strip_prefix("glibc 2.").and_then(|minor| minor.parse().ok());
    if glibc >= Some(GLIBC_THAT_UNPACKS) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    // Only lld folds identical functions, and a distribution's Rust may come without it.
    if Path::new(&answer(&variable("RUSTC"), "--print=target-libdir")).with_file_name("bin/gcc-ld").exists() {
        println!("cargo::rustc-link-arg-bins=-Wl,--icf=all");
    }
}

/// What a program prints; nothing if it cannot be run.
fn answer(program: &str, argument: &str) -> String {
    let output = Command::new(program).arg(argument).output();
    output.map(|output| String::from_utf8_lossy(&output.stdout).trim().to_owned()).unwrap_or_default()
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
