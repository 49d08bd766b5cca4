//! The zip for Windows, whose program carries the icon.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::{Entry, ICON_SIZES};

/// The icon is drawn by the game's own code, so it cannot be there when the program is linked.
pub(super) fn with_icon(program: &[u8]) -> Result<Vec<u8>> {
    let (mut icons, mut ico) = (IconDir::new(ResourceType::Icon), Vec::new());
    for size in ICON_SIZES {
        let picture = IconImage::from_rgba_data(size as u32, size as u32, app::icon(size).bytes().to_vec());
        icons.add_entry(IconDirEntry::encode(&picture)?);
    }
    icons.write(&mut ico)?;

    let mut program = editpe::Image::parse(program)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico)?;
    program.set_resource_directory(resources)?;
    Ok(program.data().to_vec())
}

pub(super) fn zip(folder: &str, entries: &[Entry], path: &Path) -> Result<()> {
    let mut archive = ZipArchiveWriter::new(File::create(path)?);
    for (name, bytes) in entries {
        let name = format!("{folder}/{name}");
        let (mut entry, config) = archive.new_file(&name).compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::best()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()?;
    Ok(())
}
