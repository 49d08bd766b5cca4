//! `LegendCard` and `NamedCard`: a legend's gate and a named fish, as far as the player has heard of them.

use base::{Coins, ItemId, SpeciesName, Specimen, SpotId, WaterId};
use fight::Condition;
use tackle::Setup;

use super::{PlayerView, SpeciesCard};
use crate::legends::{Clause, Legend, Name, TalePart, is_rigged_for};

#[derive(Clone, Copy)]
pub struct LegendCard<'a> {
    pub species: SpeciesCard<'a>,
    /// Strikes that have met its conditions; `None` once it is caught.
    pub trail: Option<u32>,
    legend: Legend<'a>,
    view: PlayerView<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedCard {
    pub water: WaterId,
    /// Its name, the fish and its spot, once it has been glimpsed.
    pub sighting: Option<(Name, Specimen, SpotId)>,
    pub landed: bool,
}

impl<'a> LegendCard<'a> {
    pub(super) fn new(legend: Legend<'a>, view: PlayerView<'a>) -> Self {
        Self { species: SpeciesCard::new(legend.species, view), trail: legend.trail, legend, view }
    }

    /// The parts of its tale that have been heard.
    pub fn tale(self) -> Vec<TalePart> {
        self.legend.tale(self.view.catalogue()).into_iter().take(self.legend.heard).collect()
    }

    pub fn parts_heard(self) -> usize {
        self.legend.heard
    }

    /// The first part of its tale tells it.
    pub fn name(self) -> Option<SpeciesName> {
        (self.legend.heard > 0).then(|| self.legend.species.into())
    }

    /// In the order in which they were heard.
    pub fn known_conditions(self) -> &'a [Condition] {
        self.legend.known_conditions()
    }

    fn knows(self, condition: Condition) -> bool {
        self.known_conditions().contains(&condition)
    }

    /// The blank that [`Condition::OwnRod`] means, once that condition is known.
    pub fn own_rod(self) -> Option<ItemId> {
        self.legend.species.taste.rods.first().copied().filter(|_| self.knows(Condition::OwnRod))
    }

    /// The spot that [`Condition::OwnSpot`] means, once that condition is known.
    pub fn own_spot(self) -> Option<SpotId> {
        self.knows(Condition::OwnSpot).then_some(self.legend.species.haunt.stronghold)
    }

    /// The gate opens for one qualifying strike in this many.
    pub fn one_in(self) -> u32 {
        self.legend.gate.odds(self.trail.is_none())
    }

    /// The number of the qualifying strike that cannot fail.
    pub fn trail_length(self) -> u32 {
        self.legend.gate.trail_length()
    }

    /// From 0 to 1; `None` once it is caught.
    pub fn trail_progress(self) -> Option<f32> {
        self.legend.trail_progress()
    }

    /// `None` once its whole tale has been heard.
    pub fn rumour_price(self) -> Option<Coins> {
        self.legend.rumour_price()
    }

    /// For each known condition, whether `setup` suits it.
    pub fn suited_by(self, setup: &Setup) -> impl Iterator<Item = bool> {
        let suits = move |&condition| is_rigged_for(condition, self.legend.species, setup, self.view.catalogue());
        self.known_conditions().iter().map(suits)
    }

    /// Each condition of the gate, judged for the line that is out or else for the next cast.
    pub fn clauses(self) -> Vec<Clause> {
        let (game, setup) = (self.view.game, self.view.setup().ok());
        let take = setup.as_ref().map(|setup| game.fishing.prospect(setup, &game.fisheries, self.view.actor()));
        self.legend.clauses(take, &game.env)
    }
}
