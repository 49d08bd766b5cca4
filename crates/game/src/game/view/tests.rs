//! A view tells what has been learned, and no more.

use base::{Specimen, Tier};
use bite::Fact;
use content::Album;
use fight::Condition;
use world::Fixture;

use super::*;
use crate::fishing::Phase;
use crate::testing::{ME, career, median_of, sandbox_at};
use crate::{Inputs, Script};

/// The facts whose readers answer.
fn told(card: SpeciesCard) -> Vec<Fact> {
    let answers = |fact: &Fact| match fact {
        Fact::Bait => card.baits().is_some() || card.liking(base::ItemId::of("worm")).is_some(),
        Fact::Hook => card.hook().is_some(),
        Fact::Layer => card.layer().is_some(),
        Fact::Leader => card.has_teeth().is_some(),
        Fact::Line => card.line().is_some(),
        Fact::Rod => card.rodding().is_some(),
        Fact::Haunt => card.haunt().is_some(),
        Fact::Hours => card.hours().is_some() || card.by_hour().is_some(),
        Fact::Season => card.by_season().is_some() || card.best_season().is_some(),
        Fact::Weather => card.by_weather().is_some() || card.best_weather().is_some(),
        Fact::Groundbait => card.feed().is_some(),
    };
    Fact::ALL.into_iter().filter(answers).collect()
}

#[test]
fn a_new_career_knows_only_shapes() {
    let game = career();
    let view = game.host();
    for (card, species) in view.all_cards().zip(game.truth().all_species()) {
        assert!(told(card).is_empty() && card.revealed().is_none() && card.appearance().is_none());
        assert_eq!((card.look().body, card.look().pattern), (species.look.body, base::Pattern::Plain));
        assert_eq!(card.look().palette, base::Palette::ALL[0]);
    }
    for legend in view.legend_cards() {
        assert!(legend.known_conditions().is_empty() && legend.own_rod().is_none() && legend.own_spot().is_none());
    }
    assert!(view.named_cards().all(|named| named.sighting.is_none()));
    assert!(view.sandbox().is_none() && view.sound(view.spot().stand.shift(0.0, 5.0)).is_none());
    assert!(sandbox_at("mill_pond").host().sandbox().is_some());
}

#[test]
fn each_rumour_tells_its_own_fact_and_none_tells_the_name_or_the_size() {
    let mut game = career();
    game.place(ME, game.host().water().fixture(Fixture::Stall));
    game.gear_mut(ME).0.earn(base::Coins(1000));
    let id = game.truth().album().species[0].id;
    for heard in 1..=Fact::ALL.len() {
        game.step(&Inputs::command(Command::BuyRumour(id)));
        let card = game.host().card(id).unwrap();
        assert_eq!((told(card).len(), told(card)), (heard, card.facts().iter().collect()));
        assert!(card.appearance().is_none() && card.revealed().is_none());
    }
}

#[test]
fn a_fish_that_did_not_count_shows_its_looks_and_not_its_habits() {
    let mut game = career();
    let species = game.truth().album().species[0].clone();
    game.gear_mut(ME).0.keep(Specimen { foul: true, ..median_of(&species) });
    let card = game.host().card(species.id).unwrap();
    assert_eq!((card.appearance(), card.revealed(), told(card)), (Some((&species).into()), None, vec![]));
}

#[test]
fn a_sandbox_tells_a_legends_rod_and_spot_only_if_its_gate_asks_for_them() {
    let game = sandbox_at("mill_pond");
    for legend in game.host().legend_cards() {
        let asks = |condition| legend.known_conditions().contains(&condition);
        assert_eq!(legend.species.tier, Tier::Legend);
        assert_eq!(
            [legend.own_rod().is_some(), legend.own_spot().is_some()],
            [Condition::OwnRod, Condition::OwnSpot].map(asks)
        );
    }
}

#[test]
fn advice_is_the_same_whatever_the_secrets_are() {
    let game = career();
    let real = game.truth().album();
    let mut changed = real.species.to_vec();
    for (species, other) in changed.iter_mut().zip(real.species.iter().cycle().skip(1).cloned()) {
        (species.taste, species.rhythm, species.haunt) = (other.taste, other.rhythm, other.haunt);
        (species.look.pattern, species.look.palette) = (other.look.pattern, other.look.palette);
        (species.temper, species.prefix) = (other.temper, other.prefix);
    }
    let album = Album { species: changed.into(), ..real.clone() };
    let twin = Game::new(game.content().clone(), album, 1, Mode::Career);
    let advised = |game: &Game, id| {
        let view = game.host();
        (view.card(id).map(SpeciesCard::look), view.advice(id), view.biting_now(id))
    };
    assert!(game.truth().album() != twin.truth().album());
    for card in game.host().album_cards() {
        assert_eq!(advised(&game, card.id), advised(&twin, card.id), "{}", card.id);
    }
}

#[test]
fn a_hooked_fish_is_seen_with_its_own_body_and_size_and_its_name_waits_for_the_bank() {
    let (mut game, mut script) = (career(), Script::new(1));
    let hooked = (0..20_000).find_map(|_| {
        game.step(&script.inputs(game.host()));
        match game.host().fishing().phase {
            Phase::Striking { fish, .. } | Phase::Fighting { fish, .. } => fish,
            _ => None,
        }
    });
    let (fish, view) = (hooked.expect("a first fish takes within minutes"), game.host());
    let seen = view.seen(fish).unwrap();
    assert_eq!((seen.look, seen.length), (game.truth().species(fish.species).unwrap().look, fish.length));
    assert_eq!(view.appearance(fish.species), None);
    let stranger = game.truth().all_species().iter().find(|species| species.id != fish.species).unwrap();
    assert_eq!(view.seen(median_of(stranger)), None);
}
