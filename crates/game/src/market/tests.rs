use base::{Genes, Grams, ItemId, STEPS_PER_SECOND, Specimen, Tier, WaterId};
use tackle::{GearCommand, GearError};
use world::Fixture;

use super::*;
use crate::testing::{ME, career, median_of, new_game};
use crate::valley::PotCommand;
use crate::{Command, Game, Inputs, Mode, Script};

fn commons(game: &Game) -> Vec<Specimen> {
    game.truth()
        .species_at(game.host().water().id)
        .filter(|species| species.tier == Tier::Common)
        .map(median_of)
        .collect()
}

#[test]
fn one_of_each_pond_common_pays_for_a_bamboo_rod() {
    let mut game = career();
    let catch = commons(&game);
    catch.iter().for_each(|&fish| _ = game.gear_mut(ME).0.keep(fish));
    let sell = Command::SellFish((0..catch.len()).collect());
    assert_eq!(game.check(ME, &sell), Err(Refusal::NotAtTheStall));
    game.place(ME, game.host().water().fixture(Fixture::Stall));
    let buy = |id| Command::from(GearCommand::Buy(ItemId::of(id), 1));
    assert_eq!(game.check(ME, &buy("rod_bamboo")), Err(Refusal::Gear(GearError::TooDear(Coins(50)))));
    game.step(&Inputs::command(sell.clone()));
    assert_eq!(game.check(ME, &sell), Err(Refusal::Unknown), "those fish are gone");
    assert_eq!(game.check(ME, &Command::SellFish([].into())), Err(MarketRefusal::NothingToSell.into()));
    game.step(&Inputs::command(buy("rod_bamboo")));
    let (_, bamboo) = game.host().gear().rods().nth(1).unwrap();
    assert!(bamboo.kit.setup(game.host().catalogue()).is_ok(), "it comes ready to cast");
    assert_eq!(game.check(ME, &buy("rod_spinning")), Err(Refusal::Gear(GearError::Rank(2))));
}

#[test]
fn ten_minutes_with_the_first_kit_pay_for_a_better_rod() {
    for seed in 1..=3 {
        let (mut game, mut script) = (new_game(seed, Mode::Career), Script::new(seed));
        script.catch = Some(crate::fishing::FishingCommand::Keep);
        while game.host().played() < 10 * 60 * u64::from(STEPS_PER_SECOND) && !game.host().gear().keepnet().overflows()
        {
            script.step(&mut game);
        }
        let earned = game.host().catch_price(&(0..game.host().gear().keepnet().fish().len()).collect()).0;
        assert!(Coins(earned) >= game.host().bench().quote(ItemId::of("rod_bamboo"), 1).unwrap(), "{earned} coins");
    }
}

#[test]
fn a_fish_of_424_g_pays_well_over_twice_what_one_of_23_g_does() {
    let game = career();
    let heaviest_common = *commons(&game).last().unwrap();
    let price = |grams| game.host().fish_price(&Specimen { weight: Grams(grams), ..heaviest_common }).0;
    assert!(2 * price(424) > 5 * price(23) && price(23) > 0, "{} and {} coins", price(424), price(23));
}

#[test]
fn prime_and_trophy_fish_pay_a_premium() {
    let game = career();
    let fish = commons(&game)[0];
    let size = game.truth().species(fish.species).unwrap().size;
    let price = |grams| game.host().fish_price(&Specimen { weight: Grams(grams), ..fish }).0 as f32;
    for threshold in [size.prime_from().0, size.trophy_from().0] {
        assert!(price(threshold) > 1.3 * price(threshold - 1));
    }
}

fn at_the_stall() -> Game {
    let mut game = career();
    game.place(ME, game.host().water().fixture(Fixture::Stall));
    game
}

/// The coins that `command` brings.
fn takings(game: &mut Game, command: impl Into<Command>) -> i64 {
    let (before, command) = (game.host().gear().coins().0, command.into());
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command));
    i64::from(game.host().gear().coins().0) - i64::from(before)
}

