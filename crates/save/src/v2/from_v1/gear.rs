//! Migrates tackle and containers.

use super::{list, table};
use crate::v1;
use crate::v2::*;

impl From<v1::Gear> for Gear {
    fn from(old: v1::Gear) -> Self {
        let (net, attic) = (old.keepnet, old.attic);
        Self {
            coins: old.coins,
            bag: list(old.bag),
            boxes: list(old.boxes),
            rods: old.rods.into_iter().map(|(id, rod)| (id, Rod { name: rod.name, kit: rod.kit.into() })).collect(),
            held_rod: old.held,
            loadouts: list(old.loadouts),
            keepnet: Keepnet { id: net.id, width: net.width, height: net.height, fish: list(net.fish) },
            from_disabled_packs: DisabledPackItems {
                items: list(attic.things),
                loadouts: list(attic.loadouts),
                fish: list(attic.fish),
            },
        }
    }
}

impl From<v1::Stack> for Stack {
    fn from(old: v1::Stack) -> Self {
        Self { item: old.item.into(), count: old.count }
    }
}

impl From<v1::Item> for Item {
    fn from(old: v1::Item) -> Self {
        Self {
            id: old.id,
            wear: old.wear,
            grams: old.weight,
            dye: old.dye,
            maker: old.maker,
            tuning: old.tuning.map(|tuning| match tuning {
                v1::Tuning::Link(centimetres) => Tuning::Link(centimetres),
                v1::Tuning::Balance(balance) => Tuning::Balance(balance.into()),
            }),
            hook: old.hook,
            mix: old.mix.map(|mix| Box::new(mix.into())),
            lent: old.lent,
        }
    }
}

impl From<v1::Mix> for Mix {
    fn from(old: v1::Mix) -> Self {
        Self {
            recipe: old.recipe,
            counts_as: old.menu,
            nutrition: old.nutrition,
            fraction: old.fraction,
            kinds: old.kinds,
            portions: old.portions,
            colour: old.colour,
        }
    }
}

impl From<v1::TackleBox> for TackleBox {
    fn from(old: v1::TackleBox) -> Self {
        Self { id: old.id, rows: old.rows, name: old.name, colour: old.colour, contents: list(old.contents) }
    }
}

impl From<v1::Kit> for Kit {
    fn from(old: v1::Kit) -> Self {
        Self { blank: old.blank.into(), parts: table(old.parts, Into::into), layer: old.layer.into() }
    }
}

impl From<v1::Socket> for Id {
    fn from(old: v1::Socket) -> Self {
        match old {
            v1::Socket::Reel => "reel".into(),
            v1::Socket::Line => "line".into(),
            v1::Socket::Rig => "rig".into(),
            v1::Socket::Float => "float".into(),
            v1::Socket::Cage => "cage".into(),
            v1::Socket::Leader => "leader".into(),
            v1::Socket::Lure => "lure".into(),
            v1::Socket::Hook(number) => format!("hook_{number}"),
            v1::Socket::Bait(number) => format!("bait_{number}"),
        }
    }
}

impl From<v1::Loadout> for Loadout {
    fn from(old: v1::Loadout) -> Self {
        Self { name: old.name, kit: old.pattern.into() }
    }
}

impl From<v1::Netted> for NettedFish {
    fn from(old: v1::Netted) -> Self {
        Self { fish: old.fish.into(), berth: old.berth, favourite: old.favourite }
    }
}
