//! `--out` and `--force`: writing a file where the player says, without costing them another.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

#[derive(Args)]
pub(crate) struct Output {
    /// The file to write. It may replace an earlier one of its own kind
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file whatever it holds
    #[arg(long)]
    force: bool,
}

impl Output {
    /// `kind` says what `bytes` are, and `is_of_kind` whether a file is the same. A failure leaves the old file.
    pub(crate) fn write(&self, bytes: &[u8], kind: &str, is_of_kind: impl Fn(&[u8]) -> bool) -> Result<()> {
        let write = || -> Result<()> {
            let old = match fs::metadata(&self.out) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(replace(&self.out, bytes, None)?),
                old => old?,
            };
            ensure!(!old.is_dir(), "this is a folder; name a file");
            // A pipe or a terminal holds nothing that could be lost, and cannot be renamed over.
            if !old.is_file() {
                return Ok(fs::write(&self.out, bytes)?);
            }
            if !self.force && old.len() > 0 {
                let fix = "name another file, or add --force to replace it";
                ensure!(is_of_kind(&store::read_file(&self.out)?), "this exists, and is not {kind}; {fix}");
                ensure!(!old.permissions().readonly(), "this is read-only; {fix}");
            }
            // A link goes on leading to the file.
            Ok(replace(&self.out.canonicalize()?, bytes, Some(old.permissions()))?)
        };
        write().with_context(|| self.out.display().to_string())
    }
}

/// Writes a draft beside `path` and renames it. The draft removes itself on a failure.
fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|error| error.error)
}
