//! `SpeciesCard`: one species, as far as the player has learned it.

use base::{
    Appearance, Description, Grams, Haunt, Hours, Ideal, ItemId, Layer, Liking, Look, Moment, Palette, Pattern, Season,
    Species, SpeciesId, Tier, Trick, WaterId, Weather, Word,
};
use bite::{BiteFactors, Fact, Facts, SpeciesBiteModel};
use tackle::{Appetite, Item, Mix, Setup};
use world::{Cell, Spot};

use super::PlayerView;
use crate::Mode;

/// Stands in for the liking of a bait that is not known. With it a mix scores as if it held no bait at all.
const UNKNOWN_LIKING: f32 = 0.4;

/// The public fields are on every cell of the album. Each method gives `None` until what it tells has been learned.
#[derive(Clone, Copy)]
pub struct SpeciesCard<'a> {
    pub id: SpeciesId,
    pub water: WaterId,
    pub tier: Tier,
    /// The angler's level below which it does not take.
    pub level: u8,
    facts: Facts,
    /// The fisherman has named and shown it.
    introduced: bool,
    species: &'a Species,
    view: PlayerView<'a>,
}

/// The blanks and rigs that suit a species, the most fitting first, and its size of reel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rodding<'a> {
    pub rods: &'a [ItemId],
    pub rigs: &'a [ItemId],
    pub reel: Ideal,
}

impl<'a> SpeciesCard<'a> {
    pub(super) fn new(species: &'a Species, view: PlayerView<'a>) -> Self {
        let Species { id, water, tier, level, .. } = *species;
        Self { id, water, tier, level, facts: view.known(id), introduced: false, species, view }
    }

    /// The card with the fish's name and picture, and with `told` facts besides its own.
    pub(super) fn introduced(self, told: impl IntoIterator<Item = Fact>) -> Self {
        Self { facts: told.into_iter().fold(self.facts, Facts::with), introduced: true, ..self }
    }

    /// The word that it was made from, if it came of a bottle.
    pub fn word(self) -> Option<Word> {
        self.species.word
    }

    pub fn facts(self) -> Facts {
        self.facts
    }

    pub fn is_caught(self) -> bool {
        self.view.log().has(self.id)
    }

