//! `MatchCode`: a match as a short code, with the sender's weigh-in to beat. A match from a code is a *friendly*.

mod bits;
mod daily;
mod spelling;
#[cfg(test)]
mod tests;

use base::{Grams, MatchId, Moment, Season, Weather};
use content::{MatchKind, PublicContent};
use fight::Difficulty;

pub use daily::Date;
pub use spelling::{GROUP, SIGNS, is_complete, signs_in};

use self::bits::{Reader, Writer};
use super::{Basket, next_start};
use crate::RULES;

/// The first field of every code. It changes when the fields after it do.
const FORMAT: u64 = 0;
/// The album that a code need not spell out, and that every day's match has.
const USUAL_ALBUM: &str = "fishing-v1";

/// The widths of the fields, in bits.
const FORMAT_BITS: u32 = 2;
const RULES_BITS: u32 = 14;
const MATCH_BITS: u32 = 10;
const DIFFICULTY_BITS: u32 = 2;
const STEP_BITS: u32 = 17;
const WEATHER_BITS: u32 = 3;

const THESE_RULES: u64 = RULES % (1 << RULES_BITS);

/// All that decides a match's fish, weather and rivals.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// The seed of the album.
    pub album: String,
    /// The seed of the weather, and of which spots hold which fish.
    pub valley: u64,
    pub id: MatchId,
    /// The number of the entry, each of which has luck of its own.
    pub entry: u32,
    pub starts: Moment,
    pub difficulty: Difficulty,
    /// What a sandbox had fixed.
    pub weather: Option<Weather>,
    /// The water's work is restored.
    pub work_is_done: bool,
}

/// The sender's weigh-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub score: u32,
    pub weight: Grams,
    /// It was fished in a profile, with that profile's tackle and skills.
    pub own_tackle: bool,
    /// That profile had packs on, fish of its own in the water, or an album that its seed no longer deals.
    pub other_fish: bool,
}

impl Challenge {
    /// Weight settles a tie, as it does at the scales.
    pub fn is_beaten_by(self, basket: Basket, kind: MatchKind) -> bool {
        (basket.score(kind), basket.weight()) > (self.score, self.weight)
    }

    pub fn is_equalled_by(self, basket: Basket, kind: MatchKind) -> bool {
        (basket.score(kind), basket.weight()) == (self.score, self.weight)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchCode {
    terms: Terms,
    /// For a day's match, whose terms follow from it.
    date: Option<Date>,
    challenge: Option<Challenge>,
    /// The last bits of the sender's [`RULES`].
    rules: u64,
}

/// Why a text is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    Empty,
    /// It has more than [`MatchCode::LONGEST_TEXT`] characters, or more signs than any code.
    TooLong,
    /// A letter that is in no code, and looks like none that is.
    Letter(char),
    /// The signs do not fill their groups.
    Length,
    /// The checksum fails. With the group, from 0, in which one slip would explain that.
    Mistyped(Option<usize>),
    /// The checksum holds, but these rules have no such format or match.
    OtherRules,
}

fn match_stamp(id: MatchId) -> u64 {
    base::hash(id.as_str()) % (1 << MATCH_BITS)
}

impl MatchCode {
    /// In characters: what is typed or pasted, with any link or message around the code.
    pub const LONGEST_TEXT: usize = 1000;
    /// Enough for an album's seed of any 32 characters.
    pub const MOST_GROUPS: usize = 51;

    pub fn new(terms: Terms) -> Self {
        Self { terms, date: None, challenge: None, rules: THESE_RULES }
    }

    pub fn of_the_day(date: Date, content: PublicContent) -> Self {
        Self { date: Some(date), ..Self::new(daily::terms(date, content.built_in())) }
    }

    /// The same match, as it is passed on from under these rules.
    #[must_use]
    pub fn with_challenge(self, challenge: Option<Challenge>) -> Self {
        Self { challenge, rules: THESE_RULES, ..self }
    }

