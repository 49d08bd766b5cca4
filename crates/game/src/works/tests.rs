//! Paying for a work, walking out on it, and what its spot is worth.

use base::{Moment, SpotId, Tier, WaterId};
use bite::{Factor, Site};
use world::{Stocks, Water, WorkSite};

use super::*;
use crate::fishing::Phase;
use crate::testing::{ME, career, hold, median_of, sandbox_at};
use crate::{AnglerId, Controls, Game, Inputs, Script};

const WATERS: [&str; 6] = ["mill_pond", "slow_river", "reed_marsh", "high_lake", "estuary", "open_sea"];

fn toward(across: f32, out: f32) -> Controls {
    Controls { across, out, ..Controls::default() }
}

fn site(game: &Game) -> WorkSite {
    game.host().water().work.unwrap()
}

/// At the landing of a finished work.
fn restored(water: &str) -> Game {
    let mut game = sandbox_at(water);
    game.place(ME, site(&game).foot());
    (0..2).for_each(|_| _ = game.step(&Inputs::command(WorkCommand::Fund)));
    game
}

fn reopened(game: &Game) -> Game {
    Game::restore(game.content().clone(), game.saved()).unwrap()
}

#[test]
fn a_work_is_paid_for_at_its_landing_stage_by_stage_and_then_trimmed() {
    let mut game = sandbox_at("mill_pond");
    let (coins, ducks) = (game.host().gear().coins().0, WorkCommand::Trim(Trimming::Ducks));
    let refusal = |game: &Game, command: WorkCommand| game.check(ME, &command.into()).err();
    assert_eq!(refusal(&game, WorkCommand::Fund), Some(WorkRefusal::Away.into()));
    game.place(ME, site(&game).foot());
    for repair in [Repair::UnderWay, Repair::Done] {
        assert_eq!((refusal(&game, ducks), game.host().water().spots().len()), (Some(WorkRefusal::NotDone.into()), 4));
        let events = game.step(&Inputs::command(WorkCommand::Fund));
        assert_eq!(events[0].1, WorkEvent::Advanced(WorkId::of("mill_wheel"), repair).into());
    }
    game.step(&Inputs::command(ducks));

    let game = reopened(&game);
    assert_eq!((game.host().gear().coins().0, game.host().water().spots().len()), (coins - 150 - 350 - 2500, 5));
    let refusals = [WorkCommand::Fund, ducks, WorkCommand::Trim(Trimming::Bell)].map(|it| refusal(&game, it).unwrap());
    assert_eq!(refusals, [WorkRefusal::Done.into(), WorkRefusal::Owned.into(), Refusal::Unknown]);
    assert_eq!(game.content().waters[0].spots().len(), 4, "another game with this content begins with it broken");
}

#[test]
fn each_stage_waits_for_its_request_and_the_second_is_made_only_once_the_work_is_begun() {
    let mut game = career();
    game.content().clone().waters.iter().for_each(|water| game.pave_the_way_to(water.id));
    for species in game.truth().album().species.clone().iter() {
        game.record(median_of(species), game.host().spot().id);
    }
    game.gear_mut(ME).0.earn(Coins(50_000));
    for work in &game.content().clone().works {
        game.step(&Inputs::command(Command::GoTo(work.water, world::Point::new(work.landing, 0.0))));
        for (asked, other) in [(&work.begin, &work.finish), (&work.finish, &work.begin)] {
            assert_eq!(game.check(ME, &WorkCommand::Fund.into()), Err(WorkRefusal::Waiting.into()));
            assert_eq!(game.host().request_awaited_by(work).unwrap().id, asked.request);
            assert!(game.host().open_request(&asked.request).is_some(), "{}", asked.request);
            game.meet_request(&asked.request);
            assert_eq!(game.host().open_request(&other.request), None);
            game.step(&Inputs::command(WorkCommand::Fund));
        }
        assert!(game.host().work_state(work.id).is_done());
    }
}

#[test]
fn a_light_purse_builds_nothing_and_a_ruin_bears_nobody() {
    let mut game = career();
    game.place(ME, site(&game).foot());
    game.meet_request("marta_millwright");
    assert!(matches!(game.check(ME, &WorkCommand::Fund.into()), Err(Refusal::Gear(_))));
    hold(&mut game, toward(0.0, 1.0), 1);
    game.step(&Inputs::command(Command::GoTo(WaterId::of("mill_pond"), site(&game).head())));
    assert_eq!(game.host().angler().position(), site(&game).foot());
}

