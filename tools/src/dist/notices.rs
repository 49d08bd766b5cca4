//! The licences of the libraries that are linked into the game, which ask to travel with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::programs::cargo;

const RULE: &str = "--------------------------------------------------------------------------------";

/// Each text once, under the libraries that use it.
pub(super) fn of_libraries() -> Result<String> {
    let tree = cargo(&["tree", "--package", "tightline", "--edges", "normal,no-proc-macro", "--prefix", "none"])?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Value =
        serde_json::from_str(&cargo(&["metadata", "--format-version", "1", "--filter-platform", "host-tuple"])?)?;

    let mut users = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        // The game's own crates are listed with their paths, and so never match.
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.contains(name.as_str()) {
            let mut texts = licence_files(&Path::new(field("manifest_path")).with_file_name(""))?;
            if texts.is_empty() {
                texts.push("Published without a licence file. The standard text applies.".to_owned());
            }
            for text in texts {
                users.entry(text).or_default().push(format!("{name} ({})", field("license")));
            }
        }
    }
    Ok(users.iter().map(|(text, users)| format!("{RULE}\n{}\n{RULE}\n\n{text}\n\n", users.join("\n"))).collect())
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().to_owned());
        }
    }
    Ok(texts)
}
