use base::{Grams, STEPS_PER_SECOND};
use tackle::{Gear, GearError};

use super::*;
use crate::testing::{ME, career, hold, new_game};
use crate::{Controls, Game, Inputs, Mode};

const WORMS: Holding = Holding::Farm(FarmKind::Worms);
const MAGGOTS: Holding = Holding::Farm(FarmKind::Maggots);
const TRAP: Holding = Holding::Farm(FarmKind::Trap);
const MINUTE: u64 = 60 * STEPS_PER_SECOND as u64;

fn at_home(mut game: Game) -> Game {
    game.step(&Inputs::command(Command::Travel(game.content().home.id)));
    game
}

fn yard() -> Game {
    at_home(new_game(1, Mode::Sandbox))
}

fn try_at(game: &mut Game, holding: Holding, command: FarmCommand) -> Result<(), Refusal> {
    game.place(ME, world::Point::new(game.host().plot(holding.plot()).x, 0.0));
    let verdict = game.check(ME, &command.clone().into());
    game.step(&Inputs::command(command));
    verdict
}

fn work(game: &mut Game, holding: Holding, commands: impl IntoIterator<Item = FarmCommand>) {
    commands.into_iter().for_each(|command| try_at(game, holding, command).unwrap());
}

fn feed(food: &str, pieces: u32) -> FarmCommand {
    FarmCommand::Feed(ItemId::of(food).into(), pieces)
}

fn sow(seed: &str) -> FarmCommand {
    FarmCommand::Sow(ItemId::of(seed))
}

fn sleep(game: &mut Game, steps: u64) {
    game.step(&Inputs::command(Command::Rest(game.host().now().after(steps))));
}

fn count(game: &Game, id: &str) -> u32 {
    game.host().gear().count(game.host().catalogue(), ItemId::of(id))
}

#[test]
fn lent_bait_feeds_no_farm() {
    let (mut game, bread) = (yard(), tackle::Item { lent: true, ..ItemId::of("bread").into() });
    let (gear, catalogue) = game.gear_mut(ME);
    gear.receive(catalogue, bread.clone(), 4);
    work(&mut game, WORMS, [FarmCommand::Place]);
    assert_eq!(try_at(&mut game, WORMS, FarmCommand::Feed(bread, 4)), Err(Refusal::Gear(GearError::Lent)));
}

#[test]
fn worms_eat_a_level_every_two_to_four_minutes_and_stop_when_the_farm_is_full() {
    let mut game = yard();
    let state = |game: &Game| (game.host().farm(FarmKind::Worms).meals, game.host().farm(FarmKind::Worms).stock);
    work(&mut game, WORMS, [FarmCommand::Place, feed("potato", 4)]);
    sleep(&mut game, 2 * MINUTE - 1);
    assert_eq!(state(&game), (4, 0));
    sleep(&mut game, 14 * MINUTE + 1);
    assert_eq!(state(&game), (0, 12));
    for _ in 0..2 {
        work(&mut game, WORMS, [feed("bread", 4)]);
        sleep(&mut game, Moment::DAY);
    }
    assert_eq!(state(&game), (4, 24));
    let before = count(&game, "redworm");
    work(&mut game, WORMS, [FarmCommand::Collect]);
    sleep(&mut game, Moment::DAY);
    assert_eq!((count(&game, "redworm") - before, state(&game)), (24, (0, 12)));
}

#[test]
fn a_farm_says_why_it_refuses() {
    let mut game = yard();
    let refused = |game: &mut Game, command| try_at(game, MAGGOTS, command).unwrap_err();
    assert_eq!(refused(&mut game, feed("liver", 1)), FarmRefusal::Bare.into());
    work(&mut game, MAGGOTS, [FarmCommand::Place]);
    for (command, refusal) in [
        (FarmCommand::Place, FarmRefusal::Taken),
        (feed("potato", 1), FarmRefusal::NotItsFood),
        (feed("liver", 17), FarmRefusal::Full),
        (FarmCommand::Collect, FarmRefusal::NothingYet),
    ] {
        assert_eq!(refused(&mut game, command), refusal.into());
    }
    let lacks = GearError::Lacks { id: ItemId::of("maggot_farm"), short: 1 };
    assert_eq!(refused(&mut at_home(career()), FarmCommand::Place), Refusal::Gear(lacks));
}

