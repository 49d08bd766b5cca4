//! `Tabbed`: several screens that share one page, with their names as tabs in its title bar.

use game::{Event, PlayerView};
use ui::TitleTabs;

use super::{Menu, Outbox, Screen, Ui};

struct Tab {
    /// The id of a message.
    name: &'static str,
    menu: Option<Menu>,
    screen: Box<dyn Screen>,
}

/// Each screen must be a full page, and leave Previous and Next to the tabs.
#[derive(Default)]
pub(crate) struct Tabbed {
    tabs: Vec<Tab>,
    open: usize,
}

impl Tabbed {
    /// Adds a tab that the message `name` names, and that is marked while its `menu` is new.
    pub(crate) fn with(mut self, name: &'static str, menu: Option<Menu>, screen: impl Screen) -> Self {
        self.tabs.push(Tab { name, menu, screen: Box::new(screen) });
        self
    }

    /// Open at the tab that the next quest needs, if it is one of these.
    pub(crate) fn at_the_quest(self, game: PlayerView) -> Self {
        let wanted = Menu::asked_for(game).and_then(|menu| self.tabs.iter().position(|tab| tab.menu == Some(menu)));
        Self { open: wanted.unwrap_or(self.open), ..self }
    }
}

impl Screen for Tabbed {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let names = self.tabs.iter().map(|tab| ui.words.get(tab.name)).collect();
        let news = self.tabs.iter().map(|tab| tab.menu.is_some_and(|it| it.is_new(game, ui.opened_menus))).collect();
        let Some(tab) = self.tabs.get_mut(self.open) else { return };
        tab.menu.inspect(|menu| menu.note_opened(ui, game));
        self.open = ui.with_title_tabs(TitleTabs { names, news, open: self.open }, |ui| tab.screen.show(ui, game));
    }

    fn hear(&mut self, event: &Event, game: PlayerView, out: &mut Outbox) {
        self.tabs.iter_mut().for_each(|tab| tab.screen.hear(event, game, out));
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        self.tabs.get_mut(self.open).into_iter().for_each(|tab| tab.screen.tick(game, out));
    }
}
