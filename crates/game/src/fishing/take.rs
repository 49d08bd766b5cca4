//! The moment a fish takes: the one place where the lottery's fish can give way to another.

use base::Specimen;
use fight::Band;
use tackle::Setup;
use world::Point;

use super::line::Line;
use crate::{AnglerId, Game};

/// All that is true of a line as it is taken.
#[derive(Clone, Copy, Debug)]
pub struct Take<'a> {
    pub who: AnglerId,
    pub setup: &'a Setup,
    pub place: Point,
    /// The band that was pinned or rolled; `None` on still tackle.
    pub band: Option<Band>,
    /// In the profile's life, this one included.
    pub casts: u32,
    /// Metres a second; `None` unless the boat is towing the lure.
    pub trolling_speed: Option<f32>,
}

impl Game {
    pub(super) fn take_on<'a>(&self, who: AnglerId, line: &'a Line, band: Option<Band>) -> Take<'a> {
        let (casts, trolling_speed) = (self.lifetime_casts(), self.trolling_speed(who, line));
        Take { who, setup: &line.setup, place: line.at, band, casts, trolling_speed }
    }

    /// The fish that is really there when the lottery has `drawn` one.
    pub(super) fn decide_take(&mut self, take: Take, drawn: Specimen) -> Specimen {
        let old_foe = self.escapee_at(take.place).filter(|escapee| escapee.fish.species == drawn.species);
        old_foe.map_or(drawn, |escapee| escapee.fish)
    }
}
