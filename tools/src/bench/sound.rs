//! The mixer, which shares the machine with the game and must never starve the device.

use audio::{Ambience, Cue, Mixer};
use base::{WaterKind, Weather};

use super::median_seconds;
use crate::Report;

const RATE: u32 = 48_000;

/// A fight from a moving boat in a storm, with music and a splash every second.
pub(super) fn measure(report: &mut Report) {
    let storm = Ambience { water: WaterKind::Sea, weather: Weather::Thunder, wind: 1.0, ..Ambience::default() };
    let mut mixer = Mixer::new(RATE);
    mixer.set_ambience(Ambience { afloat: Some(1.0), reel: 1.0, drag: 1.0, ..storm });
    let mut second = vec![0.0; 2 * RATE as usize];
    let seconds = median_seconds(30, || {
        mixer.play(Cue::SplashLarge, 0.0);
        mixer.render(&mut second);
    });
    report.target("busiest_mix_percent_of_a_core", 100.0 * seconds, ..3.0);
}
