//! `cargo xtask bench`: the hot paths against their targets.

mod album;
mod bites;
mod fishing;
mod sound;
mod waters;

use std::hint::black_box;
use std::time::Instant;

use crate::report::Section;

pub const SECTIONS: &[Section] = &[
    // The album.
    ("album", album::measure),
    // Bites.
    ("bites", bites::measure),
    // Frames.
    ("fishing", fishing::measure),
    ("waters", waters::measure),
    // Sound.
    ("sound", sound::measure),
];

/// The median time of `work` over `runs` runs, in seconds.
fn median_seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}
