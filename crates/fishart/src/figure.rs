//! A fish as curves, put together from its parts and measured once.

use std::sync::{LazyLock, OnceLock};

use base::{Accessory, Body, Fins, Look, Tail, Tier};

use crate::bodies::{Edging, Feature, Plan, plan};
use crate::curve::{Mount, Point, between, height_at, smooth};
use crate::fins::{Cut, Fin};
use crate::palette::Ink;
use crate::piece::{Depth, Piece};
use crate::{Fish, accessory};

/// How much larger the fins of epics and legends grow.
const GRAND_FINS: f32 = 1.15;
/// A streamer on a fish that stands taller than this would only make the fish smaller.
const STREAMER_ROOM: f32 = 40.0;
const FIGURES: usize = Body::ALL.len() * Tail::ALL.len() * Fins::ALL.len() * (Accessory::ALL.len() + 1) * 2;

pub(crate) struct Figure {
    pub plan: &'static Plan,
    pub back: Vec<Point>,
    pub belly: Vec<Point>,
    /// From the nose to the root of the tail.
    pub length: f32,
    /// Those behind the body, the farthest first.
    pub fins: Vec<Fin>,
    pub(crate) pectoral: Fin,
    pub pieces: Vec<Piece>,
    /// The least and the greatest corner of all that is drawn.
    pub bounds: (Point, Point),
}

impl Figure {
    pub(crate) fn of(fish: Fish) -> &'static Self {
        // As a plain array, the empty table would be stored in the program.
        static MEASURED: LazyLock<Vec<OnceLock<Box<Figure>>>> =
            LazyLock::new(|| (0..FIGURES).map(|_| OnceLock::new()).collect());
        let (look, grand) = (fish.look, fish.tier >= Tier::Epic);
        let worn = look.accessory.map_or(0, |accessory| accessory.index() + 1);
        let shape = (look.body.index() * Tail::ALL.len() + look.tail.index()) * Fins::ALL.len() + look.fins.index();
        let slot = (shape * (Accessory::ALL.len() + 1) + worn) * 2 + usize::from(grand);
        MEASURED[slot].get_or_init(|| Box::new(Self::build(look, grand)))
    }

    fn build(look: Look, grand: bool) -> Self {
        let plan = plan(look.body);
        let growth = if grand { GRAND_FINS } else { 1.0 };
        let (root, size, turn) = plan.pectoral;
        let mut figure = Self {
            plan,
            back: smooth(plan.back),
            belly: smooth(plan.belly),
            length: plan.back[plan.back.len() - 1].0,
            fins: Vec::new(),
            pectoral: Fin::pectoral(Mount::new(root, turn, size * growth)),
            pieces: plan.features.iter().flat_map(pieces).collect(),
            bounds: Default::default(),
        };
        figure.grow_fins(look, growth);
        if grand {
            figure.grow_streamers();
        }
        if let Some(worn) = look.accessory {
            let pieces = accessory::pieces(worn, &figure);
            figure.pieces.extend(pieces);
        }
        let widen = |(least, most): (Point, Point), (x, y): Point| {
            ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
        };
        figure.bounds = figure.points().fold((figure.back[0], figure.back[0]), widen);
        figure
    }

    fn grow_fins(&mut self, look: Look, growth: f32) {
        let (plan, back, belly) = (self.plan, &self.back, &self.belly);
        let (top, bottom) = self.edges(self.length);
        let wrist = Mount::new((self.length - 1.0, (top + bottom) / 2.0), plan.tail.1, plan.tail.0 * growth);
        let mut fins = vec![Fin::tail(look.tail, (bottom - top) * 0.42 / (plan.tail.0 * growth), wrist)];
        let (start, end, tall) = plan.dorsal;
        for (from, to, height, cut) in Cut::set(look.fins) {
            let stretch = (start + (end - start) * from, start + (end - start) * to);
            fins.push(Fin::on_edge(back, stretch, height * tall * growth, cut));
        }
        let depth = growth * if look.fins == Fins::Long { 1.35 } else { 1.0 };
        fins.extend(plan.keels.iter().map(|keel| Fin::on_edge(belly, (keel.0, keel.1), -keel.2 * depth, &Cut::KEEL)));
        match plan.edging {
            Edging::None => {}
            Edging::Fringe(start, end, height) => {
                fins.push(Fin::on_edge(back, (start, end), height, &Cut::FRINGE));
                fins.push(Fin::on_edge(belly, (start, end), -height, &Cut::FRINGE));
            }
            Edging::Spines(start, end, height) => fins.push(Fin::on_edge(back, (start, end), height, &Cut::SPINES)),
        }
        self.fins = fins;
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
                self.pieces.insert(0, Piece::limb(&path, (1.3, 0.3), Ink::Fin, Depth::Hair));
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

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        let fins = self.fins.iter().chain([&self.pectoral]).flat_map(|fin| fin.ribs.as_flattened());
        let pieces = self.pieces.iter().flat_map(|piece| &piece.outline);
        self.back.iter().chain(&self.belly).chain(fins).chain(pieces).copied()
    }
}

fn pieces(feature: &Feature) -> Vec<Piece> {
    match *feature {
        Feature::Limb(path, radius, ink, depth) => vec![Piece::limb(path, radius, ink, depth)],
        Feature::Orb(centre, radii, ink, depth) => vec![Piece::orb(centre, radii, ink, depth)],
        Feature::Slab(corners, ink, depth) => vec![Piece::slab(corners, ink, depth)],
        Feature::Thorns(first, last, count, reach, ink, depth) => (0..count)
            .map(|index| {
                let root = between(first, last, f32::from(index) / f32::from(count - 1));
                let girth = 1.0 + reach.0 * 0.35;
                Piece::limb(&[root, (root.0 + reach.0, root.1 + reach.1)], (girth, 0.2), ink, depth)
            })
            .collect(),
    }
}
