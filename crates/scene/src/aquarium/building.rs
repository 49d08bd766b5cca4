//! The aquarium's masonry, ironwork and floor, and what hangs on them.

use canvas::{Canvas, Colour, Rect, grain, hex, noise, shade};
use game::PlayerView;
use game::lighthouse::Place;

use super::habitat::{Tank, waters};
use super::{Bay, DARK, FLOOR, GLASS, HEIGHT};
use crate::art::Art;

const STONE: [Colour; 6] = [DARK, hex(0x1a1c34), hex(0x282c48), hex(0x3a3e5c), hex(0x565470), hex(0x7c7084)];
const IRON: [Colour; 4] = [hex(0x101c24), hex(0x1c3840), hex(0x2c5858), hex(0x58907c)];
const BRASS: [Colour; 4] = [hex(0x4c2c20), hex(0x98642c), hex(0xd8a040), hex(0xffe8a0)];
const WOOD: [Colour; 4] = [hex(0x20141e), hex(0x38222a), hex(0x543430), hex(0x80543c)];
const LAMPLIGHT: Colour = hex(0xffc070);
const FLAGS: [Colour; 4] = [hex(0xe05048), hex(0xfff0d0), hex(0xf0c048), hex(0x5498d8)];
const BLOCK: (i32, i32) = (26, 12);
/// Pixels of frame round a pane, and from one of the long tank's mullions to the next.
const FRAME: f32 = 6.0;
const PANE: i32 = 320;
/// The row of the porch's lantern.
const LANTERN: i32 = 112;

/// Pixels by which a point lies outside the glass, whose upper corners are rounded. A legend's is an arch.
fn outside(tank: &Tank, x: i32, y: i32) -> f32 {
    let (glass, radius) = (tank.glass, if tank.is_a_legends { 84 } else { 14 });
    let aside = (glass.x + radius - x).max(x + 1 + radius - glass.right());
    let above = glass.y + radius - y;
    let beyond = if aside > 0 && above > 0 { (aside as f32).hypot(above as f32) } else { aside.max(above) as f32 };
    (beyond - radius as f32).max((y + 1 - glass.bottom()) as f32)
}

/// The whole of a hall that lies on `canvas`, clear where the glass is.
pub(super) fn bake(canvas: &mut Canvas, bay: &Bay, art: &Art) {
    let (left, right, porch) = (bay.column(bay.hall.from), bay.column(bay.hall.to), bay.column(bay.hall.tank.0));
    let (tanks, glow, middle) = (bay.tanks(canvas.bounds().pad(-40, 0)), waters(bay.kind)[1], left.midpoint(porch));
    for (x, y) in Rect::new(left, 0, right - left, HEIGHT).intersect(canvas.bounds()).points() {
        let along = x - bay.origin.0;
        let nearest = tanks.iter().map(|tank| (outside(tank, x, y), tank)).min_by(|a, b| a.0.total_cmp(&b.0));
        let lamp = (1.0 - ((x - middle) as f32).hypot(0.62 * (y - LANTERN - 30) as f32) / 105.0).max(0.0);
        let colour = match nearest {
            Some((gap, tank)) if gap <= 0.0 => pane(tank, x, y),
            _ if y >= FLOOR => flagstone(along, y, lamp),
            _ if y >= GLASS.1 => panelling(along, y, lamp),
            Some((gap, tank)) if gap <= FRAME => {
                let metal = if tank.is_a_legends { BRASS } else { IRON };
                let is_a_rivet = gap as i32 == 3 && (along + y) % 12 == 0;
                metal[if is_a_rivet { 3 } else { [0, 3, 2, 1, 1, 0, 0][gap.round() as usize] }]
            }
            _ => {
                let spill = nearest.map_or(0.0, |(gap, _)| (1.0 - gap / 44.0).max(0.0));
                masonry(along, y, 0.2 * spill + 0.5 * lamp).mix(glow, 0.04 * (5.0 * spill).round())
            }
        };
        canvas.set(
            x,
            y,
            if colour.alpha() == u8::MAX { colour.mix(LAMPLIGHT, 0.04 * (7.0 * lamp * lamp).round()) } else { colour },
        );
    }
    let mut stand = |name: &str, x: i32, foot: i32| {
        let sprite = art.sheet.get(name);
        canvas.blit(sprite, x - sprite.width() / 2, foot - sprite.height());
    };
    stand("aquarium_lantern", middle, LANTERN + 10);
    stand(if bay.hall.from == 0.0 { "aquarium_stairs" } else { "aquarium_bench" }, middle - 12, FLOOR + 6);
    stand("aquarium_fern", porch - 26, FLOOR + 8);
    (0..LANTERN - 12).step_by(3).for_each(|y| canvas.fill(Rect::new(middle, y, 1, 2), BRASS[1]));
}

/// A mullion, a gleam on the glass, or nothing.
fn pane(tank: &Tank, x: i32, y: i32) -> Colour {
    let (across, down) = (x - tank.glass.x, y - tank.glass.y);
    let bar = (across + PANE - 38) % PANE;
    let is_barred = !tank.is_a_legends && across > PANE && tank.glass.right() - x > PANE / 3;
    match (across + down / 2) % PANE {
        _ if is_barred && bar < 5 => IRON[if bar == 2 && down % 12 == 6 { 3 } else { [0, 2, 1, 1, 0][bar as usize] }],
        92..=112 | 118..=121 => Colour::WHITE.with_alpha((20 - down / 10).max(0) as u8),
        _ if outside(tank, x, y) > -3.0 => DARK.with_alpha(60),
        _ => Colour::CLEAR,
    }
}

