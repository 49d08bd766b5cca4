//! People's faces.

use canvas::{Colour, Rect, hex, shade};
use content::Mood;
use easy_ext::ext;

use crate::common::Ui;

const SKY: [Colour; 4] = [hex(0x3f6f8c), hex(0x5a92a4), hex(0x86b8b4), hex(0xc4d8b8)];
/// Where a mood, the shut eyes and the open mouth lie on a portrait.
const MOOD: (i32, i32) = (13, 20);
const EYES: (i32, i32) = (17, 25);
const MOUTH: (i32, i32) = (23, 36);
/// Steps between blinks, and in one.
const BLINK: (u32, u32) = (200, 8);
const SYLLABLE_STEPS: u32 = 7;

/// The size that a portrait fills.
pub(crate) const FISHERMAN: (i32, i32) = (56, 60);

#[ext(FishermanWidget)]
pub(crate) impl Ui<'_> {
    /// The fisherman at his ease.
    fn fisherman(&mut self, area: Rect, talking: bool) {
        self.face(area, "portrait", Mood::Calm, talking);
    }

    /// The sprite `portrait` in a frame, in the middle of `area`. It blinks, and moves its mouth while `talking`.
    fn face(&mut self, area: Rect, portrait: &str, mood: Mood, talking: bool) {
        let frame = area.centred(FISHERMAN.0, FISHERMAN.1);
        self.rounded(frame, self.theme.outline);
        let sky = frame.inset(1);
        self.canvas.recolour(sky, |x, y, _| shade(&SKY, (y - sky.y) as f32 / sky.h as f32, x, y));
        let (left, top, sprites) = (sky.x + 1, sky.y + 2, &self.art.sprites);
        let part = |name: &str| sprites.get(&format!("{portrait}_{name}"));
        let opens_its_mouth = talking && self.age / SYLLABLE_STEPS % 2 == 1;
        self.canvas.blit(sprites.get(portrait), left, top);
        if mood != Mood::Calm {
            let shown = if opens_its_mouth { Rect { h: MOUTH.1, ..sky } } else { sky };
            self.canvas.clipped(shown, |canvas| canvas.blit(part(mood.key()), left + MOOD.0, top + MOOD.1));
        } else if self.age % BLINK.0 >= BLINK.0 - BLINK.1 {
            self.canvas.blit(part("blink"), left + EYES.0, top + EYES.1);
        }
        if opens_its_mouth {
            self.canvas.blit(part("talk"), left + MOUTH.0, top + MOUTH.1);
        }
    }
}
