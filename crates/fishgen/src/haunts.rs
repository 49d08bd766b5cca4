//! Picks each species' depths, cover and best spot from the chart of its water.

use base::{Biome, Cover, Current, Haunt, Size, Span, WaterKind};
use world::{Cell, Point, Water};

use crate::{BodyRule, Depth, FinRule};

/// The survey looks at every cell within this many metres of the bank: any reeled rod casts so far.
const CASTABLE: f32 = 12.0;
/// Metres between soundings from the bank, and from a boat.
const SPACING: (usize, usize) = (2, 5);
/// A fish needs this many metres of open water for each metre of its greatest length.
const ROOM_PER_METRE: f32 = 22.0;

/// Soundings of the part of a water that an angler can reach, shallowest first.
pub(crate) struct Survey<'a> {
    pub(crate) water: &'a Water,
    soundings: Vec<Sounding>,
}

struct Sounding {
    spot: usize,
    from_bank: f32,
    cell: Cell,
}

/// What decides where a fish lives.
pub(crate) struct HauntInputs<'a> {
    pub(crate) body: &'a BodyRule,
    pub(crate) fins: &'a FinRule,
    pub(crate) size: &'a Size,
    /// How far either side of its depth it roams, as a share of the water.
    pub(crate) spread: f32,
    /// How far from the bank it would like to keep, in metres.
    pub(crate) distance: f32,
    /// The share of its bites lost for each metre short of that.
    pub(crate) shyness: f32,
    /// The metres of open water that its rod needs.
    pub(crate) casting_room: f32,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(water: &'a Water) -> Self {
        let (reach, spacing) = if water.has_boat { (water.reach(), SPACING.1) } else { (CASTABLE, SPACING.0) };
        let marks = |metres: f32| (1..metres as usize).step_by(spacing).map(|metre| metre as f32 + 0.5);
        let sound = |place: Point| {
            let spot = water.spot_at(place).id;
            let spot = water.spots().iter().position(|other| other.id == spot).unwrap_or(0);
            Sounding { spot, from_bank: place.y, cell: water.cell(place) }
        };
        let places = marks(reach).flat_map(|y| marks(water.length()).map(move |x| Point::new(x, y)));
        let mut soundings: Vec<_> = places.map(sound).collect();
        soundings.sort_by(|a, b| a.cell.depth.total_cmp(&b.cell.depth));
        Self { water, soundings }
    }

    pub(crate) fn haunt(&self, needs: &HauntInputs) -> Haunt {
        let (depth, within) = self.band(needs.body.depth, needs.spread);
        let offered = |cover: &&Cover| within.iter().any(|sounding| sounding.cell.cover == **cover);
        let cover = needs.fins.cover.iter().find(offered).copied().unwrap_or(Cover::Open);
        let mut appeal = vec![(0, 0.0_f32); self.water.spots().len()];
        for Sounding { spot, from_bank, cell } in within {
            // One cell with every comfort outweighs a stretch with only some.
            let comforts = [cell.cover == cover, cell.bed == needs.body.bed, needs.fins.current.suits(cell.current)];
            let (score, furthest) = &mut appeal[*spot];
            *score += 1 << (4 * comforts.into_iter().filter(|&met| met).count());
            *furthest = furthest.max(*from_bank);
        }
        let is_roomy = |spot: usize| appeal[spot].0 > 0 && self.water.spots()[spot].width >= needs.casting_room;
        let home = (0..appeal.len()).max_by_key(|&spot| (is_roomy(spot), appeal[spot].0)).unwrap_or(0);
        let spot = &self.water.spots()[home];
        let room = libm::floorf(ROOM_PER_METRE * needs.size.length.max.0 / 100.0).max(needs.casting_room);
        let runs_anywhere = || within.iter().any(|sounding| Current::Running.suits(sounding.cell.current));
        Haunt {
            waters: WaterKind::ALL.map(|kind| f32::from(kind == self.water.kind)),
            biomes: Biome::ALL.map(|biome| f32::from(biome == self.water.biome)),
            stronghold: spot.id,
            depth,
            width: Span::new(room.min(spot.width), Haunt::BOUNDLESS),
            distance: needs.distance.min(appeal[home].1) as u8,
            shyness: needs.shyness,
            bed: needs.body.bed,
            cover,
            current: match needs.fins.current {
                Current::Running if !runs_anywhere() => Current::Any,
                current => current,
            },
        }
    }

    /// The depths that a fish roams, in whole half metres, and the soundings that they were taken from.
    fn band(&self, depth: Depth, spread: f32) -> (Span<f32>, &[Sounding]) {
        let middle = match depth {
            Depth::Shallows => 0.2,
            Depth::Slopes => 0.5,
            Depth::Deeps => 0.8,
        };
        let count = self.soundings.len();
        let [from, to] = [middle - spread, middle + spread].map(|share| ((share * count as f32) as usize).min(count));
        let halves = |index: usize| 2.0 * self.soundings[index].cell.depth;
        let least = if from == 0 { 0.0 } else { libm::floorf(halves(from)) / 2.0 };
        let most = if to == count { Haunt::BOUNDLESS } else { libm::ceilf(halves(to)) / 2.0 };
        (Span::new(least, most), &self.soundings[from..to])
    }
}
