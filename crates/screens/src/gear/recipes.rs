//! The recipe book.

use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{GearCommand, Recipe};
use ui::input::{Action, Device};
use ui::{LINE, Scroll, Style};

use super::category::ItemCategory;
use super::{CARD_WIDTH, item_card, make_button};
use crate::common::{CloseUpWidget, CommandWidgets, ItemWidgets, SLOT, Screen, Toast, Ui};

const MOST_BATCHES: u32 = 20;
const CELL: i32 = 28;
const GAP: i32 = 2;
const ROWS: i32 = 3;

pub(super) struct Recipes {
    /// What could be made when the book was opened comes first, and keeps its place as the materials go.
    order: Vec<ItemId>,
    chosen: Option<ItemId>,
    /// Batches beyond the first.
    more: u32,
    scroll: Scroll,
}

impl Screen for Recipes {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let mut page = ui.page(&ui.words.get("bag-craft"));
        ui.purse(page.header, game);
        let card = page.body.take_right(CARD_WIDTH);
        page.body.take_right(4);
        self.book(ui, game, page.body, card);
        ui.close_up(card.inset(1));
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }
}

impl Recipes {
    pub(super) fn new(game: PlayerView) -> Self {
        let catalogue = game.catalogue();
        // The book grows with the stall: a recipe waits until all that it lacks can be had.
        let is_to_come = |id: &ItemId| catalogue.entry(*id).is_some_and(|entry| entry.rank > game.stall_rank());
        let is_in_reach = |recipe: &&Recipe| !game.gear().shortfall(catalogue, &recipe.needs).keys().any(is_to_come);
        let mut recipes: Vec<_> = catalogue.recipes().iter().filter(is_in_reach).collect();
        recipes.sort_by_cached_key(|recipe| {
            let lacks = !game.gear().shortfall(catalogue, &recipe.needs).is_empty();
            (lacks, catalogue.part(recipe.makes).map(ItemCategory::of))
        });
        Self { order: recipes.iter().map(|it| it.makes).collect(), chosen: None, more: 0, scroll: Scroll::default() }
    }

    fn book(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect, card: Rect) {
        let catalogue = game.catalogue();
        let recipes: Vec<_> = self.order.iter().filter_map(|&id| catalogue.recipe(id)).collect();
        let Some(&recipe) = recipes.iter().find(|recipe| Some(recipe.makes) == self.chosen).or(recipes.first()) else {
            return;
        };
        let list = area.take_top(ROWS * (CELL + GAP) + 2);
        let make = area.take_bottom(22).take_right(210);
        let (mut shown, mut chosen) = (recipe.makes, None);
        for (index, cell) in ui.scroll(&mut self.scroll, list, (CELL, CELL), GAP, recipes.len()) {
            let listed = recipes[index];
            let response = ui.item_slot(cell, catalogue, &listed.makes.into(), 1);
            if game.gear().shortfall(catalogue, &listed.needs).is_empty() {
                ui.sprite("icon_tick", Rect::new(cell.right() - 10, cell.bottom() - 9, 10, 9));
            }
            if listed.makes == recipe.makes {
                ui.chosen(*chosen.insert(cell));
            }
            if response.focused {
                shown = listed.makes;
            }
            if ui.picks(response) && listed.makes != recipe.makes {
                (self.chosen, self.more) = (Some(listed.makes), 0);
            }
            if response.used && ui.input.device != Device::Mouse {
                ui.move_focus(make);
            }
        }
        let batches = self.more + 1;
        let needs = recipe.bill(batches);
        let steps = catalogue.chain(recipe.makes);
        area.take_bottom(6);
        if steps.len() > 1 {
            chain(ui, game, area.take_bottom(LINE + SLOT + 8), &steps, recipe.makes);
        }
        let shown = sum(ui, game, area, recipe, batches).unwrap_or(shown);
        item_card(ui, game, card, &shown.into());

        let (gear, beside) = (game.gear(), Rect::new(area.x, make.y, 200, make.h));
        let made = gear.rods().filter(|(_, rod)| rod.kit.blank().id == recipe.makes).last();
        if let Some((rod, _)) = made.filter(|_| batches == 1 && gear.held_rod().kit.blank().id != recipe.makes) {
            if ui.command_button(beside, &ui.words.get("recipes-take-up"), game, GearCommand::Hold(rod)) {
                ui.out.toast(Toast::new("icon_tick", say!(ui.words, "kits-taken", name = ui.item_name(recipe.makes))));
            }
        } else {
            let turn = ui.stepper(beside, &ui.words.get("recipes-count"), &(batches * recipe.count).to_string());
            self.more = (self.more + MOST_BATCHES).saturating_add_signed(turn) % MOST_BATCHES;
        }
        let order = GearCommand::Craft { makes: recipe.makes, batches };
        // With the materials used up the button offers to buy more, which a second press must not do by accident.
        if make_button(ui, game, make, &ui.words.get("recipes-make"), &needs, order) {
            let next = if catalogue.blank(recipe.makes).is_some() { Some(beside) } else { chosen };
            next.into_iter().for_each(|area| ui.move_focus(area));
        }
    }
}

