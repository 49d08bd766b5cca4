use base::{Centimetres, Grams, ItemId, PersonId, STEPS_PER_SECOND, SpeciesId};
use tackle::{GearCommand, Socket};
use world::Point;

use super::*;
use crate::fishing::{FishingCommand, FishingEvent};
use crate::outbox::Effect;
use crate::people::PeopleCommand;
use crate::testing::{ME, career, hold, median_of, sandbox_at};
use crate::{Command, Controls, Event, Game, Inputs, Script};

const MILLERS_CUP: MatchId = MatchId::of("millers_cup");
const DERBY: MatchId = MatchId::of("bamboo_derby");
const LONGEST: u32 = (Running::SECONDS + 120) * STEPS_PER_SECOND;

fn order(game: &mut Game, command: impl Into<Command>) -> Vec<Event> {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command)).into_iter().map(|(_, event)| event).collect()
}

fn go_to_the_board(game: &mut Game) {
    let board = game.content().matches.venue(game.host().water().id).unwrap().board;
    game.place(ME, Point::new(board, 0.0));
}

fn enter(mut game: Game, id: MatchId) -> Game {
    go_to_the_board(&mut game);
    order(&mut game, MatchCommand::Enter(id));
    game
}

/// A career at the pond with the lightest of this many species in its album.
fn having_found(count: usize) -> Game {
    let mut game = career();
    for species in &game.truth().album().species.clone()[..count] {
        game.cause(Effect::Caught(Specimen { weight: Grams(1), ..median_of(species) }, game.host().spot().id));
    }
    hold(&mut game, Controls::default(), 1);
    game
}

fn stage(game: &Game) -> Option<MatchStage> {
    game.host().current_match().map(Running::stage)
}

fn until_the_weigh_in(game: &mut Game, mut step: impl FnMut(&mut Game) -> crate::Events) -> Vec<Event> {
    let mut events = Vec::new();
    let came = (0..LONGEST).any(|_| {
        events.extend(step(game).into_iter().map(|(_, event)| event));
        stage(game) == Some(MatchStage::WeighIn)
    });
    assert!(came);
    events
}

fn sit_it_out(game: &mut Game) -> Vec<Event> {
    until_the_weigh_in(game, |game| game.step(&Inputs::default()))
}

fn rivals_fish(game: &Game) -> BTreeMap<Entrant, Vec<Specimen>> {
    let standings = game.host().current_match().unwrap().standings().into_iter();
    standings
        .filter(|it| matches!(it.entrant, Entrant::Local(_)))
        .map(|it| (it.entrant, it.basket.0.to_vec()))
        .collect()
}

fn land(game: &mut Game, grams: u32) -> Vec<Event> {
    let fish = Specimen { weight: Grams(grams), ..median_of(&game.truth().album().species[0]) };
    game.cause(Effect::Caught(fish, game.host().spot().id));
    game.take_events().into_iter().map(|(_, event)| event).collect()
}

fn reloaded(game: &Game) -> Game {
    Game::restore(game.content().clone(), game.saved()).unwrap()
}

#[test]
fn each_kind_scores_its_own_way_and_weight_settles_a_tie() {
    let fish = |id, grams| Specimen::new(SpeciesId::of(id), Grams(grams), Centimetres(20.0));
    let (many, one) = ([fish("a", 100), fish("a", 300), fish("b", 200)], [fish("c", 500)]);
    assert_eq!(MatchKind::ALL.map(|kind| Basket(&many).score(kind)), [600, 2, 300, 3]);
    assert_eq!(Basket(&many).for_the_scales(MatchKind::MostKinds), [many[2], many[1]]);
    let local = |id| Entrant::Local(PersonId::of(id));
    let entrants =
        [(local("blank"), Basket(&[])), (local("light"), Basket(&many[..1])), (local("heavy"), Basket(&one))];
    let standings = basket::standings(MatchKind::OneRod, entrants.into_iter());
    let places: Vec<_> = standings.iter().map(|it| (it.entrant, it.place)).collect();
    assert_eq!(places, [(local("heavy"), Some(1)), (local("light"), Some(2)), (local("blank"), None)]);
}

#[test]
fn a_match_is_posted_once_the_album_has_enough_and_a_missed_one_comes_round_again() {
    let first = career().content().matches.programme[0].from_species;
    assert!(having_found(first - 1).host().posted_match().is_none());
    let mut game = having_found(40);
    game.pave_the_way_to(WaterId::of("slow_river"));
    let mut posted = Vec::new();
    for season in 1..=4 {
        posted.push(game.host().posted_match().unwrap().id);
        order(&mut game, Command::Rest(Moment::at(season * Moment::DAYS_PER_SEASON, 6)));
    }
    assert_eq!(posted, [MILLERS_CUP, MatchId::of("ferry_count"), DERBY, MILLERS_CUP]);
}

