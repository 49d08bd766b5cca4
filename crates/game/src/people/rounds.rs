//! Where each person is. It follows from the hour and the weather, so none of it is saved.

use base::{Moment, PersonId, STEPS_PER_SECOND, Weather};
use content::{Gesture, Person};
use world::Fixture;

use crate::Footing;
use crate::anglers::Actor;
use crate::environment::Environment;

/// Metres a second. It takes anyone from one stop to the next within the hour.
const PACE: f32 = 2.0;
/// Metres within which someone can be talked to.
const EARSHOT: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whereabouts<'a> {
    pub person: &'a Person,
    /// Metres along the bank.
    pub x: f32,
    /// Once they have got there.
    pub doing: Gesture,
    /// The sprite in their hand.
    pub holds: Option<&'a str>,
    /// Rain keeps them at their post.
    pub sheltering: bool,
}

/// Everyone at this water.
pub(crate) fn whereabouts(env: &Environment) -> impl Iterator<Item = Whereabouts<'_>> {
    let here = env.content().people.everyone.iter().filter(|person| person.is_found_at(env.water().id));
    here.map(|person| whereabouts_of(person, env))
}

/// Someone with a post keeps their round whether or not the anglers are there.
pub(crate) fn whereabouts_of<'a>(person: &'a Person, env: &Environment) -> Whereabouts<'a> {
    let (now, into_the_hour) = (env.now(), env.now().0 % Moment::HOUR);
    let (from, to) = (bound_for(person, Moment(now.0.saturating_sub(Moment::HOUR)), env), bound_for(person, now, env));
    let walked = PACE * into_the_hour as f32 / STEPS_PER_SECOND as f32;
    Whereabouts { x: to.x.clamp(from.x - walked, from.x + walked), ..to }
}

/// Where `person` spends the hour of `moment`.
fn bound_for<'a>(person: &'a Person, moment: Moment, env: &Environment) -> Whereabouts<'a> {
    let stop = person.stop_at(moment.hour());
    let (doing, holds) = (stop.does, stop.holds.as_deref());
    let Some((_, post)) = person.post else {
        return Whereabouts { person, x: env.water().fixture(Fixture::Stall).x, doing, holds, sheltering: false };
    };
    match env.climate().weather(moment) {
        Weather::Rain | Weather::Thunder => {
            let doing = if doing == Gesture::Sleep { doing } else { Gesture::Stand };
            Whereabouts { person, x: post, doing, holds: None, sheltering: true }
        }
        _ => Whereabouts { person, x: stop.at.unwrap_or(post), doing, holds, sheltering: false },
    }
}

/// Those who can hear the angler, each with the metres to them. The stall's keeper is as near as can be.
fn in_earshot(actor: Actor<'_>) -> impl Iterator<Item = (&Person, f32)> {
    whereabouts(actor.env).filter_map(move |it| {
        let gap = it.person.post.map_or(0.0, |_| (it.x - actor.position().x).abs());
        let is_near = match it.person.post {
            Some(_) => gap <= EARSHOT && actor.footing() == Footing::Bank,
            None => actor.fixture_at_hand() == Some(Fixture::Stall),
        };
        is_near.then_some((it.person, gap))
    })
}

pub(crate) fn is_in_earshot(person: PersonId, actor: Actor) -> bool {
    in_earshot(actor).any(|(it, _)| it.id == person)
}

/// Whom the angler can talk to: at the stall its keeper, and otherwise the nearest.
pub(crate) fn at_hand(actor: Actor<'_>) -> Option<&Person> {
    in_earshot(actor).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(person, _)| person)
}
