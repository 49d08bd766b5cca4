//! Switching packs on and off.

use game::{Game, Mode};
use i18n::{Localizer, say};
use packs::{Folder, Layered, Library, Shelf};
use profiles::DataFolder;
use screens::common::{Art, Backdrop, Toast};
use screens::shell::{PackRow, Packs};
use ui::Scroll;

use crate::{App, LaunchError};

/// The packs of the data folder and of the game itself, over what the game was launched with.
pub(crate) struct LoadedPacks {
    /// With every pack that is on and sound.
    pub(crate) library: Library,
    /// Those that are on, but missing or faulty.
    pub(crate) left_out: Vec<String>,
    tried: Vec<(Folder, Option<Layered>)>,
}

/// What the game would open a profile with: `launched_with`, under the packs that the settings have on.
pub fn library_in_use(launched_with: &Library, data: &DataFolder) -> Library {
    let (settings, _) = crate::settings_file::read(data).unwrap_or_default();
    LoadedPacks::load(launched_with, data, &settings.packs).library
}

pub(crate) fn shelf(data: &DataFolder) -> Shelf {
    data.packs().map(Shelf::Folder).unwrap_or_else(|| {
        let kept = data.kept_packs();
        let packs =
            kept.iter().map(|(name, files)| Folder::of(name, files.iter().map(|(path, text)| (&**path, &**text))));
        Shelf::Kept(packs.collect())
    })
}

impl LoadedPacks {
    pub(crate) fn load(launched_with: &Library, data: &DataFolder, on: &[String]) -> Self {
        let folders = Folder::all(&launched_with.files, &shelf(data));
        let mut tried: Vec<_> = folders.into_iter().map(|folder| (folder, None)).collect();
        let (mut library, mut left_out) = (launched_with.clone(), Vec::new());
        for name in on {
            let found = tried.iter_mut().find(|(folder, _)| folder.name == *name);
            let layered = found.map(|(folder, outcome)| outcome.insert(library.with(folder)));
            match layered.and_then(|layered| layered.library.clone()) {
                Some(with_it) => library = with_it,
                None => left_out.push(name.clone()),
            }
        }
        Self { library, left_out, tried }
    }

    /// A pack that is off is tried over all that are on, as it would be if it were switched on.
    fn rows(self, launched_with: &Library, data: &DataFolder) -> Vec<PackRow> {
        let kept = data.kept_packs();
        let given = (0..launched_with.content.packs.len()).map(|place| PackRow::given(launched_with, place));
        let row = |(folder, outcome): (Folder, Option<Layered>)| {
            let on = outcome.is_some();
            let mut row = PackRow::installed(&folder.name, on, outcome.unwrap_or_else(|| self.library.with(&folder)));
            row.removable = kept.contains_key(&folder.name);
            row
        };
        given.chain(self.tried.into_iter().map(row)).collect()
    }
}

impl App {
    /// Reads the packs afresh, so that a pack that is being written can be tried without a restart.
    pub(crate) fn show_packs(&mut self, switch: Option<(String, Scroll)>) {
        let mut settings = self.settings.clone();
        match switch.as_ref().map(|(name, _)| (name, settings.packs.iter().position(|on| on == name))) {
            Some((_, Some(place))) => drop(settings.packs.remove(place)),
            Some((name, None)) => settings.packs.push(name.clone()),
            None => {}
        }
        let loaded = LoadedPacks::load(&self.launched_with, &self.data, &settings.packs);
        settings.packs.retain(|name| loaded.tried.iter().any(|(folder, _)| folder.name == *name));
        let loaded = match self.take_up(loaded.library.clone()) {
            Ok(()) if settings == self.settings => loaded,
            Ok(()) => {
                self.change_settings(settings);
                loaded
            }
            Err(error) => {
                self.toasts.push(Toast::warning(error.to_string()));
                // The fault may lie with another pack, which must not keep this one from being switched off.
                if settings.packs.len() < self.settings.packs.len() {
                    self.change_settings(settings);
                }
                LoadedPacks::load(&self.launched_with, &self.data, &self.settings.packs)
            }
        };
        let rows = loaded.rows(&self.launched_with, &self.data);
        match switch {
            Some((_, scroll)) => self.top().screen = Box::new(Packs::new(rows, self.data.packs(), scroll)),
            None => self.push(Box::new(Packs::new(rows, self.data.packs(), Scroll::default()))),
        }
    }

    /// Only at the title, where no profile is open.
    fn take_up(&mut self, Library { files, content }: Library) -> Result<(), LaunchError> {
        if content.packs == self.game.content().packs {
            return Ok(());
        }
        (self.art, self.words) = (Art::load(&files)?, Localizer::new(self.words.language(), files.under("locales/"))?);
        (self.files, self.words.units) = (files, self.settings.units);
        self.game = Game::new(content, self.album.clone(), self.entropy, Mode::Career);
        self.backdrop = Backdrop::new(self.game.host(), &self.art);
        Ok(())
    }

    pub(crate) fn tell_left_out(&mut self, names: &[String]) {
        for name in names {
            self.toasts.push(Toast::warning(say!(self.words, "packs-left-out", name = name.as_str())));
        }
    }
}
