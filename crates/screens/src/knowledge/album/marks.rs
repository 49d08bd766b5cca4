//! The album's small signs: tiers, stars, the scale and the stamp.

use audio::Cue;
use base::{Grams, Size, Tier};
use canvas::{Canvas, Colour, Rect, grain, hex};
use game::SpeciesCard;
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use crate::common::{Art, Ui};

pub(crate) const GOLD: Colour = hex(0xf8c040);
pub(super) const SCALE_HEIGHT: i32 = 20;

/// Dark enough to be read on paper.
pub fn tier_colour(tier: Tier) -> Colour {
    hex([0x74685c, 0x347848, 0x2c64b4, 0x8040b0, 0xb86810][tier.index()])
}

pub fn tier_mark(canvas: &mut Canvas, art: &Art, area: Rect, tier: Tier) {
    canvas.blit_centred(art.sprites.get(&format!("tier_{}", tier.key())), area);
}

/// The tier's mark and `text` in its colour, in the middle of `area`.
pub(super) fn tier_line(ui: &mut Ui, area: Rect, tier: Tier, text: &str) {
    let mut line = area.centred((ui.width(text, Style::TEXT) + 14).min(area.w), area.h);
    tier_mark(ui.canvas, ui.art, line.take_left(14).shift(-1, 0), tier);
    ui.label(line, text, Style::TEXT.colour(tier_colour(tier)));
}

/// The tier, and the way of life once that is known.
pub(super) fn tier_and_habit(ui: &mut Ui, area: Rect, species: SpeciesCard, caught: bool) {
    let tier = ui.words.of("tier", species.tier.key());
    let habit = species.revealed().filter(|_| caught).map(|species| ui.words.species_habit(species));
    let text = habit.map_or_else(|| tier.clone(), |habit| format!("{tier} · {habit}"));
    tier_line(ui, area, species.tier, &text);
}

pub fn stars(canvas: &mut Canvas, art: &Art, area: Rect, earned: usize) {
    for (index, place) in area.grid(3, 1, 0).enumerate() {
        canvas.blit_centred(art.sprites.get(if index < earned { "star_small" } else { "star_small_empty" }), place);
    }
}

/// The species' range of weight as a bar filled to `weight`, with each star over the weight that earns it.
/// `notch` marks an earlier best, whose stars are won already.
pub(super) fn scale(ui: &mut Ui, mut area: Rect, size: &Size, weight: Grams, notch: Option<Grams>) {
    let (bar, best) = (area.take_bottom(6), notch.map_or(weight, |notch| notch.max(weight)));
    let share = |grams| size.stature(grams);
    let column = |grams| bar.x + 1 + (share(grams) * (bar.w - 3) as f32) as i32;
    ui.bar(bar, share(weight).max(0.01), if size.stars(weight) == 3 { GOLD } else { ui.theme.water });
    let (mut free_from, mut widest_gap) = (area.x, Rect { w: 0, ..area });
    for needed in size.star_weights() {
        let star = Rect::new((column(needed) - 6).max(area.x), area.bottom() - 14, 13, 13);
        if star.x - free_from > widest_gap.w {
            widest_gap = Rect { x: free_from, w: star.x - free_from, ..star };
        }
        free_from = star.right();
        ui.sprite(if best >= needed { "star_large" } else { "star_large_empty" }, star);
        ui.canvas.fill(Rect::new(column(needed), bar.y, 1, bar.h), ui.theme.outline.faded(0.5));
    }
    if let Some(next) = size.star_weights().into_iter().find(|&needed| best < needed) {
        let text = say!(ui.words, "album-next-star", weight = ui.words.weight(next));
        if ui.width(&text, Style::TEXT) + 4 < widest_gap.w {
            ui.label(widest_gap.shift(0, 1), &text, ui.dim().centre());
        }
    }
    ui.explain(Rect { h: SCALE_HEIGHT, ..area }, "album-stars");
    if let Some(notch) = notch {
        ui.arrow(Rect::new(column(notch), bar.bottom(), 1, 1), (0, -1), ui.theme.text);
    }
}

/// A name at the left and its value at the right, joined by a dotted leader.
pub(crate) fn entry(ui: &mut Ui, area: Rect, id: &str, value: &str) {
    let mut rest = area;
    let value_width = ui.label(rest, value, Style::TEXT.right());
    rest.take_right(value_width + 3);
    let name_width = ui.label(rest, &ui.words.get(id), ui.dim());
    for x in (rest.x + name_width + 2..rest.right()).filter(|x| x % 3 == 0) {
        ui.canvas.dot(x, area.y + (area.h + LINE) / 2 - 3, ui.theme.trim.faded(0.7));
    }
}

