//! The whole game short of its window.

mod launch;
mod requests;
mod saving;
mod shelf;
mod sound;
mod viewport;

use std::collections::BTreeSet;
use std::time::Duration;

use audio::{Cue, Volumes};
use base::STEPS_PER_SECOND;
use canvas::{Canvas, Rect};
use content::{Album, Files};
use game::{Command, Controls, Event, Game, Inputs};
use i18n::{Language, Words};
use store::Store;

pub use launch::{Launch, LaunchError};
pub use viewport::Viewport;

use crate::art::Art;
use crate::backdrop::Backdrop;
use crate::input::{Action, Actions, Input, Reader};
use crate::news;
use crate::screen::{Outbox, Presence, Request, Screen};
use crate::settings::Settings;
use crate::toasts::Toasts;
use crate::ui::{Focus, Target, Theme, Ui};

/// After a longer stall the lost time is dropped rather than raced through.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(600);
/// Steps without input after which a game that nobody is attending to comes to rest.
const REST_AFTER: u32 = 2 * STEPS_PER_SECOND;

/// What the app asks of the machine.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// For whoever is watching: a trace or a test.
    Happened(Event),
    /// With its place from -1, left, to 1, right.
    Sound(Cue, f32),
    Volumes(Volumes),
    Fullscreen(bool),
    Quit,
}

struct Layer {
    screen: Box<dyn Screen>,
    focus: Focus,
    age: u32,
}

pub struct App {
    /// What lies under the packs that the player can switch.
    launched_with: packs::Library,
    files: Files,
    art: Art,
    words: Words,
    store: Store,
    settings: Settings,
    /// For settings that name no language.
    default_language: Language,
    /// What a new profile gets unless it has a seed of its own.
    album: Album,
    entropy: u64,

    game: Game,
    session: saving::Session,
    backdrop: Backdrop,
    /// Never empty. The last is on top.
    stack: Vec<Layer>,
    toasts: Toasts,

    reader: Reader,
    /// Steps since the last input.
    untouched: u32,
    frame: Canvas,
    /// Time that has passed and not been stepped, in sixtieths of a nanosecond.
    owed: u128,
    /// What the last step left standing: the rumble, the reel's sound, a text field's claim.
    last: Outbox,
    effects: Vec<Effect>,
    faults: BTreeSet<String>,
}

impl App {
    pub fn input(&mut self, input: Input) {
        self.untouched = 0;
        self.reader.push(input);
    }

    pub fn resize(&mut self, viewport: Viewport) {
        if (self.frame.width(), self.frame.height()) != viewport.size {
            self.frame = Canvas::new(viewport.size.0, viewport.size.1);
        }
    }

    /// Takes as many steps as `elapsed` is worth, and carries the remainder over.
    pub fn advance(&mut self, elapsed: Duration) {
        let step = Duration::from_secs(1).as_nanos();
        self.owed += elapsed.min(LONGEST_CATCH_UP).as_nanos() * u128::from(STEPS_PER_SECOND);
        while self.owed >= step {
            self.owed -= step;
            self.step();
        }
    }

    /// One sixtieth of a second.
    pub fn step(&mut self) {
        self.step_scripted(None, Vec::new());
    }

    /// A step in which a script's `controls` stand in for the player's, and its `commands` follow the screen's.
    pub fn step_scripted(&mut self, controls: Option<Controls>, commands: Vec<Command>) {
        self.reader.step(&self.settings.bindings, self.last.typing);
        let actions = self.reader.actions().clone();
        let mut out = Outbox::default();
        self.show(&mut Canvas::default(), &actions, &mut out);
        if self.top().focus.settle(&actions) {
            out.cue(Cue::MenuMove);
        }
        self.hotkeys(&actions, &mut out);
        self.serve(&mut out);

        let paused = self.is_paused();
        let commands = out.commands.drain(..).chain(commands).map(|command| (self.game.me(), command)).collect();
        let inputs = Inputs { controls: vec![controls.unwrap_or(out.controls)], commands, paused };
        let events = self.session.step(&mut self.game, inputs);
        // The water takes up again where the picture stopped.
        if !self.is_resting(true) {
            self.backdrop.step(&self.game, &events, &self.art);
        }
        for (_, event) in &events {
            news::announce(event, &self.game, &self.words, &mut out);
            self.stack.iter_mut().for_each(|layer| layer.screen.hear(event, &self.game, &mut out));
        }
        if let Some(layer) = self.stack.last_mut() {
            layer.screen.tick(&self.game, &mut out);
            layer.age += 1;
        }
        self.serve(&mut out);
        self.effects.extend(events.into_iter().map(|(_, event)| Effect::Happened(event)));
        self.autosave();
        self.untouched = if self.notices().next().is_some() { 0 } else { self.untouched.saturating_add(1) };
        self.toasts.step();
        self.last = out;
    }

