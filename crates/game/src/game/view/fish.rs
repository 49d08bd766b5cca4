//! The species, and what the player knows of each.

use base::{Appearance, SpeciesId, Specimen, WaterId};
use bite::{Facts, Trail};
use fight::{Band, LureClass};

use super::{LegendCard, NamedCard, PlayerView, SpeciesCard};
use crate::Mode;
use crate::environment::strike_row;
use crate::fishing::Phase;
use crate::home::hut::{Brood, Stand};
use crate::knowledge::{AdviceDepth, Terms};
use crate::legends::{Name, Named};

impl<'a> PlayerView<'a> {
    pub fn album_seed(self) -> &'a str {
        &self.truth().album().seed
    }

    /// The album's own fish, page by page.
    pub fn album_cards(self) -> impl ExactSizeIterator<Item = SpeciesCard<'a>> + Clone {
        self.truth().album().species.iter().map(move |species| SpeciesCard::new(species, self))
    }

    /// The album's fish, and then those that packs add.
    pub fn all_cards(self) -> impl Iterator<Item = SpeciesCard<'a>> + Clone {
        self.truth().all_species().iter().map(move |species| SpeciesCard::new(species, self))
    }

    /// `None` if it left with a pack.
    pub fn card(self, id: SpeciesId) -> Option<SpeciesCard<'a>> {
        self.truth().species(id).map(|species| SpeciesCard::new(species, self))
    }

    /// The name, colours and size of a species that is in the album, or of which the player keeps one.
    pub fn appearance(self, id: SpeciesId) -> Option<Appearance> {
        self.card(id)?.appearance()
    }

    /// One page of the album.
    pub fn page(self, water: WaterId) -> impl Iterator<Item = SpeciesCard<'a>> + Clone {
        self.truth().species_at(water).map(move |species| SpeciesCard::new(species, self))
    }

    /// Every fish that lives in a water: its page of the album, and those that packs put there.
    pub fn local_cards(self, water: WaterId) -> impl Iterator<Item = SpeciesCard<'a>> + Clone {
        self.truth().locals(water).map(move |species| SpeciesCard::new(species, self))
    }

    /// Every species that can be fished for in a water: its own, and then the strangers that were put in.
    pub fn dwellers(self, water: WaterId) -> Vec<SpeciesCard<'a>> {
        let dwellers = self.game.fisheries.dwellers(water, &self.game.env);
        dwellers.into_iter().map(|species| SpeciesCard::new(species, self)).collect()
    }

    /// It is a pack's fish or a word's, with no place on the album's own pages.
    pub fn is_added(self, id: SpeciesId) -> bool {
        self.game.env.roster().is_added(id)
    }

    /// Whether the angler's level is high enough for a species to take.
    pub fn has_the_level_for(self, species: SpeciesCard) -> bool {
        self.mode() == Mode::Sandbox || self.friendly().is_some() || self.log().level() >= species.level.into()
    }

    /// One of a species is in somebody's hands or net, in the hut, in a jar, or was put into a water.
    pub(in crate::game) fn keeps(self, id: SpeciesId) -> bool {
        let hut = self.hut();
        let is_it = |fish: Specimen| fish.species == id;
        let is_carried = |who| {
            self.of(who).gear().keepnet().fish().iter().any(|netted| is_it(netted.fish))
                || matches!(self.of(who).fishing().phase, Phase::Landed(catch) if catch.extras.iter().copied().chain([catch.fish]).any(is_it))
        };
        let mut tanks = Stand::ALL.into_iter().filter_map(|stand| hut.tank(stand)).chain(hut.carried());
        self.angler_ids().any(is_carried) || tanks.any(|tank| {
            tank.residents().iter().filter_map(|resident| resident.being.fish()).any(is_it)
                || matches!(tank.brood(), Some(Brood::Roe { fry, .. } | Brood::Fry { fry, .. }) if fry.species == id)
        })
            || hut.wall().iter().flatten().copied().chain(hut.pail().iter().filter_map(|being| being.fish())).any(is_it)
            || self.fry().iter().any(|fry| fry.species == id)
            || self.content().places().any(|water| self.stocked(water.id).any(|stocked| is_it(stocked.fish)))
    }

    /// The species that each band calls to a weight of lure, by [`Band::index`].
    pub fn strike_row(self, water: WaterId, class: LureClass) -> [Option<SpeciesId>; Band::ALL.len()] {
        strike_row(&self.game.env, water, class)
    }

    /// What is on a species' card.
    pub fn known(self, species: SpeciesId) -> Facts {
        self.game.knowledge.known(species, self.log(), &self.game.env)
    }

    /// Whether the angler has learned `trick` from any fish, and so knows it and its answer when they see it.
    pub fn knows_trick(self, trick: base::Trick) -> bool {
        self.game.knowledge.knows(trick, self.log(), &self.game.env)
    }

    /// `None` once the species is caught.
    pub fn trail(self, species: SpeciesId) -> Option<Trail> {
        self.game.fisheries.trail(species, self.log())
    }

    pub fn pinned(self) -> Option<SpeciesId> {
        self.game.knowledge.pinned()
    }

    /// What is asked of the pinned fish, if it was pinned for somebody.
    pub fn pin_terms(self) -> Option<Terms> {
        self.game.knowledge.terms(self.now())
    }

    /// Until a career's first catch, only the easiest fish take.
    pub fn awaits_first_catch(self) -> bool {
        self.game.career.awaits_first_catch(&self.game.env)
    }

    pub fn advice_depth(self) -> AdviceDepth {
        self.game.knowledge.advice_depth()
    }

    /// In the album's order.
    pub fn legend_cards(self) -> impl Iterator<Item = LegendCard<'a>> + Clone {
        self.truth().legends().map(move |legend| LegendCard::new(legend, self))
    }

    pub fn legend_card(self, species: SpeciesId) -> Option<LegendCard<'a>> {
        self.truth().legend(species).map(|legend| LegendCard::new(legend, self))
    }

    pub fn named_cards(self) -> impl Iterator<Item = NamedCard> {
        self.truth().named_specimens().iter().filter_map(move |&Named { name, fish, spot }| {
            let sighting = self.game.legends.has_glimpsed(name, &self.game.env).then_some((name, fish, spot));
            Some(NamedCard {
                water: self.card(fish.species)?.water,
                sighting,
                landed: self.game.legends.has_landed(name),
            })
        })
    }

    pub fn name_of(self, fish: &Specimen) -> Option<Name> {
        self.game.legends.name_of(fish)
    }
}
