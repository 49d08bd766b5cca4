//! The rules by which a fish's looks give it away.

use fishart::Style;
use screens::knowledge::{Row, Rule};

use super::html::{Html, html};
use super::{Handbook, Section};

const FISH_WIDTH: i32 = 64;

impl Handbook<'_> {
    pub(super) fn anatomy(&mut self) -> Section {
        let (content, words) = (self.game.content().clone(), self.words);
        let card = |rule: Rule| {
            let rows: Html =
                rule.rows(&content.anatomy, &content.catalogue, words).iter().map(|row| self.example(row)).collect();
            let about = words.get(&format!("rule-{}.about", rule.key()));
            html!("<article><h3>{} </h3><p>{} </p>{}</article>\n", words.of("rule", rule.key()), about, rows)
        };
        let (cards, intro) = (Rule::ALL.map(card).into(), html!("<p>{}</p>", words.get("guide-motto")));
        Section { id: "anatomy".to_owned(), title: words.get("handbook-rules"), intro, grid: "wide", cards }
    }

    fn example(&mut self, row: &Row) -> Html {
        let fish: Html = row
            .fish
            .iter()
            .map(|&fish| self.pictures.show(&fishart::draw(fish, Style::new(FISH_WIDTH)), 1, ""))
            .collect();
        let items: Html = row.items.iter().map(|&id| self.item_link(id, 1)).collect();
        let marked = row
            .sprites
            .iter()
            .flat_map(|(sprite, liked)| [sprite.as_str(), if *liked { "mark_right" } else { "mark_wrong" }]);
        let sprites: Html = marked.map(|name| self.pictures.show(self.art.sprites.get(name), 2, "")).collect();
        let hours = row.hours.map(|hours| Self::chart(&hours, [0, 6, 12, 18].map(|hour| hour.to_string())));
        html!(
            "<div class=example><div>{}</div><div><b>{}</b> {} <p class=links>{}{}</p>{}</div></div>",
            fish,
            row.title.as_str(),
            row.note.as_str(),
            items,
            sprites,
            hours.unwrap_or_default(),
        )
    }
}
