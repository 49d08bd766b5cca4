//! Putting a word in a bottle: at the crate on the bank, or as a link has brought it.

mod throw;

use audio::Cue;
use base::{BadWord, Word};
use canvas::{Colour, Rect, hex, shade};
use game::PlayerView;
use game::bottles::{BottleCommand, BottleEvent};
use i18n::{Localizer, say};
use ui::{Entry, Style, Theme, Typing};

use self::throw::Throw;
use crate::common::{Outbox, Screen, Toast, Ui, WordWidgets, refusals};
use crate::knowledge::album::Album;

const SIZE: (i32, i32) = (380, 226);
const PICTURE_HEIGHT: i32 = 76;
const BUTTON: i32 = 20;
/// Characters that the line takes. A text that is too long is then refused whole, and never cut to another word.
const LINE_HOLDS: usize = 40;
const WATER: [Colour; 4] = [hex(0x24506e), hex(0x34789c), hex(0x54a4c0), hex(0x8cd0dc)];

/// Why a text cannot go into a bottle.
pub fn complaint(words: &Localizer, fault: BadWord) -> String {
    match fault {
        BadWord::Empty => words.get("bottle-empty"),
        BadWord::Invisible => words.get("bottle-invisible"),
        BadWord::TooLong(_) => say!(words, "bottle-too-long", most = Word::LONGEST),
    }
}

pub(crate) fn announce(event: BottleEvent, words: &Localizer, out: &mut Outbox) {
    let (cue, text) = match event {
        BottleEvent::Thrown { .. } => return,
        BottleEvent::StruckOut(word) => (Cue::MenuPage, say!(words, "bottle-struck-out", word = word.to_string())),
        BottleEvent::NotWeighed => (Cue::MenuRefuse, words.get("bottle-not-weighed")),
    };
    out.cue(cue);
    out.toast(Toast::new("icon_bottle", text));
}

/// The crate's page: what bottles are for, and the line on which a word is written.
#[derive(Default)]
pub(crate) struct BottleCrate {
    writing: Option<Entry>,
}

impl Screen for BottleCrate {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        ui.theme = Theme::PAPER;
        if let Some(entry) = &mut self.writing {
            match entry.show(ui, &words.get("bottle-word")) {
                Typing::Going => {}
                Typing::Cancelled => self.writing = None,
                Typing::Done(text) => match text.parse() {
                    Ok(word) => throw(ui, game, word),
                    Err(fault) => refuse(ui, complaint(words, fault)),
                },
            }
            return;
        }
        let (text, mut buttons) = page(ui, "bottle-title");
        centred(ui, text, &words.get("bottle-about"));
        let album = (game.word_cards().len() > 0).then(|| buttons.take_right(buttons.w / 2).pad(2, 0));
        if ui.button(buttons.centred(buttons.w.min(178), BUTTON), &words.get("bottle-write")) {
            self.writing = Some(Entry::new("", LINE_HOLDS).with_any_letter());
            ui.restart_focus();
        }
        if album.is_some_and(|area| ui.button(area, &words.get("bottle-album"))) {
            ui.out.open(Album::at_a_word(game, None));
        }
    }
}

/// A word that came by a link. Nothing happens to the profile unless the player throws it in.
pub struct BottleOffer(pub Word);

impl Screen for BottleOffer {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        ui.theme = Theme::PAPER;
        let (mut text, mut buttons) = page(ui, "bottle-offer");
        ui.word_label(text.take_top(24), self.0, Style::HEADING.colour(ui.theme.accent).centre());
        centred(ui, text, &words.get("bottle-offer.about"));
        if ui.button(buttons.take_left(buttons.w / 2).pad(2, 0), &words.get("bottle-throw")) {
            throw(ui, game, self.0);
        }
        if ui.button(buttons.pad(2, 0), &words.get("bottle-decline")) {
            ui.out.close();
        }
    }
}

/// Makes way for the throw, or stays under the reason why there can be none.
fn throw(ui: &mut Ui, game: PlayerView, word: Word) {
    let command = BottleCommand::Throw(word).into();
    if let Err(refusal) = game.check(&command) {
        return refuse(ui, refusals::reason(ui.words, game, &refusal));
    }
    ui.out.send(command);
    ui.out.close();
    ui.out.open(Throw::new(word, game));
}

fn refuse(ui: &mut Ui, reason: String) {
    ui.out.cue(Cue::MenuRefuse);
    ui.out.toast(Toast::warning(reason));
}

/// A dialog under a bottle that drifts. Returns the room for its text and for its buttons.
fn page(ui: &mut Ui, title: &str) -> (Rect, Rect) {
    let page = ui.dialog(&ui.words.get(title), SIZE.0, SIZE.1);
    let mut body = page.body;
    drifting_bottle(ui, body.take_top(PICTURE_HEIGHT));
    ui.footer(page.footer, &[]);
    let buttons = body.take_bottom(BUTTON);
    (body, buttons)
}

fn centred(ui: &mut Ui, area: Rect, text: &str) {
    crate::knowledge::album::marks::centred_paragraph(ui, area.pad(6, 0), text);
}

fn drifting_bottle(ui: &mut Ui, area: Rect) {
    if !ui.drawing() {
        return;
    }
    ui.rounded(area, ui.theme.outline);
    let (water, beat) = (area.inset(1), ui.beat() as f32);
    let swell = |x: i32, row: f32| (x as f32 / 19.0 + beat / 40.0 + 2.3 * row).sin();
    let colour = |x: i32, y: i32| {
        let down = (y - water.y) as f32 / water.h as f32;
        shade(&WATER, (0.95 - 0.85 * down + 0.07 * swell(x, (y / 4) as f32)).clamp(0.0, 1.0), x, y)
    };
    ui.canvas.recolour(water, |x, y, _| colour(x, y));
    let bottle = ui.art.sprites.get("bottle_close").enlarged(3);
    let at = water.centred(bottle.width(), bottle.height()).shift(0, (2.0 * (beat / 33.0).sin()) as i32 - 3);
    ui.canvas.blit(&bottle, at.x, at.y);
    ui.canvas.recolour(water, |x, y, seen| match y - (water.centre().1 + 9 + (2.0 * swell(x, 0.0)).round() as i32) {
        ..0 => seen,
        0 => Colour::WHITE.mix(seen, 0.4),
        _ => colour(x, y).mix(seen, 0.4),
    });
}
