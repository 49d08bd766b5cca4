//! An uncaught fish in a few sentences: what is known of it, and how to learn more.

use base::Tier;
use bite::Fact;
use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use ui::Style;

use super::{book, want};
use crate::common::Ui;

/// The facts that have a sentence, the most useful first.
const TOLD: [Fact; 5] = [Fact::Haunt, Fact::Bait, Fact::Hours, Fact::Layer, Fact::Hook];
const MOST_TOLD: usize = 3;

/// What is known in print, and under it what to try, in the keeper's hand.
pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    let (known, next) = (known(ui.words, game, species), ui.words.of("summary-try", what_to_try(species)));
    let heights = [(&known, Style::HEADING), (&next, Style::HANDWRITING)];
    let [above, below] = heights.map(|(text, style)| ui.paragraph_height(area.w, text, style));
    let mut room = area.centred(area.w, above + below + 24);
    ui.paragraph(room.take_top(above), &known, Style::HEADING.centre());
    ui.canvas.fill(room.take_top(24).centred(60, 1), ui.theme.trim);
    book::note(ui, room, &next);
}

pub(super) fn known(words: &Localizer, game: PlayerView, species: SpeciesCard) -> String {
    let sentence = |fact: Fact| {
        let want = want(words, game, species, fact);
        // Only a place has a name of its own.
        let want = if fact == Fact::Haunt { want } else { uncapitalised(&want) };
        say!(words, &format!("summary-{}", fact.key()), want = want)
    };
    let told: Vec<_> =
        TOLD.into_iter().filter(|&fact| species.facts().has(fact)).take(MOST_TOLD).map(sentence).collect();
    let told = match (told.is_empty(), species.facts().iter().next()) {
        (false, _) => told.join(" "),
        (true, Some(_)) => words.get("summary-little"),
        (true, None) => words.get("summary-nothing"),
    };
    // The page of words does not say whose water is which.
    let home = if game.check_open(species.water).is_ok() { "summary-home" } else { "summary-home-closed" };
    let home = species.word().map(|_| say!(words, home, water = words.of("water", species.water)));
    Vec::from_iter(home.into_iter().chain([told])).join(" ")
}

fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Names the message `summary-try-<key>`.
fn what_to_try(species: SpeciesCard) -> &'static str {
    let knows = |fact| species.facts().has(fact);
    match (species.tier, knows(Fact::Haunt), knows(Fact::Bait)) {
        (Tier::Legend, ..) => "legend",
        (_, false, false) => "anything",
        (_, false, true) => "places",
        (_, true, false) => "baits",
        (_, true, true) => "it",
    }
}
