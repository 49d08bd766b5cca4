//! `Deck`: the planks or stones of a work, laid in perspective row by row, and the ferry that stands in for a way.

use base::{Repair, Span, WaterKind};
use canvas::{Canvas, Colour, Rect, grain, noise};
use world::{Water, WorkSite};

use super::super::picture::light;
use super::super::sketch::DEPTHS;
use super::FRESH_WOOD;
use crate::palette::{BLUE_PAINT, DRIFTWOOD, Flora, Ramp, SNOW, STONE, WOOD, band};
use crate::view::View;

/// Metres out from the bank at which the way begins, and up to which it lies on the bank's own ground.
const ASHORE: Span<f32> = Span { min: -0.7, max: 2.4 };
/// Where a ferry's landing ends.
const SLIP: f32 = 1.0;
/// The metres of a ferry that lie ahead of its riders, and behind them.
const ENDS: f32 = 1.6;
const BEAM: Span<f32> = Span { min: -1.4, max: 1.4 };
/// Metres across which a board runs, and a paving stone.
const LENGTHS: (f32, f32) = (3.0, 1.2);
/// A seam is drawn between boards of at least this many rows.
const SEAMED_FROM: f32 = 2.4;

#[derive(Clone, Debug)]
pub(crate) struct Deck {
    pub(super) site: WorkSite,
    pub(super) kind: WaterKind,
    pub(super) snowy: bool,
    /// The least and the most metres from the bank at which anglers stand, while one of them is out on it.
    pub(crate) riders: Option<Span<f32>>,
}

/// A rectangle of boards.
struct Floor<'a> {
    aside: Span<f32>,
    out: Span<f32>,
    timber: &'a Ramp,
    /// Pixels of its edge that show.
    thickness: f32,
    /// Whether there is a board at so many metres aside and out.
    is_laid: &'a dyn Fn(f32, f32) -> bool,
}

impl Deck {
    pub(crate) fn new(water: &Water, flora: &Flora) -> Option<Self> {
        Some(Self { site: water.work?, kind: water.kind, snowy: flora.is_snowy(), riders: None })
    }

    pub(super) fn is_stone(&self) -> bool {
        self.kind == WaterKind::Sea
    }

    pub(super) fn is_a_ferry(&self) -> bool {
        self.kind == WaterKind::River
    }

