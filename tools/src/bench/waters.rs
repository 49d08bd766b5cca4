//! Whole frames, HUD included, at every water: walking through a stormy dusk, and fighting a fish after it.

use std::hint::black_box;

use base::{Moment, Weather};
use game::fishing::Script;
use game::{AnglerId, Controls, Mode};
use world::Water;

use super::fishing::stormy_fight;
use super::median_seconds;
use crate::{Driver, Report};

const FRAMES: usize = 500;
/// Metres from the end of the bank at which the angler turns back.
const TURNING_ROOM: f32 = 8.0;
/// The clock runs on between frames, so that a walk sees the sun set and the lamps lit.
const STEPS_BETWEEN: u32 = 11;
/// Each frame counts at its best of this many identical walks, which keeps other programs' spikes out of the figure.
const WALKS: usize = 3;

pub(super) fn measure(report: &mut Report) {
    let (mut busiest, mut worst, mut arrival) = ((0.0, 1.0), 0.0_f64, 0.0_f64);
    for water in &tightline::content().waters {
        let walks: [Walk; WALKS] = std::array::from_fn(|_| walk(water));
        let best = |figure: &dyn Fn(&Walk) -> f64| walks.iter().map(figure).fold(f64::MAX, f64::min);
        let mut frames: Vec<_> = (0..FRAMES).map(|frame| best(&|walk| walk.frames[frame])).collect();
        frames.sort_by(f64::total_cmp);
        let median = frames[FRAMES / 2];
        let (frame, copy) = (median.max(fight(water)), best(&|walk| walk.copy));
        report.figure(&format!("{}_frame_ms", water.id), 1000.0 * frame);
        if frame / copy > busiest.0 / busiest.1 {
            busiest = (frame, copy);
        }
        worst = worst.max(frames[FRAMES - 1] / median);
        arrival = arrival.max(best(&|walk| walk.arrival));
    }
    report.figure("frame_copy_ms", 1000.0 * busiest.1);
    report.target("frame_vs_copy", busiest.0 / busiest.1, ..=50.0);
    report.target("worst_frame_over_median", worst, ..=3.0);
    report.figure("slowest_arrival_ms", 1000.0 * arrival);
}

/// The median frame of a fight on a stormy night, in seconds.
fn fight(water: &Water) -> f64 {
    let (mut driver, mut script) = (stormy_fight(water.spots()[0].id.as_str()), Script::new(1));
    median_seconds(FRAMES / 2, || {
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
}

fn walk(water: &Water) -> Walk {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.stage(water.spots()[0].id.as_str(), Moment::at(4, 19), Weather::Thunder);
    let arrival = median_seconds(1, || driver.app.draw().width());
    let mut walking = Controls { across: 1.0, ..Controls::default() };
    let frame = |_| {
        let x = driver.game().angler(AnglerId::FIRST).position().x;
        if !(TURNING_ROOM..water.length() - TURNING_ROOM).contains(&x) {
            walking.across = (water.length() / 2.0 - x).signum();
        }
        (0..STEPS_BETWEEN).for_each(|_| driver.hands(walking));
        median_seconds(1, || {
            driver.hands(walking);
            black_box(driver.app.draw());
        })
    };
    let frames = (0..FRAMES).map(frame).collect();
    let source = driver.app.draw();
    let mut target = source.clone();
    let copy = median_seconds(200, || black_box(&mut target).pixels_mut().copy_from_slice(source.pixels()));
    Walk { arrival, frames, copy }
}
