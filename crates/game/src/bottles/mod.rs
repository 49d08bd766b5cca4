//! Words in bottles: where the crate stands, and when a word can be thrown in or struck out.
//!
//! The words and their fish are part of the environment's roster. Such a fish is in its water only while it is pinned.

#[cfg(test)]
mod tests;

use base::{SpeciesId, Word, closed_set};
use serde::{Deserialize, Serialize};
use world::{Fixture, Point};

use crate::anglers::Actor;
use crate::command::require;
use crate::environment::Environment;
use crate::{Command, Event, Footing, Refusal};

/// Ten pages of the album.
pub const MOST_WORDS: usize = 300;
/// Metres within which the crate can be used.
const REACH: f32 = 1.25;
/// Metres that the crate keeps from the stall and its bench, from a fixture or a gate, and from anything smaller.
const CLEARANCE: (f32, f32, f32) = (6.0, 4.5, 3.5);
/// Metres between the places that are tried for it.
const PACE: f32 = 0.5;
/// Metres along the bank and out from it by which a bottle may fly, and those that it keeps from lilies and snags.
const THROWS: [(f32, f32); 3] = [(2.5, 6.0), (-1.0, 6.5), (1.0, 10.0)];
const FROM_COVER: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BottleCommand {
    /// A word that is in the album already may be thrown again, and changes nothing.
    Throw(Word),
    /// Takes an uncaught word out of the album. What was learned of its fish waits for it to be thrown again.
    StrikeOut(SpeciesId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BottleEvent {
    Thrown {
        species: SpeciesId,
        to: Point,
    },
    StruckOut(Word),
    /// A word's fish that had been released was landed in a match.
    NotWeighed,
}

closed_set! {
    pub enum BottleRefusal { NoWater = "no-water", InAMatch = "in-a-match", Full = "full", Caught = "caught" }
}

impl From<BottleCommand> for Command {
    fn from(command: BottleCommand) -> Self {
        Self::Bottle(command)
    }
}

impl From<BottleEvent> for Event {
    fn from(event: BottleEvent) -> Self {
        Self::Bottle(event)
    }
}

impl From<BottleRefusal> for Refusal {
    fn from(refusal: BottleRefusal) -> Self {
        Self::Bottle(refusal)
    }
}

/// The free place on the bank that is nearest to where anglers arrive. Home has no crate.
pub(crate) fn crate_place(patches: impl Iterator<Item = Point>, env: &Environment) -> Option<Point> {
    let (content, water) = (env.content(), env.charted().place(env.place()));
    let (stall, large, small) = CLEARANCE;
    let fixtures = Fixture::ALL.map(|it| (water.fixture(it).x, if it == Fixture::Stall { stall } else { large }));
    let posts = content.people.everyone.iter().filter_map(|it| it.post.filter(|post| post.0 == water.id));
    let small_things = (water.spots().iter().map(|spot| spot.stand.x))
        .chain(patches.map(|patch| patch.x))
        .chain(posts.map(|post| post.1))
        .chain(content.matches.venue(water.id).map(|venue| venue.board))
        .chain(water.work.map(|site| site.landing))
        .chain((content.lighthouse.water == water.id).then_some(content.lighthouse.door));
    let taken: Vec<_> =
        small_things.map(|x| (x, small)).chain(fixtures).chain(water.gate.map(|gate| (gate, large))).collect();
    let arrival = water.spots().first().filter(|_| !env.at_home())?.stand.x;
    let places = (0..(water.length() / PACE) as u32).flat_map(|paces| [PACE, -PACE].map(|way| way * paces as f32));
    let mut places = places.map(|offset| arrival + offset).filter(|x| (REACH..water.length() - REACH).contains(x));
    // A pack's bank may be too crowded for a clear place.
    let clear = places.find(|x| taken.iter().all(|(other, room)| (other - x).abs() >= *room));
    Some(Point::new(clear.unwrap_or(arrival), 0.0))
}

pub(crate) fn is_at_hand(place: Point, actor: Actor) -> bool {
    actor.footing() == Footing::Bank && (place.x - actor.position().x).abs() <= REACH
}

/// A bottle that came by a link is thrown from wherever the angler stands, so the crate is not asked for.
pub(crate) fn check_throw(word: Word, env: &Environment) -> Result<(), Refusal> {
    require(!env.at_home(), BottleRefusal::NoWater)?;
    require(env.species(word.species()).is_some() || env.roster().word_fish().len() < MOST_WORDS, BottleRefusal::Full)
}

/// Where an angler's bottle comes down.
pub(crate) fn landing(actor: Actor) -> Point {
    let places = THROWS.map(|(along, out)| actor.env.on_the_water(actor.position().shift(along, out)));
    let is_open = |place: &Point| actor.env.water().refuges().iter().all(|it| it.at.distance(*place) >= FROM_COVER);
    places.into_iter().find(is_open).unwrap_or(places[0])
}
