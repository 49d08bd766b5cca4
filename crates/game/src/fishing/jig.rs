//! `Jig`: the depth of an ice jig, the shoal under its hole, and the fish that has to be teased into taking.
//!
//! Depths are shares of the water under the hole: 0 at the ice, and 1 on the bed. Each beat lifts the jig and it sinks
//! in between, so a quick beat climbs and a slow one falls, and one button does all that the stick does.

use std::f32::consts::TAU;

use base::{Rng, STEPS_PER_SECOND, Span};
use fight::{Action, LureWork, Reel, Rhythm, Style};
use serde::{Deserialize, Serialize};

use super::still_bait::StillBait;
use super::{Context, FishingEvent, Turn};
use crate::environment::Environment;

const SECOND: f32 = STEPS_PER_SECOND as f32;
/// Depth a step: a jig that has not been worked yet falls freely, a worked one sinks, and the stick moves either.
const FREE_FALL: f32 = 0.3 / SECOND;
const SINKING: f32 = 0.1 / SECOND;
const STICK: f32 = 0.3 / SECOND;
/// One beat lifts it by what it sinks in the middle of the rhythm, and spends this share of what is left each step.
const LIFT: f32 = 0.075;
const LIFT_EASING: f32 = 0.2;

/// The middle of the shoal swings between these depths, once in this many steps.
const SHOAL_DEPTHS: Span<f32> = Span { min: 0.38, max: 0.86 };
const SHOAL_SWING_STEPS: u32 = 70 * STEPS_PER_SECOND;
/// The shoal reaches this far above and below its middle.
pub const SHOAL_SPREAD: f32 = 0.12;
/// Away from the shoal, a worked jig runs the bite clock at this share of its pace.
const AWAY_FROM_THE_SHOAL: f32 = 0.35;

/// A fish hangs this far under a jig, and rises after it by at most this much a step.
const HANGS_BELOW: f32 = 0.04;
const FOLLOWING: f32 = 0.08 / SECOND;
/// It takes once it has been led up this far, or after this many steps of a lively jig that goes nowhere.
const LED_UP: f32 = 0.16;
const WORN_DOWN_STEPS: f32 = 8.0 * SECOND;
/// It gives up on a jig that is this far above or below it.
const OUT_OF_SIGHT: f32 = 0.2;
/// A jig is best kept this far above a fish that follows it.
const BEST_LEAD: f32 = 0.09;
/// In the Automatic style the hand leans the stick fully for a jig that is this far from where it should be.
const AUTOMATIC_REACH: f32 = 0.1;

/// Why a fish turned away from a jig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JigFault {
    TooFast,
    /// It was left still, or let fall.
    Lifeless,
}

/// The fish that has left the shoal to look at the jig.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Follower {
    pub depth: f32,
    /// It takes at 1.
    pub keenness: f32,
}

/// What can be seen under a hole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JigView {
    pub depth: f32,
    /// The depth of the middle of the shoal.
    pub shoal: f32,
    pub follower: Option<Follower>,
}

impl JigView {
    pub fn is_in_the_shoal(&self) -> bool {
        (self.depth - self.shoal).abs() <= SHOAL_SPREAD
    }

