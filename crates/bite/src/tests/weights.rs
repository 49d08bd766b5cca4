//! Each gate and multiplier against its worked number.

use base::{Ideal, Layer, Liking, Span, Tier};
use tackle::{Fed, LureColour};

use super::*;
use crate::{Fact, Factor, Facts};

#[test]
fn a_perfect_kit_over_unfed_water_matches_91_percent() {
    let factors = Bank::at(0).evaluate(WORM_KIT, |species| {
        species.taste.baits = vec![Liking(ItemId::of("worm"), 1.0)];
        (species.taste.line, species.taste.hook.best) = (ItemId::of("mono_014"), 14.0);
    });
    assert_near(factors.matching(), 1.0 - 0.15 * 0.60, 1e-6);
}

#[test]
fn halving_the_match_costs_a_catfish_sixteenfold_and_a_bleak_about_twofold() {
    let loss = |grams| {
        let mut factors = BiteFactors::neutral(1.0, Grams(grams));
        Factor::MATCH.into_iter().for_each(|(term, _)| factors[term] = 0.5);
        1.0 / factors.weight()
    };
    assert_near(loss(7000), 16.0, 1e-3);
    assert_near(loss(30), 2.0, 0.03);
}

#[test]
fn a_wrong_rod_or_rig_scores_four_tenths_and_a_wrong_material_six() {
    let factors = Bank::at(0).evaluate(FEEDER_KIT, |species| {
        (species.taste.line, species.taste.line_tolerance.0) = (ItemId::of("fluoro_016"), 0.02);
    });
    assert_eq!([factors[Factor::Rod], factors[Factor::Rig]], [0.4; 2]);
    assert_near(factors[Factor::Line], 0.6 * 0.75, 1e-4);
}

#[test]
fn a_hook_is_refused_beyond_2_6_tolerances_and_a_lure_brings_its_own() {
    let bank = Bank::at(0);
    let gate = |miss: f32| {
        bank.evaluate(WORM_KIT, |fish| fish.taste.hook = Ideal { best: 14.0 - miss, tolerance: 2.0 }).gate()
    };
    assert_eq!([gate(5.2), gate(5.4)], [None, Some(Factor::Hook)]);
    assert_eq!(bank.evaluate(SPINNING_KIT, |_| ())[Factor::Hook], 0.85);
    assert_eq!(bank.evaluate("rod_stick mono_014 worm", |_| ()).gate(), Some(Factor::Hook));
}

#[test]
fn the_best_of_two_baits_counts() {
    let factors = Bank::at(0).evaluate("rod_pole mono_014 hook_14 corn maggot", |species| {
        species.taste.baits = vec![Liking(ItemId::of("maggot"), 0.9), Liking(ItemId::of("corn"), 0.5)];
    });
    assert_eq!(factors[Factor::Bait], 0.9);
}

#[test]
fn each_gate_is_named_and_leaves_no_weight() {
    type Shape = fn(&mut Species);
    let gates: [(Factor, Shape); 9] = [
        (Factor::Water, |fish| fish.haunt.waters = [0.0; 6]),
        (Factor::Depth, |fish| fish.haunt.depth = Span::new(9.0, 12.0)),
        (Factor::Width, |fish| fish.haunt.width.max = 5.0),
        (Factor::Biome, |fish| fish.haunt.biomes = [0.0; 6]),
        (Factor::Season, |fish| fish.rhythm.seasons[0] = 0.0),
        (Factor::Hour, |fish| (fish.rhythm.hours, fish.rhythm.lull) = (vec![(12, 18)].into(), 0.0)),
        (Factor::Weather, |fish| fish.rhythm.weather[0] = 0.0),
        (Factor::Level, |fish| fish.level = 4),
        (Factor::Bait, |fish| fish.taste.baits.clear()),
    ];
    let bank = Bank::at(0);
    let site = Site { level: 3, ..bank.site() };
    assert!(bank.model(|_| ()).evaluate(&site, Some(&setup(WORM_KIT))).weight() > 0.0);
    for (gate, shape) in gates {
        let factors = bank.model(shape).evaluate(&site, Some(&setup(WORM_KIT)));
        assert_eq!((factors.gate(), factors.weight()), (Some(gate), 0.0));
    }
}

