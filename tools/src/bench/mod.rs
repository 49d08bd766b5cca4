//! `cargo xtask bench`: speed, memory and size against their targets.

mod album;
mod bites;
mod browser;
mod career;
mod hour;
mod size;
mod sound;
mod usage;
mod waters;
mod window;

use std::hint::black_box;
use std::time::Instant;

use crate::report::Section;

const MEGABYTE: f64 = 1e6;

pub const SECTIONS: &[Section] = &[
    // It watches this process's own memory, so it comes before the rest have used any.
    ("hour", |report| report.attempt(hour::measure)),
    ("album", album::measure),
    ("bites", bites::measure),
    ("waters", waters::measure),
    ("sound", sound::measure),
    ("career", |report| report.attempt(career::measure)),
    // The game as it is shipped, which these build.
    ("window", |report| report.attempt(window::measure)),
    ("size", |report| report.attempt(size::measure)),
    ("browser", |report| report.attempt(browser::measure)),
];

/// The median time of `work` over `runs` runs, in seconds.
fn median_seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    median((0..runs).map(time))
}

fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
