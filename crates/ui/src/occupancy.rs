//! `Occupancy`: the room that texts, buttons and panels have taken in one frame. Whatever floats finds a clear place by
//! it, and the screenshots fail on anything that covers something else.

use canvas::Rect;

use super::{Host, Ui};

/// Pixels that a floating thing keeps from its neighbours.
const GAP: i32 = 3;
/// Pixels by which a button's own face may overhang it.
const OVERHANG: i32 = 2;
/// A place counts as this many times further for each pixel up or down, since lines are wide and low.
const VERTICAL_COST: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Text(String),
    /// A widget that can be used, with its label.
    Button(String),
    /// An opaque box: a button's face, a bar, a speech bubble.
    Plate,
    Panel,
    /// A page or a dialog, whose margins are free.
    Page,
    /// A picture or a page's body. Nothing is placed there, but a screen may draw on it.
    Reserved,
}

/// In the order of drawing.
#[derive(Default)]
pub struct Occupancy(Vec<(Rect, Occupant)>);

fn meet(one: Rect, other: Rect) -> bool {
    !one.intersect(other).is_empty()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.intersect(inner) == inner
}

fn name((area, occupant): &(Rect, Occupant)) -> String {
    match occupant {
        Occupant::Text(text) => format!("the text \"{text}\""),
        Occupant::Button(label) => format!("the button \"{label}\""),
        _ => format!("a {}×{} panel at {}, {}", area.w, area.h, area.x, area.y),
    }
}

fn covers((above, upper): &(Rect, Occupant), (below, lower): &(Rect, Occupant)) -> bool {
    use Occupant::{Button, Page, Panel, Plate, Text};
    meet(*above, *below)
        && match (upper, lower) {
            (Text(_) | Plate | Panel | Page, Text(_)) | (Panel | Page, Button(_)) => true,
            (Text(_) | Plate, Button(_)) => !holds(below.inset(-OVERHANG), *above),
            (Panel | Page, Panel) => !holds(*below, *above),
            _ => false,
        }
}

impl Occupancy {
    pub(crate) fn add(&mut self, area: Rect, occupant: Occupant) {
        if !area.is_empty() {
            self.0.push((area, occupant));
        }
    }

    /// A sentence for each text, button or panel that something was drawn over.
    pub fn overlaps(&self) -> impl Iterator<Item = String> {
        self.0.iter().enumerate().filter_map(|(index, lower)| {
            let upper = self.0[index + 1..].iter().find(|upper| covers(upper, lower))?;
            Some(format!("{} covers {}", name(upper), name(lower)))
        })
    }

    /// The place in `frame` nearest to `wanted` that is `gap` clear of everything.
    fn free_place(&self, wanted: Rect, frame: Rect, gap: i32) -> Option<Rect> {
        let mut taken: Vec<Rect> = Vec::new();
        for (area, _) in self.0.iter().filter(|(_, occupant)| *occupant != Occupant::Page) {
            let area = area.inset(-gap);
            if !taken.iter().any(|&outer| holds(outer, area)) {
                taken.push(area);
            }
        }
        let is_free = |place: &Rect| holds(frame, *place) && !taken.iter().any(|&area| meet(area, *place));
        if is_free(&wanted) {
            return Some(wanted);
        }
        // The nearest free place touches an edge of something, on each axis along which it has moved.
        let columns = taken.iter().flat_map(|area| [area.x - wanted.w, area.right()]);
        let columns = columns.chain([wanted.x, frame.x, frame.right() - wanted.w]);
        let rows = taken.iter().flat_map(|area| [area.y - wanted.h, area.bottom()]);
        let rows = rows.chain([wanted.y, frame.y, frame.bottom() - wanted.h]);
        let places = rows.flat_map(|y| columns.clone().map(move |x| Rect { x, y, ..wanted }));
        places
            .filter(is_free)
            .min_by_key(|place| (place.x - wanted.x).abs() + VERTICAL_COST * (place.y - wanted.y).abs())
    }
}

impl<H: Host> Ui<'_, H> {
    /// The place nearest to `wanted` that is `gap` clear of all that has been drawn so far, if the frame has one.
    pub fn free_place(&self, wanted: Rect, gap: i32) -> Option<Rect> {
        self.occupancy.free_place(wanted, self.bounds.inset(gap), gap)
    }

    /// Where to draw something that floats: at `wanted`, or as near as covers nothing.
    pub fn aside(&self, wanted: Rect) -> Rect {
        self.free_place(wanted, GAP).unwrap_or(wanted)
    }

    /// Keeps notices and speech bubbles off a picture.
    pub fn reserve(&mut self, area: Rect) {
        self.occupancy.add(area, Occupant::Reserved);
    }

    /// Dims all that has been drawn, so that a dialog may cover it. The screen must leave what is dimmed inert.
    pub fn dim_behind(&mut self) {
        self.canvas.fill(self.bounds, self.theme.outline.faded(0.45));
        self.occupancy.0.clear();
    }

    /// Draws a tooltip. It may cover anything, since it comes and goes with the pointer or the focus.
    pub fn as_a_tooltip(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = self.occupancy.0.len();
        draw(self);
        self.occupancy.0.truncate(before);
    }
}

#[cfg(test)]
mod tests {
    use super::Occupant::*;
    use super::*;

    const FRAME: Rect = Rect::new(0, 0, 640, 360);
    const KEEP: Rect = Rect::new(100, 100, 60, 20);

    fn overlaps(drawn: &[(Rect, Occupant)]) -> Vec<String> {
        Occupancy(drawn.to_vec()).overlaps().collect()
    }

    fn button() -> Vec<(Rect, Occupant)> {
        vec![(FRAME, Page), (KEEP, Button("Keep".into())), (KEEP, Plate), (KEEP.inset(5), Text("Keep".into()))]
    }

    #[test]
    fn a_button_with_its_own_face_and_words_is_no_fault_nor_is_a_neighbour() {
        assert_eq!(overlaps(&[button(), vec![(KEEP.shift(60, 0), Panel)]].concat()), [""; 0]);
    }

    #[test]
    fn whatever_is_drawn_over_a_text_a_button_or_a_panel_is_named() {
        let over = |area, occupant| overlaps(&[button(), vec![(area, occupant)]].concat());
        assert_eq!(over(KEEP.shift(58, 0), Panel), ["a 60×20 panel at 158, 100 covers the button \"Keep\""]);
        assert_eq!(over(KEEP.shift(0, 18), Plate), ["a 60×20 panel at 100, 118 covers the button \"Keep\""]);
        assert_eq!(over(KEEP.inset(6), Text("Sell".into())), ["the text \"Sell\" covers the text \"Keep\""]);
        assert_eq!(overlaps(&[(KEEP, Panel), (KEEP.shift(9, 9), Panel)]).len(), 1);
    }

    #[test]
    fn a_floating_thing_stays_if_it_can_and_else_takes_the_nearest_free_place() {
        let place = |wanted| Occupancy(button()).free_place(wanted, FRAME, 2);
        assert_eq!(place(KEEP.shift(0, 40)), Some(KEEP.shift(0, 40)));
        assert_eq!(place(KEEP.shift(0, -5)), Some(KEEP.shift(0, -22)));
        assert_eq!(place(KEEP.shift(50, 0)), Some(KEEP.shift(62, 0)));
        assert_eq!(place(FRAME.inset(20)), None);
    }
}
