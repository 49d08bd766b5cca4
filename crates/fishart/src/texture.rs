//! What each family's skin is made of: silver, plates, glass, sand, or the dark with rows of lights.

use base::Family;
use canvas::{Canvas, Colour, Rect, grain, hex, noise};

use crate::dye::SAND;
use crate::lens::Lens;
use crate::palette::{Colours, MOSS, SUN};
use crate::pattern::{Mark, Place};
use crate::skin::Column;

const PHOTOPHORE: Colour = hex(0x8cfcf0);
/// Below this many pixels to a unit a texture would be noise, and only the colours are left.
const FINEST: f32 = 0.24;

pub(crate) struct Texture<'a> {
    pub family: Family,
    pub seed: u32,
    pub lens: &'a Lens,
    pub colours: &'a Colours,
}

impl Texture<'_> {
    /// `colour` with the family's texture on it. `station` is the figure's x.
    pub(crate) fn over(&self, colour: Colour, place: Place, station: f32, mark: Mark) -> Colour {
        match self.family {
            // The skull is pale, so a pattern is dark on it whatever it is on the body.
            Family::Marsh if place.along < 0.0 && mark != Mark::Full => self.skull(place, station),
            Family::Marsh if place.along < 0.0 => self.colours.skin[0],
            _ if self.lens.scale() < FINEST => colour,
            Family::Pond | Family::Sea => colour,
            Family::River if mark == Mark::Bare => self.silver(colour, place),
            Family::River => colour,
            Family::Marsh => self.plates(colour, place, station),
            Family::Lake => self.glass(colour, place, mark),
            Family::Estuary => self.sand(colour, place, station, mark),
        }
    }

    /// A length in whole pixels.
    fn pixels(&self, units: f32, least: i32) -> i32 {
        ((units * self.lens.scale() + 0.5) as i32).max(least)
    }

    /// Slanting flashes, as on a blade.
    fn silver(&self, colour: Colour, place: Place) -> Colour {
        let slant = (place.pixel.0 + place.pixel.1).rem_euclid(self.pixels(34.0, 8));
        let width = self.pixels(4.0, 1);
        let flashes = slant < width || slant == width + self.pixels(2.0, 1);
        if flashes && place.along > 0.0 && place.down > 0.3 { colour.mix(Colour::WHITE, 0.6) } else { colour }
    }

    /// A shield of bone, with a seam behind the eye.
    fn skull(&self, place: Place, station: f32) -> Colour {
        let [shadow, middle, light] = self.colours.armour;
        let colour = match place.down {
            ..0.2 => light,
            ..0.62 => middle,
            _ => middle.mix(shadow, 0.6),
        };
        let behind_seam = (place.from_eye - 8.0 + (place.down - 0.35).abs() * 9.0) * self.lens.scale();
        let on_cheek = behind_seam > 0.0 && ((place.down - 0.45) * place.girth).abs() < 0.5;
        let pitted = self.lens.is_large() && station > 4.0 && grain(place.pixel.0, place.pixel.1, self.seed) < 0.05;
        if self.lens.is_detailed() && ((0.0..1.0).contains(&behind_seam) || on_cheek || pitted) {
            colour.mix(self.colours.outline, if pitted { 0.25 } else { 0.45 })
        } else {
            colour
        }
    }

    /// Rows of slanting plates, and moss along the back.
    fn plates(&self, colour: Colour, place: Place, station: f32) -> Colour {
        if let Some(moss) = self.moss(place, station) {
            return moss;
        }
        let pitch = self.pixels(10.0, 4);
        let rows = (place.girth / pitch as f32 / 1.1).round().clamp(2.0, 5.0);
        let (row, into_row) = ((place.down * rows) as i32, (place.down * rows).fract() * place.girth / rows);
        let across = (place.pixel.0 + row * pitch / 2 + (into_row * 0.4) as i32).rem_euclid(pitch);
        if across == 0 || row > 0 && into_row < 1.0 {
            colour.mix(self.colours.outline, 0.42)
        } else if across == 1 || into_row < 2.0 && self.lens.is_large() {
            colour.mix(SUN, 0.14)
        } else {
            colour
        }
    }

    fn moss(&self, place: Place, station: f32) -> Option<Colour> {
        /// In the figure's units: the most that it grows down the flank, and that a drip adds.
        const DEEPEST: (f32, f32) = (9.3, 3.5);
        /// The share of the back that has none.
        const BARE: f32 = 0.38;
        let below_back =
            Some(place.down * place.girth / self.lens.scale()).filter(|&units| units < DEEPEST.0 + DEEPEST.1)?;
        let growth =
            Some((noise(station / 11.0, 0.0, self.seed) - BARE) / (1.0 - BARE)).filter(|&growth| growth > 0.0)?;
        let drip = grain(place.pixel.0 / self.pixels(2.0, 1), 0, self.seed);
        let [shadow, middle, light] = MOSS;
        match below_back / (growth * DEEPEST.0 + drip * DEEPEST.1) {
            ..0.35 => Some(light),
            ..0.75 => Some(middle),
            ..1.0 => Some(shadow),
            _ => None,
        }
    }

    /// The backbone and ribs show through, under a frost of fine specks.
    fn glass(&self, colour: Colour, place: Place, mark: Mark) -> Colour {
        let off_spine = ((place.down - 0.47) * place.girth).abs();
        let on_rib = (place.pixel.0 + (off_spine * 0.5) as i32).rem_euclid(self.pixels(7.0, 3)) == 0;
        let is_bone = off_spine < self.pixels(1.6, 1) as f32 / 2.0 || on_rib && off_spine < place.girth * 0.24;
        let cell = self.pixels(5.0, 3);
        let (x, y) = (place.pixel.0, place.pixel.1 + place.pixel.0.div_euclid(cell) * 2);
        let is_speck = x.rem_euclid(cell) == 0 && y.rem_euclid(cell) == 0 && grain(x, y, self.seed) < 0.75;
        if is_bone && place.along > 0.02 {
            if mark == Mark::Full { colour.mix(Colour::WHITE, 0.3) } else { colour.mix(self.colours.outline, 0.3) }
        } else if is_speck && place.down < 0.42 {
            colour.mix(if mark == Mark::Full { Colour::WHITE } else { self.colours.mark }, 0.85)
        } else {
            colour
        }
    }

    /// Drifts of sand over the back, and grains everywhere.
    fn sand(&self, colour: Colour, place: Place, station: f32, mark: Mark) -> Colour {
        let drift = noise(station / 6.0, place.down * place.girth / self.lens.scale() / 5.0, self.seed);
        let colour = match mark {
            Mark::Bare if drift > 0.62 && place.down < 0.5 => colour.mix(SAND, 0.55),
            Mark::Bare if drift < 0.33 && (0.3..0.78).contains(&place.down) => colour.mix(self.colours.skin[1], 0.6),
            _ => colour,
        };
        match grain(place.pixel.0, place.pixel.1, self.seed) {
            _ if !self.lens.is_detailed() => colour,
            ..0.07 => colour.mix(self.colours.outline, 0.22),
            0.94.. => colour.mix(SUN, 0.45),
            _ => colour,
        }
    }

    /// A sea fish's lights, each on whole pixels so that they are all one shape.
    pub(crate) fn light_up(&self, canvas: &mut Canvas, columns: &[Column], from_station: f32) {
        if self.family != Family::Sea {
            return;
        }
        let (pitch, size) = (self.pixels(7.5, 2) as usize, self.pixels(2.6, 1));
        let lit = columns.iter().rev().filter(|column| column.station > from_station).step_by(pitch);
        for column in lit.filter(|column| column.bottom - column.top > 2 * size + 1) {
            let girth = column.bottom - column.top;
            let lowest = column.bottom - size - (girth / 9).max(1);
            let rows = if girth as f32 > 34.0 * self.lens.scale() && self.lens.is_detailed() { 2 } else { 1 };
            for row in 0..rows {
                let lamp = Rect::new(column.x - size / 2, lowest - row * (2 * size + 1), size, size);
                if self.lens.is_detailed() {
                    let halo =
                        |_, _, below: Colour| if below == Colour::CLEAR { below } else { below.mix(PHOTOPHORE, 0.2) };
                    [lamp.pad(-1, 0), lamp.pad(0, -1)].into_iter().for_each(|area| canvas.recolour(area, halo));
                }
                canvas.ellipse(lamp, PHOTOPHORE);
                if size > 1 {
                    canvas.dot(lamp.x + size / 2, lamp.y + (size - 1) / 2, Colour::WHITE);
                }
            }
        }
    }
}
