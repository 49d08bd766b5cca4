//! The rod as a picture with its sockets, and a tray of what could go in the chosen one.

mod gauges;
mod kits;
mod picture;
mod sockets;

use base::Layer;
use canvas::Rect;
use game::PlayerView;
use tackle::{GearCommand, GearError, Item, Kit, KitId, Socket, Stack};
use ui::input::{Action, Device};
use ui::{LINE, Scroll, Style};

pub(super) use self::kits::Kits;
pub(crate) use self::sockets::{choices, socket_name};
use self::sockets::{next_empty, socket_about, socket_card};
use super::labels::{measure, suitability_mark};
use super::naming::Naming;
use super::{CARD_WIDTH, item_card};
use crate::common::refusals::gear_reason;
use crate::common::{CommandWidgets, ItemWidgets, SLOT, Screen, Ui};

const GAP: i32 = 2;
/// A cell of the tray that has a weight, a strength or a size beside its icon.
const WIDE: i32 = 79;

#[derive(Default)]
pub(crate) struct Assembly {
    /// Whose parts the tray shows. Until one is chosen, or if the rod has no such socket, the likeliest.
    socket: Option<Socket>,
    scroll: Scroll,
}

/// What the focus rests on.
enum Regard {
    Nothing,
    Empty(Socket),
    Fitted(Item),
    Candidate(Item),
}

impl Screen for Assembly {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (gear, catalogue) = (game.gear(), game.catalogue());
        let kit = &gear.held_rod().kit;
        let page = ui.page(&ui.words.get("bag-rod"));
        let mut body = page.body;
        let card = body.take_right(CARD_WIDTH);
        body.take_right(4);
        let (rack_area, scene) = (body.take_top(SLOT), body.take_top(picture::SIZE.1 + 6).pad(0, 3));
        let (gauge_area, tray) = (body.take_top(2 * LINE + 4), body.take_bottom(2 * SLOT + GAP + 6));

        picture::paint(ui, scene, catalogue, kit);
        let regards =
            [self.sockets(ui, game, scene, tray), self.tray(ui, game, scene, tray), rack(ui, game, rack_area)];
        // After the sockets have had their turn: a right click chooses one and empties it in the same step.
        let socket = self.socket(game, kit);
        depth_stops(ui, game, scene);
        buttons(ui, game, page.header);

        let mut trial = kit.clone();
        match regards.into_iter().find(|regard| !matches!(regard, Regard::Nothing)).unwrap_or(Regard::Nothing) {
            Regard::Nothing => item_card(ui, game, card, kit.blank()),
            Regard::Empty(socket) => socket_card(ui, card, socket),
            Regard::Fitted(item) => item_card(ui, game, card, &item),
            Regard::Candidate(item) => {
                item_card(ui, game, card, &item);
                if let Err(misfit) = trial.fit(catalogue, socket, item) {
                    gauges::refusal(ui, gauge_area, &gear_reason(ui.words, GearError::Misfit(misfit)));
                    return footer(ui, gear.held(), socket, page.footer);
                }
            }
        }
        gauges::show(ui, gauge_area, catalogue, kit, &trial);
        footer(ui, gear.held(), socket, page.footer);
    }
}

impl Assembly {
    fn socket(&self, game: PlayerView, kit: &Kit) -> Socket {
        let sockets = kit.sockets(game.catalogue());
        let needed = [Socket::Reel, Socket::Line, Socket::Rig, Socket::Hook(0)];
        let needed = needed.into_iter().filter(|&socket| kit.get(socket).is_none());
        let mut likeliest = self.socket.into_iter().chain(needed).chain([Socket::Bait(0), Socket::Lure]);
        likeliest.find(|socket| sockets.contains(socket)).unwrap_or(Socket::Line)
    }

