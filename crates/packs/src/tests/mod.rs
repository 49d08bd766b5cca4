use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use base::{Family, Grams, ItemId, Rng, Season, Species, Stature, Trick, WaterId};
use content::{Album, Content, Files};
use fight::Difficulty;
use i18n::{Localizer, say};

mod installing;
mod languages;
mod slips;
mod writing;

use crate::mutation::{mutants, mutate};
use crate::{Folder, Library};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) static GAME: LazyLock<Library> = LazyLock::new(|| {
    let files = Files::read(&root()).unwrap();
    Library { content: Arc::new(Content::load(&files).unwrap()), files }
});
static ALBUM: LazyLock<Album> = LazyLock::new(|| GAME.content.album("test").unwrap());

fn faults(files: &[(&str, &str)]) -> Vec<String> {
    GAME.with(&Folder::of("test", files.iter().copied())).faults.iter().map(ToString::to_string).collect()
}

pub(crate) fn sound(folder: &Folder) -> Library {
    let layered = GAME.with(folder);
    assert_eq!(layered.faults, []);
    layered.library.unwrap()
}

pub(crate) fn words(library: &Library, language: &str) -> Localizer {
    Localizer::new(language.parse().unwrap(), library.files.under("locales/")).unwrap()
}

/// A pack with a file of every kind.
fn everything() -> Folder {
    let rows = |letter: &str| format!("[{}]", format!("\"{}\",", letter.repeat(32)).repeat(8));
    let water = format!(
        "[Water(id: \"quarry\", kind: lake, biome: forest, exposure: 0.4, stall: 20, campfire: 40, signpost: 60,
        spots: [(id: \"ramp\", stand: (x: 30, y: 0), width: 80, current: 0)],
        chart: (depth_step: 0.5, depth: {}, bed: {}, cover: {}))]",
        rows("6"),
        rows("g"),
        rows(".")
    );
    let species = format!(
        "[(id: \"nase\", water: \"quarry\", weight: (min: 100, max: 1500), baits: [\"cheese\"], only_seasons: [summer]),
        (id: \"{}\", name: \"Old Friend\", weight: (min: 500, max: 700), hours: [(21, 5)])]",
        ALBUM.species[0].id
    );
    let icon = format!(": y=ffd040\n@ cheese\n{}", format!("{}\n", "y".repeat(20)).repeat(20));
    Folder::of(
        "test",
        [
            ("pack.ron", "(id: \"all\", name: \"A {bit} of <all>\")"),
            ("species.ron", &species),
            ("creatures.ron", "[(id: \"leech\", length: (min: 3, max: 12), chance: 1.0, like: \"newt\")]"),
            (
                "tackle.ron",
                "[(id: \"cheese\", rank: 1, part: Bait()), (id: \"corn\", price: 7, rank: 1, part: Bait())]",
            ),
            ("recipes.ron", "[(makes: \"cheese\", count: 4, needs: {\"bread\": 2})]"),
            ("waters.ron", &water),
            ("presets.ron", "(relaxed: (snags: 0.25, longest_wait_seconds: None))"),
            ("sprites/baits.txt", &icon),
            (
                "locales/ru/a.ftl",
                "species-nase = Подуст\n    .about = Скребёт камни.\npacks-fish = { $count ->\n [one] Рыба\n *[other] Рыб { $count }\n}\n",
            ),
        ],
    )
}

#[test]
fn a_pack_adds_and_changes_every_kind_of_thing() {
    let library = sound(&everything());
    let (content, [english, russian]) = (&library.content, ["en", "ru"].map(|tag| words(&library, tag)));
    let nase = &content.packs[0].species[0];
    assert_eq!((nase.water, nase.taste.liking(ItemId::of("cheese"))), (WaterId::of("quarry"), 1.0));
    assert_eq!(nase.rhythm.seasons.map(|it| it > 0.0), Season::ALL.map(|it| it == Season::Summer));
    assert_eq!([english.species_name(nase), russian.species_name(nase)], ["Nase", "Подуст"]);
    assert_eq!([russian.get("water-quarry.short"), english.get("pack-all")], ["Quarry", "A {bit} of <all>"]);
    assert_eq!(say!(russian, "packs-fish", count = 21), "Рыба");
    assert_eq!(content.catalogue.entry(ItemId::of("corn")).unwrap().price.unwrap().0, 7);
    assert_eq!(content.catalogue.recipe(ItemId::of("cheese")).unwrap().count, 4);
    let relaxed = content.presets.get(Difficulty::Relaxed);
    assert_eq!((relaxed.snags, relaxed.bite_offs, relaxed.longest_wait_seconds), (0.25, 0.15, None));
    assert_eq!(content.creatures[0].chance, 0.5, "the game's own creatures still come");

    let changed = content.changed(&ALBUM);
    assert_eq!(
        (english.species_name(&changed.species[0]).as_str(), changed.species[0].size.weight.max),
        ("Old Friend", Grams(700))
    );
    assert_eq!(changed.species[1..], ALBUM.species[1..]);
    assert_eq!(content.album("test").unwrap(), *ALBUM, "packs have no say in a new album");
}

#[test]
fn every_fault_of_a_file_is_found_with_its_line_and_a_fix() {
    let species = "[
        (id: \"a\", water: \"mil_pond\", weight: (min: 9, max: 1),
            colour: red, body: plumb),
        (id: \"b\", water: \"mill_pond\", length: (min: 1, max: NaN), baits: [\"worm\",
            \"magot\"], level: -3, strength: 0,5),
        (id: \"a\"),
    ]";
    let expected = [
        "species.ron:2: weight runs backwards; swap min and max",
        "species.ron:2: there is no water \"mil_pond\"; did you mean mill_pond?",
        "species.ron:3: plumb is not a choice here; did you mean plump? The choices are ",
        "species.ron:3: there is no field colour; choose from about, ",
        "species.ron:4: NaN is out of all range; write a plain number",
        "species.ron:5: 0,5 has a comma, and a decimal takes a point; write 0.5",
        "species.ron:5: there is no bait or lure \"magot\"; did you mean maggot?",
        "species.ron:5: level cannot be -3; it must be 0 to 20",
        "species.ron:6: \"a\" is in this file twice; rename or remove one",
    ];
    let found = faults(&[("species.ron", species)]);
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(|(it, start)| it.starts_with(start)),
        "{found:?}"
    );
}

#[test]
fn slips_in_other_files_are_named_too() {
    let cases = [
        ("species.ron", "[\n(id: \"a\",\n]", "2: this bracket is not closed; add ) before the ] on line 3"),
        ("species.ron", &"[".repeat(100_000), "1: brackets are nested too deeply"),
        ("species.ron", &format!("[{}]", "(),".repeat(10_001)), "1: this file holds at most 10000 entries"),
        ("pack.ron", "(id: \"../up\")", "1: \"../up\" is not an id"),
        ("tackle.ron", "[(id: \"silk\",\nprise: 1)]", "2: there is no field prise; did you mean price?"),
        (
            "tackle.ron",
            "[\n(id: \"silk\", price: 1, rank: 9, part: Material)]",
            "2: item \"silk\": rank must be 1 to 5",
        ),
        ("recipes.ron", "[(makes: \"wood\", needs: {\"irn\": 1})]", "1: there is no item \"irn\"; did you mean iron?"),
        ("sprites/a.txt", "@ worm\n..", "1: worm is the wrong size; draw it 20 wide and 20 high"),
        ("locales/ru/a.ftl", "\npacks-fish = { $cuont }", "2: warning: packs-fish is given no $cuont"),
        (
            "locales/ru/a.ftl",
            "title-paks = а",
            "1: warning: the game never asks for title-paks; did you mean title-packs?",
        ),
        ("locales/ru/a.ftl", &format!("a = {}", "{".repeat(100_000)), "1: a message opens at most 200 brackets"),
    ];
    for (file, text, expected) in cases {
        let found = faults(&[(file, text)]);
        assert!(found.len() == 1 && found[0].starts_with(&format!("{file}:{expected}")), "{found:?}");
    }
}

#[test]
fn a_fish_out_of_reach_is_warned_of() {
    let species = "[(id: \"a\", water: \"mill_pond\", weight: (min: 50, max: 500), depth: (min: 40, max: 60)),
        (id: \"b\", water: \"mill_pond\", weight: (min: 50, max: 500), only_seasons: [summer], only_weather: [snow]),
        (id: \"c\", water: \"mill_pond\", weight: (min: 50, max: 500))]";
    let lands = |planner: &bite::Planner, fish: &bite::SpeciesBiteModel| planner.plan(fish, |_| true).is_some();
    let found = GAME.check(&Folder::of("test", [("species.ron", species)]), &ALBUM, &lands).faults;
    let expected = [
        "species.ron:1: warning: \"a\" cannot be caught: its water has no such depth; widen depth",
        "species.ron:2: warning: \"b\" cannot be caught: its season, hours and weather never come together; widen one of them",
    ];
    assert_eq!(Vec::from_iter(found.iter().map(ToString::to_string)), expected);
}

#[test]
fn a_pack_saved_by_notepad_in_capitals_is_the_same_pack() {
    let (clean, home) = (Folder::read(&root().join("packs/european")), tempfile::tempdir().unwrap());
    let folder = home.path().join("Мои рыбы");
    for (path, text) in clean.files() {
        let text =
            if path.ends_with(".ron") { text.to_uppercase().replace(": ", " :\u{a0}\t") } else { text.to_owned() };
        let bytes: Vec<_> =
            format!("\u{feff}{}", text.replace('\n', " \r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
        let path = folder.join(path.to_uppercase());
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let [clean, odd] = [clean, Folder::read(&folder)].map(|folder| sound(&folder));
    assert_eq!(clean.content.packs[0].species, odd.content.packs[0].species);
    assert_eq!(words(&odd, "uk").get("species-burbot"), "Минь");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_pack_is_not_followed() {
    let home = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root().join("packs/european/species.ron"), home.path().join("species.ron")).unwrap();
    let layered = GAME.with(&Folder::read(home.path()));
    assert!(layered.library.is_none() && layered.faults[0].to_string().contains("not a plain file"));
}

pub(crate) fn assert_playable(species: &Species) {
    let base::Size { weight, median, length } = species.size;
    assert!(Grams(0) < weight.min && weight.min < median && median < weight.max, "{species:?}");
    assert!(0.0 < length.min.0 && length.min <= length.max && !species.taste.baits.is_empty(), "{species:?}");
}

#[test]
fn a_mutated_pack_is_refused_with_a_reason_or_is_fit_to_play() {
    let (whole, mut refused) = (everything(), 0);
    for (path, text) in whole.files() {
        for round in 0..mutants() {
            let Ok(text) = crate::text::decode(&mutate(text, &mut Rng::at(1, path, round)), path) else { continue };
            let mut folder = whole.clone();
            folder.files.insert(path.to_owned(), text);
            let layered = GAME.with(&folder);
            let Some(library) = layered.library else {
                assert_eq!(layered.faults[0].severity, crate::Severity::Error);
                refused += 1;
                continue;
            };
            library.content.all_species(&ALBUM).iter().for_each(assert_playable);
            if path.ends_with(".ftl") {
                assert!(!say!(words(&library, "ru"), "packs-fish", count = 2).is_empty());
            }
        }
    }
    assert!(refused > mutants());
}

#[test]
fn a_fish_has_a_family_and_tricks_only_if_its_pack_names_them() {
    let entry =
        |fields: &str| format!("[(id: \"ling\", water: \"open_sea\", weight: (min: 900, max: 40000), {fields})]");
    let fish = |fields| {
        sound(&Folder::of("test", [("species.ron", entry(fields).as_str())])).content.packs[0].species[0].clone()
    };
    let (plain, named) = (fish(""), fish("family: sea, tricks: [sulker, thief]"));
    assert_eq!((plain.look.family, plain.look.stature, plain.tricks), (Family::Pond, None, vec![]));
    assert_eq!((named.look.family, named.look.stature), (Family::Sea, Some(Stature::Giant)));
    assert_eq!(named.tricks, [Trick::Sulker, Trick::Thief]);
    assert!(named.look.marks.contains(Trick::Sulker));
    assert!(faults(&[("species.ron", &entry("tricks: [thief, thief]"))])[0].contains("given twice"));
    assert!(faults(&[("species.ron", &entry("tricks: [thief, riser, bully, roller]"))])[0].contains("at most 3"));
}
