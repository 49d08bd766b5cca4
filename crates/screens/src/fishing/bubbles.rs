//! Speech bubbles over the water: a shout such as "Fish on!", and the reason why a fish went away.

use base::Trick;
use canvas::{Colour, Rect};
use game::PlayerView;
use game::fishing::{Miss, Phase, TrickEvent};
use ui::Style;
use world::Point;

use super::above;
use crate::common::Ui;

const SHOUT_STEPS: u32 = 55;
/// A reason stays long enough to be read twice.
const REASON_STEPS: u32 = 200;
const REASON_WIDTH: i32 = 190;

/// The message `<family>-<id>`, said at a place.
#[derive(Clone, Copy)]
struct Bubble {
    family: &'static str,
    id: &'static str,
    place: Point,
    age: u32,
}

impl Bubble {
    fn new(family: &'static str, id: &'static str, place: Point) -> Self {
        Self { family, id, place, age: 0 }
    }

    /// `None` once it has been up for its `life`.
    fn older(self, steps: u32, life: u32) -> Option<Self> {
        Some(Self { age: self.age + steps, ..self }).filter(|bubble| bubble.age < life)
    }
}

/// A new one of either kind silences the last.
#[derive(Default)]
pub(super) struct Bubbles {
    shout: Option<Bubble>,
    reason: Option<Bubble>,
}

impl Bubbles {
    pub(super) fn shout(&mut self, id: &'static str, place: Point) {
        self.shout = Some(Bubble::new("shout", id, place));
    }

    pub(super) fn name(&mut self, trick: Trick, place: Point) {
        self.shout = Some(Bubble::new("trick", trick.key(), place));
    }

    pub(super) fn explain(&mut self, event: TrickEvent) {
        self.reason = match event {
            TrickEvent::Missed(trick, Miss::Unanswered, at) => Some(Bubble::new("missed", trick.key(), at)),
            TrickEvent::Missed(_, miss, at) => Some(Bubble::new("missed", miss.key(), at)),
            _ => None,
        };
    }

    pub(super) fn step(&mut self, game: PlayerView) {
        let phase = game.fishing().phase;
        self.shout = self.shout.and_then(|shout| shout.older(1, SHOUT_STEPS));
        // A small fish that outran a pirate has its card first.
        let ageing = u32::from(!matches!(phase, Phase::Landed(_)));
        self.reason = self.reason.filter(|_| !phase.has_a_fish_on()).and_then(|it| it.older(ageing, REASON_STEPS));
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let theme = ui.theme;
        if let Some(Bubble { family, id, place, .. }) = self.reason {
            let text = ui.words.of(family, id);
            let style = ui.reading(&text, REASON_WIDTH, ui.bounds.h).centre();
            let width = (ui.width(&text, style) + 2).min(REASON_WIDTH);
            let wanted = above(ui, game, place, (width + 10, ui.paragraph_height(width, &text, style) + 6), 16);
            let area = balloon(ui, wanted, theme.bad, theme.panel);
            ui.paragraph(area.pad(5, 3), &text, style);
        }
        if let Some(Bubble { family, id, place, age }) = self.shout {
            let (text, style) = (ui.words.of(family, id), Style::HEADING.colour(theme.outline).centre());
            let hop =
                ui.sway([0, 5, 9, 12, 13, 12, 11].get(age as usize).copied().unwrap_or(10 + age as i32 / 12) - 10);
            let mut wanted = above(ui, game, place, (ui.width(&text, style) + 9, 17), 18 + hop);
            // Over a hooked fish stands the coach's line, so the shouts of a fight keep above the far bank.
            if matches!(game.fishing().phase, Phase::Fighting { .. }) {
                wanted.y = ui.backdrop.camera(ui.bounds, game).horizon() - wanted.h - 8 - hop;
            }
            let area = balloon(ui, wanted, theme.outline, theme.accent);
            ui.label(area, &text, style);
        }
    }
}

/// Draws an empty bubble as near to `wanted` as covers nothing, and returns its place. Its tail shows only while it
/// would still point at the speaker.
fn balloon(ui: &mut Ui, wanted: Rect, edge: Colour, face: Colour) -> Rect {
    let area = ui.aside(wanted);
    let tail = Rect::new(wanted.centre().0 - 3, area.bottom(), 7, 4);
    ui.rounded(area.inset(-1), edge);
    if area.y <= wanted.y && area.x < tail.x && tail.right() < area.right() {
        ui.arrow(tail.shift(0, 1), (0, 1), edge);
        ui.arrow(tail, (0, 1), face);
    }
    ui.rounded(area, face);
    area
}
