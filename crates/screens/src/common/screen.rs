//! The `Screen` trait, and the `Outbox` through which a screen sends commands and requests.

use std::any::Any;
use std::path::PathBuf;

use audio::{Cue, Struggle};
use base::ProfileName;
use canvas::Canvas;
use game::matches::MatchCode;
use game::{Command, Controls, Event, Mode, PlayerView};
use ui::Scroll;

use crate::common::{Settings, Toast, Ui};

/// How a screen stands to the world behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Time runs.
    Live,
    /// Time stands still, and the world stays in plain view.
    Card,
    /// Time stands still, and the world is dimmed.
    Menu,
    /// Time stands still, and the world is seen through a window and heard through a wall.
    Indoors,
}

pub trait Screen: Any {
    /// Lays out, draws and reacts. It runs once a step with input and a canvas of no size, and once a frame with the
    /// real canvas and no input, so it changes its own state only in answer to input. Only the top screen is shown.
    fn show(&mut self, ui: &mut Ui, game: PlayerView);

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

    /// In company, either player's buttons move it on.
    fn is_for_both(&self) -> bool {
        false
    }

    /// Called for every event of this player's, on every screen of the stack.
    fn hear(&mut self, _event: &Event, _game: PlayerView, _out: &mut Outbox) {}

    /// Called once a step on every screen that lies under another.
    fn wait_behind(&mut self) {}

    /// Called once a step on the top screen, after the game has stepped.
    fn tick(&mut self, _game: PlayerView, _out: &mut Outbox) {}
}

/// What only the app can do.
pub enum Request {
    Open(Box<dyn Screen>),
    /// Closes the top screen.
    Close,
    /// Closes everything down to the bank.
    CloseAll,
    Settings(Settings),
    Language(i18n::Language),
    NewProfile {
        name: ProfileName,
        mode: Mode,
        album_seed: Option<String>,
    },
    /// Opens the list of profiles.
    Profiles,
    /// A profile is known by its folder.
    OpenProfile(PathBuf),
    RemoveProfile(PathBuf),
    /// As one file. `None` is the profile that is being played.
    ExportProfile(Option<PathBuf>),
    /// Lets the player choose a profile's or a pack's file.
    ChooseFile,
    Paste,
    /// Puts a match's code on the clipboard; in a browser, a link to it.
    CopyCode(String),
    /// Begins a code's match, from the title or in place of another.
    Friendly(MatchCode),
    TodaysMatch,
    /// The menu with this key has been opened, so it is no longer new in this profile.
    NoteOpened(&'static str),
    /// Writes a PNG whose name begins with the text.
    SavePicture(String, Canvas),
    SaveAlbumPage(content::Page),
    SaveReplay,
    /// Opens the list of packs; or switches the one in this folder, and keeps the open list where it was.
    Packs(Option<(String, Scroll)>),
    /// One that is kept where there is no folder to delete it from.
    RemovePack(String),
    DismissGuest,
    /// Saves first, and asks if that fails.
    Leave(Exit),
    LeaveUnsaved(Exit),
}

/// All that the screens said in one step.
#[derive(Default)]
pub struct Outbox {
    pub commands: Vec<Command>,
    pub controls: Controls,
    pub requests: Vec<Request>,
    pub toasts: Vec<Toast>,
    /// Each with its place from -1, left, to 1, right.
    pub cues: Vec<(Cue, f32)>,
    /// The pad's strength from 0 to 1, for this step.
    pub rumble: f32,
    /// The reel's and the drag's speed, as [`audio::Ambience`] takes them.
    pub reel: f32,
    pub drag: f32,
    pub struggle: Struggle,
    /// What a scene or a talk shows on the bank.
    pub staging: scene::Staging,
    /// A text field wants the letter keys.
    pub typing: bool,
    /// Start on any pad makes its holder the guest.
    pub inviting: bool,
}

impl Outbox {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.request(Request::Open(Box::new(screen)));
    }

    pub fn close(&mut self) {
        self.request(Request::Close);
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.push((cue, 0.0));
    }

    pub fn toast(&mut self, toast: Toast) {
        self.toasts.push(toast);
    }
}

/// Where a player is going who leaves a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Title,
    Desktop,
}
