//! Aiming, charging and the rig's flight.

use fight::power;
use serde::{Deserialize, Serialize};
use tackle::{Flow, Setup};
use world::Point;

use super::line::Line;
use super::retrieve::Retrieve;
use super::wait::Wait;
use super::{Fishing, FishingCommand, FishingEvent, Obstacle, Phase, Turn, Warning, share};
use crate::camp::Effort;
use crate::{AnglerId, Event, Game, Refusal};

/// The widest aim to either side of straight out, and how fast the stick swings it, in radians.
const WIDEST_AIM: f32 = 0.9;
const AIM_PER_STEP: f32 = 0.02;
const SHORTEST_FLIGHT_STEPS: u32 = 22;
const FLIGHT_STEPS_PER_METRE: f32 = 1.3;

/// Between casts.
pub(super) fn idle(game: &mut Game, turn: &Turn) -> Fishing {
    let who = turn.who;
    if turn.pressed(|controls| controls.lock) && game.angling_mut(who).clip.take().is_some() {
        game.report(who, FishingEvent::Clipped(false));
    }
    if !turn.pressed_a() {
        return Fishing::Idle;
    }
    if game.pod_is_calling(who) {
        return game.take_rod(who);
    }
    let next = game.ready_to_cast(who).and_then(|setup| match game.hole_at_hand(who) {
        _ if !setup.blank.ice => Ok(Charge::begin(game, who, &setup)),
        Some(hole) => Ok(Flight::begin(game, who, setup, hole)),
        None => game.check_fishing(who, FishingCommand::Drill).map(|()| game.begin_drilling(who)),
    });
    next.unwrap_or_else(|refusal| {
        game.tell(who, Event::Refused(refusal));
        Fishing::Idle
    })
}

impl Game {
    /// The rod in hand, if it can be fished here and now.
    pub(super) fn ready_to_cast(&self, who: AnglerId) -> Result<Setup, Refusal> {
        self.check_water_to_fish(who)?;
        let setup = self.setup(who).map_err(|_| Obstacle::NotAssembled)?;
        let obstacles = [
            (self.is_podded(who, self.gear(who).held()), Obstacle::RodOnPod),
            (self.gear(who).keepnet().overflows(), Obstacle::NetFull),
            (self.conditions.frozen && !setup.blank.ice, Obstacle::FrozenOver),
            (!self.conditions.frozen && setup.blank.ice, Obstacle::NoIce),
        ];
        obstacles.into_iter().find(|&(stands, _)| stands).map_or(Ok(setup), |(_, obstacle)| Err(obstacle.into()))
    }

    pub(super) fn clip(&self, who: AnglerId) -> Option<Point> {
        self.angler(who).angling.clip.filter(|&(water, _)| water == self.state.water).map(|(_, mark)| mark)
    }

