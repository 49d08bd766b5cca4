//! The cutaway's setting: water lit from above, the bed, and what grows on it.

use base::{Bed, Cover, WaterKind};
use canvas::{Canvas, Colour, Rect, grain, hex, noise, shade};
use scenery::Light;
use world::Cell;

use crate::px::{Px, px, wave};

/// Rows of sky above the water.
pub(super) const SURFACE: i32 = 13;
/// Rows of the bed's picture above its level, for stones to stand in.
const BED_RISE: i32 = 9;
const BED_ROWS: i32 = 48;
/// At this many metres the water has its darkest colour.
const GLOOM_DEPTH: f32 = 7.0;
const NIGHT_WATER: [Colour; 2] = [hex(0x4474b8), hex(0x203c78)];

/// What the pictures were made for. They are made again only when it changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Setting {
    size: (i32, i32),
    kind: WaterKind,
    bed: Bed,
    /// Each in a few whole steps.
    gloom: u8,
    darkness: u8,
}

impl Setting {
    const STEPS: f32 = 8.0;

    pub(super) fn new(size: (i32, i32), kind: WaterKind, cell: Cell, light: &Light) -> Self {
        let stepped = |share: f32| (share.min(1.0) * Self::STEPS).round() as u8;
        Self {
            size,
            kind,
            bed: cell.bed,
            gloom: stepped(cell.depth / GLOOM_DEPTH),
            darkness: stepped(light.darkness()),
        }
    }

    /// The water's colour at a `share` of the way down.
    fn water(&self, share: f32) -> Colour {
        let [shallow, deep] = match self.kind {
            WaterKind::Pond => [0x84ccb0, 0x245c70],
            WaterKind::River => [0x9cc890, 0x346458],
            WaterKind::Marsh => [0xb4bc74, 0x485838],
            WaterKind::Lake => [0x90dce0, 0x285c94],
            WaterKind::Estuary => [0x9cd0bc, 0x386878],
            WaterKind::Sea => [0x68ccec, 0x20489c],
        };
        let down = share * (0.85 + 0.15 * f32::from(self.gloom) / Self::STEPS);
        hex(shallow).mix(hex(deep), down).mix(NIGHT_WATER[0].mix(NIGHT_WATER[1], down), 0.85 * self.night())
    }

    fn night(&self) -> f32 {
        f32::from(self.darkness) / Self::STEPS
    }

    /// A colour as it looks through the water at the bottom.
    pub(super) fn sunk(&self, colour: Colour) -> Colour {
        colour.mix(self.water(1.0), 0.18 + 0.2 * f32::from(self.gloom) / Self::STEPS + 0.3 * self.night())
    }
}

pub(super) struct Backdrop {
    pub(super) setting: Setting,
    water: Canvas,
    bed: Canvas,
}

/// How the setting looks at one instant, in the window's own pixels.
#[derive(Clone, Copy)]
pub(super) struct Sway {
    pub(super) clock: u32,
    pub(super) bed_row: i32,
    /// Pixels that the bed has slid to the right under a moving bait.
    pub(super) slid: f32,
    /// Pixels that the current has carried the motes.
    pub(super) carried: f32,
    /// Metres a second.
    pub(super) current: f32,
}

impl Backdrop {
    pub(super) fn new(setting: Setting) -> Self {
        let (width, height) = setting.size;
        let ramp: [_; 7] = std::array::from_fn(|band| setting.water(band as f32 / 6.0));
        let depth = |y: i32| (y - SURFACE) as f32 / (height - SURFACE - 8) as f32;
        let water = Canvas::from_fn(width, height, |x, y| shade(&ramp, depth(y), x, y));
        Self { setting, water, bed: bed_picture(&setting) }
    }

    /// The colour of a fish's silhouette, which is `near` from 0 to 1.
    pub(super) fn shadow(&self, near: f32) -> Colour {
        self.setting.water(0.9).mix(hex(0x0c1428), 0.12 + 0.7 * near)
    }

    pub(super) fn water(&self, sway: Sway) -> Canvas {
        let mut frame = self.water.clone();
        let beam = Colour::WHITE.faded(0.13 - 0.07 * self.setting.night());
        for shaft in 0..4 {
            let pulse = wave(sway.clock + shaft * 170, 420 + shaft * 90);
            let (left, width) = (26.0 + 44.0 * shaft as f32 + 5.0 * pulse, 8 + (shaft as i32 * 5) % 9);
            let rows = (sway.bed_row - SURFACE) as f32 * (0.8 + 0.15 * pulse);
            for row in 0..rows as i32 {
                let span = Rect::new((left - row as f32 * 0.4) as i32, SURFACE + row, width + row / 10, 1);
                frame.fill(span, beam.faded(1.0 - row as f32 / rows));
            }
        }
        frame
    }