#[test]
fn an_evening_entry_starts_next_morning_and_a_frozen_water_holds_no_match() {
    let mut game = sandbox_at("high_lake");
    order(&mut game, Command::Rest(Moment::at(7, 18)));
    let mut entered = enter(game.clone(), MatchId::of("weather_cup"));
    assert_eq!(entered.host().now(), Moment::at(8, 7));
    sit_it_out(&mut entered);
    assert!(entered.host().now().is_sun_up() && !entered.host().conditions().frozen);
    order(&mut game, Command::Rest(Moment::at(8, 18)));
    assert_eq!(game.host().matches_here().count(), 0);
}

#[test]
fn every_fish_in_a_rivals_basket_was_struck_and_landed_and_nothing_of_the_players_is_touched() {
    let mut game = enter(having_found(20), MILLERS_CUP);
    let before = game.saved();
    let events = sit_it_out(&mut game);
    for (entrant, basket) in rivals_fish(&game) {
        let landed = events.iter().filter_map(|event| match *event {
            Event::Match(MatchEvent::Rival(id, FishingEvent::Landed(fish))) if Entrant::Local(id) == entrant => {
                Some(fish)
            }
            _ => None,
        });
        assert_eq!(landed.filter(|fish| !fish.foul).collect::<Vec<_>>(), basket);
        assert!(basket.len() >= 3, "{entrant:?}");
    }
    let after = game.saved();
    assert_eq!((before.career, before.fishing, before.fisheries), (after.career, after.fishing, after.fisheries));
    assert_eq!((before.host, before.knowledge), (after.host, after.knowledge));
}

#[test]
fn the_rivals_catch_the_same_whatever_the_player_does_and_through_a_reload() {
    let mut idle = enter(having_found(20), MILLERS_CUP);
    let (mut busy, mut script) = (idle.clone(), Script::new(1));
    sit_it_out(&mut idle);
    (0..LONGEST / 3).for_each(|_| _ = script.step(&mut busy));
    let (mut twin, mut twins_script) = (reloaded(&busy), script.clone());
    let events = until_the_weigh_in(&mut busy, |game| script.step(game));
    assert_eq!(events, until_the_weigh_in(&mut twin, |game| twins_script.step(game)));
    assert_eq!(rivals_fish(&idle), rivals_fish(&reloaded(&busy)));
    assert!(busy.host().current_match().unwrap().basket(ME).0.len() >= 3);
}

#[test]
fn a_fish_that_was_put_into_the_water_is_not_weighed() {
    let mut game = enter(having_found(20), MILLERS_CUP);
    let fish = Specimen { weight: Grams(300), ..median_of(&game.truth().album().species[0]) };
    let crate::testing::Parts { fisheries, env, .. } = game.parts();
    fisheries.stock(env.water().id, [crate::fisheries::Stocked::grown_by(fish, env.now())], env);
    assert!(land(&mut game, 300).contains(&MatchEvent::NotWild.into()));
    land(&mut game, 200);
    assert_eq!(game.host().current_match().unwrap().basket(ME).weight(), Grams(200));
}

#[test]
fn only_a_fish_from_between_the_flags_and_before_the_horn_counts() {
    let mut game = enter(having_found(20), MILLERS_CUP);
    let stretch = game.host().current_match().unwrap().stretch();
    game.place(ME, Point::new(stretch.start() - 1.0, 0.0));
    assert!(land(&mut game, 100).contains(&MatchEvent::Disallowed.into()));
    game.place(ME, Point::new(*stretch.start(), 0.0));
    land(&mut game, 200);
    hold(&mut game, Controls::default(), Running::SECONDS + 6);
    assert_eq!(stage(&game), Some(MatchStage::LastFish));
    land(&mut game, 400);
    assert_eq!(game.host().current_match().unwrap().basket(ME).weight(), Grams(200));
}

