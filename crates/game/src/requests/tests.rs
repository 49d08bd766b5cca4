use base::{Coins, Genes, Sex, Shade, Tier};
use content::{FishRule, Goal};
use tackle::GearCommand;

use super::*;
use crate::market::Spared;
use crate::testing::{ME, career, median_of, new_game, sandbox_at};
use crate::{Game, Inputs, Mode};

const RIVER: WaterId = WaterId::of("slow_river");

fn standing<'a>(game: &'a Game, id: &str) -> OpenRequest<'a> {
    game.host().open_request(id).unwrap()
}

/// Goes to whoever made the request, and says it.
fn say(game: &mut Game, command: fn(String) -> RequestCommand, id: &str) -> Vec<Event> {
    let (water, place) = game.host().place_of(standing(game, id).request.from).unwrap();
    game.step(&Inputs::command(Command::GoTo(water, place)));
    game.step(&Inputs::command(command(id.into()))).into_iter().map(|(_, event)| event).collect()
}

fn net(game: &mut Game, fish: Specimen) {
    game.gear_mut(ME).0.keep(fish);
}

fn wanted_fish(game: &Game, id: &str) -> Specimen {
    let open = standing(game, id);
    let fish = median_of(game.truth().species(open.species.unwrap()).unwrap());
    Specimen { weight: fish.weight.max(open.least), ..fish }
}

/// Every water is open, and the album is full.
fn late_career() -> Game {
    let mut game = career();
    game.pave_every_way();
    for species in game.truth().album().species.clone().iter() {
        game.record(median_of(species), game.host().spot().id);
    }
    game
}

#[test]
fn a_request_is_heard_from_its_person_and_what_they_say_goes_on_the_card() {
    let mut game = career();
    let hear = RequestCommand::Hear("marta_supper".into()).into();
    assert_eq!(game.check(ME, &hear), Err(RequestRefusal::NotAtHand.into()));
    assert_eq!(game.host().open_requests().map(|it| &it.request.id).collect::<Vec<_>>(), ["marta_supper"]);
    say(&mut game, RequestCommand::Hear, "marta_supper");
    let card = game.host().requested_species(standing(&game, "marta_supper")).unwrap();
    assert_eq!(card.facts(), FACTS.into_iter().collect());
    assert!(card.appearance().is_some() && card.revealed().is_none() && card.tier == Tier::Common);
    assert_eq!(
        say(&mut game, RequestCommand::HandOver, "marta_supper"),
        [Event::Refused(RequestRefusal::Short.into())]
    );
    assert_eq!(sandbox_at("slow_river").host().open_requests().count(), 0);
}

#[test]
fn promised_fish_are_spared_and_the_lightest_are_handed_over_for_the_reward() {
    let mut game = career();
    say(&mut game, RequestCommand::Hear, "marta_supper");
    let fish = wanted_fish(&game, "marta_supper");
    let weighing = |more| Specimen { weight: Grams(fish.weight.0 + more), ..fish };
    [Specimen { foul: true, ..fish }, fish, weighing(4), weighing(1), weighing(2), weighing(3)]
        .into_iter()
        .for_each(|it| net(&mut game, it));
    game.step(&Inputs::command(GearCommand::Favour(1)));
    let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert_eq!(game.host().promised_fish(), [3, 4, 5].into());
    assert!(game.host().spared()[3..].iter().all(|&reason| reason == Some(Spared::Promised)));
    assert!(game.host().ordered_fish().is_disjoint(&game.host().promised_fish()));

    let (purse, pay) = (game.host().gear().coins(), standing(&game, "marta_supper").request.coins);
    let met = RequestEvent::Met { id: "marta_supper".into(), fish: [3, 2, 1].map(weighing).into() };
    assert_eq!(say(&mut game, RequestCommand::HandOver, "marta_supper"), [met.into()]);
    assert_eq!((game.host().gear().coins().0, game.host().gear().keepnet().fish().len()), (purse.0 + pay.0, 3));
    assert_eq!(game.host().way_on().unwrap().request.id, "marta_foreman");
    assert_eq!(game.host().progress(Goal::Way(RIVER, 4)), 1);
}

#[test]
fn each_water_opens_with_the_last_request_on_the_way_to_it_and_a_scene_says_why() {
    let mut game = career();
    for water in game.content().clone().waters.iter().skip(1) {
        while game.host().check_open(water.id).is_err() {
            let request = game.host().way_on().unwrap().request.clone();
            assert_eq!(request.way_to, Some(water.id));
            say(&mut game, RequestCommand::Hear, &request.id);
            match request.wants {
                Want::Coins(coins) => game.gear_mut(ME).0.earn(Coins(coins)),
                Want::Legend(_) => _ = game.record(wanted_fish(&game, &request.id), game.host().spot().id),
                _ => vec![wanted_fish(&game, &request.id); request.wants.target() as usize]
                    .into_iter()
                    .for_each(|it| net(&mut game, it)),
            }
            say(&mut game, RequestCommand::HandOver, &request.id);
            assert!(game.host().is_request_done(&request.id));
        }
        let key = &game.content().career.key_to(water.id).unwrap().id;
        let scene = game.content().scenes.iter().find(|scene| scene.quest() == Some(key)).unwrap();
        assert_eq!(scene.cast[0].0, game.content().way_to(water.id).last().unwrap().from);
    }
    assert_eq!(game.host().way_on(), None);
}

