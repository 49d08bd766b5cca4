//! `PublicContent`: the part of the content that any player may read.

use base::{CreatureId, PackId, Repair, Species, SpeciesId, SpotId, WaterId};
use fishgen::Anatomy;
use tackle::Catalogue;
use world::{Creature, Water};

use crate::{
    Camp, Career, Content, Cutscene, Farming, Finds, Lighthouse, Matches, Page, People, Request, Reward, Work,
};

/// The seed of the album whose fish illustrate the guides.
const EXAMPLES: &str = "guides";

/// The content without the generator, and without the species that packs add or change.
#[derive(Clone, Copy)]
pub struct PublicContent<'a> {
    pub waters: &'a [Water],
    pub home: &'a Water,
    pub creatures: &'a [Creature],
    pub catalogue: &'a Catalogue,
    pub camp: &'a Camp,
    pub farming: &'a Farming,
    pub finds: &'a Finds,
    pub lighthouse: &'a Lighthouse,
    /// The tables that the guide to reading a fish draws.
    pub anatomy: &'a Anatomy,
    /// Every gate that there is, but not which legend has it.
    pub gates: &'a [fight::Gate],
    pub matches: &'a Matches,
    pub rewards: &'a [Reward],
    pub career: &'a Career,
    pub people: &'a People,
    pub requests: &'a [Request],
    pub scenes: &'a [Cutscene],
    content: &'a Content,
}

/// What one pack adds to the album.
pub struct PackListing<'a> {
    pub id: PackId,
    pub species: Vec<SpeciesId>,
    pub creatures: &'a [CreatureId],
}

impl Content {
    pub fn public(&self) -> PublicContent<'_> {
        let Self { waters, home, creatures, catalogue, camp, farming, anatomy, gates, rewards, career, .. } = self;
        PublicContent {
            waters,
            home,
            creatures,
            catalogue,
            camp,
            farming,
            finds: &self.finds,
            lighthouse: &self.lighthouse,
            anatomy,
            gates,
            matches: &self.matches,
            rewards,
            career,
            people: &self.people,
            requests: &self.requests,
            scenes: &self.scenes,
            content: self,
        }
    }
}

impl<'a> PublicContent<'a> {
    /// As it is with no packs.
    pub fn built_in(self) -> Self {
        self.content.built_in().public()
    }

    /// The waters, and then home.
    pub fn places(self) -> impl Iterator<Item = &'a Water> {
        self.content.places()
    }

    pub fn water(self, id: WaterId) -> Option<&'a Water> {
        self.content.water(id)
    }

    pub fn water_of(self, spot: SpotId) -> Option<&'a Water> {
        self.content.water_of(spot)
    }

    pub fn work_at(self, water: &Water) -> Option<&'a Work> {
        self.content.work_at(water)
    }

    pub fn creature(self, id: CreatureId) -> Option<&'a Creature> {
        self.content.creature(id)
    }

    pub fn request(self, id: &str) -> Option<&'a Request> {
        self.content.request(id)
    }

    pub fn waters_of(self, request: &Request) -> Option<[WaterId; 2]> {
        self.content.waters_of(request)
    }

    pub fn work_served_by(self, request: &str) -> Option<(&'a Work, Repair)> {
        self.content.work_served_by(request)
    }

    pub fn reward(self, page: Page) -> Option<&'a Reward> {
        self.content.reward(page)
    }

    /// The packs that are on, in order.
    pub fn packs(self) -> impl Iterator<Item = PackListing<'a>> {
        self.content.packs.iter().map(|pack| PackListing {
            id: pack.id,
            species: pack.species.iter().map(|species| species.id).collect(),
            creatures: &pack.creatures,
        })
    }

    /// Fish for the guides' pictures and charts. They are of an album of their own, so they give no profile's away.
    pub fn example_fish(self) -> &'a [Species] {
        let content = self.content.built_in();
        content.examples.get_or_init(|| content.album(EXAMPLES).ok()).as_ref().map_or(&[], |album| &album.species)
    }
}
