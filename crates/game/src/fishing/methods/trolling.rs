//! Trolling: a lure that the boat tows. While the boat lies still, it is wound in like any other lure.

use base::STEPS_PER_SECOND;
use tackle::{Item, Socket};
use world::Point;

use super::Method;
use super::lure::Retrieve;
use crate::Angler;
use crate::anglers::Mobility;
use crate::fishing::bait_balls::HUNTED_EDGE;
use crate::fishing::line::Line;
use crate::fishing::{Activity, Context, Turn};
use crate::knowledge::{AdviceDepth, KnowledgeEvent};

/// Shares of the boat's top speed with a lure out: as a rule, and with the lock button held.
pub const TROLLING_THROTTLE: f32 = 0.35;
pub const FAST_TROLLING_THROTTLE: f32 = 0.6;
/// Metres a second at which a towed lure begins to swim.
pub const SLOWEST_TROLL: f32 = 1.2;
/// Line beyond this many metres is taken up by this share a step. A lure then trails 7.5 m behind a slow boat, and 9 m
/// behind a fast one.
const TOW_LINE: f32 = 5.5;
const TAKE_UP: f32 = 0.02;
/// Further than this many metres toward the bank is out of sight, so a lure swings out to the side instead.
const FURTHEST_INSHORE: f32 = 2.0;
/// Metres more that a lure must go to leave a bait ball than to reach it, so that it does not flicker along the edge.
const LINGERING: f32 = 0.7;

/// Steps with no take before the first word on the lure, and between one and the next.
const FIRST_WORD: u32 = 15 * STEPS_PER_SECOND;
const BETWEEN_WORDS: u32 = 45 * STEPS_PER_SECOND;
/// A mean wait of more seconds than this is a long one.
const LONG_WAIT: f32 = 20.0;
/// Another lure is worth naming if it cuts the wait to this share.
const WORTH_NAMING: f32 = 0.6;

pub(super) struct Trolling;

impl Method for Trolling {
    fn splash(&self, cx: &mut Context, line: Line) -> Activity {
        Retrieve::begin(cx, line)
    }

    /// The lock button is the throttle here, and an angler whose lure the fish have no use for is told so.
    fn tend(&self, cx: &mut Context, line: &Line, turn: &Turn) {
        if turn.steps % BETWEEN_WORDS == FIRST_WORD
            && cx.knowledge.advice_depth() != AdviceDepth::Off
            && let Some(word) = word_on_the_lure(cx, line.at)
        {
            cx.angler.tell(word);
        }
    }

    fn mobility(&self) -> Mobility {
        Mobility::Towing { slow: TROLLING_THROTTLE, fast: FAST_TROLLING_THROTTLE }
    }

    fn is_towed(&self, speed: f32) -> bool {
        speed >= SLOWEST_TROLL
    }
}

/// Where a towed lure swims after one more step, if it is at `span` from the angler now. It is only ever pulled straight
/// toward the boat, so it cuts the corner of every turn.
pub(super) fn trail(span: Point, angler: &Angler) -> Point {
    let (way, boat) = (angler.velocity(), Point::default());
    let left_behind = span.shift(-way.x / STEPS_PER_SECOND as f32, -way.y / STEPS_PER_SECOND as f32);
    let length = left_behind.distance(boat).max(TOW_LINE);
    let towed = left_behind.toward(boat, TAKE_UP * (length - TOW_LINE) / length);
    let hidden = (-FURTHEST_INSHORE - towed.y).max(0.0);
    towed.shift(hidden.copysign(towed.x), hidden)
}

/// Whether the predators of a bait ball can see a lure at `place`. `was` is the answer of a step ago.
pub(super) fn is_beside_bait(cx: &Context, place: Point, was: bool) -> bool {
    let margin = HUNTED_EDGE + if was { LINGERING } else { 0.0 };
    cx.fishing.bait_balls.showing(cx.env()).any(|ball| ball.is_within(margin, place))
}

/// A better lure from the bag, or failing that from the stall. If there is none, the place is to blame.
fn word_on_the_lure(cx: &Context, place: Point) -> Option<KnowledgeEvent> {
    let (gear, catalogue) = (cx.actor().gear(), cx.env().catalogue());
    let mean_wait = |setup: &_| cx.fisheries.odds(setup, place, cx.career, cx.env()).mean_wait();
    let present = mean_wait(&cx.actor().setup().ok()?).unwrap_or(f32::INFINITY);
    if present <= LONG_WAIT {
        return None;
    }
    let wait_with = |lure: Item| {
        let mut kit = gear.held_rod().kit.clone();
        kit.fit(catalogue, Socket::Lure, lure).ok()?;
        let setup = kit.setup(catalogue).ok().filter(|setup| !setup.load.overloaded())?;
        mean_wait(&setup).filter(|&wait| wait < WORTH_NAMING * present)
    };
    let best = |lures: &mut dyn Iterator<Item = Item>| {
        let waits = lures.filter_map(|lure| Some((lure.id, wait_with(lure)?)));
        waits.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(lure, _)| lure)
    };
    let mut in_the_bag = gear.stacks().map(|stack| stack.item.clone());
    let mut on_sale = catalogue
        .lures()
        .map(|(id, _)| Item::new(id))
        .filter(|lure| cx.career.bench(cx.env()).quote(lure.id, 1).is_ok());
    let owned = best(&mut in_the_bag).map(|lure| KnowledgeEvent::BetterLure { lure, owned: true });
    let bought = || best(&mut on_sale).map(|lure| KnowledgeEvent::BetterLure { lure, owned: false });
    Some(owned.or_else(bought).unwrap_or(KnowledgeEvent::Spurned(None)))
}
