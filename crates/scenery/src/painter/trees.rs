//! Trees. A crown is lobes of small dabs, each lobe lit from the upper left.

use std::f32::consts::{FRAC_PI_2, TAU};

use canvas::{Colour, Rect, grain};

use super::Painter;
use crate::palette::{DRIFTWOOD, PLASTER, Ramp, WOOD, band};

/// Where a limb starts, the way it points, and its size.
#[derive(Clone, Copy)]
pub(crate) struct Limb {
    pub(crate) from: (f32, f32),
    /// In radians; straight up is a negative quarter turn.
    pub(crate) angle: f32,
    pub(crate) length: f32,
    pub(crate) girth: f32,
}

impl Limb {
    pub(crate) fn trunk(x: i32, ground: i32, length: f32, girth: f32) -> Self {
        Self { from: (x as f32, ground as f32), angle: -FRAC_PI_2, length, girth }
    }
}

impl Painter {
    /// A random point of the unit disc.
    fn in_disc(&mut self) -> (f32, f32) {
        loop {
            let (x, y) = (self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            if x * x + y * y <= 1.0 {
                return (x, y);
            }
        }
    }

    /// Foliage that fills `area`, in dabs `leaf` pixels wide.
    pub(crate) fn crown(&mut self, area: Rect, leaf: i32, ramp: &Ramp) {
        let (half_width, half_height) = (area.w as f32 / 2.0, area.h as f32 / 2.0);
        let size = (half_width.min(half_height) * 0.46).clamp(2.0, 4.0 * leaf as f32);
        let count = (half_width * half_height / (size * size) * 2.6) as usize + 2;
        let mut lobes: Vec<_> = (0..count).map(|_| self.in_disc()).collect();
        lobes.sort_by(|a, b| a.1.total_cmp(&b.1));
        for (across, down) in lobes {
            let radius = size * self.between(0.75, 1.15);
            let x = area.x as f32 + half_width + across * (half_width - size * 0.7);
            let y = area.y as f32 + half_height + down * (half_height - size * 0.6);
            let tone = 0.47 - down * 0.2 - across * 0.12;
            self.oval(x as i32, y as i32, (radius * 2.0) as i32, (radius * 1.6) as i32, band(ramp, tone - 0.2));
            for _ in 0..(radius * radius * 9.0) as i32 / (leaf * leaf) {
                let (dx, dy) = self.in_disc();
                let colour = band(ramp, tone - dy * 0.27 - dx * 0.13 + self.between(-0.05, 0.05));
                self.dab((x + dx * radius * 1.1) as i32, (y + dy * radius * 0.85) as i32, leaf, colour);
            }
        }
    }

    fn dab(&mut self, x: i32, y: i32, width: i32, colour: Colour) {
        let left = x - width / 2;
        self.fill(left, y, width, 1, colour);
        self.fill(left + 1, y - 1, (width - 2).max(1), 1, colour);
        if width > 3 {
            self.fill(left + 2, y + 1, width - 2, 1, colour);
        }
    }

    /// A limb and `forks` generations of smaller ones. Twigs take the last colour of `bark`.
    pub(crate) fn branch(&mut self, limb: Limb, forks: u32, spread: f32, bark: [Colour; 3]) {
        let Limb { from, angle, length, girth } = limb;
        let to = (from.0 + angle.cos() * length, from.1 + angle.sin() * length);
        let strands = girth.round().max(1.0) as i32;
        for strand in 0..strands {
            let colour =
                if forks == 0 || girth < 0.6 { bark[2] } else { bark[usize::from(strand == 0 && strands > 1)] };
            let aside = strand - strands / 2;
            let (dx, dy) = if angle.sin().abs() > 0.6 { (aside, 0) } else { (0, aside) };
            self.canvas.line((from.0 as i32 + dx, from.1 as i32 + dy), (to.0 as i32 + dx, to.1 as i32 + dy), colour);
        }
        for side in [-1.0, 1.0, 0.0] {
            if forks > 0 && (side != 0.0 || self.chance(0.55)) {
                let angle = angle + spread * (side * self.between(0.5, 1.2) + self.between(-0.25, 0.25));
                let length = length * self.between(0.58, 0.84);
                self.branch(Limb { from: to, angle, length, girth: girth * 0.62 }, forks - 1, spread, bark);
            }
        }
    }

    /// The leaves of a common tree, or now and then of a showy one.
    pub(crate) fn any_leaves(&mut self) -> Ramp {
        let kind = self.pick(&[0, 0, 0, 1, 1, 1, 2]);
        self.flora.leaves[kind]
    }

    /// A trunk under a crown `slimness` times as tall as it is wide, or its bare, frosted boughs in winter.
    fn deciduous(&mut self, (x, ground): (i32, i32), height: i32, slimness: f32, bark: [Colour; 2], leaves: &Ramp) {
        let trunk = Limb::trunk(x, ground, height as f32 * 0.3, height as f32 / 16.0);
        let spread = 0.56 / slimness.max(0.9);
        if self.flora.is_snowy() {
            let forks = 3 + u32::from(height > 16) + u32::from(height > 32);
            self.branch(trunk, forks, spread, [bark[0], bark[1], leaves[2]]);
        } else {
            self.branch(trunk, 2, spread, [bark[0], bark[1], bark[0]]);
            let tall = height * 5 / 6;
            let wide = (tall as f32 / slimness) as i32;
            self.crown(Rect::new(x - wide / 2, ground - height, wide, tall), 2 + i32::from(height > 24), leaves);
        }
    }

    pub(crate) fn broadleaf(&mut self, x: i32, ground: i32, height: i32, leaves: &Ramp) {
        let slimness = self.between(0.75, 1.0);
        self.deciduous((x, ground), height, slimness, [WOOD[0], WOOD[2]], leaves);
    }

    pub(crate) fn poplar(&mut self, x: i32, ground: i32, height: i32) {
        let leaves = self.flora.leaves[0];
        self.deciduous((x, ground), height, 3.2, [WOOD[0], WOOD[2]], &leaves);
    }

    pub(crate) fn birch(&mut self, x: i32, ground: i32, height: i32) {
        let leaves = self.flora.leaves[0];
        self.deciduous((x, ground - height / 6), height * 5 / 6, 1.6, [PLASTER[2], PLASTER[5]], &leaves);
        for y in ground - height / 2..ground {
            let marked = self.chance(0.22);
            self.canvas.set(x - 1, y, if marked { DRIFTWOOD[1] } else { PLASTER[5] });
            self.canvas.set(x, y, PLASTER[2]);
        }
    }

    pub(crate) fn willow(&mut self, x: i32, ground: i32, height: i32) {
        let leaves = self.flora.leaves[0];
        let trunk = Limb::trunk(x, ground, height as f32 * 0.36, height as f32 / 9.0);
        self.branch(trunk, 2, 0.6, [WOOD[0], WOOD[1], WOOD[1]]);
        let (sprays, fronds) = (height * 2 / 3, if self.flora.is_snowy() { 4 } else { 13 });
        for spray in 0..sprays {
            let down = spray as f32 / sprays as f32;
            let across = self.between(-1.0, 1.0) * (0.2 + down).sqrt().min(1.0);
            let (middle, top) = (x + (across * height as f32 * 0.55) as i32, ground - height + spray * 3 / 4);
            for _ in 0..fronds {
                let aside = self.whole(-5, 5);
                let (start, length) = (top + aside * aside / 6, self.whole(height / 4, height / 2));
                let tone = 0.9 - down * 0.2 - across * 0.16 - aside as f32 * 0.025;
                for y in start..(start + length).min(ground) {
                    let fall = (y - start) as f32 / length as f32;
                    self.canvas.set(middle + aside, y, band(&leaves, tone - fall * 0.5));
                }
            }
        }
    }

    /// A spruce: tiers of drooping boughs, whose tips carry the light or the snow.
    pub(crate) fn conifer(&mut self, x: i32, ground: i32, height: i32) {
        let (needles, seed) = (self.flora.needles, self.whole(0, 999) as u32);
        let (tier, flare) = ((height / 9).clamp(2, 6), self.between(0.19, 0.25));
        let tone = self.between(-0.06, 0.06) + if self.flora.is_snowy() { 0.12 } else { 0.0 };
        self.fill(x, ground - height / 5, 1 + height / 40, height / 5, WOOD[0]);
        for row in 0..height - height / 12 {
            let within = (row % tier) as f32 / tier as f32;
            let half = (row as f32 * flare * (0.62 + 0.55 * within) + grain(row, 0, seed) * 1.2) as i32;
            for aside in -half..=half {
                let across = aside as f32 / half.max(1) as f32;
                let droop = (across.abs() * tier as f32 * 0.5) as i32;
                let value = 0.58 + tone - across * 0.24 - within * 0.4 + (grain(aside, row, seed) - 0.5) * 0.26;
                let (y, colour) = (ground - height + row + droop, band(&needles, value));
                self.fill(x + aside, y, 1, 2.min(ground - y), colour);
            }
        }
    }

    pub(crate) fn dead_tree(&mut self, x: i32, ground: i32, height: i32) {
        let mut trunk = Limb::trunk(x, ground, height as f32 * 0.26, height as f32 / 13.0);
        let bark = [DRIFTWOOD[1], DRIFTWOOD[4], DRIFTWOOD[2]];
        for (storey, side) in [1.0, -1.0, 1.0, -1.0].into_iter().enumerate() {
            trunk.angle = -FRAC_PI_2 + self.between(-0.2, 0.2);
            self.branch(trunk, 0, 0.0, [bark[1]; 3]);
            let shaded = Limb { from: (trunk.from.0 + 1.0, trunk.from.1), girth: trunk.girth - 1.0, ..trunk };
            self.branch(shaded, 0, 0.0, [bark[0]; 3]);
            trunk.from.0 += trunk.angle.cos() * trunk.length;
            trunk.from.1 += trunk.angle.sin() * trunk.length;
            let angle = trunk.angle + side * self.between(0.1, 0.19) * TAU;
            let length = height as f32 * (0.2 - 0.035 * storey as f32);
            self.branch(Limb { angle, length, girth: trunk.girth * 0.5, ..trunk }, 2, 0.6, bark);
            trunk.girth *= 0.74;
            trunk.length *= 0.9;
        }
    }

    pub(crate) fn bush(&mut self, x: i32, ground: i32, height: i32, leaves: &Ramp) {
        let leaf = 2 + i32::from(height > 12);
        self.crown(Rect::new(x - height * 5 / 6, ground - height, height * 5 / 3, height + 1), leaf, leaves);
    }
}
