//! With larger text on, the small print under the pointer or the focus is written again in the larger face.

use canvas::{Colour, Rect};

use super::{Host, Preferences, Skin, Style, Theme, Ui};
use crate::input::Device;

/// Of a callout's text, unless what it repeats is wider.
const USUAL_WIDTH: i32 = 172;
const MARGINS: (i32, i32) = (14, 10);
/// Rows that a callout may have to spare.
const MOST_SLACK: i32 = 16;
/// Between the cells of a row.
const GAP: i32 = 8;
/// Boxes on one line that are nearer than this belong to one row.
const ROW_REACH: i32 = 24;
/// Pixels between the places that are tried for a callout.
const SEARCH_STEP: usize = 6;
/// What it costs to cover a pixel of a widget, of other text, and of what the player is pointing at.
const COSTS: [i32; 3] = [1, 3, 1000];

/// A label or a paragraph, as it was drawn.
#[derive(Clone)]
struct Passage {
    /// The box that it was given.
    area: Rect,
    /// The part of the box that its letters took.
    inked: Rect,
    text: String,
    colour: Colour,
    small: bool,
}

/// The text of one drawing pass.
#[derive(Default)]
pub(super) struct DrawnText {
    passages: Vec<Passage>,
    card: Option<Rect>,
}

impl DrawnText {
    pub(super) fn clear(&mut self) {
        self.passages.clear();
        self.card = None;
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.passages.iter().map(|passage| passage.text.as_str())
    }

    /// Forgets what a panel has been laid over.
    pub(super) fn cover(&mut self, area: Rect) {
        self.passages.retain(|passage| !holds(area, passage));
    }

    fn legible(&self) -> impl Iterator<Item = &Passage> + Clone {
        self.passages.iter().filter(|passage| passage.small && !passage.text.is_empty())
    }

    fn within(&self, area: Rect) -> Vec<Passage> {
        self.legible().filter(|passage| holds(area, passage)).cloned().collect()
    }

    /// The card about a widget, or else the widget's own words. A bare count or price is not worth a callout.
    fn about(&self, widget: Rect) -> Vec<Passage> {
        let own = Some(self.within(widget)).filter(|own| own.iter().any(|it| it.text.contains(char::is_alphabetic)));
        self.card.map(|card| self.within(card)).filter(|card| !card.is_empty()).or(own).unwrap_or_default()
    }

    /// The passage at a point, with the cells beside it if it is in a table.
    fn row_at(&self, (x, y): (i32, i32)) -> Vec<Passage> {
        let under = self.legible().filter(|passage| passage.area.contains(x, y));
        let Some(hit) = under.min_by_key(|passage| passage.area.h) else { return Vec::new() };
        let beside = |other: &&Passage| is_level(hit, other) && overlap(hit.area.pad(-ROW_REACH, 0), other.area) > 0;
        self.legible().filter(beside).cloned().collect()
    }
}

fn holds(area: Rect, passage: &Passage) -> bool {
    let (x, y) = passage.inked.centre();
    area.contains(x, y)
}

fn is_level(one: &Passage, other: &Passage) -> bool {
    (one.inked.y - other.inked.y).abs() <= 2 && one.inked.h == other.inked.h
}

fn overlap(one: Rect, other: Rect) -> i32 {
    let shared = one.intersect(other);
    if shared.is_empty() { 0 } else { shared.w * shared.h }
}

