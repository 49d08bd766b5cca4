//! `Fighting`: a hooked fish, from the hook-set to the bank.

use base::Specimen;
use fight::{
    Course, Drag, Fight, FightEvent, FightInput, FightKind, FightTackle, FightView, Footwork, HookedFish, Loss,
    Outcome, Stance, Surroundings,
};
use save::Stored;
use serde::{Deserialize, Serialize};
use world::{Point, Refuge};

use super::hookup::{Hooked, hook_a_pirate};
use super::landing::land;
use super::line::wind_back;
use super::loss::{explain_loss, lose};
use super::lurker::is_the_lurker;
use super::strike::Strike;
use super::tricks::{self, Chase};
use super::{Activity, Context, FishingEvent, KnackEvent, Phase, Turn};
use crate::career::Skill;
use crate::outbox::Effect;
use crate::{Controls, Footing};

/// Everything stands still for a moment as the hook goes home.
const HIT_STOP_STEPS: u32 = 8;
/// A stick must lean this far to steer.
const STEERING_DEAD_ZONE: f32 = 0.4;
/// A pointer steers sideways once it is off straight ahead by this share of its distance, or of a few metres.
const POINTER_CONE: (f32, f32) = (0.25, 5.0);
/// The fight moves by ticks. Each step the fish and the angler cover this share of the way to where it has them.
const EASING: f32 = 0.25;
const WEAR_PER_FRAY: f32 = 1.0;
/// The lurker is fought as if on a reel of this size. Strain then builds at half the pace, which leaves time to read the coach.
const LESSON_REEL: u32 = 7000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fighting {
    fight: Fight,
    hooked: Hooked,
    gear: FightTackle,
    at: Point,
    /// Nothing is won, worn or lost.
    practice: bool,
    /// A steady hand has saved it once already.
    reprieved: bool,
}

fn surroundings<'a>(cx: &Context, fish: Point, refuges: &'a [Refuge]) -> Surroundings<'a> {
    let stance = match cx.actor().footing() {
        Footing::Bank | Footing::Deck => Stance::Bank,
        Footing::Ice => Stance::Ice,
        Footing::Boat => Stance::Boat,
    };
    let current = cx.env().water().cell_in(fish, cx.env().conditions()).current;
    Surroundings { stance, angler: cx.position(), fish, refuges, current, room: cx.actor().room() }
}

impl Fighting {
    fn new(cx: &mut Context, hooked: Hooked, gear: FightTackle, refuges: &[Refuge]) -> Self {
        let gear = FightTackle { tolerance: gear.tolerance * (1.0 + cx.career.bonus(Skill::SteadyHand)), ..gear };
        let around = surroundings(cx, hooked.at, refuges);
        let fight = Fight::new(&gear, &hooked.quarry, &around, cx.angling().style, &mut cx.fishing.fight_rng);
        Self { fight, at: hooked.at, hooked, gear, practice: false, reprieved: false }
    }

    pub(super) fn begin(cx: &mut Context, hooked: Hooked) -> Activity {
        let (mut gear, is_a_lesson) = (hooked.gear(cx.recovery), is_the_lurker(cx, hooked.fish));
        if is_a_lesson {
            gear.reel_size = LESSON_REEL;
        }
        let mut fighting = Self::new(cx, hooked, gear, cx.env().water().refuges());
        // Most of a pole's fish come straight out, so one that has to be played is a surprise.
        if is_a_lesson || gear.pole {
            fighting.fight.hesitate();
        }
        Activity::Fighting(Box::new(fighting))
    }

    /// A tiddler comes in by itself.
    pub(super) fn swing_in(cx: &Context, hooked: Hooked) -> Activity {
        let (fight, gear) = (Fight::swing(&surroundings(cx, hooked.at, &[])), hooked.gear(cx.recovery));
        Activity::Fighting(Box::new(Self { fight, at: hooked.at, hooked, gear, practice: false, reprieved: false }))
    }

    pub(super) fn begin_practice(cx: &mut Context, hooked: Hooked, gear: FightTackle, refuges: &[Refuge]) -> Activity {
        Activity::Fighting(Box::new(Self { practice: true, ..Self::new(cx, hooked, gear, refuges) }))
    }

    pub(super) fn store(&self) -> save::Hooked {
        let HookedFish { temper, predator, .. } = self.hooked.quarry;
        let practice = save::Practice { temper: temper.store(), predator, strain_kg: self.gear.strain.store() };
        save::Hooked { practice: self.practice.then_some(practice), ..self.hooked.store() }
    }

