//! The bag and the tackle boxes.

use canvas::{Colour, Rect, hex};
use game::PlayerView;
use tackle::{Catalogue, Gear, GearCommand, Item, Stack, TackleBox};
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use super::labels::label_slot;
use super::naming::Naming;
use super::picker::Picker;
use super::{CARD_WIDTH, item_card};
use crate::common::{ItemWidgets, SLOT, Screen, Ui, ramp_of, tint_colour};

const GAP: i32 = 2;
const PITCH: i32 = SLOT + GAP;
const LID: i32 = 24;
const UNPAINTED: Colour = hex(0xcfc6ae);

#[derive(Default)]
pub(crate) struct Boxes {
    open: usize,
    scroll: Scroll,
}

impl Screen for Boxes {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let gear = game.gear();
        let page = ui.page(&ui.words.get("bag-boxes"));
        ui.purse(page.header, game);
        let mut body = page.body;
        let card = body.take_right(CARD_WIDTH);
        body.take_right(4);
        let mut top = body.take_top(LID + 4 * PITCH + 16);
        let in_bag = self.bag(ui, game, body);
        let (shelf, buttons) = (top.take_left(2 * PITCH + 4), top.take_right(88));
        let on_shelf = self.shelf(ui, game, shelf);
        let in_box = match gear.boxes().get(self.open) {
            Some(open) => {
                self.buttons(ui, buttons, open);
                contents(ui, game, top, open)
            }
            None => {
                ui.paragraph(top.centred(top.w, 2 * LINE), &ui.words.get("boxes-none"), ui.dim().centre());
                None
            }
        };
        let focused = in_bag.or(in_box).cloned().or(on_shelf);
        match &focused {
            Some(item) => item_card(ui, game, card, item),
            None => ui.well(card),
        }
        let lure = focused.filter(|item| game.catalogue().lure(item.id).is_some());
        let hints = [(Action::Alt, "boxes-dye-lure"), (Action::Confirm, "boxes-move")];
        if let (Some(Action::Alt), Some(lure)) = (ui.footer(page.footer, &hints[usize::from(lure.is_none())..]), lure) {
            ui.out.open(Picker::new("pick-dye", is_dye, move |dye| {
                GearCommand::DyeLure { lure: lure.clone(), dye: dye.id }.into()
            }));
        }
    }
}

fn is_dye(catalogue: &Catalogue, item: &Item) -> bool {
    catalogue.dye(item.id).is_some()
}

