//! `Date`, a day of the real calendar, and the match that follows from it.

use base::{Moment, Rng};
use content::PublicContent;
use fight::Difficulty;

use super::bits::{Reader, Writer};
use super::{Terms, USUAL_ALBUM};

const FIRST_YEAR: u32 = 2020;
/// The bits of the years since then, of the month and of the day.
const BITS: (u32, u32, u32) = (7, 4, 5);
/// A day's match is in spring, summer or autumn, when no water is frozen, and starts in these hours.
const DAYS: usize = 3 * Moment::DAYS_PER_SEASON as usize;
const HOURS: (u32, u32) = (6, 9);

/// The rules know no clock: this comes from a client or a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// The month and the day count from 1. `None` outside the years 2020 to 2147, as from a clock that was never set.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let years = FIRST_YEAR..FIRST_YEAR + (1 << BITS.0);
        let is_sound = years.contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
        is_sound.then_some(Self { year, month, day })
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// It rises by one a day, and by up to four at the end of a short month.
    fn number(self) -> u32 {
        ((self.year - FIRST_YEAR) * 12 + self.month - 1) * 31 + self.day - 1
    }

    pub(super) fn write(self, bits: &mut Writer) {
        bits.field((self.year - FIRST_YEAR).into(), BITS.0);
        bits.field(self.month.into(), BITS.1);
        bits.field(self.day.into(), BITS.2);
    }

    pub(super) fn read(bits: &mut Reader) -> Option<Self> {
        Self::new(FIRST_YEAR + bits.field(BITS.0)? as u32, bits.field(BITS.1)? as u32, bits.field(BITS.2)? as u32)
    }
}

/// The matches of the programme take turns, each time in another valley and season.
pub(super) fn terms(date: Date, content: PublicContent) -> Terms {
    let (programme, mut luck) = (&content.matches.programme, Rng::at(0, "the day's match", date.number().into()));
    Terms {
        album: USUAL_ALBUM.to_owned(),
        valley: base::hash(date.number().to_le_bytes()),
        id: programme[date.number() as usize % programme.len()].id,
        entry: 1,
        starts: Moment::at(luck.below(DAYS) as u32, luck.whole(HOURS.0, HOURS.1)),
        difficulty: Difficulty::Standard,
        weather: None,
        work_is_done: true,
    }
}
