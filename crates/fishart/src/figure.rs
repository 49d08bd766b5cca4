//! A fish as curves, put together from its parts and measured once.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use base::{Fins, Look, Tier, TrickSet};

use crate::curve::{Mount, Point, between, height_at, smooth};
use crate::family::Dress;
use crate::fins::{Cut, Edge, Fin, FinStyle};
use crate::palette::Ink;
use crate::piece::{Depth, Piece};
use crate::plan::{Edging, Feature, Plan};
use crate::trick_mark::TrickMark;
use crate::{Fish, accessory, stature, trick_mark};

/// How much larger the fins of epics and legends grow.
const GRAND_FINS: f32 = 1.15;
/// A streamer on a fish that stands taller than this would only make the fish smaller.
const STREAMER_ROOM: f32 = 40.0;
/// The figures of several albums. Past this many, all are forgotten and measured again as they are drawn.
const MOST_KEPT: usize = 1024;

pub(crate) struct Figure {
    pub plan: &'static Plan,
    pub back: Vec<Point>,
    pub belly: Vec<Point>,
    /// From the nose to the root of the tail.
    pub length: f32,
    pub(crate) eye_size: f32,
    /// Those behind the body, the farthest first.
    pub fins: Vec<Fin>,
    pub(crate) pectoral: Fin,
    pub pieces: Vec<Piece>,
    pub marks: Vec<TrickMark>,
    /// The least and the greatest corner of all that is drawn.
    pub bounds: (Point, Point),
}

/// A look, and whether its fins are grand.
type Shape = (Look, bool);

impl Figure {
    pub(crate) fn of(fish: Fish) -> Arc<Self> {
        static MEASURED: LazyLock<Mutex<HashMap<Shape, Arc<Figure>>>> = LazyLock::new(Mutex::default);
        let look = Look { pattern: Look::PLAIN.pattern, palette: Look::PLAIN.palette, ..fish.look };
        let grand = fish.tier >= Tier::Epic;
        let mut measured = MEASURED.lock().unwrap_or_else(PoisonError::into_inner);
        if measured.len() > MOST_KEPT {
            measured.clear();
        }
        Arc::clone(measured.entry((look, grand)).or_insert_with(|| Arc::new(Self::build(look, grand))))
    }

    fn build(look: Look, grand: bool) -> Self {
        let dress = Dress::of(look.family);
        let plan = dress.plan(look.body);
        let growth = if grand { GRAND_FINS } else { 1.0 };
        let (root, size, turn) = plan.pectoral;
        let has_own_mouth = !look.marks.iter().any(trick_mark::is_a_mouth);
        let features = plan.features.iter().filter(|feature| has_own_mouth || !feature.is_mouth());
        let mut figure = Self {
            plan,
            back: smooth(plan.back),
            belly: smooth(plan.belly),
            length: plan.back[plan.back.len() - 1].0,
            eye_size: plan.eye_size * look.stature.map_or(1.0, stature::eye_growth),
            fins: Vec::new(),
            pectoral: Fin::pectoral(&dress.fins, Mount::new(root, turn, size * growth)),
            pieces: features.flat_map(Feature::pieces).collect(),
            marks: Vec::new(),
            bounds: Default::default(),
        };
        figure.grow_fins(look, &dress.fins, growth);
        // A legend with an accessory and its marks has enough to wear.
        if grand && (look.accessory.is_none() || look.marks == TrickSet::EMPTY) {
            figure.grow_streamers();
        }
        figure.pieces.extend((dress.trimmings)(&figure, look));
        if let Some(stature) = look.stature {
            figure.pieces.extend(stature::pieces(stature, &figure));
        }
        let mark_size = if look.marks.iter().count() > 1 { trick_mark::CROWDED } else { 1.0 };
        for trick in look.marks.iter() {
            trick_mark::grow(trick, &mut figure, &dress.fins, mark_size);
        }
        if let Some(worn) = look.accessory {
            figure.pieces.extend(accessory::pieces(worn, &figure));
        }
        if let Some(stature) = look.stature {
            figure.scale_trunk(stature::trunk_growth(stature, figure.length));
        }
        let widen = |(least, most): (Point, Point), (x, y): Point| {
            ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
        };
        figure.bounds = figure.points().fold((figure.back[0], figure.back[0]), widen);
        figure
    }

