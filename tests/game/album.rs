//! The generator against its committed catalogue, and the build against the generator.

use std::fmt::Write;

use base::Species;
use i18n::{Language, Localizer};

const CATALOGUE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/catalogue/fishing-v1.txt");
const UPDATE: &str = "UPDATE_CATALOGUE";

fn entry(species: &Species, languages: &[Localizer]) -> String {
    let Species { id, water, tier, look, size, temper, taste, haunt, rhythm, .. } = species;
    let names: Vec<_> = languages.iter().map(|words| words.species_name(species)).collect();
    let baits: Vec<_> = taste.baits.iter().map(|liking| format!("{} {}", liking.0, liking.1)).collect();
    let accessory = look.accessory.map_or(String::new(), |accessory| format!(", {}", accessory.key()));
    let deepest = if haunt.depth.max < base::Haunt::BOUNDLESS { haunt.depth.max.to_string() } else { String::new() };
    let lines = [
        format!("{id}: {} ({water}, {}, level {})", names.join(" / "), tier.key(), species.level),
        format!(
            "look   {:?}, {:?} tail, {:?} fins, {:?}, {:?}{accessory}",
            look.body, look.tail, look.fins, look.pattern, look.palette
        ),
        format!(
            "size   {}..{}..{} g, {}..{} cm, mature at {} g",
            size.weight.min.0,
            size.median.0,
            size.weight.max.0,
            size.length.min.0,
            size.length.max.0,
            species.maturity.0
        ),
        format!("takes  {}; {:?}", baits.join(", "), taste.layer),
        format!(
            "tackle hook {}, {}, reel {}, {:?}, {:?}",
            taste.hook.best, taste.line, taste.reel.best, taste.rods, taste.rigs
        ),
        format!(
            "lives  {}, {}..{deepest} m deep, {} m out, {} m wide, {:?}, {:?}, {:?}",
            haunt.stronghold, haunt.depth.min, haunt.distance, haunt.width.min, haunt.bed, haunt.cover, haunt.current
        ),
        format!(
            "feeds  {:?}, lull {}, seasons {:?}, weather {:?}",
            rhythm.hours.spans(),
            rhythm.lull,
            rhythm.seasons,
            rhythm.weather
        ),
        format!(
            "fights {:?}, strength {}, stamina {}, {:?} {}, teeth {}",
            temper.pattern, temper.strength, temper.stamina, temper.motion, temper.dart_rate, temper.teeth
        ),
    ];
    lines.join("\n  ").replace('"', "")
}

#[test]
fn the_default_seed_gives_the_committed_catalogue() {
    let files = tightline::files();
    let languages = Language::ALL.map(|language| Localizer::new(language, files.under("locales/")).unwrap());
    let mut text = String::new();
    for species in tightline::content().album("fishing-v1").unwrap().species.iter() {
        writeln!(text, "{}\n", entry(species, &languages)).unwrap();
    }
    if std::env::var_os(UPDATE).is_some() {
        std::fs::write(CATALOGUE, &text).unwrap();
    }
    let committed = std::fs::read_to_string(CATALOGUE).unwrap();
    assert_eq!(committed.lines().count(), text.lines().count());
    for (committed, generated) in committed.lines().zip(text.lines()) {
        assert_eq!(committed, generated, "if the change is meant, run this test with {UPDATE}=1 and commit the file");
    }
}

#[test]
fn the_embedded_album_is_that_of_the_builds_seed() {
    let files = tightline::files();
    let seed = option_env!("TIGHTLINE_SEED").unwrap_or(files.text("assets/seed.txt").unwrap());
    assert_eq!(tightline::album(), tightline::content().album(seed).unwrap());
}

#[test]
fn every_species_has_a_plain_description_in_each_language() {
    for language in Language::ALL {
        let words = Localizer::new(language, tightline::files().under("locales/")).unwrap();
        for species in tightline::album().species.iter() {
            let about = words.species_about(species, None);
            assert!(about.starts_with(char::is_uppercase) && about.ends_with('.'), "{about}");
            assert_ne!(words.species_habit(species), words.species_name(species));
        }
        assert_eq!(words.take_faults().into_iter().next(), None);
    }
}

#[test]
fn no_one_rod_hook_or_ingredient_serves_for_most_of_an_album() {
    let content = tightline::content();
    let choices = xtask::balance::Choices::of(&content, &content.album("fishing-v1").unwrap());
    assert!(choices.most_on_one_rod <= 40 && choices.through_the_ice >= 6, "{choices:?}");
    assert_eq!(choices.off_their_card, []);
    assert!(choices.commonest_ingredient <= 0.5 && choices.widest_hook <= 0.75, "{choices:?}");
}

#[test]
fn every_legend_is_landed_in_a_played_fight_on_its_planned_kit() {
    let content = tightline::content();
    for (seed, name) in (0..).zip(["fishing-v1", "щука", "heron", "album 2017"]) {
        let game = game::Game::new(content.clone(), content.album(name).unwrap(), seed, game::Mode::Career);
        let fights = xtask::balance::play_the_legends(game.truth(), &content, seed);
        assert!(fights.len() == 10 && fights.iter().all(Option::is_some), "{name}: {fights:?}");
    }
}
