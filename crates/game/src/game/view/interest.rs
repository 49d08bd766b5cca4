//! `Interest`: what an angler who watches the water can tell of one species and the line that is out.

use base::SpeciesId;
use bite::Trail;
use world::Point;

use super::PlayerView;
use crate::legends::Take;

/// It says whether a cast counts, and never why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    /// It cannot take this cast.
    None,
    /// It can, but this is not good enough to track it down.
    Slight,
    Keen,
}

impl PlayerView<'_> {
    /// Where fish judge the bait of the rod in hand; `None` unless it is fishing.
    pub fn bait_place(self) -> Option<Point> {
        let held = self.gear().held_rod().kit.blank().id;
        let on_a_pod = || self.pods().flat_map(|pod| pod.rods).find(|rod| rod.rod == held).map(|rod| rod.rig);
        self.game.fishing.bait_place(self.actor()).or_else(|| self.is_podded(self.gear().held()).then(on_a_pod)?)
    }

    /// `None` unless the rod in hand is fishing.
    pub fn interest(self, species: SpeciesId) -> Option<Interest> {
        let (place, setup, truth) = (self.bait_place()?, self.setup().ok()?, self.truth());
        if let Some(legend) = truth.legend(species) {
            let take = Take { place, ..self.game.fishing.prospect(&setup, &self.game.fisheries, self.actor()) };
            // Once it has been landed it comes only when another fish strikes.
            let has_a_cue = legend.trail.is_some() || truth.odds(&setup, place).total() > 0.0;
            return Some(if has_a_cue && legend.follows(&take, &self.game.env) {
                Interest::Keen
            } else {
                Interest::None
            });
        }
        let model = truth.fishery().model(species).filter(|_| truth.odds(&setup, place).share(species) > 0.0);
        let worth =
            model.map(|it| truth.fishery().relative_weight(species, &it.evaluate(&truth.site(place), Some(&setup))));
        Some(
            worth.map_or(
                Interest::None,
                |worth| if worth >= Trail::APT_FROM { Interest::Keen } else { Interest::Slight },
            ),
        )
    }
}
