//! Opening, saving and leaving a profile.

use base::STEPS_PER_SECOND;
use content::Album;
use game::{Game, Inputs, Mode};
use store::{ProfileName, StoreError};

use super::{App, Effect};
use crate::backdrop::Backdrop;
use crate::play::Play;
use crate::shell::Title;
use crate::toasts::Toast;

/// Steps that a change may wait to be saved. A catch is saved at once.
const AUTOSAVE_AFTER: u32 = 30 * STEPS_PER_SECOND;

pub(super) struct Profile {
    name: ProfileName,
    /// Steps since the first change that is not on disk.
    unsaved_for: Option<u32>,
    fish_on_disk: u32,
    /// The last try to leave could not save, and the player was told. The next one goes ahead.
    warned: bool,
}

impl App {
    pub(super) fn new_profile(&mut self, name: ProfileName, mode: Mode, album: Album) {
        let seed = self.entropy ^ base::hash(name.as_str());
        self.enter(name, Game::new(self.game.content().clone(), album, seed, mode));
        self.save();
    }

    pub(super) fn open_profile(&mut self, name: &ProfileName) -> Result<(), StoreError> {
        let opened = self.store.open(name, self.game.content())?;
        self.enter(opened.name, opened.game);
        if opened.restored {
            self.toasts.push(Toast::warning(self.words.get("trouble-restored")));
        }
        Ok(())
    }

    fn enter(&mut self, name: ProfileName, game: Game) {
        self.profile = Some(Profile { name, unsaved_for: None, fish_on_disk: game.log().fish_caught(), warned: false });
        self.backdrop = Backdrop::new(&game, &self.art);
        self.game = game;
        self.stack.clear();
        self.push(Box::new(Play::default()));
    }

    pub(super) fn autosave(&mut self, inputs: &Inputs) {
        let Some(profile) = &mut self.profile else { return };
        let changed = !inputs.paused || !inputs.commands.is_empty();
        profile.unsaved_for = profile.unsaved_for.map(|steps| steps + 1).or(changed.then_some(0));
        if profile.unsaved_for >= Some(AUTOSAVE_AFTER) || profile.fish_on_disk != self.game.log().fish_caught() {
            self.save();
        }
    }

    /// True if the profile is now on disk. A failure is reported, and play goes on.
    fn save(&mut self) -> bool {
        let Some(profile) = &mut self.profile else { return true };
        let result = self.store.save(&profile.name, &self.game);
        (profile.unsaved_for, profile.fish_on_disk) = (result.is_err().then_some(0), self.game.log().fish_caught());
        result.inspect_err(|error| self.report("trouble-save", error)).is_ok()
    }

    /// Saves, and holds the player back once if that fails.
    fn may_leave(&mut self) -> bool {
        let saved = self.save();
        let warned = self.profile.as_mut().is_some_and(|profile| std::mem::replace(&mut profile.warned, !saved));
        if !saved && !warned {
            self.toasts.push(Toast::warning(self.words.get("trouble-leaving")));
        }
        saved || warned
    }

    pub(super) fn leave_profile(&mut self) {
        if self.may_leave() {
            self.profile = None;
            self.game = Game::new(self.game.content().clone(), self.album.clone(), self.entropy, Mode::Career);
            self.backdrop = Backdrop::new(&self.game, &self.art);
            self.stack.clear();
            self.push(Box::new(Title::new(&self.store)));
        }
    }

    /// Saves and asks the client to close.
    pub fn quit(&mut self) {
        if self.may_leave() {
            self.effects.push(Effect::Quit);
        }
    }
}