    /// With a line out, the lock button marks where it landed, or takes that mark off.
    pub(super) fn work_the_clip(&mut self, turn: &Turn, line: &Line) {
        if turn.pressed(|controls| controls.lock) && !line.setup.blank.ice {
            let marking = self.clip(turn.who) != Some(line.landed_at);
            self.angling_mut(turn.who).clip = marking.then_some((self.state.water, line.landed_at));
            self.report(turn.who, FishingEvent::Clipped(marking));
        }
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
    fn begin(game: &mut Game, who: AnglerId, setup: &Setup) -> Fishing {
        game.report(who, FishingEvent::WoundUp);
        game.angling_mut(who).loss = None;
        Fishing::Charging(Self { aim: 0.0, reach: setup.reach, usable: setup.load.range_factor })
    }

    pub(super) fn step(mut self, game: &mut Game, turn: &Turn) -> Fishing {
        let who = turn.who;
        if turn.pressed(|controls| controls.reel_b) {
            return Fishing::Idle;
        }
        if turn.now.reel_a {
            let swung = self.aim + turn.now.across.clamp(-1.0, 1.0) * AIM_PER_STEP;
            let aim = turn.now.aim.map_or(swung, |pointer| bearing(game.angler(who).position, pointer));
            if aim.is_finite() {
                self.aim = aim.clamp(-WIDEST_AIM, WIDEST_AIM);
            }
            return Fishing::Charging(self);
        }
        // The throw is the one that the bar last showed.
        let held = game.tempo(who).reached(turn.steps - 1);
        let Ok(setup) = game.ready_to_cast(who) else { return Fishing::Idle };
        if setup.load.cracks {
            let kit = game.gear(who).held();
            let (gear, catalogue) = game.gear_mut(who);
            let broke = gear.crack_blank(catalogue, kit);
            game.report(who, if broke { FishingEvent::BlankBroke } else { FishingEvent::BlankCracked });
            return Fishing::Idle;
        }
        game.report(who, FishingEvent::Threw(power::after(held)));
        let landing = self.landing(game, who, held);
        Flight::begin(game, who, setup, landing)
    }

    /// A clipped line flies at its mark and stops there, for as long as the mark can be reached.
    fn landing(&self, game: &Game, who: AnglerId, held: u32) -> Point {
        let from = game.angler(who).position;
        let throw = power::throw(power::after(held), self.reach);
        let reachable =
            |&mark: &Point| from.distance(mark) <= self.reach + 0.01 && bearing(from, mark).abs() <= WIDEST_AIM + 0.01;
        game.on_the_water(match game.clip(who).filter(reachable) {
            Some(mark) if throw >= from.distance(mark) => mark,
            Some(mark) => from.toward(mark, throw / from.distance(mark)),
            None => from.shift(throw * libm::sinf(self.aim), throw * libm::cosf(self.aim)),
        })
    }

    pub(super) fn view(&self, game: &Game, who: AnglerId, steps: u32) -> Phase<'static> {
        let held = game.tempo(who).reached(steps);
        Phase::Charging { power: power::after(held), usable: self.usable, landing: self.landing(game, who, held) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Flight {
    from: Point,
    line: Line,
}

impl Flight {
    fn begin(game: &mut Game, who: AnglerId, setup: Setup, to: Point) -> Fishing {
        let kit = game.gear(who).held();
        let angling = game.angling_mut(who);
        angling.loss = None;
        let carried = angling.carried.take().filter(|carried| carried.kit == kit);
        let vigil = carried.map(|carried| carried.vigil).unwrap_or_default();
        let line = Line { kit, setup, landed_at: to, at: to, vigil };
        Fishing::Flying(Box::new(Self { from: game.angler(who).position, line }))
    }

    fn through(&self, steps: u32) -> f32 {
        share(steps, SHORTEST_FLIGHT_STEPS + (self.from.distance(self.line.at) * FLIGHT_STEPS_PER_METRE) as u32)
    }

    pub(super) fn step(self: Box<Self>, game: &mut Game, turn: &Turn) -> Fishing {
        if self.through(turn.steps) < 1.0 {
            return Fishing::Flying(self);
        }
        let (who, mut line) = (turn.who, self.line);
        game.state.waterside.casts += 1;
        game.report(who, FishingEvent::Splashed(line.at));
        if let Some(warning) = warning(game, &line) {
            game.warn(who, warning);
        }
        let (gear, catalogue) = game.gear_mut(who);
        if let Some(mix) = gear.empty_cage(catalogue, line.kit) {
            game.feed(who, mix, line.at);
        }
        line.vigil.recast();
        match line.setup.flow {
            Flow::Active => {
                game.exert(who, Effort::LureCast);
                Retrieve::begin(game, who, line)
            }
            Flow::Float | Flow::Bottom => Wait::begin(line),
        }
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
fn warning(game: &Game, line: &Line) -> Option<Warning> {
    let setup = &line.setup;
    let faults = [
        (setup.offered().next().is_none(), Warning::BareHook),
        (setup.load.overloaded(), Warning::TooHeavy),
        (setup.load.underloaded, Warning::TooLight),
        (bite::cramping(setup, game.water().spot_at(line.at).width) < 1.0, Warning::NarrowWater),
        (setup.flow == Flow::Bottom && game.drift(line) != 0.0, Warning::LeadRolls),
    ];
    faults.into_iter().find_map(|(found, warning)| found.then_some(warning))
}
