//! Who is heard where and when.

use base::DayPart::{self, Dawn, Day, Dusk, Night};
use base::Season::{self, Autumn, Spring, Summer, Winter};
use base::WaterKind::{self, Estuary, Lake, Marsh, Pond, River, Sea};
use base::{Repair, Rng, Trimming, Weather};

use crate::dsp::Rate;
use crate::tone::Sound;
use crate::voice::{Take, Voices};
use crate::{Ambience, calls};

/// How often the callers are given their chance, in seconds.
const TURN: f32 = 0.04;
const DAWN_CHORUS: f32 = 1.8;
const SHARE_HEARD_IN_BAD_WEATHER: f32 = 0.15;
const FAINTEST: f32 = 0.4;
const PITCH_SPREAD: f32 = 0.06;

/// What makes a caller more or less busy.
#[derive(Clone, Copy)]
enum Mood {
    /// Busiest at dawn, and nearly silent in rain and snow.
    Bird,
    Insect,
    /// Twice as busy in rain.
    Frog,
    Always,
    OpenWater,
    Ice,
    Afloat,
    Wind,
    Rain,
    Fog,
    /// The mill turns, unless its wheel is this water's work and is not yet mended.
    Mill,
    Work(Repair),
    Trimmed(Trimming),
}

struct Caller {
    sound: Sound,
    mood: Mood,
    /// Mean seconds between calls.
    every: f32,
    waters: &'static [WaterKind],
    hours: &'static [DayPart],
    seasons: &'static [Season],
}

const fn caller(sound: Sound, mood: Mood, every: f32, waters: &'static [WaterKind]) -> Caller {
    Caller { sound, mood, every, waters, hours: &DayPart::ALL, seasons: &Season::ALL }
}

const LIGHT: &[DayPart] = &[Dawn, Day, Dusk];
const DARK: &[DayPart] = &[Dusk, Night];
const NESTING: &[Season] = &[Spring, Summer];
const MILD: &[Season] = &[Spring, Summer, Autumn];

