//! `People`: which scenes of the story are due and which have been seen, and what the anglers wear. The screens stage
//! a scene, and say when it is over.

mod rounds;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use base::{GarmentId, Repair, STEPS_PER_SECOND, SceneId, SpotId};
use content::{Condition, Costume, Cutscene, Deed, Slot, Task};
use save::stored_as;
use serde::{Deserialize, Serialize};

pub use rounds::Whereabouts;
pub(crate) use rounds::{at_hand, is_in_earshot, whereabouts, whereabouts_of};

use crate::anglers::Actor;
use crate::career::Career;
use crate::command::require;
use crate::environment::Environment;
use crate::knowledge::KnowledgeEvent;
use crate::matches::MatchEvent;
use crate::outbox::Outbox;
use crate::{AnglerId, Command, Event, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PeopleCommand {
    /// A scene that was ready has been watched or skipped.
    Finish(SceneId),
    Wear(GarmentId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PeopleEvent {
    SceneSeen(SceneId),
    /// It is in the wardrobe from now on.
    Given(GarmentId),
}

impl From<PeopleCommand> for Command {
    fn from(command: PeopleCommand) -> Self {
        Self::People(command)
    }
}

impl From<PeopleEvent> for Event {
    fn from(event: PeopleEvent) -> Self {
        Self::People(event)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct People {
    /// Those of packs that are off are kept.
    seen: BTreeSet<SceneId>,
    /// How far each unseen scene's task has been counted.
    tasks: BTreeMap<SceneId, u32>,
    /// The step of play at which the present [lull](Task::Lull) began.
    quiet_since: u64,
    /// What each angler has chosen.
    worn: [BTreeMap<Slot, GarmentId>; 2],
}

stored_as!(People => People { seen: scenes_seen, tasks, quiet_since: quiet_since_step, worn });

impl People {
    /// For a profile from before there were scenes: what its quests have told already is not told again.
    pub(crate) fn caught_up_with(career: &Career, env: &Environment) -> Self {
        let mut people = Self { quiet_since: env.played(), ..Self::default() };
        for scene in env.content().built_in().scenes.iter().filter(|scene| scene.talk_to.is_none()) {
            if scene.aquarium.is_none() && scene.task.is_none() && people.is_next(scene, career, env) {
                people.seen.insert(scene.id);
            }
        }
        people
    }

    pub(crate) fn check(&self, command: PeopleCommand, career: &Career, actor: Actor) -> Result<(), Refusal> {
        let env = actor.env;
        let allowed = match command {
            PeopleCommand::Finish(id) => env.content().scene(id).is_some_and(|scene| {
                let is_in_earshot = |id| at_hand(actor).is_some_and(|person| person.id == id);
                self.is_ready(scene, career, env) && scene.talk_to.is_none_or(is_in_earshot)
            }),
            PeopleCommand::Wear(id) => env.content().people.garment(id).is_some() && self.owns(id, env),
        };
        require(allowed, Refusal::Unknown)
    }

    pub(crate) fn apply(&mut self, who: AnglerId, command: PeopleCommand, env: &Environment, out: &mut Outbox) {
        match command {
            PeopleCommand::Finish(id) => {
                self.seen.insert(id);
                self.tasks.remove(&id);
                self.quiet_since = env.played();
                out.tell(who, PeopleEvent::SceneSeen(id));
                for &garment in env.content().scene(id).into_iter().flat_map(|scene| &scene.gives) {
                    out.tell(who, PeopleEvent::Given(garment));
                }
            }
            PeopleCommand::Wear(id) => {
                self.worn[who.index()].extend(env.content().people.garment(id).map(|garment| (garment.slot, id)));
            }
        }
    }

    pub(crate) fn has_seen(&self, scene: SceneId) -> bool {
        self.seen.contains(&scene)
    }

    /// The story has come as far as this scene, which may still wait for its place, its hour or its task. A sandbox
    /// has no story.
    pub(crate) fn is_next(&self, scene: &Cutscene, career: &Career, env: &Environment) -> bool {
        let has_happened = |condition: &Condition| match condition {
            Condition::Found(id) => career.finds().times_found(*id) > 0,
            Condition::Done(quest) => career.is_done(quest),
            Condition::After(other) => self.has_seen(*other),
            Condition::Caught(species) => career.log().has(*species),
            Condition::Built(work) => env.repair_of(*work) == Some(Repair::Done),
            Condition::At(_) | Condition::During(_) => true,
        };
        env.has_a_career() && !self.has_seen(scene.id) && scene.when.iter().all(has_happened)
    }

    /// All its conditions hold.
    fn is_open(&self, scene: &Cutscene, career: &Career, env: &Environment) -> bool {
        let is_so_now = |condition: &Condition| match *condition {
            Condition::Found(_) => true,
            Condition::At(water) => env.water().id == water,
            Condition::During(part) => env.now().day_part() == part,
            Condition::Done(_) | Condition::After(_) | Condition::Caught(_) | Condition::Built(_) => true,
        };
        scene.when.iter().all(is_so_now) && self.is_next(scene, career, env)
    }

    pub(crate) fn is_ready(&self, scene: &Cutscene, career: &Career, env: &Environment) -> bool {
        let is_done = |task: Task| self.progress(scene, career, env) >= task.target();
        self.is_open(scene, career, env) && scene.task.is_none_or(is_done)
    }

    /// How far its task has come, up to its target.
    pub(crate) fn progress(&self, scene: &Cutscene, career: &Career, env: &Environment) -> u32 {
        match scene.task {
            Some(Task::Reach(goal)) => career.progress(goal, env),
            Some(Task::Lull(minutes)) => {
                let quiet = env.played().saturating_sub(self.quiet_since) / u64::from(60 * STEPS_PER_SECOND);
                quiet.min(minutes.into()) as u32
            }
            Some(task) => self.tasks.get(&scene.id).map_or(0, |&count| count.min(task.target())),
            None => 0,
        }
    }

    /// A match or a new trick ends a lull, as a scene does.
    pub(crate) fn count_event(&mut self, event: &Event, env: &Environment) {
        if matches!(
            event,
            Event::Match(MatchEvent::Finished { .. })
                | Event::Knowledge(KnowledgeEvent::LearnedTrick { new: true, .. })
        ) {
            self.quiet_since = env.played();
        }
    }

    pub(crate) fn count_deed(&mut self, deed: Deed, times: u32, career: &Career, env: &Environment) {
        self.count(|task| matches!(task, Task::Do(wanted, _) if wanted == deed), times, career, env);
    }

    pub(crate) fn count_catch(&mut self, spot: SpotId, career: &Career, env: &Environment) {
        self.count(|task| matches!(task, Task::CatchAt(wanted, _) if wanted == spot), 1, career, env);
    }

    fn count(&mut self, asks_for_it: impl Fn(Task) -> bool, times: u32, career: &Career, env: &Environment) {
        for scene in env.content().scenes.iter().filter(|scene| scene.task.is_some_and(&asks_for_it)) {
            if self.is_open(scene, career, env) {
                let count = self.tasks.entry(scene.id).or_default();
                *count = count.saturating_add(times);
            }
        }
    }

    /// A sandbox owns everything. A pack can give a garment sooner, and cannot hold one back.
    pub(crate) fn owns(&self, garment: GarmentId, env: &Environment) -> bool {
        let gives = |scene: &&Cutscene| scene.gives.contains(&garment);
        env.is_sandbox()
            || !env.content().built_in().scenes.iter().any(|scene| gives(&scene))
            || env.content().scenes.iter().filter(gives).any(|scene| self.has_seen(scene.id))
    }

    pub(crate) fn costume(&self, who: AnglerId, env: &Environment) -> Costume {
        let people = &env.content().people;
        Slot::ALL.map(|slot| {
            let chosen = self.worn[who.index()].get(&slot).filter(|&&id| people.garment(id).is_some());
            *chosen.unwrap_or(&people.first_costumes[who.index()][slot.index()])
        })
    }
}