fn net(game: &mut Game, fish: impl IntoIterator<Item = Specimen>) {
    fish.into_iter().for_each(|fish| _ = game.gear_mut(ME).0.keep(fish));
}

#[test]
fn a_price_sags_with_each_sale_to_half_and_comes_back_whether_one_waits_or_sleeps() {
    let mut game = at_the_stall();
    let [fish, other] = [0, 1].map(|which| Specimen { weight: Grams(90_000), ..commons(&game)[which] });
    let (full, others) = (i64::from(game.host().fish_price(&fish).0), game.host().fish_price(&other));
    net(&mut game, [fish; 60]);
    let mut at_once = game.clone();
    let prices: Vec<_> = (0..60).map(|_| takings(&mut game, Command::SellFish([0].into()))).collect();
    assert!(prices[0] == full && prices[1] < full && prices.iter().rev().is_sorted());
    assert!((prices[59] - full / 2).abs() <= 1 && game.host().fish_price(&other) == others);
    assert_eq!(takings(&mut at_once, Command::SellFish((0..60).collect())), prices.iter().sum::<i64>());

    let soon = game.host().now().after(120);
    let foretold = game.host().demand(fish.species, 0, soon);
    crate::testing::hold(&mut game, Default::default(), 2);
    takings(&mut at_once, Command::Rest(soon));
    assert_eq!([&game, &at_once].map(|game| game.host().demand(fish.species, 0, soon)), [foretold; 2]);
    takings(&mut game, Command::Rest(Moment::at(6, 0)));
    assert_eq!(i64::from(game.host().fish_price(&fish).0), full);
}

#[test]
fn a_sale_spares_favourites_and_the_lightest_fish_that_fill_the_order() {
    let mut game = at_the_stall();
    let order = game.host().daily_order().unwrap();
    let usual = median_of(game.truth().species(order.species).unwrap());
    let weighing = |over: i32| Specimen { weight: Grams(order.least.0.saturating_add_signed(over)), ..usual };
    net(&mut game, [-1, 0, 1, 9].map(weighing));
    takings(&mut game, GearCommand::Favour(1));
    assert_eq!(game.check(ME, &Command::FillOrder), Err(MarketRefusal::OrderShort.into()));
    net(&mut game, [2, 3].map(weighing));
    assert_eq!((game.host().ordered_fish(), game.host().fish_for_sale()), ([2, 4, 5].into(), [0, 3].into()));

    assert!(order.pays.0 > 2 * game.host().catch_price(&game.host().ordered_fish()).0);
    assert_eq!(takings(&mut game, Command::FillOrder), i64::from(order.pays.0));
    assert_eq!(game.check(ME, &Command::FillOrder), Err(MarketRefusal::OrderFilled.into()));
    assert_eq!(game.host().fish_for_sale(), [0, 2].into());
}

#[test]
fn the_order_takes_no_fish_that_was_bred() {
    let mut game = at_the_stall();
    let usual = median_of(game.truth().species(game.host().daily_order().unwrap().species).unwrap());
    net(&mut game, [Specimen { genes: Genes { bred: true, ..usual.genes }, ..usual }, usual]);
    assert_eq!(game.host().ordered_fish(), [1].into());
}

#[test]
fn the_button_that_sells_the_catch_spares_anything_rare() {
    let mut game = at_the_stall();
    let ordered = game.host().daily_order().unwrap().species;
    let plain: Vec<_> = commons(&game).into_iter().filter(|fish| fish.species != ordered).collect();
    let of_tier = |tier| median_of(game.truth().album().species.iter().find(|species| species.tier == tier).unwrap());
    let size = |fish: Specimen| game.truth().species(fish.species).unwrap().size;
    let record = Specimen { weight: size(plain[1]).prime_from(), ..plain[1] };
    let fish = [
        (plain[0], None),
        (of_tier(Tier::Legend), Some(Spared::Legend)),
        (game.truth().named_specimens()[0].fish, Some(Spared::Named)),
        (
            Specimen { genes: Genes { morph: Some(base::Morph::Albino), ..plain[0].genes }, ..plain[0] },
            Some(Spared::Morph),
        ),
        (record, Some(Spared::Record)),
        (Specimen { weight: size(plain[0]).trophy_from(), ..plain[0] }, Some(Spared::Trophy)),
        (of_tier(Tier::Rare), Some(Spared::Rare)),
        (of_tier(Tier::Epic), Some(Spared::Rare)),
    ];
    [record, plain[0]].into_iter().for_each(|fish| _ = game.record(fish, game.host().spot().id));
    net(&mut game, fish.map(|(fish, _)| fish));
    assert_eq!(game.host().spared(), fish.map(|(_, reason)| reason));
    assert_eq!(game.host().fish_for_sale(), [0].into());
    assert_eq!(game.host().fish_for_sale_with_the_rare(), [0, 3, 4, 5, 6, 7].into());
}

