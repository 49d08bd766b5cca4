//! The order in which the features follow a match: its entry, its steps, and its end.

use world::Point;

use super::{Game, travel};
use crate::command::require;
use crate::matches::{self, MatchCommand, MatchEvent};
use crate::{AnglerId, Refusal, fishing};

pub(super) fn check(game: &Game, who: AnglerId, command: MatchCommand) -> Result<(), Refusal> {
    game.matches.check(command, game.actor(who))?;
    match command {
        MatchCommand::Enter(_) => game.check_everyone_free(),
        MatchCommand::Withdraw | MatchCommand::Finish => require(no_fish_is_in_play(game), Refusal::Busy),
        MatchCommand::ReadOldRecords => Ok(()),
    }
}

pub(super) fn apply(game: &mut Game, who: AnglerId, command: MatchCommand) {
    match command {
        MatchCommand::Enter(id) => {
            let content = game.content().clone();
            let Some(it) = content.matches.find(id) else { return };
            game.fishing.leave_the_water();
            let change = game.env.set_clock(matches::next_start(game.env.now()));
            game.follow_the_clock(change);
            game.anglers.gather_at(Point::new(it.at, 0.0));
            game.matches.enter(it, &game.fisheries, &game.env);
            for angler in game.anglers.ids() {
                game.matches.admit(&mut game.anglers.actor_mut(angler, &game.env, &mut game.out));
            }
            game.out.tell(who, MatchEvent::Entered(id));
        }
        MatchCommand::Withdraw => {
            pack_up(game);
            game.matches.withdraw(&mut game.out);
        }
        MatchCommand::Finish => {
            pack_up(game);
            game.matches.finish(&mut game.anglers, &game.env, &mut game.out);
        }
        MatchCommand::ReadOldRecords => game.matches.read_old_records(&game.fisheries, &game.env),
    }
}

/// Once nothing more can count and every hand is empty, the lines come in and everyone goes to the scales.
pub(super) fn step(game: &mut Game) {
    game.matches.step(&game.anglers, &game.fishing, &mut game.out);
    let over = game.matches.running().filter(|running| running.is_over()).map(|running| running.card().at);
    if let Some(at) = over.filter(|_| no_fish_is_in_play(game)) {
        lift_every_line(game);
        game.anglers.gather_at(Point::new(at, 0.0));
        game.matches.go_to_the_scales();
    }
}

fn no_fish_is_in_play(game: &Game) -> bool {
    game.anglers.ids().map(|who| game.fishing.of(who)).all(|angling| angling.is_free() || angling.has_an_empty_line())
}

fn lift_every_line(game: &mut Game) {
    game.anglers.ids().for_each(|who| fishing::lift_out(&mut game.fishing_context(who)));
    game.fishing.leave_the_water();
}

/// Lent rods go back, and a guest has the fisherman's loan again.
fn pack_up(game: &mut Game) {
    lift_every_line(game);
    for who in game.anglers.ids() {
        game.matches.excuse(&mut game.anglers.actor_mut(who, &game.env, &mut game.out));
    }
    travel::renew_loan(game);
}
