//! A foul-hooked fish keeps its mark, and counts toward nothing.

use base::{Species, Specimen, WaterId};
use content::Deed;

use super::fights::hook;
use super::*;
use crate::home::hut::HutCommand;
use crate::home::pond::PondCommand;
use crate::testing::median_of;

/// A trophy of the ordered species, foul-hooked and in the keepnet, and the same fish unmarked.
fn with_a_foul_trophy() -> (Game, Species, Specimen) {
    let mut game = sandbox_with("mill_pond", "rod_surf");
    let species = game.truth().species(game.host().daily_order().unwrap().species).unwrap().clone();
    let fish = Specimen { weight: species.size.weight.max, ..median_of(&species) };
    land(&mut game, fish, true);
    (game, species, fish)
}

fn land(game: &mut Game, fish: Specimen, foul: bool) {
    assert_eq!(hook(game, fish, foul).contains(&FishingEvent::FoulHooked), foul);
    assert!(Script::new(1).play_until(game, MINUTE, is_landed));
    order(game, FishingCommand::Keep);
}

fn netted(game: &Game) -> Vec<Specimen> {
    game.host().gear().keepnet().fish().iter().map(|netted| netted.fish).collect()
}

#[test]
fn it_is_in_no_album_pays_no_premium_and_fills_no_order() {
    let (mut game, _, fair) = with_a_foul_trophy();
    let foul = Specimen { foul: true, ..fair };
    assert_eq!((netted(&game), game.host().log().fish_caught(), game.host().tally(Deed::Catch)), (vec![foul], 0, 0));
    let [paid, premium] = [foul, fair].map(|fish| game.host().fish_price(&fish).0 as f32);
    assert!((premium / 2.5 - paid).abs() <= 0.7, "{paid} against {premium}");
    assert_eq!(game.host().ordered_fish(), [].into());
    order(&mut game, Command::SellFish([0].into()));
    assert_eq!([Deed::Sell, Deed::Earn].map(|deed| game.host().tally(deed)), [0, 0]);
}

#[test]
fn the_mark_outlasts_the_wall_the_pond_and_a_fair_catch_and_no_quest_counts_them() {
    let (mut game, _, fair) = with_a_foul_trophy();
    let foul = Specimen { foul: true, ..fair };
    order(&mut game, Command::Travel(WaterId::of("home")));
    order(&mut game, HutCommand::Mount { plaque: 0, fish: 0 });
    order(&mut game, HutCommand::TakeDown(0));
    order(&mut game, PondCommand::Dig);
    order(&mut game, GearCommand::Release(0));
    order(&mut game, PondCommand::Net(0));
    order(&mut game, GearCommand::Release(0));
    game.place(ME, game.host().water().spots()[0].stand);
    land(&mut game, foul, false);
    assert_eq!((netted(&game), game.host().log().fish_caught()), (vec![foul], 0));
    assert_eq!([Deed::Mount, Deed::Release, Deed::StockPond, Deed::Catch].map(|deed| game.host().tally(deed)), [0; 4]);
}

#[test]
fn a_stocked_fish_that_is_foul_hooked_is_not_left_behind_unmarked() {
    let mut game = sandbox_with("mill_pond", "rod_surf");
    let fish = median_of(&game.truth().album().species[0]);
    order(&mut game, SandboxCommand::Net(fish));
    order(&mut game, GearCommand::Release(0));
    assert_eq!(game.host().tally(Deed::Release), 1);
    land(&mut game, fish, true);
    assert_eq!(
        (netted(&game), game.host().stocked(game.host().water().id).count()),
        (vec![Specimen { foul: true, ..fish }], 0)
    );
}
