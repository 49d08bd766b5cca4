//! The shelves: buying tackle piece by piece, and trading it in.

use game::PlayerView;
use i18n::say;
use tackle::{GearCommand, Item};
use ui::input::Action;

use super::counter::{Counter, WARE, padlock, stand, ware};
use super::{Hints, Stall};
use crate::common::{ItemWidgets, Ui};
use crate::gear::{ItemCategory, item_card};

/// How many Alt buys or sells.
const HANDFUL: u32 = 10;
/// Things this cheap are traded by the handful, and sold without a second press.
const BULK_PRICE: u32 = 15;

impl Stall {
    pub(super) fn buy(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter, shelf: ItemCategory) -> Hints {
        let (gear, catalogue) = (game.gear(), game.catalogue());
        let shelved = catalogue.entries().iter().filter(|entry| ItemCategory::of(&entry.part) == shelf);
        let mut wares: Vec<_> =
            shelved.filter_map(|entry| Some((entry, entry.price.filter(|price| price.0 > 0)?))).collect();
        wares.sort_by_key(|(entry, _)| entry.rank.max(game.stall_rank()));
        let mut bulk = false;
        for (index, cell) in self.cells(ui, counter, WARE, wares.len()) {
            let (entry, price) = wares[index];
            let (item, stocked) = (entry.id.into(), entry.rank <= game.stall_rank());
            let response = ware(ui, cell, &ui.item_name(entry.id), price, stocked && price <= gear.coins());
            ui.large_icon(stand(cell), catalogue, &item);
            if !stocked {
                padlock(ui, cell);
            }
            if response.focused {
                bulk = price.0 <= BULK_PRICE;
                item_card(ui, game, counter.card, &item);
                let owned = say!(ui.words, "gear-owned", count = gear.owned(catalogue, entry.id));
                counter.offer(ui, game, GearCommand::Buy(entry.id, 1), &owned);
            }
            if response.used || response.alt && bulk {
                ui.out.send(GearCommand::Buy(entry.id, if response.used { 1 } else { HANDFUL }));
            }
        }
        &[(Action::Alt, "stall-buy-handful"), (Action::Confirm, "stall-buy")][usize::from(!bulk)..]
    }

    pub(super) fn sell(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        let (gear, catalogue) = (game.gear(), game.catalogue());
        let stacks =
            gear.stacks().map(|stack| (stack.item.clone(), stack.count, GearCommand::Sell(stack.item.clone(), 1)));
        let rods = gear.rods().map(|(id, rod)| (rod.kit.blank().clone(), 1, GearCommand::SellRod(id)));
        let boxes = gear.boxes().iter().enumerate();
        let boxes =
            boxes.map(|(which, own)| (Item { dye: own.colour, ..own.id().into() }, 1, GearCommand::SellBox(which)));
        let wares: Vec<_> = stacks.chain(rods).chain(boxes).collect();
        let (asked, mut bulk) = (self.to_confirm.take(), false);
        for (index, cell) in self.cells(ui, counter, WARE, wares.len()) {
            let (item, count, order) = &wares[index];
            let price = item.resale(catalogue);
            let response = ware(ui, cell, &ui.item_name(item.id), price, true);
            ui.large_icon(stand(cell), catalogue, item);
            ui.item_marks(stand(cell), item, *count);
            if !response.focused {
                continue;
            }
            item_card(ui, game, counter.card, item);
            let dear = price.0 > BULK_PRICE || !matches!(order, GearCommand::Sell(..));
            bulk = !dear && *count > 1;
            if dear {
                if self.confirm(ui, asked.as_ref(), order.clone().into(), response.used) {
                    counter.warn(ui, &ui.words.get("stall-sure"));
                }
            } else if response.used {
                ui.out.send(order.clone());
            } else if response.alt && bulk {
                ui.out.send(GearCommand::Sell(item.clone(), HANDFUL.min(*count)));
            }
        }
        &[(Action::Alt, "stall-sell-handful"), (Action::Confirm, "stall-sell")][usize::from(!bulk)..]
    }
}
