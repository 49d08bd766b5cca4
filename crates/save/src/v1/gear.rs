//! Format 1's tackle and containers.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Specimen, Word};
use crate::common::{Berth, Id, Tint};

#[derive(Deserialize)]
pub(crate) struct Gear {
    pub coins: u32,
    pub bag: Vec<Stack>,
    pub boxes: Vec<TackleBox>,
    pub rods: BTreeMap<u32, Rod>,
    pub held: u32,
    pub loadouts: Vec<Loadout>,
    pub keepnet: Keepnet,
    pub attic: Attic,
}

#[derive(Deserialize)]
pub(crate) struct Stack {
    pub item: Item,
    pub count: u32,
}

#[derive(Deserialize)]
pub(crate) struct Item {
    pub id: Id,
    #[serde(default)]
    pub wear: f32,
    pub weight: Option<u32>,
    pub dye: Option<Tint>,
    pub maker: Option<String>,
    pub tuning: Option<Tuning>,
    pub hook: Option<Id>,
    pub mix: Option<Mix>,
    #[serde(default)]
    pub lent: bool,
}

#[derive(Deserialize)]
pub(crate) enum Tuning {
    Link(u8),
    Balance(Word),
}

#[derive(Deserialize)]
pub(crate) struct Mix {
    pub recipe: Vec<Id>,
    pub menu: Vec<Id>,
    pub nutrition: f32,
    pub fraction: f32,
    pub kinds: u8,
    pub portions: u8,
    pub colour: Tint,
}

#[derive(Deserialize)]
pub(crate) struct TackleBox {
    pub id: Id,
    pub rows: u8,
    pub name: String,
    pub colour: Option<Tint>,
    pub contents: Vec<Stack>,
}

#[derive(Deserialize)]
pub(crate) struct Rod {
    pub name: String,
    pub kit: Kit,
}

#[derive(Deserialize)]
pub(crate) struct Kit {
    pub blank: Item,
    pub parts: BTreeMap<Socket, Item>,
    pub layer: Word,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) enum Socket {
    Reel,
    Line,
    Rig,
    Float,
    Cage,
    Leader,
    Lure,
    Hook(u8),
    Bait(u8),
}

#[derive(Deserialize)]
pub(crate) struct Loadout {
    pub name: String,
    pub pattern: Kit,
}

#[derive(Deserialize)]
pub(crate) struct Keepnet {
    pub id: Id,
    pub width: u8,
    pub height: u8,
    pub fish: Vec<Netted>,
}

#[derive(Deserialize)]
pub(crate) struct Netted {
    pub fish: Specimen,
    pub berth: Option<Berth>,
    pub favourite: bool,
}

#[derive(Deserialize)]
pub(crate) struct Attic {
    pub things: Vec<Stack>,
    pub loadouts: Vec<Loadout>,
    pub fish: Vec<Netted>,
}
