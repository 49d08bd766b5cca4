//! The strip under a page: how full it is, and what filling it earns.

use canvas::Rect;
use content::Page;
use game::{Command, PlayerView, Refusal};
use i18n::say;
use ui::Style;

use super::marks;
use crate::common::{ItemWidgets, Ui};

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut strip: Rect, page: Page) {
    let words = ui.words;
    let (found, total) = game.page_progress(page);
    if let Some(reward) = game.content().reward(page) {
        let state = game.check(&Command::ClaimReward(page));
        let area = strip.take_right(112).shift(-4, 0);
        let response = ui.tile(area, &words.get("album-reward"), state.is_ok());
        let mut room = area.pad(3, 0);
        ui.icon(room.take_left(20).shift(0, -1), game.catalogue(), &reward.gift.into());
        let (id, style) = match state {
            Ok(()) => ("album-reward-claim", Style::TEXT.colour(ui.theme.accent)),
            Err(Refusal::RewardTaken) => {
                ui.sprite("album_rosette", room.take_right(15));
                ("album-reward-taken", ui.dim())
            }
            Err(_) => ("album-reward", ui.dim()),
        };
        ui.label(room, &words.get(id), style.centre());
        if response.used {
            ui.out.send(Command::ClaimReward(page));
        }
        if response.focused {
            let text = say!(words, "album-reward-about", gift = words.of("item", reward.gift), coins = reward.coins.0);
            let width = ui.width(&text, Style::TEXT) + 14;
            ui.as_a_tooltip(|ui| {
                let note = ui.panel(Rect::new((area.right() - width).max(strip.x), area.y - 26, width, 22));
                ui.label(note, &text, Style::TEXT.centre());
            });
        }
    }
    let name_width = ui.label(strip.pad(2, 0), &super::page_title(words, page), Style::TEXT);
    strip.take_left(name_width + 8);
    marks::progress(ui, strip, found, total);
}
