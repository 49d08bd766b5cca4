//! The old fisherman's face.

use canvas::{Colour, Rect, hex, shade};
use easy_ext::ext;

use crate::common::Ui;

const SKY: [Colour; 4] = [hex(0x3f6f8c), hex(0x5a92a4), hex(0x86b8b4), hex(0xc4d8b8)];
/// Where the shut eyes and the open mouth lie on the portrait.
const EYES: (i32, i32) = (17, 25);
const MOUTH: (i32, i32) = (23, 36);
/// Steps between blinks, and in one.
const BLINK: (u32, u32) = (200, 8);
const SYLLABLE_STEPS: u32 = 7;

/// The size that his portrait fills.
pub(crate) const FISHERMAN: (i32, i32) = (56, 60);

#[ext(FishermanWidget)]
pub(crate) impl Ui<'_> {
    /// The fisherman in a frame, in the middle of `area`. He blinks, and moves his beard while `talking`.
    fn fisherman(&mut self, area: Rect, talking: bool) {
        let frame = area.centred(FISHERMAN.0, FISHERMAN.1);
        self.rounded(frame, self.theme.outline);
        let sky = frame.inset(1);
        self.canvas.recolour(sky, |x, y, _| shade(&SKY, (y - sky.y) as f32 / sky.h as f32, x, y));
        let layers = [
            ("portrait", (0, 0), true),
            ("portrait_blink", EYES, self.age % BLINK.0 >= BLINK.0 - BLINK.1),
            ("portrait_talk", MOUTH, talking && self.age / SYLLABLE_STEPS % 2 == 1),
        ];
        for (name, (x, y), _) in layers.into_iter().filter(|&(.., shown)| shown) {
            self.canvas.blit(self.art.sprites.get(name), sky.x + 1 + x, sky.y + 2 + y);
        }
    }
}
