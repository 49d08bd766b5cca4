//! `Site`: the place, conditions and angler that a bite is worked out for.

use base::{DayPart, Season, Species, SpeciesId, WaterKind, Weather};
use tackle::Fed;
use world::{Cell, Conditions, Point, Spot, Stocks, Trend, Water};

/// In hectopascals.
pub const FAIR_PRESSURE: f32 = 1013.0;
/// Appetite lost for each hectopascal away from fair.
const LOSS_PER_HECTOPASCAL: f32 = 0.006;
/// At slack water, and at full flood or ebb.
const TIDE: (f32, f32) = (0.8, 1.25);
const DIMMING_PER_METRE: f32 = 0.02;
const MOST_DIMMING: f32 = 0.2;

/// Which of the fish that were made from words are about.
#[derive(Clone, Copy, Debug)]
pub enum Called {
    /// For a plan, which takes it that its fish will be called.
    All,
    Only(Option<SpeciesId>),
}

impl Called {
    /// Any other fish needs no calling.
    pub fn admits(self, species: &Species) -> bool {
        species.word.is_none() || !matches!(self, Self::Only(called) if called != Some(species.id))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub water: &'a Water,
    pub spot: &'a Spot,
    pub place: Point,
    pub cell: Cell,
    pub conditions: &'a Conditions,
    pub stocks: &'a Stocks,
    pub fed: Option<Fed<'a>>,
    /// The angler's.
    pub level: u32,
    /// The angler's, which leans the size roll upward. 0 is none.
    pub luck: f32,
    /// The share that the angler's skill takes off a wait. 0 is none.
    pub keen_sense: f32,
    pub called: Called,
    /// The position of `spot` in its water.
    pub(crate) spot_index: usize,
}

impl<'a> Site<'a> {
    /// Unfed, and fished by an angler of the highest level.
    pub fn new(water: &'a Water, place: Point, conditions: &'a Conditions, stocks: &'a Stocks) -> Self {
        let (spot_index, spot) = spot_at(water, place);
        let cell = water.cell_in(place, conditions);
        Self {
            water,
            spot,
            spot_index,
            place,
            cell,
            conditions,
            stocks,
            fed: None,
            level: u32::MAX,
            luck: 0.0,
            keen_sense: 0.0,
            called: Called::All,
        }
    }

    /// Fish feed while the water runs.
    pub(crate) fn tide_factor(&self) -> f32 {
        let (slack, running) = TIDE;
        if self.water.tide_range > 0.0 { slack + (running - slack) * self.conditions.tide_flow.abs() } else { 1.0 }
    }

    /// How well a fish sees a lure here, from 0 to 1.
    pub fn light(&self) -> f32 {
        let moment = self.conditions.moment;
        let sun = match moment.day_part() {
            DayPart::Day => 0.28,
            DayPart::Dawn | DayPart::Dusk => -0.08,
            DayPart::Night => -0.32,
        };
        let sky = match self.conditions.weather {
            Weather::Clear => 0.10,
            Weather::Snow => -0.05,
            Weather::Rain | Weather::Fog => -0.14,
            Weather::Thunder => -0.20,
        };
        let clarity = match self.water.kind {
            WaterKind::Marsh => -0.12,
            WaterKind::River => 0.04,
            _ => 0.0,
        };
        let season = match moment.season() {
            Season::Summer => 0.04,
            Season::Winter => -0.04,
            Season::Spring | Season::Autumn => 0.0,
        };
        let depth = (DIMMING_PER_METRE * self.cell.depth).min(MOST_DIMMING);
        (0.5 + sun + sky + clarity + season - depth).clamp(0.0, 1.0)
    }
}

pub(crate) fn spot_at(water: &Water, place: Point) -> (usize, &Spot) {
    let spot = water.spot_at(place);
    (water.spots().iter().take_while(|other| !std::ptr::eq(*other, spot)).count(), spot)
}

/// What the barometer does to every species. Fish feed on a falling glass, and those of a lake feel it twice over.
pub fn pressure_factor(water: &Water, conditions: &Conditions) -> f32 {
    let trend = match conditions.trend {
        Trend::Falling => 1.25,
        Trend::Steady => 1.05,
        Trend::Rising => 0.9,
    };
    let factor = trend * (1.0 - LOSS_PER_HECTOPASCAL * (conditions.pressure - FAIR_PRESSURE).abs());
    if water.kind == WaterKind::Lake { factor * factor } else { factor }
}
