//! Buttons, slots, steppers, sliders and tabs.

use canvas::{Colour, Rect};

use super::focus::Response;
use super::{Feedback, Host, LINE, Sound, Ui};
use crate::input::Action;

const SLIDER_STOPS: f32 = 10.0;

impl<H: Host> Ui<'_, H> {
    /// The face of a button.
    pub fn plate(&mut self, area: Rect, lit: bool, enabled: bool) {
        let theme = self.theme;
        let face = if enabled { theme.raised } else { theme.raised.mix(theme.panel, 0.7) };
        let face = if lit { theme.lit } else { face };
        self.rounded(area, theme.outline);
        let inner = area.inset(1);
        self.canvas.fill(inner, face);
        self.canvas.fill(Rect { h: 1, ..inner }, face.mix(Colour::WHITE, 0.18));
        self.canvas.fill(Rect::new(inner.x, inner.bottom() - 1, inner.w, 1), face.mix(theme.outline, 0.4));
    }

    /// A button with no text, to be drawn on. A disabled one can still be used, so that it can say why not.
    pub fn tile(&mut self, area: Rect, label: &str, enabled: bool) -> Response {
        let response = self.target(area, label);
        self.plate(area, response.focused, enabled);
        if response.focused {
            self.brackets(area);
        }
        if response.used && enabled {
            self.out.sound(Sound::Confirm);
        }
        response
    }

    /// A hollow for an item or a fish, to be drawn in.
    pub fn slot(&mut self, area: Rect, label: &str) -> Response {
        let response = self.target(area, label);
        self.well(area);
        if response.focused {
            self.canvas.fill(area.inset(1), self.theme.accent.faded(0.12));
            self.brackets(area);
        }
        response
    }

    /// Looks best 20 high.
    pub fn button(&mut self, area: Rect, text: &str) -> bool {
        self.text_tile(area, text, true)
    }

    /// A button that is greyed unless `enabled`. True if it was used, either way.
    pub fn text_tile(&mut self, area: Rect, text: &str, enabled: bool) -> bool {
        let response = self.tile(area, text, enabled);
        let style = self.reading(text, area.w - 6, area.h.min(2 * LINE) - 2);
        let style = if enabled { style } else { style.colour(self.theme.dim) };
        self.label(area.pad(3, 0).shift(0, -1), text, style.centre());
        response.used
    }

    /// A small triangle pointing along `(dx, dy)`, one of which is 0.
    pub fn arrow(&mut self, area: Rect, (dx, dy): (i32, i32), colour: Colour) {
        let (x, y) = area.centre();
        for back in 0..4 {
            let (tip_x, tip_y) = (x + dx * (1 - back), y + dy * (1 - back));
            let (spread_x, spread_y) = (back * dy.abs(), back * dx.abs());
            self.canvas.line((tip_x - spread_x, tip_y - spread_y), (tip_x + spread_x, tip_y + spread_y), colour);
        }
    }

    /// A row with a name on the left. Returns the room on its right.
    fn row(&mut self, area: Rect, name: &str) -> (Response, Rect) {
        let response = self.target(area, name);
        if response.focused {
            self.rounded(area, self.theme.accent.faded(0.1));
            self.brackets(area);
        }
        let mut rest = area.pad(5, 1);
        if !name.is_empty() {
            let cell = rest.take_left(rest.w * 11 / 20);
            self.label(cell, name, self.reading_line(name, cell.w));
        }
        (response, rest)
    }

    /// `name  < value >`; an empty name leaves the whole row to the value. Returns -1, 0 or 1.
    pub fn stepper(&mut self, area: Rect, name: &str, value: &str) -> i32 {
        let (response, mut field) = self.row(area, name);
        self.well(field);
        let (less, more) = (field.take_left(14), field.take_right(14));
        let colour = if response.focused { self.theme.accent } else { self.theme.dim };
        self.arrow(less, (-1, 0), colour);
        self.arrow(more, (1, 0), colour);
        self.label(field, value, self.reading(value, field.w, field.h).centre());
        let turn = match response {
            Response { used: true, .. } if self.clicked(less.inset(-4)) => -1,
            Response { used: true, .. } => 1,
            Response { focused: true, .. } => self.take_direction(Action::Left, Action::Right),
            _ => 0,
        };
        if turn != 0 {
            self.out.sound(Sound::Move);
        }
        turn
    }

    /// A stepper over `options` that wraps round. Returns the new choice.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        area: Rect,
        name: &str,
        value: &str,
        options: &[T],
        current: T,
    ) -> Option<T> {
        let turn = self.stepper(area, name, value);
        let at = options.iter().position(|&option| option == current).unwrap_or(0) as i32;
        (turn != 0 && !options.is_empty()).then(|| options[(at + turn).rem_euclid(options.len() as i32) as usize])
    }

    /// The picture of a switch, 26 wide.
    pub fn switch(&mut self, area: Rect, on: bool) {
        let mut track = area.centred(26, 12);
        self.rounded(track, if on { self.theme.good.mix(self.theme.well, 0.3) } else { self.theme.outline });
        let knob = if on { track.take_right(13) } else { track.take_left(13) };
        self.rounded(knob.inset(1), if on { self.theme.text } else { self.theme.dim });
    }

    /// True if it was switched.
    pub fn toggle(&mut self, area: Rect, name: &str, on: bool) -> bool {
        let (response, mut field) = self.row(area, name);
        self.switch(field.take_left(26), on);
        self.label(field.pad(6, 0), &self.words.get(if on { "switch-on" } else { "switch-off" }), self.dim());
        let switched = response.used || response.focused && self.take_direction(Action::Left, Action::Right) != 0;
        if switched {
            self.out.sound(Sound::Confirm);
        }
        switched
    }

    /// A share from 0 to 1 in tenths. Returns the new one.
    pub fn slider(&mut self, area: Rect, name: &str, share: f32) -> Option<f32> {
        let (response, field) = self.row(area, name);
        let track = field.centred(field.w - 4, 6);
        self.bar(track, share, self.theme.water);
        self.rounded(
            Rect::new(track.x + ((track.w - 1) as f32 * share) as i32 - 2, track.y - 3, 5, 12),
            self.theme.text,
        );
        let stop = (share * SLIDER_STOPS).round();
        let wanted = if self.hovered(field.pad(-4, 0)) && self.input.held(Action::Click) {
            ((self.input.pointer.0 - track.x) as f32 / track.w as f32 * SLIDER_STOPS).round()
        } else if response.focused {
            stop + self.take_direction(Action::Left, Action::Right) as f32
        } else {
            stop
        };
        let wanted = wanted.clamp(0.0, SLIDER_STOPS);
        (wanted != stop).then(|| {
            self.out.sound(Sound::Move);
            wanted / SLIDER_STOPS
        })
    }
}