#[test]
fn a_lifted_farm_gives_up_its_bait_and_keeps_its_food() {
    let mut game = yard();
    let before = ["maggot_farm", "maggot"].map(|id| count(&game, id));
    work(&mut game, MAGGOTS, [FarmCommand::Place, feed("liver", 16)]);
    sleep(&mut game, 5 * MINUTE);
    work(&mut game, MAGGOTS, [FarmCommand::Lift]);
    let left = game.host().farm(FarmKind::Maggots).meals;
    assert!((10..=13).contains(&left), "{left}");
    sleep(&mut game, Moment::DAY);
    work(&mut game, MAGGOTS, [FarmCommand::Place]);
    assert_eq!(game.host().farm(FarmKind::Maggots).meals, left);
    sleep(&mut game, Moment::DAY);
    work(&mut game, MAGGOTS, [FarmCommand::Lift]);
    assert_eq!(["maggot_farm", "maggot"].map(|id| count(&game, id)), [before[0], before[1] + 64]);
}

#[test]
fn groundbait_doubles_the_pace_of_the_trap() {
    let mut plain = yard();
    work(&mut plain, TRAP, [FarmCommand::Place]);
    let mut fed = plain.clone();
    work(&mut fed, TRAP, [feed("groundbait_base", 3)]);
    sleep(&mut plain, 30 * MINUTE);
    sleep(&mut fed, 15 * MINUTE);
    let [plain, fed] = [&plain, &fed].map(|game| game.host().farm(FarmKind::Trap));
    assert_eq!((fed.stock, fed.fish, fed.meals), (plain.stock, plain.fish, 12 - plain.stock - plain.fish));
}

#[test]
fn the_trap_fills_with_fry_and_small_fish_that_grow_wary_of_a_sleeper() {
    let mut game = yard();
    work(&mut game, TRAP, [FarmCommand::Place]);
    let night = |game: &mut Game| {
        sleep(game, 4 * Moment::DAY);
        let held = (game.host().farm(FarmKind::Trap).stock, game.host().farm(FarmKind::Trap).fish);
        work(game, TRAP, [FarmCommand::Collect]);
        held
    };
    assert_eq!([(); 4].map(|()| night(&mut game)), [(12, 4), (12, 4), (12, 4), (12, 0)]);
    let netted = game.host().gear().keepnet().fish();
    assert_eq!(netted.len(), 12);
    assert!(netted.iter().all(|netted| (Grams(1)..=Gear::HEAVIEST_LIVE_BAIT).contains(&netted.fish.weight)));
    game.skip_play(12 * MINUTE);
    assert_eq!([(); 2].map(|()| night(&mut game).1), [0, 4]);
}

#[test]
fn a_crop_passes_four_stages_and_is_sown_again_at_harvest() {
    let (mut game, bed) = (yard(), Holding::Bed(0));
    let before = ["pea", "seed_pea"].map(|id| count(&game, id));
    work(&mut game, bed, [sow("seed_pea")]);
    assert_eq!(try_at(&mut game, bed, FarmCommand::Collect), Err(FarmRefusal::NothingYet.into()));
    let stages = [(); 4].map(|()| {
        let stage = game.host().planting(0).unwrap().stage;
        sleep(&mut game, 6 * Moment::HOUR);
        stage
    });
    assert_eq!(stages, [0, 1, 2, 3]);
    work(&mut game, bed, [FarmCommand::Collect]);
    assert_eq!(game.host().planting(0).unwrap().stage, 0);
    work(&mut game, bed, [FarmCommand::Lift]);
    assert_eq!(["pea", "seed_pea"].map(|id| count(&game, id)), [before[0] + 16, before[1]]);
}

#[test]
fn corn_ripens_by_the_season_and_waits_out_the_winter() {
    let game = yard();
    let corn = game.content().farming.crop(ItemId::of("seed_corn")).unwrap();
    let ripe = [0, 3, 6, 9].map(|day| Planting::new(corn, Moment::at(day, 0), game.host().now()).ripe_at);
    assert_eq!(ripe, [Moment::at(2, 0), Moment::at(4, 0), Moment::at(7, 8), Moment::at(14, 0)]);
}

#[test]
fn sleeping_a_week_gives_the_farms_that_waiting_does() {
    let mut waiter = yard();
    work(&mut waiter, WORMS, [FarmCommand::Place, feed("potato", 4)]);
    work(&mut waiter, MAGGOTS, [FarmCommand::Place, feed("fillet", 9)]);
    work(&mut waiter, TRAP, [FarmCommand::Place, feed("groundbait_base", 1)]);
    work(&mut waiter, Holding::Bed(2), [sow("seed_barley")]);
    let mut sleeper = waiter.clone();
    // Everything is full within a day, so the two are also compared while there is work in hand.
    for minutes in [5, 10, 125] {
        hold(&mut waiter, Controls::default(), minutes * 60);
        sleep(&mut sleeper, u64::from(minutes) * MINUTE);
        assert_eq!(
            (sleeper.host().now(), &sleeper.clone().parts().home.farms),
            (waiter.host().now(), &waiter.clone().parts().home.farms)
        );
    }
    assert_eq!((waiter.host().now().day(), waiter.host().farm(FarmKind::Maggots).stock), (7, 36));
}