    fn grow_fins(&mut self, look: Look, style: &FinStyle, growth: f32) {
        let (plan, back, belly) = (self.plan, &self.back, &self.belly);
        let (top, bottom) = self.edges(self.length);
        let wrist = Mount::new((self.length - 1.0, (top + bottom) / 2.0), plan.tail.1, plan.tail.0 * growth);
        let mut fins = vec![Fin::tail(look.tail, (bottom - top) * 0.42 / (plan.tail.0 * growth), style, wrist)];
        let (start, end, tall) = plan.dorsal;
        for (from, to, height, cut) in style.set(look.fins) {
            let stretch = (start + (end - start) * from, start + (end - start) * to);
            fins.push(Fin::on_edge(back, stretch, height * tall * growth, cut, style.edge));
        }
        let depth = growth * if look.fins == Fins::Long { 1.35 } else { 1.0 };
        for &(start, end, height) in plan.keels {
            fins.push(Fin::on_edge(belly, (start, end), -height * depth, &style.keel, style.edge));
        }
        match plan.edging {
            Edging::None => {}
            Edging::Fringe(start, end, height) => {
                fins.push(Fin::on_edge(back, (start, end), height, &Cut::FRINGE, style.edge));
                fins.push(Fin::on_edge(belly, (start, end), -height, &Cut::FRINGE, style.edge));
            }
            Edging::Spines(start, end, height) => {
                fins.push(Fin::on_edge(back, (start, end), height, &Cut::CREST, Edge::Crest));
            }
        }
        self.fins = fins;
    }

    /// Shortens or lengthens the body between the gill and the tail, with all that grows on it.
    fn scale_trunk(&mut self, growth: f32) {
        let (gill, length) = (self.plan.gill, self.length);
        let moved = |x: f32| x + (x.clamp(gill, length) - gill) * (growth - 1.0);
        let fins = self.fins.iter_mut().chain([&mut self.pectoral]).flat_map(|fin| fin.ribs.as_flattened_mut());
        let pieces = self.pieces.iter_mut().flat_map(|piece| piece.outline.iter_mut().chain(&mut piece.core));
        let marks = self.marks.iter_mut().flat_map(|mark| mark.outlines.iter_mut().flatten().chain([&mut mark.focus]));
        for point in self.back.iter_mut().chain(&mut self.belly).chain(fins).chain(pieces).chain(marks) {
            point.0 = moved(point.0);
        }
        self.length = moved(length);
    }

    /// Threads that trail from the back and the pelvic fins, where the body leaves room for them.
    fn grow_streamers(&mut self) {
        for (x, share, side) in [(self.plan.dorsal.0, 0.0, -1.0), (self.plan.gill + 6.0, 1.0, 1.0)] {
            let root = self.flank(x, share);
            let fins = self.fins[1..].iter().flat_map(|fin| fin.ribs.as_flattened());
            let clear =
                fins.chain(&self.back).chain(&self.belly).fold(0.0, |most: f32, point| most.max(point.1 * side));
            if clear < STREAMER_ROOM {
                let at = |along: f32, out: f32| (x + along, side * (clear + out));
                let path = [root, at(8.0, 3.0), at(30.0, 9.0), at(48.0, 4.0), at(64.0, 8.0)];
                self.pieces.insert(0, Piece::limb(&path, (1.3, 0.3), Ink::Showy, Depth::Hair));
            }
        }
    }

    /// The heights of the back and the belly at `x`.
    pub(crate) fn edges(&self, x: f32) -> (f32, f32) {
        (height_at(&self.back, x), height_at(&self.belly, x))
    }

    /// The point at `x` that lies `share` of the way from the back to the belly.
    pub(crate) fn flank(&self, x: f32, share: f32) -> Point {
        let (top, bottom) = self.edges(x);
        between((x, top), (x, bottom), share)
    }

    /// For a part that stands square on the back at `x`.
    pub(crate) fn on_back(&self, x: f32, size: f32) -> Mount {
        Mount::new(self.flank(x, 0.0), slope_degrees(&self.back, x), size)
    }

    /// For a part that is drawn to stand on the back, and hangs from the belly instead.
    pub(crate) fn on_belly(&self, x: f32, size: f32) -> Mount {
        Mount::new(self.flank(x, 1.0), slope_degrees(&self.belly, x), size).upside_down()
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        let fins = self.fins.iter().chain([&self.pectoral]).flat_map(|fin| fin.ribs.as_flattened());
        let pieces = self.pieces.iter().flat_map(|piece| &piece.outline);
        self.back.iter().chain(&self.belly).chain(fins).chain(pieces).copied()
    }
}

fn slope_degrees(edge: &[Point], x: f32) -> f32 {
    ((height_at(edge, x + 4.0) - height_at(edge, x - 4.0)) / 8.0).atan().to_degrees()
}
