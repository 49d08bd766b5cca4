//! The keepnet as a packing puzzle.

mod picture;

use audio::Cue;
use canvas::Rect;
use fishart::Pose;
use game::PlayerView;
use i18n::say;
use tackle::{Berth, Footprint, GearCommand, Keepnet};
use ui::input::{Action, Device};
use ui::{LINE, Scroll, Style};

use self::picture::Mesh;
use super::{CARD_WIDTH, catch};
use crate::common::{CommandWidgets, ItemWidgets, Screen, Ui};

const HANDS: i32 = 58;

#[derive(Default)]
pub(crate) struct Net {
    carried: Option<Carried>,
    scroll: Scroll,
}

/// A fish on the cursor. It keeps its old berth until it is put down.
#[derive(Clone, Copy)]
struct Carried {
    which: usize,
    turned: bool,
}

impl Screen for Net {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let net = game.gear().keepnet();
        let page = ui.window(&ui.item_name(net.id()), 628, 350);
        let mut body = page.body;
        let mut side = body.take_right(CARD_WIDTH);
        body.take_right(4);
        fullness(ui, page.header, net);
        let (buttons, hands) =
            (side.take_bottom(3 * 23 - 3), side.take_bottom(if net.overflows() { HANDS } else { 0 }));
        side.take_bottom(3);
        let mesh = Mesh::new(body, net.size());
        ui.start_focus(mesh.cell((0, 0)));
        let in_hand = self.hands(ui, game, Rect { h: hands.h - 3, ..hands }, mesh);
        let in_net = self.grid(ui, game, mesh);

        let shown = self.carried.map(|carried| carried.which).or(in_hand).or(in_net);
        self.buttons(ui, game, buttons);
        match shown.and_then(|which| net.fish().get(which)) {
            Some(netted) => catch::card(ui, game, side, &netted.fish),
            None => {
                ui.well(side);
                ui.paragraph(side.inset(10), &ui.words.get("net-about"), ui.dim());
            }
        }
        self.footer(ui, page.footer, page.back);
    }
}

impl Net {
    /// Back puts the fish on the cursor back, and otherwise closes the net.
    fn footer(&mut self, ui: &mut Ui, area: Rect, closed: bool) {
        let hints: &[_] = match self.carried {
            Some(_) => &[(Action::Extra, "net-release"), (Action::Alt, "net-turn"), (Action::Confirm, "net-put")],
            None => &[(Action::Confirm, "net-take")],
        };
        let back = (Action::Back, if self.carried.is_some() { "hint-cancel" } else { "hint-back" });
        let hint = ui.hints(area, &[hints, &[back]].concat());
        match (&mut self.carried, if closed { Some(Action::Back) } else { hint }) {
            (Some(carried), Some(Action::Alt)) => {
                carried.turned = !carried.turned;
                ui.out.cue(Cue::MenuMove);
            }
            (Some(carried), Some(Action::Extra)) => {
                ui.out.send(GearCommand::Release(carried.which));
                self.carried = None;
            }
            (Some(_), Some(Action::Back)) => self.carried = None,
            (None, Some(Action::Back)) => ui.out.close(),
            _ => {}
        }
    }

    fn pick_up(&mut self, ui: &mut Ui, net: &Keepnet, which: usize) {
        self.carried = Some(Carried { which, turned: net.fish()[which].berth.is_some_and(|berth| berth.turned) });
        ui.out.cue(Cue::PickUp);
    }

