//! What tells like items apart at a glance: a weight, a strength or a size, and whether one suits the rod in hand.

use base::closed_set;
use canvas::Rect;
use game::PlayerView;
use i18n::Localizer;
use tackle::{Catalogue, Item, Part};
use ui::{LINE, Style, Theme};

use crate::common::{Ui, hook_size};

closed_set! {
    pub(crate) enum Suitability { Suits = "suits", TooLight = "light", TooHeavy = "heavy", DoesNotFit = "misfit" }
}

impl Suitability {
    /// Of a lure, a rig, a reel or a line, for the rod in hand. Nothing else depends on the rod.
    pub(crate) fn of(game: PlayerView, item: &Item) -> Option<Self> {
        let (catalogue, mut kit) = (game.catalogue(), game.gear().held_rod().kit.clone());
        let is_cast = match catalogue.part(item.id)? {
            Part::Lure(_) | Part::Rig(_) => true,
            Part::Reel(_) | Part::Line(_) => false,
            _ => return None,
        };
        let socket = kit.sockets(catalogue).into_iter().find(|socket| socket.takes(catalogue, item.id));
        if socket.is_none_or(|socket| kit.fit(catalogue, socket, item.clone()).is_err()) {
            return Some(Self::DoesNotFit);
        }
        if !is_cast {
            return Some(Self::Suits);
        }
        let load = kit.setup(catalogue).ok()?.load;
        Some(match (load.overloaded(), load.underloaded) {
            (true, _) => Self::TooHeavy,
            (_, true) => Self::TooLight,
            _ => Self::Suits,
        })
    }
}

/// A lure's or a rig's weight, what a line holds, or a hook's size.
pub(crate) fn measure(words: &Localizer, catalogue: &Catalogue, item: &Item) -> Option<String> {
    match catalogue.part(item.id)? {
        Part::Hook(hook) => Some(words.of("hook-size", hook_size(hook.number))),
        Part::Line(line) => Some(words.load(line.strain(item.wear))),
        _ => weight(words, catalogue, item),
    }
}

fn weight(words: &Localizer, catalogue: &Catalogue, item: &Item) -> Option<String> {
    item.mass(catalogue).map(|weight| words.weight(weight))
}

/// In the middle of `area`: a tick if it suits the rod in hand, or an arrow if it is too heavy or too light for it.
pub(crate) fn suitability_mark(ui: &mut Ui, game: PlayerView, area: Rect, item: &Item) {
    // Nearly every line fits, and a shelf of ticks would say nothing.
    if !ui.drawing() || matches!(game.catalogue().part(item.id), Some(Part::Line(_))) {
        return;
    }
    let way = match Suitability::of(game, item) {
        Some(Suitability::Suits) => return ui.sprite("icon_tick", area),
        Some(Suitability::TooHeavy) => 1,
        Some(Suitability::TooLight) => -1,
        Some(Suitability::DoesNotFit) | None => return,
    };
    let badge = area.centred(9, 9);
    ui.rounded(badge, ui.theme.outline);
    ui.arrow(badge, (0, way), ui.theme.bad);
}

/// On a slot with room for nothing but the icon: the weight along its top, and the mark at its foot.
pub(crate) fn label_slot(ui: &mut Ui, game: PlayerView, slot: Rect, item: &Item) {
    if let Some(weight) = weight(ui.words, game.catalogue(), item) {
        let (top, style) = (Rect { h: LINE, ..slot.pad(-1, -2) }, Style::TEXT.colour(Theme::NIGHT.text).outlined());
        ui.user_label(top, &weight.replace(char::is_whitespace, ""), style.centre());
    }
    suitability_mark(ui, game, Rect::new(slot.x, slot.bottom() - 10, 10, 10), item);
}

#[cfg(test)]
mod tests {
    use base::{Grams, ItemId};
    use game::{Game, Inputs, Mode};
    use tackle::GearCommand;

    use super::*;
    use crate::testing::CONTENT;

    #[test]
    fn a_lure_is_judged_by_the_rod_in_hand() {
        let mut game = Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, Mode::Sandbox);
        let spoon = |grams| Item { weight: Some(Grams(grams)), ..ItemId::of("spoon").into() };
        assert_eq!(Suitability::of(game.host(), &spoon(20)), Some(Suitability::DoesNotFit), "a pole takes no lure");
        let spinning = ItemId::of("rod_spinning");
        let (rod, _) = game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id == spinning).unwrap();
        game.step(&Inputs::command(GearCommand::Hold(rod)));
        assert_eq!(
            [3, 20, 180].map(|grams| Suitability::of(game.host(), &spoon(grams))),
            [Suitability::TooLight, Suitability::Suits, Suitability::TooHeavy].map(Some)
        );
        assert_eq!(Suitability::of(game.host(), &ItemId::of("worm").into()), None);
    }
}
