//! One best change, the next good hour, and the planner.

use base::{Layer, Season};
use tackle::Socket;

use super::*;
use crate::{Change, Fact, Facts, Planner, Trail};

fn fussy(bank: &Bank) -> SpeciesBiteModel {
    bank.model(|species| {
        species.taste.baits = vec![base::Liking(ItemId::of("pea"), 1.0)];
        (species.taste.hook, species.taste.layer) = (base::Ideal { best: 6.0, tolerance: 2.0 }, Layer::Bottom);
    })
}

#[test]
fn following_each_best_change_opens_both_gates_and_then_sets_the_float() {
    let (model, catalogue) = (fussy(&Bank::at(0)), &CONTENT.catalogue);
    let (spares, mut kit) = (items("corn pea hook_12 hook_6 spoon mono_080"), kit(WORM_KIT));
    let mut steps = Vec::new();
    while let Some(best) = model.best_change(&kit, catalogue, &spares, std::iter::empty(), Facts::ALL) {
        kit = best.change.applied_to(&kit, catalogue).unwrap().0;
        steps.push((best.change, best.fact));
    }
    let fit = |socket, id| Change::Fit(socket, ItemId::of(id).into());
    let expected = [(fit(Socket::Bait(0), "pea"), Fact::Bait), (fit(Socket::Hook(0), "hook_6"), Fact::Hook)];
    assert_eq!(steps, [&expected[..], &[(Change::Depth(Layer::Bottom), Fact::Layer)]].concat());
}

#[test]
fn advice_never_gives_away_what_has_not_been_learned() {
    let (model, spares) = (fussy(&Bank::at(0)), items("pea hook_6"));
    let advise = |facts| model.best_change(&kit(WORM_KIT), &CONTENT.catalogue, &spares, std::iter::empty(), facts);
    assert_eq!(advise(Facts::NONE), None);
    assert_eq!(advise(Facts::NONE.with(Fact::Layer)).unwrap().change, Change::Depth(Layer::Bottom));
}

#[test]
fn the_next_good_hour_follows_what_is_known() {
    let (bank, climate) = (Bank::at(0), Climate::new(1));
    let model = bank.model(|species| {
        (species.rhythm.hours, species.rhythm.lull) = (vec![(15, 23)].into(), 0.0);
        species.rhythm.seasons = [0.4, 0.4, 1.2, 0.4];
    });
    let next = |facts: &[Fact]| {
        model.next_good_hour(Moment::at(0, 6), bank.water, &climate, facts.iter().copied().collect(), false)
    };
    assert_eq!([next(&[Fact::Bait]), next(&[Fact::Hours])], [None, Some(Moment::at(0, 15))]);
    let both = next(&[Fact::Hours, Fact::Season]).unwrap();
    assert_eq!((both.season(), both.day_of_season(), both.hour()), (Season::Autumn, 1, 15));
}

#[test]
fn a_plan_is_within_reach_on_the_trail_and_obeys_its_limit() {
    let bank = Bank::at(0);
    let planner = Planner::new(&bank.fishery, bank.water, &CONTENT.catalogue, Climate::new(1));
    for model in &bank.fishery.models()[24..] {
        let plan = planner.plan(model, |_| true).unwrap();
        let factors = model.evaluate(&planner.site(&plan), Some(&plan.setup));
        assert!(plan.place.y <= plan.setup.reach && factors.weight() > 0.0);
        assert!(bank.fishery.relative_weight(model.species.id, &factors) >= Trail::APT_FROM, "{}", model.species.id);
        assert!(planner.plan(model, |_| false).is_none());
    }
}

#[test]
fn a_leader_is_advised_only_for_teeth_and_a_needless_one_comes_off() {
    let advise = |teeth, ids: &str| {
        let model = Bank::at(0).model(|species| species.temper.teeth = teeth);
        let (spares, facts) = (items("leader_fluoro"), Facts::NONE.with(Fact::Leader));
        let best = model.best_change(&kit(ids), &CONTENT.catalogue, &spares, std::iter::empty(), facts);
        best.map(|best| (best.change, best.fact))
    };
    let fluoro = Change::Fit(Socket::Leader, ItemId::of("leader_fluoro").into());
    assert_eq!([advise(true, SPINNING_KIT), advise(false, SPINNING_KIT)], [Some((fluoro, Fact::Leader)), None]);
    let steeled = format!("{SPINNING_KIT} leader_steel");
    assert_eq!(advise(false, &steeled), Some((Change::Strip(Socket::Leader), Fact::Leader)));
}

#[test]
fn a_float_at_the_wrong_depth_does_not_suit_in_full() {
    let model = fussy(&Bank::at(0));
    let suits = |facts: &[Fact]| model.appraise(&setup(WORM_KIT), facts.iter().copied().collect()).suitability();
    assert!(suits(&[]) > 0.99 && suits(&[Fact::Layer]) < 0.6 && suits(&[Fact::Bait]) == 0.0);
}

#[test]
fn a_fair_season_is_not_slept_through() {
    let bank = Bank::at(0);
    let model = bank.model(|species| {
        (species.rhythm.hours, species.rhythm.lull) = (vec![(15, 23)].into(), 0.0);
        species.rhythm.seasons = [0.7, 0.7, 1.2, 0.7];
    });
    let facts = Facts::from_iter([Fact::Hours, Fact::Season]);
    let next = model.next_good_hour(Moment::at(0, 6), bank.water, &Climate::new(1), facts, false);
    assert_eq!(next, Some(Moment::at(0, 15)));
}
