//! A legend that is not on the hook: one that rolls at the surface, and one that swims behind a lure.

use canvas::{Canvas, Colour, Rect, hex};
use fishart::Pose;
use game::Footing;
use world::Point;

use crate::fish::Attitude;
use crate::hooked::{Body, Murk, paint_wave};
use crate::px::{Px, arc, ease, px};
use crate::spray::Spray;
use crate::stage::Stage;
use crate::state::{AnglerState, Fish};

const SHADOW: Colour = hex(0x0a1428);
const GLEAM: Colour = hex(0xffe08c);
/// Pixels: a legend is never seen smaller, at the near bank.
const LEAST_WIDTH: f32 = 72.0;
/// Steps for which it is in sight, and those at which its back comes out and goes under.
const STEPS: u32 = 260;
const ROLL: (u32, u32) = (70, 170);
/// Metres that it swims in a step.
const SPEED: f32 = 0.024;
/// Metres beyond a lure at which it follows.
const BEHIND_THE_LURE: Point = Point::new(2.2, 1.2);

fn body(fish: Fish, stage: &Stage, place: Point, facing: f32) -> Body {
    let width = fish.true_pixels().max(LEAST_WIDTH) * stage.scale(place).sqrt();
    let attitude = Attitude { size: px(1.0, 0.8), ..Attitude::level(stage.at(place) + px(0.0, 4.0), facing) };
    Body { art: fish.art, width, pose: Pose::idle(stage.clock.into()), attitude }
}

/// A shadow with a golden edge, of which a share is `seen`.
fn murk(seen: f32) -> Murk {
    Murk { shadow: SHADOW, colour: 0.0, opacity: 0.8 * seen, rim: GLEAM.faded(0.6 * seen) }
}

pub(super) struct Sighting {
    fish: Fish,
    /// Where it is half way through.
    middle: Point,
    facing: f32,
    under_ice: bool,
    steps: u32,
}

impl Sighting {
    /// It swims across in front of `angler`.
    pub(super) fn new(fish: Fish, middle: Point, angler: &AnglerState) -> Self {
        let facing = (angler.place.x - middle.x).signum();
        Self { fish, middle, facing, under_ice: angler.footing == Footing::Ice, steps: 0 }
    }

    fn place(&self) -> Point {
        self.middle.shift(self.facing * SPEED * (self.steps as f32 - STEPS as f32 / 2.0), 0.0)
    }

    /// How far through its roll it is.
    fn rolling(&self) -> Option<f32> {
        let is_up = (ROLL.0..ROLL.1).contains(&self.steps) && !self.under_ice;
        is_up.then(|| (self.steps - ROLL.0) as f32 / (ROLL.1 - ROLL.0) as f32)
    }

    /// False once it has gone.
    pub(super) fn step(&mut self, spray: &mut Spray) -> bool {
        self.steps += 1;
        match self.steps {
            _ if self.under_ice => {}
            steps if steps == ROLL.0 => spray.rings(self.place(), 3.5, 3),
            steps if steps == ROLL.1 - 12 => spray.splash(self.place().shift(-self.facing, 0.0), 1.8),
            steps if steps.is_multiple_of(6) => spray.wake(self.place(), Point::new(self.facing, 0.0), 2.0),
            _ => {}
        }
        self.steps < STEPS
    }

    pub(super) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        let seen = (2.0 * arc(self.steps as f32 / STEPS as f32)).min(1.0) * (1.0 - self.rolling().map_or(0.0, arc));
        body(self.fish, stage, self.place(), self.facing).paint_sunk(frame, &stage.art.fish, murk(seen));
    }

    /// Head, back and tail come out in turn, dark and wet.
    pub(super) fn paint_above(&self, frame: &mut Canvas, stage: &Stage) {
        let Some(through) = self.rolling() else { return };
        let (water, body) = (stage.at(self.place()), body(self.fish, stage, self.place(), self.facing));
        let centre = water + px(0.0, body.width * (0.45 - 0.55 * arc(through)));
        let attitude = Attitude { pitch: 0.7 - 1.4 * through, ..Attitude::level(centre, self.facing) };
        let wet = Murk { colour: 0.6, opacity: 1.0, rim: GLEAM, ..murk(1.0) };
        frame.clipped(Rect::new(0, 0, frame.width(), water.whole().1 + 1), |frame| {
            Body { attitude, ..body }.paint_sunk(frame, &stage.art.fish, wet);
        });
        let (x, y) = water.whole();
        let half = (0.5 * body.width * arc(through)) as i32;
        frame.fill(Rect::new(x - half, y + 1, 2 * half, 1), stage.foam());
    }
}

#[derive(Clone, Copy)]
pub(super) struct Follower {
    fish: Fish,
    place: Point,
    lure: Point,
    /// From 0, out of sight, to 1.
    seen: f32,
}

impl Follower {
    /// Comes up behind the lure of `angler`, and with none turns back for the deep.
    pub(super) fn step(before: Option<Self>, angler: Option<&AnglerState>, spray: &mut Spray) -> Option<Self> {
        let wanted = angler.and_then(|angler| angler.follower.zip(angler.activity.focus()));
        let behind = |lure: Point| lure.shift(BEHIND_THE_LURE.x, BEHIND_THE_LURE.y);
        let mut now =
            before.or(wanted.map(|(fish, lure)| Self { fish, place: behind(behind(lure)), lure, seen: 0.0 }))?;
        now.lure = wanted.map_or(now.place.shift(1.0, 0.5), |(_, lure)| lure);
        now.place = now.place.toward(behind(now.lure), if wanted.is_some() { 0.07 } else { 0.02 });
        ease(&mut now.seen, f32::from(wanted.is_some()), 0.05);
        if spray.luck.chance(0.2 * now.seen) {
            spray.wake(now.place, Point::new(now.lure.x - now.place.x, now.lure.y - now.place.y), 2.0);
        }
        (wanted.is_some() || now.seen > 0.03).then_some(now)
    }

    fn heading(&self, stage: &Stage) -> Px {
        let way = stage.at(self.lure) - stage.at(self.place);
        way * (1.0 / way.length().max(0.1))
    }

    fn shadow(&self, stage: &Stage) -> Body {
        let heading = self.heading(stage);
        let body = body(self.fish, stage, self.place, heading.x.signum());
        Body { attitude: Attitude { pitch: -0.5 * heading.y, ..body.attitude }, ..body }
    }

    pub(super) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        self.shadow(stage).paint_sunk(frame, &stage.art.fish, murk(self.seen));
    }

    pub(super) fn paint_above(&self, frame: &mut Canvas, stage: &Stage) {
        let (body, heading) = (self.shadow(stage), self.heading(stage));
        let nose = body.attitude.centre + heading * (0.5 * body.width);
        paint_wave(frame, nose, heading, 0.25 * body.width, stage.foam().faded(0.8 * self.seen));
    }
}
