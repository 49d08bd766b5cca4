//! The body, column by column: a dark back and a pale belly, scales, markings, the gill cover and a wet gleam.

use base::{Family, Pattern, Tier};
use canvas::{Canvas, Colour, hex};

use crate::Fish;
use crate::figure::Figure;
use crate::lens::Lens;
use crate::palette::{Colours, SUN};
use crate::pattern::{Mark, Markings, Place};
use crate::scales::Scales;
use crate::texture::Texture;

/// Where each tone of the skin gives way to the next, from back to belly.
const TONE_ENDS: [f32; 4] = [0.11, 0.32, 0.56, 0.74];
/// What the water throws back onto the underside.
const UNDERLIGHT: Colour = hex(0x6c6ca8);

pub(crate) struct Column {
    pub x: i32,
    /// The figure's x.
    pub station: f32,
    pub top: i32,
    pub bottom: i32,
}

struct Skin<'a> {
    fish: Fish,
    figure: &'a Figure,
    lens: &'a Lens,
    colours: &'a Colours,
    markings: Markings,
    texture: Texture<'a>,
    /// At the gill, in the figure's units.
    head_depth: f32,
}

pub(crate) fn paint(canvas: &mut Canvas, fish: Fish, figure: &Figure, lens: &Lens, colours: &Colours) {
    let (nape, throat) = figure.edges(figure.plan.gill);
    let markings = Markings::new(fish, figure, lens);
    let texture = Texture { family: fish.look.family, seed: fish.seed, lens, colours };
    let skin = Skin { fish, figure, lens, colours, markings, texture, head_depth: throat - nape };
    let bold = fish.look.pattern == Pattern::Scales;
    let scales = Scales::new(if bold { 2.5 + lens.scale() * 6.5 } else { 2.0 + lens.scale() * 3.6 });
    let columns = columns(figure, lens);
    for column in &columns {
        let drop = lens.drop_at(column.station).round() as i32;
        let girth = (column.bottom - column.top) as f32;
        for y in column.top..column.bottom {
            let down = ((y - column.top) as f32 + 0.5) / girth;
            let gill = skin.gill_at(down);
            let along = (column.station - gill) / (figure.length - gill);
            let place = Place {
                pixel: (column.x, y - drop),
                along,
                from_eye: column.station - figure.plan.eyes[0].0,
                down,
                girth,
                facet: scales.at(column.x, y - drop),
            };
            canvas.set(column.x, y, skin.colour(place, column.station));
        }
        if column.station < figure.length - 3.0 {
            for y in [column.top - 1, column.bottom] {
                let fin = canvas.get(column.x, y);
                if fin != Colour::CLEAR {
                    canvas.set(column.x, y, fin.mix(colours.outline, 0.5));
                }
            }
        }
    }
    skin.texture.light_up(canvas, &columns, figure.plan.gill - 8.0);
}

pub(crate) fn columns(figure: &Figure, lens: &Lens) -> Vec<Column> {
    let (wrist, nose) = (lens.project((figure.length, 0.0)).0, lens.project(figure.back[0]).0);
    let column = |x| {
        let station = lens.x_of(x);
        let (back, belly) = figure.edges(station);
        let (top, bottom) = (lens.project((station, back)).1, lens.project((station, belly)).1);
        let middle = ((top + bottom) / 2.0) as i32;
        Column { x, station, top: (top.round() as i32).min(middle), bottom: (bottom.round() as i32).max(middle + 1) }
    };
    let mut columns: Vec<_> = (wrist.round() as i32..nose.round() as i32).map(column).collect();
    // A curve that just grazes a row leaves a one-pixel pimple.
    for at in 1..columns.len().saturating_sub(1) {
        let (before, after) = (&columns[at - 1], &columns[at + 1]);
        let (top, bottom) = (before.top.min(after.top), before.bottom.max(after.bottom));
        let column = &mut columns[at];
        if column.bottom - column.top > 3 {
            (column.top, column.bottom) = (column.top.max(top), column.bottom.min(bottom));
        }
    }
    columns
}

