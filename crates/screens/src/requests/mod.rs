//! Requests: hearing one, handing it over, and the parts that show what someone wants.

mod conversation;

use canvas::Rect;
use content::Want;
use game::PlayerView;
use game::requests::{FACTS, Stage};
use i18n::{Localizer, say};
use ui::Style;

use crate::common::{Outbox, Ui};
use crate::knowledge::album;
use crate::people::{Matter, Wish};

/// Talks to whoever is at hand. A scene of theirs comes before a request, and a request before a chat.
pub(crate) fn talk(game: PlayerView, out: &mut Outbox) {
    let person = game.person_at_hand().filter(|person| game.scene_with(person.id).is_none());
    match person.and_then(|person| conversation::Conversation::begin(person, game, out)) {
        Some(conversation) => out.open(conversation),
        None => crate::people::talk(game, out),
    }
}

/// The sprite of what changes hands.
fn token(want: Want) -> String {
    match want {
        Want::Dish(item) | Want::Produce(item, _) => item.to_string(),
        Want::Fish(_) | Want::Bred { .. } => "prop_bucket".to_owned(),
        Want::Legend(_) => "prop_album".to_owned(),
        Want::Coins(_) => "prop_purse".to_owned(),
    }
}

/// The fish or the thing that is wanted, or until that is known the sign over whoever wants it.
pub(crate) fn picture(ui: &mut Ui, game: PlayerView, area: Rect, wish: Wish) {
    match (wish.species(game), wish.matter) {
        (Some(species), _) => crate::knowledge::likeness(ui, area, species),
        (None, Matter::Request(open)) if open.stage != Stage::Offered => ui.sprite(&token(open.request.wants), area),
        (None, _) => ui.sprite(wish.sign(), area),
    }
}

/// What was said of the fish, as its card has it.
pub(crate) fn clues(words: &Localizer, game: PlayerView, wish: Wish) -> Vec<String> {
    let Some(species) = wish.species(game) else { return Vec::new() };
    let told = FACTS.into_iter().filter(|&fact| species.facts().has(fact));
    let facts = told.map(|fact| (album::topic(words, game, species, fact), album::want(words, game, species, fact)));
    let trick = species.tricks().next().map(|trick| (words.get("request-trick"), words.of("trick", trick.key())));
    facts.chain(trick).map(|(topic, clue)| format!("{topic}: {clue}")).collect()
}

/// A bar of how far a wish has come, with the count at its end.
pub(crate) fn meter(ui: &mut Ui, mut area: Rect, wish: Wish) {
    let count = say!(ui.words, "goal-count", done = wish.done, target = wish.target);
    let style = if wish.stage == Stage::Ready { Style::TEXT.colour(ui.theme.good) } else { ui.dim() };
    area.take_right(ui.label(area, &count, style.right()) + 4);
    ui.bar(area.centred(area.w, 6), wish.done as f32 / wish.target as f32, ui.theme.good);
}
