//! The bag: one picture for each thing that an angler can open. A career shows those that are of use so far.

use canvas::Rect;
use game::PlayerView;
use ui::input::Action;
use ui::{LINE, Style};

use super::pockets::{Familiarity, Pocket};
use crate::common::{Outbox, Request, Screen, Ui};
use crate::gear;
use crate::knowledge::Finder;
use crate::shell::Pause;
use crate::valley::pots::Pots;
use crate::valley::{Almanac, Sandbox, Travel};

/// Three rows hold everything, so the tiles stay put as the stall comes and goes.
const COLUMNS: usize = 6;
const TILE: (i32, i32) = (96, 56);
const GAP: i32 = 5;

struct Tile {
    /// Names the message `bag-<key>`, with its `.about`, and the sprite `bag_<key>`.
    key: &'static str,
    /// `None` for what is there from the first minute.
    pocket: Option<Pocket>,
    at_hand: fn(PlayerView) -> bool,
    open: fn(PlayerView, &mut Outbox),
}

const fn tile(key: &'static str, open: fn(PlayerView, &mut Outbox)) -> Tile {
    Tile { key, pocket: None, at_hand: |_| true, open }
}

const fn later(pocket: Pocket, open: fn(PlayerView, &mut Outbox)) -> Tile {
    Tile { pocket: Some(pocket), ..tile(pocket.key(), open) }
}

const TILES: &[Tile] = &[
    // Gear.
    tile("rod", |_, out| out.open(gear::Assembly::default())),
    tile("boxes", |_, out| out.open(gear::Boxes::default())),
    later(Pocket::Keepnet, |_, out| out.open(gear::Net::default())),
    later(Pocket::Craft, |_, out| out.open(gear::Recipes::default())),
    later(Pocket::Station, |game, out| out.open(gear::Station::new(game))),
    later(Pocket::Groundbait, |game, out| out.open(gear::Bowl::new(game))),
    // Fish.
    tile("album", |game, out| out.open(crate::knowledge::album::Album::new(game))),
    later(Pocket::Tales, |game, out| out.open(crate::knowledge::album::legends::Tales::new(game, game.pinned()))),
    later(Pocket::Quarry, |game, out| out.open(crate::knowledge::album::Quarry::likeliest(game))),
    tile("journal", |game, out| out.open(crate::career::journal::Journal::new(game))),
    // The world.
    tile("map", |_, out| out.open(Travel)),
    later(Pocket::Almanac, |game, out| out.open(Almanac::new(game))),
    later(Pocket::Pots, |_, out| out.open(Pots::default())),
    later(Pocket::Stocking, |_, out| out.open(crate::home::pond::Stocking::default())),
    Tile {
        at_hand: |game| game.mode() == game::Mode::Sandbox,
        ..tile("sandbox", |game, out| out.open(Sandbox::new(game)))
    },
    tile("menu", |_, out| out.open(Pause)),
    // Those that come and go are last, so that the others keep their places.
    Tile { at_hand: |game| game.has_finder(), ..tile("finder", |game, out| out.open(Finder::new(game))) },
    Tile {
        at_hand: |game| game.check_at_stall().is_ok(),
        ..tile("stall", |game, out| out.open(crate::market::Stall::new(game)))
    },
];

impl Tile {
    fn familiarity(&self, ui: &Ui, game: PlayerView) -> Familiarity {
        self.pocket.map_or(Familiarity::Known, |pocket| pocket.familiarity(game, ui.opened_menus))
    }
}

/// Something in the bag has become useful, and has not been opened yet.
pub(crate) fn has_news(ui: &Ui, game: PlayerView) -> bool {
    TILES.iter().any(|tile| tile.familiarity(ui, game) == Familiarity::New)
}

#[derive(Default)]
pub(crate) struct Bag {
    /// The pockets that are of no use yet are shown too, after the rest.
    turned_out: bool,
}

impl Screen for Bag {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let at_hand = TILES.iter().filter(|tile| (tile.at_hand)(game));
        let (early, mut tiles): (Vec<_>, Vec<_>) =
            at_hand.partition(|tile| tile.familiarity(ui, game) == Familiarity::Early);
        let has_more = !self.turned_out && !early.is_empty();
        if self.turned_out {
            tiles.extend(early);
        }
        let rows = (tiles.len() + usize::from(has_more)).div_ceil(COLUMNS);
        let grid_height = rows as i32 * (TILE.1 + GAP) - GAP;
        let page = ui.dialog(&ui.words.get("bag-title"), COLUMNS as i32 * (TILE.0 + GAP) + 15, grid_height + 80);
        let mut about = page.body;
        let mut cells = about.take_top(grid_height).grid(COLUMNS, rows, GAP);
        for (tile, cell) in tiles.into_iter().zip(&mut cells) {
            let (used, familiarity) = (picture(ui, cell, about, tile.key), tile.familiarity(ui, game));
            match familiarity {
                Familiarity::New => new_mark(ui, cell),
                Familiarity::Early => ui.canvas.fill(cell.inset(1), ui.theme.panel.faded(0.35)),
                Familiarity::Known => {}
            }
            if tile.key == "journal" && game.skill_points() > 0 {
                ui.sprite("icon_star", Rect::new(cell.right() - 16, cell.y + 2, 14, 14));
            }
            if used {
                if let Some(pocket) = tile.pocket.filter(|_| familiarity != Familiarity::Known) {
                    ui.out.request(Request::NoteOpened(pocket.key()));
                }
                (tile.open)(game, ui.out);
            }
        }
        if has_more && cells.next().is_some_and(|cell| picture(ui, cell, about, "more")) {
            self.turned_out = true;
        }
        ui.footer(page.footer, &[(Action::Confirm, "hint-open")]);
        if ui.input.pressed(Action::Bag) {
            ui.out.close();
        }
    }
}

/// A tile, which explains itself in `about` while it has the focus. True if it was used.
fn picture(ui: &mut Ui, cell: Rect, about: Rect, key: &str) -> bool {
    let name = ui.words.of("bag", key);
    let response = ui.tile(cell, &name, true);
    let mut room = cell.inset(3);
    ui.label(room.take_bottom(LINE), &name, Style::TEXT.centre());
    ui.sprite(&format!("bag_{key}"), room.shift(0, -i32::from(response.focused)));
    if response.focused {
        ui.label(about.shift(0, 3), &ui.words.get(&format!("bag-{key}.about")), ui.dim().centre());
    }
    response.used
}

fn new_mark(ui: &mut Ui, cell: Rect) {
    let text = ui.words.get("bag-new");
    let width = ui.width(&text, Style::TEXT) + 5;
    let tag = Rect::new(cell.right() - width, cell.y - 1, width, LINE);
    ui.rounded(tag.inset(-1), ui.theme.outline);
    ui.rounded(tag, ui.theme.accent);
    ui.label(tag, &text, Style::TEXT.colour(ui.theme.outline).centre());
}
