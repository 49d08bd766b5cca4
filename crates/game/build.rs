//! Works out `RULES`: a hash of this crate, of the workspace's crates that it uses, and of the tables in `assets/`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut crates = BTreeSet::new();
    add_crate("game", &mut crates)?;
    let mut files = BTreeSet::new();
    for name in crates {
        add_files(&Path::new("..").join(name).join("src"), "rs", &mut files)?;
    }
    add_files(Path::new("../../assets"), "ron", &mut files)?;

    // Tests, comments, indentation and line ends are no part of the rules.
    let mut rules = String::new();
    let is_a_test = |file: &PathBuf| file.with_extension("").iter().any(|part| part == "tests" || part == "testing");
    for file in files.iter().filter(|file| !is_a_test(file)) {
        println!("cargo::rerun-if-changed={}", file.display());
        rules.extend(fs::read_to_string(file)?.lines().map(str::trim).filter(|line| !line.starts_with("//")));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("rules.rs"), base::hash(rules).to_string())
}

/// Adds a crate of the workspace, and those that its manifest names.
fn add_crate(name: &str, crates: &mut BTreeSet<String>) -> io::Result<()> {
    let manifest = Path::new("..").join(name).join("Cargo.toml");
    if !manifest.exists() || !crates.insert(name.to_owned()) {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={}", manifest.display());
    let manifest = fs::read_to_string(manifest)?;
    manifest.lines().filter_map(|line| line.split(['.', ' ']).next()).try_for_each(|used| add_crate(used, crates))
}

fn add_files(folder: &Path, extension: &str, files: &mut BTreeSet<PathBuf>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            add_files(&path, extension, files)?;
        } else if path.extension().is_some_and(|own| own == extension) {
            files.insert(path);
        }
    }
    Ok(())
}
