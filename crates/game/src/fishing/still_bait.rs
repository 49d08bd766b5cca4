//! `StillBait`: a bait in the hand or on a pod, which drifts, is nibbled, and is taken.

use base::{STEPS_PER_SECOND, STEPS_PER_TICK, Specimen};
use bite::Intent;
use fight::{Bycatch, Snag};
use serde::{Deserialize, Serialize};
use world::Point;

use super::line::{Line, roll_snag};
use super::lottery::{self, Presentation};
use super::lurker::is_the_lurker;
use super::methods::Method;
use super::{Context, Signal, Stage, Visitor, share, tricks};
use crate::anglers::Actor;
use crate::environment::Environment;

/// A fish pulls the bait under in this long.
const TAKING_STEPS: u32 = 12;
const NIBBLE_STEPS: u32 = 18;
/// Chances each tick of a nibble from the fish that will take, and from one that is only passing.
const TAKER_NIBBLES: f32 = 0.2;
const PASSER_NIBBLES: f32 = 0.05;

/// What has hold of the bait.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Taker {
    Fish(Specimen),
    Bycatch(Bycatch),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Bite {
    taker: Taker,
    steps: u32,
    window: u32,
}

pub(super) enum BaitEvent {
    Nibbled,
    Bit,
    /// The window closed.
    LetGo(Taker),
    Snagged(Snag),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StillBait {
    line: Line,
    /// Steps into the present tug.
    nibble: Option<u32>,
    bite: Option<Bite>,
}

impl StillBait {
    pub(super) fn new(line: Line) -> Self {
        Self { line, nibble: None, bite: None }
    }

    /// A bait that `fish` has just taken, and will hold for `ticks`.
    pub(super) fn taken(line: Line, fish: Specimen, ticks: u32) -> Self {
        let bite = Bite { taker: Taker::Fish(fish), steps: 0, window: ticks * STEPS_PER_TICK };
        Self { line, nibble: None, bite: Some(bite) }
    }

    pub(super) fn line(&self) -> &Line {
        &self.line
    }

    pub(super) fn line_mut(&mut self) -> &mut Line {
        &mut self.line
    }

    pub(super) fn into_line(self) -> Line {
        self.line
    }

    pub(super) fn taker(&self) -> Option<Taker> {
        self.bite.map(|bite| bite.taker)
    }

    /// Steps for which the taker has had hold of it.
    pub(super) fn held_for(&self) -> Option<u32> {
        self.bite.map(|bite| bite.steps)
    }

    /// The taker, unless it is junk.
    pub(super) fn fish(&self) -> Option<Specimen> {
        if let Taker::Fish(fish) = self.taker()? { Some(fish) } else { None }
    }

    /// Gives the present bite a window of `ticks` from its start.
    pub(super) fn allow(&mut self, ticks: u32) {
        if let Some(bite) = &mut self.bite {
            bite.window = ticks * STEPS_PER_TICK;
        }
    }

    /// Moves with a boat.
    pub(super) fn tow(&mut self, across: f32, out: f32, env: &Environment) {
        self.line.at = env.on_the_water(self.line.at.shift(across, out));
    }

    /// Drifts for a step, until the line to a rod at `rod` comes tight.
    pub(super) fn drift(&mut self, rod: Point, actor: Actor) {
        let speed = self.line.method(actor).drift(&self.line, actor.env);
        let next = actor.env.on_the_water(self.line.at.shift(speed / STEPS_PER_SECOND as f32, 0.0));
        if rod.distance(next) <= rod.distance(self.line.at).max(self.line.setup.reach) {
            self.line.at = next;
        }
    }

    pub(super) fn step(&mut self, cx: &mut Context, rate: f32, attended: bool) -> Option<BaitEvent> {
        self.nibble = self.nibble.map(|steps| steps + 1).filter(|&steps| steps < NIBBLE_STEPS);
        if let Some(bite) = &mut self.bite {
            bite.steps = bite.steps.saturating_add(1);
            let gone = self.bite.take_if(|bite| bite.steps >= bite.window && !cx.is_first_catch());
            return gone.map(|bite| BaitEvent::LetGo(bite.taker));
        }
        if !cx.env().on_tick() {
            return None;
        }
        let (place, expected) = (self.line.at, self.line.taker().is_some());
        let how = Presentation { place, rate, band: None, called: false, favoured: None, attended };
        if let Some(fish) = lottery::present(cx, &mut self.line, how) {
            return Some(self.begin_bite(cx, Taker::Fish(fish)));
        }
        // A mishap takes a fish's place before that fish is seen, so the one in view is always the one that takes.
        if !expected
            && self
                .line
                .taker()
                .is_some_and(|taker| !is_the_lurker(cx, taker.fish) && !tricks::is_worked_for(cx, taker.fish))
            && let Some(event) = self.mishap(cx)
        {
            self.line.put_off_the_taker();
            return Some(event);
        }
        let chance = self.nibble_chance(self.line.method(cx.actor()));
        let is_free = self.nibble.is_none() && !cx.angling().is_being_tricked(&self.line);
        (is_free && chance > 0.0 && cx.luck().chance(chance)).then(|| {
            self.nibble = Some(0);
            BaitEvent::Nibbled
        })
    }

    fn mishap(&mut self, cx: &mut Context) -> Option<BaitEvent> {
        if let Some(snag) = roll_snag(cx, &self.line) {
            return Some(BaitEvent::Snagged(snag));
        }
        let bycatch = Bycatch::roll(cx.luck()).filter(|_| !cx.is_first_catch())?;
        Some(self.begin_bite(cx, Taker::Bycatch(bycatch)))
    }

    fn begin_bite(&mut self, cx: &Context, taker: Taker) -> BaitEvent {
        let ticks = self.line.method(cx.actor()).bite_ticks();
        let window = ticks * STEPS_PER_TICK;
        (self.nibble, self.bite) = (None, Some(Bite { taker, steps: 0, window }));
        BaitEvent::Bit
    }

    fn nibble_chance(&self, method: &dyn Method) -> f32 {
        let close = self.line.timer.visitor().filter(|visitor| visitor.stage().0 == bite::Stage::Inspecting);
        match close.map(|visitor| visitor.intent) {
            Some(Intent::Takes) => TAKER_NIBBLES,
            Some(Intent::Passes) => PASSER_NIBBLES,
            _ => self.line.timer.ticks_left().map_or(0.0, |left| method.tremble_chance(left)),
        }
    }

    pub(super) fn signal(&self) -> Signal {
        match (self.bite, self.nibble) {
            (Some(bite), _) => Signal::Bite(1.0 - share(bite.steps, bite.window)),
            (None, Some(steps)) => Signal::Nibble(share(steps, NIBBLE_STEPS)),
            (None, None) => Signal::Still,
        }
    }

    pub(super) fn visitor(&self) -> Option<Visitor> {
        match self.bite {
            Some(Bite { taker: Taker::Fish(fish), steps, .. }) => {
                Some(Visitor::new(fish, Stage::Taking, share(steps, TAKING_STEPS)))
            }
            _ => self.line.visitor(self.nibble.is_some()),
        }
    }
}
