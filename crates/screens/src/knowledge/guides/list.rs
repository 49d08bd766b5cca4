//! The list of guides, and the one that is open.

use audio::Cue;
use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use i18n::{Language, Units};
use ui::{LINE, Scroll, Style};

use super::illustration::SIZE;
use super::{Page, TOPICS};
use crate::common::{ItemWidgets, Ui};
use crate::knowledge::Guide;

const ROW: i32 = 21;
const HEADING: i32 = 18;
const GAP: i32 = 5;
pub(super) const TITLE_WIDTH: i32 = 122;
pub(super) const TEXT_LINES: usize = 4;

#[derive(Default)]
pub(crate) struct GuideList {
    scroll: Scroll,
    open: usize,
    /// The page last drawn, and what it was drawn for.
    drawn: Option<((usize, Language, Units), Option<Page>)>,
}

impl GuideList {
    /// Fills about 610×265 of a paper page.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect) {
        // Larger text runs under the list as well, and takes the room of the heading, which the list repeats.
        let foot = area.take_bottom(if ui.settings.large_text { area.h - SIZE.1 - GAP } else { 0 });
        let page = area.take_right(SIZE.0);
        area.take_right(GAP);
        let anatomy = area.take_top(ROW + 3).pad(0, 2).shift(0, -2);
        self.list(ui, game, area);
        if ui.button(anatomy, &ui.words.get("guide-title")) {
            ui.out.open(Guide::default());
        }
        if ui.drawing() {
            self.read(ui, game, page, foot);
        }
    }

    fn list(&mut self, ui: &mut Ui, game: PlayerView, area: Rect) {
        for (index, row) in ui.scroll(&mut self.scroll, area, (0, ROW), 1, TOPICS.len()) {
            let title = TOPICS[index].title(ui.words);
            let response = ui.target(row, &title);
            if response.focused && self.open != index {
                self.open = index;
                ui.out.cue(Cue::MenuPage);
            }
            if self.open == index {
                ui.plate(row, true, true);
            }
            if response.focused {
                ui.brackets(row);
            }
            let mut room = row.pad(1, 0);
            ui.icon(room.take_left(ROW + 2), game.catalogue(), &ItemId::of(TOPICS[index].emblem).into());
            ui.label(Rect { w: TITLE_WIDTH, ..room }.shift(2, -1), &title, Style::TEXT);
        }
    }

    fn read(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect, foot: Rect) {
        let (topic, wanted) = (&TOPICS[self.open], (self.open, ui.words.language(), ui.words.units));
        self.drawn.take_if(|(drawn, _)| *drawn != wanted);
        let (_, page) = self.drawn.get_or_insert_with(|| (wanted, topic.page(game, ui.art, ui.words)));
        if foot.is_empty() {
            ui.label(area.take_top(HEADING), &topic.title(ui.words), Style::HEADING.colour(ui.theme.accent));
        }
        let Some(page) = page else { return };
        ui.faults.extend(page.faults.iter().cloned());
        ui.canvas.blit_centred(&page.picture, area.take_top(SIZE.1 + GAP));
        if foot.is_empty() {
            ui.paragraph(Rect { h: area.h.min(TEXT_LINES as i32 * LINE), ..area }, &page.text, Style::TEXT);
        } else {
            ui.paragraph(foot, &page.text, ui.reading(&page.text, foot.w, foot.h));
        }
    }
}
