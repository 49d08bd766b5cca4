//! The frame of the water window. It slides in over the sky, where it hides neither bank nor angler.

use canvas::Rect;
use game::Game;
use scene::WINDOW_SIZE;
use tackle::{Item, Socket};

use super::MARGIN;
use crate::ui::{LINE, Style, Ui};

pub(super) fn show(ui: &mut Ui, game: &Game) {
    let bait = || offered(game).map(|item| ui.art.icon(game.catalogue(), &item));
    let Some(cutaway) = ui.backdrop.scene().cutaway(game, game.me(), bait) else { return };
    let (width, height) = (WINDOW_SIZE.0 + 4, WINDOW_SIZE.1 + 4);
    let tucked = ((1.0 - cutaway.open) * (height + 2 * MARGIN) as f32) as i32;
    let area = Rect::new(MARGIN + 1, MARGIN + 1 - tucked, width, height);
    ui.panel(area);
    ui.canvas.blit(&cutaway.picture, area.x + 2, area.y + 2);
    let row = (cutaway.bed_row + 2).min(WINDOW_SIZE.1 - LINE);
    ui.label(
        Rect::new(area.x + 6, area.y + 2 + row, 60, LINE),
        &ui.words.metres(cutaway.depth),
        Style::TEXT.outlined(),
    );
}

/// The lure in its own dye, or the first bait.
fn offered(game: &Game) -> Option<Item> {
    let lure = game.gear(game.me()).held_rod().kit.get(Socket::Lure).cloned();
    lure.or_else(|| game.setup(game.me()).ok()?.offered().next().map(Item::from))
}
