//! The size of the program and of its download.

use std::path::Path;

use anyhow::Result;

use super::MEGABYTE;
use crate::{Report, dist, programs};

pub(super) fn measure(report: &mut Report) -> Result<()> {
    let megabytes = |path: &Path| path.metadata().map(|file| file.len() as f64 / MEGABYTE);
    let (game, folder) = (programs::build_game()?, tempfile::tempdir()?);
    report.figure("binary_mb", megabytes(&game)?);
    let mut largest = 0.0;
    for package in dist::package(&game, folder.path())? {
        largest = megabytes(&package)?.max(largest);
    }
    report.target("download_mb", largest, ..=4.0);
    Ok(())
}
