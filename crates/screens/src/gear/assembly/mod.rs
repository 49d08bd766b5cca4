//! The rod as a picture with its sockets, and a tray of what could go in the chosen one.

mod gauges;
mod kits;
mod picture;

use base::Layer;
use canvas::Rect;
use game::PlayerView;
use tackle::{GearCommand, GearError, Item, Kit, KitId, Socket, Stack};
use ui::input::{Action, Device};
use ui::{LINE, Scroll, Style};

use self::kits::Kits;
use super::naming::Naming;
use super::{CARD_WIDTH, item_card};
use crate::common::refusals::gear_reason;
use crate::common::{CommandWidgets, ItemWidgets, SLOT, Screen, Ui};

const GAP: i32 = 2;

#[derive(Default)]
pub(crate) struct Assembly {
    /// Whose parts the tray shows. Until one is chosen, or if the rod has no such socket, the likeliest.
    socket: Option<Socket>,
    scroll: Scroll,
}

/// What the focus rests on.
enum Regard {
    Nothing,
    Fitted(Item),
    Candidate(Item),
}

impl Screen for Assembly {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (gear, catalogue) = (game.gear(), game.catalogue());
        let kit = &gear.held_rod().kit;
        let page = ui.page(&ui.words.get("assembly-title"));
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
        let needed = [Socket::Reel, Socket::Line, Socket::Rig].into_iter().filter(|&socket| kit.get(socket).is_none());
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
                ui.label(
                    Rect::new(area.x - 30, area.bottom(), SLOT + 60, LINE),
                    &name,
                    Style::TEXT.centre().outlined(),
                );
            }
            if socket == chosen {
                ui.chosen(area);
            }
            if response.focused {
                regard = kit.get(socket).cloned().map_or(Regard::Nothing, Regard::Fitted);
            }
            if ui.picks(response) || response.alt && ui.hovered(area) {
                (self.socket, self.scroll) = (Some(socket), Scroll::default());
            }
            if response.used && ui.input.device != Device::Mouse {
                let choices = choices(game, socket);
                let fitted = choices.iter().position(|stack| Some(&stack.item) == kit.get(socket)).unwrap_or(0);
                let cells = ui.scroll(&mut self.scroll, tray.inset(3), (SLOT, SLOT), GAP, choices.len());
                cells.get(fitted).or(cells.first()).into_iter().for_each(|&(_, cell)| ui.move_focus(cell));
            }
        }
        regard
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
        for (index, cell) in ui.scroll(&mut self.scroll, area.inset(3), (SLOT, SLOT), GAP, choices.len()) {
            let Stack { item, count } = &choices[index];
            let (response, fitted) =
                (ui.item_slot(cell, game.catalogue(), item, *count), kit.get(socket) == Some(item));
            let fits = kit.check(game.catalogue(), socket, item.id).is_ok();
            if fitted {
                ui.chosen(cell);
            } else if !fits {
                ui.veil(cell);
            }
            if response.focused {
                regard = if fitted { Regard::Fitted(item.clone()) } else { Regard::Candidate(item.clone()) };
            }
            if response.used && !fitted {
                ui.out.send(GearCommand::Fit(gear.held(), socket, item.clone()));
            }
            if response.used && fits && ui.input.device != Device::Mouse {
                ui.move_focus(picture::socket_area(scene, socket));
            }
        }
        regard
    }
}

/// Everything of the socket's kind, the fitted piece included, so that choosing does not shuffle the tray.
fn choices(game: PlayerView, socket: Socket) -> Vec<Stack> {
    let (gear, catalogue) = (game.gear(), game.catalogue());
    let mut stock = gear.stock(catalogue);
    if let Some(fitted) = gear.held_rod().kit.get(socket) {
        stock.add(catalogue, fitted.clone(), 1);
    }
    stock.stacks().iter().filter(|stack| socket.takes(catalogue, stack.item.id)).cloned().collect()
}

fn socket_name(ui: &Ui, socket: Socket) -> String {
    let (key, place) = match socket {
        Socket::Reel => ("reel", 0),
        Socket::Line => ("line", 0),
        Socket::Rig => ("rig", 0),
        Socket::Float => ("float", 0),
        Socket::Cage => ("cage", 0),
        Socket::Leader => ("leader", 0),
        Socket::Lure => ("lure", 0),
        Socket::Hook(place) => ("hook", place),
        Socket::Bait(place) => ("bait", place),
    };
    let name = ui.words.of("socket", key);
    if place == 0 { name } else { format!("{name} {}", place + 1) }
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
    swap_rods(ui, game);
    if rods.len() > 1 {
        for (action, place) in [(Action::Previous, area.take_left(20)), (Action::Next, area.take_right(20))] {
            ui.prompt(place.centred(ui.prompt_width(action), place.h), action);
        }
    }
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
    ui.command_button(header.take_right(76).pad(2, 0), &ui.words.get("gear-sharpen"), game, GearCommand::Sharpen(id));
    if ui.button(header.take_right(76).pad(2, 0), &ui.words.get("gear-name")) {
        ui.out.open(Naming::new(&rod.name, move |name| GearCommand::NameRod(id, name)));
    }
    ui.user_label(header, &ui.rod_name(rod), Style::TEXT);
}

fn footer(ui: &mut Ui, rod: KitId, socket: Socket, area: Rect) {
    let hints = [(Action::Extra, "kits-title"), (Action::Alt, "assembly-take-off"), (Action::Confirm, "hint-choose")];
    match ui.footer(area, &hints) {
        Some(Action::Extra) => ui.out.open(Kits),
        Some(Action::Alt) => ui.out.send(GearCommand::Strip(rod, socket)),
        _ => {}
    }
}
