//! The order in which the features follow a journey, a rest, and a guest's coming and going.

use base::{Moment, WaterId};
use world::Point;

use super::Game;
use crate::command::require;
use crate::{AnglerId, Event, Refusal, fishing};

/// Metres into the yard at which the gate puts an angler down: still in reach of it, and in sight of the hut.
const INSIDE_THE_GATE: f32 = 2.9;

/// The one who asks has an empty line reeled in for them. A friend's is the friend's to reel in.
pub(super) fn check_ready_to_go(game: &Game, who: AnglerId) -> Result<(), Refusal> {
    game.matches.check_none_is_on()?;
    let is_ready =
        |angler| game.fishing.of(angler).is_free() || angler == who && game.fishing.of(who).has_an_empty_line();
    require(game.anglers.ids().all(is_ready), Refusal::Busy)
}

pub(super) fn check_travel(game: &Game, who: AnglerId, to: WaterId) -> Result<(), Refusal> {
    require(to != game.env.water().id, Refusal::AlreadyThere)?;
    game.career.check_open(to, &game.env)?;
    check_ready_to_go(game, who)
}

pub(super) fn travel(game: &mut Game, who: AnglerId, to: WaterId) {
    let by_the_gate = game.actor(who).gate_at_hand() == Some(to);
    leave_the_water(game, who);
    let (change, env) = (game.env.move_to(to), &game.env);
    game.fisheries.rebuild_stocked_fishery(env);
    game.anglers.gather_at(match env.water().gate.filter(|_| by_the_gate) {
        Some(gate) => Point::new(gate + if env.at_home() { INSIDE_THE_GATE } else { 0.0 }, 0.0),
        None if env.at_home() => env.doorstep(),
        None => env.water().spots()[0].stand,
    });
    game.out.tell(who, Event::Travelled(to));
    game.follow_the_clock(change);
    renew_loan(game);
}

pub(super) fn check_go_to(game: &Game, who: AnglerId, water: WaterId, place: Point) -> Result<(), Refusal> {
    require(place.x.is_finite() && place.y.is_finite(), Refusal::Unknown)?;
    game.career.check_open(water, &game.env)?;
    check_ready_to_go(game, who)
}

pub(super) fn go_to(game: &mut Game, who: AnglerId, water: WaterId, place: Point) {
    if water == game.env.water().id {
        leave_the_water(game, who);
    } else {
        travel(game, who, water);
    }
    game.anglers.send_to(who, place, &game.env);
}

pub(super) fn check_rest(game: &Game, who: AnglerId, until: Moment) -> Result<(), Refusal> {
    let now = game.env.now();
    require(until > now && until.day() <= now.day() + Moment::DAYS_PER_YEAR, Refusal::NotInTheComingYear)?;
    check_ready_to_go(game, who)
}

pub(super) fn rest(game: &mut Game, who: AnglerId, until: Moment) {
    leave_the_water(game, who);
    game.out.tell(who, Event::Rested);
    let (lay_down, change) = (game.env.now(), game.env.set_clock(until));
    game.diary.wake(lay_down, &game.env, &mut game.out);
    game.follow_the_clock(change);
    renew_loan(game);
}

pub(super) fn sleep(game: &mut Game, who: AnglerId, until: Moment) {
    if !game.env.at_home() {
        travel(game, who, game.env.home());
    }
    game.anglers.gather_at(game.env.doorstep());
    rest(game, who, until);
}

pub(super) fn set_company(game: &mut Game, wanted: bool) {
    if wanted {
        game.anglers.admit_guest(&game.env);
    } else {
        fishing::pack_up(&mut game.fishing_context(AnglerId::GUEST));
        game.deliver();
        game.matches.excuse(&mut game.anglers.actor_mut(AnglerId::GUEST, &game.env, &mut game.out));
        game.anglers.dismiss_guest();
        game.events.retain(|&(who, _)| who != AnglerId::GUEST);
    }
    game.out.tell(AnglerId::FIRST, Event::Company(wanted));
    renew_loan(game);
    if wanted {
        game.matches.admit(&mut game.anglers.actor_mut(AnglerId::GUEST, &game.env, &mut game.out));
    }
    if wanted && game.env.is_a_friendly() {
        super::friendly::rig_the_lent_rod(game, AnglerId::GUEST);
    }
}

fn leave_the_water(game: &mut Game, who: AnglerId) {
    fishing::lift_out(&mut game.fishing_context(who));
    game.fishing.leave_the_water();
    game.lighthouse.leave();
}

pub(super) fn renew_loan(game: &mut Game) {
    game.anglers.renew_loan(&game.env, game.career.stall_rank(&game.env), &mut game.out);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career};
    use crate::{Command, Inputs};

    #[test]
    fn resting_reaches_the_coming_year_and_nothing_else() {
        let mut game = career();
        for until in [Moment::at(0, 5), game.host().now(), Moment::at(13, 0)] {
            assert_eq!(game.check(ME, &Command::Rest(until)), Err(Refusal::NotInTheComingYear));
        }
        game.step(&Inputs::command(Command::Rest(Moment::at(12, 23))));
        assert_eq!((game.host().conditions().moment, game.host().played()), (Moment::at(12, 23), 0));
    }
}
