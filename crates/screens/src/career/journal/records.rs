//! The angler's best, and the wall of medals.

use canvas::{Colour, Rect, hex};
use content::{Achievement, Deed, Goal};
use game::PlayerView;
use i18n::{Localizer, say};
use ui::{LINE, Style};

use crate::career;
use crate::common::{ItemWidgets, Ui, name_or_noun};
use crate::knowledge::album::marks::{self, GOLD};

const SIDE: i32 = 200;
const COLUMNS: usize = 9;
const MEDAL: i32 = 34;
const RIBBON: Colour = hex(0xc8443c);
const WAYS: [Deed; 4] = [Deed::FloatCatch, Deed::BottomCatch, Deed::LureCatch, Deed::IceCatch];
const TALLIES: [Deed; 5] = [Deed::Catch, Deed::Cast, Deed::TrophyCatch, Deed::Lose, Deed::Earn];

#[derive(Default)]
pub(super) struct Records {
    selected: usize,
}

impl Records {
    pub(super) fn show(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect) {
        figures(ui, game, area.take_left(SIDE));
        marks::fold(ui, area.take_left(15));
        let feats = &game.content().career.achievements;
        let mut title = area.take_top(LINE + 4);
        ui.label(
            title.take_left(title.w / 2),
            &ui.words.get("journal-achievements"),
            Style::TEXT.colour(ui.theme.accent),
        );
        marks::progress(ui, title, feats.iter().filter(|feat| game.is_done(&feat.id)).count(), feats.len());
        let caption = area.take_bottom(2 * LINE + 16);
        for (index, (cell, feat)) in
            area.pad(0, 3).grid(COLUMNS, feats.len().div_ceil(COLUMNS), 2).zip(feats).enumerate()
        {
            medal(ui, game, cell, feat);
            if ui.target(cell, &ui.words.of("achievement", &feat.id)).focused {
                ui.brackets(cell.inset(1));
                self.selected = index;
            }
        }
        if let Some(feat) = feats.get(self.selected) {
            describe(ui, game, caption, feat);
        }
    }
}

fn figures(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    let words = ui.words;
    let tank = area.take_top(88);
    let heaviest = game.log().heaviest().and_then(|fish| Some((fish, game.card(fish.species)?)));
    match heaviest {
        Some((fish, species)) => {
            crate::knowledge::album::portrait::show(ui, game, tank, species);
            ui.label(
                area.take_top(LINE + 3),
                &name_or_noun(words, species),
                Style::TEXT.colour(ui.theme.accent).centre(),
            );
            marks::entry(ui, area.take_top(LINE), "goal-kilograms", &words.weight(fish.weight));
        }
        None => {
            ui.well(tank);
            marks::centred_paragraph(ui, tank.inset(12), &words.get("journal-no-fish"));
            area.take_top(2 * LINE + 3);
        }
    }
    for deed in TALLIES {
        marks::entry(ui, area.take_top(LINE), &format!("deed-{}", deed.key()), &game.tally(deed).to_string());
    }
    let most = WAYS.map(|deed| game.tally(deed)).into_iter().max().unwrap_or(0).max(1);
    for (mut row, deed) in area.pad(0, 3).shift(0, 3).grid(1, WAYS.len(), 0).zip(WAYS) {
        ui.label(row.take_left(84), &words.of("deed", deed.key()), ui.dim());
        ui.label(row.take_right(30), &game.tally(deed).to_string(), Style::TEXT.right());
        ui.bar(row.centred(row.w, 8), game.tally(deed) as f32 / most as f32, ui.theme.water);
    }
}

fn medal(ui: &mut Ui, game: PlayerView, cell: Rect, feat: &Achievement) {
    let disc = cell.centred(MEDAL, MEDAL).shift(0, -4);
    let won = game.is_done(&feat.id);
    if won {
        let (x, y) = (disc.centre().0 as f32, disc.bottom() as f32);
        for side in [-1.0, 1.0] {
            let tail = [(1.0, -6.0), (10.0, -8.0), (14.0, 6.0), (9.0, 4.0), (5.0, 9.0)];
            ui.canvas.polygon(&tail.map(|(across, down)| (x + side * across, y + down)), RIBBON);
        }
        for (ring, colour) in [(0, ui.theme.outline), (1, GOLD), (3, ui.theme.trim), (4, ui.theme.lit)] {
            ui.canvas.ellipse(disc.inset(ring), colour);
        }
    } else {
        ui.canvas.ellipse(disc, ui.theme.well);
    }
    ui.icon(disc, game.catalogue(), &feat.emblem.into());
    if !won {
        ui.canvas.ellipse(disc, ui.theme.well.faded(0.6));
        let share = game.progress(feat.goal) as f32 / feat.goal.target() as f32;
        ui.bar(Rect::new(disc.x + 2, disc.bottom() + 2, disc.w - 4, 5), share, ui.theme.good);
    }
}

fn what_counts(words: &Localizer, goal: Goal) -> String {
    match goal {
        Goal::Do(deed, _) => words.of("deed", deed.key()),
        Goal::Visit(water) | Goal::Way(water, _) | Goal::Species(water, _) | Goal::LegendOf(water) => {
            words.of("water", water)
        }
        Goal::Rarity(tier, _) => say!(words, "goal-rarity", tier = words.of("tier", tier.key())),
        Goal::Album(_) => words.get("goal-album"),
        Goal::Kilograms(_) => words.get("goal-kilograms"),
        Goal::Pages(_) => words.get("goal-pages"),
        Goal::Level(_) => words.get("goal-level"),
    }
}

fn describe(ui: &mut Ui, game: PlayerView, area: Rect, feat: &Achievement) {
    ui.well(area);
    let mut room = area.pad(7, 4);
    let title = room.take_top(LINE + 5);
    ui.label(title, &ui.words.of("achievement", &feat.id), Style::HEADING.colour(ui.theme.accent));
    if let Some(when) = game.done_at(&feat.id) {
        ui.label(title, &ui.words.date(when), Style::TEXT.colour(ui.theme.good).right());
    }
    ui.label(room.take_left(room.w * 2 / 5), &what_counts(ui.words, feat.goal), Style::TEXT);
    career::meter(ui, room, feat.goal, game.progress(feat.goal));
}
