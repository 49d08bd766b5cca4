//! An angler who is lying down.

use canvas::{Canvas, Colour, Rect, hex};

use super::Outfit;
use super::pose::Facing;
use crate::art::INK;
use crate::px::{Px, px, wave};
use crate::stage::Stage;

const BLANKET: [Colour; 4] = [hex(0xf0d8a8), hex(0xd85c48), hex(0xa83840), hex(0x70283c)];
const ROLL: [Colour; 2] = [hex(0xe8dcc0), hex(0xa89880)];
/// Pixels from the neck to the toes.
const LENGTH: i32 = 30;
const BREATH_STEPS: u32 = 170;

/// Only the head, with its crown to the right, and the signs of sleep that rise from it.
pub(crate) fn paint_head_on_a_pillow(frame: &mut Canvas, stage: &Stage, outfit: &Outfit, neck: Px) {
    let (head, (x, y)) = (outfit.heads[Facing::Left as usize].turned(), neck.whole());
    frame.blit_with(&head, x - 4, y - head.height() / 2, |colour| stage.lit(colour));
    for nth in 0..2 {
        let age = ((stage.clock + 70 * nth) % 140) as f32 / 140.0;
        let (x, y) = (neck + px(10.0 + 9.0 * age, -18.0 - 16.0 * age)).whole();
        frame.blit_with(stage.art.sheet.get("sign_asleep"), x, y, |colour| colour.faded(3.0 * (1.0 - age)));
    }
}

/// Under a blanket, on the `ground`.
pub(crate) fn paint_sleeper(frame: &mut Canvas, stage: &Stage, outfit: &Outfit, ground: Px) {
    let (x, y) = (ground + px(6.0, 0.0)).whole();
    frame.ellipse(Rect::new(x - LENGTH - 5, y - 3, LENGTH + 30, 7), INK.with_alpha(70));
    let roll = Rect::new(x - 1, y - 5, 20, 7);
    frame.ellipse(roll.inset(-1), stage.lit(INK));
    frame.ellipse(roll, stage.lit(ROLL[1]));
    frame.ellipse(Rect { h: 4, ..roll }, stage.lit(ROLL[0]));
    paint_head_on_a_pillow(frame, stage, outfit, Px::from((x, y - 9)));
    let breath = wave(stage.clock, BREATH_STEPS).max(0.0);
    for along in 0..=LENGTH {
        // A shoulder, a hip and the toes.
        let bump = |at: f32, width: f32| (1.0 - ((along as f32 - at) / width).powi(2)).max(0.0).sqrt();
        let humps = [(12.0 + breath) * bump(5.0, 9.0), 11.0 * bump(15.0, 10.0), 8.0 * bump(25.0, 5.4)];
        let height = humps.into_iter().fold(3.0, f32::max) as i32;
        frame.fill(Rect::new(x + 1 - along, y - height - 1, 1, height + 4), stage.lit(INK));
        for up in (-1..=height).filter(|_| (1..LENGTH).contains(&along)) {
            let is_a_stripe = along < 4 || (along + up / 5) % 7 == 2;
            let tone = if is_a_stripe { BLANKET[0] } else { BLANKET[if up > height - 4 { 1 } else { 2 }] };
            frame.dot(x + 1 - along, y - up, stage.lit(if up < 2 { tone.mix(BLANKET[3], 0.6) } else { tone }));
        }
    }
}
