//! Fishing a lure: its weight, its colour, how it is worked, and what keeps it on the line.

use base::{Grams, Moment, STEPS_PER_SECOND, WaterKind};
use bite::{Factor, LIVE_BAIT_FLOOR, lure_size};
use canvas::Rect;
use fight::{Action, BLOW_UP_WINDOW_TICKS, Band, LURE_WINDOW_TICKS, Reel, TOLERANCE_STEPS};
use game::BOAT_SPEED;
use game::fishing::{
    FAST_TROLLING_THROTTLE, LONG_CAST, PATIENCE_TICKS, SLOWEST_TROLL, TOPWATER_PATIENCE_TICKS, TROLLING_THROTTLE,
};
use i18n::say;
use tackle::{Gear, Load, LureColour};
use ui::LINE;

use super::Figures;
use super::charts::{Bar, Curve, ticks};
use super::illustration::{Align, INK, Illustration};
use super::lab::{LURE_KIT, Lab, item};

pub(super) fn test_window(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const GRAMS: f32 = 150.0;
    let test = lab.catalogue().blank(item(LURE_KIT[0]).id)?.test?;
    let load = |along: f32| Some(Load::new(Some(test), Grams((along * GRAMS) as u32))).filter(|load| !load.cracks);
    let curves = [
        Curve::new(lab.words.get("guides-test-range"), |along| load(along).map(|load| load.range_factor)),
        Curve::new(lab.words.get("guides-test-strength"), |along| load(along).map(|load| load.overload_penalty)),
    ];
    let weights = ticks(0.0, GRAMS, 3, |grams| lab.words.weight(Grams(grams as u32)));
    drawing.vignette(lab.fish(WaterKind::River, true, 0)?, &item("jig"));
    let window = (test.min.0 as f32 / GRAMS, test.max.0 as f32 / GRAMS);
    drawing.plot(&curves, &lab.shares([0.0, 0.5, 1.0]), &weights, Some(window));
    let cracks = (test.max.0..10 * test.max.0).map(Grams).find(|&weight| Load::new(Some(test), weight).cracks)?;
    Some(
        [("least", test.min), ("most", test.max), ("cracks", cracks)]
            .map(|(key, it)| (key, lab.words.weight(it)))
            .into(),
    )
}

pub(super) fn size(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const HEAVIEST: u32 = 6000;
    let lures = [Grams(3), Grams(15), Grams(60)];
    let fish = |along: f32| Grams((along * HEAVIEST as f32) as u32);
    let curves = lures.map(|lure| Curve::new(lab.words.weight(lure), |along| lure_size(lure, fish(along))));
    drawing.vignette(lab.fish(WaterKind::Marsh, true, 0)?, &item("spoon"));
    drawing.plot(&curves, &lab.shares([0.0, 0.5, 1.0]), &ticks(0.0, 1.0, 3, |at| lab.roughly(fish(at))), None);
    let suits = |lure| {
        let fish = (0..=HEAVIEST).step_by(100).map(Grams);
        fish.max_by(|&one, &other| lure_size(lure, one).total_cmp(&lure_size(lure, other)))
    };
    let [light, _, heavy] = lures;
    let figures = [("light", light), ("small", suits(light)?), ("heavy", heavy), ("big", suits(heavy)?)];
    Some(figures.map(|(key, weight)| (key, lab.roughly(weight))).into())
}

pub(super) fn colour(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let species = lab.fish(WaterKind::River, true, 1)?;
    let (fish, kit) = (&lab.model_of(species)?, lab.setup(LURE_KIT)?);
    let factor = |colour, along: f32| {
        let mut kit = kit.clone();
        kit.lure.as_mut()?.colour = Some(colour);
        Some(lab.evaluate_at(fish, &kit, Moment((along * Moment::DAY as f32) as u64))?[Factor::LureColour])
    };
    let curves =
        LureColour::ALL.map(|it| Curve::new(lab.words.of("guides-colour", it.key()), |along| factor(it, along)));
    drawing.vignette(species, &tackle::Item { dye: lab.catalogue().dye(item("dye_orange").id), ..item("wobbler") });
    drawing.plot(&curves, &lab.factors([0.6, 1.0, 1.4]), &ticks(0.0, 24.0, 4, |hour| hour.to_string()), None);
    let noon = |colour| factor(colour, 0.5).map(|factor| lab.times(factor));
    Some(vec![("natural", noon(LureColour::Natural)?), ("dark", noon(LureColour::Dark)?)])
}

pub(super) fn retrieve(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let bar = |action: Action| {
        let (name, value) = (lab.words.of("hud-lure", action.key()), action.pace());
        Bar { icon: None, name, value, figure: lab.times(value) }
    };
    drawing.vignette(lab.fish(WaterKind::Marsh, true, 1)?, &item("wobbler"));
    drawing.bars(&[Action::Resting, Action::Winding, Action::Lively, Action::Pinned].map(bar));
    let gap = lab.catalogue().lure(item("wobbler").id)?.rhythm;
    let (least, most) = (lab.ticks(gap.min.into()), lab.ticks(gap.max.into()));
    Some(vec![("least", least), ("most", most), ("pace", lab.times(Action::Lively.pace()))])
}

