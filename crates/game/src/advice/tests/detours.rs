//! Which fish is named while the wanted one is out of reach.

use base::{Species, Tier};

use super::*;
use crate::Mode;
use crate::advice::detour::Reason;
use crate::testing::median_of;

fn game_of(album: &str, mode: Mode) -> Game {
    let content = career().content().clone();
    Game::new(content.clone(), content.album(album).unwrap(), 1, mode)
}

fn catch_all(game: &mut Game, is_caught: impl Fn(&Species) -> bool) {
    for species in game.truth().album().species.clone().iter().filter(|it| it.tier < Tier::Legend && is_caught(it)) {
        game.record(median_of(species), species.haunt.stronghold);
        game.step(&Inputs::default());
    }
}

fn named_for(game: &Game, reason: Reason) -> (Species, Rc<Plan>) {
    let (needs, planned) = Adviser::default().fish_for(game.host(), reason).unwrap();
    (game.truth().species(needs.card.id).unwrap().clone(), planned.unwrap())
}

#[test]
fn a_fish_that_a_legend_would_shoulder_aside_is_not_the_one_to_catch_first() {
    let mut game = game_of("album 702", Mode::Sandbox);
    let [fish, legend] = ["azure_bighead", "royal_crescent"].map(SpeciesId::of);
    catch_all(&mut game, |it| it.id != fish);
    follow(&mut game, fish);
    assert_eq!(named_for(&game, Reason::Level).0.id, fish);
    let parts = game.parts();
    parts.legends.fill_the_trail(legend, parts.career.log(), parts.env);
    assert_ne!(named_for(&game, Reason::Level).0.id, fish);
}

#[test]
fn coins_are_earned_on_a_fish_that_is_quickly_landed_and_that_the_line_can_lift() {
    for album in ["album 705", "album 707"] {
        let mut game = game_of(album, Mode::Career);
        game.pave_every_way();
        catch_all(&mut game, |_| true);
        assert_eq!(detour::next_water(game.host()), None);
        for purse in [10_000, 0] {
            let coins = game.host().gear().coins();
            game.gear_mut(ME).0.pay(coins).unwrap();
            game.gear_mut(ME).0.earn(Coins(purse));
            let (fish, plan) = named_for(&game, Reason::Earn(Coins(500)));
            assert!(fish.size.median.kg() < 2.0, "{album}, {purse} coins: {} is a long fight", fish.id);
            let lifts = fish.size.prime_from().kg() < plan.setup.line.strain.0;
            assert!(plan.setup.reel.is_some() || lifts, "{album}, {purse} coins: {} is too heavy", fish.id);
        }
    }
}

#[test]
fn the_earner_changes_as_the_net_fills_with_it() {
    let mut game = game_of("album 710", Mode::Sandbox);
    catch_all(&mut game, |_| true);
    let (first, plan) = named_for(&game, Reason::Earn(Coins(500)));
    assert_ne!(plan.setup.flow, tackle::Flow::Bottom, "one bottom rod waits too long to be the best wage");
    (0..16).for_each(|_| _ = game.gear_mut(ME).0.keep(median_of(&first)));
    assert_ne!(named_for(&game, Reason::Earn(Coins(500))).0.id, first.id);
}

#[test]
fn a_long_save_goes_after_missing_fish_and_a_short_one_after_coins() {
    let mut game = game_of("album 711", Mode::Career);
    let pond = game.host().water().id;
    catch_all(&mut game, |it| it.water != pond || it.tier != Tier::Uncommon);
    game.gear_mut(ME).0.earn(Coins(2000));
    let is_missing = |short| !game.host().log().has(named_for(&game, Reason::Earn(Coins(short))).0.id);
    assert_eq!([9000, 200].map(is_missing), [true, false]);
}
