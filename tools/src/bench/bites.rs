//! The bite engine and its advice.

use std::hint::black_box;

use base::ItemId;
use game::{Game, Mode};
use tackle::{Fed, Mix};

use super::median_seconds;
use crate::Report;

/// One evaluation is too short for the clock, so they are timed in batches.
const BATCH: u32 = 200;

/// A sandbox owns every item there is, which is more than the largest box holds.
pub(super) fn measure(report: &mut Report) {
    let content = tightline::content();
    let game = Game::new(content.clone(), tightline::album(), 1, Mode::Sandbox);
    let catalogue = &content.catalogue;
    let bowl =
        ["groundbait_base", "worm", "worm", "maggot", "maggot", "corn", "corn", "barley", "bread"].map(ItemId::of);
    let mix = Mix::new(catalogue, &bowl).expect("the bowl has its base");
    let mut site = game.truth().site(game.host().spot().stand.shift(0.0, 5.0));
    site.fed = Some(Fed { mix: &mix, freshness: mix.ceiling() });
    let slowest = game.host().gear().rods().filter_map(|(_, rod)| rod.kit.setup(catalogue).ok()).map(|setup| {
        median_seconds(101, || {
            (0..BATCH).for_each(|_| drop(black_box(game.truth().fishery().odds(black_box(&site), &setup))))
        })
    });
    report.target("evaluate_a_fed_water_slowest_kit_us", 1e6 * slowest.fold(0.0, f64::max) / f64::from(BATCH), ..5.0);

    let mut species = game.truth().species_at(game.host().water().id).map(|species| species.id).cycle();
    let advise = || species.next().and_then(|species| game.host().advice(species));
    report.target("one_best_change_ms", 1e3 * median_seconds(91, advise), ..2.0);
}
