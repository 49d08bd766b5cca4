//! The clock, the weather and the toolbar, in the corners of the bank.

use canvas::Rect;
use game::PlayerView;
use game::fishing::Phase;
use ui::input::Action;
use ui::{LINE, Style};
use world::Trend;

use crate::common::{ItemWidgets, Ui, sky_icon};

const MARGIN: i32 = 5;

pub(super) fn show(ui: &mut Ui, game: PlayerView) {
    // A friend's catch card reaches over the clock's place.
    let landed = |friend| matches!(game.of(friend).fishing().phase, Phase::Landed(_));
    if !ui.drawing() || game.friend().is_some_and(landed) {
        return;
    }
    let (words, conditions) = (ui.words, game.conditions());
    let (date, spot) = (words.date(game.now()), words.of("spot", game.spot().id));
    let width = (ui.width(&date, Style::TEXT) + 66).max(136);
    let left = if ui.is_shared() { (ui.bounds.w - width) / 2 } else { ui.bounds.right() - width - MARGIN };
    let area = Rect::new(left, MARGIN, width, 2 * LINE + 9);
    let mut room = ui.panel(area);
    ui.sprite(&sky_icon(conditions.weather, game.now()), room.take_left(20).shift(-2, 0));
    let (top, mut bottom) = (room.take_top(LINE), room);
    ui.label(top, &words.clock(game.now()), Style::TEXT.colour(ui.theme.accent));
    ui.label(top, &date, Style::TEXT.right());
    let width = ui.label(bottom, &words.pressure(conditions.pressure), ui.dim());
    bottom.take_left(width + 2);
    match conditions.trend {
        Trend::Falling => ui.arrow(bottom.take_left(8).shift(0, 1), (0, 1), ui.theme.water),
        Trend::Rising => ui.arrow(bottom.take_left(8), (0, -1), ui.theme.water),
        Trend::Steady => ui.canvas.fill(bottom.take_left(8).centred(7, 2), ui.theme.water),
    }
    if !ui.is_shared() {
        let tag = Rect::new(0, area.bottom() + 3, area.right(), LINE).take_right(ui.width(&spot, Style::TEXT) + 9);
        ui.rounded(tag, ui.theme.outline.faded(0.6));
        ui.label(tag, &spot, Style::TEXT.centre());
    }
}

/// The row at the foot of a player's lane.
pub(super) fn strip(ui: &Ui) -> Rect {
    ui.lane().inset(MARGIN).take_bottom(22)
}

/// Beside the toolbar: how full the angler is if the preset has hunger, and what is left of a meal's good.
pub(super) fn belly(ui: &mut Ui, game: PlayerView, mut strip: Rect) {
    let mut gauge = |ui: &mut Ui, share, colour| {
        let mut room = ui.take_outer(&mut strip, 54).pad(1, 0);
        ui.rounded(room, ui.theme.outline);
        ui.rounded(room.inset(1), ui.theme.panel);
        ui.bar(room.take_right(29).pad(3, 8).shift(-1, 0), share, colour);
        room
    };
    if let Some(fullness) = game.fullness() {
        let hungry = game.is_hungry();
        let room = gauge(ui, fullness, if hungry { ui.theme.bad } else { ui.theme.water });
        ui.sprite(if hungry && (ui.beat() / 45).is_multiple_of(2) { "icon_warning" } else { "icon_belly" }, room);
    }
    if let Some(meal) = game.meal() {
        let room = gauge(ui, meal.left, ui.theme.good);
        ui.icon(room, game.catalogue(), &meal.dish.id.into());
    }
}

/// The buttons in the corner. Returns the action of the one that was used.
pub(super) fn toolbar(ui: &mut Ui, game: PlayerView, strip: &mut Rect) -> Option<Action> {
    let mut used = None;
    for (action, icon, id) in [(Action::Pause, "icon_menu", "bag-menu"), (Action::Bag, "icon_bag", "bag-title")] {
        let prompt = if action == Action::Bag { ui.prompt_width(action) } else { 0 };
        let area = ui.take_outer(strip, 22 + if prompt > 0 { prompt + 4 } else { 0 });
        ui.take_outer(strip, 2);
        ui.plate(area, ui.hovered(area), true);
        let mut room = area;
        ui.sprite(icon, room.take_left(22));
        if prompt > 0 {
            ui.prompt(room, action);
        }
        if action == Action::Bag && ui.drawing() && crate::bank::bag::has_news(ui, game) {
            let dot = Rect::new(area.x + 16, area.y - 1, 7, 7);
            ui.canvas.ellipse(dot, ui.theme.outline);
            ui.canvas.ellipse(dot.inset(1), ui.theme.accent);
        }
        if ui.shortcut(area, &ui.words.get(id), action) {
            used = Some(action);
        }
    }
    used
}
