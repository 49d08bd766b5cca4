//! The people at this water, their scenes, and the wardrobe.

use base::{GarmentId, PersonId, SceneId};
use content::{Costume, Cutscene, Person};

use super::PlayerView;
use crate::Mode;
use crate::people::{self, Whereabouts};

impl<'a> PlayerView<'a> {
    /// Everyone at this water who is not fishing a match.
    pub fn people(self) -> impl Iterator<Item = Whereabouts<'a>> {
        people::whereabouts(&self.game.env).filter(move |it| !self.is_a_rival(it.person.id))
    }

    pub fn person_at_hand(self) -> Option<&'a Person> {
        people::at_hand(self.actor()).filter(|_| self.current_match().is_none())
    }

    /// The scene that starts by itself now. There is none while anybody has a line out or a fish in hand.
    pub fn scene_due(self) -> Option<&'a Cutscene> {
        self.game.check_everyone_free().ok()?;
        self.ready_scene(None)
    }

    /// The scene that talking to `person` would start.
    pub fn scene_with(self, person: PersonId) -> Option<&'a Cutscene> {
        self.ready_scene(Some(person))
    }

    /// The scene that `person` is waiting to play, and how far its task has come.
    pub fn want_of(self, person: PersonId) -> Option<(&'a Cutscene, u32)> {
        let (people, career, env) = (&self.game.people, &self.game.career, &self.game.env);
        let mut theirs = self.content().scenes.iter().filter(|scene| scene.talk_to == Some(person));
        let next = theirs.find(|scene| people.is_next(scene, career, env))?;
        Some((next, people.progress(next, career, env)))
    }

    /// Whether a scene can be watched again. In a sandbox they all can.
    pub fn has_seen(self, scene: SceneId) -> bool {
        self.mode() == Mode::Sandbox || self.game.people.has_seen(scene)
    }

    /// The scene that followed a quest, once it has been seen.
    pub fn scene_after_quest(self, quest: &str) -> Option<&'a Cutscene> {
        self.content().scenes.iter().find(|scene| scene.quest() == Some(quest) && self.has_seen(scene.id))
    }

    pub fn costume(self) -> Costume {
        self.game.people.costume(self.me, &self.game.env)
    }

    pub fn owns_garment(self, garment: GarmentId) -> bool {
        self.game.people.owns(garment, &self.game.env) && !self.game.matches.withholds(garment, &self.game.env)
    }

    fn is_a_rival(self, person: PersonId) -> bool {
        self.current_match().is_some_and(|running| running.card().rivals.contains(&person))
    }

    /// Scenes wait for a match to end.
    fn ready_scene(self, talk_to: Option<PersonId>) -> Option<&'a Cutscene> {
        self.game.matches.check_none_is_on().ok()?;
        let mut scenes = self.content().scenes.iter().filter(|scene| scene.talk_to == talk_to);
        let (game, env) = (self.game, &self.game.env);
        scenes.find(|scene| game.people.is_ready(scene, &game.career, env) && game.lighthouse.can_stage(scene, env))
    }
}
