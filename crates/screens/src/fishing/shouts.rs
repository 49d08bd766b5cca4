//! Short words that pop up over the water, such as the one for a hooked fish.

use base::Trick;
use canvas::Rect;
use game::PlayerView;
use game::fishing::Phase;
use ui::Style;
use world::Point;

use super::above;
use crate::common::Ui;

const STEPS: u32 = 55;

/// A new shout silences the last.
#[derive(Default)]
pub(super) struct Shouts(Option<Shout>);

struct Shout {
    /// Names the message `<family>-<id>`.
    family: &'static str,
    id: &'static str,
    place: Point,
    age: u32,
}

impl Shouts {
    pub(super) fn add(&mut self, id: &'static str, place: Point) {
        self.0 = Some(Shout { family: "shout", id, place, age: 0 });
    }

    pub(super) fn name(&mut self, trick: Trick, place: Point) {
        self.0 = Some(Shout { family: "trick", id: trick.key(), place, age: 0 });
    }

    pub(super) fn step(&mut self) {
        self.0 = self.0.take().map(|shout| Shout { age: shout.age + 1, ..shout }).filter(|shout| shout.age < STEPS);
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let Some(Shout { family, id, place, age }) = self.0 else { return };
        let (text, style) = (ui.words.of(family, id), Style::HEADING.colour(ui.theme.outline).centre());
        let hop = [0, 5, 9, 12, 13, 12, 11].get(age as usize).copied().unwrap_or(10 + age as i32 / 12);
        let mut area = above(ui, game, place, (ui.width(&text, style) + 9, 17), 18 + ui.sway(hop - 10));
        // A fight is read on the water, so its words keep above the far bank.
        if matches!(game.fishing().phase, Phase::Fighting { .. }) {
            area.y = ui.backdrop.camera(ui.bounds, game).horizon() - area.h - 8 - ui.sway(hop - 10);
        }
        let tail = Rect::new(area.centre().0 - 3, area.bottom(), 7, 4);
        ui.rounded(area.inset(-1), ui.theme.outline);
        ui.arrow(tail.shift(0, 1), (0, 1), ui.theme.outline);
        ui.rounded(area, ui.theme.accent);
        ui.arrow(tail, (0, 1), ui.theme.accent);
        ui.label(area, &text, style);
    }
}
