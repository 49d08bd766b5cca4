//! What edges the brook and the pond, or marks out where the pond will be.

use std::f32::consts::TAU;

use canvas::grain;
use world::{Point, PondOutline};

use super::Planter;
use super::lawn::Survey;
use crate::painter::Painter;
use crate::palette::{EARTH, PLASTER, RED_PAINT, SHADOW, SLATE, WOOD};
use crate::water::lilies;

/// Metres to each side of the jetty that are left clear.
const CASTING_ROOM: f32 = 5.0;
const RIM_PLACES: i32 = 56;
const STAKES: i32 = 18;

pub(super) fn plant(planter: &mut Planter, survey: &Survey) {
    let pond = survey.yard.pond;
    if survey.dug {
        edge(planter, pond);
    } else {
        stake_out(planter, pond);
    }
    let willow = rim(pond, 0.11).shift(1.0, 1.5);
    planter.set(willow, (130, 100), 3.0, |painter, x, y| {
        painter.oval(x + 6, y, 80, 10, SHADOW);
        painter.willow(x, y, 84);
    });
    for step in 0..22 {
        let (out, side) = (2.5 + (step * step) as f32 * 0.06, if step % 2 == 0 { -1.0 } else { 1.0 });
        fringe(planter, Point::new(survey.brook(out) + side * if out < 3.5 { 1.9 } else { 1.0 }, out), step % 3 == 0);
    }
}

/// The place on the rim after a number of `turns` from its right-hand end.
fn rim(pond: PondOutline, turns: f32) -> Point {
    let (out, aside) = (turns * TAU).sin_cos();
    let round = pond.middle.shift(aside * pond.radius.x, out * pond.radius.y);
    pond.middle.toward(round, 1.04 / pond.outward(round))
}

fn edge(planter: &mut Planter, pond: PondOutline) {
    for step in 0..RIM_PLACES {
        let place = rim(pond, (step as f32 + grain(step, 0, 1) * 0.6) / RIM_PLACES as f32);
        let near = place.y < pond.middle.y / 2.0;
        if !near || (place.x - pond.middle.x).abs() > CASTING_ROOM {
            fringe(planter, place, !near && grain(step / 3, 0, 2) < 0.55);
        }
    }
    for pad in 0..14 {
        let (turns, inward) =
            (if pad < 9 { 0.36 } else { 0.02 } + grain(pad, 0, 3) * 0.16, 0.16 + grain(pad, 0, 4) * 0.22);
        let place = rim(pond, turns).toward(pond.middle, inward);
        let scale = planter.scale(place);
        planter.set(place, (40, 14), 0.0, |painter, x, y| lilies(painter, (x, y - 2), scale, pad as usize));
    }
}

/// A clump of reeds, or a stone.
fn fringe(planter: &mut Planter, place: Point, reedy: bool) {
    let scale = planter.scale(place);
    let sized = move |pixels: i32| (pixels as f32 * scale) as i32;
    planter.set(place, (40, 44), if reedy { 9.0 } else { 0.0 }, |painter, x, y| {
        let (size, blades) = (painter.whole(9, 18), painter.flora.reeds);
        if reedy {
            painter.every(2, (x - sized(8), x + sized(8)), |painter, x| {
                let height = painter.whole(16, 36);
                painter.reed(x, y, sized(height));
            });
        } else {
            painter.tuft(x + sized(size) / 2, y, sized(11), &blades);
            painter.boulder(x, y + 2, sized(size));
        }
    });
}

fn stake_out(planter: &mut Planter, pond: PondOutline) {
    for stake in 0..STAKES {
        let place = rim(pond, stake as f32 / STAKES as f32);
        let height = (20.0 * planter.scale(place)) as i32;
        planter.set(place, (20, 24), 0.0, |painter, x, y| {
            painter.oval(x + 2, y, 8, 2, SHADOW);
            painter.post(x - 1, y, 3, height, &WOOD);
            let (top, cloth) = (y - height + 2, if stake % 2 == 0 { RED_PAINT } else { PLASTER });
            painter.surface(&[(x + 2, top), (x + 9, top + 3), (x + 2, top + 6)], &cloth, |_, _| 0.66);
        });
    }
    planter.set(pond.middle.shift(-2.5, -3.0), (60, 44), 0.0, spade);
}

/// The first few spits of earth, with the spade left standing in them.
fn spade(painter: &mut Painter, x: i32, y: i32) {
    let earth = painter.flora.or_snow(EARTH);
    painter.oval(x - 17, y, 22, 7, EARTH[0]);
    painter.surface(&[(x - 8, y + 2), (x + 2, y - 9), (x + 10, y - 10), (x + 23, y + 2)], &earth, |column, row| {
        0.42 - (column - x) as f32 * 0.012 + grain(column / 2, row, 1) * 0.2
    });
    painter.fill(x + 3, y - 15, 6, 7, SLATE[4]);
    painter.post(x + 5, y - 15, 2, 18, &WOOD);
    painter.beam(x + 3, y - 34, 6, 2, &WOOD);
}
