//! One farm, or the trap: food at the top, the wait in the middle, and bait below.

use canvas::Rect;
use content::FarmRule;
use game::PlayerView;
use game::home::farms::{self, FarmCommand, FarmKind, Holding};
use i18n::say;
use tackle::{GearCommand, Stack};
use ui::input::Action;
use ui::{LINE, Style};

use super::{PICTURE_WIDTH, SIZE, close_up};
use crate::common::{CommandWidgets, ItemWidgets, Presence, SLOT, Screen, Ui};
use crate::gear;

const BUTTON: i32 = 22;
const LARDER: i32 = 72;

pub(super) struct Farm(pub(super) FarmKind);

impl Screen for Farm {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (farm, rule) = (game.farm(self.0), game.content().farming.rule(self.0));
        let page = ui.dialog(&ui.item_name(rule.item), SIZE.0, SIZE.1);
        let mut body = page.body;
        close_up(ui, game, body.take_left(PICTURE_WIDTH), Holding::Farm(self.0));
        body.take_left(8);
        let mut buttons = body.take_bottom(BUTTON);
        let first = buttons.take_left(buttons.w / 2 - 2);
        buttons.take_left(4);
        body.take_bottom(5);
        if !farm.placed {
            if ui.command_button(first, &ui.words.get("farm-place"), game, FarmCommand::Place) {
                // The first food is about to appear here.
                ui.move_focus(Rect { w: SLOT, h: LARDER, ..body });
            }
            making(ui, game, body, buttons, rule);
            ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
            return;
        }
        ui.command_button(first, &ui.words.get("farm-collect"), game, FarmCommand::Collect);
        if ui.command_button(buttons, &ui.words.get("farm-lift"), game, FarmCommand::Lift) {
            ui.out.close();
        }
        let feeding = larder(ui, game, body.take_top(LARDER), farm, rule);
        stock(ui, game, body.take_bottom(52), farm, rule);
        progress(ui, game, body.pad(6, 3), farm, rule);
        let hints: &[_] = if feeding {
            &[(Action::Alt, "farm-one"), (Action::Confirm, "farm-fill")]
        } else {
            &[(Action::Confirm, "hint-choose")]
        };
        ui.footer(page.footer, hints);
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}

/// An empty plot: what the farm would do here, and how to come by one.
fn making(ui: &mut Ui, game: PlayerView, area: Rect, button: Rect, rule: &FarmRule) {
    let catalogue = game.catalogue();
    ui.well(area);
    let mut room = area.pad(8, 6);
    let mut chain = room.take_top(46).centred(3 * 44 + 2 * 24, 46);
    for (step, id) in rule.food.first().into_iter().chain([&rule.item, &rule.gives]).enumerate() {
        if step > 0 {
            ui.arrow(chain.take_left(24), (1, 0), ui.theme.accent);
        }
        ui.large_icon(chain.take_left(44), catalogue, &(*id).into());
    }
    room.take_top(3);
    ui.paragraph(room, &ui.words.get(&format!("item-{}.about", rule.item)), Style::TEXT.centre());
    if game.gear().count(catalogue, rule.item) > 0 {
        ui.label(room.take_bottom(36), &ui.words.get("farm-in-bag"), Style::TEXT.colour(ui.theme.good).centre());
    } else if let Some(recipe) = catalogue.recipe(rule.item) {
        ui.label(room.take_bottom(LINE), &ui.words.get("farm-or-buy"), ui.dim().centre());
        gear::bill(ui, game, room.take_bottom(38), &recipe.needs);
        let order = GearCommand::Craft { makes: rule.item, batches: 1 };
        gear::make_button(ui, game, button, &ui.words.get("farm-make"), &recipe.needs, order);
    }
}