    /// As a game with other rules would have made it.
    #[must_use]
    pub fn stamped(self, rules: u64) -> Self {
        Self { rules: rules % (1 << RULES_BITS), ..self }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn date(&self) -> Option<Date> {
        self.date
    }

    pub fn challenge(&self) -> Option<Challenge> {
        self.challenge
    }

    /// It can be fished, but its fish and rivals may not do what they did for the sender.
    pub fn is_from_other_rules(&self) -> bool {
        self.rules != THESE_RULES
    }

    /// Groups of signs, joined by hyphens. `None` if the album's seed is too long to go in.
    pub fn spell(&self) -> Option<String> {
        let mut bits = Writer::default();
        bits.field(FORMAT, FORMAT_BITS);
        bits.field(self.rules, RULES_BITS);
        bits.flag(self.date.is_some());
        match self.date {
            Some(date) => date.write(&mut bits),
            None => self.terms.write(&mut bits),
        }
        bits.flag(self.challenge.is_some());
        self.challenge.inspect(|challenge| challenge.write(&mut bits));
        Some(bits.words()).filter(|words| words.len() < Self::MOST_GROUPS).map(|words| spelling::spell(&words))
    }

    /// The code in `text`, however it was typed, and in whatever link or message it came.
    pub fn read(text: &str, content: PublicContent) -> Result<Self, CodeFault> {
        let words = spelling::words(&signs_in(text)?)?;
        Self::from_bits(&mut Reader::of(&words), content.built_in()).ok_or(CodeFault::OtherRules)
    }

    fn from_bits(bits: &mut Reader, content: PublicContent) -> Option<Self> {
        bits.field(FORMAT_BITS).filter(|&format| format == FORMAT)?;
        let rules = bits.field(RULES_BITS)?;
        let code = match bits.flag()? {
            true => Self::of_the_day(Date::read(bits)?, content),
            false => Self::new(Terms::read(bits, content)?),
        };
        let challenge = if bits.flag()? { Some(Challenge::read(bits)?) } else { None };
        bits.is_spent().then_some(Self { challenge, rules, ..code })
    }
}

impl Terms {
    pub fn has_the_usual_album(&self) -> bool {
        self.album == USUAL_ALBUM
    }

    fn write(&self, bits: &mut Writer) {
        bits.field(match_stamp(self.id), MATCH_BITS);
        bits.field(self.valley, u64::BITS);
        bits.number(self.entry);
        bits.number(self.starts.day());
        bits.field(self.starts.0 % Moment::DAY, STEP_BITS);
        bits.field(self.difficulty.index() as u64, DIFFICULTY_BITS);
        bits.field(self.weather.map_or(0, |weather| weather.index() as u64 + 1), WEATHER_BITS);
        bits.flag(self.work_is_done);
        bits.flag(!self.has_the_usual_album());
        if !self.has_the_usual_album() {
            bits.text(&self.album);
        }
    }

    /// `None` unless the match could have been held so.
    fn read(bits: &mut Reader, content: PublicContent) -> Option<Self> {
        let stamp = bits.field(MATCH_BITS)?;
        let it = content.matches.programme.iter().find(|it| match_stamp(it.id) == stamp)?;
        let (valley, entry) = (bits.field(u64::BITS)?, bits.number()?);
        let starts = Moment::at(bits.number()?, 0).after(bits.field(STEP_BITS).filter(|&step| step < Moment::DAY)?);
        let difficulty = *Difficulty::ALL.get(bits.field(DIFFICULTY_BITS)? as usize)?;
        let weather = match bits.field(WEATHER_BITS)? as usize {
            0 => None,
            nth => Some(*Weather::ALL.get(nth - 1)?),
        };
        let work_is_done = bits.flag()?;
        let album = if bits.flag()? { bits.text()? } else { USUAL_ALBUM.to_owned() };
        let is_frozen = content.water(it.water)?.freezes && starts.season() == Season::Winter;
        let is_sound = next_start(starts) == starts && !is_frozen && !album.trim().is_empty();
        is_sound.then_some(Self { album, valley, id: it.id, entry, starts, difficulty, weather, work_is_done })
    }
}

impl Challenge {
    fn write(self, bits: &mut Writer) {
        bits.flag(self.own_tackle);
        bits.flag(self.other_fish);
        bits.number(self.weight.0);
        bits.flag(self.score != self.weight.0);
        if self.score != self.weight.0 {
            bits.number(self.score);
        }
    }

    fn read(bits: &mut Reader) -> Option<Self> {
        let (own_tackle, other_fish, weight) = (bits.flag()?, bits.flag()?, bits.number()?);
        let score = if bits.flag()? { bits.number()? } else { weight };
        Some(Self { score, weight: Grams(weight), own_tackle, other_fish })
    }
}
