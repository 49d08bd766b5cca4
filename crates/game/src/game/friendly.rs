//! A friendly: the game of one match from a code, and the code of any match that is under way.

use std::sync::Arc;

use base::{Repair, WorkState};
use content::{Album, Content};
use world::Point;

use super::Game;
use crate::career::Career;
use crate::environment::Environment;
use crate::fishing::Fishing;
use crate::matches::{Challenge, Entrant, MatchCode, Running, Terms, rigging_for_most_fish};
use crate::outbox::Outbox;
use crate::works::Works;
use crate::{AnglerId, Command, Refusal};

/// `None` unless `album` is the code's, and the content has its match.
pub(super) fn begin(content: &Arc<Content>, album: Album, code: MatchCode) -> Option<Game> {
    let (content, terms) = (content.without_packs(), code.terms());
    let it = content.matches.find(terms.id).filter(|_| album.seed == terms.album.trim())?;
    let work = content.work_at(content.water(it.water)?).filter(|_| terms.work_is_done);
    let works = Works::of(work.map(|work| (work.id, WorkState::BROKEN.at(Repair::Done))));
    let mut env = Environment::for_a_friendly(Arc::clone(&content), album, terms, it.water);
    if works.is_any_begun() {
        env.set_works(|work| works.state(work));
    }
    let mut game = Game { career: Career::of_rank(it.form), works, ..Game::starting(env) };
    game.anglers.gather_at(Point::new(it.at, 0.0));
    game.matches.begin_a_friendly(code, &game.fisheries, &game.env);
    game.fishing = Fishing::new(game.matches.running()?.setup().seed);
    game.matches.admit(&mut game.anglers.actor_mut(AnglerId::FIRST, &game.env, &mut game.out));
    rig_the_lent_rod(&mut game, AnglerId::FIRST);
    // Nobody was there to see it done.
    game.out = Outbox::default();
    Some(game)
}

/// So that a newcomer who only casts and strikes has bites.
pub(super) fn rig_the_lent_rod(game: &mut Game, who: AnglerId) {
    for command in rigging_for_most_fish(game.view(who), &game.env).into_iter().map(Command::from) {
        if game.check(who, &command).is_ok() {
            game.apply(who, &command);
        }
    }
}

/// A friendly has only the fishing, with the same skills and difficulty for everyone. In any match the water must stay
/// as the rivals found it, or its code would name another.
pub(super) fn check(game: &Game, command: &Command) -> Result<(), Refusal> {
    use Command::{Company, Feed, Fishing, Gear, Knowledge, NoteRack, Work};
    match command {
        Fishing(_) | Feed(..) | Gear(_) | Knowledge(_) | NoteRack(_) | Company(_) => Ok(()),
        _ if game.env.is_a_friendly() => Err(crate::matches::MatchRefusal::Friendly.into()),
        Work(_) => game.matches.check_none_is_on(),
        _ => Ok(()),
    }
}

/// With no weigh-in to beat.
pub(super) fn code_of(game: &Game, running: &Running) -> MatchCode {
    let (env, setup) = (&game.env, running.setup());
    let of_this_game = || {
        MatchCode::new(Terms {
            album: env.roster().album().seed.clone(),
            valley: env.seed(),
            id: setup.id,
            entry: game.matches.history(setup.id).entered(),
            starts: setup.starts,
            difficulty: setup.difficulty,
            weather: env.climate().fixed,
            work_is_done: env.water().open_work().is_some(),
        })
    };
    running.code().cloned().unwrap_or_else(of_this_game).with_challenge(None)
}

/// The better of the players' baskets, unless both are empty. In a profile this deals its album again, to compare.
pub(super) fn challenge_of(game: &Game, running: &Running) -> Option<Challenge> {
    let (env, standings) = (&game.env, running.standings());
    let best = standings.iter().find(|it| matches!(it.entrant, Entrant::Player(_)) && it.place.is_some())?.basket;
    let (content, album) = (env.charted(), env.roster().album());
    let is_as_dealt = || content.packs.is_empty() && content.album(&album.seed).is_ok_and(|dealt| dealt == *album);
    let is_stocked = game.fisheries.stocked(env.water().id, env).next().is_some();
    Some(Challenge {
        score: best.score(running.card().kind),
        weight: best.weight(),
        own_tackle: !env.is_a_friendly(),
        other_fish: !env.is_a_friendly() && (is_stocked || !is_as_dealt()),
    })
}
