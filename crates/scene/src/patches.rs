//! The patches of the bank that can be foraged.

use canvas::{Canvas, Colour};
use game::valley::Patch;

use crate::px::{Px, px};
use crate::stage::Stage;

/// Rows nearer to the viewer than the angler walks.
const FORWARD: f32 = 24.0;
/// Steps between the glints of a ripe patch, and in one.
const GLINT: (u32, u32) = (110, 30);

pub(crate) fn paint_patch(frame: &mut Canvas, stage: &Stage, patch: &Patch) {
    let (ground, ripe) = (patch.forage.ground, patch.ready_at.is_none());
    let (sprite, foot) =
        (&stage.art.patches[ground.index()][usize::from(ripe)], stage.at(patch.place) + px(0.0, FORWARD));
    stage.stand(frame, sprite, foot);
    if ripe {
        paint_glint(frame, stage, foot);
    }
}

/// Twinkles over whatever stands at `foot`, to say that it can be gathered.
pub(crate) fn paint_glint(frame: &mut Canvas, stage: &Stage, foot: Px) {
    let age = stage.clock % GLINT.0;
    if age < GLINT.1 {
        let (x, y) = (foot + px((stage.clock / GLINT.0 % 3) as f32 * 8.0 - 8.0, -16.0)).whole();
        let arm = (age.min(GLINT.1 - age) / 5) as i32;
        frame.line((x - arm, y), (x + arm, y), Colour::WHITE);
        frame.line((x, y - arm), (x, y + arm), Colour::WHITE);
    }
}
