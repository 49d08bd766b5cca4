//! The one draw function.

use base::Tier;
use canvas::{Canvas, Colour, Rect};

use crate::curve::{Point, between, distance};
use crate::figure::Figure;
use crate::lens::Lens;
use crate::palette::{Colours, Ink};
use crate::piece::Depth;
use crate::{Fish, Style, eye, finish, skin};

/// The strength of a fin's silhouette beside the body's.
const FIN_SHADOW: f32 = 0.62;
/// From this width an eye has a white as well as a pupil, however small its fish.
const TWO_PIXEL_EYE_FROM: i32 = 24;

/// Draws a whole fish in the middle of a clear sprite of [`Style::size`].
pub fn draw(fish: impl Into<Fish>, style: Style) -> Canvas {
    let fish = fish.into();
    let mut painter = Painter::new(fish, style);
    painter.paint_fish();
    painter.paint_pieces(Depth::Floating);
    match style.silhouette {
        Some(colour) => painter.flatten(colour),
        None => painter.paint_lamps(),
    }
    let Painter { mut canvas, colours, lens, .. } = painter;
    if let Some(frame) = style.shimmer {
        finish::shimmer(&mut canvas, frame);
    }
    if style.brighten > 0 {
        finish::brighten(&mut canvas, style.brighten);
    }
    if style.night_rim {
        finish::night_rim(&mut canvas);
    }
    if style.glow {
        finish::glow(&mut canvas, colours.light);
    }
    if (fish.tier == Tier::Legend || fish.morph.is_some()) && style.silhouette.is_none() && lens.is_detailed() {
        finish::sparkle(&mut canvas, fish.seed, style.pose.phase(), colours.light);
    }
    if style.faces_left { canvas.mirrored() } else { canvas }
}

/// The pixel of the sprite where a line meets the fish.
pub fn mouth(fish: impl Into<Fish>, style: Style) -> (i32, i32) {
    let fish = fish.into();
    let figure = Figure::of(fish);
    let (x, y) = Lens::new(fish, figure, style).pixel(figure.flank(2.0, 0.5));
    (if style.faces_left { style.size().0 - 1 - x } else { x }, y)
}

struct Painter {
    fish: Fish,
    figure: &'static Figure,
    lens: Lens,
    colours: Colours,
    canvas: Canvas,
    /// Where a part is painted alone before it is laid on the fish. Clear between parts.
    layer: Canvas,
}

impl Painter {
    fn new(fish: Fish, style: Style) -> Self {
        let (figure, (width, height)) = (Figure::of(fish), style.size());
        let canvas = Canvas::new(width, height);
        let lens = Lens::new(fish, figure, style);
        Self { fish, figure, lens, colours: Colours::of(fish), layer: canvas.clone(), canvas }
    }

    fn paint_fish(&mut self) {
        let (fish, figure) = (self.fish, self.figure);
        for fin in &figure.fins {
            fin.paint(&mut self.canvas, &self.lens, &self.colours, fish.tier);
        }
        self.paint_pieces(Depth::Behind);
        skin::paint(&mut self.canvas, fish, figure, &self.lens, &self.colours);
        self.frame_layer(figure.pectoral.ribs.as_flattened());
        figure.pectoral.paint(&mut self.layer, &self.lens, &self.colours, fish.tier.min(Tier::Rare));
        self.lay(0.3);
        self.paint_pieces(Depth::Flush);
        for &centre in figure.plan.eyes {
            let size = figure.plan.eye_size * self.lens.scale() * if self.lens.is_large() { 0.9 } else { 1.0 };
            let size = if self.canvas.width() >= TWO_PIXEL_EYE_FROM { size.max(2.0) } else { size };
            eye::paint(&mut self.canvas, self.lens.project(centre), size, figure.plan.gaze, &self.colours);
        }
        finish::outline(&mut self.canvas, self.colours.outline);
        self.paint_pieces(Depth::Hair);
        finish::close_pinholes(&mut self.canvas, self.colours.outline);
    }

    /// Flush and raised pieces are one pass, because they lie on each other in the order given.
    fn paint_pieces(&mut self, pass: Depth) {
        for piece in &self.figure.pieces {
            if piece.depth == pass || (piece.depth, pass) == (Depth::Raised, Depth::Flush) {
                self.frame_layer(&piece.outline);
                piece.paint(&mut self.layer, &self.lens, &self.colours);
                self.lay(if piece.depth == Depth::Raised { 0.65 } else { 0.0 });
            }
        }
    }

    /// Leaves only the shape. The fins let light through, so that the body can be told from them.
    fn flatten(&mut self, colour: Colour) {
        let mut cover = |area, colour| {
            self.canvas.recolour(area, |_, _, pixel| if pixel == Colour::CLEAR { pixel } else { colour })
        };
        cover(Rect::new(0, 0, Style::WIDEST, Style::WIDEST), colour.faded(FIN_SHADOW));
        for column in skin::columns(self.figure, &self.lens) {
            let flesh = Rect::new(column.x, column.top, 1, column.bottom - column.top);
            [flesh.pad(-1, 0), flesh.pad(0, -1)].into_iter().for_each(|area| cover(area, colour));
        }
    }

    fn paint_lamps(&mut self) {
        for lamp in self.figure.pieces.iter().filter(|piece| piece.ink == Ink::Light) {
            let centre = lamp.core[0];
            let rim = between(centre, lamp.outline[0], 2.3);
            let radius = distance(self.lens.project(centre), self.lens.project(rim));
            finish::lamplight(&mut self.canvas, self.lens.pixel(centre), radius, self.colours.light);
        }
    }

    /// Narrows the layer to the surroundings of `points`, so that laying it costs little.
    fn frame_layer(&mut self, points: &[Point]) {
        let widen = |(left, top, right, bottom): (i32, i32, i32, i32), (x, y): (i32, i32)| {
            (left.min(x), top.min(y), right.max(x), bottom.max(y))
        };
        let pixels = points.iter().map(|&point| self.lens.pixel(point));
        let (left, top, right, bottom) = pixels.fold((i32::MAX, i32::MAX, 0, 0), widen);
        self.layer.set_clip(Rect::new(left, top, right - left + 1, bottom - top + 1).inset(-1));
    }

    /// Moves the layer onto the fish, and darkens the fish around it by `edge`.
    fn lay(&mut self, edge: f32) {
        let (layer, ink) = (&self.layer, self.colours.outline);
        let edged = edge > 0.0 && self.lens.scale() > 0.25;
        self.canvas.recolour(layer.clip(), |x, y, below| {
            let covered = |dx, dy| layer.get(x + dx, y + dy) != Colour::CLEAR;
            if covered(0, 0) {
                layer.get(x, y).over(below)
            } else if edged
                && below != Colour::CLEAR
                && (covered(0, -1) || covered(0, 1) || covered(1, 0) || covered(-1, 0))
            {
                below.mix(ink, edge)
            } else {
                below
            }
        });
        self.layer.recolour(self.layer.clip(), |_, _, _| Colour::CLEAR);
    }
}