#[test]
fn the_order_takes_a_rare_colour_only_for_want_of_a_plain_fish() {
    let mut game = at_the_stall();
    let usual = median_of(game.truth().species(game.host().daily_order().unwrap().species).unwrap());
    let gilded = Specimen { genes: Genes { morph: Some(base::Morph::Gilded), ..usual.genes }, ..usual };
    net(&mut game, [gilded, usual, usual, usual]);
    assert_eq!(game.host().ordered_fish(), [1, 2, 3].into());
}

#[test]
fn every_kind_of_trade_is_taken_back_exactly_with_its_glut_quests_and_rewards() {
    let mut game = at_the_stall();
    let usual = median_of(game.truth().species(game.host().daily_order().unwrap().species).unwrap());
    net(&mut game, [usual; 4].into_iter().chain([Specimen { genes: Genes { bred: true, ..usual.genes }, ..usual }]));
    game.gear_mut(ME).0.earn(Coins(500));
    let trades: [Command; 6] = [
        Command::FillOrder,
        Command::SellFish([0, 1].into()),
        GearCommand::Buy(ItemId::of("rod_bamboo"), 1).into(),
        GearCommand::Buy(ItemId::of("corn"), 10).into(),
        GearCommand::Sell(ItemId::of("corn").into(), 4).into(),
        GearCommand::SellRod(game.host().gear().held()).into(),
    ];
    let mut before = Vec::new();
    for trade in trades {
        before.push(game.saved());
        takings(&mut game, trade);
    }
    assert!(game.host().tally(content::Deed::Sell) > 0);
    while let Some(earlier) = before.pop() {
        takings(&mut game, Command::TakeBack);
        assert!(game.saved() == earlier, "with {} trades left", before.len());
    }
    assert_eq!(game.check(ME, &Command::TakeBack), Err(MarketRefusal::NothingToTakeBack.into()));
}

#[test]
fn a_trade_taken_back_in_the_same_step_counts_for_nothing() {
    let mut game = at_the_stall();
    let fish = commons(&game)[0];
    net(&mut game, [fish]);
    let (before, commands) = (game.saved(), vec![(ME, Command::SellFish([0].into())), (ME, Command::TakeBack)]);
    game.step(&Inputs { commands, paused: true, ..Inputs::default() });
    assert!(game.saved() == before);
}

#[test]
fn taking_back_keeps_a_rumour_paid_for_and_a_favourite_marked() {
    let mut game = at_the_stall();
    let fish = commons(&game);
    net(&mut game, [Specimen { weight: Grams(90_000), ..fish[0] }, fish[1]]);
    takings(&mut game, Command::BuyRumour(fish[2].species));
    let purse = game.host().gear().coins();
    takings(&mut game, Command::SellFish([0].into()));
    takings(&mut game, GearCommand::Favour(0));
    takings(&mut game, Command::BuyRumour(fish[2].species));
    let mut spendthrift = game.clone();
    takings(&mut game, Command::TakeBack);
    assert_eq!((game.host().gear().coins().0, game.host().known(fish[2].species).iter().count()), (purse.0 - 5, 2));
    assert_eq!(game.host().gear().keepnet().fish().iter().map(|it| it.favourite).collect::<Vec<_>>(), [false, true]);

    for rumour in fish.iter().flat_map(|fish| vec![Command::BuyRumour(fish.species); Fact::ALL.len()]) {
        spendthrift.step(&Inputs::command(rumour));
    }
    assert_eq!(spendthrift.check(ME, &Command::TakeBack), Err(MarketRefusal::ProceedsSpent.into()));
}

