use base::{Coins, Grams, Specimen};
use fight::Difficulty;
use tackle::{GearCommand, GearError, Item};
use world::Fixture;

use super::*;
use crate::testing::{ME, career, median_of, sandbox_at};
use crate::{Command, Game, Inputs};

const FILLET: ItemId = ItemId::of("fillet");
const KNIFE: ItemId = ItemId::of("knife");
const GRILLED: ItemId = ItemId::of("grilled");

fn run(game: &mut Game, command: impl Into<Command>) -> Vec<Event> {
    game.step(&Inputs::command(command.into())).into_iter().map(|(_, event)| event).collect()
}

fn give(game: &mut Game, id: ItemId, count: u32) {
    let (gear, catalogue) = game.gear_mut(ME);
    gear.receive(catalogue, id.into(), count);
}

#[test]
fn every_bank_has_four_patches_that_can_be_told_from_its_fixtures() {
    for water in &career().content().waters {
        let mut game = sandbox_at(water.id.as_str());
        let patches: Vec<_> = game.host().patches().map(|patch| (patch.forage.ground, patch.place)).collect();
        assert_eq!(patches.len(), Ground::ALL.len());
        for (ground, place) in patches {
            game.place(ME, place);
            assert_eq!(
                (game.host().patch_at_hand().unwrap().forage.ground, game.host().fixture_at_hand()),
                (ground, None)
            );
            assert!(place.x < water.length() - 4.0);
        }
    }
}

#[test]
fn a_patch_gives_once_and_has_grown_back_after_its_hours() {
    let mut game = career();
    assert_eq!(game.check(ME, &Command::Forage), Err(CampRefusal::NothingToGather.into()));
    let silt = game.host().patches().find(|patch| patch.forage.ground == Ground::Silt).unwrap().place;
    game.place(ME, silt);
    run(&mut game, Command::Forage);
    assert!((4..=8).contains(&game.host().gear().count(game.host().catalogue(), ItemId::of("bloodworm"))));
    let evening = Moment::at(0, 18);
    run(&mut game, Command::Rest(Moment(evening.0 - 1)));
    assert_eq!(game.check(ME, &Command::Forage), Err(CampRefusal::Regrowing(evening).into()));
    game.step(&Inputs::hands(Default::default()));
    assert_eq!(game.check(ME, &Command::Forage), Ok(()));
}

#[test]
fn neither_forage_nor_fillets_sell_for_anything() {
    let game = career();
    let foraged = game.content().camp.forage.iter().flat_map(|forage| forage.gives.concat()).map(|(id, _)| id);
    for id in foraged.chain([FILLET]) {
        assert_eq!(Item::new(id).resale(game.host().catalogue()), Coins(0), "{id}");
    }
}

#[test]
fn the_knife_cuts_a_fillet_for_every_200_grams_up_to_64() {
    let mut game = career();
    let usual = median_of(&game.truth().album().species[0]);
    for grams in [30, 399, 400, 100_000] {
        game.gear_mut(ME).0.keep(Specimen { weight: Grams(grams), ..usual });
    }
    assert_eq!(
        game.check(ME, &GearCommand::Fillet(0).into()),
        Err(Refusal::Gear(GearError::Lacks { id: KNIFE, short: 1 }))
    );
    give(&mut game, KNIFE, 1);
    let cut = |()| {
        run(&mut game, GearCommand::Fillet(0));
        game.host().gear().count(game.host().catalogue(), FILLET)
    };
    assert_eq!([(); 4].map(cut), [1, 2, 4, 68]);
    assert_eq!(game.host().gear().stacks().find(|stack| stack.item.id == KNIFE).unwrap().item.wear, 4.0 / 128.0);
}

#[test]
fn a_dish_is_cooked_at_the_fire_and_speeds_recovery_for_its_hours() {
    let mut game = career();
    give(&mut game, FILLET, 1);
    assert_eq!(game.check(ME, &Command::Cook(GRILLED)), Err(CampRefusal::NotAtTheFire.into()));
    game.place(ME, game.host().water().fixture(Fixture::Campfire));
    assert_eq!(run(&mut game, Command::Cook(GRILLED)), [CampEvent::Ate(GRILLED).into()]);
    assert_eq!(game.check(ME, &Command::Cook(GRILLED)), Err(Refusal::Gear(GearError::Lacks { id: FILLET, short: 1 })));
    let recovery_at = |hour| {
        run(&mut game, Command::Rest(Moment::at(0, hour)));
        game.host().recovery()
    };
    assert_eq!([11, 12].map(recovery_at), [1.5, 1.0]);
}

#[test]
fn only_realism_grows_hungry_and_a_meal_mends_it() {
    for difficulty in Difficulty::ALL {
        let (mut game, realism) = (sandbox_at("slow_river"), difficulty == Difficulty::Realism);
        run(&mut game, Command::SetDifficulty(difficulty));
        (0..60).for_each(|_| game.cause(crate::outbox::Effect::Exerted(Effort::LureCast)));
        let warnings = game.take_events().iter().filter(|(_, event)| *event == CampEvent::GrewHungry.into()).count();
        assert_eq!((warnings, game.host().recovery()), if realism { (1, 0.5) } else { (0, 1.0) });
        run(&mut game, Command::Cook(ItemId::of("soup")));
        assert_eq!((game.host().fullness(), game.host().recovery()), (realism.then_some(1.0), 2.0));
    }
}
