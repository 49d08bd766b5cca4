//! The files of one pack, as text.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use content::Files;

use crate::fault::suggest;
use crate::{Fault, text};

const MOST_FILES: usize = 1000;
const LARGEST_PACK: usize = 64 << 20;
const TABLES: [&str; 7] =
    ["pack.ron", "species.ron", "creatures.ron", "tackle.ron", "recipes.ron", "waters.ron", "presets.ron"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Folder {
    pub name: String,
    /// By path within the folder: in lower case, with `/`.
    pub(crate) files: BTreeMap<String, String>,
    /// What could not be read.
    pub(crate) faults: Vec<Fault>,
}

impl Folder {
    /// Never fails: what cannot be read is reported when the pack is used.
    pub fn read(path: &Path) -> Self {
        let name = path.canonicalize().ok().and_then(|path| Some(path.file_name()?.display().to_string()));
        let mut folder = Self { name: name.unwrap_or_default(), ..Self::default() };
        let mut entries = 0;
        if let Err(fault) = folder.read_below(path, "", &mut entries) {
            folder.faults.push(fault);
        } else if folder.files.is_empty() && folder.faults.is_empty() {
            let fix = format!("a pack's own folder holds one of {}, or locales/", TABLES.join(", "));
            folder.faults.push(Fault::error(".", None, "this folder holds nothing of a pack").fix(fix));
        }
        folder
    }

    /// A pack that is in memory already.
    pub fn of<'a>(name: &str, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let files = files.into_iter().map(|(path, text)| (path.to_owned(), text.to_owned())).collect();
        Self { name: name.to_owned(), files, faults: Vec::new() }
    }

    /// The packs that come with the game, and then those in `shelf`, which take the place of any of the same name.
    pub fn all(built_in: &Files, shelf: Option<&Path>) -> Vec<Self> {
        let mut all = BTreeMap::<String, Self>::new();
        for (path, text) in built_in.under("packs/") {
            if let Some((name, path)) = path["packs/".len()..].split_once('/') {
                let folder = all.entry(name.to_owned()).or_insert_with(|| Self::of(name, []));
                folder.files.insert(path.to_owned(), text.to_owned());
            }
        }
        let entries = shelf.and_then(|shelf| shelf.read_dir().ok()).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.path().is_dir()) {
            let name = entry.file_name().display().to_string();
            if !name.starts_with('.') {
                all.insert(name.clone(), Self { name, ..Self::read(&entry.path()) });
            }
        }
        all.into_values().collect()
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// Writes the pack into `folder`, which must be new or empty unless its files of the same names may be replaced.
    pub fn write(&self, folder: &Path, replace: bool) -> Result<(), Fault> {
        if !replace && folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            let fix = "name another folder, or add --force to write into this one";
            return Err(Fault::error(folder.display(), None, "this exists already").fix(fix));
        }
        // Every file is drafted before any is replaced, so a full disk leaves the old pack.
        let draft = |name: &str| folder.join(format!("{name}.draft~"));
        let fault = |name: &str, error| Fault::error(folder.join(name).display(), None, error);
        let drafted = self.files().try_for_each(|(name, text)| {
            let written =
                draft(name).parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(draft(name), text));
            written.map_err(|error| fault(name, error))
        });
        let rename = |name: &String| fs::rename(draft(name), folder.join(name)).map_err(|error| fault(name, error));
        drafted
            .and_then(|()| self.files.keys().try_for_each(rename))
            .inspect_err(|_| self.files.keys().for_each(|name| drop(fs::remove_file(draft(name)))))
    }

    fn read_below(&mut self, folder: &Path, prefix: &str, entries: &mut usize) -> Result<(), Fault> {
        let here = if prefix.is_empty() { "." } else { prefix };
        let unreadable = |error| Fault::error(here, None, error).fix("name a pack's folder");
        for entry in folder.read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (kind, name) = (entry.file_type().map_err(unreadable)?, entry.file_name().display().to_string());
            let path = format!("{prefix}{}", name.trim().to_lowercase());
            *entries += 1;
            if *entries > MOST_FILES {
                return Err(Fault::error(".", None, format!("a pack holds at most {MOST_FILES} files")));
            }
            // Editors and file managers leave these about.
            if name.starts_with(['.', '#']) || name.ends_with('~') {
                continue;
            }
            let holds_files =
                matches!(path.split('/').collect::<Vec<_>>()[..], ["sprites"] | ["locales"] | ["locales", _]);
            if kind.is_dir() && holds_files {
                self.read_below(&entry.path(), &format!("{path}/"), entries)?;
            } else if kind.is_file() && is_read(&path) {
                self.read_file(&entry.path(), path)?;
            } else if is_read(&path) || (kind.is_symlink() && holds_files) {
                let problem = "this is not a plain file, and could lead out of the pack";
                self.faults.push(Fault::error(path, None, problem).fix("put the file itself here"));
            } else {
                self.faults.extend(stray(&path));
            }
        }
        Ok(())
    }

    fn read_file(&mut self, file: &Path, path: String) -> Result<(), Fault> {
        match text::read(file, &path) {
            Ok(_) if self.files.contains_key(&path) => {
                self.faults.push(Fault::error(path, None, "two files have this name but for case").fix("keep one"));
            }
            Ok(text) => drop(self.files.insert(path, text)),
            Err(fault) => self.faults.push(fault),
        }
        if self.files.values().map(String::len).sum::<usize>() > LARGEST_PACK {
            return Err(Fault::error(".", None, format!("a pack holds at most {} MB", LARGEST_PACK >> 20)));
        }
        Ok(())
    }
}

fn is_read(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        [table] => TABLES.contains(&table),
        ["sprites", name] => name.ends_with(".txt"),
        ["locales", _, name] => name.ends_with(".ftl"),
        _ => false,
    }
}

/// A warning for a file that looks as if it was meant to be read.
fn stray(path: &str) -> Option<Fault> {
    let fix = match path.strip_suffix(".txt") {
        Some(meant) if is_read(meant) => format!("rename it {meant}"),
        _ if path.ends_with(".ftl") => "put it in locales/<language>/".to_owned(),
        _ if path.ends_with(".ron") => suggest(path, &TABLES),
        _ => return None,
    };
    Some(Fault::warning(path, None, "the game does not read this file").fix(fix))
}
