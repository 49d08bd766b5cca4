//! The moment a fish takes: the one place where the lottery's fish can give way to another.

use base::Specimen;
use content::Deed;
use fight::Band;
use tackle::Setup;
use world::Point;

use super::Fishing;
use super::line::Line;
use super::pod::Pod;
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

    /// The fish that is really there when the lottery has `drawn` one. `None` if it was to be one that was put in,
    /// and none of those is free.
    pub(super) fn decide_take(&mut self, take: Take, drawn: Specimen) -> Option<Specimen> {
        self.count(Deed::Troll, take.trolling_speed.is_some().into());
        if self.comes_from_the_stock(drawn.species, take.place) {
            return self.stocked_taker(drawn.species, take.place);
        }
        let old_foe = self.escapee_at(take.place).map(|escapee| escapee.fish);
        let rarer = self.rarer_taker(&take, drawn).or(old_foe.filter(|fish| fish.species == drawn.species));
        Some(rarer.filter(|&fish| !self.is_on_a_line(fish)).unwrap_or(drawn))
    }

    /// Every fish that has hold of a hook, or waits to be kept or released.
    pub(crate) fn fish_on_lines(&self) -> impl Iterator<Item = Specimen> {
        let in_hand = self.state.anglers.iter().filter_map(|angler| match &angler.angling.phase {
            Fishing::Waiting(wait) => wait.soak().fish(),
            Fishing::Striking(strike) => strike.fish(),
            Fishing::Fighting(battle) => Some(battle.fish()),
            Fishing::Landed(landing) => Some(landing.catch().fish),
            _ => None,
        });
        in_hand.chain(self.state.waterside.pods.iter().flat_map(Pod::fish))
    }

    pub(crate) fn is_on_a_line(&self, fish: Specimen) -> bool {
        self.fish_on_lines().any(|other| other == fish)
    }
}
