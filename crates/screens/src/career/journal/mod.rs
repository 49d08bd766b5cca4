//! The journal: what the angler is asked and has become, the guides, and a catalogue of tackle.

mod items;
mod quests;
mod records;
mod skills;

use base::closed_set;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use ui::{Style, Theme};

use crate::common::{Screen, Ui};

closed_set! {
    enum Tab {
        Quests = "quests", Skills = "skills", Records = "records", Guides = "guides", Catalogue = "catalogue",
    }
}

pub(crate) struct Journal {
    tab: usize,
    items: items::Table,
    quests: quests::Quests,
    records: records::Records,
    guides: crate::knowledge::guides::GuideList,
}

impl Journal {
    /// Open at the next quest, or at the records once there is none.
    pub(crate) fn new(game: PlayerView) -> Self {
        Self {
            tab: if game.next_quest().is_some() { Tab::Quests } else { Tab::Records }.index(),
            items: items::Table::default(),
            quests: quests::Quests::new(game),
            records: records::Records::default(),
            guides: crate::knowledge::guides::GuideList::default(),
        }
    }
}

impl Screen for Journal {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let page = ui.page(&ui.words.get("bag-journal"));
        if ui.input.pressed(ui::input::Action::Journal) {
            ui.out.close();
        }
        level(ui, game, page.header);
        let mut body = page.body.pad(0, -2);
        let tab = Tab::ALL[self.tab];
        ui.tabs(body.take_top(18), &Tab::ALL.map(|tab| ui.words.of("journal", tab.key())), &mut self.tab);
        body.take_top(4);
        match tab {
            Tab::Catalogue => return self.items.show(ui, game, body, page.footer),
            Tab::Quests => return self.quests.show(ui, game, body, page.footer),
            Tab::Skills => skills::show(ui, game, body, page.footer),
            Tab::Records => self.records.show(ui, game, body),
            Tab::Guides => self.guides.show(ui, game, body),
        }
        ui.footer(page.footer, &[]);
    }
}

/// The level and the way to the next, at the right of the title bar.
fn level(ui: &mut Ui, game: PlayerView, mut header: Rect) {
    ui.bar(header.take_right(90).centred(90, 6), game.log().level_progress(), ui.theme.water);
    header.take_right(5);
    let text = say!(ui.words, "journal-level", level = game.log().level());
    header.take_right(ui.label(header, &text, Style::TEXT.right()));
    ui.sprite("icon_star", header.take_right(18));
}