fn masonry(x: i32, y: i32, light: f32) -> Colour {
    let course = y / BLOCK.1;
    let along = x + course % 2 * BLOCK.0 / 2;
    let edge = match (along % BLOCK.0, y % BLOCK.1) {
        (0, _) | (_, 0) => -0.2,
        (_, 1) => 0.07,
        _ => 0.0,
    };
    let face = 0.13 * grain(along / BLOCK.0, course, 1) + 0.08 * noise(x as f32 / 4.0, y as f32 / 3.0, 2);
    shade(&STONE, 0.1 + 0.14 * y as f32 / FLOOR as f32 + face + edge + light, x, y)
}

/// Under a brass rail.
fn panelling(x: i32, y: i32, lamp: f32) -> Colour {
    match (y - GLASS.1, x % 40) {
        (row @ 0..4, _) => BRASS[[3, 2, 1, 0][row as usize]],
        (4 | 26.., _) | (7, 3..37) | (7..23, 3) => WOOD[0],
        (23, 3..37) | (7..23, 36) => WOOD[2],
        _ => shade(&WOOD, 0.25 + 0.2 * noise(x as f32 / 16.0, y as f32, 3) + 0.5 * lamp, x, y),
    }
}

/// Courses of polished stone, deeper as they come nearer.
fn flagstone(x: i32, y: i32, lamp: f32) -> Colour {
    let course = |y: i32| ((y - FLOOR + 12) as f32).sqrt() as i32;
    let (length, along) = (18 + 6 * course(y), x + 29 * course(y));
    let is_a_joint = course(y) != course(y - 1) || along % length == 0;
    let face = if is_a_joint { -0.14 } else { 0.1 * grain(along / length, course(y), 4) };
    shade(&STONE, 0.33 + face + 0.5 * lamp - 0.3 * (y - FLOOR) as f32 / (HEIGHT - FLOOR) as f32, x, y)
}

/// A plate on the rail for each place, which is brass once it is taken, and flags over a hall that is full.
pub(super) fn paint_fittings(frame: &mut Canvas, bay: &Bay, game: PlayerView, art: &Art, beat: u32) {
    let (top, width) = (bay.origin.1, frame.width());
    for place in bay.hall.places.iter().filter(|place| (-60..width + 60).contains(&bay.column(place.at))) {
        let (x, is_taken) = (bay.column(place.at), game.exhibit(place.species).is_some());
        let half = if place.is_a_legends { 26 } else { 10 };
        let plate = Rect::new(x - half, top + GLASS.1 + 10, 2 * half, 11);
        let [edge, dark, face, light] = if is_taken { BRASS } else { [WOOD[0], WOOD[0], STONE[1], STONE[3]] };
        let is_read = is_looked_at(game, place);
        frame.outline(plate.inset(-1), if is_read { BRASS[3] } else { edge });
        frame.fill(plate, face);
        frame.fill(Rect { h: 1, ..plate }, light);
        [(3, 4), (5, 7)].into_iter().for_each(|(margin, row)| {
            frame.fill(Rect { h: 1, ..plate.pad(margin, 0).shift(0, row) }, dark);
        });
        if place.is_a_legends {
            let crest = art.sheet.get("aquarium_crest");
            let dull = |colour: Colour| if is_taken { colour } else { colour.mix(STONE[1], 0.65) };
            frame.blit_with(crest, x - crest.width() / 2, top + GLASS.0 + 9 - crest.height(), dull);
        }
    }
    let tank = bay.glass(bay.hall.tank);
    let is_full = game.is_hall_full(bay.hall.water);
    for x in (tank.x.max(-10)..tank.right().min(width)).filter(|_| is_full) {
        let along = x - tank.x;
        let y = top + GLASS.0 + 9 - (along % 160 - 80).pow(2) / 420;
        frame.dot(x, y, WOOD[0]);
        let flutter = (beat as f32 / 30.0 + (along / 16) as f32).sin();
        let length = 11 - 2 * (along % 16 - 8).abs() + flutter.round() as i32;
        let cloth = FLAGS[(along / 16) as usize % FLAGS.len()];
        frame.fill(Rect::new(x, y + 1, 1, length), if along % 16 > 8 { cloth.mix(DARK, 0.25) } else { cloth });
    }
}

/// Whether an angler has stopped at `place`.
pub(super) fn is_looked_at(game: PlayerView, place: &Place) -> bool {
    game.angler_ids().filter_map(|who| game.of(who).visitor()).any(|it| it.speed == 0.0 && place.is_seen_from(it.x))
}

/// The polished floor gives back the tanks, foreshortened and a little unsteady. `top` is the picture's first row.
pub(super) fn reflect(frame: &mut Canvas, top: i32, beat: u32) {
    let (width, rows) = (frame.width() as usize, HEIGHT - FLOOR);
    let (above, floor) = frame.pixels_mut().split_at_mut((top + FLOOR) as usize * width);
    for (down, row) in (0..rows).zip(floor.chunks_exact_mut(width)) {
        let source = (top + FLOOR - 1 - 2 * down) as usize * width;
        let shift = (1.5 + (down as f32 / 40.0).min(1.4) * (down as f32 * 0.9 + beat as f32 / 24.0).sin()) as usize;
        let share = (124 - 124 * down / rows) as u32 * if down % 2 == 0 { 8 } else { 7 } / 8;
        for (pixel, &mirrored) in row.iter_mut().zip(&above[source + shift..]) {
            *pixel = pixel.mix_256(mirrored, share);
        }
    }
}
