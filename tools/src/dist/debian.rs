//! The package for Debian and its kin.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{ICON_SIZES, Paper, VERSION, copy, icon, write};
use crate::programs::{self, checkout};

const DESKTOP_ENTRY: &str = include_str!("tightline.desktop");
const COPYRIGHT: &str = "Tightline is under the MIT or the Apache-2.0 licence, at your choice. Its font and its libraries have\n\
    licences of their own. All are in the LICENSE files beside this one.\n";
/// The window's libraries are loaded by name, so `dpkg-shlibdeps` cannot find them.
const LOADED_LIBRARIES: &str = "libgl1, libx11-6, libxi6, libxkbcommon0";

/// Debian's name for this machine, if it is one of the kin.
pub(super) fn architecture() -> Option<String> {
    let name = programs::output(Command::new("dpkg").arg("--print-architecture")).ok()?;
    cfg!(target_os = "linux").then(|| name.trim().to_owned())
}

/// Lays the files out as they are installed, for `dpkg-deb` to pack.
pub(super) fn package(game: &Path, papers: &[Paper], architecture: &str, out: &Path) -> Result<PathBuf> {
    let mut files = vec![("applications/tightline.desktop".to_owned(), Vec::from(DESKTOP_ENTRY))];
    for size in ICON_SIZES {
        files.push((format!("icons/hicolor/{size}x{size}/apps/tightline.png"), icon(size)?));
    }
    files.push(("doc/tightline/copyright".to_owned(), COPYRIGHT.into()));
    files.extend(papers.iter().map(|(name, text)| (format!("doc/tightline/{name}"), text.clone().into())));

    let bench = tempfile::tempdir()?;
    let root = bench.path().join("tightline");
    files.iter().try_for_each(|(path, bytes)| write(&root.join("usr/share").join(path), bytes))?;
    copy(game, &root.join("usr/games/tightline"))?;
    let bytes = game.metadata()?.len() + files.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>();
    let linked = linked_libraries(game, bench.path())?;
    write(&root.join("DEBIAN/control"), control(architecture, bytes.div_ceil(1024), &linked)?)?;
    // Whatever the packer's umask, everyone must be able to read what is installed.
    programs::output(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&root))?;

    let path = out.join(format!("tightline_{VERSION}_{architecture}.deb"));
    programs::output(Command::new("dpkg-deb").args(["--root-owner-group", "-Zxz", "--build"]).arg(root).arg(&path))?;
    Ok(path)
}

/// The packages that the program is linked against, each with the oldest version that will do.
fn linked_libraries(game: &Path, bench: &Path) -> Result<String> {
    // `dpkg-shlibdeps` insists on running in a source package.
    write(&bench.join("debian/control"), "")?;
    let found = programs::output(Command::new("dpkg-shlibdeps").current_dir(bench).arg("-O").arg(game))?;
    Ok(found.trim().strip_prefix("shlibs:Depends=").context("dpkg-shlibdeps named no libraries")?.to_owned())
}

fn control(architecture: &str, kibibytes: u64, linked: &str) -> Result<String> {
    let maintainer = maintainer()?;
    Ok(format!(
        "Package: tightline\n\
         Version: {VERSION}\n\
         Architecture: {architecture}\n\
         Maintainer: {maintainer}\n\
         Installed-Size: {kibibytes}\n\
         Depends: {linked}, {LOADED_LIBRARIES}\n\
         Section: games\n\
         Priority: optional\n\
         Description: pixel-art fishing game in which every bite has a reason\n \
         Read the water, build a rig for the fish you want, fight what takes, and\n \
         fill an album of 180 species. In English, Russian and Ukrainian.\n"
    ))
}

/// Whoever packs the game answers for the package: by Debian's two variables, or else the last commit's author.
fn maintainer() -> Result<String> {
    if let (Ok(name), Ok(address)) = (std::env::var("DEBFULLNAME"), std::env::var("DEBEMAIL")) {
        return Ok(format!("{name} <{address}>"));
    }
    let author =
        programs::output(Command::new("git").current_dir(checkout()).args(["log", "-1", "--format=%an <%ae>"]));
    Ok(author.context("a .deb needs a maintainer: set DEBFULLNAME and DEBEMAIL")?.trim().to_owned())
}
