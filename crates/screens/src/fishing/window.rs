//! The frame of the water window. It slides in over the sky, where it hides neither bank nor angler.

use canvas::Rect;
use game::PlayerView;
use scene::WINDOW_SIZE;
use tackle::{Item, Kit, Socket};
use ui::{LINE, Style};

use super::MARGIN;
use crate::common::Ui;

fn place(ui: &Ui, (width, height): (i32, i32)) -> Rect {
    ui.take_outer(&mut ui.lane().inset(MARGIN + 1).take_top(height + 4), width + 4)
}

/// A column as wide as the window.
pub(crate) fn under_the_window(ui: &Ui) -> Rect {
    let window = place(ui, WINDOW_SIZE);
    window.shift(0, window.h + 3)
}

pub(super) fn show(ui: &mut Ui, game: PlayerView) {
    let bait = || offered(&game.gear().held_rod().kit).map(|item| ui.art.icon(game.catalogue(), item));
    let Some(cutaway) = ui.backdrop.scene().cutaway(game, game.me(), bait) else { return };
    let open = place(ui, (cutaway.picture.width(), cutaway.picture.height()));
    let area = open.shift(0, -ui.sway(((1.0 - cutaway.open) * (open.h + 2 * MARGIN) as f32) as i32));
    ui.panel(area);
    ui.canvas.blit(&cutaway.picture, area.x + 2, area.y + 2);
    let row = (cutaway.bed_row + 2).min(cutaway.picture.height() - LINE);
    ui.label(
        Rect::new(area.x + 6, area.y + 2 + row, 60, LINE),
        &ui.words.metres(cutaway.depth),
        Style::TEXT.outlined(),
    );
}

/// The lure in its own dye, or the first bait as it looks, whatever the fish take it for.
fn offered(kit: &Kit) -> Option<&Item> {
    let first_bait = || kit.parts().find(|(socket, _)| matches!(socket, Socket::Bait(_))).map(|(_, item)| item);
    kit.get(Socket::Lure).or_else(first_bait)
}

#[cfg(test)]
mod tests {
    use base::ItemId;

    use super::*;
    use crate::testing::CONTENT;

    #[test]
    fn a_redworm_is_shown_as_itself() {
        let parts = ["mono_014", "float", "hook_14", "redworm"].map(|id| Item::new(ItemId::of(id)));
        let kit = Kit::assemble(&CONTENT.catalogue, Item::new(ItemId::of("rod_stick")), parts.clone()).unwrap();
        assert_eq!(offered(&kit), parts.last());
    }
}
