//! `Shelf`: every part that the angler has or can get, with its cost and its known appeal to one species.

use base::ItemId;
use fight::Condition;
use tackle::{Bench, Design, HookOn, Item, KitId, Part, Socket};

use super::needs::Needs;
use crate::legends::TaleLine;

/// Baits that get eaten are bought by the dozen.
const BAITS: u32 = 12;
/// What counts of a blunt hook, or of a lure that has one.
pub(super) const BLUNT: f32 = 0.6;
/// What a legend's tale names is this much better than anything else that its gate allows.
const AS_TOLD: f32 = 1.1;

pub(super) struct Ware {
    pub(super) item: Item,
    pub(super) part: Part,
    pub(super) cost: u32,
    /// The rod and the socket that it is in.
    pub(super) fitted: Option<(KitId, Socket)>,
    /// Above 0. Whatever is not known of the fish counts as 1.
    pub(super) appeal: f32,
}

pub(super) struct Shelf(Vec<Ware>);

/// How many of `id` are bought at a time.
pub(super) fn lot(bench: Bench, id: ItemId) -> u32 {
    if bench.catalogue.bait(id).is_some_and(|bait| !bait.jig) { BAITS } else { 1 }
}

/// How the station would tie `item`, if it is a rig or a lure of a weight that the stall does not sell.
pub(super) fn design(bench: Bench, item: &Item) -> Option<Design> {
    let weight = item.weight.filter(|&weight| Some(weight) != Item::new(item.id).mass(bench.catalogue))?;
    Some(Design { weight, ..Design::new(bench.catalogue, item.id)? })
}

impl Shelf {
    /// What is loose comes first, then what is on a rod, and then what would have to be paid for.
    pub(super) fn new(needs: Needs) -> Self {
        let (gear, bench, catalogue) = (needs.game.gear(), needs.game.bench(), needs.catalogue());
        let told = needs.legend.into_iter().flat_map(|legend| legend.tale()).flat_map(|part| part.lines);
        let told = told.filter_map(|line| if let TaleLine::Bait(bait) = line { Some(bait) } else { None }).next();
        let mut wares = Vec::new();
        let mut add = |item: Item, fitted, cost: &dyn Fn(&Item) -> Option<u32>| {
            let Some(part) = catalogue.part(item.id) else { return };
            let appeal = appeal(needs, part, &item) * if told == Some(item.id) { AS_TOLD } else { 1.0 };
            if appeal > 0.0
                && let Some(cost) = cost(&item)
            {
                wares.push(Ware { item, part: part.clone(), cost, fitted, appeal });
            }
        };
        for stack in gear.stock(catalogue).stacks() {
            add(stack.item.clone(), None, &|_| Some(0));
        }
        for (id, rod) in gear.rods() {
            rod.kit.parts().for_each(|(socket, item)| add(item.clone(), Some((id, socket)), &|_| Some(0)));
        }
        let price = |id, count| bench.quote(id, count).ok().map(|coins| coins.0);
        let cost = |item: &Item| match design(bench, item) {
            Some(design) => design.bill(catalogue)?.into_iter().map(|(id, count)| price(id, count)).sum(),
            None => price(item.id, lot(bench, item.id)),
        };
        for id in catalogue.entries().iter().map(|entry| entry.id).filter(|&id| price(id, 1).is_some()) {
            add(id.into(), None, &cost);
            let weights =
                Design::weights(catalogue, id).iter().map(|&weight| Item { weight: Some(weight), ..id.into() });
            weights.filter(|item| design(bench, item).is_some()).for_each(|item| add(item, None, &cost));
        }
        Self(wares)
    }

    /// What could go in `socket` of `rod` for at most `dearest` coins. A rod's other sockets keep what they have.
    pub(super) fn wares(
        &self,
        rod: Option<KitId>,
        socket: Socket,
        dearest: u32,
    ) -> impl Iterator<Item = &Ware> + Clone {
        self.0.iter().filter(move |ware| {
            let is_of_its_kind = match (socket, &ware.part) {
                (Socket::Lure, Part::Bait(bait)) => bait.alive.is_some(),
                (Socket::Rig, Part::Rig(rig)) => rig.tying.is_some(),
                (Socket::Reel, Part::Reel(_)) | (Socket::Line, Part::Line(_)) | (Socket::Float, Part::Float) => true,
                (Socket::Leader, Part::Leader(_)) | (Socket::Lure, Part::Lure(_)) => true,
                (Socket::Hook(_), Part::Hook(_)) | (Socket::Bait(_), Part::Bait(_)) => true,
                _ => false,
            };
            let is_spoken_for = ware.fitted.is_some_and(|(on, other)| Some(on) == rod && other != socket);
            is_of_its_kind && ware.cost <= dearest && !is_spoken_for
        })
    }
}

/// How a part suits the fish, whatever rod it goes on; 0 if it is no use.
fn appeal(needs: Needs, part: &Part, item: &Item) -> f32 {
    let card = needs.card;
    let to_its_taste = || card.appeal_of(item).filter(|_| needs.legend.is_none()).unwrap_or(1.0);
    let hook = |id| {
        let Some(hook) = needs.catalogue().hook(id) else { return 1.0 };
        let size = card.hook().map_or(1.0, |ideal| ideal.score(hook.number.into()).max(f32::EPSILON));
        size * if (HookOn { number: hook.number, bluntness: item.wear }).is_blunt() { BLUNT } else { 1.0 }
    };
    match part {
        Part::Bait(bait) if needs.asks(Condition::LiveBait) => f32::from(bait.alive.is_some()),
        Part::Lure(_) if needs.asks(Condition::LiveBait) => 0.0,
        Part::Bait(_) | Part::Line(_) => to_its_taste(),
        Part::Lure(_) => to_its_taste() * item.hook.map_or(1.0, hook),
        Part::Hook(_) => hook(item.id),
        Part::Leader(leader) => leader.protection * leader.protection * leader.bite_factor(),
        Part::Reel(_) | Part::Rig(_) | Part::Float => 1.0,
        _ => 0.0,
    }
}
