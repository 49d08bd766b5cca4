//! What is sold ready made: packed boxes and assembled rods.

use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{Bundle, GearCommand};
use ui::Style;
use ui::input::Action;

use super::counter::{Counter, WARE, padlock, stand, ware};
use super::{Hints, Stall};
use crate::common::{ItemWidgets, Ui};
use crate::gear::card::heading;

const HEADING: i32 = 44;
const ROW: i32 = 23;

impl Stall {
    pub(super) fn bundles(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        let catalogue = game.catalogue();
        let mut bundles: Vec<_> = catalogue.bundles().iter().collect();
        bundles.sort_by_key(|bundle| bundle.rank(catalogue).max(game.stall_rank()));
        for (index, cell) in self.cells(ui, counter, WARE, bundles.len()) {
            let bundle = bundles[index];
            let (holder, price) = (bundle.holder(catalogue), bundle.price(catalogue));
            let name = match catalogue.blank(holder.id) {
                Some(_) => say!(ui.words, "bundle-rod", rod = ui.item_name(holder.id)),
                None => ui.words.of("bundle", bundle.id),
            };
            let stocked = bundle.rank(catalogue) <= game.stall_rank();
            let response = ware(ui, cell, &name, price, stocked && price <= game.gear().coins());
            ui.large_icon(stand(cell), catalogue, &holder);
            if !stocked {
                padlock(ui, cell);
            }
            if response.focused {
                card(ui, game, counter.card.pad(6, 5), bundle, &name);
                let order = GearCommand::BuyBundle(bundle.id, name);
                let apart = say!(ui.words, "bundle-apart", coins = bundle.worth(catalogue).0);
                counter.offer(ui, game, order.clone(), &apart);
                if response.used {
                    ui.out.send(order);
                }
            }
        }
        &[(Action::Confirm, "stall-buy")]
    }
}

fn card(ui: &mut Ui, game: PlayerView, mut area: Rect, bundle: &Bundle, name: &str) {
    ui.describe_focus(area);
    heading(ui, game, area.take_top(HEADING), &bundle.holder(game.catalogue()), name);
    area.take_top(4);
    for (index, stack) in bundle.contents().enumerate() {
        let mut row = area.take_top(ROW);
        if index % 2 == 0 {
            ui.canvas.fill(row.pad(-3, 0), ui.theme.raised.faded(0.35));
        }
        ui.item(row.take_left(ROW + 2), game.catalogue(), &stack.item, stack.count);
        if let Some(weight) = stack.item.weight {
            row.take_right(ui.label(row, &ui.words.weight(weight), ui.dim().right()) + 3);
        }
        ui.user_label(row.pad(2, 0), &ui.item_name(stack.item.id), Style::TEXT);
    }
}
