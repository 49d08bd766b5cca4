//! The cost of a frame in the middle of a fight.

use std::hint::black_box;

use base::{FightPattern, Moment, Weather};
use canvas::{Canvas, Sheet};
use game::AnglerId;
use game::fishing::Script;
use scene::Scene;

use super::{median, median_seconds};
use crate::shots::fishing::{spar, with};
use crate::{Driver, Report};

/// The marsh has the most plants, mist and insects.
pub(super) const BUSIEST_SPOT: &str = "boardwalk";
const FRAMES: usize = 400;
const MOST_COPIES: f64 = 50.0;

/// A large fish on a stormy night, with the water window and every gauge showing.
pub(super) fn stormy_fight(spot: &str) -> Driver {
    spar(with(spot, "rod_carp", Moment::at(4, 23), Weather::Thunder), FightPattern::Relentless, 1.0)
}

pub(super) fn measure(report: &mut Report) {
    let (mut driver, mut script) = (stormy_fight(BUSIEST_SPOT), Script::new(1));
    let mut sheet = Sheet::default();
    tightline::files().under("assets/sprites/").for_each(|(_, text)| sheet.read(text).expect("the app has read it"));
    let (mut scene, mut spare) = (Scene::new(driver.game(), &sheet), driver.app.draw().clone());
    let mut times: [Vec<f64>; 3] = Default::default();
    for _ in 0..FRAMES {
        let controls = script.inputs(driver.game()).controls[0];
        times[0].push(median_seconds(1, || driver.hands(controls)));
        times[1].push(median_seconds(1, || driver.app.draw().width()));
        scene.step(driver.game(), &[], spare.bounds(), &sheet);
        times[2].push(median_seconds(1, || {
            scene.paint_life(&mut spare, driver.game(), true);
            scene.cutaway(driver.game(), AnglerId::FIRST, || None).is_some()
        }));
    }
    let [step, frame, life] = times.map(median);
    let source: Canvas = spare.clone();
    let copy = median_seconds(FRAMES, || black_box(spare.pixels_mut()).copy_from_slice(source.pixels()));
    report.figure("fight_step_ms", 1e3 * step);
    report.figure("fight_frame_ms", 1e3 * frame);
    report.figure("fight_frame_angler_and_window_ms", 1e3 * life);
    report.target("fight_frame_in_plain_copies", frame / copy, ..=MOST_COPIES);
}
