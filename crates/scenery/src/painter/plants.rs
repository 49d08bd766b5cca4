//! Reeds, grass and flowers.

use base::Season;
use canvas::{Colour, noise};

use super::Painter;
use crate::palette::{Ramp, THATCH, WOOD, band};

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
