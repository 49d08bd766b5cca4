//! `tackle.ron` and `recipes.ron`: items and recipes to add, or to put in the place of those with the same id.

use std::collections::BTreeMap;
use std::mem::discriminant;

use base::ItemId;
use tackle::{CatalogueError, Entry, Recipe};

use crate::Fault;
use crate::document::{Document, Node};
use crate::fault::suggest;
use crate::layer::Layer;

const MOST_ITEMS: usize = 1000;

pub(crate) fn lay(layer: &mut Layer, items: Option<Document>, recipes: Option<Document>) {
    let catalogue = &layer.content.catalogue;
    let (mut entries, mut entry_nodes) = (Vec::new(), BTreeMap::new());
    for node in items.iter().flat_map(|document| document.entries(MOST_ITEMS)) {
        let Some(entry) = node.value::<Entry>().filter(|entry| is_first(&mut entry_nodes, entry.id, node)) else {
            continue;
        };
        match catalogue.part(entry.id) {
            Some(part) if discriminant(part) != discriminant(&entry.part) => {
                node.error(format!("\"{}\" is another kind of thing in the game", entry.id), "use another id");
                continue;
            }
            Some(_) => {}
            None => layer.names.stand_in(format!("item-{}", entry.id), entry.id.as_str(), &["about"]),
        }
        entries.push(entry);
    }

    let known: Vec<_> = catalogue.entries().iter().chain(&entries).map(|entry| entry.id.as_str()).collect();
    let (mut added, mut recipe_nodes) = (Vec::new(), BTreeMap::new());
    for node in recipes.iter().flat_map(|document| document.entries(MOST_ITEMS)) {
        let Some(recipe) = node.value::<Recipe>() else { continue };
        let unknown = recipe.needs.keys().chain([&recipe.makes]).find(|id| !known.contains(&id.as_str())).copied();
        match unknown {
            Some(id) => node.error(format!("there is no item \"{id}\""), suggest(id.as_str(), &known)),
            None if is_first(&mut recipe_nodes, recipe.makes, node) => added.push(recipe),
            None => {}
        }
    }
    for entry in entries.iter().filter(|entry| entry.price.is_none() && catalogue.entry(entry.id).is_none()) {
        if !recipe_nodes.contains_key(&entry.id) && !matches!(entry.part, tackle::Part::Rig(_)) {
            entry_nodes[&entry.id].warn(format!("nobody can get \"{}\"", entry.id), "give it a price or a recipe");
        }
    }

    let (layered, flaws) = catalogue.with(entries, added);
    for flaw in flaws {
        let node = match &flaw {
            CatalogueError::Item { item, .. } => entry_nodes.get(item),
            CatalogueError::Recipe { item, .. } => recipe_nodes.get(item),
            _ => None,
        };
        match node {
            Some(node) => node.error(&flaw, ""),
            None => layer.report.add(Fault::error("tackle.ron", None, &flaw).fix("undo the change that it depends on")),
        }
    }
    layer.content.catalogue = layered;
}

fn is_first<'a>(seen: &mut BTreeMap<ItemId, Node<'a>>, id: ItemId, node: Node<'a>) -> bool {
    let first = *seen.entry(id).or_insert(node);
    let again = !std::ptr::eq(first.text(), node.text());
    if again {
        node.error(format!("\"{id}\" is on line {} too", first.line()), "rename or remove one");
    }
    !again
}
