//! `AtBait`: the tricks that a fish plays at the bait itself, and that the reel button answers.
//!
//! The fish stays the bite timer's taker throughout, and the trick holds the clock until it is over. Times are in ticks
//! since the fish came into view.

use std::ops::Range;

use base::{STEPS_PER_TICK, Specimen, Trick};
use serde::{Deserialize, Serialize};
use world::Point;

use super::{Miss, Rig, Sign, TrickEvent, Verdict, conclude, show, takes_anyway};
use crate::fishing::line::Line;
use crate::fishing::methods::ice::JIG_RHYTHM;
use crate::fishing::methods::lure::rhythm;
use crate::fishing::{Context, FishingEvent, Signal, share};

/// A thief pulls the float under, lets it bob up, and then takes in earnest.
const THIEFS_TUG: Range<u32> = 50..66;
const THIEF_TAKES: u32 = 88;
const LIFT: Range<u32> = 50..100;
/// A bully clears the swim, shoulders the bait twice, and takes. It minds a worked rig once the angler could have stopped.
const BULLYS_SHOVES: [Range<u32>; 2] = [60..76, 104..120];
const BULLY_MINDS_FROM: u32 = 50;
const BULLY_TAKES: u32 = 150;
/// A fish that waits for a bait to sink has swum up to it by this time.
const HANGS_FROM: u32 = 22;
/// A lifted bait takes this long to rise and to sink to the fish.
const DROP: u32 = 26;
/// A fish waits this long for a bait to stop or to sink.
const PATIENCE: u32 = 150;
/// A worked rig has stopped dead once it has lain for longer than any beat of its rhythm, and at least for this long.
const DEAD_STOP: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Play {
    Tugs,
    Lifts,
    Bullies,
    /// It waits for a worked rig to lie still for this long.
    AwaitsAStop(u32),
    /// It waits for a still bait to be lifted, as it was at this time.
    AwaitsADrop(Option<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AtBait {
    pub(super) fish: Specimen,
    trick: Trick,
    play: Play,
    rig: Rig,
    ticks: u32,
    /// For how long the rig has not been worked.
    still: u32,
}

impl AtBait {
    /// Returns whether `trick` is played at a bait like this one.
    pub(super) fn begin(cx: &mut Context, line: &Line, fish: Specimen, trick: Trick) -> bool {
        let rig = Rig::of(&line.setup);
        let play = match (trick, rig) {
            (Trick::Thief, Rig::Still) => Play::Tugs,
            (Trick::Lifter, Rig::Still) => Play::Lifts,
            (Trick::Bully, _) => Play::Bullies,
            (Trick::DropTaker, Rig::Still) => Play::AwaitsADrop(None),
            (Trick::Follower | Trick::DropTaker, Rig::Lure) => Play::AwaitsAStop(rhythm(line).gap.max.max(DEAD_STOP)),
            (Trick::Follower | Trick::DropTaker | Trick::Skittish, Rig::Jig) => Play::AwaitsAStop(JIG_RHYTHM.gap.max),
            _ => return false,
        };
        cx.angling_mut().tricks.at_bait = Some(Self { fish, trick, play, rig, ticks: 0, still: 0 });
        true
    }

    /// Until then it is a fish like any other.
    fn shows_from(&self) -> u32 {
        match self.play {
            Play::Tugs => THIEFS_TUG.start,
            Play::Lifts => LIFT.start,
            Play::AwaitsADrop(_) => HANGS_FROM,
            Play::Bullies | Play::AwaitsAStop(_) => 1,
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.ticks >= self.shows_from()
    }

    pub(super) fn tick(mut self, cx: &mut Context, line: &mut Line) -> Verdict {
        let angler = cx.actor().angler();
        let worked = angler.held().reel_a || angler.held().reel_b || line.method(cx.actor()).is_towed(angler.speed());
        self.ticks += 1;
        self.still = if worked { 0 } else { self.still + 1 };
        cx.angling_mut().tricks.at_bait = Some(self);
        if self.ticks == self.shows_from() || self.play == Play::Bullies && self.tug() == Some(0.0) {
            show(cx, self.trick, line.at);
        }
        let unanswered = match self.play {
            Play::Lifts => self.ticks >= LIFT.end,
            Play::Bullies => self.rig != Rig::Still && worked && self.ticks > BULLY_MINDS_FROM,
            Play::AwaitsAStop(_) => worked && self.ticks >= PATIENCE,
            Play::AwaitsADrop(lifted) => lifted.is_none() && self.ticks >= PATIENCE,
            Play::Tugs => false,
        };
        let takes = match unanswered {
            true => self.go_unanswered(cx, line),
            false if self.keenness() >= 1.0 => self.end(cx, TrickEvent::Answered(self.trick, line.at)),
            false => return Verdict::Holds,
        };
        if takes { Verdict::Takes(self.fish) } else { Verdict::Runs }
    }

    /// It takes at 1. A lifter never does by itself.
    fn keenness(&self) -> f32 {
        match self.play {
            Play::Tugs => share(self.ticks, THIEF_TAKES),
            Play::Bullies => share(self.ticks, BULLY_TAKES),
            Play::AwaitsAStop(ticks) => share(self.still, ticks + 1),
            Play::AwaitsADrop(Some(lifted)) => share(self.ticks - lifted, DROP),
            Play::AwaitsADrop(None) | Play::Lifts => 0.0,
        }
    }

    /// Returns whether the fish takes.
    fn go_unanswered(self, cx: &mut Context, line: &mut Line) -> bool {
        if takes_anyway(cx) {
            return self.end(cx, TrickEvent::Forgiven(self.trick, line.at));
        }
        line.put_off_the_taker();
        self.end(cx, TrickEvent::Missed(self.trick, Miss::Unanswered, line.at))
    }

    /// Returns whether the fish takes.
    fn end(self, cx: &mut Context, ending: TrickEvent) -> bool {
        cx.angling_mut().tricks.at_bait = None;
        conclude(cx, self.fish, ending);
        !matches!(ending, TrickEvent::Missed(..))
    }

    /// How far it is through `stretch`, while it is within it.
    fn within(&self, stretch: &Range<u32>) -> Option<f32> {
        stretch.contains(&self.ticks).then(|| share(self.ticks - stretch.start, stretch.end - stretch.start))
    }

    fn tug(&self) -> Option<f32> {
        match (self.play, self.rig) {
            (Play::Tugs, _) => self.within(&THIEFS_TUG),
            (Play::Bullies, Rig::Still) => BULLYS_SHOVES.iter().find_map(|shove| self.within(shove)),
            _ => None,
        }
    }

    pub(super) fn signal(&self) -> Option<Signal> {
        let lift = self.within(&LIFT).filter(|_| self.play == Play::Lifts);
        self.tug().map(Signal::Tug).or(lift.map(Signal::Lift))
    }

    pub(super) fn sign(&self, at: Point) -> Option<Sign> {
        let steps = self.ticks.checked_sub(self.shows_from())? * STEPS_PER_TICK;
        let (trick, length) = (self.trick, self.fish.length);
        Some(Sign { trick, at, length, steps, through: self.keenness(), drift: 0.0, target: None })
    }
}

/// What comes of a press of the reel button on a still bait.
pub(in crate::fishing) enum Press {
    Hooks(Specimen),
    /// It pulls the bait away from the fish, which goes.
    Misses,
    /// It only lifts the bait.
    Lifts,
}

/// `None` unless a trick gives the press its meaning.
pub(in crate::fishing) fn press(cx: &mut Context, line: &mut Line) -> Option<Press> {
    let playing = cx.angling().at_bait(line).filter(|playing| playing.rig == Rig::Still && playing.has_begun())?;
    let hooks = match playing.play {
        Play::AwaitsADrop(_) | Play::AwaitsAStop(_) => {
            cx.report(FishingEvent::Twitched);
            sink(cx, line);
            return Some(Press::Lifts);
        }
        Play::Lifts => playing.end(cx, TrickEvent::Answered(playing.trick, line.at)),
        Play::Tugs | Play::Bullies => playing.go_unanswered(cx, line),
    };
    Some(if hooks { Press::Hooks(playing.fish) } else { Press::Misses })
}

/// The bait has been lifted or cast afresh, and begins to sink.
pub(super) fn sink(cx: &mut Context, line: &Line) {
    if let Some(playing @ AtBait { play: Play::AwaitsADrop(None), ticks, .. }) = cx.angling().at_bait(line) {
        cx.angling_mut().tricks.at_bait = Some(AtBait { play: Play::AwaitsADrop(Some(ticks)), ..playing });
    }
}
