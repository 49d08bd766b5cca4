//! Gives each species feeding hours of its own, around those of its pattern.

use base::{Hours, Rng, WaterId};

use crate::HourRule;

/// The least number of hours in which a species feeds well.
pub(crate) const LEAST_HOURS: u32 = 6;
/// A pattern allows 17 schedules or more, and a water has about ten fish of it, so this many draws find a free one.
const DRAWS: usize = 64;
const HOURS_PER_DAY: u32 = 24;

/// The schedules that have been given out in each water.
#[derive(Default)]
pub(crate) struct Schedules(Vec<(WaterId, Hours)>);

impl Schedules {
    /// Hours that no other fish of `water` keeps. If the rule leaves none, they are its widest.
    pub(crate) fn deal(&mut self, rule: &HourRule, water: WaterId, rng: &mut Rng) -> Hours {
        let is_free = |hours: &Hours| hours.count() >= LEAST_HOURS && !self.0.contains(&(water, *hours));
        let hours = std::iter::repeat_with(|| draw(rule, rng)).take(DRAWS).find(is_free).unwrap_or(rule.widest);
        self.0.push((water, hours));
        hours
    }
}

/// Moves both ends of each of the rule's spans outward, no further than its widest.
fn draw(rule: &HourRule, rng: &mut Rng) -> Hours {
    let stretch = |(from, until): (u8, u8)| {
        // A day later, so that counting back from it stays above zero.
        let (from, until) = (u32::from(from) + HOURS_PER_DAY, u32::from(until));
        let before = (1..HOURS_PER_DAY).take_while(|hours| rule.widest.contains(from - hours)).count();
        let after = (0..HOURS_PER_DAY).take_while(|hours| rule.widest.contains(until + hours)).count();
        let (from, until) = (from - rng.below(before + 1) as u32, until + rng.below(after + 1) as u32);
        ((from % HOURS_PER_DAY) as u8, (until % HOURS_PER_DAY) as u8)
    };
    rule.hours.spans().into_iter().map(stretch).collect::<Vec<_>>().into()
}
