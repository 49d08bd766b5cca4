//! Which picture a refuge takes at which water, and the landmarks of the spots that are named for one.

use base::{Bed, WaterKind};
use canvas::Rect;
use world::{Point, Refuge, RefugeKind, Spot, Water};

use super::sketch::Sketch;
use super::work_site::Piece;
use super::{flow, plants, rocks, shore, trees, works, wreck};

/// A pond's piles hold a mill wheel where it runs this fast, in metres a second.
const MILL_CURRENT: f32 = 0.05;
/// A lake's rocks are crags in this many metres of water.
const CRAG_DEPTH: f32 = 7.0;
/// An estuary's rocks carry a light from this many metres out.
const BEACON_REACH: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Weed,
    Lilies,
    Reeds,
    Kelp,
    FallenTree,
    FallenPine,
    DrownedTree,
    Willow,
    Jetty,
    Sluice,
    Pier,
    Groyne,
    Stakes,
    Mole,
    Boulders,
    Crag,
    Beacon,
    Wreck,
    Current,
    Deep,
    // The rest are landmarks, which no fish runs for.
    SandSpit,
    MudBank,
    SteppingStone,
    Brook,
    Pines,
    Buoy,
    Work(Piece),
}

/// When in a frame a look is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tier {
    Flat,
    Standing,
    Ashore,
}

impl Look {
    /// A hull and the edge of a hole belong to an angler, and have none.
    pub(super) fn of(refuge: &Refuge, water: &Water) -> Option<Self> {
        let (cell, current) = (water.cell(refuge.at), water.spot_at(refuge.at).current);
        Some(match (refuge.kind, water.kind) {
            (RefugeKind::Hull | RefugeKind::IceEdge, _) => return None,
            (RefugeKind::Kelp, _) | (RefugeKind::Weed, WaterKind::Sea) => Self::Kelp,
            (RefugeKind::Weed, _) => Self::Weed,
            (RefugeKind::Lilies, _) => Self::Lilies,
            (RefugeKind::Reeds, _) => Self::Reeds,
            (RefugeKind::Wreck, _) | (RefugeKind::Snag, WaterKind::Sea) => Self::Wreck,
            (RefugeKind::Snag, WaterKind::Marsh) => Self::DrownedTree,
            (RefugeKind::Snag, WaterKind::Lake) => Self::FallenPine,
            (RefugeKind::Snag, _) => Self::FallenTree,
            (RefugeKind::Willow, _) => Self::Willow,
            (RefugeKind::Piles, WaterKind::Pond) if current.abs() >= MILL_CURRENT => Self::Sluice,
            (RefugeKind::Piles, WaterKind::River) => Self::Pier,
            (RefugeKind::Piles, WaterKind::Estuary) if cell.bed == Bed::Silt => Self::Stakes,
            (RefugeKind::Piles, WaterKind::Estuary) => Self::Groyne,
            (RefugeKind::Piles, WaterKind::Sea) => Self::Mole,
            (RefugeKind::Piles, _) => Self::Jetty,
            (RefugeKind::Rocks, WaterKind::Lake) if cell.depth >= CRAG_DEPTH => Self::Crag,
            (RefugeKind::Rocks, WaterKind::Estuary) if refuge.at.y >= BEACON_REACH => Self::Beacon,
            (RefugeKind::Rocks, _) => Self::Boulders,
            (RefugeKind::Current, _) => Self::Current,
            (RefugeKind::Deep, _) => Self::Deep,
        })
    }

    /// It has no body to shake.
    pub(super) fn is_open_water(self) -> bool {
        matches!(self, Self::Current | Self::Deep)
    }

    pub(super) fn tier(self) -> Tier {
        match self {
            Self::Weed | Self::Lilies | Self::Kelp | Self::Current | Self::Deep => Tier::Flat,
            Self::SandSpit | Self::MudBank | Self::SteppingStone => Tier::Flat,
            Self::Brook | Self::Pines | Self::Work(Piece::Notice(_)) => Tier::Ashore,
            _ => Tier::Standing,
        }
    }

    /// The pixels that its picture and its reflection may fill at full size, from its place on the water.
    pub(super) fn room(self) -> Rect {
        let (half, up, down) = match self {
            Self::Weed | Self::Lilies | Self::Kelp => (54, 30, 26),
            Self::Deep => (76, 26, 26),
            Self::Current => (96, 26, 26),
            Self::SteppingStone => (14, 10, 10),
            Self::Buoy => (16, 44, 30),
            Self::SandSpit | Self::MudBank => (100, 56, 8),
            Self::Brook => (44, 30, 124),
            Self::Willow | Self::Pines => (66, 116, 56),
            Self::Sluice => (76, 76, 48),
            Self::Work(piece) => piece.room(),
            _ => (56, 90, 50),
        };
        Rect::new(-half, -up, 2 * half, up + down)
    }

    pub(super) fn paint(self, sketch: &mut Sketch) {
        let paint = match self {
            Self::Weed => plants::weed,
            Self::Lilies => plants::lilies,
            Self::Reeds => plants::reeds,
            Self::Kelp => plants::kelp,
            Self::FallenTree => trees::fallen_tree,
            Self::FallenPine => trees::fallen_pine,
            Self::DrownedTree => trees::drowned_tree,
            Self::Willow => trees::willow,
            Self::Jetty => works::jetty,
            Self::Sluice => works::sluice,
            Self::Pier => works::pier,
            Self::Groyne => works::groyne,
            Self::Stakes => works::stakes,
            Self::Mole => works::mole,
            Self::Boulders => rocks::boulders,
            Self::Crag => rocks::crag,
            Self::Beacon => rocks::beacon,
            Self::Wreck => wreck::wreck,
            Self::Current => flow::current,
            Self::Deep => flow::deep,
            Self::SandSpit => shore::sand_spit,
            Self::MudBank => shore::mud_bank,
            Self::SteppingStone => shore::stepping_stone,
            Self::Brook => shore::brook,
            Self::Pines => shore::pines,
            Self::Buoy => shore::buoy,
            Self::Work(piece) => return piece.paint(sketch),
        };
        paint(sketch);
    }
}

/// What a spot is named for, where that is no refuge and not in the backdrop.
pub(super) fn landmarks(spot: &Spot) -> Vec<(Look, Point)> {
    let at = |aside, out| spot.stand.shift(aside, out);
    match spot.id.as_str() {
        "sand_spit" => vec![(Look::SandSpit, at(-8.0, 0.0))],
        "gravel_ford" => (0..17)
            .map(|step| step as f32)
            .map(|step| (Look::SteppingStone, at(-6.5 + (step * 2.4).sin() * 0.3, 1.3 + step * (0.62 + step * 0.11))))
            .collect(),
        "brook_mouth" => vec![(Look::Brook, at(-5.0, 0.0))],
        "pine_cove" => vec![(Look::Pines, at(-12.0, 0.0)), (Look::Pines, at(10.5, 0.0))],
        "mud_flats" => vec![(Look::MudBank, at(-8.0, 0.0))],
        "tide_channel" => vec![(Look::Buoy, at(-10.0, 17.0)), (Look::Buoy, at(11.0, 12.0))],
        _ => Vec::new(),
    }
}
