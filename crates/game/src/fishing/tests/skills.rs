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

fn ahead(game: &Game) -> Point {
    game.host().angler().position().shift(0.0, 5.0)
}

#[test]
fn frugal_spares_a_quarter_of_the_baits() {
    let eaten = untrained_and_master(Skill::Frugal, |game| {
        let (corn, (gear, catalogue)) = (ItemId::of("corn"), game.gear_mut(ME));
        gear.receive(catalogue, corn.into(), 1000);
        fit(game, Socket::Bait(0), corn);
        let (kit, setup, at) = (game.host().gear().held(), game.host().setup().unwrap(), ahead(game));
        let line = line::Line { kit, setup, landed_at: at, at, timer: Default::default() };
        let fish = crate::testing::median_of(&game.truth().album().species[0]);
        let before = game.host().gear().count(game.host().catalogue(), corn);
        (0..1000).for_each(|_| game.with_fishing(|cx| hookup::eat_bait(cx, &line, fish)));
        before - game.host().gear().count(game.host().catalogue(), corn)
    });
    assert!(eaten[0] == 1000 && (710..790).contains(&eaten[1]), "{eaten:?}");
}

#[test]
fn finesse_widens_the_green_by_a_twentieth_of_the_bar() {
    let [plain, wide] = untrained_and_master(Skill::Finesse, |game| {
        // Too heavy to swing in, and too light to need playing.
        let weight = Grams((250.0 * game.host().setup().unwrap().line.strain.0) as u32);
        let fish = base::Specimen { weight, ..crate::testing::median_of(&game.truth().album().species[0]) };
        super::fights::hook(game, fish, false);
        let Phase::Striking { bar, .. } = game.host().fishing().phase else { panic!("nothing is on") };
        2.0 * bar.green
    });
    assert!((wide - plain - 0.05).abs() < 1e-4, "{plain} {wide}");
}

#[test]
fn keen_sense_takes_a_quarter_off_a_long_wait_and_leaves_the_floor() {
    let [plain, keen] = untrained_and_master(Skill::KeenSense, |game| {
        let odds = game.truth().odds(&game.host().setup().unwrap(), ahead(game));
        [1e-3, 1e3].map(|fish| odds.clone().favouring(|_| fish).mean_wait().unwrap())
    });
    assert!((keen[0] / plain[0] - 0.75).abs() < 1e-3 && keen[1] == plain[1], "{plain:?} {keen:?}");
}

#[test]
fn a_steady_hand_eases_the_strain_on_light_tackle() {
    let [plain, eased] = untrained_and_master(Skill::SteadyHand, |game| {
        order(game, FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 0.6, at: None });
        keep(game, A, 30);
        let Phase::Fighting { fight, .. } = game.host().fishing().phase else { panic!("the fight is over") };
        fight.tension
    });
    assert!((plain / eased - 1.15).abs() < 0.02, "{plain} {eased}");
}

#[test]
fn a_naturalist_finds_every_species_a_quarter_keener() {
    let [plain, keen] = untrained_and_master(Skill::Naturalist, |game| {
        game.truth().odds(&game.host().setup().unwrap(), ahead(game)).total()
    });
    assert!((keen / plain - 1.25).abs() < 1e-3, "{plain} {keen}");
}

#[test]
fn anglers_luck_brings_half_as_many_trophies_again() {
    let [plain, lucky] = untrained_and_master(Skill::AnglersLuck, |game| {
        let (species, setup, at) = (game.truth().album().species[0].clone(), game.host().setup().unwrap(), ahead(game));
        let fish = (0..10_000).filter_map(|_| game.with_fishing(|cx| lottery::roll_fish(cx, species.id, &setup, at)));
        fish.filter(|fish| species.size.grade(fish.weight) == Grade::Trophy).count() as f32
    });
    assert!((1.3..1.7).contains(&(lucky / plain)), "{plain} {lucky}");
}
