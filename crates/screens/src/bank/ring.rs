//! The ring that changes the bait, the hook or the depth on the bank.
//!
//! It has a petal for each direction. A press toward a petal takes what it holds, or spreads it over the ring if it
//! holds several, so that two presses reach any of sixteen. Each kind of thing has its own two directions, whatever
//! else is owned.

use audio::Cue;
use base::{Layer, closed_set};
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{GearCommand, Kit, Socket, Stack};
use ui::input::{Action, Device};
use ui::{LINE, Style};

use super::petals::{Petals, Placed};
use crate::common::{CommandWidgets, ItemWidgets, Presence, Screen, Ui};
use crate::gear::{self, labels};
use crate::knowledge::album::depth_gauge;

const WAYS: [(Action, (i32, i32)); 4] =
    [(Action::Up, (0, -1)), (Action::Right, (1, 0)), (Action::Down, (0, 1)), (Action::Left, (-1, 0))];
const PETAL: (i32, i32) = (114, 76);
const HUB: (i32, i32) = (58, 72);
/// The side of each of the small pictures in a petal that holds several.
const SEED: i32 = 24;
const WIDTH: i32 = 2 * PETAL.0 + HUB.0 + 16;

closed_set! {
    /// Each names the message `ring-<key>`, with its `.about`.
    pub(super) enum Slot { Bait = "bait", Hook = "hook", Depth = "depth" }
}

impl Slot {
    /// Those that `kit` has.
    pub(super) fn of(game: PlayerView, kit: &Kit) -> Vec<Self> {
        Self::ALL.into_iter().filter(|slot| !slot.sockets(game, kit).is_empty()).collect()
    }

    pub(super) fn sockets(self, game: PlayerView, kit: &Kit) -> Vec<Socket> {
        let is_its = |socket: &Socket| match self {
            Self::Bait => matches!(socket, Socket::Bait(_) | Socket::Lure),
            Self::Hook => matches!(socket, Socket::Hook(_)),
            Self::Depth => *socket == Socket::Float && kit.get(Socket::Float).is_some(),
        };
        kit.sockets(game.catalogue()).into_iter().filter(is_its).collect()
    }
}

enum Choice {
    Part(Socket, Stack),
    Depth(Layer),
}

impl Choice {
    fn all(game: PlayerView, socket: Socket) -> Vec<Self> {
        if socket == Socket::Float {
            return Layer::ALL.map(Self::Depth).into();
        }
        let (kit, mut stacks) = (&game.gear().held_rod().kit, gear::choices(game, socket));
        stacks.retain(|stack| kit.check(game.catalogue(), socket, stack.item.id).is_ok());
        // A worn hook or a live bait of another weight is no other choice. The whole rod's screen has each.
        if socket != Socket::Lure {
            let order = |stack: &Stack| (game.catalogue().place(stack.item.id), stack.item.wear.to_bits());
            stacks.sort_by_key(order);
            stacks.dedup_by(|spare, best| {
                let is_alike = spare.item.id == best.item.id;
                best.count = best.count.saturating_add(if is_alike { spare.count } else { 0 });
                is_alike
            });
        }
        stacks.into_iter().map(|stack| Self::Part(socket, stack)).collect()
    }

    /// Its place among all that the catalogue has for its socket.
    fn place(&self, game: PlayerView) -> usize {
        match self {
            Self::Part(socket, stack) => {
                let ids = game.catalogue().entries().iter().map(|entry| entry.id);
                ids.filter(|&id| socket.takes(game.catalogue(), id)).position(|id| id == stack.item.id).unwrap_or(0)
            }
            Self::Depth(layer) => layer.index(),
        }
    }

    fn name(&self, ui: &Ui) -> String {
        match self {
            Self::Part(_, stack) => ui.item_name(stack.item.id),
            Self::Depth(layer) => ui.words.of("layer", layer.key()),
        }
    }

