//! The map: choosing a water, or one of its spots, to travel to.

use canvas::{Rect, hex};
use game::{Command, PlayerView, Refusal};
use i18n::say;
use scenery::Map;
use ui::input::Action;
use ui::{LINE, Style, Theme};
use world::Water;

use crate::common::{CommandWidgets, FishWidgets, Request, Screen, Ui, refusals};

/// The part of the map that a water answers for: its landmark and its label.
const SITE: (i32, i32) = (64, 48);
const FISH_SHOWN: (usize, usize) = (4, 3);

pub(crate) struct Travel;

impl Screen for Travel {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.page(&ui.words.get("bag-map"));
        let mut body = page.body.pad(-7, -5);
        let sheet = body.take_left(Map::WIDTH);
        if ui.drawing() {
            let beat = ui.beat();
            ui.canvas.clipped(sheet, |canvas| Map::of(game.now().season()).paint(canvas, sheet, beat));
        }
        let waters: Vec<_> = game.content().places().collect();
        let site =
            |water: &Water| if water.yard.is_some() { Map::home(sheet) } else { Map::position(sheet, water.kind) };
        let mut offers_spots = false;
        for (index, &water) in waters.iter().enumerate() {
            let (x, y) = site(water);
            // Waters of one kind, as packs may add, are listed under one landmark.
            let area = match waters[..index].iter().filter(|other| site(other) == (x, y)).count() as i32 {
                0 => Rect::new(x - SITE.0 / 2, y + LINE + 3 - SITE.1, SITE.0, SITE.1),
                before => Rect::new(x - SITE.0 / 2, y + before * (LINE + 3), SITE.0, LINE + 3),
            };
            let area = area.centred(area.w.max(signpost_width(ui, game, water)), area.h);
            if water.id == game.water().id {
                ui.start_focus(area);
            }
            let response = ui.target(area, &ui.words.of("water", water.id));
            signpost(ui, game, water, area, response.focused);
            if response.focused {
                card(ui, game, water, body.pad(8, 6));
            }
            let has_spots = water.yard.is_none() && game.check_open(water.id).is_ok();
            offers_spots |= response.focused && has_spots;
            if has_spots && (response.alt || response.used && water.id == game.water().id) {
                ui.out.open(super::spots::Spots(water.id));
            } else if response.used && water.id == game.water().id {
                ui.out.request(Request::CloseAll);
            } else if response.used {
                ui.leave_for(game, Command::Travel(water.id));
            }
        }
        let hints = [(Action::Alt, "map-spots"), (Action::Confirm, "map-go")];
        ui.footer(page.footer, &hints[usize::from(!offers_spots)..]);
        if ui.input.pressed(Action::Map) {
            ui.out.close();
        }
    }
}

/// A closed water has a lock beside its name, and the present one a pin.
fn is_marked(game: PlayerView, water: &Water) -> bool {
    game.check_open(water.id).is_err() || water.id == game.water().id
}

fn signpost_width(ui: &Ui, game: PlayerView, water: &Water) -> i32 {
    ui.width(&ui.words.of("water", water.id), Style::TEXT) + if is_marked(game, water) { 21 } else { 9 }
}

fn signpost(ui: &mut Ui, game: PlayerView, water: &Water, mut area: Rect, focused: bool) {
    let (name, open) = (ui.words.of("water", water.id), game.check_open(water.id).is_ok());
    let mut plate = area.take_bottom(LINE + 3).centred(signpost_width(ui, game, water), LINE + 3);
    let theme = if focused { Theme::NIGHT } else { Theme::PAPER };
    ui.rounded(plate, theme.outline);
    ui.rounded(plate.inset(1), if open { theme.raised } else { theme.well });
    if focused {
        ui.brackets(plate.inset(-1));
    }
    if is_marked(game, water) {
        ui.sprite(if open { "icon_place" } else { "icon_lock" }, plate.take_left(12).shift(2, 0));
    }
    ui.label(plate, &name, Style::TEXT.colour(if open { theme.text } else { theme.dim }).centre());
}

fn card(ui: &mut Ui, game: PlayerView, water: &Water, mut area: Rect) {
    ui.describe_focus(area);
    let words = ui.words;
    ui.label(area.take_top(20), &words.of("water", water.id), Style::HEADING.colour(ui.theme.accent));
    ui.paragraph(area.take_top(4 * LINE + 4), &words.get(&format!("water-{}.about", water.id)), Style::TEXT);
    let stocked = game.stocked(water.id).count();
    if stocked > 0 {
        let text = say!(words, "pond-at-large", count = stocked);
        ui.label(area.take_bottom(LINE), &text, Style::TEXT.colour(ui.theme.water));
    }
    if water.yard.is_some() {
        return super::cutaway::Cutaway::of(game, water).paint(ui, area.take_top(138));
    }
    let (found, total) = game.page_progress(content::Page::Water(water.id));
    ui.label(area.take_top(LINE + 2), &say!(words, "profile-album", found = found, total = total), ui.dim());
    ui.bar(area.take_top(7), found as f32 / total.max(1) as f32, ui.theme.water);
    area.take_top(6);

    let tank = area.take_top(112);
    ui.rounded(tank, hex(0x24506e));
    let (columns, rows) = FISH_SHOWN;
    // A sample from the whole page, with the caught fish first.
    let mut fish: Vec<_> = game.local_cards(water.id).collect();
    fish.sort_by_key(|species| (!species.is_caught(), base::hash(species.id.as_str())));
    for (cell, species) in tank.inset(3).grid(columns, rows, 0).zip(fish) {
        ui.fish_or_shadow(cell, species, cell.w - 2, species.is_caught(), hex(0x1a344e));
    }
    area.take_top(6);
    match game.check(&Command::Travel(water.id)) {
        Err(refusal) if refusal != Refusal::AlreadyThere => {
            ui.paragraph(area, &refusals::reason(words, game, &refusal), Style::TEXT.colour(ui.theme.bad));
        }
        _ => {
            let spots: Vec<_> =
                water.spots().iter().map(|spot| words.of("spot", spot.id).replace(' ', "\u{a0}")).collect();
            ui.paragraph(area, &spots.join(", "), ui.dim());
        }
    }
}
