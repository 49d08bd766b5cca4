//! Installing a pack that is dropped on the window.

use std::path::Path;

use i18n::{Localizer, say};
use packs::{Arrival, Fault, Installed, Layered};
use screens::common::{Settings, Toast};

use crate::App;
use crate::loaded_packs::LoadedPacks;
use crate::notices::spaced;
use crate::saving::Session;

impl App {
    /// Copies the packs of a zip or a folder into the data folder, switches on the sound ones, and says what came of it.
    pub fn install(&mut self, path: &Path) {
        self.untouched = 0;
        let Some(shelf) = self.data.packs() else { return };
        match self.launched_with.unpack(path) {
            Ok(arrivals) => arrivals.iter().for_each(|arrival| self.install_one(arrival, &shelf)),
            Err(fault) => {
                return self.refuse("packs-refused", &path.file_name().unwrap_or_default().to_string_lossy(), fault);
            }
        }
        if matches!(self.session, Session::Title) {
            self.seat().close_down_to(1);
            self.show_packs(None);
        }
    }

    fn install_one(&mut self, Arrival { pack, import_warnings }: &Arrival, shelf: &Path) {
        let namesake = self.launched_with.namesake(pack, shelf);
        let pack = &pack.named_as(namesake.as_ref());
        let (name, mut on) = (pack.name.as_str(), self.settings.packs.clone());
        let beneath: Vec<_> = on.iter().take_while(|other| *other != name).cloned().collect();
        let Layered { library, mut faults } =
            LoadedPacks::load(&self.launched_with, &self.data, &beneath).library.with(pack);
        if library.is_none() && namesake.is_some() {
            return self.refuse("packs-kept", name, faults.swap_remove(0));
        }
        let installed = match pack.install(shelf, namesake.as_ref()) {
            Ok(installed) => installed,
            Err(fault) => return self.refuse("packs-refused", name, fault),
        };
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
