//! Whole frames, HUD included, at every water: walking through a stormy dusk, and fighting a fish after it.

use std::hint::black_box;

use base::{FightPattern, Moment, Weather};
use game::{Controls, Mode, Script};
use world::Water;

use super::median_seconds;
use crate::shots::fishing::{spar, with};
use crate::{Driver, Report};

/// An hour of the game's day, which sees the sun set and a save made. Every step is drawn and timed.
const WALKING_FRAMES: usize = 3000;
const FIGHTING_FRAMES: usize = 300;
/// Metres from the end of the bank at which the angler turns back.
const TURNING_ROOM: f32 = 8.0;
/// Each frame of a walk, and each fight, counts at its best of this many identical tries, which keeps other programs'
/// spikes out of the figure.
const TRIES: usize = 3;
const SUMMER_DAY: u32 = 4;
const WINTER_DAY: u32 = 10;

struct Outing<'a> {
    name: String,
    water: &'a Water,
    spot: &'a str,
    on_ice: bool,
}

/// Each water from its bank, and from the ice or the boat where it has one.
fn outings(water: &Water) -> impl Iterator<Item = Outing<'_>> {
    let (bank, afloat) = (&water.spots()[0], water.spots().iter().find(|spot| spot.stand.y > 0.0));
    let ways = [("", Some(bank), false), ("_ice", water.freezes.then_some(bank), true), ("_boat", afloat, false)];
    ways.into_iter().filter_map(move |(way, spot, on_ice)| {
        Some(Outing { name: format!("{}{way}", water.id), water, spot: spot?.id.as_str(), on_ice })
    })
}

pub(super) fn measure(report: &mut Report) {
    let (mut busiest, mut copy, mut worst, mut arrival) = (0.0_f64, f64::MAX, 0.0_f64, 0.0_f64);
    for outing in tightline::content().waters.iter().flat_map(outings) {
        let tries: [_; TRIES] = std::array::from_fn(|_| walk(&outing));
        let best = |figure: &dyn Fn(&Walk) -> f64| tries.iter().map(figure).fold(f64::MAX, f64::min);
        let mut frames: Vec<_> = (0..WALKING_FRAMES).map(|frame| best(&|walk| walk.frames[frame])).collect();
        frames.sort_by(f64::total_cmp);
        let median = frames[WALKING_FRAMES / 2];
        let frame = median.max(best(&|walk| walk.fight));
        report.figure(&format!("{}_frame_ms", outing.name), 1000.0 * frame);
        (busiest, copy) = (busiest.max(frame), copy.min(best(&|walk| walk.copy)));
        worst = worst.max(frames[WALKING_FRAMES - 1] / median);
        arrival = arrival.max(best(&|walk| walk.arrival));
    }
    report.figure("frame_copy_ms", 1000.0 * copy);
    report.target("frame_vs_copy", busiest / copy, ..=50.0);
    report.target("worst_frame_over_median", worst, ..=3.0);
    report.figure("slowest_arrival_ms", 1000.0 * arrival);
}

/// A large fish on a stormy night, with the water window and every gauge showing.
pub(super) fn stormy_fight(spot: &str) -> Driver {
    spar(with(spot, "rod_carp", Moment::at(SUMMER_DAY, 23), Weather::Thunder), FightPattern::Relentless, 1.0)
}

/// The median step and frame of a stormy fight, in seconds.
fn fight(spot: &str) -> f64 {
    let (mut driver, mut script) = (stormy_fight(spot), Script::new(1));
    median_seconds(FIGHTING_FRAMES, || {
        driver.hands(script.inputs(driver.game()).controls[0]);
        driver.app.draw().width()
    })
}

/// Times, in seconds.
struct Walk {
    /// The first frame, which bakes the water.
    arrival: f64,
    /// One step and one painting each.
    frames: Vec<f64>,
    copy: f64,
    /// The median frame of the fight that follows it. Nothing on the ice, where the stormy fight cannot be had.
    fight: f64,
}

fn walk(&Outing { water, spot, on_ice, .. }: &Outing) -> Walk {
    let (day, weather) = if on_ice { (WINTER_DAY, Weather::Snow) } else { (SUMMER_DAY, Weather::Thunder) };
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.stage(spot, Moment::at(day, 19).after(Moment::HOUR / 2), weather);
    let arrival = median_seconds(1, || driver.app.draw().width());
    let mut walking = Controls { across: 1.0, ..Controls::default() };
    let frame = |_| {
        let place = driver.game().angler().position();
        if !(TURNING_ROOM..water.length() - TURNING_ROOM).contains(&place.x) {
            walking.across = (water.length() / 2.0 - place.x).signum();
        }
        walking.out = f32::from(on_ice && place.y < TURNING_ROOM);
        median_seconds(1, || {
            driver.hands(walking);
            black_box(driver.app.draw());
        })
    };
    let frames = (0..WALKING_FRAMES).map(frame).collect();
    let source = driver.app.draw();
    let mut target = source.clone();
    let copy = median_seconds(200, || black_box(&mut target).pixels_mut().copy_from_slice(source.pixels()));
    Walk { arrival, frames, copy, fight: if on_ice { 0.0 } else { fight(spot) } }
}
