//! The clock, the purse, the net and the toolbar, in the corners of the bank.

use canvas::Rect;
use content::{Deed, Goal};
use game::PlayerView;
use game::fishing::Phase;
use ui::input::Action;
use ui::{LINE, Style};
use world::Trend;

use crate::common::{ItemWidgets, Ui, sky_icon};

const MARGIN: i32 = 5;
/// The width of one of two players' purse and net.
const OWN_PANEL: i32 = 62;
/// The share of the keepnet from which its gauge turns red.
const NEARLY_FULL: f32 = 0.85;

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
    // Two players have a purse and a net each, and one clock between them.
    if ui.is_shared() {
        barometer(ui, game, bottom.take_right(22));
        ui.user_label(bottom, &spot, ui.dim());
        return beside_the_clock(ui, game, area);
    }
    if game.friendly().is_some() {
        ui.label(bottom, &words.of("water", game.water().id), ui.dim());
    } else {
        let mut rest = purse(ui, game, bottom);
        net(ui, game, rest.take_right(rest.w.min(60) - 4));
    }
    let mut row = Rect::new(0, area.bottom() + 3, area.right(), LINE);
    let tag = row.take_right(ui.width(&spot, Style::TEXT) + 9);
    ui.rounded(tag, ui.theme.outline.faded(0.6));
    ui.label(tag, &spot, Style::TEXT.centre());
    barometer(ui, game, row.take_right(28).shift(-2, 0));
}

/// Each player's purse and net, on their own side. A fight's water window needs the room.
fn beside_the_clock(ui: &mut Ui, game: PlayerView, clock: Rect) {
    if game.friendly().is_some() || game.angler_ids().any(|who| game.of(who).fishing().phase.has_a_fish_on()) {
        return;
    }
    for (who, x) in game.angler_ids().zip([clock.x - 2 - OWN_PANEL, clock.right() + 2]) {
        let mut room = ui.panel(Rect { x, w: OWN_PANEL, ..clock });
        purse(ui, game.of(who), room.take_top(LINE));
        net(ui, game.of(who), room);
    }
}

/// Returns the rest of `row`.
fn purse(ui: &mut Ui, game: PlayerView, mut row: Rect) -> Rect {
    let coins = game.gear().coins();
    let purse = row.take_left(ui.width(&coins.0.to_string(), Style::TEXT) + 10);
    ui.coins(purse, coins, Style::TEXT);
    ui.explain(purse, "hud-coins");
    row
}

fn net(ui: &mut Ui, game: PlayerView, mut gauge: Rect) {
    let net = game.gear().keepnet();
    ui.explain(gauge, "hud-net");
    ui.sprite("hud_fish", gauge.take_left(18));
    let is_full = net.overflows() || net.fullness() >= NEARLY_FULL;
    ui.bar(gauge.centred(gauge.w, 7), net.fullness(), if is_full { ui.theme.bad } else { ui.theme.water });
}

/// It shows while the pressure is on the move, once the angler has left the first water or has been asked to watch it.
fn barometer(ui: &mut Ui, game: PlayerView, mut tag: Rect) {
    let asked = game.next_quest().is_some_and(|quest| matches!(quest.goal, Goal::Do(Deed::FallingGlassCatch, _)));
    let trend = game.conditions().trend;
    if trend == Trend::Steady || !asked && game.stall_rank() <= 1 {
        return;
    }
    ui.rounded(tag, ui.theme.outline.faded(0.6));
    ui.explain(tag, &format!("barometer-{}", trend.key()));
    let (way, colour) = if trend == Trend::Falling { (1, ui.theme.good) } else { (-1, ui.theme.dim) };
    ui.arrow(tag.take_right(10).shift(-1, 0), (0, way), colour);
    ui.sprite("icon_barometer", tag);
}

/// The row at the foot of a player's lane.
pub(super) fn strip(ui: &Ui) -> Rect {
    ui.lane().inset(MARGIN).take_bottom(22)
}

/// Beside the toolbar: how full the angler is if the preset has hunger, and what is left of a meal's good.
pub(super) fn belly(ui: &mut Ui, game: PlayerView, strip: &mut Rect) {
    let mut gauge = |ui: &mut Ui, share, colour| {
        let mut room = ui.take_outer(strip, 54).pad(1, 0);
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
            ui.news_dot(Rect { w: 22, ..area });
        }
        if ui.shortcut(area, &ui.words.get(id), action) {
            used = Some(action);
        }
    }
    used
}
