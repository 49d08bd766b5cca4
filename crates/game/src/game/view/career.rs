//! The log, the quests and the skills.

use base::{CreatureId, Moment, WaterId};
use content::{Chapter, Deed, Goal, Page, Quest};

use super::PlayerView;
use crate::Refusal;
use crate::career::{CreatureRecord, Log, Skill};

impl<'a> PlayerView<'a> {
    pub fn log(self) -> &'a Log {
        self.game.career.log()
    }

    pub fn creature_record(self, creature: CreatureId) -> Option<&'a CreatureRecord> {
        self.log().creature(creature)
    }

    /// How many species of a water's page have been caught.
    pub fn found_at(self, water: WaterId) -> usize {
        self.game.career.found_at(water, &self.game.env)
    }

    /// How many of a page's kinds have been caught, and how many it has.
    pub fn page_progress(self, page: Page) -> (usize, usize) {
        self.game.career.page_progress(page, &self.game.env)
    }

    pub fn tally(self, deed: Deed) -> u32 {
        self.game.career.tally(deed)
    }

    /// When a quest or an achievement was met.
    pub fn done_at(self, id: &str) -> Option<Moment> {
        self.game.career.done_at(id)
    }

    pub fn is_done(self, id: &str) -> bool {
        self.game.career.is_done(id)
    }

    /// How far a goal has come, up to its target.
    pub fn progress(self, goal: Goal) -> u32 {
        match goal {
            Goal::Way(water, _) if self.check_open(water).is_err() => self.game.requests.paved(water, &self.game.env),
            _ => self.game.career.progress(goal, &self.game.env),
        }
    }

    /// The chapters whose quests pay, from home's to the latest. A sandbox has none.
    pub fn open_chapters(self) -> impl DoubleEndedIterator<Item = &'a Chapter> + Clone {
        self.game.career.open_chapters(&self.game.env)
    }

    pub fn lessons_on(self) -> bool {
        self.game.career.lessons_on()
    }

    pub fn followed(self) -> Option<&'a Quest> {
        self.game.career.followed(&self.game.env)
    }

    pub fn next_quest(self) -> Option<&'a Quest> {
        self.game.career.next_quest(&self.game.env)
    }

    /// Whether the way to a water is known yet.
    pub fn check_open(self, water: WaterId) -> Result<(), Refusal> {
        self.game.career.check_open(water, &self.game.env)
    }

    pub fn rank(self, skill: Skill) -> u32 {
        self.game.career.rank(skill)
    }

    pub fn has_knack(self, skill: Skill) -> bool {
        self.game.career.has_knack(skill)
    }

    /// Points that are not spent.
    pub fn skill_points(self) -> u32 {
        self.game.career.skill_points(&self.game.env)
    }
}
