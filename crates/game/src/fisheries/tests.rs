use base::{Fry, Grams, Moment, Morph, STEPS_PER_SECOND, Shade, Species, Tier};
use bite::{FULL_STOCK, OUT_OF_PLACE};
use tackle::GearCommand;

use super::*;
use crate::fishing::{FishingCommand, FishingEvent};
use crate::home::pond::PondCommand;
use crate::testing::{ME, Parts, career, median_of, sandbox_at};
use crate::{Command, Event, Game, Inputs, SandboxCommand, Script};

/// Carries out a command that must not be refused.
pub(crate) fn run(game: &mut Game, command: impl Into<Command>) -> Vec<Event> {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command)).into_iter().map(|(_, event)| event).collect()
}

pub(crate) fn common_of(game: &Game, water: &str) -> Species {
    game.truth().species_at(WaterId::of(water)).find(|species| species.tier == Tier::Common).unwrap().clone()
}

pub(crate) fn release(game: &mut Game, fish: Specimen, count: u32) {
    for _ in 0..count {
        run(game, SandboxCommand::Net(fish));
        run(game, GearCommand::Release(0));
    }
}

pub(crate) fn release_a_brood(game: &mut Game, species: SpeciesId, count: u32) {
    run(
        game,
        SandboxCommand::Fry(Fry { species, count, stature: 0.3, shade: Shade::Pale, morph: Some(Morph::Gilded) }),
    );
    run(game, PondCommand::ReleaseFry(0));
}

/// How many of a species are about, a short cast from the first spot.
pub(crate) fn presence(game: &Game, id: SpeciesId) -> f32 {
    let site = game.truth().site(game.host().water().spots()[0].stand.shift(0.0, 5.0));
    game.truth().fishery().presence(&site).find(|(species, _)| species.id == id).map_or(0.0, |(_, presence)| presence)
}

/// Fishes until `count` fish have been kept.
pub(crate) fn keep_fish(game: &mut Game, count: usize) -> Vec<Specimen> {
    let (mut script, mut kept) = (Script::new(1), Vec::new());
    script.catch = Some(FishingCommand::Keep);
    for _ in 0..900 * STEPS_PER_SECOND {
        kept.extend(game.step(&script.inputs(game.host())).into_iter().filter_map(|(_, event)| match event {
            Event::Fishing(FishingEvent::Kept(fish)) => Some(fish),
            _ => None,
        }));
        if kept.len() >= count {
            return kept;
        }
    }
    panic!("only {kept:?} in a quarter of an hour");
}

#[test]
fn a_sea_fish_lives_in_the_mill_pond_at_a_quarter_of_a_common_fishs_strength() {
    let mut game = sandbox_at("mill_pond");
    let stranger = common_of(&game, "open_sea");
    assert_eq!(presence(&game, stranger.id), 0.0);
    release(&mut game, median_of(&stranger), FULL_STOCK / 2);
    let half = presence(&game, stranger.id);
    release(&mut game, median_of(&stranger), FULL_STOCK);
    assert!((presence(&game, stranger.id) - 0.3 * OUT_OF_PLACE).abs() < 1e-5);
    assert!((half - 0.15 * OUT_OF_PLACE).abs() < 1e-5);
    run(&mut game, Command::Travel(WaterId::of("slow_river")));
    assert_eq!(presence(&game, stranger.id), 0.0);
}

#[test]
fn fry_add_to_their_own_water_once_they_have_grown_and_a_save_remembers_it() {
    let (mut game, mut wild) = (sandbox_at("mill_pond"), sandbox_at("mill_pond"));
    let local = common_of(&game, "mill_pond").id;
    release_a_brood(&mut game, local, FULL_STOCK);
    let grown = game.host().now().after(Stocked::GROWING);
    for (moment, stocked) in [(Moment(grown.0 - 1), false), (grown, true)] {
        [&mut game, &mut wild].into_iter().for_each(|game| _ = run(game, Command::Rest(moment)));
        assert_eq!(presence(&game, local) > presence(&wild, local), stocked);
    }
    let restored = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert_eq!(presence(&restored, local), presence(&game, local));
}

