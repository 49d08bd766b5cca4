//! Sleeping until a brood hatches: the clock and the hut take turns.

use super::{Game, travel};
use crate::command::require;
use crate::home::hut::{HutRefusal, Stand};
use crate::{AnglerId, Refusal};

/// More times than any brood needs looking at.
const MOST_LOOKS: usize = 40;

pub(super) fn check_sleep_until_hatched(game: &Game, who: AnglerId, stand: Stand) -> Result<(), Refusal> {
    require(game.env.at_home(), HutRefusal::Away)?;
    game.home.hut().next_look(stand, &game.env).ok_or(HutRefusal::NoPair)?;
    travel::check_ready_to_go(game, who)
}

pub(super) fn sleep_until_hatched(game: &mut Game, who: AnglerId, stand: Stand) {
    for _ in 0..MOST_LOOKS {
        if game.home.hut().next_look(stand, &game.env).is_some() {
            game.home.tend_tank(stand, &mut game.anglers.actor_mut(who, &game.env, &mut game.out));
        }
        let Some(until) = game.home.hut().next_look(stand, &game.env) else { break };
        let change = game.env.set_clock(until);
        game.follow_the_clock(change);
    }
    travel::rest(game, who, game.env.now());
}
