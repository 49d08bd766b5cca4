//! `Requests`: what people have asked for, how far each has come, and the handing over.

mod goods;
mod pick;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use base::{Grams, ItemId, Repair, SpeciesId, Specimen, WaterId, closed_set};
use bite::Fact;
use content::{Request, Want, Work};
use save::stored_as;
use serde::{Deserialize, Serialize};

use crate::anglers::{Actor, ActorMut};
use crate::career::Career;
use crate::command::require;
use crate::environment::Environment;
use crate::home::farms::FarmEvent;
use crate::outbox::Effect;
use crate::valley::CampEvent;
use crate::{Command, Event, Refusal, people};

/// What someone tells of the fish that they ask for.
pub const FACTS: [Fact; 3] = [Fact::Haunt, Fact::Hours, Fact::Bait];

/// Each is said to the person, within earshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RequestCommand {
    Hear(String),
    HandOver(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RequestEvent {
    Heard(String),
    /// Its reward is already in the bag of everyone present. `fish` are those that were brought or told of, the heaviest first.
    Met {
        id: String,
        fish: Vec<Specimen>,
    },
}

closed_set! {
    pub enum RequestRefusal { NotAtHand = "not-at-hand", Short = "short" }
}

impl From<RequestCommand> for Command {
    fn from(command: RequestCommand) -> Self {
        Self::Request(command)
    }
}

impl From<RequestEvent> for Event {
    fn from(event: RequestEvent) -> Self {
        Self::Request(event)
    }
}

impl From<RequestRefusal> for Refusal {
    fn from(refusal: RequestRefusal) -> Self {
        Self::Request(refusal)
    }
}

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The angler has all that it asks for.
    Ready,
    /// It has yet to be heard.
    Offered,
    Asked,
}

/// A request that is waiting for the player, as it stands for one angler.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenRequest<'a> {
    pub request: &'a Request,
    pub stage: Stage,
    /// The fish to go after, once it has been heard, and the least that one must weigh.
    pub species: Option<SpeciesId>,
    pub least: Grams,
    pub done: u32,
    pub target: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Asked {
    species: Option<SpeciesId>,
    /// Dishes cooked or produce gathered for it.
    made: u32,
}

stored_as!(Asked => AskedRequest { species, made });

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Requests {
    asked: BTreeMap<String, Asked>,
    met: BTreeSet<String>,
}

stored_as!(Requests => Requests { asked, met });

impl Requests {
    pub(crate) fn is_done(&self, id: &str) -> bool {
        self.met.contains(id)
    }

    /// How many of the requests on the way to `water` have been met.
    pub(crate) fn paved(&self, water: WaterId, env: &Environment) -> u32 {
        env.content().way_to(water).filter(|request| self.is_done(&request.id)).count() as u32
    }

    /// A sandbox has none. Nobody asks for help with a way that is open already, or with finishing what is not begun.
    fn is_waiting(&self, request: &Request, career: &Career, env: &Environment) -> bool {
        let is_open = |water| career.check_open(water, env).is_ok();
        let is_next_on_its_way =
            |water| !is_open(water) && env.content().way_to(water).find(|it| !self.is_done(&it.id)) == Some(request);
        let has_come_to_it = |(work, repair): (&Work, Repair)| env.repair_of(work.id) == Some(repair);
        env.has_a_career()
            && career.log().species_found() >= request.album as usize
            && !self.is_done(&request.id)
            && request.way_to.is_none_or(is_next_on_its_way)
            && env.content().work_served_by(&request.id).is_none_or(has_come_to_it)
            && env.content().waters_of(request).is_some_and(|waters| waters.into_iter().all(is_open))
    }

