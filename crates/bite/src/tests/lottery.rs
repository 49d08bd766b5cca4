//! Waits and sizes.

use base::{Grade, Rng, Specimen};
use tackle::Fed;
use world::Frenzy;

use super::*;
use crate::{Odds, WaitRoll, extra_fish, length_at, size};

fn odds_of(total: f32, bank: &Bank, ids: &str) -> Odds {
    Odds::new(vec![(SpeciesId::of("subject"), total)], &bank.site(), &setup(ids))
}

#[test]
fn weight_beyond_the_swarm_cap_counts_for_three_tenths() {
    let bank = Bank::at(0);
    for (total, ticks) in [(0.5, 320.0), (1.5, 160.0 / 1.5), (6.5, 160.0 / 3.0)] {
        assert_near(odds_of(total, &bank, WORM_KIT).bare_ticks().unwrap(), ticks, 1e-3);
    }
    assert_eq!([0.066, 0.067].map(|total| odds_of(total, &bank, WORM_KIT).wary()), [true, false]);
}

#[test]
fn depletion_and_an_underloaded_blank_lengthen_the_wait() {
    let mut bank = Bank::at(0);
    assert_eq!(odds_of(1.0, &bank, "rod_spinning reel_3000 braid_016 spinner").bare_ticks(), Some(200.0));
    let (spot, now) = (bank.site().spot.id, bank.conditions.moment);
    (0..20).for_each(|_| bank.stocks.keep(spot, ALBUM[0].id, now));
    let fullness = bank.stocks.fullness(spot, now);
    assert!(fullness < 1.0);
    assert_near(odds_of(1.0, &bank, WORM_KIT).bare_ticks().unwrap(), 160.0 / fullness, 1e-3);
}

#[test]
fn a_frenzy_divides_the_wait_by_three_and_fresh_feed_takes_off_two_fifths() {
    let (mut bank, feed) = (Bank::at(0), mix("groundbait_base"));
    let calm = odds_of(0.5, &bank, WORM_KIT).mean_wait().unwrap();
    let fed = Site { fed: Some(Fed { mix: &feed, freshness: 1.0 }), ..bank.site() };
    assert_near(Odds::new(vec![(ALBUM[0].id, 0.5)], &fed, &setup(WORM_KIT)).mean_wait().unwrap(), 0.6 * calm, 1e-3);
    bank.conditions.frenzy = Some(Frenzy { spot: bank.site().spot.id, until: Moment::at(1, 0) });
    assert_near(odds_of(0.5, &bank, WORM_KIT).mean_wait().unwrap(), calm / 3.0, 1e-3);
}

#[test]
fn a_preset_limits_the_wait_of_a_well_matched_kit_only() {
    let (bank, mut rng) = (Bank::at(0), Rng::new(1, "waits"));
    let mut range = |total, ids| {
        let odds = odds_of(total, &bank, ids).within(Some(45));
        let waits = (0..2000).map(|_| odds.wait_ticks(WaitRoll::roll(&mut rng)).unwrap() / 20.0);
        waits.fold((f32::MAX, 0.0_f32), |(least, most), wait| (least.min(wait), most.max(wait)))
    };
    assert_eq!(range(0.3, WORM_KIT).1, 45.0);
    assert!(range(0.05, WORM_KIT).1 > 400.0);
    let (least, most) = range(0.3, FEEDER_KIT);
    assert!((30.0..31.0).contains(&least) && most == 90.0);
}

fn catches(species: &Species, matching: f32, site: &Site, setup: &Setup) -> Vec<Specimen> {
    let mut rng = Rng::new(1, "sizes");
    let mut fish: Vec<_> = (0..20_001).map(|_| size::roll(species, matching, site, setup, &mut rng)).collect();
    fish.sort_by_key(|fish| fish.weight);
    fish
}

#[test]
fn half_of_all_catches_in_open_water_are_under_the_median_and_a_few_are_trophies() {
    let (bank, species) = (Bank::at(0), &ALBUM[29]);
    let (place, _) = bank.water.cells().find(|&(place, _)| bank.water.shelter(place) == 0.0).unwrap();
    let fish = catches(species, 0.85, &Site { place, ..bank.site() }, &setup(WORM_KIT));
    assert_near(fish[10_000].weight.kg() / species.size.median.kg(), 1.0, 0.02);
    let trophies = fish.iter().filter(|fish| species.size.grade(fish.weight) == Grade::Trophy).count();
    assert!((400..=1400).contains(&trophies), "{trophies}");
    for fish in fish {
        assert!(species.size.weight.contains(fish.weight) && species.size.length.contains(fish.length));
        assert_near(fish.length.0 / length_at(&species.size, fish.weight).0, 1.0, 0.0201);
    }
}

