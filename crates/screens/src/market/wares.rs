//! The shelves: buying tackle piece by piece, and trading it in.

use base::Coins;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{Entry, GearCommand, Item, Part};
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::counter::{Counter, WARE, padlock, stand, ware};
use super::{Hints, Stall};
use crate::common::{ItemWidgets, Ui};
use crate::gear::{ItemCategory, item_card, labels};

/// How many Alt buys or sells.
const HANDFUL: u32 = 10;
/// Things this cheap are traded by the handful, and sold without a second press.
const BULK_PRICE: u32 = 15;

/// With their prices, and with what the next rank will stock at the end.
pub(super) fn on_sale(game: PlayerView<'_>, shelf: ItemCategory) -> Vec<(&Entry, Coins)> {
    let shelved = game.catalogue().entries().iter().filter(|entry| ItemCategory::of(&entry.part) == shelf);
    let mut wares: Vec<_> = shelved
        .filter(|entry| entry.rank <= game.stall_rank() + 1)
        .filter_map(|entry| Some((entry, entry.price.filter(|price| price.0 > 0)?)))
        .collect();
    wares.sort_by_key(|(entry, _)| entry.rank.max(game.stall_rank()));
    wares
}

/// A ware on its shelf, with its weight, strength or size on the board and a mark of how it suits the rod in hand.
fn display(ui: &mut Ui, game: PlayerView, cell: Rect, item: &Item) {
    let measure = labels::measure(ui.words, game.catalogue(), item);
    let place = stand(cell).shift(0, if measure.is_some() { -3 } else { 0 });
    // A line is told by what it holds, and the number of its thickness beside that would only puzzle.
    if matches!(game.catalogue().part(item.id), Some(Part::Line(_))) && ui.drawing() {
        ui.canvas.blit_centred(&ui.art.plain_icon(game.catalogue(), item).enlarged(2), place);
    } else {
        ui.large_icon(place, game.catalogue(), item);
    }
    if let Some(measure) = measure {
        let board = Rect { y: cell.bottom() - 22, h: LINE - 2, ..cell };
        ui.rounded(board.centred(ui.width(&measure, Style::TEXT) + 5, board.h), Theme::PAPER.raised);
        ui.label(board.shift(0, -1), &measure, Style::TEXT.colour(Theme::PAPER.text).centre());
    }
    labels::suitability_mark(ui, game, Rect::new(cell.right() - 12, cell.y + 2, 10, 10), item);
}

impl Stall {
    pub(super) fn buy(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter, shelf: ItemCategory) -> Hints {
        let (gear, catalogue) = (game.gear(), game.catalogue());
        let wares = on_sale(game, shelf);
        let mut bulk = false;
        for (index, cell) in self.cells(ui, counter, WARE, wares.len()) {
            let (entry, price) = wares[index];
            let (item, stocked) = (entry.id.into(), entry.rank <= game.stall_rank());
            let response = ware(ui, cell, &ui.item_name(entry.id), price, stocked && price <= gear.coins());
            display(ui, game, cell, &item);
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
            display(ui, game, cell, item);
            ui.item_marks(Rect { h: 30, ..stand(cell) }, item, *count);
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