    /// `None` unless it is waiting for the player.
    pub(crate) fn open<'a>(&self, request: &'a Request, career: &Career, actor: Actor) -> Option<OpenRequest<'a>> {
        self.is_waiting(request, career, actor.env).then_some(())?;
        let (asked, target) = (self.asked.get(&request.id).copied(), request.wants.target());
        let done = asked.map_or(0, |asked| asked.count(request.wants, career.log(), actor).min(target));
        let stage = match asked {
            None => Stage::Offered,
            Some(_) if done == target => Stage::Ready,
            Some(_) => Stage::Asked,
        };
        let least = asked.map_or(Grams(0), |asked| asked.least(request.wants, actor.env));
        Some(OpenRequest { request, stage, species: asked.and_then(|asked| asked.species), least, done, target })
    }

    /// Those that have been heard and not yet met.
    fn outstanding<'a>(&'a self, env: &'a Environment) -> impl Iterator<Item = (&'a Request, Asked)> {
        let unmet = self.asked.iter().filter(|(id, _)| !self.is_done(id));
        unmet.filter_map(|(id, &asked)| Some((env.content().request(id)?, asked)))
    }

    /// The places in the keepnet of the fish that would go to someone.
    pub(crate) fn promised(&self, actor: Actor) -> BTreeSet<usize> {
        self.outstanding(actor.env).flat_map(|(request, asked)| asked.netted(request.wants, actor)).collect()
    }

    pub(crate) fn check(&self, command: &RequestCommand, career: &Career, actor: Actor) -> Result<(), Refusal> {
        let (RequestCommand::Hear(id) | RequestCommand::HandOver(id)) = command;
        let request = actor.env.content().request(id).ok_or(Refusal::Unknown)?;
        let stage = self.open(request, career, actor).ok_or(Refusal::Unknown)?.stage;
        require(people::is_in_earshot(request.from, actor), RequestRefusal::NotAtHand)?;
        match command {
            RequestCommand::Hear(_) => require(stage == Stage::Offered, Refusal::Unknown),
            RequestCommand::HandOver(_) => require(stage == Stage::Ready, RequestRefusal::Short),
        }
    }

    pub(crate) fn apply(&mut self, command: &RequestCommand, career: &Career, actor: &mut ActorMut) {
        let (RequestCommand::Hear(id) | RequestCommand::HandOver(id), env) = (command, actor.env);
        let Some(request) = env.content().request(id) else { return };
        match self.asked.get(id) {
            None => self.hear(request, career, actor),
            Some(asked) => {
                let fish = asked.take(request.wants, career.log(), actor);
                self.meet(request, fish, actor);
            }
        }
    }

    fn hear(&mut self, request: &Request, career: &Career, actor: &mut ActorMut) {
        let taken: Vec<_> = self.asked.values().filter_map(|asked| asked.species).collect();
        let species = pick::species(request, &taken, career, actor.env);
        self.asked.insert(request.id.clone(), Asked { species: species.map(|it| it.id), made: 0 });
        actor.tell(RequestEvent::Heard(request.id.clone()));
        if let (Want::Fish(rule), Some(species)) = (request.wants, species) {
            actor.cause(Effect::Read(species.id, FACTS.into_iter().collect()));
            if let Some(&trick) = species.tricks.first().filter(|_| rule.trick) {
                actor.cause(Effect::SawTrick(species.id, trick));
            }
        }
    }

    /// Pays for a request, and opens the water that it was the last step to.
    pub(crate) fn meet(&mut self, request: &Request, fish: Vec<Specimen>, actor: &mut ActorMut) {
        self.met.insert(request.id.clone());
        if let Some(place) = actor.env.content().requests.iter().position(|it| it.id == request.id) {
            actor.cause(Effect::MetRequest(place));
        }
        actor.tell(RequestEvent::Met { id: request.id.clone(), fish });
        let is_paved = |&water: &WaterId| actor.env.content().way_to(water).all(|it| self.is_done(&it.id));
        if let Some(water) = request.way_to.filter(is_paved) {
            actor.cause(Effect::OpenedTheWay(water));
        }
    }

    /// Sets aside what has been cooked or gathered for someone.
    pub(crate) fn count_event(&mut self, event: &Event, env: &Environment) {
        let (item, count): (ItemId, u32) = match *event {
            Event::Camp(CampEvent::Ate(dish)) => (dish, 1),
            Event::Farm(FarmEvent::Collected { bait, .. }) => bait,
            _ => return,
        };
        for request in &env.content().requests {
            if matches!(request.wants, Want::Dish(wanted) | Want::Produce(wanted, _) if wanted == item)
                && let Some(asked) = self.asked.get_mut(&request.id)
            {
                asked.made = (asked.made + count).min(request.wants.target());
            }
        }
    }
}
