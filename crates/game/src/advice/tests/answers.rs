//! Where the answers lead.

use base::{Grams, ItemId, Moment, Specimen, Tier};
use fight::Condition;
use tackle::{GearCommand, Socket};

use super::*;
use crate::knowledge::KnowledgeCommand;
use crate::testing::{median_of, sandbox_at};
use crate::{Event, SandboxCommand};

#[test]
fn two_answers_put_every_fish_of_the_album_within_a_cast_that_it_can_take() {
    let start = sandbox_at("mill_pond");
    for species in start.truth().all_species().iter().filter(|species| species.tier != Tier::Legend) {
        let mut game = start.clone();
        let answers = follow(&mut game, species.id);
        assert!(answers.len() <= 2, "{}: {answers:?}", species.id);
        cast(&mut game, species.id, None);
        let (truth, told) = (game.truth(), advice(&game, species.id));
        let odds = truth.odds(&truth.setup().unwrap(), truth.bait_place().unwrap());
        assert!(odds.share(species.id) > 0.0 && told.faults.is_empty(), "{}: {:?}", species.id, told.faults);
    }
}

#[test]
fn with_every_work_done_the_answers_still_hold_and_some_lead_to_a_deck() {
    let mut start = sandbox_at("mill_pond");
    for work in &start.content().clone().works {
        send(&mut start, Command::GoTo(work.water, world::Point::new(work.landing, 0.0)));
        (0..2).for_each(|_| send(&mut start, crate::works::WorkCommand::Fund));
    }
    let mut to_a_deck = 0;
    for species in start.truth().all_species().iter().filter(|species| species.tier != Tier::Legend) {
        let mut game = start.clone();
        follow(&mut game, species.id);
        cast(&mut game, species.id, None);
        let (truth, told) = (game.truth(), advice(&game, species.id));
        let odds = truth.odds(&truth.setup().unwrap(), truth.bait_place().unwrap());
        assert!(odds.share(species.id) > 0.0 && told.faults.is_empty(), "{}: {:?}", species.id, told.faults);
        to_a_deck += usize::from(game.host().footing() == crate::Footing::Deck);
    }
    assert!(to_a_deck > 0);
}

#[test]
fn the_answers_meet_every_legends_gate_and_then_leave_its_kit_alone() {
    let start = sandbox_at("mill_pond");
    for legend in start.truth().legends() {
        let (mut game, id) = (start.clone(), legend.species.id);
        follow(&mut game, id);
        let told = advice(&game, id);
        let is_in_the_casting = |condition| {
            matches!(
                condition,
                Condition::Band(_) | Condition::EvenCast | Condition::Trolling(_) | Condition::CastsOver(_)
            )
        };
        assert_eq!(told.plan.unwrap().kit, game.host().gear().held_rod().kit);
        cast(&mut game, id, None);
        for clause in game.host().legend_card(id).unwrap().clauses() {
            let crate::legends::Clause::Known { condition, holds } = clause else { panic!("a sandbox has no secrets") };
            assert!(holds || is_in_the_casting(condition), "{id}: {condition:?}");
        }
        assert!(advice(&game, id).faults.iter().all(|fault| fault.point().is_none()), "{id}");
    }
}

#[test]
fn a_fish_of_which_nothing_is_known_is_asked_about_and_its_bait_is_bought() {
    let start = young_career(500);
    let (view, mut bought) = (start.host(), 0);
    let offered = |game: &Game| game.host().setup().unwrap().offered().next().unwrap();
    // A bait on the hook that is nearly as good as the favourite is rightly left there.
    let is_fussy = |it: &&base::Species| it.tier <= Tier::Uncommon && it.taste.liking(offered(&start)) == 0.0;
    for species in start.truth().species_at(view.water().id).filter(is_fussy).filter(|it| !it.taste.predator) {
        let mut game = start.clone();
        assert_eq!(advice(&game, species.id).faults, [Fault::Unknown(Some(Fact::Bait))]);
        assert!(matches!(take_a_step(&mut game, species.id), Answer::Ask(_)));
        assert_eq!(game.host().angler().position(), view.angler().position(), "the errand ends where it began");
        follow(&mut game, species.id);
        let bait = offered(&game);
        assert!(species.taste.liking(bait) > 0.0, "{} does not take {bait}", species.id);
        bought += u32::from(view.gear().owned(view.catalogue(), bait) == 0 && species.taste.liking(bait) > 0.8);
    }
    assert!(bought > 0);
}

#[test]
fn a_closed_water_a_level_and_an_empty_purse_each_name_a_fish_to_catch_first() {
    let mut game = young_career(0);
    let (album, pond) = (game.truth().album().species.clone(), game.host().water().id);
    let marta = game.host().way_on().unwrap().request.clone();
    assert_eq!(advice(&game, album[100].id).step.answer, Answer::Talk(marta.from));
    game.place(ME, game.host().place_of(marta.from).unwrap().1);
    game.step(&crate::Inputs::command(crate::requests::RequestCommand::Hear(marta.id)));
    let far = advice(&game, album[100].id);
    assert_eq!(far.faults, [Fault::Closed(game.content().waters[1].id)]);
    assert!(far.detour.and_then(|id| game.host().card(id)).is_some_and(|card| card.water == pond));
    assert_eq!(far.detour, game.host().way_on().unwrap().species);
    let rare = album.iter().find(|it| it.water == pond && u32::from(it.level) > game.host().log().level());
    if let Some(rare) = rare.map(|rare| (rare.level, advice(&game, rare.id))) {
        assert_eq!((rare.1.fault(), rare.1.detour.is_some()), (Some(Fault::Level(rare.0)), true));
    }
    let coins = game.host().gear().coins();
    game.gear_mut(ME).0.pay(coins).unwrap();
    let unknown = album.iter().find(|it| it.tier == Tier::Uncommon).unwrap().id;
    let poor = advice(&game, unknown);
    assert_eq!(poor.short, Some(game.host().rumour(unknown).unwrap().price));
    assert!(game.host().log().has(poor.detour.unwrap()));
}