impl Boxes {
    /// Returns the item under the focus, as do the other parts of the screen.
    fn bag<'a>(&mut self, ui: &mut Ui, game: PlayerView<'a>, mut area: Rect) -> Option<&'a Item> {
        let (gear, catalogue, mut focused) = (game.gear(), game.catalogue(), None);
        let (heading, used) = (area.take_top(LINE + 3).pad(2, 0), gear.bag_slots_used(catalogue));
        ui.label(heading, &ui.words.get("boxes-bag"), Style::TEXT.colour(ui.theme.trim));
        let style = if used < Gear::BAG_SLOTS { ui.dim() } else { Style::TEXT.colour(ui.theme.bad) };
        ui.label(
            heading,
            &i18n::say!(ui.words, "boxes-bag-slots", used = used, slots = Gear::BAG_SLOTS),
            style.right(),
        );
        ui.rounded(area, ui.theme.raised.faded(0.55));
        let mut stacks: Vec<_> = gear.bag().stacks().iter().collect();
        stacks.sort_by_key(|stack| !catalogue.part(stack.item.id).is_some_and(tackle::Part::is_tackle));
        for (index, cell) in ui.scroll(&mut self.scroll, area.inset(4), (SLOT, SLOT), GAP, stacks.len()) {
            let Stack { item, count } = stacks[index];
            let response = ui.item_slot(cell, catalogue, item, *count);
            label_slot(ui, game, cell, item);
            focused = focused.or(response.focused.then_some(item));
            if response.used && self.open < gear.boxes().len() {
                ui.out.send(GearCommand::Stow(item.clone(), Some(self.open)));
            }
        }
        focused
    }

    fn shelf(&mut self, ui: &mut Ui, game: PlayerView, area: Rect) -> Option<Item> {
        let (boxes, mut focused) = (game.gear().boxes(), None);
        self.open = self.open.min(boxes.len().saturating_sub(1));
        let cells = Rect { w: 2 * PITCH - GAP, h: 3 * PITCH - GAP, ..area }.grid(2, Gear::MOST_BOXES / 2, GAP);
        for (which, cell) in cells.enumerate() {
            let Some(own) = boxes.get(which) else {
                ui.rounded(cell, ui.theme.well.faded(0.4));
                continue;
            };
            let item = Item { dye: own.colour, ..own.id().into() };
            let response = ui.item_slot(cell, game.catalogue(), &item, 1);
            if which == self.open {
                ui.chosen(cell);
            }
            if response.used {
                self.open = which;
            }
            focused = focused.or(response.focused.then_some(item));
        }
        focused
    }

    fn buttons(&self, ui: &mut Ui, mut area: Rect, open: &TackleBox) {
        let which = self.open;
        area.take_left(4);
        if ui.button(area.take_top(20), &ui.words.get("gear-name")) {
            ui.out.open(Naming::new(&open.name, move |name| GearCommand::NameBox(which, name)));
        }
        if ui.button(area.take_top(20).shift(0, 3), &ui.words.get("boxes-paint")) {
            ui.out.open(Picker::new("pick-dye", is_dye, move |dye| GearCommand::DyeBox(which, dye.id).into()));
        }
    }
}

/// The open box: a lid with its name, hinges, and a tray.
fn contents<'a>(ui: &mut Ui, game: PlayerView, area: Rect, open: &'a TackleBox) -> Option<&'a Item> {
    let [dark, paint, light] = ramp_of(open.colour.map_or(UNPAINTED, tint_colour));
    let rows = open.slots() / TackleBox::SLOTS_PER_ROW;
    let mut case = Rect { h: LID + rows as i32 * PITCH + 12, ..area };
    let lid = case.take_top(LID);
    for (part, face) in [(lid.pad(3, 0), dark.mix(paint, 0.5)), (case, paint)] {
        ui.rounded(part, ui.theme.outline);
        ui.rounded(part.inset(1), face);
        ui.canvas.fill(Rect::new(part.x + 2, part.y + 1, part.w - 4, 1), light);
        ui.canvas.fill(Rect::new(part.x + 2, part.bottom() - 3, part.w - 4, 2), dark);
    }
    for x in [case.x + 24, case.right() - 38] {
        ui.rounded(Rect::new(x, case.y - 3, 14, 6), ui.theme.outline);
        ui.canvas.fill(Rect::new(x + 1, case.y - 2, 12, 4), ui.theme.trim);
    }
    let (plate, name) = (lid.centred(176, 16), ui.item_name(open.id()));
    ui.rounded(plate, ui.theme.well);
    ui.user_label(plate.pad(3, 0), if open.name.is_empty() { &name } else { &open.name }, Style::TEXT.centre());

    let tray = case.centred(TackleBox::SLOTS_PER_ROW as i32 * PITCH - GAP, rows as i32 * PITCH - GAP);
    let (mut stacks, mut focused) = (open.contents().stacks().iter(), None);
    for cell in tray.grid(TackleBox::SLOTS_PER_ROW, rows, GAP) {
        let Some(Stack { item, count }) = stacks.next() else {
            ui.well(cell);
            continue;
        };
        let response = ui.item_slot(cell, game.catalogue(), item, *count);
        label_slot(ui, game, cell, item);
        focused = focused.or(response.focused.then_some(item));
        if response.used {
            ui.out.send(GearCommand::Stow(item.clone(), None));
        }
    }
    focused
}
