//! The application bundle for macOS.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use icns::{IconFamily, Image, PixelFormat};

use super::{Entry, ICON_SIZES, VERSION};
use crate::programs;

const BUNDLE: &str = "Tightline.app";
pub(super) const PROGRAM: &str = "Tightline.app/Contents/MacOS/tightline";

/// What lies in the bundle beside [`PROGRAM`].
pub(super) fn resources() -> Result<[Entry; 2]> {
    let (mut icons, mut icns) = (IconFamily::new(), Vec::new());
    for size in ICON_SIZES.into_iter().chain([512]) {
        let pixels = app::icon(size).bytes().to_vec();
        icons.add_icon(&Image::from_data(PixelFormat::RGBA, size as u32, size as u32, pixels)?)?;
    }
    icons.write(&mut icns)?;
    Ok([
        (format!("{BUNDLE}/Contents/Info.plist"), include_str!("Info.plist").replace("VERSION", VERSION).into()),
        (format!("{BUNDLE}/Contents/Resources/tightline.icns"), icns),
    ])
}

/// With no developer's identity. macOS calls a bundle damaged if only the program in it is signed, as the linker leaves it.
pub(super) fn sign(folder: &Path) -> Result<()> {
    programs::output(Command::new("codesign").args(["--force", "--sign", "-"]).arg(folder.join(BUNDLE))).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundle_names_its_program_its_version_and_an_icon_that_reads_back() {
        let [(_, list), (icon_path, icns)] = resources().unwrap();
        let list = String::from_utf8(list).unwrap();
        let [program, icon] = [PROGRAM, &icon_path].map(|path| path.rsplit('/').next().unwrap());
        for (key, value) in [("Executable", program), ("IconFile", icon), ("ShortVersionString", VERSION)] {
            assert!(list.contains(&format!("<key>CFBundle{key}</key><string>{value}</string>")), "{key}");
        }
        let icon = IconFamily::read(icns.as_slice()).unwrap().get_icon_with_type(icns::IconType::RGBA32_256x256);
        assert_eq!(icon.unwrap().data(), app::icon(256).bytes());
    }
}
