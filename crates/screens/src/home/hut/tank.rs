//! One tank, close up: its residents, its food and water, and its modules.

use canvas::Rect;
use game::PlayerView;
use game::home::hut::{HutCommand, Stand, Tank, TankKind};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use super::chooser::{Chooser, Wanted};
use super::watch::{self, Watch};
use super::{feedback, marks, nursery};
use crate::common::{CommandWidgets, ItemWidgets, Screen, Ui};

const SIDE_WIDTH: i32 = 200;
const SLOT_HEIGHT: i32 = 52;
const CARE_HEIGHT: i32 = 30;
const GAP: i32 = 4;

pub(super) struct TankPage {
    stand: Stand,
    chooser: Option<Chooser>,
}

/// What has the focus: its description, and the hints that go with it.
type Focused = (String, &'static [(Action, &'static str)]);
const CHOOSE: &[(Action, &str)] = &[(Action::Confirm, "hint-choose")];

impl TankPage {
    pub(super) fn new(stand: Stand) -> Self {
        Self { stand, chooser: None }
    }

    /// Returns the resident under the focus.
    fn slots(&mut self, ui: &mut Ui, game: PlayerView, row: Rect, tank: &Tank) -> Option<usize> {
        let (cells, mut focused): (Vec<_>, _) = (row.grid(tank.kind().room(), 1, GAP).collect(), None);
        for (which, &cell) in cells.iter().enumerate() {
            let Some(resident) = tank.residents().get(which) else {
                if ui.slot(cell, &ui.words.get("hut-add")).used {
                    let next = cells[(tank.residents().len() + 1).min(cells.len() - 1)];
                    self.chooser = Some(Chooser::new(Wanted::Resident(self.stand), next));
                }
                marks::plus(ui, cell, ui.theme.dim.faded(0.5));
                continue;
            };
            let response = ui.slot(cell, &feedback::describe(ui.words, game, &resident.being));
            let mut room = cell.inset(2);
            ui.label(room.take_bottom(LINE - 2), &feedback::size(ui.words, &resident.being), ui.dim().centre());
            marks::portrait(ui, game, room, resident);
            focused = focused.or(response.focused.then_some(which));
            if response.used {
                ui.out.send(HutCommand::TakeOut(self.stand, which));
            } else if response.alt {
                self.chooser = Some(Chooser::new(Wanted::Hat(self.stand, which), cell));
            }
        }
        focused
    }

    fn care(&mut self, ui: &mut Ui, game: PlayerView, mut row: Rect, tank: &Tank) -> Option<Focused> {
        let (words, stand, mut focused) = (ui.words, self.stand, None);
        for (place, cell) in row.take_right(2 * CARE_HEIGHT + GAP).grid(Tank::MODULES, 1, GAP).enumerate() {
            let module = tank.modules().get(place).copied();
            let response = match module {
                Some(module) => ui.item_slot(cell, game.catalogue(), &module.item().into(), 1),
                None => ui.slot(cell, &words.get("hut-choose-module")),
            };
            match (module, response.used) {
                (Some(module), true) => ui.out.send(HutCommand::Unfit(stand, module)),
                (None, true) => self.chooser = Some(Chooser::new(Wanted::Module(stand), cell)),
                (None, false) => marks::plus(ui, cell, ui.theme.dim.faded(0.5)),
                (Some(_), false) => {}
            }
            if response.focused {
                focused = Some(match module {
                    Some(module) => (words.of("hut-module", module.key()), &[(Action::Confirm, "hut-take-out")][..]),
                    None => (words.get("hut-module-empty"), CHOOSE),
                });
            }
        }
        row.take_right(GAP);
        let (feed, water) = (row.take_left((row.w - GAP) / 2), row.take_right(row.w - GAP));
        let hours = say!(words, "hut-hours", hours = tank.hours_of_food());
        if ui.tile(feed, &words.get("hut-feed"), true).used {
            self.chooser = Some(Chooser::new(Wanted::Food(stand), feed));
        }
        let (icon, bar) = gauge(ui, feed, "hut-feed", &hours);
        ui.bar(bar, tank.hours_of_food() as f32 / Tank::LARDER as f32, ui.theme.accent);
        match tank.food() {
            Some(food) => ui.icon(icon, game.catalogue(), &food.into()),
            None => ui.sprite("need_food", icon),
        }
        if ui.tile(water, &words.get("hut-change-water"), true).used {
            ui.out.send(HutCommand::ChangeWater(stand));
        }
        let (icon, bar) = gauge(ui, water, "hut-change-water", &words.percent(tank.water()));
        ui.sprite("need_water", icon);
        ui.bar(bar, tank.water(), if tank.water() >= Tank::CLEAN_FROM { ui.theme.water } else { ui.theme.bad });
        ui.canvas.fill(Rect { x: bar.x + (bar.w as f32 * Tank::CLEAN_FROM) as i32, w: 1, ..bar }, ui.theme.text);
        focused
    }
}

