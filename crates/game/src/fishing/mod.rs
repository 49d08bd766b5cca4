//! Fishing, from the wind-up to the fish on the bank.
//!
//! Each phase is a module with its own `step`, which takes the phase and returns the next one.

mod battle;
mod cast;
mod coach;
mod command;
mod event;
mod haul;
mod hookup;
mod ice;
mod line;
mod loss;
mod netting;
mod pod;
mod retrieve;
mod script;
mod soak;
mod strike;
mod table;
mod take;
#[cfg(test)]
mod tests;
mod view;
mod wait;

use std::mem::{discriminant, take};

use base::{STEPS_PER_TICK, Stream, WaterId};
use fight::{Difficulty, Preset, Style, Tempo};
use serde::{Deserialize, Serialize};
use world::Point;

pub use command::{FishingCommand, Obstacle};
pub use event::{FishingEvent, Warning};
pub use ice::REFREEZE_SECONDS;
pub use loss::Escapee;
pub use netting::{NET_REACH, NETTABLE_FROM, NETTING_EXPERIENCE, Netting};
pub use pod::{SELF_HOOKED_TICKS, SELF_HOOKING};
pub use retrieve::{
    FAST_TROLLING_THROTTLE, LONG_CAST, PATIENCE_TICKS, SLOWEST_TROLL, TOPWATER_PATIENCE_TICKS, TROLLING_THROTTLE,
};
pub use script::Script;
pub use soak::{BOTTOM_WINDOW_TICKS, FLOAT_WINDOW_TICKS, GRIP_PER_GRAM};
pub use table::lure_class;
pub(crate) use take::Take;
pub use view::*;
pub use wait::JIG_RHYTHM;

use crate::{AnglerId, Controls, Game, Mode};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Fishing {
    #[default]
    Idle,
    Drilling(ice::Drill),
    Charging(cast::Charge),
    Flying(Box<cast::Flight>),
    Waiting(Box<wait::Wait>),
    Working(Box<retrieve::Retrieve>),
    Striking(Box<strike::Strike>),
    Fighting(Box<battle::Battle>),
    Hauling(haul::Haul),
    Landed(battle::Landing),
    ReelingIn(line::Return),
}

/// One angler's part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Angling {
    phase: Fishing,
    /// Since the phase began.
    steps: u32,
    style: Style,
    tempo: Tempo,
    /// Bites are announced even by a preset that keeps them quiet.
    #[serde(default)]
    bite_assist: bool,
    clip: Option<(WaterId, Point)>,
    /// The bite clock of the last cast, which the next may carry on.
    carried: Option<line::Carried>,
    loss: Option<Postmortem>,
}

impl Angling {
    /// Forgets the cast and whatever was on it.
    pub(crate) fn break_off(&mut self) {
        *self = Self { style: self.style, tempo: self.tempo, bite_assist: self.bite_assist, ..Self::default() };
    }

    /// The fish that are landed, and neither kept nor let go yet.
    pub(crate) fn in_hand(&self) -> Vec<base::Specimen> {
        let Fishing::Landed(landing) = &self.phase else { return Vec::new() };
        [&[landing.catch().fish][..], &landing.catch().extras].concat()
    }

    pub(crate) fn is_idle(&self) -> bool {
        matches!(self.phase, Fishing::Idle)
    }
}

/// The part that all anglers share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Waterside {
    difficulty: Difficulty,
    casts: u32,
    pods: Vec<pod::Pod>,
    holes: Vec<Hole>,
    escapees: Vec<Escapee>,
    fights: Stream,
    /// Everything else that is left to chance.
    luck: Stream,
}

impl Waterside {
    pub(crate) fn clear(&mut self) {
        self.pods.clear();
        self.holes.clear();
    }

    pub(crate) fn new(seed: u64) -> Self {
        Self {
            difficulty: Difficulty::default(),
            casts: 0,
            pods: Vec::new(),
            holes: Vec::new(),
            escapees: Vec::new(),
            fights: Stream::new(seed, "fight"),
            luck: Stream::new(seed, "angler's luck"),
        }
    }
}

/// One step of one angler.
#[derive(Clone, Copy)]
struct Turn {
    who: AnglerId,
    now: Controls,
    before: Controls,
    /// Since the phase began, this one included.
    steps: u32,
}

impl Turn {
    fn pressed(&self, button: fn(&Controls) -> bool) -> bool {
        button(&self.now) && !button(&self.before)
    }

    fn pressed_a(&self) -> bool {
        self.pressed(|controls| controls.reel_a)
    }
}

fn share(part: u32, whole: u32) -> f32 {
    (part as f32 / whole as f32).min(1.0)
}

