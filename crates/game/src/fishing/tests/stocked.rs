use base::Specimen;

use super::*;
use crate::Refusal;
use crate::fisheries::tests::release;
use crate::home::pond::PondCommand;
use crate::testing::median_of;

/// A pond with one fish in it, which takes what `blank` offers.
fn pond_of_one(blank: &str) -> (Game, Specimen) {
    let mut game = sandbox_with("home", blank);
    order(&mut game, PondCommand::Dig);
    order(&mut game, Command::SetDifficulty(Difficulty::Relaxed));
    game.place(ME, game.host().water().spots()[0].stand);
    let (setup, place) = (game.host().setup().unwrap(), game.host().spot().stand.shift(0.0, 5.0));
    let stocked_with = |fish| {
        let mut game = game.clone();
        release(&mut game, fish, 1);
        (game, fish)
    };
    let keenness =
        |(game, _): &(Game, _)| game.truth().odds(&setup, place).weights().iter().map(|it| it.1).sum::<f32>();
    let ponds = game.truth().album().species.iter().map(median_of).map(stocked_with);
    ponds.max_by(|one, other| keenness(one).total_cmp(&keenness(other))).unwrap()
}

#[test]
fn a_stocked_fish_on_a_pod_can_be_neither_hooked_again_nor_netted() {
    let (mut game, fish) = pond_of_one("rod_feeder");
    cast(&mut game, 20);
    order(&mut game, FishingCommand::Dock);
    let setup = game.host().setup().unwrap();
    let take = prospect(&mut game, &setup);
    assert_eq!(decide_take(&mut game, take, fish), Some(fish));
    assert!((0..10 * MINUTE).any(|_| {
        keep(&mut game, HANDS_OFF, 1);
        game.parts().fishing.is_on_a_line(fish)
    }));
    assert_eq!(decide_take(&mut game, take, fish), None);
    assert_eq!(game.check(ME, &PondCommand::Net(0).into()), Err(Refusal::Busy));
}

#[test]
fn a_fish_that_was_on_its_way_does_not_come_once_its_kind_has_left_the_pond() {
    let (mut game, fish) = pond_of_one("rod_feeder");
    order(&mut game, PondCommand::Net(0));
    let setup = game.host().setup().unwrap();
    let take = prospect(&mut game, &setup);
    assert_eq!(decide_take(&mut game, take, fish), None);
}
