//! `Fishing`: everything from the wind-up to the fish on the bank.
//!
//! An angler is in one [`Activity`] at a time. Each is a module with its own `step`, which takes the activity and
//! returns the next one. What differs between the ways of fishing is in `methods`.

mod bait_balls;
mod cast;
mod command;
mod context;
mod event;
mod fighting;
mod haul;
mod hookup;
mod jig;
mod knacks;
mod landing;
mod line;
mod loss;
mod lottery;
mod lurker;
mod methods;
mod netting;
mod pod;
mod podded;
mod practice;
mod restart;
mod still_bait;
mod stored;
mod strike;
#[cfg(test)]
mod tests;
mod tricks;
mod view;
mod wait;

use base::{Rng, Specimen, WaterId};
use fight::{Style, Tempo};
use serde::{Deserialize, Serialize};
use tackle::KitId;
use world::Point;

pub(crate) use bait_balls::BaitBalls;
pub use bait_balls::{BAIT_BALL_RADIUS, BaitBall};
pub use command::{FishingCommand, Obstacle};
pub(crate) use command::{apply, lift_out, pack_up};
pub(crate) use context::Context;
pub use event::{FishingEvent, Warning};
pub use hookup::fight_tackle;
pub use jig::{Follower, JigFault, JigView, SHOAL_SPREAD};
pub use knacks::{KnackEvent, PERFECT_SHARE, Recognition};
pub use loss::Escapee;
pub(crate) use loss::Escapees;
pub use lurker::Lurker;
pub use methods::bottom::{BOTTOM_WINDOW_TICKS, GRIP_PER_GRAM};
pub use methods::float::FLOAT_WINDOW_TICKS;
pub(crate) use methods::ice::Holes;
pub use methods::ice::{HOLE_AHEAD, JIG_RHYTHM, REFREEZE_SECONDS};
pub(crate) use methods::lure::FOLLOWED_FROM;
pub use methods::lure::{LONG_CAST, PATIENCE_TICKS, TOPWATER_PATIENCE_TICKS};
pub use methods::trolling::{FAST_TROLLING_THROTTLE, SLOWEST_TROLL, TROLLING_THROTTLE};
pub(crate) use netting::land_netted;
pub use netting::{NET_REACH, NETTABLE_FROM, NETTING_EXPERIENCE, Netting};
pub(crate) use pod::{Pods, tend_pods};
pub use podded::{SELF_HOOKED_TICKS, SELF_HOOKING};
pub(crate) use restart::{restart, stranded_fish};
pub(crate) use stored::UnderWay;
pub(crate) use tricks::lamplight;
pub use tricks::{Miss, Sign, TAKES_UNANSWERED, Target, TrickEvent};
pub use view::*;

use crate::anglers::{Actor, Anglers, Mobility, PerAngler};
use crate::environment::Environment;
pub use crate::environment::lure_class;
use crate::outbox::Outbox;
use crate::{AnglerId, Controls};

/// What an angler's hands are busy with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Activity {
    #[default]
    Idle,
    Drilling(methods::ice::Drill),
    Charging(cast::Charge),
    Flying(Box<cast::Flight>),
    Waiting(Box<wait::Wait>),
    Working(Box<methods::lure::Retrieve>),
    Striking(Box<strike::Strike>),
    Fighting(Box<fighting::Fighting>),
    Hauling(haul::Haul),
    Landed(landing::Landing),
    ReelingIn(line::Return),
}

/// One angler's part.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Angling {
    activity: Activity,
    /// Since the activity began.
    steps: u32,
    style: Style,
    tempo: Tempo,
    /// Bites are announced even by a preset that keeps them quiet.
    bite_assist: bool,
    clip: Option<(WaterId, Point)>,
    /// The bite timer of the last cast, which the next may carry on.
    carried: Option<line::Carried>,
    loss: Option<Postmortem>,
    tricks: tricks::Tricks,
    /// Where a lucky angler's next fish will be a big one.
    glitter: Option<Target>,
}

impl Angling {
    pub(crate) fn style(&self) -> Style {
        self.style
    }

    pub(crate) fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub(crate) fn has_bite_assist(&self) -> bool {
        self.bite_assist
    }

    /// Whether a bite is told by more than the float or the rod tip.
    pub(crate) fn has_loud_bites(&self, env: &Environment) -> bool {
        env.preset().loud_bites || self.bite_assist
    }

    /// Nothing is in hand: the angler may walk, travel, rest and change tackle.
    pub(crate) fn is_free(&self) -> bool {
        matches!(self.activity, Activity::Idle)
    }

    /// The rod in hand could be changed for another without bringing a line in.
    pub(crate) fn has_no_line_out(&self) -> bool {
        matches!(self.activity, Activity::Idle | Activity::Landed(_))
    }

    /// The line is out, or on its way, with nothing on it.
    pub(crate) fn has_an_empty_line(&self) -> bool {
        use Activity::{Flying, ReelingIn, Waiting, Working};
        matches!(self.activity, Flying(_) | Waiting(_) | Working(_) | ReelingIn(_))
    }

    pub(crate) fn has_a_fish_on(&self) -> bool {
        matches!(self.activity, Activity::Striking(_) | Activity::Fighting(_))
    }

    pub(crate) fn mobility(&self, actor: Actor) -> Mobility {
        match &self.activity {
            Activity::Idle => Mobility::Free,
            Activity::Working(retrieve) => retrieve.line().method(actor).mobility(),
            _ => Mobility::Still,
        }
    }

    /// Where the line clip stops a cast at this water.
    fn clip(&self, env: &Environment) -> Option<Point> {
        self.clip.filter(|&(water, _)| water == env.water().id).map(|(_, mark)| mark)
    }

