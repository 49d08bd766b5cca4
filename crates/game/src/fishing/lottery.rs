//! Runs the bite engine for a line in the water, and decides which fish is really there when one takes.

use base::{STEPS_PER_TICK, SpeciesId, Specimen, TICKS_PER_SECOND};
use bite::{BiteEvent, BiteTimer, CastContext, Facts, Fishery, Odds, Site};
use content::Deed;
use fight::Band;
use tackle::Setup;
use world::Point;

use super::line::Line;
use super::tricks::{self, Verdict};
use super::{Activity, Context, Fishing, FishingEvent, Warning, knacks, lurker};
use crate::anglers::{Actor, Mobility};
use crate::career::Career;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::knowledge::{Knowledge, KnowledgeEvent};
use crate::legends::Take;
use crate::outbox::Effect;

/// The species in a strike table's cell counts this many times.
const FAVOUR: f32 = 4.0;
/// The share of its kind's takes that go to the one that got away. With all, it would shut light tackle out of its spot.
const REMATCH: f32 = 1.0 / 3.0;

/// How a line fishes during one tick.
#[derive(Clone, Copy)]
pub(super) struct Presentation {
    pub(super) place: Point,
    /// How fast the bite timer runs: 1 for a bait.
    pub(super) rate: f32,
    pub(super) band: Option<Band>,
    /// The band was called by a cadence, not rolled, and the reel is turning.
    pub(super) called: bool,
    /// The species in the strike table's present cell.
    pub(super) favoured: Option<SpeciesId>,
    /// The rod is in the hand, not on a pod, so its visitors are seen.
    pub(super) attended: bool,
}

/// A line as the bite engine asks about it.
struct Offer<'a> {
    setup: &'a Setup,
    place: Point,
    favoured: Option<SpeciesId>,
    /// A fish is as big as the best of this many.
    best_of: f32,
    fisheries: &'a Fisheries,
    career: &'a Career,
    knowledge: &'a Knowledge,
    env: &'a Environment,
}

impl CastContext for Offer<'_> {
    fn fishery(&self) -> &Fishery {
        self.fisheries.here(self.env)
    }

    fn site(&self) -> Site<'_> {
        let mut site = self.fisheries.site(self.place, self.career, self.env);
        site.luck = (1.0 + site.luck) * self.best_of - 1.0;
        site
    }

    fn setup(&self) -> &Setup {
        self.setup
    }

    fn odds(&self) -> Odds {
        let favour = |species| if self.favoured == Some(species) { FAVOUR } else { 1.0 };
        let odds = self.fisheries.odds(self.setup, self.place, self.career, self.env);
        odds.favouring(favour).within(self.env.preset().longest_wait_seconds)
    }

    fn known(&self, species: SpeciesId) -> Option<Facts> {
        let log = self.career.log();
        (!log.has(species)).then(|| self.knowledge.known(species, log, self.env))
    }
}

fn tempts_a_legend(cx: &Context, line: &Line, place: Point) -> bool {
    let take = cx.fishing.take(line, place, None, cx.fisheries, cx.actor());
    cx.legends.is_tempted_by(&take, cx.career.log(), cx.angler.env)
}

/// One tick of the bite timer. Returns the fish at the moment that it takes.
pub(super) fn present(cx: &mut Context, line: &mut Line, how: Presentation) -> Option<Specimen> {
    if let Some(lurker) = lurker::drawn_to(cx, line).filter(|_| how.attended) {
        return lurker.visit(cx, line);
    }
    let take = cx.fishing.take(line, how.place, how.band.filter(|_| how.called), cx.fisheries, cx.actor());
    if line.taker().is_none()
        && let Some(species) = cx.legends.roll_legend_bite(&take, how.rate, cx.career.log(), &mut cx.angler)
        && let Some(legend) = roll_fish(cx, species, &line.setup, how.place)
    {
        line.timer = BiteTimer::default();
        return Some(legend);
    }
    let drawn = match if how.attended { tricks::tick(cx, line) } else { Verdict::Runs } {
        Verdict::Runs => tick(cx, line, how)?,
        Verdict::Holds => tick(cx, line, Presentation { rate: 0.0, ..how })?,
        Verdict::Takes(fish) => fish,
    };
    self::take(cx, line, how.place, how.band, drawn)
}

