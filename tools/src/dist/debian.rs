//! The package for Debian and its kin.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Paper, VERSION, icon, pack, write};
use crate::programs::{self, checkout};

const DESKTOP_ENTRY: &str = include_str!("tightline.desktop");
const COPYRIGHT: &str = "Tightline is under the MIT or the Apache-2.0 licence, at your choice. Its font and its libraries have\n\
    licences of their own. All are in the LICENSE files beside this one.\n";
const ICON_SIZES: [i32; 5] = [16, 32, 64, 128, 256];
/// Sound and pads are linked. The window's libraries are loaded by name, so no tool would find them.
const LIBRARIES: &str = "libgcc-s1, libasound2t64 | libasound2, libudev1, libgl1, libx11-6, libxi6, libxkbcommon0";

/// Debian's name for this machine, if it is one of the kin.
pub(super) fn architecture() -> Option<String> {
    let name = programs::output(Command::new("dpkg").arg("--print-architecture")).ok()?;
    cfg!(target_os = "linux").then(|| name.trim().to_owned())
}

/// Put together by hand, because dpkg-deb cannot be given the filter that [`pack`] uses.
pub(super) fn package(game: &Path, papers: &[Paper], architecture: &str, out: &Path) -> Result<PathBuf> {
    let mut files = vec![("applications/tightline.desktop".to_owned(), Vec::from(DESKTOP_ENTRY))];
    for size in ICON_SIZES {
        files.push((format!("icons/hicolor/{size}x{size}/apps/tightline.png"), icon(size)?));
    }
    files.push(("doc/tightline/copyright".to_owned(), COPYRIGHT.into()));
    files.extend(papers.iter().map(|(name, text)| (format!("doc/tightline/{name}"), text.clone().into())));

    let (bench, program) = (tempfile::tempdir()?, fs::read(game)?);
    let at = |path: &str| bench.path().join(path);
    files.iter().try_for_each(|(path, bytes)| write(&at("data/usr/share").join(path), bytes))?;
    fs::create_dir_all(at("data/usr/games"))?;
    fs::copy(game, at("data/usr/games/tightline"))?;
    let bytes = program.len() + files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
    write(&at("control/control"), control(architecture, bytes.div_ceil(1024), &program)?)?;

    let mut deb = [b"!<arch>\n".to_vec(), member("debian-binary", b"2.0\n")].concat();
    for part in ["control", "data"] {
        let name = format!("{part}.tar.xz");
        pack(&at(part), ".", &at(&name))?;
        deb.extend(member(&name, &fs::read(at(&name))?));
    }
    let path = out.join(format!("tightline_{VERSION}_{architecture}.deb"));
    write(&path, deb).map(|()| path)
}

/// One file of an `ar` archive: its name, time, owner, group, mode and size, and then itself, padded to an even length.
fn member(name: &str, bytes: &[u8]) -> Vec<u8> {
    let header = format!("{name:<16}{0:<12}{0:<6}{0:<6}{1:<8}{2:<10}`\n", 0, 100_644, bytes.len());
    [header.as_bytes(), bytes, &b"\n"[..bytes.len() % 2]].concat()
}

fn control(architecture: &str, kibibytes: usize, program: &[u8]) -> Result<String> {
    let glibc = newest_glibc(program).context("the program does not use glibc")?;
    let maintainer = maintainer()?;
    Ok(format!(
        "Package: tightline\n\
         Version: {VERSION}\n\
         Architecture: {architecture}\n\
         Maintainer: {maintainer}\n\
         Installed-Size: {kibibytes}\n\
         Depends: libc6 (>= 2.{glibc}), {LIBRARIES}\n\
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

/// The highest N among the program's symbol versions `GLIBC_2.N`. Packed relocations came with 2.36.
fn newest_glibc(program: &[u8]) -> Option<u32> {
    let minor = |name: &[u8]| match name {
        b"GLIBC_ABI_DT_RELR" => Some(36),
        _ => str::from_utf8(name.strip_prefix(b"GLIBC_2.")?).ok()?.split('.').next()?.parse().ok(),
    };
    program.split(|&byte| byte == 0).filter_map(minor).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_glibc_are_compared_as_numbers() {
        assert_eq!(newest_glibc(b"\x7fELF\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.9\0GCC_4.2.0\0"), Some(34));
    }
}
