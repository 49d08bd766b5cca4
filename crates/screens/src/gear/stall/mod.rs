//! The stall: it buys the catch, sells tackle, and takes tackle back.

mod awning;

use base::Coins;
use canvas::Rect;
use fishart::Pose;
use game::{Command, Game};
use i18n::say;
use tackle::{Item, Order};

use super::shelf::Shelf;
use super::{CARD_WIDTH, Recipes, catch, item_card};
use crate::input::Action;
use crate::refusals;
use crate::screen::{ME, Screen};
use crate::ui::{LINE, Response, Scroll, Style, Ui};

const WARE: (i32, i32) = (46, 64);
const FISH: (i32, i32) = (76, 64);
const GAP: i32 = 4;
/// How many Alt buys or sells.
const HANDFUL: u32 = 10;
/// Things this cheap are traded by the handful, and sold without a second press.
const BULK_PRICE: u32 = 15;
/// The catch comes before the shelves, and selling tackle after them.
const CATCH_TAB: usize = 0;

pub(crate) struct Stall {
    tab: usize,
    scroll: Scroll,
    /// Anything dear goes only at the second press.
    to_confirm: Option<Order>,
}

/// The three parts of the page under its tabs.
#[derive(Clone, Copy)]
struct Counter {
    shelves: Rect,
    /// Under the shelves, for a button or a line of text.
    front: Rect,
    card: Rect,
}

impl Stall {
    /// Opens on the catch if there is one, so that one more press sells it.
    pub(crate) fn new(game: &Game) -> Self {
        let tab = CATCH_TAB + usize::from(game.gear(ME).keepnet().fish().is_empty());
        Self { tab, scroll: Scroll::default(), to_confirm: None }
    }

    /// The cells of `count` things, each standing on a shelf.
    fn cells(&mut self, ui: &mut Ui, counter: Counter, size: (i32, i32), count: usize) -> Vec<(usize, Rect)> {
        awning::shelves(ui, counter.shelves, size.1 + GAP);
        ui.scroll(&mut self.scroll, counter.shelves, size, GAP, count)
    }

    fn catch(&mut self, ui: &mut Ui, game: &Game, counter: Counter) -> &'static [(Action, &'static str)] {
        let netted = game.gear(ME).keepnet().fish();
        let total = game.catch_price(ME, &game.fish_for_sale(ME));
        if netted.is_empty() {
            ui.label(counter.front, &ui.words.get("stall-no-fish"), Style::TEXT.centre().outlined());
        } else {
            let (button, text) = (counter.front.centred(220, 22), ui.words.get("stall-sell-all"));
            if ui.tile(button, &text, true).used {
                ui.out.send(Command::SellFish(game.fish_for_sale(ME)));
            }
            let mut face = button.pad(10, 0).shift(0, -1);
            ui.coins(face.take_right(50), total, Style::TEXT.colour(ui.theme.accent));
            ui.label(face, &text, Style::TEXT);
        }
        let mut shown = netted.iter().max_by_key(|netted| game.fish_price(&netted.fish));
        for (which, cell) in self.cells(ui, counter, FISH, netted.len()) {
            let fish = &netted[which].fish;
            let response = ware(ui, cell, &catch::name(ui, game, fish), game.fish_price(fish), true);
            catch::portrait(ui, game, Rect { h: cell.h - LINE, ..cell }.pad(4, 0), fish, Pose::Still);
            if response.focused {
                shown = Some(&netted[which]);
            }
            if response.used {
                ui.out.send(Command::SellFish([which].into()));
            }
        }
        if let Some(netted) = shown {
            catch::card(ui, game, counter.card, &netted.fish);
        }
        &[(Action::Confirm, "stall-sell")]
    }

    fn buy(&mut self, ui: &mut Ui, game: &Game, counter: Counter, shelf: Shelf) -> &'static [(Action, &'static str)] {
        let (gear, catalogue) = (game.gear(ME), game.catalogue());
        let shelved = catalogue.entries().iter().filter(|entry| Shelf::of(&entry.part) == shelf);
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
                ui.sprite("icon_padlock", Rect::new(cell.right() - 14, cell.bottom() - 24, 10, 10));
            }
            if response.focused {
                bulk = price.0 <= BULK_PRICE;
                item_card(ui, game, counter.card, &item);
                let (text, colour) = match game.check(ME, &Order::Buy(entry.id, 1).into()) {
                    Ok(()) => (say!(ui.words, "gear-owned", count = gear.owned(catalogue, entry.id)), ui.theme.text),
                    Err(refusal) => (refusals::reason(ui.words, game, &refusal), ui.theme.accent),
                };
                ui.label(counter.front, &text, Style::TEXT.colour(colour).centre().outlined());
            }
            if response.used || response.alt && bulk {
                ui.out.send(Order::Buy(entry.id, if response.used { 1 } else { HANDFUL }));
            }
        }
        &[(Action::Alt, "stall-buy-handful"), (Action::Confirm, "stall-buy")][usize::from(!bulk)..]
    }

    fn sell(&mut self, ui: &mut Ui, game: &Game, counter: Counter) -> &'static [(Action, &'static str)] {
        let (gear, catalogue) = (game.gear(ME), game.catalogue());
        let stacks = gear.stacks().map(|stack| (stack.item.clone(), stack.count, Order::Sell(stack.item.clone(), 1)));
        let rods = gear.rods().map(|(id, rod)| (rod.kit.blank().clone(), 1, Order::SellRod(id)));
        let boxes = gear.boxes().iter().enumerate();
        let boxes = boxes.map(|(which, own)| (Item { dye: own.colour, ..own.id().into() }, 1, Order::SellBox(which)));
        let wares: Vec<_> = stacks.chain(rods).chain(boxes).collect();
        let asked = self.to_confirm.take();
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
            let sure = asked.as_ref() == Some(order);
            let line = ui.words.get(if sure { "stall-sure" } else { "stall-resale" });
            ui.label(counter.front, &line, Style::TEXT.centre().outlined());
            if response.used && (sure || !dear) {
                ui.out.send(order.clone());
            } else if response.used || sure {
                self.to_confirm = Some(order.clone());
            } else if response.alt && !dear {
                ui.out.send(Order::Sell(item.clone(), HANDFUL.min(*count)));
            }
        }
        &[(Action::Alt, "stall-sell-handful"), (Action::Confirm, "stall-sell")]
    }
}