    fn is_on(&self, kit: &Kit) -> bool {
        match self {
            Self::Part(socket, stack) => kit.get(*socket) == Some(&stack.item),
            Self::Depth(layer) => kit.layer == *layer,
        }
    }

    /// The pinned fish is known to take it.
    fn is_wanted(&self, game: PlayerView) -> bool {
        game.pinned().and_then(|id| game.card(id)).is_some_and(|species| match self {
            Self::Part(_, stack) => match game.catalogue().hook(stack.item.id) {
                Some(hook) => species.hook().is_some_and(|ideal| ideal.suits(hook.number.into())),
                None => species.liking(stack.item.id) > Some(0.0),
            },
            Self::Depth(layer) => species.layer() == Some(*layer),
        })
    }

    fn take(&self, ui: &mut Ui, game: PlayerView) {
        let gear = game.gear();
        match self {
            _ if self.is_on(&gear.held_rod().kit) => ui.out.close(),
            Self::Part(socket, stack) => ui.leave_for(game, GearCommand::Fit(gear.held(), *socket, stack.item.clone())),
            Self::Depth(layer) => ui.leave_for(game, GearCommand::SetLayer(gear.held(), *layer)),
        }
    }

    fn mark(&self, ui: &mut Ui, game: PlayerView, area: Rect) {
        let kit = &game.gear().held_rod().kit;
        let is_its_kind = |socket, id| socket != Socket::Lure && kit.get(socket).is_some_and(|item| item.id == id);
        if self.is_on(kit) || matches!(self, Self::Part(socket, stack) if is_its_kind(*socket, stack.item.id)) {
            ui.chosen(area);
        }
        if self.is_wanted(game) {
            ui.sprite("album_pin", Rect::new(area.right() - 10, area.y - 3, 12, 12));
        }
    }

    /// A petal to itself: its picture, its name and its weight or size.
    fn paint(&self, ui: &mut Ui, game: PlayerView, petal: Rect) {
        let (name, mut room) = (self.name(ui), petal.pad(3, 3));
        let picture = room.take_top(42).centred(48, 42);
        let measure = match self {
            Self::Part(_, Stack { item, count }) => {
                ui.canvas.blit_centred(&ui.art.plain_icon(game.catalogue(), item).enlarged(2), picture);
                ui.item_marks(picture, item, *count);
                labels::suitability_mark(ui, game, Rect::new(picture.right() + 4, picture.y + 16, 10, 10), item);
                labels::measure(ui.words, game.catalogue(), item)
            }
            Self::Depth(layer) => {
                let gauge = ui.picture(20, 22, |ui| depth_gauge(ui, ui.bounds, *layer)).enlarged(2);
                ui.canvas.blit_centred(&gauge, picture.shift(0, 1));
                None
            }
        };
        if let Some(measure) = measure {
            ui.label(room.take_bottom(LINE), &measure, Style::TEXT.colour(ui.theme.accent).centre());
            ui.user_label(room, &name, Style::TEXT.centre());
        } else {
            let height = ui.paragraph_height(room.w, &name, Style::TEXT).min(room.h);
            ui.user_paragraph(room.centred(room.w, height), &name, Style::TEXT.centre());
        }
        self.mark(ui, game, petal.inset(1));
    }
}

pub(super) struct Ring {
    slot: Slot,
    /// Which of a rig's several hooks or baits.
    place: usize,
    /// The petals that have been spread, the outermost first.
    path: Vec<usize>,
}

impl Ring {
    pub(super) const fn new(slot: Slot) -> Self {
        Self { slot, place: 0, path: Vec::new() }
    }

