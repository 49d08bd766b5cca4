//! A line in the water, whatever is on the end of it, and winding it back in.

use base::{SpeciesId, Specimen};
use bite::{Intent, Vigil};
use fight::{Band, Preset, Snag};
use serde::{Deserialize, Serialize};
use tackle::{KitId, Setup};
use world::Point;

use super::{Fishing, FishingEvent, Phase, Stage, Take, Turn, Visitor, share};
use crate::lore::Watch;
use crate::{AnglerId, Game};

/// Long enough for the last press of a retrieve not to start the next cast.
const SHORTEST_RETURN_STEPS: u32 = 24;
const RETURN_STEPS_PER_METRE: f32 = 1.5;
/// Sunken branches catch a rig this many times as often as open water.
const SNAGS_AMONG_BRANCHES: f32 = 2.0;
/// The nearest that a rig comes to the water's edges, in metres.
const EDGE: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Line {
    pub(super) kit: KitId,
    /// As it was at the cast. A kit cannot be changed while it is out.
    pub(super) setup: Setup,
    pub(super) landed_at: Point,
    pub(super) at: Point,
    pub(super) vigil: Vigil,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Carried {
    pub(super) kit: KitId,
    pub(super) vigil: Vigil,
}

impl Line {
    /// The fish at the bait that means to take it.
    pub(super) fn taker(&self) -> Option<&bite::Visitor> {
        self.vigil.visitor().filter(|visitor| visitor.intent == Intent::Takes)
    }

    pub(super) fn visitor(&self, nibbling: bool) -> Option<Visitor> {
        let visitor = self.vigil.visitor()?;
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

/// How a line fishes during one tick.
#[derive(Clone, Copy)]
pub(super) struct Presentation {
    pub(super) place: Point,
    pub(super) rate: f32,
    pub(super) band: Option<Band>,
    /// The band was called by a cadence, not rolled, and the reel is turning.
    pub(super) called: bool,
    pub(super) favoured: Option<SpeciesId>,
    pub(super) attended: bool,
}

impl Game {
    /// One tick of the bite clock. Returns the fish at the moment that it takes.
    pub(super) fn present(&mut self, who: AnglerId, line: &mut Line, how: Presentation) -> Option<Specimen> {
        let Presentation { place, rate, band, called, favoured, attended } = how;
        if line.taker().is_none()
            && let Some(legend) =
                self.be_stalked(&Take { place, ..self.take_on(who, line, band.filter(|_| called)) }, rate)
        {
            line.vigil = Vigil::default();
            return Some(legend);
        }
        let favoured = favoured.or_else(|| self.escapee_at(place).map(|escapee| escapee.fish.species));
        let longest_wait_seconds = self.preset().longest_wait_seconds;
        let watch = Watch { setup: &line.setup, place, rate, favoured, longest_wait_seconds, attended };
        let drawn = self.watch(who, &mut line.vigil, watch)?;
        let drawn = self.born_wild(drawn);
        self.decide_take(Take { place, ..self.take_on(who, line, band) }, drawn)
    }

    /// The nearest place to `place` that is on the water.
    pub(super) fn on_the_water(&self, place: Point) -> Point {
        let water = self.water();
        let place = Point::new(place.x.clamp(EDGE, water.length() - EDGE), place.y.clamp(EDGE, water.reach() - EDGE));
        water.yard.as_ref().map_or(place, |yard| yard.pond.confine(place))
    }

    /// Whether the water has frozen over a line, or thawed around an ice rod.
    pub(super) fn overtaken_by_the_season(&self, line: &Line) -> bool {
        self.conditions.frozen != line.setup.blank.ice
    }

    pub(super) fn roll_snag(&mut self, line: &Line) -> Option<Snag> {
        let branches = self.water().cell(line.at).cover == base::Cover::Snags;
        let risk = line.setup.effects.snag * if branches { SNAGS_AMONG_BRANCHES } else { 1.0 };
        let preset = Preset { snags: self.preset().snags * risk, ..self.preset() };
        preset.snag(line.setup.blank.ice, self.luck()).filter(|_| !self.sheltered())
    }

    pub(super) fn suffer_snag(&mut self, who: AnglerId, kit: KitId, snag: Snag) {
        self.fray(who, kit, snag.wear());
        if snag == Snag::Dead {
            let (gear, catalogue) = self.gear_mut(who);
            gear.lose_rig(catalogue, kit);
        }
        self.report(who, FishingEvent::Snagged(snag));
    }

    /// Wears a line by `percent` at the full rate.
    pub(super) fn fray(&mut self, who: AnglerId, kit: KitId, percent: f32) {
        let percent = percent * self.preset().wear;
        let (gear, catalogue) = self.gear_mut(who);
        gear.wear_line(catalogue, kit, percent);
    }

    /// Winds in a line with nothing on it, and keeps its bite clock for the next cast.
    pub(super) fn reel_in(&mut self, who: AnglerId, line: Line) -> Fishing {
        self.angling_mut(who).carried = Some(Carried { kit: line.kit, vigil: line.vigil });
        self.report(who, FishingEvent::ReeledIn);
        self.wind_back(who, line.at)
    }

    pub(super) fn wind_back(&self, who: AnglerId, from: Point) -> Fishing {
        Fishing::ReelingIn(Return { from, to: self.angler(who).position })
    }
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

    pub(super) fn step(self, turn: &Turn) -> Fishing {
        if self.through(turn.steps) < 1.0 { Fishing::ReelingIn(self) } else { Fishing::Idle }
    }

    pub(super) fn view(&self, steps: u32) -> Phase<'static> {
        Phase::ReelingIn { through: self.through(steps) }
    }

    pub(super) fn rig(&self, steps: u32) -> Point {
        self.from.toward(self.to, self.through(steps))
    }
}
