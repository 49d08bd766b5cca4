//! Draws the catch card at any moment of its animation.

use base::Grade;
use canvas::{Colour, Rect};
use content::Page;
use fishart::{Fish, Pose, Style as FishStyle};
use game::{PlayerView, SpeciesCard};
use i18n::say;
use ui::{LINE, Style};

use super::CatchCard;
use crate::common::FishWidgets;
use crate::common::{ItemWidgets, Ui, WordWidgets, description, species_name};
use crate::knowledge::album::{marks, portrait};

const STAMP_FALL_STEPS: u32 = 6;
const DESCRIPTION_HEIGHT: i32 = 3 * LINE + 2;

impl CatchCard {
    /// The card's size without its buttons.
    pub(super) fn size(&self) -> (i32, i32) {
        let notes = (self.catch.extras.len()
            + usize::from(self.catch.rematch.is_some())
            + usize::from(self.has_a_line_for_its_word())) as i32
            * LINE;
        let (width, tank) = match (self.in_company, self.is_grand()) {
            (true, _) => (256, 70),
            (false, true) => (320, 156),
            (false, false) => (256, 100),
        };
        (width, tank + 104 + notes + if self.describes() { DESCRIPTION_HEIGHT } else { 0 })
    }

    /// On a first catch the word stands in place of the page's count.
    fn has_a_line_for_its_word(&self) -> bool {
        self.species.word.is_some() && !self.is_new()
    }

    /// It has room for a few words on a new species.
    fn describes(&self) -> bool {
        self.is_new() && !self.in_company
    }

    /// Draws all but the buttons, in a panel's inside.
    pub(super) fn paint(&self, ui: &mut Ui, game: PlayerView, mut room: Rect) {
        let (words, species) = (ui.words, self.species);
        let Some(card) = game.card(species.id) else { return };
        let named = self.steps >= self.programme().colouring;
        let name = if named { words.species_name(species) } else { "? ? ?".to_owned() };
        self.paint_notes(ui, game, &mut room);
        let gauge = room.take_bottom(marks::SCALE_HEIGHT + 4);
        marks::scale(ui, gauge.pad(0, 2).shift(0, -2), &species.size, self.reading(), self.previous_best());
        self.paint_figures(ui, game, room.take_bottom(22));
        if self.describes() {
            let about = room.take_bottom(DESCRIPTION_HEIGHT).shift(0, 2);
            if let Some(text) = description(words, card).filter(|_| named) {
                marks::centred_paragraph(ui, about, &text);
            }
        }
        // The name goes under the picture, where no notice can cover it.
        marks::tier_and_habit(ui, room.take_bottom(LINE), card, named);
        marks::name(ui, room.take_bottom(20), card, &name);
        room.take_top(2);
        self.paint_fish(ui, game, room, card);
        if named {
            ui.fish_marks(room.inset(4), &self.catch.fish);
            ui.fish_captions(room.inset(4), &self.catch.fish);
        }
        self.paint_stamp(ui, room);
    }

    fn paint_fish(&self, ui: &mut Ui, game: PlayerView, tank: Rect, card: SpeciesCard) {
        let (step, programme) = (u64::from(self.steps), self.programme());
        portrait::water(ui, game, tank, card, step);
        let coloured = self.share_between(programme.shadow, programme.colouring);
        let flash = if self.is_new() && coloured == 1.0 && ui.settings.flashes && !ui.settings.reduced_motion {
            1.0 - self.share_between(programme.colouring, programme.weighing)
        } else {
            0.0
        };
        let weighed = self.steps >= programme.weighing;
        let swimming = portrait::swimming(tank, card.tier, step, weighed && self.grade() == Grade::Trophy);
        let style = FishStyle { pose: if coloured < 1.0 { Pose::dart(step / 2) } else { swimming.pose }, ..swimming };
        let fish = ui.art.fish.get(Fish::from(self.species).with(self.catch.fish.genes), style);
        let at = portrait::place(tank, &fish, step);
        let shadow = (coloured < 1.0)
            .then(|| ui.art.fish.get(self.species, FishStyle { silhouette: Some(portrait::SHADOW), ..style }));
        ui.canvas.clipped(tank.inset(1), |canvas| {
            fishart::glory(canvas, tank, Colour::WHITE.faded(0.2 * flash), step as f32 / 12.0);
            let Some(shadow) = shadow else { return canvas.blit(&fish, at.x, at.y) };
            // Colour runs from the nose to the tail behind a white edge.
            let front = at.right() + at.h / 3 - (coloured * (at.w + at.h / 2) as f32) as i32;
            canvas.recolour(at, |x, y, water| {
                let (lit, dark) = (fish.get(x - at.x, y - at.y), shadow.get(x - at.x, y - at.y));
                match x + (y - at.y) / 3 - front {
                    ..0 => dark.over(water),
                    0..7 if lit.alpha() == u8::MAX => Colour::WHITE,
                    _ => lit.over(water),
                }
            });
        });
    }

