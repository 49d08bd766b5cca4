//! Each water at dawn, noon and night, in bad weather, and in each season.

use base::{Moment, Season, Weather};
use game::Mode;

use super::Shot;
use crate::Driver;

/// The shots of each water, seen from one of its spots.
macro_rules! views {
    ($($water:literal at $spot:literal),+) => {
        &[$(
            (concat!("water-", $water, "-dawn"), || view($spot, Season::Spring, 6, Weather::Clear)),
            (concat!("water-", $water, "-noon"), || view($spot, Season::Summer, 12, Weather::Clear)),
            (concat!("water-", $water, "-night"), || view($spot, Season::Summer, 23, Weather::Clear)),
            (concat!("water-", $water, "-rain"), || view($spot, Season::Spring, 15, Weather::Rain)),
            (concat!("water-", $water, "-spring"), || view($spot, Season::Spring, 9, Weather::Clear)),
            (concat!("water-", $water, "-summer"), || view($spot, Season::Summer, 19, Weather::Clear)),
            (concat!("water-", $water, "-autumn"), || view($spot, Season::Autumn, 17, Weather::Clear)),
            (concat!("water-", $water, "-winter"), || view($spot, Season::Winter, 11, Weather::Clear)),
        )+
            ("water-home-dawn", || home(Season::Spring, 6, Weather::Clear)),
            ("water-home-noon", || home(Season::Summer, 12, Weather::Clear)),
            ("water-home-night", || home(Season::Summer, 23, Weather::Clear)),
            ("water-home-rain", || home(Season::Spring, 15, Weather::Rain)),
            ("water-home-fog", || home(Season::Autumn, 8, Weather::Fog)),
            ("water-home-autumn", || home(Season::Autumn, 17, Weather::Clear)),
            ("water-home-winter", || home(Season::Winter, 19, Weather::Snow)),
            ("water-marsh-fog", || view("drowned_wood", Season::Autumn, 8, Weather::Fog)),
            ("water-sea-thunder", || view("the_wreck", Season::Autumn, 16, Weather::Thunder)),
            ("water-pond-snow", || view("lily_bay", Season::Winter, 14, Weather::Snow)),
            ("water-lake-aurora", || view("pebble_beach", Season::Winter, 23, Weather::Clear)),
        ]
    };
}

pub(super) const SHOTS: &[Shot] = views![
    "pond" at "old_jetty",
    "river" at "sand_spit",
    "marsh" at "boardwalk",
    "lake" at "pebble_beach",
    "estuary" at "surf_beach",
    "sea" at "harbour_wall"
];

fn view(spot: &str, season: Season, hour: u32, weather: Weather) -> Driver {
    staged(Driver::playing(Mode::Sandbox), spot, season, hour, weather)
}

fn home(season: Season, hour: u32, weather: Weather) -> Driver {
    staged(super::pond::thriving(), "home_yard", season, hour, weather)
}

/// The season's second day, because a profile begins after the first one's dawn.
fn staged(mut driver: Driver, spot: &str, season: Season, hour: u32, weather: Weather) -> Driver {
    driver.stage(spot, Moment::at(season.index() as u32 * Moment::DAYS_PER_SEASON + 1, hour), weather);
    driver
}
