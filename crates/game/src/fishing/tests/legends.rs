use base::{Coins, Species, Specimen, Tier};
use fight::{Band, Condition, LureClass};
use world::Fixture;

use super::*;
use crate::Refusal;
use crate::legends::{Clause, LegendEvent};
use crate::testing::{Parts, career, median_of};

/// At the first legend's water with its rod and a lure of the normal class.
fn at_the_first_gate() -> (Game, Species) {
    let legend = career().truth().legends().next().unwrap().species.clone();
    let mut game = sandbox_with(legend.water.as_str(), legend.taste.rods[0].as_str());
    fit(&mut game, Socket::Lure, weighing("spoon", 25));
    let setup = game.host().setup().unwrap();
    assert_eq!(lure_class(&setup.blank, setup.cast_weight), LureClass::Normal);
    (game, legend)
}

/// How many of `strikes` bring the legend.
fn risen(game: &mut Game, legend: &Species, strikes: u32, casts: u32, band: Band) -> usize {
    let (setup, drawn) =
        (game.host().setup().unwrap(), median_of(game.truth().species_at(legend.water).next().unwrap()));
    let take = Take { casts, band: Some(band), ..prospect(game, &setup) };
    (0..strikes).filter(|_| decide_take(game, take, drawn).unwrap().species == legend.id).count()
}

#[test]
fn the_ten_legends_have_ten_different_gates() {
    let game = career();
    let gates: Vec<_> = game.truth().legends().map(|legend| legend.gate).collect();
    assert_eq!(gates.len(), 10);
    assert!(gates.iter().enumerate().all(|(index, gate)| !gates[..index].contains(gate)));
    assert!(
        gates[0].one_in == 16 && gates.iter().any(|gate| gate.conditions.contains(&Condition::Lure(LureClass::Heavy)))
    );
}

#[test]
fn the_first_gate_passes_one_strike_in_16_and_none_with_a_condition_unmet() {
    let (mut game, legend) = at_the_first_gate();
    let before_the_trail_ends = |seed| {
        let Parts { legends, env, .. } = game.parts();
        legends.start_over(seed, env);
        risen(&mut game, &legend, 25, 52, Band::Rarest)
    };
    assert!((165..=235).contains(&(0..128).map(before_the_trail_ends).sum::<usize>()));
    for (casts, band) in [(50, Band::Rarest), (53, Band::Rarest), (52, Band::Rare)] {
        assert_eq!(risen(&mut game, &legend, 400, casts, band), 0);
    }
    fit(&mut game, Socket::Lure, weighing("spoon", 14));
    assert_eq!(risen(&mut game, &legend, 400, 52, Band::Rarest), 0);
    take_up(&mut game, "rod_sea_spinning");
    fit(&mut game, Socket::Lure, weighing("spoon", 60));
    let setup = game.host().setup().unwrap();
    assert_eq!(lure_class(&setup.blank, setup.cast_weight), LureClass::Normal);
    assert_eq!(risen(&mut game, &legend, 400, 52, Band::Rarest), 0);
}

#[test]
fn a_full_trail_makes_every_qualifying_strike_the_legend_until_it_is_landed() {
    let (mut game, legend) = at_the_first_gate();
    risen(&mut game, &legend, 31, 52, Band::Rarest);
    assert_eq!(game.truth().legend(legend.id).unwrap().trail, Some(31));
    assert_eq!(risen(&mut game, &legend, 5, 52, Band::Rarest), 5);
    order(&mut game, SandboxCommand::Record(median_of(&legend)));
    assert!((10..=30).contains(&risen(&mut game, &legend, 3200, 52, Band::Rarest)));
}

#[test]
fn a_legend_tries_its_own_gate_every_45_seconds_when_nothing_else_strikes() {
    let (mut game, legend) = at_the_first_gate();
    game.parts().fishing.casts = 51;
    let setup = game.host().setup().unwrap();
    let take = Take { band: Some(Band::Rarest), ..prospect(&mut game, &setup) };
    let ticks = (1..).find(|_| {
        game.with_fishing(|cx| cx.legends.roll_legend_bite(&take, 1.0, cx.career.log(), &mut cx.angler))
            == Some(legend.id)
    });
    assert_eq!(ticks, game.truth().legend(legend.id).unwrap().trail.map(|strikes| strikes * 901));
}

#[test]
fn a_card_ticks_the_conditions_that_hold_now() {
    let (mut game, legend) = at_the_first_gate();
    let ticks = |game: &Game| -> Vec<_> {
        let clauses = game.host().legend_card(legend.id).unwrap().clauses();
        clauses.into_iter().map(|clause| matches!(clause, Clause::Known { holds: true, .. })).collect()
    };
    assert_eq!(ticks(&game), [false, true, true, false, false]);
    game.parts().fishing.casts = 51;
    assert_eq!(ticks(&game), [true, true, true, false, true]);
    let mut script = Script::new(1);
    script.cadence = Some(Band::Rarest);
    assert!(script.play_until(
        &mut game,
        MINUTE,
        |view| matches!(view.phase, Phase::Working { work, .. } if work.pinned().is_some())
    ));
    assert_eq!(ticks(&game), [true; 5]);
}

