//! Carrying out what the screens ask for.

use audio::Cue;
use canvas::Canvas;
use game::Mode;
use i18n::{Words, say};
use store::ProfileName;

use super::{App, Effect};
use crate::screen::{Outbox, Presence, Request, Screen};
use crate::settings::Settings;
use crate::shell::{Profiles, Title};
use crate::toasts::{Toast, Toasts};

/// Saved pictures are enlarged, because viewers blur small ones.
const PICTURE_SCALE: i32 = 2;

impl App {
    pub(super) fn serve(&mut self, out: &mut Outbox) {
        self.effects.extend(out.cues.drain(..).map(|(cue, pan)| Effect::Sound(cue, pan)));
        out.toasts.drain(..).for_each(|toast| self.toasts.push(toast));
        for request in out.requests.drain(..) {
            match request {
                Request::Open(screen) if self.would_spoil_a_fight(&*screen) => {
                    self.effects.push(Effect::Sound(Cue::MenuRefuse, 0.0));
                    self.toasts.push(Toast::new("hud_net", self.words.get("company-fish-on")));
                }
                Request::Open(screen) => self.push(screen),
                Request::Close => {
                    let depth = self.seat().stack.len() - 1;
                    self.seat().close_down_to(depth);
                }
                Request::CloseAll => self.seat().close_down_to(1),
                Request::DismissGuest => self.pads.dismiss_guest(),
                Request::Settings(settings) => self.change_settings(settings),
                Request::NewProfile { name, mode, album_seed } => self.start_profile(name, mode, album_seed),
                Request::OpenProfile(name) => {
                    if let Err(error) = self.open_profile(&name) {
                        self.report("trouble-open", &error);
                    }
                }
                Request::RemoveProfile(name) => self.remove_profile(&name),
                Request::SavePicture(stem, picture) => self.save_picture(&stem, &picture),
                Request::SaveReplay => {
                    self.save_replay().into_iter().for_each(|saved| self.tell_saved("replay-saved", saved))
                }
                Request::Packs(switch) => self.show_packs(switch),
                Request::ToTitle => self.leave_profile(),
                Request::Quit => self.quit(),
            }
        }
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.seat().push(screen);
    }

    fn would_spoil_a_fight(&self, screen: &dyn Screen) -> bool {
        let stops_time = !self.is_paused() && screen.presence() != Presence::Live;
        stops_time && !screen.cuts_in() && self.game.friend_is_fighting(self.game.me())
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings.clone());
        // A language given at launch holds until the player picks one.
        let language = settings.language.unwrap_or(self.default_language);
        if language != self.words.language() && (settings.language != before.language || settings == before) {
            match Words::new(language, self.files.under("locales/")) {
                Ok(words) => (self.words, self.toasts) = (words, Toasts::default()),
                Err(error) => self.toasts.push(Toast::warning(error.to_string())),
            }
        }
        self.words.units = settings.units;
        if settings.fullscreen != before.fullscreen {
            self.effects.push(Effect::Fullscreen(settings.fullscreen));
        }
        self.effects.push(Effect::Volumes(settings.volumes));
        if let Err(error) = self.store.save_settings(&settings) {
            self.report("trouble-save", &error);
        }
    }

    fn start_profile(&mut self, name: ProfileName, mode: Mode, album_seed: Option<String>) {
        match album_seed.map_or_else(|| Ok(self.album.clone()), |seed| self.game.content().album(&seed)) {
            Ok(_) if self.store.has(&name) => self.toasts.push(Toast::warning(self.words.get("name-taken"))),
            Ok(album) => {
                self.new_profile(&name, mode, album).unwrap_or_else(|error| self.report("trouble-open", &error))
            }
            Err(_) => self.toasts.push(Toast::warning(self.words.get("trouble-seed"))),
        }
    }

    fn remove_profile(&mut self, name: &ProfileName) {
        if let Err(error) = self.store.remove(name) {
            self.report("trouble-save", &error);
        }
        self.start_over(Title::new(&self.store));
        self.push(Box::new(Profiles::new(&self.store, &self.game)));
    }

    fn save_picture(&mut self, stem: &str, picture: &Canvas) {
        let Ok(png) = picture.enlarged(PICTURE_SCALE).to_png() else { return };
        self.tell_saved("picture-saved", self.store.save_picture(stem, &png));
    }

    fn tell_saved(&mut self, id: &str, saved: Result<std::path::PathBuf, store::StoreError>) {
        match saved {
            Ok(path) => self.toasts.push(Toast::new("icon_star", say!(self.words, id, path = spaced(&path)))),
            Err(error) => self.report("trouble-save", &error),
        }
    }

    /// Says once where the note is, if the last run ended badly.
    pub(super) fn tell_last_error(&mut self) {
        if let Some(path) = self.store.take_unread_error() {
            self.toasts.push(Toast::warning(say!(self.words, "trouble-last-time", path = spaced(&path))));
        }
    }

    /// Tells the player what went wrong with a file. `id` takes the file and the cause.
    pub(super) fn report(&mut self, id: &str, error: &store::StoreError) {
        let cause = match &error.fault {
            store::Fault::Damaged(_) => self.words.get("cause-damaged"),
            &store::Fault::Misspelt(line) => say!(self.words, "cause-misspelt", line = line),
            store::Fault::Unfit(_) => self.words.get("cause-unfit"),
            store::Fault::InUse => self.words.get("cause-in-use"),
            store::Fault::Newer(_) => self.words.get("cause-newer"),
            store::Fault::Disk(error) => match error.kind() {
                std::io::ErrorKind::StorageFull => self.words.get("cause-full"),
                std::io::ErrorKind::PermissionDenied | std::io::ErrorKind::ReadOnlyFilesystem => {
                    self.words.get("cause-read-only")
                }
                _ => error.to_string(),
            },
        };
        self.toasts.push(Toast::warning(say!(self.words, id, path = spaced(&error.path), cause = cause)));
    }
}

/// A path with room after each separator, so that it can wrap.
fn spaced(path: &std::path::Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, &format!("{} ", std::path::MAIN_SEPARATOR))
}
