//! Saved kits, each one press away, and the rod that is always free.

use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use tackle::{Gear, GearCommand, Item};
use ui::input::Action;
use ui::{LINE, Style};

use crate::common::{CommandWidgets, ItemWidgets, Screen, Ui};
use crate::gear::naming::Naming;

const GAP: i32 = 3;

pub(in crate::gear) struct Kits;

impl Screen for Kits {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (gear, words) = (game.gear(), ui.words);
        let page = ui.page(&words.get("kits-title"));
        let mut body = page.body.pad(60, 0);
        ui.paragraph(body.take_top(3 * LINE).pad(0, 3), &words.get("kits-about"), ui.dim().centre());
        let mut rows = body.grid(1, Gear::MOST_LOADOUTS + 1, GAP);
        rows.clone().for_each(|area| ui.well(area));
        let mut focused = None;
        for ((which, loadout), area) in gear.loadouts().iter().enumerate().zip(&mut rows) {
            let parts = loadout.pattern.parts().map(|(_, item)| item);
            let items = [loadout.pattern.blank()].into_iter().chain(parts).cloned();
            if row(ui, game, area, &loadout.name, items, GearCommand::UseLoadout(which)) {
                focused = Some(which);
            }
        }
        if gear.loadouts().len() < Gear::MOST_LOADOUTS
            && rows.next().is_some_and(|area| ui.button(area, &words.get("kits-save")))
        {
            let rod = gear.held_rod();
            let offered = game.setup().ok().and_then(|setup| setup.offered().next());
            let name = format!("{} {}", ui.item_name(offered.unwrap_or(rod.kit.blank().id)), gear.loadouts().len() + 1);
            ui.out.open(Naming::new(&name, GearCommand::SaveLoadout));
        }
        if let Some(area) = rows.last() {
            let spare = game.catalogue().spare_kit().iter().copied().map(ItemId::into);
            row(ui, game, area, &words.get("kits-spare"), spare, GearCommand::TakeSpareRod);
        }
        let hints = [(Action::Alt, "kits-forget"), (Action::Confirm, "hint-choose")];
        if let (Some(Action::Alt), Some(which)) =
            (ui.footer(page.footer, &hints[usize::from(focused.is_none())..]), focused)
        {
            ui.out.send(GearCommand::ForgetLoadout(which));
        }
    }
}

/// True if it has the focus.
fn row(
    ui: &mut Ui,
    game: PlayerView,
    area: Rect,
    name: &str,
    items: impl Iterator<Item = Item>,
    order: GearCommand,
) -> bool {
    let possible = game.preview(&order).is_ok();
    let response = ui.tile(area, name, possible);
    let mut rest = area.pad(8, 0).shift(0, -1);
    ui.user_label(rest.take_left(170), name, if possible { Style::TEXT } else { ui.dim() });
    items.for_each(|item| ui.icon(rest.take_left(23), game.catalogue(), &item));
    if response.used {
        ui.leave_for(game, order);
    }
    response.focused
}
