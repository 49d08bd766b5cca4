//! The signs of the tricks that come before the hook, as they show on the water.

mod at_the_line;
mod lamp;
mod showing;

use std::f32::consts::TAU;

use base::Trick;
use canvas::{Canvas, Colour, Rect, hex};
use game::PlayerView;
use game::fishing::{Miss, Sign, Target, TrickEvent};
use world::Point;

use crate::art::INK;
use crate::line_end::paint_shadow;
use crate::px::{Px, arc, px, wave};
use crate::spray::Spray;
use crate::stage::Stage;

const SILVER: Colour = hex(0xe4f0f8);
const FIN: Colour = hex(0x2c3448);
const TARGET: Colour = hex(0xffd848);
/// Steps in which a sign comes into view.
const FADE_STEPS: f32 = 24.0;

/// The fish and their signs, which go under whatever stands in the water.
pub(crate) fn paint_submerged(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    for view in game.angler_ids().map(|who| game.of(who)) {
        view.fishing().sign.inspect(|sign| at_the_line::paint(frame, stage, sign, view.angler().position()));
    }
    game.showing().filter(|_| !game.conditions().frozen).inspect(|sign| showing::paint(frame, stage, sign));
}

/// What lies over it: the lamplight, and where to cast for a trick that has been learned.
pub(crate) fn paint_surface(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    for view in game.angler_ids().map(|who| game.of(who)) {
        view.lamplight().inspect(|&pool| lamp::paint_pool(frame, stage, pool, view.angler().position()));
    }
    let known = game.showing().filter(|sign| !game.conditions().frozen && game.knows_trick(sign.trick));
    known.and_then(|sign| sign.target).inspect(|&target| paint_target(frame, stage, target));
}

/// What flies over the water.
pub(crate) fn paint_air(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    match game.showing() {
        Some(sign) if sign.trick == Trick::BirdFeeder => showing::paint_birds(frame, stage, &sign),
        Some(sign) if sign.trick == Trick::LampSeeker => lamp::paint_moths(frame, stage, &sign),
        _ => {}
    }
}

pub(crate) fn react(event: TrickEvent, spray: &mut Spray) {
    match event {
        TrickEvent::Showed(Trick::Rooter, at) => spray.bubbles(at, 8),
        TrickEvent::Showed(Trick::Thief | Trick::Bully | Trick::BirdFeeder | Trick::Pirate, at) => {
            spray.splash(at, 0.4)
        }
        TrickEvent::Showed(_, at) | TrickEvent::Forgiven(_, at) => spray.rings(at, 0.9, 2),
        TrickEvent::Answered(Trick::Pirate, at) => spray.splash(at, 1.8),
        TrickEvent::Answered(_, at) => spray.rings(at, 1.6, 3),
        TrickEvent::Missed(_, Miss::Unanswered, at) => spray.rings(at, 1.4, 2),
        TrickEvent::Missed(.., at) => spray.splash(at, 0.8),
    }
}

/// The place `metres` from `centre`, a share of a full `turn` round it.
fn round(centre: Point, turn: f32, metres: f32) -> Point {
    let way = Px::heading(TAU * turn) * metres;
    centre.shift(way.x, way.y)
}

/// The share of a `period` that has passed at `steps`.
fn cycle(steps: u32, period: u32) -> f32 {
    (steps % period) as f32 / period as f32
}

fn appearing(sign: &Sign) -> f32 {
    (sign.steps as f32 / FADE_STEPS).min(1.0)
}

/// A fish with a trick is drawn larger than a passer-by, so that it is the one that is noticed.
fn pixels(stage: &Stage, sign: &Sign) -> f32 {
    (26.0 + 0.3 * sign.length.0).min(64.0) * stage.scale(sign.at)
}