/// The fish that was `drawn` takes. Returns the one that is really there.
pub(super) fn take(
    cx: &mut Context,
    line: &mut Line,
    place: Point,
    band: Option<Band>,
    drawn: Specimen,
) -> Option<Specimen> {
    line.timer = BiteTimer::default();
    knacks::spend_the_glitter(cx, line);
    let drawn = cx.fisheries.with_wild_genes(drawn, cx.angler.env);
    // A sandbox can call a fish from any water.
    if cx.env().is_sandbox() && cx.fisheries.here(cx.env()).model(drawn.species).is_none() {
        return Some(drawn);
    }
    let take = cx.fishing.take(line, place, band, cx.fisheries, cx.actor());
    decide_take(cx, take, drawn)
}

/// Runs the engine, and reports what it shows. Returns the lottery's fish when one takes.
fn tick(cx: &mut Context, line: &mut Line, how: Presentation) -> Option<Specimen> {
    let (env, career, place) = (cx.env(), cx.career, how.place);
    let favoured = how.favoured.or_else(|| cx.fishing.escapees.at(place, env).map(|escapee| escapee.fish.species));
    let (best_of, knowledge) = (knacks::best_of(cx, line), cx.knowledge);
    let offer = Offer { setup: &line.setup, place, favoured, best_of, fisheries: cx.fisheries, career, knowledge, env };
    let happening = line.timer.tick(&offer, how.rate, &mut cx.fishing.bite_rng);
    if how.rate > 0.0 && (env.played() / u64::from(STEPS_PER_TICK)).is_multiple_of(TICKS_PER_SECOND.into()) {
        for species in cx.fisheries.follow_trails(&line.setup, place, career, env) {
            cx.angler.tell(KnowledgeEvent::TrailWarmed(species));
        }
    }
    let happening = happening?;
    if happening == BiteEvent::Came && !tricks::arrive(cx, line, how.attended) {
        return None;
    }
    match happening {
        BiteEvent::Took(fish) => return Some(fish),
        _ if !how.attended => {}
        // A lure that can be towed may find keener fish on the way, and is judged there.
        BiteEvent::Read { dead: false, .. } if line.method(cx.actor()).mobility() != Mobility::Still => {}
        // A legend's lure may be too much for every other fish.
        BiteEvent::Read { first: true, .. } if tempts_a_legend(cx, line, place) => {}
        BiteEvent::Read { first: true, dead, wary, .. } if dead || wary => {
            let objection = cx.fisheries.here(env).chief_objection(&cx.fisheries.site(place, career, env), &line.setup);
            cx.warn(if dead { Warning::NothingBites } else { Warning::LongWait });
            cx.angler.tell(KnowledgeEvent::Spurned(objection));
        }
        BiteEvent::Read { .. } => {}
        BiteEvent::Came => {
            cx.report(FishingEvent::VisitorCame);
            line.taker().inspect(|taker| knacks::notice_a_taker(cx, taker.fish));
        }
        BiteEvent::Left { fish, objection, lesson } => {
            if objection.is_some() {
                cx.report(FishingEvent::VisitorRefused(fish));
            }
            if let Some(fact) = lesson {
                cx.angler.cause(Effect::Learned(fish.species, fact));
            }
        }
    }
    None
}

