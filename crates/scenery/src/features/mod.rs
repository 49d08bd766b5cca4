//! What gives each spot its face: the refuges that a hooked fish runs for, and the landmarks on its shore.

mod flow;
mod look;
mod picture;
mod plants;
mod rocks;
mod shore;
mod sketch;
mod trees;
mod work_site;
mod works;
mod wreck;

use base::Span;
use canvas::{Canvas, Colour, grain, hex};
use world::{Point, Water};

use self::look::{Look, Tier};
use self::picture::Picture;
use self::sketch::{Pose, Sketch};
use self::work_site::Deck;
pub use self::work_site::WorkPreview;
use crate::palette::Flora;
use crate::view::View;

/// A picture is painted at the nearest of this many scales up to 1.
const SIZES: f32 = 25.0;
/// Pixels that the water climbs a post for a metre of tide, and the most that it does: nothing is ever covered.
const TIDE_PIXELS: (f32, f32) = (4.0, 5.0);

/// A refuge that a hooked fish wants, which trembles and is edged with light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stir {
    pub at: Point,
    /// From 0 while the fish is far off to 1 as it gets there.
    pub urgency: f32,
    /// The line is rubbing on it.
    pub grinds: bool,
    /// Pixels by which it is shaken aside at this instant.
    pub shake: f32,
}

impl Stir {
    /// Yellow while the fish can be held from it, and red once it is in: the two ask for opposite hands.
    pub fn colour(&self) -> Colour {
        if self.grinds { hex(0xff3850) } else { hex(0xfff8c8).mix(hex(0xffe020), self.urgency) }
    }
}

#[derive(Clone, Debug)]
struct Feature {
    look: Look,
    at: Point,
    /// Counts the earlier features of its look, so that neighbours differ.
    variant: u32,
    /// 1 to the right of its spot's stand, and -1 to the left.
    side: i32,
    /// Its spot's, in metres a second.
    current: f32,
    /// As it was last seen.
    picture: Option<(Pose, Picture)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Features {
    /// The farthest first.
    features: Vec<Feature>,
    deck: Option<Deck>,
    flora: Flora,
    frozen: bool,
    salt: bool,
    tide_range: f32,
    pub(crate) stirs: Vec<Stir>,
}

impl Features {
    pub(crate) fn new(water: &Water, flora: &Flora, frozen: bool) -> Self {
        let refuges = water.refuges().iter().filter_map(|refuge| Some((Look::of(refuge, water)?, refuge.at)));
        let mut features: Vec<Feature> = Vec::new();
        let work = work_site::pieces(water).into_iter().map(|(piece, at)| (Look::Work(piece), at));
        for (look, at) in refuges.chain(water.spots().iter().flat_map(look::landmarks)).chain(work) {
            let (spot, variant) = (water.spot_at(at), features.iter().filter(|it| it.look == look).count() as u32);
            let side = if at.x < spot.stand.x { -1 } else { 1 };
            features.push(Feature { look, at, variant, side, current: spot.current, picture: None });
        }
        features.sort_by(|a, b| b.at.y.total_cmp(&a.at.y));
        Self {
            features,
            deck: Deck::new(water, flora),
            flora: *flora,
            frozen,
            salt: water.kind.is_salt(),
            tide_range: water.tide_range,
            stirs: Vec::new(),
        }
    }

    /// Whether the chart's ordinary cover at `place` would crowd a feature or stand in front of it.
    pub(crate) fn crowds(&self, place: Point) -> bool {
        self.features.iter().filter(|it| it.look != Look::SteppingStone).any(|Feature { at, .. }| {
            let room = if place.y < at.y { 4.4 } else { 3.6 } + at.y.min(20.0) * 0.06;
            ((place.x - at.x) / 3.8).hypot((place.y - at.y) / room) < 1.0
        })
    }

    /// See [`Deck::riders`].
    pub(crate) fn carry(&mut self, riders: Option<Span<f32>>) {
        self.deck.iter_mut().for_each(|deck| deck.riders = riders);
    }

    /// Paints afresh whatever has come into view, or has changed its size or its tide. Call it first in a frame.
    pub(crate) fn refresh(&mut self, view: &View) {
        let flow = if self.tide_range > 0.0 { view.conditions.tide_flow } else { 1.0 };
        let tide = (view.conditions.tide * self.tide_range * TIDE_PIXELS.0).clamp(-TIDE_PIXELS.1, TIDE_PIXELS.1);
        for feature in &mut self.features {
            let seen = view.camera.project(feature.at);
            let ((x, y), room) = (seen.pixel(), feature.look.room());
            if room.shift(x, y).intersect(view.camera.frame()).is_empty() {
                feature.picture = None;
                continue;
            }
            // Each takes the next step of the tide at a moment of its own, so no frame repaints them all.
            let early = grain(feature.at.x as i32, feature.at.y as i32, 5) * 0.98;
            let pose = Pose {
                scale: (seen.scale * SIZES).round() / SIZES,
                sunk: (tide * seen.scale + early).floor() as i32,
                downstream: if feature.current * flow < 0.0 { -1 } else { 1 },
            };
            if feature.picture.as_ref().is_none_or(|(painted, _)| *painted != pose) {
                let mut sketch = Sketch::new(feature, pose, &self.flora, self.frozen, self.salt);
                feature.look.paint(&mut sketch);
                feature.picture = Some((pose, sketch.finish()));
            }
        }
    }

    fn shown(&self) -> impl Iterator<Item = (&Feature, &Picture)> {
        self.features.iter().filter_map(|feature| Some((feature, &feature.picture.as_ref()?.1)))
    }

    /// All that lies in the water or on it, for birds to swim over.
    pub(crate) fn paint_flat(&self, frame: &mut Canvas, view: &View) {
        self.shown().for_each(|(feature, picture)| picture.paint_water(frame, view, feature.at));
        self.paint_tier(frame, view, Tier::Flat);
    }

    /// All that stands out of the water, for birds to swim behind.
    pub(crate) fn paint_standing(&self, frame: &mut Canvas, view: &View) {
        self.deck.iter().for_each(|deck| deck.paint(frame, view, false));
        self.paint_tier(frame, view, Tier::Standing);
    }

    /// All that lies on the near bank's ground.
    pub(crate) fn paint_ashore(&self, frame: &mut Canvas, view: &View) {
        self.deck.iter().for_each(|deck| deck.paint(frame, view, true));
        self.paint_tier(frame, view, Tier::Ashore);
    }

    fn paint_tier(&self, frame: &mut Canvas, view: &View, tier: Tier) {
        for (feature, picture) in self.shown().filter(|(feature, _)| feature.look.tier() == tier) {
            let stir = self.stirs.iter().find(|stir| stir.at == feature.at && !feature.look.is_open_water());
            picture.paint_body(frame, view, feature.at, stir);
        }
    }
}
