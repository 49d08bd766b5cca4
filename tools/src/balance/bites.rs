//! The starter kit catches readily, and better tackle decides what it catches.

use std::collections::BTreeSet;

use base::{ItemId, Moment, Tier};
use bite::{Fishery, Planner, Site};
use content::{Album, Content};
use tackle::{Gear, Setup};
use world::{Climate, Conditions, Stocks};

use crate::Report;

const BEGINNER_ALBUMS: u64 = 200;
/// Albums besides the built-in one that are planned in full.
const OTHER_ALBUMS: u64 = 9;
/// They are stepping stones to the pole, which does all that they do.
const STARTER_RODS: [ItemId; 2] = [ItemId::of("rod_stick"), ItemId::of("rod_bamboo")];

fn worm_kit(content: &Content) -> Setup {
    Gear::career(&content.catalogue).held_rod().kit.setup(&content.catalogue).expect("the first rod is assembled")
}

/// The mean wait off the first jetty, at each hour of the first day.
pub(super) fn first_bites(report: &mut Report) {
    let (content, stocks) = (tightline::content(), Stocks::default());
    let (water, kit) = (&content.waters[0], worm_kit(&content));
    let place = water.spots()[0].stand.shift(0.0, 0.75 * kit.reach);
    let waits = (0..BEGINNER_ALBUMS).flat_map(|seed| {
        let album = content.album(&format!("album {seed}")).expect("the seed is not empty");
        let fishery = Fishery::new(&album.species, water, &content.catalogue, Some(seed));
        let wait = |hour| {
            let calm = Conditions { frenzy: None, ..Climate::new(seed).at(water, Moment::at(0, hour)) };
            fishery.odds(&Site::new(water, place, &calm, &stocks), &kit).mean_wait().map_or(f64::INFINITY, f64::from)
        };
        (0..24).map(wait).collect::<Vec<_>>()
    });
    let waits: Vec<_> = waits.collect();
    report.target("starter_kit_shortest_mean_wait_s", waits.iter().copied().fold(f64::MAX, f64::min), 8.0..=20.0);
    report.target("starter_kit_longest_mean_wait_s", waits.iter().copied().fold(0.0, f64::max), 8.0..=20.0);
}

/// What planning every species of an album found.
#[derive(Default)]
struct Plans {
    unplanned: usize,
    /// Every rod, bait and lure that is in some plan.
    chosen: BTreeSet<ItemId>,
    /// For each species that takes a worm: its planned share over its share with the worm kit at the same place
    /// and hour. It is infinite if the worm kit's hook is refused.
    gains: Vec<(Tier, f64)>,
}

impl Plans {
    fn of(content: &Content, album: &Album) -> Self {
        let (mut plans, worm_kit) = (Self::default(), worm_kit(content));
        for water in &content.waters {
            let fishery = Fishery::new(&album.species, water, &content.catalogue, None);
            let planner = Planner::new(&fishery, water, &content.catalogue, Climate::new(0));
            for resident in fishery.models() {
                let Some(plan) = game::planning::plan(&planner, resident) else {
                    plans.unplanned += 1;
                    continue;
                };
                plans.chosen.extend(plan.setup.offered().chain([plan.setup.rod]));
                let species = &resident.species;
                if worm_kit.offered().any(|worm| species.taste.liking(worm) > 0.0) {
                    let share = |setup| f64::from(fishery.odds(&planner.site(&plan), setup).share(species.id));
                    plans.gains.push((species.tier, share(&plan.setup) / share(&worm_kit)));
                }
            }
        }
        plans
    }

    /// Only species that the worm kit can catch at all count, which is the stricter reading.
    /// With none to count there is no figure, and no target is met.
    fn median_gain(&self, tier: Tier) -> f64 {
        let gains = self.gains.iter().filter(|(of, gain)| *of == tier && gain.is_finite());
        let mut gains: Vec<_> = gains.map(|&(_, gain)| gain).collect();
        gains.sort_by(f64::total_cmp);
        gains.get(gains.len().saturating_sub(1) / 2).copied().unwrap_or(f64::NAN)
    }

    fn never_chosen(&self, content: &Content) -> usize {
        let catalogue = &content.catalogue;
        let rods = catalogue.blanks().map(|(id, _)| id).filter(|id| !STARTER_RODS.contains(id));
        let plain = catalogue.baits().filter(|(_, bait)| bait.lively.is_none());
        let baits = plain.map(|(id, _)| id).chain(catalogue.lures().map(|(id, _)| id));
        rods.chain(baits).filter(|id| !self.chosen.contains(id)).count()
    }
}

pub(super) fn tackle_decides(report: &mut Report) {
    let content = tightline::content();
    let built_in = Plans::of(&content, &tightline::album());
    report.target("median_uncommon_gain_over_worm_times", built_in.median_gain(Tier::Uncommon), 4.0..);
    report.target("median_rare_gain_over_worm_times", built_in.median_gain(Tier::Rare), 8.0..);
    report.target("rods_baits_and_lures_never_best", built_in.never_chosen(&content) as f64, ..=0.0);

    let mut pooled = Plans { unplanned: built_in.unplanned, ..Plans::default() };
    let mut never_chosen = 0;
    for seed in 0..OTHER_ALBUMS {
        let plans = Plans::of(&content, &content.album(&format!("album {seed}")).expect("the seed is not empty"));
        never_chosen += plans.never_chosen(&content);
        pooled.unplanned += plans.unplanned;
        pooled.gains.extend(plans.gains);
    }
    report.target("other_albums_median_uncommon_gain_times", pooled.median_gain(Tier::Uncommon), 4.0..);
    report.target("other_albums_median_rare_gain_times", pooled.median_gain(Tier::Rare), 8.0..);
    report.figure("other_albums_items_never_best_per_album", never_chosen as f64 / OTHER_ALBUMS as f64);
    report.target("species_that_no_kit_tempts_and_holds", pooled.unplanned as f64, ..=0.0);
}