    /// The fish that have no berth. Returns the one under the focus.
    fn hands(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, mesh: Mesh) -> Option<usize> {
        let (net, mut focused) = (game.gear().keepnet(), None);
        let loose: Vec<_> = (0..net.fish().len()).filter(|&which| net.fish()[which].berth.is_none()).collect();
        if loose.is_empty() {
            return None;
        }
        ui.rounded(area, ui.theme.raised.faded(0.55));
        let mut rest = area.inset(3);
        ui.label(rest.take_top(LINE + 1), &ui.words.get("net-in-hand"), Style::TEXT.colour(ui.theme.accent).centre());
        for (index, cell) in ui.scroll(&mut self.scroll, rest, (54, rest.h), 2, loose.len()) {
            let (which, fish) = (loose[index], &net.fish()[loose[index]].fish);
            let response = ui.slot(cell, &catch::name(ui, game, fish));
            catch::portrait(ui, game, cell.inset(2), fish, Pose::Still);
            if self.carried.is_some_and(|carried| carried.which == which) {
                ui.veil(cell);
            }
            focused = focused.or(response.focused.then_some(which));
            if response.used {
                self.pick_up(ui, net, which);
                if ui.input.device != Device::Mouse {
                    ui.move_focus(mesh.cell((0, 0)));
                }
            }
        }
        focused
    }

    /// Returns the fish under the focus.
    fn grid(&mut self, ui: &mut Ui, game: PlayerView, mesh: Mesh) -> Option<usize> {
        let net = game.gear().keepnet();
        let (width, height) = net.size();
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let responses: Vec<_> =
            cells.map(|at| (at, ui.target(mesh.cell(at), &format!("{}, {}", at.0, at.1)))).collect();
        let cursor = responses.into_iter().find(|(_, response)| response.focused || response.used);
        let under = cursor.and_then(|(at, _)| net.fish_at(at));
        mesh.paint(ui);
        for (which, netted) in net.fish().iter().enumerate() {
            if let Some(berth) = netted.berth.filter(|_| self.carried.is_none_or(|carried| carried.which != which)) {
                let lit = self.carried.is_none() && under == Some(which);
                mesh.fish(ui, game, &netted.fish, berth, if lit { ui.theme.accent } else { picture::RESTING });
                if netted.favourite {
                    ui.sprite("icon_heart", Rect { w: 13, h: 12, ..mesh.cell((berth.x, berth.y)) });
                }
            }
        }
        let (at, response) = cursor?;
        match self.carried.and_then(|carried| Some((carried, net.fish().get(carried.which)?.fish))) {
            Some((Carried { which, turned }, fish)) => {
                let (across, down) = Footprint::of(&fish).size(turned);
                let start =
                    |at: u8, size: u8, room: u8| at.saturating_sub((size - 1) / 2).min(room.saturating_sub(size));
                let berth = Berth { x: start(at.0, across, width), y: start(at.1, down, height), turned };
                let fits = net.fits(which, berth);
                mesh.ghost(ui, game, &fish, berth, fits);
                if response.used {
                    ui.out.send(GearCommand::Pack(which, Some(berth)));
                    self.carried = self.carried.filter(|_| !fits);
                }
            }
            None => under.filter(|_| response.used).into_iter().for_each(|which| self.pick_up(ui, net, which)),
        }
        ui.brackets(mesh.cell(at).inset(2));
        under
    }

    /// What can be done with the fish on the cursor, or else with the whole net.
    fn buttons(&mut self, ui: &mut Ui, game: PlayerView, area: Rect) {
        let orders = match self.carried {
            Some(Carried { which, .. }) => vec![
                ("net-set-aside", GearCommand::Pack(which, None)),
                ("stall-favour", GearCommand::Favour(which)),
                ("net-fillet", GearCommand::Fillet(which)),
                ("net-live-bait", GearCommand::MakeLiveBait(which)),
                ("net-release", GearCommand::Release(which)),
            ],
            None => vec![("net-tidy", GearCommand::TidyNet), ("net-empty", GearCommand::EmptyNet)],
        };
        for (cell, (text, order)) in area.grid(orders.len().div_ceil(3), 3, 3).zip(orders) {
            if ui.command_button(cell, &ui.words.get(text), game, order) {
                self.carried = None;
            }
        }
    }
}

fn fullness(ui: &mut Ui, mut area: Rect, net: &Keepnet) {
    ui.bar(area.take_right(90).centred(90, 8), net.fullness(), ui.theme.water);
    let text = say!(ui.words, "net-holds", count = net.fish().len(), full = ui.words.percent(net.fullness()));
    ui.label(area.pad(6, 0), &text, ui.dim().right());
}
