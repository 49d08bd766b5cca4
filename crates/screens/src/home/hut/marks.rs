//! A resident's portrait, and the signs over a tank's stand.

use canvas::Rect;
use game::PlayerView;
use game::home::hut::{Brood, Resident, Stand};

use crate::common::FishWidgets;
use crate::common::{Ui, need_sprite};

/// A resident as large as `area` allows, with its marks.
pub(super) fn portrait(ui: &mut Ui, game: PlayerView, area: Rect, resident: &Resident) {
    if !ui.drawing() {
        return;
    }
    let height = if resident.hat.is_some() { area.h * 5 / 6 } else { area.h };
    match super::aquascape(ui, game).portrait(resident, (area.w - 6).min(height * 3 / 2)) {
        Some(picture) => ui.canvas.blit_centred(&picture, area),
        None => ui.sprite("why_curious", area),
    }
    let Some(fish) = resident.being.fish() else { return };
    ui.fish_marks(area, &fish);
    if game.appearance(fish.species).is_some_and(|species| fish.grade(&species.size) != base::Grade::Ordinary) {
        ui.sprite("icon_star", Rect::new(area.x, area.y, 12, 12));
    }
}

/// Invites a tank to an empty stand, and says over a full one what it has to give or is waiting for.
pub(super) fn over_stand(ui: &mut Ui, game: PlayerView, glass: Rect, stand: Stand) {
    let Some(tank) = game.hut().tank(stand) else {
        let ink = ui.theme.text;
        ui.canvas.fill(glass, ui.theme.well.faded(0.45));
        let edge = glass.points().filter(|&(x, y)| !glass.inset(1).contains(x, y) && (x + y) / 3 % 2 == 0);
        edge.for_each(|(x, y)| ui.canvas.dot(x, y, ink));
        return plus(ui, glass, ink);
    };
    let lacking = game.outlook(tank).needs.into_iter().find(|&(_, met)| !met).map(|(need, _)| need);
    let sprite = match (tank.brood(), lacking) {
        (Some(Brood::Fry { .. }), _) => "hut_jar".to_owned(),
        (Some(_), Some(need)) => need_sprite(need, None),
        (Some(Brood::Roe { .. }), None) => "hut_roe".to_owned(),
        (Some(Brood::Courting { .. }), None) => "icon_heart".to_owned(),
        (None, _) => return,
    };
    let bubble = Rect::new(glass.centre().0 - 12, glass.y - 32 - (ui.beat() / 40 % 2) as i32, 24, 22);
    ui.rounded(bubble, ui.theme.outline);
    ui.rounded(bubble.inset(1), ui.theme.panel);
    ui.arrow(Rect::new(bubble.centre().0, bubble.bottom() + 1, 1, 1), (0, 1), ui.theme.outline);
    ui.sprite(&sprite, bubble);
}

/// Marks an empty place.
pub(super) fn plus(ui: &mut Ui, area: Rect, ink: canvas::Colour) {
    ui.canvas.fill(area.centred(10, 2), ink);
    [-3, 3].into_iter().for_each(|down| ui.canvas.fill(area.centred(2, 4).shift(0, down), ink));
}
