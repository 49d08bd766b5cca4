use base::STEPS_PER_SECOND;

use super::*;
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
fn only_a_fish_of_this_game_can_be_pinned() {
    let kraken = KnowledgeCommand::Pin(Some(SpeciesId::of("kraken")));
    assert_eq!(career().check(ME, &kraken.into()), Err(Refusal::Unknown));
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
fn the_first_catch_of_a_pinned_fish_takes_the_pin_out() {
    let mut game = sandbox_at("mill_pond");
    let fish = median_of(&game.truth().album().species[0]);
    for pinned_after in [None, Some(fish.species)] {
        send(&mut game, KnowledgeCommand::Pin(Some(fish.species)));
        send(&mut game, SandboxCommand::Record(fish));
        assert_eq!(game.host().pinned(), pinned_after);
    }
}
