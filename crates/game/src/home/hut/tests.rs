use base::{Centimetres, CreatureId, Genes, Grams, ItemId, Season, Sex, Species, Tier};
use world::Trapped;

use super::*;
use crate::home::pond::Upgrade;
use crate::testing::{ME, career, median_of, sandbox_at};
use crate::{Command, Game, Inputs, Refusal};

const STAND: Stand = Stand::Left;

fn act(game: &mut Game, command: impl Into<Command>) -> Vec<HutEvent> {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    let events = game.step(&Inputs { paused: true, ..Inputs::command(command) });
    events.into_iter().filter_map(|(_, event)| if let Event::Hut(event) = event { Some(event) } else { None }).collect()
}

fn refusal(game: &Game, command: HutCommand) -> Option<HutRefusal> {
    if let Err(Refusal::Hut(refusal)) = game.check(ME, &command.into()) { Some(refusal) } else { None }
}

fn rest(game: &mut Game, hours: u32) -> Vec<HutEvent> {
    act(game, Command::Rest(game.host().now().after(u64::from(hours) * Moment::HOUR)))
}

fn house(game: &mut Game, stand: Stand, fish: Specimen) {
    game.gear_mut(ME).0.keep(fish);
    act(game, HutCommand::House(stand, Source::Keepnet(game.host().gear().keepnet().fish().len() - 1)));
}

fn feed(game: &mut Game) {
    act(game, HutCommand::Feed(STAND, ItemId::of("groundbait_base").into()));
}

fn tank(game: &Game) -> &Tank {
    game.host().hut().tank(STAND).unwrap()
}

fn missing(game: &Game) -> Vec<Need> {
    game.host().outlook(tank(game)).needs.into_iter().filter(|&(_, met)| !met).map(|(need, _)| need).collect()
}

fn spawner(game: &Game, season: Season) -> Species {
    let fits = |it: &&Species| it.spawning == season && it.tier == Tier::Common && it.maturity > it.size.weight.min;
    game.truth().album().species.iter().find(fits).unwrap().clone()
}

fn adult(species: &Species, sex: Sex) -> Specimen {
    let fish = median_of(species);
    Specimen { genes: Genes { sex, ..fish.genes }, ..fish }
}

/// On the first morning of spring, with a fed pair that spawns in `season`.
fn with_a_pair(season: Season, modules: &[Upgrade]) -> Game {
    let mut game = sandbox_at("home");
    let species = spawner(&game, season);
    act(&mut game, HutCommand::Place(STAND));
    Sex::ALL.into_iter().for_each(|sex| house(&mut game, STAND, adult(&species, sex)));
    modules.iter().for_each(|&module| drop(act(&mut game, HutCommand::Fit(STAND, module))));
    feed(&mut game);
    game
}

#[test]
fn a_pair_gives_roe_in_three_days_and_the_roe_gives_fry_once_they_are_out() {
    let mut game = with_a_pair(Season::Spring, &[]);
    let species = spawner(&game, Season::Spring).id;
    assert_eq!(rest(&mut game, 71), [HutEvent::Courted(species)]);
    assert_eq!((rest(&mut game, 1), game.host().now().season()), (vec![HutEvent::Spawned(species)], Season::Summer));
    assert_eq!((rest(&mut game, 5), missing(&game)), (vec![], vec![Need::Peace]));
    (0..2).for_each(|_| drop(act(&mut game, HutCommand::TakeOut(STAND, 0))));
    let [HutEvent::Hatched(fry), HutEvent::HatEarned(Hat::Party), ..] = rest(&mut game, 24)[..] else { panic!() };

    assert_eq!(refusal(&game, HutCommand::Rear(STAND)), Some(HutRefusal::TooYoung));
    feed(&mut game);
    act(&mut game, HutCommand::ChangeWater(STAND));
    rest(&mut game, 48);
    let [HutEvent::Reared(reared)] = act(&mut game, HutCommand::Rear(STAND))[..] else { panic!() };
    assert_eq!((reared.species, reared.genes.shade, reared.genes.bred), (species, fry.shade, true));
    assert_eq!(refusal(&game, HutCommand::Rear(STAND)), Some(HutRefusal::OneReared));
    act(&mut game, HutCommand::Collect(STAND));
    assert_eq!((game.host().fry(), tank(&game).brood()), (&[Fry { count: fry.count - 1, ..fry }][..], None));
}

