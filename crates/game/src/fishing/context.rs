//! `Context`: all that one angler's fishing may read or change in a step.

use std::mem::{discriminant, take};

use base::Rng;
use tackle::KitId;
use world::Point;

use super::{Activity, Angling, Fishing, FishingEvent, Warning};
use crate::anglers::{Actor, ActorMut};
use crate::career::Career;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::home::pond::PondRefusal;
use crate::knowledge::Knowledge;
use crate::legends::Legends;

/// Fishing changes itself, the angler's gear and the fish in the water. It only reads the career and the cards, and
/// reaches them by effects.
pub(crate) struct Context<'a> {
    pub(crate) fishing: &'a mut Fishing,
    pub(crate) angler: ActorMut<'a>,
    pub(crate) fisheries: &'a mut Fisheries,
    pub(crate) legends: &'a mut Legends,
    pub(crate) career: &'a Career,
    pub(crate) knowledge: &'a Knowledge,
    /// Multiplies the stamina that a rest in a fight brings back.
    pub(crate) recovery: f32,
    /// Whether there is water to cast to, which at home there may not be.
    pub(crate) fishable: Result<(), PondRefusal>,
}

impl<'a> Context<'a> {
    pub(super) fn env(&self) -> &'a Environment {
        self.angler.env
    }

    pub(super) fn actor(&self) -> Actor<'_> {
        self.angler.read()
    }

    pub(super) fn position(&self) -> Point {
        self.actor().position()
    }

    pub(super) fn angling(&self) -> &Angling {
        self.fishing.of(self.angler.who)
    }

    pub(super) fn angling_mut(&mut self) -> &mut Angling {
        &mut self.fishing.anglers[self.angler.who.index()]
    }

    pub(super) fn luck(&mut self) -> &mut Rng {
        &mut self.fishing.luck
    }

    /// A career's first fish cannot be lost, and nothing else takes its place.
    pub(super) fn is_first_catch(&self) -> bool {
        self.career.awaits_first_catch(self.env())
    }

    /// A pull-out waits for a learner's press, since most of a career's first fish have no bar at all.
    pub(super) fn is_learning(&self) -> bool {
        const LEARNING_FISH: u32 = 30;
        !self.env().is_sandbox() && self.career.log().fish_caught() < LEARNING_FISH
    }

    pub(super) fn report(&mut self, event: FishingEvent) {
        self.angler.tell(event);
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.report(FishingEvent::Warned(warning));
    }

    /// Wears a line by `percent` at the full rate.
    pub(super) fn fray(&mut self, kit: KitId, percent: f32) {
        let percent = percent * self.env().preset().wear;
        let (gear, catalogue) = self.angler.gear_mut();
        gear.wear_line(catalogue, kit, percent);
    }

    pub(super) fn lose_rig(&mut self, kit: KitId) {
        let (gear, catalogue) = self.angler.gear_mut();
        gear.lose_rig(catalogue, kit);
    }

    /// While `change` runs the angler counts as idle.
    pub(super) fn change_activity(&mut self, change: impl FnOnce(&mut Self, Activity) -> Activity) {
        let activity = take(&mut self.angling_mut().activity);
        let was = discriminant(&activity);
        let next = change(self, activity);
        let angling = self.angling_mut();
        if discriminant(&next) != was {
            angling.steps = 0;
        }
        angling.activity = next;
    }
}
