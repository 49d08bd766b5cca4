//! `BaitBalls`: shoals of bait fish that wander the open sea, with predators around them.
//!
//! Where they are is a function of the seed and the steps played. Only which of them a boat has put down is state.

use std::f32::consts::TAU;

use base::{Rng, STEPS_PER_SECOND};
use serde::{Deserialize, Serialize};
use world::Point;

use super::{Context, FishingEvent, share};
use crate::environment::Environment;

/// In metres.
pub const BAIT_BALL_RADIUS: f32 = 4.0;
/// Metres beyond its rim within which a hull puts a ball down, and within which a lure is seen by its predators.
const HULL_CLEARANCE: f32 = 0.5;
pub(super) const HUNTED_EDGE: f32 = 3.0;
/// A boat that is slower than this, in metres a second, frightens nothing.
const QUIET_BOAT: f32 = 0.5;
/// How long a ball stays down after a boat has gone through it.
const SCATTERED_STEPS: u32 = 40 * STEPS_PER_SECOND;

/// Each ball keeps to a patch of sea of this many metres across and out, so that one is never far away.
const TERRITORY: Point = Point::new(42.0, 30.0);
/// Metres from the bank at which the first territory begins.
const OFFSHORE: f32 = 20.0;
/// Metres that a ball strays from the middle of its territory, across and out.
const STRAYING: Point = Point::new(12.0, 7.0);
/// The least and the most steps of one swing to and fro. It keeps a ball far slower than the slowest troll.
const SWING_STEPS: (u32, u32) = (170 * STEPS_PER_SECOND, 260 * STEPS_PER_SECOND);
/// A ball is at the surface for the first of these in every stretch of the second.
const UP_STEPS: (u32, u32) = (80 * STEPS_PER_SECOND, 105 * STEPS_PER_SECOND);
const FADE_STEPS: u32 = 2 * STEPS_PER_SECOND;

/// A ball that is at the surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BaitBall {
    /// Tells it from the others of its water.
    pub number: u32,
    pub at: Point,
    /// Rises to 1 as it comes up, and falls to 0 as it sounds.
    pub showing: f32,
}

impl BaitBall {
    fn wandering(number: u32, home: Point, env: &Environment) -> Option<Self> {
        let mut rng = Rng::at(env.seed(), "bait balls", number.into());
        let played = env.played() + u64::from(rng.whole(0, 100 * SWING_STEPS.1));
        let mut swing = || {
            let period = u64::from(rng.whole(SWING_STEPS.0, SWING_STEPS.1));
            libm::sinf(TAU * (played % period) as f32 / period as f32)
        };
        let at = home.shift(STRAYING.x * swing(), STRAYING.y * swing());
        let since_rising = (played % u64::from(UP_STEPS.1)) as u32;
        let until_sounding = UP_STEPS.0.checked_sub(since_rising)?;
        Some(Self { number, at, showing: share(since_rising.min(until_sounding), FADE_STEPS) })
    }

    /// Whether `place` is in it, or within `margin` metres of its rim.
    pub(super) fn is_within(&self, margin: f32, place: Point) -> bool {
        self.at.distance(place) <= BAIT_BALL_RADIUS + margin
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BaitBalls {
    /// The number of each ball that has been put down, and the step of play at which it comes up again.
    scattered: Vec<(u32, u64)>,
}

impl BaitBalls {
    /// Those that are at the surface. There are none where there is no boat.
    pub(crate) fn showing<'a>(&'a self, env: &'a Environment) -> impl Iterator<Item = BaitBall> + use<'a> {
        let water = env.water();
        let columns = (water.length() / TERRITORY.x) as u32;
        let rows =
            if water.has_boat && !env.is_frozen() { ((water.reach() - OFFSHORE) / TERRITORY.y) as u32 } else { 0 };
        (0..columns * rows).filter_map(move |number| {
            let (column, row) = ((number % columns) as f32 + 0.5, (number / columns) as f32 + 0.5);
            let ball =
                BaitBall::wandering(number, Point::new(column * TERRITORY.x, OFFSHORE + row * TERRITORY.y), env)?;
            let Some(&(_, back_at)) = self.scattered.iter().find(|&&(other, _)| other == number) else {
                return Some(ball);
            };
            let back_for = env.played().checked_sub(back_at)?.min(FADE_STEPS.into()) as u32;
            Some(BaitBall { showing: ball.showing.min(share(back_for, FADE_STEPS)), ..ball })
        })
    }
}

/// A boat under way puts down the ball that it runs into, if that ball has had time to be seen.
pub(super) fn scatter_under_the_boat(cx: &mut Context) {
    let (env, boat) = (cx.env(), cx.position());
    if cx.actor().angler().speed() < QUIET_BOAT {
        return;
    }
    let hit =
        cx.fishing.bait_balls.showing(env).find(|ball| ball.showing == 1.0 && ball.is_within(HULL_CLEARANCE, boat));
    if let Some(ball) = hit {
        let scattered = &mut cx.fishing.bait_balls.scattered;
        scattered.retain(|&(number, _)| number != ball.number);
        scattered.push((ball.number, env.played() + u64::from(SCATTERED_STEPS)));
        cx.report(FishingEvent::BaitScattered(ball.at));
    }
}
