//! Asks which one of a few owned things to use: a dye, or a groundbait.

use game::{Command, PlayerView};
use tackle::{Catalogue, Item};
use ui::Scroll;
use ui::input::Action;

use super::{CARD_WIDTH, item_card};
use crate::common::{ItemWidgets, SLOT, Screen, Ui};

pub(super) struct Picker<F> {
    /// A message with an attribute `.none`, for when there is nothing to pick.
    title: &'static str,
    offers: fn(&Catalogue, &Item) -> bool,
    command: F,
    scroll: Scroll,
}

impl<F: Fn(&Item) -> Command> Picker<F> {
    pub(super) fn new(title: &'static str, offers: fn(&Catalogue, &Item) -> bool, command: F) -> Self {
        Self { title, offers, command, scroll: Scroll::default() }
    }
}

impl<F: Fn(&Item) -> Command + 'static> Screen for Picker<F> {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let catalogue = game.catalogue();
        let page = ui.dialog(&ui.words.get(self.title), 360, 250);
        let mut body = page.body;
        let stacks: Vec<_> = game.gear().stacks().filter(|stack| (self.offers)(catalogue, &stack.item)).collect();
        if stacks.is_empty() {
            ui.paragraph(body.centred(240, 40), &ui.words.get(&format!("{}.none", self.title)), ui.dim().centre());
        }
        let card = body.take_right(CARD_WIDTH);
        for (index, cell) in ui.scroll(&mut self.scroll, body, (SLOT + 6, SLOT + 6), 4, stacks.len()) {
            let stack = stacks[index];
            let response = ui.item_slot(cell, catalogue, &stack.item, stack.count);
            if response.focused {
                item_card(ui, game, card, &stack.item);
            }
            if response.used {
                ui.out.send((self.command)(&stack.item));
                ui.out.close();
            }
        }
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }
}