#[test]
fn a_full_net_is_sold_but_for_its_favourites() {
    let mut game = young_career(0);
    let species = game.truth().album().species[0].clone();
    while game.gear_mut(ME).0.keep(median_of(&species)) {}
    send(&mut game, GearCommand::Favour(0));
    assert_eq!(advice(&game, species.id).fault(), Some(Fault::NetFull));
    take_a_step(&mut game, species.id);
    let net = game.host().gear().keepnet();
    assert!(!net.overflows() && net.fish()[0].favourite);
}

#[test]
fn bait_that_ran_out_is_put_back_and_a_worn_rod_is_mended() {
    let mut game = sandbox_at("slow_river");
    let feeder = ItemId::of("rod_feeder");
    let species = game.truth().species_at(game.host().water().id).find(|it| it.taste.rods[0] == feeder).unwrap().id;
    follow(&mut game, species);
    let rod = game.host().gear().held();
    send(&mut game, GearCommand::Strip(rod, Socket::Bait(0)));
    assert_eq!(advice(&game, species).faults, [Fault::NoBait]);
    follow(&mut game, species);
    let (gear, catalogue) = game.gear_mut(ME);
    let durability = catalogue.blank(gear.held_rod().kit.blank().id).unwrap().durability;
    gear.wear_blank(catalogue, rod, 0.8 * f32::from(durability));
    assert_eq!(advice(&game, species).faults, [Fault::WornRod]);
    follow(&mut game, species);
    assert_eq!((game.host().gear().held(), game.host().gear().held_rod().kit.blank().wear), (rod, 0.0));
}

#[test]
fn advice_is_undone_for_every_rod_that_it_touched_even_after_a_reload() {
    let start = sandbox_at("reed_marsh");
    let rack = |game: &Game| {
        let rods = start.host().gear().rods().map(|(id, _)| game.host().gear().kit(id).unwrap());
        let rigged =
            |kit: &tackle::Kit| (kit.layer, kit.parts().filter(|it| it.0 != Socket::Cage).map(|it| it.1.id).collect());
        (game.host().gear().held(), rods.map(rigged).collect::<Vec<(_, Vec<_>)>>())
    };
    assert_eq!(start.host().undo_advice(), None);
    for species in start.truth().species_at(start.host().water().id) {
        let mut game = start.clone();
        if follow(&mut game, species.id).iter().any(|answer| matches!(answer, Answer::Rig { .. })) {
            assert_ne!(rack(&game), rack(&start));
            let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
            game.host().undo_advice().unwrap().into_iter().for_each(|command| send(&mut game, command));
            assert_eq!((rack(&game), game.host().undo_advice()), (rack(&start), None), "{}", species.id);
        }
    }
}

#[test]
fn reading_the_order_puts_its_facts_on_the_card_and_the_advice_goes_to_its_spot_before_midnight() {
    let mut game = career();
    let (order, sheet) = (game.host().daily_order().unwrap(), game.host().ordered_species().unwrap());
    let spot = sheet.haunt().unwrap().stronghold;
    send(&mut game, Command::ReadOrder);
    assert_eq!(game.host().known(order.species), crate::market::DailyOrder::FACTS.into_iter().collect());
    let terms = game.host().order_terms().unwrap();
    send(&mut game, KnowledgeCommand::PinFor(order.species, terms));
    follow(&mut game, order.species);
    assert_eq!(advice(&game, order.species).step.mark.unwrap().spot, spot);
    assert_eq!(game.host().daily_order(), Some(order));
}

#[test]
fn a_pin_with_terms_outlasts_a_fish_that_is_too_small_and_ends_with_the_last_that_is_wanted() {
    let mut game = sandbox_at("mill_pond");
    let fish = median_of(&game.truth().album().species[0]);
    let terms = Terms { least: fish.weight, count: 2, until: Some(Moment::at(1, 0)) };
    send(&mut game, KnowledgeCommand::PinFor(fish.species, terms));
    let events =
        game.step(&Inputs::command(SandboxCommand::Record(Specimen { weight: Grams(fish.weight.0 - 1), ..fish })));
    assert!(events.contains(&(ME, Event::Knowledge(crate::knowledge::KnowledgeEvent::TooSmall(fish.weight)))));
    let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
    for left in [Some(2), Some(1), None] {
        assert_eq!(
            (game.host().pin_terms().map(|terms| terms.count), game.host().pinned().is_some()),
            (left, left.is_some())
        );
        send(&mut game, SandboxCommand::Record(fish));
    }
}

#[test]
fn going_to_a_place_needs_an_open_water_and_ends_where_an_angler_can_stand() {
    let (mut game, far_out) = (career(), world::Point::new(1e9, 30.0));
    let (pond, river) = (game.content().waters[0].id, game.content().waters[1].id);
    assert_eq!(game.check(ME, &Command::GoTo(river, far_out)), Err(crate::Refusal::WaterClosed(river)));
    assert!(game.check(ME, &Command::GoTo(pond, far_out.shift(f32::NAN, 0.0))).is_err());
    send(&mut game, Command::GoTo(pond, far_out));
    assert_eq!(game.host().angler().position(), world::Point::new(124.0, 0.0));
}
