//! A kept fish, as the keepnet and the stall show it.

use base::{Grade, Specimen};
use canvas::Rect;
use fishart::{Fish, Pose, Tank};
use game::PlayerView;
use ui::{LINE, Style};

use crate::common::FishWidgets;
use crate::common::{ItemWidgets, Ui, species_name};

/// The fish, as large as `area` allows, with a star if it is prime or better.
pub(crate) fn portrait(ui: &mut Ui, game: PlayerView, area: Rect, fish: &Specimen, pose: Pose) {
    let Some(species) = game.appearance(fish.species).filter(|_| ui.drawing()) else { return };
    let style = fishart::Style { pose, ..fishart::Style::new(area.w.min(area.h * 3 / 2)) };
    ui.canvas.blit_centred(&ui.art.fish.get(Fish::from(species).with(fish.genes), style), area);
    if fish.grade(&species.size) != Grade::Ordinary {
        ui.sprite("icon_star", Rect::new(area.x, area.y, 12, 12));
    }
    ui.fish_marks(area, fish);
}

pub(crate) fn name(ui: &Ui, game: PlayerView, fish: &Specimen) -> String {
    species_name(ui.words, game, fish.species)
}

/// Its picture, name, size and price. Needs 140 of height.
pub(crate) fn card(ui: &mut Ui, game: PlayerView, area: Rect, fish: &Specimen) {
    ui.describe_focus(area);
    ui.well(area);
    let mut rest = area.inset(5);
    let (window, water) = (rest.take_top((rest.h - 5 * LINE).min(124)), game.water());
    let species = game.appearance(fish.species);
    if let Some(species) = species.filter(|_| ui.drawing()) {
        let cell = water.cell(world::Point::default());
        Tank { water: water.kind, bed: cell.bed, cover: cell.cover, tier: species.tier, seed: 0 }.paint(
            ui.canvas,
            window,
            ui.beat().into(),
        );
    }
    portrait(ui, game, window.inset(4), fish, Pose::idle(ui.beat().into()));
    ui.fish_captions(window.inset(4), fish);
    rest.take_top(3);
    rest.take_top(ui.paragraph(rest, &name(ui, game, fish), Style::TEXT.colour(ui.theme.accent).centre()));
    let size = format!("{} · {}", ui.words.weight(fish.weight), ui.words.length(fish.length));
    ui.label(rest.take_top(LINE), &size, Style::TEXT.centre());
    let mut line = rest.take_top(LINE);
    if let Some(grade) = species.map(|it| fish.grade(&it.size)).filter(|&grade| grade != Grade::Ordinary) {
        ui.label(line.take_left(line.w * 3 / 5), &ui.words.of("stall-premium", grade.key()), ui.dim().right());
    }
    ui.coins(line, game.fish_price(fish), Style::TEXT);
}
