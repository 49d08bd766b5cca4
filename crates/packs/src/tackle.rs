//! `tackle.ron` and `recipes.ron`: items and recipes to add, or to put in the place of those with the same id.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use base::ItemId;
use tackle::{Catalogue, CatalogueError, Entry, Flaw, Part, Recipe};

use crate::document::{Document, Node};
use crate::fault::suggest;
use crate::layer::Layer;
use crate::record::Record;
use crate::takers::Offer;
use crate::{Fault, Phrase};

const MOST_ITEMS: usize = 1000;

/// The entry of each item, or of each recipe.
type Nodes<'a> = BTreeMap<ItemId, Node<'a>>;

/// Returns what the items say of the fish that take them, which are not laid yet.
pub(crate) fn lay<'a>(layer: &mut Layer, items: Option<&'a Document>, recipes: Option<&Document>) -> Vec<Offer<'a>> {
    let (mut entries, mut entry_nodes, mut offers) = (Vec::new(), Nodes::new(), Vec::new());
    for node in items.iter().flat_map(|document| document.entries(MOST_ITEMS)) {
        let mut record = Record::new(node);
        let [.., like, taken_by] = ["name", "about", "like", "taken_by"].map(|field| record.ask(field));
        let Some(entry) = record.rest::<Entry>(&[]).filter(|entry| is_first(&mut entry_nodes, entry.id, node)) else {
            continue;
        };
        let message = format!("item-{}", entry.id);
        layer.note(message.clone(), node);
        match layer.content.catalogue.part(entry.id) {
            Some(part) if discriminant(part) != discriminant(&entry.part) => {
                node.error(phrase!("fault-other-kind", id = entry.id));
                continue;
            }
            Some(_) => layer.names.change(message, &["about"], &mut record),
            None => layer.names.give_with(message, entry.id.as_str(), &["about"], &mut record),
        }
        match like.or(taken_by) {
            Some(_) if matches!(entry.part, Part::Bait(_) | Part::Lure(_)) => {
                offers.push(Offer { bait: entry.id, like, taken_by })
            }
            Some(node) => node.error(phrase!("fault-not-eaten", id = entry.id)),
            None => {}
        }
        entries.push(entry);
    }

    let catalogue = &layer.content.catalogue;
    let known: Vec<_> = catalogue.entries().iter().chain(&entries).map(|entry| entry.id.as_str()).collect();
    let mut recipe_nodes = Nodes::new();
    let nodes = recipes.iter().flat_map(|document| document.entries(MOST_ITEMS));
    let added = nodes
        .filter_map(|node| recipe(node, &known).filter(|it| is_first(&mut recipe_nodes, it.makes, node)))
        .collect();

    let (layered, flaws) = catalogue.with(entries, added);
    for flaw in flaws {
        let (item, flaw, nodes) = match flaw {
            CatalogueError::Item { item, fault } => (item, fault, &entry_nodes),
            CatalogueError::Recipe { item, fault } => (item, fault, &recipe_nodes),
            _ => {
                layer.report.add(Fault::error("tackle.ron", None, phrase!("fault-breaks-kits")));
                continue;
            }
        };
        match nodes.get(&item) {
            Some(node) => node.error(word(flaw, item)),
            None => layer.report.add(Fault::error("tackle.ron", None, word(flaw, item)).fix(phrase!("fix-undo"))),
        }
    }
    if !layer.report.has_errors() {
        let obtainable = obtainable(&layered, &entry_nodes, catalogue);
        for (id, node) in entry_nodes.iter().filter(|(id, _)| !obtainable.contains(id)) {
            let is_made = layered.recipe(*id).is_some();
            node.warn(phrase!(if is_made { "fault-cannot-be-made" } else { "fault-unobtainable" }, id = id));
        }
    }
    layer.content.catalogue = layered;
    offers
}

fn recipe(node: Node, known: &[&str]) -> Option<Recipe> {
    let recipe = node.value::<Recipe>()?;
    let mut seen = BTreeSet::new();
    for name in Record::new(node).at("needs").strings().filter(|name| !seen.insert(name.text().to_lowercase())) {
        name.warn(phrase!("fault-twice", text = name.text()));
    }
    let Some(id) = recipe.needs.keys().chain([&recipe.makes]).find(|id| !known.contains(&id.as_str())) else {
        return Some(recipe);
    };
    if !node.report().is_excused(id.as_str()) {
        node.error_with(phrase!("fault-no-item", id = id), suggest(id.as_str(), known));
    }
    None
}

/// What can be bought, tied, or made of such things. An `old` item that was never sold comes in some way of its own,
/// and so does any that is not among the pack's `own`.
fn obtainable(catalogue: &Catalogue, own: &Nodes, old: &Catalogue) -> BTreeSet<ItemId> {
    let is_at_hand = |entry: &&Entry| {
        let is_found = !own.contains_key(&entry.id) || old.entry(entry.id).is_some_and(|old| old.price.is_none());
        let is_tied = matches!(&entry.part, Part::Rig(rig) if rig.tying.is_some());
        entry.price.is_some() || is_found || is_tied || catalogue.blanks().any(|(_, blank)| blank.rig == Some(entry.id))
    };
    let mut have: BTreeSet<_> = catalogue.entries().iter().filter(is_at_hand).map(|entry| entry.id).collect();
    while let Some(recipe) =
        catalogue.recipes().iter().find(|it| !have.contains(&it.makes) && it.needs.keys().all(|id| have.contains(id)))
    {
        have.insert(recipe.makes);
    }
    have
}

fn word(flaw: Flaw, id: ItemId) -> Phrase {
    match flaw {
        Flaw::Twice => phrase!("fault-id-twice", id = id),
        Flaw::OutOfRange { field, least, most } => {
            phrase!("fault-item-range", id = id, field = field, least = least, most = most)
        }
        Flaw::Backwards(field) => phrase!("fault-item-backwards", id = id, field = field),
        Flaw::NotABait(field) => phrase!("fault-item-bait", id = id, field = field),
        Flaw::NotAMaterial => phrase!("fault-item-repair", id = id),
        Flaw::NotARig => phrase!("fault-item-rig", id = id),
        Flaw::NoFeed => phrase!("fault-item-feed", id = id),
        Flaw::Unsorted => phrase!("fault-item-weights", id = id),
        Flaw::NeedsNothing | Flaw::UnknownItem => phrase!("fault-recipe-empty", id = id),
        Flaw::UsesARod => phrase!("fault-recipe-rod", id = id),
        Flaw::UsesAContainer => phrase!("fault-recipe-container", id = id),
    }
}

fn is_first<'a>(seen: &mut Nodes<'a>, id: ItemId, node: Node<'a>) -> bool {
    let first = *seen.entry(id).or_insert(node);
    let again = !std::ptr::eq(first.text(), node.text());
    if again {
        node.error(phrase!("fault-id-twice", id = id));
    }
    !again
}
