//! Aiming, charging and the rig's flight.

use fight::power;
use serde::{Deserialize, Serialize};
use tackle::Setup;
use world::Point;

use super::line::Line;
use super::{Activity, Context, Fishing, FishingEvent, Obstacle, Phase, Turn, Warning, methods, pod, share, tricks};
use crate::anglers::Actor;
use crate::home::pond::PondRefusal;
use crate::{Event, Refusal};

/// The widest aim to either side of straight out, and how fast the stick swings it, in radians.
const WIDEST_AIM: f32 = 0.9;
const AIM_PER_STEP: f32 = 0.02;
const SHORTEST_FLIGHT_STEPS: u32 = 22;
const FLIGHT_STEPS_PER_METRE: f32 = 1.3;

/// Between casts.
pub(super) fn idle(cx: &mut Context, turn: &Turn) -> Activity {
    if turn.pressed(|controls| controls.lock) && cx.angling_mut().clip.take().is_some() {
        cx.report(FishingEvent::Clipped(false));
    }
    if !turn.pressed_a() {
        return Activity::Idle;
    }
    if cx.fishing.pods.is_calling(cx.actor()) {
        return pod::take_rod(cx);
    }
    let ready = cx.fishing.ready_to_cast(cx.actor(), cx.fishable);
    let next = ready.and_then(|setup| methods::of(&setup, cx.actor().footing()).begin(cx, setup));
    next.unwrap_or_else(|refusal| {
        cx.angler.tell(Event::Refused(refusal));
        Activity::Idle
    })
}

impl Fishing {
    /// The rod in hand, if it can be fished here and now.
    pub(crate) fn ready_to_cast(&self, actor: Actor, fishable: Result<(), PondRefusal>) -> Result<Setup, Refusal> {
        fishable?;
        let setup = actor.setup().map_err(|_| Obstacle::NotAssembled)?;
        let (frozen, needs_ice) = (actor.env.is_frozen(), methods::of(&setup, actor.footing()).needs_ice());
        let obstacles = [
            (self.pods.holds(actor.who, actor.gear().held()), Obstacle::RodOnPod),
            (actor.gear().keepnet().overflows(), Obstacle::NetFull),
            (frozen && !needs_ice, Obstacle::FrozenOver),
            (!frozen && needs_ice, Obstacle::NoIce),
        ];
        obstacles.into_iter().find(|&(stands, _)| stands).map_or(Ok(setup), |(_, obstacle)| Err(obstacle.into()))
    }
}

