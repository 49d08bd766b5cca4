//! The screens of what an angler knows: the album, the guides, anatomy, the fish finder and the pinned fish.

pub mod album;
mod anatomy;
mod diagnosis;
mod finder;
pub mod guides;
mod pin;

use audio::Cue;
use bite::Fact;
use canvas::Rect;
use game::knowledge::KnowledgeEvent;
use game::{PlayerView, SpeciesCard};
use i18n::{Localizer, say};

use crate::common::{FishWidgets, Outbox, Toast, Ui, noun};

pub(crate) use anatomy::Guide;
pub use anatomy::{Row, Rule};
pub(crate) use finder::Finder;
pub(crate) use pin::Pin;

/// Words a new clue or a warm trail. Where and when a fish was seen goes on its card quietly, unless it is pinned.
pub(crate) fn announce(event: KnowledgeEvent, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    match event {
        KnowledgeEvent::Learned(id, fact) if fact < Fact::Haunt || game.pinned() == Some(id) => {
            let Some(species) = game.card(id) else { return };
            let (noun, want) = (noun(words, species), album::want(words, game, species, fact));
            let what = album::topic(words, game, species, fact);
            // The name of a hook or a rod says what it is.
            let id = match fact {
                Fact::Season | Fact::Weather => "news-clue-best",
                _ if want.to_lowercase().contains(&what.to_lowercase()) => "news-clue-part",
                _ => "news-clue",
            };
            out.cue(Cue::Clue);
            out.toast(Toast::about(species, say!(words, id, fish = noun, what = what, want = want)));
        }
        KnowledgeEvent::TrailWarmed(id) => {
            let Some(species) = game.card(id) else { return };
            out.cue(Cue::Star);
            out.toast(Toast::about(species, say!(words, "news-trail", fish = noun(words, species))));
        }
        // What other fish want is no advice on the pinned one.
        KnowledgeEvent::Spurned(_) | KnowledgeEvent::BetterLure { .. } if is_hunting(game) => {}
        KnowledgeEvent::Read(_) => {
            out.cue(Cue::Clue);
            out.toast(Toast::new("album_clue", words.get("news-order-read")));
        }
        KnowledgeEvent::TooSmall(least) => {
            out.toast(Toast::new("album_pin", say!(words, "news-too-small", least = words.weight(least))));
        }
        KnowledgeEvent::Spurned(objection) if game.advice_depth() != game::knowledge::AdviceDepth::Off => {
            let on_a_lure = game.setup().is_ok_and(|setup| setup.lure.is_some());
            let key =
                if on_a_lure && objection == Some(Fact::Bait) { "lure" } else { objection.map_or("place", Fact::key) };
            out.toast(Toast::new("album_clue", words.of("spurned", key)));
        }
        KnowledgeEvent::QuarryCaught => {
            out.cue(Cue::Good);
            out.toast(Toast::new("album_pin", words.get("news-quarry-caught")));
        }
        KnowledgeEvent::BetterLure { lure, owned } => {
            let id = if owned { "spurned-lure-owned" } else { "spurned-lure-on-sale" };
            out.cue(Cue::Clue);
            out.toast(Toast::new("album_clue", say!(words, id, lure = words.of("item", lure))));
        }
        KnowledgeEvent::LearnedTrick { trick, new, .. } => {
            let (name, on_a_pole) = (words.of("trick", trick.key()), game.setup().is_ok_and(|it| it.reel.is_none()));
            // The other styles of fight ask for no answer, so there the notice says what was seen.
            let is_answered = game.fight_style() == fight::Style::Full || !trick.is_in_the_fight();
            let about = if is_answered { words.trick_answer(trick, on_a_pole) } else { words.trick_sign(trick) };
            let text = say!(words, if new { "news-trick-new" } else { "news-trick-known" }, name = name, about = about);
            out.cue(Cue::Clue);
            out.toast(Toast::new("album_clue", text));
        }
        KnowledgeEvent::Learned(..) | KnowledgeEvent::Spurned(_) => {}
    }
}

/// Several kinds share a noun, so a `landed` fish that has the pinned one's is said not to be it.
pub(crate) fn tell_apart(landed: base::SpeciesId, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let wanted = game.pinned().filter(|&id| id != landed).and_then(|id| game.card(id)).filter(|it| !it.is_caught());
    let Some((wanted, landed)) = wanted.zip(game.card(landed)) else { return };
    if noun(words, wanted) == noun(words, landed) {
        out.toast(Toast::about(wanted, say!(words, "news-another-kind", fish = noun(words, wanted))));
    }
}

/// The pinned fish lives here, and the advice on it has the floor.
pub(crate) fn is_hunting(game: PlayerView) -> bool {
    let pinned = game.pinned().and_then(|id| game.card(id));
    pinned.is_some_and(|card| card.water == game.water().id) && game.advice_depth() != game::knowledge::AdviceDepth::Off
}

/// The largest still picture of a fish that `area` holds: in colour once caught, and a shadow until then.
pub(crate) fn likeness(ui: &mut Ui, area: Rect, species: SpeciesCard) {
    let revealed = species.revealed().is_some();
    ui.fish_or_shadow(area, species, area.w.min(area.h * 4 / 3), revealed, ui.theme.dim);
}
