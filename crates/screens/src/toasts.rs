//! Short notices that come and go at the top of the frame, or at the foot of a menu.

use std::collections::VecDeque;

use canvas::Rect;

use crate::screen::Presence;
use crate::ui::Ui;

/// The widest toast on the bank, and over a menu, whose page is no wider.
const WIDEST: (i32, i32) = (314, 624);
const ICON: i32 = 20;
/// The icon and the margins.
const BESIDE_THE_TEXT: i32 = ICON + 14;
/// A toast stays for a while, and a little longer for each character; in steps.
const STAY: (u32, u32) = (110, 3);
const SLIDE_STEPS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Toast {
    text: String,
    /// The name of a sprite.
    icon: &'static str,
    age: u32,
}

impl Toast {
    pub(crate) fn new(icon: &'static str, text: String) -> Self {
        Self { text, icon, age: 0 }
    }

    pub(crate) fn warning(text: String) -> Self {
        Self::new("icon_warning", text)
    }

    fn steps_left(&self) -> u32 {
        (STAY.0 + STAY.1 * self.text.chars().count() as u32).saturating_sub(self.age)
    }
}

#[derive(Default)]
pub(crate) struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub(crate) fn push(&mut self, toast: Toast) {
        match self.0.iter_mut().find(|shown| shown.text == toast.text) {
            Some(shown) => shown.age = shown.age.min(SLIDE_STEPS),
            None => self.0.push_back(toast),
        }
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|toast| toast.text.as_str())
    }

    pub(crate) fn step(&mut self, over: Presence) {
        // Those that wait hurry the oldest along.
        let waiting = self.0.len().saturating_sub(most_at_once(over)) as u32;
        for (toast, hurry) in self.0.iter_mut().take(most_at_once(over)).zip([waiting, 0]) {
            toast.age += 1 + hurry;
        }
        self.0.retain(|toast| toast.steps_left() > 0);
    }

    pub(crate) fn draw(&self, ui: &mut Ui, over: Presence) {
        let in_a_menu = over == Presence::Menu;
        let mut lane = lane(ui.bounds, over);
        lane.take_top(ui.under_the_clock());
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
    let between_windows = frame.w - 2 * crate::fishing::WINDOW_REACH;
    frame.centred(if over == Presence::Menu { WIDEST.1 } else { WIDEST.0.min(between_windows) }, frame.h - 12)
}
