//! How full each page of the album is, and the reward for filling one.

use content::Page;

use crate::{AnglerId, Event, Game, Refusal};

impl Game {
    /// How many of a page's kinds have been caught, and how many it has.
    pub fn page_progress(&self, page: Page) -> (usize, usize) {
        match page {
            // A pack's water has no page of its own, so its fish are counted where they live.
            Page::Water(water) if self.content.built_in().water(water).is_none() => {
                (self.locals(water).filter(|species| self.log().has(species.id)).count(), self.locals(water).count())
            }
            Page::Water(water) => (self.found_at(water), self.species_at(water).count()),
            Page::Traps => {
                let creatures = &self.content.built_in().creatures;
                (
                    creatures.iter().filter(|creature| self.creature_record(creature.id).is_some()).count(),
                    creatures.len(),
                )
            }
        }
    }

    pub(crate) fn check_claim(&self, page: Page) -> Result<(), Refusal> {
        self.content.reward(page).ok_or(Refusal::Unknown)?;
        match self.page_progress(page) {
            _ if self.state.rewarded.contains(&page) => Err(Refusal::RewardTaken),
            (found, total) if found < total => Err(Refusal::PageNotFull { missing: total - found }),
            _ => Ok(()),
        }
    }

    pub(crate) fn claim(&mut self, who: AnglerId, page: Page) {
        let Some(&reward) = self.content.reward(page) else { return };
        self.state.rewarded.insert(page);
        for angler in self.angler_ids() {
            let (gear, catalogue) = self.gear_mut(angler);
            gear.earn(reward.coins);
            gear.receive(catalogue, reward.gift.into(), 1);
        }
        self.tell(who, Event::Rewarded(reward));
    }

    /// Called when a new kind goes onto `page`.
    pub(crate) fn page_grew(&mut self, who: AnglerId, page: Page) {
        if self.check_claim(page).is_ok() {
            self.tell(who, Event::PageFilled(page));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career, median_of};
    use crate::{Command, Inputs};

    #[test]
    fn a_full_page_is_announced_once_and_pays_once() {
        let mut game = career();
        let (page, spot) = (Page::Water(game.water().id), game.spot(ME).id);
        let (claim, reward) = (Command::ClaimReward(page), *game.content().reward(page).unwrap());
        let fish: Vec<_> = game.species_at(game.water().id).map(median_of).collect();
        fish[1..].iter().for_each(|&fish| _ = game.record(ME, fish, spot));
        assert_eq!(game.check(ME, &claim), Err(Refusal::PageNotFull { missing: 1 }));

        (0..2).for_each(|_| _ = game.record(ME, fish[0], spot));
        let purse = game.gear(ME).coins();
        let events = game.step(&Inputs::command(claim.clone()));
        assert_eq!(events.iter().filter(|(_, event)| *event == Event::PageFilled(page)).count(), 1);
        assert_eq!(game.gear(ME).coins().0, purse.0 + reward.coins.0);
        assert_eq!(game.gear(ME).count(game.catalogue(), reward.gift), 1);

        let reopened = Game::restore(game.content().clone(), game.saved().clone()).unwrap();
        assert_eq!(reopened.check(ME, &claim), Err(Refusal::RewardTaken));
        assert_eq!(reopened.check(ME, &Command::ClaimReward(Page::Traps)), Err(Refusal::PageNotFull { missing: 10 }));
    }
}
