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
use game::{Command, Event, PlayerView};
use ui::Scroll;
use ui::input::Action;

use self::counter::{Counter, FISH, WARE};
use self::voice::Voice;
use crate::common::{ItemWidgets, Outbox, Screen, Ui};
use crate::gear::{CARD_WIDTH, ItemCategory, Recipes};

const GAP: i32 = 4;
const BUTTON_WIDTH: i32 = 124;

type Hints = &'static [(Action, &'static str)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Catch,
    Order,
    Rumours,
    Bundles,
    Shelf(ItemCategory),
    Sell,
}

impl Tab {
    fn all() -> Vec<Self> {
        let shelves = ItemCategory::ALL.map(Self::Shelf);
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
    pub(crate) fn new(game: PlayerView) -> Self {
        let tab = if game.gear().keepnet().fish().is_empty() { Tab::Shelf(ItemCategory::Rods) } else { Tab::Catch };
        Self { tab, scroll: Scroll::default(), to_confirm: None, voice: Voice::greeting(game) }
    }

    /// The cells of `count` things, each standing on a shelf.
    fn cells(&mut self, ui: &mut Ui, counter: Counter, size: (i32, i32), count: usize) -> Vec<(usize, Rect)> {
        awning::shelves(ui, counter.shelves, size.1 + GAP);
        ui.scroll(&mut self.scroll, counter.shelves, size, GAP, count)
    }

    /// Sends `command` if it was `pressed` and is the one already `asked` about. Otherwise a press only asks.
    /// True while the question stands.
    fn confirm(&mut self, ui: &mut Ui, asked: Option<&Command>, command: Command, pressed: bool) -> bool {
        let sure = asked == Some(&command);
        if pressed && sure {
            ui.out.send(command);
        } else if pressed || sure {
            self.to_confirm = Some(command);
        }
        pressed != sure
    }

    /// True if the tab changed.
    fn tabs(&mut self, ui: &mut Ui, game: PlayerView, area: Rect) -> bool {
        let tabs = Tab::all();
        let names: Vec<_> = tabs.iter().map(|tab| ui.words.of("shelf", tab.key())).collect();
        let mut open = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        let turned = ui.tabs(area, &names, &mut open);
        if turned {
            (self.tab, self.scroll, self.to_confirm) = (tabs[open], Scroll::default(), None);
            self.voice.introduce(self.tab, game);
        }
        turned
    }
}

impl Screen for Stall {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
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
            Tab::Order => self.order(ui, game, counter),
            Tab::Rumours => self.rumours(ui, game, counter),
            Tab::Bundles => self.bundles(ui, game, counter),
            Tab::Shelf(shelf) => self.buy(ui, game, counter, shelf),
            Tab::Sell => self.sell(ui, game, counter),
        };
        header(ui, game, page.header);
        let take_back = game.has_traded().then_some((Action::Extra, "stall-take-back"));
        let hints: Vec<_> = take_back.into_iter().chain(hints.iter().copied()).collect();
        if ui.footer(page.footer, &hints) == Some(Action::Extra) {
            self.to_confirm = None;
            ui.out.send(Command::TakeBack);
        }
    }

    fn hear(&mut self, event: &Event, game: PlayerView, _out: &mut Outbox) {
        self.voice.hear(event, game);
    }

    fn tick(&mut self, _game: PlayerView, _out: &mut Outbox) {
        self.voice.tick();
    }
}

/// The stall's rank, the ways to its bench, and the purse.
fn header(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    for rank in 1..=TOP_RANK {
        ui.sprite(if rank <= game.stall_rank() { "star_small" } else { "star_small_empty" }, area.take_left(10));
    }
    ui.purse(area.take_right(70), game);
    if ui.button(area.take_right(90).pad(2, 0), &ui.words.get("bag-craft")) {
        ui.out.open(Recipes::default());
    }
    if ui.button(area.take_right(90).pad(2, 0), &ui.words.get("bag-station")) {
        ui.out.open(crate::gear::Station::new(game));
    }
}