pub(super) fn cadences(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    const PIXELS_PER_STEP: i32 = 3;
    let seconds = |steps: u32| lab.words.seconds(steps as f32 / STEPS_PER_SECOND as f32);
    for (band, mut stave) in Band::ALL.into_iter().rev().zip(drawing.card().grid(1, Band::ALL.len(), 2)) {
        let mut stars = stave.take_left(60);
        for _ in band.index()..Band::ALL.len() {
            drawing.canvas.blit_centred(drawing.art.sprites.get("star_small"), stars.take_left(13));
        }
        for beat in band.beats().iter().filter(|beat| beat.steps > 1) {
            let mut area = stave.take_left(beat.steps as i32 * PIXELS_PER_STEP).pad(1, 0);
            drawing.label(area.take_bottom(LINE), &seconds(beat.steps), INK.dim, Align::Centre);
            let (key, height, ground, ink) = match beat.reel {
                None => ("rest", 1, INK.text, INK.dim),
                Some(Reel::A) => ("slow", LINE + 1, INK.water, INK.raised),
                Some(Reel::B) => ("fast", LINE + 6, INK.accent, INK.raised),
            };
            drawing.block(Rect { y: area.bottom() - height, h: height, ..area }, ground);
            drawing.label(area.take_bottom(LINE + 2), &lab.words.of("guides-cadences", key), ink, Align::Centre);
        }
    }
    let (cast, pace) = (lab.words.metres(LONG_CAST), lab.times(Action::Pinned.pace()));
    Some(vec![("cast", cast), ("pace", pace), ("tolerance", seconds(TOLERANCE_STEPS))])
}

pub(super) fn leaders(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let mut fish = lab.model_of(lab.fish(WaterKind::Marsh, true, 2)?)?;
    fish.species.temper.teeth = true;
    let bar =
        |id: &str, name, value| Bar { icon: Some(drawing.icon(&item(id))), name, value, figure: lab.times(value) };
    let bare = lab.evaluate(&fish, LURE_KIT)?[Factor::Leader];
    let mut bars = vec![bar(LURE_KIT[2], lab.words.get("factor-leader"), bare)];
    for id in ["leader_steel", "leader_titanium", "leader_fluoro"] {
        let leader = lab.catalogue().leader(item(id).id)?;
        let name =
            say!(lab.words, "guides-leaders-row", name = lab.name(id), share = lab.words.percent(leader.protection));
        bars.push(bar(id, name, leader.bite_factor()));
    }
    drawing.vignette(&fish.species, &item("spinner"));
    drawing.bars(&bars);
    Some(vec![("bare", lab.times(bare))])
}

pub(super) fn trolling(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let speeds = [
        ("least", SLOWEST_TROLL),
        ("slow", TROLLING_THROTTLE * BOAT_SPEED),
        ("fast", FAST_TROLLING_THROTTLE * BOAT_SPEED),
    ];
    let bar =
        |(key, value)| Bar { icon: None, name: lab.words.of("guides-trolling", key), value, figure: lab.speed(value) };
    drawing.vignette(lab.fish(WaterKind::Sea, true, 0)?, &item("octopus"));
    drawing.bars(&speeds.map(bar));
    Some(vec![("least", lab.speed(SLOWEST_TROLL))])
}

pub(super) fn topwater(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let bar = |(lure, key, ticks): (&str, &str, u32)| Bar {
        icon: Some(drawing.icon(&item(lure))),
        name: lab.words.of("guides-topwater", key),
        value: ticks as f32,
        figure: lab.ticks(ticks),
    };
    let bars = [
        ("popper", "rest", TOPWATER_PATIENCE_TICKS),
        ("wobbler", "rest", PATIENCE_TICKS),
        ("popper", "strike", BLOW_UP_WINDOW_TICKS),
        ("wobbler", "strike", LURE_WINDOW_TICKS),
    ]
    .map(bar);
    drawing.vignette(lab.fish(WaterKind::Marsh, true, 2)?, &item("popper"));
    drawing.bars(&bars);
    Some(vec![("rest", lab.ticks(TOPWATER_PATIENCE_TICKS)), ("window", lab.ticks(BLOW_UP_WINDOW_TICKS))])
}

pub(super) fn live_bait(lab: &Lab, drawing: &mut Illustration) -> Option<Figures> {
    let heaviest = Gear::HEAVIEST_LIVE_BAIT;
    let bar = |bait: Grams| {
        let least = Grams(LIVE_BAIT_FLOOR * bait.0);
        let name = format!("{}, {}", lab.name("live_bait"), lab.words.weight(bait));
        Bar { icon: None, name, value: least.0 as f32, figure: lab.words.weight(least) }
    };
    drawing.vignette(lab.fish(WaterKind::Estuary, true, 0)?, &item("live_bait"));
    drawing.bars(&[5, 2, 1].map(|part| bar(Grams(heaviest.0 / part))));
    Some(vec![("most", lab.words.weight(heaviest)), ("times", LIVE_BAIT_FLOOR.to_string())])
}
