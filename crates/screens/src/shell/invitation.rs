//! Asks a second player to pick up a pad.

use game::{AnglerId, PlayerView};
use ui::input::{Action, Device};
use ui::{LINE, Style};

use crate::common::{Outbox, Request, Screen, Ui};

pub(super) struct Invitation {
    /// Once they have joined, every menu closes.
    leads_to_the_bank: bool,
}

impl Invitation {
    pub(super) const FROM_THE_PAUSE: Self = Self { leads_to_the_bank: true };
    pub(super) const FROM_A_BRIEFING: Self = Self { leads_to_the_bank: false };
}

impl Screen for Invitation {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        ui.out.inviting = true;
        let page = ui.dialog(&ui.words.get("pause-invite"), 380, 204);
        let mut body = page.body;
        let seats =
            [(AnglerId::FIRST, "company_keys", "company-first"), (AnglerId::GUEST, "company_pad", "company-guest")];
        for (cell, (who, picture, id)) in body.take_top(88).grid(2, 1, 6).zip(seats) {
            ui.well(cell);
            let mut room = cell.inset(4);
            ui.badge({ room }.take_top(Ui::BADGE).take_left(Ui::BADGE), who.index());
            let (text, caption) = (ui.words.get(id), room.take_bottom(LINE + 4));
            ui.canvas.blit_centred(&ui.art.sprites.get(picture).enlarged(2), room);
            if who == AnglerId::GUEST {
                let prompt = ui.prompt_width_on(Action::Pause, Device::Pad);
                let mut line = caption.centred(ui.width(&text, Style::TEXT) + prompt + 4, caption.h);
                ui.prompt_on(line.take_right(prompt), Action::Pause, Device::Pad);
                ui.label(line, &text, Style::TEXT.colour(ui.theme.accent));
            } else {
                ui.label(caption, &text, ui.dim().centre());
            }
        }
        body.take_top(6);
        ui.paragraph(body, &ui.words.get("company-about"), Style::TEXT);
        ui.footer(page.footer, &[]);
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        if game.has_company() {
            out.request(if self.leads_to_the_bank { Request::CloseAll } else { Request::Close });
        }
    }
}
