//! The window's loop: events in, a step of the app, and a picture and sounds out.

use std::io::Write;
use std::ops::ControlFlow;

use app::{App, Effect};
use chrono::Datelike;
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};
use ui::input::Input;
use ui::{Viewport, WindowPlace};

use crate::chooser::Chooser;
use crate::desktop::{Desktop, TITLE};
use crate::events::Events;
use crate::pace::{self, Pace};
use crate::pads::Pads;
use crate::picture::Picture;
use crate::place::PlaceWatcher;
use crate::speaker::Speaker;
use crate::{Display, crash, leaving};

/// Vertices and indices that macroquad keeps room for. A frame is one rectangle.
const BATCH: usize = 64;

#[derive(Clone, Copy)]
pub struct Options {
    /// Prints the game's events and the widgets on show.
    pub trace: bool,
    /// Draws as fast as the machine can, and prints a line after each frame.
    pub uncapped: bool,
}

/// Runs the game until the player quits, or the system asks it to leave.
pub fn play(Display(desktop): Display, mut app: App, options: Options) {
    app.bake_ahead();
    tell_the_date(&mut app);
    let place = WindowPlace::choose(app.window_place(), &desktop.screens());
    let mut conf = Conf {
        window_title: TITLE.to_owned(),
        window_width: place.area.width,
        window_height: place.area.height,
        high_dpi: true,
        icon: Some(Icon { small: icon_bytes(16), medium: icon_bytes(32), big: icon_bytes(64) }),
        platform: Platform { swap_interval: options.uncapped.then_some(0), ..Platform::default() },
        ..Conf::default()
    };
    desktop.configure(&mut conf);
    let conf =
        macroquad::conf::Conf { draw_call_vertex_capacity: BATCH, draw_call_index_capacity: BATCH, ..conf.into() };
    let fullscreen = app.starts_fullscreen();
    leaving::hold(app);
    crash::set_window_opening(true);
    macroquad::Window::from_config(conf, async move {
        let mut window = Window::new(desktop, place, fullscreen, options);
        crash::set_window_opening(false);
        while crash::guard(|| leaving::with_app(|app| window.frame(app))).is_continue() {
            next_frame().await;
            window.frame_was_shown();
        }
    });
    // Where a close cannot be put off, the loop has ended without a last frame.
    leaving::save_and_close();
}

fn tell_the_date(app: &mut App) {
    let today = chrono::Local::now();
    app.set_date(today.year_ce().1, today.month(), today.day());
}

fn icon_bytes<const BYTES: usize>(size: i32) -> [u8; BYTES] {
    app::icon(size).bytes().try_into().expect("four bytes a pixel")
}

struct Window {
    desktop: Box<dyn Desktop>,
    events: Events,
    viewport: Viewport,
    picture: Picture,
    speaker: Speaker,
    /// Looking for pads takes a while, and waits until the first frame is shown.
    pads: Option<Pads>,
    chooser: Chooser,
    pace: Pace,
    place: PlaceWatcher,
    fullscreen: bool,
    /// While tracing, the widgets that were printed last.
    trace: Option<Vec<String>>,
    /// While uncapped, how many frames have been shown.
    frames: Option<u64>,
}

impl Window {
    fn new(mut desktop: Box<dyn Desktop>, place: WindowPlace, fullscreen: bool, options: Options) -> Self {
        desktop.attach(place);
        if fullscreen {
            desktop.set_fullscreen(true);
        }
        if desktop.may_put_off_closing() {
            prevent_quit();
        }
        Self {
            events: Events::new(&*desktop),
            desktop,
            viewport: Viewport::fit(place.area.width, place.area.height),
            picture: Picture::new(),
            speaker: Speaker::open(),
            pads: None,
            chooser: Chooser::default(),
            pace: Pace::new(options.uncapped),
            place: PlaceWatcher::new(place),
            fullscreen,
            trace: options.trace.then(Vec::new),
            frames: options.uncapped.then_some(0),
        }
    }

