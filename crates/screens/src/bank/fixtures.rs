//! Using what stands on the bank, and finding the way off it.

use canvas::Rect;
use game::works::WorkCommand;
use game::{Command, Footing, PlayerView};
use ui::Style;
use ui::input::{Action, Device};
use world::Fixture;

use super::pockets::Pocket;
use crate::bottles::BottleCrate;
use crate::common::{Outbox, Ui, is_a_button, refusals};
use crate::market::Stall;
use crate::valley::campfire::Campfire;
use crate::valley::work::WorkPage;

/// Pixels above the angler's feet at which a bubble clears the hat.
const OVERHEAD: i32 = 66;
const UNDERFOOT: i32 = 56;
/// One who has stood for this many steps at a bare patch is there to fish, and is told no more of it.
const REMARK_STEPS: u32 = 180;
const ROW: i32 = 22;
/// Metres a second below which an angler is standing.
const STANDING: f32 = 1.0;

/// An angler who stands where the advice sent them has come to fish, so a gate or a signpost there keeps quiet.
pub(super) fn show(ui: &mut Ui, game: PlayerView, is_on_the_mark: bool, stood: u32) {
    // A friendly has nothing on the bank but the match.
    if game.friendly().is_some() {
        return;
    }
    mark_the_work(ui, game);
    // A press that comes a moment early for a friend's fish must not be taken for anything else.
    if !game.is_free() || game.fishing_use().is_some() || game.netting().is_some() || game.is_held_back() {
        return;
    }
    offer_to_talk(ui, game);
    offer_to_tend(ui, game);
    if let Some(fixture) = game.fixture_at_hand().filter(|&it| !is_on_the_mark || it != Fixture::Signpost) {
        if bubble(ui, game, Action::Confirm, &format!("use-{}", fixture.key())) {
            visit(game, fixture, ui.out);
        }
    } else if let Some(to) = game.gate_at_hand().filter(|_| !is_on_the_mark) {
        if bubble(ui, game, Action::Confirm, if game.at_home() { "use-gate-out" } else { "use-gate-home" }) {
            ui.out.send(Command::Travel(to));
        }
    } else if game.is_at_the_board() && !is_on_the_mark && game.current_match().is_none() {
        if bubble(ui, game, Action::Confirm, "use-board") {
            ui.out.open(crate::matches::BoardScreen::default());
        }
    } else if let Some(plot) = game.plot_at_hand() {
        if bubble(ui, game, Action::Confirm, &super::yard::prompt(game, plot)) {
            super::yard::visit(game, plot, ui.out);
        }
    } else if let Some(patch) = game.patch_at_hand().filter(|_| game.current_match().is_none()) {
        match game.check(&Command::Forage) {
            Ok(()) if bubble(ui, game, Action::Confirm, &format!("forage-{}", patch.forage.ground.key())) => {
                ui.out.send(Command::Forage);
            }
            Err(refusal) if stood < REMARK_STEPS && game.person_at_hand().is_none() => {
                remark(ui, game, &refusals::reason(ui.words, game, &refusal))
            }
            _ => {}
        }
    } else if let Some(work) = game.work_at_hand() {
        if bubble(ui, game, Action::Confirm, &format!("work-{}", work.id)) {
            ui.out.open(WorkPage::default());
        }
        if game.way_out().is_some() && ui.drawing() {
            let row = 1 + i32::from(game.person_at_hand().is_some());
            bubble_in_row(ui, game, way_off_the_bank(ui), &format!("work-{}.use", work.id), row);
        }
    } else if game.is_at_the_aquariums_door() {
        if bubble(ui, game, Action::Confirm, "aquarium-enter") {
            ui.out.send(game::lighthouse::LighthouseCommand::Enter);
        }
    } else if game.is_at_the_bottle_crate() && !is_on_the_mark && game.current_match().is_none() {
        if bubble(ui, game, Action::Confirm, "use-bottles") {
            ui.out.open(BottleCrate::default());
        }
    } else if game.can_leave_the_bank() && game.footing() == Footing::Bank && ui.drawing() {
        bubble(ui, game, way_off_the_bank(ui), if game.conditions().frozen { "use-ice" } else { "use-boat" });
    }
}

fn way_off_the_bank(ui: &Ui) -> Action {
    if ui.input.device == Device::Mouse { Action::ReelB } else { Action::Up }
}

/// A sign over the board of a work whose next stage can be paid for.
fn mark_the_work(ui: &mut Ui, game: PlayerView) {
    if ui.drawing() && game.work().is_some_and(|work| game.check_at_work(work, WorkCommand::Fund).is_ok()) {
        let sign = notice_board(ui, game).map(|mut board| board.take_top(12).shift(0, -13));
        sign.into_iter().for_each(|sign| ui.sprite("sign_news", sign.shift(0, (ui.beat() / 30 % 2) as i32)));
    }
}

