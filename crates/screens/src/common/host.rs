//! What the widgets of `ui` are given by this game: its art, its settings and its outbox.

use audio::Cue;
use canvas::{Font, Sheet};
use i18n::Language;
use ui::input::{Bindings, KeyLayout};
use ui::{Feedback, Host, Preferences, Skin, Sound};

use super::{Art, Backdrop, Outbox, Request, Settings};

pub struct Tightline;

/// One pass of one of the game's screens.
pub type Ui<'a> = ui::Ui<'a, Tightline>;

impl Host for Tightline {
    type Art = Art;
    type Settings = Settings;
    type Backdrop = Backdrop;
    type Outbox = Outbox;
}

impl Skin for Art {
    fn text(&self) -> &Font {
        &self.text
    }

    fn heading(&self) -> &Font {
        &self.heading
    }

    fn handwriting(&self) -> &Font {
        &self.handwriting
    }

    fn figures(&self) -> &Font {
        &self.figures
    }

    fn sprites(&self) -> &Sheet {
        &self.sprites
    }
}

impl Preferences for Settings {
    fn large_text(&self) -> bool {
        self.large_text
    }

    fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    fn bindings(&self) -> &Bindings {
        &self.bindings
    }

    fn key_layout(&self) -> &KeyLayout {
        &self.key_layout
    }
}

impl Feedback for Outbox {
    fn sound(&mut self, sound: Sound) {
        self.cue(match sound {
            Sound::Move => Cue::MenuMove,
            Sound::Confirm => Cue::MenuConfirm,
            Sound::Back => Cue::MenuBack,
            Sound::Refuse => Cue::MenuRefuse,
            Sound::Page => Cue::MenuPage,
        });
    }

    fn close_screen(&mut self) {
        self.close();
    }

    fn switch_language(&mut self, language: Language) {
        self.request(Request::Language(language));
    }

    fn take_typing(&mut self) {
        self.typing = true;
    }

    fn paste(&mut self) {
        self.request(Request::Paste);
    }
}