    /// How far the jig is below the best place for it: a little above its follower, or else amid the shoal.
    pub fn too_deep_by(&self) -> f32 {
        self.depth - self.follower.map_or(self.shoal, |fish| fish.depth - BEST_LEAD)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Jig {
    work: LureWork,
    depth: f32,
    /// What is left of the latest beat's lift.
    lift: f32,
    follower: Option<Follower>,
}

impl Jig {
    pub(super) fn new(rhythm: Rhythm) -> Self {
        Self { work: LureWork::new(rhythm), depth: 0.0, lift: 0.0, follower: None }
    }

    pub(super) fn work(&self) -> &LureWork {
        &self.work
    }

    pub(super) fn view(&self, bait: &StillBait, env: &Environment) -> JigView {
        // Each hole has a shoal of its own.
        let hole = bait.line().landed_at;
        let mut rng =
            Rng::at(env.seed(), "ice shoals", (u64::from(hole.x.to_bits()) << 32) | u64::from(hole.y.to_bits()));
        let swung = (env.played() % u64::from(SHOAL_SWING_STEPS)) as f32 / SHOAL_SWING_STEPS as f32 + rng.unit();
        let Span { min, max } = SHOAL_DEPTHS;
        let shoal = min + (max - min) * (0.5 + 0.5 * libm::sinf(TAU * swung));
        JigView { depth: self.depth, shoal, follower: self.follower }
    }

    /// One step of the hand. Returns how fast the bite clock runs.
    pub(super) fn step(&mut self, cx: &mut Context, turn: &Turn, bait: &mut StillBait) -> f32 {
        let has_a_taker = bait.line().taker().is_some() && !cx.angling().is_being_tricked(bait.line());
        let view = self.view(bait, cx.env());
        self.follower.take_if(|_| !has_a_taker && bait.fish().is_none());
        if bait.taker().is_none() && cx.angling().tempo.moves_at(turn.steps) {
            let automatic = cx.angling().style == Style::Automatic;
            self.sway(turn, if automatic { view.too_deep_by() / AUTOMATIC_REACH } else { turn.now.out });
            if let Err(fault) = self.tease() {
                self.follower = None;
                bait.line_mut().put_off_the_taker();
                cx.report(FishingEvent::JigRefused(fault));
                return 0.0;
            }
        }
        // A jig carries bait, so even a dead one is worth something.
        let (pace, still) = (self.work.action().map_or(0.0, Action::pace), Action::Resting.pace());
        match self.follower {
            Some(fish) if fish.keenness >= 1.0 => Action::Pinned.pace(),
            Some(_) => 0.0,
            None if has_a_taker && pace > still && view.is_in_the_shoal() => {
                self.follower = Some(Follower { depth: self.depth + HANGS_BELOW, keenness: 0.0 });
                cx.report(FishingEvent::JigFollowed);
                0.0
            }
            None if has_a_taker => still,
            None if view.is_in_the_shoal() => pace.max(still),
            None => (pace * AWAY_FROM_THE_SHOAL).max(still),
        }
    }

    /// `stick` lifts the jig at 1, and lowers it at -1.
    fn sway(&mut self, turn: &Turn, stick: f32) {
        if turn.now.reel_a && self.work.held().is_none() {
            self.lift += LIFT;
        }
        self.work.step(turn.now.reel_a.then_some(Reel::A), false);
        let lifted = self.lift * LIFT_EASING;
        self.lift -= lifted;
        let fall = if self.work.action().is_none() { FREE_FALL } else { SINKING };
        let steered = if stick.is_finite() { STICK * stick.clamp(-1.0, 1.0) } else { 0.0 };
        self.depth = (self.depth + fall - lifted - steered).clamp(0.0, 1.0);
    }

    /// One step of the follower making up its mind.
    fn tease(&mut self) -> Result<(), JigFault> {
        let Some(fish) = self.follower.as_mut().filter(|fish| fish.keenness < 1.0) else { return Ok(()) };
        let (lead, action) = (fish.depth - self.depth, self.work.action());
        if lead > OUT_OF_SIGHT {
            return Err(JigFault::TooFast);
        }
        if lead < -OUT_OF_SIGHT || action == Some(Action::Dead) {
            return Err(JigFault::Lifeless);
        }
        let risen = (lead - HANGS_BELOW).clamp(0.0, FOLLOWING);
        fish.depth -= risen;
        fish.keenness =
            (fish.keenness + risen / LED_UP + f32::from(action == Some(Action::Lively)) / WORN_DOWN_STEPS).min(1.0);
        Ok(())
    }
}