const CALLERS: &[Caller] = &[
    caller(calls::BLACKBIRD, Mood::Bird, 10.0, &[Pond, River]).when(LIGHT, MILD),
    caller(calls::FINCH, Mood::Bird, 14.0, &[Pond, River, Lake]).when(&[Dawn, Day], NESTING),
    caller(calls::TIT, Mood::Bird, 22.0, &[Pond, River, Lake]).when(&[Dawn, Day], &Season::ALL),
    caller(calls::NIGHTINGALE, Mood::Bird, 18.0, &[River]).when(DARK, NESTING),
    caller(calls::DOVE, Mood::Bird, 30.0, &[Pond]).when(LIGHT, MILD),
    caller(calls::CUCKOO, Mood::Bird, 45.0, &[River]).when(LIGHT, NESTING),
    caller(calls::WOODPECKER, Mood::Bird, 35.0, &[River, Lake]).when(&[Dawn, Day], &Season::ALL),
    caller(calls::OWL, Mood::Bird, 28.0, &[Pond, River, Marsh, Lake]).when(&[Night], &Season::ALL),
    caller(calls::CROW, Mood::Bird, 28.0, &[Pond, River, Marsh, Lake]).when(LIGHT, &[Autumn, Winter]),
    caller(calls::DUCK, Mood::Bird, 28.0, &[Pond, Marsh]).when(LIGHT, MILD),
    caller(calls::REED_WARBLER, Mood::Bird, 9.0, &[Marsh]).when(LIGHT, NESTING),
    caller(calls::BITTERN, Mood::Bird, 32.0, &[Marsh]).when(&[Dawn, Dusk, Night], MILD),
    caller(calls::LOON, Mood::Bird, 26.0, &[Lake]).when(&[Dawn, Dusk, Night], MILD),
    caller(calls::EAGLE, Mood::Bird, 40.0, &[Lake]).when(&[Day], &Season::ALL),
    caller(calls::GULL, Mood::Bird, 13.0, &[Estuary, Sea]).when(LIGHT, &Season::ALL),
    caller(calls::CURLEW, Mood::Bird, 24.0, &[Estuary]),
    caller(calls::OYSTERCATCHER, Mood::Bird, 22.0, &[Estuary]).when(LIGHT, &Season::ALL),
    caller(calls::WHALE, Mood::Always, 50.0, &[Sea]).when(DARK, &Season::ALL),
    caller(calls::FROG, Mood::Frog, 8.0, &[Pond, Marsh]).when(DARK, MILD),
    caller(calls::FROG, Mood::Frog, 5.0, &[Marsh]).when(&DayPart::ALL, NESTING),
    caller(calls::TOAD, Mood::Frog, 7.0, &[Marsh]).when(DARK, MILD),
    caller(calls::CRICKET, Mood::Insect, 2.5, &[Pond, River, Marsh, Estuary]).when(DARK, MILD),
    caller(calls::GRASSHOPPER, Mood::Insect, 9.0, &[Pond, River]).when(&[Day], &[Summer, Autumn]),
    caller(calls::BEE, Mood::Insect, 35.0, &[Pond, Marsh]).when(&[Day], NESTING),
    caller(calls::MILL_WHEEL, Mood::Mill, 14.0, &[Pond]),
    caller(calls::REEDS, Mood::Wind, 3.0, &[Marsh]),
    caller(calls::BUOY, Mood::Always, 30.0, &[Estuary, Sea]),
    caller(calls::FOGHORN, Mood::Fog, 30.0, &[Estuary, Sea]),
    caller(calls::ICE_SONG, Mood::Ice, 13.0, &WaterKind::ALL),
    caller(calls::HULL, Mood::Afloat, 3.5, &WaterKind::ALL),
    caller(calls::LAP, Mood::OpenWater, 2.6, &[Pond, Marsh, Lake]),
    caller(calls::GURGLE, Mood::OpenWater, 0.22, &[River]),
    caller(calls::RAINDROP, Mood::Rain, 0.05, &WaterKind::ALL),
    caller(calls::HAMMER, Mood::Work(Repair::UnderWay), 9.0, &WaterKind::ALL).when(LIGHT, &Season::ALL),
    caller(calls::SAW, Mood::Work(Repair::UnderWay), 16.0, &WaterKind::ALL).when(LIGHT, &Season::ALL),
    caller(calls::WINCH, Mood::Work(Repair::Done), 20.0, &[River]),
    caller(calls::REED_PIPES, Mood::Work(Repair::Done), 22.0, &[Marsh]),
    caller(calls::WIND_CUPS, Mood::Work(Repair::Done), 18.0, &[Lake]),
    caller(calls::TEACUPS, Mood::Work(Repair::Done), 20.0, &[Estuary]),
    caller(calls::HALYARD, Mood::Work(Repair::Done), 16.0, &[Sea]),
    caller(calls::DUCK, Mood::Trimmed(Trimming::Ducks), 15.0, &WaterKind::ALL).when(LIGHT, &Season::ALL),
    caller(calls::BITTERN, Mood::Trimmed(Trimming::Monster), 40.0, &WaterKind::ALL),
    caller(calls::BEE, Mood::Trimmed(Trimming::Flowers), 14.0, &WaterKind::ALL).when(&[Day], MILD),
    caller(calls::WALTZ, Mood::Trimmed(Trimming::Gramophone), 45.0, &WaterKind::ALL),
    caller(calls::HARBOUR_BELL, Mood::Trimmed(Trimming::Bell), 35.0, &WaterKind::ALL),
];

/// Heard in the yard, over the callers of the water next door.
const YARD_CALLERS: &[Caller] = &[
    caller(calls::COCKEREL, Mood::Bird, 40.0, &WaterKind::ALL).when(&[Dawn], &Season::ALL),
    caller(calls::HEN, Mood::Bird, 17.0, &WaterKind::ALL).when(LIGHT, &Season::ALL),
    caller(calls::NIGHTINGALE, Mood::Bird, 24.0, &WaterKind::ALL).when(DARK, NESTING),
    caller(calls::BEE, Mood::Insect, 9.0, &WaterKind::ALL).when(&[Day], MILD),
    caller(calls::WIND_CHIME, Mood::Wind, 7.0, &WaterKind::ALL),
    caller(calls::GURGLE, Mood::Always, 0.9, &WaterKind::ALL),
];

impl Caller {
    const fn when(self, hours: &'static [DayPart], seasons: &'static [Season]) -> Self {
        Self { hours, seasons, ..self }
    }

