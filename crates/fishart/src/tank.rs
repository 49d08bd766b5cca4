//! A slice of water to show a fish in: its own bed and cover, under a light that suits its tier.

use base::{Bed, Cover, Tier, WaterKind};
use canvas::{Canvas, Colour, Rect, grain, hex, noise, shade};

use crate::palette::SUN;

const GLORY: Colour = hex(0xffd870);
const BUBBLES: i32 = 7;
/// The bed's share of the height.
const BED_SHARE: f32 = 0.13;
/// In a taller tank than this, the bed and the plants grow no further.
const FULL_HEIGHT: i32 = 230;

#[derive(Clone, Copy, Debug)]
pub struct Tank {
    pub water: WaterKind,
    pub bed: Bed,
    pub cover: Cover,
    /// An epic swims at dusk, and a legend in a glory of rays.
    pub tier: Tier,
    pub seed: u32,
}

impl Tank {
    /// Paints the water as it is `step` sixtieths of a second in.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, step: u64) {
        // Wrapped while it is a whole number, so that hours of play do not coarsen the movement.
        let seconds = (step % (1 << 18)) as f32 / 60.0;
        let ramp = self.ramp();
        canvas.clipped(area, |canvas| {
            self.paint_water(canvas, area, &ramp, seconds);
            self.paint_cover(canvas, area, [ramp[4], ramp[4]], 1, seconds);
            self.paint_bed(canvas, area, ramp[4]);
            let green = [0x1c4c48, 0x3c8058].map(|tone| hex(tone).mix(ramp[5], 0.35));
            self.paint_cover(canvas, area, green, 2, seconds);
            self.paint_bubbles(canvas, area, seconds);
        });
    }

    /// From the surface down.
    fn ramp(&self) -> [Colour; 6] {
        let (top, middle, deep) = match (self.tier, self.water) {
            (Tier::Legend, _) => (0x3c3470, 0x242454, 0x141434),
            (Tier::Epic, _) => (0x8c80bc, 0x4c5494, 0x24305c),
            (_, WaterKind::Pond) => (0x94ccb0, 0x4c9890, 0x285c6c),
            (_, WaterKind::River) => (0x9cccb8, 0x54949c, 0x2c5470),
            (_, WaterKind::Marsh) => (0xa8bc84, 0x5c8c70, 0x2c5054),
            (_, WaterKind::Lake) => (0xa0d8e0, 0x5498bc, 0x284c80),
            (_, WaterKind::Estuary) => (0xa8d4c8, 0x5c9ca8, 0x345878),
            (_, WaterKind::Sea) => (0x74c4dc, 0x3480b4, 0x1c3c74),
        };
        let [top, middle, deep] = [top, middle, deep].map(hex);
        [top, top.mix(middle, 0.5), middle, middle.mix(deep, 0.35), middle.mix(deep, 0.7), deep]
    }

    fn paint_water(&self, canvas: &mut Canvas, area: Rect, ramp: &[Colour], seconds: f32) {
        let shafts: Vec<_> =
            (0..area.w + area.h).map(|at| noise(at as f32 / 13.0, seconds * 0.25, self.seed)).collect();
        canvas.recolour(area, |x, y, _| {
            let depth = (y - area.y) as f32 / area.h as f32;
            let lit = shafts[(x - area.x + (y - area.y) / 2) as usize] > 0.56 + depth * 0.3;
            shade(ramp, 0.1 + depth * 0.85 - if lit { 0.2 } else { 0.0 }, x, y)
        });
        if self.tier == Tier::Legend {
            glory(canvas, area, GLORY.with_alpha(26), seconds);
        }
    }

    fn paint_bed(&self, canvas: &mut Canvas, area: Rect, haze: Colour) {
        let (ground, stones, largest) = match self.bed {
            Bed::Silt => ([0x8c8460, 0x686448, 0x484c40], 4, 5.0),
            Bed::Sand => ([0xe8d49c, 0xc4ac7c, 0x988868], 3, 5.0),
            Bed::Gravel => ([0xb8ac94, 0x8c8478, 0x646464], 34, 6.0),
            Bed::Rock => ([0x949cac, 0x687088, 0x484c68], 9, 20.0),
        };
        let ground = ground.map(|tone| hex(tone).mix(haze, if self.tier >= Tier::Epic { 0.7 } else { 0.45 }));
        let height = area.h.min(FULL_HEIGHT) as f32 * BED_SHARE;
        for x in area.x..area.right() {
            let top = area.bottom()
                - (height * (0.5 + 0.7 * noise((x - area.x) as f32 / (height * 2.5), 0.0, self.seed))) as i32;
            canvas.recolour(Rect::new(x, top, 1, area.h), |x, y, _| shade(&ground, (y - top) as f32 / height, x, y));
        }
        for stone in 0..stones * area.w / 200 {
            let roll = |which| grain(stone, which, self.seed);
            let width = 3 + (roll(0) * largest) as i32;
            let foot = area.bottom() + 1 - (roll(1) * height * 0.6) as i32;
            let body =
                Rect::new(area.x - 4 + (roll(2) * area.w as f32) as i32, foot - width * 2 / 3, width, width * 2 / 3);
            canvas.ellipse(body.shift(0, 1), ground[2].mix(haze, 0.5));
            canvas.ellipse(body, ground[1]);
            canvas.ellipse(Rect::new(body.x + 1, body.y, width * 2 / 3, (body.h + 1) / 2), ground[0]);
        }
    }

    /// One rank of plants, kept to the sides so that the fish stays clear. `rank` 1 is the far one.
    fn paint_cover(&self, canvas: &mut Canvas, area: Rect, [dark, light]: [Colour; 2], rank: i32, seconds: f32) {
        let (stems, tallest, sway) = match self.cover {
            Cover::Open => (6, 0.25, 1.5),
            Cover::Weed => (12, 0.7, 3.0),
            Cover::Lilies => (4, 1.0, 1.5),
            Cover::Reeds => (10, 1.5, 0.4),
            Cover::Snags => (4, 0.6, 0.0),
        };
        for stem in 0..stems * (1 + area.w / 300) {
            let roll = |which| grain(stem, rank * 10 + which, self.seed);
            let (inward, side) = (roll(0) * area.w as f32 * 0.3 / rank as f32, if stem % 2 == 0 { 1.0 } else { -1.0 });
            let foot = area.centre().0 as f32 - side * (area.w as f32 / 2.0 - inward);
            let share = if self.cover == Cover::Lilies { 1.0 } else { 0.4 + 0.6 * roll(1) };
            let height = (area.h.min(FULL_HEIGHT) as f32 * tallest * share) as i32;
            for up in 0..height {
                let grown = up as f32 / height as f32;
                let lean = if self.cover == Cover::Snags {
                    side * grown * (4.0 + 16.0 * noise(grown * 3.0, roll(2) * 9.0, 1))
                } else {
                    0.0
                };
                let x = (foot + lean + sway * grown * (seconds * 1.3 + roll(2) * 6.0 - up as f32 * 0.13).sin()) as i32;
                let (y, tip) = (area.bottom() - 1 - up, up == height - 1);
                let girth = match self.cover {
                    Cover::Snags => 6 - (grown * 4.9) as i32,
                    Cover::Lilies => 1,
                    _ => 3 + area.h / 150 - (grown * (2.6 + (area.h / 150) as f32)) as i32,
                };
                let wood = |tone: Colour| {
                    if self.cover == Cover::Snags && rank > 1 { tone.mix(hex(0x54403c), 0.6) } else { tone }
                };
                canvas.fill(Rect::new(x, y, girth, 1), wood(dark));
                canvas.dot(x, y, wood(light));
                if tip && self.cover == Cover::Lilies {
                    canvas.ellipse(Rect::new(x - 11, y - 2, 23, 6), light);
                }
            }
        }
    }

    fn paint_bubbles(&self, canvas: &mut Canvas, area: Rect, seconds: f32) {
        let colour = if self.tier == Tier::Legend { GLORY.with_alpha(200) } else { SUN.with_alpha(120) };
        for bubble in 0..BUBBLES {
            let roll = |which| grain(bubble, 40 + which, self.seed);
            let risen = (roll(0) + seconds * (0.06 + 0.07 * roll(1))).fract();
            let x = area.x + (roll(2) * area.w as f32 + 2.0 * (risen * 19.0).sin()) as i32;
            let y = area.bottom() - (risen * area.h as f32) as i32;
            let ring: &[_] = if bubble % 3 == 0 { &[(0, -1), (-1, 0), (1, 0), (0, 1)] } else { &[(0, 0)] };
            ring.iter().for_each(|(dx, dy)| canvas.dot(x + dx, y + dy, colour));
        }
    }
}

/// Rays that turn slowly about the middle of `area`, brightest near it.
pub fn glory(canvas: &mut Canvas, area: Rect, light: Colour, seconds: f32) {
    const RAYS: u8 = 12;
    let (x, y) = area.centre();
    let pitch = std::f32::consts::TAU / f32::from(RAYS);
    for reach in [0.9, 0.42, 0.3].map(|share| share * area.w as f32) {
        let rim = |angle: f32| (x as f32 + angle.cos() * reach, y as f32 + angle.sin() * reach);
        for ray in 0..RAYS {
            let angle = f32::from(ray) * pitch + seconds * 0.15;
            canvas.polygon(&[(x as f32, y as f32), rim(angle), rim(angle + pitch * 0.45)], light);
        }
    }
}