/// The ingredients, one a line, then an arrow to what they make. Returns the one under the pointer.
fn sum(ui: &mut Ui, game: PlayerView, area: Rect, recipe: &Recipe, batches: u32) -> Option<ItemId> {
    let (catalogue, mut hovered) = (game.catalogue(), None);
    ui.rounded(area, ui.theme.raised);
    ui.canvas.outline(area.inset(2), ui.theme.well);
    let mut rest = area.pad(10, 6);
    let mut result = rest.take_right(100);
    let arrow = rest.take_right(36);
    ui.canvas.fill(arrow.centred(14, 3).shift(-2, 0), ui.theme.trim);
    ui.arrow(arrow.shift(7, 0), (1, 0), ui.theme.trim);
    let mut lines = rest.centred(rest.w, SLOT * recipe.needs.len() as i32);
    for (id, need) in recipe.bill(batches) {
        let mut line = lines.take_top(SLOT);
        hovered = hovered.or(ui.hovered(line).then_some(id));
        ui.icon(line.take_left(SLOT), catalogue, &id.into());
        let (text, colour) = match game.gear().usable(catalogue, id) {
            u32::MAX => (ui.words.get("recipes-free"), ui.theme.good),
            have => (format!("{have} / {need}"), if have < need { ui.theme.bad } else { ui.theme.good }),
        };
        line.take_right(ui.label(line, &text, Style::TEXT.colour(colour).right()));
        ui.label(line.pad(3, 0), &ui.item_name(id), Style::TEXT);
    }
    result = result.centred(result.w, 56 + LINE);
    let frame = result.take_top(56).centred(52, 52);
    ui.well(frame);
    ui.large_icon(frame, catalogue, &recipe.makes.into());
    let owned = game.gear().owned(catalogue, recipe.makes);
    ui.label(result, &say!(ui.words, "gear-owned", count = owned), ui.dim().centre());
    hovered
}

/// The upgrade chain through `id`.
fn chain(ui: &mut Ui, game: PlayerView, mut area: Rect, steps: &[ItemId], id: ItemId) {
    const LINK: i32 = 12;
    area.take_top(5);
    ui.label(area.take_top(LINE).pad(2, 0), &ui.words.get("recipes-chain"), ui.dim());
    let mut row = area.take_top(SLOT + 2).pad(2, 1);
    for (place, &step) in steps.iter().enumerate() {
        if place > 0 {
            ui.arrow(row.take_left(LINK), (1, 0), ui.theme.trim);
        }
        let cell = row.take_left(SLOT);
        ui.well(cell);
        ui.icon(cell, game.catalogue(), &step.into());
        if step == id {
            ui.chosen(cell);
        }
    }
}
