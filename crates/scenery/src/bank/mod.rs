//! The near bank: its ground, the things that stand on it, and the boughs that hang over it.

mod boughs;
mod fire;
mod fixtures;
mod ground;
mod props;

use canvas::{Canvas, noise};
use world::{Fixture, Water};

pub(crate) use boughs::Bough;
pub use fixtures::stall_area;
pub(crate) use fixtures::{barrel, lantern};
pub(crate) use ground::Ground;

use crate::PIXELS_PER_METRE;
use crate::glow::glow;
use crate::layer::Layer;
use crate::palette::Flora;
use crate::view::{View, part, wave};

/// No foam is farther than this above the angler's feet.
const MOST_FOAM_ROWS: i32 = 32;

/// Paints whoever keeps the stall, given the pixel of its floor on which they stand.
pub type Keeper<'a> = &'a dyn Fn(&mut Canvas, (i32, i32));

/// Something that stands on the bank.
#[derive(Clone, Debug)]
struct Prop {
    picture: Layer,
    /// Metres along the bank.
    x: f32,
    /// Rows nearer to the viewer than the angler walks.
    forward: i32,
    /// Pixels that its top moves in a gale.
    give: f32,
    /// Where its lantern hangs, from its foot.
    lamp: Option<(i32, i32)>,
}

impl Prop {
    fn new(picture: Layer, x: f32, forward: i32) -> Self {
        Self { picture, x, forward, give: 0.0, lamp: None }
    }

    fn foot(&self, view: &View) -> (i32, i32) {
        let (x, y) = view.camera.on_bank(self.x);
        (x, y + self.forward)
    }

    fn paint(&self, frame: &mut Canvas, view: &View) {
        self.picture.draw_bent(frame, self.foot(view), view.sway(self.x) * self.give, |colour| view.near(colour));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Bank {
    ground: Layer,
    /// For each column of the ground, the rows from the angler's feet up to the water.
    edge: Vec<i32>,
    /// For each column, how far its wavelet is behind the others, from 0 to 1.
    lags: Vec<f32>,
    /// The farthest first.
    props: Vec<Prop>,
    /// The stall's counter, which hides the fisherman's legs.
    counter: Prop,
    campfire: f32,
    /// The water comes up to it.
    lapped: bool,
    /// Each with the place on the bank above which it hangs.
    boughs: Vec<(f32, Layer)>,
}

impl Bank {
    pub(crate) fn new(water: &Water, flora: &Flora, ground: Ground, bough: Bough) -> Self {
        let edge = ground.edge((water.length() * PIXELS_PER_METRE) as i32);
        let mut props = props::furnish(water, flora, ground);
        props.extend(fixtures::all(water, flora, ground));
        props.sort_by_key(|prop| prop.forward);
        Self {
            ground: ground.paint(water, flora, &edge),
            lags: (0..edge.len()).map(|along| noise(along as f32 / 26.0, 0.0, 61)).collect(),
            edge,
            props,
            counter: fixtures::counter(water, flora),
            campfire: water.fixture(Fixture::Campfire).x,
            lapped: ground != Ground::Lawn,
            boughs: bough.hang(water, flora),
        }
    }

    pub(crate) fn paint_ground(&self, frame: &mut Canvas, view: &View) {
        let (left, feet) = view.camera.on_bank(0.0);
        if self.lapped && !view.conditions.frozen && feet < frame.height() + MOST_FOAM_ROWS {
            self.paint_foam(frame, view, left, feet);
        }
        let length = self.edge.len() as i32;
        for x in (left.rem_euclid(length) - length..view.width()).step_by(length as usize) {
            self.ground.draw(frame, (x, feet), |colour| view.near(colour));
        }
    }

    pub(crate) fn paint_behind(&self, frame: &mut Canvas, view: &View) {
        self.props.iter().filter(|prop| prop.forward <= 0).for_each(|prop| prop.paint(frame, view));
    }

    /// A wavelet that runs in, breaks on the edge and fades.
    fn paint_foam(&self, frame: &mut Canvas, view: &View, left: i32, feet: i32) {
        let foam = view.light.gleam();
        let shore = self.edge.iter().zip(&self.lags);
        let shore = shore.cycle().skip((-left).rem_euclid(self.edge.len() as i32) as usize);
        for (x, (edge, &lag)) in (0..view.width()).zip(shore) {
            let (shore, age) = (feet - edge - 1, part(view.seconds / 4.0 + lag * 0.5));
            frame.dot(x, shore, foam.faded(0.1 + 0.55 * age * lag));
            frame.dot(x, shore - (5.0 * (1.0 - age)) as i32, foam.faded(wave(age / 2.0) * lag * 0.6));
        }
    }

    pub(crate) fn paint_front(&self, frame: &mut Canvas, view: &View, keeper: Keeper) {
        let (near, nearest) =
            self.props.split_at(self.props.partition_point(|prop| prop.forward <= self.counter.forward));
        near.iter().filter(|prop| prop.forward > 0).for_each(|prop| prop.paint(frame, view));
        let (x, y) = self.counter.foot(view);
        keeper(frame, (x - 4, y - 5));
        self.counter.paint(frame, view);
        let (x, y) = view.camera.on_bank(self.campfire);
        let hearth = (x, y + fixtures::HEARTH_FORWARD - 4);
        nearest.iter().for_each(|prop| prop.paint(frame, view));
        let dark = (view.light.darkness() - 0.25) / 0.75;
        glow(frame, hearth, 70 + (wave(view.seconds * 1.7) * 1.5 + wave(view.seconds * 2.9)) as i32, dark);
        fire::paint(frame, view, hearth);
        for (prop, (aside, up)) in self.props.iter().filter_map(|prop| Some((prop, prop.lamp?))) {
            let (x, y) = prop.foot(view);
            glow(frame, (x + aside, y - up), 13, dark);
            glow(frame, (x + aside, y - up / 3), 62, dark * 0.62);
        }
    }

    pub(crate) fn paint_boughs(&self, frame: &mut Canvas, view: &View) {
        // Being overhead and close, they pass faster than the bank, and lift away as the angler puts out.
        const PARALLAX: f32 = 1.3 * PIXELS_PER_METRE;
        /// Pixels from the side of the frame within which a bough hangs at its full depth.
        const CORNER: f32 = 20.0;
        /// The smaller, the sooner it is gone beyond that.
        const ARCH: f32 = 170.0;
        let focus = view.camera.focus();
        for (x, bough) in &self.boughs {
            let aside = (x - focus.x) * PARALLAX;
            // With no trunk in sight a bough belongs in a corner, so it passes overhead between one and the other.
            let inward = (view.width() as f32 / 2.0 - aside.abs() - CORNER).max(0.0);
            let at = (view.width() / 2 + aside as i32, -(focus.y * PARALLAX + inward * inward / ARCH) as i32);
            bough.draw_bent(frame, at, view.sway(*x) * 7.0, |colour| view.light.built(colour, 0.0));
        }
    }
}
