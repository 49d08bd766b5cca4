//! The package for Debian and its kin.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Paper, VERSION, icon, write};
use crate::programs;

const DESKTOP_ENTRY: &str = include_str!("tightline.desktop");
const ICON_SIZES: [i32; 5] = [16, 32, 64, 128, 256];
/// Sound and pads are linked. The window's libraries are loaded by name, so no tool would find them.
const LIBRARIES: &str = "libgcc-s1, libasound2t64 | libasound2, libudev1, libgl1, libx11-6, libxi6, libxkbcommon0";

pub(super) fn is_at_hand() -> bool {
    cfg!(target_os = "linux") && Command::new("dpkg-deb").arg("--version").output().is_ok()
}

pub(super) fn package(program: &[u8], papers: &[Paper], out: &Path) -> Result<PathBuf> {
    let mut files = vec![
        ("usr/games/tightline".to_owned(), program.to_vec()),
        ("usr/share/applications/tightline.desktop".to_owned(), DESKTOP_ENTRY.into()),
    ];
    for size in ICON_SIZES {
        files.push((format!("usr/share/icons/hicolor/{size}x{size}/apps/tightline.png"), icon(size)?));
    }
    files.extend(papers.iter().map(|(name, text)| (format!("usr/share/doc/tightline/{name}"), text.clone().into())));

    let architecture = programs::output(Command::new("dpkg").arg("--print-architecture"))?.trim().to_owned();
    let kibibytes = files.iter().map(|(_, bytes)| bytes.len().div_ceil(1024)).sum();
    files.push(("DEBIAN/control".to_owned(), control(&architecture, kibibytes, program)?.into()));

    let root = tempfile::tempdir()?;
    files.iter().try_for_each(|(path, bytes)| write(&root.path().join(path), bytes))?;
    programs::output(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(root.path()))?;
    programs::output(Command::new("chmod").arg("755").arg(root.path().join(&files[0].0)))?;
    let path = out.join(format!("tightline_{VERSION}_{architecture}.deb"));
    let options = ["--root-owner-group", "-Zxz", "-Sextreme", "--build"];
    programs::output(Command::new("dpkg-deb").args(options).arg(root.path()).arg(&path))?;
    Ok(path)
}

fn control(architecture: &str, kibibytes: usize, program: &[u8]) -> Result<String> {
    let glibc = newest_glibc(program).context("the program does not use glibc")?;
    Ok(format!(
        "Package: tightline\n\
         Version: {VERSION}\n\
         Architecture: {architecture}\n\
         Maintainer: The Tightline authors <tightline@example.invalid>\n\
         Installed-Size: {kibibytes}\n\
         Depends: libc6 (>= 2.{glibc}), {LIBRARIES}\n\
         Section: games\n\
         Priority: optional\n\
         Description: pixel-art fishing game in which every bite has a reason\n \
         Read the water, build a rig for the fish you want, fight what takes, and\n \
         fill an album of 180 species. In English, Russian and Ukrainian.\n"
    ))
}

/// The highest N among the program's symbol versions `GLIBC_2.N`.
fn newest_glibc(program: &[u8]) -> Option<u32> {
    let minor = |name: &[u8]| str::from_utf8(name.strip_prefix(b"GLIBC_2.")?).ok()?.split('.').next()?.parse().ok();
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
