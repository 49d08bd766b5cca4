//! The seventh page: what comes to the crab pots.

use base::{Bed, Cover, CreatureId, Tier, WaterKind};
use canvas::{Canvas, Colour, Rect};
use fishart::Tank;
use game::PlayerView;
use ui::{LINE, Style};
use world::Creature;

use super::{cell, marks, portrait};
use crate::common::{Art, Ui};

pub(super) const COLUMNS: usize = 5;

pub(super) fn show(
    ui: &mut Ui,
    game: PlayerView,
    mut creatures: Vec<&Creature>,
    [grid, side]: [Rect; 2],
    selected: &mut usize,
) {
    creatures.sort_by_key(|creature| (creature.salt, creature.price.0));
    *selected = (*selected).min(creatures.len().saturating_sub(1));
    for (mut shelf, salt) in grid.grid(1, 2, 2).zip([false, true]) {
        ui.label(shelf.take_top(LINE + 4).pad(2, 0), &ui.words.get(water_message(salt)), ui.dim());
        let kinds: Vec<_> = creatures.iter().enumerate().filter(|(_, creature)| creature.salt == salt).collect();
        for (area, (index, creature)) in shelf.grid(COLUMNS, kinds.len().div_ceil(COLUMNS).max(1), 2).zip(kinds) {
            if show_cell(ui, game, area, creature) {
                *selected = index;
            }
        }
    }
    if let Some(creature) = creatures.get(*selected) {
        show_card(ui, game, side, creature);
    }
}

/// Clear if a pack names a creature and brings no sprite for it.
pub fn picture(art: &Art, creature: CreatureId, silhouette: Option<Colour>) -> Canvas {
    let mut picture = art.sprites.find(&format!("creature_{creature}")).cloned().unwrap_or_default();
    if let Some(shadow) = silhouette {
        picture.recolour(picture.bounds(), |_, _, colour| if colour.alpha() > 0 { shadow } else { colour });
    }
    picture
}

fn water_message(salt: bool) -> &'static str {
    if salt { "album-salt" } else { "album-fresh" }
}

fn name(ui: &Ui, game: PlayerView, creature: &Creature) -> String {
    match game.creature_record(creature.id) {
        Some(_) => ui.words.of("creature", creature.id),
        None => ui.words.get("album-creature-unknown"),
    }
}

pub fn tank(creature: &Creature, seed: u32) -> Tank {
    let (water, bed) = if creature.salt { (WaterKind::Sea, Bed::Sand) } else { (WaterKind::Pond, Bed::Gravel) };
    Tank { water, bed, cover: Cover::Open, tier: Tier::Common, seed }
}

/// The creature on the bed of a tank, shuffling from foot to foot.
fn show_on_bed(ui: &mut Ui, area: Rect, creature: &Creature, picture: &Canvas) {
    let seed = base::hash(creature.id.as_str()) as u32;
    portrait::frame(ui, area, tank(creature, seed), u64::from(ui.beat()));
    let shuffle = [0, 1, 0, -1][(ui.beat().wrapping_add(seed) / 40 % 4) as usize];
    let foot = area.bottom() - area.h / 14;
    ui.canvas.blit(picture, area.centre().0 - picture.width() / 2 + shuffle, foot - picture.height());
}

/// True if it has the focus.
fn show_cell(ui: &mut Ui, game: PlayerView, area: Rect, creature: &Creature) -> bool {
    let name = name(ui, game, creature);
    let focused = ui.target(area, &name).focused;
    let found = game.creature_record(creature.id).is_some();
    cell::ground(ui, area, found.then_some(Tier::Common));
    let mut room = area.inset(3);
    let caption = room.take_bottom(3 * LINE);
    if found {
        show_on_bed(ui, room, creature, &picture(ui.art, creature.id, None));
        marks::centred_paragraph(ui, caption, &name.replace('-', "-\n"));
    } else {
        ui.canvas.blit_centred(&picture(ui.art, creature.id, Some(cell::SHADOW)), area);
    }
    if focused {
        ui.brackets(area.inset(1));
    }
    focused
}

fn show_card(ui: &mut Ui, game: PlayerView, mut area: Rect, creature: &Creature) {
    ui.describe_focus(area);
    let (words, record) = (ui.words, game.creature_record(creature.id));
    ui.label(area.take_top(17), &name(ui, game, creature), Style::HEADING.centre());
    ui.label(area.take_top(LINE + 1), &words.get(water_message(creature.salt)), ui.dim().centre());
    let picture = picture(ui.art, creature.id, record.is_none().then_some(portrait::SHADOW));
    show_on_bed(ui, area.take_top(112), creature, &picture.enlarged(2));
    area.take_top(4);
    let Some(record) = record else { return marks::centred_paragraph(ui, area, &words.get("album-creature-hint")) };
    marks::entry(ui, area.take_top(LINE + 2), "album-caught", &record.count.to_string());
    marks::entry(ui, area.take_top(LINE + 2), "album-best", &words.length(record.longest));
    ui.bar(area.take_top(6), record.longest.0 / creature.length.max.0, ui.theme.water);
    marks::entry(ui, area.take_top(LINE + 2), "album-grows-to", &words.length(creature.length.max));
    marks::centred_paragraph(ui, area, &words.creature_about(creature.id));
}
