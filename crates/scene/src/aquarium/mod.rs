//! `Aquarium`: the halls under the lighthouse. What stands still is painted once, a slice at a time as it comes into view.

mod building;
mod habitat;
mod plants;
mod residents;
mod visitors;

use std::collections::BTreeMap;

use base::{SpeciesId, WaterKind};
use canvas::{Canvas, Colour, Rect, hex};
use game::lighthouse::{Hall, Place};
use game::{AnglerId, PlayerView};
use scenery::PIXELS_PER_METRE;
use world::Point;

use self::habitat::Tank;
pub use self::visitors::CURATOR;
use self::visitors::Visitors;
use crate::art::Art;
use crate::px::{ease, px};
use crate::stage::Stage;
use crate::{Role, Staging};

/// The picture is this high, and lies in the middle of a taller frame. The other rows are counted from its top.
const HEIGHT: i32 = 360;
const GLASS: (i32, i32) = (34, 216);
const FLOOR: i32 = 244;
const FEET: i32 = 278;
const SLICE: i32 = 128;
/// Slices that are kept beyond each side of the frame.
const SPARE_SLICES: i32 = 4;
const DARK: Colour = hex(0x0e1020);
/// Rows behind the angler's path at which the door stands on the beach.
const DOOR_BACK: f32 = 2.0;

/// The water, and the building with holes for the glass.
struct Slice {
    behind: Canvas,
    before: Canvas,
}

/// A hall in the columns of a picture.
struct Bay<'a> {
    hall: &'a Hall,
    kind: WaterKind,
    /// The column of the entrance, and the picture's first row.
    origin: (i32, i32),
}

pub(crate) struct Aquarium {
    halls: Vec<Hall>,
    slices: BTreeMap<i32, Slice>,
    /// Metres from the entrance to the middle of the view.
    focus: f32,
    visitors: Visitors,
    /// Where each fish in view was last painted.
    shown: Vec<(SpeciesId, Rect)>,
}

fn pixels(metres: f32) -> i32 {
    (metres * PIXELS_PER_METRE).round() as i32
}

impl Bay<'_> {
    fn column(&self, metres: f32) -> i32 {
        self.origin.0 + pixels(metres)
    }

    fn glass(&self, (from, to): (f32, f32)) -> Rect {
        Rect::new(self.column(from), self.origin.1 + GLASS.0, pixels(to) - pixels(from), GLASS.1 - GLASS.0)
    }

    fn tank_of(&self, place: Option<&Place>) -> Tank {
        let half = Place::OF_HONOUR / 2.0 - 1.5;
        let own = place.filter(|place| place.is_a_legends).map(|place| (place.at - half, place.at + half));
        let ends = own.unwrap_or(self.hall.tank);
        Tank { glass: self.glass(ends), kind: self.kind, is_a_legends: own.is_some(), seed: ends.0 as u32 }
    }

    /// Those that are at least partly in `view`.
    fn tanks(&self, view: Rect) -> Vec<Tank> {
        let own = self.hall.places.iter().filter(|place| place.is_a_legends).map(Some);
        let tanks = own.chain([None]).map(|place| self.tank_of(place));
        tanks.filter(|tank| !tank.glass.pad(-16, 0).intersect(view).is_empty()).collect()
    }
}

/// The halls that a picture `width` wide shows.
fn bays<'a>(halls: &'a [Hall], game: PlayerView, origin: (i32, i32), width: i32) -> Vec<Bay<'a>> {
    let kind = |hall: &Hall| game.content().water(hall.water).map_or(WaterKind::Pond, |water| water.kind);
    let all = halls.iter().map(|hall| Bay { hall, kind: kind(hall), origin });
    all.filter(|bay| bay.column(bay.hall.to) >= 0 && bay.column(bay.hall.from) < width).collect()
}

fn middle_of_the_party(game: PlayerView) -> f32 {
    let place = |who| game.of(who).visitor().map_or(0.0, |visitor| visitor.x);
    place(AnglerId::FIRST).midpoint(place(AnglerId::GUEST))
}

impl Aquarium {
    pub(crate) fn new(game: PlayerView) -> Self {
        let (halls, focus) = (game.halls(), middle_of_the_party(game));
        Self { halls, slices: BTreeMap::new(), focus, visitors: Visitors::default(), shown: Vec::new() }
    }

