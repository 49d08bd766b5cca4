//! The six skills, each a path of ranks that ends in a knack.

mod picture;

use audio::Cue;
use canvas::Rect;
use game::career::{CareerCommand, Skill};
use game::{Command, PlayerView};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use crate::common::Ui;

const PICTURE: i32 = 60;
const PATH: i32 = 166;
const BUTTON: i32 = 20;
const KNACK: i32 = 34;

pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, footer: Rect) {
    for (row, skill) in area.grid(1, Skill::ALL.len(), 2).zip(Skill::ALL) {
        card(ui, game, row, skill);
    }
    ui.footer(footer, &[(Action::Confirm, "hint-choose")]);
    let (points, mut line) = (game.skill_points(), footer.pad(2, 0));
    let style = if points > 0 { Style::TEXT.colour(ui.theme.accent) } else { ui.dim() };
    line.take_left(ui.label(line, &say!(ui.words, "journal-points", points = points), style) + 10);
    if game.sandbox().is_none() {
        ui.label(line, &say!(ui.words, "journal-points-about", most = Skill::MOST_POINTS), ui.dim());
    }
}

fn card(ui: &mut Ui, game: PlayerView, area: Rect, skill: Skill) {
    let (words, theme, rank) = (ui.words, ui.theme, game.rank(skill));
    ui.well(area);
    if game.has_knack(skill) {
        ui.rounded(area, theme.accent);
        ui.rounded(area.inset(1), theme.lit);
    }
    let mut room = area.pad(2, 2);
    picture::paint(ui, game, room.take_left(PICTURE), skill);
    room.take_left(6);
    let mut left = room.take_left(PATH);
    let (title, name) = (left.take_top(LINE + 5), words.of("skill", skill.key()));
    ui.label(title, &name, Style::HEADING);
    if rank > 0 {
        let bonus =
            format!("{}{}", if skill == Skill::KeenSense { '-' } else { '+' }, words.percent(skill.bonus(rank)));
        ui.label(title, &bonus, Style::TEXT.colour(theme.good).right());
    }
    let is_focused = path(ui, game, left.take_top(BUTTON - 1), skill, &name);
    if is_focused {
        ui.describe_focus(room);
    }
    room.take_left(8);
    // One knack is read at a time, or the page would be a wall of words.
    let tells_the_knack = is_focused || ui.hovered(area) || game.has_knack(skill);
    let about = room.take_top(if tells_the_knack { LINE } else { room.h });
    ui.label(about, &words.get(&format!("skill-{}.about", skill.key())), Style::TEXT);
    if !tells_the_knack {
        return;
    }
    star(ui, Rect { h: LINE, ..room.take_left(10) }.shift(-2, 0));
    ui.paragraph(room, &words.of("knack", skill.key()), Style::TEXT.colour(theme.accent));
}

/// Five ranks and the knack, between the buttons that give a step back and take one. True if either has the focus.
fn path(ui: &mut Ui, game: PlayerView, mut row: Rect, skill: Skill, name: &str) -> bool {
    let (theme, rank, mut focused) = (ui.theme, game.rank(skill), false);
    let steps = [
        (row.take_right(BUTTON), "+", Some(rank + 1).filter(|&rank| rank <= Skill::KNACK_RANK)),
        (row.take_left(BUTTON), "-", rank.checked_sub(1)),
    ];
    if skill == Skill::ALL[0] {
        ui.start_focus(steps[0].0);
    }
    for (button, sign, wanted) in steps {
        let command = wanted.map(|rank| Command::from(CareerCommand::SetRank(skill, rank)));
        let allowed = command.as_ref().is_some_and(|command| game.check(command).is_ok());
        let response = ui.tile(button, &format!("{name} {sign}"), allowed);
        if response.used && allowed && wanted == Some(Skill::KNACK_RANK) {
            ui.out.cue(Cue::Knack);
        }
        ui.out.commands.extend(command.filter(|_| response.used));
        ui.label(button.shift(0, -1), sign, if allowed { Style::HEADING } else { ui.dim() }.centre());
        focused |= response.focused;
    }
    let mut way = row.pad(4, 0);
    ui.canvas.fill(way.centred(way.w - 8, 2), theme.trim.faded(0.5));
    let mut knack = way.take_right(KNACK).pad(0, 1);
    for (cell, number) in way.grid(Skill::TOP_RANK as usize, 1, 0).zip(1..) {
        let stone = Rect { w: 11, ..cell.centred(cell.w, 11) };
        ui.canvas.ellipse(stone, if number <= rank { theme.outline } else { theme.trim });
        ui.canvas.ellipse(stone.inset(1), if number <= rank { theme.good } else { theme.panel });
    }
    let learned = game.has_knack(skill);
    ui.rounded(knack, if learned { theme.outline } else { theme.trim });
    ui.rounded(knack.inset(1), if learned { theme.accent } else { theme.panel });
    if learned {
        ui.sprite("icon_star", knack);
    } else {
        ui.label(knack.take_right(KNACK / 2 - 1), &Skill::KNACK_COST.to_string(), ui.dim());
        star(ui, knack.shift(2, 0));
    }
    focused
}

/// The mark of a knack, in ink that shows on paper.
fn star(ui: &mut Ui, area: Rect) {
    let (sprite, ink) = (ui.art.sprites.get("hud_star"), ui.theme.accent);
    let place = area.centred(sprite.width(), sprite.height());
    ui.canvas.blit_with(sprite, place.x, place.y, |colour| ink.with_alpha(colour.alpha()));
}
