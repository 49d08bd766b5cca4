//! `cargo xtask dist`: the game, packed for this machine's kind of system.

mod debian;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use license_fetcher::build::config::{CargoDirective, ConfigBuilder};
use license_fetcher::build::fetcher::package_list_with_licenses;

use crate::programs::{self, checkout};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "DIR", default_value = "target/dist")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    fs::create_dir_all(&options.out).with_context(|| options.out.display().to_string())?;
    for package in package(&programs::build_game()?, &options.out)? {
        println!("{}", package.display());
    }
    Ok(())
}

/// Writes an archive into `out`, and a .deb too on Debian and its kin. Returns their paths.
pub(crate) fn package(game: &Path, out: &Path) -> Result<Vec<PathBuf>> {
    let papers = papers()?;
    let mut packages = vec![archive(game, &papers, out)?];
    if let Some(architecture) = debian::architecture() {
        packages.push(debian::package(game, &papers, &architecture, out)?);
    }
    Ok(packages)
}

/// A file's name and its text.
type Paper = (String, String);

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

fn archive(game: &Path, papers: &[Paper], out: &Path) -> Result<PathBuf> {
    let (name, bench) = (format!("tightline-{VERSION}-{OS}-{ARCH}"), tempfile::tempdir()?);
    let folder = bench.path().join(&name);
    papers.iter().try_for_each(|(name, text)| write(&folder.join(name), text))?;
    write(&folder.join("tightline.png"), icon(256)?)?;
    fs::copy(game, folder.join(format!("tightline{EXE_SUFFIX}")))?;

    let path = out.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.xz" }));
    pack(bench.path(), &name, &path).map(|()| path)
}

/// Packs the `entry` of a `folder`. Each system's own tar knows the format from the archive's name.
fn pack(folder: &Path, entry: &str, archive: &Path) -> Result<()> {
    // Git for Windows puts a tar on the path that cannot write a zip.
    let windows = std::env::var_os("SystemRoot").filter(|_| cfg!(windows));
    let mut tar = Command::new(windows.map_or("tar".into(), |root| Path::new(&root).join("System32/tar.exe")));
    if cfg!(target_os = "linux") {
        tar.args(["--owner=0", "--group=0", "--numeric-owner", "--sort=name", "--mode=u=rwX,go=rX"]);
    }
    programs::output(tar.arg("-caf").arg(archive).arg("-C").arg(folder).arg(entry)).map(drop)
}

fn icon(size: i32) -> Result<Vec<u8>> {
    Ok(app::icon(size).to_png()?)
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, bytes));
    write().with_context(|| path.display().to_string())
}
