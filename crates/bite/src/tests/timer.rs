//! A waiting line, tick by tick.

use std::collections::BTreeMap;

use base::{Rng, Specimen};
use tackle::{Fed, LureColour};
use world::Frenzy;

use super::*;
use crate::{BiteEvent, BiteTimer, CastContext, Fact, Facts, Intent, Odds};

struct Line {
    bank: Bank,
    setup: Setup,
    feed: Option<Mix>,
    favoured: Option<SpeciesId>,
    limit: Option<u32>,
    known: BTreeMap<SpeciesId, Facts>,
    /// Worked out by [`Line::read`], because a simulation asks for it 200,000 times.
    odds: Option<Odds>,
}

impl Line {
    fn new(page: usize, ids: &str) -> Self {
        let (feed, favoured, limit, known, odds) = Default::default();
        Self { bank: Bank::at(page), setup: setup(ids), feed, favoured, limit, known, odds }.read()
    }

    fn read(mut self) -> Self {
        let favour = |species| if self.favoured == Some(species) { 4.0 } else { 1.0 };
        self.odds = Some(self.bank.fishery.odds(&self.site(), &self.setup).favouring(favour).within(self.limit));
        self
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self.read()
    }

    /// The fish that takes, and the ticks that it took to come.
    fn wait(&self, timer: &mut BiteTimer, rate: f32, rng: &mut Rng) -> (Specimen, u32) {
        let took = |tick| match timer.tick(self, rate, rng) {
            Some(BiteEvent::Took(fish)) => Some((fish, tick)),
            _ => None,
        };
        (0..1_000_000).find_map(took).unwrap()
    }
}

impl CastContext for Line {
    fn fishery(&self) -> &Fishery {
        &self.bank.fishery
    }

    fn site(&self) -> Site<'_> {
        Site { fed: self.feed.as_ref().map(|mix| Fed { mix, freshness: 0.6 }), ..self.bank.site() }
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn odds(&self) -> Odds {
        self.odds.clone().unwrap()
    }

    fn known(&self, species: SpeciesId) -> Option<Facts> {
        Some(self.known.get(&species).copied().unwrap_or_default())
    }
}

/// Plays out 100,000 bites, and compares them with the shares and the wait that the line's odds show.
#[track_caller]
fn assert_odds_hold(line: &Line) {
    const BITES: u32 = 100_000;
    // A clock this fast keeps the test short. It leaves no time for onlookers, which never touch the clock.
    const RATE: f32 = 400.0;
    let (odds, mut rng) = (line.odds(), Rng::new(5, "odds"));
    let (mut takes, mut sum, mut squares) = (BTreeMap::new(), 0.0, 0.0);
    for _ in 0..BITES {
        let mut timer = BiteTimer::default();
        timer.tick(line, RATE, &mut rng);
        let seconds = f64::from(timer.ticks_left().unwrap()) / 20.0;
        (sum, squares) = (sum + seconds, squares + seconds * seconds);
        *takes.entry(line.wait(&mut timer, RATE, &mut rng).0.species).or_insert(0.0) += 1.0;
    }
    let (count, mean) = (BITES as f32, sum / f64::from(BITES));
    let error = ((squares / f64::from(BITES) - mean * mean) as f32 / count).sqrt();
    assert_near(mean as f32, odds.mean_wait().unwrap(), 4.0 * error + 0.01);
    for model in line.fishery().models() {
        let (share, seen) = (odds.share(model.species.id), takes.get(&model.species.id).unwrap_or(&0.0));
        assert_near(seen / count, share, 4.5 * (share * (1.0 - share) / count).sqrt());
    }
}

/// Checks the odds with no modifier and then with each alone, and that each does change them.
fn assert_modifiers_hold(page: usize, ids: &str, modifiers: &[fn(&mut Line)]) {
    let plain = Line::new(page, ids);
    assert_odds_hold(&plain);
    for (number, modifier) in modifiers.iter().enumerate() {
        let line = Line::new(page, ids).with(modifier);
        let shown = |odds: Odds| (odds.weights().to_vec(), odds.mean_wait());
        assert_ne!(shown(line.odds()), shown(plain.odds()), "modifier {number}");
        assert_odds_hold(&line);
    }
}

#[test]
fn a_floats_odds_match_100_000_bites_with_each_modifier_on_and_off() {
    assert_modifiers_hold(
        0,
        WORM_KIT,
        &[
            |line| line.feed = Some(mix("groundbait_base maggot worm")),
            |line| line.setup.layer = Some(base::Layer::Bottom),
            |line| line.setup = setup("rod_stick braid_030 float hook_14 worm"),
            |line| line.bank.conditions.trend = Trend::Falling,
            |line| line.bank.conditions.frenzy = Some(Frenzy { spot: line.site().spot.id, until: Moment::at(1, 0) }),
            |line| {
                (0..9).for_each(|_| line.bank.stocks.keep(line.bank.water.spots()[0].id, ALBUM[0].id, Moment::at(0, 6)))
            },
        ],
    );
}

