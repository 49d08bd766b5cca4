//! Ice fishing: a jig worked through a drilled hole, which freezes over again once it is left.

use base::{STEPS_PER_SECOND, Span};
use content::Deed;
use fight::Rhythm;
use save::{Stored, Unfit, restore};
use serde::{Deserialize, Serialize};
use tackle::{Setup, Tool};
use world::Point;

use super::Method;
use crate::anglers::Actor;
use crate::environment::Environment;
use crate::fishing::cast::Flight;
use crate::fishing::line::Line;
use crate::fishing::{Activity, Context, FishingEvent, Hole, Obstacle, Phase, Turn, share};
use crate::outbox::Outbox;
use crate::{AnglerId, Refusal};

/// A lift of the jig about every three quarters of a second.
pub const JIG_RHYTHM: Rhythm = Rhythm { gap: Span { min: 10, max: 20 }, patience: 30 };
const DRILL_STEPS: u32 = 80;
/// Metres: how far ahead a hole is drilled, from how far it can be fished, and within which it is kept open.
pub const HOLE_AHEAD: f32 = 1.5;
const WITHIN_REACH: f32 = 2.5;
const TENDED_WITHIN: f32 = 4.0;
pub const REFREEZE_SECONDS: f32 = 300.0;

pub(super) struct Ice;

impl Method for Ice {
    fn deed(&self) -> Option<Deed> {
        Some(Deed::IceCatch)
    }

    fn needs_ice(&self) -> bool {
        true
    }

    /// The jig drops straight into the hole at hand. With none, the angler drills one.
    fn begin(&self, cx: &mut Context, setup: Setup) -> Result<Activity, Refusal> {
        if let Some(hole) = cx.fishing.holes.at_hand(cx.position()) {
            return Ok(Flight::begin(cx, setup, hole));
        }
        cx.fishing.holes.check_drill(cx.actor())?;
        Ok(Drill::begin(cx))
    }

    /// There is no cast for a clip to repeat.
    fn tend(&self, _cx: &mut Context, _line: &Line, _turn: &Turn) {}

    fn jig(&self) -> Option<Rhythm> {
        Some(JIG_RHYTHM)
    }
}

fn is_auger(tool: Tool) -> bool {
    matches!(tool, Tool::Auger { .. })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::fishing) struct Drill {
    at: Point,
}

impl Drill {
    pub(in crate::fishing) fn begin(cx: &mut Context) -> Activity {
        cx.report(FishingEvent::BeganDrilling);
        Activity::Drilling(Self { at: cx.env().on_the_water(cx.position().shift(0.0, HOLE_AHEAD)) })
    }

    pub(in crate::fishing) fn step(self, cx: &mut Context, turn: &Turn) -> Activity {
        if turn.steps < DRILL_STEPS {
            return Activity::Drilling(self);
        }
        let (gear, catalogue) = cx.angler.gear_mut();
        if gear.use_tool(catalogue, is_auger) {
            cx.fishing.holes.0.push(Hole { at: self.at, frozen: 0.0 });
            cx.report(FishingEvent::Drilled(self.at));
        }
        Activity::Idle
    }

    pub(in crate::fishing) fn view(&self, steps: u32) -> Phase<'static> {
        Phase::Drilling { at: self.at, through: share(steps, DRILL_STEPS) }
    }
}

/// The holes in this water's ice.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Holes(Vec<Hole>);

impl Stored for Holes {
    type Shape = Vec<save::IceHole>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

impl Holes {
    pub(in crate::fishing) fn keep_on_the_water(&mut self, env: &Environment) {
        self.0.retain(|hole| env.on_the_water(hole.at) == hole.at);
    }

    pub(crate) fn all(&self) -> &[Hole] {
        &self.0
    }

    /// The nearest that can be fished from `angler`.
    pub(crate) fn at_hand(&self, angler: Point) -> Option<Point> {
        let near = self.0.iter().map(|hole| hole.at).filter(|at| at.distance(angler) <= WITHIN_REACH);
        near.min_by(|one, other| one.distance(angler).total_cmp(&other.distance(angler)))
    }

    pub(in crate::fishing) fn check_drill(&self, actor: Actor) -> Result<(), Obstacle> {
        let ahead = actor.position().shift(0.0, HOLE_AHEAD);
        if !actor.env.is_frozen() || actor.env.water().open_work().is_some_and(|site| site.covers(ahead, 0.0)) {
            Err(Obstacle::NoIce)
        } else if self.at_hand(actor.position()).is_some() {
            Err(Obstacle::HoleHere)
        } else if actor.gear().tools(actor.env.catalogue()).any(|(tool, _)| is_auger(tool)) {
            Ok(())
        } else {
            Err(Obstacle::NoAuger)
        }
    }

    pub(in crate::fishing) fn refreeze(
        &mut self,
        anglers: impl Iterator<Item = Point> + Clone,
        env: &Environment,
        out: &mut Outbox,
    ) {
        if !env.is_frozen() {
            self.0.clear();
        }
        for hole in &mut self.0 {
            let tended = anglers.clone().any(|angler| angler.distance(hole.at) <= TENDED_WITHIN);
            hole.frozen = if tended { 0.0 } else { hole.frozen + 1.0 / (REFREEZE_SECONDS * STEPS_PER_SECOND as f32) };
        }
        for hole in self.0.extract_if(.., |hole| hole.frozen >= 1.0) {
            out.tell(AnglerId::FIRST, FishingEvent::HoleFroze(hole.at));
        }
    }
}
