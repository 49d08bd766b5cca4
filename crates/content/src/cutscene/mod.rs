//! `Cutscene`: a scene of the story as a script, with when it plays.

mod check;

use base::{DayPart, FindId, GarmentId, PersonId, SceneId, Season, SpeciesId, SpotId, WaterId, WorkId, closed_set};
use serde::Deserialize;

pub use check::{Named, SceneFault, ScenePart, SceneProblem};

use crate::{Deed, Gesture, Goal};

pub(crate) const SCENES: &str = "assets/scenes/";

/// How a script names the player.
pub const YOU: PersonId = PersonId::of("you");

closed_set! {
    /// The face on a portrait.
    pub enum Mood { Calm = "calm", Glad = "glad", Sad = "sad", Cross = "cross", Surprised = "surprised" }
}

closed_set! {
    pub enum Facing { Left = "left", Right = "right", Water = "water", Front = "front" }
}

closed_set! {
    pub enum Sound {
        Splash = "splash", Bell = "bell", Boom = "boom", Page = "page", Chime = "chime", Cheer = "cheer",
        Fanfare = "fanfare",
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    /// The anglers are at this water.
    At(WaterId),
    /// This quest is done.
    Done(String),
    /// This treasure or piece of junk has come up.
    Found(FindId),
    /// This scene has been seen.
    After(SceneId),
    Caught(SpeciesId),
    /// This work is finished.
    Built(WorkId),
    During(DayPart),
}

/// What the lighthouse's aquarium holds.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Stocked {
    /// At least this many of the album's fish.
    Fish(u32),
    /// All those of this water.
    Hall(WaterId),
}

/// What the player does to earn a scene.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Task {
    /// Counted only while the scene's conditions hold.
    Do(Deed, u32),
    /// Fish landed at one spot, counted in the same way.
    CatchAt(SpotId, u32),
    /// Counted over the whole career.
    Reach(Goal),
    /// Minutes of play since the last scene, match or new trick.
    Lull(u32),
}

impl Task {
    pub fn target(self) -> u32 {
        match self {
            Self::Do(_, times) | Self::CatchAt(_, times) | Self::Lull(times) => times,
            Self::Reach(goal) => goal.target(),
        }
    }
}

/// The place that a scene cuts to, in fair weather.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub water: WaterId,
    /// Metres along the bank at which the player stands.
    pub at: f32,
    pub hour: Option<f32>,
    pub season: Option<Season>,
}

/// One instruction of a script. A place is in metres to the right of where the player stood at first.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Step {
    /// A message, which waits to be read.
    Say(PersonId, Mood, String),
    /// The script waits for the walk to end.
    Walk(PersonId, f32),
    /// The script goes on meanwhile.
    Stroll(PersonId, f32),
    /// Until their next walk. Otherwise people turn to whom they are talking with.
    Face(PersonId, Facing),
    /// A posture lasts, and any other gesture ends with the next line.
    Act(PersonId, Gesture),
    /// Takes a sprite in hand.
    Hold(PersonId, String),
    Stow(PersonId),
    /// Stands a sprite on the bank.
    Put(String, f32),
    /// The finest fish that the player has caught in this water lies in the shallows.
    Fish(WaterId, f32),
    /// A measuring tape runs between two people, until either stows it.
    Tape(PersonId, PersonId),
    /// In seconds.
    Wait(f32),
    /// The light moves on to that of this hour.
    Hour(f32),
    Sound(Sound),
    /// The player chooses their look.
    Dress,
    /// The player's own fish go by.
    LookBack,
    Credits,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cutscene {
    pub id: SceneId,
    /// All must hold.
    #[serde(default)]
    pub when: Vec<Condition>,
    pub task: Option<Task>,
    /// It waits until the player talks to this person. Without one it starts by itself.
    pub talk_to: Option<PersonId>,
    /// Without one it plays where the player stands.
    pub set: Option<Set>,
    /// It plays inside the aquarium, once that is stocked so.
    pub aquarium: Option<Stocked>,
    /// Who takes part besides the player, each with their place.
    pub cast: Vec<(PersonId, f32)>,
    pub script: Vec<Step>,
    #[serde(default)]
    pub gives: Vec<GarmentId>,
}

impl Cutscene {
    /// What a line may ask for, as `{ $fish }`.
    pub const VARIABLES: [&str; 4] = ["fish", "weight", "length", "company"];

    /// The ids of the messages that are spoken.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.script.iter().filter_map(|step| if let Step::Say(_, _, line) = step { Some(line.as_str()) } else { None })
    }

    /// The names of the sprites that are held or put down.
    pub fn props(&self) -> impl Iterator<Item = &str> {
        self.script.iter().filter_map(|step| match step {
            Step::Hold(_, sprite) | Step::Put(sprite, _) => Some(sprite.as_str()),
            _ => None,
        })
    }

    /// The water that it waits at, if it names one.
    pub fn water(&self) -> Option<WaterId> {
        self.when.iter().find_map(|it| if let Condition::At(water) = it { Some(*water) } else { None })
    }

    /// The quest that it follows, if it names one.
    pub fn quest(&self) -> Option<&str> {
        self.when.iter().find_map(|it| if let Condition::Done(quest) = it { Some(quest.as_str()) } else { None })
    }

    /// It starts by itself as soon as `other` is over.
    pub fn continues(&self, other: SceneId) -> bool {
        self.talk_to.is_none()
            && self.task.is_none()
            && self.aquarium.is_none()
            && self.when == [Condition::After(other)]
    }
}
