//! The generator on the game's own waters, tackle and anatomy.

use std::path::Path;
use std::sync::LazyLock;

use base::{Body, Grams, Pattern, Prefix, Species, Tier};
use content::{Content, Files};
use tightline_fishgen::{Flaw, NoAlbum, audit, generate};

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
fn a_seed_is_any_text_but_an_empty_one() {
    assert_eq!(album(" ёрш\n"), album("ёрш"));
    assert_ne!(album("ёрш"), album("ерш"));
    assert_eq!(CONTENT.album(" \t").unwrap_err(), NoAlbum::EmptySeed);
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
    assert_eq!(generate("a", &two_seas, &CONTENT.catalogue, &CONTENT.anatomy), Err(NoAlbum::Crowded));
}