    pub(super) fn timber(&self) -> &'static Ramp {
        match (self.kind, self.site.state.repair) {
            (WaterKind::Sea, _) => &STONE,
            (_, Repair::UnderWay) => &FRESH_WOOD,
            (WaterKind::Marsh | WaterKind::Estuary, _) | (_, Repair::Broken) => &DRIFTWOOD,
            _ => &WOOD,
        }
    }

    /// Paints the rows that lie over the bank's ground if `ashore`, and otherwise the rest.
    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View, ashore: bool) {
        if !view.camera.may_show(self.site.head(), 12.0) && !view.camera.may_show(self.site.foot(), 12.0) {
            return;
        }
        let mut near = frame.clip();
        let far = near.take_top((self.pixel(view, 0.0, ASHORE.max).1 - near.y).clamp(0, near.h));
        let rows = if ashore { near } else { far };
        if !rows.is_empty() {
            frame.clipped(rows, |frame| {
                self.paint_floors(frame, view);
                self.paint_rigging(frame, view);
            });
        }
    }

    pub(super) fn pixel(&self, view: &View, aside: f32, out: f32) -> (i32, i32) {
        view.camera.project(self.site.plank(aside, out)).pixel()
    }

    /// A length at the near bank as it looks `out` metres from it.
    pub(super) fn sized(&self, view: &View, pixels: f32, out: f32) -> i32 {
        ((pixels * view.camera.project(self.site.plank(0.0, out)).scale).round() as i32).max(1)
    }

    pub(super) fn light(&self, view: &View, out: f32) -> impl Fn(Colour) -> Colour + Copy {
        light(view, self.site.plank(0.0, out))
    }

    /// The metres from the bank between which the ferry lies.
    pub(super) fn raft(&self) -> Span<f32> {
        let Span { min, max } = self.riders.unwrap_or(Span::new(0.0, 0.0));
        let stern = (min - ENDS).clamp(SLIP, WorkSite::DECK_OUT.min - 2.0 * ENDS);
        Span::new(stern, (max + ENDS).clamp(stern + 2.0 * ENDS, WorkSite::DECK_OUT.min.max(stern + 2.0 * ENDS)))
    }

    fn paint_floors(&self, frame: &mut Canvas, view: &View) {
        let (repair, timber) = (self.site.state.repair, self.timber());
        let thickness = if self.is_stone() { 10.0 } else { 3.5 };
        let under_the_house = |aside: f32, out: f32| match repair {
            Repair::Broken => aside < -3.0 || aside < 3.0 && grain(aside as i32, (out * 2.0) as i32, 7) < 0.4,
            Repair::UnderWay => aside < 0.0 || (out * 2.0) as i32 % 3 == 0,
            Repair::Done => true,
        };
        let deck =
            Floor { aside: WorkSite::DECK, out: WorkSite::DECK_OUT, timber, thickness, is_laid: &under_the_house };
        self.lay(frame, view, &deck);
        if self.is_a_ferry() && repair != Repair::Broken {
            let ribs = |_, out: f32| repair == Repair::Done || (out * 2.0) as i32 % 2 == 0;
            let (out, hull) = (self.raft(), Span::new(BEAM.min - 0.5, BEAM.max + 0.5));
            let hull = Floor { aside: hull, out, timber: &BLUE_PAINT, thickness: 8.0, is_laid: &|_, _| true };
            if repair == Repair::Done {
                self.lay(frame, view, &hull);
            }
            let out = Span::new(out.min + 0.35, out.max - 0.5);
            self.lay(frame, view, &Floor { aside: BEAM, out, timber: &FRESH_WOOD, thickness: 1.0, is_laid: &ribs });
        }
        let along_the_way = |aside: f32, out: f32| match repair {
            Repair::Broken => out < 1.5 || noise(out / 1.3, aside, 8) > 0.56 && !(5.5..9.0).contains(&out),
            Repair::UnderWay => out < 7.5 || (out * 2.0) as i32 % 4 == 0,
            Repair::Done => true,
        };
        let out = Span::new(ASHORE.min, if self.is_a_ferry() { SLIP } else { WorkSite::DECK_OUT.min });
        self.lay(frame, view, &Floor { aside: WorkSite::WAY, out, is_laid: &along_the_way, ..deck });
    }

    fn lay(&self, frame: &mut Canvas, view: &View, floor: &Floor) {
        let [top, bottom] = [floor.out.max, floor.out.min].map(|out| self.pixel(view, 0.0, out).1);
        let (breadth, length) = if self.is_stone() { (1.0, LENGTHS.1) } else { (0.5, LENGTHS.0) };
        let surface = if self.snowy && floor.timber != &BLUE_PAINT { &SNOW } else { floor.timber };
        let out_at = |y| view.camera.unproject(0, y).y;
        let board_at = |y| ((out_at(y) + 2.0) / breadth) as i32;
        let middle_of = |board: i32| (board as f32 + 0.5) * breadth - 2.0;
        for y in top.max(frame.clip().y - floor.thickness as i32 - 6)..bottom.min(frame.clip().bottom()) {
            let (out, board, below) = (out_at(y), board_at(y), board_at(y + 1));
            let (lit, edge) = (self.light(view, out), self.sized(view, floor.thickness, out));
            let is_near = breadth / (out - out_at(y + 1)).max(0.01) >= SEAMED_FROM;
            // The joints of one row of boards lie between those of the next.
            let is_short = floor.aside.max - floor.aside.min < length + 0.5;
            let first = floor.aside.min - if is_short { 0.0 } else { length * 0.5 * (board % 2) as f32 };
            let count = ((floor.aside.max - first) / length - 0.01).ceil() as i32;
            for piece in 0..count {
                let from = first + length * piece as f32;
                let ends = [from.max(floor.aside.min), (from + length).min(floor.aside.max)];
                if !(floor.is_laid)(ends[0].midpoint(ends[1]), middle_of(board)) {
                    continue;
                }
                let [left, right] = ends.map(|aside| self.pixel(view, aside, out).0);
                let row = Rect::new(left, y, right - left, 1);
                frame.fill(row.shift(edge.min(4), edge + self.sized(view, 4.0, out)), DEPTHS.faded(0.3));
                if y + 1 == bottom || below != board {
                    self.paint_edge(frame, Rect { y: y + 1, h: edge, ..row }, &floor.timber.map(lit));
                }
                let (seam, gleam) = (is_near && below != board, is_near && board_at(y - 1) != board);
                let tone = 0.56 + 0.2 * grain(piece, board, 1) - 0.3 * f32::from(seam) + 0.1 * f32::from(gleam);
                frame.fill(row, lit(band(surface, tone)));
                let streak = left + (grain(piece, (out * 13.0) as i32, 2) * 0.8 * row.w as f32) as i32;
                frame.fill(Rect::new(streak, y, row.w / 6, 1), lit(band(surface, tone - 0.12)));
                frame.dot(right - 1, y, lit(if piece + 1 == count { floor.timber[1] } else { surface[2] }));
            }
            if (floor.is_laid)(floor.aside.min + 0.5, middle_of(board)) {
                frame.dot(self.pixel(view, floor.aside.min, out).0, y, lit(floor.timber[2]));
            }
        }
    }

    /// The face under a board. The next board covers it, if there is one.
    fn paint_edge(&self, frame: &mut Canvas, face: Rect, timber: &Ramp) {
        frame.fill(face, timber[2]);
        frame.fill(Rect { y: face.bottom() - 1, h: 1, ..face }, timber[0]);
        if self.is_stone() {
            frame.fill(Rect { y: face.centre().1, h: face.h / 2, ..face }, timber[1]);
            frame.fill(Rect { w: 1, ..face }, timber[0]);
        }
    }
}
