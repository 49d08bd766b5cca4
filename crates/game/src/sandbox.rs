//! What only a sandbox profile may do.

use base::{Fry, Specimen, SpotId, Weather};
use serde::{Deserialize, Serialize};

use crate::{AnglerId, Command, Game, Mode, Refusal};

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
    /// Gives a jar of fry.
    Fry(Fry),
}

impl From<SandboxCommand> for Command {
    fn from(command: SandboxCommand) -> Self {
        Self::Sandbox(command)
    }
}

impl Game {
    pub(crate) fn check_sandbox(&self, command: &SandboxCommand) -> Result<(), Refusal> {
        if self.mode() != Mode::Sandbox {
            return Err(Refusal::SandboxOnly);
        }
        match command {
            SandboxCommand::FixWeather(_) => Ok(()),
            SandboxCommand::GoTo(spot) => {
                self.content.water_of(*spot).ok_or(Refusal::Unknown).and(self.check_everyone_free())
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
            SandboxCommand::GoTo(spot) => self.go_to(who, spot),
            SandboxCommand::Net(fish) => _ = self.gear_mut(who).0.keep(fish),
            SandboxCommand::Fry(fry) => self.give_fry(fry),
            SandboxCommand::Record(fish) => {
                self.record(who, fish, self.spot(who).id);
            }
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
