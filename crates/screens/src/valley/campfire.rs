//! The campfire: three ways to cook fillets, and a place to rest.

use audio::Cue;
use canvas::{Colour, Rect, hex, shade};
use content::Dish;
use game::valley::CampEvent;
use game::{Command, Event, PlayerView};
use i18n::{Localizer, say};
use ui::input::Action;
use ui::{LINE, Style};

use super::Almanac;
use crate::common::{CommandWidgets, Outbox, Presence, Screen, Toast, Ui};
use crate::gear::{self, Net};

/// Low enough to leave the fire itself in view.
const SIZE: (i32, i32) = (468, 262);
const PICTURE_HEIGHT: i32 = 72;
const FIRELIGHT: [Colour; 5] = [hex(0x1c1a30), hex(0x35243c), hex(0x62323c), hex(0xa04c38), hex(0xe08a40)];
/// Steps that a wisp of steam takes to rise.
const WISP_STEPS: u32 = 90;

pub(crate) struct Campfire;

impl Screen for Campfire {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.dialog(&ui.words.get("fire-title"), SIZE.0, SIZE.1);
        let mut body = page.body;
        let mut row = body.take_bottom(22);
        body.take_bottom(5);
        if ui.button(row.take_left(row.w / 3 - 3), &ui.words.get("fire-rest")) {
            ui.out.open(Almanac::OUTDOORS);
        }
        row.take_left(5);
        if ui.button(row.take_left(row.w / 2 - 3), &ui.words.get("fire-fillet")) {
            ui.out.open(Net::default());
        }
        state(ui, game, row.pad(6, 0));
        let dishes = &game.content().camp.dishes;
        for (cell, dish) in body.grid(dishes.len().max(1), 1, 5).zip(dishes) {
            card(ui, game, cell, dish);
        }
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}

fn card(ui: &mut Ui, game: PlayerView, area: Rect, dish: &Dish) {
    ui.describe_focus(area);
    let (words, cook) = (ui.words, Command::Cook(dish.id));
    let name = words.of("dish", dish.id);
    if ui.tile(area, &name, game.check(&cook).is_ok()).used {
        ui.leave_for(game, cook);
    }
    let mut room = area.inset(4);
    picture(ui, game, room.take_top(PICTURE_HEIGHT), dish);
    ui.label(room.take_top(LINE + 4), &name, Style::TEXT.colour(ui.theme.accent).centre());
    let lasts = say!(words, "fire-hours", hours = dish.hours);
    let mut figures =
        vec![("fire-recovery", format!("+{}", words.percent(dish.recovery - 1.0))), ("fire-lasts", lasts)];
    figures.extend(game.fullness().map(|_| ("fire-fills", format!("+{}", words.percent(dish.fills)))));
    gear::bill(ui, game, room.take_bottom(36), &dish.needs);
    for (id, value) in figures {
        let line = room.take_top(LINE).pad(3, 0);
        ui.label(line, &words.get(id), ui.dim());
        ui.label(line, &value, Style::TEXT.right());
    }
}

/// The dish, steaming in the light of the embers.
fn picture(ui: &mut Ui, game: PlayerView, area: Rect, dish: &Dish) {
    if !ui.drawing() {
        return;
    }
    let flicker = 0.03 * (ui.beat() as f32 / 9.0).sin();
    ui.canvas.recolour(area, |x, y, _| {
        let (aside, up) = ((x - area.centre().0) as f32 / area.w as f32, (area.bottom() - y) as f32 / area.h as f32);
        shade(&FIRELIGHT, (1.0 + flicker - (1.4 * aside).hypot(up)).max(0.0), x, y)
    });
    let icon = ui.art.icon(game.catalogue(), &dish.id.into()).enlarged(3);
    ui.canvas.blit_centred(&icon, area.shift(0, 6));
    for wisp in 0..6 {
        let risen = ((ui.beat() + wisp * 37) % WISP_STEPS) as f32 / WISP_STEPS as f32;
        let x = area.centre().0 - 16 + wisp as i32 * 6 + ((risen * 7.0 + wisp as f32).sin() * 3.0) as i32;
        ui.canvas
            .fill(Rect::new(x, area.y + 24 - (risen * 22.0) as i32, 2, 3), Colour::WHITE.faded(0.5 * (1.0 - risen)));
    }
}

/// How fast the angler gets their breath back now.
fn state(ui: &mut Ui, game: PlayerView, area: Rect) {
    let colour = if game.is_hungry() { ui.theme.bad } else { ui.theme.good };
    ui.label(area, &ui.words.get("fire-recovery"), ui.dim());
    ui.label(area, &ui.words.percent(game.recovery()), Style::TEXT.colour(colour).right());
}

pub(crate) fn announce(event: &Event, words: &Localizer, out: &mut Outbox) {
    let Event::Camp(event) = event else { return };
    let (cue, icon, text) = match event {
        CampEvent::Foraged(_, found) => {
            let each = found.iter().map(|(id, count)| format!("{} × {count}", words.of("item", id)));
            (Cue::Forage, "icon_bag", each.collect::<Vec<_>>().join(", "))
        }
        CampEvent::Ate(dish) => (Cue::Sizzle, "icon_belly", words.get(&format!("dish-{dish}.eaten"))),
        CampEvent::GrewHungry => (Cue::MenuRefuse, "icon_belly", words.get("news-hungry")),
    };
    out.cue(cue);
    out.toast(Toast::new(icon, text));
}