    pub(super) fn paint_bed(&self, frame: &mut Canvas, sway: Sway, cover: Cover) {
        let far = self.setting.water(1.0).mix(self.shadow(1.0), 0.1);
        paint_cover(frame, sway, cover, 0.5, [far.with_alpha(150); 3]);
        let left = (sway.slid as i32).rem_euclid(self.bed.width());
        for x in [left - self.bed.width(), left] {
            frame.blit(&self.bed, x, sway.bed_row - BED_RISE);
        }
        let greens =
            if cover == Cover::Snags { [0x3c2820, 0x64442c, 0x94703c] } else { [0x1c5030, 0x388440, 0x7cbc50] };
        paint_cover(frame, sway, cover, 1.0, greens.map(|code| self.setting.sunk(hex(code))));
        for mote in 0..16 {
            let pace = 0.5 + grain(mote, 2, 3);
            let x = grain(mote, 0, 3) * frame.width() as f32 + (sway.carried + sway.slid) * pace;
            let y =
                grain(mote, 1, 3) * (sway.bed_row - SURFACE) as f32 + 2.0 * wave(sway.clock + mote as u32 * 40, 300);
            frame.dot((x as i32).rem_euclid(frame.width()), SURFACE + y as i32, Colour::WHITE.faded(0.25 * pace));
        }
    }
}

/// The row of the surface in column `x`.
pub(super) fn surface_row(x: i32, clock: u32, chop: f32) -> i32 {
    let swell = wave(clock + 3 * x as u32, 140) + 0.5 * wave(2 * clock + (-5 * x).rem_euclid(110) as u32, 110);
    SURFACE + (swell * chop).round() as i32
}

pub(super) fn paint_sky(frame: &mut Canvas, light: &Light, clock: u32, chop: f32) {
    let (sky, gleam) = (light.sky(), light.gleam());
    for x in 0..frame.width() {
        let row = surface_row(x, clock, chop);
        frame.recolour(Rect::new(x, 0, 1, row), |_, y, _| sky.mix_256(gleam, (y as u32 / 3) * 28));
        frame.dot(x, row, Colour::WHITE.with_alpha(190));
        frame.dot(x, row + 1, Colour::WHITE.with_alpha(60));
    }
}

/// A sheet of ice over the surface, with a hole around column `hole`.
pub(super) fn paint_ice(frame: &mut Canvas, light: &Light, hole: i32) {
    let ramp = [0xffffff, 0xe0f0fc, 0xb0d8f0, 0x88bce0].map(|code| light.lit(hex(code)).mix(hex(code), 0.3));
    for x in (0..frame.width()).filter(|x| (x - hole).abs() > 7) {
        let rows = 9 + (2.5 * grain(x / 3, 0, 5)) as i32;
        frame
            .recolour(Rect::new(x, SURFACE - 5, 1, rows), |x, y, _| shade(&ramp, (y + 5 - SURFACE) as f32 / 9.0, x, y));
    }
}

/// A strip whose ends meet, so that it can slide for ever.
fn bed_picture(setting: &Setting) -> Canvas {
    let (codes, stones, largest) = match setting.bed {
        Bed::Silt => ([0x8c7450, 0x68543c, 0x4c3c34, 0x382c30], 5, 3.0),
        Bed::Sand => ([0xfce8a8, 0xe0c080, 0xbc9860, 0x94744c], 8, 3.0),
        Bed::Gravel => ([0xd0c4ac, 0x9c9080, 0x706860, 0x4c4850], 150, 4.0),
        Bed::Rock => ([0xb0b4c0, 0x7c8094, 0x585c74, 0x3c3c54], 26, 18.0),
    };
    let (ramp, width) = (codes.map(|code| setting.sunk(hex(code))), setting.size.0);
    let mut bed = Canvas::new(width, BED_ROWS);
    for x in 0..width {
        let top = BED_RISE - (4.0 * noise(x.min(width - x) as f32 / 13.0, 0.0, 11)) as i32 + 2;
        let tone = |x, y: i32| ((y - top) as f32 / 16.0).sqrt() + 0.25 * (grain(x / 3, y, 4) - 0.5);
        bed.recolour(Rect::new(x, top, 1, BED_ROWS), |x, y, _| shade(&ramp, tone(x, y), x, y));
    }
    for stone in 0..stones {
        let across = 3 + (largest * grain(stone, 0, 8).powi(2)) as i32;
        let (x, sunk) = ((grain(stone, 1, 8) * (width - across) as f32) as i32, 22 * stone * stone / (stones * stones));
        let body = Rect::new(x, BED_RISE + sunk - across / 3, across, across * 2 / 3);
        bed.ellipse(body.shift(0, 1), ramp[3]);
        bed.ellipse(body, ramp[1 + usize::from(sunk > 9)]);
        bed.ellipse(Rect::new(x + across / 5, body.y, across / 2, (body.h / 3).max(1)), ramp[usize::from(sunk > 9)]);
    }
    bed
}

