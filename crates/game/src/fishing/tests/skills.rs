//! Each skill moves its own number, the way that the journal says.

use base::{FightPattern, Grade, Grams};

use super::*;
use crate::career::{CareerCommand, Skill};

/// What `measure` finds with no rank in `skill`, and with every rank.
fn untrained_and_master<T>(skill: Skill, measure: impl Fn(&mut Game) -> T) -> [T; 2] {
    [0, Skill::TOP_RANK].map(|rank| {
        let mut game = sandbox_with("mill_pond", "rod_stick");
        order(&mut game, CareerCommand::SetRank(skill, rank));
        measure(&mut game)
    })
}

fn until_a_bite(game: &mut Game) {
    cast(game, 50);
    until(game, HANDS_OFF, is_biting);
}

fn ahead(game: &Game) -> Point {
    game.angler(ME).position().shift(0.0, 5.0)
}

#[test]
fn frugal_spares_a_quarter_of_the_baits() {
    let eaten = untrained_and_master(Skill::Frugal, |game| {
        let (corn, (gear, catalogue)) = (ItemId::of("corn"), game.gear_mut(ME));
        gear.receive(catalogue, corn.into(), 1000);
        fit(game, Socket::Bait(0), corn);
        let (kit, setup, at) = (game.gear(ME).held(), game.setup(ME).unwrap(), ahead(game));
        let line = line::Line { kit, setup, landed_at: at, at, vigil: Default::default() };
        let fish = crate::testing::median_of(&game.album().species[0]);
        let before = game.gear(ME).count(game.catalogue(), corn);
        (0..1000).for_each(|_| game.eat_bait(ME, &line, fish));
        before - game.gear(ME).count(game.catalogue(), corn)
    });
    assert!(eaten[0] == 1000 && (710..790).contains(&eaten[1]), "{eaten:?}");
}

#[test]
fn finesse_widens_the_green_by_a_twentieth_of_the_bar() {
    let [plain, wide] = untrained_and_master(Skill::Finesse, |game| {
        until_a_bite(game);
        keep(game, A, 1);
        let Phase::Striking { bar, .. } = game.fishing(ME).phase else { panic!("nothing is on") };
        2.0 * bar.green
    });
    assert!((wide - plain - 0.05).abs() < 1e-4, "{plain} {wide}");
}

#[test]
fn keen_sense_makes_a_bite_last_half_as_long_again() {
    let [short, long] = untrained_and_master(Skill::KeenSense, |game| {
        until_a_bite(game);
        let from = game.played();
        until(game, HANDS_OFF, |view| !is_biting(view));
        (game.played() - from) as f32
    });
    assert!((long / short - 1.5).abs() < 0.03, "{short} {long}");
}

#[test]
fn keen_sense_gives_longer_to_set_the_hook_on_a_lure_too() {
    let [short, long] = untrained_and_master(Skill::KeenSense, |game| {
        take_up(game, "rod_spinning");
        go_to(game, "boardwalk");
        assert!(Script::new(1).play_until(game, 10 * MINUTE, |view| matches!(view.phase, Phase::Striking { .. })));
        let from = game.played();
        until(game, HANDS_OFF, |view| !matches!(view.phase, Phase::Striking { .. }));
        game.played() - from
    });
    assert!(long > short + 50, "{short} {long}");
}

#[test]
fn a_steady_hand_eases_the_strain_on_light_tackle() {
    let [plain, eased] = untrained_and_master(Skill::SteadyHand, |game| {
        order(game, FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 0.6 });
        keep(game, A, 30);
        let Phase::Fighting { fight, .. } = game.fishing(ME).phase else { panic!("the fight is over") };
        fight.tension
    });
    assert!((plain / eased - 1.15).abs() < 0.02, "{plain} {eased}");
}

#[test]
fn a_naturalist_finds_every_species_a_quarter_keener() {
    let [plain, keen] =
        untrained_and_master(Skill::Naturalist, |game| game.odds(&game.setup(ME).unwrap(), ahead(game)).total());
    assert!((keen / plain - 1.25).abs() < 1e-3, "{plain} {keen}");
}

#[test]
fn anglers_luck_brings_half_as_many_trophies_again() {
    let [plain, lucky] = untrained_and_master(Skill::AnglersLuck, |game| {
        let (species, setup, at) = (game.album().species[0].clone(), game.setup(ME).unwrap(), ahead(game));
        let fish = (0..10_000).filter_map(|_| game.roll_fish(species.id, &setup, at));
        fish.filter(|fish| species.size.grade(fish.weight) == Grade::Trophy).count() as f32
    });
    assert!((1.3..1.7).contains(&(lucky / plain)), "{plain} {lucky}");
}
