//! Installing a pack that is dropped on the window.

use std::path::Path;

use i18n::{Localizer, say};
use packs::{Arrival, Download, Fault, Folder, Installed, Layered, Shelf};
use screens::common::{Settings, Toast};

use crate::App;
use crate::loaded_packs::{LoadedPacks, shelf};
use crate::notices::spaced;
use crate::saving::Session;

impl App {
    /// Copies the packs of a zip or a folder into the data folder, switches on the sound ones, and says what came of it.
    pub(crate) fn install_packs(&mut self, path: &Path, download: Result<Download, Fault>) {
        self.untouched = 0;
        match download.and_then(|download| self.launched_with.unpack(download)) {
            Ok(arrivals) => arrivals.iter().for_each(|arrival| self.install_one(arrival)),
            Err(fault) => {
                return self.refuse("packs-refused", &path.file_name().unwrap_or_default().to_string_lossy(), fault);
            }
        }
        if matches!(self.session, Session::Title) {
            self.seat().close_down_to(1);
            self.show_packs(None);
        }
    }

    fn install_one(&mut self, Arrival { pack, import_warnings }: &Arrival) {
        let shelf = shelf(&self.data);
        let namesake = self.launched_with.namesake(pack, &shelf);
        let pack = &pack.named_as(namesake.as_ref());
        let (name, mut on) = (pack.name.as_str(), self.settings.packs.clone());
        let beneath: Vec<_> = on.iter().take_while(|other| *other != name).cloned().collect();
        let Layered { library, mut faults } =
            LoadedPacks::load(&self.launched_with, &self.data, &beneath).library.with(pack);
        if library.is_none() && namesake.is_some() {
            return self.refuse("packs-kept", name, faults.swap_remove(0));
        }
        let Some(installed) = self.put_on(&shelf, pack, namesake.as_ref()) else { return };
        if library.is_none() {
            return self.refuse("packs-installed-broken", name, faults.swap_remove(0));
        }
        if beneath.len() == on.len() {
            on.push(name.to_owned());
            self.change_settings(Settings { packs: on, ..self.settings.clone() });
        }
        let words = &self.words;
        let mut said = vec![match installed {
            Installed::Anew => say!(words, "packs-installed", name = name),
            Installed::Already => say!(words, "packs-installed-already", name = name),
            Installed::InPlaceOf(old) => say!(words, "packs-replaced", name = name, path = spaced(&old)),
        }];
        said.extend(import_warnings.map(|count| say!(words, "packs-imported", count = count)));
        said.extend((!matches!(self.session, Session::Title)).then(|| words.get("packs-after-restart")));
        self.toasts.push(Toast::new("icon_star", said.join(" ")));
    }

    /// `None` if that failed, and the player has been told why.
    fn put_on(&mut self, shelf: &Shelf, pack: &Folder, namesake: Option<&Folder>) -> Option<Installed> {
        if let Shelf::Folder(folder) = shelf {
            return pack
                .install(folder, namesake)
                .map_err(|fault| self.refuse("packs-refused", &pack.name, fault))
                .ok();
        }
        let files = pack.files().map(|(path, text)| (path.to_owned(), text.to_owned())).collect();
        let kept = self.data.keep_pack(&pack.name, &files);
        kept.map(|()| Installed::Anew).map_err(|error| self.report("trouble-save", &error)).ok()
    }

    pub(crate) fn remove_pack(&mut self, name: &str) {
        if let Err(error) = self.data.remove_pack(name) {
            self.report("trouble-remove", &error);
        }
        self.seat().close_down_to(1);
        self.show_packs(None);
    }

    fn refuse(&mut self, id: &'static str, name: &str, fault: Fault) {
        let name = name.to_owned();
        self.warn(move |words| say!(words, id, name = name.as_str(), cause = cause(words, &fault)));
    }
}

fn cause(words: &Localizer, fault: &Fault) -> String {
    match fault.line {
        Some(line) => {
            let place = say!(words, "packs-line", file = fault.file.as_str(), line = line.to_string());
            format!("{place}: {}", fault.detail(words))
        }
        None => fault.detail(words),
    }
}
