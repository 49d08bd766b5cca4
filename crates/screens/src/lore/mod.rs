//! Reading the water: the guide to anatomy, the fish finder, the sandbox's diagnosis, and the pinned fish on the bank.

mod diagnosis;
mod finder;
mod guide;
mod pin;

use audio::Cue;
use base::Species;
use bite::Fact;
use canvas::Rect;
use game::lore::LoreEvent;
use game::{Game, Mode};
use i18n::{Words, say};

pub(crate) use finder::Finder;
pub(crate) use guide::{Guide, Row, Rule};
pub(crate) use pin::Pin;

use crate::album;
use crate::screen::Outbox;
use crate::toasts::Toast;
use crate::ui::Ui;

/// Words a new clue or a warm trail. Where and when a fish was seen goes on its card quietly, unless it is pinned.
pub(crate) fn announce(event: LoreEvent, game: &Game, words: &Words, out: &mut Outbox) {
    match event {
        LoreEvent::Learned(id, fact) if fact < Fact::Haunt || game.pinned() == Some(id) => {
            let Some(species) = game.species(id) else { return };
            let (noun, want) = (words.of("noun", species.look.body.key()), album::want(words, game, species, fact));
            out.cue(Cue::Clue);
            out.toast(Toast::new(
                "album_clue",
                say!(words, "news-clue", fish = noun, what = album::topic(words, game, species, fact), want = want),
            ));
        }
        LoreEvent::TrailWarmed(id) => {
            let Some(species) = game.species(id) else { return };
            out.cue(Cue::Star);
            out.toast(Toast::new(
                "album_pin",
                say!(words, "news-trail", fish = words.of("noun", species.look.body.key())),
            ));
        }
        LoreEvent::Spurned(objection) if game.advice_depth() != game::lore::AdviceDepth::Off => {
            let on_a_lure = game.setup(game.me()).is_ok_and(|setup| setup.lure.is_some());
            let key =
                if on_a_lure && objection == Some(Fact::Bait) { "lure" } else { objection.map_or("place", Fact::key) };
            out.toast(Toast::new("album_clue", words.of("spurned", key)));
        }
        LoreEvent::QuarryCaught => {
            out.cue(Cue::Good);
            out.toast(Toast::new("album_pin", words.get("news-quarry-caught")));
        }
        LoreEvent::BetterLure { lure, owned } => {
            let id = if owned { "spurned-lure-owned" } else { "spurned-lure-on-sale" };
            out.cue(Cue::Clue);
            out.toast(Toast::new("album_clue", say!(words, id, lure = words.of("item", lure))));
        }
        LoreEvent::Learned(..) | LoreEvent::Spurned(_) => {}
    }
}

/// The largest still picture of a fish that `area` holds: in colour once caught, and a shadow until then.
pub(crate) fn likeness(ui: &mut Ui, game: &Game, area: Rect, species: &Species) {
    let revealed = game.log().has(species.id) || game.mode() == Mode::Sandbox;
    ui.fish_or_shadow(area, species, area.w.min(area.h * 4 / 3), revealed, ui.theme.dim);
}
