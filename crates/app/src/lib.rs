//! `App`: the loop around the game. It holds the players and their stacks of screens, the settings, saving and packs.

mod autosave;
mod bottle_link;
mod choosing;
mod friendlies;
mod installing;
mod launch;
mod links;
mod loaded_packs;
mod magnifier;
mod notices;
mod pads;
mod requests;
mod saving;
mod seats;
mod settings_file;
mod sound;
mod touch;
mod transfer;
mod window;

use std::collections::BTreeSet;
use std::time::Duration;

use audio::{Cue, Volumes};
use base::STEPS_PER_SECOND;
use canvas::{Canvas, Rect};
use content::{Album, Files};
use game::{AnglerId, Command, Controls, Event, Events, Game, Inputs};
use i18n::{Language, Localizer};
use profiles::DataFolder;
use screens::bank::news;
use screens::common::{Art, Backdrop, Outbox, Presence, Request, Settings, Toast, Toasts, Ui};
use ui::input::{Action, Actions, Fingers};
use ui::{Occupancy, Target, Theme, Viewport};

use self::pads::Pads;
use self::seats::{Layer, PLAYERS, Seat};

pub use launch::{Launch, LaunchError};
pub use links::Link;
pub use loaded_packs::library_in_use;
pub use scene::icon;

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
    /// For [`App::install`] or [`App::receive`].
    ChooseFile,
    /// The clipboard's text, for [`App::write`].
    Paste,
    /// A match's code for the clipboard, as a link where there can be one. [`App::note_copied`] takes the outcome.
    CopyCode(String),
    Quit,
}

pub struct App {
    /// What lies under the packs that the player can switch.
    launched_with: packs::Library,
    files: Files,
    art: Art,
    words: Localizer,
    data: DataFolder,
    settings: Settings,
    /// For settings that name no language.
    default_language: Language,
    /// What a new profile gets unless it has a seed of its own.
    album: Album,
    entropy: u64,
    /// `None` while the client has told of no date that can be right.
    today: Option<game::matches::Date>,

    game: Game,
    /// The player whose screens are being shown or stepped.
    serving: AnglerId,
    session: saving::Session,
    backdrop: Backdrop,
    seats: [Seat; PLAYERS.len()],
    toasts: Toasts,

    pads: Pads,
    fingers: Fingers,
    /// It came during play, and is offered at the title.
    waiting_link: Option<Link>,
    /// It came by a link, and is offered on the bank.
    waiting_word: Option<base::Word>,
    /// The middle of what the magnifier shows, while it is up.
    magnifier: Option<(i32, i32)>,
    /// Steps since the last input.
    untouched: u32,
    frame: Canvas,
    /// Time that has passed and not been stepped, in sixtieths of a nanosecond.
    owed: u128,
    effects: Vec<Effect>,
    faults: BTreeSet<String>,
    /// Of the frame that was drawn last.
    occupancy: Occupancy,
}

impl App {
    pub fn resize(&mut self, viewport: Viewport) {
        if (self.frame.width(), self.frame.height()) != viewport.size {
            self.frame = Canvas::new(viewport.size.0, viewport.size.1);
        }
    }

