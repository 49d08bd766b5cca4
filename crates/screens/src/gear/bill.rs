//! What a job needs, and the button that does it.

use base::Coins;
use canvas::Rect;
use game::{Command, Game};
use i18n::say;
use tackle::{Bill, Order};

use super::SLOT;
use crate::screen::ME;
use crate::ui::{Style, Ui};

const PITCH: i32 = 38;

/// Each ingredient over "have/need", in red when short. Looks best 36 high.
pub(crate) fn bill(ui: &mut Ui, game: &Game, area: Rect, bill: &Bill) {
    let mut row = area.centred(PITCH * bill.len() as i32, area.h);
    for (&id, &need) in bill {
        let mut cell = row.take_left(PITCH);
        let slot = cell.take_top(SLOT).centred(SLOT, SLOT);
        ui.well(slot);
        ui.icon(slot, game.catalogue(), &id.into());
        let have = game.gear(ME).count(game.catalogue(), id);
        let (text, colour) =
            if have < need { (format!("{have}/{need}"), ui.theme.bad) } else { (need.to_string(), ui.theme.text) };
        ui.label(cell, &text, Style::FIGURES.colour(colour).centre());
    }
}

/// Sends `order`. At the stall it first buys whatever of `bill` is lacking, and shows what that costs.
pub(crate) fn make_button(ui: &mut Ui, game: &Game, area: Rect, text: &str, bill: &Bill, order: Order) -> bool {
    let Some((purchases, cost)) = top_up(game, bill) else { return ui.command_button(area, text, game, order) };
    let response = ui.tile(area, text, true);
    let mut room = area.pad(3, 0).shift(0, -1);
    ui.coins(room.take_right(44), cost, Style::TEXT.colour(ui.theme.accent));
    ui.label(room, &say!(ui.words, "gear-buy-and", action = text.to_lowercase()), Style::TEXT.centre());
    if response.used {
        ui.out.commands.extend(purchases.into_iter().chain([order.into()]));
    }
    response.used
}

/// The purchases that would complete `bill`, if any are needed and all can be made.
fn top_up(game: &Game, bill: &Bill) -> Option<(Vec<Command>, Coins)> {
    let (mut purchases, mut cost) = (Vec::new(), 0);
    for (id, short) in game.gear(ME).shortfall(game.catalogue(), bill) {
        let purchase = Order::Buy(id, short).into();
        game.check(ME, &purchase).ok()?;
        cost += game.bench().quote(id, short).ok()?.0;
        purchases.push(purchase);
    }
    (1..=game.gear(ME).coins().0).contains(&cost).then_some((purchases, Coins(cost)))
}
