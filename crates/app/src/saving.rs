//! The open profile: saving it, leaving it, and rescuing it from a panic.

use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;

use audio::Cue;
use base::STEPS_PER_SECOND;
use content::Content;
use game::{AnglerId, Events, Game, Inputs, Mode};
use profiles::{FileError, ProfileLock, ProfileName, Replay};
use screens::bank::Bank;
use screens::common::{Backdrop, Exit, Screen, Toast};
use screens::shell::{Unsaved, Watch};

use crate::autosave::Autosave;
use crate::{App, Effect, notices};

/// A recording starts afresh at the first save after this many steps, so that it stays small.
const RECORDING_STEPS: u64 = 5 * 60 * STEPS_PER_SECOND as u64;

/// Whose game is on the screen.
pub(crate) enum Session {
    /// Behind the title runs a game that nobody plays or saves.
    Title,
    Playing(Box<Profile>),
    /// A match from a code, which is never saved. With the content that the title had, and will have again.
    Friendly(Arc<Content>),
    Watching(Box<dyn Iterator<Item = Inputs>>),
}

pub(crate) struct Profile {
    lock: ProfileLock,
    recording: Replay,
    autosave: Autosave,
    /// The last save that ended did not reach the disk.
    failing: bool,
}

impl Session {
    pub(crate) fn profile_name(&self) -> Option<&ProfileName> {
        self.lock().map(ProfileLock::name)
    }

    pub(crate) fn lock(&self) -> Option<&ProfileLock> {
        if let Self::Playing(profile) = self { Some(&profile.lock) } else { None }
    }

    pub(crate) fn opened_menus(&self) -> &[String] {
        self.lock().map_or(&[], ProfileLock::opened_menus)
    }

    pub(crate) fn note_opened(&mut self, menu: &str) {
        if let Self::Playing(profile) = self {
            profile.lock.note_opened(menu);
            profile.autosave.hasten();
        }
    }

    pub(crate) fn step(&mut self, game: &mut Game, inputs: Inputs) -> Events {
        match self {
            Self::Title => {
                game.step(&Inputs::default());
                Events::new()
            }
            Self::Playing(profile) => {
                let (time_passed, commands) = (!inputs.paused, inputs.commands.len());
                let events = profile.recording.record(game, inputs);
                profile.autosave.note(time_passed, commands, &events);
                events
            }
            Self::Friendly(_) => game.step(&inputs),
            Self::Watching(inputs) => inputs.next().map(|inputs| game.step(&inputs)).unwrap_or_default(),
        }
    }
}

impl App {
    pub(crate) fn play(&mut self, lock: ProfileLock, game: Game) {
        let recording = Replay::starting_at(&game);
        let profile = Profile { lock, recording, autosave: Autosave::default(), failing: false };
        self.enter(Session::Playing(Box::new(profile)), game, Bank::default());
    }

    /// Shows a replay in place of whatever was on the screen.
    pub fn watch(&mut self, replay: &Replay) -> Result<(), profiles::Unfit> {
        let game = replay.start(self.game.content())?;
        self.enter(Session::Watching(Box::new(replay.inputs())), game, Watch::new(replay.steps()));
        Ok(())
    }

    fn enter(&mut self, session: Session, game: Game, screen: impl Screen + 'static) {
        self.backdrop = Backdrop::new(game.host(), &self.art);
        (self.session, self.game) = (session, game);
        self.start_over(screen);
    }

    /// Once a step, whatever is on the screen.
    pub(crate) fn autosave(&mut self) {
        let Session::Playing(profile) = &mut self.session else { return };
        if profile.autosave.step() && !profile.lock.is_writing() {
            profile.autosave = Autosave::default();
            profile.lock.save_soon(&self.game);
            // A save does not hold what can be taken back at the stall, so no recording may start in a visit.
            let trading = self.game.host().angler_ids().any(|who| self.game.view(who).has_traded());
            if profile.recording.steps() > RECORDING_STEPS && !trading {
                profile.recording = Replay::starting_at(&self.game);
            }
        }
        if let Some(outcome) = profile.lock.outcome() {
            self.tell_of_save(&outcome);
        }
    }

