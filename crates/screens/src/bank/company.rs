//! The players' number tags, and the notice that one cannot walk further from the other.

use canvas::Rect;
use game::PlayerView;
use game::fishing::Phase;

use super::fixtures::remark;
use crate::common::Ui;

const TAG: i32 = 11;
/// Pixels from the boots to the top of the tag over the hat.
const OVER_THE_HAT: i32 = 53;

pub(super) fn show(ui: &mut Ui, game: PlayerView) {
    let Some(me) = (ui.is_shared() && ui.drawing()).then(|| game.me()) else { return };
    let boots = ui.backdrop.scene().boots(me, &ui.backdrop.camera(ui.bounds, game));
    if let Some((x, y)) = boots.filter(|_| !matches!(game.fishing().phase, Phase::Landed(_))) {
        ui.badge(ui.aside(Rect::new(x - TAG / 2, y - OVER_THE_HAT, TAG, TAG)), me.index());
    }
    if game.is_held_back() {
        remark(ui, game, &ui.words.get("company-too-far"));
    }
}
