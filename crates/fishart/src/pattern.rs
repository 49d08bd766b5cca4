//! The eight patterns. Each differs from the rest in shape, so that it reads without colour.

use base::{Family, Pattern};
use canvas::{grain, noise};

use crate::Fish;
use crate::curve::{Point, distance, lerp};
use crate::figure::Figure;
use crate::lens::Lens;
use crate::scales::Facet;

/// A pixel of the body.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    /// Its column, and its row were the fish not bent.
    pub pixel: (i32, i32),
    /// From 0 at the gill to 1 at the tail.
    pub along: f32,
    /// The figure's units behind the eye.
    pub(crate) from_eye: f32,
    /// From 0 at the back to 1 at the belly.
    pub down: f32,
    /// The pixels in its column.
    pub girth: f32,
    pub facet: Facet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Bare,
    /// In the pattern's colour.
    Full,
    /// Halfway to it.
    Faint,
    /// The opposite tone, which sets a mark off.
    Border,
    /// The dark upper half of a two-tone fish.
    Cloak,
    /// Its white lower half.
    Blaze,
}

pub(crate) struct Markings {
    pattern: Pattern,
    seed: u32,
    detailed: bool,
    large: bool,
    /// Its skin is rough, and would swallow a fine fleck.
    rough: bool,
    /// Its bands or stripes cross its face too.
    masked: bool,
    /// Pixels to a unit.
    scale: f32,
    /// The pixels from gill to tail.
    span: f32,
    /// The pixels in the body's deepest column.
    depth: f32,
    /// Centres and radii, in pixels of the unbent fish.
    spots: Vec<(Point, f32)>,
}

impl Markings {
    pub(crate) fn new(fish: Fish, figure: &Figure, lens: &Lens) -> Self {
        let (top, bottom) = figure.edges(figure.length * 0.45);
        Self {
            pattern: fish.look.pattern,
            seed: fish.seed,
            detailed: lens.is_detailed(),
            large: lens.is_large(),
            rough: matches!(fish.look.family, Family::Marsh | Family::Estuary),
            masked: lens.is_detailed() && grain(1, 1, fish.seed) < 0.4,
            scale: lens.scale(),
            span: (figure.length - figure.plan.gill) * lens.scale(),
            depth: (bottom - top) * lens.scale(),
            spots: if fish.look.pattern == Pattern::Spots { spots(fish.seed, figure, lens) } else { Vec::new() },
        }
    }

    /// A choice of this species, from 0 to 1.
    fn whim(&self, which: i32) -> f32 {
        grain(which, 1, self.seed)
    }

    pub(crate) fn at(&self, place: Place) -> Mark {
        let speckled_brow = if self.rough { 0.5 } else { 0.3 };
        match self.pattern {
            Pattern::Belly => self.two_tone(place),
            Pattern::Speckle if self.detailed && (place.along > -0.02 || place.down < speckled_brow) => {
                self.speckle(place)
            }
            Pattern::Bands if place.along < 0.0 && self.masked => {
                let beyond = ((place.from_eye + (place.down - 0.4) * 6.0).abs() - 3.5) * self.scale;
                self.edged(if place.down < 0.8 { beyond } else { f32::MAX }, false)
            }
            Pattern::Stripes if self.masked && place.down < 0.55 => self.stripes(place),
            _ if place.along < 0.0 => Mark::Bare,
            Pattern::Plain => Mark::Bare,
            Pattern::Stripes => self.stripes(place),
            Pattern::Spots => self.spot(place),
            Pattern::Bands => self.bands(place),
            Pattern::Saddle => self.saddles(place),
            Pattern::Scales if self.detailed => scale(place),
            Pattern::Scales | Pattern::Speckle if place.down < 0.55 => Mark::Faint,
            Pattern::Scales | Pattern::Speckle => Mark::Bare,
        }
    }

    fn stripes(&self, place: Place) -> Mark {
        let most = if self.whim(0) < 0.5 { 2.0 } else { 3.0 };
        let count = (self.depth / 6.5).round().clamp(1.0, most);
        let lane = (place.down - 0.16) / 0.64 * count;
        let off_centre = (lane.fract() - 0.5).abs() * place.girth * 0.64 / count;
        let half_width = (place.girth * 0.28 / count).round().max(1.0) / 2.0;
        let crowded = place.girth < count * 2.6 && lane as i32 != count as i32 / 2;
        if (0.0..count).contains(&lane) && off_centre <= half_width && !crowded { Mark::Full } else { Mark::Bare }
    }

    fn spot(&self, place: Place) -> Mark {
        let centre = (place.pixel.0 as f32, place.pixel.1 as f32);
        let near = self.spots.iter().filter(|(spot, radius)| (spot.0 - centre.0).abs() < radius + 2.0);
        self.edged(near.map(|&(spot, radius)| distance(spot, centre) - radius).fold(f32::MAX, f32::min), self.large)
    }

