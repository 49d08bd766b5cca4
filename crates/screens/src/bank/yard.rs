//! The plots of the yard: what each offers, and walking to the one that was clicked.

use canvas::Rect;
use game::PlayerView;
use ui::input::{Action, Device};
use world::Plot;

use crate::common::{Outbox, Ui};

/// Metres from a plot's middle at which the walk to it ends.
const ARRIVED: f32 = 0.8;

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
fn picture(ui: &Ui, game: PlayerView, plot: Plot) -> Rect {
    let foot = ui.backdrop.camera(ui.bounds, game).project(game.plot(plot));
    let (width, height) = match plot {
        Plot::Door => (34, 56),
        Plot::Sign => (32, 34),
        _ => (48, 44),
    };
    Rect::new(foot.x as i32 - width / 2, foot.y as i32 - height, width, height).intersect(ui.bounds)
}

/// The plot that the mouse has sent the angler to.
#[derive(Default)]
pub(super) struct Errand(Option<Plot>);

impl Errand {
    /// Makes the plot under the pointer a widget, so that a click on it is not a cast. True if it was clicked.
    pub(super) fn offer(&mut self, ui: &mut Ui, game: PlayerView) -> bool {
        let able = game.at_home() && ui.input.device == Device::Mouse && game.is_free();
        if !able || ui.input.went_down.is_some() {
            self.0 = None;
        }
        let pointed = Plot::ALL.into_iter().find(|&plot| able && ui.hovered(picture(ui, game, plot)));
        let Some(plot) = pointed.filter(|_| !ui.pointer_on_widget()) else { return false };
        let area = picture(ui, game, plot);
        ui.bold_brackets(area);
        let clicked = ui.shortcut(area, "", Action::Click);
        self.0 = self.0.or(clicked.then_some(plot));
        clicked
    }

    /// Takes over the feet, and uses the plot on arriving.
    pub(super) fn run(&mut self, game: PlayerView, out: &mut Outbox) {
        let Some(plot) = self.0 else { return };
        let gap = game.plot(plot).x - game.angler().position().x;
        if gap.abs() > ARRIVED {
            out.controls.across = gap.signum();
        } else {
            self.0 = None;
            visit(game, plot, out);
        }
    }
}
