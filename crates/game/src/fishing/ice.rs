//! Drilling the ice, and holes that freeze over again.

use base::STEPS_PER_SECOND;
use serde::{Deserialize, Serialize};
use tackle::Tool;
use world::Point;

use super::{Fishing, FishingEvent, Hole, Obstacle, Phase, Turn, share};
use crate::{AnglerId, Game};

const DRILL_STEPS: u32 = 80;
/// Metres: how far ahead a hole is drilled, from how far it can be fished, and within which it is kept open.
const AHEAD: f32 = 1.5;
const WITHIN_REACH: f32 = 2.5;
const TENDED_WITHIN: f32 = 4.0;
pub const REFREEZE_SECONDS: f32 = 300.0;

fn is_auger(tool: Tool) -> bool {
    matches!(tool, Tool::Auger { .. })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Drill {
    at: Point,
}

impl Drill {
    pub(super) fn step(self, game: &mut Game, turn: &Turn) -> Fishing {
        if turn.steps < DRILL_STEPS {
            return Fishing::Drilling(self);
        }
        let (gear, catalogue) = game.gear_mut(turn.who);
        if gear.use_tool(catalogue, is_auger) {
            game.state.waterside.holes.push(Hole { at: self.at, frozen: 0.0 });
            game.report(turn.who, FishingEvent::Drilled(self.at));
        }
        Fishing::Idle
    }

    pub(super) fn view(&self, steps: u32) -> Phase<'static> {
        Phase::Drilling { at: self.at, through: share(steps, DRILL_STEPS) }
    }
}

impl Game {
    pub fn holes(&self) -> &[Hole] {
        &self.state.waterside.holes
    }

    pub(crate) fn hole_at_hand(&self, who: AnglerId) -> Option<Point> {
        let angler = self.angler(who).position;
        let near = self.holes().iter().map(|hole| hole.at).filter(|at| at.distance(angler) <= WITHIN_REACH);
        near.min_by(|one, other| one.distance(angler).total_cmp(&other.distance(angler)))
    }

    pub(super) fn check_drill(&self, who: AnglerId) -> Result<(), Obstacle> {
        if !self.conditions.frozen {
            Err(Obstacle::NoIce)
        } else if self.hole_at_hand(who).is_some() {
            Err(Obstacle::HoleHere)
        } else if self.gear(who).tools(self.catalogue()).any(|(tool, _)| is_auger(tool)) {
            Ok(())
        } else {
            Err(Obstacle::NoAuger)
        }
    }

    pub(super) fn begin_drilling(&mut self, who: AnglerId) -> Fishing {
        self.report(who, FishingEvent::BeganDrilling);
        Fishing::Drilling(Drill { at: self.on_the_water(self.angler(who).position.shift(0.0, AHEAD)) })
    }

    pub(super) fn refreeze_holes(&mut self) {
        let (anglers, holes) = (&self.state.anglers, &mut self.state.waterside.holes);
        if !self.conditions.frozen {
            holes.clear();
        }
        for hole in holes.iter_mut() {
            let tended = anglers.iter().any(|angler| angler.position.distance(hole.at) <= TENDED_WITHIN);
            hole.frozen = if tended { 0.0 } else { hole.frozen + 1.0 / (REFREEZE_SECONDS * STEPS_PER_SECOND as f32) };
        }
        for hole in holes.extract_if(.., |hole| hole.frozen >= 1.0).collect::<Vec<_>>() {
            self.report(AnglerId::FIRST, FishingEvent::HoleFroze(hole.at));
        }
    }
}