#[test]
fn a_trade_is_final_once_time_moves_on_or_a_fish_is_released() {
    let mut game = at_the_stall();
    let fish = commons(&game)[0];
    net(&mut game, [fish; 2]);
    takings(&mut game, Command::SellFish([0].into()));
    let later = Command::Rest(game.host().now().after(Moment::HOUR));
    for inputs in [Inputs::default(), Inputs::command(later), Inputs::command(GearCommand::Release(0))] {
        let mut game = game.clone();
        assert!(game.host().has_traded());
        game.step(&inputs);
        assert!(!game.host().has_traded());
    }
}

/// The most generous pond there could be: the dearest bred trophy, sold every ten seconds with a night's sleep between.
#[test]
fn bred_fish_pay_about_a_third_of_what_fishing_does_however_many_there_are() {
    for (mut game, an_hour) in [(at_the_stall(), 595..=605), (new_game(1, Mode::Sandbox), 1550..=1570)] {
        let epics = game.truth().album().species.iter().filter(|species| species.tier == Tier::Epic);
        let dearest = epics.map(|it| Specimen { weight: it.size.weight.max, ..median_of(it) }).next_back().unwrap();
        let bred = Specimen { genes: Genes { bred: true, ..dearest.genes }, ..dearest };
        assert!(game.host().few_want(&bred) && !game.host().few_want(&dearest));
        let mut hour = || -> i64 {
            let sale = |_| {
                game.skip_play(10 * u64::from(STEPS_PER_SECOND));
                game.set_clock(game.host().now().after(Moment::DAY));
                net(&mut game, [bred]);
                let paid = game.host().fish_price(&bred).0;
                game.sell_a_fish();
                i64::from(paid)
            };
            (0..360).map(sale).sum()
        };
        let (first, second) = (hour(), hour());
        assert!(an_hour.contains(&second) && first < second * 4 / 3, "{first}, then {second}");
    }
}

#[test]
fn each_day_brings_an_order_within_reach() {
    let (mut game, mut ordered) = (at_the_stall(), std::collections::BTreeSet::new());
    for day in 1..=24 {
        takings(&mut game, Command::Rest(Moment::at(day, 0)));
        let order = game.host().daily_order().unwrap();
        let species = game.truth().species(order.species).unwrap();
        assert!(species.first_catch && species.water == game.host().water().id && order.least <= species.size.median);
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
    assert_eq!(game.host().known(fish).iter().collect::<Vec<_>>(), [Fact::Bait]);
    (1..Fact::ALL.len()).for_each(|_| _ = takings(&mut game, Command::BuyRumour(fish)));
    assert_eq!((game.host().known(fish), game.host().rumour(fish)), (bite::Facts::ALL, None));
    let far = game.truth().species_at(WaterId::of("estuary")).next().unwrap().id;
    assert!(game.host().rumour(far).is_some() && game.check(ME, &Command::BuyRumour(far)).is_err());
}

#[test]
fn resting_beside_pots_earns_less_than_the_first_kit() {
    const MINUTES: u32 = 4;
    let mut game = crate::testing::sandbox_at("estuary");
    takings(&mut game, PotCommand::Set);
    let mut minute = || -> i64 {
        let round = |_| {
            let morning = Command::Rest(game.host().now().after(Moment::DAY));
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
    while game.host().played() < u64::from(MINUTES * 60 * STEPS_PER_SECOND) {
        script.step(&mut game);
        if !game.host().gear().keepnet().fish().is_empty() {
            fished += i64::from(game.host().catch_price(&[0].into()).0);
            game.sell_a_fish();
        }
    }
    assert!(0 < collected && collected < fished, "{collected} from pots, {fished} from fishing");
}
