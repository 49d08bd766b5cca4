//! A word that leaps from the water and fades.

use canvas::Rect;
use game::Game;
use world::Point;

use super::above;
use crate::ui::{Style, Ui};

const STEPS: u32 = 55;

/// A new shout silences the last.
#[derive(Default)]
pub(super) struct Shouts(Option<Shout>);

struct Shout {
    /// Names the message `shout-<id>`.
    id: &'static str,
    place: Point,
    age: u32,
}

impl Shouts {
    pub(super) fn add(&mut self, id: &'static str, place: Point) {
        self.0 = Some(Shout { id, place, age: 0 });
    }

    pub(super) fn step(&mut self) {
        self.0 = self.0.take().map(|shout| Shout { age: shout.age + 1, ..shout }).filter(|shout| shout.age < STEPS);
    }

    pub(super) fn show(&self, ui: &mut Ui, game: &Game) {
        let Some(Shout { id, place, age }) = self.0 else { return };
        let (text, style) = (ui.words.of("shout", id), Style::HEADING.colour(ui.theme.accent).outlined());
        let hop = [0, 5, 9, 12, 13, 12, 11].get(age as usize).copied().unwrap_or(10 + age as i32 / 12);
        let area: Rect = above(ui, game, place, (ui.width(&text, style), 16), 10 + hop);
        ui.label(area, &text, style);
    }
}