    fn bands(&self, place: Place) -> Mark {
        let count = (self.span / 4.0).floor().clamp(2.0, if self.whim(0) < 0.5 { 4.0 } else { 5.0 });
        let bow = (place.down - 0.45) * (place.down - 0.45) * place.girth * 0.3 / self.span;
        let lane = (place.along + bow) * count;
        let half_width = 0.27 * (1.0 - place.down.powi(3) * 1.15);
        self.edged(((lane.fract() - 0.5).abs() - half_width) * self.span / count, false)
    }

    fn saddles(&self, place: Place) -> Mark {
        let shift = self.whim(0) * 0.08;
        let ragged = noise(place.along * 7.0, place.down * 4.0, self.seed) * 0.3 - 0.15;
        let beyond = |(centre, half, depth): (f32, f32, f32)| {
            let reach = distance(((place.along - centre) / half, place.down / depth), (0.0, 0.0));
            (reach + ragged - 1.0) * half * self.span
        };
        self.edged(beyond((0.22 + shift, 0.2, 0.62)).min(beyond((0.7 + shift, 0.15, 0.72))), self.detailed)
    }

    fn two_tone(&self, place: Place) -> Mark {
        let waterline = 0.52 + 0.04 * (place.along * 11.0 + self.whim(0) * 6.0).sin();
        match (place.down - waterline) * place.girth {
            below if below < 0.0 => Mark::Cloak,
            below if below < 1.0 + self.depth / 40.0 => Mark::Border,
            _ => Mark::Blaze,
        }
    }

    fn speckle(&self, place: Place) -> Mark {
        // One fleck somewhere in each small square keeps them evenly spread and apart.
        let (cell, fleck) = if self.large { (4, 2) } else { (3, 1) };
        let column = place.pixel.0.div_euclid(cell);
        let y = place.pixel.1 + column * 2;
        let roll = |which| grain(column, y.div_euclid(cell), self.seed.wrapping_add(which));
        let hit = |at: i32, which, size| (0..size).contains(&(at.rem_euclid(cell) - (roll(which) * 2.0) as i32));
        let length = if self.rough || roll(2) < 0.4 { 2 } else { fleck };
        if hit(place.pixel.0, 0, length) && hit(y, 1, fleck) && place.down < 0.86 { Mark::Full } else { Mark::Bare }
    }

    /// The mark for a pixel that lies `beyond` pixels outside a blotch.
    fn edged(&self, beyond: f32, bordered: bool) -> Mark {
        match beyond {
            ..=0.0 => Mark::Full,
            ..=1.0 if bordered => Mark::Border,
            ..=0.7 if self.large => Mark::Faint,
            _ => Mark::Bare,
        }
    }
}

fn scale(place: Place) -> Mark {
    match place.facet {
        Facet { rim: true, .. } if place.down < 0.7 => Mark::Full,
        Facet { rim: true, .. } if place.down < 0.88 => Mark::Faint,
        Facet { glint: true, .. } if place.down < 0.7 => Mark::Border,
        _ => Mark::Bare,
    }
}

/// Staggered columns of spots, as many in each as the body has room for.
fn spots(seed: u32, figure: &Figure, lens: &Lens) -> Vec<(Point, f32)> {
    let pitch = 13.0_f32.max(if lens.is_detailed() { 5.5 } else { 3.5 } / lens.scale());
    let mut spots = Vec::new();
    for column in 0..((figure.length - figure.plan.gill - 3.0) / pitch).ceil() as i32 {
        let x = figure.plan.gill + 6.0 + column as f32 * pitch;
        let (top, bottom) = figure.edges(x);
        let rows = ((bottom - top) * 0.8 / pitch).round().max(1.0);
        for row in 0..rows as i32 {
            let roll = |which| grain(column, row, seed.wrapping_add(which));
            let down = (row as f32 + 0.3 + 0.4 * (column % 2) as f32 + 0.2 * (roll(0) - 0.5)) / rows;
            let x = x + 3.0 * (roll(1) - 0.5);
            let centre = lens.project(figure.flank(x, lerp(0.08, 0.82, down)));
            let diameter = (lerp(6.0, 9.5, roll(2)).min((bottom - top) * 0.4) * lens.scale()).round().max(1.0);
            // Three pixels across can only be a cross or a square.
            let diameter = if diameter != 3.0 {
                diameter
            } else if lens.is_detailed() {
                4.0
            } else {
                2.0
            };
            // A disc is only round when it is centred on a pixel, or between four if its width is even.
            let snap = |at: f32| at.floor() + if diameter % 2.0 == 0.0 { 0.5 } else { 0.0 };
            spots.push(((snap(centre.0), snap(centre.1 - lens.drop_at(x))), diameter / 2.0 - 0.1));
        }
    }
    spots
}
