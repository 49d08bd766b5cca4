//! Kits built for a species, and the single changes that can be made to a kit.

use base::{Grams, ItemId, Layer, Species};
use tackle::{Catalogue, Item, Kit, Part, Setup, Socket};

use crate::model::lure_size;

/// One thing to do to a kit.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Fit(Socket, Item),
    /// Slide the float.
    Depth(Layer),
}

impl Change {
    /// Every change that `items` allow to `kit`.
    pub fn all<'a>(kit: &Kit, catalogue: &'a Catalogue, items: &'a [Item]) -> impl Iterator<Item = Self> + use<'a> {
        let fits = kit.sockets(catalogue).into_iter().flat_map(move |socket| {
            let fitting = items.iter().filter(move |item| socket.takes(catalogue, item.id));
            fitting.map(move |item| Self::Fit(socket, item.clone()))
        });
        fits.chain(Layer::ALL.map(Self::Depth))
    }

    /// The kit after the change, if it is legal and can still be cast.
    pub fn applied_to(&self, kit: &Kit, catalogue: &Catalogue) -> Option<(Kit, Setup)> {
        let mut kit = kit.clone();
        match self {
            Self::Fit(socket, item) => drop(kit.fit(catalogue, *socket, item.clone()).ok()?),
            Self::Depth(layer) => kit.layer = *layer,
        }
        let setup = kit.setup(catalogue).ok().filter(|setup| !setup.load.cracks)?;
        Some((kit, setup))
    }
}

/// Every part in the catalogue, with each rig and lure in every weight that the station ties.
pub fn every_part(catalogue: &Catalogue) -> Vec<Item> {
    let forms = catalogue.entries().iter().flat_map(|entry| {
        let weights = match &entry.part {
            Part::Lure(lure) => &lure.weights[..],
            Part::Rig(rig) => rig.tying.as_ref().map_or(&[][..], |tying| &tying.weights),
            _ => &[],
        };
        let tied = weights.iter().map(|&weight| Item { weight: Some(weight), ..Item::new(entry.id) });
        tied.chain(weights.is_empty().then(|| Item::new(entry.id)))
    });
    forms.collect()
}

/// `blank` with, in each socket that it needs, the part nearest to the species' taste that fits there.
pub fn textbook_kit(species: &Species, blank: ItemId, catalogue: &Catalogue, parts: &[Item]) -> Option<Kit> {
    let test = catalogue.blank(blank)?.test;
    let mut kit = Kit::new(catalogue, blank.into()).ok()?;
    kit.layer = species.taste.layer;
    let leader = species.temper.teeth.then_some(Socket::Leader);
    let sockets =
        [Socket::Reel, Socket::Line, Socket::Rig, Socket::Float, Socket::Hook(0), Socket::Bait(0), Socket::Lure];
    for socket in sockets.into_iter().chain(leader) {
        let castable = |item: &&Item| match (item.weight, test) {
            (Some(weight), Some(test)) => test.contains(weight),
            _ => true,
        };
        let fitting = parts.iter().filter(|item| socket.takes(catalogue, item.id)).filter(castable);
        let fitting = fitting.filter(|item| kit.check(catalogue, socket, item.id).is_ok());
        if let Some(best) =
            fitting.max_by(|a, b| appeal(species, catalogue, a).total_cmp(&appeal(species, catalogue, b)))
        {
            kit.fit(catalogue, socket, best.clone()).ok()?;
        }
    }
    Some(kit)
}

/// Ranks the parts for one socket.
fn appeal(species: &Species, catalogue: &Catalogue, item: &Item) -> f32 {
    let taste = &species.taste;
    let listed =
        |ids: &[ItemId]| ids.iter().rev().position(|&id| id == item.id).map_or(0.0, |place| 1.0 + place as f32);
    match catalogue.part(item.id) {
        Some(Part::Reel(reel)) => -(f32::from(reel.size) - taste.reel.best).abs(),
        Some(Part::Line(_)) if item.id == taste.line => f32::MAX,
        Some(Part::Line(line)) => line.strain(0.0).0,
        Some(Part::Hook(hook)) => -(f32::from(hook.number) - taste.hook.best).abs(),
        Some(Part::Rig(rig)) => listed(&taste.rigs) + f32::from(rig.leader == species.temper.teeth) / 2.0,
        Some(Part::Leader(leader)) => leader.protection + leader.bite_factor() / 2.0,
        Some(Part::Lure(_)) => taste.liking(item.id) * lure_size(item.weight.unwrap_or(Grams(1)), species.size.median),
        _ => taste.liking(item.id),
    }
}