impl Skin<'_> {
    /// Any other skin is its family's texture alone.
    fn has_scales(&self) -> bool {
        matches!(self.fish.look.family, Family::Pond | Family::River)
    }

    /// The gill cover's edge, which bulges tailward.
    fn gill_at(&self, down: f32) -> f32 {
        self.figure.plan.gill - self.head_depth * 1.05 * (down - 0.55) * (down - 0.55)
    }

    fn colour(&self, place: Place, station: f32) -> Colour {
        let tone = self.tone(place, station);
        let mark = self.markings.at(place);
        let mut colour = self.marked(tone, mark);
        if self.lens.is_detailed() {
            colour = self.textured(colour, place, mark);
        }
        colour = self.texture.over(colour, place, station, mark);
        if self.lens.is_detailed() {
            colour = self.gilled(colour, place, station);
        }
        if (1.0 - place.down) * place.girth < (place.girth * 0.07).max(1.0) && place.girth > 4.0 {
            colour = colour.mix(self.colours.skin[2].mix(UNDERLIGHT, 0.4), 0.35);
        }
        colour.mix(SUN, self.gleam(place, station))
    }

    /// On the body a whole scale takes one tone, so that the bands meet in scallops and need no dither.
    fn tone(&self, place: Place, station: f32) -> usize {
        let scaled = self.has_scales()
            && place.along > 0.0
            && (self.lens.is_large() || self.lens.is_detailed() && place.girth > 14.0);
        let pull = if self.lens.is_large() { 0.8 } else { 0.45 };
        let down = match scaled {
            true => place.down + place.facet.to_centre.1 as f32 * pull / place.girth,
            // The cheek swells into the light between the mouth and the gill.
            false if place.along < 0.0 => {
                let share = station / self.figure.plan.gill;
                place.down + (1.1 * share * share * (1.0 - share) - 0.05) * (place.down * 2.5).min(1.0)
            }
            false => place.down,
        };
        TONE_ENDS.iter().filter(|&&end| down > end).count()
    }

    fn marked(&self, tone: usize, mark: Mark) -> Colour {
        let Colours { skin, accent, outline, .. } = *self.colours;
        let pale = self.colours.has_pale_marks();
        match mark {
            Mark::Bare => skin[tone],
            Mark::Full => self.colours.mark.mix(skin[tone], if pale && tone < 2 { 0.3 } else { 0.16 }),
            Mark::Faint => self.colours.mark.mix(skin[tone], 0.6),
            Mark::Border if self.fish.look.pattern == Pattern::Belly => accent[1],
            Mark::Border if pale => skin[tone.saturating_sub(1)].mix(outline, 0.2),
            Mark::Border => skin[(tone + 1).min(4)].mix(SUN, 0.25),
            Mark::Cloak => skin[tone.saturating_sub(1)].mix(outline, if tone == 0 { 0.3 } else { 0.08 }),
            Mark::Blaze => Colour::WHITE.mix(skin[4], if tone < 4 { 0.25 } else { 0.55 }),
        }
    }

    /// A rare fish has a blush of its accent along the side, and a rarer one takes it on toward the tail.
    fn lustre(&self, colour: Colour, place: Place) -> Colour {
        let accent = self.colours.accent;
        let steps = (place.along * 4.0 - 1.2 - place.facet.to_centre.0 as f32 * 0.1).floor().max(0.0);
        match self.fish.tier {
            Tier::Legend if place.facet.glint && (0.15..0.6).contains(&place.down) => {
                colour.mix(self.colours.light, 0.45)
            }
            Tier::Epic | Tier::Legend if steps > 0.0 => colour.mix(accent[(place.down * 2.99) as usize], steps * 0.3),
            Tier::Rare if (0.56..0.72).contains(&place.down) => colour.mix(accent[2], 0.4),
            _ => colour,
        }
    }

    /// Fine scales, and a plain fish's lateral line.
    fn textured(&self, colour: Colour, place: Place, mark: Mark) -> Colour {
        if place.along < 0.0 || self.fish.look.pattern == Pattern::Scales && mark != Mark::Bare {
            return colour;
        }
        let colour = if mark == Mark::Bare { self.lustre(colour, place) } else { colour };
        if !self.has_scales() {
            return colour;
        }
        let on_midline = ((place.down - 0.44) * place.girth).abs() < 0.5;
        if self.fish.look.pattern == Pattern::Plain && on_midline && place.pixel.0 % 3 != 0 {
            colour.mix(self.colours.skin[0], 0.45)
        } else if !self.lens.is_large() || place.down > 0.85 {
            colour
        } else if place.facet.rim {
            colour.mix(self.colours.skin[0], 0.2)
        } else if place.facet.glint && (0.2..0.6).contains(&place.down) {
            colour.mix(SUN, if self.fish.tier >= Tier::Epic { 0.3 } else { 0.14 })
        } else {
            colour
        }
    }

    fn gilled(&self, colour: Colour, place: Place, station: f32) -> Colour {
        if !(0.24..0.9).contains(&place.down) {
            return colour;
        }
        let behind = (station - self.gill_at(place.down)) * self.lens.scale();
        let cheek = (station - self.gill_at(place.down) + 6.0) * self.lens.scale();
        match behind {
            -1.0..0.0 => colour.mix(self.colours.outline, 0.45),
            -2.0..-1.0 => colour.mix(SUN, 0.25),
            0.0..2.0 if self.lens.is_large() => colour.mix(self.colours.outline, 0.15),
            _ if self.lens.is_large() && (-1.0..0.0).contains(&cheek) && (0.55..0.85).contains(&place.down) => {
                colour.mix(self.colours.outline, 0.2)
            }
            _ => colour,
        }
    }

    /// A long streak and a short one on the shoulder.
    fn gleam(&self, place: Place, station: f32) -> f32 {
        let share = (station - self.figure.plan.gill) / self.figure.length;
        let row = place.down * place.girth - (place.girth * 0.13).max(1.0).floor();
        let thickness = if self.lens.is_large() && (-0.02..0.12).contains(&share) { 2.0 } else { 1.0 };
        let lit = (-0.07..0.2).contains(&share) || (0.24..0.29).contains(&share);
        if lit && (0.0..thickness).contains(&row) && place.girth > 5.0 { 0.55 } else { 0.0 }
    }
}
