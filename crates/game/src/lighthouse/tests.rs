use base::{Grams, SceneId};
use world::{Fixture, Point};

use super::*;
use crate::people::PeopleCommand;
use crate::testing::{ME, career, hold, median_of};
use crate::{Controls, Game, Inputs};

const POND: WaterId = WaterId::of("mill_pond");

fn run(game: &mut Game, command: impl Into<Command>) -> Vec<Event> {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    game.step(&Inputs::command(command)).into_iter().map(|(_, event)| event).collect()
}

fn watch_scenes(game: &mut Game) -> Vec<SceneId> {
    let next = || {
        let id = game.host().scene_due()?.id;
        run(game, PeopleCommand::Finish(id));
        Some(id)
    };
    std::iter::from_fn(next).take(200).collect()
}

/// A career that has caught everything and given nothing, as one from before the aquarium has.
fn veteran() -> (Game, Vec<Specimen>) {
    let mut game = career();
    let (fish, spot): (Vec<_>, _) =
        (game.truth().album().species.iter().map(median_of).collect(), game.host().spot().id);
    fish.iter().for_each(|&fish| _ = game.record(fish, spot));
    game.pave_every_way();
    game.review();
    watch_scenes(&mut game);
    (game, fish)
}

fn go_in(game: &mut Game) {
    let content::Lighthouse { water, door, .. } = game.content().lighthouse;
    run(game, Command::GoTo(water, Point::new(door, 0.0)));
    watch_scenes(game);
    run(game, LighthouseCommand::Enter);
}

fn net(game: &mut Game, fish: &[Specimen]) {
    fish.iter().for_each(|&fish| _ = game.gear_mut(ME).0.keep(fish));
}

#[test]
fn every_species_has_one_place_from_which_no_other_is_seen() {
    let game = career();
    let places: Vec<_> = game.host().halls().into_iter().flat_map(|hall| hall.places).collect();
    assert_eq!(places.iter().map(|place| place.species).collect::<BTreeSet<_>>().len(), 180);
    assert_eq!(places.iter().filter(|place| place.is_a_legends).count(), game.host().legend_cards().count());
    assert!(places.iter().all(|own| places.iter().filter(|place| place.is_seen_from(own.at)).eq([own])));
}

#[test]
fn the_first_fair_fish_sold_goes_by_cart_at_its_usual_price_and_comes_back_with_the_sale() {
    let (mut game, fish) = veteran();
    let (fair, foul) = (fish[0], Specimen { foul: true, ..fish[1] });
    net(&mut game, &[fair, foul]);
    game.place(ME, game.host().water().fixture(Fixture::Stall));
    let (coins, price) = (game.host().gear().coins().0, game.host().catch_price(&[0].into()).0);
    let shown = |game: &Game| [fair, foul].map(|it| game.host().exhibit(it.species).map(|it| (it.fish, it.giver)));
    run(&mut game, Command::SellFish([0, 1].into()));
    assert!(game.host().gear().coins().0 >= coins + price);
    assert_eq!(shown(&game), [Some((fair, Giver::Host)), None]);
    assert_eq!(shown(&Game::restore(game.content().clone(), game.saved()).unwrap()), shown(&game));
    run(&mut game, Command::TakeBack);
    assert_eq!(shown(&game), [None, None]);
}

#[test]
fn one_gift_takes_the_heaviest_of_each_new_kind_but_no_favourite() {
    let (mut game, fish) = veteran();
    // The first is the fish of the day's order, which is kept back too.
    let fish = &fish[1..];
    let heavier = Specimen { weight: Grams(fish[0].weight.0 + 1), ..fish[0] };
    net(&mut game, &[fish[0], heavier, fish[1], fish[2]]);
    run(&mut game, tackle::GearCommand::Favour(3));
    assert!(game.check(ME, &LighthouseCommand::Give([1].into()).into()).is_err(), "only inside");
    go_in(&mut game);
    assert!(game.check(ME, &LighthouseCommand::Give([0, 1].into()).into()).is_err(), "one of a kind");
    let (gift, coins) = (game.host().fish_to_give(), game.host().gear().coins().0);
    let worth = game.host().full_price(&heavier).0 + game.host().full_price(&fish[1]).0;
    assert_eq!(gift, [1, 2].into());
    run(&mut game, LighthouseCommand::Give(gift));
    assert_eq!((game.host().gear().coins().0, game.host().fish_to_give()), (coins + worth, [].into()));
}

#[test]
fn a_veteran_sends_for_a_hall_and_is_rewarded_once_with_coins_and_a_scene() {
    let (mut game, _) = veteran();
    go_in(&mut game);
    assert_eq!(watch_scenes(&mut game), [SceneId::of("aquarium")]);
    let wanted = game.host().fish_to_send_for(POND);
    let (coins, price) = (game.host().gear().coins().0, game.host().carriage(&wanted).0);
    let (order, reward) = (LighthouseCommand::SendFor(wanted), game.content().lighthouse.rewards[&POND]);
    assert!(run(&mut game, order.clone()).contains(&LighthouseEvent::HallFilled(POND, reward).into()));
    assert_eq!((game.host().gear().coins().0, game.host().hall_progress(POND)), (coins - price + reward.0, (30, 30)));
    assert!(game.check(ME, &order.into()).is_err());
    run(&mut game, LighthouseCommand::GoToHall(WaterId::of("open_sea")));
    assert_eq!(watch_scenes(&mut game), []);
    run(&mut game, LighthouseCommand::GoToHall(POND));
    assert_eq!(watch_scenes(&mut game), [SceneId::of("hall_pond")]);
}

#[test]
fn time_stands_still_inside_and_two_visitors_keep_in_sight_of_each_other() {
    let (mut game, _) = veteran();
    go_in(&mut game);
    run(&mut game, Command::Company(true));
    let (now, outside) = (game.host().now(), game.host().angler().position());
    hold(&mut game, Controls { across: 1.0, reel_a: true, ..Controls::default() }, 10);
    let [host, guest] = AnglerId::ALL.map(|who| game.view(who).visitor().unwrap());
    assert_eq!((host.x, host.speed), (guest.x + LEASH, 0.0));
    assert_eq!((game.host().now(), game.host().angler().position(), game.host().is_free()), (now, outside, true));
    run(&mut game, Command::Travel(POND));
    assert_eq!(game.host().visitor(), None);
}