/// A patch of `colour` that lies on the water, with a rim that wavers.
fn paint_patch(frame: &mut Canvas, stage: &Stage, Target { at, radius }: Target, colour: Colour) {
    const CORNERS: usize = 20;
    let corners: [_; CORNERS] = std::array::from_fn(|corner| {
        let swell = 1.0 + 0.05 * wave(stage.clock + 54 * corner as u32, 180);
        let rim = stage.at(round(at, corner as f32 / CORNERS as f32, radius * swell));
        (rim.x, rim.y)
    });
    frame.polygon(&corners, colour);
}

/// The shadow of the fish of `sign`, as it swims round `sign.at` at so many `metres`, once in a `lap` of steps.
fn paint_circling(frame: &mut Canvas, stage: &Stage, sign: &Sign, metres: f32, lap: u32) -> (Px, Px) {
    let turn = cycle(stage.clock, lap);
    let centre = stage.at(round(sign.at, turn, metres));
    let heading = stage.at(round(sign.at, turn + 0.02, metres)) - centre;
    paint_shadow(frame, centre, heading, pixels(stage, sign), wave(stage.clock, 44), 0.65 * appearing(sign));
    (centre, heading)
}

/// A dorsal fin that cuts the surface at `foot`, going to the right if `way` is positive.
fn paint_fin(frame: &mut Canvas, stage: &Stage, foot: Px, way: f32, height: f32) {
    let corner = |along: f32, up: f32| (foot.x + along * way.signum() * height, foot.y - up * height);
    frame.polygon(&[corner(0.9, 0.0), corner(0.1, 0.8), corner(-0.5, 1.0), corner(-0.7, 0.0)], stage.lit(FIN));
    let whole = |(x, y)| px(x, y).whole();
    frame.path([corner(0.9, 0.0), corner(0.1, 0.8), corner(-0.5, 1.0)].map(whole), stage.lit(SILVER).faded(0.8));
    frame.line(whole(corner(1.2, 0.0)), whole(corner(-1.4, 0.0)), stage.foam().faded(0.8));
}

/// The two arms of a bow wave, which trail `length` pixels behind a `nose` that goes toward `heading`.
fn paint_bow_wave(frame: &mut Canvas, stage: &Stage, nose: Px, heading: Px, length: f32) {
    const FLECKS: u32 = 9;
    let back = heading * (-1.0 / heading.length().max(0.01));
    for (fleck, side) in (0..FLECKS).flat_map(|fleck| [(fleck, -1.0), (fleck, 1.0)]) {
        let along = (fleck as f32 + cycle(stage.clock, 12)) / FLECKS as f32;
        let flat = (back + px(-back.y, back.x) * (0.45 * side)) * (length * along);
        let (x, y) = (nose + px(flat.x, 0.6 * flat.y)).whole();
        frame.fill(Rect::new(x - 1, y, 3, 1), stage.foam().faded(0.95 - 0.8 * along));
    }
}

/// A small fish this far `through` a leap of so many `pixels`, which are negative to the left.
fn paint_leaping_fry(frame: &mut Canvas, stage: &Stage, from: Px, pixels: f32, through: f32) {
    let head = from + px(pixels * through, -0.7 * pixels.abs() * arc(through));
    let tail = head + px(-3.0 * pixels.signum(), 2.5 - 5.0 * through);
    frame.line((head + px(0.0, 1.0)).whole(), (tail + px(0.0, 1.0)).whole(), INK.with_alpha(110));
    frame.line(head.whole(), tail.whole(), stage.lit(SILVER));
}

/// A ring of dashes where a cast has to land.
fn paint_target(frame: &mut Canvas, stage: &Stage, target: Target) {
    const DASHES: u32 = 10;
    for dash in 0..DASHES {
        let turn = dash as f32 / DASHES as f32 + cycle(stage.clock, 1200);
        let [from, to] = [turn, turn + 0.045].map(|turn| stage.at(round(target.at, turn, target.radius)).whole());
        frame.line((from.0, from.1 + 1), (to.0, to.1 + 1), INK.with_alpha(110));
        frame.line(from, to, TARGET);
    }
}