#[test]
fn fish_are_bigger_the_nearer_they_live_to_a_refuge() {
    let (bank, species) = (Bank::at(0), &ALBUM[29]);
    let weed = bank.water.refuges().iter().max_by(|one, other| one.at.y.total_cmp(&other.at.y)).unwrap().at;
    let medians = [0.0, 2.5, 4.5, 6.5, 8.0].map(|metres| {
        let site = Site { place: weed.shift(0.0, metres), ..bank.site() };
        catches(species, 0.85, &site, &setup(WORM_KIT))[10_000].weight.kg() / species.size.median.kg()
    });
    assert!(medians[0] == medians[1] && medians[3] == medians[4], "{medians:?}");
    assert!(medians[1] > 1.25 && medians[1] > medians[2] && medians[2] > medians[3], "{medians:?}");
}

#[test]
fn a_crude_kit_catches_the_small_end_and_coarse_feed_or_a_bottom_rig_the_big() {
    let (bank, species, boilies) = (Bank::at(0), &ALBUM[29], mix("groundbait_base boilie boilie boilie"));
    let median = |matching, site, ids| catches(species, matching, &site, &setup(ids))[10_000].weight;
    let fed = Site { fed: Some(Fed { mix: &boilies, freshness: 0.8 }), ..bank.site() };
    let plain = median(0.85, bank.site(), WORM_KIT);
    assert!(median(0.5, bank.site(), WORM_KIT) < plain && median(1.0, bank.site(), WORM_KIT) == plain);
    assert!(median(0.85, fed, WORM_KIT) > plain && median(0.85, bank.site(), FEEDER_KIT) > plain);
}

#[test]
fn a_lure_and_a_live_bait_floor_the_weight_up_to_three_fifths_of_the_range() {
    let bank = Bank::at(0);
    let mut zander = ALBUM[29].clone();
    (zander.size.weight, zander.size.median) = (base::Span::new(Grams(500), Grams(5500)), Grams(1500));
    zander.taste.baits = vec![base::Liking(ItemId::of("live_bait"), 0.5)];
    let lightest = |setup: &Setup| catches(&zander, 0.9, &bank.site(), setup)[0].weight.0;
    let (mut lure, mut live) = (setup(SPINNING_KIT), setup("rod_pole mono_025 hook_6 live_bait"));
    live.baits[0].weight = Some(Grams(150));
    assert_eq!(lightest(&live), 900);
    for (grams, floor) in [(200, 1600), (550, 3500)] {
        lure.lure.as_mut().unwrap().weight = Grams(grams);
        assert_eq!(lightest(&lure), floor);
    }
}

#[test]
fn length_follows_the_cube_root_between_exact_ends() {
    let size = ALBUM[29].size;
    assert_eq!(
        [size.weight.min, size.weight.max].map(|grams| length_at(&size, grams)),
        [size.length.min, size.length.max]
    );
    assert_near(length_at(&size, Grams(size.weight.max.0 / 2)).0 / size.length.max.0, 0.7937, 0.002);
}

#[test]
fn three_hooks_bring_a_second_fish_two_times_in_a_hundred_and_a_third_once_in_a_thousand() {
    let (species, mut rng) = (&ALBUM[20], Rng::new(1, "extras"));
    let first = Specimen::new(species.id, species.size.median, species.size.length.min);
    let (three, one) = (setup("rod_feeder reel_3000 mono_018 rig_three_hook hook_8 hook_8 hook_8"), setup(FEEDER_KIT));
    let mut counts = [0.0; 3];
    for _ in 0..100_000 {
        let extras = extra_fish(species, first, &three, &mut rng);
        extras.iter().for_each(|fish| assert_near(fish.weight.kg() / first.weight.kg(), 1.0, 0.105));
        counts[extras.len()] += 1.0;
        assert!(extra_fish(species, first, &one, &mut rng).is_empty());
    }
    assert_near(counts[1], 2000.0, 180.0);
    assert_near(counts[2], 100.0, 40.0);
}
