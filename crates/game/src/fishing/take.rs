//! The moment a fish takes: the one place where the lottery's fish can give way to another.

use base::Specimen;
use content::Deed;
use fight::Band;
use tackle::Setup;
use world::Point;

use super::Fishing;
use super::line::Line;
use crate::{AnglerId, Game};

/// All that is true of a line as it is taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Take<'a> {
    pub(crate) who: AnglerId,
    pub(crate) setup: &'a Setup,
    pub(crate) place: Point,
    /// The band that was pinned or rolled; `None` on still tackle.
    pub(crate) band: Option<Band>,
    /// In the profile's life, this one included.
    pub(crate) casts: u32,
    /// Metres a second; `None` unless the boat is towing the lure.
    pub(crate) trolling_speed: Option<f32>,
}

impl Game {
    pub(super) fn take_on<'a>(&self, who: AnglerId, line: &'a Line, band: Option<Band>) -> Take<'a> {
        let (casts, trolling_speed) = (self.lifetime_casts(), self.trolling_speed(who, line));
        Take { who, setup: &line.setup, place: line.at, band, casts, trolling_speed }
    }

    /// What a take would find if it came now or, with no line out, on a middling next cast.
    pub(crate) fn prospect<'a>(&self, who: AnglerId, setup: &'a Setup) -> Take<'a> {
        let angler = self.angler(who);
        match &angler.angling.phase {
            Fishing::Working(retrieve) => Take { setup, ..self.take_on(who, retrieve.line(), retrieve.pinned()) },
            Fishing::Waiting(wait) => Take { setup, ..self.take_on(who, wait.soak().line(), None) },
            _ => {
                let place = self.clip(who).unwrap_or(angler.position.shift(0.0, setup.reach / 2.0));
                Take { who, setup, place, band: None, casts: self.lifetime_casts() + 1, trolling_speed: None }
            }
        }
    }

    /// The fish that is really there when the lottery has `drawn` one.
    pub(super) fn decide_take(&mut self, take: Take, drawn: Specimen) -> Specimen {
        self.count(Deed::Troll, take.trolling_speed.is_some().into());
        if let Some(stocked) = self.stocked_taker(drawn.species, take.place) {
            return stocked;
        }
        if let Some(rarer) = self.rarer_taker(&take, drawn) {
            return rarer;
        }
        let old_foe = self.escapee_at(take.place).filter(|escapee| escapee.fish.species == drawn.species);
        old_foe.map_or(drawn, |escapee| escapee.fish)
    }
}
