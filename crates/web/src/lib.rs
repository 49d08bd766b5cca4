//! The game in a browser's tab. The scripts in `web/` own the page, and call a [`Tab`] for everything else.

mod keys;
mod pads;
mod page;

use std::path::Path;
use std::time::Duration;

use app::{App, Effect, Launch, Link};
use audio::Mixer;
use canvas::Canvas;
use i18n::Language;
use profiles::DataFolder;
use ui::Viewport;
use ui::input::{Button, Input, KeyLayout, MouseButton, Thumb};
use wasm_bindgen::prelude::*;

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A frame this close to a sixtieth of a second counts as one, so that jitter does not skip and double steps.
const JITTER: Duration = Duration::from_millis(1);

#[wasm_bindgen]
pub struct Tab {
    app: App,
    /// `None` until the browser allows sound.
    mixer: Option<Mixer>,
    volumes: audio::Volumes,
    keys: KeyLayout,
    pads: pads::Pads,
    viewport: Viewport,
    /// Pixels at the left of the picture that are the touch screen's buttons.
    strip: i32,
    /// While tracing, what was on the screen in the last frame.
    trace: Option<Vec<String>>,
}

#[wasm_bindgen]
impl Tab {
    /// `languages` are the browser's, best first. With `trace`, the game's events and widgets go to the console.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: Vec<String>, entropy: f64, trace: bool) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
        let mut app = App::new(Launch {
            files: tightline::files(),
            content: tightline::content(),
            album: tightline::album(),
            data: DataFolder::new(store::Browser::new(page::Storage)),
            language: None,
            system_languages: languages.iter().filter_map(|tag| Language::from_tag(tag)).collect(),
            profile: None,
            entropy: entropy.to_bits(),
        })?;
        app.note_fullscreen(false);
        Ok(Self {
            app,
            mixer: None,
            volumes: Default::default(),
            keys: KeyLayout::default(),
            pads: pads::Pads::default(),
            viewport: Viewport::fit(0, 0),
            strip: 0,
            trace: trace.then(Vec::new),
        })
    }

    /// Plays on for the `milliseconds` since the last call, in a page of this many screen pixels.
    pub fn frame(&mut self, milliseconds: f64, width: i32, height: i32, has_focus: bool) {
        let (elapsed, before) = (Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default(), self.viewport);
        self.viewport = self.app.viewport_for(width, height).beside(self.strip, width, height);
        self.app.resize(self.viewport);
        let stepped = self.app.advance(if elapsed.abs_diff(FRAME) < JITTER { FRAME } else { elapsed });
        self.carry_out();
        if self.viewport != before || stepped && !self.app.is_resting(has_focus) {
            let strip = (self.strip > 0).then(|| self.app.thumb_strip());
            let (frame, scale) = (self.app.draw(), self.viewport.scale);
            let strip = strip.as_ref().map_or(&[][..], Canvas::bytes);
            page::show(frame.bytes(), strip, frame.height(), scale);
        }
    }

    /// Lets a menu answer a press at once. Safari opens a file chooser or the clipboard only within the press itself.
    pub fn answer(&mut self) {
        if self.app.is_paused() {
            self.app.step();
            self.carry_out();
        }
    }

    fn carry_out(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Happened(event) if self.trace.is_some() => page::trace(&format!("{event:?}")),
                Effect::Sound(cue, pan) => self.mixer.iter_mut().for_each(|mixer| mixer.play(cue, pan)),
                Effect::Volumes(volumes) => self.volumes = volumes,
                Effect::Fullscreen(on) => page::set_fullscreen(on),
                Effect::ChooseFile => page::choose_file(),
                Effect::Paste => page::paste(),
                Effect::CopyCode(code) => page::copy_link("match", &code),
                Effect::Happened(_) | Effect::Quit => {}
            }
        }
        self.trace_the_screen();
    }

    /// Each widget is given with its place on the page.
    fn trace_the_screen(&mut self) {
        let Some(before) = &mut self.trace else { return };
        let place = |target: &ui::Target| {
            let (x, y) = target.area.centre();
            let [x, y] = [x + self.strip, y].map(|along| (along as f32 * self.viewport.scale) as i32);
            format!("{} @{x},{y}", target.label)
        };
        let widgets = format!("Showing {:?}", Vec::from_iter(self.app.targets().iter().map(place)));
        let lines = Vec::from_iter(self.app.notices().map(|text| format!("Notice {text}")).chain([widgets]));
        lines.iter().filter(|line| !before.contains(line)).for_each(|line| page::trace(line));
        *before = lines;
    }

    /// By the event's `code`. True if the key is the game's, and so not for the browser.
    pub fn key(&mut self, code: &str, is_down: bool, with_alt: bool, is_repeat: bool) -> bool {
        let inputs = keys::inputs(code, &self.keys, is_down, with_alt, is_repeat);
        inputs.iter().flatten().for_each(|&input| self.app.input(input));
        inputs.is_some()
    }

    /// The keys that hold letters, and what the player's layout prints on each.
    #[wasm_bindgen(js_name = setKeyLayout)]
    pub fn set_key_layout(&mut self, codes: Vec<String>, labels: Vec<String>) {
        let typed = codes.iter().zip(labels).filter_map(|(code, label)| keys::place(code).zip(label.chars().next()));
        self.keys = KeyLayout::new(typed);
        self.app.set_key_layout(self.keys.clone());
    }

    /// Typed or pasted.
    pub fn write(&mut self, text: &str) {
        self.app.write(text);
    }

    fn place(&self, x: f32, y: f32) -> (i32, i32) {
        let (x, y) = self.viewport.to_frame(x, y);
        (x - self.strip, y)
    }

    pub fn point(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        [Input::ByTouch(false), Input::Pointer(x, y)].into_iter().for_each(|input| self.app.input(input));
    }

    /// `button` is numbered as in a mouse event.
    pub fn click(&mut self, button: usize, is_down: bool) {
        if let Some(&button) = [MouseButton::Left, MouseButton::Middle, MouseButton::Right].get(button) {
            self.app.input(if is_down { Input::Down } else { Input::Up }(Button::Mouse(button)));
        }
    }

    /// Positive is away from the hand.
    pub fn wheel(&mut self, notches: i32) {
        self.app.input(Input::Wheel(notches));
    }

    /// From now on the picture has buttons for a thumb, and prompts show them.
    #[wasm_bindgen(js_name = expectTouch)]
    pub fn expect_touch(&mut self) {
        self.strip = Thumb::STRIP;
        self.app.input(Input::ByTouch(true));
    }

    pub fn touch(&mut self, finger: i32, x: f32, y: f32) {
        self.app.touch(finger, self.place(x, y));
    }

    pub fn slide(&mut self, finger: i32, x: f32, y: f32) {
        self.app.slide(finger, self.place(x, y));
    }

    pub fn lift(&mut self, finger: i32) {
        self.app.lift(finger);
    }

    /// The state of a pad of the standard mapping. Returns how hard it should shake, from 0 to 1.
    pub fn pad(&mut self, number: usize, name: &str, buttons: &[f32], axes: &[f32]) -> f32 {
        self.pads.read(number, name, buttons, axes).into_iter().for_each(|input| self.app.pad_input(number, input));
        self.app.rumble(number)
    }

    pub fn unplug(&mut self, pad: usize) {
        self.pads.forget(pad);
        self.app.pad_input(pad, Input::Interrupted);
    }

    /// The page has lost the focus, is hidden or is closing.
    pub fn interrupt(&mut self) {
        self.app.input(Input::Interrupted);
        self.save();
    }

    /// True if nothing would be lost with the page.
    pub fn save(&mut self) -> bool {
        self.app.save_now()
    }

    /// Another tab has taken over. Whatever could not be saved is downloaded.
    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) {
        if self.app.is_unsaved() {
            self.app.export_profile(None);
        }
    }

    #[wasm_bindgen(js_name = noteFullscreen)]
    pub fn note_fullscreen(&mut self, on: bool) {
        self.app.note_fullscreen(on);
    }

    #[wasm_bindgen(js_name = noteCopied)]
    pub fn note_copied(&mut self, is_copied: bool) {
        self.app.note_copied(is_copied);
    }

    /// The month counts from 1.
    #[wasm_bindgen(js_name = setDate)]
    pub fn set_date(&mut self, year: u32, month: u32, day: u32) {
        self.app.set_date(year, month, day);
    }

    /// A profile or a pack that was dropped or chosen.
    pub fn receive(&mut self, name: &str, bytes: Vec<u8>) {
        self.app.receive(Path::new(name), bytes);
    }

    pub fn refuse(&mut self, name: String, most_megabytes: u32) {
        self.app.tell_too_large(name, most_megabytes);
    }

    /// One `key=text` of the page's link.
    pub fn follow(&mut self, key: &str, text: &str) {
        Link::new(key, text).into_iter().for_each(|link| self.app.follow(link));
    }

    /// The code of the language that the game is speaking.
    pub fn language(&self) -> String {
        self.app.words().language().key().to_owned()
    }

    /// The next `frames` of sound, left and right in turn. `seed` picks the evening's music.
    pub fn sound(&mut self, rate: u32, frames: usize, seed: u32) -> Vec<f32> {
        let mixer = self.mixer.get_or_insert_with(|| Mixer::seeded(rate, seed.into()));
        mixer.set_volumes(self.volumes);
        mixer.set_ambience(self.app.ambience());
        let mut samples = vec![0.0; 2 * frames];
        mixer.render(&mut samples);
        samples
    }
}
