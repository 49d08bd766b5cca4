//! Every item by its shelf, and every recipe.

use base::ItemId;
use screens::gear::{Figure, ItemCategory, figures};
use tackle::{Entry, Item, Recipe};

use super::html::{Html, html};
use super::{Handbook, Section};

impl Handbook<'_> {
    pub(super) fn gear(&mut self) -> Vec<Section> {
        let (content, words) = (self.game.content().clone(), self.words);
        let section = |id, title, cards| Section { id, title, intro: Html::default(), grid: "gear", cards };
        let mut sections = Vec::new();
        for shelf in ItemCategory::ALL {
            let entries = content.catalogue.entries().iter().filter(|entry| ItemCategory::of(&entry.part) == shelf);
            let cards = entries.map(|entry| self.item(entry)).collect();
            sections.push(section(format!("shelf-{}", shelf.key()), words.of("shelf", shelf.key()), cards));
        }
        let cards = content.catalogue.recipes().iter().map(|recipe| self.recipe(recipe)).collect();
        sections.push(section("recipes".to_owned(), words.get("handbook-recipes"), cards));
        sections
    }

    fn icon(&mut self, id: ItemId, scale: i32) -> Html {
        self.pictures.show(&self.art.icon(self.game.host().catalogue(), &Item::new(id)), scale, "")
    }

    /// Its icon and name, which lead to its card.
    pub(super) fn item_link(&mut self, id: ItemId, count: u32) -> Html {
        let count = if count > 1 { format!(" × {count}") } else { String::new() };
        html!("<a href=\"#item-{}\">{}{}{}</a> ", id.as_str(), self.icon(id, 1), self.words.of("item", id), count)
    }

    fn item(&mut self, entry: &Entry) -> Html {
        let (words, id) = (self.words, entry.id);
        let figures = figures(words, self.game.host().catalogue(), &Item::new(id))
            .into_iter()
            .map(|Figure { name, value, .. }| (name, value));
        let sold = entry.price.into_iter().flat_map(|price| {
            let price = if price.0 == 0 { words.get("handbook-free") } else { price.0.to_string() };
            [(words.get("handbook-price"), price), (words.get("handbook-rank"), entry.rank.to_string())]
        });
        let recipe = self
            .game
            .host()
            .catalogue()
            .recipe(id)
            .map(|_| html!("<p><a href=\"#recipe-{}\">{}</a></p>", id.as_str(), words.get("handbook-recipe")));
        html!(
            "<article id=\"item-{}\"><h3>{}{} </h3><p>{} </p>{}{}</article>\n",
            id.as_str(),
            self.icon(id, 3),
            words.of("item", id),
            words.get(&format!("item-{id}.about")),
            Self::table(figures.chain(sold).map(|(name, value)| (name, value.into()))),
            recipe.unwrap_or_default(),
        )
    }

    fn recipe(&mut self, &Recipe { makes, count, ref needs }: &Recipe) -> Html {
        let needs: Html = needs.iter().map(|(&id, &count)| self.item_link(id, count)).collect();
        html!(
            "<article id=\"recipe-{0}\"><h3>{1}<a href=\"#item-{0}\">{2}</a>{3} </h3><p class=links>{4}</p></article>\n",
            makes.as_str(),
            self.icon(makes, 3),
            self.words.of("item", makes),
            if count > 1 { format!("× {count}") } else { String::new() },
            needs,
        )
    }
}
