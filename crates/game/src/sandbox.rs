//! What only a sandbox profile may do.

use base::{Fry, SpeciesId, Specimen, SpotId, Weather};
use serde::{Deserialize, Serialize};

use crate::{AnglerId, Command, Game, Mode, Refusal};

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

impl Game {
    /// Whether this water holds the species, wild or stocked.
    pub fn lives_here(&self, species: SpeciesId) -> bool {
        let (water, is_it) = (self.water(), |id| id == species);
        let wild = self.locals(water.id).any(|local| is_it(local.id));
        wild && self.stocks().of(water.spots()[0].id, species, self.now()) > 0.0
            || self.stocked(water.id).any(|stocked| is_it(stocked.fish.species))
    }

    pub(crate) fn check_sandbox(&self, who: AnglerId, command: &SandboxCommand) -> Result<(), Refusal> {
        if self.mode() != Mode::Sandbox {
            return Err(Refusal::SandboxOnly);
        }
        match command {
            SandboxCommand::FixWeather(_) => Ok(()),
            SandboxCommand::Settle(fish) => {
                self.species(fish.species).ok_or(Refusal::Unknown).and(self.check_release())
            }
            SandboxCommand::Banish(species) => {
                self.species(*species).ok_or(Refusal::Unknown).and(self.check_everyone_free())
            }
            SandboxCommand::GoTo(spot) => {
                self.content.water_of(*spot).ok_or(Refusal::Unknown).and(self.check_ready_to_go(who))
            }
            SandboxCommand::Record(fish) | SandboxCommand::Net(fish) => {
                self.species(fish.species).map(drop).ok_or(Refusal::Unknown)
            }
            SandboxCommand::Fry(fry) => self.species(fry.species).map(drop).ok_or(Refusal::Unknown),
        }
    }

    pub(crate) fn apply_sandbox(&mut self, who: AnglerId, command: &SandboxCommand) {
        match *command {
            SandboxCommand::FixWeather(weather) => {
                self.state.climate.fixed = weather;
                self.set_clock(self.now());
            }
            SandboxCommand::Settle(fish) => self.settle(who, fish),
            SandboxCommand::Banish(species) => self.banish(species),
            SandboxCommand::GoTo(spot) => {
                self.lift_out(who);
                self.go_to(who, spot);
            }
            SandboxCommand::Net(fish) => _ = self.gear_mut(who).0.keep(fish),
            SandboxCommand::Fry(fry) => self.give_fry(fry),
            SandboxCommand::Record(fish) => {
                self.record(who, fish, self.spot(who).id);
            }
        }
    }

    fn settle(&mut self, who: AnglerId, fish: Specimen) {
        self.bar(fish.species, false);
        if !self.lives_here(fish.species) {
            for _ in 0..SHOAL {
                if self.check_release().is_ok() {
                    self.release_fish(who, fish);
                }
            }
        }
    }

    fn banish(&mut self, species: SpeciesId) {
        self.bar(species, true);
        self.state.stocking.waters.entry(self.state.water).or_default().retain(|it| it.fish.species != species);
        self.take_a_census();
    }

    fn bar(&mut self, species: SpeciesId, barred: bool) {
        for spot in self.content.place(self.water_index).spots() {
            self.state.stocks.bar(spot.id, species, barred);
        }
    }

    fn go_to(&mut self, who: AnglerId, id: SpotId) {
        if let Some(water) = self.content.water_of(id).map(|water| water.id).filter(|&water| water != self.state.water)
        {
            self.travel(who, water);
        }
        if let Some(spot) = self.water().spots().iter().find(|spot| spot.id == id) {
            self.place(who, spot.stand);
            self.bring_friend(who);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Inputs;
    use crate::testing::{ME, median_of, sandbox_at};

    #[test]
    fn a_native_is_taken_out_and_a_stranger_put_in() {
        let mut game = sandbox_at("mill_pond");
        let is_about = |game: &Game, id| {
            let site = game.site(game.spot(ME).stand.shift(0.0, 5.0));
            game.fishery().presence(&site).any(|(species, presence)| species.id == id && presence > 0.0)
        };
        let native = game.album().species.iter().find(|species| is_about(&game, species.id)).map(median_of).unwrap();
        let river = game.content().waters[1].id;
        let stranger = game.species_at(river).find(|it| it.rhythm.hours.contains(6)).map(median_of).unwrap();
        for fish in [native, stranger] {
            for (command, there) in
                [(SandboxCommand::Banish(fish.species), false), (SandboxCommand::Settle(fish), true)]
            {
                game.step(&Inputs::command(command));
                assert_eq!([game.lives_here(fish.species), is_about(&game, fish.species)], [there; 2]);
            }
        }
    }
}