    /// What works on every screen.
    fn hotkeys(&self, actions: &Actions, out: &mut Outbox) {
        if actions.pressed(Action::Language) {
            out.request(Request::Settings(Settings {
                language: Some(self.words.next_language()),
                ..self.settings.clone()
            }));
        }
        if actions.pressed(Action::Fullscreen) {
            out.request(Request::Settings(Settings { fullscreen: !self.settings.fullscreen, ..self.settings.clone() }));
        }
    }

    pub fn draw(&mut self) -> &Canvas {
        let mut canvas = std::mem::take(&mut self.frame);
        self.backdrop.paint(&mut canvas, &self.game, &self.art, &self.settings);
        if self.top().screen.presence() == Presence::Menu {
            canvas.fill(canvas.bounds(), Theme::NIGHT.outline.faded(0.5));
        }
        self.show(&mut canvas, &self.reader.actions().still(), &mut Outbox::default());
        self.frame = canvas;
        &self.frame
    }

    /// One pass of the top screen and the toasts. While drawing, `canvas` is the frame, taken out of `self`.
    fn show(&mut self, canvas: &mut Canvas, input: &Actions, out: &mut Outbox) {
        let bounds = if canvas.bounds().is_empty() { self.frame.bounds() } else { canvas.bounds() };
        let Self { art, words, settings, store, backdrop, faults, .. } = self;
        let Some(Layer { screen, focus, age }) = self.stack.last_mut() else { return };
        focus.begin(input);
        let profile = self.session.profile_name();
        let theme = Theme::NIGHT;
        let mut ui = Ui {
            canvas,
            bounds,
            art,
            words,
            settings,
            store,
            profile,
            backdrop,
            input,
            out,
            theme,
            age: *age,
            focus,
            faults,
        };
        screen.show(&mut ui, &self.game);
        if ui.drawing() {
            ui.theme = theme;
            self.toasts.draw(&mut ui);
        }
    }

    fn top(&mut self) -> &mut Layer {
        self.stack.last_mut().expect("the stack is never empty")
    }

    pub fn is_paused(&self) -> bool {
        self.stack.last().is_some_and(|layer| layer.screen.presence() != Presence::Live)
    }

    /// Whether the last picture will do until the next input: time stands still, and the player is away.
    pub fn is_resting(&self, window_has_focus: bool) -> bool {
        let away = !window_has_focus || self.stack.last().is_some_and(|layer| layer.screen.is_a_break());
        away && self.is_paused() && self.untouched > REST_AFTER
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// How hard the pad should shake now, from 0 to 1.
    pub fn rumble(&self) -> f32 {
        if self.settings.rumble { self.last.rumble } else { 0.0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The widgets of the top screen.
    pub fn targets(&self) -> &[Target] {
        self.stack.last().map_or(&[], |layer| layer.focus.targets())
    }

    pub fn focus(&self) -> Option<Rect> {
        self.stack.last()?.focus.current()
    }

    /// The notices that are showing or waiting.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.toasts.texts()
    }

    /// What could not be shown properly since the last call: missing messages, sprites and glyphs, and clipped text.
    pub fn take_faults(&mut self) -> BTreeSet<String> {
        self.faults.append(&mut self.words.take_faults());
        std::mem::take(&mut self.faults)
    }
}
