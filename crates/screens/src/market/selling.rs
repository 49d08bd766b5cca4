//! Selling the catch, and what that does to its price.

use audio::Cue;
use base::{Moment, SpeciesId};
use canvas::{Colour, Rect};
use fishart::Pose;
use game::market::Spared;
use game::{Command, PlayerView};
use i18n::say;
use tackle::GearCommand;
use ui::input::Action;
use ui::{LINE, Style};

use super::counter::{Counter, FISH, ware};
use super::{Hints, Stall};
use crate::common::{ItemWidgets, Ui};
use crate::gear::catch;
use crate::knowledge::album;

/// Demand under this is worth a mark.
const SAGGING: f32 = 0.97;
const TREND_HEIGHT: i32 = 76;
const TREND_HOURS: u64 = 24;
const BOARD_ROW: i32 = 30;

impl Stall {
    /// The big button: it hands in a ready order, or else sells what is not spared. True if it offers the rare fish too.
    fn sell_button(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter, asked: Option<&Command>) -> bool {
        let ready = game.check(&Command::FillOrder).is_ok() && !super::order::takes_a_prize(game);
        if let Some(order) = game.daily_order().filter(|_| ready) {
            if counter.deal(ui, game, "stall-fill-order", order.pays, &Command::FillOrder).used {
                ui.out.send(Command::FillOrder);
            }
            return false;
        }
        let (plain, with_the_rare) = (game.fish_for_sale(), game.fish_for_sale_with_the_rare());
        let (total, has_rare) = (game.catch_price(&plain), with_the_rare != plain);
        let all_spared = plain.is_empty() && !game.gear().keepnet().fish().is_empty();
        let sale = Command::SellFish(plain);
        let button = counter.deal(ui, game, "stall-sell-all", total, &sale);
        if button.used && all_spared {
            ui.out.cue(Cue::MenuRefuse);
        } else if button.used {
            ui.out.send(sale);
        }
        let (offered, coins) = (button.focused && has_rare, game.catch_price(&with_the_rare).0);
        if offered && self.confirm(ui, asked, Command::SellFish(with_the_rare), button.alt) {
            counter.warn(ui, &say!(ui.words, "stall-sure-of-the-rare", coins = coins));
        } else if button.focused && all_spared {
            counter.warn(ui, &ui.words.get("stall-all-spared"));
        }
        offered
    }

    pub(super) fn catch(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        let (netted, spared) = (game.gear().keepnet().fish(), game.spared());
        let (mut shown, asked) = (None, self.to_confirm.take());
        let offers_the_rare = self.sell_button(ui, game, counter, asked.as_ref());
        for (which, cell) in self.cells(ui, counter, FISH, netted.len()) {
            let fish = &netted[which].fish;
            let response = ware(ui, cell, &catch::name(ui, game, fish), game.fish_price(fish), true);
            catch::portrait(ui, game, Rect { h: cell.h - LINE, ..cell }.pad(4, 0), fish, Pose::Still);
            if let Some(reason) = spared[which] {
                let icon = match reason {
                    Spared::Favourite => "icon_heart",
                    Spared::Promised | Spared::Ordered => "icon_order",
                    _ => "icon_bag",
                };
                ui.sprite(icon, Rect::new(cell.x + 3, cell.bottom() - 24, 12, 12));
            }
            if game.demand(fish.species, 0, game.now()) < SAGGING || game.few_want(fish) {
                ui.arrow(Rect::new(cell.right() - 12, cell.bottom() - 5, 1, 1), (0, 1), ui.theme.bad);
            }
            if response.focused {
                shown = Some(&netted[which]);
                let sale = Command::SellFish([which].into());
                match spared[which] {
                    Some(_) if self.confirm(ui, asked.as_ref(), sale.clone(), response.used) => {
                        counter.warn(ui, &ui.words.get("stall-spared"));
                    }
                    None if response.used => ui.out.send(sale),
                    _ if game.few_want(fish) => counter.warn(ui, &ui.words.get("stall-few-want-bred")),
                    Some(reason) => counter.offer(ui, game, sale, &ui.words.of("spared", reason.key())),
                    None => {}
                }
            }
            if response.alt {
                ui.out.send(GearCommand::Favour(which));
            }
        }
        let mut card = counter.card;
        let switch = card.take_bottom(24).pad(6, 3);
        match shown.or(netted.iter().max_by_key(|netted| game.fish_price(&netted.fish))) {
            Some(shown) if self.details => {
                let alike = netted
                    .iter()
                    .zip(&spared)
                    .filter(|(it, spared)| it.fish.species == shown.fish.species && spared.is_none());
                trend(ui, game, card.take_bottom(TREND_HEIGHT).pad(6, 3), shown.fish.species, alike.count() as u32);
                catch::card(ui, game, card, &shown.fish);
            }
            Some(shown) => {
                let foot = card.take_bottom(4 * LINE).pad(6, 0);
                match netted.iter().position(|it| it == shown).and_then(|which| spared[which]) {
                    Some(reason) => album::marks::centred_paragraph(ui, foot, &ui.words.of("spared", reason.key())),
                    None => price_in_words(ui, game, foot, shown.fish.species),
                }
                catch::card(ui, game, card, &shown.fish);
            }
            None if self.details => board(ui, game, card.pad(6, 5)),
            None => empty_net(ui, game, card.pad(6, 5)),
        }
        if ui.button(switch, &ui.words.get(if self.details { "stall-no-details" } else { "album-details" })) {
            self.details = !self.details;
        }
        if offers_the_rare {
            return &[(Action::Alt, "stall-sell-rare"), (Action::Confirm, "stall-sell")];
        }
        &[(Action::Alt, "stall-favour"), (Action::Confirm, "stall-sell")][usize::from(shown.is_none())..]
    }
}

fn price_in_words(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesId) {
    let demand = game.demand(species, 0, game.now());
    let text = say!(
        ui.words,
        if demand < SAGGING { "market-sagging" } else { "market-full" },
        share = ui.words.percent(demand)
    );
    album::marks::centred_paragraph(ui, area, &text);
}

fn empty_net(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    ui.large_icon(area.take_top(area.h / 2).take_bottom(60), game.catalogue(), &game.gear().keepnet().id().into());
    ui.paragraph(area, &ui.words.get("market-about"), ui.dim().centre());
}

fn demand_colour(ui: &Ui, demand: f32) -> Colour {
    ui.theme.accent.mix(ui.theme.good, (demand - 0.8) * 5.0).mix(ui.theme.bad, (0.8 - demand) * 5.0)
}

/// The price now, and hour by hour after `more` have been sold.
fn trend(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesId, more: u32) {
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
fn board(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    ui.label(area.take_top(LINE + 4), &ui.words.get("market-board"), Style::TEXT.colour(ui.theme.accent).centre());
    let demands = game.all_cards().map(|species| (species, game.demand(species.id, 0, game.now())));
    let mut sagging: Vec<_> = demands.filter(|&(_, demand)| demand < SAGGING).collect();
    sagging.sort_by(|one, other| one.1.total_cmp(&other.1));
    area.take_top(ui.paragraph(area, &ui.words.get("market-about"), ui.dim()) + 4);
    for (species, demand) in sagging.into_iter().take((area.h / BOARD_ROW) as usize) {
        let mut row = area.take_top(BOARD_ROW);
        crate::knowledge::likeness(ui, row.take_left(42), species);
        ui.label(row.take_right(34), &ui.words.percent(demand), Style::TEXT.right());
        ui.bar(row.pad(4, 11), demand, demand_colour(ui, demand));
    }
}
