//! The yard at home: its fixed plots, and the outline of its pond.

use base::closed_set;
use serde::Deserialize;

use crate::Point;

/// A rig keeps this share of the way from the middle of the pond to its rim.
const OPEN_WATER: f32 = 0.9;
/// Within this many metres of the near bank the pond counts as no narrower, so that a line can come all the way in.
const NEAR_WATER: f32 = 2.0;

closed_set! {
    /// A place in the yard that is kept for one thing.
    pub enum Plot {
        WormFarm = "worm_farm", MaggotFarm = "maggot_farm",
        FirstBed = "first_bed", SecondBed = "second_bed", ThirdBed = "third_bed",
        Door = "door", Sign = "sign", Trap = "trap",
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Yard {
    plots: [Point; Plot::ALL.len()],
    pub pond: PondOutline,
}

impl Yard {
    pub fn plot(&self, plot: Plot) -> Point {
        self.plots[plot.index()]
    }
}

/// A pond that is round at the back, and squarer where it meets the bank.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PondOutline {
    pub middle: Point,
    /// Metres from the middle to the rim: along the bank, and out from it.
    pub radius: Point,
}

impl PondOutline {
    /// 0 in the middle, 1 on the rim, and more on dry land.
    pub fn outward(&self, place: Point) -> f32 {
        let (x, y) = ((place.x - self.middle.x) / self.radius.x, (place.y - self.middle.y) / self.radius.y);
        if y > 0.0 { (x * x + y * y).sqrt() } else { (x * x * x * x + y * y * y * y).sqrt().sqrt() }
    }

    /// `place`, or the nearest open water to the side of it or before it.
    pub fn confine(&self, place: Point) -> Point {
        let y = place.y.min(self.middle.y + self.radius.y * OPEN_WATER * OPEN_WATER);
        let half = self.half_width(y.max(NEAR_WATER)) * OPEN_WATER;
        Point::new(place.x.clamp(self.middle.x - half, self.middle.x + half), y)
    }

    /// Whether there is open water straight ahead of one who stands at `place`.
    pub fn lies_before(&self, place: Point) -> bool {
        self.confine(place).x == place.x
    }

    fn half_width(&self, out: f32) -> f32 {
        let y = (out - self.middle.y) / self.radius.y;
        let share = if y > 0.0 { (1.0 - y * y).max(0.0).sqrt() } else { (1.0 - y * y * y * y).max(0.0).sqrt().sqrt() };
        self.radius.x * share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cast_is_brought_into_the_pond_and_one_that_is_in_it_stays() {
        let pond = PondOutline { middle: Point::new(60.0, 9.0), radius: Point::new(10.0, 9.0) };
        for (x, y) in (30..90).flat_map(|x| (2..40).map(move |y| (x as f32, y as f32))) {
            assert!(pond.outward(pond.confine(Point::new(x, y))) < 1.0, "{x}, {y}");
        }
        assert_eq!(pond.confine(Point::new(55.0, 6.0)), Point::new(55.0, 6.0));
        assert!(pond.lies_before(Point::new(55.0, 0.0)) && !pond.lies_before(Point::new(50.0, 0.0)));
    }
}
