//! What the compiler does not enforce of the layout: no circles among the screens, and what each crate may know.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn crate_folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("crates").join(name)
}

/// Each file's text, with the path of its module.
fn sources(folder: &Path, module: &[String]) -> Vec<(Vec<String>, String)> {
    let of_entry = |path: PathBuf| {
        let own = [module, &[path.file_stem().unwrap().to_str().unwrap().to_owned()]].concat();
        if path.is_dir() {
            return sources(&path, &own);
        }
        let is_the_folders = path.ends_with("mod.rs") || path.ends_with("lib.rs");
        vec![(if is_the_folders { module.to_vec() } else { own }, fs::read_to_string(path).unwrap())]
    };
    folder.read_dir().unwrap().flat_map(|entry| of_entry(entry.unwrap().path())).collect()
}

/// The modules at the crate's root that the code of `module` names, by `crate::` or by enough of `super::`.
fn named_roots(module: &[String], text: &str) -> BTreeSet<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let word =
        |rest: &str| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap().into();
    let to_the_root = ["crate::".to_owned(), "super::".repeat(module.len())];
    to_the_root.iter().flat_map(|way| code.split(way.as_str()).skip(1).map(word)).collect()
}

/// What is left when everything that imports nothing is taken away, again and again.
fn in_circles(mut imports: BTreeMap<String, BTreeSet<String>>) -> BTreeMap<String, BTreeSet<String>> {
    while let Some(leaf) = imports.iter().find(|(_, its)| its.is_empty()).map(|(leaf, _)| leaf.clone()) {
        imports.remove(&leaf);
        imports.values_mut().for_each(|its| _ = its.remove(&leaf));
    }
    imports
}

#[test]
fn the_folders_of_screens_do_not_import_each_other_in_circles() {
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, text) in sources(&crate_folder("screens/src"), &[]) {
        // Whatever the root re-exported would hide the folder that it came from.
        let Some(folder) = module.first() else {
            assert!(!text.contains("use "), "the root of `screens` holds only modules");
            continue;
        };
        imports
            .entry(folder.clone())
            .or_default()
            .extend(named_roots(&module, &text).into_iter().filter(|it| it != folder));
    }
    assert!(imports["bank"].contains("fishing") && imports["common"].is_empty(), "{imports:#?}");
    assert_eq!(in_circles(imports.clone()), BTreeMap::new());

    imports.get_mut("fishing").unwrap().insert("bank".to_owned());
    assert!(in_circles(imports).contains_key("fishing"), "a circle would be found");
}

fn dependencies(name: &str) -> BTreeSet<String> {
    let manifest = fs::read_to_string(crate_folder(name).join("Cargo.toml")).unwrap();
    let section = manifest.split("[dependencies]\n").nth(1).unwrap().split("\n[").next().unwrap();
    section.lines().filter_map(|line| Some(line.split_once(['.', ' '])?.0.to_owned())).collect()
}

#[test]
fn widgets_know_nothing_of_fishing_and_a_store_nothing_of_the_game() {
    assert_eq!(dependencies("ui"), ["base", "canvas", "i18n", "serde"].map(String::from).into());
    assert!(dependencies("store").iter().all(|name| !crate_folder(name).exists()));
}

#[test]
fn no_screen_widget_or_export_can_reach_the_disk() {
    for name in ["ui", "screens", "export"] {
        assert!(dependencies(name).is_disjoint(&["store", "profiles"].map(String::from).into()), "{name}");
        for (module, text) in sources(&crate_folder(name).join("src"), &[]) {
            assert!(!text.contains("std::fs"), "{name}: {module:?}");
            assert!(name != "export" || !text.contains("input::"), "{name}: {module:?}");
        }
    }
}

/// It steps a `Game` of its own, so the compiler would let it look.
#[test]
fn the_bot_has_neither_the_truth_nor_the_generator() {
    assert!(!dependencies("bot").contains("fishgen"));
    for (module, text) in sources(&crate_folder("bot/src"), &[]) {
        assert!(!["truth()", ".album(", "example_fish"].iter().any(|secret| text.contains(secret)), "{module:?}");
    }
}
