//! `WorkSite`: the way from the bank out to a work's deck. `Pool`: the water that the finished work opens.

use base::{Span, SpotId, WorkState};
use serde::Deserialize;

use crate::chart::{Chart, Grid};
use crate::{ChartError, Point, Refuge};

/// Half the room, in metres, that an angler has where the way leaves the bank and further along it.
const HALF_LANDING: f32 = 2.0;
const HALF_WAY: f32 = 0.4;
/// Metres over which the room narrows from the landing, and from the deck, so that whoever walks on is led in.
const FUNNELS: (f32, f32) = (1.0, 2.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkSite {
    /// Metres along the bank.
    pub landing: f32,
    pub state: WorkState,
}

impl WorkSite {
    /// Metres from the bank to the deck's far edge.
    pub const LENGTH: f32 = 22.0;
    /// Half the room that an angler has on the deck, and the metres back from its edge for which they have all of it.
    pub const HALF_DECK: f32 = 3.0;
    const DECK_ROOM: f32 = 1.0;
    /// An angler is drawn this many metres to the left of their line, and so are the planks under them.
    pub const ASIDE: f32 = 1.5;
    /// The planks, in metres from the middle of the way: its own, and the deck's with a wing to build on at each side.
    pub const WAY: Span<f32> = Span { min: -1.2, max: 1.2 };
    pub const DECK: Span<f32> = Span { min: -9.0, max: 6.0 };
    /// Metres out from the bank between which the deck's planks lie.
    pub const DECK_OUT: Span<f32> = Span { min: Self::LENGTH - 3.2, max: Self::LENGTH + 0.7 };

    /// Where the way leaves the bank.
    pub fn foot(self) -> Point {
        Point::new(self.landing, 0.0)
    }

    /// Where an angler stands to fish from the deck.
    pub fn head(self) -> Point {
        Point::new(self.landing, Self::LENGTH)
    }

    /// The place `aside` metres from the middle of the planks, and `out` from the bank.
    pub fn plank(self, aside: f32, out: f32) -> Point {
        Point::new(self.landing - Self::ASIDE + aside, out)
    }

    /// Half the room that an angler has, `out` metres from the bank.
    pub fn half_room(out: f32) -> f32 {
        let narrowed = |widest: f32, share: f32| widest + (HALF_WAY - widest) * share.clamp(0.0, 1.0);
        narrowed(HALF_LANDING, out / FUNNELS.0)
            .max(narrowed(Self::HALF_DECK, (Self::LENGTH - Self::DECK_ROOM - out) / FUNNELS.1))
    }

    /// The nearest place to `wanted`, as far out, at which an angler can stand on it.
    pub fn confine(self, wanted: Point) -> Point {
        let out = wanted.y.clamp(0.0, Self::LENGTH);
        let half = Self::half_room(out);
        Point::new(wanted.x.clamp(self.landing - half, self.landing + half), out)
    }

    /// An angler can stand there.
    pub fn holds(self, place: Point) -> bool {
        self.confine(place) == place
    }

    /// The sides of the planks that lie `out` metres from the bank.
    fn planks(out: f32) -> Span<f32> {
        if Self::DECK_OUT.contains(out) { Self::DECK } else { Self::WAY }
    }

    /// There are planks over `place`, or within `margin` metres of it.
    pub fn covers(self, place: Point, margin: f32) -> bool {
        let aside = place.x - self.plank(0.0, 0.0).x;
        let within = |span: Span<f32>, at: f32| (span.min - margin..=span.max + margin).contains(&at);
        within(Self::WAY, aside) && place.y < Self::LENGTH
            || within(Self::DECK, aside) && within(Self::DECK_OUT, place.y)
    }

    /// A rig that would come down on the planks glances off their nearer side.
    pub fn glance(self, place: Point) -> Point {
        const CLEAR: f32 = 0.3;
        if !self.covers(place, 0.0) {
            return place;
        }
        let Span { min, max } = Self::planks(place.y);
        let is_left = place.x < self.plank(min.midpoint(max), 0.0).x;
        self.plank(if is_left { min - CLEAR } else { max + CLEAR }, place.y)
    }
}

/// A spot that is charted over a water. It lies ahead of the deck, whose head is the middle of its second row's near side.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "PoolFile")]
pub struct Pool {
    pub spot: SpotId,
    pub(crate) width: f32,
    pub(crate) current: f32,
    /// From the head of the deck.
    pub(crate) refuges: Vec<Refuge>,
    pub(crate) grid: Grid,
}

#[derive(Deserialize)]
#[serde(rename = "Pool", deny_unknown_fields)]
struct PoolFile {
    spot: SpotId,
    width: f32,
    current: f32,
    refuges: Vec<Refuge>,
    chart: Chart,
}

impl TryFrom<PoolFile> for Pool {
    type Error = ChartError;

    fn try_from(PoolFile { spot, width, current, refuges, chart }: PoolFile) -> Result<Self, ChartError> {
        let grid = chart.refine(spot.as_str(), |_, depth| crate::water::flow(current, depth))?;
        Ok(Self { spot, width, current, refuges, grid })
    }
}

impl Pool {
    /// Metres of it that lie under the deck and behind it.
    const BEHIND: f32 = 4.0;

    /// Its near left corner and its far right one, if its work leaves the bank at `landing`.
    pub fn corners(&self, landing: f32) -> Span<Point> {
        let (across, out) = (self.grid.columns as f32, self.grid.rows as f32);
        let min = Point::new((landing - across / 2.0).round(), WorkSite::LENGTH - Self::BEHIND);
        Span { min, max: min.shift(across, out) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SITE: WorkSite = WorkSite { landing: 60.0, state: WorkState::BROKEN };

    #[test]
    fn an_angler_on_the_way_is_always_drawn_on_its_planks() {
        for (across, out) in (-8..=8).flat_map(|across| (2..60).map(move |out| (across as f32, out as f32 / 2.0))) {
            let place = SITE.confine(Point::new(60.0 + across, out));
            assert!(SITE.holds(place) && SITE.covers(place.shift(-WorkSite::ASIDE, 0.0), 0.0), "{place:?}");
        }
    }

    #[test]
    fn no_rig_comes_down_on_the_planks() {
        for (x, y) in (90..140).flat_map(|x| (1..60).map(move |y| (x as f32 / 2.0, y as f32 / 2.0))) {
            assert!(!SITE.covers(SITE.glance(Point::new(x, y)), 0.0), "{x} {y}");
        }
        assert_eq!(SITE.glance(SITE.head().shift(0.0, 2.0)), Point::new(60.0, 24.0));
    }
}
