//! Lure fishing: a lure that is cast out and worked back to the rod.

use base::{STEPS_PER_TICK, Span, SpeciesId, Specimen};
use fight::{Action, Band, LureWork, Reel, Rhythm, Snag};
use serde::{Deserialize, Serialize};
use world::Point;

use super::{Method, trolling};
use crate::anglers::Actor;
use crate::environment::{lure_class, strike_row};
use crate::fishing::hookup::set_hook;
use crate::fishing::line::{Line, reel_in, roll_snag, suffer_snag};
use crate::fishing::lottery::{self, Presentation};
use crate::fishing::strike::Strike;
use crate::fishing::{Activity, Context, FishingEvent, Phase, Turn, Warning, share};
use crate::outbox::Effect;
use crate::valley::Effort;

/// Ticks of winding for each metre cast, and the most in all: on most rods, and on a spinning rod.
const SHORT_RETRIEVE: (f32, f32) = (10.0, 220.0);
const LONG_RETRIEVE: (f32, f32) = (20.0, 340.0);
const SHORTEST_RETRIEVE_TICKS: f32 = 80.0;
const FAST_WIND: f32 = 1.8;
/// Cadences count on a cast of at least this many metres.
pub const LONG_CAST: f32 = 8.0;
/// Fish follow a lure in, so it is judged by water no nearer than this share of the cast.
pub(crate) const FOLLOWED_FROM: f32 = 0.7;
/// Ticks for which a lure can lie still before it is dead, and a surface lure.
pub const PATIENCE_TICKS: u32 = 30;
pub const TOPWATER_PATIENCE_TICKS: u32 = 80;
/// A live bait on a lure rod has no action of its own.
const LIVE_BAIT_GAP: Span<u32> = Span { min: 16, max: 30 };
/// The most ticks by which a dead lure pushes a take back in one cast.
const DEEPEST_SETBACK: f32 = 60.0;
const FOUL_HOOK_CHANCE: f32 = 0.01;

/// On an even cast the lure swings this many metres to the left, over this many steps.
const EVEN_CAST_TELL: (f32, u32) = (1.5, 90);

pub(super) struct Lure;

impl Method for Lure {
    fn splash(&self, cx: &mut Context, line: Line) -> Activity {
        Retrieve::begin(cx, line)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::fishing) struct Retrieve {
    line: Line,
    work: LureWork,
    /// From the angler to the far end of the retrieve.
    span: Point,
    /// In ticks of slow winding.
    length: f32,
    left: f32,
    listening: bool,
    trolling: bool,
    /// It is being towed along the edge of a bait ball.
    beside_bait: bool,
    setback: f32,
    /// The strike table's row for this lure.
    row: [Option<SpeciesId>; Band::ALL.len()],
    /// What lies in wait, and the share of the retrieve that will be left when it strikes.
    snag: Option<(Snag, f32)>,
    foul_hook: Option<f32>,
}

pub(in crate::fishing) fn rhythm(line: &Line) -> Rhythm {
    let lure = line.setup.lure;
    let gap = lure.map_or(LIVE_BAIT_GAP, |lure| Span::new(lure.rhythm.min.into(), lure.rhythm.max.into()));
    Rhythm {
        gap,
        patience: if lure.is_some_and(|lure| lure.topwater) { TOPWATER_PATIENCE_TICKS } else { PATIENCE_TICKS },
    }
}

/// Ticks of slow winding that bring in a cast of `metres`.
pub(in crate::fishing) fn length(metres: f32, long_retrieve: bool) -> f32 {
    let (per_metre, most) = if long_retrieve { LONG_RETRIEVE } else { SHORT_RETRIEVE };
    (metres * per_metre).clamp(SHORTEST_RETRIEVE_TICKS, most)
}

impl Retrieve {
    pub(super) fn begin(cx: &mut Context, line: Line) -> Activity {
        cx.angler.cause(Effect::Exerted(Effort::LureCast));
        let from = cx.position();
        let metres = from.distance(line.at);
        let snag = roll_snag(cx, &line).map(|snag| (snag, cx.luck().between(0.0, 0.5)));
        let fouls = cx.luck().chance(FOUL_HOOK_CHANCE) && !cx.is_first_catch();
        Activity::Working(Box::new(Self {
            work: LureWork::new(rhythm(&line)),
            span: line.at.shift(-from.x, -from.y),
            length: length(metres, line.setup.blank.long_retrieve),
            left: 1.0,
            listening: metres >= LONG_CAST,
            trolling: false,
            beside_bait: false,
            setback: 0.0,
            row: strike_row(cx.env(), cx.env().water().id, lure_class(&line.setup.blank, line.setup.cast_weight)),
            snag,
            foul_hook: fouls.then(|| cx.luck().unit()),
            line,
        }))
    }