    /// Where a cast flies to and stops. A player who has chosen one button or none cannot aim, so for them that is the
    /// target of a fish that is `showing`.
    fn mark(&self, showing: Option<Sign>, env: &Environment) -> Option<Point> {
        let target = showing.filter(|_| self.style != Style::Full).and_then(|sign| sign.target);
        target.map(|target| target.at).or(self.clip(env))
    }

    /// The fish that has hold of the hook, or waits to be kept or released.
    fn fish(&self) -> Option<Specimen> {
        match &self.activity {
            Activity::Waiting(wait) => wait.bait().fish(),
            Activity::Striking(strike) => strike.fish(),
            Activity::Fighting(fighting) => Some(fighting.fish()),
            Activity::Landed(landing) => Some(landing.catch().fish),
            _ => None,
        }
    }

    /// Forgets the cast and whatever was on it.
    fn break_off(&mut self) {
        *self = Self { style: self.style, tempo: self.tempo, bite_assist: self.bite_assist, ..Self::default() };
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fishing {
    anglers: PerAngler<Angling>,
    /// Those that have landed in this profile's life.
    casts: u32,
    pods: Pods,
    holes: Holes,
    escapees: Escapees,
    bait_balls: BaitBalls,
    showing: Option<tricks::Showing>,
    bite_rng: Rng,
    fight_rng: Rng,
    /// Everything else that is left to chance.
    luck: Rng,
}

impl Fishing {
    pub(crate) fn new(seed: u64) -> Self {
        let (anglers, casts, pods, holes, escapees, bait_balls) = Default::default();
        let [bite_rng, fight_rng, luck] = ["bites", "fight", "angler's luck"].map(|topic| Rng::new(seed, topic));
        Self { anglers, casts, pods, holes, escapees, bait_balls, showing: None, bite_rng, fight_rng, luck }
    }

    pub(crate) fn of(&self, who: AnglerId) -> &Angling {
        &self.anglers[who.index()]
    }

    pub(crate) fn casts(&self) -> u32 {
        self.casts
    }

    pub(crate) fn pods(&self) -> &Pods {
        &self.pods
    }

    pub(crate) fn holes(&self) -> &Holes {
        &self.holes
    }

    pub(crate) fn bait_balls(&self) -> &BaitBalls {
        &self.bait_balls
    }

    pub(crate) fn escapees(&self) -> &Escapees {
        &self.escapees
    }

    /// Every fish that has hold of a hook, or waits to be kept or released.
    fn fish_on_lines(&self) -> impl Iterator<Item = Specimen> {
        self.anglers.iter().filter_map(Angling::fish).chain(self.pods.fish())
    }

    pub(crate) fn is_on_a_line(&self, fish: Specimen) -> bool {
        self.fish_on_lines().any(|other| other == fish)
    }

    /// The rod in hand, and those on pods.
    pub(crate) fn is_in_use(&self, kit: KitId, actor: Actor) -> bool {
        kit == actor.gear().held() || self.pods.holds(actor.who, kit)
    }

    pub(crate) fn forget_escapee(&mut self, fish: Specimen) {
        self.escapees.forget(fish);
    }

    /// One step of what the ice does: it takes the rods off pods, and closes holes that nobody tends.
    pub(crate) fn freeze(&mut self, anglers: &Anglers, env: &Environment, out: &mut Outbox) {
        if env.is_frozen() {
            self.pods.ice_up(out);
        }
        self.holes.refreeze(anglers.positions(), env, out);
    }

    /// Nothing fishes on through a journey or a rest.
    pub(crate) fn leave_the_water(&mut self) {
        (self.pods, self.holes, self.bait_balls, self.showing) = Default::default();
        self.anglers
            .iter_mut()
            .for_each(|angling| (angling.carried, angling.loss, angling.tricks, angling.glitter) = Default::default());
    }

    /// After a change of packs the water may have been redrawn.
    pub(crate) fn fit_to_packs(&mut self, env: &Environment) {
        self.holes.keep_on_the_water(env);
        for angling in &mut self.anglers {
            angling.clip.take_if(|&mut (water, at)| water != env.water().id || env.on_the_water(at) != at);
        }
    }
}

/// One step of one angler's hands.
#[derive(Clone, Copy)]
struct Turn {
    now: Controls,
    before: Controls,
    /// Since the activity began, this one included.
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

/// One step of an angler's hands on the rod.
pub(crate) fn step(cx: &mut Context, controls: Controls) {
    let (before, steps) = (cx.actor().angler().held(), cx.angling().steps.saturating_add(1));
    cx.angling_mut().steps = steps;
    let turn = Turn { now: controls, before, steps };
    cx.change_activity(|cx, activity| match activity {
        Activity::Idle => cast::idle(cx, &turn),
        Activity::Drilling(drill) => drill.step(cx, &turn),
        Activity::Charging(charge) => charge.step(cx, &turn),
        Activity::Flying(flight) => flight.step(cx, &turn),
        Activity::Waiting(wait) => wait.step(cx, &turn),
        Activity::Working(retrieve) => retrieve.step(cx, &turn),
        Activity::Striking(strike) => strike.step(cx, &turn),
        Activity::Fighting(fighting) => fighting.step(cx, &turn),
        Activity::Hauling(haul) => haul.step(cx, &turn),
        Activity::Landed(landing) => Activity::Landed(landing),
        Activity::ReelingIn(back) => back.step(&turn),
    });
    bait_balls::scatter_under_the_boat(cx);
    lurker::report_a_roll(cx);
    tricks::step(cx);
}
