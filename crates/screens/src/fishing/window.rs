//! The frame of the water window. It slides in over the sky, where it hides neither bank nor angler.

use canvas::Rect;
use game::Game;
use scene::WINDOW_SIZE;
use tackle::{Item, Socket};

use super::MARGIN;
use crate::ui::{LINE, Style, Ui};

fn place(ui: &Ui) -> Rect {
    ui.take_outer(&mut ui.lane().inset(MARGIN + 1).take_top(WINDOW_SIZE.1 + 4), WINDOW_SIZE.0 + 4)
}

/// A column as wide as the window.
pub(crate) fn under_the_window(ui: &Ui) -> Rect {
    place(ui).shift(0, place(ui).h + 3)
}

pub(super) fn show(ui: &mut Ui, game: &Game) {
    let bait = || offered(game).map(|item| ui.art.icon(game.catalogue(), &item));
    let Some(cutaway) = ui.backdrop.scene().cutaway(game, game.me(), bait) else { return };
    let area = place(ui).shift(0, -ui.sway(((1.0 - cutaway.open) * (place(ui).h + 2 * MARGIN) as f32) as i32));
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
