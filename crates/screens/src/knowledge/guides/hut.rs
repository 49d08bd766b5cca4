//! Guides to the tanks of the hut.

use base::{Hat, Morph, WaterKind};
use canvas::Rect;
use fishart::{Fish, Style};
use game::home::MORPH_CHANCES;
use game::home::hut::{Brood, Need, Tank, TankKind};
use game::home::pond::Upgrade;
use i18n::say;
use ui::LINE;

use super::Figures;
use super::illustration::{Align, ICON, INK, Illustration};
use super::lab::Lab;

pub(super) fn tanks(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let (species, mut room) = (lab.fish(WaterKind::Pond, false, 2)?, drawing.card());
    let (water, style) = (room.take_right(104).pad(0, 3), Style::new(88));
    drawing.tank(water, species);
    let (place, (x, y)) = (water.centred(style.size().0, style.size().1), fishart::brow(species.into(), style));
    drawing.canvas.blit(&drawing.art.fish.get(species, style), place.x, place.y);
    drawing.canvas.blit_centred(&fishart::hat(Hat::Top, 26), Rect::new(place.x + x, place.y + y - 9, 0, 0));
    for (module, mut row) in Upgrade::ALL.into_iter().zip(room.grid(1, Upgrade::ALL.len(), 0)) {
        drawing.canvas.blit_centred(&drawing.icon(&module.item().into()), row.take_left(ICON + 10));
        drawing.label(row.take_top(LINE + 3), &lab.words.of("item", module.item()), INK.text, Align::Left);
        drawing.label(row.take_top(LINE), &lab.words.of("hut-module", module.key()), INK.dim, Align::Left);
    }
    Some(vec![
        ("few", TankKind::Mini.room().to_string()),
        ("weight", lab.words.weight(Tank::HEAVIEST_IN_A_MINI)),
        ("more", TankKind::Large.room().to_string()),
    ])
}

pub(super) fn breeding(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let (species, mut room) = (lab.fish(WaterKind::Pond, false, 1)?, drawing.card());
    let mut water = room.take_left(220).pad(0, 3);
    drawing.tank(water, species);
    let bed = water.take_bottom(36);
    drawing.canvas.blit_centred(&drawing.art.sprites.get("hut_roe").enlarged(2), bed);
    drawing.canvas.blit_centred(drawing.art.sprites.get("icon_heart"), water.shift(0, -22));
    for (faces_left, half) in [false, true].into_iter().zip(water.pad(14, 0).grid(2, 1, 8)) {
        drawing.fish(half, species, faces_left);
    }
    let needs = [Need::Pair, Need::Mature, Need::Season, Need::Food, Need::Water];
    for (need, mut row) in needs.into_iter().zip(room.pad(8, 3).grid(1, needs.len(), 0)) {
        let badge = drawing.badge(&crate::common::need_sprite(need, Some(species.spawning)));
        drawing.canvas.blit_centred(&badge, row.take_left(ICON + 10));
        drawing.label(row, &lab.words.of("hut-need", need.key()), INK.text, Align::Left);
    }
    let hours = |hours: u32| say!(lab.words, "hut-hours", hours = hours);
    Some(vec![("roe", hours(Brood::COURTING_HOURS)), ("fry", hours(Brood::HATCHING_HOURS))])
}

pub(super) fn morphs(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let (species, mut room) = (lab.fish(WaterKind::Pond, false, 1)?, drawing.card().pad(0, 2));
    let names = room.take_bottom(LINE + 3).grid(Morph::ALL.len(), 1, 0);
    drawing.tank(room, species);
    for (morph, name) in Morph::ALL.into_iter().zip(names) {
        let sprite = drawing.art.fish.get(Fish { morph: Some(morph), ..species.into() }, Style::new(name.w - 12));
        drawing.canvas.blit_centred(&sprite, Rect { x: name.x, w: name.w, ..room });
        drawing.label(name, &lab.words.of("morph", morph.key()), INK.text, Align::Centre);
    }
    Some(["plain", "one", "both"].into_iter().zip(MORPH_CHANCES.map(|chance| lab.words.percent(chance))).collect())
}