impl Game {
    pub fn fishing(&self, who: AnglerId) -> FishingView<'_> {
        let view = self.fishing_uncoached(who);
        FishingView { hint: self.hint(who, &view.phase), ..view }
    }

    /// The same view without its hint, which is most of the cost.
    pub fn fishing_uncoached(&self, who: AnglerId) -> FishingView<'_> {
        let angling = &self.angler(who).angling;
        let steps = angling.steps;
        let (phase, rig, visitor) = match &angling.phase {
            Fishing::Idle => (Phase::Idle, None, None),
            Fishing::Drilling(drill) => (drill.view(steps), None, None),
            Fishing::Charging(charge) => (charge.view(self, who, steps), None, None),
            Fishing::Flying(flight) => (flight.view(steps), Some(flight.rig(steps)), None),
            Fishing::Waiting(wait) => (wait.view(), Some(wait.soak().line().at), wait.soak().visitor()),
            Fishing::Working(retrieve) => (retrieve.view(), Some(retrieve.line().at), retrieve.line().visitor(false)),
            Fishing::Striking(strike) => (strike.view(), Some(strike.rig()), strike.visitor()),
            Fishing::Fighting(battle) => (battle.view(), Some(battle.rig()), None),
            Fishing::Hauling(haul) => (haul.view(steps), Some(haul.rig(steps)), None),
            Fishing::Landed(landing) => (Phase::Landed(landing.catch()), None, None),
            Fishing::ReelingIn(back) => (back.view(steps), Some(back.rig(steps)), None),
        };

        FishingView { phase, steps, rig, visitor, clip: self.clip(who), loss: angling.loss.as_ref(), hint: None }
    }

    pub fn fight_style(&self, who: AnglerId) -> Style {
        self.angler(who).angling.style
    }

    pub fn tempo(&self, who: AnglerId) -> Tempo {
        self.angler(who).angling.tempo
    }

    pub fn has_bite_assist(&self, who: AnglerId) -> bool {
        self.angler(who).angling.bite_assist
    }

    /// Whether a bite is told by more than the float or the rod tip.
    fn loud_bites(&self, who: AnglerId) -> bool {
        self.preset().loud_bites || self.has_bite_assist(who)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.state.waterside.difficulty
    }

    pub fn preset(&self) -> Preset {
        *self.content.presets.get(self.difficulty())
    }

    /// Casts that have landed in this profile's life.
    pub fn lifetime_casts(&self) -> u32 {
        self.state.waterside.casts
    }

    /// One step of an angler's hands on the rod.
    pub(crate) fn fish(&mut self, who: AnglerId, controls: Controls) {
        let before = self.angler(who).held;
        let angling = self.angling_mut(who);
        angling.steps = angling.steps.saturating_add(1);
        let turn = Turn { who, now: controls, before, steps: angling.steps };
        self.change_phase(who, |game, phase| match phase {
            Fishing::Idle => cast::idle(game, &turn),
            Fishing::Drilling(drill) => drill.step(game, &turn),
            Fishing::Charging(charge) => charge.step(game, &turn),
            Fishing::Flying(flight) => flight.step(game, &turn),
            Fishing::Waiting(wait) => wait.step(game, &turn),
            Fishing::Working(retrieve) => retrieve.step(game, &turn),
            Fishing::Striking(strike) => strike.step(game, &turn),
            Fishing::Fighting(battle) => battle.step(game, &turn),
            Fishing::Hauling(haul) => haul.step(game, &turn),
            Fishing::Landed(landing) => Fishing::Landed(landing),
            Fishing::ReelingIn(back) => back.step(&turn),
        });
    }

    /// One step of what fishes on, or freezes over, by itself.
    pub(crate) fn tend_the_waterside(&mut self) {
        self.tend_pods();
        self.refreeze_holes();
        self.glimpse_the_named();
    }

    /// Nothing fishes on through a journey or a rest.
    pub(crate) fn leave_the_waterside(&mut self) {
        self.state.waterside.clear();
        for angler in &mut self.state.anglers {
            (angler.angling.carried, angler.angling.loss) = (None, None);
        }
    }

    /// An angler goes home with all their rods, and with any fish that is already in their hands.
    pub(crate) fn pack_up(&mut self, who: AnglerId) {
        self.change_phase(who, |game, phase| match phase {
            Fishing::Landed(landing) => landing.settle(game, who, true),
            _ => Fishing::Idle,
        });
        self.angling_mut(who).break_off();
        self.state.waterside.pods.retain(|pod| pod.owner != who);
    }

    fn change_phase(&mut self, who: AnglerId, change: impl FnOnce(&mut Self, Fishing) -> Fishing) {
        let phase = take(&mut self.angling_mut(who).phase);
        let was = discriminant(&phase);
        let next = change(self, phase);
        let angling = self.angling_mut(who);
        if discriminant(&next) != was {
            angling.steps = 0;
        }
        angling.phase = next;
    }

    fn angling_mut(&mut self, who: AnglerId) -> &mut Angling {
        &mut self.angler_mut(who).angling
    }

    fn report(&mut self, who: AnglerId, event: FishingEvent) {
        self.tell(who, event.into());
    }

    fn warn(&mut self, who: AnglerId, warning: Warning) {
        self.report(who, FishingEvent::Warned(warning));
    }

    fn luck(&mut self) -> &mut Stream {
        &mut self.state.waterside.luck
    }

    fn on_tick(&self) -> bool {
        self.played().is_multiple_of(STEPS_PER_TICK.into())
    }

    /// A career's first fish cannot be lost, and nothing else takes its place.
    fn sheltered(&self) -> bool {
        self.mode() == Mode::Career && self.log().species_found() == 0
    }
}