    fn sockets(&mut self, ui: &mut Ui, game: PlayerView, scene: Rect, tray: Rect) -> Regard {
        let kit = &game.gear().held_rod().kit;
        let (chosen, mut regard) = (self.socket(game, kit), Regard::Nothing);
        ui.start_focus(picture::socket_area(scene, chosen));
        for socket in kit.sockets(game.catalogue()) {
            let (area, name) = (picture::socket_area(scene, socket), socket_name(ui, socket));
            let response = ui.slot(area, &name);
            match kit.get(socket) {
                Some(item) => ui.item(area, game.catalogue(), item, 1),
                None => _ = ui.label(area.shift(0, -1), "+", ui.dim().centre()),
            }
            if !matches!(socket, Socket::Hook(1..) | Socket::Bait(1..)) {
                let under = Rect::new(area.x - 30, area.bottom(), SLOT + 60, LINE);
                let width = ui.label(under, &name, Style::TEXT.centre().outlined());
                ui.explain_word(under.centred(width, LINE), &socket_about(socket));
            }
            if socket == chosen {
                ui.chosen(area);
            }
            if response.focused {
                regard = kit.get(socket).cloned().map_or(Regard::Empty(socket), Regard::Fitted);
            }
            if ui.picks(response) || response.alt && ui.hovered(area) {
                (self.socket, self.scroll) = (Some(socket), Scroll::default());
            }
            if response.used {
                self.turn_to(ui, game, kit, socket, tray);
            }
        }
        regard
    }

    /// Fills the tray for `socket`. Keys and pads go to the part that is fitted there, or else to the first that fits.
    fn turn_to(&mut self, ui: &mut Ui, game: PlayerView, kit: &Kit, socket: Socket, tray: Rect) {
        (self.socket, self.scroll) = (Some(socket), Scroll::default());
        if ui.input.device != Device::Mouse {
            let choices = choices(game, socket);
            let fitted = choices.iter().position(|stack| Some(&stack.item) == kit.get(socket));
            let fitting = choices.iter().position(|stack| kit.check(game.catalogue(), socket, stack.item.id).is_ok());
            let cells = ui.scroll(&mut self.scroll, tray.inset(3), cell_size(socket), GAP, choices.len());
            let wanted = fitted.or(fitting).and_then(|index| cells.get(index));
            wanted.or(cells.first()).into_iter().for_each(|&(_, cell)| ui.move_focus(cell));
        }
    }

    fn tray(&mut self, ui: &mut Ui, game: PlayerView, scene: Rect, area: Rect) -> Regard {
        let gear = game.gear();
        let kit = &gear.held_rod().kit;
        let (socket, mut regard) = (self.socket(game, kit), Regard::Nothing);
        let choices = choices(game, socket);
        ui.rounded(area, ui.theme.raised.faded(0.55));
        if choices.is_empty() {
            ui.label(area, &ui.words.get("assembly-nothing"), ui.dim().centre());
        }
        for (index, cell) in ui.scroll(&mut self.scroll, area.inset(3), cell_size(socket), GAP, choices.len()) {
            let Stack { item, count } = &choices[index];
            let (response, fitted) = (ui.slot(cell, &ui.item_name(item.id)), kit.get(socket) == Some(item));
            tray_item(ui, game, cell, item, *count);
            let fits = kit.check(game.catalogue(), socket, item.id).is_ok();
            if fitted {
                ui.chosen(cell);
            } else if !fits {
                ui.veil(cell);
            }
            if response.focused {
                regard = if fitted { Regard::Fitted(item.clone()) } else { Regard::Candidate(item.clone()) };
            }
            if !response.used {
                continue;
            }
            let order = GearCommand::Fit(gear.held(), socket, item.clone());
            let after = if fitted { None } else { game.preview(&order).ok() };
            match after.as_ref().and_then(|after| Some((after, next_empty(game, after, socket)?))) {
                Some((after, next)) => self.turn_to(ui, game, &after.held_rod().kit, next, area),
                None if fits && ui.input.device != Device::Mouse => ui.move_focus(picture::socket_area(scene, socket)),
                None => {}
            }
            if !fitted {
                ui.out.send(order);
            }
        }
        regard
    }
}

