//! Heaped clouds, built of puffs.

use base::Rng;
use canvas::{Canvas, Colour, Rect, dither, noise};

use super::Luminary;
use crate::layer::Layer;
use crate::mood::blend;
use crate::palette::along;
use crate::view::View;

/// The clouds go round a loop this many pixels long.
const LOOP: f32 = 1900.0;
/// Width and altitude of each cloud. The low ones are far away, and come first.
const CLOUDS: [(f32, i32); 13] = [
    (210.0, 14),
    (150.0, 20),
    (240.0, 16),
    (120.0, 26),
    (170.0, 24),
    (70.0, 58),
    (130.0, 66),
    (90.0, 84),
    (150.0, 78),
    (60.0, 96),
    (170.0, 150),
    (200.0, 215),
    (220.0, 290),
];
const TONES: f32 = 5.0;

#[derive(Clone, Debug)]
struct Cloud {
    /// Red holds the tone under a high sun, and green that under a low one.
    tones: Layer,
    x: f32,
    altitude: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Cumulus(Vec<Cloud>);

impl Cumulus {
    pub(super) fn new(seed: u32, size: f32) -> Self {
        let mut rng = Rng::new(seed.into(), "cumulus");
        let cloud = |(index, &(width, altitude)): (usize, &(f32, i32))| Cloud {
            tones: heap(width * size, &mut rng),
            // Steps of the golden ratio spread any run of clouds evenly round the loop.
            x: (index as f32 * 0.382 + rng.between(0.0, 0.05)) * LOOP + 690.0,
            altitude,
        };
        Self(CLOUDS.iter().enumerate().map(cloud).collect())
    }

    pub(super) fn paint(&self, frame: &mut Canvas, view: &View, luminary: &Luminary) {
        let mood = &view.light.mood;
        for cloud in &self.0 {
            let nearness = (cloud.altitude as f32 / 90.0).min(1.0);
            let travel = (view.blown * 9.0 + view.seconds * 0.6 - view.camera.focus().x * 0.5) * (0.3 + nearness);
            let x = view.width() / 2 + ((cloud.x + travel).rem_euclid(LOOP) - LOOP / 2.0) as i32;
            let sunward = (1.0 - (x - luminary.at.0).abs() as f32 / 320.0).max(0.0) * luminary.glow;
            let air = along(&mood.sky, blend(0.62, 0.3, nearness) + 0.3 * sunward);
            cloud.tones.draw(frame, (x, view.camera.horizon() - cloud.altitude), |tones| {
                let [high, low, ..] = tones.channels().map(|tone| f32::from(tone) / TONES);
                let tone = blend(low, high, luminary.height) + 0.15 * sunward;
                along(&mood.cloud, tone).mix(air, blend(0.42, 0.08, nearness) + 0.6 * view.light.murk)
            });
        }
    }
}

/// Puffs from the top down, so that each lit edge lies against the shadow of the one behind.
fn heap(width: f32, rng: &mut Rng) -> Layer {
    let height = width * rng.between(0.28, 0.36);
    let mut picture = Canvas::new(width as i32 + 24, height as i32 + 12);
    let (floor, summit) = (picture.height() as f32, rng.between(0.3, 0.7));
    let mut puffs: Vec<_> = (0..(width / 2.2) as i32)
        .map(|_| {
            let across = rng.unit();
            let slope = 1.0 - (across - summit).abs() / if across < summit { summit } else { 1.0 - summit };
            let tallest = height * slope * slope * (3.0 - 2.0 * slope) * (0.45 + 0.55 * noise(across * 6.0, width, 3));
            let radius = (2.5 + tallest * rng.between(0.12, 0.3)).min(13.0);
            (12.0 + across * width, floor - (tallest - radius).max(1.0) * rng.unit().powf(0.7), radius)
        })
        .collect();
    puffs.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (x, y, radius) in puffs {
        let stretch = blend(2.0, 1.15, ((floor - y) / 9.0).min(1.0));
        let area = Rect::new(x as i32, y as i32, 0, 0).pad(-(radius * stretch) as i32 - 2, -radius as i32 - 2);
        picture.recolour(area, |column, row, below| {
            let (dx, dy) = ((column as f32 - x) / radius / stretch, (row as f32 - y) / radius);
            if dx * dx + dy * dy > 1.0 {
                return below;
            }
            let (up, left) = ((floor - row as f32) / height, summit - (column as f32 - 12.0) / width);
            let high = 0.22 + up.sqrt() * 0.72 + left * 0.35 - dy * 0.17 - dx * 0.1;
            let low = 0.3 + up * 0.4 + left * 0.6 - dy * 0.12 - dx * 0.2 + (0.11 - up).max(0.0) * 6.5;
            let tone = |value: f32| (value * TONES + dither(column, row) * 0.3).clamp(0.0, TONES) as u8;
            Colour::rgb(tone(high), tone(low), 0)
        });
    }
    Layer::standing(&picture)
}