impl Screen for Stall {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        let mut page = ui.page(&ui.words.get("bag-stall"));
        let mut body = page.body;
        let keys = ["catch"].into_iter().chain(Shelf::ALL.map(Shelf::key)).chain(["sell"]);
        let names: Vec<_> = keys.map(|key| ui.words.of("shelf", key)).collect();
        let turned = ui.tabs(body.take_top(18), &names, &mut self.tab);
        body.take_top(4);
        let card = body.take_right(CARD_WIDTH);
        body.take_right(4);
        ui.well(card);
        let (shelves, front) = awning::booth(ui, body);
        let counter = Counter { shelves, front, card };
        if turned {
            self.scroll = Scroll::default();
            ui.move_focus(if self.tab == CATCH_TAB { front } else { Rect { w: WARE.0, h: WARE.1, ..shelves } });
        }
        let hints = match self.tab.checked_sub(1).map(|shelf| Shelf::ALL.get(shelf)) {
            None => self.catch(ui, game, counter),
            Some(Some(&shelf)) => self.buy(ui, game, counter, shelf),
            Some(None) => self.sell(ui, game, counter),
        };
        ui.purse(page.header.take_right(70), game);
        if ui.button(page.header.take_right(90).pad(2, 0), &ui.words.get("bag-craft")) {
            ui.out.open(Recipes::default());
        }
        if ui.button(page.header.take_right(90).pad(2, 0), &ui.words.get("bag-station")) {
            ui.out.open(super::Station::new(game));
        }
        ui.footer(page.footer, hints);
    }
}

/// Where a ware's icon stands in its cell.
fn stand(cell: Rect) -> Rect {
    Rect::new(cell.x + 2, cell.bottom() - LINE - 42, cell.w - 4, 42)
}

/// A place on a shelf with its price tag.
fn ware(ui: &mut Ui, cell: Rect, label: &str, price: Coins, within_reach: bool) -> Response {
    let response = ui.target(cell, label);
    if response.focused {
        ui.rounded(cell, ui.theme.accent.faded(0.16));
    }
    let tag = Rect::new(cell.x + 3, cell.bottom() - 11, cell.w - 6, 11);
    ui.rounded(tag, ui.theme.well);
    ui.coins(tag, price, Style::FIGURES.colour(if within_reach { ui.theme.text } else { ui.theme.bad }));
    if response.focused {
        ui.brackets(cell);
    }
    response
}