    /// Takes as many steps as `elapsed` is worth, and carries the remainder over. True if it took any.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let step = Duration::from_secs(1).as_nanos();
        self.owed += elapsed.min(LONGEST_CATCH_UP).as_nanos() * u128::from(STEPS_PER_SECOND);
        let steps = self.owed / step;
        self.owed %= step;
        (0..steps).for_each(|_| self.step());
        steps > 0
    }

    /// One sixtieth of a second.
    pub fn step(&mut self) {
        self.step_scripted(None, Vec::new());
    }

    /// A step in which a script's `controls` stand in for the first player's, and its `commands` follow the screens'.
    pub fn step_scripted(&mut self, controls: Option<Controls>, commands: Vec<Command>) {
        let mut outs = PLAYERS.map(|_| Outbox::default());
        let mut inputs = Inputs::default();
        self.pads.step();
        self.step_fingers();
        self.seats.iter_mut().for_each(|seat| seat.reader.step(&self.settings.bindings, seat.last.typing));
        if self.work_the_magnifier() {
            return self.autosave();
        }
        for (who, out) in PLAYERS.into_iter().zip(&mut outs) {
            if self.turn_to(who) {
                // Time waits until both have been heard, or closing a menu would let go of the other's reel.
                inputs.paused |= !self.is_showing(who);
                self.listen(out);
                inputs.controls.push(controls.filter(|_| who == AnglerId::FIRST).unwrap_or(out.controls));
                inputs.commands.extend(out.commands.drain(..).map(|command| (who, command)));
            }
        }
        inputs.paused |= self.is_paused();
        inputs
            .commands
            .extend(commands.into_iter().map(|command| (AnglerId::FIRST, command)).chain(self.company_command()));
        let events = self.session.step(&mut self.game, inputs);
        self.seat_the_guest();
        // The water takes up again where the picture stopped.
        if !self.is_resting(true) {
            self.backdrop.stage(self.game.host(), self.front_seat().last.staging.clone());
            self.backdrop.step(self.game.host(), &events, &self.art, &self.settings);
        }
        self.spread(&events, &mut outs);
        for (who, mut out) in PLAYERS.into_iter().zip(outs) {
            self.seats[who.index()].stack.iter_mut().rev().skip(1).for_each(|layer| layer.screen.wait_behind());
            if self.turn_to(who) && self.is_showing(who) {
                let Some(layer) = self.seats[who.index()].stack.last_mut() else { continue };
                layer.screen.tick(self.game.view(self.serving), &mut out);
                layer.age += 1;
            }
            self.serve(&mut out);
            self.seats[who.index()].last = out;
        }
        self.turn_to(AnglerId::FIRST);
        self.offer_the_waiting_word();
        self.effects.extend(events.into_iter().map(|(_, event)| Effect::Happened(event)));
        self.autosave();
        self.untouched = if self.notices().next().is_some() { 0 } else { self.untouched.saturating_add(1) };
        self.toasts.step(self.front_seat().presence());
    }

    /// Gives one player's input to their top screen.
    fn listen(&mut self, out: &mut Outbox) {
        let actions = self.seat().reader.actions().clone();
        if self.is_showing(self.serving) {
            let actions = self.friends_press().unwrap_or_else(|| actions.clone());
            self.show(&mut Canvas::default(), &mut Occupancy::default(), &actions, out, false);
            if self.top().focus.settle(&actions) {
                out.cue(Cue::MenuMove);
            }
        }
        self.hotkeys(&actions, out);
        self.serve(out);
    }

    /// Tells each event to the player whom it befell. The career is shared, and the first player's bank shows it.
    fn spread(&mut self, events: &Events, outs: &mut [Outbox; 2]) {
        for (who, event) in events {
            self.turn_to(if matches!(event, Event::Career(_)) { AnglerId::FIRST } else { *who });
            let index = self.serving.index();
            news::announce(event, self.game.view(self.serving), &self.words, &mut outs[index]);
            for layer in &mut self.seats[index].stack {
                layer.screen.hear(event, self.game.view(self.serving), &mut outs[index]);
            }
        }
    }

    /// What works on every screen.
    fn hotkeys(&self, actions: &Actions, out: &mut Outbox) {
        if actions.pressed(Action::Language) {
            out.request(Request::Settings(Settings {
                language: Some(self.words.next_language()),
                ..self.settings.clone()
            }));
        }
        if actions.pressed(Action::LargeText) {
            out.request(Request::Settings(Settings { large_text: !self.settings.large_text, ..self.settings.clone() }));
        }
        if actions.pressed(Action::Fullscreen) {
            out.request(Request::Settings(Settings { fullscreen: !self.settings.fullscreen, ..self.settings.clone() }));
        }
    }

    pub fn draw(&mut self) -> &Canvas {
        let (mut canvas, mut occupancy) = (std::mem::take(&mut self.frame), Occupancy::default());
        self.backdrop.paint(&mut canvas, self.game.host(), &self.art, &self.settings);
        if self.front_seat().presence() == Presence::Menu {
            canvas.fill(canvas.bounds(), Theme::NIGHT.outline.faded(0.5));
        }
        let mut shown: Vec<_> = PLAYERS.into_iter().filter(|&who| self.turn_to(who) && self.is_showing(who)).collect();
        // Whatever floats makes way for what was drawn before it, so a catch card comes first.
        shown.sort_by_key(|&who| self.seats[who.index()].stack.len() == 1);
        for &who in &shown {
            self.turn_to(who);
            let still = self.seat().reader.actions().still();
            self.show(&mut canvas, &mut occupancy, &still, &mut Outbox::default(), shown.last() == Some(&who));
        }
        self.turn_to(AnglerId::FIRST);
        self.magnifier.inspect(|&middle| magnifier::magnify(&mut canvas, middle));
        if self.is_unsaved() {
            screens::shell::draw_unsaved_mark(&mut canvas, &self.art, &self.words);
        }
        (self.frame, self.occupancy) = (canvas, occupancy);
        &self.frame
    }

    /// One pass of a player's top screen. While drawing, `canvas` is the frame, taken out of `self`.
    fn show(
        &mut self,
        canvas: &mut Canvas,
        occupancy: &mut Occupancy,
        input: &Actions,
        out: &mut Outbox,
        with_toasts: bool,
    ) {
        let under_a_mark = self.is_unsaved();
        let bounds = if canvas.bounds().is_empty() { self.frame.bounds() } else { canvas.bounds() };
        let Self { art, words, settings, backdrop, faults, .. } = self;
        let Some(Layer { screen, focus, age }) = self.seats[self.serving.index()].stack.last_mut() else { return };
        focus.begin(input);
        let profile = self.session.profile_name().map(|name| name.as_str());
        let theme = Theme::NIGHT;
        let mut ui = Ui {
            canvas,
            bounds,
            art,
            words,
            settings,
            profile,
            opened_menus: self.session.opened_menus(),
            backdrop,
            input,
            out,
            theme,
            player: self.game.host().has_company().then_some(self.serving.index()),
            age: *age,
            focus,
            occupancy,
            faults,
        };
        screen.show(&mut ui, self.game.view(self.serving));
        let screens_theme = std::mem::replace(&mut ui.theme, theme);
        ui.offer_the_magnifier();
        if with_toasts {
            self.toasts.draw(&mut ui, screen.presence(), under_a_mark);
        }
        if screen.presence() == Presence::Menu {
            ui.theme = screens_theme;
            ui.offer_to_explain();
            ui.theme = theme;
        }
        ui.callout();
        ui.show_explanation(screen.presence() != Presence::Live);
    }

    fn top(&mut self) -> &mut Layer {
        self.seat().stack.last_mut().expect("a player's stack is never empty")
    }

    /// Whether the last picture will do until the next input: time stands still, and the player is away.
    pub fn is_resting(&self, window_has_focus: bool) -> bool {
        let away = !window_has_focus || self.front_seat().stack.last().is_some_and(|layer| layer.screen.is_a_break());
        away && self.is_paused() && self.untouched > REST_AFTER
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The keys of the menus that are no longer new in the open profile.
    pub fn opened_menus(&self) -> &[String] {
        self.session.opened_menus()
    }

    pub fn words(&self) -> &Localizer {
        &self.words
    }

    /// The widgets of the top screen.
    pub fn targets(&self) -> &[Target] {
        self.front_seat().stack.last().map_or(&[], |layer| layer.focus.targets())
    }

    /// What the top screen wrote in the frame that has just been drawn. It is noted only with larger text on.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.front_seat().stack.last().into_iter().flat_map(|layer| layer.focus.texts())
    }

    pub fn focus(&self) -> Option<Rect> {
        self.front_seat().stack.last()?.focus.current()
    }

    /// Shows a notice that no screen asked for.
    pub fn notify(&mut self, toast: Toast) {
        self.toasts.push(toast);
    }

    /// The notices that are showing or waiting.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.toasts.texts()
    }

    /// What could not be shown properly since the last call: missing messages, sprites and glyphs, clipped text, and
    /// whatever covers something else in the last frame.
    pub fn take_faults(&mut self) -> BTreeSet<String> {
        self.faults.extend(self.words.take_faults());
        self.faults.extend(std::mem::take(&mut self.occupancy).overlaps());
        std::mem::take(&mut self.faults)
    }
}
