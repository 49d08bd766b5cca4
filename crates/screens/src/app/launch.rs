//! Starting the app.

use std::collections::BTreeSet;
use std::sync::Arc;

use canvas::Canvas;
use content::{Album, Content, ContentError, Files};
use game::{Game, Mode};
use i18n::{Language, LocaleError, Words};
use packs::Library;
use store::{ProfileName, Store, StoreError};

use super::saving::Session;
use super::shelf::Shelf;
use super::{App, Effect, Viewport};
use crate::art::Art;
use crate::backdrop::Backdrop;
use crate::settings::Settings;
use crate::shell::Title;

pub struct Launch {
    pub files: Files,
    pub content: Arc<Content>,
    /// For new profiles.
    pub album: Album,
    pub store: Store,
    /// Wins over the saved choice, for this run.
    pub language: Option<Language>,
    /// Used until the player chooses.
    pub system_language: Language,
    /// Opened at once, past the title, and made in this mode if it does not exist.
    pub profile: Option<(ProfileName, Mode)>,
    /// Gives each new profile its own weather and luck.
    pub entropy: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Content(#[from] ContentError),
    #[error(transparent)]
    Locale(#[from] LocaleError),
    #[error(transparent)]
    Profile(#[from] StoreError),
}

impl App {
    pub fn new(launch: Launch) -> Result<Self, LaunchError> {
        let Launch { files, content, album, store, entropy, .. } = launch;
        let stored = store.settings::<Settings>();
        let settings: Settings = stored.as_ref().ok().cloned().flatten().unwrap_or_default();
        let launched_with = Library { files, content };
        let Shelf { library: Library { files, content }, left_out, .. } =
            Shelf::load(&launched_with, &store, &settings.packs);
        let language = launch.language.or(settings.language).unwrap_or(launch.system_language);
        let (art, words) = (Art::load(&files)?, Words::new(language, files.under("locales/"))?);
        let game = Game::new(content, album.clone(), entropy, Mode::Career);
        let mut app = Self {
            backdrop: Backdrop::new(&game, &art),
            effects: vec![Effect::Volumes(settings.volumes)],
            default_language: language,
            session: Session::Title,
            seats: Default::default(),
            toasts: Default::default(),
            pads: Default::default(),
            lens: None,
            untouched: 0,
            frame: Canvas::default(),
            owed: 0,
            faults: BTreeSet::new(),
            launched_with,
            files,
            art,
            words,
            store,
            settings,
            album,
            entropy,
            game,
        };
        app.words.units = app.settings.units;
        app.resize(Viewport::fit(0, 0));
        match launch.profile {
            Some((name, _)) if app.store.has(&name) => app.open_profile(&name)?,
            Some((name, mode)) => app.new_profile(&name, mode, app.album.clone())?,
            None => app.push(Box::new(Title::new(&app.store))),
        }
        app.tell_left_out(&left_out);
        if let Err(error) = stored {
            app.report("trouble-settings", &error);
        }
        Ok(app)
    }

    /// Gets the first frame's scenery ready in the background, while a window opens.
    pub fn bake_ahead(&mut self) {
        self.backdrop.bake_ahead(&self.game, &self.art);
    }

    pub fn starts_fullscreen(&self) -> bool {
        self.settings.fullscreen
    }
}
