//! The page of the day's fish, in the album's manner: what was new, the best, and the one that got away.

use base::Specimen;
use canvas::Rect;
use game::PlayerView;
use game::diary::{Day, Night};
use i18n::say;
use ui::{LINE, Style};

use crate::common::{FishWidgets, Ui, name_or_noun};
use crate::knowledge::album::book;

/// One drawing with its captions, and the drawing alone.
const COLUMN: i32 = 172;
const DRAWING: i32 = 96;
const NARROWEST: i32 = 330;
const HEIGHT: i32 = 222;
/// The other new fish, and things found, in a row at the foot.
const SMALL: i32 = 34;

/// The rarest new fish that is not also the best, or else that one.
fn star_of(day: &Day, game: PlayerView) -> Option<Specimen> {
    let rank = |fish: &Specimen| (Some(*fish) != day.best, game.card(fish.species).map(|card| card.tier));
    day.firsts.iter().copied().max_by_key(rank)
}

/// Returns the paper, which hangs at the top of `room`.
pub(super) fn show(ui: &mut Ui, game: PlayerView, Night { lay_down, day, .. }: &Night, room: Rect) -> Rect {
    let (words, star) = (ui.words, star_of(day, game));
    let best = day.best.filter(|&best| Some(best) != star);
    let lost = day.lost.filter(|fish| game.card(fish.species).is_some());
    // One that was met again and landed did not get away.
    let is_in_the_net = |fish: Specimen| game.gear().keepnet().fish().iter().any(|netted| netted.fish == fish);
    let lost = lost.filter(|&fish| Some(fish) != day.best && !is_in_the_net(fish));
    let drawings = [("day-new", star), ("day-best", best), ("day-lost", lost)];
    let drawings: Vec<_> = drawings.into_iter().filter_map(|(title, fish)| Some((title, fish?))).collect();
    let paper = Rect { y: room.y, ..room.centred((COLUMN * drawings.len() as i32 + 24).max(NARROWEST), HEIGHT) };
    let mut body = ui.panel(paper).pad(4, 4);
    book::paper(ui, body.pad(1, 0), lay_down.day());
    let head = body.take_top(18);
    ui.label(head, &words.date(*lay_down), Style::HEADING.colour(ui.theme.accent));
    let total = if day.catches == 0 { "day-no-fish" } else { "day-total" };
    let total = say!(words, total, count = day.catches, weight = words.weight(day.weight));
    ui.label(head, &total, Style::HANDWRITING.right());
    ui.canvas.fill(body.take_top(1), ui.theme.trim);
    let foot = body.take_bottom(SMALL - 4);
    let mut row = body.pad(0, 3).centred(COLUMN * drawings.len() as i32, body.h - 6);
    for (title, fish) in drawings {
        drawing(ui, game, row.take_left(COLUMN).pad(3, 0), title, fish);
    }
    trimmings(ui, game, foot, day, &[star, day.best]);
    paper
}

fn drawing(ui: &mut Ui, game: PlayerView, mut area: Rect, title: &str, fish: Specimen) {
    let Some(species) = game.card(fish.species) else { return };
    book::note(ui, area.take_top(17), &ui.words.get(title));
    let picture = area.take_top(DRAWING);
    if ui.drawing() {
        book::drawing(ui, game, picture, species);
    }
    area.take_top(ui.paragraph(area, &name_or_noun(ui.words, species), Style::TEXT.centre()));
    let size = format!("{} · {}", ui.words.weight(fish.weight), ui.words.length(fish.length));
    ui.label(area.take_top(LINE), &size, ui.dim().centre());
}

/// The new fish that were not `drawn` large, and whatever else came up.
fn trimmings(ui: &mut Ui, game: PlayerView, mut area: Rect, day: &Day, drawn: &[Option<Specimen>]) {
    for id in day.finds.iter().rev().take(3) {
        ui.sprite(&format!("find_{id}"), area.take_right(SMALL - 6));
    }
    let others: Vec<_> = day.firsts.iter().filter(|&&fish| !drawn.contains(&Some(fish))).collect();
    if !others.is_empty() {
        let text = say!(ui.words, "day-also-new", count = others.len());
        area.take_left(ui.label(area, &text, ui.dim()) + 6);
    }
    for species in others.into_iter().filter_map(|fish| game.card(fish.species)).take((area.w / SMALL) as usize) {
        ui.fish_or_shadow(area.take_left(SMALL), species, SMALL, true, ui.theme.dim);
    }
}
