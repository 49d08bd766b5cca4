//! `Staging`: one moment of a scene, as a screen asks for it to be shown.

use base::{Moment, PersonId, Season, Specimen, Weather};
use content::Set;
use game::{AnglerId, PlayerView};
use world::{Conditions, Water};

use crate::Acting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Angler(AnglerId),
    Person(PersonId),
}

/// Where someone is to stand, and what they do there. Places are in metres along the bank.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub role: Role,
    pub x: f32,
    pub acting: Acting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sleep {
    Settling,
    Asleep,
    Stretching,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Staging {
    /// The anglers spend the night where they are.
    pub sleep: Option<Sleep>,
    /// The place that is shown instead of where the anglers are.
    pub set: Option<Set>,
    /// The light of this hour in fair weather, instead of the clock's.
    pub hour: Option<f32>,
    /// Whoever has none goes on as before. An angler who has one puts the rod away.
    pub marks: Vec<Mark>,
    /// The names of sprites that stand on the bank.
    pub props: Vec<(String, f32)>,
    /// It lies in the shallows.
    pub fish: Option<(Specimen, f32)>,
    pub tape: Option<[Role; 2]>,
}

impl Staging {
    pub(crate) fn has(&self, role: Role) -> bool {
        self.marks.iter().any(|mark| mark.role == role)
    }

    /// The sky over `water` as it is staged.
    pub(crate) fn conditions(&self, game: PlayerView, water: &Water) -> Conditions {
        let first_day = |season: Season| season.index() as u32 * Moment::DAYS_PER_SEASON;
        let day = self.set.and_then(|set| set.season).map_or(game.now().day(), first_day);
        let hours = self.hour.unwrap_or(game.now().hours()).min(23.99);
        let real = game.climate().at(water, Moment::at(day, 0).after((hours * Moment::HOUR as f32) as u64));
        let fair = Conditions { weather: Weather::Clear, previous_weather: Weather::Clear, wind: 0.15, ..real };
        if self.hour.is_some() { fair } else { real }
    }
}