/// Where the board at a work's landing is drawn.
pub(super) fn notice_board(ui: &Ui, game: PlayerView) -> Option<Rect> {
    let (x, y) = ui.backdrop.camera(ui.bounds, game).project(game.water().work?.plank(0.0, 0.0)).pixel();
    Some(Rect::new(x + 31, y - 33, 32, 35))
}

/// Anywhere at home, one press does all that is waiting to be done.
fn offer_to_tend(ui: &mut Ui, game: PlayerView) {
    if !game.at_home() || game.check(&Command::TendHome).is_err() {
        return;
    }
    let has_a_use = game.fixture_at_hand().is_some() || game.gate_at_hand().is_some() || game.plot_at_hand().is_some();
    let row = i32::from(has_a_use) + i32::from(game.person_at_hand().is_some());
    if bubble_in_row(ui, game, Action::Up, "home-tend", row) && game.angler().speed() < STANDING {
        ui.out.send(Command::TendHome);
    }
}

/// Where there is something else to use, talking takes the row above it and another button.
fn offer_to_talk(ui: &mut Ui, game: PlayerView) {
    let Some(person) = game.person_at_hand() else { return };
    let has_a_sign = game.scene_with(person.id).is_some() || game.request_with(person.id).is_some();
    let feet = ui.backdrop.scene().feet_of(scene::Role::Person(person.id), game, ui.bounds);
    if let Some((x, y)) = feet.filter(|_| has_a_sign && !person.keeps_the_stall()) {
        ui.reserve(Rect::new(x - 6, y - 56, 12, 12));
    }
    let is_second =
        game.fixture_at_hand().is_some() || game.gate_at_hand().is_some() || game.check(&Command::Forage).is_ok();
    let is_second =
        is_second || game.is_at_the_board() || game.work_at_hand().is_some() || game.is_at_the_bottle_crate();
    let (action, row) = if is_second { (Action::Down, 1) } else { (Action::Confirm, game.can_leave_the_bank().into()) };
    // A stick that strays downward on the way past is not a greeting.
    let is_meant = action == Action::Confirm || game.angler().speed() < STANDING;
    if bubble_in_row(ui, game, action, &format!("person-{}.talk", person.id), row) && is_meant {
        crate::requests::talk(game, ui.out);
    }
}

pub(super) fn visit(game: PlayerView, fixture: Fixture, out: &mut Outbox) {
    match fixture {
        Fixture::Stall => out.open(Stall::new(game)),
        Fixture::Campfire => out.open(Campfire),
        Fixture::Signpost => Pocket::Map.open(game, out),
    }
}

/// A bubble that asks for no button.
pub(super) fn remark(ui: &mut Ui, game: PlayerView, text: &str) {
    let style = ui.reading_line(text, ui.bounds.w / 2);
    let area = overhead(ui, game, ui.width(text, style) + 12);
    ui.label(area, text, style.colour(ui.theme.dim).centre());
}

pub(crate) fn bubble(ui: &mut Ui, game: PlayerView, action: Action, id: &str) -> bool {
    bubble_in_row(ui, game, action, id, 0)
}

fn bubble_in_row(ui: &mut Ui, game: PlayerView, action: Action, id: &str, row: i32) -> bool {
    let text = ui.words.get(id);
    let larger = ui.width(&text, ui.reading_line(&text, ui.bounds.w / 2)) - ui.width(&text, Style::TEXT);
    let area = empty_bubble(ui, game, ui.hint_width(action, &text) + larger, row);
    // What the angler stands at answers a click as its bubble does.
    let (x, feet) = ui.backdrop.camera(ui.bounds, game).feet();
    let underfoot = Rect::new(x - UNDERFOOT / 2, feet - 6, UNDERFOOT, ui.bounds.h).intersect(ui.bounds);
    let used = if is_a_button(ui, action) {
        ui.plate(area.inset(1), ui.hovered(area), true);
        ui.label(area.shift(0, -1), &text, ui.reading_line(&text, area.w - 4).centre());
        ui.shortcut(area, &text, action)
    } else {
        ui.hint(area, action, &text)
    };
    used || action == Action::Confirm && ui.clicked(underfoot) && !ui.pointer_on_widget()
}

/// An empty bubble over the angler's hat.
pub(crate) fn overhead(ui: &mut Ui, game: PlayerView, width: i32) -> Rect {
    empty_bubble(ui, game, width, 0)
}

fn empty_bubble(ui: &mut Ui, game: PlayerView, width: i32, row: i32) -> Rect {
    let (x, feet) = ui.backdrop.camera(ui.bounds, game).feet();
    let area =
        ui.aside(Rect::new((x - width / 2).clamp(4, ui.bounds.w - width - 4), feet - OVERHEAD - row * ROW, width, 20));
    ui.rounded(area, ui.theme.outline);
    ui.rounded(area.inset(1), ui.theme.panel);
    ui.arrow(Rect::new(x.clamp(area.x + 4, area.right() - 5), area.bottom() + 1, 1, 1), (0, 1), ui.theme.outline);
    area
}
