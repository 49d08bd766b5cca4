//! The shop's wall: a bay for each kind of goods, which opens as a shelf.

use audio::Cue;
use base::{ItemId, closed_set};
use canvas::Rect;
use game::PlayerView;
use tackle::Item;
use ui::input::Action;
use ui::{LINE, Scroll, Style, Theme};

use super::counter::{Counter, WARE};
use super::{Hints, Stall, awning, wares};
use crate::common::{ItemWidgets, Ui};
use crate::gear::ItemCategory;

const BAYS: (usize, usize) = (4, 2);
const SIGN: i32 = 2 * LINE + 4;
/// Between the small pictures of what is in stock.
const PITCH: i32 = 24;

closed_set! {
    /// Each names the messages `shelf-<key>`, with its `.about`, and `says-<key>`.
    pub(super) enum Shelf {
        Baits = "baits", Rigs = "rigs", Lines = "lines", Rods = "rods",
        Bundles = "bundles", Materials = "materials", Tools = "tools", TradeIn = "sell",
    }
}

impl Shelf {
    pub(super) fn bay(self, wall: Rect) -> Rect {
        wall.grid(BAYS.0, BAYS.1, 3).nth(self.index()).unwrap_or(wall)
    }

    fn category(self) -> Option<ItemCategory> {
        ItemCategory::ALL.into_iter().find(|category| category.key() == self.key())
    }

    /// What stands in its bay.
    const fn display(self) -> [&'static str; 2] {
        match self {
            Self::Baits => ["corn", "spinner"],
            Self::Rigs => ["hook_4", "float"],
            Self::Lines => ["mono_018", "braid_020"],
            Self::Rods => ["rod_bamboo", "reel_3000"],
            Self::Bundles => ["box_medium", "rod_feeder"],
            Self::Materials => ["groundbait_base", "wood"],
            Self::Tools => ["knife", "keepnet_medium"],
            Self::TradeIn => ["rod_stick", "box_small"],
        }
    }

    /// What could be bought from it today, or sold at it.
    fn stock(self, game: PlayerView) -> Vec<Item> {
        let (catalogue, rank) = (game.catalogue(), game.stall_rank());
        match self.category() {
            Some(category) => {
                let stocked = wares::on_sale(game, category).into_iter().filter(|(entry, _)| entry.rank <= rank);
                stocked.map(|(entry, _)| entry.id.into()).collect()
            }
            None if self == Self::Bundles => {
                let stocked = catalogue.bundles().iter().filter(|bundle| bundle.rank(catalogue) <= rank);
                stocked.map(|bundle| bundle.holder(catalogue)).collect()
            }
            None => game.gear().stacks().map(|stack| stack.item.clone()).collect(),
        }
    }
}

impl Stall {
    pub(super) fn shop(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        match self.shelf.map(|shelf| (shelf, shelf.category())) {
            Some((_, Some(category))) => self.buy(ui, game, counter, category),
            Some((Shelf::Bundles, _)) => self.bundles(ui, game, counter),
            Some(_) => self.sell(ui, game, counter),
            None => self.wall(ui, game, counter),
        }
    }

    fn wall(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        for shelf in Shelf::ALL {
            let (area, name) = (shelf.bay(counter.shelves), ui.words.of("shelf", shelf.key()));
            let response = ui.target(area, &name);
            bay(ui, game, area, shelf, &name, response.focused);
            if response.focused && ui.drawing() {
                card(ui, game, counter.card.pad(6, 5), shelf);
            }
            if response.used {
                (self.shelf, self.scroll) = (Some(shelf), Scroll::default());
                self.voice.say(shelf.key());
                ui.out.cue(Cue::MenuPage);
                ui.move_focus(Rect { w: WARE.0, h: WARE.1, ..counter.shelves });
            }
        }
        &[(Action::Confirm, "hint-open")]
    }
}

fn bay(ui: &mut Ui, game: PlayerView, area: Rect, shelf: Shelf, name: &str, lit: bool) {
    if !ui.drawing() {
        return;
    }
    if lit {
        ui.rounded(area, ui.theme.accent.faded(0.16));
    }
    let mut room = area.pad(0, 2);
    let under = room.take_bottom(SIGN);
    awning::board(ui, Rect::new(area.x - 2, under.y - 6, area.w + 4, 9));
    for (place, id) in room.take_bottom(44).pad(6, 0).grid(2, 1, 0).zip(shelf.display()) {
        let icon = ui.art.plain_icon(game.catalogue(), &ItemId::of(id).into()).enlarged(2);
        ui.canvas.blit_centred(&icon, place.shift(0, -1 - 2 * i32::from(lit)));
    }
    let height = ui.paragraph_height(under.w - 10, name, Style::TEXT);
    let sign = Rect { h: height + 4, ..under.pad(3, 0) };
    ui.rounded(sign, Theme::PAPER.outline);
    ui.rounded(sign.inset(1), if lit { Theme::PAPER.lit } else { Theme::PAPER.well });
    ui.paragraph(sign.pad(2, 1), name, Style::TEXT.colour(Theme::PAPER.text).centre());
    if lit {
        ui.brackets(area);
    }
}

fn card(ui: &mut Ui, game: PlayerView, mut area: Rect, shelf: Shelf) {
    ui.describe_focus(area);
    let (name, about) = (ui.words.of("shelf", shelf.key()), ui.words.get(&format!("shelf-{}.about", shelf.key())));
    area.take_top(ui.paragraph(area, &name, Style::HEADING.colour(ui.theme.accent)) + 4);
    area.take_top(ui.paragraph(area, &about, Style::TEXT) + 8);
    let (columns, rows) = (area.w / PITCH, area.h / PITCH);
    let stock = shelf.stock(game);
    // Names, while there is room for them.
    if stock.len() <= rows as usize {
        for item in stock {
            let mut row = area.take_top(PITCH);
            ui.icon(row.take_left(PITCH), game.catalogue(), &item);
            ui.user_label(row.pad(3, 0), &ui.item_name(item.id), Style::TEXT);
        }
        return;
    }
    let cells = Rect { h: rows * PITCH, ..area }.grid(columns as usize, rows as usize, 0);
    for (cell, item) in cells.zip(stock) {
        ui.icon(cell, game.catalogue(), &item);
    }
}
