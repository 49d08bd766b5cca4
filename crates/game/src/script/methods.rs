//! How the scripted angler steers a troll, works a jig, and casts to a lurker.

use base::STEPS_PER_TICK;
use fight::LureWork;
use world::Point;

use crate::PlayerView;
use crate::fishing::{BAIT_BALL_RADIUS, JigView, SHOAL_SPREAD};

/// With no bait in sight it trolls to and fro, for this long each way.
const TROLLING_LEG_STEPS: u32 = 300;
/// It goes to a ball that is within this many metres of its cast, and circles this many metres outside the rim.
const WORTH_THE_DETOUR: f32 = 25.0;
const BERTH: f32 = 3.0;
/// Metres off its course at which it steers as much toward the course as along it.
const CORRECTION: f32 = 2.0;
/// Steps for which a beat of the jig is held, between the beats of a fast climb, and kept inside the rhythm's ends.
const BEAT_STEPS: u32 = 4;
const CLIMBING_GAP: u32 = 14;
const SAFE_BEAT: u32 = 2;

/// The heading, one unit long, of a troll whose cast landed at `mark`. It leaves the mark's spot for no bait.
pub(super) fn trolling_heading(game: PlayerView, mark: Point, seeks_bait: bool) -> Point {
    let (boat, spot) = (game.angler().position(), |place| game.water().spot_at(place).id);
    let balls = game.bait_balls().map(|ball| ball.at);
    let near = balls.filter(|&ball| seeks_bait && ball.distance(mark) <= WORTH_THE_DETOUR && spot(ball) == spot(mark));
    let heading = match near.min_by(|one, other| one.distance(boat).total_cmp(&other.distance(boat))) {
        Some(ball) => {
            let range = ball.distance(boat).max(f32::EPSILON);
            let inward = Point::new((ball.x - boat.x) / range, (ball.y - boat.y) / range);
            let closing = (range - BAIT_BALL_RADIUS - BERTH) / CORRECTION;
            Point::new(inward.y + inward.x * closing, inward.y * closing - inward.x)
        }
        None => {
            let leg = if (game.fishing().steps / TROLLING_LEG_STEPS).is_multiple_of(2) { 1.0 } else { -1.0 };
            Point::new(leg, (mark.y - boat.y) / CORRECTION)
        }
    };
    Point::default().toward(heading, 1.0 / heading.distance(Point::default()))
}

/// Whether the reel button is down. It sets the depth by the pace of its beat alone, as a mouse must.
pub(super) fn jigs(work: &LureWork, jig: JigView) -> bool {
    let (too_deep_by, rhythm) = (jig.too_deep_by(), work.rhythm().gap);
    let Some(since_press) = work.since_press() else { return too_deep_by >= 0.0 };
    let gap = match too_deep_by {
        by if by > SHOAL_SPREAD && jig.follower.is_none() => CLIMBING_GAP,
        by if by < -SHOAL_SPREAD && jig.follower.is_none() => u32::MAX,
        by if by > 0.0 => rhythm.min * STEPS_PER_TICK + SAFE_BEAT,
        _ => rhythm.max * STEPS_PER_TICK - SAFE_BEAT,
    };
    since_press < BEAT_STEPS || since_press >= gap
}

/// Where the lurker is, if the rod in hand can reach it and tempt it.
pub(super) fn lurker_in_reach(game: PlayerView) -> Option<Point> {
    let (lurker, setup) = (game.lurker()?, game.setup().ok()?);
    let (angler, at) = (game.angler().position(), lurker.at);
    let is_ahead = (at.x - angler.x).abs() <= at.y - angler.y;
    (lurker.is_tempted_by(&setup) && is_ahead && angler.distance(at) <= setup.reach).then_some(at)
}
