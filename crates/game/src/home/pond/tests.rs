use base::{DayPart, Genes, Morph, Sex, Shade, Species};
use bite::Factor;
use tackle::GearCommand;
use world::Point;

use super::*;
use crate::fisheries::tests::{common_of, keep_fish, presence, release, release_a_brood, run};
use crate::testing::{ME, career, hold, median_of, sandbox_at};
use crate::valley::PotCommand;
use crate::{Controls, Game, Inputs, SandboxCommand};

fn dug() -> Game {
    let mut game = sandbox_at("home");
    run(&mut game, PondCommand::Dig);
    game.place(ME, game.host().water().spots()[0].stand);
    game
}

fn held(game: &Game) -> usize {
    game.host().stocked(game.content().home.id).count()
}

fn refusal(game: &Game, command: impl Into<Command>) -> Option<PondRefusal> {
    if let Err(Refusal::Pond(refusal)) = game.check(ME, &command.into()) { Some(refusal) } else { None }
}

fn release_a_pair(game: &mut Game, species: &Species) {
    for sex in Sex::ALL {
        let fish = Specimen { weight: species.size.prime_from(), ..median_of(species) };
        release(game, Specimen { genes: Genes { sex, ..fish.genes }, ..fish }, 1);
    }
}

#[test]
fn the_pond_is_dug_once_for_its_price_and_takes_nothing_before() {
    let mut game = career();
    assert_eq!(refusal(&game, PondCommand::Dig), Some(PondRefusal::NotAtHome));
    run(&mut game, Command::Travel(WaterId::of("home")));
    assert!(matches!(game.check(ME, &PondCommand::Dig.into()), Err(Refusal::Gear(_))));
    let (fish, purse) = (median_of(&common_of(&game, "mill_pond")), game.host().gear().coins());
    game.gear_mut(ME).0.keep(fish);
    assert_eq!(refusal(&game, GearCommand::Release(0)), Some(PondRefusal::NotDug));
    game.gear_mut(ME).0.earn(Pond::PRICE);
    assert!(run(&mut game, PondCommand::Dig).contains(&PondEvent::Dug.into()));
    assert_eq!(refusal(&game, PondCommand::Dig), Some(PondRefusal::Dug));
    assert!(game.host().gear().coins().0 < purse.0 + Pond::PRICE.0);
    assert_eq!(refusal(&game, PotCommand::Set), Some(PondRefusal::NoPots));
}

#[test]
fn a_cast_needs_water_ahead_and_a_fish_in_it() {
    let mut game = dug();
    let cast = |game: &mut Game| {
        hold(game, Controls::default(), 1);
        hold(game, Controls { reel_a: true, ..Controls::default() }, 1)
    };
    assert!(cast(&mut game).contains(&Event::Refused(PondRefusal::NoFish.into())));
    game.place(ME, Point::new(game.host().plot(world::Plot::Door).x, 0.0));
    assert!(cast(&mut game).contains(&Event::Refused(PondRefusal::TooFar.into())));
}

#[test]
fn any_species_lives_in_the_pond_without_its_gates_and_nothing_else_does() {
    let mut game = dug();
    let giant =
        game.truth().album().species.iter().max_by_key(|it| (it.abundance > 0.0, it.size.median)).unwrap().clone();
    release(&mut game, median_of(&giant), 1);
    let [resident] = game.truth().fishery().models() else { panic!("one species was put in") };
    let factors = resident.evaluate(&game.truth().site(game.host().water().spots()[0].stand.shift(0.0, 2.0)), None);
    assert_eq!([Factor::Depth, Factor::Width, Factor::Biome].map(|gate| factors[gate]), [1.0; 3]);
    assert!(factors.presence() > 0.0);
}

#[test]
fn the_fish_caught_from_the_pond_are_the_brood_that_was_put_in() {
    let mut game = dug();
    let species =
        game.truth().species_at(WaterId::of("mill_pond")).find(|species| species.first_catch).unwrap().clone();
    let stick = game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id.as_str() == "rod_pole").unwrap().0;
    run(&mut game, GearCommand::Hold(stick));
    release_a_brood(&mut game, species.id, 9);
    let (brood, later): (Vec<_>, _) =
        (game.host().stocked(game.host().water().id).map(|it| it.fish).collect(), Moment::at(4, 8));
    run(&mut game, Command::Rest(later));
    for fish in keep_fish(&mut game, 2) {
        assert!(brood.contains(&fish));
        assert_eq!((fish.genes.bred, fish.genes.shade, fish.genes.morph), (true, Shade::Pale, Some(Morph::Gilded)));
    }
    assert_eq!(held(&game), 7);
}

#[test]
fn the_net_lifts_grown_fish_until_they_hide_and_only_play_brings_them_out() {
    let mut game = dug();
    let species = common_of(&game, "mill_pond").id;
    release_a_brood(&mut game, species, 10);
    assert_eq!(refusal(&game, PondCommand::Net(0)), Some(PondRefusal::StillGrowing));
    run(&mut game, Command::Sleep(Moment::at(5, 6)));
    (0..Pond::DIPS).for_each(|_| _ = run(&mut game, PondCommand::Net(0)));
    assert_eq!((held(&game), game.host().gear().keepnet().fish().len()), (4, 6));
    run(&mut game, Command::Sleep(Moment::at(9, 6)));
    assert_eq!(refusal(&game, PondCommand::Net(0)), Some(PondRefusal::Hiding));
    hold(&mut game, Controls::default(), 45);
    run(&mut game, PondCommand::Net(0));
}

