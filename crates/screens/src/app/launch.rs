//! Starting the app.

use std::sync::Arc;

use base::SmallSet;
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
    /// Best first. The first that the game or a pack speaks is used until the player chooses.
    pub system_languages: Vec<Language>,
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
    #[error("--lang {wanted}: the languages are {known}")]
    Language { wanted: String, known: String },
}

/// The pictures and words of a library, in the first of the `wanted` languages that it has.
fn dress(Library { files, .. }: &Library, wanted: &[Language]) -> Result<(Art, Words), LaunchError> {
    let known = Words::languages_in(files.under("locales/"));
    let language = wanted.iter().copied().find(|language| known.contains(language)).unwrap_or(Language::English);
    Ok((Art::load(files)?, Words::new(language, files.under("locales/"))?))
}

impl App {
    /// A failure is also written to the data folder, since a game that was started from a desktop has no console.
    pub fn new(launch: Launch) -> Result<Self, LaunchError> {
        let store = launch.store.clone();
        Self::launch(launch).inspect_err(|error| {
            if !matches!(error, LaunchError::Language { .. }) {
                store.note_error(&error.to_string());
            }
        })
    }

    fn launch(launch: Launch) -> Result<Self, LaunchError> {
        let Launch { files, content, album, store, entropy, .. } = launch;
        let stored = store.settings::<Settings>();
        let settings: Settings = stored.as_ref().ok().cloned().flatten().unwrap_or_default();
        let launched_with = Library { files, content };
        let Shelf { mut library, mut left_out, .. } = Shelf::load(&launched_with, &store, &settings.packs);
        let wanted: Vec<_> =
            launch.language.into_iter().chain(settings.language).chain(launch.system_languages).collect();
        // No pack that is switched on may keep the player from the screen that switches it off.
        let (art, words) = dress(&library, &wanted).or_else(|_| {
            (library, left_out) = (launched_with.clone(), settings.packs.clone());
            dress(&library, &wanted)
        })?;
        let (Library { files, content }, language) = (library, words.language());
        if let Some(wanted) = launch.language.filter(|&wanted| wanted != language) {
            let known = Vec::from_iter(words.languages().iter().map(Language::key)).join(", ");
            return Err(LaunchError::Language { wanted: wanted.key().to_owned(), known });
        }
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
            faults: SmallSet::new(),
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
        app.tell_last_error();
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
