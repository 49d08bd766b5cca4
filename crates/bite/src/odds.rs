//! `Odds`: each species' share of the bites on one cast, and the wait.

use base::{Rng, SpeciesId, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use tackle::{Flow, Setup};

use crate::Site;

/// The mean wait, in ticks, when the weights sum to 1.
const TICKS_AT_UNIT_WEIGHT: f32 = 160.0;
/// Weight beyond this counts for only a part, so that a shoal of small fish does not become a conveyor.
const SWARM_FROM: f32 = 1.5;
const SWARM_SHARE: f32 = 0.3;
const SHORTEST_TICKS: f32 = 40.0;
const FRENZY_DIVISOR: f32 = 3.0;
/// A bottom rig may wait this many times a preset's limit.
const BOTTOM_PATIENCE: f32 = 2.0;
/// A kit that waits longer than this on average deserves a warning.
const WARY_TICKS: f32 = 2400.0;

/// The ticks between which lies the shortest that a wait can be.
const fn floors(flow: Flow) -> (f32, f32) {
    match flow {
        Flow::Active => (40.0, 40.0),
        Flow::Float => (140.0, 240.0),
        Flow::Bottom => (600.0, 1200.0),
    }
}

/// The seconds that a way of fishing waits on average, however eager the fish are.
pub fn least_wait(flow: Flow) -> f32 {
    let (least, most) = floors(flow);
    least.midpoint(most) / TICKS_PER_SECOND as f32
}

/// The two dice of one wait. They are thrown once, so that re-reading the water rescales a wait and never rerolls it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitRoll {
    /// Exponential, with a mean of 1.
    patience: f32,
    /// Where in its flow's range the floor lies, from 0 to 1.
    floor: f32,
}

impl WaitRoll {
    pub fn roll(rng: &mut Rng) -> Self {
        Self { patience: -libm::logf(1.0 - rng.unit()), floor: rng.unit() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Every species whose weight is above zero.
    weights: Vec<(SpeciesId, f32)>,
    flow: Flow,
    /// Multiplies the wait before its floor: depletion, Keen Sense and an underloaded blank.
    delay: f32,
    /// Multiplies it after: a frenzy and fresh feed.
    haste: f32,
    longest_seconds: Option<u32>,
}

impl Odds {
    pub(crate) fn new(weights: Vec<(SpeciesId, f32)>, site: &Site, setup: &Setup) -> Self {
        let frenzy = if site.conditions.frenzy_at(site.spot.id) { FRENZY_DIVISOR } else { 1.0 };
        Self {
            weights,
            flow: setup.flow,
            delay: (1.0 - site.keen_sense) * setup.load.wait_factor()
                / site.stocks.fullness(site.spot.id, site.conditions.moment),
            haste: site.fed.map_or(1.0, |fed| fed.wait_factor()) / frenzy,
            longest_seconds: None,
        }
    }

    /// Multiplies each species' weight: by its trail, or four times for the cell of a strike table.
    #[must_use]
    pub fn favouring(mut self, favour: impl Fn(SpeciesId) -> f32) -> Self {
        self.weights.retain_mut(|(species, weight)| {
            *weight *= favour(*species);
            *weight > 0.0
        });
        self
    }

    /// Applies a preset's longest wait. It cuts short only the bad luck of a well-matched kit, one whose mean wait is
    /// within the limit; otherwise a bait that only a rare fish takes would make that fish common.
    #[must_use]
    pub fn within(self, longest_seconds: Option<u32>) -> Self {
        Self { longest_seconds, ..self }
    }

    pub fn weights(&self) -> &[(SpeciesId, f32)] {
        &self.weights
    }

    pub fn total(&self) -> f32 {
        self.weights.iter().map(|(_, weight)| weight).sum()
    }

    /// The share of the bites that are this species'.
    pub fn share(&self, species: SpeciesId) -> f32 {
        self.weights.iter().find(|entrant| entrant.0 == species).map_or(0.0, |(_, weight)| weight / self.total())
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<SpeciesId> {
        rng.weighted(self.weights.iter().map(|&(_, weight)| weight)).map(|winner| self.weights[winner].0)
    }

    /// The mean of the bare exponential wait, before any floor; `None` if nothing bites.
    pub(crate) fn bare_ticks(&self) -> Option<f32> {
        let total = self.total();
        let effective = total.min(SWARM_FROM) + SWARM_SHARE * (total - SWARM_FROM).max(0.0);
        (effective > 0.0).then(|| self.delay * TICKS_AT_UNIT_WEIGHT / effective)
    }

    fn floor(&self, along: f32) -> f32 {
        let (least, most) = floors(self.flow);
        f32::max(least + (most - least) * along, self.delay * SHORTEST_TICKS)
    }

    /// The limit in ticks, before haste.
    fn ceiling(&self, bare: f32) -> f32 {
        let patience = if self.flow == Flow::Bottom { BOTTOM_PATIENCE } else { 1.0 };
        let limit = self.longest_seconds.map(|seconds| patience * (seconds * TICKS_PER_SECOND) as f32 / self.haste);
        limit.filter(|&limit| bare <= limit).unwrap_or(f32::INFINITY)
    }

    /// Ticks of the bite clock until a take; `None` if nothing bites.
    pub fn wait_ticks(&self, luck: WaitRoll) -> Option<f32> {
        let bare = self.bare_ticks()?;
        Some(self.haste * (bare * luck.patience).max(self.floor(luck.floor)).min(self.ceiling(bare)))
    }

    /// The mean of [`Self::wait_ticks`], in seconds.
    pub fn mean_wait(&self) -> Option<f32> {
        const FLOORS: u16 = 16;
        let bare = self.bare_ticks()?;
        let ceiling = self.ceiling(bare);
        let above = |floor: f32| floor + bare * (libm::expf(-floor / bare) - libm::expf(-ceiling / bare));
        let floors = (0..FLOORS).map(|step| self.floor((f32::from(step) + 0.5) / f32::from(FLOORS)).min(ceiling));
        Some(self.haste * floors.map(above).sum::<f32>() / f32::from(FLOORS) / TICKS_PER_SECOND as f32)
    }

    /// Something bites, but it could be a very long wait.
    pub fn wary(&self) -> bool {
        self.bare_ticks().is_some_and(|bare| self.haste * bare > WARY_TICKS)
    }
}