#[test]
fn stocked_fish_take_their_share_of_their_kinds_bites() {
    let mut game = sandbox_at("mill_pond");
    let place = game.host().water().spots()[0].stand.shift(0.0, 5.0);
    let local =
        game.truth().species_at(game.host().water().id).find(|it| presence(&game, it.id) > 0.15).unwrap().clone();
    let (marked, wild) =
        (Specimen { weight: Grams(local.size.median.0 + 1), ..median_of(&local) }, presence(&game, local.id));
    let is_stocked = |game: &mut Game| {
        let Parts { fisheries, career, env, .. } = game.parts();
        fisheries.roll_is_stocked(local.id, place, career, env)
    };
    assert!(!is_stocked(&mut game));
    release(&mut game, marked, FULL_STOCK);
    let share = 1.0 - wild / presence(&game, local.id);
    let takers = (0..2000).filter(|_| is_stocked(&mut game)).count();
    let Parts { fisheries, env, .. } = game.parts();
    assert_eq!(fisheries.pick_stocked(local.id, [].into_iter(), None, env), Some(marked));
    assert!((0.1..0.9).contains(&share) && (takers as f32 / 2000.0 - share).abs() < 0.04, "{takers} at {share}");
}

#[test]
fn a_wild_water_remembers_only_its_latest_fish() {
    let mut game = sandbox_at("slow_river");
    let (old, new) = (common_of(&game, "mill_pond").id, common_of(&game, "slow_river").id);
    release_a_brood(&mut game, old, 10);
    release_a_brood(&mut game, new, u32::MAX);
    let kinds: Vec<_> = game.host().stocked(game.host().water().id).map(|stocked| stocked.fish.species).collect();
    assert_eq!(kinds, [new; Stocked::MOST_AT_LARGE]);
}

#[test]
fn wild_fish_come_in_both_sexes_and_now_and_then_in_a_morph() {
    let mut game = career();
    let usual = median_of(&game.truth().album().species[0]);
    let Parts { fisheries, env, .. } = game.parts();
    let genes: Vec<_> = (0..15_000).map(|_| fisheries.with_wild_genes(usual, env).genes).collect();
    let count = |is: &dyn Fn(&Genes) -> bool| genes.iter().filter(|genes| is(genes)).count();
    assert!((7_200..7_800).contains(&count(&|genes| genes.sex == Sex::Female)));
    assert!((70..130).contains(&count(&|genes| genes.morph.is_some())));
    assert!(Shade::ALL.into_iter().all(|shade| count(&|genes| genes.shade == shade) > 500));
}

#[test]
fn only_a_suitable_cast_fills_a_trail_and_a_full_trail_raises_the_odds() {
    let mut game = career();
    Script::new(1).play_until(&mut game, 120 * STEPS_PER_SECOND, |_| false);
    let followed: Vec<_> =
        game.clone().parts().fisheries.trails.keys().map(|&id| game.truth().species(id).unwrap()).collect();
    assert!(!followed.is_empty() && followed.iter().all(|species| !species.taste.predator));

    let (setup, place) = (game.host().setup().unwrap(), game.host().spot().stand.shift(0.0, 5.0));
    let uncaught = |&&(id, _): &&(SpeciesId, f32)| {
        !game.host().log().has(id) && game.truth().species(id).unwrap().tier == Tier::Uncommon
    };
    let &(species, weight) = game.truth().odds(&setup, place).weights().iter().find(uncaught).unwrap();
    game.parts().fisheries.trails.insert(species, Trail(16 * 1200));
    assert!(game.truth().odds(&setup, place).weights().contains(&(species, 4.0 * weight)));
    game.record(median_of(game.truth().species(species).unwrap()), game.host().spot().id);
    assert!(
        game.host().trail(species).is_none() && game.truth().odds(&setup, place).weights().contains(&(species, weight))
    );
}