    /// The whole species, once it is in the album. A sandbox has no secrets.
    pub fn revealed(self) -> Option<&'a Species> {
        (self.is_caught() || self.view.mode() == Mode::Sandbox).then_some(self.species)
    }

    /// What the album says of it, once it is revealed. A pack's fish has only what its pack says.
    pub fn description(self) -> Option<&'a Description> {
        let env = &self.view.game.env;
        env.roster().description(self.revealed()?.id, env.content())
    }

    /// Its name, colours and size: once it is revealed, or while the player has one that did not count.
    pub fn appearance(self) -> Option<Appearance> {
        (self.introduced || self.revealed().is_some() || self.view.keeps(self.id)).then(|| self.species.into())
    }

    /// Its look, which until its appearance is known has only the shape of its silhouette.
    pub fn look(self) -> Look {
        let shape = Look { pattern: Pattern::Plain, palette: Palette::ALL[0], ..self.species.look };
        self.appearance().map_or(shape, |seen| seen.look)
    }

    fn told<T>(self, fact: Fact, what: T) -> Option<T> {
        self.facts.has(fact).then_some(what)
    }

    fn model(self) -> Option<&'a SpeciesBiteModel> {
        self.view.truth().model(self.id)
    }

    /// The favourite comes first.
    pub fn baits(self) -> Option<&'a [Liking]> {
        self.told(Fact::Bait, &self.species.taste.baits[..])
    }

    /// How eagerly it takes `bait`; 0 if it never does.
    pub fn liking(self, bait: ItemId) -> Option<f32> {
        self.told(Fact::Bait, self.species.taste.liking(bait))
    }

    /// Of the weights to which `lure` can be tied, the one that suits it best.
    pub fn lure_weight(self, lure: ItemId) -> Option<Grams> {
        let suits = |weight: &Grams| bite::lure_size(*weight, self.species.size.median);
        let weights = self.view.catalogue().lure(lure)?.weights.iter().copied();
        self.told(Fact::Bait, weights.max_by(|a, b| suits(a).total_cmp(&suits(b)))?)
    }

    /// Those of its tricks that have been learned. A legend's are in the order of its phases.
    pub fn tricks(self) -> impl Iterator<Item = Trick> + Clone + use<'a> {
        let learned = self.view.game.knowledge.tricks_of(self.id, self.view.log(), &self.view.game.env);
        self.species.tricks.iter().copied().filter(move |&trick| learned.contains(trick))
    }

    pub fn hook(self) -> Option<Ideal> {
        self.told(Fact::Hook, self.species.taste.hook)
    }

    pub fn layer(self) -> Option<Layer> {
        self.told(Fact::Layer, self.species.taste.layer)
    }

    pub fn has_teeth(self) -> Option<bool> {
        self.told(Fact::Leader, self.species.temper.teeth)
    }

    pub fn line(self) -> Option<ItemId> {
        self.told(Fact::Line, self.species.taste.line)
    }

    pub fn rodding(self) -> Option<Rodding<'a>> {
        let taste = &self.species.taste;
        self.told(Fact::Rod, Rodding { rods: &taste.rods, rigs: &taste.rigs, reel: taste.reel })
    }

    pub fn haunt(self) -> Option<&'a Haunt> {
        self.told(Fact::Haunt, &self.species.haunt)
    }

    /// How a cell of `spot` suits it, if that spot holds it at all.
    pub fn suits_place(self, spot: &Spot, cell: Cell, from_bank: f32) -> Option<f32> {
        Some(self.told(Fact::Haunt, self)?.model()?.suits_place(spot, cell, from_bank))
    }

    pub fn hours(self) -> Option<Hours> {
        self.told(Fact::Hours, self.species.rhythm.hours)
    }

    /// Its appetite at each hour of the day, as the engine counts it.
    pub fn by_hour(self) -> Option<&'a [f32; 24]> {
        Some(self.told(Fact::Hours, self)?.model()?.by_hour())
    }

    pub fn by_season(self) -> Option<&'a [f32; Season::ALL.len()]> {
        Some(self.told(Fact::Season, self)?.model()?.by_season())
    }

    pub fn by_weather(self) -> Option<&'a [f32; Weather::ALL.len()]> {
        self.told(Fact::Weather, &self.species.rhythm.weather)
    }

    pub fn best_season(self) -> Option<Season> {
        self.told(Fact::Season, Season::ALL[position_of_best(&self.species.rhythm.seasons)])
    }

    pub fn best_weather(self) -> Option<Weather> {
        self.by_weather().map(|factors| Weather::ALL[position_of_best(factors)])
    }

    /// Its appetite at `moment` by season, hour and weather. Whichever is not known counts as 1.
    pub fn appetite(self, moment: Moment) -> f32 {
        self.model().map_or(1.0, |model| model.appetite(moment, self.view.climate(), self.facts))
    }

    /// The grind and richness of groundbait that it looks for.
    pub fn feed(self) -> Option<Appetite> {
        Some(self.told(Fact::Groundbait, self)?.model()?.appetite_for_feed())
    }

    /// What a bait in a mix is worth to it, as far as is known.
    pub fn liking_in_feed(self, bait: ItemId) -> f32 {
        self.liking(bait).unwrap_or(UNKNOWN_LIKING)
    }

    /// How well `mix` suits it, from 0 to 1.
    pub fn feed_score(self, mix: &Mix) -> Option<f32> {
        Some(mix.score(self.feed()?, |bait| self.liking_in_feed(bait)))
    }

    /// How well a tied rig or lure suits it, from 0 to 1, once its bait and its hook are known.
    pub fn suited_by(self, tied: &Item) -> Option<f32> {
        self.baits().zip(self.hook())?;
        Some(self.model()?.suited_by(self.view.catalogue(), tied, self.facts))
    }

    /// How `setup` suits it over unfed water. Whatever is not known counts as right.
    pub fn appraise(self, setup: &Setup) -> Option<BiteFactors> {
        Some(self.model()?.appraise(setup, self.facts))
    }

    /// How a bait, a lure or a line suits it by itself, from 0 to 1.
    pub fn appeal_of(self, item: &Item) -> Option<f32> {
        self.model()?.appeal_of(self.view.catalogue(), item, self.facts)
    }
}

/// Of equals, the first.
fn position_of_best(factors: &[f32]) -> usize {
    (0..factors.len()).min_by(|&a, &b| factors[b].total_cmp(&factors[a])).unwrap_or(0)
}
