//! The parts of the stall's page, and the price tags that every tab uses.

use base::Coins;
use canvas::Rect;
use game::{Command, PlayerView};
use ui::{LINE, Response, Style, Theme};

use crate::common::{ItemWidgets, Ui, refusals};

pub(super) const WARE: (i32, i32) = (53, 55);
pub(super) const FISH: (i32, i32) = (76, 55);

#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub(super) shelves: Rect,
    /// Beside the fisherman, on the tabs that have a deal to close.
    pub(super) button: Rect,
    /// The last line of his speech bubble.
    pub(super) note: Rect,
    pub(super) card: Rect,
}

impl Counter {
    pub(super) fn warn(self, ui: &mut Ui, text: &str) {
        ui.label(self.note, text, Style::TEXT.colour(Theme::PAPER.bad));
    }

    /// Says `text` of a purchase, or why it would be refused.
    pub(super) fn offer(self, ui: &mut Ui, game: PlayerView, command: impl Into<Command>, text: &str) {
        match game.check(&command.into()) {
            Ok(()) => _ = ui.label(self.note, text, Style::TEXT.colour(Theme::PAPER.dim)),
            Err(refusal) => self.warn(ui, &refusals::reason(ui.words, game, &refusal)),
        }
    }

    /// The big button: the message `id` over what the deal brings. It is greyed if the game would refuse `command`.
    pub(super) fn deal(self, ui: &mut Ui, game: PlayerView, id: &str, coins: Coins, command: &Command) -> Response {
        let (text, allowed) = (ui.words.get(id), game.check(command).is_ok());
        let response = ui.tile(self.button, &text, allowed);
        let mut face = self.button.centred(self.button.w - 4, 2 * LINE + 4);
        ui.label(face.take_top(LINE), &text, if allowed { Style::TEXT } else { ui.dim() }.centre());
        ui.coins(face, coins, Style::HEADING.colour(if allowed { ui.theme.accent } else { ui.theme.dim }));
        response
    }
}

/// Marks a ware that a later rank will stock.
pub(super) fn padlock(ui: &mut Ui, cell: Rect) {
    ui.sprite("icon_padlock", Rect::new(cell.right() - 12, cell.y + 16, 10, 10));
}

/// Where a ware's icon stands in its cell.
pub(super) fn stand(cell: Rect) -> Rect {
    Rect::new(cell.x + 2, cell.bottom() - LINE - 42, cell.w - 4, 42)
}

/// A place on a shelf with its price tag.
pub(super) fn ware(ui: &mut Ui, cell: Rect, label: &str, price: Coins, within_reach: bool) -> Response {
    let response = ui.target(cell, label);
    if response.focused {
        ui.rounded(cell, ui.theme.accent.faded(0.16));
    }
    let tag = Rect::new(cell.x + 3, cell.bottom() - 11, cell.w - 6, 11);
    ui.rounded(tag, ui.theme.well);
    ui.coins(tag, price, Style::FIGURES.colour(if within_reach { ui.theme.text } else { ui.theme.bad }));
    if response.focused {
        ui.brackets(cell);
    }
    response
}