    pub(crate) fn step(&mut self, game: PlayerView, staging: &Staging) {
        let wanted = middle_of_the_party(game);
        // The view cuts to another hall, and follows a walk.
        let share = if (wanted - self.focus).abs() > 8.0 { 1.0 } else { 0.25 };
        ease(&mut self.focus, wanted, share);
        self.visitors.step(game, staging);
    }

    /// The column of the entrance and the picture's first row, in a `frame`.
    fn origin(&self, frame: Rect) -> (i32, i32) {
        let length = pixels(self.halls.last().map_or(0.0, |hall| hall.to));
        (-(pixels(self.focus) - frame.w / 2).min(length - frame.w).max(0), (frame.h - HEIGHT) / 2)
    }

    pub(crate) fn feet_of(&self, role: Role, frame: Rect) -> Option<(i32, i32)> {
        let (x, y) = self.origin(frame);
        Some((x + pixels(self.visitors.place_of(role)?), y + FEET))
    }

    pub(crate) fn area_of(&self, species: SpeciesId) -> Option<Rect> {
        self.shown.iter().find(|(id, _)| *id == species).map(|&(_, area)| area)
    }

    /// With `calm`, only the fish and the people move.
    pub(crate) fn paint(&mut self, frame: &mut Canvas, game: PlayerView, art: &Art, clock: u32, calm: bool) {
        let (view, origin, beat) = (frame.bounds(), self.origin(frame.bounds()), if calm { 0 } else { clock });
        let in_view = -origin.0 / SLICE..=(view.w - 1 - origin.0) / SLICE;
        self.slices.retain(|nth, _| (in_view.start() - SPARE_SLICES..=in_view.end() + SPARE_SLICES).contains(nth));
        frame.fill(Rect { h: origin.1, ..view }, DARK);
        frame.fill(Rect { y: origin.1 + HEIGHT, ..view }, DARK);
        for nth in in_view.clone() {
            let slice = self.slices.entry(nth).or_insert_with(|| bake(&self.halls, game, art, nth));
            frame.blit(&slice.behind, origin.0 + nth * SLICE, origin.1);
        }
        let bays = bays(&self.halls, game, origin, view.w);
        self.shown.clear();
        for bay in &bays {
            let tanks = bay.tanks(view);
            tanks.iter().for_each(|tank| frame.clipped(tank.glass, |frame| tank.paint_light(frame, art, game, beat)));
            self.shown.extend(residents::paint(frame, bay, game, art, clock));
            tanks.iter().for_each(|tank| frame.clipped(tank.glass, |frame| tank.paint_foreground(frame, beat)));
        }
        for (nth, slice) in self.slices.range(in_view) {
            frame.blit(&slice.before, origin.0 + nth * SLICE, origin.1);
        }
        bays.iter().for_each(|bay| building::paint_fittings(frame, bay, game, art, beat));
        building::reflect(frame, origin.1, beat);
        self.visitors.paint(frame, &bays, game, art, clock);
    }
}

fn bake(halls: &[Hall], game: PlayerView, art: &Art, nth: i32) -> Slice {
    let (mut behind, mut before) = (Canvas::new(SLICE, GLASS.1), Canvas::new(SLICE, HEIGHT));
    before.fill(before.bounds(), DARK);
    for bay in bays(halls, game, (-nth * SLICE, 0), SLICE) {
        for tank in bay.tanks(behind.bounds()) {
            behind.clipped(tank.glass, |canvas| tank.bake(canvas));
        }
        building::bake(&mut before, &bay, art);
    }
    Slice { behind, before }
}

/// The stair-house on the beach, by which the aquarium is entered.
pub(crate) fn paint_door(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    let lighthouse = game.content().lighthouse;
    if game.water().id == lighthouse.water {
        let foot = stage.at(Point::new(lighthouse.door, 0.0)) + px(0.0, -DOOR_BACK);
        stage.stand(frame, stage.art.sheet.get("aquarium_door"), foot);
        scenery::glow(frame, (foot + px(0.0, -20.0)).whole(), 34, stage.light.darkness() - 0.2);
        if game.aquarium_has_news() {
            let bob = 1.5 * crate::px::wave(stage.clock, 60);
            stage.stand(frame, stage.art.sheet.get("sign_news"), foot + px(24.0, bob - 44.0));
        }
    }
}
