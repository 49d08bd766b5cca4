//! A water: its bottom, its named spots and what stands on its bank.

use base::{Bed, Biome, Cover, Span, SpotId, Tier, WaterId, WaterKind, closed_set};
use serde::Deserialize;

use crate::chart::{Chart, Grid};
use crate::{ChartError, Conditions, Point, Pool, Refuge, WorkSite, Yard};

/// The lowest tide still leaves this many metres over the flats.
const LEAST_DEPTH: f32 = 0.2;
/// Water this deep, in metres, runs at the full speed of its spot.
const FULL_CURRENT_DEPTH: f32 = 3.0;
/// Metres from a refuge at which a place is wholly sheltered by it, and not at all.
const SHELTER: Span<f32> = Span { min: 2.5, max: 6.5 };
/// Metres over which the depths of a work's pool pass into those of the water around it.
const POOL_RIM: f32 = 3.0;

/// One square metre of water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// In metres.
    pub depth: f32,
    pub bed: Bed,
    pub cover: Cover,
    /// Metres a second along the bank; positive is to the right.
    pub current: f32,
}

/// A named stretch with stocks of its own. It owns the water that is nearer to it than to any other spot.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub id: SpotId,
    /// Where an angler stands, or floats, to fish it.
    pub stand: Point,
    /// Metres of open water across it.
    pub width: f32,
    /// Metres a second in deep water.
    pub current: f32,
    /// A work opened it. It owns the work's pool and no other water.
    #[serde(skip)]
    pub built: bool,
}

