//! Named random streams. Each rule draws from its own, so that one cannot disturb another.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use save::{Stored, Unfit};
use serde::{Deserialize, Serialize};

/// A hash that is the same on every machine and in every release: FNV-1a, then SplitMix64's finish.
pub fn hash(bytes: impl AsRef<[u8]>) -> u64 {
    let fold = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    scramble(bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, fold))
}

fn scramble(mut value: u64) -> u64 {
    value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A saveable sequence of random numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Pcg32);

impl Stored for Rng {
    type Shape = save::Rng;

    fn store(&self) -> Self::Shape {
        save::Rng::of(&self.0)
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self(shape.generator()))
    }
}

impl Rng {
    /// The stream called `name` under `seed`.
    pub fn new(seed: u64, name: &str) -> Self {
        Self::at(seed, name, 0)
    }

    /// One of a numbered family of streams, for things that can be looked up in any order, such as a day's weather.
    pub fn at(seed: u64, name: &str, index: u64) -> Self {
        Self(Pcg32::new(scramble(scramble(seed).wrapping_add(index)), hash(name)))
    }

    /// A number in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A number in `low..high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// A whole number in `0..count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A whole number in `low..=high`.
    pub fn whole(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low) as usize + 1) as u32
    }

    /// One of `items`.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// A position drawn in proportion to its weight; `None` if no weight is above zero.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let entrants = weights.enumerate().filter(|&(_, weight)| weight > 0.0);
        let mut left = self.unit() * entrants.clone().map(|(_, weight)| weight).sum::<f32>();
        let mut winner = None;
        for (index, weight) in entrants {
            winner = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        winner
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_repeat_and_differ_by_seed_name_and_index() {
        let first = |mut stream: Rng| stream.unit();
        assert_eq!(first(Rng::new(1, "bite")), first(Rng::new(1, "bite")));
        for other in [Rng::new(2, "bite"), Rng::new(1, "fight"), Rng::at(1, "bite", 1)] {
            assert_ne!(first(Rng::new(1, "bite")), first(other));
        }
    }

    #[test]
    fn a_lottery_follows_its_weights_and_never_picks_zero() {
        let mut stream = Rng::new(7, "test");
        let mut wins = [0_i32; 4];
        for _ in 0..20_000 {
            wins[stream.weighted([1.0, 0.0, 3.0, 0.0].into_iter()).unwrap()] += 1;
        }
        assert_eq!((wins[1], wins[3]), (0, 0));
        assert!((wins[0] - 5_000).abs() < 250, "{wins:?}");
        assert_eq!(stream.weighted([0.0].into_iter()), None);
    }
}
