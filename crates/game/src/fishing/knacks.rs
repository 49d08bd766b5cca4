//! The knacks that end the six skills' paths. None changes which species bites, or where, so advice holds with any.

use base::{Specimen, TICKS_PER_SECOND, closed_set};
use fight::{Bycatch, Style, TimingBar};

use super::line::Line;
use super::{Activity, Angling, Context, FishingEvent, Target, haul};
use crate::career::{Career, Log, Skill};

/// Frugal: the chance that what a rig was snagged on is treasure.
const TREASURE_IN_A_SNAG: f32 = 0.25;
/// Finesse: a strike is perfect within this many steps of the bite, or within this share of a lure's green.
const PERFECT_STEPS: u32 = 24;
pub const PERFECT_SHARE: f32 = 0.25;
/// Angler's Luck: the chance after each catch that the water glitters somewhere new.
const GLITTER_CHANCE: f32 = 0.35;
/// It lies between these shares of the rod's reach, at least so many metres out, and so many radians to either side.
const GLITTER_OUT: (f32, f32) = (0.5, 0.9);
const NEAREST_GLITTER: f32 = 3.0;
const GLITTER_ASIDE: f32 = 0.6;
/// Its radius in metres, and so much more for each metre out, where a cast is harder to place.
const GLITTER_RADIUS: (f32, f32) = (1.0, 0.06);
/// A fish that takes there is as big as the best of this many.
const BEST_OF: f32 = 4.0;

closed_set! {
    /// A knack has acted.
    pub enum KnackEvent {
        /// Frugal: a snag gave up what it held.
        Salvaged = "salvaged",
        /// Frugal: the line parted, and the rig came back.
        RigSaved = "rig_saved",
        /// Finesse: the fish begins its fight dazed.
        PerfectStrike = "perfect_strike",
        /// Keen Sense: the fish that is coming will take.
        SensedABite = "sensed_a_bite",
        /// Steady Hand: the fish would have been lost.
        Held = "held",
        /// Naturalist: the fish that is coming to take is not in the album, or would beat its record there.
        SawAStranger = "saw_a_stranger",
        SawARecord = "saw_a_record",
        /// Angler's Luck: the water began to glitter, and a fish took there.
        Glittered = "glittered",
        LuckyTake = "lucky_take",
    }
}

/// What a naturalist can tell of a fish in the water. The name of one that is not in the album still waits for the bank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recognition {
    Stranger,
    Known { fish: Specimen, is_a_record: bool },
}

impl Recognition {
    pub(crate) fn of(fish: Specimen, log: &Log) -> Self {
        log.record(fish.species)
            .map_or(Self::Stranger, |it| Self::Known { fish, is_a_record: fish.weight > it.best.weight })
    }
}

impl Angling {
    pub(crate) fn seconds_to_a_bite(&self) -> Option<f32> {
        let line = match &self.activity {
            Activity::Waiting(wait) => wait.bait().line(),
            Activity::Working(retrieve) => retrieve.line(),
            _ => return None,
        };
        Some(line.timer.ticks_left()? / TICKS_PER_SECOND as f32)
    }

    pub(crate) fn has_not_been_reprieved(&self) -> bool {
        matches!(&self.activity, Activity::Fighting(fighting) if !fighting.was_reprieved())
    }

    /// It goes with the knack, if that is given up.
    pub(crate) fn glitter(&self, career: &Career) -> Option<Target> {
        self.glitter.filter(|_| career.has_knack(Skill::AnglersLuck))
    }
}

/// Tells that a knack acts, if the angler has it. Returns whether they do.
pub(super) fn acts(cx: &mut Context, skill: Skill, event: KnackEvent) -> bool {
    let has_it = cx.career.has_knack(skill);
    if has_it {
        cx.report(FishingEvent::Knack(event));
    }
    has_it
}

/// Brings up what a rig was snagged on. Returns whether the angler knows how.
pub(super) fn salvage(cx: &mut Context) -> bool {
    let knows_how = acts(cx, Skill::Frugal, KnackEvent::Salvaged);
    if knows_how {
        let bycatch = if cx.luck().chance(TREASURE_IN_A_SNAG) { Bycatch::Treasure } else { Bycatch::Junk };
        haul::find(cx, bycatch);
    }
    knows_how
}

/// Whether a strike that comes `steps` after a still bait's bite is perfect.
pub(super) fn is_prompt(cx: &Context, steps: u32) -> bool {
    cx.angling().tempo.reached(steps) <= PERFECT_STEPS
}

pub(super) fn is_dead_centre(bar: &TimingBar) -> bool {
    (bar.marker() - bar.centre).abs() <= PERFECT_SHARE * bar.green
}

/// Dazes the fish of a fight that has just begun with a perfect strike. A tiddler has no fight to lose.
pub(super) fn daze(cx: &mut Context, mut activity: Activity) -> Activity {
    if let Activity::Fighting(fighting) = &mut activity
        && cx.career.has_knack(Skill::Finesse)
        && fighting.daze()
    {
        cx.report(FishingEvent::Knack(KnackEvent::PerfectStrike));
    }
    activity
}

/// `fish` has come into view, and means to take.
pub(super) fn notice_a_taker(cx: &mut Context, fish: Specimen) {
    let sight = match Recognition::of(fish, cx.career.log()) {
        Recognition::Stranger => Some(KnackEvent::SawAStranger),
        Recognition::Known { is_a_record, .. } => is_a_record.then_some(KnackEvent::SawARecord),
    };
    if !sight.is_some_and(|event| acts(cx, Skill::Naturalist, event)) {
        acts(cx, Skill::KeenSense, KnackEvent::SensedABite);
    }
}

/// After a catch. The fish of the pond at home have their sizes already.
pub(super) fn roll_glitter(cx: &mut Context) {
    let is_lucky = cx.career.has_knack(Skill::AnglersLuck) && !cx.env().at_home() && cx.luck().chance(GLITTER_CHANCE);
    let Some(reach) = is_lucky.then(|| cx.actor().setup().ok()).flatten().map(|setup| setup.reach) else { return };
    let out = (reach * cx.luck().between(GLITTER_OUT.0, GLITTER_OUT.1)).max(NEAREST_GLITTER);
    // A player who has chosen one button or none cannot aim.
    let aside = if cx.angling().style == Style::Full { cx.luck().between(-GLITTER_ASIDE, GLITTER_ASIDE) } else { 0.0 };
    let at = cx.env().on_the_water(cx.position().shift(out * libm::sinf(aside), out * libm::cosf(aside)));
    cx.angling_mut().glitter = Some(Target { at, radius: GLITTER_RADIUS.0 + GLITTER_RADIUS.1 * out });
    cx.report(FishingEvent::Knack(KnackEvent::Glittered));
}

/// A rig that came down in the glitter counts as there, wherever it has drifted or been wound to.
fn is_in_the_glitter(cx: &Context, line: &Line) -> bool {
    let holds = |glitter: Target| [line.landed_at, line.at].iter().any(|at| at.distance(glitter.at) <= glitter.radius);
    cx.angling().glitter(cx.career).is_some_and(holds)
}

/// The number of fish of which the one that takes `line` is the biggest.
pub(super) fn best_of(cx: &Context, line: &Line) -> f32 {
    if is_in_the_glitter(cx, line) { BEST_OF } else { 1.0 }
}

/// A fish has taken `line`.
pub(super) fn spend_the_glitter(cx: &mut Context, line: &Line) {
    if is_in_the_glitter(cx, line) {
        cx.angling_mut().glitter = None;
        cx.report(FishingEvent::Knack(KnackEvent::LuckyTake));
    }
}
