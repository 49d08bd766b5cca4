//! The stall: where it is, how far its stock has grown, and what it pays for fish.

use std::collections::BTreeSet;

use base::{Coins, Grade, Specimen, Tier};
use tackle::Done;
use world::Fixture;

use crate::{AnglerId, Event, Game, Mode, Refusal};

const TOP_RANK: usize = 5;
const COINS_BY_TIER: [f32; Tier::ALL.len()] = [7.0, 15.0, 32.0, 70.0, 240.0];
const PREMIUM_BY_GRADE: [f32; Grade::ALL.len()] = [1.0, 1.5, 2.5];
/// Added to the root of a fish's kilograms, so that a tiddler is worth the walk.
const WORTH_OF_ANY_FISH: f32 = 0.7;
/// Each later water pays this much more, as its tackle costs more.
const RISE_PER_WATER: f32 = 0.35;

impl Game {
    /// One rank for each open water, up to five.
    pub fn stall_rank(&self) -> u8 {
        self.content.built_in().waters.iter().filter(|water| self.check_open(water.id).is_ok()).count().min(TOP_RANK)
            as u8
    }

    /// In a sandbox the stall is everywhere.
    pub fn check_at_stall(&self, who: AnglerId) -> Result<(), Refusal> {
        let near = self.fixture_at_hand(who) == Some(Fixture::Stall);
        if near || self.mode() == Mode::Sandbox { Ok(()) } else { Err(Refusal::NotAtTheStall) }
    }

    /// What the stall pays for `fish`.
    pub fn fish_price(&self, fish: &Specimen) -> Coins {
        let Some(species) = self.species(fish.species) else { return Coins(0) };
        let stage = self.content.built_in().waters.iter().position(|water| water.id == species.water).unwrap_or(0);
        let coins = COINS_BY_TIER[species.tier.index()]
            * (WORTH_OF_ANY_FISH + fish.weight.kg().sqrt())
            * PREMIUM_BY_GRADE[species.size.grade(fish.weight).index()]
            * (1.0 + RISE_PER_WATER * stage as f32);
        Coins(coins.round() as u32)
    }

    pub(crate) fn check_sell_fish(&self, who: AnglerId, fish: &BTreeSet<usize>) -> Result<(), Refusal> {
        self.check_at_stall(who)?;
        let netted = self.gear(who).keepnet().fish().len();
        fish.last().filter(|&&last| last < netted).map(drop).ok_or(Refusal::Unknown)
    }

    pub(crate) fn sell_fish(&mut self, who: AnglerId, fish: &BTreeSet<usize>) {
        let (gear, _) = self.gear_mut(who);
        let sold: Vec<_> = fish.iter().rev().filter_map(|&which| gear.take_fish(which)).collect();
        let coins = Coins(sold.iter().map(|fish| self.fish_price(fish).0).sum());
        self.gear_mut(who).0.earn(coins);
        self.tell(who, Event::Gear(Done::Sold(coins)));
    }
}

#[cfg(test)]
mod tests {
    use base::{ItemId, STEPS_PER_SECOND};
    use tackle::{Hitch, Order};

    use super::*;
    use crate::fishing::Script;
    use crate::testing::{ME, career, median_of, new_game};
    use crate::{Command, Inputs};

    fn commons(game: &Game) -> Vec<Specimen> {
        game.species_at(game.water().id).filter(|species| species.tier == Tier::Common).map(median_of).collect()
    }

    #[test]
    fn one_of_each_pond_common_pays_for_a_bamboo_rod() {
        let mut game = career();
        let catch = commons(&game);
        catch.iter().for_each(|&fish| _ = game.gear_mut(ME).0.keep(fish));
        let sell = Command::SellFish((0..catch.len()).collect());
        assert_eq!(game.check(ME, &sell), Err(Refusal::NotAtTheStall));
        game.place(ME, game.water().fixture(Fixture::Stall));
        let buy = |id| Command::from(Order::Buy(ItemId::of(id), 1));
        assert_eq!(game.check(ME, &buy("rod_bamboo")), Err(Refusal::Gear(Hitch::TooDear(Coins(50)))));
        game.step(&Inputs::command(sell.clone()));
        assert_eq!(game.check(ME, &sell), Err(Refusal::Unknown), "the net is empty");
        game.step(&Inputs::command(buy("rod_bamboo")));
        let (_, bamboo) = game.gear(ME).rods().nth(1).unwrap();
        assert!(bamboo.kit.setup(game.catalogue()).is_ok(), "it comes ready to cast");
        assert_eq!(game.check(ME, &buy("rod_spinning")), Err(Refusal::Gear(Hitch::Rank(2))));
    }

    #[test]
    fn ten_minutes_with_the_first_kit_pay_for_a_better_rod() {
        for seed in 1..=3 {
            let (mut game, mut script) = (new_game(seed, Mode::Career), Script::new(seed));
            script.catch = Some(crate::fishing::FishingCommand::Keep);
            while game.played() < 10 * 60 * u64::from(STEPS_PER_SECOND) && !game.gear(ME).keepnet().overflows() {
                script.step(&mut game);
            }
            let earned: u32 = game.gear(ME).keepnet().fish().iter().map(|netted| game.fish_price(&netted.fish).0).sum();
            assert!(Coins(earned) >= game.bench().quote(ItemId::of("rod_bamboo"), 1).unwrap(), "{earned} coins");
        }
    }

    #[test]
    fn prime_and_trophy_fish_pay_a_premium() {
        let game = career();
        let fish = commons(&game)[0];
        let size = game.species(fish.species).unwrap().size;
        let price = |grams| game.fish_price(&Specimen { weight: base::Grams(grams), ..fish }).0 as f32;
        for threshold in [size.prime_from().0, size.trophy_from().0] {
            assert!(price(threshold) > 1.3 * price(threshold - 1));
        }
    }
}
