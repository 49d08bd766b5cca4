//! Strips of tabs: in a page's body, or in its title bar when several screens share the page.

use canvas::Rect;

use super::{Feedback, Host, Sound, Style, Ui};
use crate::input::Action;

/// A screen that shows more is reported, as text that does not fit is.
pub const MOST_TABS: usize = 5;
/// The room at each end of a strip for the button that turns it.
const END: i32 = 22;
/// Round the name of a tab in a title bar.
const MARGIN: i32 = 14;

/// Tabs that stand in place of the title of the next full page.
pub struct TitleTabs {
    pub names: Vec<String>,
    /// Which of them are marked as new.
    pub news: Vec<bool>,
    pub open: usize,
}

impl<H: Host> Ui<'_, H> {
    /// A strip of tabs, turned by Previous and Next or by a click. Looks best 18 high. True if the tab changed.
    pub fn tabs(&mut self, area: Rect, names: &[String], selected: &mut usize) -> bool {
        self.marked_tabs(area, names, &[], selected)
    }

    /// Runs `show`, whose page gets `tabs` for a title. Returns the tab to show next.
    pub fn with_title_tabs(&mut self, tabs: TitleTabs, show: impl FnOnce(&mut Self)) -> usize {
        let before = tabs.open;
        self.focus.title_tabs = Some(tabs);
        show(self);
        let open = self.focus.title_tabs.take().map_or(before, |tabs| tabs.open);
        if open != before {
            self.restart_focus();
        }
        open
    }

    /// At the left of `header`. Returns their width; `None` if the page has none.
    pub(super) fn title_tabs(&mut self, header: Rect) -> Option<i32> {
        let mut tabs = self.focus.title_tabs.take()?;
        let width = tabs.names.iter().map(|name| self.width(name, Style::TEXT) + MARGIN).sum::<i32>() + 2 * END;
        self.marked_tabs(Rect { w: width, ..header }, &tabs.names, &tabs.news, &mut tabs.open);
        self.focus.title_tabs = Some(tabs);
        Some(width)
    }

    /// A bead on the top right corner of `area`, for something that has not been seen yet.
    pub fn news_dot(&mut self, area: Rect) {
        let dot = Rect::new(area.right() - 6, area.y - 1, 7, 7);
        self.canvas.ellipse(dot, self.theme.outline);
        self.canvas.ellipse(dot.inset(1), self.theme.accent);
    }

    fn marked_tabs(&mut self, mut area: Rect, names: &[String], news: &[bool], selected: &mut usize) -> bool {
        let before = *selected;
        let ends = [(Action::Previous, area.take_left(END), names.len() - 1), (Action::Next, area.take_right(END), 1)];
        for (action, place, turn) in ends {
            self.prompt(place.centred(self.prompt_width(action), place.h), action);
            if self.input.pressed(action) {
                *selected = (*selected + turn) % names.len();
            }
        }
        let widths: Vec<_> = names.iter().map(|name| self.width(name, Style::TEXT)).collect();
        let margin = (area.w - widths.iter().sum::<i32>()) / names.len() as i32;
        for (index, (name, width)) in names.iter().zip(widths).enumerate() {
            let tab = area.take_left(width + margin).pad(1, 0);
            let open = index == before;
            self.plate(tab, open || self.hovered(tab), open);
            if open {
                self.canvas.fill(Rect::new(tab.x + 1, tab.bottom() - 2, tab.w - 2, 2), self.theme.accent);
            }
            self.label(tab.shift(0, -1), name, if open { Style::TEXT } else { self.dim() }.centre());
            if news.get(index) == Some(&true) {
                self.news_dot(tab);
            }
            self.shortcut(tab, name, Action::Next);
            self.focus.call_the_last_a_tab(open);
            if self.clicked(tab) {
                *selected = index;
            }
        }
        if self.focus.targets().iter().filter(|target| target.tab.is_some()).count() > MOST_TABS {
            self.faults.insert(format!("{names:?} make more than {MOST_TABS} tabs on one screen"));
        }
        if *selected != before {
            self.out.sound(Sound::Page);
        }
        *selected != before
    }
}
