//! The journal's guides, with their own charts and figures.

use screens::knowledge::guides::{TOPICS, Topic};

use super::html::{Html, html};
use super::{Handbook, Section};

impl Handbook<'_> {
    pub(super) fn lessons(&mut self) -> Section {
        let cards = TOPICS.iter().filter_map(|topic| self.lesson(topic)).collect();
        let title = self.words.get("handbook-lessons");
        Section { id: "guides".to_owned(), title, intro: Html::default(), grid: "lessons", cards }
    }

    fn lesson(&mut self, topic: &Topic) -> Option<Html> {
        let (title, page) = (topic.title(self.words), topic.page(self.game.host(), self.art, self.words)?);
        let picture = self.pictures.show(&page.picture, 1, &title);
        Some(html!("<article><h3>{} </h3>{}<p>{}</p></article>\n", title, picture, page.text))
    }
}
