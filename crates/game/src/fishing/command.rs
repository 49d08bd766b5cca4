//! The deliberate acts of fishing, and what can stand in their way.

use base::{FightPattern, Grams, Span, Specimen, closed_set};
use fight::trial::Bout;
use fight::{Difficulty, Loss, Style, Tempo};
use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::{Fishing, FishingEvent};
use crate::{AnglerId, Command, Footing, Game, Mode, Refusal};

const SPARRING_MARGINS: Span<f32> = Span { min: 0.01, max: 100.0 };

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FishingCommand {
    Keep,
    Release,
    /// Gives up whatever is going on, a fish on the line included.
    ReelIn,
    Drill,
    /// Leaves a cast bottom rod on a pod.
    Dock,
    TakeRod,
    /// Lands a friend's fish for them.
    Net,
    /// Counts from the next fish.
    SetStyle(Style),
    /// The speed of this angler's power bar, timing bars and rhythms.
    SetTempo(Tempo),
    /// Whether this angler's bites are announced whatever the preset.
    SetBiteAssist(bool),
    SetDifficulty(Difficulty),
    /// In the sandbox, a practice fight on tackle of an exact margin.
    Spar {
        weight: Grams,
        pattern: FightPattern,
        margin: f32,
    },
    /// In the sandbox, puts this fish in the hands as if it had been caught here.
    Land(Specimen),
}

closed_set! {
    pub enum Obstacle {
        NotAssembled = "not_assembled", NetFull = "net_full", RodOnPod = "rod_on_pod",
        FrozenOver = "frozen_over", NoIce = "no_ice", NoAuger = "no_auger", HoleHere = "hole_here",
        NoLineOut = "no_line_out", NotABottomRod = "not_a_bottom_rod", NoPod = "no_pod", NoRodHere = "no_rod_here",
        NoCatch = "no_catch", NothingToNet = "nothing_to_net",
    }
}

impl From<FishingCommand> for Command {
    fn from(command: FishingCommand) -> Self {
        Self::Fishing(command)
    }
}

impl From<Obstacle> for Refusal {
    fn from(obstacle: Obstacle) -> Self {
        Self::Fishing(obstacle)
    }
}

impl Game {
    /// What the Use button would do for an angler's fishing now.
    pub fn fishing_use(&self, who: AnglerId) -> Option<FishingCommand> {
        // On the bank the button belongs to the stall, the fire and the signpost.
        let drill = (self.footing(who) == Footing::Ice).then_some(FishingCommand::Drill);
        // Both reel buttons work a lure, so neither can bring it in at once.
        let reel_in = matches!(self.angler(who).angling.phase, Fishing::Working(_)).then_some(FishingCommand::ReelIn);
        let uses = [FishingCommand::Net, FishingCommand::Dock, FishingCommand::TakeRod];
        let mut uses = uses.into_iter().chain(drill).chain(reel_in);
        uses.find(|&command| self.check_fishing(who, command).is_ok())
    }

    pub(crate) fn check_fishing(&self, who: AnglerId, command: FishingCommand) -> Result<(), Refusal> {
        let phase = &self.angler(who).angling.phase;
        match (command, phase) {
            (
                FishingCommand::SetStyle(_)
                | FishingCommand::SetTempo(_)
                | FishingCommand::SetBiteAssist(_)
                | FishingCommand::SetDifficulty(_),
                _,
            ) => Ok(()),
            (FishingCommand::Keep | FishingCommand::Release, Fishing::Landed(_)) => Ok(()),
            (FishingCommand::Keep | FishingCommand::Release, _) => Err(Obstacle::NoCatch.into()),
            (FishingCommand::ReelIn, Fishing::Idle | Fishing::Landed(_) | Fishing::ReelingIn(_)) => {
                Err(Obstacle::NoLineOut.into())
            }
            (FishingCommand::ReelIn, _) => Ok(()),
            (FishingCommand::Dock, _) => Ok(self.check_dock(who)?),
            (FishingCommand::Net, _) => Ok(self.check_net(who)?),
            (FishingCommand::Drill, Fishing::Idle) => Ok(self.check_drill(who)?),
            (FishingCommand::TakeRod, Fishing::Idle) => Ok(self.check_take_rod(who)?),
            (FishingCommand::Spar { .. } | FishingCommand::Land(_), _) if self.mode() != Mode::Sandbox => {
                Err(Refusal::SandboxOnly)
            }
            (FishingCommand::Spar { margin, .. }, _) if !SPARRING_MARGINS.contains(margin) => Err(Refusal::Unknown),
            (FishingCommand::Spar { .. }, Fishing::Idle) => self.ready_to_cast(who).map(drop),
            (FishingCommand::Land(fish), Fishing::Idle) => self.species(fish.species).map(drop).ok_or(Refusal::Unknown),
            (
                FishingCommand::Drill | FishingCommand::TakeRod | FishingCommand::Spar { .. } | FishingCommand::Land(_),
                _,
            ) => Err(Refusal::Busy),
        }
    }

