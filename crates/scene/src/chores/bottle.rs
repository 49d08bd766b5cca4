//! The crate of bottles on the bank, and the throw of one: corked, swung, flown, and taken under by its fish.

use canvas::{Canvas, Rect};
use content::{Facing, Gesture};
use game::PlayerView;
use world::Point;

use super::{Doer, tossed};
use crate::art::INK;
use crate::patches::paint_glint;
use crate::props::paint_hole;
use crate::px::{Px, px, wave};
use crate::spray::paint_ring;
use crate::stage::Stage;

/// Pixels from the water's edge down to the foot of the crate, which stands on the near side of the path.
const CRATE_DROP: f32 = 25.0;
/// Pixels by which a bottle's flight rises, and those that its fish swims to it and away.
const ARC: f32 = 58.0;
const SWIM: f32 = 70.0;
/// Steps for an eighth of a turn in the air.
const TUMBLE: u32 = 3;

/// The moments of a throw, in steps. Its sounds keep to the same.
pub struct BottleThrow;

impl BottleThrow {
    pub const CORKED: u32 = 14;
    pub const SWUNG: u32 = 32;
    pub const LET_GO: u32 = 50;
    pub const SPLASH: u32 = 92;
    pub const TAKEN: u32 = 150;
    pub const OVER: u32 = 190;
}

/// Where the crate is drawn.
pub fn bottle_crate_area(camera: &scenery::Camera, game: PlayerView, sheet: &canvas::Sheet) -> Option<Rect> {
    let ((x, y), sprite) = (camera.project(game.bottle_crate()?).pixel(), sheet.get("bottle_crate"));
    Some(Rect::new(x - sprite.width() / 2, y + CRATE_DROP as i32 - sprite.height(), sprite.width(), sprite.height()))
}

/// It glints until the first word has been thrown in.
pub(crate) fn paint_crate(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    let sheet = &stage.art.sheet;
    let Some(area) = bottle_crate_area(stage.camera, game, sheet) else { return };
    frame.ellipse(Rect::new(area.x - 3, area.bottom() - 4, area.w + 6, 6), INK.with_alpha(60));
    let snow = (game.now().season() == base::Season::Winter).then_some("bottle_crate_snow");
    for name in ["bottle_crate"].into_iter().chain(snow) {
        frame.blit_with(sheet.get(name), area.x, area.y, |colour| stage.light.lit(colour));
    }
    if game.word_cards().len() == 0 && !game.awaits_first_catch() {
        paint_glint(frame, stage, Px::from((area.centre().0, area.bottom())));
    }
}

/// A bottle on its way to `to`, where `shadow` comes for it. On ice it goes down a hole.
pub struct Thrown {
    pub to: Point,
    pub shadow: Canvas,
    pub on_ice: bool,
}

impl Thrown {
    /// How hard the water is struck at this `age`, if it is.
    pub(super) fn splash(&self, age: u32) -> Option<f32> {
        match age {
            BottleThrow::SPLASH => Some(0.7),
            BottleThrow::TAKEN => Some(0.35),
            _ => None,
        }
    }

    pub(super) fn paint(&self, frame: &mut Canvas, doer: Doer, age: u32) {
        let (stage, water) = (doer.stage, doer.stage.at(self.to));
        let between = |from: u32, to: u32| (age.saturating_sub(from) as f32 / (to - from) as f32).min(1.0);
        if self.on_ice {
            paint_hole(frame, stage, self.to, between(BottleThrow::TAKEN, BottleThrow::OVER));
        }
        if age >= BottleThrow::SPLASH {
            let (come, gone) =
                (between(BottleThrow::SPLASH, BottleThrow::TAKEN), between(BottleThrow::TAKEN, BottleThrow::OVER));
            let along = SWIM * (gone * gone - (1.0 - come).powi(2)) - self.shadow.width() as f32;
            let (x, y) = (water + px(along, 6.0 + wave(age, 40) - self.shadow.height() as f32 / 2.0)).whole();
            frame.blit_with(&self.shadow, x, y, |colour| colour.faded(0.6 * (2.0 * come).min(1.0) * (1.0 - gone)));
            paint_afloat(frame, stage, water, age, between(BottleThrow::TAKEN - 4, BottleThrow::TAKEN + 6));
        }
        match age {
            ..BottleThrow::SWUNG => {
                doer.act(frame, Gesture::Dip, Facing::Right, Some("prop_note_bottle"), 4 * age);
            }
            BottleThrow::SWUNG..BottleThrow::LET_GO => {
                let hand = doer.act(frame, Gesture::Wave, Facing::Front, None, age);
                doer.put(frame, &tumbling(stage, 7), hand + px(0.0, -5.0));
            }
            BottleThrow::LET_GO..BottleThrow::SPLASH => {
                let hand = doer.act(frame, Gesture::Point, Facing::Water, None, 0);
                let flown = between(BottleThrow::LET_GO, BottleThrow::SPLASH);
                doer.put(frame, &tumbling(stage, age / TUMBLE), tossed(hand, water, flown, ARC));
            }
            _ => _ = doer.act(frame, Gesture::Stand, Facing::Water, None, age),
        }
    }
}

/// It bobs with its neck out, until it has been pulled all the way `under`.
fn paint_afloat(frame: &mut Canvas, stage: &Stage, water: Px, age: u32, under: f32) {
    let lap = (age % 45) as f32 / 45.0;
    paint_ring(frame, water, 4.0 + 8.0 * lap, stage.foam().faded(0.6 * (1.0 - lap) * (1.0 - under)), 0.2);
    frame.clipped(Rect::new(0, 0, frame.width(), water.whole().1 + 1), |frame| {
        stage.stand(frame, &tumbling(stage, 1), water + px(0.0, 4.0 + 1.2 * wave(age, 34) + 12.0 * under));
    });
}

/// The bottle, turned clockwise from upright by so many eighths of a turn.
fn tumbling(stage: &Stage, eighths: u32) -> Canvas {
    let name = if eighths.is_multiple_of(2) { "prop_note_bottle" } else { "prop_note_bottle_tilted" };
    let quarter_turn = |it: Canvas, _| Canvas::from_fn(it.height(), it.width(), |x, y| it.get(y, it.height() - 1 - x));
    (0..eighths / 2 % 4).fold(stage.art.sheet.get(name).clone(), quarter_turn)
}
