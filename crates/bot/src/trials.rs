//! Ways of earning, each tried on its own. They suit a bot that already owns what it needs.

use base::{Moment, STEPS_PER_SECOND, WaterId};
use game::home::farms::{FarmCommand, FarmKind};
use game::valley::{Pot, PotCommand};
use game::{Command, Controls};
use tackle::{Flow, GearCommand, Tool};
use world::{Fixture, Plot, Point};

use crate::skill::A_SCREEN;
use crate::{Bot, HOUR, MINUTE};

/// Metres between pots.
const POTS_APART: f32 = 3.0;
/// Days of sleep that fill an unfed bait trap.
const TO_FILL_THE_TRAP: u64 = 4;
/// A pauper who has earned nothing for this long is stuck.
const DESTITUTE: u64 = 10 * MINUTE;

impl Bot<'_> {
    /// Coins an hour from fishing `water` with one flow for about `minutes`, less what the fishing used up.
    /// `None` if no known species there is fished so.
    pub fn wage(&mut self, water: WaterId, flow: Flow, minutes: u64) -> Option<f64> {
        let first = self.earner(water, Some(flow))?.1;
        self.sell_the_catch();
        self.prepare(&first)?;
        self.coins_an_hour(minutes, |bot| {
            let (_, outing) = bot.earner(water, Some(flow))?;
            bot.go_on(&outing);
            Some(())
        })
    }

    /// Coins an hour from setting every pot that `water` allows, resting until they are full and hauling them.
    pub fn wage_of_resting(&mut self, water: WaterId, minutes: u64) -> Option<f64> {
        self.travel(water)?;
        self.sell_the_catch();
        let (pot, _) = self.catalogue().tools().find(|(_, tool)| **tool == Tool::Trap)?;
        while self.game.host().pots().count() < Pot::MOST_IN_A_WATER {
            if self.game.host().spare_pots() == 0 {
                self.acquire(&pot.into())?;
            }
            let along = POTS_APART * self.game.host().pots().count() as f32;
            self.walk_to(self.game.host().water().fixture(Fixture::Stall).shift(along, 0.0));
            self.order(Command::Pot(PotCommand::Set))?;
        }
        self.coins_an_hour(minutes, |bot| {
            if let Some(ready) = bot.game.host().pots().map(Pot::ready_at).max() {
                bot.linger(A_SCREEN);
                bot.order(Command::Rest(ready));
            }
            (0..Pot::MOST_IN_A_WATER).try_for_each(|pot| bot.order(Command::Pot(PotCommand::Haul(pot))))
        })
    }

    /// Coins an hour from sleeping beside the bait trap and selling all that it gives. The bot idles between sleeps,
    /// since only time played makes the fish forget the trap. The other farms give nothing that sells.
    pub fn wage_of_trapping(&mut self, minutes: u64) -> Option<f64> {
        let rule = self.content.farming.rule(FarmKind::Trap);
        self.travel(self.content.home.id)?;
        self.sell_the_catch();
        self.acquire(&rule.item.into())?;
        let brook = Point::new(self.game.host().plot(Plot::Trap).x, 0.0);
        self.walk_to(brook);
        self.order(FarmCommand::Place)?;
        let (began, coins) = (self.clock(), self.coins());
        while self.clock() < began + minutes * MINUTE {
            self.linger(A_SCREEN);
            self.order(Command::Rest(self.game.host().now().after(TO_FILL_THE_TRAP * Moment::DAY)))?;
            self.order(FarmCommand::Collect)?;
            (0..MINUTE).for_each(|_| drop(self.step(Controls::default())));
        }
        let (fish, bait) = (self.takings().0, self.gear().count(self.catalogue(), rule.gives));
        self.trade(GearCommand::Sell(rule.gives.into(), bait))?;
        Some(f64::from(fish + self.coins() - coins) * HOUR as f64 / (self.clock() - began) as f64)
    }

    fn coins_an_hour(&mut self, minutes: u64, work: impl Fn(&mut Self) -> Option<()>) -> Option<f64> {
        let (began, coins) = (self.clock(), self.coins());
        while self.clock() < began + minutes * MINUTE {
            work(self)?;
        }
        self.sell_the_catch();
        Some((f64::from(self.coins()) - f64::from(coins)) * HOUR as f64 / (self.clock() - began) as f64)
    }

    /// Starts at `water` and uses only what is free, its purse and its tackle left alone, until it has sold a fish.
    pub fn seconds_to_earn_from_nothing(&mut self, water: WaterId) -> Option<f64> {
        self.travel(water)?;
        self.sell_the_catch();
        let began = self.clock();
        while self.gear().keepnet().fish().is_empty() {
            (self.clock() < began + DESTITUTE).then_some(())?;
            let outing = self.with_the_spare_rod()?;
            self.go_on(&outing);
        }
        self.sell_the_catch();
        Some((self.clock() - began) as f64 / f64::from(STEPS_PER_SECOND))
    }
}
