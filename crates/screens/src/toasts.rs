//! Short notices that come and go at the top of the frame.

use std::collections::VecDeque;

use canvas::Rect;

use crate::ui::Ui;

const MOST_AT_ONCE: usize = 2;
const WIDEST: i32 = 280;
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

    pub(crate) fn step(&mut self) {
        // Those that wait hurry the oldest along.
        let waiting = self.0.len().saturating_sub(MOST_AT_ONCE) as u32;
        for (toast, hurry) in self.0.iter_mut().take(MOST_AT_ONCE).zip([waiting, 0]) {
            toast.age += 1 + hurry;
        }
        self.0.retain(|toast| toast.steps_left() > 0);
    }

    pub(crate) fn draw(&self, ui: &mut Ui) {
        const ICON: i32 = 20;
        let mut top = 6 + ui.under_the_clock();
        for toast in self.0.iter().take(MOST_AT_ONCE) {
            let style = ui.reading(&toast.text, WIDEST, ui.bounds.h);
            let width = ui.width(&toast.text, style).min(WIDEST);
            let height = ui.paragraph_height(width, &toast.text, style) + 10;
            let tucked = (SLIDE_STEPS - toast.age.min(toast.steps_left()).min(SLIDE_STEPS)) as i32;
            top -= ui.sway(tucked * (height + 3) / SLIDE_STEPS as i32);
            let area = Rect { y: top, ..ui.bounds.centred(width + ICON + 14, height) };
            let mut room = ui.panel(area);
            ui.sprite(toast.icon, room.take_left(ICON).shift(-2, 0));
            ui.paragraph(room.shift(0, 1), &toast.text, style);
            top += height + 3;
        }
    }
}
