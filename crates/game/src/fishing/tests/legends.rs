use base::{Coins, Species, Specimen, Tier};
use fight::{Band, Condition, LureClass};
use world::Fixture;

use super::*;
use crate::Refusal;
use crate::legends::{Clause, LegendEvent};
use crate::testing::{career, median_of};

/// At the first legend's water with its rod and a lure of the normal class.
fn at_the_first_gate() -> (Game, Species) {
    let legend = career().legends().next().unwrap().species.clone();
    let mut game = sandbox_with(legend.water.as_str(), legend.taste.rods[0].as_str());
    fit(&mut game, Socket::Lure, weighing("spoon", 60));
    let setup = game.setup(ME).unwrap();
    assert_eq!(lure_class(&setup.blank, setup.cast_weight), LureClass::Normal);
    (game, legend)
}

/// How many of `strikes` bring the legend.
fn risen(game: &mut Game, legend: &Species, strikes: u32, casts: u32, band: Band) -> usize {
    let (setup, drawn) = (game.setup(ME).unwrap(), median_of(game.species_at(legend.water).next().unwrap()));
    let take = Take { casts, band: Some(band), ..game.prospect(ME, &setup) };
    (0..strikes).filter(|_| game.decide_take(take, drawn).unwrap().species == legend.id).count()
}

#[test]
fn the_ten_legends_have_ten_different_gates() {
    let game = career();
    let gates: Vec<_> = game.legends().map(|legend| legend.gate).collect();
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
        game.state.tales = crate::legends::Tales::new(seed);
        risen(&mut game, &legend, 25, 52, Band::Rarest)
    };
    assert!((165..=235).contains(&(0..128).map(before_the_trail_ends).sum::<usize>()));
    for (casts, band) in [(50, Band::Rarest), (53, Band::Rarest), (52, Band::Rare)] {
        assert_eq!(risen(&mut game, &legend, 400, casts, band), 0);
    }
    fit(&mut game, Socket::Lure, weighing("spoon", 25));
    assert_eq!(risen(&mut game, &legend, 400, 52, Band::Rarest), 0);
    take_up(&mut game, "rod_spinning");
    fit(&mut game, Socket::Lure, weighing("spoon", 25));
    let setup = game.setup(ME).unwrap();
    assert_eq!(lure_class(&setup.blank, setup.cast_weight), LureClass::Normal);
    assert_eq!(risen(&mut game, &legend, 400, 52, Band::Rarest), 0);
}

#[test]
fn a_full_trail_makes_every_qualifying_strike_the_legend_until_it_is_landed() {
    let (mut game, legend) = at_the_first_gate();
    risen(&mut game, &legend, 31, 52, Band::Rarest);
    assert_eq!(game.legend(legend.id).unwrap().trail, Some(31));
    assert_eq!(risen(&mut game, &legend, 5, 52, Band::Rarest), 5);
    order(&mut game, SandboxCommand::Record(median_of(&legend)));
    assert!((10..=30).contains(&risen(&mut game, &legend, 3200, 52, Band::Rarest)));
}

#[test]
fn a_legend_tries_its_own_gate_every_45_seconds_when_nothing_else_strikes() {
    let (mut game, legend) = at_the_first_gate();
    game.state.waterside.casts = 51;
    let setup = game.setup(ME).unwrap();
    let take = Take { band: Some(Band::Rarest), ..game.prospect(ME, &setup) };
    let ticks = (1..).find(|_| game.be_stalked(&take, 1.0).is_some_and(|fish| fish.species == legend.id));
    assert_eq!(ticks, game.legend(legend.id).unwrap().trail.map(|strikes| strikes * 901));
}

#[test]
fn a_card_ticks_the_conditions_that_hold_now() {
    let (mut game, legend) = at_the_first_gate();
    let ticks = |game: &Game| -> Vec<_> {
        let clauses = game.clauses(ME, &game.legend(legend.id).unwrap());
        clauses.into_iter().map(|clause| matches!(clause, Clause::Known { holds: true, .. })).collect()
    };
    assert_eq!(ticks(&game), [true, true, false, false, false]);
    game.state.waterside.casts = 51;
    assert_eq!(ticks(&game), [true, true, true, true, false]);
    let mut script = Script::new(1);
    script.cadence = Some(Band::Rarest);
    assert!(script.play_until(&mut game, MINUTE, |view| view.hint == Some(Hint::Tip(Tip::HoldForTheTake))));
    assert_eq!(ticks(&game), [true; 5]);
}

#[test]
fn the_fisherman_sells_a_gate_one_condition_at_a_time() {
    let mut game = career();
    let legend = game.legends().next().unwrap().species.id;
    let buy = Command::BuyRumour(legend);
    assert!(matches!(game.check(ME, &buy), Err(Refusal::WaterClosed(_))));
    for species in game.album().species.clone().iter().take(60) {
        game.record(ME, median_of(species), game.spot(ME).id);
    }
    assert_eq!(game.check(ME, &buy), Err(Refusal::NotAtTheStall));
    game.place(ME, game.water().fixture(Fixture::Stall));
    // The quest for a first rumour is paid beforehand, so that the purse shows the prices alone.
    game.count(content::Deed::Rumour, 1);
    game.review_career(ME);
    *game.gear_mut(ME).0 = tackle::Gear::career(game.catalogue());
    assert!(matches!(game.check(ME, &buy), Err(Refusal::Gear(_))));
    game.gear_mut(ME).0.earn(Coins(5000));
    for unknown in (0..5).rev() {
        let (coins, price) = (game.gear(ME).coins(), game.legend(legend).unwrap().rumour_price().unwrap());
        order(&mut game, buy.clone());
        let clauses = game.clauses(ME, &game.legend(legend).unwrap());
        assert_eq!(clauses.iter().filter(|&&clause| clause == Clause::Unknown).count(), unknown);
        assert_eq!(game.gear(ME).coins().0, coins.0 - price.0);
    }
    assert_eq!(game.rumour(legend).unwrap().fact, Some(bite::Fact::Bait), "its habits come next");
}

#[test]
fn eight_species_hide_a_named_fish_above_their_top_weight() {
    let game = career();
    let species: std::collections::BTreeSet<_> =
        game.named_specimens().iter().map(|named| named.fish.species).collect();
    assert_eq!(species.len(), 8);
    for named in game.named_specimens() {
        let species = game.species(named.fish.species).unwrap();
        assert!(named.fish.weight > species.size.weight.max && species.tier != Tier::Legend);
    }
}

#[test]
fn a_named_fish_is_glimpsed_at_its_spot_takes_there_and_is_landed_once() {
    let mut game = sandbox_at("slow_river");
    let named = game.named_specimens()[0];
    go_to(&mut game, named.spot.as_str());
    let glimpsed = |(_, event): &(_, Event)| matches!(event, Event::Legend(LegendEvent::Glimpsed { first: true, .. }));
    assert!((0..20 * MINUTE).any(|_| game.step(&Inputs::default()).iter().any(glimpsed)));
    let (setup, ordinary) = (game.setup(ME).unwrap(), Specimen { weight: base::Grams(100), ..named.fish });
    let take = game.prospect(ME, &setup);
    let met = |game: &mut Game| (0..800).filter(|_| game.decide_take(take, ordinary) == Some(named.fish)).count();
    assert!((70..=130).contains(&met(&mut game)));
    game.note_if_named(ME, &named.fish);
    assert_eq!(met(&mut game), 0);
    game.events.clear();
    game.note_if_named(ME, &named.fish);
    assert_eq!(game.events, [], "stocked and landed again, it is not a second named fish");
}