closed_set! {
    /// What stands on every bank.
    pub enum Fixture { Stall = "stall", Campfire = "campfire", Signpost = "signpost" }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WaterFile")]
pub struct Water {
    pub id: WaterId,
    pub kind: WaterKind,
    pub biome: Biome,
    /// It bears an angler in winter.
    pub freezes: bool,
    /// A boat lies at its bank.
    pub has_boat: bool,
    /// Metres that the tide rises above, and falls below, the chart.
    pub tide_range: f32,
    /// The share of the wind that reaches it.
    pub exposure: f32,
    /// Metres along the bank to the gate between home and the water next door.
    pub gate: Option<f32>,
    /// Only home has one. All of it but the pond is dry land.
    pub yard: Option<Yard>,
    /// The thing that can be restored here.
    pub work: Option<WorkSite>,
    /// The corners of the finished work's pool, whose spot is the last.
    pool: Option<Span<Point>>,
    tiers: [usize; Tier::ALL.len()],
    fixtures: [f32; Fixture::ALL.len()],
    spots: Vec<Spot>,
    refuges: Vec<Refuge>,
    grid: Grid,
}

/// A water as it is written, before its chart has been read.
#[derive(Deserialize)]
#[serde(rename = "Water", deny_unknown_fields)]
pub struct WaterFile {
    id: WaterId,
    kind: WaterKind,
    biome: Biome,
    #[serde(default)]
    freezes: bool,
    #[serde(default)]
    has_boat: bool,
    #[serde(default)]
    tide_range: f32,
    exposure: f32,
    #[serde(default)]
    tiers: [usize; Tier::ALL.len()],
    stall: f32,
    campfire: f32,
    signpost: f32,
    gate: Option<f32>,
    yard: Option<Yard>,
    spots: Vec<Spot>,
    #[serde(default)]
    refuges: Vec<Refuge>,
    chart: Chart,
}

impl TryFrom<WaterFile> for Water {
    type Error = ChartError;

    fn try_from(file: WaterFile) -> Result<Self, ChartError> {
        let WaterFile { id, kind, biome, freezes, has_boat, tide_range, exposure, gate, yard, tiers, spots, .. } = file;
        if spots.is_empty() {
            return Err(ChartError::NoSpots);
        }
        let current = |place, depth| flow(nearest(&spots, place).current, depth);
        let grid = file.chart.refine(id.as_str(), current)?;
        let fixtures = [file.stall, file.campfire, file.signpost];
        let refuges = file.refuges;
        let mut water = Self {
            id,
            kind,
            biome,
            freezes,
            has_boat,
            tide_range,
            exposure,
            gate,
            yard,
            work: None,
            pool: None,
            tiers,
            fixtures,
            spots,
            refuges,
            grid,
        };
        if water.refuges.is_empty() && water.yard.is_none() {
            water.refuges = crate::refuge::read_off(water.cells());
        }
        Ok(water)
    }
}

/// The speed, in water of this depth, of a spot's `current`.
pub(crate) fn flow(current: f32, depth: f32) -> f32 {
    current * (depth / FULL_CURRENT_DEPTH).min(1.0)
}

fn nearest(spots: &[Spot], place: Point) -> &Spot {
    let distance = |spot: &Spot| spot.stand.distance(place);
    spots.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a water has spots")
}

impl Water {
    /// Metres along the bank.
    pub fn length(&self) -> f32 {
        self.grid.columns as f32
    }

    /// Metres out from the bank that can be fished.
    pub fn reach(&self) -> f32 {
        self.grid.rows as f32
    }

    /// How many species of `tier` its album page holds.
    pub fn species_of(&self, tier: Tier) -> usize {
        self.tiers[tier.index()]
    }

    /// Stands in for `other`, with the same album page.
    pub fn take_page_of(&mut self, other: &Self) {
        self.tiers = other.tiers;
    }

    /// A traveller arrives at the first.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn spot_at(&self, place: Point) -> &Spot {
        let (charted, built) = self.spots.split_at(self.spots.len() - usize::from(self.pool.is_some()));
        let is_in =
            |Span { min, max }: Span<Point>| (min.x..max.x).contains(&place.x) && (min.y..max.y).contains(&place.y);
        if self.pool.is_some_and(is_in) { &built[0] } else { nearest(charted, place) }
    }

    /// Its work, once that is finished and can be walked on.
    pub fn open_work(&self) -> Option<WorkSite> {
        self.work.filter(|site| site.state.is_done())
    }

    /// Sets the work of a water as it was charted. A finished one adds `pool`, which must lie within the water.
    pub fn build(&mut self, site: WorkSite, pool: &Pool) {
        self.work = Some(site);
        if !site.state.is_done() {
            return;
        }
        let (Span { min, max }, head) = (*self.pool.insert(pool.corners(site.landing)), site.head());
        self.spots.push(Spot { id: pool.spot, stand: head, width: pool.width, current: pool.current, built: true });
        self.refuges.extend(pool.refuges.iter().map(|&it| Refuge { at: head.shift(it.at.x, it.at.y), ..it }));
        for (index, new) in pool.grid.cells.iter().enumerate() {
            let at = min.shift((index % pool.grid.columns) as f32 + 0.5, (index / pool.grid.columns) as f32 + 0.5);
            let share = ((at.x - min.x).min(max.x - at.x).min(at.y - min.y).min(max.y - at.y) / POOL_RIM).min(1.0);
            let old = &mut self.grid.cells[at.y as usize * self.grid.columns + at.x as usize];
            *old = Cell { depth: old.depth + (new.depth - old.depth) * share, ..if share < 0.5 { *old } else { *new } };
        }
    }

    /// What its hooked fish run for.
    pub fn refuges(&self) -> &[Refuge] {
        &self.refuges
    }

    /// How close `place` is to a refuge: 1 right beside one, and 0 in open water.
    pub fn shelter(&self, place: Point) -> f32 {
        let nearest = self.refuges.iter().map(|refuge| refuge.at.distance(place)).fold(f32::INFINITY, f32::min);
        ((SHELTER.max - nearest) / (SHELTER.max - SHELTER.min)).clamp(0.0, 1.0)
    }

    pub fn fixture(&self, fixture: Fixture) -> Point {
        Point::new(self.fixtures[fixture.index()], 0.0)
    }

    /// The cell as charted, at mean tide. A place outside the water gives the nearest cell.
    #[inline]
    pub fn cell(&self, place: Point) -> Cell {
        let Grid { columns, rows, cells } = &self.grid;
        // A float becomes a small number much faster than a `usize`, and a landscape asks for each of its texels.
        let whole = |metres: f32| usize::from(metres as u16);
        cells[whole(place.y).min(rows - 1) * columns + whole(place.x).min(columns - 1)]
    }

    /// The cell as the tide and the ice have left it.
    pub fn cell_in(&self, place: Point, conditions: &Conditions) -> Cell {
        let mut cell = self.cell(place);
        if conditions.frozen {
            cell.current = 0.0;
        } else if self.tide_range > 0.0 {
            cell.depth = (cell.depth + self.tide_range * conditions.tide).max(LEAST_DEPTH);
            cell.current *= conditions.tide_flow;
        }
        cell
    }

    /// Every cell with its centre.
    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> + Clone {
        let columns = self.grid.columns;
        let centre = move |index: usize| Point::new((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        self.grid.cells.iter().enumerate().map(move |(index, &cell)| (centre(index), cell))
    }
}

#[cfg(test)]
mod tests {
    use base::Moment;

    use super::*;
    use crate::{Climate, shipped_waters};

    #[test]
    fn six_waters_hold_the_albums_tiers_on_pages_of_thirty() {
        let waters = shipped_waters();
        assert_eq!(
            Tier::ALL.map(|tier| waters.iter().map(|water| water.species_of(tier)).sum::<usize>()),
            [61, 52, 37, 20, 10]
        );
        assert!(waters.iter().all(|water| water.tiers.iter().sum::<usize>() == 30));
    }

    #[test]
    fn the_spots_of_a_water_differ_a_short_cast_out() {
        for water in shipped_waters() {
            assert!((3..=5).contains(&water.spots().len()), "{}", water.id);
            let cells: Vec<_> = water.spots().iter().map(|spot| water.cell(spot.stand.shift(0.0, 5.5))).collect();
            for (index, a) in cells.iter().enumerate() {
                let differs = |b: &Cell| a.bed != b.bed || a.cover != b.cover || (a.depth - b.depth).abs() > 1.0;
                assert!(cells[..index].iter().all(differs), "{}: {cells:?}", water.id);
            }
        }
    }

    #[test]
    fn every_spot_has_a_refuge_within_a_short_cast_and_another_further_out() {
        for water in shipped_waters() {
            for spot in water.spots() {
                let within = |metres| water.refuges().iter().filter(|it| it.at.distance(spot.stand) <= metres).count();
                assert!(within(13.0) >= 1 && within(24.0) >= 2, "{}", spot.id);
            }
        }
    }

    #[test]
    fn the_tide_lifts_the_estuary_and_turns_its_current() {
        let estuary = shipped_waters().into_iter().find(|water| water.kind == WaterKind::Estuary).unwrap();
        let at = |hour| estuary.cell_in(Point::new(60.0, 20.0), &Climate::new(1).at(&estuary, Moment::at(0, hour)));
        assert!(at(3).depth - at(9).depth > 1.5);
        assert!(at(0).current * at(6).current < 0.0);
    }
}
