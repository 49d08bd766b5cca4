//! As much of the anglers' fishing as must outlast a change of the rules.

use serde::{Deserialize, Serialize};

use super::{Fish, Id, PerAngler, Point, Rng, Temper, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Angling {
    pub fight_style: Id,
    pub tempo: Id,
    pub bite_assist: bool,
    pub clip: Option<Clip>,
    /// What is taken up again where the snapshot cannot be used. Any other line comes in.
    pub on_the_line: Option<OnTheLine>,
}

/// The place that the line clip holds a cast to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clip {
    pub water: Id,
    pub at: Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum OnTheLine {
    /// A fish has the lure, and the hook is not yet set.
    Taking(Take),
    Hooked(Hooked),
    Bycatch(Bycatch),
    /// It waits to be kept or released.
    Landed(Landed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Take {
    pub rod: u32,
    /// Where it took.
    pub at: Point,
    pub fish: Fish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hooked {
    pub take: Take,
    /// The hook is in its body.
    #[serde(default, skip_serializing_if = "is_default")]
    pub foul: bool,
    /// What was on the hooks when it took. The rod has since lost the one that it ate.
    pub baits: Vec<Bait>,
    /// The nickname under which it got away before.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematch: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub practice: Option<Practice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bait {
    pub id: Id,
    /// Of a live bait.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grams: Option<u32>,
}

/// A staged fight in the sandbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    pub temper: Temper,
    pub predator: bool,
    /// What the staged tackle holds.
    pub strain_kg: f32,
}

/// Junk or treasure, on the rod in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bycatch {
    pub treasure: bool,
    pub at: Point,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landed {
    pub fish: Fish,
    pub spot: Id,
    /// Others on the same rig.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extras: Vec<Fish>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematch: Option<Id>,
    /// What it changed in the album, where it is written already. `None` if it did not count.
    pub album_entry: Option<AlbumEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlbumEntry {
    /// `None` for a new species.
    pub previous_best: Option<Fish>,
    pub experience: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fishing {
    pub anglers: PerAngler<Angling>,
    pub casts: u32,
    /// Only those with a fish that has hooked itself, and only those rods.
    pub pods: Vec<Pod>,
    pub ice_holes: Vec<IceHole>,
    pub escapees: Vec<Escapee>,
    pub bite_rng: Rng,
    pub fight_rng: Rng,
    pub luck_rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pod {
    /// 0 for the host, 1 for the guest.
    pub owner: u32,
    pub at: Point,
    pub slots: u8,
    pub rods: Vec<PoddedRod>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PoddedRod {
    pub take: Take,
    pub alarm: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IceHole {
    pub at: Point,
    /// It is gone at 1.
    pub frozen: f32,
}

/// A fish that got away, and waits for a rematch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escapee {
    pub spot: Id,
    pub fish: Fish,
    pub nickname: Id,
}
