//! Opening, saving and leaving a profile.

use std::path::PathBuf;

use base::STEPS_PER_SECOND;
use content::Album;
use game::{Events, Game, Inputs, Mode};
use store::{Claim, ProfileName, Replay, StoreError};

use super::{App, Effect};
use crate::backdrop::Backdrop;
use crate::play::Play;
use crate::screen::Screen;
use crate::shell::{Title, Watch};
use crate::toasts::Toast;

/// Steps that a change may wait to be saved. A catch is saved at once.
const AUTOSAVE_AFTER: u32 = 30 * STEPS_PER_SECOND;
/// A recording starts afresh at the first save after this many steps, so that it stays small.
const RECORDING_STEPS: u64 = 5 * 60 * STEPS_PER_SECOND as u64;

/// Whose game is on the screen.
pub(super) enum Session {
    /// Behind the title runs a game that nobody plays or saves.
    Title,
    Playing(Box<Profile>),
    Watching(Box<dyn Iterator<Item = Inputs>>),
}

pub(super) struct Profile {
    claim: Claim,
    recording: Replay,
    /// Steps since the first change that is not on disk.
    unsaved_for: Option<u32>,
    fish_on_disk: u32,
    /// The last try to leave could not save, and the player was told. The next one goes ahead.
    warned: bool,
}

impl Session {
    pub(super) fn profile_name(&self) -> Option<&ProfileName> {
        if let Self::Playing(profile) = self { Some(profile.claim.name()) } else { None }
    }

    pub(super) fn step(&mut self, game: &mut Game, inputs: Inputs) -> Events {
        match self {
            Self::Title => {
                game.step(&Inputs::default());
                Events::new()
            }
            Self::Playing(profile) => {
                let changed = !inputs.paused || !inputs.commands.is_empty();
                profile.unsaved_for = profile.unsaved_for.map(|steps| steps + 1).or(changed.then_some(0));
                profile.recording.record(game, inputs)
            }
            Self::Watching(inputs) => inputs.next().map(|inputs| game.step(&inputs)).unwrap_or_default(),
        }
    }
}

impl App {
    pub(super) fn new_profile(&mut self, name: &ProfileName, mode: Mode, album: Album) -> Result<(), StoreError> {
        let seed = self.entropy ^ base::hash(name.as_str());
        self.play(self.store.claim(name)?, Game::new(self.game.content().clone(), album, seed, mode));
        self.save_now();
        Ok(())
    }

    pub(super) fn open_profile(&mut self, name: &ProfileName) -> Result<(), StoreError> {
        let (claim, opened) = self.store.open(name, self.game.content())?;
        self.play(claim, opened.game);
        if opened.restored {
            self.toasts.push(Toast::warning(self.words.get("trouble-restored")));
        }
        Ok(())
    }

    fn play(&mut self, claim: Claim, game: Game) {
        let (recording, fish_on_disk) = (Replay::starting_at(&game), game.log().fish_caught());
        let profile = Profile { claim, recording, unsaved_for: None, fish_on_disk, warned: false };
        self.enter(Session::Playing(Box::new(profile)), game, Play::default());
    }

    /// Shows a replay in place of whatever was on the screen.
    pub fn watch(&mut self, replay: &Replay) -> Result<(), game::RestoreError> {
        let game = replay.start(self.game.content())?;
        self.enter(Session::Watching(Box::new(replay.inputs())), game, Watch::new(replay.steps()));
        Ok(())
    }

    fn enter(&mut self, session: Session, game: Game, screen: impl Screen + 'static) {
        self.backdrop = Backdrop::new(&game, &self.art);
        (self.session, self.game) = (session, game);
        self.start_over(screen);
    }

    pub(super) fn autosave(&mut self) {
        let Session::Playing(profile) = &mut self.session else { return };
        let mut trouble = profile.claim.trouble();
        if profile.unsaved_for >= Some(AUTOSAVE_AFTER) || profile.fish_on_disk != self.game.log().fish_caught() {
            (profile.unsaved_for, profile.fish_on_disk) = (None, self.game.log().fish_caught());
            trouble = profile.claim.save_soon(&self.game).err().or(trouble);
            if profile.recording.steps() > RECORDING_STEPS {
                profile.recording = Replay::starting_at(&self.game);
            }
        }
        if let Some(error) = trouble {
            profile.unsaved_for = Some(0);
            self.report("trouble-save", &error);
        }
    }

    /// True if the profile is now on disk. A failure is reported, and play goes on.
    fn save_now(&mut self) -> bool {
        let Session::Playing(profile) = &mut self.session else { return true };
        profile.claim.save(&self.game).inspect_err(|error| self.report("trouble-save", error)).is_ok()
    }

    /// Saves, and holds the player back once if that fails.
    fn may_leave(&mut self) -> bool {
        let saved = self.save_now();
        let Session::Playing(profile) = &mut self.session else { return true };
        let warned = std::mem::replace(&mut profile.warned, !saved);
        if !saved && !warned {
            self.toasts.push(Toast::warning(self.words.get("trouble-leaving")));
        }
        saved || warned
    }

    pub(super) fn leave_profile(&mut self) {
        if self.may_leave() {
            let game = Game::new(self.game.content().clone(), self.album.clone(), self.entropy, Mode::Career);
            self.enter(Session::Title, game, Title::new(&self.store));
        }
    }

    /// Saves and asks the client to close.
    pub fn quit(&mut self) {
        if self.may_leave() {
            self.effects.push(Effect::Quit);
        }
    }

    /// Writes the last minutes of play into the data folder; `None` if nobody is playing.
    pub(super) fn save_replay(&self) -> Option<Result<PathBuf, StoreError>> {
        let Session::Playing(profile) = &self.session else { return None };
        Some(self.store.save_replay(&profile.recording, &self.game))
    }

    /// After a panic that said `message`: saves the game as of its last whole step, and writes a replay of what led
    /// there. Returns the replay's path; `None` if nobody was playing. The next launch tells of it.
    pub fn rescue(&mut self, message: &str) -> Option<Result<PathBuf, StoreError>> {
        // First, in case what follows falls over too.
        self.store.note_error(message);
        let report = self.save_after_a_panic(message)?;
        self.store.note_error(&match &report {
            Ok(replay) => format!("{message}\nThe game was saved. Please send this file and {}", replay.display()),
            Err(error) => {
                format!("{message}\nThe last autosave stands, but the game or its replay was not written: {error}")
            }
        });
        Some(report)
    }

    fn save_after_a_panic(&mut self, message: &str) -> Option<Result<PathBuf, StoreError>> {
        let Session::Playing(profile) = &mut self.session else { return None };
        if profile.recording.was_cut_short() {
            self.game = profile.recording.end(self.game.content()).ok()?;
        }
        profile.recording.panic = Some(message.to_owned());
        let saved = profile.claim.save_sparing_backups(&self.game);
        self.save_replay().map(|written| saved.and(written))
    }
}
