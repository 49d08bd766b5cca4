//! A set of moments: any hours, in each season under each of Stardew's skies.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use base::{Hours, Season, Weather};

use super::tokens::overlap;

const HOURS: u32 = 24;
const WHOLE_DAY: u32 = (1 << HOURS) - 1;
/// Stardew's day runs from six in the morning until two at night.
const WAKING: (u32, u32) = (600, 2600);
const LATEST: u32 = 3000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sky {
    Sun,
    Wind,
    Rain,
    Storm,
    GreenRain,
    Snow,
}

/// A bit for each hour.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Times([[u32; Sky::ALL.len()]; Season::ALL.len()]);

impl Sky {
    pub(super) const ALL: [Self; 6] = [Self::Sun, Self::Wind, Self::Rain, Self::Storm, Self::GreenRain, Self::Snow];

    /// What a mod may call it. Whoever asks for rain means a storm too.
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Sun => "Sun",
            Self::Wind => "Wind, Sun",
            Self::Rain => "Rain",
            Self::Storm => "Storm, Rain",
            Self::GreenRain => "GreenRain, Rain",
            Self::Snow => "Snow",
        }
    }

    pub(super) fn is_wet(self) -> bool {
        overlap(self.words(), "Rain")
    }

    pub(super) fn weather(self) -> &'static [Weather] {
        match self {
            Self::Sun => &[Weather::Clear, Weather::Fog],
            Self::Wind => &[Weather::Fog],
            Self::Rain | Self::GreenRain => &[Weather::Rain],
            Self::Storm => &[Weather::Thunder],
            Self::Snow => &[Weather::Snow],
        }
    }
}

pub(super) fn season_word(season: Season) -> &'static str {
    if season == Season::Autumn { "fall" } else { season.key() }
}

pub(super) fn is_on_the_hour(time: &str) -> bool {
    time.ends_with("00") || time == "0"
}

impl Times {
    pub(super) const ALWAYS: Self = Self([[WHOLE_DAY; _]; _]);
    pub(super) const NEVER: Self = Self([[0; _]; _]);

    fn of(hours: impl Fn(Season, Sky) -> u32) -> Self {
        Self(from_fn(|season| from_fn(|sky| hours(Season::ALL[season], Sky::ALL[sky]))))
    }

    fn at(self, season: Season, sky: Sky) -> u32 {
        self.0[season.index()][sky as usize]
    }

    pub(super) fn in_seasons(chosen: impl Fn(Season) -> bool) -> Self {
        Self::of(|season, _| if chosen(season) { WHOLE_DAY } else { 0 })
    }

    pub(super) fn under(chosen: impl Fn(Sky) -> bool) -> Self {
        Self::of(|_, sky| if chosen(sky) { WHOLE_DAY } else { 0 })
    }

    /// The seasons of a list such as `spring fall`. `None` if it is empty or has another word.
    pub(super) fn named_seasons(list: &str) -> Option<Self> {
        let words = list.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty());
        let season =
            |word| Season::ALL.into_iter().find(|&it| overlap(word, season_word(it)) || overlap(word, it.key()));
        let seasons: Vec<_> = words.map(season).collect::<Option<_>>()?;
        (!seasons.is_empty()).then(|| Self::in_seasons(|season| seasons.contains(&season)))
    }

    /// Between two times on Stardew's clock, widened to whole hours. `None` if they are not such times.
    pub(super) fn between(from: &str, until: &str) -> Option<Self> {
        let time = |text: &str| text.parse().ok().filter(|&time: &u32| time <= LATEST);
        // `6 19` is hours, which the game would take for minutes past midnight.
        let (from, until) = time(from).zip(time(until)).filter(|&(from, until)| from.max(until) >= 100)?;
        let is_whole_day = from <= WAKING.0 && until >= WAKING.1;
        let span = if is_whole_day { (0, HOURS) } else { (from / 100, until.div_ceil(100)) };
        let hours = Hours::from(vec![(span.0 as u8, span.1 as u8)]);
        Some(Self::of(|_, _| (0..HOURS).filter(|&hour| hours.contains(hour)).fold(0, |bits, hour| bits | 1 << hour)))
    }

    /// The rest of the day, widened likewise: an hour that either time cuts belongs to both.
    pub(super) fn outside(from: &str, until: &str) -> Option<Self> {
        let cut = [from, until].into_iter().filter(|time| !is_on_the_hour(time));
        let hours = cut.filter_map(|time| time.parse::<u32>().ok()).map(|time| time / 100 % HOURS);
        let bits = hours.fold(0_u32, |bits, hour| bits | 1 << hour);
        Some(!Self::between(from, until)? | Self::of(|_, _| bits))
    }

    pub(super) fn seasons(self) -> Vec<Season> {
        Season::ALL.into_iter().filter(|&season| Sky::ALL.iter().any(|&sky| self.at(season, sky) != 0)).collect()
    }

    pub(super) fn skies(self) -> Vec<Sky> {
        Sky::ALL.into_iter().filter(|&sky| Season::ALL.iter().any(|&season| self.at(season, sky) != 0)).collect()
    }

    fn hour_bits(self) -> u32 {
        self.0.as_flattened().iter().fold(0, BitOr::bitor)
    }

    pub(super) fn hours(self) -> Hours {
        let hours = (0..HOURS as u8).filter(|hour| self.hour_bits() >> hour & 1 == 1);
        Hours::from(Vec::from_iter(hours.map(|hour| (hour, hour + 1))))
    }

    /// Whether a list of seasons, one of skies and one of hours say all that there is to say.
    pub(super) fn is_plain(self) -> bool {
        let (seasons, skies) = (self.seasons(), self.skies());
        self == Self::of(
            |season, sky| if seasons.contains(&season) && skies.contains(&sky) { self.hour_bits() } else { 0 },
        )
    }
}

impl BitAnd for Times {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::of(|season, sky| self.at(season, sky) & other.at(season, sky))
    }
}

impl BitOr for Times {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::of(|season, sky| self.at(season, sky) | other.at(season, sky))
    }
}

impl Not for Times {
    type Output = Self;

    fn not(self) -> Self {
        Self::of(|season, sky| WHOLE_DAY & !self.at(season, sky))
    }
}
