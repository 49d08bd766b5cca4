//! `cargo xtask dist`: the game, packed for this machine's kind of system or for Windows.

mod debian;
mod macos;
mod windows;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use license_fetcher::build::config::{CargoDirective, ConfigBuilder};
use license_fetcher::build::fetcher::package_list_with_licenses;

use crate::programs::{self, checkout};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ICON_SIZES: [i32; 5] = [16, 32, 64, 128, 256];
/// What another system builds Windows' program for.
const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "DIR", default_value = "target/dist")]
    out: PathBuf,
    /// Make the zip for Windows on another system, which needs MinGW
    #[arg(long)]
    windows: bool,
}

pub fn run(options: &Options) -> Result<()> {
    fs::create_dir_all(&options.out).with_context(|| options.out.display().to_string())?;
    let packages = if options.windows {
        let game = programs::build(&["--package", "tightline", "--bin", "tightline", "--target", WINDOWS_TARGET])
            .with_context(|| format!("it needs MinGW, and `rustup target add {WINDOWS_TARGET}`"))?;
        vec![zip(&game, "x86_64", papers()?, &options.out)?]
    } else {
        package(&programs::build_game()?, &options.out)?
    };
    packages.iter().for_each(|package| println!("{}", package.display()));
    Ok(())
}

/// Writes this system's archive into `out`, and a .deb too on Debian and its kin. Returns their paths.
pub(crate) fn package(game: &Path, out: &Path) -> Result<Vec<PathBuf>> {
    let papers = papers()?;
    if cfg!(windows) {
        return Ok(vec![zip(game, ARCH, papers, out)?]);
    }
    let mut packages = vec![tarball(game, &papers, out)?];
    if let Some(architecture) = debian::architecture() {
        packages.push(debian::package(game, &papers, &architecture, out)?);
    }
    Ok(packages)
}

/// A file's name and its text.
type Paper = (String, String);
/// A file's name and its bytes.
type Entry = (String, Vec<u8>);

/// What every package carries beside the program. The manual goes without its pictures, for the download's sake.
fn papers() -> Result<Vec<Paper>> {
    let read = |path: &str| fs::read_to_string(checkout().join(path)).context(path.to_owned());
    let mut paths =
        ["README.md", "README.ru.md", "README.uk.md", "LICENSE-MIT", "LICENSE-APACHE"].map(String::from).to_vec();
    let pages = ["docs", "docs/player", "docs/modding", "docs/dev"].map(|folder| (folder, ".md"));
    for (folder, ending) in pages.into_iter().chain([("docs/setups", ".ron")]) {
        for entry in checkout().join(folder).read_dir()? {
            paths.extend(
                Some(format!("{folder}/{}", entry?.file_name().display())).filter(|path| path.ends_with(ending)),
            );
        }
    }
    let mut papers = paths.into_iter().map(|path| read(&path).map(|text| (path, text))).collect::<Result<Vec<_>>>()?;
    papers.push(("LICENSE-FONT".to_owned(), read("assets/font/OFL.txt")?));
    papers.push(("LICENSE-LIBRARIES".to_owned(), library_licences()?));
    Ok(papers)
}

/// All of them as one text, for the browser's folder.
pub(crate) fn licences() -> Result<String> {
    let papers = papers()?.into_iter().filter(|(name, _)| name.starts_with("LICENSE"));
    Ok(Vec::from_iter(papers.map(|(name, text)| format!("{name}\n\n{text}"))).join("\n\n"))
}

/// The licences of the libraries in the game, which ask to travel with it.
fn library_licences() -> Result<String> {
    let config =
        ConfigBuilder::default().manifest_dir(checkout()).cargo_directives([CargoDirective::Locked]).build()?;
    let mut packages = package_list_with_licenses(config)?;
    packages.retain(|package| !package.name.starts_with("tightline"));
    Ok(packages.to_string())
}

fn zip(game: &Path, architecture: &str, papers: Vec<Paper>, out: &Path) -> Result<PathBuf> {
    let name = format!("tightline-{VERSION}-windows-{architecture}");
    let mut entries = vec![("tightline.exe".to_owned(), windows::with_icon(&fs::read(game)?)?)];
    entries.extend(papers.into_iter().map(|(name, text)| (name, text.into())));
    let path = out.join(format!("{name}.zip"));
    windows::zip(&name, &entries, &path).with_context(|| path.display().to_string())?;
    Ok(path)
}

fn tarball(game: &Path, papers: &[Paper], out: &Path) -> Result<PathBuf> {
    let (name, bench) = (format!("tightline-{VERSION}-{OS}-{ARCH}"), tempfile::tempdir()?);
    let (folder, path) = (bench.path().join(&name), out.join(format!("{name}.tar.xz")));
    papers.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
    let mut tar = Command::new("tar");
    if cfg!(target_os = "macos") {
        macos::resources()?.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))?;
        copy(game, &folder.join(macos::PROGRAM))?;
        macos::sign(&folder)?;
        // `./tightline` serves on every system.
        programs::output(Command::new("ln").args(["-s", macos::PROGRAM]).arg(folder.join("tightline")))?;
    } else {
        write(&folder.join("tightline.png"), icon(256)?)?;
        copy(game, &folder.join("tightline"))?;
        tar.args(["--owner=0", "--group=0", "--numeric-owner", "--sort=name", "--mode=u=rwX,go=rX"]);
    }
    programs::output(tar.arg("-caf").arg(&path).arg("-C").arg(bench.path()).arg(name))?;
    Ok(path)
}

fn icon(size: i32) -> Result<Vec<u8>> {
    Ok(app::icon(size).to_png()?)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, bytes));
    write().with_context(|| path.display().to_string())
}

/// With its permissions.
fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    fs::copy(from, to).map(drop).with_context(|| to.display().to_string())
}
