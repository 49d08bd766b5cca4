//! One water from above, with a button for each of its spots, for the stall and for an unfinished work.

use base::WaterId;
use canvas::{Colour, Rect, hex};
use game::{Command, PlayerView};
use ui::input::Action;
use ui::{LINE, Style};
use world::{Fixture, Point, Water};

use crate::common::{CommandWidgets, Screen, Ui};

const SIZE: (i32, i32) = (620, 290);
/// The chart shows this many metres of a water that is fished from its bank.
const FROM_THE_BANK: f32 = 32.0;
const BANK_ROWS: i32 = 14;
const SHALLOW: Colour = hex(0x6fb8b4);
const DEEP: Colour = hex(0x1a344e);
const WEED: Colour = hex(0x4f8a48);
const BANK: Colour = hex(0x7a8f4e);
const PLANKS: Colour = hex(0xba8c56);

pub(crate) struct Spots(pub(crate) WaterId);

impl Screen for Spots {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (words, Some(water)) = (ui.words, game.content().water(self.0)) else { return ui.out.close() };
        let page = ui.dialog(&words.of("water", water.id), SIZE.0, SIZE.1);
        let mut body = page.body;
        let haunt = game.pinned().and_then(|id| game.card(id)?.haunt()).map(|haunt| haunt.stronghold);
        let haunt = game.pinned().and_then(|id| game.legend_card(id)?.own_spot()).or(haunt);
        let mut stops: Vec<_> =
            water.spots().iter().map(|it| (words.of("spot", it.id), it.stand, Some(it.id))).collect();
        stops.push((words.get("bag-stall"), water.fixture(Fixture::Stall), None));
        let unfinished = game.content().work_at(water).zip(water.work).filter(|(_, site)| !site.state.is_done());
        stops.extend(unfinished.map(|(work, site)| (words.of("work", work.id), site.foot(), None)));
        stops.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let buttons = body.take_bottom(2 * LINE + 8).grid(stops.len(), 1, 3);
        let chart = Chart::new(body, water);
        chart.paint(ui);
        for ((name, stand, spot), button) in stops.into_iter().zip(buttons) {
            if spot.is_some()
                && spot
                    == haunt.filter(|&it| water.spots().iter().any(|own| own.id == it)).or(Some(water.spots()[0].id))
            {
                ui.start_focus(button);
            }
            let response = ui.tile(button, &name, true);
            let height = ui.paragraph_height(button.w - 6, &name, Style::TEXT).min(2 * LINE);
            ui.user_paragraph(button.centred(button.w - 6, height).shift(0, -1), &name, Style::TEXT.centre());
            let (x, y) = chart.pixel(stand);
            let colour = if response.focused { ui.theme.accent } else { ui.theme.text.faded(0.45) };
            ui.canvas.line((x, y), (button.centre().0, button.y - 1), colour);
            ui.canvas.ellipse(Rect::new(x - 4, y - 4, 9, 9), ui.theme.outline);
            ui.canvas
                .ellipse(Rect::new(x - 3, y - 3, 7, 7), if response.focused { ui.theme.accent } else { ui.theme.text });
            if spot.is_some() && spot == haunt {
                ui.sprite("album_pin", Rect::new(x - 3, y - 16, 12, 12));
            }
            if response.used {
                ui.leave_for(game, Command::GoTo(water.id, stand));
            }
        }
        if water.id == game.water().id {
            let (x, y) = chart.pixel(game.angler().position());
            ui.sprite("icon_place", Rect::new(x - 7, y - 16, 14, 14));
        }
        ui.footer(page.footer, &[(Action::Confirm, "map-go")]);
    }
}

struct Chart<'a> {
    water: &'a Water,
    /// The water itself, over the bank.
    area: Rect,
    /// Metres out that it shows.
    reach: f32,
}

impl<'a> Chart<'a> {
    fn new(room: Rect, water: &'a Water) -> Self {
        let reach = if water.has_boat { water.reach() } else { water.reach().min(FROM_THE_BANK) };
        Self { water, area: Rect { h: room.h - 2 * BANK_ROWS, ..room }, reach }
    }

    fn pixel(&self, place: Point) -> (i32, i32) {
        let (x, y) = (place.x / self.water.length(), (place.y / self.reach).min(1.0));
        (self.area.x + (x * self.area.w as f32) as i32, self.area.bottom() - (y * self.area.h as f32) as i32)
    }

    /// Deeper water is darker, in steps, and cover is stippled.
    fn paint(&self, ui: &mut Ui) {
        let Self { water, area, reach } = *self;
        if !ui.drawing() {
            return;
        }
        let deepest =
            water.cells().filter(|(at, _)| at.y < reach).map(|(_, cell)| cell.depth).fold(f32::EPSILON, f32::max);
        ui.rounded(Rect { h: area.h + BANK_ROWS, ..area }.inset(-1), ui.theme.outline);
        ui.canvas.recolour(area, |x, y, _| {
            let (across, out) = ((x - area.x) as f32 / area.w as f32, (area.bottom() - 1 - y) as f32 / area.h as f32);
            let cell = water.cell(Point::new(across * water.length(), out * reach));
            let colour = SHALLOW.mix(DEEP, (cell.depth / deepest * 7.0).round() / 7.0);
            if cell.cover != base::Cover::Open && (x + 2 * y) % 4 == 0 && y % 2 == 0 {
                WEED.mix(colour, 0.15)
            } else {
                colour
            }
        });
        ui.canvas.fill(Rect::new(area.x, area.bottom(), area.w, BANK_ROWS), BANK);
        ui.canvas.fill(Rect::new(area.x, area.bottom(), area.w, 2), hex(0xc9b27c));
        if let Some(site) = water.work {
            let [(x, foot), (_, head)] = [site.foot(), site.head()].map(|place| self.pixel(place));
            let planks = (head..foot).filter(|y| site.state.is_done() || y % 8 < 3);
            planks.for_each(|y| ui.canvas.fill(Rect::new(x - 2, y, 5, 1), PLANKS));
            ui.canvas
                .fill(Rect::new(x - 20, head - 2, 34, 9), PLANKS.faded(if site.state.is_done() { 1.0 } else { 0.4 }));
        }
    }
}
