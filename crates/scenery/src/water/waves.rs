//! Waves with a shape of their own: crests in open water, and surf on a tidal shore.

use canvas::{Canvas, Colour, Rect, grain, hex, noise};
use world::{Point, Water};

use super::Liquid;
use super::bed::AWASH;
use crate::mood::blend;
use crate::palette::SNOW;
use crate::view::{View, part, wave};

/// One crest rises in each patch of water this many metres long and deep.
const PATCH: (f32, f32) = (5.0, 2.2);
/// The widest flats, in metres.
const FLATS: usize = 16;

const PLANKTON: Colour = hex(0x58f0dc);

fn foam(view: &View) -> Colour {
    view.light.lit(SNOW[5]).mix(view.light.gleam(), 0.4)
}

/// Crests keep their places on the water, so a boat is seen to pass them. Wind whitens more of them.
pub(crate) fn paint_crests(frame: &mut Canvas, view: &View, liquid: &Liquid) {
    if !liquid.has_crests() {
        return;
    }
    let (camera, foam, face) = (view.camera, foam(view), view.light.lit(liquid.colours[3]).faded(0.34 * liquid.swell));
    // After dark whatever breaks in the open sea shines with plankton.
    let shining = ((view.light.darkness() - 0.7) / 0.3).max(0.0) * liquid.swell.powi(2) * (1.0 - view.light.murk);
    let foam = foam.mix(PLANKTON, shining);
    let (focus, white) = (camera.focus(), (0.2 + 0.6 * view.conditions.wind.abs()) * liquid.swell + 0.2 * shining);
    let way = view.conditions.wind.signum() as i32;
    let half = camera.unproject(view.width(), camera.horizon()).x - focus.x;
    let (left, nearest) = (((focus.x - half) / PATCH.0) as i32 - 1, (((focus.y - 9.0) / PATCH.1) as i32).max(1));
    for (column, row) in Rect::new(left, nearest, (2.0 * half / PATCH.0) as i32 + 3, 21).points() {
        let (life, age) = view.cycle(column * 131 + row, 4.2);
        let luck = |seed: u32| grain(column, row * 997 + life, seed);
        let x = (column as f32 + luck(1)) * PATCH.0 + view.conditions.wind * age * 1.6;
        let seen = camera.project(Point::new(x, (row as f32 + luck(2)) * PATCH.1 - age * 0.8));
        let ((x, y), size) = (seen.pixel(), wave(age / 2.0) * seen.scale * seen.scale * (0.6 + 0.4 * liquid.swell));
        let reach = (size * blend(12.0, 26.0, luck(3))) as i32;
        if reach < 2 || !frame.bounds().pad(-reach, 0).contains(x, y) {
            continue;
        }
        let ridge = if luck(4) < white { foam.faded(0.9) } else { view.light.sky().faded(0.5) };
        let tiers = (size * 5.0) as i32 + 1;
        let half_width = |tier: i32| reach * (tiers - tier) * (tiers - tier) / (tiers * tiers) + 1;
        for tier in 0..tiers {
            let (outer, inner) = (half_width(tier), if tier + 1 < tiers { half_width(tier + 1) } else { 0 });
            // The windward back is long and the lee face short, and foam spills only from the top.
            let span = |from: i32, to: i32, down: i32| {
                Rect::new(x + (from * way).min(to * way), y - tier + down, to - from, 1)
            };
            frame.fill(span(2 - outer, outer / 2 + 2, 1), face);
            frame.fill(span(-outer, 1 - inner, 0), ridge.faded(0.3 + 0.7 * (tier + 1) as f32 / tiers as f32));
            if tier + 2 >= tiers {
                frame.fill(span(-inner, outer / 2 + 2, 0), ridge);
            }
        }
    }
}

/// Breakers that follow the waterline out over the flats as the tide falls.
#[derive(Clone, Debug)]
pub(crate) struct Surf {
    /// For each metre of the shore, the charted depth at each metre out.
    profiles: Vec<[f32; FLATS]>,
    tide_range: f32,
}

impl Surf {
    /// Only a tidal water has any.
    pub(crate) fn new(water: &Water) -> Option<Self> {
        let profile = |x: usize| std::array::from_fn(|y| water.cell(Point::new(x as f32, y as f32)).depth);
        let profiles = (0..=water.length() as usize).map(profile);
        (water.tide_range > 0.0).then(|| Self { profiles: profiles.collect(), tide_range: water.tide_range })
    }

    /// Metres of flats that `tide` leaves bare at `x`.
    fn waterline(&self, x: f32, tide: f32) -> f32 {
        let edge = AWASH - self.tide_range * tide;
        let at = |metre: usize| {
            let depths = &self.profiles[metre.min(self.profiles.len() - 1)];
            match depths.iter().position(|&depth| depth > edge) {
                Some(0) => 0.0,
                Some(out) => out as f32 - 0.5 + (edge - depths[out - 1]) / (depths[out] - depths[out - 1]),
                None => FLATS as f32,
            }
        };
        blend(at(x as usize), at(x as usize + 1), x - (x as usize) as f32)
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View) {
        const BREAKERS: i32 = 3;
        /// Rows that a breaker runs before it dies.
        const RUN: f32 = 32.0;
        let (camera, foam) = (view.camera, foam(view));
        let mut row = camera.feet().1;
        for x in (0..view.width()).step_by(2) {
            let along = camera.unproject(x, row).x;
            let out = self.waterline(along.max(0.0), view.conditions.tide).max(0.4);
            // Following the last column's row keeps the line in perspective, and easing keeps it unbroken.
            let wanted = camera.project(Point::new(along, out)).pixel().1;
            row = if x == 0 { wanted } else { row + (wanted - row).clamp(-2, 2) };
            let (lag, ragged) = (noise(along / 4.4, 0.0, 61), noise(along * 2.3, view.seconds * 0.5, 62));
            for breaker in 0..BREAKERS {
                let age = part(view.seconds / 8.0 + lag * 0.3 + breaker as f32 / BREAKERS as f32);
                let (crest, body) = (row - (RUN * (1.0 - age).powi(2)) as i32, wave(age / 2.0) * (ragged + lag));
                let depth = (body * 2.2) as i32;
                frame.fill(Rect::new(x, crest - depth, 2, depth + 1), foam.faded(body.min(1.0) * 0.9));
                frame.fill(Rect::new(x, crest - depth * 3, 2, depth * 2), foam.faded(0.2));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shipped_waters;

    #[test]
    fn the_ebb_bares_the_mud_flats_and_not_the_channel() {
        let surf = shipped_waters().iter().find_map(Surf::new).unwrap();
        assert_eq!(surf.waterline(14.0, 1.0), 0.0);
        assert!(surf.waterline(14.0, -1.0) > 6.0 && surf.waterline(80.0, -1.0) < 1.0);
    }
}
