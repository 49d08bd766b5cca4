//! The requests that fishing alone cannot meet: the fire, the yard, the tank and the pond.

use base::{ItemId, Moment, Sex, Shade, SpeciesId, Tier};
use content::{FarmKind, Want};
use game::Command;
use game::home::farms::{FarmCommand, Holding};
use game::home::hut::{Brood, HutCommand, Source, Stand, TankKind};
use game::home::pond::{PondCommand, Upgrade};
use game::requests::Stage;
use tackle::Bill;
use world::Fixture;

use crate::outing::Outing;
use crate::skill::A_SCREEN;
use crate::{Bot, Diligence};

const TANK: Stand = Stand::Left;
/// It sees to its home once the purse holds this much more than it has promised.
const SPARE_COINS: u32 = 1000;
/// Pieces of food that it takes home for a farm or a tank.
const PROVISIONS: u32 = 40;
/// Nights that it sleeps on one visit before it goes back to fishing.
const LONGEST_STAY: u32 = 2 * Moment::DAYS_PER_YEAR;

impl Bot<'_> {
    /// Works at the first such request. Returns an outing if that needs a pair of fish first.
    pub(crate) fn see_to_the_home(&mut self) -> Option<Outing> {
        (self.diligence == Diligence::Thorough && self.coins() >= self.coins_promised() + SPARE_COINS).then_some(())?;
        let mut asked = self.game.host().open_requests().filter(|open| open.stage == Stage::Asked);
        let want = asked.find(|open| !open.request.wants.needs_only_fishing())?.request.wants;
        drop(asked);
        match want {
            Want::Dish(dish) => self.cook(dish),
            Want::Produce(item, _) => self.grow(item),
            Want::Bred { count, colour } => match self.house_a_pair() {
                Some(species) => return self.go_after(species, &self.shelf()),
                None => self.breed(count, colour),
            },
            Want::Fish(_) | Want::Legend(_) | Want::Coins(_) => None,
        };
        self.see_people();
        None
    }

    fn cook(&mut self, dish: ItemId) -> Option<()> {
        self.stock_up(&self.content.camp.dish(dish)?.needs)?;
        self.walk_to(self.game.host().water().fixture(Fixture::Campfire));
        self.linger(A_SCREEN);
        self.order(Command::Cook(dish))
    }

    /// Sows or feeds whatever gives `item`, and sleeps until there is some.
    fn grow(&mut self, item: ItemId) -> Option<()> {
        let farming = self.content.farming;
        let holding = match farming.crops.iter().position(|crop| crop.gives == item) {
            Some(bed) => {
                let seed = farming.crops[bed].seed;
                self.stock_up(&Bill::from([(seed, 1)]))?;
                self.work_at(Holding::Bed(bed), FarmCommand::Sow(seed));
                Holding::Bed(bed)
            }
            None => {
                let kind = FarmKind::ALL.into_iter().find(|&kind| farming.rule(kind).gives == item)?;
                let (rule, holding) = (farming.rule(kind), Holding::Farm(kind));
                let food = *rule.food.first()?;
                self.stock_up(&Bill::from([(rule.item, 1), (food, PROVISIONS)]))?;
                self.work_at(holding, FarmCommand::Place);
                self.work_at(holding, FarmCommand::Feed(food.into(), self.game.host().farm(kind).room_for_food(rule)));
                holding
            }
        };
        self.sleep_until(|bot| bot.game.host().has_a_yield(holding))?;
        self.work_at(holding, FarmCommand::Collect)
    }

    fn work_at(&mut self, holding: Holding, command: FarmCommand) -> Option<()> {
        self.travel(self.content.home.id)?;
        self.walk_to(self.game.host().plot(holding.plot()));
        self.order(command)
    }

    /// A night at a time. `has_come` may see to the chores each morning.
    fn sleep_until(&mut self, mut has_come: impl FnMut(&mut Self) -> bool) -> Option<()> {
        for _ in 0..LONGEST_STAY {
            if has_come(self) {
                return Some(());
            }
            self.order(Command::Sleep(self.game.host().now().after(Moment::DAY)))?;
        }
        None
    }

    /// Moves a grown fish of each sex from the net to the tank. Returns their species while one is still to be caught.
    fn house_a_pair(&mut self) -> Option<SpeciesId> {
        let commons = self.game.host().page(self.content.waters[0].id).filter(|card| card.tier == Tier::Common);
        let breed = commons.filter_map(|card| card.revealed()).max_by(|a, b| a.abundance.total_cmp(&b.abundance))?;
        let (species, maturity) = (breed.id, breed.maturity);
        let is_housed = |bot: &Self, sex| {
            let residents = bot.game.host().hut().tank(TANK).map_or(&[][..], |tank| tank.residents());
            residents.iter().filter_map(|it| it.being.fish()).any(|fish| fish.genes.sex == sex)
        };
        for sex in Sex::ALL {
            let suits =
                |fish: base::Specimen| (fish.species, fish.genes.sex) == (species, sex) && fish.weight >= maturity;
            let netted = self.gear().keepnet().fish().iter().position(|netted| suits(netted.fish));
            if let Some(which) = netted.filter(|_| !is_housed(self, sex)) {
                self.set_up_the_tank();
                self.order(HutCommand::House(TANK, Source::Keepnet(which)));
            }
        }
        Sex::ALL.into_iter().any(|sex| !is_housed(self, sex)).then_some(species)
    }

    fn set_up_the_tank(&mut self) -> Option<()> {
        if self.game.host().hut().tank(TANK).is_none() {
            self.stock_up(&Bill::from([(TankKind::Large.item(), 1), (Upgrade::SnagPile.item(), 1)]))?;
        }
        self.travel(self.content.home.id)?;
        self.linger(A_SCREEN);
        self.order(HutCommand::Place(TANK));
        self.order(HutCommand::Fit(TANK, Upgrade::SnagPile))
    }

    /// Raises one brood. If it will do it grows up in the pond, and `count` of it are netted.
    fn breed(&mut self, count: u32, colour: bool) -> Option<()> {
        let (food, home) = (self.feed()?, self.content.home.id);
        self.sell_the_catch();
        self.stock_up(&Bill::from([(food, PROVISIONS)]))?;
        self.travel(home)?;
        self.sleep_until(|bot| {
            bot.order(HutCommand::Feed(TANK, food.into()));
            bot.order(HutCommand::ChangeWater(TANK));
            matches!(bot.game.host().hut().tank(TANK).and_then(|tank| tank.brood()), Some(Brood::Fry { .. }))
        })?;
        self.order(HutCommand::Collect(TANK))?;
        let (jar, fry) = self.game.host().fry().iter().copied().enumerate().next_back()?;
        (!colour || fry.morph.is_some() || fry.shade != Shade::Plain).then_some(())?;
        self.order(PondCommand::Dig);
        self.order(PondCommand::ReleaseFry(jar))?;
        self.sleep_until(|bot| bot.game.host().stocked(home).all(|it| it.is_grown(bot.game.host().now())))?;
        (0..count)
            .try_for_each(|_| self.order(PondCommand::Net(self.game.host().stocked(home).count().checked_sub(1)?)))
    }
}
