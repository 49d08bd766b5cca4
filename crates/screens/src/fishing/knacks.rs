//! The knacks on the water: the ring that closes on a bite, the glitter of a lucky place, and what each sounds like.

use audio::Cue;
use canvas::{Canvas, Colour, Rect, grain, hex};
use game::PlayerView;
use game::fishing::{KnackEvent, Recognition};
use i18n::say;

use crate::common::{Ui, species_name};

const GOLD: Colour = hex(0xffd479);
/// The ring is at its widest while a bite is this many seconds away, and turns gold within so many.
const SENSED_SECONDS: (f32, f32) = (20.0, 2.5);
/// Its half-width in pixels: closed, and at its widest.
const RING: (f32, f32) = (6.0, 38.0);
/// A circle on the water is this many times as wide as it is high.
const FLATNESS: i32 = 3;
const SPARKS: i32 = 9;
/// Steps in which a spark comes and goes.
const TWINKLE: u32 = 48;

pub(super) fn sound(event: KnackEvent) -> Cue {
    match event {
        KnackEvent::Salvaged | KnackEvent::RigSaved => Cue::Freed,
        KnackEvent::PerfectStrike | KnackEvent::Held => Cue::Knack,
        KnackEvent::SensedABite => Cue::Sensed,
        KnackEvent::SawAStranger | KnackEvent::SawARecord => Cue::Clue,
        KnackEvent::Glittered | KnackEvent::LuckyTake => Cue::Star,
    }
}

pub(super) fn show(ui: &mut Ui, game: PlayerView) {
    let camera = ui.backdrop.camera(ui.bounds, game);
    if let Some(place) = game.glitter() {
        let pixel = |across, out| camera.project(place.at.shift(across * place.radius, out * place.radius)).pixel();
        let ((left, _), (right, _), (_, top), (_, bottom)) =
            (pixel(-1.0, 0.0), pixel(1.0, 0.0), pixel(0.0, 1.0), pixel(0.0, -1.0));
        let (area, beat) = (Rect::new(left, top, right - left, bottom - top), ui.beat());
        glitter(ui.canvas, area, beat);
        ui.reserve(area);
    }
    if let Some((seconds, rig)) = game.sensed_bite().zip(game.fishing().rig) {
        let half = (RING.0 + (RING.1 - RING.0) * (seconds / SENSED_SECONDS.0).min(1.0).sqrt()) as i32;
        let colour = if seconds <= SENSED_SECONDS.1 { GOLD } else { Colour::WHITE.faded(0.7) };
        ring(ui.canvas, camera.project(rig).pixel(), half, colour);
    }
}

/// A circle that lies on the water, `half` pixels to either side of its middle.
pub(crate) fn ring(canvas: &mut Canvas, (x, y): (i32, i32), half: i32, colour: Colour) {
    rim(canvas, Rect::new(x, y, 0, 0).centred(2 * half + 1, 2 * (half / FLATNESS) + 3), colour);
}

/// The outline of the ellipse that fills `area`.
fn rim(canvas: &mut Canvas, area: Rect, colour: Colour) {
    let is_inside = |x: i32, y: i32| {
        let outward = |at: i32, size: i32| ((2 * at + 1 - size) as f32 / size as f32).powi(2);
        outward(x - area.x, area.w) + outward(y - area.y, area.h) <= 1.0
    };
    canvas.recolour(area, |x, y, below| {
        let at_the_edge = [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().any(|(dx, dy)| !is_inside(x + dx, y + dy));
        if is_inside(x, y) && at_the_edge { colour.over(below) } else { below }
    });
}

/// A golden patch of water that fills `area`.
pub(crate) fn glitter(canvas: &mut Canvas, area: Rect, beat: u32) {
    canvas.ellipse(area, GOLD.faded(0.22));
    rim(canvas, area, GOLD.faded(0.8));
    for spark in 0..SPARKS {
        let time = beat + (spark as u32 * TWINKLE) / SPARKS as u32;
        let (round, age) = ((time / TWINKLE) as i32, (time % TWINKLE) as i32);
        let within =
            |from: i32, size: i32, seed| from + (size as f32 * (0.15 + 0.7 * grain(spark, round, seed))) as i32;
        let (x, y, arm) = (within(area.x, area.w, 1), within(area.y, area.h, 2), age.min(TWINKLE as i32 - age) / 9);
        canvas.line((x - arm, y), (x + arm, y), GOLD);
        canvas.line((x, y - arm), (x, y + arm), GOLD);
        canvas.dot(x, y, Colour::WHITE);
    }
}

/// What a naturalist makes of the fish at the bait.
pub(super) fn recognition(ui: &Ui, game: PlayerView) -> Option<String> {
    Some(match game.recognised()? {
        Recognition::Stranger => ui.words.get("knack-stranger"),
        Recognition::Known { fish, is_a_record } => {
            let (name, weight) = (species_name(ui.words, game, fish.species), ui.words.weight(fish.weight));
            say!(ui.words, if is_a_record { "knack-record" } else { "knack-known" }, name = name, weight = weight)
        }
    })
}
