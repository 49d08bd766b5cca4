//! The planned kit, place and hour in a row of pictures, with a cross on each that is not so now.

use bite::Fact;
use canvas::Rect;
use game::PlayerView;
use game::advice::{Advice, Check};
use tackle::Socket;
use ui::{LINE, Style};

use crate::common::{ItemWidgets, SLOT, Ui};
use crate::knowledge::album::facts::depth_gauge;

pub(super) const HEIGHT: i32 = 2 * (SLOT + 3);

pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, advice: &Advice) {
    for (mut cell, point) in area.grid(Advice::POINTS.len() / 2, 2, 3).zip(Advice::POINTS) {
        let (slot, check) = (cell.take_left(SLOT), advice.check(game, point));
        ui.well(slot);
        picture(ui, game, slot, advice, point);
        cell.take_left(3);
        let name = ui.words.of("point", point.key());
        let style = if check == Check::Wrong { Style::TEXT.colour(ui.theme.bad) } else { ui.dim() };
        let line = cell.take_top(LINE + 1);
        let width = ui.label(line, &name, style);
        if matches!(point, Fact::Leader | Fact::Line | Fact::Hook) {
            ui.explain_word(Rect { w: width, ..line }, &format!("socket-{}.about", point.key()));
        }
        mark(ui, cell.take_left(11), check);
        if point == Fact::Rod && check == Check::Unknown && advice.plan.is_some() {
            ui.label(cell, &ui.words.get("check-a-guess"), ui.dim());
        }
    }
}

/// A tick, a wave, a cross, or a question mark.
pub(crate) fn mark(ui: &mut Ui, area: Rect, check: Check) {
    match check {
        Check::Unknown => _ = ui.label(area.centred(area.w, LINE), "?", ui.dim().centre()),
        _ => ui.sprite(&format!("mark_{}", check.key()), area),
    }
    ui.explain(area, &format!("check-{}", check.key()));
}

/// What the plan has for `point`.
pub(crate) fn picture(ui: &mut Ui, game: PlayerView, slot: Rect, advice: &Advice, point: Fact) {
    // The advice hands over a rod even on a guess, so the rod is always pictured.
    let is_pictured = point == Fact::Rod || advice.check(game, point) != Check::Unknown;
    let kit = advice.plan.as_ref().map(|plan| &plan.kit).filter(|_| is_pictured);
    let part = kit.and_then(|kit| match point {
        Fact::Rod => Some(kit.blank()),
        Fact::Bait => kit.get(Socket::Lure).or(kit.get(Socket::Bait(0))),
        Fact::Hook => kit.get(Socket::Hook(0)),
        Fact::Line => kit.get(Socket::Line),
        Fact::Leader => kit.get(Socket::Leader),
        _ => None,
    });
    match (part, kit, point) {
        (Some(item), ..) => ui.icon(slot, game.catalogue(), item),
        (_, Some(kit), Fact::Layer) if kit.get(Socket::Float).is_some() => depth_gauge(ui, slot, kit.layer),
        (_, Some(_), Fact::Haunt) => ui.sprite("icon_place", slot),
        (_, Some(_), Fact::Hours) => ui.sprite("icon_clock", slot),
        (_, Some(_), _) => ui.canvas.fill(slot.centred(9, 2), ui.theme.dim),
        (_, None, _) => {
            ui.sprite(&format!("why_{}", point.key()), slot);
            ui.veil(slot);
        }
    }
}
