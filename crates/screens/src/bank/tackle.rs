//! The tackle in hand, beside the toolbar: what is on the hook, and the quick ways to change it.

use canvas::Rect;
use game::fishing::Phase;
use game::{Command, PlayerView};
use i18n::say;
use tackle::{Gear, GearCommand, Item, Kit, Loadout};
use ui::Style;
use ui::input::{Action, Bindings, Device};
use world::Point;

use super::ring::{Ring, Slot};
use crate::common::{ItemWidgets, Toast, Ui};
use crate::gear;
use crate::knowledge::album::depth_gauge;

const SIDE: i32 = 22;
const GAP: i32 = 2;
/// For this many steps after the line has come in, a tap of the fast wind was still meant for the reel.
const LATE_TAP: u32 = 30;

/// It keeps to what is left of the toolbar's `strip`, where it hides nothing that stands on the bank. Between casts,
/// groundbait goes to the advice's `mark` if that is within a throw.
pub(super) fn show(ui: &mut Ui, game: PlayerView, strip: &mut Rect, mark: Option<Point>) {
    let (view, gear) = (game.fishing(), game.gear());
    if !matches!(view.phase, Phase::Idle | Phase::Waiting { .. } | Phase::ReelingIn { .. }) {
        return;
    }
    let mut place = |ui: &Ui, width| ui.take_outer(strip, width + GAP).pad(GAP / 2, 0);
    rod_in_hand(ui, game, &mut place);
    if let Some(stack) = gear::groundbaits(game).next()
        && button(ui, game, &mut place, Action::Extra, "hint-feed", (&stack.item, stack.count))
    {
        let can_be_fed = |&at: &Point| game.check(&Command::Feed(stack.item.clone(), at)).is_ok();
        let mark = mark.filter(|_| view.phase == Phase::Idle).filter(can_be_fed);
        gear::throw_groundbait(game, mark.unwrap_or_else(|| game.feed_target()), ui.out);
    }
    // Between casts the fast wind has nothing else to do.
    if let Some((which, saved)) = other_kits(gear).next().filter(|_| view.phase == Phase::Idle)
        && button(ui, game, &mut place, Action::ReelB, "kits-next", (saved.pattern.blank(), 1))
        && (view.steps > LATE_TAP || ui.input.pressed(Action::Click))
    {
        change_kit(ui, game, which);
    }
    // A button that has another use between casts, such as taking the clip off, does only that.
    let has_a_use = |&action: &Action| match action {
        Action::StepBack | Action::StepForward => false,
        Action::Lock => view.clip.is_some(),
        _ => true,
    };
    let spoken_for = Bindings::CHANGEABLE.into_iter().filter(has_a_use).any(|action| ui.input.pressed(action));
    if game.is_free() && !spoken_for {
        gear::swap_rods(ui, game);
    }
}