impl<H: Host> Ui<'_, H> {
    /// Says that the text in `area` is about whatever has the focus, so that larger text can repeat it.
    pub fn describe_focus(&mut self, area: Rect) {
        self.focus.drawn.card = Some(area);
    }

    pub(super) fn note_text(&mut self, area: Rect, inked: Rect, text: &str, style: Style) {
        if self.settings.large_text() && self.drawing() {
            // A callout is always dark, whatever the page under it.
            let on_night = self.theme.panel == Theme::NIGHT.panel;
            let colour = style.ink().filter(|ink| on_night && ink.luma() > 120).unwrap_or(Theme::NIGHT.text);
            let colour = colour.mix(Theme::NIGHT.text, 0.35);
            let small = self.line_height(style) < self.line_height(Style::HEADING);
            self.focus.drawn.passages.push(Passage { area, inked, text: text.to_owned(), colour, small });
        }
    }

    /// After the screen has been drawn.
    pub fn callout(&mut self) {
        let (mut passages, subject) = self.small_print();
        passages.sort_by_key(|passage| (passage.inked.y, passage.inked.x));
        let Some(first) = passages.first() else { return };
        let widest = passages.iter().map(|passage| passage.inked.w).fold(USUAL_WIDTH, i32::max);
        let rows: Vec<_> = passages.chunk_by(is_level).collect();
        let needed = rows.iter().map(|row| self.row_width(row)).max().unwrap_or(0);
        let width = needed.min(widest + widest / 8).min(self.bounds.w - MARGINS.0);
        let height: i32 = rows.iter().map(|row| self.write_row(None, width, row)).sum();
        let source = self.focus.drawn.card.filter(|&card| holds(card, first)).unwrap_or(first.inked);
        // Over a card, it is made tall enough that no half line shows under it.
        let reach = passages.last().map_or(0, |last| last.inked.bottom() - source.y + 2);
        let height = height + MARGINS.1;
        let size = (width + MARGINS.0, reach.clamp(height, height + MOST_SLACK).min(self.bounds.h));
        let area = self.place_for(size, source, subject, &passages);
        self.theme = Theme::NIGHT;
        self.as_a_tooltip(|ui| {
            let mut room = ui.panel(area).shift(1, 1);
            ui.canvas.fill(area.inset(2), ui.theme.well);
            for row in rows {
                room.take_top(ui.write_row(Some(room), width, row));
            }
        });
    }

    /// What the player is reading, and the place that must stay in view.
    fn small_print(&self) -> (Vec<Passage>, Rect) {
        let print = &self.focus.drawn;
        match self.focus.current() {
            Some(focus) if self.input.device != Device::Mouse || self.hovered(focus) => (print.about(focus), focus),
            _ if self.input.device == Device::Mouse => {
                let ((x, y), row) = (self.input.pointer, print.row_at(self.input.pointer));
                let line = row.first().map_or(Rect::new(x, y, 1, 1), |cell| Rect { x: x - 4, w: 16, ..cell.inked });
                (row, line)
            }
            _ => Default::default(),
        }
    }

    fn row_width(&self, row: &[Passage]) -> i32 {
        row.iter().map(|cell| self.width(&cell.text, Style::HEADING) + GAP).sum::<i32>() - GAP
    }

    /// Side by side if they fit, with the last at the right; or else one under another. Returns their height.
    fn write_row(&mut self, room: Option<Rect>, width: i32, row: &[Passage]) -> i32 {
        let (font, spare) = (self.art.heading(), width - self.row_width(row));
        let (mut x, mut y) = (0, 0);
        for (place, cell) in row.iter().enumerate() {
            let is_last = place + 1 == row.len();
            x += if is_last && place > 0 { spare.max(0) } else { 0 };
            for line in font.wrap(&cell.text, width) {
                room.inspect(|room| _ = self.canvas.text(font, room.x + x, room.y + y, line, cell.colour));
                if spare < 0 || row.len() == 1 || is_last {
                    y += font.line_height();
                } else {
                    x += font.width(line) + GAP;
                }
            }
        }
        y
    }

    /// A place that hides little, and is near the text that the callout repeats.
    fn place_for(&self, (w, h): (i32, i32), source: Rect, subject: Rect, repeated: &[Passage]) -> Rect {
        let widgets = self.focus.targets().iter().map(|target| (target.area, COSTS[0]));
        let others = self.focus.drawn.passages.iter().filter(|it| repeated.iter().all(|own| own.inked != it.inked));
        let obstacles: Vec<_> =
            widgets.chain(others.map(|it| (it.inked, COSTS[1]))).chain([(subject, COSTS[2])]).collect();
        let along = |room: i32| (0..room).step_by(SEARCH_STEP).chain([room]);
        let places =
            along(self.bounds.h - h).flat_map(|y| along(self.bounds.w - w).map(move |x| Rect::new(x, y, w, h)));
        let cost = |place: &Rect| {
            let hidden: i32 = obstacles.iter().map(|&(area, cost)| cost * overlap(*place, area)).sum();
            hidden + (place.centre().0 - source.centre().0).abs() * h * 2 + (place.y - source.y).abs() * w
        };
        places.min_by_key(cost).unwrap_or(source)
    }
}
