//! `Wait`: a still bait, with the rod in hand.

use base::{STEPS_PER_SECOND, Specimen};
use bite::BiteTimer;
use fight::{Loss, Rhythm, Snag};
use serde::{Deserialize, Serialize};

use super::hookup::{Hooked, eat_bait, strike};
use super::jig::{Jig, JigView};
use super::line::{Line, reel_in, suffer_snag, wind_back};
use super::loss::lose;
use super::still_bait::{BaitEvent, StillBait, Taker};
use super::tricks::{self, Press};
use super::{Activity, Context, FishingEvent, Phase, Signal, Turn, Warning, knacks, lottery};
use crate::Footing;
use crate::environment::Environment;

/// Metres a second that a gale pushes a boat with no way on.
const BOAT_WINDAGE: f32 = 0.3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wait {
    bait: StillBait,
    jig: Option<Jig>,
}

impl Wait {
    pub(super) fn begin(line: Line, jig: Option<Rhythm>) -> Activity {
        Activity::Waiting(Box::new(Self { bait: StillBait::new(line), jig: jig.map(Jig::new) }))
    }

    /// With a rod that was taken off a pod.
    pub(super) fn resume(bait: StillBait) -> Activity {
        Activity::Waiting(Box::new(Self { bait, jig: None }))
    }

    pub(super) fn step(mut self: Box<Self>, cx: &mut Context, turn: &Turn) -> Activity {
        self.bait.line().method(cx.actor()).tend(cx, self.bait.line(), turn);
        if turn.pressed(|controls| controls.reel_b) || self.bait.line().is_out_of_season(cx.actor()) {
            return reel_in(cx, self.bait.into_line());
        }
        if turn.pressed_a() {
            match (self.bait.taker(), tricks::press(cx, self.bait.line_mut())) {
                (Some(taker), _) => {
                    let is_perfect = self.bait.held_for().is_some_and(|steps| knacks::is_prompt(cx, steps));
                    let struck = strike(cx, self.bait.into_line(), taker);
                    return if is_perfect { knacks::daze(cx, struck) } else { struck };
                }
                (_, Some(Press::Hooks(fish))) => return strike_a_trickster(cx, self.bait.into_line(), fish),
                (_, Some(Press::Lifts)) => {}
                _ if self.jig.is_some() => cx.report(FishingEvent::Twitched),
                (_, Some(Press::Misses)) => {
                    cx.report(FishingEvent::Struck);
                    return reel_in(cx, self.bait.into_line());
                }
                _ if self.bait.line().taker().is_none() => return reel_in(cx, self.bait.into_line()),
                _ if cx.is_first_catch() => {}
                _ => return scare(cx, self.bait.into_line()),
            }
        }
        self.drift(cx);
        let Self { bait, jig } = &mut *self;
        let rate = jig.as_mut().map_or(1.0, |jig| jig.step(cx, turn, bait));
        match self.bait.step(cx, rate, true) {
            Some(BaitEvent::Nibbled) => cx.report(FishingEvent::Nibbled),
            Some(BaitEvent::Bit) => cx.report(FishingEvent::Bit { loud: cx.angling().has_loud_bites(cx.env()) }),
            Some(BaitEvent::LetGo(Taker::Fish(fish))) => {
                eat_bait(cx, self.bait.line(), fish);
                let hooked = Hooked::new(cx, self.bait.line(), fish, false);
                return lose(cx, &hooked, Loss::TooLate, None);
            }
            Some(BaitEvent::Snagged(snag)) => {
                suffer_snag(cx, self.bait.line().kit, snag);
                if snag == Snag::Dead {
                    return wind_back(cx, self.bait.line().at);
                }
            }
            Some(BaitEvent::LetGo(Taker::Bycatch(_))) => cx.warn(Warning::JunkCameOff),
            None => {}
        }
        Activity::Waiting(self)
    }

    /// A boat with a bait down goes with the wind and the current, and so shows it new ground.
    fn drift(&mut self, cx: &mut Context) {
        let (env, from) = (cx.env(), cx.position());
        if cx.actor().footing() == Footing::Boat {
            let current = env.water().cell_in(from, env.conditions()).current;
            let moved = cx.angler.drift((current + BOAT_WINDAGE * env.conditions().wind) / STEPS_PER_SECOND as f32);
            self.bait.tow(moved, 0.0, env);
        } else {
            self.bait.drift(from, cx.actor());
        }
    }

    pub(super) fn bait(&self) -> &StillBait {
        &self.bait
    }

    pub(super) fn into_bait(self) -> StillBait {
        self.bait
    }

    /// A trick's signal comes before the bait's own.
    pub(super) fn view(&self, of_a_trick: Option<Signal>) -> Phase<'_> {
        Phase::Waiting { signal: of_a_trick.unwrap_or(self.bait.signal()), jig: self.jig.as_ref().map(Jig::work) }
    }

    pub(super) fn jig(&self, env: &Environment) -> Option<JigView> {
        Some(self.jig.as_ref()?.view(&self.bait, env))
    }
}

/// A strike that finds a fish with the bait in its mouth, before any bite has shown.
fn strike_a_trickster(cx: &mut Context, mut line: Line, drawn: Specimen) -> Activity {
    let place = line.at;
    match lottery::take(cx, &mut line, place, None, drawn) {
        Some(fish) => strike(cx, line, Taker::Fish(fish)),
        None => reel_in(cx, line),
    }
}

/// A strike at a fish that was about to take sends it away, and the wait begins again.
fn scare(cx: &mut Context, line: Line) -> Activity {
    cx.report(FishingEvent::StruckEarly);
    reel_in(cx, Line { timer: BiteTimer::default(), ..line })
}