const fn cell_size(socket: Socket) -> (i32, i32) {
    (if matches!(socket, Socket::Line | Socket::Rig | Socket::Lure | Socket::Hook(_)) { WIDE } else { SLOT }, SLOT)
}

fn tray_item(ui: &mut Ui, game: PlayerView, mut cell: Rect, item: &Item, count: u32) {
    let slot = cell.take_left(SLOT);
    ui.item(slot, game.catalogue(), item, count);
    if let Some(measure) = measure(ui.words, game.catalogue(), item).filter(|_| cell.w > 0) {
        ui.label(cell.shift(1, 0), &measure, Style::TEXT);
        suitability_mark(ui, game, Rect::new(cell.right() - 11, cell.y, 10, 10), item);
    }
}

/// Previous and Next take the neighbouring rod in hand, passing over those on pods.
pub(crate) fn swap_rods(ui: &mut Ui, game: PlayerView) {
    let mut rods: Vec<_> = game.gear().rods().map(|(id, _)| id).collect();
    if ui.input.pressed(Action::Previous) {
        rods.reverse();
    } else if !ui.input.pressed(Action::Next) {
        return;
    }
    let held = rods.iter().position(|&id| id == game.gear().held()).unwrap_or(0);
    rods.rotate_left(held);
    if let Some(order) = rods[1..].iter().map(|&id| GearCommand::Hold(id)).find(|order| game.preview(order).is_ok()) {
        ui.out.send(order);
    }
}

fn rack(ui: &mut Ui, game: PlayerView, mut area: Rect) -> Regard {
    let gear = game.gear();
    let (rods, mut regard) = (gear.rods().collect::<Vec<_>>(), Regard::Nothing);
    let pitch = (area.w / rods.len() as i32).min(SLOT + GAP);
    for &(id, rod) in &rods {
        let cell = Rect { w: pitch - GAP, ..area.take_left(pitch) };
        let response = ui.item_slot(cell, game.catalogue(), rod.kit.blank(), 1);
        if id == gear.held() {
            ui.chosen(cell);
        }
        if response.focused {
            regard = Regard::Fitted(rod.kit.blank().clone());
        }
        if response.used {
            ui.out.send(GearCommand::Hold(id));
        }
    }
    regard
}

fn depth_stops(ui: &mut Ui, game: PlayerView, scene: Rect) {
    let gear = game.gear();
    let kit = &gear.held_rod().kit;
    if kit.get(Socket::Float).is_none() {
        return;
    }
    for layer in Layer::ALL {
        let (area, name) = (picture::stop_area(scene, layer), ui.words.of("layer", layer.key()));
        let response = ui.tile(area, &name, layer == kit.layer);
        ui.label(area.shift(0, -1), &name, if layer == kit.layer { Style::TEXT } else { ui.dim() }.centre());
        if layer == kit.layer {
            ui.chosen(area);
        }
        if response.used {
            ui.out.send(GearCommand::SetLayer(gear.held(), layer));
        }
    }
}

fn buttons(ui: &mut Ui, game: PlayerView, mut header: Rect) {
    let (id, rod) = (game.gear().held(), game.gear().held_rod());
    let (sharpen, rename) = (header.take_right(112).pad(2, 0), header.take_right(66).pad(2, 0));
    ui.command_button(sharpen, &ui.words.get("gear-sharpen"), game, GearCommand::Sharpen(id));
    ui.explain(sharpen, "gear-sharpen.about");
    ui.explain(rename, "gear-name.about");
    if ui.button(rename, &ui.words.get("gear-name")) {
        ui.out.open(Naming::new(&rod.name, move |name| GearCommand::NameRod(id, name)));
    }
    ui.user_label(header, &ui.rod_name(rod), Style::TEXT);
}

fn footer(ui: &mut Ui, rod: KitId, socket: Socket, area: Rect) {
    let hints = [(Action::Alt, "assembly-take-off"), (Action::Confirm, "hint-choose")];
    if ui.footer(area, &hints) == Some(Action::Alt) {
        ui.out.send(GearCommand::Strip(rod, socket));
    }
}
