//! Points and smooth curves. In a figure, x runs from the nose toward the tail and y runs down.

use std::f32::consts::TAU;

pub(crate) type Point = (f32, f32);

pub(crate) fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

pub(crate) fn between(from: Point, to: Point, amount: f32) -> Point {
    (lerp(from.0, to.0, amount), lerp(from.1, to.1, amount))
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    (across * across + down * down).sqrt()
}

/// The unit vector at a right angle to the way from one point to another: upward for a way that leads tailward.
pub(crate) fn normal(from: Point, to: Point) -> Point {
    let length = distance(from, to).max(f32::EPSILON);
    ((to.1 - from.1) / length, (from.0 - to.0) / length)
}

/// Cuts every corner twice. The ends stay, and so does a corner that is given twice.
pub(crate) fn smooth(points: &[Point]) -> Vec<Point> {
    let cut = |points: &[Point]| {
        let inner = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|amount| between(pair[0], pair[1], amount)));
        points.first().copied().into_iter().chain(inner).chain(points.last().copied()).collect::<Vec<_>>()
    };
    cut(&cut(points))
}

/// The height at `x` of a curve that runs tailward; level beyond its ends.
pub(crate) fn height_at(curve: &[Point], x: f32) -> f32 {
    let next = curve.partition_point(|point| point.0 < x).clamp(1, curve.len() - 1);
    let (from, to) = (curve[next - 1], curve[next]);
    lerp(from.1, to.1, ((x - from.0) / (to.0 - from.0).max(f32::EPSILON)).clamp(0.0, 1.0))
}

/// The point `share` of the way through a list, counting each stretch as equal.
pub(crate) fn along(points: &[Point], share: f32) -> Point {
    let position = share * (points.len() - 1) as f32;
    let index = (position as usize).min(points.len() - 2);
    between(points[index], points[index + 1], position - index as f32)
}

/// A closed ring of points, the first repeated at the end.
pub(crate) fn oval(centre: Point, across: f32, down: f32) -> Vec<Point> {
    const SIDES: u8 = 20;
    let corner = |side| (f32::from(side) / f32::from(SIDES) * TAU).sin_cos();
    (0..=SIDES).map(corner).map(|(sin, cos)| (centre.0 + cos * across, centre.1 + sin * down)).collect()
}

/// Where a part is fixed to a figure, how it is turned, and how large it is.
#[derive(Clone, Copy)]
pub(crate) struct Mount {
    origin: Point,
    /// The part's x axis.
    axis: Point,
    /// 1, or -1 for a part that is mirrored top to bottom.
    upright: f32,
}

impl Mount {
    /// A positive turn swings the part's tailward side down.
    pub(crate) fn new(origin: Point, degrees: f32, size: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self { origin, axis: (cos * size, sin * size), upright: 1.0 }
    }

    pub(crate) fn upside_down(self) -> Self {
        Self { upright: -self.upright, ..self }
    }

    pub(crate) fn place(self, (x, y): Point) -> Point {
        let y = y * self.upright;
        (self.origin.0 + x * self.axis.0 - y * self.axis.1, self.origin.1 + x * self.axis.1 + y * self.axis.0)
    }
}
