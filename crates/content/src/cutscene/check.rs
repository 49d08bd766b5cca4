//! Finds what a scene names that is not there, and what it asks that cannot be staged.

use std::fmt::Display;
use std::ops::RangeInclusive;

use base::{PersonId, closed_set};

use super::{Condition, Cutscene, SCENES, Step, Stocked, Task, YOU};
use crate::{Content, ContentError, Files};

/// Metres from the player. The smallest frame shows 20 each way, so the farthest places are in the wings.
const PLACES: RangeInclusive<f32> = -30.0..=30.0;
const HOURS: RangeInclusive<f32> = 0.0..=24.0;
const WAITS: RangeInclusive<f32> = 0.0..=10.0;
const COUNTS: RangeInclusive<f32> = 1.0..=100_000.0;

/// A field of a scene, and for a list the place in it.
pub type ScenePart = (&'static str, Option<usize>);

closed_set! {
    /// What a scene can name by its id.
    pub enum Named {
        Water = "water", Spot = "spot", Work = "work", Species = "species", Quest = "quest", Scene = "earlier scene",
        Person = "person", Garment = "garment", Find = "find",
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SceneProblem {
    #[error("there is no {} \"{id}\"", kind.key())]
    Unknown { kind: Named, id: String, known: Vec<String> },
    #[error("\"{0}\" is not in the cast")]
    NotInTheCast(PersonId),
    #[error("\"{0}\" is there twice")]
    Twice(String),
    #[error("{number} is not from {} to {}", limits.start(), limits.end())]
    OutOfRange { number: f32, limits: RangeInclusive<f32> },
    #[error("the player has no lines")]
    ThePlayerSpeaks,
    #[error("the script is empty")]
    Empty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SceneFault {
    pub part: ScenePart,
    pub problem: SceneProblem,
}

fn among(kind: Named, id: impl Display, known: impl Iterator<Item: Display>) -> Option<SceneProblem> {
    let (id, known): (_, Vec<_>) = (id.to_string(), known.map(|id| id.to_string()).collect());
    (!known.contains(&id)).then_some(SceneProblem::Unknown { kind, id, known })
}

fn within(number: f32, limits: RangeInclusive<f32>) -> Option<SceneProblem> {
    (!limits.contains(&number)).then_some(SceneProblem::OutOfRange { number, limits })
}

impl Content {
    pub(crate) fn load_scenes(&mut self, files: &Files) -> Result<(), ContentError> {
        for (path, _) in files.under(SCENES) {
            for scene in files.ron::<Vec<Cutscene>>(path)? {
                if let Some(SceneFault { part: (field, _), problem }) = self.faults_of(&scene).first() {
                    return Err(ContentError::new(path, format!("in the {field} of \"{}\", {problem}", scene.id)));
                }
                self.scenes.push(scene);
            }
        }
        Ok(())
    }

    /// What would be wrong with `scene` if it were added. It can follow only a scene that is there already, so no
    /// scenes wait for each other.
    pub fn faults_of(&self, scene: &Cutscene) -> Vec<SceneFault> {
        let mut faults = Vec::new();
        let mut note = |part, problem: Option<_>| faults.extend(problem.map(|problem| SceneFault { part, problem }));
        let is_taken = self.scenes.iter().any(|other| other.id == scene.id);
        note(("id", None), is_taken.then(|| SceneProblem::Twice(scene.id.to_string())));
        for (place, condition) in scene.when.iter().enumerate() {
            note(("when", Some(place)), self.condition_problem(condition));
        }
        note(("task", None), scene.task.and_then(|task| self.task_problem(task)));
        note(("talk_to", None), scene.talk_to.and_then(|person| self.person_problem(person)));
        if let Some(Stocked::Hall(water)) = scene.aquarium {
            note(("aquarium", None), self.water_problem(water));
        }
        if let Some(set) = scene.set {
            let along = || within(set.at, 0.0..=self.water(set.water)?.length());
            note(("set", None), self.water_problem(set.water).or_else(along).or_else(|| within(set.hour?, HOURS)));
        }
        for (place, &(person, at)) in scene.cast.iter().enumerate() {
            let is_twice = scene.cast[..place].iter().any(|&(other, _)| other == person);
            let twice = is_twice.then(|| SceneProblem::Twice(person.to_string()));
            note(("cast", Some(place)), self.person_problem(person).or(twice).or(within(at, PLACES)));
        }
        note(("script", None), scene.script.is_empty().then_some(SceneProblem::Empty));
        for (place, step) in scene.script.iter().enumerate() {
            note(("script", Some(place)), self.step_problem(scene, step));
        }
        for (place, id) in scene.gives.iter().enumerate() {
            note(("gives", Some(place)), among(Named::Garment, id, self.people.wardrobe.iter().map(|it| it.id)));
        }
        faults
    }

    fn water_problem(&self, water: base::WaterId) -> Option<SceneProblem> {
        among(Named::Water, water, self.places().map(|water| water.id))
    }

    fn person_problem(&self, person: PersonId) -> Option<SceneProblem> {
        among(Named::Person, person, self.people.everyone.iter().map(|person| person.id))
    }

    fn condition_problem(&self, condition: &Condition) -> Option<SceneProblem> {
        match condition {
            Condition::At(water) => self.water_problem(*water),
            Condition::Found(id) => among(Named::Find, id, self.finds.ids()),
            Condition::Done(id) => among(Named::Quest, id, self.career.quests().map(|quest| &quest.id)),
            Condition::After(id) => among(Named::Scene, id, self.scenes.iter().map(|scene| scene.id)),
            Condition::Built(id) => among(Named::Work, id, self.works.iter().map(|work| work.id)),
            Condition::Caught(id) if crate::is_generated(*id) => None,
            Condition::Caught(id) => among(Named::Species, id, self.added_species().map(|species| species.id)),
            Condition::During(_) => None,
        }
    }

    fn task_problem(&self, task: Task) -> Option<SceneProblem> {
        let unknown = match task {
            Task::CatchAt(id, _) => among(Named::Spot, id, self.places().flat_map(|it| it.spots()).map(|spot| spot.id)),
            Task::Reach(goal) => goal.water().and_then(|water| self.water_problem(water)),
            Task::Do(..) | Task::Lull(_) => None,
        };
        unknown.or(within(task.target() as f32, COUNTS))
    }

    fn step_problem(&self, scene: &Cutscene, step: &Step) -> Option<SceneProblem> {
        let absent = |who: PersonId| {
            let is_there = who == YOU || scene.cast.iter().any(|&(person, _)| person == who);
            (!is_there).then(|| self.person_problem(who).unwrap_or(SceneProblem::NotInTheCast(who)))
        };
        match *step {
            Step::Say(YOU, ..) => Some(SceneProblem::ThePlayerSpeaks),
            Step::Say(who, ..) | Step::Face(who, _) | Step::Act(who, _) | Step::Hold(who, _) | Step::Stow(who) => {
                absent(who)
            }
            Step::Walk(who, to) | Step::Stroll(who, to) => absent(who).or(within(to, PLACES)),
            Step::Put(_, at) => within(at, PLACES),
            Step::Fish(water, at) => self.water_problem(water).or(within(at, PLACES)),
            Step::Tape(one, other) => absent(one).or(absent(other)),
            Step::Wait(seconds) => within(seconds, WAITS),
            Step::Hour(hour) => within(hour, HOURS),
            Step::Sound(_) | Step::Dress | Step::LookBack | Step::Credits => None,
        }
    }
}