    fn frame(&mut self, app: &mut App) -> ControlFlow<leaving::Reason> {
        // What came since the last frame may be what wakes the game.
        self.listen(app);
        if app.is_resting(self.events.has_focus()) && !is_quit_requested() {
            self.rest(app);
        }
        let elapsed = self.pace.wait();
        // macroquad's events were read before the wait. Whatever can be read apart from them is read again after it.
        self.listen(app);

        let (width, height) = macroquad::miniquad::window::screen_size();
        self.viewport = app.viewport_for(width as i32, height as i32);
        app.resize(self.viewport);
        app.advance(elapsed);
        if crash::take_background_failure() {
            app.tell_background_error();
        }
        // The app saves first, and then decides.
        if is_quit_requested() {
            app.quit();
        }
        let flow = self.carry_out(app);
        self.watch_the_desktop(app, flow.is_break());
        flow?;
        self.trace_widgets(app);

        if self.picture.size() != self.viewport.size || !app.is_resting(self.events.has_focus()) {
            self.picture.load(self.viewport.size, app.draw().bytes());
        }
        self.picture.show(self.viewport.scale);
        ControlFlow::Continue(())
    }

    fn frame_was_shown(&mut self) {
        if let Some(frames) = &mut self.frames {
            *frames += 1;
            print(format_args!("Frame {frames}"));
        }
        self.pads.get_or_insert_with(Pads::new);
    }

    fn listen(&mut self, app: &mut App) {
        self.events.read(&mut *self.desktop, self.viewport).into_iter().for_each(|input| app.input(input));
        self.desktop.take_dropped().iter().for_each(|path| app.install(path));
        self.chooser.poll(app);
        let Some(pads) = &mut self.pads else { return };
        // Pads are heard by every program at once.
        pads.poll(|pad, input| {
            if self.events.has_focus() || input == Input::Interrupted {
                app.pad_input(pad, input)
            }
        });
    }

    fn rest(&mut self, app: &mut App) {
        let focused = self.events.has_focus();
        let pointer = focused.then(|| self.desktop.pointer()).flatten();
        pace::rest(!focused || pointer.is_some(), || {
            self.listen(app);
            let pointer_stirred = pointer.is_some() && self.desktop.pointer() != pointer;
            !app.is_resting(focused) || pointer_stirred || leaving::is_asked()
        });
    }

    fn carry_out(&mut self, app: &mut App) -> ControlFlow<leaving::Reason> {
        for effect in app.take_effects() {
            match effect {
                Effect::Happened(event) if self.trace.is_some() => print(format_args!("{event:?}")),
                Effect::Happened(_) => {}
                Effect::Sound(cue, pan) => self.speaker.play(cue, pan),
                Effect::Volumes(volumes) => self.speaker.set_volumes(volumes),
                Effect::Fullscreen(on) => {
                    self.fullscreen = on;
                    self.desktop.set_fullscreen(on);
                }
                Effect::ChooseFile => self.chooser.open(),
                Effect::Paste => macroquad::miniquad::window::clipboard_get().iter().for_each(|text| app.write(text)),
                Effect::CopyCode(code) => {
                    macroquad::miniquad::window::clipboard_set(&code);
                    app.note_copied(true);
                }
                Effect::Quit => return ControlFlow::Break(leaving::Reason::PlayerQuit),
            }
        }
        self.speaker.set_ambience(app.ambience());
        self.pads.iter_mut().for_each(|pads| pads.rumble(|pad| app.rumble(pad)));
        if leaving::is_asked() { ControlFlow::Break(leaving::Reason::SystemAsked) } else { ControlFlow::Continue(()) }
    }

    /// Now and then: the date, the window's place, and the keyboard's layout.
    fn watch_the_desktop(&mut self, app: &mut App, is_last_frame: bool) {
        if !self.place.is_due() && !is_last_frame {
            return;
        }
        tell_the_date(app);
        let shape = if self.fullscreen { None } else { self.desktop.shape() };
        if let Some(place) = self.place.see(shape, is_last_frame) {
            app.remember_window(place);
        }
        if let Some(layout) = self.desktop.key_layout() {
            self.events.set_key_layout(layout.clone());
            app.set_key_layout(layout);
        }
    }

    fn trace_widgets(&mut self, app: &App) {
        if let Some(shown) = &mut self.trace
            && !app.targets().iter().map(|target| &target.label).eq(&*shown)
        {
            *shown = app.targets().iter().map(|target| target.label.clone()).collect();
            print(format_args!("Showing {shown:?}"));
        }
    }
}

/// The game plays on if nobody is reading.
fn print(line: std::fmt::Arguments) {
    writeln!(std::io::stdout(), "{line}").ok();
}