#[test]
fn a_lures_odds_match_100_000_bites_with_each_modifier_on_and_off() {
    assert_modifiers_hold(
        4,
        SPINNING_KIT,
        &[
            |line| line.setup.lure.as_mut().unwrap().colour = Some(LureColour::Bright),
            |line| line.setup = setup(&format!("{SPINNING_KIT} leader_steel")),
            |line| line.setup.load.underloaded = true,
            |line| line.bank.conditions.tide_flow = 0.0,
            |line| line.favoured = Some(line.odds().weights()[0].0),
        ],
    );
}

#[test]
fn a_bottom_rigs_odds_match_100_000_bites_with_a_presets_limit_on_and_off() {
    assert_modifiers_hold(1, FEEDER_KIT, &[|line| line.limit = Some(25)]);
}

#[test]
fn the_take_comes_when_the_clock_said_and_is_the_fish_that_was_in_view() {
    let (line, mut rng) = (Line::new(0, WORM_KIT), Rng::new(2, "vigil"));
    for rate in [1.0, 0.2, 4.0].repeat(20) {
        let mut timer = BiteTimer::default();
        timer.tick(&line, rate, &mut rng);
        let (due, mut ticks) = (timer.ticks_left().unwrap() / rate, 0);
        while timer.visitor().is_none_or(|visitor| visitor.intent != Intent::Takes) {
            timer.tick(&line, rate, &mut rng);
            ticks += 1;
        }
        let in_view = timer.visitor().unwrap().fish;
        let (fish, more) = line.wait(&mut timer, rate, &mut rng);
        assert_eq!(fish, in_view);
        assert_near((ticks + more) as f32, due, 2.0);
    }
}

#[test]
fn a_recast_keeps_the_clock_and_another_bait_starts_it_afresh() {
    let (line, mut rng, mut timer) = (Line::new(1, FEEDER_KIT), Rng::new(3, "vigil"), BiteTimer::default());
    (0..200).for_each(|_| _ = timer.tick(&line, 1.0, &mut rng));
    let left = timer.ticks_left();
    timer.recast();
    timer.tick(&line, 1.0, &mut rng);
    assert_eq!(timer.ticks_left(), left);
    (0..350).for_each(|_| _ = timer.tick(&line, 1.0, &mut rng));
    timer.recast();
    timer.tick(&line.with(|line| line.setup.baits[0].id = ItemId::of("worm")), 1.0, &mut rng);
    assert!(timer.ticks_left() >= Some(600.0));
}

#[test]
fn dead_water_waits_until_a_later_reading_revives_it() {
    let (line, mut rng) = (Line::new(0, WORM_KIT).with(|line| line.setup.hooks.clear()), Rng::new(4, "vigil"));
    let mut timer = BiteTimer::default();
    assert_eq!(timer.tick(&line, 1.0, &mut rng), Some(BiteEvent::Read { first: true, dead: true, wary: false }));
    let line = line.with(|line| line.setup = setup(WORM_KIT));
    (1..300).for_each(|_| _ = timer.tick(&line, 1.0, &mut rng));
    assert_eq!(timer.ticks_left(), None);
    timer.tick(&line, 1.0, &mut rng);
    assert!(timer.ticks_left().is_some());
}

#[test]
fn a_sensible_kit_shows_life_within_5_seconds_and_a_hopeless_one_its_reason_within_15() {
    let (sensible, hopeless) = (Line::new(0, WORM_KIT), Line::new(0, "rod_stick mono_014 float hook_14"));
    for seed in 0..200 {
        let mut rng = Rng::new(seed, "vigil");
        let mut within = |line, seconds: u32| {
            let mut timer = BiteTimer::default();
            (0..20 * seconds).filter_map(|_| timer.tick(line, 1.0, &mut rng)).collect::<Vec<_>>()
        };
        assert!(within(&sensible, 5).contains(&BiteEvent::Came), "{seed}");
        let on_bait = |event: &_| matches!(event, BiteEvent::Left { objection: Some(Fact::Bait), .. });
        assert!(within(&hopeless, 15).iter().any(on_bait), "{seed}");
    }
}

#[test]
fn each_lesson_is_new_and_each_objection_true() {
    let (mut line, mut rng) = (Line::new(0, "rod_stick braid_030 float hook_1"), Rng::new(6, "vigil"));
    let (mut timer, mut lessons) = (BiteTimer::default(), 0);
    for _ in 0..20_000 {
        let Some(BiteEvent::Left { fish, objection, lesson }) = timer.tick(&line, 1.0, &mut rng) else { continue };
        let factors = line.fishery().model(fish.species).unwrap().evaluate(&line.site(), Some(&line.setup));
        assert!(factors.environment() > 0.0 && factors.objections().has(objection.unwrap()));
        let known = line.known.entry(fish.species).or_default();
        if let Some(fact) = lesson {
            assert!(!known.has(fact));
            (*known, lessons) = (known.with(fact), lessons + 1);
        }
    }
    assert!(lessons > 30, "{lessons}");
}
