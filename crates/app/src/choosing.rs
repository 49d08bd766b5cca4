//! The title's side of profiles: listing, starting, opening and removing them.

use std::path::Path;

use content::Album;
use game::{Game, Mode};
use profiles::{FileError, Opened, ProfileName};
use screens::common::Toast;
use screens::shell::{Pause, ProfileRow, ProfileSummary, Profiles, Title};

use crate::App;

impl App {
    pub(crate) fn title(&self) -> Title {
        Title::new(self.data.profiles())
    }

    pub(crate) fn show_profiles(&mut self) {
        let row = |folder| {
            let opened = self.data.peek(&folder, self.game.content()).ok();
            ProfileRow {
                folder,
                opened: opened.map(|Opened { name, game, .. }| (name, ProfileSummary::of(game.host()))),
            }
        };
        let rows = self.data.profiles().into_iter().map(row).collect();
        self.push(Box::new(Profiles::new(rows)));
    }

    pub(crate) fn start_profile(&mut self, name: ProfileName, mode: Mode, album_seed: Option<String>) {
        match album_seed.map_or_else(|| Ok(self.album.clone()), |seed| self.game.content().album(&seed)) {
            Ok(_) if self.data.profile_called(name.as_str()).is_some() => {
                self.toasts.push(Toast::warning(self.words.get("name-taken")))
            }
            Ok(album) => {
                self.new_profile(&name, mode, album).unwrap_or_else(|error| self.report("trouble-open", &error))
            }
            Err(_) => self.toasts.push(Toast::warning(self.words.get("trouble-seed"))),
        }
    }

    pub(crate) fn new_profile(&mut self, name: &ProfileName, mode: Mode, album: Album) -> Result<(), FileError> {
        let seed = self.entropy ^ base::hash(name.as_str());
        self.play(self.data.claim(name)?, Game::new(self.game.content().clone(), album, seed, mode));
        self.save_now();
        Ok(())
    }

    pub(crate) fn open_profile(&mut self, folder: &Path) -> Result<(), FileError> {
        let (lock, Opened { game, source, missing_packs, .. }) = self.data.open(folder, self.game.content())?;
        self.play(lock, game);
        // Nobody has a hand on the reel yet.
        if Pause::has_a_line_out(self.game.host()) {
            self.push(Box::new(Pause));
        }
        self.tell_opened(source, &missing_packs);
        Ok(())
    }

    pub(crate) fn remove_profile(&mut self, folder: &Path) {
        if let Err(error) = self.data.remove(folder) {
            self.report("trouble-remove", &error);
        }
        self.start_over(self.title());
        self.show_profiles();
    }
}
