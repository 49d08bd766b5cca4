//! Running other programs, cargo among them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The root of the source tree.
pub(crate) fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tools lie inside the checkout")
}

pub(crate) fn missing(command: &Command) -> String {
    format!(
        "{} could not be started; `tools/test --install-only` installs what is lacking",
        command.get_program().display()
    )
}

/// What a program prints, if it succeeds.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| missing(command))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn cargo(arguments: &[&str]) -> Result<String> {
    let cargo = std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into());
    output(Command::new(cargo).current_dir(checkout()).args(arguments).arg("--locked"))
}

/// The game as it is shipped.
pub(crate) fn build_game() -> Result<PathBuf> {
    build(&["--package", "tightline", "--bin", "tightline"])
}

/// Builds one program as the download is built, and returns where it is.
pub(crate) fn build(target: &[&str]) -> Result<PathBuf> {
    let messages =
        cargo(&[&["build", "--profile", "dist", "--message-format", "json-render-diagnostics"], target].concat())?;
    let executable = |line: &str| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
    messages.lines().rev().find_map(executable).context("cargo built no program")
}
