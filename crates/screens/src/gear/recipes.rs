//! The recipe book, with repairs on its last page.

use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{GearCommand, Recipe};
use ui::input::{Action, Device};
use ui::{LINE, Scroll, Style, Theme};

use super::category::ItemCategory;
use super::{CARD_WIDTH, bill, item_card, make_button};
use crate::common::refusals::gear_reason;
use crate::common::{CommandWidgets, ItemWidgets, SLOT, Screen, Ui};

const MOST_BATCHES: u32 = 20;
const CELL: i32 = 30;
const GAP: i32 = 3;

#[derive(Default)]
pub(crate) struct Recipes {
    tab: usize,
    chosen: Option<ItemId>,
    /// Batches beyond the first.
    more: u32,
    scroll: Scroll,
}

impl Screen for Recipes {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let page = ui.page(&ui.words.get("bag-craft"));
        ui.purse(page.header, game);
        let mut body = page.body;
        let keys = ItemCategory::ALL.map(ItemCategory::key).into_iter().chain(["repair"]);
        let names: Vec<_> = keys.map(|key| ui.words.of("shelf", key)).collect();
        let turned = ui.tabs(body.take_top(18), &names, &mut self.tab);
        body.take_top(5);
        if turned {
            *self = Self { tab: self.tab, ..Self::default() };
            ui.move_focus(Rect { w: CELL, h: CELL, ..body });
        }
        let card = body.take_right(CARD_WIDTH);
        body.take_right(4);
        match ItemCategory::ALL.get(self.tab) {
            Some(&shelf) => self.shelf(ui, game, body, card, shelf),
            None => self.repairs(ui, game, body, card),
        }
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }
}

impl Recipes {
    fn shelf(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect, card: Rect, shelf: ItemCategory) {
        let catalogue = game.catalogue();
        let shelved = |recipe: &&Recipe| catalogue.part(recipe.makes).map(ItemCategory::of) == Some(shelf);
        let recipes: Vec<_> = catalogue.recipes().iter().filter(shelved).collect();
        let Some(&recipe) = recipes.iter().find(|recipe| Some(recipe.makes) == self.chosen).or(recipes.first()) else {
            return;
        };
        let list = area.take_top(2 * (CELL + GAP) + 3);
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
            ui.command_button(beside, &ui.words.get("recipes-take-up"), game, GearCommand::Hold(rod));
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

    fn repairs(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, card: Rect) {
        let (gear, catalogue) = (game.gear(), game.catalogue());
        let mut rods: Vec<_> = gear.rods().collect();
        rods.sort_by_key(|(_, rod)| rod.kit.repair_bill(catalogue).is_err());
        let mut shown = gear.held_rod().kit.blank();
        for (index, row) in ui.scroll(&mut self.scroll, area, (0, 40), GAP, rods.len()) {
            let ((id, rod), mut rest) = (rods[index], row.pad(2, 2));
            let blank = rod.kit.blank();
            ui.rounded(row, ui.theme.raised);
            ui.icon(rest.take_left(SLOT), catalogue, blank);
            let mut about = rest.take_left(140).pad(2, 4);
            ui.user_label(about.take_top(LINE), &ui.rod_name(rod), Style::TEXT);
            ui.bar(about.centred(about.w, 7), 1.0 - blank.wear, ui.theme.good.mix(ui.theme.bad, blank.wear));
            let button = rest.take_right(196).centred(192, 22);
            match rod.kit.repair_bill(catalogue) {
                Ok(needs) => {
                    bill(ui, game, rest, &needs);
                    make_button(ui, game, button, &ui.words.get("recipes-repair"), &needs, GearCommand::Repair(id));
                }
                Err(reason) => {
                    if ui.target(button, &ui.rod_name(rod)).focused {
                        ui.brackets(button);
                    }
                    ui.label(button.shift(0, -1), &gear_reason(ui.words, reason), ui.dim().centre());
                }
            }
            if ui.focus.current() == Some(button) {
                shown = blank;
            }
        }
        item_card(ui, game, card, shown);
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
