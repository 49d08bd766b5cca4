//! How a kit, a part, a place or a moment suits a species, by the facts that the angler knows.

use base::Moment;
use tackle::{Catalogue, Item, Part, Setup};
use world::{Cell, Climate, Spot};

use crate::model::line_visibility;
use crate::{BiteFactors, Fact, Factor, Facts, SpeciesBiteModel, lure_size};

/// What counts of a line that is not at all to a fish's taste. It is a term of the match, which is raised to a power.
const WRONG_LINE: f32 = 0.75;

impl SpeciesBiteModel {
    /// How `setup` suits the species over unfed water, as far as `facts` tell. Place and time are left at 1.
    pub fn appraise(&self, setup: &Setup, facts: Facts) -> BiteFactors {
        let mut factors = BiteFactors::neutral(1.0, self.species.size.median);
        self.apply_kit(&mut factors, setup);
        factors[Factor::Groundbait] = 1.0;
        factors.masked(facts)
    }

    /// How a bait, a lure or a line suits it by itself, from 0 to 1; `None` unless `facts` tell.
    pub fn appeal_of(&self, catalogue: &Catalogue, item: &Item, facts: Facts) -> Option<f32> {
        let (taste, median) = (&self.species.taste, self.species.size.median);
        let (fact, appeal) = match catalogue.part(item.id)? {
            Part::Bait(bait) => (Fact::Bait, taste.liking(bait.lively.unwrap_or(item.id))),
            Part::Lure(_) => (Fact::Bait, taste.liking(item.id) * lure_size(item.mass(catalogue)?, median)),
            Part::Line(line) => {
                let taste = WRONG_LINE + (1.0 - WRONG_LINE) * self.line_score(line.material, line.diameter);
                (Fact::Line, taste * line_visibility(line.visibility(), median))
            }
            _ => return None,
        };
        facts.has(fact).then_some(appeal)
    }

    /// How a cell of `spot` suits it, if the spot holds it at all.
    pub fn suits_place(&self, spot: &Spot, cell: Cell, from_bank: f32) -> f32 {
        let mut factors = self.place_factors((0, spot.width), cell, from_bank);
        factors[Factor::Community] = 1.0;
        factors.place()
    }

    /// The species' appetite at `moment` by season, hour and weather, as far as `facts` tell.
    pub fn appetite(&self, moment: Moment, climate: &Climate, facts: Facts) -> f32 {
        let known = |fact, factor| if facts.has(fact) { factor } else { 1.0 };
        let by_weather = || self.species.rhythm.weather[climate.weather(moment).index()];
        known(Fact::Season, self.by_season()[moment.season().index()])
            * known(Fact::Hours, self.by_hour()[moment.hour() as usize])
            * if facts.has(Fact::Weather) { by_weather() } else { 1.0 }
    }
}
