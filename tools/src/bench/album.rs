//! Inventing an album and drawing all of it.

use fishart::{Pose, Style};

use super::median_seconds;
use crate::Report;

const RUNS: usize = 15;
const MOST_MILLISECONDS: f64 = 50.0;

pub(super) fn measure(report: &mut Report) {
    let (content, built_in) = (tightline::content(), tightline::album());
    let draw_all = |album: &content::Album, style| -> Vec<_> {
        album.species.iter().map(|species| fishart::draw(species, style)).collect()
    };
    // A new seed each run, so that the figure includes measuring shapes that have not been drawn before.
    let mut seeds = (0..).map(|number| format!("bench-{number}"));
    let together = median_seconds(RUNS, || {
        let album = content.album(&seeds.next().unwrap_or_default()).expect("any word makes an album");
        draw_all(&album, Style::new(64))
    });
    report.target("generate_and_draw_180_at_64_px_ms", together * 1e3, ..MOST_MILLISECONDS);
    report.figure("draw_180_at_64_px_ms", median_seconds(RUNS, || draw_all(&built_in, Style::new(64))) * 1e3);
    let card = Style { pose: Pose::Idle(1), ..Style::new(220) };
    report.figure(
        "draw_one_at_220_px_ms",
        median_seconds(3, || draw_all(&built_in, card)) * 1e3 / built_in.species.len() as f64,
    );
}
