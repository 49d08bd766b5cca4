//! What the listener is in the middle of.

use base::{DayPart, Season, WaterKind, Weather, WorkState};

use crate::Struggle;
use crate::dsp::unit;

/// The lasting state that the mixer follows. It may be set every frame: each change is glided to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ambience {
    pub water: WaterKind,
    /// In the yard beside that water.
    pub at_home: bool,
    /// The water's work, if it has one.
    pub work: Option<WorkState>,
    /// The time of day, `0.0..24.0`.
    pub hour: f32,
    pub season: Season,
    pub weather: Weather,
    /// From 0, a calm, to 1, a gale.
    pub wind: f32,
    pub frozen: bool,
    /// `Some` in a boat, with the engine's speed from 0 (off) to 1.
    pub afloat: Option<f32>,
    /// How fast the reel is wound, from 0 to 1.
    pub reel: f32,
    /// How fast a fish takes line against the drag, from 0 to 1.
    pub drag: f32,
    /// Each angler's hooked fish.
    pub struggles: [Struggle; 2],
    /// The phase of a fight with a legend, from 1, while one is on. It has music of its own.
    pub legend_phase: Option<u8>,
    /// A menu covers the world, which is then heard as if through a door.
    pub muffled: bool,
}

impl Default for Ambience {
    /// A still spring dawn at the pond.
    fn default() -> Self {
        Self {
            water: WaterKind::Pond,
            at_home: false,
            work: None,
            hour: 6.0,
            season: Season::Spring,
            weather: Weather::Clear,
            wind: 0.15,
            frozen: false,
            afloat: None,
            reel: 0.0,
            drag: 0.0,
            struggles: Default::default(),
            legend_phase: None,
            muffled: false,
        }
    }
}

impl Ambience {
    /// One NaN would lodge in every filter for good.
    pub(crate) fn within_range(self) -> Self {
        let (afloat, struggles) = (self.afloat.map(unit), self.struggles.map(Struggle::within_range));
        Self { wind: unit(self.wind), reel: unit(self.reel), drag: unit(self.drag), afloat, struggles, ..self }
    }

    pub(crate) fn day_part(&self) -> DayPart {
        DayPart::at(self.hour as u32)
    }

    /// How hard it rains, from 0 to 1.
    pub(crate) fn rain(&self) -> f32 {
        match self.weather {
            Weather::Rain => 0.65,
            Weather::Thunder => 1.0,
            Weather::Clear | Weather::Fog | Weather::Snow => 0.0,
        }
    }
}
