//! The plots of the yard: what each offers, and where it is drawn.

use canvas::Rect;
use game::PlayerView;
use world::Plot;

use crate::common::{Outbox, Ui};

/// The id of the message that offers the plot at hand.
pub(super) fn prompt(game: PlayerView, plot: Plot) -> String {
    match game.holding_at_hand() {
        Some(holding) => crate::home::farms::prompt(game, holding),
        None if plot == Plot::Door => "use-hut".to_owned(),
        None => if game.pond().is_dug() { "use-pond" } else { "use-pond-site" }.to_owned(),
    }
}

/// Uses the plot at hand.
pub(super) fn visit(game: PlayerView, plot: Plot, out: &mut Outbox) {
    match game.holding_at_hand() {
        Some(holding) => crate::home::farms::visit(game, holding, out),
        None if plot == Plot::Door => out.open(crate::home::hut::Hut::default()),
        None => out.open(crate::home::pond::Stocking::default()),
    }
}

/// Where a plot is drawn.
pub(super) fn picture(ui: &Ui, game: PlayerView, plot: Plot) -> Rect {
    let foot = ui.backdrop.camera(ui.bounds, game).project(game.plot(plot));
    let (width, height) = match plot {
        Plot::Door => (34, 56),
        Plot::Sign => (32, 34),
        _ => (48, 44),
    };
    Rect::new(foot.x as i32 - width / 2, foot.y as i32 - height, width, height).intersect(ui.bounds)
}