/// With a line out, the lock button marks where it landed, or takes that mark off.
pub(super) fn work_the_clip(cx: &mut Context, line: &Line, turn: &Turn) {
    if turn.pressed(|controls| controls.lock) {
        let (env, angling) = (cx.env(), cx.angling_mut());
        let marking = angling.clip(env) != Some(line.landed_at);
        angling.clip = marking.then_some((env.water().id, line.landed_at));
        cx.report(FishingEvent::Clipped(marking));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Charge {
    /// Radians to the right of straight out.
    aim: f32,
    reach: f32,
    usable: f32,
}

fn bearing(from: Point, to: Point) -> f32 {
    libm::atan2f(to.x - from.x, to.y - from.y)
}

impl Charge {
    pub(super) fn begin(cx: &mut Context, setup: &Setup) -> Activity {
        cx.report(FishingEvent::WoundUp);
        cx.angling_mut().loss = None;
        Activity::Charging(Self { aim: 0.0, reach: setup.reach, usable: setup.load.range_factor })
    }

    pub(super) fn step(mut self, cx: &mut Context, turn: &Turn) -> Activity {
        if turn.pressed(|controls| controls.reel_b) {
            return Activity::Idle;
        }
        if turn.now.reel_a {
            let swung = self.aim + turn.now.across.clamp(-1.0, 1.0) * AIM_PER_STEP;
            let swung = swung.min(cx.fishing.bearing_of_the_lamp().unwrap_or(WIDEST_AIM));
            let aim = turn.now.aim.map_or(swung, |pointer| bearing(cx.position(), pointer));
            if aim.is_finite() {
                self.aim = aim.clamp(-WIDEST_AIM, WIDEST_AIM);
            }
            return Activity::Charging(self);
        }
        // The throw is the one that the bar last showed.
        let held = cx.angling().tempo.reached(turn.steps - 1);
        let Ok(setup) = cx.fishing.ready_to_cast(cx.actor(), cx.fishable) else { return Activity::Idle };
        if setup.load.cracks {
            let kit = cx.actor().gear().held();
            let (gear, catalogue) = cx.angler.gear_mut();
            let broke = gear.crack_blank(catalogue, kit);
            cx.report(if broke { FishingEvent::BlankBroke } else { FishingEvent::BlankCracked });
            return Activity::Idle;
        }
        cx.report(FishingEvent::Threw(power::after(held)));
        let landing = self.landing(held, cx.angling().mark(cx.fishing.showing(), cx.env()), cx.actor());
        Flight::begin(cx, setup, landing)
    }

    /// A clipped line flies at its mark and stops there, for as long as the mark can be reached.
    fn landing(&self, held: u32, clip: Option<Point>, actor: Actor) -> Point {
        let from = actor.position();
        let throw = power::throw(power::after(held), self.reach);
        let reachable =
            |&mark: &Point| from.distance(mark) <= self.reach + 0.01 && bearing(from, mark).abs() <= WIDEST_AIM + 0.01;
        let place = actor.env.on_the_water(match clip.filter(reachable) {
            Some(mark) if throw >= from.distance(mark) => mark,
            Some(mark) => from.toward(mark, throw / from.distance(mark)),
            None => from.shift(throw * libm::sinf(self.aim), throw * libm::cosf(self.aim)),
        });
        actor.env.water().open_work().map_or(place, |site| site.glance(place))
    }

    /// After the button has been `held` for so many steps at the normal tempo.
    pub(super) fn view(&self, held: u32, clip: Option<Point>, actor: Actor) -> Phase<'static> {
        Phase::Charging { power: power::after(held), usable: self.usable, landing: self.landing(held, clip, actor) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flight {
    from: Point,
    line: Line,
}

impl Flight {
    pub(super) fn begin(cx: &mut Context, setup: Setup, to: Point) -> Activity {
        let kit = cx.actor().gear().held();
        let angling = cx.angling_mut();
        angling.loss = None;
        let carried = angling.carried.take().filter(|carried| carried.kit == kit);
        let timer = carried.map(|carried| carried.timer).unwrap_or_default();
        let line = Line { kit, setup, landed_at: to, at: to, timer };
        Activity::Flying(Box::new(Self { from: cx.position(), line }))
    }

    fn through(&self, steps: u32) -> f32 {
        share(steps, SHORTEST_FLIGHT_STEPS + (self.from.distance(self.line.at) * FLIGHT_STEPS_PER_METRE) as u32)
    }

    pub(super) fn step(self: Box<Self>, cx: &mut Context, turn: &Turn) -> Activity {
        if self.through(turn.steps) < 1.0 {
            return Activity::Flying(self);
        }
        let mut line = self.line;
        cx.fishing.casts += 1;
        cx.report(FishingEvent::Splashed(line.at));
        if let Some(warning) = warning(&line, cx.actor()) {
            cx.warn(warning);
        }
        let (gear, catalogue) = cx.angler.gear_mut();
        if let Some(mix) = gear.empty_cage(catalogue, line.kit) {
            cx.fisheries.feed(mix, line.at, &mut cx.angler);
        }
        line.timer.recast();
        tricks::splash(cx, &line);
        line.method(cx.actor()).splash(cx, line)
    }

    pub(super) fn into_line(self) -> Line {
        self.line
    }

    pub(super) fn view(&self, steps: u32) -> Phase<'static> {
        Phase::Flying { to: self.line.at, through: self.through(steps) }
    }

    pub(super) fn rig(&self, steps: u32) -> Point {
        self.from.toward(self.line.at, self.through(steps))
    }
}

/// The worst thing about a cast, if anything is wrong with it.
fn warning(line: &Line, actor: Actor) -> Option<Warning> {
    let setup = &line.setup;
    let faults = [
        (setup.offered().next().is_none(), Warning::BareHook),
        (setup.load.overloaded(), Warning::TooHeavy),
        (setup.load.underloaded, Warning::TooLight),
        (bite::narrow_water_factor(setup, actor.env.water().spot_at(line.at).width) < 1.0, Warning::NarrowWater),
    ];
    faults
        .into_iter()
        .find_map(|(found, warning)| found.then_some(warning))
        .or_else(|| line.method(actor).warning(line, actor.env))
}