    /// Keeps trying after a failure. True if the save before this one ended otherwise.
    fn note_save(&mut self, saved: bool) -> bool {
        let Session::Playing(profile) = &mut self.session else { return false };
        if !saved {
            profile.autosave.retry();
        }
        std::mem::replace(&mut profile.failing, !saved) == saved
    }

    fn tell_of_save(&mut self, outcome: &Result<(), FileError>) {
        match (self.note_save(outcome.is_ok()), outcome) {
            (false, _) => {}
            (true, Ok(())) => self.toasts.push(Toast::new("icon_star", self.words.get("unsaved.over"))),
            (true, Err(error)) => {
                self.effects.push(Effect::Sound(Cue::MenuRefuse, 0.0));
                self.report("trouble-save", error);
            }
        }
    }

    /// The last try to save the open profile failed. A mark says so on every screen.
    pub fn is_unsaved(&self) -> bool {
        matches!(&self.session, Session::Playing(profile) if profile.failing)
    }

    fn write_profile(&mut self) -> Result<(), FileError> {
        let Session::Playing(profile) = &mut self.session else { return Ok(()) };
        profile.autosave = Autosave::default();
        profile.lock.save(&self.game)
    }

    /// Saves at once and asks nothing, as for a signal or a lost display. True if there is nothing left to lose.
    pub fn save_now(&mut self) -> bool {
        let outcome = self.write_profile();
        self.tell_of_save(&outcome);
        outcome.is_ok()
    }

    /// Saves and asks the client to close. If the save fails, it asks the player instead, every time.
    pub fn quit(&mut self) {
        self.leave(Exit::Desktop);
    }

    pub(crate) fn leave(&mut self, exit: Exit) {
        let Err(error) = self.write_profile() else { return self.leave_unsaved(exit) };
        self.note_save(false);
        self.effects.push(Effect::Sound(Cue::MenuRefuse, 0.0));
        self.magnifier = None;
        let seat = &mut self.seats[self.in_a_menu().unwrap_or(AnglerId::FIRST).index()];
        seat.stack.pop_if(|layer| (&*layer.screen as &dyn Any).is::<Unsaved>());
        seat.push(Box::new(Unsaved { trouble: notices::trouble(&error), exit }));
    }

    pub(crate) fn leave_unsaved(&mut self, exit: Exit) {
        match exit {
            Exit::Desktop => self.effects.push(Effect::Quit),
            Exit::Title => {
                let game = Game::new(self.content_in_use().clone(), self.album.clone(), self.entropy, Mode::Career);
                self.enter(Session::Title, game, self.title());
                self.waiting_link.take().into_iter().for_each(|link| self.follow(link));
            }
        }
    }

    /// Writes the last minutes of play into the data folder; `None` if nobody is playing.
    pub(crate) fn save_replay(&self) -> Option<Result<PathBuf, FileError>> {
        let Session::Playing(profile) = &self.session else { return None };
        Some(self.data.save_replay(&profile.recording, &self.game))
    }

    /// After a panic that said `message`: saves the game as of its last whole step, and writes a replay of what led
    /// there. Returns the replay's path; `None` if nobody was playing. The next launch tells of it.
    pub fn rescue(&mut self, message: &str) -> Option<Result<PathBuf, FileError>> {
        // First, in case what follows falls over too.
        self.data.note_error(message);
        let report = self.save_after_a_panic(message)?;
        self.data.note_error(&match &report {
            Ok(replay) => format!("{message}\nThe game was saved. Please send this file and {}", replay.display()),
            Err(error) => {
                format!("{message}\nThe last autosave stands, but the game or its replay was not written: {error}")
            }
        });
        Some(report)
    }

    fn save_after_a_panic(&mut self, message: &str) -> Option<Result<PathBuf, FileError>> {
        let Session::Playing(profile) = &mut self.session else { return None };
        if profile.recording.was_cut_short() {
            self.game = profile.recording.end(self.game.content()).ok()?;
        }
        profile.recording.panic = Some(message.to_owned());
        let saved = profile.lock.save_sparing_backups(&self.game);
        self.save_replay().map(|written| saved.and(written))
    }
}
