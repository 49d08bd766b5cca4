use base::{Grams, ItemId, STEPS_PER_SECOND, Specimen, Tier, WaterId};
use tackle::{Hitch, Order};

use super::*;
use crate::fishing::Script;
use crate::testing::{ME, career, median_of, new_game};
use crate::{Command, Inputs, PotCommand};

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
    assert_eq!(game.check(ME, &sell), Err(Refusal::Unknown), "those fish are gone");
    assert_eq!(game.check(ME, &Command::SellFish([].into())), Err(MarketRefusal::NothingToSell.into()));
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
        let earned = game.catch_price(ME, &(0..game.gear(ME).keepnet().fish().len()).collect()).0;
        assert!(Coins(earned) >= game.bench().quote(ItemId::of("rod_bamboo"), 1).unwrap(), "{earned} coins");
    }
}

#[test]
fn prime_and_trophy_fish_pay_a_premium() {
    let game = career();
    let fish = commons(&game)[0];
    let size = game.species(fish.species).unwrap().size;
    let price = |grams| game.fish_price(&Specimen { weight: Grams(grams), ..fish }).0 as f32;
    for threshold in [size.prime_from().0, size.trophy_from().0] {
        assert!(price(threshold) > 1.3 * price(threshold - 1));
    }
}

fn at_the_stall() -> Game {
    let mut game = career();
    game.place(ME, game.water().fixture(Fixture::Stall));
    game
}

/// The coins that `command` brings.
fn takings(game: &mut Game, command: impl Into<Command>) -> i64 {
    let (before, command) = (game.gear(ME).coins().0, command.into());
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command));
    i64::from(game.gear(ME).coins().0) - i64::from(before)
}

fn net(game: &mut Game, fish: impl IntoIterator<Item = Specimen>) {
    fish.into_iter().for_each(|fish| _ = game.gear_mut(ME).0.keep(fish));
}

#[test]
fn a_price_sags_with_each_sale_to_half_and_comes_back_whether_one_waits_or_sleeps() {
    let mut game = at_the_stall();
    let [fish, other] = [0, 1].map(|which| Specimen { weight: Grams(90_000), ..commons(&game)[which] });
    let (full, others) = (i64::from(game.fish_price(&fish).0), game.fish_price(&other));
    net(&mut game, [fish; 60]);
    let mut at_once = game.clone();
    let prices: Vec<_> = (0..60).map(|_| takings(&mut game, Command::SellFish([0].into()))).collect();
    assert!(prices[0] == full && prices[1] < full && prices.iter().rev().is_sorted());
    assert!((prices[59] - full / 2).abs() <= 1 && game.fish_price(&other) == others);
    assert_eq!(takings(&mut at_once, Command::SellFish((0..60).collect())), prices.iter().sum::<i64>());

    let soon = game.now().after(120);
    let foretold = game.demand(fish.species, 0, soon);
    crate::testing::hold(&mut game, Default::default(), 2);
    takings(&mut at_once, Command::Rest(soon));
    assert_eq!([&game, &at_once].map(|game| game.demand(fish.species, 0, soon)), [foretold; 2]);
    takings(&mut game, Command::Rest(Moment::at(6, 0)));
    assert_eq!(i64::from(game.fish_price(&fish).0), full);
}

#[test]
fn a_sale_spares_favourites_and_the_lightest_fish_that_fill_the_order() {
    let mut game = at_the_stall();
    let order = game.daily_order().unwrap();
    let usual = median_of(game.species(order.species).unwrap());
    let weighing = |over: i32| Specimen { weight: Grams(order.least.0.saturating_add_signed(over)), ..usual };
    net(&mut game, [-1, 0, 1, 9].map(weighing));
    takings(&mut game, Order::Favour(1));
    assert_eq!(game.check(ME, &Command::FillOrder), Err(MarketRefusal::OrderShort.into()));
    net(&mut game, [2, 3].map(weighing));
    assert_eq!((game.ordered_fish(ME), game.fish_for_sale(ME)), ([2, 4, 5].into(), [0, 3].into()));

    assert!(order.pays.0 > 2 * game.catch_price(ME, &game.ordered_fish(ME)).0);
    assert_eq!(takings(&mut game, Command::FillOrder), i64::from(order.pays.0));
    assert_eq!(game.check(ME, &Command::FillOrder), Err(MarketRefusal::OrderFilled.into()));
    assert_eq!(game.fish_for_sale(ME), [0, 2].into());
}

#[test]
fn the_order_takes_no_fish_that_was_bred() {
    let mut game = at_the_stall();
    let usual = median_of(game.species(game.daily_order().unwrap().species).unwrap());
    net(&mut game, [Specimen { genes: base::Genes { bred: true, ..usual.genes }, ..usual }, usual]);
    assert_eq!(game.ordered_fish(ME), [1].into());
}

#[test]
fn each_day_brings_an_order_within_reach() {
    let (mut game, mut ordered) = (at_the_stall(), std::collections::BTreeSet::new());
    for day in 1..=24 {
        takings(&mut game, Command::Rest(Moment::at(day, 0)));
        let order = game.daily_order().unwrap();
        let species = game.species(order.species).unwrap();
        assert!(species.first_catch && species.water == game.water().id && order.least <= species.size.median);
        ordered.insert(order.species);
    }
    assert!(ordered.len() > 1);
}

#[test]
fn rumours_fill_a_card_one_fact_at_a_time_and_only_for_open_waters() {
    let mut game = at_the_stall();
    let fish = commons(&game)[0].species;
    game.gear_mut(ME).0.earn(Coins(1000));
    assert_eq!(takings(&mut game, Command::BuyRumour(fish)), -5);
    assert_eq!(game.known(fish).iter().collect::<Vec<_>>(), [Fact::Bait]);
    (1..Fact::ALL.len()).for_each(|_| _ = takings(&mut game, Command::BuyRumour(fish)));
    assert_eq!((game.known(fish), game.rumour(fish)), (bite::Facts::ALL, None));
    let far = game.species_at(WaterId::of("estuary")).next().unwrap().id;
    assert!(game.rumour(far).is_some() && game.check(ME, &Command::BuyRumour(far)).is_err());
}

#[test]
fn resting_beside_pots_earns_less_than_the_first_kit() {
    const MINUTES: u32 = 4;
    let mut game = crate::testing::sandbox_at("estuary");
    takings(&mut game, PotCommand::Set);
    let mut minute = || -> i64 {
        let round = |_| {
            let morning = Command::Rest(game.now().after(Moment::DAY));
            takings(&mut game, morning);
            crate::testing::hold(&mut game, Default::default(), 2);
            takings(&mut game, PotCommand::Haul(0))
        };
        (0..30).map(round).sum()
    };
    assert!(minute() > 200, "the purse starts full");
    let collected: i64 = (0..MINUTES).map(|_| minute()).sum();

    let (mut game, mut script, mut fished) = (career(), Script::new(1), 0);
    script.catch = Some(crate::fishing::FishingCommand::Keep);
    while game.played() < u64::from(MINUTES * 60 * STEPS_PER_SECOND) {
        script.step(&mut game);
        if !game.gear(ME).keepnet().fish().is_empty() {
            fished += i64::from(game.catch_price(ME, &[0].into()).0);
            game.sell_fish(ME, &[0].into());
        }
    }
    assert!(0 < collected && collected < fished, "{collected} from pots, {fished} from fishing");
}
