//! Playing a fish, shown by fights that simulated anglers really have; and the fish that everyone wants to play.

use base::{FightPattern, Grams, Rng, STEPS_PER_SECOND, Tier, WaterKind};
use canvas::Rect;
use fight::staged::StagedFight;
use fight::{Course, Fight, FightView, Mood, Outcome, PlayStyle, SimulatedAngler, Style};
use game::fishing::{NET_REACH, NETTABLE_FROM, NETTING_EXPERIENCE};

use super::Figures;
use super::charts::{Bar, Curve, ticks};
use super::illustration::{Align, ICON, INK, Illustration};
use super::lab::{Lab, item};

const WEIGHT: Grams = Grams(5000);
/// Tackle light enough for skill to decide.
const MARGIN: f32 = 0.6;

/// Every step of one fight, and whether the fish was landed.
fn play(pattern: FightPattern, habit: PlayStyle, seed: u64) -> (Vec<FightView>, bool) {
    let StagedFight { gear, quarry } = StagedFight::new(WEIGHT, pattern, MARGIN);
    let (rng, mut player) = (&mut Rng::new(seed, "guide"), SimulatedAngler::new(habit));
    let (mut fight, mut views) =
        (Fight::new(&gear, &quarry, &fight::Surroundings::OPEN_WATER, Style::Full, rng), Vec::new());
    loop {
        let view = fight.view();
        let hands = player.hands(&view, rng);
        views.push(view);
        if let Some(outcome) = fight.step(hands, rng, &mut Vec::new()) {
            return (views, outcome == Outcome::Landed);
        }
    }
}

pub(super) fn drag(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const SECONDS: f32 = 15.0;
    let curves = [PlayStyle::Perfect, PlayStyle::Holding].map(|habit| {
        let (views, _) = play(FightPattern::Steady, habit, 0);
        let tension = |along: f32| Some(views.get((along * SECONDS * STEPS_PER_SECOND as f32) as usize)?.tension);
        Curve::new(lab.words.of("guides-habit", habit.key()), tension)
    });
    let levels =
        [(0.0, lab.words.percent(0.0)), (1.0, lab.words.get("hud-trace-limit")), (2.0, lab.words.percent(2.0))];
    drawing.vignette(lab.fish(WaterKind::River, false, 4)?, &item("reel_4000"));
    drawing.plot(&curves, &levels, &ticks(0.0, SECONDS, 3, |at| lab.words.seconds(at)), None);
    Some(vec![("weight", lab.roughly(WEIGHT))])
}

pub(super) fn steering(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const ROUNDS: u64 = 3;
    let fights = (0..ROUNDS).flat_map(|seed| FightPattern::ALL.map(|pattern| (pattern, seed)));
    let count = fights.clone().count();
    let bars = [PlayStyle::Attentive, PlayStyle::DragOnly, PlayStyle::Unsteered, PlayStyle::Holding].map(|habit| {
        let value =
            fights.clone().filter(|&(pattern, seed)| play(pattern, habit, seed).1).count() as f32 / count as f32;
        Bar { icon: None, name: lab.words.of("guides-habit", habit.key()), value, figure: lab.words.percent(value) }
    });
    drawing.vignette(lab.fish(WaterKind::Estuary, true, 0)?, &item("castmaster"));
    drawing.bars(&bars);
    Some(vec![("count", count.to_string()), ("weight", lab.roughly(WEIGHT))])
}

pub(super) fn patterns(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const SECONDS: u32 = 20;
    let names = FightPattern::ALL.map(|pattern| lab.words.of("temper", pattern.key()));
    let (rows, width) = (drawing.card().grid(1, names.len(), 0), drawing.widest(&names) + 5);
    for ((pattern, name), mut row) in FightPattern::ALL.into_iter().zip(&names).zip(rows) {
        drawing.label(row.take_left(width), name, INK.text, Align::Left);
        let (track, (views, _)) = (row.pad(0, 3), play(pattern, PlayStyle::Perfect, 1));
        let step = |x: i32| (x * (SECONDS * STEPS_PER_SECOND) as i32 / track.w) as usize;
        let moods: Vec<_> = (0..track.w).map_while(|x| Some(views.get(step(x))?.mood)).collect();
        let mut rest = track;
        for spell in moods.chunk_by(|one, other| one == other) {
            spell_of(drawing, rest.take_left(spell.len() as i32), spell[0]);
        }
    }
    Some(vec![("count", names.len().to_string()), ("seconds", lab.words.seconds(SECONDS as f32))])
}

