//! Reeds, grass and flowers.

use base::Season;
use canvas::{Colour, grain, noise};

use super::Painter;
use crate::palette::{Ramp, THATCH, WOOD, band, ramp};

/// The shaded and the lit side of the coast's spring flowers.
const THRIFT: [Colour; 2] = ramp([0xe070a4, 0xfcc0d8]);
const GORSE: [Colour; 2] = ramp([0xe8b028, 0xfce868]);

impl Painter {
    /// One curved blade, lighter toward its tip, which it returns.
    pub(crate) fn blade(&mut self, root: (i32, i32), height: i32, lean: f32, ramp: &[Colour], tone: f32) -> (i32, i32) {
        let mut tip = root;
        for up in 0..height {
            let share = up as f32 / height as f32;
            let next = (root.0 + (lean * share * share).round() as i32, root.1 - up);
            self.canvas.line(tip, next, band(ramp, tone + (share - 0.6) * 0.45));
            tip = next;
        }
        tip
    }

    /// A fan of blades from one root.
    pub(crate) fn tuft(&mut self, x: i32, ground: i32, height: i32, ramp: &Ramp) {
        for _ in 0..height / 2 + 2 {
            let side = self.between(-1.0, 1.0);
            let tall = (height as f32 * self.between(0.55, 1.0) * (1.0 - 0.3 * side.abs())) as i32;
            let (root, tone) = ((x + (side * height as f32 * 0.22) as i32, ground), self.between(0.25, 0.75));
            self.blade(root, tall, side * height as f32 * 0.5, ramp, tone);
        }
    }

    /// A stalk with a leaf or two, and sometimes a bulrush's head or a plume.
    pub(crate) fn reed(&mut self, x: i32, ground: i32, height: i32) {
        let (ramp, tone) = (self.flora.reeds, self.between(0.2, 0.78));
        let lean = self.between(-0.12, 0.14) * height as f32;
        let (tip_x, tip_y) = self.blade((x, ground), height, lean, &ramp, tone);
        for _ in 0..height / 14 {
            let (up, side) = (self.whole(height / 6, height / 2), self.pick(&[-0.2, 0.2]));
            self.blade((x, ground - up), height / 3, side * height as f32, &ramp, tone + 0.1);
        }
        let head = (height / 6).max(2);
        if self.chance(0.2) {
            self.fill(tip_x, tip_y + 2, 1 + i32::from(height > 18), head, WOOD[1]);
            self.fill(tip_x, tip_y + 2, 1, head - 1, WOOD[2]);
        } else if self.flora.season != Season::Spring && self.chance(0.3) {
            let plume = self.flora.or_snow(THATCH);
            self.canvas.line((tip_x, tip_y + 1), (tip_x + head / 2, tip_y - head / 2), plume[5]);
            self.canvas.line((tip_x + 1, tip_y + 1), (tip_x + 1 + head / 2, tip_y + 1 - head / 2), plume[3]);
        }
    }

    /// A wall of distant reeds.
    pub(crate) fn reed_bed(&mut self, (left, right): (i32, i32), ground: i32, height: f32) {
        let ramp = self.flora.reeds;
        for x in left..right {
            let clump = noise(x as f32 / 17.0, ground as f32, 4);
            let taper = ((x - left).min(right - x) as f32 / 12.0 + 0.2).min(1.0);
            let tall = (height * taper * (0.55 + 0.4 * clump) * self.between(0.75, 1.15)) as i32;
            let tone = self.between(0.0, 0.2) + clump * 0.2;
            for up in 0..tall {
                self.canvas.set(x, ground - 1 - up, band(&ramp, tone + 0.68 * up as f32 / tall as f32));
            }
        }
    }

    /// In spring, sets the turf and the marram that have been painted so far with cushions of thrift and gorse.
    pub(crate) fn flower_the_turf(&mut self) {
        let flora = self.flora;
        if flora.season != Season::Spring {
            return;
        }
        let bare = self.canvas.clone();
        let is_green = |colour| flora.grass.contains(&colour) || flora.reeds.contains(&colour);
        for (x, y) in bare.bounds().points().filter(|&(x, y)| grain(x, y, 31) < 0.3 && is_green(bare.get(x, y))) {
            let [shade, lit] = if noise(x as f32 / 19.0, y as f32 / 9.0, 32) < 0.62 { THRIFT } else { GORSE };
            self.fill(x - 1, y, 3, 2, shade);
            self.fill(x - 1, y - 1, 2, 1, lit);
        }
    }

    /// A low cushion of sea pinks: in flower in spring, and green or dry for the rest of the year.
    pub(crate) fn thrift(&mut self, x: i32, ground: i32, width: i32) {
        let flora = self.flora;
        self.oval(x, ground - 1, width, 6, flora.reeds[1]);
        self.oval(x - 1, ground - 2, width - 3, 5, flora.reeds[3]);
        if flora.season == Season::Spring {
            self.every(2, (x - width / 2, x + width / 2), |painter, x| {
                let head = ground - painter.whole(4, 10);
                painter.fill(x, head, 1, ground - 3 - head, flora.reeds[2]);
                painter.fill(x - 1, head - 1, 3, 2, THRIFT[0]);
                painter.fill(x - 1, head - 2, 2, 1, THRIFT[1]);
            });
        }
    }

    /// A flower on its stem in spring and summer, a fallen leaf in autumn, a glint on the snow in winter.
    pub(crate) fn speck(&mut self, x: i32, y: i32, colour: Colour) {
        match self.flora.season {
            Season::Spring | Season::Summer => {
                self.fill(x, y - 1, 1, 3, self.flora.grass[1]);
                if self.chance(0.4) {
                    self.fill(x - 1, y - 2, 3, 1, colour);
                    self.fill(x, y - 3, 1, 3, colour);
                    self.fill(x, y - 2, 1, 1, THATCH[4]);
                } else {
                    self.fill(x, y - 2, 2, 1, colour);
                }
            }
            Season::Autumn => {
                self.fill(x, y, 3, 1, colour);
                self.fill(x + 1, y - 1, 2, 1, colour);
            }
            Season::Winter => self.fill(x, y, 1, 1, colour),
        }
    }
}
