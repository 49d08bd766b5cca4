//! The stall: it buys the catch, posts an order, sells rumours and tackle, and takes tackle back.

mod awning;
mod bundles;
mod counter;
mod order;
mod rumours;
mod selling;
mod shop;
mod voice;
mod wares;

use base::closed_set;
use canvas::Rect;
use content::{Deed, Goal};
use game::market::TOP_RANK;
use game::{Command, Event, Mode, PlayerView};
use ui::input::Action;
use ui::{Scroll, Style};

use self::counter::{Counter, FISH};
pub(crate) use self::order::reason as order_reason;
use self::shop::Shelf;
use self::voice::Voice;
use crate::common::{CloseUpWidget, ItemWidgets, Menu, Outbox, Screen, Ui};
use crate::gear::CARD_WIDTH;

const GAP: i32 = 4;
const BUTTON_WIDTH: i32 = 124;

type Hints = &'static [(Action, &'static str)];

closed_set! {
    /// Each names the messages `shelf-<key>` and `says-<key>`.
    enum Tab { Catch = "catch", Shop = "shop", Order = "order", Rumours = "rumours" }
}

impl Tab {
    /// The rumours wait until the player is after one fish in particular.
    fn open_to(game: PlayerView) -> &'static [Self] {
        let asked = game.next_quest().is_some_and(|quest| matches!(quest.goal, Goal::Do(Deed::Rumour, _)));
        let has_a_use = Menu::Quarry.is_of_use(game) || asked || game.tally(Deed::Rumour) > 0;
        if has_a_use || game.mode() == Mode::Sandbox { &Self::ALL } else { &[Self::Catch, Self::Shop, Self::Order] }
    }
}

pub(crate) struct Stall {
    tab: Tab,
    /// The one that has been walked up to in the shop.
    shelf: Option<Shelf>,
    /// The charts of demand show beside the catch.
    details: bool,
    scroll: Scroll,
    /// Anything dear or spared goes only at the second press.
    to_confirm: Option<Command>,
    voice: Voice,
}

impl Stall {
    /// Opens on the catch if there is one, so that one more press sells it.
    pub(crate) fn new(game: PlayerView) -> Self {
        let tab = if game.gear().keepnet().fish().is_empty() { Tab::Shop } else { Tab::Catch };
        let voice = Voice::greeting(game);
        Self { tab, shelf: None, details: false, scroll: Scroll::default(), to_confirm: None, voice }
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
        let tabs = Tab::open_to(game);
        let names: Vec<_> = tabs.iter().map(|tab| ui.words.of("shelf", tab.key())).collect();
        let mut open = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        let turned = ui.tabs(area, &names, &mut open);
        if turned {
            (self.tab, self.shelf, self.scroll, self.to_confirm) = (tabs[open], None, Scroll::default(), None);
            self.voice.introduce(self.tab, game);
        }
        turned
    }
}

impl Screen for Stall {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.window(&ui.words.get("bag-stall"), 628, 350);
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
            ui.move_focus(match self.tab {
                Tab::Catch | Tab::Order => button,
                Tab::Shop => Shelf::ALL[0].bay(shelves),
                Tab::Rumours => Rect { w: FISH.0, h: FISH.1, ..shelves },
            });
        }
        let hints = match self.tab {
            Tab::Catch => self.catch(ui, game, counter),
            Tab::Order => self.order(ui, game, counter),
            Tab::Rumours => self.rumours(ui, game, counter),
            Tab::Shop => self.shop(ui, game, counter),
        };
        if self.tab == Tab::Catch {
            ui.close_up(Rect { h: card.h - 24, ..card }.inset(1));
        }
        header(ui, game, page.header, self.shelf);
        let take_back = game.has_traded().then_some((Action::Extra, "stall-take-back"));
        let back = (Action::Back, if self.shelf.is_some() { "stall-all-shelves" } else { "hint-back" });
        let hints: Vec<_> = take_back.into_iter().chain(hints.iter().copied()).chain([back]).collect();
        match (ui.hints(page.footer, &hints), self.shelf) {
            (Some(Action::Extra), _) => {
                self.to_confirm = None;
                ui.out.send(Command::TakeBack);
            }
            (Some(Action::Back), Some(shelf)) => {
                (self.shelf, self.to_confirm) = (None, None);
                ui.move_focus(shelf.bay(shelves));
            }
            (hint, _) if page.back || hint == Some(Action::Back) => ui.out.close(),
            _ => {}
        }
    }

    fn hear(&mut self, event: &Event, game: PlayerView, _out: &mut Outbox) {
        self.voice.hear(event, game);
    }

    fn tick(&mut self, _game: PlayerView, _out: &mut Outbox) {
        self.voice.tick();
    }
}

/// The stall's rank, the open shelf, the way to the workshop, and the purse.
fn header(ui: &mut Ui, game: PlayerView, mut area: Rect, shelf: Option<Shelf>) {
    let stars = area.take_left(10 * i32::from(TOP_RANK));
    for (rank, star) in (1..).zip(stars.grid(TOP_RANK.into(), 1, 0)) {
        ui.sprite(if rank <= game.stall_rank() { "star_small" } else { "star_small_empty" }, star);
    }
    ui.explain(stars, "stall-rank");
    ui.purse(area.take_right(70), game);
    if ui.button(area.take_right(100).pad(2, 0), &ui.words.get("bag-workshop")) {
        ui.out.open(crate::gear::workshop(game));
    }
    if let Some(shelf) = shelf {
        ui.label(area, &ui.words.of("shelf", shelf.key()), Style::HEADING.centre());
    }
}
