//! Text files by path, wherever they came from.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;

use serde::de::DeserializeOwned;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct ContentError {
    file: String,
    problem: String,
}

impl ContentError {
    pub fn new(file: impl Display, problem: impl Display) -> Self {
        Self { file: file.to_string(), problem: problem.to_string() }
    }
}

/// Paths are relative and use `/`, as in `assets/waters.ron`. The game's own files come first, by path, and then
/// those of each pack.
#[derive(Clone, Debug, Default)]
pub struct Files(Vec<(Cow<'static, str>, Cow<'static, str>)>);

impl Files {
    /// The folders that hold a game's files.
    pub const FOLDERS: [&str; 3] = ["assets", "locales", "packs"];

    pub fn embedded(files: &[(&'static str, &'static str)]) -> Self {
        Self(files.iter().map(|&(path, text)| (path.into(), text.into())).collect())
    }

    /// Everything in the [`Self::FOLDERS`] of `root`.
    pub fn read(root: &Path) -> Result<Self, ContentError> {
        let mut files = Self::default();
        Self::FOLDERS.into_iter().try_for_each(|folder| files.read_folder(root, folder))?;
        files.0.sort();
        Ok(files)
    }

    /// Adds a file that is read after all that are there.
    pub fn add(&mut self, path: String, text: String) {
        self.0.push((path.into(), text.into()));
    }

    fn read_folder(&mut self, root: &Path, folder: &str) -> Result<(), ContentError> {
        let unreadable = |error| ContentError::new(folder, error);
        for entry in root.join(folder).read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = entry.file_name();
            // Editors and file managers leave hidden files about.
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let path = format!("{folder}/{}", name.display());
            if entry.path().is_dir() {
                self.read_folder(root, &path)?;
            } else {
                let text = std::fs::read_to_string(entry.path()).map_err(|error| ContentError::new(&path, error))?;
                self.add(path, text);
            }
        }
        Ok(())
    }

    pub fn text(&self, path: &str) -> Result<&str, ContentError> {
        let (_, text) = self
            .0
            .iter()
            .find(|(known, _)| known == path)
            .ok_or_else(|| ContentError::new(path, "the file is missing"))?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    pub fn ron<T: DeserializeOwned>(&self, path: &str) -> Result<T, ContentError> {
        ron::from_str(self.text(path)?).map_err(|error| ContentError::new(path, error))
    }

    /// The paths that start with `prefix`, with their texts, in order.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0
            .iter()
            .filter(move |(path, _)| path.starts_with(prefix))
            .map(|(path, text)| (path.as_ref(), text.as_ref()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_names_its_file_and_line() {
        let files = Files::embedded(&[("assets/a.ron", "\u{feff}[1,\n x]")]);
        assert!(files.ron::<Vec<u8>>("assets/a.ron").unwrap_err().to_string().starts_with("assets/a.ron: 2:"));
        assert_eq!(files.text("assets/b.ron").unwrap_err().to_string(), "assets/b.ron: the file is missing");
    }
}