    /// The weight, and once it has settled the length, what the stall would pay, and the grade.
    fn paint_figures(&self, ui: &mut Ui, game: PlayerView, mut row: Rect) {
        if self.steps < self.programme().colouring {
            return;
        }
        let words = ui.words;
        let width = ui.label(row, &words.weight(self.reading()), Style::HEADING.colour(ui.theme.accent));
        if self.steps < self.programme().weighing {
            return;
        }
        row.take_left(width + 10);
        ui.label(row, &words.length(self.catch.fish.length), Style::HEADING);
        let price = game.fish_price(&self.catch.fish);
        ui.coins(row.take_right(ui.width(&price.0.to_string(), Style::TEXT) + 9), price, Style::TEXT);
        row.take_right(8);
        if self.grade() != Grade::Ordinary {
            let text = words.of("catch-grade", self.grade().key());
            let badge = row.take_right(ui.width(&text, Style::TEXT) + 12).pad(0, 4);
            let (face, ink) = if self.grade() == Grade::Trophy {
                (marks::GOLD, ui.theme.text)
            } else {
                (ui.theme.good, ui.theme.raised)
            };
            ui.rounded(badge.inset(-1), ui.theme.outline);
            ui.rounded(badge, face);
            ui.explain(badge, &format!("catch-grade-{}.about", self.grade().key()));
            ui.label(badge, &text, Style::TEXT.colour(ink).centre());
        }
    }

    /// What the catch means for the album, and what else came with it. Takes its room from the foot of `room`.
    fn paint_notes(&self, ui: &mut Ui, game: PlayerView, room: &mut Rect) {
        let words = ui.words;
        let (found, total) = game.page_progress(Page::Water(self.species.water));
        let word = self.species.word.map(|word| say!(words, "catch-word", word = ui.spelled(word)));
        let standing = match (self.catch.entry, self.previous_best()) {
            (None, _) => words.get("catch-foul"),
            (_, None) if let Some(word) = &word => word.clone(),
            (_, None) => {
                say!(words, "catch-page", water = words.of("water", self.species.water), found = found, total = total)
            }
            (_, Some(best)) if best < self.catch.fish.weight => {
                say!(words, "catch-old-best", weight = words.weight(best))
            }
            (_, Some(best)) => say!(words, "catch-best", weight = words.weight(best)),
        };
        let rematch =
            self.catch.rematch.map(|name| say!(words, "catch-rematch", nickname = words.of("nickname", name.key())));
        let extras = self.catch.extras.iter().map(|fish| {
            let name = species_name(words, game, fish.species);
            say!(words, "catch-extra", name = name, weight = words.weight(fish.weight))
        });
        let notes: Vec<_> = [standing]
            .into_iter()
            .chain(word.filter(|_| self.has_a_line_for_its_word()))
            .chain(rematch)
            .chain(extras)
            .collect();
        let area = room.take_bottom(notes.len() as i32 * LINE);
        if self.steps < self.programme().weighing {
            return;
        }
        for (row, note) in area.grid(1, notes.len(), 0).zip(&notes) {
            if self.species.word.is_some() {
                ui.user_label(row, note, ui.dim())
            } else {
                ui.label(row, note, ui.dim())
            };
        }
        if let Some(entry) = self.catch.entry.filter(|entry| entry.experience > 0) {
            let experience = say!(words, "catch-experience", points = entry.experience);
            ui.label(Rect { h: LINE, ..area }, &experience, Style::TEXT.colour(ui.theme.good).right());
        }
    }

    fn paint_stamp(&self, ui: &mut Ui, tank: Rect) {
        let to_fall = self.programme().stamping.saturating_sub(self.steps);
        let Some(id) = self.stamp().filter(|_| to_fall <= STAMP_FALL_STEPS) else { return };
        let print = marks::stamp(ui, &ui.words.get(id), ui.theme.bad);
        let place = Rect::new(tank.x - 12, tank.bottom() - print.height() + 2, print.width(), print.height());
        let falling = print.enlarged(1 + ui.sway(to_fall.div_ceil(STAMP_FALL_STEPS / 2) as i32));
        let at = place.centred(falling.width(), falling.height());
        ui.canvas.blit_with(&falling, at.x, at.y, |colour| colour.faded(1.0 - 0.12 * to_fall as f32));
    }
}
