//! What a species eats, where it lives and when it feeds.

use serde::{Deserialize, Serialize};

use crate::{Bed, Biome, Cover, ItemId, Layer, Millimetres, Season, Span, SpotId, WaterKind, Weather, closed_set};

const HOURS_PER_DAY: u32 = 24;

/// A size of tackle that a species prefers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ideal {
    pub best: f32,
    /// The miss that costs a quarter of the score.
    pub tolerance: f32,
}

impl Ideal {
    /// 1 at the best size, falling to 0 at four tolerances from it.
    pub fn score(self, actual: f32) -> f32 {
        (1.0 - 0.25 * (actual - self.best).abs() / self.tolerance).max(0.0)
    }

    /// Within one tolerance of the best.
    pub fn suits(self, actual: f32) -> bool {
        (actual - self.best).abs() <= self.tolerance
    }
}

/// A bait or lure that a species takes, and how eagerly, up to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Liking(pub ItemId, pub f32);

/// The tackle that suits a species.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Taste {
    pub predator: bool,
    /// The favourite comes first. It takes nothing that is not listed.
    pub baits: Vec<Liking>,
    pub layer: Layer,
    /// By the hook's printed number.
    pub hook: Ideal,
    /// The line whose material and diameter it minds least.
    pub line: ItemId,
    /// The miss in diameter that costs a quarter of the line's score.
    pub line_tolerance: Millimetres,
    /// By the reel's printed size. No reel counts as size 0.
    pub reel: Ideal,
    /// Blanks, the most fitting first.
    pub rods: Vec<ItemId>,
    pub rigs: Vec<ItemId>,
    /// The grind of groundbait that calls it, from 0, dust, to 1, whole grain.
    pub fraction: f32,
    /// The richness of groundbait that calls it, from 0 to 1.
    pub nutrition: f32,
}

impl Taste {
    /// How eagerly it takes `bait`; 0 if it never does.
    pub fn liking(&self, bait: ItemId) -> f32 {
        self.baits.iter().find(|liking| liking.0 == bait).map_or(0.0, |liking| liking.1)
    }
}

closed_set! {
    /// The water that a species holds in.
    pub enum Current { Still = "still", Any = "any", Running = "running" }
}

impl Current {
    /// Water runs from this many metres a second.
    const RUNS_FROM: f32 = 0.08;

    /// Whether water that moves at `speed`, in metres a second either way, is to its liking.
    pub fn suits(self, speed: f32) -> bool {
        self == Self::Any || (self == Self::Running) == (speed.abs() >= Self::RUNS_FROM)
    }
}

/// Where a species lives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunt {
    /// How it thrives in each [`WaterKind`]; 0 where it cannot live.
    pub waters: [f32; WaterKind::ALL.len()],
    /// How it thrives in each [`Biome`]; 0 where it cannot live.
    pub biomes: [f32; Biome::ALL.len()],
    /// The spot that holds it in every profile.
    pub stronghold: SpotId,
    /// Metres of water over the bed.
    pub depth: Span<f32>,
    /// Metres of open water across a spot.
    pub width: Span<f32>,
    /// Metres from the bank. Nearer than this it bites less.
    pub distance: u8,
    /// The share of its bites lost for each metre short of `distance`.
    pub shyness: f32,
    pub bed: Bed,
    pub cover: Cover,
    pub current: Current,
}

impl Haunt {
    /// A greatest depth or width that no water reaches.
    pub const BOUNDLESS: f32 = 10_000.0;
}

/// When a species feeds. A factor of 0 is a gate: it is not there at all.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rhythm {
    pub seasons: [f32; Season::ALL.len()],
    pub weather: [f32; Weather::ALL.len()],
    pub hours: Hours,
    /// Its appetite in its hours.
    pub peak: f32,
    /// Its appetite outside them.
    pub lull: f32,
}

impl Rhythm {
    /// Appetite at `hour`. The hour either side of a peak is halfway up it, unless the lull is a gate.
    pub fn at_hour(&self, hour: u32) -> f32 {
        let beside = self.hours.contains(hour + 1) || self.hours.contains(hour + HOURS_PER_DAY - 1);
        match self.hours.contains(hour) {
            true => self.peak,
            false if beside && self.lull > 0.0 => self.peak.midpoint(self.lull),
            false => self.lull,
        }
    }
}

/// A set of hours, written as spans `(from, until)` that may run past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(u8, u8)>", into = "Vec<(u8, u8)>")]
pub struct Hours(u32);

impl Hours {
    pub const fn contains(self, hour: u32) -> bool {
        self.0 >> (hour % HOURS_PER_DAY) & 1 == 1
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Each unbroken stretch as its first hour and the hour after its last. The whole day is `(0, 24)`.
    pub fn spans(self) -> Vec<(u8, u8)> {
        if self.count() == HOURS_PER_DAY {
            return vec![(0, HOURS_PER_DAY as u8)];
        }
        let starts = (0..HOURS_PER_DAY).filter(|&hour| self.contains(hour) && !self.contains(hour + HOURS_PER_DAY - 1));
        let length = |from: u32| (from..).take_while(|&hour| self.contains(hour)).count() as u32;
        starts.map(|from| (from as u8, ((from + length(from)) % HOURS_PER_DAY) as u8)).collect()
    }
}

impl From<Vec<(u8, u8)>> for Hours {
    fn from(spans: Vec<(u8, u8)>) -> Self {
        let hours = spans.into_iter().flat_map(|(from, until)| {
            let (from, until) = (u32::from(from), u32::from(until));
            from..if until < from { until + HOURS_PER_DAY } else { until }
        });
        Self(hours.fold(0, |set, hour| set | 1 << (hour % HOURS_PER_DAY)))
    }
}

impl From<Hours> for Vec<(u8, u8)> {
    fn from(hours: Hours) -> Self {
        hours.spans()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_three_quarters_at_one_tolerance_and_nothing_at_four() {
        let ideal = Ideal { best: 10.0, tolerance: 2.0 };
        assert_eq!([10.0, 8.0, 12.0, 18.0, 30.0].map(|actual| ideal.score(actual)), [1.0, 0.75, 0.75, 0.0, 0.0]);
    }

    #[test]
    fn hours_keep_their_spans_across_midnight() {
        for spans in [vec![(4, 9), (17, 22)], vec![(21, 5)], vec![(16, 0)], vec![(0, 24)], vec![]] {
            assert_eq!(Hours::from(spans.clone()).spans(), spans);
        }
        assert_eq!([20, 21, 4, 5].map(|hour| Hours::from(vec![(21, 5)]).contains(hour)), [false, true, true, false]);
    }

    #[test]
    fn a_peak_has_shoulders_unless_the_lull_is_a_gate() {
        let hours = vec![(6, 12)].into();
        let rhythm = Rhythm { seasons: [1.0; 4], weather: [1.0; 5], hours, peak: 1.5, lull: 0.5 };
        assert_eq!([4, 5, 6, 12, 13].map(|hour| rhythm.at_hour(hour)), [0.5, 1.0, 1.5, 1.0, 0.5]);
        assert_eq!(Rhythm { lull: 0.0, ..rhythm }.at_hour(5), 0.0);
    }
}
