//! Weather, pressure, wind, moon, tide and frenzies. All follow from the seed and the moment, so all can be forecast.

use std::f32::consts::TAU;

use base::{Moment, Rng, Season, SpotId, Weather, closed_set};
use save::stored_as;

use crate::Water;

/// Weather keeps for six hours at a time.
const SPELL: u64 = 6 * Moment::HOUR;
/// A new spell takes this long to arrive in full.
const CHANGE: u64 = Moment::HOUR / 3;
/// A new profile's first morning and afternoon are fair.
const FAIR_SPELLS: u64 = 3;
const PRESSURE_SWING: u64 = 14 * Moment::HOUR;
const PRESSURE_RANGE: (f32, f32) = (992.0, 1034.0);
/// A change of fewer hectopascals than this in an hour reads as steady.
const STEADY_WITHIN: f32 = 0.4;
const MOON_CYCLE: u64 = 8 * Moment::DAY;
const TIDE_CYCLE: u64 = 25 * Moment::HOUR / 2;
const FRENZY_CHANCE: f32 = 0.4;
const FRENZY_LENGTH: u64 = 2 * Moment::HOUR;

closed_set! {
    pub enum Trend { Falling = "falling", Steady = "steady", Rising = "rising" }
}

/// Fish feeding wildly at one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frenzy {
    pub spot: SpotId,
    pub until: Moment,
}

/// One water at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    pub moment: Moment,
    pub weather: Weather,
    /// The weather that is giving way. Only pictures and sound blend the two.
    pub previous_weather: Weather,
    /// How far `weather` has arrived, from 0 to 1.
    pub settled: f32,
    /// From -1, a gale to the left, to 1, a gale to the right.
    pub wind: f32,
    /// In hectopascals.
    pub pressure: f32,
    pub trend: Trend,
    /// 0 is the new moon and 0.5 the full.
    pub moon: f32,
    /// From -1 at low water to 1 at high; 0 where there is no tide.
    pub tide: f32,
    /// From -1 at full ebb to 1 at full flood; 0 where there is no tide.
    pub tide_flow: f32,
    pub frozen: bool,
    pub frenzy: Option<Frenzy>,
}

impl Conditions {
    pub fn frenzy_at(&self, spot: SpotId) -> bool {
        self.frenzy.is_some_and(|frenzy| frenzy.spot == spot)
    }
}

/// The sky over all the waters of one profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climate {
    seed: u64,
    /// Weather that a sandbox has fixed.
    pub fixed: Option<Weather>,
}

stored_as!(Climate => Climate { seed, fixed: fixed_weather });

impl Climate {
    pub const fn new(seed: u64) -> Self {
        Self { seed, fixed: None }
    }

    pub fn at(&self, water: &Water, moment: Moment) -> Conditions {
        let weather = self.weather(moment);
        let previous_weather = self.weather(Moment(moment.0.saturating_sub(SPELL)));
        let settled = ((moment.0 % SPELL) as f32 / CHANGE as f32).min(1.0);
        let force = wind_force(previous_weather) + (wind_force(weather) - wind_force(previous_weather)) * settled;
        let heading = (4.0 * self.smooth_noise("wind", moment, SPELL) - 1.5).clamp(-1.0, 1.0);
        let (tide, tide_flow) =
            if water.tide_range > 0.0 { libm::sincosf(TAU * phase(moment, TIDE_CYCLE)) } else { (0.0, 0.0) };
        let frozen = water.freezes && moment.season() == Season::Winter;
        Conditions {
            moment,
            weather,
            previous_weather,
            settled,
            wind: heading * force * water.exposure,
            pressure: self.pressure(moment),
            trend: self.trend(moment),
            // The first night has a waxing moon to fish by.
            moon: phase(moment.after(MOON_CYCLE / 4), MOON_CYCLE),
            tide,
            tide_flow,
            frozen,
            frenzy: self.frenzy(water, moment).filter(|_| !frozen && water.yard.is_none()),
        }
    }

    pub fn weather(&self, moment: Moment) -> Weather {
        let spell = moment.0 / SPELL;
        match self.fixed {
            Some(weather) => weather,
            None if spell < FAIR_SPELLS => Weather::Clear,
            None => self.weather_of(spell),
        }
    }