    fn calls_a_second(&self, now: &Ambience) -> f32 {
        let part = now.day_part();
        if !(self.waters.contains(&now.water) && self.hours.contains(&part) && self.seasons.contains(&now.season)) {
            return 0.0;
        }
        let foul = now.rain() > 0.0 || now.weather == Weather::Snow;
        let keenness = match self.mood {
            Mood::Bird | Mood::Insect if foul => SHARE_HEARD_IN_BAD_WEATHER,
            Mood::Bird if part == Dawn => DAWN_CHORUS,
            Mood::Bird | Mood::Insect | Mood::Always => 1.0,
            Mood::Frog => 1.0 + now.rain(),
            Mood::OpenWater => f32::from(!now.frozen),
            Mood::Ice => f32::from(now.frozen),
            Mood::Afloat => f32::from(now.afloat.is_some()),
            Mood::Wind => now.wind.sqrt(),
            Mood::Rain => now.rain(),
            Mood::Fog => f32::from(now.weather == Weather::Fog),
            Mood::Mill => f32::from(!now.frozen && now.work.is_none_or(|work| work.is_done())),
            Mood::Work(repair) => f32::from(now.work.is_some_and(|work| work.repair == repair)),
            Mood::Trimmed(trimming) => f32::from(now.work.is_some_and(|work| work.has(trimming))),
        };
        keenness / self.every
    }
}

pub(crate) struct Wildlife {
    random: Rng,
    until_turn: f32,
    /// What each caller must still wait, in mean gaps. Unlike a roll each turn, it never talks over itself.
    waits: [f32; CALLERS.len() + YARD_CALLERS.len()],
}

impl Wildlife {
    pub(crate) fn new(mut random: Rng) -> Self {
        Self { waits: std::array::from_fn(|_| random.unit()), random, until_turn: 0.0 }
    }

    pub(crate) fn advance(&mut self, rate: Rate, now: &Ambience, voices: &mut Voices) {
        self.until_turn -= rate.block();
        if self.until_turn > 0.0 {
            return;
        }
        self.until_turn += TURN;
        let yard = if now.at_home { YARD_CALLERS } else { &[] };
        for (caller, wait) in CALLERS.iter().chain(yard).zip(&mut self.waits) {
            *wait -= TURN * caller.calls_a_second(now);
            if *wait < 0.0 {
                *wait = self.random.between(0.3, 1.7);
                let take = Take {
                    pan: self.random.between(-0.85, 0.85),
                    gain: self.random.between(FAINTEST, 1.0),
                    pitch: 1.0 + self.random.between(-PITCH_SPREAD, PITCH_SPREAD),
                };
                voices.play(caller.sound, take);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn birds_a_minute(now: &Ambience) -> f32 {
        let birds = CALLERS.iter().filter(|caller| matches!(caller.mood, Mood::Bird));
        birds.map(|bird| 60.0 * bird.calls_a_second(now)).sum()
    }

    #[test]
    fn birds_are_busiest_at_dawn_and_shelter_from_rain() {
        let dawn = Ambience::default();
        let [noon, night] = [12.0, 1.0].map(|hour| birds_a_minute(&Ambience { hour, ..dawn }));
        assert!(birds_a_minute(&dawn) > noon && noon > night && night > 0.0);
        assert!(birds_a_minute(&Ambience { weather: Weather::Rain, ..dawn }) < noon / 4.0);
    }

    #[test]
    fn every_work_is_heard_being_built_and_once_it_is_done() {
        for water in WaterKind::ALL {
            let heard = Repair::ALL.map(|repair| {
                let now = Ambience { water, work: Some(base::WorkState::BROKEN.at(repair)), ..Ambience::default() };
                CALLERS.iter().filter(|caller| caller.calls_a_second(&now) > 0.0).count()
            });
            assert_eq!([heard[1] - heard[0], heard[2] - heard[0]], [2, 1], "{water:?}");
        }
    }

    #[test]
    fn no_two_waters_have_the_same_cast_at_any_hour_or_season() {
        for season in Season::ALL {
            for hour in [6.0, 12.0, 19.0, 1.0] {
                let casts = WaterKind::ALL.map(|water| {
                    let now = Ambience { water, season, hour, ..Ambience::default() };
                    CALLERS.iter().map(|caller| caller.calls_a_second(&now) > 0.0).collect::<Vec<_>>()
                });
                let distinct: std::collections::BTreeSet<_> = casts.iter().collect();
                assert_eq!(distinct.len(), casts.len(), "{season:?} at {hour}");
            }
        }
    }
}