#[test]
fn each_deck_is_walked_to_fished_from_saved_on_and_left() {
    for water in WATERS {
        let mut game = restored(water);
        let (site, spot) = (site(&game), game.host().work().unwrap().pool.spot);
        assert!(hold(&mut game, toward(0.0, 1.0), 5).contains(&Event::ReachedSpot(spot)), "{water}");
        hold(&mut game, toward(1.0, 1.0), 2);
        let mut game = reopened(&game);
        let place = (game.host().footing(), game.host().angler().position());
        assert_eq!(place, (Footing::Deck, site.head().shift(WorkSite::HALF_DECK, 0.0)), "{water}");

        let (mut fishing, mut script) = (game.clone(), Script::new(1));
        let is_landed = (0..40_000).any(|_| {
            script.step(&mut fishing);
            assert!(site.holds(fishing.host().angler().position()) && fishing.host().footing() == Footing::Deck);
            matches!(fishing.host().fishing().phase, Phase::Landed(_))
        });
        assert!(is_landed || water != "mill_pond");
        hold(&mut game, toward(0.0, -1.0), 5);
        assert_eq!(game.host().footing(), Footing::Bank, "{water}");
    }
}

#[test]
fn whoever_walks_past_with_a_straying_stick_stays_on_the_bank() {
    let mut game = restored("mill_pond");
    hold(&mut game, toward(1.0, 0.5), 2);
    assert!(game.host().footing() == Footing::Bank && game.host().angler().position().x > site(&game).landing + 9.0);
}

#[test]
fn a_boat_that_crosses_the_breakwater_stays_a_boat_and_a_thaw_leaves_the_deck_alone() {
    let mut game = restored("open_sea");
    game.place(ME, site(&game).head().shift(-9.0, 0.0));
    assert!(!hold(&mut game, toward(1.0, 0.0), 4).contains(&Event::SteppedOnto(Footing::Deck)));

    let mut game = restored("high_lake");
    hold(&mut game, toward(0.0, 1.0), 5);
    for day in [10, 13] {
        game.step(&Inputs::command(Command::Rest(Moment::at(day, 9))));
        assert_eq!(game.host().footing(), Footing::Deck);
    }
}

#[test]
fn a_friend_comes_out_to_the_deck_too() {
    let mut game = restored("open_sea");
    game.step(&Inputs::command(Command::Company(true)));
    game.step(&Inputs::command(Command::GoTo(WaterId::of("open_sea"), site(&game).head())));
    let [host, guest] = AnglerId::ALL.map(|who| game.view(who));
    assert_eq!([host.footing(), guest.footing()], [Footing::Deck; 2]);
    assert_eq!(host.angler().position().distance(guest.angler().position()), WorkSite::HALF_DECK);
}

/// Whether a species is about in some cell of `spot`, whatever the hour.
fn lives_at(game: &Game, water: &Water, species: &base::Species, spot: SpotId) -> bool {
    let (truth, stocks) = (game.truth(), Stocks::default());
    let model = truth.fishery().model(species.id).unwrap();
    let mut cells = water.cells().step_by(3).filter(|&(at, _)| water.spot_at(at).id == spot);
    cells.any(|(at, _)| {
        let factors = model.evaluate(&Site::new(water, at, game.host().conditions(), &stocks), None);
        factors[Factor::Depth] * factors[Factor::Width] * factors[Factor::Community] > 0.0
    })
}

#[test]
fn a_pool_holds_nearly_every_species_and_takes_none_from_its_own_spot() {
    for water in WATERS {
        let game = restored(water);
        let (water, pool) = (game.host().water(), game.host().work().unwrap().pool.spot);
        let locals: Vec<_> = game.truth().species_at(water.id).filter(|it| it.tier != Tier::Legend).collect();
        assert!(locals.iter().all(|it| lives_at(&game, water, it, it.haunt.stronghold)), "{}", water.id);
        let visitors = locals.iter().filter(|it| lives_at(&game, water, it, pool)).count();
        assert!(10 * visitors >= 9 * locals.len(), "{}: {visitors} of {}", water.id, locals.len());
    }
}
