//! The sandbox's menu: choose the weather, any spot and any fish.

mod fish;

use std::cell::RefCell;
use std::rc::Rc;

use base::Weather;
use canvas::Rect;
use game::{PlayerView, SandboxCommand};
use ui::input::Action;
use ui::{LINE, Style};

use crate::common::{CommandWidgets, Screen, Ui, sky_icon};

struct Choices {
    tab: usize,
    fish: fish::FishTab,
}

/// What was chosen when the menu was last closed, so that one fish can be tried again and again.
#[derive(Clone, Default)]
pub(crate) struct Memory(Rc<RefCell<Option<Choices>>>);

pub(crate) struct Sandbox(pub(crate) Memory);

impl Screen for Sandbox {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let mut remembered = self.0.0.borrow_mut();
        let chosen = remembered.get_or_insert_with(|| Choices { tab: 0, fish: fish::FishTab::new(game) });
        let mut page = ui.page(&ui.words.get("bag-sandbox"));
        ui.tabs(
            page.header.take_right(260),
            &["sandbox-world", "sandbox-fish"].map(|id| ui.words.get(id)),
            &mut chosen.tab,
        );
        match chosen.tab {
            0 => world(ui, game, page.body),
            _ => game.sandbox().into_iter().for_each(|truth| chosen.fish.show(ui, truth, page.body)),
        }
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }
}

fn world(ui: &mut Ui, game: PlayerView, mut body: Rect) {
    let words = ui.words;
    ui.label(body.take_top(LINE + 4), &words.get("sandbox-weather"), ui.dim());
    let skies = std::iter::once(None).chain(Weather::ALL.map(Some));
    for (cell, sky) in body.take_top(46).grid(Weather::ALL.len() + 1, 1, 4).zip(skies) {
        let name = sky.map_or_else(|| words.get("sandbox-climate"), |weather| words.of("weather", weather.key()));
        if ui.tile(cell, &name, true).used {
            ui.out.send(SandboxCommand::FixWeather(sky));
        }
        let (chosen, mut room) = (game.climate().fixed == sky, cell.inset(3));
        if chosen {
            ui.canvas.outline(cell.inset(1), ui.theme.accent);
        }
        ui.label(room.take_bottom(LINE), &name, if chosen { Style::TEXT } else { ui.dim() }.centre());
        ui.sprite(&sky.map_or_else(|| "icon_barometer".to_owned(), |weather| sky_icon(weather, game.now())), room);
    }

    body.take_top(8);
    ui.label(body.take_top(LINE + 4), &words.get("sandbox-spots"), ui.dim());
    let waters = game.content().waters;
    let most = waters.iter().map(|water| water.spots().len()).max().unwrap_or(1);
    for (column, water) in body.grid(waters.len(), 1, 4).zip(waters) {
        let mut column = column;
        ui.label(
            column.take_top(LINE + 4),
            &words.get(&format!("water-{}.short", water.id)),
            Style::TEXT.colour(ui.theme.accent).centre(),
        );
        for (cell, spot) in column.grid(1, most, 4).zip(water.spots()) {
            let (name, command) = (words.of("spot", spot.id), SandboxCommand::GoTo(spot.id));
            if ui.tile(cell, &name, spot.id != game.spot().id).used {
                ui.leave_for(game, command);
            }
            let width = cell.w - 8;
            let height = ui.paragraph_height(width, &name, Style::TEXT);
            ui.paragraph(cell.centred(width, height).shift(0, -1), &name, Style::TEXT.centre());
        }
    }
}
