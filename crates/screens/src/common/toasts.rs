//! Short notices that come and go at the top of the frame, or at the foot of a menu.

use std::collections::VecDeque;

use canvas::Rect;
use i18n::Localizer;
use ui::LINE;

use crate::common::{Presence, Ui};

/// The widest toast on the bank, and over a menu, whose page is no wider.
const WIDEST: (i32, i32) = (314, 624);
const ICON: i32 = 20;
/// The icon and the margins.
const BESIDE_THE_TEXT: i32 = ICON + 14;
/// A toast stays for a while, and a little longer for each character; in steps.
const STAY: (u32, u32) = (110, 3);
const SLIDE_STEPS: u32 = 6;

/// Words a notice in the language that it is given.
type Wording = Box<dyn Fn(&Localizer) -> String>;

pub struct Toast {
    text: String,
    /// The name of a sprite.
    icon: &'static str,
    age: u32,
    /// Only an urgent one has it. That waits for no ordinary notice, is hurried by none, and outlasts a language.
    wording: Option<Wording>,
}

impl Toast {
    pub fn new(icon: &'static str, text: String) -> Self {
        Self { text, icon, age: 0, wording: None }
    }

    pub fn warning(text: String) -> Self {
        Self::new("icon_warning", text)
    }

    /// A warning about the player's files.
    pub fn urgent(words: &Localizer, wording: impl Fn(&Localizer) -> String + 'static) -> Self {
        let warning = Self::warning(wording(words));
        Self { wording: Some(Box::new(wording)), ..warning }
    }

    fn is_urgent(&self) -> bool {
        self.wording.is_some()
    }

    fn steps_left(&self) -> u32 {
        (STAY.0 + STAY.1 * self.text.chars().count() as u32).saturating_sub(self.age)
    }
}

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn push(&mut self, toast: Toast) {
        let place = self.0.iter().take_while(|shown| shown.is_urgent() || !toast.is_urgent()).count();
        match self.0.iter_mut().find(|shown| shown.text == toast.text) {
            Some(shown) => shown.age = shown.age.min(SLIDE_STEPS),
            None => self.0.insert(place, toast),
        }
    }

    /// Shows it at once, ahead of other urgent ones too.
    pub fn push_first(&mut self, toast: Toast) {
        self.0.retain(|shown| shown.text != toast.text);
        self.0.push_front(toast);
    }

    /// The urgent ones begin again in the new language, and the rest go.
    pub fn translate(&mut self, words: &Localizer) {
        self.0.retain_mut(|toast| {
            let Some(wording) = &toast.wording else { return false };
            (toast.text, toast.age) = (wording(words), toast.age.min(SLIDE_STEPS));
            true
        });
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|toast| toast.text.as_str())
    }

    pub fn step(&mut self, over: Presence) {
        // Those that wait hurry the oldest along.
        let waiting = self.0.len().saturating_sub(most_at_once(over)) as u32;
        for (toast, hurry) in self.0.iter_mut().take(most_at_once(over)).zip([waiting, 0]) {
            toast.age += if toast.is_urgent() { 1 } else { 1 + hurry };
        }
        self.0.retain(|toast| toast.steps_left() > 0);
    }

    /// `under_a_mark` leaves room for the mark of an unsaved game.
    pub fn draw(&self, ui: &mut Ui, over: Presence, under_a_mark: bool) {
        let in_a_menu = over == Presence::Menu;
        let mut lane = lane(ui.bounds, over);
        lane.take_top(ui.under_the_clock().max(if under_a_mark { LINE } else { 0 }));
        for toast in self.0.iter().take(most_at_once(over)) {
            let style = ui.reading(&toast.text, lane.w - BESIDE_THE_TEXT, ui.bounds.h);
            let width = ui.width(&toast.text, style).min(lane.w - BESIDE_THE_TEXT);
            let height = ui.paragraph_height(width, &toast.text, style) + 10;
            let tucked = (SLIDE_STEPS - toast.age.min(toast.steps_left()).min(SLIDE_STEPS)) as i32;
            let slid = ui.sway(tucked * (height + 3) / SLIDE_STEPS as i32);
            let area = if in_a_menu {
                // A footer's hints end at its right, so its left is the emptiest part of a page.
                lane.take_bottom(height).take_left(width + BESIDE_THE_TEXT).shift(0, slid)
            } else {
                lane = lane.shift(0, -slid);
                Rect { h: height, ..lane.take_top(height + 3) }.centred(width + BESIDE_THE_TEXT, height)
            };
            let mut room = ui.panel(area);
            ui.sprite(toast.icon, room.take_left(ICON).shift(-2, 0));
            ui.paragraph(room.shift(0, 1), &toast.text, style);
        }
    }
}

fn most_at_once(over: Presence) -> usize {
    if over == Presence::Menu { 1 } else { 2 }
}

/// The column that toasts keep to. On the bank it runs between the corners where the water windows hang.
fn lane(frame: Rect, over: Presence) -> Rect {
    let between_windows = frame.w - 2 * crate::common::WINDOW_REACH;
    frame.centred(if over == Presence::Menu { WIDEST.1 } else { WIDEST.0.min(between_windows) }, frame.h - 12)
}
