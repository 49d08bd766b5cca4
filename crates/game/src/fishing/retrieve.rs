//! Working a lure back to the rod, or trolling it behind the boat.

use base::{STEPS_PER_TICK, Span, SpeciesId, Specimen};
use fight::{Action, Band, LureWork, Reel, Rhythm, Snag};
use serde::{Deserialize, Serialize};
use world::Point;

use super::line::{Line, Presentation};
use super::strike::Strike;
use super::{Fishing, FishingEvent, Phase, Turn, Warning, lure_class, share};
use crate::{AnglerId, Controls, Footing, Game};

/// Ticks of winding for each metre cast, and the most in all: on most rods, and on a spinning rod.
const SHORT_RETRIEVE: (f32, f32) = (10.0, 220.0);
const LONG_RETRIEVE: (f32, f32) = (20.0, 340.0);
const SHORTEST_RETRIEVE_TICKS: f32 = 80.0;
const FAST_WIND: f32 = 1.8;
/// Cadences count on a cast of at least this many metres.
pub const LONG_CAST: f32 = 8.0;
/// Fish follow a lure in, so it is judged by water no nearer than this share of the cast.
const FOLLOWED_FROM: f32 = 0.7;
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
/// Shares of the boat's top speed with a lure out: as a rule, and with the lock button held.
pub const TROLLING_THROTTLE: f32 = 0.35;
pub const FAST_TROLLING_THROTTLE: f32 = 0.6;
/// Metres a second at which a towed lure begins to swim.
pub const SLOWEST_TROLL: f32 = 1.2;
/// A towed lure trails by this many seconds of the boat's way, and swings there by this share a step.
const TRAIL_SECONDS: f32 = 2.5;
const TRAIL_EASING: f32 = 0.02;
/// Astern of a boat that heads out is out of sight, so then the lure swims abeam, at this place from the angler.
const OUTRIGGER: Point = Point::new(9.0, 1.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Retrieve {
    line: Line,
    work: LureWork,
    /// From the angler to the far end of the retrieve.
    span: Point,
    /// In ticks of slow winding.
    length: f32,
    left: f32,
    listening: bool,
    trolling: bool,
    setback: f32,
    /// The strike table's row for this lure.
    row: [Option<SpeciesId>; Band::ALL.len()],
    /// What lies in wait, and the share of the retrieve that will be left when it strikes.
    snag: Option<(Snag, f32)>,
    foul_hook: Option<f32>,
}

impl Game {
    /// A lure is out, on a rod that can tow it behind the boat.
    pub fn has_a_lure_to_troll(&self, who: AnglerId) -> bool {
        matches!(&self.angler(who).angling.phase, Fishing::Working(retrieve) if self.can_troll(who, &retrieve.line))
    }

    /// The share of top speed at which an angler may move.
    pub(crate) fn throttle(&self, who: AnglerId, controls: Controls) -> f32 {
        match &self.angler(who).angling.phase {
            Fishing::Idle => 1.0,
            _ if self.has_a_lure_to_troll(who) => {
                if controls.lock {
                    FAST_TROLLING_THROTTLE
                } else {
                    TROLLING_THROTTLE
                }
            }
            _ => 0.0,
        }
    }

    pub(super) fn can_troll(&self, who: AnglerId, line: &Line) -> bool {
        line.setup.blank.trolls && self.footing(who) == Footing::Boat
    }

    /// In metres a second; `None` unless the boat is towing `line` fast enough for it to swim.
    pub(super) fn trolling_speed(&self, who: AnglerId, line: &Line) -> Option<f32> {
        Some(self.angler(who).speed()).filter(|&speed| speed >= SLOWEST_TROLL && self.can_troll(who, line))
    }
}

fn rhythm(line: &Line) -> Rhythm {
    let lure = line.setup.lure;
    let gap = lure.map_or(LIVE_BAIT_GAP, |lure| Span::new(lure.rhythm.min.into(), lure.rhythm.max.into()));
    Rhythm {
        gap,
        patience: if lure.is_some_and(|lure| lure.topwater) { TOPWATER_PATIENCE_TICKS } else { PATIENCE_TICKS },
    }
}

/// Ticks of slow winding that bring in a cast of `metres`.
pub(super) fn length(metres: f32, long_retrieve: bool) -> f32 {
    let (per_metre, most) = if long_retrieve { LONG_RETRIEVE } else { SHORT_RETRIEVE };
    (metres * per_metre).clamp(SHORTEST_RETRIEVE_TICKS, most)
}

impl Retrieve {
    pub(super) fn begin(game: &mut Game, who: AnglerId, line: Line) -> Fishing {
        let from = game.angler(who).position;
        let metres = from.distance(line.at);
        let snag = game.roll_snag(&line).map(|snag| (snag, game.luck().between(0.0, 0.5)));
        let fouls = game.luck().chance(FOUL_HOOK_CHANCE) && !game.sheltered();
        Fishing::Working(Box::new(Self {
            work: LureWork::new(rhythm(&line)),
            span: line.at.shift(-from.x, -from.y),
            length: length(metres, line.setup.blank.long_retrieve),
            left: 1.0,
            listening: metres >= LONG_CAST,
            trolling: false,
            setback: 0.0,
            row: game.strike_row(game.state.water, lure_class(&line.setup.blank, line.setup.cast_weight)),
            snag,
            foul_hook: fouls.then(|| game.luck().unit()),
            line,
        }))
    }

    pub(super) fn step(mut self: Box<Self>, game: &mut Game, turn: &Turn) -> Fishing {
        let who = turn.who;
        self.trolling = game.trolling_speed(who, &self.line).is_some();
        if game.can_troll(who, &self.line) {
            game.judge_the_trolled_lure(who, self.line.at, turn.steps);
        } else {
            game.work_the_clip(turn, &self.line);
        }
        if game.tempo(who).moves_at(turn.steps) {
            self.wind(game, turn);
        }
        self.swim(game, turn);
        if let Some((snag, _)) = self.snag.take_if(|&mut (_, at)| self.left <= at) {
            game.suffer_snag(who, self.line.kit, snag);
            if snag == Snag::Dead {
                return game.reel_in(who, self.line);
            }
        }
        if self.foul_hook.take_if(|&mut at| self.left <= at).is_some()
            && let Some(fish) = self.passer_by(game)
        {
            return game.set_hook(who, &self.line, fish, true);
        }
        if game.on_tick()
            && let Some(fish) = self.tempt(game, who)
        {
            return self.taken(game, who, fish);
        }
        if self.left <= 0.0 || game.overtaken_by_the_season(&self.line) {
            game.warn(who, Warning::EmptyRetrieve);
            return game.reel_in(who, self.line);
        }
        Fishing::Working(self)
    }

    fn wind(&mut self, game: &mut Game, turn: &Turn) {
        // With both buttons down, the one pressed last counts.
        let reel = match (turn.now.reel_a, turn.now.reel_b) {
            (true, true) if turn.pressed_a() => Some(Reel::A),
            (true, true) if turn.before.reel_b => self.work.held(),
            (_, true) => Some(Reel::B),
            (held, false) => held.then_some(Reel::A),
        };
        if reel.is_some() && reel != self.work.held() {
            game.report(turn.who, FishingEvent::Twitched);
        }
        if let Some(band) = self.work.step(reel, self.listening) {
            game.report(turn.who, FishingEvent::CadencePlayed(band));
        }
        let speed = reel.map_or(0.0, |reel| if reel == Reel::B { FAST_WIND } else { 1.0 });
        self.left = (self.left - speed / STEPS_PER_TICK as f32 / self.length).max(0.0);
    }

    fn swim(&mut self, game: &Game, turn: &Turn) {
        if self.trolling {
            let angler = game.angler(turn.who);
            let outward = (angler.velocity.y / angler.speed()).max(0.0);
            let astern = Point::new(-angler.velocity.x * TRAIL_SECONDS, self.span.y.max(OUTRIGGER.x));
            let abeam = Point::new(OUTRIGGER.x.copysign(self.span.x), OUTRIGGER.y);
            self.span = self.span.toward(astern.toward(abeam, outward), TRAIL_EASING);
        }
        let even = game.lifetime_casts().is_multiple_of(2);
        let tell = if even { EVEN_CAST_TELL.0 * share(turn.steps, EVEN_CAST_TELL.1) } else { 0.0 };
        self.line.at = self.along(game, turn.who, self.left, tell);
    }

    fn along(&self, game: &Game, who: AnglerId, left: f32, leftward: f32) -> Point {
        game.on_the_water(game.angler(who).position.shift((self.span.x - leftward) * left, self.span.y * left))
    }

    /// How fast the bite clock runs during this tick.
    fn rate(&mut self) -> f32 {
        let worked = self.work.action().map_or(0.0, Action::pace);
        if self.trolling {
            return worked.max(Action::Winding.pace());
        }
        if worked < 0.0 {
            self.setback -= worked;
            return if self.setback <= DEEPEST_SETBACK { worked } else { 0.0 };
        }
        // A fish hits only a moving lure, so the clock stops just short while the reel is still.
        let due = self.line.vigil.ticks_left().is_some_and(|left| left <= 2.0 * worked);
        if due && self.work.held().is_none() { 0.0 } else { worked }
    }

    fn tempt(&mut self, game: &mut Game, who: AnglerId) -> Option<Specimen> {
        let band = self.work.band(game.luck());
        let place = self.along(game, who, self.left.max(FOLLOWED_FROM), 0.0);
        let (favoured, called) = (self.row[band.index()], self.pinned().is_some() && self.work.held().is_some());
        let how = Presentation { place, rate: self.rate(), band: Some(band), called, favoured, attended: true };
        game.present(who, &mut self.line, how)
    }

    fn taken(self, game: &mut Game, who: AnglerId, fish: Specimen) -> Fishing {
        let blow_up = self.line.setup.lure.is_some_and(|lure| lure.topwater);
        let loud = game.loud_bites(who);
        game.report(who, if blow_up { FishingEvent::BlewUp(fish.weight) } else { FishingEvent::Bit { loud } });
        // The boat's way sets a trolled hook.
        if self.trolling {
            game.set_hook(who, &self.line, fish, false)
        } else {
            Strike::on_a_lure(game, who, self.line, fish, blow_up)
        }
    }

    /// Any fish that is about, whatever it thinks of the lure.
    fn passer_by(&self, game: &mut Game) -> Option<Specimen> {
        let site = game.site(self.line.at);
        let about: Vec<_> = game.fishery().presence(&site).map(|(species, presence)| (species.id, presence)).collect();
        let which = game.luck().weighted(about.iter().map(|&(_, presence)| presence))?;
        let (species, place) = (about[which].0, self.line.at);
        if game.comes_from_the_stock(species, place) {
            return game.stocked_taker(species, place);
        }
        game.roll_fish(species, &self.line.setup, place).map(|fish| game.born_wild(fish))
    }

    pub(super) fn pinned(&self) -> Option<Band> {
        self.work.pinned()
    }

    pub(super) fn line(&self) -> &Line {
        &self.line
    }

    pub(super) fn into_line(self) -> Line {
        self.line
    }

    pub(super) fn view(&self) -> Phase<'_> {
        Phase::Working { work: &self.work, left: self.left, listening: self.listening, trolling: self.trolling }
    }
}
