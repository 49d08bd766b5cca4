//! The journal: what the angler is asked and has become, the guides, and a catalogue of tackle.

mod items;
mod quests;
mod records;
mod skills;
mod wishes;

use base::closed_set;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use ui::{Style, Theme};

use crate::common::{ItemWidgets, Screen, Ui};
use crate::people::Wish;

/// The width of the panel beside the quests, and the height of the switch above it.
const SIDE: i32 = 208;
const SWITCH: i32 = 18;

closed_set! {
    enum Tab {
        Quests = "quests", Skills = "skills", Records = "records", Guides = "guides", Catalogue = "catalogue",
    }
}

pub(crate) struct Journal {
    tab: usize,
    items: items::Table,
    quests: quests::Quests,
    wishes: wishes::Wishes,
    /// The first tab shows what people are waiting for, and not the chapters.
    at_the_wishes: bool,
    records: records::Records,
    guides: crate::knowledge::guides::GuideList,
}

impl Journal {
    /// Open at what the bank's card shows, or at the records once there is nothing.
    pub(crate) fn new(game: PlayerView) -> Self {
        Self::open_at(game, super::wish_card::foremost(game, &Wish::all(game)).is_some())
    }

    pub(crate) fn open_at(game: PlayerView, at_the_wishes: bool) -> Self {
        Self {
            wishes: wishes::Wishes::default(),
            at_the_wishes,
            tab: if at_the_wishes || game.next_quest().is_some() { Tab::Quests } else { Tab::Records }.index(),
            items: items::Table::default(),
            quests: quests::Quests::new(game),
            records: records::Records::default(),
            guides: crate::knowledge::guides::GuideList::default(),
        }
    }

    fn goals(&mut self, ui: &mut Ui, game: PlayerView, mut list: Rect, footer: Rect) {
        let mut side = list.take_right(SIDE);
        list.take_right(8);
        let switch = side.take_top(SWITCH);
        side.take_top(3);
        if self.at_the_wishes {
            self.wishes.show(ui, game, list, side, footer);
        } else {
            self.quests.show(ui, game, list, side, footer);
        }
        let names =
            [ui.words.get("journal-chapters"), say!(ui.words, "journal-requests", count = Wish::all(game).len())];
        for ((area, name), wishes) in switch.grid(2, 1, 3).zip(names).zip([false, true]) {
            let used = ui.button(area, &name);
            if self.at_the_wishes == wishes {
                ui.chosen(area);
            }
            if used {
                self.at_the_wishes = wishes;
            }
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
            Tab::Quests => return self.goals(ui, game, body, page.footer),
            Tab::Skills => return skills::show(ui, game, body, page.footer),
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