/// Writes on a button that is also a gauge. Returns the room for its icon and for its bar.
fn gauge(ui: &mut Ui, area: Rect, verb: &str, reading: &str) -> (Rect, Rect) {
    let mut room = area.inset(3);
    let icon = room.take_left(22).shift(-1, 0);
    ui.label(room.take_top(LINE), &ui.words.get(verb), Style::TEXT);
    ui.label(room.take_right(38).shift(0, -1), reading, ui.dim().right());
    (icon, room.centred(room.w, 6))
}

fn glass(ui: &mut Ui, game: PlayerView, area: Rect, tank: &Tank, focused: Option<usize>) {
    if !ui.drawing() {
        return;
    }
    ui.rounded(area, ui.theme.outline);
    let places = super::aquascape(ui, game).paint(ui.canvas, area.inset(1), tank);
    if let Some((_, place)) = places.into_iter().find(|&(which, _)| Some(which) == focused) {
        ui.arrow(Rect::new(place.centre().0, (place.y - 5).max(area.y + 4), 1, 1), (0, 1), ui.theme.accent);
    }
}

impl Screen for TankPage {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let Some(tank) = game.hut().tank(self.stand) else { return ui.out.close() };
        if self.chooser.is_some() {
            watch::fill_the_frame(ui, game, tank);
            Chooser::show_over(&mut self.chooser, ui, game);
            return;
        }
        let (words, large) = (ui.words, tank.kind() == TankKind::Large);
        let page = ui.page(&ui.item_name(tank.kind().item()));
        let mut body = page.body;
        let caption = body.take_bottom(LINE).shift(0, 3);
        let mut side = body.take_right(if large { SIDE_WIDTH } else { 0 });
        body.take_right(if large { 2 * GAP } else { 0 });
        let care = body.take_bottom(if large { CARE_HEIGHT } else { 0 });
        let mut slots =
            body.take_bottom(SLOT_HEIGHT + if large { 2 * GAP } else { GAP }).shift(0, GAP).take_top(SLOT_HEIGHT);
        let buttons: Vec<_> = match large {
            true => side.take_bottom(20).grid(2, 1, GAP).collect(),
            false => slots.take_right(SIDE_WIDTH / 2 + 2 * GAP).pad(GAP, 0).shift(GAP, 0).grid(1, 2, GAP).collect(),
        };

        let resident = self.slots(ui, game, slots, tank);
        glass(ui, game, body, tank, resident);
        let mut focused: Option<Focused> = resident.map(|which| {
            let being = &tank.residents()[which].being;
            let text = format!("{} · {}", feedback::describe(words, game, being), feedback::habits(words, game, being));
            (text, &[(Action::Confirm, "hut-take-out"), (Action::Alt, "hut-hat")][..])
        });
        if large {
            focused = focused.or(self.care(ui, game, care, tank));
            side.take_bottom(GAP);
            self.chooser = self.chooser.take().or(nursery::show(ui, game, side, self.stand, tank));
        }
        if ui.button(buttons[0], &words.get("hut-watch")) {
            ui.out.open(Watch::new(self.stand));
        }
        ui.command_button(buttons[1], &words.get("hut-lift"), game, HutCommand::Lift(self.stand));
        let (text, hints) =
            focused.unwrap_or_else(|| (words.get(&format!("item-{}.about", tank.kind().item())), CHOOSE));
        ui.user_label(caption, &text, ui.dim());
        ui.footer(page.footer, hints);
    }
}
