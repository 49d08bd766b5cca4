//! `Plan`: a fight from above, with the angler, the refuges and the path of the fish.

use canvas::{Canvas, Colour, Rect, Sheet, hex};
use fight::{Sample, Trace};
use game::Footing;
use world::{Point, Refuge, RefugeKind};

const WATER: [Colour; 2] = [hex(0x2f6580), hex(0x3a7590)];
const ICE: [Colour; 2] = [hex(0x4f7c9c), hex(0x6490ac)];
const SAND: Colour = hex(0xc9ad78);
const GRASS: Colour = hex(0x5c9048);
const LINE: Colour = hex(0xf3f0e4).with_alpha(110);
const SHADOW: Colour = hex(0x14283c);
/// The path of a calm fish, of a run, and of the move that lost it.
const CALM: Colour = hex(0xa8d4dc);
const RUN: Colour = hex(0xffd479);
const FATAL: Colour = hex(0xff6a50);
/// Pixels kept clear round the path, for the pictures at its ends.
const BORDER: i32 = 11;
const MOST_PIXELS_PER_METRE: f32 = 14.0;
/// The refuge is drawn this many pixels beyond the fish, so that the mark does not hide it.
const STAND_OFF: f32 = 11.0;
/// Metres from the hook-set within which a refuge is part of the story, even if the fish never got there.
const NEAR: f32 = 8.0;

pub(crate) struct Plan<'a> {
    pub(crate) trace: &'a Trace,
    pub(crate) footing: Footing,
    /// All of the water's. Those that fall in the picture are drawn.
    pub(crate) refuges: &'a [Refuge],
    pub(crate) is_lost: bool,
}

/// Takes places on the water to pixels.
struct Projection {
    middle: Point,
    centre: (i32, i32),
    pixels_per_metre: f32,
}

impl Projection {
    /// The largest that shows all `places` in `area`.
    fn fitting(first: Point, places: impl Iterator<Item = Point>, area: Rect) -> Self {
        let (least, most) = places.fold((first, first), |(least, most), at| {
            (Point::new(least.x.min(at.x), least.y.min(at.y)), Point::new(most.x.max(at.x), most.y.max(at.y)))
        });
        let fit = (area.w as f32 / (most.x - least.x)).min(area.h as f32 / (most.y - least.y));
        Self {
            middle: least.toward(most, 0.5),
            centre: area.centre(),
            pixels_per_metre: fit.min(MOST_PIXELS_PER_METRE),
        }
    }

    fn pixel(&self, at: Point) -> (i32, i32) {
        let pixels = |metres: f32| (metres * self.pixels_per_metre).round() as i32;
        (self.centre.0 + pixels(at.x - self.middle.x), self.centre.1 - pixels(at.y - self.middle.y))
    }
}

