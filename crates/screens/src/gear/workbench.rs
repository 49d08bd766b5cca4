//! The planks that the station and the bowl stand on, and the small fish that both show.

use canvas::{Colour, Rect, hex, noise, shade};
use game::SpeciesCard;

use crate::common::{FishWidgets, Ui};

const WOOD: [Colour; 5] = [hex(0x3b2630), hex(0x553530), hex(0x6e4634), hex(0x875a3c), hex(0xa0714a)];
const PLANK: i32 = 23;
pub(super) const SHADOW: Colour = hex(0x1c1226).with_alpha(110);

/// Boards seen from above, with a lamp over their middle.
pub(super) fn planks(ui: &mut Ui, area: Rect) {
    ui.rounded(area, ui.theme.outline);
    let (middle_x, middle_y) = area.centre();
    ui.canvas.recolour(area.inset(1), |x, y, _| {
        let (board, row) = ((y - area.y) / PLANK, (y - area.y) % PLANK);
        let figure = noise((x - area.x) as f32 / 26.0, row as f32 / 1.6, board as u32);
        let from_lamp = ((x - middle_x).pow(2) + (y - middle_y).pow(2)) as f32 / (area.w * area.h) as f32;
        let edge = match row {
            0 => -0.55,
            1 => 0.15,
            _ => 0.0,
        };
        shade(&WOOD, 0.58 + 0.3 * figure - 0.9 * from_lamp + edge, x, y)
    });
}

/// A fish as wide as `area`, as a shadow until it has been caught.
pub(super) fn fish(ui: &mut Ui, area: Rect, species: SpeciesCard) {
    ui.fish_or_shadow(area, species, area.w, species.revealed().is_some(), ui.theme.raised);
}
