use base::{Moment, Species, Word};

use super::*;
use crate::advice::Fault;
use crate::knowledge::KnowledgeCommand;
use crate::testing::{ME, career, median_of, new_game, sandbox_at};
use crate::{Game, Inputs, Mode, SandboxCommand, Script};

fn throw(game: &mut Game, text: &str) -> Species {
    let word: Word = text.parse().unwrap();
    game.step(&Inputs::command(BottleCommand::Throw(word)));
    game.truth().species(word.species()).unwrap().clone()
}

fn send(game: &mut Game, command: impl Into<Command>) {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()));
    game.step(&Inputs::command(command));
}

#[test]
fn a_word_is_one_fish_in_any_album_and_after_a_save() {
    let mut game = career();
    let album = game.content().album("another valley").unwrap();
    let mut other = Game::new(game.content().clone(), album, 77, Mode::Sandbox);
    let fish = throw(&mut game, "Straße");
    throw(&mut other, "first");
    assert_eq!([throw(&mut other, " STRASSE "), throw(&mut game, "strasse")], [fish.clone(), fish.clone()]);

    let saved = game.saved();
    assert_eq!((&saved.words, saved.album.species.len()), (&vec!["strasse".to_owned()], 180));
    assert_eq!(Game::restore(game.content().clone(), saved).unwrap().truth().species(fish.id), Some(&fish));
}

#[test]
fn with_a_full_album_of_unpinned_words_a_career_goes_exactly_as_with_none() {
    let played = |words: usize| {
        let (mut game, mut script) = (career(), Script::new(1));
        (0..words).for_each(|nth| _ = throw(&mut game, &format!("word {nth}")));
        (0..30_000).for_each(|_| _ = script.step(&mut game));
        assert!(game.host().log().fish_caught() >= 5);
        save::Game { words: Vec::new(), ..game.saved() }
    };
    assert!(played(MOST_WORDS) == played(0));
}

#[test]
fn a_words_fish_is_about_only_while_it_is_pinned_and_the_advice_says_so() {
    let mut game = new_game(1, Mode::Sandbox);
    let fish = throw(&mut game, "Anna");
    let is_about = |game: &Game| {
        let truth = game.truth();
        let site = truth.site(truth.fishery().home(fish.id).unwrap());
        truth.fishery().presence(&site).any(|(species, presence)| species.id == fish.id && presence > 0.0)
    };
    for _ in 0..4 {
        let step = game.host().advice(fish.id).unwrap().step;
        step.commands.into_iter().for_each(|command| send(&mut game, command));
    }
    assert_eq!((is_about(&game), game.host().advice(fish.id).unwrap().faults), (false, vec![Fault::NotPinned]));
    send(&mut game, KnowledgeCommand::Pin(Some(fish.id)));
    assert_eq!((is_about(&game), game.host().advice(fish.id).unwrap().faults), (true, vec![]));
    assert!(is_about(&Game::restore(game.content().clone(), game.saved()).unwrap()));
    game.record(median_of(&fish), fish.haunt.stronghold);
    assert!(!is_about(&game), "a first catch takes the pin out");
}

#[test]
fn a_catch_goes_onto_its_own_page_and_into_no_count_record_or_order() {
    let mut game = career();
    let (fish, before) = (throw(&mut game, "Anna"), game.saved());
    let giant = base::Specimen { weight: fish.size.weight.max, ..median_of(&fish) };
    game.record(giant, game.host().spot().id);
    let (log, mut after) = (game.host().log(), game.saved());
    assert_eq!((log.record(fish.id).unwrap().best, log.heaviest(), log.fish_caught()), (giant, None, 0));
    after.career.catches.word_records.clear();
    assert!(save::Game { today: before.today.clone(), ..after } == before);
    for day in 1..60 {
        game.set_clock(Moment::at(day, 8));
        assert_ne!(game.host().daily_order().map(|order| order.species), Some(fish.id));
    }
}

#[test]
fn it_has_a_place_in_its_waters_hall_that_the_hall_does_not_need() {
    let mut game = sandbox_at("mill_pond");
    let fish = throw(&mut game, "Anna");
    send(&mut game, SandboxCommand::Record(median_of(&fish)));
    send(&mut game, SandboxCommand::Net(median_of(&fish)));
    send(&mut game, Command::SellFish([0].into()));
    let hall = game.host().halls().into_iter().find(|hall| hall.water == fish.water).unwrap();
    assert!(hall.places.iter().any(|place| place.species == fish.id) && game.host().exhibit(fish.id).is_some());
    assert_eq!(game.host().hall_progress(fish.water), (0, 30));
}

#[test]
fn a_full_album_takes_a_new_word_once_an_uncaught_one_is_struck_out() {
    let mut game = career();
    let fish: Vec<_> = (0..MOST_WORDS).map(|nth| throw(&mut game, &format!("word {nth}"))).collect();
    let check = |game: &Game, command: BottleCommand| game.check(ME, &command.into());
    let [old, new] = ["WORD 7", "one more"].map(|text| BottleCommand::Throw(text.parse().unwrap()));
    assert_eq!([check(&game, old), check(&game, new)], [Ok(()), Err(BottleRefusal::Full.into())]);

    game.record(median_of(&fish[0]), game.host().spot().id);
    assert_eq!(check(&game, BottleCommand::StrikeOut(fish[0].id)), Err(BottleRefusal::Caught.into()));
    assert_eq!(check(&game, BottleCommand::StrikeOut(game.truth().album().species[0].id)), Err(Refusal::Unknown));
    send(&mut game, KnowledgeCommand::Pin(Some(fish[1].id)));
    send(&mut game, BottleCommand::StrikeOut(fish[1].id));
    assert_eq!((game.host().pinned(), game.truth().species(fish[1].id), check(&game, new)), (None, None, Ok(())));
}

#[test]
fn every_bank_has_a_crate_that_nothing_else_answers_for_and_home_has_none() {
    for water in &career().content().waters {
        let mut game = sandbox_at(water.id.as_str());
        let place = game.host().bottle_crate().unwrap();
        for offset in [-REACH, REACH] {
            game.place(ME, place.shift(0.99 * offset, 0.0));
            let view = game.host();
            let others = [
                view.fixture_at_hand().is_some(),
                view.gate_at_hand().is_some(),
                view.is_at_the_board(),
                view.work_at_hand().is_some(),
                view.is_at_the_aquariums_door(),
                view.patch_at_hand().is_some(),
            ];
            assert_eq!((view.is_at_the_bottle_crate(), others), (true, [false; 6]), "{}", water.id);
        }
    }
    let home = sandbox_at("home");
    let refusal = home.check(ME, &BottleCommand::Throw("Anna".parse().unwrap()).into());
    assert_eq!((home.host().bottle_crate(), refusal), (None, Err(BottleRefusal::NoWater.into())));
}