#[test]
fn season_hour_and_biome_are_raised_to_their_powers() {
    let factors = Bank::at(0).evaluate(WORM_KIT, |species| {
        (species.rhythm.seasons, species.haunt.biomes) = ([0.5; 4], [0.5; 6]);
        (species.rhythm.peak, species.rhythm.lull) = (0.5, 0.5);
    });
    for (factor, expected) in [(Factor::Season, 0.3536), (Factor::Hour, 0.3789), (Factor::Biome, 0.4061)] {
        assert_near(factors[factor], expected, 1e-4);
    }
}

#[test]
fn a_short_cast_loses_a_share_for_each_metre_down_to_a_floor() {
    let bank = Bank::at(0);
    for (distance, expected) in [(3, 1.0), (8, 0.7), (40, 0.2)] {
        let factors = bank.evaluate(WORM_KIT, |fish| (fish.haunt.distance, fish.haunt.shyness) = (distance, 0.1));
        assert_near(factors[Factor::Distance], expected, 1e-6);
    }
}

#[test]
fn a_float_at_the_right_depth_gives_1_3_and_at_the_wrong_one_0_55() {
    let bank = Bank::at(0);
    let factor = |ids, layer| bank.evaluate(ids, |fish| fish.taste.layer = layer)[Factor::Layer];
    assert_eq!([factor(WORM_KIT, Layer::Middle), factor(WORM_KIT, Layer::Bottom)], [1.3, 0.55]);
    assert_eq!(factor(FEEDER_KIT, Layer::Surface), 1.0);
}

#[test]
fn a_float_two_layers_off_all_but_never_takes_a_fish() {
    let bank = Bank::at(0);
    for (float, fish) in [(Layer::Surface, Layer::Bottom), (Layer::Bottom, Layer::Surface)] {
        let model = bank.model(|species| species.taste.layer = fish);
        let weight = |layer| model.evaluate(&bank.site(), Some(&Setup { layer, ..setup(WORM_KIT) })).weight();
        assert!(weight(Some(fish)) > 40.0 * weight(Some(float)));
    }
}

#[test]
fn thick_braid_handicaps_a_roach_and_barely_troubles_a_catfish() {
    let bank = Bank::at(0);
    let factor = |line, grams| bank.evaluate(&format!("rod_pole {line}"), weighing(grams))[Factor::Visibility];
    assert_near(factor("braid_030", 200), 1.0 - 0.25 * 1.175 * 1.4, 1e-4);
    assert_near(factor("braid_030", 7000), 1.0 - 0.25 * 1.175 * 0.1, 1e-4);
    assert_eq!([factor("fluoro_040", 20), factor("mono_080", 20)], [1.0, 0.4]);
}

#[test]
fn teeth_want_a_leader_and_every_fish_sees_one() {
    let bank = Bank::at(0);
    let toothy = |ids: &str| bank.evaluate(ids, |fish| fish.temper.teeth = true);
    let (bare, steel) = (toothy(SPINNING_KIT), toothy(&format!("{SPINNING_KIT} leader_steel")));
    assert_eq!([bare[Factor::Leader], bare[Factor::Stealth], steel[Factor::Leader]], [0.15, 1.0, 1.0]);
    assert_near(steel[Factor::Stealth], 0.85 + 0.2 * 0.30, 1e-6);
}

#[test]
fn a_lure_picks_its_fish_by_size_and_giants_count_as_12_kg() {
    let factor = |lure, fish| crate::model::lure_size(Grams(lure), Grams(fish));
    assert_eq!([factor(16, 2000), factor(16, 1000), factor(16, 4000), factor(576, 400_000)], [1.0, 0.8, 0.8, 1.0]);
    assert_near(factor(200, 20), 0.0998, 1e-4);
}

