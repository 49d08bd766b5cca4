//! Tricks before the hook: what a fish does between being drawn by the lottery and taking the bait.
//!
//! The lottery alone decides which fish comes, so the odds hold for an angler who answers its trick. It then plays at
//! the bait (`at_bait`), shows itself a cast away (`showing`), or waits for a small fish to be hooked (`pirate`).

mod at_bait;
mod pirate;
mod showing;
mod sign;

use base::{Specimen, Trick};
use serde::{Deserialize, Serialize};
use tackle::{Flow, Setup};
use world::Point;

use self::at_bait::AtBait;
pub(super) use self::at_bait::{Press, press};
use self::pirate::Pirate;
pub(super) use self::pirate::{Chase, chase, is_prey};
pub(super) use self::showing::Showing;
pub(crate) use self::showing::lamplight;
pub use self::sign::{Miss, Sign, Target, TrickEvent};
use super::hookup::Hooked;
use super::line::Line;
use super::{Activity, Angling, Context, FishingEvent, Signal};
use crate::outbox::Effect;

/// The chance that a fish takes although its trick has gone unanswered.
pub const TAKES_UNANSWERED: f32 = 0.33;

/// The tricks that are being played on one angler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tricks {
    at_bait: Option<AtBait>,
    pirate: Option<Pirate>,
    /// How many of a shoal have been landed, while the next is on its way to the hook.
    from_the_shoal: u8,
    /// In the sandbox, the fish that comes next.
    called: Option<Specimen>,
}

/// What a trick does to one tick of a line.
pub(super) enum Verdict {
    /// The bite clock runs as it would.
    Runs,
    /// The fish at the bait is not ready to take.
    Holds,
    Takes(Specimen),
}

/// How a rig can be moved, which decides the tricks that it can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Rig {
    Still,
    Lure,
    Jig,
}

impl Rig {
    fn of(setup: &Setup) -> Self {
        match setup.flow {
            _ if setup.blank.ice => Self::Jig,
            Flow::Active => Self::Lure,
            Flow::Float | Flow::Bottom => Self::Still,
        }
    }
}

impl Angling {
    pub(super) fn call(&mut self, fish: Specimen) {
        self.tricks.called = Some(fish);
    }

    /// The trick at the bait of `line`, unless its fish has been put off.
    fn at_bait(&self, line: &Line) -> Option<AtBait> {
        self.tricks.at_bait.filter(|playing| line.taker().is_some_and(|taker| taker.fish == playing.fish))
    }

    /// The fish at `line` is busy with its trick, and neither nibbles nor follows a jig.
    pub(super) fn is_being_tricked(&self, line: &Line) -> bool {
        self.at_bait(line).is_some_and(|playing| playing.has_begun())
    }

    /// What a trick makes the float or the rod tip show.
    pub(super) fn trick_signal(&self, line: &Line) -> Option<Signal> {
        self.at_bait(line)?.signal()
    }

    /// The trick that is being played at the end of this angler's line.
    pub(super) fn sign(&self) -> Option<Sign> {
        let line = match &self.activity {
            Activity::Waiting(wait) => wait.bait().line(),
            Activity::Working(retrieve) => retrieve.line(),
            Activity::Fighting(fighting) => return self.tricks.pirate?.sign(fighting.rig()),
            _ => return None,
        };
        self.at_bait(line)?.sign(line.at)
    }
}

/// The fish of the pond at home are tame, and a career's first fish is no place for a lesson.
fn trick_of(cx: &Context, fish: Specimen) -> Option<Trick> {
    let species = cx.env().species(fish.species).filter(|_| !cx.env().at_home() && !cx.is_first_catch())?;
    species.tricks.iter().copied().find(|trick| !trick.is_in_the_fight())
}

/// No snag or junk takes the place of a fish that the angler has had to work for.
pub(super) fn is_worked_for(cx: &Context, fish: Specimen) -> bool {
    trick_of(cx, fish).is_some() || is_prey(cx, fish)
}

/// The lottery has drawn the fish that means to take `line`. Returns whether a fish is still coming to the bait.
pub(super) fn arrive(cx: &mut Context, line: &mut Line, attended: bool) -> bool {
    let Some(fish) = line.taker().map(|taker| taker.fish) else { return true };
    if attended {
        cx.angling_mut().tricks = Tricks::default();
    }
    let Some(trick) = trick_of(cx, fish) else { return true };
    if !attended {
        if !takes_anyway(cx) {
            line.put_off_the_taker();
        }
    } else if !AtBait::begin(cx, line, fish, trick) && !takes_anyway(cx) {
        keep_away(cx, line, fish, trick);
    }
    line.taker().is_some()
}

/// The fish does not come straight to the bait, if it has a trick for this rig that it plays elsewhere.
fn keep_away(cx: &mut Context, line: &mut Line, fish: Specimen, trick: Trick) {
    match trick {
        _ if Rig::of(&line.setup) == Rig::Jig => {}
        Trick::Pirate => Pirate::lie_in_wait(cx, line, fish),
        _ => Showing::begin(cx, line, fish, trick),
    }
}

/// One tick of a line that is in the hand, before the bite clock's.
pub(super) fn tick(cx: &mut Context, line: &mut Line) -> Verdict {
    if let Some(playing) = cx.angling().at_bait(line) {
        return playing.tick(cx, line);
    }
    if let Some(fish) = cx.angling().tricks.called.filter(|&fish| line.timer.bring(fish)) {
        cx.angling_mut().tricks = Tricks::default();
        if let Some(trick) = trick_of(cx, fish).filter(|&trick| !AtBait::begin(cx, line, fish, trick)) {
            keep_away(cx, line, fish, trick);
        }
    }
    showing::offer(cx, line);
    Verdict::Runs
}

/// One step of what goes on away from the bait.
pub(super) fn step(cx: &mut Context) {
    showing::step(cx);
    pirate::note_the_end(cx);
}

/// A rig has come down.
pub(super) fn splash(cx: &mut Context, line: &Line) {
    showing::splash(cx, line.at);
    at_bait::sink(cx, line);
}

pub(super) fn note_a_catch(cx: &mut Context, hooked: &Hooked) {
    if trick_of(cx, hooked.fish) == Some(Trick::Shoaler) && !hooked.quarry.foul {
        let landed = std::mem::take(&mut cx.angling_mut().tricks.from_the_shoal) + 1;
        Showing::move_the_shoal_on(cx, hooked, landed);
    }
}

pub(super) fn note_a_loss(cx: &mut Context, hooked: &Hooked) {
    if trick_of(cx, hooked.fish) == Some(Trick::Shoaler) {
        cx.angling_mut().tricks.from_the_shoal = 0;
        cx.fishing.showing.take_if(|showing| showing.is_of(hooked.fish.species));
        conclude(cx, hooked.fish, TrickEvent::Missed(Trick::Shoaler, Miss::OneWasLost, hooked.at));
    }
}

fn takes_anyway(cx: &mut Context) -> bool {
    cx.luck().chance(TAKES_UNANSWERED)
}

fn show(cx: &mut Context, trick: Trick, at: Point) {
    cx.report(FishingEvent::Trick(TrickEvent::Showed(trick, at)));
}

/// A trick is over, and whoever watched it has learned it.
fn conclude(cx: &mut Context, fish: Specimen, ending: TrickEvent) {
    cx.report(FishingEvent::Trick(ending));
    cx.angler.cause(Effect::SawTrick(fish.species, ending.trick()));
}