#[test]
fn in_any_album_the_way_asks_for_fish_that_the_stall_has_tackle_for() {
    let content = career().content().clone();
    for seed in 0..3 {
        let mut game =
            Game::new(content.clone(), content.album(&format!("requests {seed}")).unwrap(), seed, Mode::Career);
        while let Some(request) = game.host().way_on().map(|open| open.request.clone()) {
            say(&mut game, RequestCommand::Hear, &request.id);
            if let Want::Fish(FishRule { tier, trick, .. }) = request.wants {
                let species = game.truth().species(standing(&game, &request.id).species.unwrap()).unwrap();
                let rod = content.catalogue.entry(species.taste.rods[0]).unwrap();
                assert!(species.tier <= tier && rod.rank <= game.host().stall_rank(), "{seed} {}", request.id);
                assert!(!trick || game.host().card(species.id).unwrap().tricks().count() == 1, "{seed} {}", request.id);
            }
            game.meet_request(&request.id);
        }
    }
}

#[test]
fn a_plainer_fish_is_asked_for_when_the_stall_has_tackle_for_none_of_the_tier() {
    let content = career().content().clone();
    let mut game = Game::new(content.clone(), content.album("album 2").unwrap(), 1, Mode::Career);
    let wants = Want::Fish(FishRule { tier: Tier::Rare, ..FishRule::default() });
    let request = Request { wants, ..content.request("marta_feast").unwrap().clone() };
    let tier = |game: &mut Game| {
        let parts = game.parts();
        pick::species(&request, &[], parts.career, parts.env).unwrap().tier
    };
    assert_eq!(tier(&mut game), Tier::Uncommon);
    content.waters.iter().for_each(|water| game.pave_the_way_to(water.id));
    assert_eq!(tier(&mut game), Tier::Rare);
}

#[test]
fn a_profile_whose_water_is_open_already_is_not_asked_to_open_it() {
    let mut game = new_game(2, Mode::Career);
    let parts = game.parts();
    parts.career.open_the_way_to(RIVER, parts.env);
    assert_eq!(game.host().way_on().unwrap().request.id, "bruno_stakes");
    assert_eq!((game.host().open_request("marta_supper"), game.host().progress(Goal::Way(RIVER, 4))), (None, 4));
}

#[test]
fn a_pair_is_one_of_each_sex_and_a_bred_colour_is_neither_wild_nor_plain() {
    let mut game = late_career();
    game.meet_request("marta_millwright");
    game.place(ME, game.host().water().work.unwrap().foot());
    game.step(&Inputs::command(crate::works::WorkCommand::Fund));
    for id in ["marta_pair", "agatha_colour"] {
        say(&mut game, RequestCommand::Hear, id);
    }
    let fish = wanted_fish(&game, "marta_pair");
    let steps = [
        (Genes { sex: Sex::Male, ..fish.genes }, (1, 0)),
        (Genes { sex: Sex::Male, shade: Shade::Dark, ..fish.genes }, (1, 0)),
        (Genes { sex: Sex::Female, bred: true, ..fish.genes }, (2, 0)),
        (Genes { shade: Shade::Pale, bred: true, ..fish.genes }, (2, 1)),
    ];
    for (genes, done) in steps {
        net(&mut game, Specimen { genes, ..fish });
        assert_eq!((standing(&game, "marta_pair").done, standing(&game, "agatha_colour").done), done);
    }
}

#[test]
fn a_promised_fish_is_not_given_to_the_aquarium_with_the_rest() {
    let mut game = late_career();
    say(&mut game, RequestCommand::Hear, "agatha_sitter");
    let fish = wanted_fish(&game, "agatha_sitter");
    net(&mut game, fish);
    assert_eq!(game.host().fish_to_give(), [].into());
    net(&mut game, Specimen { weight: Grams(fish.weight.0 / 2), ..fish });
    assert_eq!(game.host().fish_to_give(), [1].into());
}

#[test]
fn a_guest_and_the_host_are_both_paid() {
    let mut game = career();
    game.step(&Inputs::command(Command::Company(true)));
    let purses = |game: &Game| crate::AnglerId::ALL.map(|who| game.view(who).gear().coins().0);
    let before = purses(&game);
    game.meet_request("marta_supper");
    assert_eq!(purses(&game), before.map(|coins| coins + 30));
}

#[test]
fn a_dish_must_be_cooked_for_it_and_bought_peas_are_not_home_grown() {
    let mut game = late_career();
    for id in ["bruno_smoked", "marta_peas"] {
        say(&mut game, RequestCommand::Hear, id);
    }
    [("pea", 50), ("fillet", 3), ("wood", 2)].into_iter().for_each(|(id, count)| game.give(ItemId::of(id), count));
    assert_eq!(["bruno_smoked", "marta_peas"].map(|id| standing(&game, id).done), [0, 0]);
    game.place(ME, game.host().water().fixture(world::Fixture::Campfire));
    game.step(&Inputs::command(Command::Cook(ItemId::of("smoked"))));
    assert_eq!(standing(&game, "bruno_smoked").stage, Stage::Ready);
}
