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
        if let Some(outing) = self.outing_for_the_lurker() {
            return Some(outing);
        }
        let water = self.game.host().open_chapters().next_back()?.water;
        let chapter = self.content.career.chapters.iter().find(|chapter| chapter.water == water)?;
        let (id, deed, flow) = chapter.quests.iter().find_map(|quest| {
            let Goal::Do(deed, _) = quest.goal else { return None };
            let waits = !self.game.host().is_done(&quest.id)
                && self.tries.get(&quest.id).is_none_or(|&tries| tries < MOST_TRIES);
            Some((&quest.id, deed, flow_for(deed).filter(|_| waits)?))
        })?;
        *self.tries.entry(id.clone()).or_default() += 1;
        Some(Outing { quarry: None, feeds: deed == Deed::FedCatch, ..self.outing_by(flow, water)? })
    }

    /// At once, with the first of its rods that would tempt the fish, as that rod is rigged.
    fn outing_for_the_lurker(&mut self) -> Option<Outing> {
        let (game, catalogue) = (self.game.host(), self.catalogue());
        let (lurker, id) = (game.lurker()?, game.next_quest().filter(|quest| quest.lurker.is_some())?.id.clone());
        let mut kits = game.gear().rods().map(|(_, rod)| &rod.kit);
        let kit = kits.find(|kit| kit.setup(catalogue).is_ok_and(|setup| lurker.is_tempted_by(&setup)))?.clone();
        let outing = Outing::new(game.water().id, kit, game.now(), lurker.at);
        let tries = self.tries.entry(id).or_default();
        *tries += 1;
        (*tries <= MOST_TRIES).then_some(Outing { quarry: Some(lurker.fish.species), ..outing })
    }

    /// An outing with its latest rod of `flow`, for some common fish of `water` that such a rod can tempt.
    fn outing_by(&mut self, flow: Flow, water: WaterId) -> Option<Outing> {
        let (catalogue, shelf) = (self.catalogue(), self.shelf());
        let blanks = self.gear().rods().map(|(_, rod)| rod.kit.blank().id);
        let blank = blanks.filter(|&id| catalogue.blank(id).is_some_and(|blank| blank.flow == flow)).last()?;
        let mut commons: Vec<_> = self
            .game
            .host()
            .page(water)
            .filter(|species| species.tier == Tier::Common)
            .map(|species| species.id)
            .collect();
        self.whims.shuffle(&mut commons);
        commons.into_iter().find_map(|species| {
            let mut hunch = self.hunch(species).filter(|hunch| hunch.taste.predator == (flow == Flow::Active))?;
            hunch.taste.rods = vec![blank];
            let choice = self.kit_for(&hunch, &[], &shelf).filter(|choice| choice.setup.flow == flow)?;
            self.outing(&hunch, &[], choice)
        })
    }
}
