//! The stall: it buys the catch, posts an order, sells rumours and tackle, and takes tackle back.

mod awning;
mod bundles;
mod counter;
mod order;
mod rumours;
mod selling;
mod voice;
mod wares;

use canvas::Rect;
use game::market::TOP_RANK;
use game::{Command, Event, Game};

use self::counter::{Counter, FISH, WARE};
use self::voice::Voice;
use super::shelf::Shelf;
use super::{CARD_WIDTH, Recipes};
use crate::input::Action;
use crate::screen::{Outbox, Screen};
use crate::ui::{Scroll, Ui};

const GAP: i32 = 4;
const BUTTON_WIDTH: i32 = 124;

type Hints = &'static [(Action, &'static str)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Catch,
    Order,
    Rumours,
    Bundles,
    Shelf(Shelf),
    Sell,
}

impl Tab {
    fn all() -> Vec<Self> {
        let shelves = Shelf::ALL.map(Self::Shelf);
        [&[Self::Catch, Self::Order, Self::Rumours, Self::Bundles][..], &shelves, &[Self::Sell]].concat()
    }

    const fn key(self) -> &'static str {
        match self {
            Self::Catch => "catch",
            Self::Order => "order",
            Self::Rumours => "rumours",
            Self::Bundles => "bundles",
            Self::Shelf(shelf) => shelf.key(),
            Self::Sell => "sell",
        }
    }
}

pub(crate) struct Stall {
    tab: Tab,
    scroll: Scroll,
    /// Anything dear or spared goes only at the second press.
    to_confirm: Option<Command>,
    voice: Voice,
}

impl Stall {
    /// Opens on the catch if there is one, so that one more press sells it.
    pub(crate) fn new(game: &Game) -> Self {
        let tab = if game.gear(game.me()).keepnet().fish().is_empty() { Tab::Shelf(Shelf::Rods) } else { Tab::Catch };
        Self { tab, scroll: Scroll::default(), to_confirm: None, voice: Voice::greeting(game) }
    }

    /// The cells of `count` things, each standing on a shelf.
    fn cells(&mut self, ui: &mut Ui, counter: Counter, size: (i32, i32), count: usize) -> Vec<(usize, Rect)> {
        awning::shelves(ui, counter.shelves, size.1 + GAP);
        ui.scroll(&mut self.scroll, counter.shelves, size, GAP, count)
    }

    /// True if the tab changed.
    fn tabs(&mut self, ui: &mut Ui, game: &Game, area: Rect) -> bool {
        let tabs = Tab::all();
        let names: Vec<_> = tabs.iter().map(|tab| ui.words.of("shelf", tab.key())).collect();
        let mut open = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        let turned = ui.tabs(area, &names, &mut open);
        if turned {
            (self.tab, self.scroll) = (tabs[open], Scroll::default());
            self.voice.introduce(self.tab, game);
        }
        turned
    }
}

impl Screen for Stall {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        let page = ui.page(&ui.words.get("bag-stall"));
        let mut body = page.body;
        let turned = self.tabs(ui, game, body.take_top(18));
        body.take_top(4);
        let card = body.take_right(CARD_WIDTH);
        body.take_right(4);
        ui.well(card);
        let (shelves, mut front) = awning::booth(ui, body);
        let deals = matches!(self.tab, Tab::Catch | Tab::Order);
        let button = front.take_right(if deals { BUTTON_WIDTH } else { 0 }).pad(3, 8);
        let counter = Counter { shelves, button, note: self.voice.show(ui, front), card };
        if turned {
            let size = if self.tab == Tab::Rumours { FISH } else { WARE };
            ui.move_focus(if deals { button } else { Rect { w: size.0, h: size.1, ..shelves } });
        }
        let hints = match self.tab {
            Tab::Catch => self.catch(ui, game, counter),
            Tab::Order => order::show(ui, game, counter),
            Tab::Rumours => self.rumours(ui, game, counter),
            Tab::Bundles => self.bundles(ui, game, counter),
            Tab::Shelf(shelf) => self.buy(ui, game, counter, shelf),
            Tab::Sell => self.sell(ui, game, counter),
        };
        header(ui, game, page.header);
        ui.footer(page.footer, hints);
    }

    fn hear(&mut self, event: &Event, game: &Game, _out: &mut Outbox) {
        self.voice.hear(event, self.tab, game);
    }

    fn tick(&mut self, _game: &Game, _out: &mut Outbox) {
        self.voice.tick();
    }
}

/// The stall's rank, the ways to its bench, and the purse.
fn header(ui: &mut Ui, game: &Game, mut area: Rect) {
    for rank in 1..=TOP_RANK {
        ui.sprite(if rank <= game.stall_rank() { "star_small" } else { "star_small_empty" }, area.take_left(10));
    }
    ui.purse(area.take_right(70), game);
    if ui.button(area.take_right(90).pad(2, 0), &ui.words.get("bag-craft")) {
        ui.out.open(Recipes::default());
    }
    if ui.button(area.take_right(90).pad(2, 0), &ui.words.get("bag-station")) {
        ui.out.open(super::Station::new(game));
    }
}