pub(crate) fn centred_paragraph(ui: &mut Ui, area: Rect, text: &str) {
    let height = ui.paragraph_height(area.w, text, Style::TEXT).min(area.h);
    ui.paragraph(area.centred(area.w, height), text, Style::TEXT.colour(ui.theme.dim.mix(ui.theme.text, 0.5)).centre());
}

/// `text` between two buttons that turn a page, whose labels are `<family>-previous` and `<family>-next`.
/// Returns -1, 0 or 1.
pub(super) fn pager(ui: &mut Ui, mut area: Rect, text: &str, family: &str) -> i32 {
    let mut turned = 0;
    for (action, whole, turn) in [(Action::Previous, area.take_left(36), -1), (Action::Next, area.take_right(36), 1)] {
        let mut button = whole;
        ui.plate(whole, ui.hovered(whole), true);
        ui.arrow(if turn < 0 { button.take_left(13) } else { button.take_right(13) }, (turn, 0), ui.theme.text);
        ui.prompt(button.centred(ui.prompt_width(action), button.h), action);
        if ui.shortcut(whole, &ui.words.of(family, action.key()), action) {
            ui.out.cue(Cue::MenuPage);
            turned = turn;
        }
    }
    ui.user_label(area, text, Style::TEXT.centre());
    turned
}

/// The shadow where two leaves of a book meet.
pub(crate) fn fold(ui: &mut Ui, area: Rect) {
    for (width, depth) in [(7, 0.1), (3, 0.15), (1, 0.4)] {
        ui.canvas.fill(area.centred(width, area.h), ui.theme.trim.faded(depth));
    }
}

/// A rubber stamp's print on a slip of paper, a little askew.
pub(super) fn stamp(ui: &Ui, text: &str, ink: Colour) -> Canvas {
    /// Columns to each row that the print rises.
    const SLANT: i32 = 14;
    let (font, paper) = (&ui.art.heading, ui.theme.raised);
    // Each letter is struck twice, side by side, to look like heavy type.
    let pitch = |letter: char| font.width(&letter.to_string()) + 1;
    let mut slip = Canvas::new(text.chars().map(pitch).sum::<i32>() + 13, font.line_height() + 9);
    let edge = slip.bounds();
    slip.fill(edge, paper);
    for ring in [1, 2] {
        slip.outline(edge.inset(ring), ink);
    }
    slip.recolour(edge, |x, y, colour| if grain(x, y, 5) < 0.12 { colour.mix(paper, 0.6) } else { colour });
    let drop = |x: i32| (edge.w - x) / SLANT;
    let mut print = Canvas::from_fn(edge.w + 1, edge.h + drop(0) + 2, |x, y| {
        let at = |x: i32, y: i32| slip.get(x, y - drop(x));
        at(x, y).over(ui.theme.outline.with_alpha(at(x - 1, y - 2).alpha() / 3))
    });
    // A letter rises whole, because a slant through it would break its strokes.
    let mut pen = 7;
    for letter in text.chars() {
        for x in [pen, pen + 1] {
            print.text(font, x, 4 + drop(pen + 4), &letter.to_string(), ink);
        }
        pen += pitch(letter);
    }
    print
}

/// A fish's name as a heading. One with a long word in it takes the smaller face.
pub(super) fn name(ui: &mut Ui, area: Rect, species: SpeciesCard, name: &str) {
    match species.word() {
        None => ui.label(area, name, Style::HEADING.centre()),
        Some(_) if ui.width(name, Style::HEADING) <= area.w => ui.user_label(area, name, Style::HEADING.centre()),
        Some(_) => ui.user_label(area, name, Style::TEXT.centre()),
    };
}

/// How full a page is: a bar, and the count at its end.
pub(crate) fn progress(ui: &mut Ui, mut strip: Rect, found: usize, total: usize) {
    strip.take_right(10);
    let count = say!(ui.words, "album-count", found = found, total = total);
    let count_width = ui.label(strip, &count, ui.dim().right());
    strip.take_right(count_width + 5);
    let colour = if found == total { GOLD } else { ui.theme.good };
    ui.bar(strip.centred(strip.w, 6), found as f32 / total.max(1) as f32, colour);
}
