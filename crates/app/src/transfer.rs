//! Files that the player gives to the game, and a profile that they take from it.

use std::path::Path;

use i18n::say;
use packs::Download;
use profiles::{FileError, ProfileName};
use screens::common::Toast;

use crate::App;
use crate::saving::Session;

impl App {
    /// A profile or packs on the disk, dropped on the window or chosen in a dialog.
    pub fn install(&mut self, path: &Path) {
        if profiles::is_a_profile(path) {
            self.tell_imported(self.data.import_file(path, self.content_in_use()));
        } else {
            self.install_packs(path, Download::open(path));
        }
    }

    /// The same for a file that a browser has read.
    pub fn receive(&mut self, name: &Path, bytes: Vec<u8>) {
        if profiles::is_a_profile(name) {
            self.tell_imported(self.data.import(name, &bytes, self.content_in_use()));
        } else {
            self.install_packs(name, Download::from_bytes(name, bytes));
        }
    }

    fn tell_imported(&mut self, imported: Result<ProfileName, FileError>) {
        self.untouched = 0;
        match imported {
            Ok(name) => {
                self.toasts.push(Toast::new("icon_star", say!(self.words, "profile-imported", name = name.as_str())));
                if matches!(self.session, Session::Title) {
                    self.start_over(self.title());
                    self.show_profiles();
                }
            }
            Err(error) => self.report("trouble-open", &error),
        }
    }

    /// `None` is the profile that is being played.
    pub fn export_profile(&mut self, folder: Option<&Path>) {
        let exported = match folder {
            Some(folder) => Some(self.data.export(folder, self.game.content())),
            None => self.session.lock().map(|lock| lock.export(&self.data, &self.game)),
        };
        exported.into_iter().for_each(|exported| self.tell_saved("profile-exported", exported));
    }

    pub fn tell_too_large(&mut self, name: String, most_megabytes: u32) {
        self.warn(move |words| say!(words, "trouble-too-large", name = name.as_str(), most = most_megabytes));
    }

    /// The system has no dialog for choosing a file.
    pub fn tell_to_drop_it(&mut self) {
        self.warn(|words| words.get("trouble-no-dialog"));
    }
}
