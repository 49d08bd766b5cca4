//! The cups that matches have brought, on their shelves in the gable.

use canvas::{Canvas, Rect, Sheet};
use content::MatchKind;
use game::PlayerView;

use super::light::Lighting;
use super::origin;

/// The middle of each shelf's lower edge, in the order of [`MatchKind`].
const SHELVES: [(i32, i32); MatchKind::ALL.len()] = [(258, 101), (382, 101), (228, 101), (412, 101)];

/// A shelf goes up with its cup.
pub(super) fn paint(frame: &mut Canvas, game: PlayerView, sheet: &Sheet, lighting: Lighting) {
    let ((left, top), shelf) = (origin(frame.bounds()), sheet.get("hut_cup_shelf"));
    for (kind, (x, y)) in MatchKind::ALL.into_iter().zip(SHELVES).filter(|&(kind, _)| game.has_the_cup(kind)) {
        let cup = sheet.get(&format!("cup_{}", kind.key()));
        for (sprite, foot) in [(shelf, y), (cup, y - shelf.height() + 1)] {
            let at = Rect::new(left + x - sprite.width() / 2, top + foot - sprite.height(), 0, 0);
            frame.blit_with(sprite, at.x + 1, at.y + 1, |colour| crate::art::INK.with_alpha(colour.alpha() / 3));
            frame.blit_with(sprite, at.x, at.y, |colour| lighting.on_figures(colour));
        }
    }
}