    pub(crate) fn apply_fishing(&mut self, who: AnglerId, command: FishingCommand) {
        self.change_phase(who, |game, phase| match (command, phase) {
            (FishingCommand::SetStyle(style), phase) => {
                game.angling_mut(who).style = style;
                phase
            }
            (FishingCommand::SetTempo(tempo), phase) => {
                game.angling_mut(who).tempo = tempo;
                phase
            }
            (FishingCommand::SetBiteAssist(on), phase) => {
                game.angling_mut(who).bite_assist = on;
                phase
            }
            (FishingCommand::SetDifficulty(difficulty), phase) => {
                game.state.waterside.difficulty = difficulty;
                phase
            }
            (FishingCommand::Keep, Fishing::Landed(landing)) => landing.settle(game, who, true),
            (FishingCommand::Release, Fishing::Landed(landing)) => landing.settle(game, who, false),
            (FishingCommand::Dock, Fishing::Waiting(wait)) => game.dock(who, wait.into_soak()),
            (FishingCommand::ReelIn, phase) => game.give_up(who, phase),
            (FishingCommand::Drill, _) => game.begin_drilling(who),
            (FishingCommand::TakeRod, _) => game.take_rod(who),
            (FishingCommand::Net, _) => game.net(who),
            (FishingCommand::Land(fish), _) => game.hand_over(who, fish),
            (FishingCommand::Spar { weight, pattern, margin }, _) => {
                Battle::spar(game, who, Bout::new(weight, pattern, margin))
            }
            (FishingCommand::Keep | FishingCommand::Release | FishingCommand::Dock, phase) => phase,
        });
    }

    /// The line is out, or on its way, with nothing on it.
    pub(crate) fn line_is_idle(&self, who: AnglerId) -> bool {
        let phase = &self.angler(who).angling.phase;
        matches!(phase, Fishing::Flying(_) | Fishing::Waiting(_) | Fishing::Working(_) | Fishing::ReelingIn(_))
    }

    /// Brings the line in at once, for a change of tackle, a journey or a rest.
    pub(crate) fn lift_out(&mut self, who: AnglerId) {
        self.change_phase(who, |game, phase| {
            game.give_up(who, phase);
            Fishing::Idle
        });
    }

    fn give_up(&mut self, who: AnglerId, phase: Fishing) -> Fishing {
        match phase {
            Fishing::Drilling(_) | Fishing::Charging(_) => Fishing::Idle,
            Fishing::Flying(flight) => self.reel_in(who, flight.into_line()),
            Fishing::Waiting(wait) => self.reel_in(who, wait.into_soak().into_line()),
            Fishing::Working(retrieve) => self.reel_in(who, retrieve.into_line()),
            Fishing::Striking(strike) => strike.lost(self, who, Loss::CutLoose),
            Fishing::Fighting(battle) => battle.lost(self, who, Loss::CutLoose),
            Fishing::Hauling(haul) => {
                self.report(who, FishingEvent::ReeledIn);
                self.wind_back(who, haul.rig(self.angler(who).angling.steps))
            }
            Fishing::Idle | Fishing::Landed(_) | Fishing::ReelingIn(_) => phase,
        }
    }
}