    pub(in crate::fishing) fn step(mut self: Box<Self>, cx: &mut Context, turn: &Turn) -> Activity {
        let method = self.line.method(cx.actor());
        self.trolling = method.is_towed(cx.actor().angler().speed());
        method.tend(cx, &self.line, turn);
        if cx.angling().tempo.moves_at(turn.steps) {
            self.wind(cx, turn);
        }
        self.swim(cx, turn);
        if let Some((snag, _)) = self.snag.take_if(|&mut (_, at)| self.left <= at) {
            suffer_snag(cx, self.line.kit, snag);
            if snag == Snag::Dead {
                return reel_in(cx, self.line);
            }
        }
        if self.foul_hook.take_if(|&mut at| self.left <= at).is_some()
            && let Some(fish) = lottery::passer_by(cx, &self.line)
        {
            return set_hook(cx, &self.line, fish, true);
        }
        if cx.env().on_tick()
            && let Some(fish) = self.tempt(cx)
        {
            return self.taken(cx, fish);
        }
        if self.left <= 0.0 || self.line.is_out_of_season(cx.actor()) {
            cx.warn(Warning::EmptyRetrieve);
            return reel_in(cx, self.line);
        }
        Activity::Working(self)
    }

    fn wind(&mut self, cx: &mut Context, turn: &Turn) {
        // With both buttons down, the one pressed last counts.
        let reel = match (turn.now.reel_a, turn.now.reel_b) {
            (true, true) if turn.pressed_a() => Some(Reel::A),
            (true, true) if turn.before.reel_b => self.work.held(),
            (_, true) => Some(Reel::B),
            (held, false) => held.then_some(Reel::A),
        };
        if reel.is_some() && reel != self.work.held() {
            cx.report(FishingEvent::Twitched);
        }
        if let Some(band) = self.work.step(reel, self.listening) {
            cx.report(FishingEvent::CadencePlayed(band));
        }
        let speed = reel.map_or(0.0, |reel| if reel == Reel::B { FAST_WIND } else { 1.0 });
        self.left = (self.left - speed / STEPS_PER_TICK as f32 / self.length).max(0.0);
    }

    fn swim(&mut self, cx: &mut Context, turn: &Turn) {
        if self.trolling {
            self.span = trolling::trail(self.span, cx.actor().angler());
        }
        let even = cx.fishing.casts.is_multiple_of(2);
        let tell = if even { EVEN_CAST_TELL.0 * share(turn.steps, EVEN_CAST_TELL.1) } else { 0.0 };
        self.line.at = self.along(cx.actor(), self.left, tell);
        let was_beside_bait = self.beside_bait;
        self.beside_bait = self.trolling && trolling::is_beside_bait(cx, self.line.at, was_beside_bait);
        if self.beside_bait && !was_beside_bait {
            cx.report(FishingEvent::LureReachedBait);
        }
    }

    /// The place by which fish judge the lure.
    pub(in crate::fishing) fn judged_at(&self, actor: Actor) -> Point {
        self.along(actor, self.left.max(FOLLOWED_FROM), 0.0)
    }

    fn along(&self, actor: Actor, left: f32, leftward: f32) -> Point {
        actor.env.on_the_water(actor.position().shift((self.span.x - leftward) * left, self.span.y * left))
    }

    /// How fast the bite clock runs during this tick.
    fn rate(&mut self) -> f32 {
        let worked = self.work.action().map_or(0.0, Action::pace);
        if self.trolling {
            return worked.max(if self.beside_bait { Action::Pinned } else { Action::Winding }.pace());
        }
        if worked < 0.0 {
            self.setback -= worked;
            return if self.setback <= DEEPEST_SETBACK { worked } else { 0.0 };
        }
        // A fish hits only a moving lure, so the clock stops just short while the reel is still.
        let due = self.line.timer.ticks_left().is_some_and(|left| left <= 2.0 * worked);
        if due && self.work.held().is_none() { 0.0 } else { worked }
    }

    fn tempt(&mut self, cx: &mut Context) -> Option<Specimen> {
        let band = self.work.band(cx.luck());
        let place = self.judged_at(cx.actor());
        let (favoured, called) = (self.row[band.index()], self.pinned().is_some() && self.work.held().is_some());
        let how = Presentation { place, rate: self.rate(), band: Some(band), called, favoured, attended: true };
        lottery::present(cx, &mut self.line, how)
    }

    fn taken(self, cx: &mut Context, fish: Specimen) -> Activity {
        let blow_up = self.line.setup.lure.is_some_and(|lure| lure.topwater);
        let loud = cx.angling().has_loud_bites(cx.env());
        cx.report(if blow_up { FishingEvent::BlewUp(fish.weight) } else { FishingEvent::Bit { loud } });
        // The boat's way sets a trolled hook.
        if self.trolling {
            set_hook(cx, &self.line, fish, false)
        } else {
            Strike::on_a_lure(cx, self.line, fish, blow_up)
        }
    }

    pub(in crate::fishing) fn pinned(&self) -> Option<Band> {
        self.work.pinned()
    }

    pub(in crate::fishing) fn is_beside_bait(&self) -> bool {
        self.beside_bait
    }

    pub(in crate::fishing) fn line(&self) -> &Line {
        &self.line
    }

    pub(in crate::fishing) fn into_line(self) -> Line {
        self.line
    }

    pub(in crate::fishing) fn view(&self) -> Phase<'_> {
        Phase::Working { work: &self.work, left: self.left, listening: self.listening, trolling: self.trolling }
    }
}
