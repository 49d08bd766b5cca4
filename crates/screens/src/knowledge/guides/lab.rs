//! `Lab`: the sample fish, kits and weather from which the guides' figures are computed.

use base::{Grams, ItemId, Kilograms, Moment, Species, TICKS_PER_SECOND, Tier, WaterKind, Weather};
use bite::{BiteFactors, Site, SpeciesBiteModel};
use game::PlayerView;
use i18n::{Localizer, say};
use tackle::{Catalogue, Item, Kit, Setup};
use world::{Climate, Conditions, Stocks, Water};

pub(super) const FLOAT_KIT: &[&str] = &["rod_bamboo", "mono_014", "float", "hook_14", "worm"];
pub(super) const FEEDER_KIT: &[&str] = &["rod_feeder", "reel_3000", "mono_018", "rig_feeder", "hook_12", "corn"];
pub(super) const LURE_KIT: &[&str] = &["rod_spinning", "reel_3000", "braid_016", "spoon"];
/// Metres from the bank at which an example is fished.
const CAST: f32 = 5.0;

pub(super) struct Lab<'a> {
    pub(super) game: PlayerView<'a>,
    pub(super) words: &'a Localizer,
}

pub(super) fn item(id: &str) -> Item {
    ItemId::of(id).into()
}

impl Lab<'_> {
    pub(super) fn catalogue(&self) -> &Catalogue {
        self.game.catalogue()
    }

    pub(super) fn water(&self, kind: WaterKind) -> Option<&Water> {
        self.game.content().waters.iter().find(|water| water.kind == kind)
    }

    /// One of the example fish, which are in no profile's album. The commonest kinds come first.
    pub(super) fn fish(&self, kind: WaterKind, predator: bool, nth: usize) -> Option<&Species> {
        let water = self.water(kind)?.id;
        let mut locals: Vec<_> = self.game.content().example_fish().iter().filter(|it| it.water == water).collect();
        locals.sort_by_key(|species| (species.tier > Tier::Uncommon, species.taste.predator != predator, species.tier));
        locals.get(nth).copied()
    }

    /// The pond's fish on which the basics are shown.
    pub(super) fn model(&self) -> Option<SpeciesBiteModel> {
        self.model_of(self.fish(WaterKind::Pond, false, 0)?)
    }

    pub(super) fn model_of(&self, species: &Species) -> Option<SpeciesBiteModel> {
        Some(SpeciesBiteModel::new(species, self.game.content().water(species.water)?, self.catalogue(), None))
    }

    /// From ids, the blank first.
    pub(super) fn setup(&self, ids: &[&str]) -> Option<Setup> {
        let (blank, parts) = ids.split_first()?;
        let kit = Kit::assemble(self.catalogue(), item(blank), parts.iter().map(|id| item(id))).ok()?;
        kit.setup(self.catalogue()).ok()
    }

    /// Clear weather, the same in every profile.
    pub(super) fn conditions(water: &Water, moment: Moment) -> Conditions {
        Conditions { weather: Weather::Clear, ..Climate::new(0).at(water, moment) }
    }

    /// A fish at the first spot of its water, which nobody has fished.
    pub(super) fn evaluate_at(&self, model: &SpeciesBiteModel, setup: &Setup, moment: Moment) -> Option<BiteFactors> {
        let water = self.game.content().water(model.species.water)?;
        let (place, conditions) = (water.spots().first()?.stand.shift(0.0, CAST), Self::conditions(water, moment));
        Some(model.evaluate(&Site::new(water, place, &conditions, &Stocks::default()), Some(setup)))
    }

    pub(super) fn evaluate(&self, model: &SpeciesBiteModel, ids: &[&str]) -> Option<BiteFactors> {
        self.evaluate_at(model, &self.setup(ids)?, Moment(0))
    }

    pub(super) fn name(&self, id: &str) -> String {
        self.words.of("item", id)
    }

    /// A multiplier, with no more decimals than it needs.
    pub(super) fn times(&self, factor: f32) -> String {
        let hundredths = (factor * 100.0).round() as i32;
        format!(
            "×{}",
            self.words.decimal(factor, usize::from(hundredths % 100 != 0) + usize::from(hundredths % 10 != 0))
        )
    }

    /// A weight that is only an example needs no third figure.
    pub(super) fn roughly(&self, weight: Grams) -> String {
        if weight.kg() < 1.0 { self.words.weight(weight) } else { self.words.load(Kilograms(weight.kg())) }
    }

    pub(super) fn ticks(&self, ticks: u32) -> String {
        self.words.seconds(ticks as f32 / TICKS_PER_SECOND as f32)
    }

    pub(super) fn minutes(&self, minutes: f32) -> String {
        say!(self.words, "guides-minutes", value = self.words.decimal(minutes, 0))
    }

    /// From metres a second.
    pub(super) fn speed(&self, speed: f32) -> String {
        say!(self.words, "guides-speed", distance = self.words.metres(speed))
    }

    /// The marks of an axis of multipliers.
    pub(super) fn factors<const N: usize>(&self, levels: [f32; N]) -> [(f32, String); N] {
        levels.map(|level| (level, self.times(level)))
    }

    /// The marks of an axis of shares.
    pub(super) fn shares<const N: usize>(&self, levels: [f32; N]) -> [(f32, String); N] {
        levels.map(|level| (level, self.words.percent(level)))
    }
}