    pub(super) fn step(mut self: Box<Self>, cx: &mut Context, turn: &Turn) -> Activity {
        if turn.steps <= HIT_STOP_STEPS {
            return Activity::Fighting(self);
        }
        match tricks::chase(cx, self.hooked.fish, self.at, turn) {
            Chase::Seizes(pirate) => return hook_a_pirate(cx, self.hooked, pirate, self.at),
            Chase::Lingers => return Activity::Fighting(self),
            Chase::Runs => {}
        }
        let (angler, mut happenings) = (cx.position(), Vec::new());
        let hands = hands(&turn.now, angler, self.at);
        let outcome = self.fight.step(hands, &mut cx.fishing.fight_rng, &mut happenings);
        for happening in happenings {
            if happening == FightEvent::Frayed && !self.practice {
                cx.fray(self.hooked.kit, WEAR_PER_FRAY);
            }
            cx.report(FishingEvent::Fought(happening));
            if let FightEvent::Played { trick, .. } = happening {
                cx.angler.cause(Effect::SawTrick(self.hooked.fish.species, trick));
            }
        }
        let view = self.fight.view();
        self.at = self.at.toward(cx.env().on_the_water(view.at), EASING);
        // On the ice the line is measured from the hole, and the angler stays beside it.
        if cx.actor().footing() != Footing::Ice {
            cx.angler.follow_to(angler.toward(view.anchor, EASING));
        }
        match outcome {
            None => Activity::Fighting(self),
            Some(Outcome::Landed) if view.kind == FightKind::Pole => Strike::pull_out(cx, self.hooked, self.at),
            Some(Outcome::Landed) => self.landed(cx),
            Some(Outcome::Lost(_)) if cx.is_first_catch() => Self::begin(cx, self.hooked),
            Some(Outcome::Lost(loss)) => {
                if self.reprieved || !cx.career.has_knack(Skill::SteadyHand) || !self.fight.reprieve(loss) {
                    return self.lost(cx, loss);
                }
                self.reprieved = true;
                cx.report(FishingEvent::Knack(KnackEvent::Held));
                Activity::Fighting(self)
            }
        }
    }

    pub(super) fn landed(self, cx: &mut Context) -> Activity {
        if !self.practice {
            return land(cx, &self.hooked);
        }
        cx.report(FishingEvent::Landed(self.hooked.fish));
        cx.report(FishingEvent::PracticeWon);
        wind_back(cx, self.at)
    }

    pub(super) fn lost(self, cx: &mut Context, loss: Loss) -> Activity {
        let trace = self.fight.trace().clone();
        if let Some(trick) = trace.trick() {
            cx.angler.cause(Effect::SawTrick(self.hooked.fish.species, trick));
        }
        if self.practice {
            explain_loss(cx, self.hooked.postmortem(loss, self.gear.strain, trace));
        } else {
            lose(cx, &self.hooked, loss, Some(trace));
        }
        wind_back(cx, self.at)
    }

    /// Returns whether the fish had any fight to take out of it.
    pub(super) fn daze(&mut self) -> bool {
        self.fight.daze()
    }

    pub(super) fn was_reprieved(&self) -> bool {
        self.reprieved
    }

    pub(super) fn is_practice(&self) -> bool {
        self.practice
    }

    pub(super) fn fish(&self) -> Specimen {
        self.hooked.fish
    }

    pub(super) fn fight(&self) -> FightView {
        self.fight.view()
    }

    pub(super) fn view(&self) -> Phase<'static> {
        Phase::Fighting { fight: self.fight(), fish: Some(self.fish()) }
    }

    pub(super) fn rig(&self) -> Point {
        self.at
    }
}

fn hands(controls: &Controls, angler: Point, fish: Point) -> FightInput {
    let pointed = controls.aim.map(|aim| {
        let cone = POINTER_CONE.0 * (aim.y - angler.y).max(POINTER_CONE.1);
        match aim.x - angler.x {
            off if off < -cone => Course::Left,
            off if off > cone => Course::Right,
            _ if aim.y > fish.y => Course::Up,
            _ => Course::Down,
        }
    });
    let leaned = match (controls.across, controls.out) {
        (across, out) if across.abs().max(out.abs()) < STEERING_DEAD_ZONE => None,
        (across, out) if across.abs() >= out.abs() => Some(if across < 0.0 { Course::Left } else { Course::Right }),
        (_, out) => Some(if out < 0.0 { Course::Down } else { Course::Up }),
    };
    let drag = match (controls.reel_b, controls.lock) {
        (true, _) => Drag::Open,
        (false, true) => Drag::Locked,
        (false, false) => Drag::Working,
    };
    let feet = match controls.footwork {
        ..0 => Footwork::Back,
        0 => Footwork::Still,
        1.. => Footwork::Forward,
    };
    FightInput { crank: controls.reel_a, drag, pull: leaned.or(pointed), feet }
}
