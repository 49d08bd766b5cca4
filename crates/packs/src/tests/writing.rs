//! The starter pack, names, new baits, and what can never be met in play.

use std::collections::BTreeSet;

use base::{ItemId, Species, Trick};
use i18n::Language;

use super::{ALBUM, GAME, faults, root, sound, words};
use crate::{Folder, Wording};

fn checked(folder: &Folder) -> Vec<String> {
    let lands = |planner: &bite::Planner, fish: &bite::SpeciesBiteModel| planner.has_a_plan(fish, |_| true);
    GAME.check(folder, &ALBUM, &lands).faults.iter().map(ToString::to_string).collect()
}

/// The starter pack with `old` replaced by `new` in one file.
fn edited(file: &str, old: &str, new: &str) -> Folder {
    let mut pack = GAME.starter("mine");
    assert!(pack.files[file].contains(old));
    pack.files.insert(file.to_owned(), pack.files[file].replace(old, new));
    pack
}

#[test]
fn the_starter_pack_has_no_fault_and_names_all_that_it_adds() {
    let mut pack = GAME.starter("\"Mine\"");
    GAME.add_messages(&mut pack, "pt_br".parse().unwrap());
    assert_eq!(checked(&pack), [""; 0]);
    let library = sound(&pack);
    assert_eq!(library.content.packs[0].species[0].tricks, [Trick::Follower]);
    let ids = [
        "language",
        "language.code",
        "item-glow_spoon_mine",
        "water-quarry_mine",
        "water-quarry_mine.short",
        "spot-deep_cut_mine",
    ];
    let words = words(&library, "pt-BR");
    assert_eq!(ids.map(|id| words.get(id)), ["pt-BR", "BR", "Glow spoon", "Old Quarry", "Quarry", "Deep Cut"]);
}

#[test]
fn starter_packs_of_any_names_can_be_on_together() {
    let names =
        ["mine", "2", "Мой \"пак\"", "seventeen letters", "the fish of my village 1", "the fish of my village 2"];
    let library = names.iter().fold(GAME.clone(), |library, name| {
        let layered = library.with(&GAME.starter(name));
        assert_eq!(layered.faults, [], "{name}");
        layered.library.unwrap()
    });
    let (now, was) = (&library.content, &GAME.content);
    let added = [now.added_species().count(), now.waters.len() - was.waters.len(), now.scenes.len() - was.scenes.len()];
    assert_eq!(added, [names.len(); 3]);
}

#[test]
fn an_item_that_is_replaced_keeps_its_name_unless_it_is_given_one() {
    let items = "[(id: \"corn\", price: 7, rank: 1, part: Bait()), (id: \"pea\", price: 1, rank: 1, part: Bait(), name: \"Petit pois\")]";
    let [before, after] = [&*GAME, &sound(&Folder::of("test", [("tackle.ron", items)]))].map(|it| words(it, "en"));
    assert_eq!(after.get("item-pea"), "Petit pois");
    assert!(["item-corn", "item-pea.about"].iter().all(|id| before.get(id) == after.get(id)));
}

#[test]
fn a_new_lure_is_taken_by_the_fish_of_its_like_and_by_those_that_it_names() {
    let [new, spoon] = ["glow_spoon_mine", "spoon"].map(ItemId::of);
    let other = ALBUM.species.iter().find(|fish| fish.taste.liking(spoon) == 0.0).unwrap().id;
    let library =
        sound(&edited("tackle.ron", "like: \"spoon\",", &format!("like: \"spoon\", taken_by: [\"{other}\"],")));
    let later = "[(id: \"ide\", water: \"mill_pond\", weight: (min: 500, max: 900), baits: [\"spoon\"])]";
    let library = library.with(&Folder::of("later", [("species.ron", later)])).library.unwrap();
    let all = library.content.all_species(&ALBUM);
    let expected = |fish: &Species| match fish.id.as_str() {
        "quarry_ghost_mine" => 1.0,
        _ if fish.id == other => 0.9,
        _ => fish.taste.liking(spoon),
    };
    assert!(all.iter().all(|fish| fish.taste.liking(new) == expected(fish)));
    assert!(all.iter().filter(|fish| fish.taste.liking(new) > 0.0).count() > 10);
    assert!(all.iter().zip(&*ALBUM.species).all(|(now, was)| now.taste.baits[0] == was.taste.baits[0]));
}