#[test]
fn the_tank_names_each_thing_that_is_missing_and_nothing_spawns_without_it() {
    let mut game = sandbox_at("home");
    let species = spawner(&game, Season::Autumn);
    act(&mut game, HutCommand::Place(STAND));
    (0..2).for_each(|_| house(&mut game, STAND, adult(&species, Sex::Female)));
    assert_eq!(missing(&game), [Need::Pair, Need::Season, Need::Food]);
    house(&mut game, STAND, Specimen { weight: species.size.weight.min, ..adult(&species, Sex::Male) });
    assert_eq!((rest(&mut game, 6 * 24), missing(&game)), (vec![], vec![Need::Mature, Need::Food, Need::Water]));
    house(&mut game, STAND, adult(&species, Sex::Male));
    feed(&mut game);
    assert_eq!((rest(&mut game, 1), missing(&game)), (vec![], vec![Need::Water]));
    act(&mut game, HutCommand::ChangeWater(STAND));
    assert_eq!(rest(&mut game, 1), [HutEvent::Courted(species.id)]);
    act(&mut game, HutCommand::TakeOut(STAND, 3));
    assert_eq!(tank(&game).brood(), None);
}

#[test]
fn sleeping_a_week_gives_the_tanks_that_waiting_a_week_does() {
    let mut sleeper = with_a_pair(Season::Spring, &[Upgrade::SnagPile, Upgrade::Aerator]);
    let (mut waiter, week_later) = (sleeper.clone(), sleeper.host().now().after(7 * Moment::DAY));
    act(&mut sleeper, Command::Sleep(week_later));
    while waiter.host().now() < week_later {
        waiter.step(&Inputs::default());
    }
    assert!(matches!(tank(&sleeper).brood(), Some(Brood::Fry { .. })));
    assert_eq!(sleeper.host().hut(), waiter.host().hut());
}

#[test]
fn years_of_neglect_harm_nobody_and_a_courtship_waits() {
    let mut game = with_a_pair(Season::Spring, &[]);
    let third = adult(&spawner(&game, Season::Winter), Sex::Male);
    house(&mut game, STAND, third);
    let residents = tank(&game).residents().to_vec();
    (0..3).for_each(|_| drop(rest(&mut game, 11 * 24)));
    assert_eq!((tank(&game).residents(), tank(&game).water()), (&residents[..], 0.0));
    assert_eq!(missing(&game), [Need::Food, Need::Water]);
    feed(&mut game);
    act(&mut game, HutCommand::ChangeWater(STAND));
    assert!(matches!(rest(&mut game, 12)[..], [HutEvent::Spawned(_)]));
}

#[test]
fn each_module_does_its_one_thing() {
    let after = |modules: &[Upgrade], hours| {
        let mut game = with_a_pair(Season::Spring, modules);
        rest(&mut game, hours);
        tank(&game).clone()
    };
    let clutch = |tank: Tank| if let Some(Brood::Roe { fry, .. }) = tank.brood { fry.count } else { 0 };
    assert_eq!(2 * after(&[Upgrade::Aerator], 50).dirt, after(&[], 50).dirt);
    assert_eq!([&[Upgrade::Feeder][..], &[]].map(|modules| after(modules, 100).hours_of_food()), [Tank::LARDER, 0]);
    assert_eq!(clutch(after(&[Upgrade::GravelBed], 72)), clutch(after(&[], 72)) * 3 / 2);
    assert!(clutch(after(&[], 96)) > 0 && matches!(after(&[Upgrade::SnagPile], 96).brood, Some(Brood::Fry { .. })));

    let morphs = |modules: &[Upgrade]| {
        let game = with_a_pair(Season::Spring, modules);
        let (species, mut luck) = (spawner(&game, Season::Spring), Rng::new(3, "test"));
        let parents = Sex::ALL.map(|sex| adult(&species, sex));
        (0..1000).filter(|_| tank(&game).clutch(&species, parents, &mut luck).morph.is_some()).count()
    };
    assert!(morphs(&[]) < 135 && morphs(&[Upgrade::Lamp]) > 155);
}