/// One layer of plants or branches in dark, middle and light `colours`. A layer `near` by less than 1 slides slower.
fn paint_cover(frame: &mut Canvas, sway: Sway, cover: Cover, near: f32, colours: [Colour; 3]) {
    let column = (sway.bed_row - SURFACE) as f32;
    let (stems, tallest) = match cover {
        Cover::Open => (6, 0.22),
        Cover::Weed => (12, 0.8),
        Cover::Lilies => (5, 1.0),
        Cover::Reeds => (11, 1.3),
        Cover::Snags => (3, 0.75),
    };
    for stem in 0..stems {
        let chance = |which| grain(stem, which, (near * 10.0) as u32);
        let spaced = (stem as f32 + chance(0)) / stems as f32;
        // The near layer leaves the middle clear for the bait.
        let share = if near < 1.0 { spaced } else { 0.5 * spaced + if spaced < 0.5 { 0.02 } else { 0.48 } };
        let x = (share * frame.width() as f32 + sway.slid * near).rem_euclid(frame.width() as f32);
        let root = px(x, sway.bed_row as f32 + 3.0);
        let height = 3.0 + column * tallest * if tallest < 1.0 { 0.45 + 0.55 * chance(1) } else { 1.0 };
        let lean = 3.0 * wave(sway.clock + (chance(2) * 200.0) as u32, 200) + 14.0 * sway.current.clamp(-1.0, 1.0);
        match cover {
            Cover::Open | Cover::Weed => frond(frame, root, height, lean, colours),
            Cover::Lilies => lily(frame, root, height, lean + 16.0 * (chance(1) - 0.5), colours),
            Cover::Reeds => stick(frame, root, root + px(0.4 * lean + 12.0 * (chance(1) - 0.5), -height), 2, colours),
            Cover::Snags => branch(frame, root, px(50.0 * (chance(2) - 0.5), -height), colours),
        }
    }
}

pub(super) fn frond(frame: &mut Canvas, root: Px, height: f32, lean: f32, colours: [Colour; 3]) {
    for row in 0..height as i32 {
        let up = row as f32 / height;
        let (x, y) = (root + px(lean * up * up + 1.5 * wave(row as u32, 26), -row as f32)).whole();
        frame.dot(x, y, colours[usize::from(up > 0.3)]);
        if row % 3 == 2 {
            let side = if row % 2 == 0 { 1 } else { -1 };
            frame.line((x + side, y), (x + side * (4.5 - 2.5 * up) as i32, y - 2), colours[1 + usize::from(up > 0.55)]);
        }
    }
}

pub(super) fn lily(frame: &mut Canvas, root: Px, height: f32, lean: f32, colours: [Colour; 3]) {
    let stalk = |up: f32| (root + px(lean * up * up, -height * up)).whole();
    frame.path((0..=8).map(|piece| stalk(piece as f32 / 8.0)), colours[1]);
    let (x, y) = stalk(1.0);
    frame.ellipse(Rect::new(x - 9, y + 1, 19, 4), colours[0]);
    frame.fill(Rect::new(x - 9, y + 1, 19, 1), colours[2]);
}

pub(super) fn stick(frame: &mut Canvas, from: Px, to: Px, width: i32, colours: [Colour; 3]) {
    for strand in 0..width {
        let colour = if strand == 0 { colours[2] } else { colours[usize::from(strand < width - 1)] };
        let shift = px(strand as f32, 0.0);
        frame.line((from + shift).whole(), (to + shift).whole(), colour);
    }
}

pub(super) fn branch(frame: &mut Canvas, root: Px, reach: Px, colours: [Colour; 3]) {
    let fork = root + reach * 0.55 + px(4.0, 0.0);
    stick(frame, fork, root + reach, 3, colours);
    stick(frame, fork, fork + px(-14.0 * reach.x.signum(), reach.y * 0.3), 2, colours);
    stick(frame, root + reach * 0.25, root + reach * 0.4 + px(15.0 * reach.x.signum(), 0.0), 3, colours);
    stick(frame, root, fork, 5, colours);
}