#[test]
fn an_aerator_makes_room_and_lifting_it_kills_nothing() {
    let mut game = dug();
    let (species, spare) =
        (common_of(&game, "mill_pond").id, game.host().gear().count(game.host().catalogue(), Upgrade::Aerator.item()));
    release_a_brood(&mut game, species, 40);
    assert_eq!((held(&game), game.host().fry()[0].count), (24, 16));
    assert_eq!(refusal(&game, PondCommand::ReleaseFry(0)), Some(PondRefusal::Full));
    run(&mut game, PondCommand::Place(Upgrade::Aerator));
    assert_eq!(game.host().gear().count(game.host().catalogue(), Upgrade::Aerator.item()), spare - 1);
    run(&mut game, PondCommand::ReleaseFry(0));
    run(&mut game, PondCommand::Lift(Upgrade::Aerator));
    run(&mut game, Command::Sleep(Moment::at(12, 6)));
    assert_eq!((held(&game), game.host().gear().count(game.host().catalogue(), Upgrade::Aerator.item())), (36, spare));
}

#[test]
fn snags_bring_half_as_many_bites_again_and_a_lamp_wakes_a_day_fish_at_night() {
    let mut game = dug();
    let sleepy = |species: &&Species| species.abundance > 0.0 && species.rhythm.seasons[0] >= 1.0;
    let by_night = |species: &&Species| (species.rhythm.at_hour(1) * 1000.0) as u32;
    let species = game.truth().album().species.iter().filter(sleepy).min_by_key(by_night).unwrap().clone();
    release(&mut game, median_of(&species), 4);
    for (hour, part) in [(12, DayPart::Day), (25, DayPart::Night)] {
        run(&mut game, Command::Rest(Moment::at(0, hour)));
        let bare = presence(&game, species.id);
        let mut gain = |upgrade| {
            run(&mut game, PondCommand::Place(upgrade));
            let gain = presence(&game, species.id) / bare;
            run(&mut game, PondCommand::Lift(upgrade));
            gain
        };
        assert!((gain(Upgrade::SnagPile) - 1.5).abs() < 1e-4);
        assert!(if part == DayPart::Night { gain(Upgrade::Lamp) > 2.0 } else { gain(Upgrade::Lamp) == 1.0 });
    }
}

#[test]
fn a_fish_that_was_put_in_teaches_no_more_than_a_common_one() {
    let mut game = dug();
    let (common, spot) = (median_of(&common_of(&game, "mill_pond")), game.host().spot().id);
    let epic = median_of(game.truth().album().species.iter().find(|species| species.tier == base::Tier::Epic).unwrap());
    let mut worth = |fish| [(); 2].map(|()| game.record(fish, spot).experience)[1];
    let (usual, wild) = (worth(common), worth(epic));
    release(&mut game, epic, 1);
    assert!(wild > usual);
    assert_eq!(game.record(epic, spot).experience, usual);
}

#[test]
fn a_feeder_halves_the_growing_that_is_left() {
    let mut game = dug();
    let (home, species) = (game.host().water().id, common_of(&game, "mill_pond").id);
    release_a_brood(&mut game, species, 1);
    run(&mut game, Command::Sleep(Moment::at(2, 6)));
    run(&mut game, PondCommand::Place(Upgrade::Feeder));
    release_a_brood(&mut game, species, 1);
    let fry: Vec<_> = game.host().stocked(home).map(|fry| (fry.grown_at, game.host().growth(home, fry))).collect();
    assert_eq!(fry, [(Moment::at(3, 6), 0.5), (Moment::at(4, 6), 0.0)]);
}

#[test]
fn a_pair_spawns_once_a_year_and_only_on_gravel() {
    let mut game = dug();
    let species = common_of(&game, "slow_river");
    release_a_pair(&mut game, &species);
    run(&mut game, Command::Sleep(Moment::at(12, 6)));
    assert_eq!(held(&game), 2);
    run(&mut game, PondCommand::Place(Upgrade::GravelBed));
    assert!(run(&mut game, Command::Sleep(Moment::at(24, 6))).contains(&PondEvent::Spawned(species.id).into()));
    assert_eq!(game.host().stocked(game.host().water().id).filter(|stocked| stocked.fish.genes.bred).count(), 3);
}

#[test]
fn sleeping_a_week_leaves_the_same_stocks_as_waiting_a_week() {
    let mut game = dug();
    let early =
        game.truth().album().species.iter().filter(|it| it.spawning <= base::Season::Summer && it.abundance > 0.0);
    for species in early.take(3).cloned().collect::<Vec<_>>() {
        release_a_pair(&mut game, &species);
        release_a_brood(&mut game, species.id, 4);
    }
    [Upgrade::GravelBed, Upgrade::Feeder].into_iter().for_each(|it| _ = run(&mut game, PondCommand::Place(it)));
    run(&mut game, SandboxCommand::FixWeather(Some(base::Weather::Clear)));
    let (mut waiter, before, week) = (game.clone(), held(&game), game.host().now().after(7 * Moment::DAY));
    run(&mut game, Command::Sleep(week));
    while waiter.host().now() < week {
        waiter.step(&Inputs::default());
    }
    let home = game.content().home.id;
    assert_eq!((before, held(&game)), (18, 24), "the pairs spawn until the pond is full");
    assert_eq!(game.host().stocked(home).collect::<Vec<_>>(), waiter.host().stocked(home).collect::<Vec<_>>());
    let odds = |game: &Game| game.truth().odds(&game.host().setup().unwrap(), Point::new(63.0, 5.0));
    assert_eq!(odds(&game), odds(&waiter));
}