    fn petals(&mut self, ui: &mut Ui, game: PlayerView, hub: Rect, choices: &[Choice]) {
        let whole = Petals::of(choices.iter().map(|choice| (choice.place(game), choice)).collect());
        let spread = self.path.iter().fold(whole, |petals, &way| petals.open(way));
        for (way, (held, (action, (dx, dy)))) in spread.held.iter().zip(WAYS).enumerate() {
            let petal = hub.centred(PETAL.0, PETAL.1).shift(dx * ((HUB.0 + PETAL.0) / 2 + 2), dy * (PETAL.1 + 1));
            if held.is_empty() {
                ui.rounded(petal, ui.theme.well.faded(0.5));
                continue;
            }
            ui.plate(petal, ui.hovered(petal), true);
            let mut taken = None;
            let (label, prompt) = if let [(_, only)] = held[..] {
                only.paint(ui, game, petal);
                (only.name(ui), Rect::new(petal.x + 6, petal.y + 6, 13, 14))
            } else {
                taken = seeds(ui, game, petal, &spread.open(way).held, action);
                let middle = petal.centred(13, 14);
                (String::new(), if held.len() == 2 { Rect { x: petal.x + 3, ..middle } } else { middle })
            };
            if ui.input.device != Device::Mouse {
                ui.prompt(prompt, action);
            }
            match (ui.shortcut(petal, &label, action), taken, &held[..]) {
                (true, Some(choice), _) | (true, _, &[(_, choice)]) => choice.take(ui, game),
                (true, ..) => {
                    self.path.push(way);
                    ui.out.cue(Cue::MenuMove);
                }
                _ => {}
            }
        }
    }

    /// What is on the rod now. On a rig with several hooks it is the way to the next one.
    fn hub(&mut self, ui: &mut Ui, game: PlayerView, hub: Rect, sockets: &[Socket]) {
        let (kit, socket) = (&game.gear().held_rod().kit, sockets[self.place]);
        ui.rounded(hub, ui.theme.outline);
        ui.rounded(hub.inset(1), ui.theme.well);
        let mut room = hub.pad(2, if sockets.len() > 1 { 1 } else { 5 });
        ui.label(room.take_top(LINE), &ui.words.get("ring-now"), ui.dim().centre());
        if sockets.len() > 1 {
            let (mut foot, count) = (room.take_bottom(2 * LINE), format!("{} / {}", self.place + 1, sockets.len()));
            ui.label(foot.take_top(LINE), &count, Style::TEXT.centre());
            ui.prompt(foot.centred(ui.prompt_width(Action::Confirm), foot.h).shift(0, 1), Action::Confirm);
            let next = (self.place + 1) % sockets.len();
            ui.explain(hub, "ring-next-hook");
            if ui.shortcut(hub, &gear::socket_name(ui, sockets[next]), Action::Confirm) {
                *self = Self { place: next, ..Self::new(self.slot) };
                ui.out.cue(Cue::MenuPage);
            }
        }
        match kit.get(socket) {
            _ if socket == Socket::Float => depth_gauge(ui, room, kit.layer),
            Some(item) => {
                if let Some(hook) = game.catalogue().hook(item.id) {
                    let number = say!(ui.words, "ring-hook-number", number = u32::from(hook.number));
                    ui.label(room.take_bottom(LINE), &number, Style::TEXT.colour(ui.theme.accent).centre());
                }
                ui.canvas.blit_centred(&ui.art.plain_icon(game.catalogue(), item), room);
            }
            None => ui.canvas.fill(room.centred(9, 2), ui.theme.dim),
        }
    }
}

