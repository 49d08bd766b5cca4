//! What the bot attends to between outings: quests, scenes, skills, rewards and rumours.

use base::{Body, SpeciesId, Tier};
use bite::Fact;
use game::Command;
use game::career::{CareerCommand, Skill};

use crate::skill::{A_LESSON, A_QUEST, A_RULE};
use crate::{Bot, MINUTE};

/// Where its points go, in order: to shorter waits, and to the two knacks that win fights.
const PATHS: [(Skill, u32); 4] = [
    (Skill::Naturalist, Skill::TOP_RANK),
    (Skill::SteadyHand, Skill::KNACK_RANK),
    (Skill::KeenSense, Skill::TOP_RANK),
    (Skill::Finesse, Skill::KNACK_RANK),
];
/// Minutes spent in vain on a fish of each tier before it asks the fisherman. A legend's facts are of no use.
const ASKS_AFTER: [u64; Tier::ALL.len()] = [5, 5, 2, 0, u64::MAX];
/// It pays for a rumour when the purse holds this many times the price.
const RUMOUR_THRIFT: u32 = 6;

impl Bot<'_> {
    pub(crate) fn run_errands(&mut self) {
        self.see_people();
        self.stall.rank = self.game.host().stall_rank();
        for id in std::mem::take(&mut self.diary.unread_quests) {
            let Some(quest) = self.content.career.quest(&id) else { continue };
            self.linger(if quest.lesson { A_LESSON } else { A_QUEST });
        }
        self.visit_the_aquarium();
        for reward in self.content.rewards {
            self.order(Command::ClaimReward(reward.page));
        }
        // It saves up for a knack rather than spend on a later path.
        while let Some((skill, _)) = PATHS.into_iter().find(|&(skill, rank)| self.game.host().rank(skill) < rank)
            && self.order(Command::Career(CareerCommand::SetRank(skill, self.game.host().rank(skill) + 1))).is_some()
        {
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
