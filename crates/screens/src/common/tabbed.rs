//! `Tabbed`: several screens that share one page, with their names as tabs in its title bar.

use game::{Event, PlayerView};
use ui::TitleTabs;

use super::{Menu, Outbox, Screen, Ui};

struct Tab {
    /// The id of a message.
    name: &'static str,
    menu: Option<Menu>,
    /// Its menu was new when the pocket was opened, and it has not been turned to.
    is_marked: bool,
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
        self.tabs.push(Tab { name, menu, is_marked: false, screen: Box::new(screen) });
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
        // One look into a pocket takes the mark off the bag, so that it never nags.
        for (nth, tab) in self.tabs.iter_mut().enumerate() {
            let is_new = tab.menu.is_some_and(|menu| menu.is_new(game, ui.opened_menus));
            tab.is_marked = (tab.is_marked || is_new) && nth != self.open;
            tab.menu.inspect(|menu| menu.note_opened(ui, game));
        }
        let news = self.tabs.iter().map(|tab| tab.is_marked).collect();
        let Some(tab) = self.tabs.get_mut(self.open) else { return };
        self.open = ui.with_title_tabs(TitleTabs { names, news, open: self.open }, |ui| tab.screen.show(ui, game));
    }

    fn hear(&mut self, event: &Event, game: PlayerView, out: &mut Outbox) {
        self.tabs.iter_mut().for_each(|tab| tab.screen.hear(event, game, out));
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        self.tabs.get_mut(self.open).into_iter().for_each(|tab| tab.screen.tick(game, out));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use canvas::{Canvas, Rect};
    use game::{Game, Mode};
    use i18n::{Language, Localizer};

    use super::*;
    use crate::common::{Backdrop, Settings};
    use crate::testing::{ART, CONTENT, FILES};

    /// A page with this many tabs of its own.
    struct Sheet(usize);

    impl Screen for Sheet {
        fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
            let page = ui.page("");
            if self.0 > 0 {
                ui.tabs(page.body, &vec![String::new(); self.0], &mut 0);
            }
        }
    }

    fn faults(outer: usize, inner: usize) -> usize {
        let game = Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, Mode::Career);
        let mut faults = BTreeSet::new();
        let mut ui = Ui {
            canvas: &mut Canvas::default(),
            bounds: Rect::new(0, 0, 640, 360),
            art: &*ART,
            words: &Localizer::new(Language::English, FILES.under("locales/")).unwrap(),
            settings: &Settings::default(),
            profile: None,
            opened_menus: &[],
            backdrop: &Backdrop::new(game.host(), &ART),
            input: &ui::input::Actions::default(),
            out: &mut Outbox::default(),
            theme: ui::Theme::NIGHT,
            player: None,
            age: 0,
            focus: &mut ui::Focus::default(),
            occupancy: &mut ui::Occupancy::default(),
            faults: &mut faults,
        };
        (0..outer)
            .fold(Tabbed::default(), |tabs, _| tabs.with("bag-map", None, Sheet(inner)))
            .show(&mut ui, game.host());
        faults.len()
    }

    #[test]
    fn a_sixth_tab_is_a_fault_even_in_a_second_strip() {
        assert_eq!([faults(5, 0), faults(6, 0), faults(3, 2), faults(3, 3)], [0, 1, 0, 1]);
    }
}