/// A calm is a thread, and anything else a block with the arrow of its course.
fn spell_of(drawing: &mut Illustration, area: Rect, mood: Mood) {
    let (colour, arrow) = match (mood, mood.course()) {
        (Mood::Calm, _) => return drawing.canvas.fill(area.centred(area.w, 1), INK.trim),
        (_, Some(Course::Left)) => (INK.water, "←"),
        (_, Some(Course::Right)) => (INK.water, "→"),
        (_, Some(Course::Down)) => (INK.text, "↓"),
        (_, Some(Course::Up)) => (INK.good, "↑"),
        (_, None) => (INK.bad, ""),
    };
    drawing.block(area, colour);
    if area.w > drawing.art.text.width(arrow) {
        drawing.label(area, arrow, INK.raised, Align::Centre);
    }
}

pub(super) fn together(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    drawing.vignette(lab.fish(WaterKind::River, true, 0)?, &item("spoon"));
    let mut room = drawing.card();
    let mut chart = room.take_top(70).pad(4, 4);
    let (marks, track) = (chart.take_top(ICON + 4), chart.take_top(14));
    let ready = { track }.take_right((track.w as f32 * (1.0 - NETTABLE_FROM)) as i32);
    drawing.block(track, INK.water);
    drawing.block(ready, INK.good);
    for (sprite, over) in [("hud_fish_running", track), ("hud_net", ready)] {
        drawing.canvas.blit_centred(&drawing.badge(sprite), Rect { x: over.x, w: over.w, ..marks });
    }
    drawing.label(chart, &lab.words.get("guides-together-out"), INK.dim, Align::Left);
    drawing.label(chart, &lab.words.get("guides-together-in"), INK.good, Align::Right);
    for (mut cell, (sprite, id)) in room.grid(2, 1, 4).zip([("company_keys", "first"), ("company_pad", "guest")]) {
        drawing.label(cell.take_bottom(ICON), &lab.words.of("guides-together", id), INK.text, Align::Centre);
        drawing.canvas.blit_centred(&drawing.art.sprites.get(sprite).enlarged(2), cell);
    }
    Some(vec![
        ("reach", lab.words.metres(NET_REACH)),
        ("share", lab.words.percent(NETTABLE_FROM)),
        ("points", NETTING_EXPERIENCE.to_string()),
    ])
}

pub(super) fn legends(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let gates = lab.game.content().gates.iter();
    let (kindest, hardest) = (gates.clone().min_by_key(|gate| gate.one_in)?, gates.max_by_key(|gate| gate.one_in)?);
    let longest = hardest.trail_length() as f32;
    let curves = [kindest, hardest].map(|gate| {
        let chance = |along: f32| match (along * longest) as u32 {
            strikes if strikes >= gate.trail_length() => 1.0,
            strikes => 1.0 - (1.0 - 1.0 / f32::from(gate.one_in)).powi(strikes as i32),
        };
        Curve::new(i18n::say!(lab.words, "guides-legends-odds", count = gate.one_in), chance)
    });
    drawing.vignette(
        lab.game.content().example_fish().iter().find(|species| species.tier == Tier::Legend)?,
        &item("live_bait"),
    );
    drawing.plot(&curves, &lab.shares([0.0, 0.5, 1.0]), &ticks(0.0, longest, 4, |at| lab.words.decimal(at, 0)), None);
    Some(vec![("least", kindest.trail_length().to_string()), ("most", hardest.trail_length().to_string())])
}
