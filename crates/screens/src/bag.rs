//! The bag: one picture for each thing that an angler can open.

use canvas::Rect;
use game::Game;

use crate::gear;
use crate::input::Action;
use crate::lore::Finder;
use crate::outdoors::pots::Pots;
use crate::outdoors::{Almanac, Sandbox, Travel};
use crate::screen::{Outbox, Screen};
use crate::shell::Pause;
use crate::ui::{LINE, Style, Ui};

const COLUMNS: usize = 5;
const TILE: (i32, i32) = (96, 56);
const GAP: i32 = 5;

struct Pocket {
    /// Names the message `bag-<key>`, with its `.about`, and the sprite `bag_<key>`.
    key: &'static str,
    shown: fn(&Game) -> bool,
    open: fn(&Game, &mut Outbox),
}

const fn pocket(key: &'static str, open: fn(&Game, &mut Outbox)) -> Pocket {
    Pocket { key, shown: |_| true, open }
}

const POCKETS: &[Pocket] = &[
    // Gear.
    pocket("rod", |_, out| out.open(gear::Assembly::default())),
    pocket("boxes", |_, out| out.open(gear::Boxes::default())),
    pocket("keepnet", |_, out| out.open(gear::Net::default())),
    pocket("craft", |_, out| out.open(gear::Recipes::default())),
    pocket("station", |game, out| out.open(gear::Station::new(game))),
    pocket("groundbait", |game, out| out.open(gear::Bowl::new(game))),
    // Fish.
    pocket("album", |game, out| out.open(crate::album::Album::new(game))),
    pocket("tales", |game, out| out.open(crate::album::legends::Tales::new(game, game.pinned()))),
    pocket("quarry", |game, out| out.open(crate::album::Quarry::likeliest(game))),
    pocket("journal", |game, out| out.open(crate::journal::Journal::new(game))),
    // The world.
    pocket("map", |_, out| out.open(Travel)),
    pocket("almanac", |game, out| out.open(Almanac::new(game))),
    pocket("pots", |_, out| out.open(Pots::default())),
    pocket("stocking", |_, out| out.open(crate::pond::Stocking::default())),
    Pocket {
        shown: |game| game.mode() == game::Mode::Sandbox,
        ..pocket("sandbox", |game, out| out.open(Sandbox::new(game)))
    },
    pocket("menu", |_, out| out.open(Pause)),
    // Those that come and go are last, so that the others keep their places.
    Pocket { shown: |game| game.has_finder(game.me()), ..pocket("finder", |game, out| out.open(Finder::new(game))) },
    Pocket {
        shown: |game| game.check_at_stall(game.me()).is_ok(),
        ..pocket("stall", |game, out| out.open(gear::Stall::new(game)))
    },
];

pub(crate) struct Bag;

impl Screen for Bag {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        let pockets: Vec<_> = POCKETS.iter().filter(|pocket| (pocket.shown)(game)).collect();
        let rows = pockets.len().div_ceil(COLUMNS);
        let grid_height = rows as i32 * (TILE.1 + GAP) - GAP;
        let page = ui.dialog(&ui.words.get("bag-title"), COLUMNS as i32 * (TILE.0 + GAP) + 15, grid_height + 80);
        let mut body = page.body;
        for (cell, pocket) in body.take_top(grid_height).grid(COLUMNS, rows, GAP).zip(pockets) {
            let name = ui.words.of("bag", pocket.key);
            let response = ui.tile(cell, &name, true);
            let mut room = cell.inset(3);
            ui.label(room.take_bottom(LINE), &name, Style::TEXT.centre());
            ui.sprite(&format!("bag_{}", pocket.key), room.shift(0, -i32::from(response.focused)));
            if pocket.key == "journal" && game.skill_points() > 0 {
                ui.sprite("icon_star", Rect::new(cell.right() - 16, cell.y + 2, 14, 14));
            }
            if response.focused {
                ui.label(body.shift(0, 3), &ui.words.get(&format!("bag-{}.about", pocket.key)), ui.dim().centre());
            }
            if response.used {
                (pocket.open)(game, ui.out);
            }
        }
        ui.footer(page.footer, &[(Action::Confirm, "hint-open")]);
        if ui.input.pressed(Action::Bag) {
            ui.out.close();
        }
    }
}
