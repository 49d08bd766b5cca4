//! The shelves: buying tackle piece by piece, and trading it in.

use game::Game;
use i18n::say;
use tackle::{Item, Order};

use super::counter::{Counter, WARE, padlock, stand, ware};
use super::{Hints, Stall};
use crate::gear::item_card;
use crate::gear::shelf::Shelf;
use crate::input::Action;
use crate::ui::Ui;

/// How many Alt buys or sells.
const HANDFUL: u32 = 10;
/// Things this cheap are traded by the handful, and sold without a second press.
const BULK_PRICE: u32 = 15;

impl Stall {
    pub(super) fn buy(&mut self, ui: &mut Ui, game: &Game, counter: Counter, shelf: Shelf) -> Hints {
        let (gear, catalogue) = (game.gear(game.me()), game.catalogue());
        let shelved = catalogue.entries().iter().filter(|entry| Shelf::of(&entry.part) == shelf);
        let mut wares: Vec<_> =
            shelved.filter_map(|entry| Some((entry, entry.price.filter(|price| price.0 > 0)?))).collect();
        base::sort_by_key(&mut wares, |(entry, _)| entry.rank.max(game.stall_rank()));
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
                counter.offer(ui, game, Order::Buy(entry.id, 1), &owned);
            }
            if response.used || response.alt && bulk {
                ui.out.send(Order::Buy(entry.id, if response.used { 1 } else { HANDFUL }));
            }
        }
        &[(Action::Alt, "stall-buy-handful"), (Action::Confirm, "stall-buy")][usize::from(!bulk)..]
    }

    pub(super) fn sell(&mut self, ui: &mut Ui, game: &Game, counter: Counter) -> Hints {
        let (gear, catalogue) = (game.gear(game.me()), game.catalogue());
        let stacks = gear.stacks().map(|stack| (stack.item.clone(), stack.count, Order::Sell(stack.item.clone(), 1)));
        let rods = gear.rods().map(|(id, rod)| (rod.kit.blank().clone(), 1, Order::SellRod(id)));
        let boxes = gear.boxes().iter().enumerate();
        let boxes = boxes.map(|(which, own)| (Item { dye: own.colour, ..own.id().into() }, 1, Order::SellBox(which)));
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
            let dear = price.0 > BULK_PRICE || !matches!(order, Order::Sell(..));
            bulk = !dear && *count > 1;
            let sure = asked == Some(order.clone().into());
            if sure {
                counter.warn(ui, &ui.words.get("stall-sure"));
            }
            if response.used && (sure || !dear) {
                ui.out.send(order.clone());
            } else if response.used || sure {
                self.to_confirm = Some(order.clone().into());
            } else if response.alt && bulk {
                ui.out.send(Order::Sell(item.clone(), HANDFUL.min(*count)));
            }
        }
        &[(Action::Alt, "stall-sell-handful"), (Action::Confirm, "stall-sell")][usize::from(!bulk)..]
    }
}
