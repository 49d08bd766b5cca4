//! The travel map: the country from above, with each water's landmark standing on it.

mod country;
mod landmarks;

use std::sync::OnceLock;

use base::{STEPS_PER_SECOND, Season, WaterKind};
use canvas::{Canvas, Colour, Rect, grain};

use crate::layer::Layer;
use crate::painter::Painter;
use crate::palette::{Flora, LAMPLIGHT, PLASTER, SHADOW, SLATE, SNOW, UNLIT_GLASS, WOOD};
use crate::places::sailing_boat;
use crate::view::wave;

const HOME: (i32, i32) = (112, 276);

/// One season's map.
#[derive(Clone, Debug)]
pub struct Map {
    country: Layer,
    boat: Layer,
    cloud: Layer,
    /// Places in open water, where a wavelet comes and goes.
    wavelets: Vec<(i32, i32)>,
}

impl Map {
    pub const WIDTH: i32 = 420;
    pub const HEIGHT: i32 = 300;

    /// Each is baked when it is first asked for.
    pub fn of(season: Season) -> &'static Self {
        static MAPS: [OnceLock<Map>; Season::ALL.len()] = [const { OnceLock::new() }; _];
        MAPS[season.index()].get_or_init(|| Self::bake(season))
    }

    fn bake(season: Season) -> Self {
        let flora = Flora::of(season);
        let mut painter = Painter::new(Self::WIDTH, Self::HEIGHT, &flora, 9);
        let shores = country::Shores::new();
        country::paint(&mut painter, &shores);
        landmarks::paint(&mut painter, &shores);
        let wavelets =
            painter.canvas.bounds().points().filter(|&(x, y)| grain(x, y, 5) < 0.004 && shores.at(x, y) < -5.0);
        Self {
            wavelets: wavelets.collect(),
            country: Layer::new(&painter.canvas, (0, 0)),
            boat: sailing_boat(&flora, &PLASTER),
            cloud: cloud(&flora),
        }
    }

    /// Where a water is on a map painted in `area`. Its landmark stands above this point, and a label fits below.
    pub fn position(area: Rect, kind: WaterKind) -> (i32, i32) {
        let (sheet, (x, y)) = (area.centred(Self::WIDTH, Self::HEIGHT), site(kind));
        (sheet.x + x, sheet.y + y)
    }

    /// Where home is, as [`Self::position`] has it.
    pub fn home(area: Rect) -> (i32, i32) {
        let sheet = area.centred(Self::WIDTH, Self::HEIGHT);
        (sheet.x + HOME.0, sheet.y + HOME.1)
    }

    /// Paints the map in the middle of `area`, as it looks `steps` after it was opened.
    pub fn paint(&self, frame: &mut Canvas, area: Rect, steps: u32) {
        let (sheet, seconds) = (area.centred(Self::WIDTH, Self::HEIGHT), steps as f32 / STEPS_PER_SECOND as f32);
        let by_day = |colour| if colour == LAMPLIGHT { UNLIT_GLASS } else { colour };
        let edge = sheet.intersect(area);
        frame.clipped(edge, |frame| {
            self.country.draw(frame, (sheet.x, sheet.y), by_day);
            for (index, &(x, y)) in self.wavelets.iter().enumerate() {
                let swell = wave(seconds * 0.2 + index as f32 * 0.37);
                let (x, y) = (sheet.x + x + (swell * 1.9) as i32, sheet.y + y);
                frame.path(
                    [(x - 3, y), (x - 1, y), (x, y - 1), (x + 1, y), (x + 3, y)],
                    Colour::WHITE.faded(swell * 0.6),
                );
            }
            let (x, y) = Self::position(area, WaterKind::Sea);
            self.boat.draw_bent(
                frame,
                (x, y - 3 + wave(seconds * 0.35).round() as i32),
                wave(seconds * 0.25) * 1.6,
                by_day,
            );
            for (start, row, pace) in [(340.0, 44, 2.2), (80.0, 134, 3.0), (330.0, 304, 2.6)] {
                let x = sheet.x + (start + seconds * pace) as i32 % (Self::WIDTH + 120) - 60;
                self.cloud.draw(frame, (x, sheet.y + row), by_day);
            }
        });
        for (inset, colour) in (0..).zip([WOOD[0], WOOD[4], WOOD[2], SLATE[0].faded(0.35)]) {
            frame.outline(edge.inset(inset), colour);
        }
    }
}

/// Where each water lies on the sheet.
fn site(kind: WaterKind) -> (i32, i32) {
    match kind {
        WaterKind::Pond => (70, 228),
        WaterKind::River => (143, 158),
        WaterKind::Marsh => (200, 246),
        WaterKind::Lake => (196, 80),
        WaterKind::Estuary => (298, 192),
        WaterKind::Sea => (370, 108),
    }
}

fn cloud(flora: &Flora) -> Layer {
    let mut painter = Painter::new(60, 34, flora, 0);
    painter.oval(33, 29, 46, 9, SHADOW.faded(0.45));
    for (lift, colour) in [(0, SNOW[3]), (2, Colour::WHITE)] {
        for (x, y, width, height) in [(25, 16, 48, 7), (14, 13, 14, 10), (25, 11, 18, 15), (36, 14, 14, 8)] {
            painter.oval(x, y - lift, width - lift, height, colour);
        }
    }
    painter.sprite(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_water_lies_in_water_with_room_for_its_label() {
        let shores = country::Shores::new();
        for (index, kind) in WaterKind::ALL.into_iter().enumerate() {
            let (x, y) = site(kind);
            assert!(shores.at(x, y) < 0.0, "{kind:?}");
            assert!(Rect::new(0, 0, Map::WIDTH, Map::HEIGHT).inset(45).contains(x, y));
            assert!(
                WaterKind::ALL[..index]
                    .iter()
                    .map(|&other| site(other))
                    .all(|other| (other.1 - y).abs() > 40 || (other.0 - x).abs() > 110)
            );
        }
    }

    #[test]
    fn the_map_fills_a_small_area_and_stays_inside_it() {
        let (mut frame, area) = (Canvas::new(640, 360), Rect::new(20, 30, 400, 280));
        Map::of(Season::Autumn).paint(&mut frame, area, 500);
        assert!(frame.bounds().points().all(|(x, y)| (frame.get(x, y).alpha() == 255) == area.contains(x, y)));
    }
}