#[test]
fn the_fisherman_sells_a_tale_in_three_parts_of_which_two_give_the_gate_away() {
    let mut game = career();
    let legend = game.truth().legends().next().unwrap().species.id;
    let buy = Command::BuyRumour(legend);
    assert!(matches!(game.check(ME, &buy), Err(Refusal::WaterClosed(_))));
    for species in game.truth().album().species.clone().iter().take(60) {
        game.record(median_of(species), game.host().spot().id);
    }
    game.pave_every_way();
    assert_eq!(game.check(ME, &buy), Err(Refusal::NotAtTheStall));
    game.place(ME, game.host().water().fixture(Fixture::Stall));
    // The quest for a first rumour is paid beforehand, so that the purse shows the prices alone.
    game.parts().career.count(content::Deed::Rumour, 1);
    game.review();
    *game.gear_mut(ME).0 = tackle::Gear::career(game.host().catalogue());
    assert!(matches!(game.check(ME, &buy), Err(Refusal::Gear(_))));
    game.gear_mut(ME).0.earn(Coins(5000));
    for unknown in [4, 0, 0] {
        let (coins, price) = (game.host().gear().coins(), game.truth().legend(legend).unwrap().rumour_price().unwrap());
        order(&mut game, buy.clone());
        let clauses = game.host().legend_card(legend).unwrap().clauses();
        assert_eq!(clauses.iter().filter(|&&clause| clause == Clause::Unknown).count(), unknown);
        assert_eq!(game.host().gear().coins().0, coins.0 - price.0);
    }
    assert_eq!(game.host().rumour(legend).unwrap().fact, Some(bite::Fact::Bait), "its habits come next");
}

#[test]
fn eight_species_hide_a_named_fish_above_their_top_weight() {
    let game = career();
    let species: std::collections::BTreeSet<_> =
        game.truth().named_specimens().iter().map(|named| named.fish.species).collect();
    assert_eq!(species.len(), 8);
    for named in game.truth().named_specimens() {
        let species = game.truth().species(named.fish.species).unwrap();
        assert!(named.fish.weight > species.size.weight.max && species.tier != Tier::Legend);
    }
}

#[test]
fn a_named_fish_is_glimpsed_at_its_spot_takes_there_and_is_landed_once() {
    let mut game = sandbox_at("slow_river");
    let named = game.truth().named_specimens()[0];
    go_to(&mut game, named.spot.as_str());
    let glimpsed = |(_, event): &(_, Event)| matches!(event, Event::Legend(LegendEvent::Glimpsed { first: true, .. }));
    assert!((0..20 * MINUTE).any(|_| game.step(&Inputs::default()).iter().any(glimpsed)));
    let (setup, ordinary) = (game.host().setup().unwrap(), Specimen { weight: base::Grams(100), ..named.fish });
    let take = prospect(&mut game, &setup);
    let met = |game: &mut Game| (0..800).filter(|_| decide_take(game, take, ordinary) == Some(named.fish)).count();
    assert!((70..=130).contains(&met(&mut game)));
    game.with_fishing(|cx| cx.legends.note_landed(&named.fish, &mut cx.angler));
    assert_eq!(met(&mut game), 0);
    game.take_events();
    game.with_fishing(|cx| cx.legends.note_landed(&named.fish, &mut cx.angler));
    assert_eq!(game.take_events(), [], "stocked and landed again, it is not a second named fish");
}

fn sightings(events: &[(crate::AnglerId, Event)]) -> impl Iterator<Item = bool> {
    events.iter().filter_map(|(_, event)| match event {
        Event::Legend(LegendEvent::Surfaced { first, .. }) => Some(*first),
        _ => None,
    })
}

#[test]
fn a_legend_rolls_at_its_spot_until_it_is_caught_and_is_news_only_once() {
    let (mut game, legend) = at_the_first_gate();
    go_to(&mut game, legend.haunt.stronghold.as_str());
    let is_this_one = |(_, event): &(_, Event)| matches!(event, Event::Legend(LegendEvent::Surfaced { fish, .. }) if fish.species == legend.id);
    let watch = |game: &mut Game| -> Vec<bool> {
        let events: Vec<_> = (0..15 * MINUTE).flat_map(|_| game.step(&Inputs::default())).filter(is_this_one).collect();
        sightings(&events).collect()
    };
    assert!(matches!(watch(&mut game)[..], [true, false, ..]));
    let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert!(matches!(watch(&mut game)[..], [false, ..]));
    order(&mut game, SandboxCommand::Record(median_of(&legend)));
    assert!(watch(&mut game).is_empty());
}

#[test]
fn a_legend_is_tempted_on_odd_casts_too_until_it_is_caught() {
    let (mut game, legend) = at_the_first_gate();
    let setup = game.host().setup().unwrap();
    let is_tempted = |game: &mut Game, casts| {
        let take = Take { casts, ..prospect(game, &setup) };
        game.with_fishing(|cx| cx.legends.is_tempted_by(&take, cx.career.log(), cx.angler.env))
    };
    assert_eq!([50, 51, 52].map(|casts| is_tempted(&mut game, casts)), [false, true, true]);
    order(&mut game, SandboxCommand::Record(median_of(&legend)));
    assert!(!is_tempted(&mut game, 52));
}

#[test]
fn a_legend_shows_itself_as_soon_as_it_is_fished_for_rightly() {
    let (mut game, _) = at_the_first_gate();
    let setup = game.host().setup().unwrap();
    let seen = [50, 52, 52].map(|casts| {
        let take = Take { casts, ..prospect(&mut game, &setup) };
        game.with_fishing(|cx| cx.legends.roll_legend_bite(&take, 1.0, cx.career.log(), &mut cx.angler));
        sightings(&game.take_events()).count()
    });
    assert_eq!(seen, [0, 1, 0]);
}

#[test]
fn a_legend_that_takes_an_even_cast_follows_the_odd_one_before_it() {
    let (mut game, legend) = at_the_first_gate();
    game.parts().fishing.casts = 48;
    let followed = [49, 50, 51, 52, 53].map(|_| {
        cast(&mut game, 40);
        let follower = game.host().following_legend();
        order(&mut game, FishingCommand::ReelIn);
        follower.is_some_and(|fish| fish.species == legend.id)
    });
    assert_eq!(followed, [false, false, true, false, true]);
}
