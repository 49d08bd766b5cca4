use base::{STEPS_PER_SECOND, Tier};
use tackle::{GearCommand, Socket};

use super::*;
use crate::advice::{Advice, FeedAdvice};
use crate::fishing::FishingEvent;
use crate::testing::{ME, career, median_of, new_game, sandbox_at};
use crate::{Game, Inputs, Mode, SandboxCommand, Script};

fn fish(game: &mut Game, seconds: u32) -> Vec<Event> {
    let mut script = Script::new(1);
    (0..seconds * STEPS_PER_SECOND).flat_map(|_| script.step(game)).map(|(_, event)| event).collect()
}

fn send(game: &mut Game, command: impl Into<Command>) {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command));
}

#[test]
fn a_new_anglers_first_fish_is_a_small_one_within_a_minute() {
    for seed in 0..20 {
        let mut game = new_game(seed, Mode::Career);
        let landed = fish(&mut game, 60).into_iter().find_map(|event| match event {
            Event::Fishing(FishingEvent::Landed(fish)) => Some(fish.species),
            _ => None,
        });
        assert!(game.truth().species(landed.expect("a fish was landed")).unwrap().first_catch, "{seed}");
    }
}

#[test]
fn a_refusal_goes_on_the_card_once_and_a_catch_tells_the_rest() {
    let mut game = career();
    let lesson = |event| {
        if let Event::Knowledge(KnowledgeEvent::Learned(species, fact)) = event { Some((species, fact)) } else { None }
    };
    let mut lessons: Vec<_> = fish(&mut game, 300).into_iter().filter_map(lesson).collect();
    assert!(lessons.iter().any(|&(_, fact)| fact < Fact::Haunt));
    for species in game.truth().species_at(game.host().water().id).map(|species| species.id) {
        let taught = lessons.iter().filter(|lesson| lesson.0 == species).map(|lesson| lesson.1).collect();
        assert_eq!(game.host().known(species), if game.host().log().has(species) { Facts::ALL } else { taught });
    }
    lessons.sort();
    assert!(lessons.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn taking_the_advice_until_there_is_none_leaves_a_kit_that_every_river_fish_would_take() {
    let start = sandbox_at("slow_river");
    for species in start.truth().species_at(start.host().water().id) {
        let mut game = start.clone();
        let held = game.host().gear().held();
        send(&mut game, GearCommand::Strip(held, Socket::Bait(0)));
        for _ in 0..12 {
            let Some((_, command)) = game.host().advice(species.id).unwrap().best else { break };
            send(&mut game, command);
        }
        let Advice { factors, best, .. } = game.host().advice(species.id).unwrap();
        assert!(best.is_none() && factors.gate().is_none(), "{}", species.id);
    }
}

#[test]
fn groundbait_is_advised_until_it_is_thrown() {
    let start = sandbox_at("mill_pond");
    let advised = |game: &Game, id| game.host().advice(id).unwrap().feed;
    let throw = |id| {
        let mut game = start.clone();
        for _ in 0..12 {
            let Some((_, command)) = game.host().advice(id).unwrap().best else { break };
            send(&mut game, command);
        }
        if let Some(FeedAdvice::Throw(item, _)) = advised(&game, id) { Some((game, id, item)) } else { None }
    };
    let (mut game, species, item) =
        start.truth().species_at(start.host().water().id).find_map(|species| throw(species.id)).unwrap();
    assert_eq!(advised(&career(), species), None);
    let place = game.host().angler().position().shift(0.0, 4.0);
    send(&mut game, Command::Feed(item, place));
    assert_eq!(advised(&game, species), None);
}

#[test]
fn resting_until_the_good_hour_finds_every_lake_fish_at_its_haunt() {
    let start = sandbox_at("high_lake");
    for species in
        start.truth().species_at(start.host().water().id).filter(|it| it.tier != Tier::Legend).map(|species| species.id)
    {
        let mut game = start.clone();
        let when = game.host().next_good_hour(species).unwrap();
        if when > game.host().now() {
            send(&mut game, Command::Rest(when));
        }
        let (spot, place) = game.host().haunt(species).unwrap();
        send(&mut game, SandboxCommand::GoTo(spot));
        assert!(
            game.truth().model(species).unwrap().evaluate(&game.truth().site(place), None).environment() > 0.0,
            "{species}"
        );
        assert!(game.host().next_good_hour(species) <= Some(game.host().now()), "{species}");
    }
}

#[test]
fn nothing_is_advised_of_a_fish_that_has_left_no_clue() {
    let game = career();
    let species = game.truth().album().species[29].id;
    assert_eq!(
        (game.host().haunt(species), game.host().next_good_hour(species), game.host().biting_now(species)),
        (None, None, false)
    );
    assert_eq!(game.host().advice(species).unwrap().best, None);
    assert_eq!(game.check(ME, &KnowledgeCommand::Pin(Some(SpeciesId::of("kraken"))).into()), Err(Refusal::Unknown));
}

#[test]
fn the_finder_must_be_owned_and_shows_only_what_is_there() {
    let game = sandbox_at("reed_marsh");
    let place = game.host().spot().stand.shift(0.0, 6.0);
    assert_eq!(career().host().sound(place), None);
    let echoes = game.host().sound(place).unwrap().echoes;
    let site = game.truth().site(place);
    assert_eq!(echoes.len(), game.truth().fishery().presence(&site).filter(|&(_, presence)| presence > 0.0).count());
    assert!(echoes.len() > 5 && echoes.is_sorted_by(|a, b| a.presence >= b.presence));
}

#[test]
fn the_advised_power_is_given_only_at_the_haunt_and_reaches_it() {
    let mut game = sandbox_at("mill_pond");
    let mut ids = game.truth().species_at(game.host().water().id).map(|species| species.id);
    let species = ids.find(|&id| !game.host().is_at_the_haunt(id) && game.host().haunt(id).unwrap().1.y > 3.0).unwrap();
    drop(ids);
    send(&mut game, KnowledgeCommand::Pin(Some(species)));
    assert_eq!(game.host().advised_power(), None);
    let (spot, place) = game.host().haunt(species).unwrap();
    send(&mut game, SandboxCommand::GoTo(spot));
    let thrown = fight::power::throw(game.host().advised_power().unwrap(), game.host().setup().unwrap().reach);
    assert!((thrown - place.y).abs() < 0.01, "{thrown} m for {place:?}");
}

#[test]
fn resting_for_a_legend_meets_every_condition_of_time() {
    let start = sandbox_at("mill_pond");
    for legend in start.truth().legends() {
        let (mut game, species) = (start.clone(), legend.species);
        send(&mut game, Command::Travel(species.water));
        let when = game.host().next_good_hour(species.id).unwrap_or_else(|| panic!("{:?} never opens", legend.gate));
        if when > game.host().now() {
            send(&mut game, Command::Rest(when));
        }
        let (conditions, now) = (&legend.gate.conditions, game.host().conditions());
        assert!(conditions.iter().all(|&condition| crate::legends::is_timely(condition, now)), "{conditions:?}");
        assert_eq!(now.frozen, conditions.contains(&fight::Condition::Ice));
    }
    assert!(start.truth().legends().all(|legend| career().host().next_good_hour(legend.species.id).is_none()));
}

#[test]
fn the_first_catch_of_a_pinned_fish_takes_the_pin_out() {
    let mut game = sandbox_at("mill_pond");
    let fish = median_of(&game.truth().album().species[0]);
    for pinned_after in [None, Some(fish.species)] {
        send(&mut game, KnowledgeCommand::Pin(Some(fish.species)));
        send(&mut game, SandboxCommand::Record(fish));
        assert_eq!(game.host().pinned(), pinned_after);
    }
}
