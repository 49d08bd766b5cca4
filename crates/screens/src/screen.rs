//! What a screen is, and what it may ask for.

use audio::Cue;
use canvas::Canvas;
use game::{Command, Controls, Event, Game, Mode};
use store::ProfileName;

use crate::settings::Settings;
use crate::toasts::Toast;
use crate::ui::{Scroll, Ui};

/// How a screen stands to the world behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    /// Time runs.
    Live,
    /// Time stands still, and the world stays in plain view.
    Card,
    /// Time stands still, and the world is dimmed.
    Menu,
    /// Time stands still, and the world is seen through a window and heard through a wall.
    Indoors,
}

pub(crate) trait Screen {
    /// Lays out, draws and reacts. It runs once a step with input and a canvas of no size, and once a frame with the
    /// real canvas and no input, so it changes its own state only in answer to input. Only the top screen is shown.
    fn show(&mut self, ui: &mut Ui, game: &Game);

    fn presence(&self) -> Presence {
        Presence::Menu
    }

    /// Whether the player has most likely walked away, so that the picture may stand still.
    fn is_a_break(&self) -> bool {
        false
    }

    /// It opens even while a friend has a fish on.
    fn cuts_in(&self) -> bool {
        false
    }

    /// Called for every event of this player's, on every screen of the stack.
    fn hear(&mut self, _event: &Event, _game: &Game, _out: &mut Outbox) {}

    /// Called once a step on the top screen, after the game has stepped.
    fn tick(&mut self, _game: &Game, _out: &mut Outbox) {}
}

/// What only the app can do.
pub(crate) enum Request {
    Open(Box<dyn Screen>),
    /// Closes the top screen.
    Close,
    /// Closes everything down to the bank.
    CloseAll,
    Settings(Settings),
    NewProfile {
        name: ProfileName,
        mode: Mode,
        album_seed: Option<String>,
    },
    OpenProfile(ProfileName),
    RemoveProfile(ProfileName),
    /// Writes a PNG whose name begins with the text.
    SavePicture(String, Canvas),
    SaveReplay,
    /// Opens the list of packs; or switches the one in this folder, and keeps the open list where it was.
    Packs(Option<(String, Scroll)>),
    DismissGuest,
    ToTitle,
    Quit,
}

/// All that the screens said in one step.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) commands: Vec<Command>,
    pub(crate) controls: Controls,
    pub(crate) requests: Vec<Request>,
    pub(crate) toasts: Vec<Toast>,
    /// Each with its place from -1, left, to 1, right.
    pub(crate) cues: Vec<(Cue, f32)>,
    /// The pad's strength from 0 to 1, for this step.
    pub(crate) rumble: f32,
    /// The reel's and the drag's speed, as [`audio::Ambience`] takes them.
    pub(crate) reel: f32,
    pub(crate) drag: f32,
    /// A text field wants the letter keys.
    pub(crate) typing: bool,
    /// Start on any pad makes its holder the guest.
    pub(crate) inviting: bool,
}

impl Outbox {
    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.request(Request::Open(Box::new(screen)));
    }

    pub(crate) fn close(&mut self) {
        self.request(Request::Close);
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        self.cues.push((cue, 0.0));
    }

    pub(crate) fn toast(&mut self, toast: Toast) {
        self.toasts.push(toast);
    }
}
