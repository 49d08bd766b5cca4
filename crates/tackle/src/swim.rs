//! Fed spots: three cells square, fading with time.

use base::{Moment, STEPS_PER_SECOND};
use save::{Stored, Unfit, restore, stored_as};
use serde::{Deserialize, Serialize};

use crate::Mix;

const FRESHNESS_PER_THROW: f32 = 0.6;
const OUTER_RING: f32 = 0.6;
/// For dust and for whole grain.
const HALF_LIFE_SECONDS: (f32, f32) = (90.0, 270.0);
const LIFE_SECONDS: (f32, f32) = (180.0, 720.0);

/// One bed of feed.
#[derive(Clone, Debug, PartialEq)]
pub struct Swim {
    /// The cell in its middle.
    pub centre: (i32, i32),
    pub mix: Mix,
    fed_at: Moment,
    freshness_then: f32,
}

stored_as!(Swim => FedSpot { centre, mix, fed_at, freshness_then: freshness });

/// The feed under one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fed<'a> {
    pub mix: &'a Mix,
    /// From 0 to the mix's ceiling, and less in the outer ring.
    pub freshness: f32,
}

/// What a throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feeding {
    Started,
    ToppedUp,
    /// It replaced a different recipe.
    TookOver,
}

/// The fed spots of one water.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Swims(Vec<Swim>);

impl Stored for Swims {
    type Shape = Vec<save::FedSpot>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

impl Mix {
    /// How long a spot lasts after its last throw, in seconds.
    pub fn life_seconds(&self) -> f32 {
        self.by_fraction(LIFE_SECONDS)
    }

    fn by_fraction(&self, (dust, grain): (f32, f32)) -> f32 {
        dust + (grain - dust) * self.fraction
    }
}

impl Swim {
    /// At its centre; 0 once it is spent.
    pub fn freshness(&self, now: Moment) -> f32 {
        let seconds = now.since(self.fed_at) as f32 / STEPS_PER_SECOND as f32;
        if seconds >= self.mix.life_seconds() {
            return 0.0;
        }
        self.freshness_then * libm::exp2f(-seconds / self.mix.by_fraction(HALF_LIFE_SECONDS))
    }

    fn covers(&self, cell: (i32, i32)) -> bool {
        self.centre.0.abs_diff(cell.0) <= 1 && self.centre.1.abs_diff(cell.1) <= 1
    }
}

impl Swims {
    /// Throws one portion. A throw into a fed spot moves the spot's centre to where it landed.
    pub fn feed(&mut self, cell: (i32, i32), mix: Mix, now: Moment) -> Feeding {
        self.0.retain(|swim| swim.freshness(now) > 0.0);
        let hit: Vec<_> = self.0.extract_if(.., |swim| swim.covers(cell)).collect();
        let same = hit.iter().filter(|swim| swim.mix.recipe == mix.recipe);
        let left = same.map(|swim| swim.freshness(now)).reduce(f32::max);
        let freshness_then = (left.unwrap_or(0.0) + FRESHNESS_PER_THROW).min(mix.ceiling());
        self.0.push(Swim { centre: cell, mix, fed_at: now, freshness_then });
        match left {
            Some(_) => Feeding::ToppedUp,
            None if hit.is_empty() => Feeding::Started,
            None => Feeding::TookOver,
        }
    }

    /// The strongest feed under `cell`.
    pub fn at(&self, cell: (i32, i32), now: Moment) -> Option<Fed<'_>> {
        let under = self.live(now).filter(|swim| swim.covers(cell)).map(|swim| {
            let share = if swim.centre == cell { 1.0 } else { OUTER_RING };
            Fed { mix: &swim.mix, freshness: share * swim.freshness(now) }
        });
        under.max_by(|one, other| one.freshness.total_cmp(&other.freshness))
    }

    /// The spots that still work.
    pub fn live(&self, now: Moment) -> impl Iterator<Item = &Swim> {
        self.0.iter().filter(move |swim| swim.freshness(now) > 0.0)
    }
}

impl Fed<'_> {
    /// Multiplies every species' bite weight.
    pub fn bite_factor(&self) -> f32 {
        (1.0 + self.freshness).clamp(1.0, 2.0)
    }

    /// Multiplies the wait for a bite.
    pub fn wait_factor(&self) -> f32 {
        1.0 - 0.40 * self.freshness
    }

    /// Divides the exponent of the weight roll: a coarse bed brings better fish.
    pub fn size_divisor(&self) -> f32 {
        1.0 + 0.55 * self.mix.coarseness() * self.freshness
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_near, mix};

    const RICH: &str = "groundbait_base boilie oilcake liver fillet";
    const START: Moment = Moment(0);

    fn freshness(swims: &Swims, cell: (i32, i32), seconds: u64) -> f32 {
        swims.at(cell, START.after(seconds * 60)).map_or(0.0, |fed| fed.freshness)
    }

    #[test]
    fn a_throw_covers_three_cells_square_and_builds_to_the_ceiling() {
        let mut swims = Swims::default();
        assert_eq!(swims.feed((5, 5), mix(RICH), START), Feeding::Started);
        assert_eq!([(5, 5), (6, 4), (7, 5)].map(|cell| freshness(&swims, cell, 0)), [0.6, 0.6 * 0.6, 0.0]);
        for _ in 0..3 {
            assert_eq!(swims.feed((5, 5), mix(&format!("{RICH} dye_red")), START), Feeding::ToppedUp);
            assert_eq!(freshness(&swims, (5, 5), 0), mix(RICH).ceiling());
        }
    }

    #[test]
    fn a_different_recipe_takes_the_swim_over() {
        let mut swims = Swims::default();
        swims.feed((5, 5), mix(RICH), START);
        assert_eq!(swims.feed((5, 6), mix("groundbait_base"), START), Feeding::TookOver);
        assert_eq!(swims.live(START).map(|swim| &swim.mix).collect::<Vec<_>>(), [&mix("groundbait_base")]);
    }

    #[test]
    fn dust_washes_out_and_grain_lies() {
        for (fraction, half_life, life) in [(0.0, 90, 180), (1.0, 270, 720)] {
            let mut swims = Swims::default();
            let mut feed = mix(RICH);
            feed.fraction = fraction;
            swims.feed((0, 0), feed, START);
            assert_near(freshness(&swims, (0, 0), half_life), 0.3, 1e-5);
            assert!(freshness(&swims, (0, 0), life - 1) > 0.0 && freshness(&swims, (0, 0), life) == 0.0);
        }
    }

    #[test]
    fn fresh_feed_brings_more_fish_sooner_and_coarse_feed_better_ones() {
        let mut feed = mix(RICH);
        feed.fraction = 1.0;
        let fed = Fed { mix: &feed, freshness: 1.0 };
        assert_eq!((fed.bite_factor(), fed.wait_factor(), fed.size_divisor()), (2.0, 0.6, 1.55));
        assert_eq!(Fed { mix: &mix("groundbait_base"), freshness: 1.0 }.size_divisor(), 1.0);
    }
}
