//! `FishingCommand`: the deliberate acts of fishing, and what can stand in their way.

use base::{FightPattern, Grams, Span, Specimen, closed_set};
use fight::staged::StagedFight;
use fight::{Loss, Style, Tempo};
use serde::{Deserialize, Serialize};
use world::Point;

use super::line::{reel_in, wind_back};
use super::methods::ice::Drill;
use super::{Activity, Context, Fishing, Netting, Warning, landing, netting, pod, practice};
use crate::anglers::Actor;
use crate::command::require;
use crate::home::pond::PondRefusal;
use crate::{Command, Footing, Refusal};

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
    /// In the sandbox, a practice fight with this very fish, on tackle of an exact margin.
    Practise {
        fish: Specimen,
        margin: f32,
    },
    /// In the sandbox, the same with a fish of standard temper, by which fights are measured.
    Spar {
        weight: Grams,
        pattern: FightPattern,
        margin: f32,
        /// Where it is hooked. With `None` it is straight out, and takes no notice of the water's refuges.
        at: Option<Point>,
    },
    /// In the sandbox, puts this fish in the hands as if it had been caught here.
    Land(Specimen),
    /// In the sandbox, makes this fish the next to come to the bait, where it plays its trick.
    Call(Specimen),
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

impl Fishing {
    /// What the Use button would do for an angler's fishing now.
    pub(crate) fn command_at_hand(&self, actor: Actor, fishable: Result<(), PondRefusal>) -> Option<FishingCommand> {
        // On the bank the button belongs to the stall, the fire and the signpost.
        let drill = (actor.footing() == Footing::Ice).then_some(FishingCommand::Drill);
        // Both reel buttons work a lure, so neither can bring it in at once.
        let reel_in = matches!(self.of(actor.who).activity, Activity::Working(_)).then_some(FishingCommand::ReelIn);
        let uses = [FishingCommand::Net, FishingCommand::Dock, FishingCommand::TakeRod];
        uses.into_iter().chain(drill).chain(reel_in).find(|&command| self.check(command, actor, fishable).is_ok())
    }

    pub(crate) fn check(
        &self,
        command: FishingCommand,
        actor: Actor,
        fishable: Result<(), PondRefusal>,
    ) -> Result<(), Refusal> {
        use FishingCommand::*;
        match (command, &self.of(actor.who).activity) {
            (SetStyle(_) | SetTempo(_) | SetBiteAssist(_), _) | (Keep | Release, Activity::Landed(_)) => Ok(()),
            (Keep | Release, _) => Err(Obstacle::NoCatch.into()),
            (ReelIn, Activity::Idle | Activity::Landed(_) | Activity::ReelingIn(_)) => Err(Obstacle::NoLineOut.into()),
            (ReelIn, _) => Ok(()),
            (Dock, Activity::Waiting(wait)) => Ok(self.pods.check_dock(wait.bait(), actor)?),
            (Dock, _) => Err(Obstacle::NoLineOut.into()),
            (Net, _) => require(matches!(self.netting(actor), Some(Netting::Now(_))), Obstacle::NothingToNet),
            (Drill, Activity::Idle) => Ok(self.holes.check_drill(actor)?),
            (TakeRod, Activity::Idle) => Ok(self.pods.check_take_rod(actor)?),
            (Practise { .. } | Spar { .. } | Land(_) | Call(_), _) if !actor.env.is_sandbox() => {
                Err(Refusal::SandboxOnly)
            }
            (Practise { margin, .. } | Spar { margin, .. }, _) if !SPARRING_MARGINS.contains(margin) => {
                Err(Refusal::Unknown)
            }
            (Spar { at: Some(at), .. }, _) if actor.env.on_the_water(at) != at => Err(Refusal::Unknown),
            (Practise { fish, .. }, _) if actor.env.species(fish.species).is_none() => Err(Refusal::Unknown),
            (Practise { .. } | Spar { .. }, Activity::Idle) => self.ready_to_cast(actor, fishable).map(drop),
            (Land(fish), Activity::Idle) | (Call(fish), _) => {
                actor.env.species(fish.species).map(drop).ok_or(Refusal::Unknown)
            }
            (Drill | TakeRod | Practise { .. } | Spar { .. } | Land(_), _) => Err(Refusal::Busy),
        }
    }
}

pub(crate) fn apply(cx: &mut Context, command: FishingCommand) {
    match command {
        FishingCommand::SetStyle(style) => cx.angling_mut().style = style,
        FishingCommand::SetTempo(tempo) => cx.angling_mut().tempo = tempo,
        FishingCommand::SetBiteAssist(on) => cx.angling_mut().bite_assist = on,
        FishingCommand::Call(fish) => cx.angling_mut().call(fish),
        _ => cx.change_activity(|cx, activity| match (command, activity) {
            (FishingCommand::Keep, Activity::Landed(landing)) => landing.settle(cx, true),
            (FishingCommand::Release, Activity::Landed(landing)) => landing.settle(cx, false),
            (FishingCommand::Dock, Activity::Waiting(wait)) => pod::dock(cx, wait.into_bait()),
            (FishingCommand::ReelIn, activity) => give_up(cx, activity),
            (FishingCommand::Drill, _) => Drill::begin(cx),
            (FishingCommand::TakeRod, _) => pod::take_rod(cx),
            (FishingCommand::Net, _) => netting::net(cx),
            (FishingCommand::Land(fish), _) => landing::hand_over(cx, fish),
            (FishingCommand::Practise { fish, margin }, _) => practice::practise(cx, fish, margin),
            (FishingCommand::Spar { weight, pattern, margin, at }, _) => {
                practice::spar(cx, StagedFight::new(weight, pattern, margin), at)
            }
            (_, activity) => activity,
        }),
    }
}

/// Brings the line in at once, for a change of tackle, a journey or a rest.
pub(crate) fn lift_out(cx: &mut Context) {
    cx.change_activity(|cx, activity| {
        give_up(cx, activity);
        Activity::Idle
    });
}

/// An angler goes home with all their rods, and with any fish that is already in their hands.
pub(crate) fn pack_up(cx: &mut Context) {
    cx.change_activity(|cx, activity| match activity {
        Activity::Landed(landing) => landing.settle(cx, true),
        _ => Activity::Idle,
    });
    cx.angling_mut().break_off();
    cx.fishing.showing.take_if(|showing| showing.was_drawn_by(cx.angler.who));
    cx.fishing.pods.pack_up(cx.angler.who);
}

fn give_up(cx: &mut Context, activity: Activity) -> Activity {
    match activity {
        Activity::Drilling(_) | Activity::Charging(_) => Activity::Idle,
        Activity::Flying(flight) => reel_in(cx, flight.into_line()),
        Activity::Waiting(wait) => reel_in(cx, wait.into_bait().into_line()),
        Activity::Working(retrieve) => reel_in(cx, retrieve.into_line()),
        Activity::Striking(strike) => strike.lost(cx, Loss::CutLoose),
        Activity::Fighting(fighting) => fighting.lost(cx, Loss::CutLoose),
        Activity::Hauling(haul) => {
            cx.warn(Warning::JunkCameOff);
            wind_back(cx, haul.rig(cx.angling().steps))
        }
        Activity::Idle | Activity::Landed(_) | Activity::ReelingIn(_) => activity,
    }
}
