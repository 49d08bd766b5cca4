//! Carrying out what the screens ask for.

use audio::Cue;
use canvas::Canvas;
use i18n::Localizer;
use screens::common::{Lessons, Outbox, Presence, Request, Screen, Settings, Toast};

use crate::{App, Effect};

/// Saved pictures are enlarged, because viewers blur small ones.
const PICTURE_SCALE: i32 = 2;

impl App {
    pub(crate) fn serve(&mut self, out: &mut Outbox) {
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
                Request::Language(language) => {
                    self.change_settings(Settings { language: Some(language), ..self.settings.clone() })
                }
                Request::NewProfile { name, mode, album_seed } => {
                    // It may be a new player's, who has yet to be coached.
                    if !self.settings.obeyed.is_empty() {
                        self.change_settings(Settings { obeyed: Lessons::default(), ..self.settings.clone() });
                    }
                    self.start_profile(name, mode, album_seed);
                }
                Request::Profiles => self.show_profiles(),
                Request::OpenProfile(folder) => {
                    if let Err(error) = self.open_profile(&folder) {
                        self.report("trouble-open", &error);
                    }
                }
                Request::RemoveProfile(folder) => self.remove_profile(&folder),
                Request::ExportProfile(folder) => self.export_profile(folder.as_deref()),
                Request::ChooseFile => self.effects.push(Effect::ChooseFile),
                Request::Paste => self.effects.push(Effect::Paste),
                Request::CopyCode(code) => self.effects.push(Effect::CopyCode(code)),
                Request::Friendly(code) => self.begin_a_friendly(code),
                Request::TodaysMatch => self.begin_todays_match(),
                Request::RemovePack(name) => self.remove_pack(&name),
                Request::NoteOpened(menu) => self.session.note_opened(menu),
                Request::SavePicture(stem, picture) => self.save_picture(&stem, &picture),
                Request::SaveAlbumPage(page) => {
                    let picture = export::album_page(&self.art, &self.words, self.game.view(self.serving), page);
                    self.save_picture("album", &picture);
                }
                Request::SaveReplay => {
                    self.save_replay().into_iter().for_each(|saved| self.tell_saved("replay-saved", saved))
                }
                Request::Packs(switch) => self.show_packs(switch),
                Request::Leave(exit) => self.leave(exit),
                Request::LeaveUnsaved(exit) => self.leave_unsaved(exit),
            }
        }
    }

    /// Opens a screen over the present one.
    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.seat().push(screen);
    }

    fn would_spoil_a_fight(&self, screen: &dyn Screen) -> bool {
        let stops_time = !self.is_paused() && screen.presence() != Presence::Live;
        stops_time && !screen.cuts_in() && self.game.view(self.serving).friend_is_fighting()
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings.clone());
        // A language given at launch holds until the player picks one.
        let language = settings.language.unwrap_or(self.default_language);
        if language != self.words.language() && (settings.language != before.language || settings == before) {
            match Localizer::new(language, self.files.under("locales/")) {
                Ok(words) => {
                    self.words = words;
                    self.toasts.translate(&self.words);
                }
                Err(error) => self.toasts.push(Toast::warning(error.to_string())),
            }
        }
        self.words.units = settings.units;
        if settings.fullscreen != before.fullscreen {
            self.effects.push(Effect::Fullscreen(settings.fullscreen));
        }
        self.effects.push(Effect::Volumes(settings.volumes));
        if let Err(error) = crate::settings_file::write(&self.data, &settings) {
            self.report("trouble-save", &error);
        }
    }

    fn save_picture(&mut self, stem: &str, picture: &Canvas) {
        let Ok(png) = picture.enlarged(PICTURE_SCALE).to_png() else { return };
        self.tell_saved("picture-saved", self.data.save_picture(stem, &png));
    }
}
