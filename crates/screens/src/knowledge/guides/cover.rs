//! Giving and holding near a refuge, shown by fights that are really played.

use base::{FightPattern, Grams, Rng, WaterKind};
use fight::staged::StagedFight;
use fight::{
    Course, Drag, Fight, FightEvent, FightInput, FightView, Mood, Outcome, PlayStyle, SimulatedAngler, Style,
    Surroundings,
};
use game::Footing;
use ui::LINE;
use world::{Point, Refuge, RefugeKind};

use super::Figures;
use super::charts::Bar;
use super::illustration::{Align, INK, Illustration};
use super::lab::{Lab, item};
use crate::fishing::Plan;

const WEIGHT: Grams = Grams(5000);
const MARGIN: f32 = 1.0;
const SNAG: [Refuge; 1] = [Refuge { kind: RefugeKind::Snag, at: Point::new(5.5, 11.0) }];
const HOOKED_AT: Point = Point::new(0.0, 9.0);
/// The fish that each page tries.
const TRIES: u64 = 200;

/// Plays a fish that is hooked beside the snag, to its end or until `enough` happens.
fn play(
    seed: u64,
    mut hands: impl FnMut(&FightView, &mut Rng) -> FightInput,
    enough: Option<FightEvent>,
) -> (Fight, Option<Outcome>) {
    let StagedFight { gear, quarry } = StagedFight::new(WEIGHT, FightPattern::Burst, MARGIN);
    let around = Surroundings { fish: HOOKED_AT, refuges: &SNAG, ..Surroundings::OPEN_WATER };
    let (rng, mut events) = (&mut Rng::new(seed, "guide"), Vec::new());
    let mut fight = Fight::new(&gear, &quarry, &around, Style::Full, rng);
    loop {
        let outcome = fight.step(hands(&fight.view(), rng), rng, &mut events);
        if outcome.is_some() || events.drain(..).any(|event| Some(event) == enough) {
            return (fight, outcome);
        }
    }
}

pub(super) fn give_or_hold(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let ending = |seed, habit, enough, wanted| {
        let mut player = SimulatedAngler::new(habit);
        let (fight, outcome) = play(seed, |view, rng| player.hands(view, rng), enough);
        (outcome == wanted).then_some(fight)
    };
    let (given, held) = (0..TRIES).find_map(|seed| {
        let given = ending(seed, PlayStyle::AlwaysGiving, Some(FightEvent::Reached(RefugeKind::Snag)), None);
        given.zip(ending(seed, PlayStyle::Perfect, None, Some(Outcome::Landed)))
    })?;
    for (mut cell, (fight, is_lost)) in drawing.card().grid(2, 1, 6).zip([(given, true), (held, false)]) {
        let (id, colour) = if is_lost { ("guides-cover-given", INK.bad) } else { ("guides-cover-held", INK.good) };
        drawing.label(cell.take_bottom(LINE + 3), &lab.words.get(id), colour, Align::Centre);
        drawing.canvas.fill(cell, INK.outline);
        let plan = Plan { trace: fight.trace(), footing: Footing::Bank, refuges: &SNAG, is_lost };
        plan.paint(&mut drawing.canvas, &drawing.art.sprites, cell.inset(1), 1.0);
    }
    Some(Vec::new())
}

pub(super) fn stuck(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let slack = FightInput { drag: Drag::Open, ..FightInput::default() };
    let ways = [
        ("walking", FightInput { pull: Some(Course::Right), ..slack }),
        ("slack", slack),
        ("hauling", FightInput { crank: true, ..FightInput::default() }),
    ];
    let bars = ways.map(|(key, when_stuck)| {
        let hands = |view: &FightView, _: &mut Rng| if view.mood == Mood::Stuck { when_stuck } else { slack };
        let freed = (0..TRIES).filter(|&seed| play(seed, hands, Some(FightEvent::Freed)).1.is_none());
        let value = freed.count() as f32 / TRIES as f32;
        Bar { icon: None, name: lab.words.of("guides-stuck", key), value, figure: lab.words.percent(value) }
    });
    drawing.vignette(lab.fish(WaterKind::Marsh, true, 0)?, &item("wobbler"));
    drawing.bars(&bars);
    Some(vec![("count", TRIES.to_string())])
}