/// The rod, its bait, its hook and its depth. Keys and pads open the ring, and a click opens the part that it is on.
fn rod_in_hand(ui: &mut Ui, game: PlayerView, place: impl FnOnce(&Ui, i32) -> Rect) {
    let (gear, catalogue, mouse) = (game.gear(), game.catalogue(), ui.input.device == Device::Mouse);
    let kit = &gear.held_rod().kit;
    // A rod that cannot be cast needs the whole of its screen.
    let mut slots = if game.setup().is_ok() { Slot::of(game, kit) } else { Vec::new() };
    slots.retain(|&slot| slot != Slot::Depth || !ui.is_shared());
    let prompt = if mouse { 0 } else { ui.prompt_width(Action::Alt) + 4 };
    let label = ui.words.get("ring-bait");
    let words = if mouse || ui.is_shared() { 0 } else { ui.width(&label, Style::TEXT) + 5 };
    let area = place(ui, SIDE * (1 + slots.len() as i32) + words + prompt + 2);
    ui.plate(area, false, true);
    let mut room = area.pad(1, 0);
    let mut chosen = None;
    for slot in [None].into_iter().chain(slots.iter().copied().map(Some)) {
        let (cell, id) = (room.take_left(SIDE), slot.map_or("bag-rod".to_owned(), |it| format!("ring-{}", it.key())));
        if ui.hovered(cell) {
            ui.canvas.fill(cell.pad(0, 1), ui.theme.lit);
        }
        match slot.map_or(Some(kit.blank()), |slot| kit.get(*slot.sockets(game, kit).first()?)) {
            _ if slot == Some(Slot::Depth) => depth_gauge(ui, cell, kit.layer),
            Some(item) => {
                let spares = catalogue.bait(item.id).map_or(1, |_| gear.count(catalogue, item.id).saturating_add(1));
                ui.canvas.blit_centred(&ui.art.plain_icon(catalogue, item), cell);
                ui.item_marks(cell, item, spares);
            }
            None => ui.sprite("icon_warning", cell),
        }
        ui.explain(cell, &format!("{id}.on-the-bank"));
        if mouse && ui.shortcut(cell, &ui.words.get(&id), Action::Click) && ui.clicked(cell) {
            chosen = Some(slot);
        }
    }
    if words > 0 {
        ui.label(room.take_left(words).shift(0, -1), &label, Style::TEXT.centre());
    }
    if !mouse {
        ui.prompt(room.shift(1, 0), Action::Alt);
        let pressed = ui.shortcut(area, &label, Action::Alt);
        chosen = pressed.then(|| slots.first().copied());
    }
    match chosen {
        Some(Some(slot)) => ui.out.open(Ring::new(slot)),
        Some(None) => ui.out.open(gear::tackle_pocket()),
        None => {}
    }
}

/// The saved kits other than the one in hand, from the next one round.
fn other_kits(gear: &Gear) -> impl Iterator<Item = (usize, &Loadout)> + Clone {
    let ids = |kit: &Kit| [kit.blank().id].into_iter().chain(kit.parts().map(|(_, item)| item.id)).collect::<Vec<_>>();
    let held = &gear.held_rod().kit;
    let is_held = move |saved: &Loadout| saved.pattern.layer == held.layer && ids(&saved.pattern) == ids(held);
    let saved = gear.loadouts();
    let next = saved.iter().rposition(is_held).map_or(0, |held| held + 1);
    saved.iter().enumerate().cycle().skip(next).take(saved.len()).filter(move |(_, saved)| !is_held(saved))
}

/// Rigs the next saved kit that has all its parts. If none has, the refusal of the `first` says what it lacks.
fn change_kit(ui: &mut Ui, game: PlayerView, first: usize) {
    let possible = |&(which, _): &(usize, _)| game.preview(&GearCommand::UseLoadout(which)).is_ok();
    let next = other_kits(game.gear()).find(possible);
    ui.out.send(GearCommand::UseLoadout(next.map_or(first, |(which, _)| which)));
    if let Some((_, saved)) = next {
        ui.out.toast(Toast::new("icon_bag", say!(ui.words, "kits-taken", name = saved.name.as_str())));
    }
}

/// The mouse clicks it: on the bank its other buttons belong to the reel.
fn button(
    ui: &mut Ui,
    game: PlayerView,
    place: impl FnOnce(&Ui, i32) -> Rect,
    action: Action,
    label: &str,
    (item, count): (&Item, u32),
) -> bool {
    let (mouse, text) = (ui.input.device == Device::Mouse, ui.words.get(label));
    let prompt = if mouse { 0 } else { ui.prompt_width(action) + 4 };
    // Two players have no room for words, and one has none for a second button's.
    let words = if ui.is_shared() || action == Action::ReelB { 0 } else { ui.width(&text, Style::TEXT) + 5 };
    let area = place(ui, SIDE + words + prompt + 2);
    ui.plate(area, ui.hovered(area), true);
    let mut room = area.pad(1, 0);
    ui.item(room.take_left(SIDE), game.catalogue(), item, count);
    if words > 0 {
        ui.label(room.take_left(words).shift(0, -1), &text, Style::TEXT.centre());
    }
    if !mouse {
        ui.prompt(room.shift(1, 0), action);
    }
    ui.explain(area, &format!("{label}.about"));
    ui.shortcut(area, &text, action) && (!mouse || ui.clicked(area))
}
