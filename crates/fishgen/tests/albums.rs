//! The generator on the game's own waters, tackle and anatomy.

use std::path::Path;
use std::sync::LazyLock;

use base::{Body, Grams, Pattern, Prefix, Species, Tier, Trick, TrickSet};
use content::{Content, Files};
use tightline_fishgen::{Flaw, GenerateError, audit, generate};

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    Content::load(&Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()).unwrap()
});

fn album(seed: &str) -> Vec<Species> {
    CONTENT.album(seed).unwrap().species.to_vec()
}

fn flaw(album: &[Species]) -> Option<Flaw> {
    audit(album, &CONTENT.waters, &CONTENT.anatomy).err()
}

#[test]
fn the_default_seed_and_200_others_keep_every_rule() {
    for seed in (0..200).map(|number| format!("сом {number}")).chain(["fishing-v1".to_owned()]) {
        let album = album(&seed);
        assert_eq!(flaw(&album), None, "{seed}");
        let of_tier = |tier| album.iter().filter(|species| species.tier == tier).count();
        assert_eq!(Tier::ALL.map(of_tier), [61, 52, 37, 20, 10]);
        let weights = album.iter().flat_map(|species| [species.size.weight.min, species.size.weight.max]);
        assert_eq!((weights.clone().min(), weights.max()), (Some(Grams(20)), Some(Grams(400_000))));
        assert!(album[..30].iter().any(|species| species.first_catch), "{seed}");
    }
}

#[test]
fn the_audit_catches_a_twin_a_plain_rare_and_a_missing_fish() {
    let sound = album("fishing-v1");
    let mut twins = sound.clone();
    (twins[1].look, twins[1].prefix) = (sound[0].look, Prefix::Drowsy);
    assert!(matches!(flaw(&twins), Some(Flaw::Twins(..))));
    let mut plain = sound.clone();
    plain[29].look.pattern = Pattern::Plain;
    assert_eq!(flaw(&plain), Some(Flaw::Rule(sound[29].id, "rare fish are never plain")));
    assert_eq!(flaw(&sound[1..]), Some(Flaw::Count(sound[0].water, Tier::Common)));
}

#[test]
fn the_audit_catches_a_missing_trick_and_an_overused_one() {
    let mut album = album("fishing-v1");
    let rule = "rare and epic fish have a trick, and legends three for the fight";
    album[29].tricks.clear();
    assert_eq!(flaw(&album), Some(Flaw::Rule(album[29].id, rule)));
    for species in album.iter_mut().filter(|species| species.tier == Tier::Rare) {
        (species.tricks, species.look.marks) = (vec![Trick::Thief], TrickSet::of(&[Trick::Thief]));
    }
    assert_eq!(flaw(&album), Some(Flaw::CommonTrick(Trick::Thief)));
}

#[test]
fn half_of_the_uncommons_have_a_trick_and_tricks_suit_their_fish() {
    for album in ["perch", "ruffe", "zander"].map(album) {
        let tricky = album.iter().filter(|species| species.tier == Tier::Uncommon && !species.tricks.is_empty());
        assert_eq!(tricky.count(), 26);
        for Species { id, tricks, taste, size, rhythm, .. } in &album {
            assert!(tricks.iter().all(|trick| !trick.is_in_the_fight() || size.median >= Grams(400)), "{id}");
            assert!(!tricks.contains(&Trick::Pirate) || taste.predator, "{id}");
            assert!(!tricks.contains(&Trick::LampSeeker) || rhythm.hours.contains(0), "{id}");
        }
    }
}

#[test]
fn a_seed_is_any_text_but_an_empty_one() {
    assert_eq!(album(" ёрш\n"), album("ёрш"));
    assert_ne!(album("ёрш"), album("ерш"));
    assert_eq!(CONTENT.album(" \t").unwrap_err(), GenerateError::EmptySeed);
}

#[test]
fn weight_and_length_agree_with_the_body_and_the_median_keeps_trophies_rare() {
    for Species { id, look, size, .. } in album("fishing-v1") {
        let girth = 100.0 * size.weight.max.0 as f32 / size.length.max.0.powi(3);
        assert!((girth / CONTENT.anatomy.bodies[&look.body].girth - 1.0).abs() < 0.02, "{id}");
        let to_median = (size.median.0 - size.weight.min.0) as f32 / (size.weight.max.0 - size.weight.min.0) as f32;
        assert!((1.5..=5.2).contains(&-to_median.log2()), "{id}");
    }
}

#[test]
fn about_a_third_hunt_and_about_a_sixth_need_a_leader() {
    let album = album("fishing-v1");
    assert!((54..=66).contains(&album.iter().filter(|species| species.taste.predator).count()));
    assert!((25..=35).contains(&album.iter().filter(|species| species.temper.teeth).count()));
}

#[test]
fn broken_tables_and_impossible_waters_are_errors() {
    let mut anatomy = CONTENT.anatomy.clone();
    anatomy.bodies.remove(&Body::Eel);
    let error = generate("a", &CONTENT.waters, &CONTENT.catalogue, &anatomy).unwrap_err();
    assert_eq!(error.to_string(), "anatomy.ron: every body needs a row");
    let two_seas = [CONTENT.waters.clone(), CONTENT.waters[5..].to_vec()].concat();
    assert_eq!(generate("a", &two_seas, &CONTENT.catalogue, &CONTENT.anatomy), Err(GenerateError::Crowded));
}

#[test]
fn each_species_has_a_depth_multiplier_of_its_own_within_its_tiers_range() {
    let album = album("fishing-v1");
    for tier in Tier::ALL {
        let own = album.iter().filter(|species| species.tier == tier).map(|species| species.haunt.shyness);
        assert!(own.clone().all(|shyness| CONTENT.anatomy.tiers[&tier].shyness.contains(shyness)));
        assert!(own.map(f32::to_bits).collect::<std::collections::BTreeSet<_>>().len() >= 6, "{tier:?}");
    }
}

#[test]
fn a_fish_feeds_in_all_of_its_patterns_hours_and_never_beyond_the_widest() {
    for Species { id, look, rhythm, .. } in album("fishing-v1") {
        let rule = CONTENT.anatomy.hours.iter().find(|rule| rule.patterns.contains(&look.pattern)).unwrap();
        let at = |hour| [rule.hours, rhythm.hours, rule.widest].map(|hours| hours.contains(hour));
        assert!((0..24).all(|hour| at(hour).is_sorted()), "{id}");
    }
}

#[test]
fn a_card_never_pairs_a_bottom_rod_with_another_layer_or_the_ice_rod_with_another_season() {
    let album = album("fishing-v1");
    let rod = |species: &Species| CONTENT.catalogue.blank(species.taste.rods[0]).unwrap();
    let mut on_the_bed = album.iter().filter(|species| rod(species).flow == tackle::Flow::Bottom);
    assert!(on_the_bed.all(|species| species.taste.layer == base::Layer::Bottom));
    let under_ice: Vec<_> = album.iter().filter(|species| rod(species).ice).map(|fish| fish.rhythm.seasons).collect();
    assert!(under_ice.len() >= 7);
    assert!(under_ice.iter().all(|[open_water @ .., winter]| open_water.iter().all(|other| other < winter)));
}
