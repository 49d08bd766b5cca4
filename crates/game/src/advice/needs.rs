//! `Needs`: what one species is known to need, whether its card or a legend's tale tells it.

use base::{Haunt, Kilograms, SpeciesId, SpotId, Temper, Tier};
use fight::{Condition, HookedFish, Trolling};
use tackle::Catalogue;
use world::Water;

use crate::appraisal::ORDINARY_FISH;
use crate::{Interest, LegendCard, PlayerView, SpeciesCard};

/// The line on a card holds the heaviest of its kind with room to spare, so this share of its strain will do.
const SHARE_OF_THE_CARDS_LINE: f32 = 0.75;
/// With the drag's help, a line of this share of what a legend asks gives a fair fight.
const SHARE_OF_A_LEGENDS_PULL: f32 = 0.75;

#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    pub(super) game: PlayerView<'a>,
    pub(super) card: SpeciesCard<'a>,
    pub(super) water: &'a Water,
    /// A legend comes by its gate alone, so for one the tastes and the haunt on its card do not count.
    pub(super) legend: Option<LegendCard<'a>>,
    /// What it makes of the line that is out, once the water has been [watched](Self::watched).
    pub(super) interest: Option<Interest>,
}

impl<'a> Needs<'a> {
    pub(super) fn of(game: PlayerView<'a>, species: SpeciesId) -> Option<Self> {
        let card = game.card(species)?;
        let legend = (card.tier == Tier::Legend).then(|| game.legend_card(species)).flatten();
        Some(Self { game, card, water: game.content().water(card.water)?, legend, interest: None })
    }

    pub(super) fn watched(self) -> Self {
        Self { interest: self.game.interest(self.card.id), ..self }
    }

    pub(super) fn catalogue(self) -> &'a Catalogue {
        self.game.catalogue()
    }

    pub(super) fn is_at_its_water(self) -> bool {
        self.game.water().id == self.water.id
    }

    pub(super) fn parts_heard(self) -> usize {
        self.legend.map_or(0, LegendCard::parts_heard)
    }

    /// Those of a legend's gate that have been heard of.
    pub(super) fn conditions(self) -> &'a [Condition] {
        self.legend.map_or(&[], LegendCard::known_conditions)
    }

    pub(super) fn asks(self, condition: Condition) -> bool {
        self.conditions().contains(&condition)
    }

    pub(super) fn trolling(self) -> Option<Trolling> {
        self.conditions().iter().find_map(|&it| if let Condition::Trolling(pace) = it { Some(pace) } else { None })
    }

    pub(super) fn cadence(self) -> Option<fight::Band> {
        self.conditions().iter().find_map(|&it| if let Condition::Band(band) = it { Some(band) } else { None })
    }

    pub(super) fn haunt(self) -> Option<&'a Haunt> {
        self.card.haunt().filter(|_| self.legend.is_none())
    }

    /// The one spot that is sure to hold it. A legend that roams is fished for at the spot on its card, or else the first.
    pub(super) fn spot(self) -> Option<SpotId> {
        let on_the_card = self.card.haunt().map(|haunt| haunt.stronghold);
        self.legend.map_or(on_the_card, |legend| legend.own_spot().or(on_the_card).or(Some(self.water.spots()[0].id)))
    }

    /// A legend is too rare a chance to risk, so its teeth are judged from its silhouette, as the guide teaches.
    pub(super) fn has_teeth(self) -> Option<bool> {
        let by_its_shape = || Some(self.game.content().anatomy.bodies.get(&self.card.look().body)?.teeth);
        self.card.has_teeth().or_else(|| self.legend.and_then(|_| by_its_shape()))
    }

    /// The strain that a line needs, on a rod with a reel or without; `None` while that is not known.
    pub(super) fn strain(self, with_a_reel: bool) -> Option<Kilograms> {
        let on_the_card = || Some(SHARE_OF_THE_CARDS_LINE * self.catalogue().line(self.card.line()?)?.strain(0.0).0);
        self.legend.and_then(|_| self.legends_strain(with_a_reel)).or_else(on_the_card).map(Kilograms)
    }

    /// For the heaviest legend that such a water can have.
    fn legends_strain(self, with_a_reel: bool) -> Option<f32> {
        let anatomy = self.game.content().anatomy;
        let heaviest = anatomy.waters.get(&self.water.kind)?.heaviest.get(&Tier::Legend)?.max;
        let strength = anatomy.bodies.get(&self.card.look().body)?.strength;
        let fish = HookedFish::new(heaviest, Temper { strength, ..ORDINARY_FISH });
        Some(if with_a_reel { SHARE_OF_A_LEGENDS_PULL * fish.required().0 } else { fish.dead_weight().0 })
    }
}
