//! What the bot attends to between outings: quests, scenes, skills, rewards and rumours.

use base::{Body, SpeciesId, Tier};
use bite::Fact;
use game::Command;
use game::career::{CareerCommand, Skill};
use game::people::PeopleCommand;

use crate::skill::{A_LESSON, A_LINE, A_QUEST, A_RULE};
use crate::{Bot, MINUTE};

const SKILLS_IN_ORDER: [Skill; Skill::ALL.len()] =
    [Skill::Naturalist, Skill::SteadyHand, Skill::Finesse, Skill::Frugal, Skill::AnglersLuck, Skill::KeenSense];
/// Minutes spent in vain on a fish of each tier before it asks the fisherman. A legend's facts are of no use.
const ASKS_AFTER: [u64; Tier::ALL.len()] = [5, 5, 2, 0, u64::MAX];
/// It pays for a rumour when the purse holds this many times the price.
const RUMOUR_THRIFT: u32 = 6;

impl Bot<'_> {
    pub(crate) fn run_errands(&mut self) {
        self.stall.rank = self.game.host().stall_rank();
        for id in std::mem::take(&mut self.diary.unread_quests) {
            let Some(quest) = self.content.career.quest(&id) else { continue };
            self.linger(if quest.lesson { A_LESSON } else { A_QUEST });
        }
        while let Some((scene, lines)) = self.game.host().scene_due().map(|scene| (scene.id, scene.lines().count()))
            && self.order(PeopleCommand::Finish(scene)).is_some()
        {
            self.linger(A_LINE * lines as f32);
        }
        for reward in self.content.rewards {
            self.order(Command::ClaimReward(reward.page));
        }
        for skill in SKILLS_IN_ORDER {
            while self.order(Command::Career(CareerCommand::SetRank(skill, self.game.host().rank(skill) + 1))).is_some()
            {
            }
        }
    }

    /// The first time that it goes after a body, it reads what the guide says of it.
    pub(crate) fn look_up(&mut self, body: Body) {
        if !std::mem::replace(&mut self.looked_up[body.index()], true) {
            self.linger(A_RULE);
        }
    }

    /// Buys what is worth knowing of a fish that does not come. Returns whether it heard anything.
    pub(crate) fn ask_about(&mut self, species: SpeciesId, tier: Tier) -> bool {
        let before = self.game.host().known(species);
        while self.pursuit(species).steps / MINUTE >= ASKS_AFTER[tier.index()]
            && let Some(rumour) = self.game.host().rumour(species)
            && rumour.fact != Some(Fact::Groundbait)
            && rumour.price.0 * RUMOUR_THRIFT <= self.coins()
        {
            self.visit_the_stall();
            if self.order(Command::BuyRumour(species)).is_none() {
                break;
            }
        }
        self.game.host().known(species) != before
    }
}
