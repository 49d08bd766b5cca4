//! Telling two anglers apart, and why one of them can walk no further.

use canvas::Rect;
use game::Game;
use game::fishing::Phase;

use super::fixtures::remark;
use crate::ui::Ui;

const TAG: i32 = 11;
/// Pixels from the boots to the top of the tag over the hat.
const OVER_THE_HAT: i32 = 53;

pub(super) fn show(ui: &mut Ui, game: &Game) {
    let Some(me) = ui.player.filter(|_| ui.drawing()) else { return };
    let boots = ui.backdrop.scene().boots(me, &ui.backdrop.camera(ui.bounds, game));
    if let Some((x, y)) = boots.filter(|_| !matches!(game.fishing_uncoached(me).phase, Phase::Landed(_))) {
        ui.badge(Rect::new(x - TAG / 2, y - OVER_THE_HAT, TAG, TAG), me);
    }
    if game.is_held_back(me) {
        remark(ui, game, &ui.words.get("company-too-far"));
    }
}
