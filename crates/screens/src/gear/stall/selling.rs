//! Selling the catch, and what that does to its price.

use base::{Moment, SpeciesId};
use canvas::{Colour, Rect};
use fishart::Pose;
use game::{Command, Game};
use i18n::say;
use tackle::Order;

use super::counter::{Counter, FISH, ware};
use super::{Hints, Stall};
use crate::gear::catch;
use crate::input::Action;
use crate::ui::{LINE, Style, Ui};

/// Demand under this is worth a mark.
const SAGGING: f32 = 0.97;
const TREND_HEIGHT: i32 = 76;
const TREND_HOURS: u64 = 24;
const BOARD_ROW: i32 = 30;

impl Stall {
    pub(super) fn catch(&mut self, ui: &mut Ui, game: &Game, counter: Counter) -> Hints {
        let (netted, for_sale, ordered) =
            (game.gear(game.me()).keepnet().fish(), game.fish_for_sale(game.me()), game.ordered_fish(game.me()));
        match game.daily_order().filter(|_| game.check(game.me(), &Command::FillOrder).is_ok()) {
            Some(order) => counter.deal(ui, game, "stall-fill-order", order.pays, Command::FillOrder),
            None => {
                let total = game.catch_price(game.me(), &for_sale);
                counter.deal(ui, game, "stall-sell-all", total, Command::SellFish(for_sale.clone()));
            }
        }
        let (mut shown, asked) = (None, self.to_confirm.take());
        for (which, cell) in self.cells(ui, counter, FISH, netted.len()) {
            let fish = &netted[which].fish;
            let response = ware(ui, cell, &catch::name(ui, game, fish), game.fish_price(fish), true);
            catch::portrait(ui, game, Rect { h: cell.h - LINE, ..cell }.pad(4, 0), fish, Pose::Still);
            let corner = Rect::new(cell.right() - 14, cell.y + 1, 12, 12);
            if !for_sale.contains(&which) {
                ui.sprite(if ordered.contains(&which) { "icon_order" } else { "icon_heart" }, corner);
            }
            if game.demand(fish.species, 0, game.now()) < SAGGING {
                ui.arrow(Rect::new(cell.right() - 12, cell.bottom() - 5, 1, 1), (0, 1), ui.theme.bad);
            }
            if response.focused {
                shown = Some(&netted[which]);
                let sale = Command::SellFish([which].into());
                let sure = asked.as_ref() == Some(&sale);
                if response.used && (sure || for_sale.contains(&which)) {
                    ui.out.send(sale);
                } else if response.used || sure {
                    counter.warn(ui, &ui.words.get("stall-spared"));
                    self.to_confirm = Some(sale);
                }
            }
            if response.alt {
                ui.out.send(Order::Favour(which));
            }
        }
        match shown.or(netted.iter().max_by_key(|netted| game.fish_price(&netted.fish))) {
            Some(shown) => {
                let mut card = counter.card;
                let alike = for_sale.iter().filter(|&&which| netted[which].fish.species == shown.fish.species);
                trend(ui, game, card.take_bottom(TREND_HEIGHT).pad(6, 3), shown.fish.species, alike.count() as u32);
                catch::card(ui, game, card, &shown.fish);
            }
            None => board(ui, game, counter.card.pad(6, 5)),
        }
        &[(Action::Alt, "stall-favour"), (Action::Confirm, "stall-sell")][usize::from(shown.is_none())..]
    }
}

fn demand_colour(ui: &Ui, demand: f32) -> Colour {
    ui.theme.accent.mix(ui.theme.good, (demand - 0.8) * 5.0).mix(ui.theme.bad, (0.8 - demand) * 5.0)
}

/// The price now, and hour by hour after `more` have been sold.
fn trend(ui: &mut Ui, game: &Game, mut area: Rect, species: SpeciesId, more: u32) {
    let (now, words) = (game.demand(species, 0, game.now()), ui.words);
    let (title, axis) = (area.take_top(LINE + 1), area.take_bottom(LINE));
    ui.label(title, &say!(words, "market-demand", share = words.percent(now)), Style::TEXT);
    let after = words.percent(game.demand(species, more, game.now()));
    ui.label(title, &say!(words, "market-after", share = after), ui.dim().right());
    ui.label(axis, &words.get("market-now"), ui.dim());
    ui.label(axis, &words.get("market-tomorrow"), ui.dim().right());
    let hourly = (0..TREND_HOURS).map(|hour| game.demand(species, more, game.now().after(hour * Moment::HOUR)));
    let present = area.take_left(20);
    area.take_left(8);
    for (mut column, demand) in [(present, now)].into_iter().chain(area.grid(TREND_HOURS as usize, 1, 1).zip(hourly)) {
        ui.canvas.fill(column, ui.theme.raised.faded(0.4));
        ui.canvas.fill(column.take_bottom((column.h as f32 * demand).round() as i32), demand_colour(ui, demand));
    }
}

/// The fish whose prices have sagged the most.
fn board(ui: &mut Ui, game: &Game, mut area: Rect) {
    ui.label(area.take_top(LINE + 4), &ui.words.get("market-board"), Style::TEXT.colour(ui.theme.accent).centre());
    let demands = game.all_species().iter().map(|species| (species, game.demand(species.id, 0, game.now())));
    let mut sagging: Vec<_> = demands.filter(|&(_, demand)| demand < SAGGING).collect();
    base::sort_by(&mut sagging, |one, other| one.1.total_cmp(&other.1));
    area.take_top(ui.paragraph(area, &ui.words.get("market-about"), ui.dim()) + 4);
    for (species, demand) in sagging.into_iter().take((area.h / BOARD_ROW) as usize) {
        let mut row = area.take_top(BOARD_ROW);
        crate::lore::likeness(ui, game, row.take_left(42), species);
        ui.label(row.take_right(34), &ui.words.percent(demand), Style::TEXT.right());
        ui.bar(row.pad(4, 11), demand, demand_colour(ui, demand));
    }
}