#[test]
fn a_first_win_brings_the_purse_the_prize_a_cup_and_a_cap_and_a_second_only_the_purse() {
    let (mut game, cap) = (having_found(15), GarmentId::of("hat_champion"));
    assert!(game.check(ME, &PeopleCommand::Wear(cap).into()).is_err());
    for is_the_first in [true, false] {
        game = enter(game, MILLERS_CUP);
        land(&mut game, 90_000);
        sit_it_out(&mut game);
        let (coins, nets) = (game.host().gear().coins().0, |game: &Game| {
            game.host().gear().count(game.host().catalogue(), ItemId::of("keepnet_large"))
        });
        let events = order(&mut game, MatchCommand::Finish);
        assert_eq!(events.contains(&PeopleEvent::Given(cap).into()), is_the_first);
        assert_eq!((game.host().gear().coins().0 - coins, nets(&game)), (200, 1));
        assert!(game.host().posted_match().is_none(), "a season has one match");
        let next_season = game.host().now().after(3 * Moment::DAY);
        order(&mut game, Command::Rest(next_season));
    }
    let mut game = reloaded(&game);
    assert!(game.host().has_the_cup(MatchKind::HeaviestNet) && !game.host().has_the_cup(MatchKind::BestFish));
    order(&mut game, PeopleCommand::Wear(cap));
}

#[test]
fn nobody_travels_or_sleeps_out_of_a_match_and_one_that_is_given_up_can_be_entered_again() {
    let mut game = enter(having_found(20), MILLERS_CUP);
    let (later, first) = (game.host().now().after(Moment::DAY), game.host().current_match().unwrap().setup());
    for command in [Command::Travel(game.content().home.id), Command::Rest(later), Command::Sleep(later)] {
        assert_eq!(game.check(ME, &command), Err(MatchRefusal::UnderWay.into()));
    }
    order(&mut game, MatchCommand::Withdraw);
    assert_ne!(enter(game, MILLERS_CUP).host().current_match().unwrap().setup().seed, first.seed);
}

#[test]
fn both_players_are_lent_the_one_rod_and_have_their_own_back_however_it_ends() {
    let mut game = sandbox_at("mill_pond");
    order(&mut game, Command::Company(true));
    let gear = |game: &Game| AnglerId::ALL.map(|who| game.view(who).gear().clone());
    let own = gear(&game);
    let mut game = enter(game, DERBY);
    assert!(gear(&game).iter().all(|gear| gear.held_rod().kit.blank().lent));
    let rod = game.host().gear().held();
    for change in [GearCommand::Hold(own[0].held()), GearCommand::Fit(rod, Socket::Line, ItemId::of("mono_018").into())]
    {
        assert_eq!(game.check(ME, &change.into()), Err(MatchRefusal::OneRod.into()));
    }
    [false, true].into_iter().for_each(|here| _ = order(&mut game, Command::Company(here)));
    assert!(game.view(AnglerId::GUEST).gear().held_rod().kit.blank().lent);
    let mut given_up = reloaded(&game);
    order(&mut given_up, MatchCommand::Withdraw);
    sit_it_out(&mut game);
    assert_eq!(game.host().current_match().unwrap().standings().len(), 5);
    order(&mut game, MatchCommand::Finish);
    assert!(gear(&game) == own && gear(&given_up) == own);
}

#[test]
fn the_locals_set_a_board_with_fish_of_its_water_and_a_heavier_one_takes_the_record() {
    let mut game = sandbox_at("slow_river");
    go_to_the_board(&mut game);
    let board = |game: &Game| game.host().record_board(game.host().water().id).cloned().unwrap_or_default();
    (0..50).for_each(|_| _ = order(&mut game, MatchCommand::ReadOldRecords));
    let mut twin = reloaded(&game);
    while !board(&game).is_set() {
        [&mut game, &mut twin].into_iter().for_each(|game| _ = order(game, MatchCommand::ReadOldRecords));
    }
    assert_eq!(board(&game), board(&twin));
    for feat in [Feat::Float, Feat::Bottom, Feat::Lure] {
        let Record { holder, fish, .. } = board(&game).record(feat).unwrap();
        let species = game.truth().species(fish.species).unwrap();
        assert!(matches!(holder, Entrant::Local(_)) && species.water == game.host().water().id);
        assert!(species.size.weight.contains(fish.weight) && !game.host().log().has(fish.species));
    }
    let old = board(&game).record(Feat::Float).unwrap();
    let taken = |events: Vec<Event>| {
        events
            .iter()
            .any(|it| matches!(*it, Event::Match(MatchEvent::RecordTaken(_, _, from)) if from == Some(old.holder)))
    };
    assert!(!taken(land(&mut game, old.figure)));
    let heavier = Specimen { weight: Grams(old.figure + 1), ..old.fish };
    assert!(taken(order(&mut game, FishingCommand::Land(heavier))));
    assert_eq!(board(&game).record(Feat::Float), Some(Record::of_a_fish(Entrant::Player(ME), heavier)));
}
