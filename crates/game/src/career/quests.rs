//! How far each goal has come, which quest is next, and the payment of those that are met.

use base::{Moment, Tier, WaterId};
use content::{Chapter, Deed, Goal, Quest};

use super::{Career, CareerEvent};
use crate::anglers::Anglers;
use crate::environment::Environment;
use crate::outbox::Outbox;
use crate::{AnglerId, Event};

const NOVICES_FISH: u32 = 8;

impl Career {
    /// When a quest or an achievement was met.
    pub(crate) fn done_at(&self, id: &str) -> Option<Moment> {
        self.done.get(id).copied()
    }

    pub(crate) fn is_done(&self, id: &str) -> bool {
        self.done.contains_key(id)
    }

    /// Counts the keys to `last` and to every water before it as done.
    #[cfg(test)]
    pub(crate) fn open_the_way_to(&mut self, last: WaterId, env: &Environment) {
        let waters = env.content().waters.iter().map(|water| water.id).take_while(|&id| id != last).chain([last]);
        for key in waters.filter_map(|water| env.content().career.key_to(water)) {
            self.done.insert(key.id.clone(), env.now());
        }
    }

    /// How far a goal has come, up to its target.
    pub(crate) fn progress(&self, goal: Goal, env: &Environment) -> u32 {
        let found = || env.roster().album().species.iter().filter(|species| self.log.has(species.id));
        let count = match goal {
            // Where nothing wears, nothing can be mended.
            Goal::Do(Deed::Mend, times) if env.preset().wear == 0.0 => times as usize,
            Goal::Do(deed, _) => self.tally(deed) as usize,
            Goal::Visit(water) => usize::from(env.water().id == water),
            Goal::Species(water, _) => self.found_at(water, env),
            Goal::Album(_) => self.log.species_found(),
            Goal::Rarity(tier, _) => found().filter(|species| species.tier == tier).count(),
            Goal::LegendOf(water) => found().filter(|fish| fish.tier == Tier::Legend && fish.water == water).count(),
            Goal::Kilograms(_) => self.log.heaviest().map_or(0, |fish| fish.weight.kg() as usize),
            Goal::Pages(_) => {
                let pages = env.content().rewards.iter().map(|reward| self.page_progress(reward.page, env));
                pages.filter(|(found, total)| found == total).count()
            }
            Goal::Level(_) => self.log.level() as usize,
            Goal::Way(water, count) => self.check_open(water, env).map_or(0, |()| count as usize),
        };
        goal.target().min(count as u32)
    }

    /// The chapters whose quests pay, from the least pressing, which is home's, to the latest. A sandbox has none.
    pub(crate) fn open_chapters<'a>(
        &self,
        env: &'a Environment,
    ) -> impl DoubleEndedIterator<Item = &'a Chapter> + Clone {
        let chapters = [&env.content().career.home].into_iter().chain(&env.content().career.chapters);
        chapters.filter(move |chapter| env.has_a_career() && self.check_open(chapter.water, env).is_ok())
    }

    /// A career's first few fish are spared what would only puzzle: famous backs in the distance, and a missed pull-out.
    pub(crate) fn is_a_novice(&self, env: &Environment) -> bool {
        env.has_a_career() && self.log.fish_caught() < NOVICES_FISH
    }

    pub(crate) fn lessons_on(&self) -> bool {
        !self.lessons_skipped
    }

    pub(crate) fn followed<'a>(&self, env: &'a Environment) -> Option<&'a Quest> {
        env.content().career.quest(self.followed.as_ref()?).filter(|quest| !self.is_done(&quest.id))
    }

    /// The quest whose fish is waiting in this water.
    pub(crate) fn lurker_quest<'a>(&self, env: &'a Environment) -> Option<&'a Quest> {
        let chapter = env.content().career.chapters.iter().find(|chapter| chapter.water == env.water().id)?;
        let is_showing = |quest: &&Quest| quest.lurker.as_ref().is_some_and(|lair| self.is_done(&lair.after));
        chapter.quests.iter().filter(is_showing).find(|quest| !self.is_done(&quest.id))
    }

    /// What to do next: the quest that is followed, the way to a new water, the one whose fish is showing, this place's
    /// chapter, or the latest one.
    pub(crate) fn next_quest<'a>(&self, env: &'a Environment) -> Option<&'a Quest> {
        let waits = |quest: &&Quest| !self.is_done(&quest.id) && (self.lessons_on() || !quest.lesson);
        let latest_first = self.open_chapters(env).rev().flat_map(|chapter| &chapter.quests).filter(waits);
        let here = self.open_chapters(env).filter(|chapter| chapter.water == env.water().id);
        let is_journey = |quest: &&Quest| matches!(quest.goal, Goal::Visit(to) if to != env.home());
        let journeys = latest_first.clone().filter(is_journey);
        let local = here.flat_map(|chapter| &chapter.quests).filter(waits);
        let showing = self.lurker_quest(env).filter(waits);
        self.followed(env).into_iter().chain(journeys).chain(showing).chain(local).chain(latest_first).next()
    }

    /// Pays whatever is newly met. One reward can meet another goal, by a level or by a chapter that it opens.
    pub(crate) fn review(&mut self, who: AnglerId, env: &Environment, anglers: &mut Anglers, out: &mut Outbox) {
        while let Some((quest, chapter)) = self.quest_due(env) {
            self.pay(who, (quest, chapter), env, anglers, out);
        }
        for feat in env.content().career.achievements.iter().filter(|_| env.has_a_career()) {
            if self.is_due(&feat.id, feat.goal, env) {
                self.done.insert(feat.id.clone(), env.now());
                out.tell(who, CareerEvent::Achieved(feat.id.clone()));
            }
        }
    }

    /// Meets the quest that opens `water`.
    pub(crate) fn open_the_way(
        &mut self,
        who: AnglerId,
        water: WaterId,
        env: &Environment,
        anglers: &mut Anglers,
        out: &mut Outbox,
    ) {
        let is_the_key = |quest: &&Quest| quest.opens == Some(water) && !self.is_done(&quest.id);
        let key = self.open_chapters(env).find_map(|it| Some((it.quests.iter().find(is_the_key)?, it)));
        if let Some(key) = key {
            self.pay(who, key, env, anglers, out);
            self.review(who, env, anglers, out);
        }
    }

    fn pay(
        &mut self,
        who: AnglerId,
        (quest, chapter): (&Quest, &Chapter),
        env: &Environment,
        anglers: &mut Anglers,
        out: &mut Outbox,
    ) {
        self.done.insert(quest.id.clone(), env.now());
        // A quest is everybody's, and the next may need its gift after a guest has gone home.
        anglers.reward_all(env, quest.coins, quest.gifts.iter().map(|(&gift, &count)| (gift, count)));
        if let Some(kit) = quest.kit(env.catalogue()) {
            anglers.give_all_a_rod(&kit, out);
        }
        out.tell(who, CareerEvent::QuestDone(quest.id.clone()));
        if let Some(water) = quest.opens {
            out.tell(who, Event::WaterOpened(water));
        }
        self.gain_experience(who, chapter.experience, out);
    }

    fn quest_due<'a>(&self, env: &'a Environment) -> Option<(&'a Quest, &'a Chapter)> {
        let is_met = |quest: &&Quest| self.is_due(&quest.id, quest.goal, env);
        self.open_chapters(env).find_map(|chapter| Some((chapter.quests.iter().find(is_met)?, chapter)))
    }

    fn is_due(&self, id: &str, goal: Goal, env: &Environment) -> bool {
        !self.is_done(id) && self.progress(goal, env) == goal.target()
    }
}
