//! `App::new`: reads the settings and the packs, and opens the title or a profile.

use std::collections::BTreeSet;
use std::sync::Arc;

use canvas::Canvas;
use content::{Album, Content, ContentError, Files};
use game::{AnglerId, Game, Mode};
use i18n::{Language, LocaleError, Localizer, say};
use packs::Library;
use profiles::{BadName, DataFolder, Fault, FileError};
use screens::common::{Art, Backdrop};
use ui::Viewport;

use crate::loaded_packs::LoadedPacks;
use crate::saving::Session;
use crate::{App, Effect};

pub struct Launch {
    pub files: Files,
    pub content: Arc<Content>,
    /// For new profiles.
    pub album: Album,
    pub data: DataFolder,
    /// Wins over the saved choice, for this run.
    pub language: Option<Language>,
    /// Best first. The first that the game or a pack speaks is used until the player chooses.
    pub system_languages: Vec<Language>,
    /// A profile's name or folder. It is opened at once, past the title, and made in this mode if it does not exist.
    pub profile: Option<(String, Mode)>,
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
    Profile(#[from] FileError),
    #[error("--profile {0}: there is no such profile, and {1}")]
    Name(String, BadName),
    #[error("--lang {wanted}: the languages are {known}")]
    Language { wanted: String, known: String },
}

impl LaunchError {
    /// The game turned down what it was asked, and nothing is wrong with it or with its files.
    fn is_a_refusal(&self) -> bool {
        matches!(self, Self::Language { .. } | Self::Name(..) | Self::Profile(FileError { fault: Fault::InUse, .. }))
    }
}

/// The pictures and words of a library, in the first of the `wanted` languages that it has.
fn dress(Library { files, .. }: &Library, wanted: &[Language]) -> Result<(Art, Localizer), LaunchError> {
    let known = Localizer::languages_in(files.under("locales/"));
    let language = wanted.iter().find_map(|language| language.nearest(&known)).unwrap_or(Language::English);
    Ok((Art::load(files)?, Localizer::new(language, files.under("locales/"))?))
}

impl App {
    /// A failure is also written to the data folder, since a game that was started from a desktop has no console.
    pub fn new(launch: Launch) -> Result<Self, LaunchError> {
        let data = launch.data.clone();
        Self::launch(launch).inspect_err(|error| {
            if !error.is_a_refusal() {
                data.note_error(&error.to_string());
            }
        })
    }

    fn launch(launch: Launch) -> Result<Self, LaunchError> {
        let Launch { files, content, album, data, entropy, .. } = launch;
        let stored = crate::settings_file::read(&data);
        let settings = stored.as_ref().map(|(settings, _)| settings.clone()).unwrap_or_default();
        let launched_with = Library { files, content };
        let LoadedPacks { mut library, mut left_out, .. } = LoadedPacks::load(&launched_with, &data, &settings.packs);
        let wanted: Vec<_> =
            launch.language.into_iter().chain(settings.language).chain(launch.system_languages).collect();
        // No pack that is switched on may keep the player from the screen that switches it off.
        let (art, words) = dress(&library, &wanted).or_else(|_| {
            (library, left_out) = (launched_with.clone(), settings.packs.clone());
            dress(&library, &wanted)
        })?;
        let (Library { files, content }, language) = (library, words.language());
        if let Some(wanted) = launch.language.filter(|wanted| wanted.base() != language.base()) {
            let known = Vec::from_iter(words.languages().iter().map(Language::key)).join(", ");
            return Err(LaunchError::Language { wanted: wanted.key().to_owned(), known });
        }
        let game = Game::new(content, album.clone(), entropy, Mode::Career);
        let mut app = Self {
            backdrop: Backdrop::new(game.host(), &art),
            effects: vec![Effect::Volumes(settings.volumes)],
            default_language: language,
            session: Session::Title,
            seats: Default::default(),
            toasts: Default::default(),
            pads: Default::default(),
            fingers: Default::default(),
            waiting_link: None,
            waiting_word: None,
            today: None,
            magnifier: None,
            untouched: 0,
            frame: Canvas::default(),
            owed: 0,
            faults: BTreeSet::new(),
            occupancy: ui::Occupancy::default(),
            launched_with,
            files,
            art,
            words,
            data,
            settings,
            album,
            entropy,
            game,
            serving: AnglerId::FIRST,
        };
        app.words.units = app.settings.units;
        app.resize(Viewport::fit(0, 0));
        match launch.profile {
            Some((text, mode)) => match (app.data.profile_called(&text), text.parse()) {
                (Some(folder), _) => app.open_profile(&folder)?,
                (None, Ok(name)) => app.new_profile(&name, mode, app.album.clone())?,
                (None, Err(fault)) => return Err(LaunchError::Name(text, fault)),
            },
            None => app.push(Box::new(app.title())),
        }
        app.tell_left_out(&left_out);
        app.tell_last_error();
        match stored {
            Ok((_, mistakes)) => app.tell_mistakes(&mistakes),
            Err(error) => app.report("trouble-settings", &error),
        }
        if let Some(chosen) = app.settings.language.filter(|chosen| chosen.nearest(app.words.languages()).is_none()) {
            app.warn(move |words| say!(words, "trouble-language", code = chosen.key()));
        }
        Ok(app)
    }

    /// Gets the first frame's scenery ready in the background, while a window opens.
    pub fn bake_ahead(&mut self) {
        self.backdrop.bake_ahead(self.game.host(), &self.art);
    }

    pub fn starts_fullscreen(&self) -> bool {
        self.settings.fullscreen
    }
}