    /// Low pressure brings the wet, so the barometer is worth reading.
    fn weather_of(&self, spell: u64) -> Weather {
        let middle = Moment(spell * SPELL + SPELL / 2);
        let lowness = 1.0 - self.smooth_noise("pressure", middle, PRESSURE_SWING);
        let mut rng = Rng::at(self.seed, "weather", spell);
        let wet = rng.chance(0.95 * lowness * lowness);
        let (thunder, fog) = match middle.season() {
            Season::Spring => (0.25, 0.2),
            Season::Summer => (0.5, 0.12),
            Season::Autumn => (0.15, 0.4),
            Season::Winter => (0.0, 0.2),
        };
        match wet {
            true if middle.season() == Season::Winter => Weather::Snow,
            true if rng.chance(thunder) => Weather::Thunder,
            true => Weather::Rain,
            false if middle.hour() < 12 && rng.chance(fog) => Weather::Fog,
            false => Weather::Clear,
        }
    }

    /// In hectopascals.
    pub fn pressure(&self, moment: Moment) -> f32 {
        let (low, high) = PRESSURE_RANGE;
        low + (high - low) * self.smooth_noise("pressure", moment, PRESSURE_SWING)
    }

    fn trend(&self, moment: Moment) -> Trend {
        match self.pressure(moment.after(Moment::HOUR)) - self.pressure(moment) {
            change if change < -STEADY_WITHIN => Trend::Falling,
            change if change > STEADY_WITHIN => Trend::Rising,
            _ => Trend::Steady,
        }
    }

    fn frenzy(&self, water: &Water, moment: Moment) -> Option<Frenzy> {
        let spell = moment.0 / SPELL;
        let mut rng = Rng::at(self.seed, water.id.as_str(), spell);
        let happens = spell >= FAIR_SPELLS - 1 && rng.chance(FRENZY_CHANCE);
        let from = Moment(spell * SPELL).after(rng.below((SPELL - FRENZY_LENGTH) as usize) as u64);
        let until = from.after(FRENZY_LENGTH);
        (happens && (from..until).contains(&moment)).then(|| Frenzy { spot: rng.pick(water.spots()).id, until })
    }

    /// A smooth curve between 0 and 1 through one random point a `period`.
    fn smooth_noise(&self, name: &str, moment: Moment, period: u64) -> f32 {
        let [from, to] = [0, 1].map(|next| Rng::at(self.seed, name, moment.0 / period + next).unit());
        let along = phase(moment, period);
        from + (to - from) * along * along * (3.0 - 2.0 * along)
    }
}

fn phase(moment: Moment, period: u64) -> f32 {
    (moment.0 % period) as f32 / period as f32
}

fn wind_force(weather: Weather) -> f32 {
    match weather {
        Weather::Fog => 0.1,
        Weather::Clear => 0.4,
        Weather::Snow => 0.5,
        Weather::Rain => 0.7,
        Weather::Thunder => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shipped_waters;

    fn years(count: u32) -> impl Iterator<Item = Moment> + Clone {
        (0..count * Moment::DAYS_PER_YEAR * 24).map(|hour| Moment::at(0, hour))
    }

    #[test]
    fn every_weather_comes_and_snow_takes_the_place_of_rain_in_winter() {
        for seed in 0..20 {
            let seen: Vec<_> = years(5).map(|moment| (Climate::new(seed).weather(moment), moment.season())).collect();
            assert!(Weather::ALL.iter().all(|weather| seen.iter().any(|(seen, _)| seen == weather)), "seed {seed}");
            assert!(seen.iter().all(|&(weather, season)| match weather {
                Weather::Snow => season == Season::Winter,
                Weather::Rain | Weather::Thunder => season != Season::Winter,
                Weather::Clear | Weather::Fog => true,
            }));
        }
    }

    #[test]
    fn it_rains_on_a_lower_barometer() {
        let climate = Climate::new(3);
        let mean = |weather| {
            let moments = years(10).filter(move |&moment| climate.weather(moment) == weather);
            moments.clone().map(|moment| climate.pressure(moment)).sum::<f32>() / moments.count() as f32
        };
        assert!(mean(Weather::Rain) + 5.0 < mean(Weather::Clear));
    }

    #[test]
    fn only_the_lake_freezes_and_only_in_winter() {
        for water in shipped_waters() {
            for moment in years(1) {
                let expected = water.id.as_str() == "high_lake" && moment.season() == Season::Winter;
                assert_eq!(Climate::new(1).at(&water, moment).frozen, expected);
            }
        }
    }

    #[test]
    fn frenzies_are_rare_and_visit_every_spot() {
        let pond = &shipped_waters()[0];
        let frenzies: Vec<_> = years(4).filter_map(|moment| Climate::new(5).at(pond, moment).frenzy).collect();
        assert!((0.08..0.2).contains(&(frenzies.len() as f32 / years(4).count() as f32)));
        assert!(pond.spots().iter().all(|spot| frenzies.iter().any(|frenzy| frenzy.spot == spot.id)));
    }
}