/// The meals inside, over the foods that could be added. True while one of those has the focus.
fn larder(ui: &mut Ui, game: PlayerView, area: Rect, farm: &farms::Farm, rule: &FarmRule) -> bool {
    const PITCH: i32 = SLOT + 4;
    ui.rounded(area, ui.theme.raised.faded(0.35));
    let mut room = area.pad(6, 4);
    let title = room.take_top(LINE);
    ui.label(title, &format!("{} / {}", farm.meals, rule.most_meals), Style::TEXT.right());
    room.take_top(3);
    for (meal, pip) in (0..).zip(room.take_top(9).grid(rule.most_meals as usize, 1, 2)) {
        ui.bar(pip, f32::from(meal < farm.meals), ui.theme.trim);
    }
    let mut row = room.take_bottom(SLOT + 6).pad(0, 3);
    let mut named = None;
    for Stack { item, count } in foods(game, rule).take((row.w / PITCH) as usize) {
        let slot = Rect { w: SLOT, ..row.take_left(PITCH) };
        if count > 0 && farm.stock + farm.fish == 0 {
            ui.start_focus(slot);
        }
        let response = ui.item_slot(slot, game.catalogue(), &item, count);
        if count == 0 {
            ui.veil(slot);
        }
        named = named.or(response.focused.then_some(item.id));
        if response.used || response.alt {
            let pieces = if response.alt { 1 } else { farm.room_for_food(rule).min(count).max(1) };
            ui.out.send(FarmCommand::Feed(item, pieces));
        }
    }
    ui.label(
        title,
        &named.map_or_else(|| ui.words.get("farm-food"), |id| ui.item_name(id)),
        Style::TEXT.colour(ui.theme.accent),
    );
    named.is_some()
}

/// Each food that the angler has, and an empty stack of each that they lack.
fn foods<'a>(game: PlayerView<'a>, rule: &'a FarmRule) -> impl Iterator<Item = Stack> + 'a {
    rule.food.iter().flat_map(move |&id| {
        let owned: Vec<_> = game.gear().stacks().filter(|stack| stack.item.id == id).cloned().collect();
        if owned.is_empty() { vec![Stack { item: id.into(), count: 0 }] } else { owned }
    })
}

fn progress(ui: &mut Ui, game: PlayerView, area: Rect, farm: &farms::Farm, rule: &FarmRule) {
    let (words, mut room) = (ui.words, area.centred(area.w, LINE + 9));
    let (text, colour) = match farm.due() {
        Some(due) => {
            let id = if farm.kind == FarmKind::Trap && farm.meals > 0 { "farm-next-fed" } else { "farm-next" };
            (say!(words, id, time = words.clock(due)), ui.theme.water)
        }
        None if farm.is_full(rule) => (words.get("farm-brimming"), ui.theme.good),
        None => (words.get("farm-hungry"), ui.theme.bad),
    };
    for side in [room.take_left(14), room.take_right(14)] {
        let flow = if farm.due().is_some() { (ui.beat() / 12 % 4) as i32 - 1 } else { 0 };
        ui.arrow(side.shift(0, flow), (0, 1), colour);
    }
    ui.label(room.take_top(LINE + 2), &text, Style::TEXT.colour(colour).centre());
    ui.bar(room.pad(4, 0), farm.progress(game.now()), colour);
}

fn stock(ui: &mut Ui, game: PlayerView, area: Rect, farm: &farms::Farm, rule: &FarmRule) {
    ui.well(area);
    let mut room = area.pad(6, 4);
    ui.large_icon(room.take_left(44), game.catalogue(), &rule.gives.into());
    room.take_left(4);
    let mut room = room.centred(room.w, if farm.kind == FarmKind::Trap { room.h } else { LINE + 11 });
    let title = room.take_top(LINE + 2);
    ui.label(title, &ui.item_name(rule.gives), Style::TEXT.colour(ui.theme.accent));
    ui.label(title, &format!("{} / {}", farm.stock, rule.most), Style::TEXT.right());
    ui.bar(room.take_top(9), farm.stock as f32 / rule.most as f32, ui.theme.good);
    if farm.kind == FarmKind::Trap {
        room.take_top(3);
        for place in (0..farms::Farm::MOST_FISH).rev() {
            let cell = room.take_right(22).pad(1, 0);
            ui.rounded(cell, ui.theme.water.faded(0.25));
            if place < farm.fish {
                ui.canvas.blit_centred(&ui.art.sprites.get("farm_fish").enlarged(2), cell);
            } else if place >= farm.fish_room {
                ui.sprite("icon_padlock", cell);
            }
        }
        let wary = farm.fish_room < farms::Farm::MOST_FISH;
        ui.label(room, &ui.words.get(if wary { "farm-wary" } else { "farm-fish" }), ui.dim());
    }
}