#[test]
fn a_liked_bait_makes_larger_fry_and_a_jig_is_no_food() {
    let [mut plain, mut spoilt] = [(); 2].map(|()| with_a_pair(Season::Spring, &[]));
    let favourite = spawner(&spoilt, Season::Spring).taste.baits[0].0;
    [&mut plain, &mut spoilt].into_iter().for_each(|game| drop(rest(game, 1)));
    assert_eq!(refusal(&plain, HutCommand::Feed(STAND, ItemId::of("ice_jig").into())), Some(HutRefusal::NotFood));
    act(&mut spoilt, HutCommand::Feed(STAND, favourite.into()));
    let [plain, spoilt] = [plain, spoilt].map(|mut game| {
        rest(&mut game, 71);
        let Some(Brood::Roe { fry, .. }) = tank(&game).brood else { panic!("no roe") };
        fry.stature
    });
    assert!(spoilt > plain);
}

#[test]
fn creatures_keep_the_water_cleaner() {
    let [mut alone, mut cleaned] = [(); 2].map(|()| with_a_pair(Season::Winter, &[]));
    let snail = Trapped { creature: CreatureId::of("pond_snail"), length: Centimetres(4.0) };
    cleaned.parts().home.hut.put_in_the_pail(Being::Creature(snail));
    act(&mut cleaned, HutCommand::House(STAND, Source::Pail(0)));
    [&mut alone, &mut cleaned].into_iter().for_each(|game| drop(rest(game, 48)));
    assert!(tank(&cleaned).water() > tank(&alone).water());
}

#[test]
fn a_mini_tank_takes_five_fish_of_up_to_150_grams() {
    let mut game = sandbox_at("home");
    let usual = median_of(&game.truth().album().species[0]);
    act(&mut game, HutCommand::Place(Stand::Table));
    game.gear_mut(ME).0.keep(Specimen { weight: Grams(151), ..usual });
    let add = HutCommand::House(Stand::Table, Source::Keepnet(0));
    assert_eq!(refusal(&game, add.clone()), Some(HutRefusal::TooBig));
    (0..5).for_each(|_| house(&mut game, Stand::Table, Specimen { weight: Grams(150), ..usual }));
    assert_eq!(refusal(&game, add), Some(HutRefusal::Full));
    assert_eq!(refusal(&game, HutCommand::Fit(Stand::Table, Upgrade::Aerator)), Some(HutRefusal::LargeOnly));
    assert_eq!(refusal(&career(), HutCommand::Place(STAND)), Some(HutRefusal::Away));
}

#[test]
fn a_fish_whose_pack_is_off_waits_in_the_pail() {
    let mut game = with_a_pair(Season::Spring, &[]);
    let stranger = Being::Fish(Specimen::new(SpeciesId::of("from_a_pack"), Grams(90), Centimetres(12.0)));
    game.parts().home.hut.standing.get_mut(&STAND).unwrap().residents[0].being = stranger;
    assert_eq!(rest(&mut game, 80), []);
    act(&mut game, HutCommand::TakeOut(STAND, 0));
    assert_eq!((game.host().hut().pail(), game.host().being_at(Source::Pail(0))), (&[stranger][..], None));
}

#[test]
fn a_favourite_comes_back_from_a_tank_and_from_the_wall_with_its_mark() {
    let mut game = sandbox_at("home");
    let fish = median_of(&game.truth().album().species[0]);
    game.gear_mut(ME).0.keep(fish);
    act(&mut game, HutCommand::Place(STAND));
    let tank = [HutCommand::House(STAND, Source::Keepnet(0)), HutCommand::TakeOut(STAND, 0)];
    let wall = [HutCommand::Mount { plaque: 0, fish: 0 }, HutCommand::TakeDown(0)];
    for marked in [true, false] {
        act(&mut game, tackle::GearCommand::Favour(0));
        for there_and_back in [tank.clone(), wall.clone()] {
            there_and_back.into_iter().for_each(|command| _ = act(&mut game, command));
            assert_eq!(game.host().gear().keepnet().fish()[0].favourite, marked);
        }
    }
}
