//! Advice is followed as it is given, and then held against the truth.

mod answers;
mod detours;
mod faults;

use base::{Coins, SpeciesId};

use super::*;
use crate::fishing::Phase;
use crate::testing::{ME, career};
use crate::{Game, Inputs, Script};

fn send(game: &mut Game, command: impl Into<Command>) {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command));
}

fn advice(game: &Game, species: SpeciesId) -> Advice {
    game.host().advice(species).unwrap()
}

fn take_a_step(game: &mut Game, species: SpeciesId) -> Answer {
    let step = advice(game, species).step;
    step.commands.into_iter().for_each(|command| send(game, command));
    step.answer
}

/// Until nothing is left but to cast. Returns the answers on the way.
fn follow(game: &mut Game, species: SpeciesId) -> Vec<Answer> {
    let answers = std::iter::repeat_with(|| take_a_step(game, species)).take_while(|&answer| answer != Answer::Cast);
    let answers: Vec<_> = answers.take(30).collect();
    assert!(answers.len() < 30, "{species} goes round in a circle: {:?}", &answers[24..]);
    answers
}

/// With `None`, to the advised mark.
fn cast(game: &mut Game, species: SpeciesId, to: Option<world::Point>) {
    let mut script = Script::new(1);
    script.aim = to.or(advice(game, species).step.mark.map(|mark| mark.at));
    assert!(script.play_until(game, 600, |view| matches!(view.phase, Phase::Waiting { .. } | Phase::Working { .. })));
}

/// A career that has caught its first fish, with `coins` more.
fn young_career(coins: u32) -> Game {
    let mut game = career();
    let first = game.truth().album().species.iter().find(|species| species.first_catch).unwrap();
    game.record(crate::testing::median_of(first), game.host().spot().id);
    game.gear_mut(ME).0.earn(Coins(coins));
    game
}

fn learn(game: &mut Game, species: SpeciesId, facts: impl IntoIterator<Item = Fact>) {
    game.cause(crate::outbox::Effect::Read(species, facts.into_iter().collect()));
}
