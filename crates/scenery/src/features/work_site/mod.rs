//! A water's work: the way out to its deck, the house on that, and what has been added to them.

mod deck;
mod houses;
mod preview;
mod rigging;
mod trimmings;
mod unfinished;

use base::{Repair, Trimming, WaterKind};
use canvas::{Colour, Rect};
use world::{Point, Water, WorkSite};

pub(super) use deck::Deck;
pub use preview::WorkPreview;

use super::sketch::Sketch;
use crate::palette::{Ramp, SHADOW, SLATE, ramp};
use crate::view::wave;

/// Timber that has just been sawn.
const FRESH_WOOD: Ramp = ramp([0x4c3028, 0x845430, 0xb88444, 0xdcac5c, 0xf0cc80, 0xfce8b0]);

/// A part of a work that is a picture of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    House(WaterKind, Repair),
    /// What stands at the landing.
    Notice(Repair),
    Trimming(Trimming),
}

/// The pieces of a water's work, each with its place.
pub(super) fn pieces(water: &Water) -> Vec<(Piece, Point)> {
    let Some(site) = water.work else { return Vec::new() };
    let (repair, on_deck) = (site.state.repair, |aside| site.plank(aside, WorkSite::LENGTH - 1.4));
    let mut pieces =
        vec![(Piece::House(water.kind, repair), on_deck(-6.3)), (Piece::Notice(repair), site.plank(0.0, 0.0))];
    for trimming in Trimming::ALL.into_iter().filter(|&it| site.state.has(it)) {
        match trimming {
            // These hang along the way.
            Trimming::Lanterns | Trimming::Bunting => {}
            Trimming::Ducks | Trimming::Monster => pieces.push((Piece::Trimming(trimming), on_deck(8.6))),
            _ => pieces.push((Piece::Trimming(trimming), on_deck(4.7))),
        }
    }
    pieces
}

impl Piece {
    /// Half its width, and its rows above and below its place, at full size.
    pub(super) fn room(self) -> (i32, i32, i32) {
        match self {
            Self::House(..) => (58, 128, 12),
            Self::Notice(_) => (72, 50, 14),
            Self::Trimming(Trimming::Balloon) => (40, 144, 8),
            Self::Trimming(_) => (48, 72, 26),
        }
    }

    pub(super) fn paint(self, sketch: &mut Sketch) {
        sketch.side = 1;
        // Only what floats is held by the ice.
        sketch.frozen &= matches!(self, Self::Trimming(Trimming::Ducks | Trimming::Monster));
        match self {
            Self::House(kind, Repair::Done) => houses::finished(sketch, kind),
            Self::House(kind, Repair::UnderWay) => unfinished::scaffolded(sketch, kind),
            Self::House(kind, Repair::Broken) => unfinished::ruined(sketch, kind),
            Self::Notice(repair) => unfinished::notice(sketch, repair),
            Self::Trimming(trimming) => trimmings::paint(sketch, trimming),
        }
    }
}

impl Sketch {
    fn block(&mut self, across: (f32, f32), up: (f32, f32), colour: Colour) {
        let area = self.area(across, up);
        self.painter.canvas.fill(area, colour);
    }

    /// An ellipse by its centre and size.
    fn blob(&mut self, (x, up): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        let area = self.area((x - width / 2.0, x + width / 2.0), (up - height / 2.0, up + height / 2.0));
        self.painter.canvas.ellipse(area, colour);
    }

    /// An ellipse that is lit from the upper left.
    fn ball(&mut self, (x, up): (f32, f32), (width, height): (f32, f32), ramp: &Ramp) {
        self.blob((x, up), (width, height), ramp[2]);
        self.blob((x - width * 0.07, up + height * 0.08), (width * 0.84, height * 0.82), ramp[4]);
        self.blob((x - width * 0.18, up + height * 0.2), (width * 0.34, height * 0.3), ramp[5]);
    }

    /// A polygon that is lit on the left of `ridge`.
    fn facets(&mut self, corners: &[(f32, f32)], ridge: f32, ramp: &Ramp) {
        let (outline, middle) = (self.outline(corners), self.at(ridge, 0.0).0);
        self.painter.surface(&outline, ramp, |x, _| if x < middle { 0.72 } else { 0.42 });
    }

    /// Adds a part that stands on the deck or the bank, with its shadow and in winter its snow.
    fn ashore(&mut self, shadow: (f32, f32), paint: impl FnOnce(&mut Self)) {
        self.flat(|sketch| {
            sketch.blob((shadow.0.midpoint(shadow.1) + 3.0, -1.0), (shadow.1 - shadow.0 + 8.0, 9.0), SHADOW);
            paint(sketch);
            let dry = Rect::new(0, 1, sketch.painter.canvas.width(), sketch.at(0.0, 3.0).1);
            sketch.painter.snow_on(dry, 1 + i32::from(sketch.pose.scale > 0.8));
        });
    }

    /// A lantern that hangs from a point.
    fn lantern(&mut self, x: f32, up: f32) {
        self.stroke(&[(x, up), (x, up - 2.0)], SLATE[0]);
        self.block((x - 3.0, x + 3.0), (up - 10.0, up - 2.0), SLATE[0]);
        self.lamp(self.area((x - 2.0, x + 2.0), (up - 9.0, up - 4.0)));
    }

    /// A flag that tapers to `tip` of its depth, at one `phase` of its flutter.
    fn flag(&mut self, (x, up): (f32, f32), (length, depth, tip): (f32, f32, f32), phase: f32, cloth: [&Ramp; 2]) {
        let ((left, top), columns) = (self.at(x, up), self.sized(length));
        for column in 0..columns {
            let along = column as f32 / columns as f32;
            let (lift, rows) = (wave(along - phase + 2.0), self.sized(depth * (1.0 + (tip - 1.0) * along)));
            let y = top + (self.sized(depth) - rows) / 2 + (lift * along * 2.2 * self.pose.scale).round() as i32;
            let cloth = cloth[(along * 5.0) as usize % 2];
            self.painter.fill(left + column, y, 1, rows, cloth[if lift > 0.2 { 3 } else { 4 }]);
        }
    }
}