/// The fish that is really there when the lottery has `drawn` one: a stocked fish, a legend, a named specimen or one
/// that got away may take its place. `None` if it was to be one that was put in, and none of those is free.
pub(super) fn decide_take(cx: &mut Context, take: Take, drawn: Specimen) -> Option<Specimen> {
    let env = cx.env();
    if take.trolling_speed.is_some() {
        cx.angler.cause(Effect::Did(Deed::Troll));
    }
    if cx.fisheries.roll_is_stocked(drawn.species, take.place, cx.career, env) {
        return pick_stocked(cx, drawn.species, take.place);
    }
    let escapee = cx.fishing.escapees.at(take.place, env).map(|escapee| escapee.fish);
    let legend = cx.legends.roll_gates(&take, cx.career.log(), &mut cx.angler);
    let rarer = legend
        .and_then(|species| roll_fish(cx, species, take.setup, take.place))
        .or_else(|| cx.legends.roll_named(take.place, drawn, env))
        .or(escapee.filter(|fish| fish.species == drawn.species && cx.luck().chance(REMATCH)));
    Some(rarer.filter(|&fish| !cx.fishing.is_on_a_line(fish)).unwrap_or(drawn))
}

/// Any fish that is about, whatever it thinks of the rig.
pub(super) fn passer_by(cx: &mut Context, line: &Line) -> Option<Specimen> {
    let env = cx.env();
    let site = cx.fisheries.site(line.at, cx.career, env);
    let about: Vec<_> =
        cx.fisheries.here(env).presence(&site).map(|(species, presence)| (species.id, presence)).collect();
    let (species, _) = about[cx.luck().weighted(about.iter().map(|&(_, presence)| presence))?];
    if cx.fisheries.roll_is_stocked(species, line.at, cx.career, env) {
        return pick_stocked(cx, species, line.at);
    }
    roll_fish(cx, species, &line.setup, line.at).map(|fish| cx.fisheries.with_wild_genes(fish, env))
}

fn pick_stocked(cx: &mut Context, species: SpeciesId, place: Point) -> Option<Specimen> {
    let env = cx.env();
    let escapee = cx.fishing.escapees.at(place, env).map(|escapee| escapee.fish);
    cx.fisheries.pick_stocked(species, cx.fishing.fish_on_lines(), escapee, env)
}

/// A fish of a species that came outside the lottery, sized as if it had come through it.
pub(super) fn roll_fish(cx: &mut Context, species: SpeciesId, setup: &Setup, place: Point) -> Option<Specimen> {
    let env = cx.env();
    let site = cx.fisheries.site(place, cx.career, env);
    cx.fisheries.here(env).specimen(species, &site, setup, &mut cx.fishing.bite_rng)
}

impl Fishing {
    fn take<'a>(
        &self,
        line: &'a Line,
        place: Point,
        band: Option<Band>,
        fisheries: &Fisheries,
        actor: Actor,
    ) -> Take<'a> {
        let trolling_speed = Some(actor.angler().speed()).filter(|&speed| line.method(actor).is_towed(speed));
        let fed = fisheries.fed_at(place, actor.env).is_some();
        Take { setup: &line.setup, place, fed, band, casts: self.casts, trolling_speed }
    }

    /// The place by which fish judge the line in an angler's hand; `None` unless it is fishing.
    pub(crate) fn bait_place(&self, actor: Actor) -> Option<Point> {
        match &self.of(actor.who).activity {
            Activity::Working(retrieve) => Some(retrieve.judged_at(actor)),
            Activity::Waiting(wait) => Some(wait.bait().line().at),
            _ => None,
        }
    }

    /// What a take would find if it came now or, with no line out, on a middling next cast.
    pub(crate) fn prospect<'a>(&self, setup: &'a Setup, fisheries: &Fisheries, actor: Actor) -> Take<'a> {
        let now = |line: &Line, band| {
            let Take { place, fed, band, casts, trolling_speed, .. } = self.take(line, line.at, band, fisheries, actor);
            Take { setup, place, fed, band, casts, trolling_speed }
        };
        match &self.of(actor.who).activity {
            Activity::Working(retrieve) => now(retrieve.line(), retrieve.pinned()),
            Activity::Waiting(wait) => now(wait.bait().line(), None),
            _ => {
                let place =
                    self.of(actor.who).clip(actor.env).unwrap_or(actor.position().shift(0.0, setup.reach / 2.0));
                let fed = fisheries.fed_at(place, actor.env).is_some();
                Take { setup, place, fed, band: None, casts: self.casts + 1, trolling_speed: None }
            }
        }
    }
}