#[test]
fn a_lures_colour_runs_from_0_75_to_1_35_with_the_light() {
    let mut bank = Bank::at(0);
    let mut factor = |hour, colour| {
        let mut setup = setup(SPINNING_KIT);
        (bank.conditions.moment, setup.lure.as_mut().unwrap().colour) = (Moment::at(0, hour), colour);
        let site = Site { cell: world::Cell { depth: 4.0, ..bank.site().cell }, ..bank.site() };
        bank.model(|_| ()).evaluate(&site, Some(&setup))[Factor::LureColour]
    };
    assert_near(factor(12, Some(LureColour::Natural)), 1.35, 1e-5);
    assert_eq!([factor(0, Some(LureColour::Natural)), factor(0, None)], [0.75, 1.0]);
}

#[test]
fn a_long_range_blank_is_cramped_on_narrow_water() {
    let mut bank = Bank::at(1);
    assert_eq!(bank.evaluate(FEEDER_KIT, |_| ())[Factor::Narrow], 1.0);
    bank.place = bank.water.spots().iter().find(|spot| spot.width < 12.0).unwrap().stand;
    assert_eq!([FEEDER_KIT, WORM_KIT].map(|ids| bank.evaluate(ids, |_| ())[Factor::Narrow]), [0.4, 1.0]);
}

#[test]
fn the_lottery_holds_exactly_the_reckoned_weights_and_no_legend() {
    let feed = mix("groundbait_base corn worm");
    for (page, ids) in [(0, WORM_KIT), (1, FEEDER_KIT), (2, SPINNING_KIT), (4, SPINNING_KIT)] {
        let (bank, setup) = (Bank::at(page), setup(ids));
        let site = Site { fed: Some(Fed { mix: &feed, freshness: 0.5 }), ..bank.site() };
        let reckoned =
            bank.fishery.models().iter().map(|fish| (&fish.species, fish.evaluate(&site, Some(&setup)).weight()));
        let entrants: Vec<_> = reckoned.filter(|&(_, weight)| weight > 0.0).collect();
        assert!(!entrants.is_empty() && entrants.iter().all(|(species, _)| species.tier != Tier::Legend));
        let entrants: Vec<_> = entrants.into_iter().map(|(species, weight)| (species.id, weight)).collect();
        assert_eq!(bank.fishery.odds(&site, &setup).weights(), entrants);
    }
}

#[test]
fn communities_vary_by_profile_but_spare_commons_and_strongholds() {
    let bank = Bank::at(0);
    let mut absences = Vec::new();
    for seed in 0..5 {
        let mut absent = 0;
        for (species, spot) in
            ALBUM[..30].iter().flat_map(|fish| bank.water.spots().iter().map(move |spot| (fish, spot)))
        {
            let site = Site::new(bank.water, spot.stand, &bank.conditions, &bank.stocks);
            let model = SpeciesBiteModel::new(species, bank.water, &CONTENT.catalogue, Some(seed));
            if model.evaluate(&site, None)[Factor::Community] == 0.0 {
                assert!(species.tier != Tier::Common && spot.id != species.haunt.stronghold);
                absent += 1;
            }
        }
        absences.push(absent);
    }
    assert!(absences.iter().all(|&absent| absent > 0) && absences.iter().any(|&absent| absent != absences[0]));
}

#[test]
fn what_is_not_known_counts_as_right() {
    let factors = Bank::at(0).evaluate(WORM_KIT, |fish| fish.taste.baits.clear());
    assert_eq!(factors.masked(Facts::NONE).gate(), None);
    assert_eq!(factors.masked(Facts::NONE.with(Fact::Bait)).gate(), Some(Factor::Bait));
    assert_eq!(factors.masked(Facts::ALL), factors);
}
