//! Game time. A day lasts 20 minutes and a season 3 days.

use serde::{Deserialize, Serialize};

use crate::closed_set;

pub const STEPS_PER_SECOND: u32 = 60;
/// Bites and fights are tuned in ticks.
pub const STEPS_PER_TICK: u32 = 3;
pub const TICKS_PER_SECOND: u32 = STEPS_PER_SECOND / STEPS_PER_TICK;

closed_set! {
    pub enum Season { Spring = "spring", Summer = "summer", Autumn = "autumn", Winter = "winter" }
}

closed_set! {
    /// The four lights of a day. Each lasts at least three hours.
    pub enum DayPart { Dawn = "dawn", Day = "day", Dusk = "dusk", Night = "night" }
}

impl DayPart {
    pub fn at(hour: u32) -> Self {
        match hour % 24 {
            5..=8 => Self::Dawn,
            9..=17 => Self::Day,
            18..=20 => Self::Dusk,
            _ => Self::Night,
        }
    }
}

/// A point in game time: steps since the midnight that began the first spring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(pub u64);

impl Moment {
    /// Steps in a game hour.
    pub const HOUR: u64 = 50 * STEPS_PER_SECOND as u64;
    /// Steps in a game day.
    pub const DAY: u64 = 24 * Self::HOUR;
    pub const DAYS_PER_SEASON: u32 = 3;
    pub const DAYS_PER_YEAR: u32 = 4 * Self::DAYS_PER_SEASON;
    /// In [`Self::hours`], all the year round.
    pub const SUNRISE: f32 = 4.9;
    pub const SUNSET: f32 = 20.5;

    /// The start of `hour` on `day`, both counted from 0.
    pub const fn at(day: u32, hour: u32) -> Self {
        Self(day as u64 * Self::DAY + hour as u64 * Self::HOUR)
    }

    #[must_use]
    pub const fn after(self, steps: u64) -> Self {
        Self(self.0 + steps)
    }

    /// Steps from `earlier` to this moment; 0 if it is not earlier.
    pub const fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }

    pub const fn day(self) -> u32 {
        (self.0 / Self::DAY) as u32
    }

    pub const fn hour(self) -> u32 {
        (self.0 % Self::DAY / Self::HOUR) as u32
    }

    pub const fn minute(self) -> u32 {
        (self.0 % Self::HOUR * 60 / Self::HOUR) as u32
    }

    /// The time of day with its fraction, `0.0..24.0`.
    pub fn hours(self) -> f32 {
        (self.0 % Self::DAY) as f32 / Self::HOUR as f32
    }

    pub fn is_sun_up(self) -> bool {
        (Self::SUNRISE..Self::SUNSET).contains(&self.hours())
    }

    pub fn day_part(self) -> DayPart {
        DayPart::at(self.hour())
    }

    pub const fn season(self) -> Season {
        Season::ALL[(self.day() % Self::DAYS_PER_YEAR / Self::DAYS_PER_SEASON) as usize]
    }

    /// Counted from 1, as a calendar shows it.
    pub const fn day_of_season(self) -> u32 {
        self.day() % Self::DAYS_PER_SEASON + 1
    }

    /// Counted from 1.
    pub const fn year(self) -> u32 {
        self.day() / Self::DAYS_PER_YEAR + 1
    }

    /// The next time that the clock strikes `hour`.
    #[must_use]
    pub fn next(self, hour: u32) -> Self {
        let today = Self::at(self.day(), hour % 24);
        if today > self { today } else { today.after(Self::DAY) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_twenty_minutes_and_a_season_three_days() {
        assert_eq!(Moment::DAY, 20 * 60 * 60);
        let moment = Moment::at(16, 6).after(Moment::HOUR / 2);
        assert_eq!((moment.year(), moment.season(), moment.day_of_season()), (2, Season::Summer, 2));
        assert_eq!((moment.hour(), moment.minute()), (6, 30));
    }

    #[test]
    fn the_next_hour_is_always_ahead() {
        assert_eq!(Moment::at(0, 6).next(9), Moment::at(0, 9));
        assert_eq!(Moment::at(0, 6).next(6), Moment::at(1, 6));
    }
}
