//! The data files of a download, each parsed once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::json::Json;
use super::yaml;
use crate::download::Entry;
use crate::{Download, Fault};

pub(super) struct Files<'a> {
    pub(super) download: &'a Download,
    parsed: RefCell<BTreeMap<PathBuf, Result<Rc<Json>, Fault>>>,
    /// By folder and by path below it. A mod is gone through once for each of its languages.
    found: RefCell<BTreeMap<(PathBuf, String), Option<Entry>>>,
}

/// The name of a data file without its ending: `fish.ru-ru` for `Fish.ru-RU.json`.
pub(super) fn stem(file: &Entry) -> Option<&str> {
    [".json", ".yaml", ".yml"].into_iter().find_map(|ending| file.name.strip_suffix(ending))
}

/// The given file may be reached by another path too.
fn identity(file: &Entry) -> PathBuf {
    file.path.canonicalize().unwrap_or_else(|_| file.path.clone())
}

impl<'a> Files<'a> {
    pub(super) fn of(download: &'a Download) -> Self {
        Self { download, parsed: RefCell::default(), found: RefCell::default() }
    }

    pub(super) fn find(&self, folder: &Entry, path: &str) -> Option<Entry> {
        let find = || self.download.find(folder, path).filter(Entry::is_file);
        self.found.borrow_mut().entry((folder.path.clone(), path.to_owned())).or_insert_with(find).clone()
    }

    pub(super) fn read(&self, file: &Entry) -> Result<Rc<Json>, Fault> {
        let parse = || {
            let (text, name) = (self.download.text(file)?, file.path.display().to_string());
            let named_yaml = stem(file).is_some() && !file.name.ends_with(".json");
            let is_yaml = named_yaml || text.lines().any(|line| line.starts_with("xnbData:"));
            if is_yaml { yaml::parse(&text, &name) } else { Json::parse(&text, &name) }.map(Rc::new)
        };
        self.parsed.borrow_mut().entry(identity(file)).or_insert_with(parse).clone()
    }

    pub(super) fn was_read(&self, file: &Entry) -> bool {
        self.parsed.borrow().contains_key(&identity(file))
    }

    /// What a folder holds, if it is there and can be read.
    pub(super) fn within(&self, folder: Option<&Entry>) -> Vec<Entry> {
        folder.and_then(|folder| self.download.list(folder).ok()).unwrap_or_default()
    }
}
