//! The one draw function.

use base::{Family, Tier, Trick};
use canvas::{Canvas, Colour, Rect};

use crate::curve::{Point, between, distance};
use crate::family::Dress;
use crate::figure::Figure;
use crate::lens::Lens;
use crate::palette::{Colours, Ink};
use crate::piece::{Depth, is_open};
use crate::{Fish, Style, eye, finish, skin, web};

/// The strength of a fin's silhouette beside the body's.
const FIN_SHADOW: f32 = 0.62;
/// From this width an eye has a white as well as a pupil, however small its fish.
const TWO_PIXEL_EYE_FROM: i32 = 24;

/// Draws a whole fish in the middle of a clear sprite of [`Style::size`].
pub fn draw(fish: impl Into<Fish>, style: Style) -> Canvas {
    let fish = fish.into();
    let figure = Figure::of(fish);
    let mut painter = Painter::new(fish, &figure, style);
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
    pixel_of(figure.flank(2.0, 0.5), fish, &figure, style)
}

/// The pixel of the sprite to point at for the mark of `trick`; `None` if the fish does not bear it.
pub fn mark_at(fish: impl Into<Fish>, trick: Trick, style: Style) -> Option<(i32, i32)> {
    let fish = fish.into();
    let figure = Figure::of(fish);
    let mark = figure.marks.iter().find(|mark| mark.trick == trick)?;
    Some(pixel_of(mark.focus, fish, &figure, style))
}

pub(crate) fn pixel_of(point: Point, fish: Fish, figure: &Figure, style: Style) -> (i32, i32) {
    let (x, y) = Lens::new(fish, figure, style).pixel(point);
    (if style.faces_left { style.size().0 - 1 - x } else { x }, y)
}

struct Painter<'a> {
    fish: Fish,
    figure: &'a Figure,
    lens: Lens,
    colours: Colours,
    canvas: Canvas,
    /// Where a part is painted alone before it is laid on the fish. Clear between parts.
    layer: Canvas,
}

impl<'a> Painter<'a> {
    fn new(fish: Fish, figure: &'a Figure, style: Style) -> Self {
        let (width, height) = style.size();
        let canvas = Canvas::new(width, height);
        let lens = Lens::new(fish, figure, style);
        Self { fish, figure, lens, colours: Colours::of(fish), layer: canvas.clone(), canvas }
    }

    fn paint_fish(&mut self) {
        let (fish, figure, family) = (self.fish, self.figure, self.fish.look.family);
        for fin in &figure.fins {
            web::paint(&mut self.canvas, fin, &self.lens, &self.colours, family, fish.tier);
        }
        self.paint_pieces(Depth::Behind);
        skin::paint(&mut self.canvas, fish, figure, &self.lens, &self.colours);
        self.frame_layer(figure.pectoral.ribs.as_flattened());
        web::paint(&mut self.layer, &figure.pectoral, &self.lens, &self.colours, family, fish.tier.min(Tier::Rare));
        let is_glassy = family == Family::Lake && fish.morph.is_none();
        if is_glassy {
            finish::glaze(&mut self.layer, self.colours.fin[1]);
        }
        self.lay(0.3);
        self.paint_pieces(Depth::Flush);
        let (gaze, pupil) = (figure.plan.gaze, Dress::of(family).pupil);
        for &centre in figure.plan.eyes {
            let size = figure.eye_size * self.lens.scale() * if self.lens.is_large() { 0.9 } else { 1.0 };
            let size = if self.canvas.width() >= TWO_PIXEL_EYE_FROM { size.max(2.0) } else { size };
            // A giant in an album's cell would have no face.
            let size = if fish.look.stature.is_some() && self.lens.is_detailed() { size.max(3.0) } else { size };
            eye::paint(&mut self.canvas, self.lens.project(centre), size, gaze, pupil, &self.colours);
        }
        finish::outline(&mut self.canvas, self.colours.outline);
        self.paint_pieces(Depth::Hair);
        finish::close_pinholes(&mut self.canvas, self.colours.outline);
        if is_glassy {
            finish::glaze(&mut self.canvas, self.colours.fin[1]);
        }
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

    /// Leaves only the shape. The fins let light through, so that the body and the marks of tricks can be told from them.
    fn flatten(&mut self, colour: Colour) {
        let mut cover = |area, colour| {
            self.canvas.recolour(area, |_, _, pixel| if pixel == Colour::CLEAR { pixel } else { colour })
        };
        cover(Rect::new(0, 0, Style::WIDEST, Style::WIDEST), colour.faded(FIN_SHADOW));
        for column in skin::columns(self.figure, &self.lens) {
            let flesh = Rect::new(column.x, column.top, 1, column.bottom - column.top);
            [flesh.pad(-1, 0), flesh.pad(0, -1)].into_iter().for_each(|area| cover(area, colour));
        }
        for outline in self.figure.marks.iter().flat_map(|mark| &mark.outlines) {
            self.frame_layer(outline);
            let corners: Vec<_> = outline.iter().map(|&point| self.lens.project(point)).collect();
            self.layer.polygon(&corners, Colour::BLACK);
            self.layer.path(corners.iter().map(|&(x, y)| (x as i32, y as i32)), Colour::BLACK);
            let (layer, area) = (&self.layer, self.layer.clip());
            let in_mark = |x, y, pixel| pixel != Colour::CLEAR && layer.get(x, y) != Colour::CLEAR;
            self.canvas.recolour(area, |x, y, pixel| if in_mark(x, y, pixel) { colour } else { pixel });
            self.layer.recolour(area, |_, _, _| Colour::CLEAR);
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
        let (area, width, ink) = (self.layer.clip(), self.layer.width() as usize, self.colours.outline);
        let edged = edge > 0.0 && self.lens.scale() > 0.25;
        let (layer, fish) = (self.layer.pixels(), self.canvas.pixels_mut());
        for y in area.y as usize..area.bottom() as usize {
            for at in y * width + area.x as usize..y * width + (area.x + area.w) as usize {
                if layer[at] != Colour::CLEAR {
                    fish[at] = layer[at].over(fish[at]);
                } else if edged
                    && fish[at] != Colour::CLEAR
                    && !(is_open(layer, at.wrapping_sub(width))
                        && is_open(layer, at + width)
                        && is_open(layer, at.wrapping_sub(1))
                        && is_open(layer, at + 1))
                {
                    fish[at] = fish[at].mix(ink, edge);
                }
            }
        }
        self.layer.recolour(area, |_, _, _| Colour::CLEAR);
    }
}
