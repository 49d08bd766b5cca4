//! The order in which the features follow a word that is thrown in, pinned or struck out.

use super::Game;
use crate::bottles::{self, BottleCommand, BottleEvent, BottleRefusal};
use crate::command::require;
use crate::fishing::Obstacle;
use crate::{AnglerId, Refusal};

pub(super) fn check(game: &Game, who: AnglerId, command: BottleCommand) -> Result<(), Refusal> {
    require(game.matches.running().is_none(), BottleRefusal::InAMatch)?;
    match command {
        BottleCommand::Throw(word) => {
            require(!game.lighthouse.is_visited(), BottleRefusal::NoWater)?;
            bottles::check_throw(word, &game.env)?;
            require(game.fishing.of(who).is_free(), Refusal::Busy)
        }
        BottleCommand::StrikeOut(id) => {
            require(game.env.is_from_a_word(id), Refusal::Unknown)?;
            require(!game.career.log().has(id) && !game.view(who).keeps(id), BottleRefusal::Caught)?;
            // Any line that is out may have this fish at its bait.
            require(!game.anglers.ids().any(|who| game.fishing.pods().any_of(who)), Obstacle::RodOnPod)?;
            game.check_everyone_free()
        }
    }
}

pub(super) fn apply(game: &mut Game, who: AnglerId, command: BottleCommand) {
    match command {
        BottleCommand::Throw(word) => {
            game.env.add_words(&[word]);
            game.out.tell(who, BottleEvent::Thrown { species: word.species(), to: bottles::landing(game.actor(who)) });
        }
        BottleCommand::StrikeOut(id) => {
            let Some(word) = game.env.remove_word(id) else { return };
            game.knowledge.fit_to_packs(&game.env);
            game.out.tell(who, BottleEvent::StruckOut(word));
        }
    }
    game.fisheries.recount_the_wild(&game.env);
}

/// A word's wild fish come while it is pinned, and never to a match. Those that were released need no calling.
pub(super) fn call_the_pinned(game: &mut Game) {
    game.fisheries.call(game.knowledge.pinned().filter(|_| game.matches.running().is_none()));
}
