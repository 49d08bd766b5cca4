//! One bed: the choice of a crop, or how far the sown one has come.

use base::Season;
use canvas::Rect;
use content::Crop;
use game::PlayerView;
use game::home::farms::{FarmCommand, Holding, Planting};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use super::{PICTURE_WIDTH, SIZE, close_up, when};
use crate::common::{CommandWidgets, ItemWidgets, Presence, Screen, Ui};

const PLANT_HEIGHT: i32 = 72;
const SEASONS_HEIGHT: i32 = 4 * LINE;

pub(super) struct Bed(pub(super) usize);

impl Screen for Bed {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.dialog(&ui.words.get("farm-bed"), SIZE.0, SIZE.1);
        let mut body = page.body;
        if let Some(planting) = game.planting(self.0) {
            close_up(ui, game, body.take_left(PICTURE_WIDTH), Holding::Bed(self.0));
            body.take_left(8);
            growing(ui, game, body, &planting);
            ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
        } else {
            let crops = &game.content().farming.crops;
            body.grid(crops.len().max(1), 1, 5).zip(crops).for_each(|(area, crop)| card(ui, game, area, crop));
            ui.footer(page.footer, &[(Action::Confirm, "farm-sow")]);
        }
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}

fn card(ui: &mut Ui, game: PlayerView, area: Rect, crop: &Crop) {
    let (words, sow) = (ui.words, FarmCommand::Sow(crop.seed));
    if ui.tile(area, &ui.item_name(crop.seed), game.check(&sow.clone().into()).is_ok()).used {
        ui.leave_for(game, sow);
    }
    let mut room = area.inset(4);
    let mut picture = room.take_top(PLANT_HEIGHT);
    ui.well(picture);
    let seeds = game.gear().count(game.catalogue(), crop.seed);
    for (mut side, id, count) in
        [(picture.take_left(44), crop.seed, seeds), (picture.take_right(44), crop.gives, crop.count)]
    {
        let colour = if count == 0 { ui.theme.bad } else { ui.theme.text };
        side.take_bottom(14);
        ui.label(side.take_bottom(LINE), &format!("× {}", count.min(99)), Style::TEXT.colour(colour).centre());
        ui.icon(side.take_bottom(24), game.catalogue(), &id.into());
    }
    plant(ui, picture, crop, Planting::STAGES - 1);
    ui.label(room.take_top(LINE + 4), &ui.item_name(crop.seed), Style::TEXT.colour(ui.theme.accent).centre());
    seasons(ui, game, room.take_top(SEASONS_HEIGHT).pad(3, 0), crop);
    let ripe_at = Planting::new(crop, game.now(), game.now()).ripe_at;
    let hours = ripe_at.since(game.now()).div_ceil(base::Moment::HOUR) as u32;
    let mut room = room.centred(room.w, 2 * LINE);
    ui.label(room.take_top(LINE), &say!(words, "farm-ripens-in", hours = hours), Style::TEXT.centre());
    match seeds {
        0 => ui.label(room, &words.get("farm-no-seeds"), Style::TEXT.colour(ui.theme.bad).centre()),
        _ => ui.label(room, &words.date(ripe_at), ui.dim().centre()),
    };
}

fn growing(ui: &mut Ui, game: PlayerView, mut area: Rect, planting: &Planting) {
    let (words, crop) = (ui.words, planting.crop);
    let mut row = area.take_bottom(22);
    ui.command_button(row.take_right(row.w / 2 - 2), &words.get("farm-dig-up"), game, FarmCommand::Lift);
    ui.item(row.take_left(24), game.catalogue(), &crop.gives.into(), 1);
    ui.label(row, &format!("{} × {}", ui.item_name(crop.gives), crop.count), Style::TEXT.colour(ui.theme.accent));
    for (stage, cell) in area.take_top(PLANT_HEIGHT).grid(Planting::STAGES, 1, 3).enumerate() {
        ui.well(cell);
        plant(ui, cell, crop, stage);
        match stage.cmp(&planting.stage) {
            std::cmp::Ordering::Less => {}
            std::cmp::Ordering::Equal => ui.chosen(cell),
            std::cmp::Ordering::Greater => ui.veil(cell),
        }
    }
    area.take_top(4);
    let share = game.now().since(planting.sown) as f32 / planting.ripe_at.since(planting.sown) as f32;
    ui.bar(area.take_top(8), share, ui.theme.good);
    let ripe = say!(words, "farm-ripe-at", time = when(words, game, planting.ripe_at));
    ui.label(area.take_top(LINE + 8), &ripe, Style::TEXT.centre());
    seasons(ui, game, area.centred(area.w - 60, SEASONS_HEIGHT).shift(0, -2), crop);
}

/// One plant at twice its size, rooted at the bottom of `area`.
fn plant(ui: &mut Ui, area: Rect, crop: &Crop, stage: usize) {
    if let Some(sprite) = ui.art.sprites.find(&format!("crop_{}_{stage}", crop.gives)).filter(|_| ui.drawing()) {
        let (sprite, soil) = (sprite.enlarged(2), ui.theme.trim.mix(ui.theme.well, 0.55));
        ui.canvas.ellipse(Rect::new(area.centre().0 - 14, area.bottom() - 8, 28, 6), soil);
        ui.canvas.blit(&sprite, area.centre().0 - sprite.width() / 2, area.bottom() - 4 - sprite.height());
    }
}

/// How fast the crop grows in each season, with this one picked out.
fn seasons(ui: &mut Ui, game: PlayerView, area: Rect, crop: &Crop) {
    for (mut row, season) in area.grid(1, Season::ALL.len(), 0).zip(Season::ALL) {
        let (style, colour) =
            if season == game.now().season() { (Style::TEXT, ui.theme.good) } else { (ui.dim(), ui.theme.dim) };
        ui.label(row.take_left(50), &ui.words.of("season", season.key()), style);
        ui.bar(row.centred(row.w, 6), crop.pace(season), colour);
    }
}
