//! The materials that a recipe or a repair needs, and the button that carries it out.

use base::Coins;
use canvas::Rect;
use game::{Command, PlayerView};
use i18n::say;
use tackle::{Bill, Gear, GearCommand};
use ui::Style;

use crate::common::{CommandWidgets, ItemWidgets, SLOT, Ui};

const PITCH: i32 = 38;

/// Each ingredient over "have/need", in red when short. Looks best 36 high.
pub(crate) fn bill(ui: &mut Ui, game: PlayerView, area: Rect, bill: &Bill) {
    let mut row = area.centred(PITCH * bill.len() as i32, area.h);
    for (&id, &need) in bill {
        let mut cell = row.take_left(PITCH);
        let slot = cell.take_top(SLOT).centred(SLOT, SLOT);
        ui.well(slot);
        ui.icon(slot, game.catalogue(), &id.into());
        ui.explain(slot, &format!("item-{id}"));
        let have = game.gear().usable(game.catalogue(), id);
        let (text, colour) =
            if have < need { (format!("{have}/{need}"), ui.theme.bad) } else { (need.to_string(), ui.theme.text) };
        ui.label(cell, &text, Style::FIGURES.colour(colour).centre());
    }
}

/// Sends `order`. At the stall it first buys whatever of `bill` is lacking, and shows what that costs.
pub(crate) fn make_button(
    ui: &mut Ui,
    game: PlayerView,
    area: Rect,
    text: &str,
    bill: &Bill,
    order: GearCommand,
) -> bool {
    let Some((purchases, cost)) = top_up(game, bill, &order) else { return ui.command_button(area, text, game, order) };
    let response = ui.tile(area, text, true);
    let mut room = area.pad(3, 0).shift(0, -1);
    ui.coins(room.take_right(44), cost, Style::TEXT.colour(ui.theme.accent));
    ui.label(room, &say!(ui.words, "gear-buy-and", action = text.to_lowercase()), Style::TEXT.centre());
    if response.used {
        ui.out.commands.extend(purchases.into_iter().chain([order.into()]));
    }
    response.used
}

/// The purchases that would complete `bill`, if any are needed, all can be made, and `order` would then go through.
fn top_up(game: PlayerView, bill: &Bill, order: &GearCommand) -> Option<(Vec<Command>, Coins)> {
    game.check_at_stall().ok()?;
    let gear = game.gear();
    let purchases: Vec<_> =
        gear.shortfall(game.catalogue(), bill).into_iter().map(|(id, short)| GearCommand::Buy(id, short)).collect();
    let (first, rest) = purchases.split_first()?;
    let after = |gear: &Gear, order| gear.after(game.bench(), order).ok().map(|(gear, _)| gear);
    let stocked = rest.iter().try_fold(after(gear, first)?, |gear, purchase| after(&gear, purchase))?;
    after(&stocked, order)?;
    Some((purchases.into_iter().map(Command::from).collect(), Coins(gear.coins().0 - stocked.coins().0)))
}
