//! The workshop's page of repairs: each rod, its wear, and what it takes to mend it.

use canvas::Rect;
use game::PlayerView;
use tackle::GearCommand;
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use super::{CARD_WIDTH, bill, item_card, make_button};
use crate::common::refusals::gear_reason;
use crate::common::{ItemWidgets, SLOT, Screen, Ui};

const GAP: i32 = 3;

#[derive(Default)]
pub(super) struct Repairs {
    scroll: Scroll,
}

impl Screen for Repairs {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let mut page = ui.page(&ui.words.get("shelf-repair"));
        ui.purse(page.header, game);
        let card = page.body.take_right(CARD_WIDTH);
        page.body.take_right(4);
        self.list(ui, game, page.body, card);
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }
}

impl Repairs {
    fn list(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, card: Rect) {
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
