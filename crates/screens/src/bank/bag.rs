//! The bag: a rucksack whose six pockets never move.

use audio::Cue;
use canvas::Rect;
use game::{Mode, PlayerView};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use super::pockets::Pocket;
use super::rucksack;
use crate::common::{Screen, Ui};
use crate::market::Stall;
use crate::shell::Pause;
use crate::valley::sandbox::{Memory, Sandbox};

const SIZE: (i32, i32) = (500, 350);
const ICON: i32 = 36;

pub(super) fn has_news(ui: &Ui, game: PlayerView) -> bool {
    Pocket::ALL.into_iter().any(|pocket| pocket.news(ui, game).is_some())
}

pub(super) struct Bag(pub(super) Memory);

impl Screen for Bag {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.dialog(&ui.words.get("bag-title"), SIZE.0, SIZE.1);
        let mut caption = page.body.pad(-8, -6);
        let picture = caption.take_top(rucksack::HEIGHT);
        rucksack::paint(ui, picture, game.now().is_sun_up());
        for pocket in Pocket::ALL {
            let (area, name) = (rucksack::place(picture, pocket), ui.words.of("bag", pocket.key()));
            let response = ui.target(area, &name);
            let flap = rucksack::pocket(ui, area, pocket.contents(game)[0], &name, response.focused);
            if pocket.news(ui, game).is_some() {
                new_mark(ui, flap);
            } else if pocket == Pocket::Journal && game.skill_points() > 0 {
                ui.sprite("icon_star", Rect::new(flap.right() - 12, flap.y - 6, 14, 14));
            }
            if response.focused {
                describe(ui, game, caption.pad(8, 2), pocket);
            }
            if response.used {
                ui.out.cue(Cue::MenuConfirm);
                pocket.open(game, ui.out);
                // Elsewhere what is new is a tab, in plain sight. In the album it is a screen of its own.
                if let Some(menu) = pocket.news(ui, game).filter(|_| pocket == Pocket::Album) {
                    crate::knowledge::album::open_part(ui, game, menu);
                }
            }
        }
        let (signs, mut header) = (ui.words.get("bag-signs"), page.header);
        if ui.hint(header.take_right(ui.hint_width(Action::Explain, &signs)), Action::Explain, &signs) {
            ui.out.close();
            ui.out.open(super::signs::Signs::default());
        }
        let stall = game.check_at_stall().is_ok().then_some((Action::Alt, "bag-stall"));
        let sandbox = (game.mode() == Mode::Sandbox).then_some((Action::Extra, "bag-sandbox"));
        let always = [(Action::Pause, "bag-menu"), (Action::Confirm, "hint-open")];
        match ui.footer(page.footer, &[stall.as_slice(), sandbox.as_slice(), &always].concat()) {
            Some(Action::Alt) => ui.out.open(Stall::new(game)),
            Some(Action::Extra) => ui.out.open(Sandbox(self.0.clone())),
            Some(Action::Pause) => ui.out.open(Pause),
            _ if ui.input.pressed(Action::Bag) => ui.out.close(),
            _ => {}
        }
    }
}

/// What a pocket is for or what is new in it, and under that what it holds.
fn describe(ui: &mut Ui, game: PlayerView, mut area: Rect, pocket: Pocket) {
    let (words, news, line) = (ui.words, pocket.news(ui, game), area.take_top(LINE + 3));
    ui.describe_focus(line);
    let about = |key| words.get(&format!("bag-{key}.about"));
    match news.map(|menu| say!(words, "bag-news", about = about(menu.key()))) {
        Some(text) => ui.label(line, &text, Style::TEXT.colour(ui.theme.accent).centre()),
        None => ui.label(line, &about(pocket.key()), Style::TEXT.centre()),
    };
    let names: Vec<_> = pocket.contents(game).iter().map(|&key| (key, words.of("bag", key))).collect();
    let widths: Vec<_> = names.iter().map(|(_, name)| ICON + ui.width(name, Style::TEXT) + 16).collect();
    let mut row = area.centred(widths.iter().sum(), area.h);
    for ((key, name), width) in names.into_iter().zip(widths) {
        let (mut cell, is_new) = (row.take_left(width).pad(7, 0), news.is_some_and(|menu| menu.key() == key));
        let icon = cell.take_left(ICON);
        ui.sprite(&format!("bag_{key}"), icon);
        ui.label(cell.shift(2, 0), &name, if is_new { Style::TEXT.colour(ui.theme.accent) } else { ui.dim() });
        if is_new {
            ui.news_dot(icon.shift(0, 2));
        }
    }
}

fn new_mark(ui: &mut Ui, flap: Rect) {
    let text = ui.words.get("bag-new");
    let width = ui.width(&text, Style::TEXT) + 5;
    let tag = Rect::new(flap.right() - width, flap.y - 7, width, LINE);
    ui.rounded(tag.inset(-1), ui.theme.outline);
    ui.rounded(tag, ui.theme.accent);
    ui.label(tag, &text, Style::TEXT.colour(ui.theme.outline).centre());
}
