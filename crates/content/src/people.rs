//! The people of the valley with their daily rounds, and what an angler can wear.

use base::{GarmentId, PersonId, WaterId, closed_set};
use serde::Deserialize;

use crate::{Content, ContentError};

pub(crate) const PEOPLE: &str = "assets/people.ron";

closed_set! {
    /// What someone does with their body.
    pub enum Gesture {
        Stand = "stand", Wave = "wave", Point = "point", Shrug = "shrug", Nod = "nod", Laugh = "laugh",
        Cheer = "cheer", Think = "think", Slump = "slump", Offer = "offer",
        Knead = "knead", Dip = "dip", Write = "write", Peer = "peer", Haul = "haul",
        Sit = "sit", Sleep = "sleep", Fish = "fish",
    }
}

impl Gesture {
    /// It is kept up through any number of lines.
    pub fn is_a_posture(self) -> bool {
        matches!(self, Self::Sit | Self::Sleep | Self::Fish)
    }
}

closed_set! {
    /// The sound of someone's syllables.
    pub enum Voice {
        Gruff = "gruff", Dry = "dry", Warm = "warm", Low = "low",
        Chirpy = "chirpy", Thin = "thin", Sung = "sung", Brassy = "brassy",
    }
}

closed_set! {
    /// A part of an angler's look. It holds one garment.
    pub enum Slot { Skin = "skin", Hair = "hair", HairColour = "hair_colour", Hat = "hat", Clothes = "clothes" }
}

/// What someone does from an hour of the day until their next stop.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub hour: u32,
    /// Metres along the bank; `None` is the person's post.
    pub at: Option<f32>,
    pub does: Gesture,
    /// The sprite in their hand.
    pub holds: Option<String>,
}

/// Pixels by which a figure differs from an angler's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Build {
    pub legs: i32,
    pub shoulders: i32,
    /// Rows of the body's sprite that hang below the hips.
    pub hem: i32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: PersonId,
    /// Their water, and the metres along its bank at which they work and shelter. Whoever has none keeps the stall,
    /// wherever the anglers are.
    pub post: Option<(WaterId, f32)>,
    pub voice: Voice,
    /// The sprite of their calm face. Their other faces add `_<mood>` to its name.
    pub portrait: String,
    #[serde(default)]
    pub build: Build,
    /// In the order of the hours.
    pub round: Vec<Stop>,
}

impl Person {
    pub fn keeps_the_stall(&self) -> bool {
        self.post.is_none()
    }

    pub fn is_found_at(&self, water: WaterId) -> bool {
        self.post.is_none_or(|(own, _)| own == water)
    }

    /// The last stop of a day lasts into the next.
    pub fn stop_at(&self, hour: u32) -> &Stop {
        let begun = self.round.partition_point(|stop| stop.hour <= hour);
        &self.round[(begun + self.round.len() - 1) % self.round.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garment {
    pub id: GarmentId,
    pub slot: Slot,
}

/// A garment for each [`Slot`], in its order.
pub type Costume = [GarmentId; Slot::ALL.len()];

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct People {
    pub everyone: Vec<Person>,
    /// One that a scene gives must be earned. The rest are there from the start.
    pub wardrobe: Vec<Garment>,
    /// What each of two players wears until they choose.
    pub first_costumes: [Costume; 2],
}

impl People {
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.everyone.iter().find(|person| person.id == id)
    }

    pub fn stall_keeper(&self) -> Option<&Person> {
        self.everyone.iter().find(|person| person.keeps_the_stall())
    }

    pub fn garment(&self, id: GarmentId) -> Option<&Garment> {
        self.wardrobe.iter().find(|garment| garment.id == id)
    }
}

impl Content {
    pub(crate) fn check_people(&self) -> Result<(), ContentError> {
        let fault = |problem: String| Err(ContentError::new(PEOPLE, problem));
        for Person { id, post, round, .. } in &self.people.everyone {
            if let Some((water, _)) = post.filter(|&(water, _)| self.water(water).is_none()) {
                return fault(format!("there is no water \"{water}\""));
            }
            if round.last().is_none_or(|last| last.hour >= 24) || !round.is_sorted_by(|a, b| a.hour < b.hour) {
                return fault(format!("the round of \"{id}\" needs stops in the order of their hours, 0 to 23"));
            }
        }
        let mut first = self.people.first_costumes.iter().flat_map(|costume| costume.iter().zip(Slot::ALL));
        match first.find(|&(&id, slot)| self.people.garment(id).is_none_or(|garment| garment.slot != slot)) {
            Some((id, slot)) => fault(format!("the wardrobe has no {} \"{id}\"", slot.key())),
            None => Ok(()),
        }
    }
}