#[test]
fn what_can_never_be_met_is_warned_of() {
    let lure = |fields: &str| {
        format!("(id: \"rattle\", rank: 1, {fields} part: Lure(weights: [7], rhythm: (min: 9, max: 20)))")
    };
    let cases = [
        (lure("price: 5,"), "no fish takes \"rattle\""),
        (lure("like: \"spinner\","), "nobody can get \"rattle\""),
        (lure("price: 5, like: \"spinner\",").replace("[7]", "[9000]"), "but no kit can catch it on that"),
        ("(id: \"bun\", price: 1, rank: 1, part: Bait())".to_owned(), "no fish takes \"bun\""),
        ("(id: \"knot\", rank: 1, part: Rig(hooks: 1))".to_owned(), "nobody can get \"knot\""),
    ];
    for (item, expected) in cases {
        let found = checked(&Folder::of("test", [("tackle.ron", format!("[\n{item}]").as_str())]));
        assert!(
            found.len() == 1 && found[0].starts_with("tackle.ron:2: warning: ") && found[0].contains(expected),
            "{found:?}"
        );
    }
    let found = checked(&edited("species.ron", "water: \"quarry_mine\"", "water: \"high_lake\""));
    assert!(
        found.len() == 1 && found[0].starts_with("waters.ron:3: warning: no fish lives in \"quarry_mine\""),
        "{found:?}"
    );

    let found = checked(&edited("species.ron", "[follower]", "[thief, sulker]"));
    assert!(found.len() == 1 && found[0].contains("never plays thief"), "{found:?}");

    let items = "[(id: \"hen\", rank: 1, part: Material), (id: \"ovum\", rank: 1, part: Material)]";
    let recipes = "[(makes: \"hen\", needs: {\"ovum\": 1}), (makes: \"ovum\", needs: {\"hen\": 1})]";
    let found = faults(&[("tackle.ron", items), ("recipes.ron", recipes)]);
    assert!(
        found.len() == 2 && found.iter().all(|it| it.contains("its recipe needs what nobody can get")),
        "{found:?}"
    );
}

#[test]
fn a_slip_in_a_water_is_found_on_its_row_and_is_not_blamed_on_its_fish() {
    let cases = [
        ("|w.....", "|W.....", "'W' means nothing in the cover chart"),
        ("1122233", "112233", "the depth chart does not match"),
        ("0.4,", "0,4,", "write 0.4"),
    ];
    for (old, new, expected) in cases {
        let pack = edited("waters.ron", old, new);
        let line = pack.files["waters.ron"].lines().position(|line| line.contains(new)).unwrap() + 1;
        let found = checked(&pack);
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("waters.ron:{line}: ")) && found[0].contains(expected),
            "{found:?}"
        );
    }
}

#[test]
fn the_games_own_entries_are_printed_ready_for_a_pack() {
    for id in ["spoon", "rod_feeder", "mono_030", "slow_river", "presets", "crayfish"] {
        let entries = GAME.entries(id);
        assert!(!entries.is_empty(), "{id}");
        sound(&Folder::of("test", entries.iter().map(|(file, text)| (*file, text.as_str()))));
    }
    assert!(GAME.ids().iter().any(|(heading, ids)| heading == "lures" && ids.contains(&"spoon".to_owned())));
}

#[test]
fn every_fault_that_the_code_names_is_worded_and_no_other() {
    let mut named = BTreeSet::new();
    let mut folders = vec![root().join("crates/packs/src")];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.extend((!path.ends_with("tests")).then_some(path));
                continue;
            }
            let code = std::fs::read_to_string(path).unwrap();
            named.extend(
                code.split('"').filter(|it| it.starts_with("fault-") || it.starts_with("fix-")).map(str::to_owned),
            );
        }
    }
    for language in Language::ALL {
        let messages = Wording::all_in(GAME.files.text(&format!("locales/{}/faults.ftl", language.key())).unwrap());
        let worded: BTreeSet<_> = messages.into_iter().map(|(id, _)| id).filter(|id| !id.contains('.')).collect();
        assert_eq!(Vec::from_iter(named.symmetric_difference(&worded)), [""; 0]);
    }
}

#[test]
fn a_fault_is_said_in_the_players_language() {
    let fault = &GAME.with(&Folder::of("test", [("presets.ron", "(relaxed: (snags: 0,5))")])).faults[0];
    assert_eq!(fault.detail(&words(&GAME, "ru")), "в числе 0,5 запятая, а дробь пишут через точку; пиши 0.5");
}