/// Several choices in one petal, each where a second press will find it. Two have room for their names.
/// Returns the one under a click.
fn seeds<'a>(
    ui: &mut Ui,
    game: PlayerView,
    petal: Rect,
    held: &[Vec<Placed<&'a Choice>>],
    action: Action,
) -> Option<&'a Choice> {
    let (mut clicked, is_a_pair) = (None, held.iter().map(Vec::len).sum::<usize>() == 2);
    let mut rows = Rect { x: petal.x + 16, w: petal.w - 17, ..petal }.grid(1, 2, 0).filter(|_| is_a_pair);
    for (group, (_, (dx, dy))) in held.iter().zip(WAYS).filter(|(group, _)| !group.is_empty()) {
        let mut row = rows.next();
        let cell = match &mut row {
            Some(row) => row.take_left(SEED + 4).centred(SEED + 4, SEED),
            None => petal.centred(SEED + 4, SEED).shift(dx * (SEED + 5), dy * SEED),
        };
        let [(_, choice @ Choice::Part(_, stack))] = group[..] else {
            ui.label(cell, &format!("+{}", group.len()), Style::TEXT.centre());
            continue;
        };
        ui.rounded(cell, if ui.hovered(cell) { ui.theme.panel } else { ui.theme.well.faded(0.5) });
        ui.item(cell, game.catalogue(), &stack.item, stack.count);
        labels::label_slot(ui, game, cell, &stack.item);
        choice.mark(ui, game, cell);
        if let Some(row) = row.map(|row| row.pad(1, 0)) {
            let height = ui.paragraph_height(row.w, &choice.name(ui), Style::TEXT).min(row.h);
            ui.user_paragraph(row.centred(row.w, height), &choice.name(ui), Style::TEXT);
        }
        ui.shortcut(cell, &choice.name(ui), action);
        ui.explain(cell, &format!("item-{}", stack.item.id));
        clicked = clicked.or(ui.clicked(cell).then_some(choice));
    }
    clicked
}

impl Screen for Ring {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (words, kit) = (ui.words, &game.gear().held_rod().kit);
        let slots = Slot::of(game, kit);
        let Some(mut tab) = slots.iter().position(|&slot| slot == self.slot) else { return ui.out.close() };
        let area = ui.take_outer(&mut ui.lane().inset(5), WIDTH).take_bottom(3 * PETAL.1 + 2 * LINE + 64);
        let mut room = area;
        let mut foot = ui.panel(room.take_bottom(2 * LINE + 50)).pad(-2, 0);
        let (tabs, footer, note) = (foot.take_top(18), foot.take_bottom(17), foot);
        // A cross, like the pad's own.
        let arms = [room.centred(2 * PETAL.0 + HUB.0 + 4, PETAL.1), room.centred(PETAL.0, 3 * PETAL.1 + 2)];
        for (inset, colour) in
            [(-5, ui.theme.outline), (-4, ui.theme.trim), (-3, ui.theme.outline), (-2, ui.theme.panel)]
        {
            arms.into_iter().for_each(|arm| ui.rounded(arm.inset(inset), colour));
        }
        let sockets = self.slot.sockets(game, kit);
        self.place = self.place.min(sockets.len() - 1);
        let (hub, choices) = (room.centred(HUB.0, HUB.1), Choice::all(game, sockets[self.place]));
        self.petals(ui, game, hub, &choices);
        self.hub(ui, game, hub, &sockets);
        let about = if choices.len() > 1 { format!("ring-{}.about", self.slot.key()) } else { "ring-empty".to_owned() };
        ui.paragraph(note.pad(4, 0).shift(0, 4), &words.get(&about), ui.dim().centre());

        let is_lure = |slot: Slot| slot.sockets(game, kit) == [Socket::Lure];
        let name = |&slot: &Slot| if is_lure(slot) { words.get("socket-lure") } else { words.of("ring", slot.key()) };
        if let [only] = &slots[..] {
            ui.label(tabs, &name(only), Style::HEADING.colour(ui.theme.accent).centre());
        } else if ui.tabs(tabs, &slots.iter().map(name).collect::<Vec<_>>(), &mut tab) {
            *self = Self::new(slots[tab]);
        }
        match ui.hints(footer, &[(Action::Alt, "ring-whole-rod"), (Action::Back, "hint-back")]) {
            Some(Action::Alt) => {
                ui.out.close();
                ui.out.open(gear::tackle_pocket());
            }
            Some(_) if self.path.pop().is_some() => ui.out.cue(Cue::MenuBack),
            Some(_) => ui.out.close(),
            None if ui.input.pressed(Action::Click) && !ui.hovered(area) => ui.out.close(),
            None => {}
        }
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}
