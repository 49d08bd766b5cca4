//! Lays one pack over what is loaded.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base::{PackId, SpeciesId};
use content::{Content, Files, Pack};

use crate::document::Document;
use crate::fault::Report;
use crate::names::{Names, slug};
use crate::record::Record;
use crate::{Fault, Folder, creatures, messages, presets, species, sprites, tackle, waters};

/// The game's files and tables, with any number of packs laid over them.
#[derive(Clone)]
pub struct Library {
    pub files: Files,
    pub content: Arc<Content>,
}

/// The outcome of adding a pack.
pub struct Layered {
    /// `None` if the pack has errors. It is used whole or not at all.
    pub library: Option<Library>,
    pub faults: Vec<Fault>,
}

/// A pack part of the way in.
pub(crate) struct Layer<'a> {
    pub(crate) report: &'a Report,
    pub(crate) files: Files,
    pub(crate) content: Content,
    pub(crate) pack: Pack,
    pub(crate) names: Names,
    /// The line of `species.ron` on which each fish is added or changed.
    pub(crate) species_lines: BTreeMap<SpeciesId, usize>,
}

impl Library {
    pub fn with(&self, folder: &Folder) -> Layered {
        let report = Report::default();
        let library = self.layer(folder, &report).map(|(library, _)| library);
        Layered { library, faults: report.into_faults() }
    }

    pub(crate) fn layer(&self, folder: &Folder, report: &Report) -> Option<(Self, BTreeMap<SpeciesId, usize>)> {
        folder.faults.iter().for_each(|fault| report.add(fault.clone()));
        let open = |file| Document::new(file, folder.files.get(file)?, report);
        let mut names = Names::default();
        let pack = self.manifest(folder, open("pack.ron"), &mut names, report);
        let (files, content) = (self.files.clone(), self.content.for_a_pack());
        let mut layer = Layer { report, files, content, pack, names, species_lines: BTreeMap::new() };

        // Each table may name what the earlier ones have added.
        tackle::lay(&mut layer, open("tackle.ron"), open("recipes.ron"));
        open("waters.ron").inspect(|document| waters::lay(&mut layer, document));
        open("presets.ron").inspect(|document| presets::lay(&mut layer, document));
        open("creatures.ron").inspect(|document| creatures::lay(&mut layer, document));
        open("species.ron").inspect(|document| species::lay(&mut layer, document));
        sprites::lay(&mut layer, folder);
        messages::lay(&mut layer, folder);

        let Layer { files, mut content, pack, species_lines, .. } = layer;
        content.packs.push(pack);
        (!report.has_errors()).then(|| (Self { files, content: Arc::new(content) }, species_lines))
    }

    /// A pack with no `pack.ron` is named after its folder.
    fn manifest(&self, folder: &Folder, document: Option<Document>, names: &mut Names, report: &Report) -> Pack {
        let mut record = document.as_ref().map(|document| Record::new(document.root()));
        let given = record.as_mut().and_then(|record| record.id::<PackId>(&mut BTreeSet::new()));
        let id = given.unwrap_or_else(|| PackId::of(&slug(&folder.name, "")));
        match &mut record {
            Some(record) => {
                names.give(format!("pack-{id}"), id.as_str(), record);
                record.finish();
            }
            None => names.stand_in(format!("pack-{id}"), &folder.name, &["about"]),
        }
        if self.content.packs.iter().any(|pack| pack.id == id) {
            let problem = format!("a pack with the id \"{id}\" is on already");
            report.add(Fault::error("pack.ron", None, problem).fix("give this one another id"));
        }
        let fingerprint = folder.files().fold(0, |sum: u64, (_, text)| sum.rotate_left(1) ^ base::hash(text));
        Pack { id, fingerprint, species: Vec::new(), creatures: Vec::new(), changes: Vec::new() }
    }
}
