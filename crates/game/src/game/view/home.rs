//! The yard, the hut and the pond, and what the bank gives elsewhere in the valley.

use base::{Fry, ItemId, SpeciesId, WaterId};
use world::{Plot, Point, Yard};

use super::PlayerView;
use crate::home::farms::{Farm, FarmKind, Holding, Planting};
use crate::home::hut::{self, Being, Hut, HutCommand, Outlook, Source, Stand, Tank};
use crate::home::pond::{Pond, Stocked};
use crate::valley::{Meal, Patch, Pot, Pots};

impl<'a> PlayerView<'a> {
    pub fn at_home(self) -> bool {
        self.game.env.at_home()
    }

    pub fn yard(self) -> &'a Yard {
        self.game.env.yard()
    }

    /// Where a plot lies at home.
    pub fn plot(self, plot: Plot) -> Point {
        self.yard().plot(plot)
    }

    pub fn plot_at_hand(self) -> Option<Plot> {
        self.actor().plot_at_hand()
    }

    pub fn holding_at_hand(self) -> Option<Holding> {
        Holding::at_hand(self.actor())
    }

    pub fn farm(self, kind: FarmKind) -> &'a Farm {
        self.game.home.farms().farm(kind)
    }

    pub fn planting(self, bed: usize) -> Option<Planting<'a>> {
        self.game.home.farms().planting(bed, &self.game.env)
    }

    /// There is something to collect.
    pub fn has_a_yield(self, holding: Holding) -> bool {
        self.game.home.farms().has_a_yield(holding, &self.game.env)
    }

    pub fn hut(self) -> &'a Hut {
        self.game.home.hut()
    }

    /// What is at `source`, unless it left with a pack.
    pub fn being_at(self, source: Source) -> Option<Being> {
        self.hut().being_at(source, self.actor())
    }

    pub fn outlook(self, tank: &Tank) -> Outlook {
        tank.outlook(self.game.env.roster(), self.now().season())
    }

    /// The pairs of the keepnet that could breed in the aquarium on `stand`, each with the commands that settle it there.
    pub fn pairs_for(self, stand: Stand) -> Vec<([usize; 2], Vec<HutCommand>)> {
        let pairs = self.hut().pairs_for(stand, self.actor()).into_iter();
        pairs.map(|pair| (pair, self.hut().settling(stand, pair, self.actor()))).collect()
    }

    /// Whether `food` would make the fry of a species larger.
    pub fn is_good_food(self, species: SpeciesId, food: ItemId) -> bool {
        hut::is_good_food(species, food, &self.game.env)
    }

    /// The jars that the player carries, a brood in each.
    pub fn fry(self) -> &'a [Fry] {
        self.game.home.jars()
    }

    pub fn pond(self) -> &'a Pond {
        self.game.home.pond()
    }

    /// Dips of the net that the pond's fish will stand now, with the share of the next that is forgotten.
    pub fn dips_left(self) -> f32 {
        self.pond().dips_left(&self.game.env)
    }

    /// What has been released into a water and is still there, the oldest first.
    pub fn stocked(self, water: WaterId) -> impl Iterator<Item = &'a Stocked> + Clone {
        self.game.fisheries.stocked(water, &self.game.env)
    }

    /// Steps that fry take to grow up in a water.
    pub fn growing_time(self, water: WaterId) -> u64 {
        self.pond().growing_time(water, &self.game.env)
    }

    /// How far a fish of `water` has grown, from 0 to 1.
    pub fn growth(self, water: WaterId, stocked: &Stocked) -> f32 {
        (1.0 - stocked.grown_at.since(self.now()) as f32 / self.growing_time(water) as f32).max(0.0)
    }

    /// The forage patches of this bank.
    pub fn patches(self) -> impl Iterator<Item = Patch<'a>> {
        self.game.valley.patches.here(&self.game.env)
    }

    pub fn patch_at_hand(self) -> Option<Patch<'a>> {
        self.game.valley.patches.at_hand(self.actor())
    }

    /// The last dish, while it still does good.
    pub fn meal(self) -> Option<Meal<'a>> {
        self.game.valley.meals.meal(self.me, &self.game.env)
    }

    /// From 1 down to 0; `None` if the preset has no hunger.
    pub fn fullness(self) -> Option<f32> {
        self.game.valley.meals.fullness(self.me, &self.game.env)
    }

    pub fn is_hungry(self) -> bool {
        self.game.valley.meals.is_hungry(self.me, &self.game.env)
    }

    /// Multiplies the stamina that a rest in a fight brings back.
    pub fn recovery(self) -> f32 {
        self.game.valley.meals.recovery(self.me, &self.game.env)
    }

    /// The pots in this water.
    pub fn pots(self) -> impl Iterator<Item = &'a Pot> + Clone {
        self.game.valley.pots.here(&self.game.env)
    }

    pub fn spare_pots(self) -> u32 {
        Pots::spare(self.actor())
    }
}
