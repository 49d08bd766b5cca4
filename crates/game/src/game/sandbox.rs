//! What only a sandbox profile may do.

use base::{Fry, SpeciesId, Specimen, SpotId, Weather};
use serde::{Deserialize, Serialize};

use super::{Game, travel};
use crate::command::require;
use crate::home::pond;
use crate::outbox::Effect;
use crate::{AnglerId, Command, Refusal, fishing};

/// How many strangers make a settlement.
const SHOAL: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SandboxCommand {
    /// `None` gives the sky back to the climate.
    FixWeather(Option<Weather>),
    /// Straight to a spot of any water.
    GoTo(SpotId),
    /// Writes a fish into the album as if it had been caught here.
    Record(Specimen),
    /// Puts a fish in the keepnet.
    Net(Specimen),
    /// Lets a species into this water: a native comes back, and a stranger is stocked with a shoal like this fish.
    Settle(Specimen),
    /// Takes a species out of this water, wild and stocked alike.
    Banish(SpeciesId),
    /// Gives a jar of fry.
    Fry(Fry),
}

impl From<SandboxCommand> for Command {
    fn from(command: SandboxCommand) -> Self {
        Self::Sandbox(command)
    }
}

pub(super) fn check(game: &Game, who: AnglerId, command: &SandboxCommand) -> Result<(), Refusal> {
    let env = &game.env;
    require(env.is_sandbox(), Refusal::SandboxOnly)?;
    let exists = |species| require(env.species(species).is_some(), Refusal::Unknown);
    match *command {
        SandboxCommand::FixWeather(_) => game.matches.check_none_is_on(),
        SandboxCommand::Settle(fish) => exists(fish.species).and(game.home.pond().check_release(&game.fisheries, env)),
        SandboxCommand::Banish(species) => exists(species).and(game.check_everyone_free()),
        SandboxCommand::GoTo(spot) => {
            env.content().water_of(spot).ok_or(Refusal::Unknown).and(travel::check_ready_to_go(game, who))
        }
        SandboxCommand::Record(fish) | SandboxCommand::Net(fish) => exists(fish.species),
        SandboxCommand::Fry(fry) => exists(fry.species),
    }
}

pub(super) fn apply(game: &mut Game, who: AnglerId, command: &SandboxCommand) {
    let actor = &mut game.anglers.actor_mut(who, &game.env, &mut game.out);
    match *command {
        SandboxCommand::FixWeather(weather) => {
            let change = game.env.fix_weather(weather);
            game.follow_the_clock(change);
        }
        SandboxCommand::Settle(fish) => {
            game.fisheries.bar(fish.species, false, &game.env);
            let strangers = if game.fisheries.holds(fish.species, &game.env) { 0 } else { SHOAL };
            for _ in 0..strangers {
                if game.home.pond().check_release(&game.fisheries, &game.env).is_ok() {
                    pond::release(fish, &mut game.fisheries, actor);
                }
            }
        }
        SandboxCommand::Banish(species) => game.fisheries.banish(species, &game.env),
        SandboxCommand::GoTo(spot) => go_to(game, who, spot),
        SandboxCommand::Net(fish) => _ = actor.gear_mut().0.keep(fish),
        SandboxCommand::Fry(fry) => game.home.give_jar(fry),
        SandboxCommand::Record(fish) => actor.cause(Effect::Caught(fish, actor.read().spot().id)),
    }
}

fn go_to(game: &mut Game, who: AnglerId, id: SpotId) {
    fishing::lift_out(&mut game.fishing_context(who));
    if let Some(water) =
        game.env.content().water_of(id).map(|water| water.id).filter(|&water| water != game.env.water().id)
    {
        travel::travel(game, who, water);
    }
    if let Some(spot) = game.env.water().spots().iter().find(|spot| spot.id == id) {
        game.anglers.send_to(who, spot.stand, &game.env);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Inputs;
    use crate::testing::{median_of, sandbox_at};

    #[test]
    fn a_native_is_taken_out_and_a_stranger_put_in() {
        let mut game = sandbox_at("mill_pond");
        let is_about = |game: &Game, id| {
            let site = game.truth().site(game.host().spot().stand.shift(0.0, 5.0));
            game.truth().fishery().presence(&site).any(|(species, presence)| species.id == id && presence > 0.0)
        };
        let native =
            game.truth().album().species.iter().find(|species| is_about(&game, species.id)).map(median_of).unwrap();
        let river = game.content().waters[1].id;
        let stranger = game.truth().species_at(river).find(|it| it.rhythm.hours.contains(6)).map(median_of).unwrap();
        for fish in [native, stranger] {
            for (command, there) in
                [(SandboxCommand::Banish(fish.species), false), (SandboxCommand::Settle(fish), true)]
            {
                game.step(&Inputs::command(command));
                assert_eq!([game.truth().lives_here(fish.species), is_about(&game, fish.species)], [there; 2]);
            }
        }
    }
}
