//! What makes the album the keeper's book: stained paper, her watercolours and her handwriting.

use canvas::{Colour, Rect, grain, hex, noise};
use game::{PlayerView, SpeciesCard};
use ui::Style;

use super::portrait;
use crate::common::Ui;

const INK: Colour = hex(0x34406c);
const NOTEBOOK: Colour = hex(0xf0f4ec);
const FLOOD: Colour = hex(0x96682c);
/// One fleck in the paper to this many pixels.
const FLECK_EVERY: i32 = 260;
/// The brush stops up to this many pixels short of a drawing's edge.
const RAGGED: f32 = 9.0;
/// How much paper shows through a wash, and through one that the flood has rinsed.
const SHOWS_THROUGH: (f32, f32) = (0.3, 0.66);

/// Flecks, and the stain that the flood left in the corner of a page. `seed` tells one page from another.
pub(crate) fn paper(ui: &mut Ui, body: Rect, seed: u32) {
    if !ui.drawing() {
        return;
    }
    let page = body.pad(-8, -6);
    for fleck in 0..page.w * page.h / FLECK_EVERY {
        let along = |axis, length: i32| (grain(fleck, axis, seed) * length as f32) as i32;
        let (x, y) = (page.x + along(0, page.w - 2), page.y + along(1, page.h));
        ui.canvas.fill(Rect::new(x, y, 1 + fleck % 3, 1), ui.theme.trim.faded(0.13));
    }
    // The water soaked in from the outer corner, and left a scalloped line at each place that it dried from.
    for (level, (wide, high)) in (0..).zip([(250, 112.0), (150, 66.0)]) {
        let mut last = page.bottom();
        for x in 0..wide {
            let front = (1.0 - (1.0 - x as f32 / wide as f32).powi(2)).powf(0.7);
            let lobe = |length: f32| (2.0 * noise(x as f32 / length, 0.0, seed.wrapping_add(level)) - 1.0).abs().sqrt();
            let top = page.bottom() - (front * (high + 16.0 * lobe(38.0) + 4.0 * lobe(9.0))) as i32;
            let column = |y: i32, h| Rect::new(page.right() - wide + x, y, 1, h).intersect(page);
            ui.canvas.fill(column(top, page.h), FLOOD.faded(0.05));
            ui.canvas.fill(column(top, 4), FLOOD.faded(0.06));
            ui.canvas.fill(column(top.min(last), (top - last).abs().max(1)), FLOOD.faded(0.16));
            last = top;
        }
    }
}

/// The angler's own notebook, where plans are made: squared, so that it is never taken for a page of the album.
pub(crate) fn squared_paper(ui: &mut Ui, body: Rect) {
    const SQUARE: usize = 12;
    let page = body.pad(-8, -6);
    ui.canvas.fill(page, ui.theme.panel.mix(NOTEBOOK, 0.7));
    let rule = ui.theme.panel.mix(NOTEBOOK, 0.7).mix(INK, 0.07);
    (page.x + 5..page.right()).step_by(SQUARE).for_each(|x| ui.canvas.fill(Rect { x, w: 1, ..page }, rule));
    (page.y + 5..page.bottom()).step_by(SQUARE).for_each(|y| ui.canvas.fill(Rect { y, h: 1, ..page }, rule));
}

/// A species on a watercolour of its water. Until it is caught, the flood has left only a shadow on a faint wash.
/// Returns where the fish's picture lies, and its style.
pub(crate) fn drawing(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) -> (Rect, fishart::Style) {
    let (paper, tank) = (ui.canvas.cropped(area), portrait::tank(game, species));
    tank.paint(ui.canvas, area, ui.beat().into());
    let shortfall = |side: f32, length: i32| -> Vec<i32> {
        let wave = |at: i32, pitch: f32| noise(at as f32 / pitch, side * 7.0, tank.seed);
        (0..length).map(|at| (RAGGED * (0.75 * wave(at, 31.0) + 0.25 * wave(at, 6.0))) as i32).collect()
    };
    let (top, bottom, left, right) =
        (shortfall(0.0, area.w), shortfall(1.0, area.w), shortfall(2.0, area.h), shortfall(3.0, area.h));
    let thin = if species.is_caught() { SHOWS_THROUGH.0 } else { SHOWS_THROUGH.1 };
    ui.canvas.recolour(area, |x, y, paint| {
        let (x, y) = (x - area.x, y - area.y);
        let across = (x - left[y as usize]).min(area.w - 1 - x - right[y as usize]);
        let down = (y - top[x as usize]).min(area.h - 1 - y - bottom[x as usize]);
        // The corners are cut, and the pigment gathers at the edge as it dries.
        let shows = match across.min(down).min((across + down - 7) / 2) {
            ..0 => 1.0,
            0 => thin - 0.16,
            inside @ 1..6 => thin + 0.04 * (6 - inside) as f32,
            _ => thin + 0.07 * grain(x / 2, y, 3),
        };
        paint.mix(paper.get(x, y), shows)
    });
    portrait::fish(ui, game, area.inset(area.h / 24), species)
}

/// A note in her hand, in the middle of `area`.
pub(crate) fn note(ui: &mut Ui, area: Rect, text: &str) {
    let style = Style::HANDWRITING.colour(INK).centre();
    let height = ui.paragraph_height(area.w, text, style).min(area.h);
    ui.paragraph(area.centred(area.w, height), text, style);
}
