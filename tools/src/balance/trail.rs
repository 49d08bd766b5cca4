//! Luck has a limit: however the dice fall, a species that is fished for correctly comes.

use base::{Rng, Species, TICKS_PER_SECOND, Tier};
use bite::{Fishery, Odds, Planner, Trail, WaitRoll};
use world::Climate;

use crate::Report;

const RUNS: usize = 1_000;
/// A line reads the world, and with it the trail, this often.
const READING_TICKS: f32 = 300.0;
/// The longest hunt, in minutes with the line in the water, that a tier may ask.
const LIMITS: [(Tier, f64); 4] = [(Tier::Common, 25.0), (Tier::Uncommon, 35.0), (Tier::Rare, 45.0), (Tier::Epic, 55.0)];

/// Hunts each species of the built-in album 1,000 times with its planned kit, in Realism, which limits no wait.
pub(super) fn worst_luck(report: &mut Report) {
    let (minutes, off_the_trail) = hunts(|_| true);
    report.figure("planned_kits_that_leave_no_trail", f64::from(off_the_trail));
    for (tier, limit) in LIMITS {
        let minutes = &minutes[tier.index()];
        report.figure(&format!("{}_median_hunt_min", tier.key()), minutes[minutes.len() / 2]);
        report.target(&format!("{}_worst_hunt_min", tier.key()), minutes[minutes.len() - 1], ..=limit);
    }
}

/// For each tier, the minutes of the longest hunt for any `chosen` species, and the most that it may be.
pub fn worst_hunts(chosen: impl Fn(&Species) -> bool) -> [(Option<f64>, f64); LIMITS.len()] {
    let (minutes, _) = hunts(chosen);
    LIMITS.map(|(tier, limit)| (minutes[tier.index()].last().copied(), limit))
}

/// Each tier's hunts, the shortest first, and how many of the planned kits leave no trail.
fn hunts(chosen: impl Fn(&Species) -> bool) -> ([Vec<f64>; Tier::ALL.len()], u32) {
    let (content, album, mut rng) = (tightline::content(), tightline::album(), Rng::new(1, "trail"));
    let (mut minutes, mut off_the_trail) = (Tier::ALL.map(|_| Vec::new()), 0);
    for water in &content.waters {
        let fishery = Fishery::new(&album.species, water, &content.catalogue, None);
        let planner = Planner::new(&fishery, water, &content.catalogue, Climate::new(0));
        let hunted = |species: &Species| species.tier != Tier::Legend && chosen(species);
        for resident in fishery.models().iter().filter(|resident| hunted(&resident.species)) {
            let Some(plan) = game::planning::plan(&planner, resident) else { continue };
            let (species, site) = (&resident.species, planner.site(&plan));
            let apt =
                fishery.relative_weight(species.id, &resident.evaluate(&site, Some(&plan.setup))) >= Trail::APT_FROM;
            off_the_trail += u32::from(!apt);
            let odds = fishery.odds(&site, &plan.setup);
            minutes[species.tier.index()].extend((0..RUNS).map(|_| hunt(&odds, species, apt, &mut rng)));
        }
    }
    minutes.iter_mut().for_each(|minutes| minutes.sort_by(f64::total_cmp));
    (minutes, off_the_trail)
}

/// Minutes in the water until the species takes.
fn hunt(odds: &Odds, species: &Species, apt: bool, rng: &mut Rng) -> f64 {
    let (mut ticks, mut luck, mut left) = (0.0, WaitRoll::roll(rng), 1.0);
    loop {
        let factor = if apt { Trail(ticks as u32).factor(species.tier) } else { 1.0 };
        let odds = odds.clone().favouring(|id| if id == species.id { factor } else { 1.0 });
        let wait = odds.wait_ticks(luck).expect("a planned kit gets bites");
        if left * wait > READING_TICKS {
            (ticks, left) = (ticks + READING_TICKS, left - READING_TICKS / wait);
            continue;
        }
        ticks += left * wait;
        if odds.draw(rng) == Some(species.id) {
            return f64::from(ticks) / f64::from(60 * TICKS_PER_SECOND);
        }
        (luck, left) = (WaitRoll::roll(rng), 1.0);
    }
}
