//! How full each page of the album is, and the reward for filling one.

use base::WaterId;
use content::Page;

use super::Career;
use crate::anglers::Anglers;
use crate::environment::Environment;
use crate::outbox::Outbox;
use crate::{AnglerId, Event, Refusal};

impl Career {
    /// How many species of a water's page have been caught.
    pub(crate) fn found_at(&self, water: WaterId, env: &Environment) -> usize {
        env.roster().page(water).filter(|species| self.log.has(species.id)).count()
    }

    /// How many of a page's kinds have been caught, and how many it has.
    pub(crate) fn page_progress(&self, page: Page, env: &Environment) -> (usize, usize) {
        let built_in = env.content().built_in();
        match page {
            // A pack's water has no page of its own, so its fish are counted where they live.
            Page::Water(water) if built_in.water(water).is_none() => {
                let locals = env.roster().locals(water);
                (locals.clone().filter(|species| self.log.has(species.id)).count(), locals.count())
            }
            Page::Water(water) => (self.found_at(water, env), env.roster().page(water).count()),
            Page::Traps => {
                let trapped = built_in.creatures.iter().filter(|creature| self.log.creature(creature.id).is_some());
                (trapped.count(), built_in.creatures.len())
            }
        }
    }

    pub(crate) fn check_claim(&self, page: Page, env: &Environment) -> Result<(), Refusal> {
        env.content().reward(page).ok_or(Refusal::Unknown)?;
        match self.page_progress(page, env) {
            _ if self.rewarded.contains(&page) => Err(Refusal::RewardTaken),
            (found, total) if found < total => Err(Refusal::PageNotFull { missing: total - found }),
            _ => Ok(()),
        }
    }

    pub(crate) fn claim(
        &mut self,
        who: AnglerId,
        page: Page,
        env: &Environment,
        anglers: &mut Anglers,
        out: &mut Outbox,
    ) {
        let Some(&reward) = env.content().reward(page) else { return };
        self.rewarded.insert(page);
        anglers.reward_all(env, reward.coins, [(reward.gift, 1)].into_iter());
        out.tell(who, Event::Rewarded(reward));
    }

    /// Called when a new kind goes onto `page`.
    pub(super) fn announce_if_full(&self, who: AnglerId, page: Page, env: &Environment, out: &mut Outbox) {
        if self.check_claim(page, env).is_ok() {
            out.tell(who, Event::PageFilled(page));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career, median_of};
    use crate::{Command, Game, Inputs};

    #[test]
    fn a_full_page_is_announced_once_and_pays_once() {
        let mut game = career();
        let (page, spot) = (Page::Water(game.host().water().id), game.host().spot().id);
        let (claim, reward) = (Command::ClaimReward(page), *game.content().reward(page).unwrap());
        let fish: Vec<_> = game.truth().species_at(game.host().water().id).map(median_of).collect();
        fish[1..].iter().for_each(|&fish| _ = game.record(fish, spot));
        assert_eq!(game.check(ME, &claim), Err(Refusal::PageNotFull { missing: 1 }));

        (0..2).for_each(|_| _ = game.record(fish[0], spot));
        let purse = game.host().gear().coins();
        let events = game.step(&Inputs::command(claim.clone()));
        assert_eq!(events.iter().filter(|(_, event)| *event == Event::PageFilled(page)).count(), 1);
        assert_eq!(game.host().gear().coins().0, purse.0 + reward.coins.0);
        assert_eq!(game.host().gear().count(game.host().catalogue(), reward.gift), 1);

        let reopened = Game::restore(game.content().clone(), game.saved()).unwrap();
        assert_eq!(reopened.check(ME, &claim), Err(Refusal::RewardTaken));
        assert_eq!(reopened.check(ME, &Command::ClaimReward(Page::Traps)), Err(Refusal::PageNotFull { missing: 10 }));
    }
}
