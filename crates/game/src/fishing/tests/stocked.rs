use base::Specimen;

use super::*;
use crate::Refusal;
use crate::pond::PondCommand;
use crate::stocking::tests::release;
use crate::testing::median_of;

/// A pond with one fish in it, which takes what `blank` offers.
fn pond_of_one(blank: &str) -> (Game, Specimen) {
    let mut game = sandbox_with("home", blank);
    order(&mut game, PondCommand::Dig);
    order(&mut game, FishingCommand::SetDifficulty(Difficulty::Relaxed));
    game.place(ME, game.water().spots()[0].stand);
    let (setup, place) = (game.setup(ME).unwrap(), game.spot(ME).stand.shift(0.0, 5.0));
    let stocked_with = |fish| {
        let mut game = game.clone();
        release(&mut game, fish, 1);
        (game, fish)
    };
    let keenness = |(game, _): &(Game, _)| game.odds(&setup, place).weights().iter().map(|it| it.1).sum::<f32>();
    let ponds = game.album().species.iter().map(median_of).map(stocked_with);
    ponds.max_by(|one, other| keenness(one).total_cmp(&keenness(other))).unwrap()
}

#[test]
fn a_stocked_fish_on_a_pod_can_be_neither_hooked_again_nor_netted() {
    let (mut game, fish) = pond_of_one("rod_feeder");
    cast(&mut game, 20);
    order(&mut game, FishingCommand::Dock);
    let setup = game.setup(ME).unwrap();
    let take = game.prospect(ME, &setup);
    assert_eq!(game.decide_take(take, fish), Some(fish));
    assert!((0..10 * MINUTE).any(|_| {
        keep(&mut game, HANDS_OFF, 1);
        game.is_on_a_line(fish)
    }));
    assert_eq!(game.decide_take(take, fish), None);
    assert_eq!(game.check(ME, &PondCommand::Net(0).into()), Err(Refusal::Busy));
}

#[test]
fn a_fish_that_was_on_its_way_does_not_come_once_its_kind_has_left_the_pond() {
    let (mut game, fish) = pond_of_one("rod_feeder");
    order(&mut game, PondCommand::Net(0));
    let setup = game.setup(ME).unwrap();
    assert_eq!(game.decide_take(game.prospect(ME, &setup), fish), None);
}
