//! Quests, achievements and skills. Nothing is accepted or handed in: a goal that is met pays by itself.

mod deeds;
mod pockets;
mod skills;
#[cfg(test)]
mod tests;

use base::{Moment, SmallMap, Tier};
use content::{Chapter, Deed, Goal, Quest};
use serde::{Deserialize, Serialize};

pub use pockets::{Familiarity, Pocket};
pub use skills::Skill;

use crate::{AnglerId, Command, Event, Game, Mode, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CareerCommand {
    /// Spends points on a skill, or takes them back.
    SetRank(Skill, u32),
    /// Keeps a quest on the bank's card until it is done; `None` leaves the choice to the game.
    Follow(Option<String>),
    /// Whether the first quests prompt. They count either way.
    SetLessons(bool),
    /// The player has opened this pocket, so it keeps its place in the bag and is no longer new.
    Opened(Pocket),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CareerEvent {
    /// Its reward is already in the bag.
    QuestDone(String),
    Achieved(String),
}

impl From<CareerCommand> for Command {
    fn from(command: CareerCommand) -> Self {
        Self::Career(command)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    tallies: SmallMap<Deed, u32>,
    /// When each quest and achievement was met.
    done: SmallMap<String, Moment>,
    ranks: [u32; Skill::ALL.len()],
    followed: Option<String>,
    lessons_skipped: bool,
    #[serde(default)]
    opened: Vec<Pocket>,
}

impl Game {
    pub fn tally(&self, deed: Deed) -> u32 {
        self.state.career.tallies.get(&deed).copied().unwrap_or(0)
    }

    /// Counts the keys to `last` and to every water before it as done.
    #[cfg(test)]
    pub(crate) fn open_the_way_to(&mut self, last: base::WaterId) {
        let waters = self.content.waters.iter().map(|water| water.id).take_while(|&id| id != last).chain([last]);
        for key in waters.filter_map(|water| self.content.career.key_to(water)) {
            self.state.career.done.insert(key.id.clone(), self.state.now);
        }
    }

    /// When a quest or an achievement was met.
    pub fn done_at(&self, id: &str) -> Option<Moment> {
        self.state.career.done.get(id).copied()
    }

    pub fn is_done(&self, id: &str) -> bool {
        self.done_at(id).is_some()
    }

    /// How far a goal has come, up to its target.
    pub fn progress(&self, goal: Goal) -> u32 {
        let found = || self.album().species.iter().filter(|species| self.log().has(species.id));
        let count = match goal {
            // Where nothing wears, nothing can be mended.
            Goal::Do(Deed::Mend, times) if self.preset().wear == 0.0 => times as usize,
            Goal::Do(deed, _) => self.tally(deed) as usize,
            Goal::Visit(water) => usize::from(self.state.water == water),
            Goal::Species(water, _) => self.found_at(water),
            Goal::Album(_) => self.log().species_found(),
            Goal::Rarity(tier, _) => found().filter(|species| species.tier == tier).count(),
            Goal::LegendOf(water) => found().filter(|fish| fish.tier == Tier::Legend && fish.water == water).count(),
            Goal::Kilograms(_) => self.log().heaviest().map_or(0, |fish| fish.weight.kg() as usize),
            Goal::Pages(_) => {
                let pages = self.content.rewards.iter().map(|reward| self.page_progress(reward.page));
                pages.filter(|(found, total)| found == total).count()
            }
            Goal::Level(_) => self.log().level() as usize,
        };
        goal.target().min(count as u32)
    }

    /// The chapters whose quests pay, from the least pressing, which is home's, to the latest. A sandbox has none.
    pub fn open_chapters(&self) -> impl DoubleEndedIterator<Item = &Chapter> + Clone {
        let chapters = [&self.content.career.home].into_iter().chain(&self.content.career.chapters);
        chapters.filter(|chapter| self.mode() == Mode::Career && self.check_open(chapter.water).is_ok())
    }

    pub fn lessons_on(&self) -> bool {
        !self.state.career.lessons_skipped
    }

    pub fn followed(&self) -> Option<&Quest> {
        self.content.career.quest(self.state.career.followed.as_ref()?).filter(|quest| !self.is_done(&quest.id))
    }

    /// What to do next: the quest that is followed, the way to a new water, this place's chapter, or the latest one.
    pub fn next_quest(&self) -> Option<&Quest> {
        let waits = |quest: &&Quest| !self.is_done(&quest.id) && (self.lessons_on() || !quest.lesson);
        let latest_first = self.open_chapters().rev().flat_map(|chapter| &chapter.quests).filter(waits);
        let here = self.open_chapters().filter(|chapter| chapter.water == self.state.water);
        let is_journey = |quest: &&Quest| matches!(quest.goal, Goal::Visit(to) if to != self.content.home.id);
        let journeys = latest_first.clone().filter(is_journey);
        let local = here.flat_map(|chapter| &chapter.quests).filter(waits);
        self.followed().into_iter().chain(journeys).chain(local).chain(latest_first).next()
    }

    /// Pays whatever is newly met. One reward can meet another goal, by a level or by a chapter that it opens.
    pub(crate) fn review_career(&mut self, who: AnglerId) {
        let is_due = |game: &Self, id: &str, goal: Goal| !game.is_done(id) && game.progress(goal) == goal.target();
        loop {
            let due = self.open_chapters().find_map(|chapter| {
                let is_met =
                    |quest: &&Quest| [quest.goal].into_iter().chain(quest.or).any(|goal| is_due(self, &quest.id, goal));
                let quest = chapter.quests.iter().find(is_met)?;
                Some((quest.clone(), chapter.experience))
            });
            let Some((quest, experience)) = due else { break };
            self.pay(who, quest, experience);
        }
        let feats = self.content.career.achievements.iter().filter(|_| self.mode() == Mode::Career);
        let due: Vec<_> = feats.filter(|feat| is_due(self, &feat.id, feat.goal)).map(|feat| feat.id.clone()).collect();
        for id in due {
            self.state.career.done.insert(id.clone(), self.now());
            self.tell(who, Event::Career(CareerEvent::Achieved(id)));
        }
    }

    fn pay(&mut self, who: AnglerId, quest: Quest, experience: u32) {
        self.state.career.done.insert(quest.id.clone(), self.now());
        // A quest is everybody's, and the next may need its gift after a guest has gone home.
        for angler in self.angler_ids() {
            let (gear, catalogue) = self.gear_mut(angler);
            gear.earn(quest.coins);
            for (&gift, &count) in &quest.gifts {
                gear.receive(catalogue, gift.into(), count);
            }
        }
        self.tell(who, Event::Career(CareerEvent::QuestDone(quest.id)));
        if let Some(water) = quest.opens {
            self.tell(who, Event::WaterOpened(water));
        }
        self.gain_experience(who, experience);
    }

    pub(crate) fn check_career(&self, command: &CareerCommand) -> Result<(), Refusal> {
        match command {
            CareerCommand::SetRank(skill, rank) => self.check_rank(*skill, *rank),
            CareerCommand::Follow(Some(id)) => {
                let mut quests = self.open_chapters().flat_map(|chapter| &chapter.quests);
                quests.find(|quest| quest.id == *id && !self.is_done(id)).map(drop).ok_or(Refusal::Unknown)
            }
            CareerCommand::Follow(None) | CareerCommand::SetLessons(_) | CareerCommand::Opened(_) => Ok(()),
        }
    }

    pub(crate) fn apply_career(&mut self, command: &CareerCommand) {
        let career = &mut self.state.career;
        match command {
            CareerCommand::SetRank(skill, rank) => career.ranks[skill.index()] = *rank,
            CareerCommand::Follow(id) => career.followed.clone_from(id),
            CareerCommand::SetLessons(on) => career.lessons_skipped = !on,
            CareerCommand::Opened(pocket) if career.opened.contains(pocket) => {}
            CareerCommand::Opened(pocket) => career.opened.push(*pocket),
        }
    }
}
