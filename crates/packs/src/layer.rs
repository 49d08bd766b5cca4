//! Lays one pack over what is loaded.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base::PackId;
use content::{Content, Files, Pack};

use crate::document::{Document, Node};
use crate::fault::Report;
use crate::names::{Names, slug, spelled_out};
use crate::record::Record;
use crate::{Fault, Folder, creatures, fonts, messages, presets, scenes, species, sprites, tackle, takers, waters};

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
    pub(crate) places: Places,
}

/// The file and the line at which each thing is added or changed, by the message that names it, such as `water-quarry`.
pub(crate) type Places = BTreeMap<String, (String, usize)>;

impl Layer<'_> {
    pub(crate) fn note(&mut self, message: String, node: Node) {
        self.places.insert(message, node.place());
    }
}

impl Folder {
    /// The id that the pack has when it is on.
    pub(crate) fn id(&self) -> PackId {
        let unheard = Report::default();
        let manifest = self.files.get("pack.ron").and_then(|text| Document::new("pack.ron", text, &unheard));
        let mut record = manifest.as_ref().map(|document| Record::new(document.root()));
        self.id_by(record.as_mut())
    }

    fn id_by(&self, manifest: Option<&mut Record>) -> PackId {
        let given = manifest.and_then(|record| record.id(&mut BTreeSet::new()));
        given.unwrap_or_else(|| PackId::of(&slug(&self.name, "")))
    }
}

impl Library {
    pub fn with(&self, folder: &Folder) -> Layered {
        let report = Report::default();
        let library = self.layer(folder, &report).map(|(library, _)| library);
        Layered { library, faults: report.into_faults() }
    }

    pub(crate) fn layer(&self, folder: &Folder, report: &Report) -> Option<(Self, Places)> {
        folder.faults.iter().for_each(|fault| report.add(fault.clone()));
        let open = |file| Document::new(file, folder.files.get(file)?, report);
        let mut names = Names::default();
        let pack = self.manifest(folder, open("pack.ron"), &mut names, report);
        let (files, content) = (self.files.clone(), self.content.for_a_pack());
        let mut layer = Layer { report, files, content, pack, names, places: Places::new() };

        // Each table may name what the earlier ones have added.
        let items = open("tackle.ron");
        let baits = tackle::lay(&mut layer, items.as_ref(), open("recipes.ron").as_ref());
        open("waters.ron").inspect(|document| waters::lay(&mut layer, document));
        open("presets.ron").inspect(|document| presets::lay(&mut layer, document));
        open("creatures.ron").inspect(|document| creatures::lay(&mut layer, document));
        open("species.ron").inspect(|document| species::lay(&mut layer, document));
        takers::lay(&mut layer, &baits);
        open("scenes.ron").inspect(|document| scenes::lay(&mut layer, document, folder));
        sprites::lay(&mut layer, folder);
        fonts::lay(&mut layer, folder);
        messages::lay(&mut layer, folder);

        let Layer { files, mut content, pack, places, .. } = layer;
        content.packs.push(pack);
        takers::feed_added_species(&mut content);
        (!report.has_errors()).then(|| (Self { files, content: Arc::new(content) }, places))
    }

    /// A pack with no `pack.ron` is named after its folder.
    fn manifest(&self, folder: &Folder, document: Option<Document>, names: &mut Names, report: &Report) -> Pack {
        let mut record = document.as_ref().map(|document| Record::new(document.root()));
        let id = folder.id_by(record.as_mut());
        match &mut record {
            Some(record) => {
                names.give(format!("pack-{id}"), id.as_str(), record);
                record.finish();
            }
            None => names.write(&format!("pack-{id}"), &spelled_out(&folder.name), None),
        }
        if self.content.packs.iter().any(|pack| pack.id == id) {
            report.add(Fault::error("pack.ron", None, phrase!("fault-pack-on", id = id)));
        }
        let fingerprint = folder.files().fold(0, |sum: u64, (_, text)| sum.rotate_left(1) ^ base::hash(text));
        Pack { id, fingerprint, species: Vec::new(), creatures: Vec::new(), changes: Vec::new(), takers: Vec::new() }
    }
}
