//! `like` and `taken_by` in `tackle.ron`: which fish take a new bait or lure.

use base::{ItemId, SpeciesId};
use canvas::Sheet;
use content::{Content, Takers};

use crate::document::Node;
use crate::layer::Layer;

/// The two fields of a bait or a lure, not yet read.
pub(crate) struct Offer<'a> {
    pub(crate) bait: ItemId,
    pub(crate) like: Option<Node<'a>>,
    pub(crate) taken_by: Option<Node<'a>>,
}

pub(crate) fn lay(layer: &mut Layer, offers: &[Offer]) {
    let catalogue = &layer.content.catalogue;
    let baits: Vec<_> = catalogue.baits().map(|(id, _)| id).chain(catalogue.lures().map(|(id, _)| id)).collect();
    let baits: Vec<_> = baits.iter().map(ItemId::as_str).collect();
    let added: Vec<_> = layer.content.added_species().chain(&layer.pack.species).map(|it| it.id.as_str()).collect();
    let fish = |node: Node| {
        let id = node.text().trim_matches('"').to_lowercase().parse::<SpeciesId>().ok();
        id.filter(|&id| fishgen::is_generated(id)).or_else(|| node.one_of("fault-no-fish", &added))
    };
    for &Offer { bait, like, taken_by } in offers {
        let like: Option<ItemId> = like.and_then(|node| node.one_of("fault-no-bait", &baits));
        let species = taken_by.iter().flat_map(|list| list.items(b'[')).filter_map(fish).collect();
        layer.pack.takers.push(Takers { bait, like, species });

        let is_drawn = |id: ItemId| {
            layer
                .files
                .under("assets/sprites/")
                .flat_map(|(_, text)| Sheet::names_in(text))
                .any(|(_, it)| it == id.as_str())
        };
        if let Some(like) = like.filter(|&like| is_drawn(like) && !is_drawn(bait)) {
            layer.files.add(format!("assets/sprites/{}/{bait}", layer.pack.id), format!("@ {bait} = {like}"));
        }
    }
}

/// The fish of every pack take the baits of every other. An album's are fed by [`Content::changed`].
pub(crate) fn feed_added_species(content: &mut Content) {
    let all: Vec<_> = content.packs.iter().flat_map(|pack| pack.takers.clone()).collect();
    for species in content.packs.iter_mut().flat_map(|pack| &mut pack.species) {
        all.iter().for_each(|takers| takers.apply(species));
    }
}
