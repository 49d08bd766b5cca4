//! Quests that ask for a way of fishing. The rest are met along the way, or left.

use base::{Tier, WaterId};
use content::{Deed, Goal};
use tackle::Flow;

use crate::Bot;
use crate::outing::Outing;

/// A quest is left to chance after this many outings.
const MOST_TRIES: u32 = 8;

/// The flow that does a deed.
fn flow_for(deed: Deed) -> Option<Flow> {
    match deed {
        Deed::ReelCatch | Deed::BottomCatch | Deed::FedCatch | Deed::FarCatch => Some(Flow::Bottom),
        Deed::LureCatch => Some(Flow::Active),
        _ => None,
    }
}

impl Bot<'_> {
    /// An outing for the first waiting quest of the latest chapter that it knows how to go about.
    pub(crate) fn quest(&mut self) -> Option<Outing> {
        let water = self.game.open_chapters().next_back()?.water;
        let chapter = self.content.career.chapters.iter().find(|chapter| chapter.water == water)?;
        let (id, deed, flow) = chapter.quests.iter().find_map(|quest| {
            let Goal::Do(deed, _) = quest.goal else { return None };
            let waits =
                !self.game.is_done(&quest.id) && self.tries.get(&quest.id).is_none_or(|&tries| tries < MOST_TRIES);
            Some((&quest.id, deed, flow_for(deed).filter(|_| waits)?))
        })?;
        *self.tries.entry(id.clone()).or_default() += 1;
        Some(Outing { quarry: None, feeds: deed == Deed::FedCatch, ..self.outing_by(flow, water)? })
    }

    /// An outing with its latest rod of `flow`, for some common fish of `water` that such a rod can tempt.
    fn outing_by(&mut self, flow: Flow, water: WaterId) -> Option<Outing> {
        let (catalogue, shelf) = (self.catalogue(), self.shelf());
        let blanks = self.gear().rods().map(|(_, rod)| rod.kit.blank().id);
        let blank = blanks.filter(|&id| catalogue.blank(id).is_some_and(|blank| blank.flow == flow)).last()?;
        let mut commons: Vec<_> =
            self.game.species_at(water).filter(|species| species.tier == Tier::Common).cloned().collect();
        self.whims.shuffle(&mut commons);
        commons.iter().find_map(|species| {
            let mut hunch = self.hunch(species).filter(|hunch| hunch.taste.predator == (flow == Flow::Active))?;
            hunch.taste.rods = vec![blank];
            let choice = self.kit_for(&hunch, &[], &shelf).filter(|choice| choice.setup.flow == flow)?;
            self.outing(&hunch, &[], choice)
        })
    }
}
