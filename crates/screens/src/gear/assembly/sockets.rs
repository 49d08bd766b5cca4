//! A rod's sockets: their names, what they are for, and what could go in them.

use canvas::Rect;
use game::PlayerView;
use tackle::{Gear, Socket, Stack};
use ui::{LINE, Style};

use crate::common::Ui;

/// The next empty socket after `filled`, going round, for which `gear` has a part.
pub(super) fn next_empty(game: PlayerView, gear: &Gear, filled: Socket) -> Option<Socket> {
    let (catalogue, kit) = (game.catalogue(), &gear.held_rod().kit);
    let stock = gear.stock(catalogue);
    let has_a_part = |socket| stock.stacks().iter().any(|stack| kit.check(catalogue, socket, stack.item.id).is_ok());
    let empty = kit.sockets(catalogue).into_iter().filter(|&socket| kit.get(socket).is_none() && has_a_part(socket));
    empty.min_by_key(|&socket| (socket < filled, socket))
}

/// Says what an empty socket is for.
pub(super) fn socket_card(ui: &mut Ui, area: Rect, socket: Socket) {
    ui.describe_focus(area);
    ui.well(area);
    let mut room = area.pad(6, 5);
    ui.label(room.take_top(LINE + 8), &socket_name(ui, socket), Style::HEADING.colour(ui.theme.accent));
    ui.paragraph(room, &ui.words.get(&socket_about(socket)), Style::TEXT);
}

/// Everything of the socket's kind, the fitted piece included, so that choosing does not shuffle the tray.
pub(crate) fn choices(game: PlayerView, socket: Socket) -> Vec<Stack> {
    let (gear, catalogue) = (game.gear(), game.catalogue());
    let mut stock = gear.stock(catalogue);
    if let Some(fitted) = gear.held_rod().kit.get(socket) {
        stock.add(catalogue, fitted.clone(), 1);
    }
    stock.stacks().iter().filter(|stack| socket.takes(catalogue, stack.item.id)).cloned().collect()
}

/// The key of its kind, and its place among those of that kind.
const fn socket_key(socket: Socket) -> (&'static str, u8) {
    match socket {
        Socket::Reel => ("reel", 0),
        Socket::Line => ("line", 0),
        Socket::Rig => ("rig", 0),
        Socket::Float => ("float", 0),
        Socket::Cage => ("cage", 0),
        Socket::Leader => ("leader", 0),
        Socket::Lure => ("lure", 0),
        Socket::Hook(place) => ("hook", place),
        Socket::Bait(place) => ("bait", place),
    }
}

pub(super) fn socket_about(socket: Socket) -> String {
    format!("socket-{}.about", socket_key(socket).0)
}

pub(crate) fn socket_name(ui: &Ui, socket: Socket) -> String {
    let (key, place) = socket_key(socket);
    let name = ui.words.of("socket", key);
    if place == 0 { name } else { format!("{name} {}", place + 1) }
}
