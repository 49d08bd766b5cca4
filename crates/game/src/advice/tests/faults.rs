//! What is said to be wrong.

use base::{Moment, Season, Tier};
use tackle::GearCommand;

use super::*;
use crate::testing::sandbox_at;

#[test]
fn a_bait_in_water_that_is_too_deep_is_told_so_by_its_true_depth() {
    let start = sandbox_at("slow_river");
    let mut told = 0;
    for species in start.truth().species_at(start.host().water().id) {
        let mut game = start.clone();
        follow(&mut game, species.id);
        let (stand, reach) = (game.host().angler().position(), game.host().setup().unwrap().reach);
        cast(&mut game, species.id, Some(stand.shift(0.0, reach)));
        if game.host().cell_at(game.host().bait_place().unwrap()).depth > species.haunt.depth.max {
            let advice = advice(&game, species.id);
            assert_eq!(
                (advice.fault(), advice.step.answer),
                (Some(Fault::TooDeep(species.haunt.depth.max)), Answer::Recast)
            );
            assert!(advice.is_not_counting());
            told += 1;
        }
    }
    assert!(told > 0);
}

#[test]
fn the_sentence_is_the_first_cross_and_a_change_of_rod_is_always_one() {
    let start = sandbox_at("reed_marsh");
    for (rod, _) in start.host().gear().rods().step_by(3) {
        let mut game = start.clone();
        send(&mut game, GearCommand::Hold(rod));
        for species in game.truth().species_at(game.host().water().id) {
            let advice = advice(&game, species.id);
            let mut crosses = Advice::POINTS.into_iter().filter(|&it| advice.check(game.host(), it) == Check::Wrong);
            let first = crosses.next();
            assert_eq!(first, advice.fault().and_then(Fault::point), "{}", species.id);
            let changes_the_rod = advice.plan.as_ref().unwrap().kit.blank().id != game.host().setup().unwrap().rod;
            assert!(!changes_the_rod || first == Some(Fact::Rod), "{}: {:?}", species.id, advice.faults);
        }
    }
}

#[test]
fn a_cast_that_fails_for_an_unlearned_reason_is_never_told_to_carry_on() {
    let start = young_career(100);
    let held_hook = f32::from(start.host().setup().unwrap().hooks[0].number);
    let pond =
        start.truth().species_at(start.host().water().id).filter(|it| it.tier <= Tier::Uncommon && !it.taste.predator);
    let species = pond.into_iter().find(|it| it.taste.hook.score(held_hook) < 0.3).unwrap().id;
    let mut game = start.clone();
    learn(&mut game, species, [Fact::Bait, Fact::Haunt]);
    follow(&mut game, species);
    assert_eq!(advice(&game, species).check(game.host(), Fact::Hook), Check::Unknown);
    cast(&mut game, species, None);
    let advice = advice(&game, species);
    assert_eq!((advice.is_not_counting(), advice.faults.as_slice()), (true, &[Fault::Unexplained][..]));
    assert!(matches!(advice.step.answer, Answer::Ask(_)));
}

#[test]
fn a_frozen_lake_sends_an_open_water_fish_to_the_spring_and_an_ice_fish_waits_for_the_winter() {
    let mut winter = sandbox_at("high_lake");
    let lake: Vec<_> = winter.truth().species_at(winter.host().water().id).cloned().collect();
    let is_of_the_ice = |it: &&base::Species| winter.host().catalogue().blank(it.taste.rods[0]).unwrap().ice;
    let (of_the_ice, other) =
        (lake.iter().find(is_of_the_ice).unwrap(), lake.iter().find(|it| !is_of_the_ice(it)).unwrap());
    follow(&mut winter, of_the_ice.id);
    assert_eq!((winter.host().now().season(), winter.host().footing()), (Season::Winter, crate::Footing::Ice));
    assert!(advice(&winter, other.id).faults.contains(&Fault::Frozen));
    follow(&mut winter, other.id);
    assert!(!winter.host().conditions().frozen);
}

#[test]
fn the_next_good_hour_follows_what_is_known_and_a_fair_season_is_not_slept_through() {
    let start = young_career(0);
    let is_nocturnal = |it: &&base::Species| it.tier == Tier::Common && it.rhythm.at_hour(6) == it.rhythm.lull;
    let pond = start.truth().species_at(start.host().water().id).filter(|it| !start.host().log().has(it.id));
    let species = pond.into_iter().find(is_nocturnal).unwrap();
    let mut game = start.clone();
    assert!(!advice(&game, species.id).faults.contains(&Fault::Hour));
    learn(&mut game, species.id, [Fact::Hours, Fact::Season]);
    let advice = advice(&game, species.id);
    let next = advice.plan.unwrap().schedule.next.unwrap();
    assert!(
        advice.faults.contains(&Fault::Hour) && species.rhythm.hours.contains(next.hour()) && next < Moment::at(1, 6)
    );
}

#[test]
fn a_kept_adviser_says_what_a_fresh_one_does() {
    let (mut game, mut adviser, mut script) = (young_career(300), Adviser::default(), Script::new(1));
    let species = game.truth().album().species[20].id;
    for _ in 0..120 {
        assert_eq!(
            adviser.advise(game.host(), species).map(|it| it.step),
            game.host().advice(species).map(|it| it.step)
        );
        if game.host().is_free() {
            take_a_step(&mut game, species);
        }
        (0..90).for_each(|_| _ = script.step(&mut game));
    }
}

#[test]
fn a_legend_that_would_take_every_bait_is_to_be_landed_first() {
    let content = career().content().clone();
    let mut game = Game::new(content.clone(), content.album("album 702").unwrap(), 1, crate::Mode::Sandbox);
    // Both come to a hole in the ice off the same beach, by day.
    let [fish, legend] = ["azure_bighead", "royal_crescent"].map(SpeciesId::of);
    follow(&mut game, fish);
    assert_eq!(advice(&game, fish).faults, []);
    let parts = game.parts();
    parts.legends.fill_the_trail(legend, parts.career.log(), parts.env);
    let advice = advice(&game, fish);
    assert_eq!((advice.fault(), advice.detour), (Some(Fault::Rival(legend)), Some(legend)));
}

#[test]
fn a_clue_to_one_point_never_turns_the_tick_of_another_part_into_a_cross() {
    let (start, mut fair) = (young_career(500), 0);
    let parts = [Fact::Bait, Fact::Hook, Fact::Layer];
    for species in start.truth().species_at(start.host().water().id) {
        let (mut game, mut ticked) = (start.clone(), Vec::new());
        for clue in parts {
            learn(&mut game, species.id, [clue]);
            let advice = advice(&game, species.id);
            let check = |point| advice.check(game.host(), point);
            assert!(ticked.iter().all(|&point| check(point) != Check::Wrong), "{} after {clue:?}", species.id);
            ticked.extend(Some(clue).filter(|&point| check(point) == Check::Right));
            fair += usize::from(check(clue) == Check::Fair);
        }
    }
    assert!(fair > 0);
}
