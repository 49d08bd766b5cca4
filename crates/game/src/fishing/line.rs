//! A line in the water, whatever is on the end of it, and winding it back in.

use bite::{BiteTimer, Intent};
use fight::{Preset, Snag};
use save::Stored;
use serde::{Deserialize, Serialize};
use tackle::{KitId, Setup};
use world::Point;

use super::methods::{self, Method};
use super::{Activity, Context, FishingEvent, Phase, Stage, Turn, Visitor, knacks, share};
use crate::anglers::Actor;
use crate::career::Skill;

/// Long enough for the last press of a retrieve not to start the next cast.
const SHORTEST_RETURN_STEPS: u32 = 24;
const RETURN_STEPS_PER_METRE: f32 = 1.5;
/// Sunken branches catch a rig this many times as often as open water.
const SNAGS_AMONG_BRANCHES: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Line {
    pub(super) kit: KitId,
    /// As it was at the cast. A kit cannot be changed while it is out.
    pub(super) setup: Setup,
    pub(super) landed_at: Point,
    pub(super) at: Point,
    pub(super) timer: BiteTimer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Carried {
    pub(super) kit: KitId,
    pub(super) timer: BiteTimer,
}

impl Line {
    pub(super) fn method(&self, actor: Actor) -> &'static dyn Method {
        methods::of(&self.setup, actor.footing())
    }

    /// Whether the water has frozen over it, or thawed around it if it went through the ice.
    pub(super) fn is_out_of_season(&self, actor: Actor) -> bool {
        actor.env.is_frozen() != self.method(actor).needs_ice()
    }

    pub(super) fn store_take(&self, fish: base::Specimen) -> save::Take {
        save::Take { rod: self.kit.store(), at: self.at.store(), fish: fish.store() }
    }

    /// The fish at the bait that means to take it.
    pub(super) fn taker(&self) -> Option<&bite::Visitor> {
        self.timer.visitor().filter(|visitor| visitor.intent == Intent::Takes)
    }

    /// The fish that was about to take goes away, and the wait begins again.
    pub(super) fn put_off_the_taker(&mut self) {
        self.timer = BiteTimer::default();
    }

    pub(super) fn visitor(&self, nibbling: bool) -> Option<Visitor> {
        let visitor = self.timer.visitor()?;
        let (stage, through) = visitor.stage();
        let stage = match stage {
            bite::Stage::Approaching => Stage::Coming,
            bite::Stage::Inspecting if nibbling => Stage::Nibbling,
            bite::Stage::Inspecting => Stage::Inspecting,
            bite::Stage::Leaving => Stage::Leaving,
        };
        let objection = if let Intent::Refuses(fact) = visitor.intent { Some(fact) } else { None };
        Some(Visitor { objection, ..Visitor::new(visitor.fish, stage, through) })
    }
}

pub(super) fn roll_snag(cx: &mut Context, line: &Line) -> Option<Snag> {
    let (env, through_ice) = (cx.env(), line.method(cx.actor()).needs_ice());
    let branches = env.water().cell(line.at).cover == base::Cover::Snags;
    let risk = line.setup.effects.snag * if branches { SNAGS_AMONG_BRANCHES } else { 1.0 };
    let preset = Preset { snags: env.preset().snags * risk, ..env.preset() };
    let snag = preset.snag(through_ice, cx.luck()).filter(|_| !cx.is_first_catch())?;
    Some(if cx.career.has_knack(Skill::Frugal) { Snag::Light } else { snag })
}

pub(super) fn suffer_snag(cx: &mut Context, kit: KitId, snag: Snag) {
    cx.fray(kit, snag.wear());
    if snag == Snag::Dead {
        cx.lose_rig(kit);
    }
    if snag == Snag::Dead || !knacks::salvage(cx) {
        cx.report(FishingEvent::Snagged(snag));
    }
}

/// Winds in a line with nothing on it, and keeps its bite timer for the next cast.
pub(super) fn reel_in(cx: &mut Context, line: Line) -> Activity {
    cx.angling_mut().carried = Some(Carried { kit: line.kit, timer: line.timer });
    cx.report(FishingEvent::ReeledIn);
    wind_back(cx, line.at)
}

pub(super) fn wind_back(cx: &Context, from: Point) -> Activity {
    Activity::ReelingIn(Return { from, to: cx.position() })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Return {
    from: Point,
    to: Point,
}

impl Return {
    fn through(&self, steps: u32) -> f32 {
        share(steps, SHORTEST_RETURN_STEPS + (self.from.distance(self.to) * RETURN_STEPS_PER_METRE) as u32)
    }

    pub(super) fn step(self, turn: &Turn) -> Activity {
        if self.through(turn.steps) < 1.0 { Activity::ReelingIn(self) } else { Activity::Idle }
    }

    pub(super) fn view(&self, steps: u32) -> Phase<'static> {
        Phase::ReelingIn { through: self.through(steps) }
    }

    pub(super) fn rig(&self, steps: u32) -> Point {
        self.from.toward(self.to, self.through(steps))
    }
}