impl Plan<'_> {
    /// Paints the first share of the path that is `drawn`.
    pub(crate) fn paint(&self, canvas: &mut Canvas, sprites: &Sheet, area: Rect, drawn: f32) {
        let (samples, anchor) = (self.trace.samples(), self.trace.anchor());
        let Some(end) = samples.last().map(|sample| sample.at) else { return };
        let goal = self.trace.refuge().filter(|goal| !matches!(goal.kind, RefugeKind::Hull | RefugeKind::IceEdge));
        let places =
            samples.iter().map(|sample| sample.at).chain(goal.or_else(|| self.nearest_refuge()).map(|it| it.at));
        let view = Projection::fitting(anchor, places, area.inset(BORDER));
        let stamp = |canvas: &mut Canvas, name: &str, at: Point, opacity: f32| {
            let (sprite, (x, y)) = (sprites.get(name), view.pixel(at));
            canvas.blit_with(sprite, x - sprite.width() / 2, y - sprite.height() / 2, |ink| ink.faded(opacity));
        };
        canvas.clipped(area, |canvas| {
            self.ground(canvas, area, view.pixel(anchor).1);
            for refuge in self.refuges.iter().filter(|&&it| Some(it) != goal && self.footing != Footing::Ice) {
                stamp(canvas, &picture(refuge.kind), refuge.at, if goal.is_some() { 0.45 } else { 0.9 });
            }
            if let Some(Refuge { kind, at }) = goal {
                let apart = (end.distance(at) * view.pixels_per_metre).max(f32::EPSILON);
                stamp(canvas, &picture(kind), end.toward(at, (STAND_OFF / apart).max(1.0)), 1.0);
            }
            let angler = match self.footing {
                Footing::Bank | Footing::Deck => "plan_angler",
                Footing::Boat => "plan_hull",
                Footing::Ice => "plan_ice_edge",
            };
            if drawn >= 1.0 {
                canvas.line(view.pixel(anchor), view.pixel(end), LINE);
            }
            stamp(canvas, angler, anchor, 1.0);
            self.path(canvas, &view, (samples.len() as f32 * drawn) as usize);
            stamp(canvas, "plan_hooked", samples[0].at, 1.0);
            match (self.is_lost, self.trace.refuge().map(|refuge| refuge.kind)) {
                _ if drawn < 1.0 => {}
                (false, _) => stamp(canvas, "hud_fish_tired", end, 1.0),
                // It is the line that went, at the hole, and the fish was elsewhere.
                (true, Some(RefugeKind::IceEdge)) => {
                    let rim = STAND_OFF / 1.5 / (anchor.distance(end) * view.pixels_per_metre).max(STAND_OFF);
                    stamp(canvas, "hud_fish_running", end, 1.0);
                    stamp(canvas, "plan_lost", anchor.toward(end, rim), 1.0);
                }
                (true, _) => stamp(canvas, "plan_lost", end, 1.0),
            }
        });
    }

    fn nearest_refuge(&self) -> Option<Refuge> {
        let hooked = self.trace.samples().first().filter(|_| self.footing != Footing::Ice)?.at;
        let near = self.refuges.iter().filter(|refuge| refuge.at.distance(hooked) < NEAR);
        near.min_by(|one, other| one.at.distance(hooked).total_cmp(&other.at.distance(hooked))).copied()
    }

    fn ground(&self, canvas: &mut Canvas, area: Rect, anglers_row: i32) {
        let [plain, ripple] = if self.footing == Footing::Ice { ICE } else { WATER };
        canvas.recolour(area, |x, y, _| if y % 7 == 0 && (x + y * y) % 31 < 5 { ripple } else { plain });
        if self.footing == Footing::Bank {
            let bank = Rect { y: anglers_row - 2, ..area };
            canvas.fill(bank, SAND);
            canvas.fill(bank.shift(0, 7), GRASS);
        }
    }

    fn path(&self, canvas: &mut Canvas, view: &Projection, count: usize) {
        let samples = self.trace.samples();
        let fatal_from = if self.is_lost { last_move(samples) } else { samples.len() };
        let legs = || samples.windows(2).take(count).map(|leg| (view.pixel(leg[0].at), view.pixel(leg[1].at), leg[1]));
        legs().for_each(|(from, to, _)| canvas.line((from.0 + 1, from.1 + 1), (to.0 + 1, to.1 + 1), SHADOW));
        for (index, (from, to, sample)) in legs().enumerate() {
            let colour = match sample.wild {
                _ if index + 1 >= fatal_from => FATAL,
                true => RUN,
                false => CALM,
            };
            canvas.line(from, to, colour);
            if colour != CALM {
                canvas.line((from.0, from.1 - 1), (to.0, to.1 - 1), colour);
            }
        }
    }
}

fn picture(kind: RefugeKind) -> String {
    format!("plan_{}", kind.key())
}

/// Where the fish began the move that it was making at the end.
fn last_move(samples: &[Sample]) -> usize {
    samples.iter().rposition(|sample| !sample.wild && !sample.seeking).map_or(0, |calm| calm + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::ART;

    #[test]
    fn every_refuge_has_a_picture() {
        RefugeKind::ALL.into_iter().for_each(|kind| assert!(ART.sprites.find(&picture(kind)).is_some(), "{kind:?}"));
    }

    #[test]
    fn a_path_of_any_size_stays_in_the_picture() {
        let area = Rect::new(10, 20, 150, 70);
        for reach in [0.0, 3.0, 90.0] {
            let places = [Point::new(50.0, 0.0), Point::new(50.0 - reach, reach), Point::new(50.0, 2.0 * reach)];
            let view = Projection::fitting(places[0], places.into_iter(), area);
            assert!(places.map(|at| view.pixel(at)).iter().all(|&(x, y)| area.inset(-1).contains(x, y)), "{reach}");
        }
    }
}
