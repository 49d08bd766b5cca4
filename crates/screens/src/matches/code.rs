//! A match's code as it is read off the screen or a saved picture, and the weigh-in that came with it.

use canvas::{Canvas, Rect};
use game::PlayerView;
use game::matches::Running;
use game::matches::code::GROUP;
use ui::{LINE, Style, Theme};

use super::score;
use crate::common::Ui;

/// The height of a well that holds the longest code, in a page's width.
pub(crate) const CODE_HEIGHT: i32 = 3 * LINE + 6;
const HEADING_LINE: i32 = 17;
/// Pixels between two groups, with the hyphen in the middle.
const BETWEEN: i32 = 9;

/// Where each group of a code stands.
struct Layout {
    style: Style,
    cell: (i32, i32),
    across: usize,
    rows: usize,
}

impl Layout {
    /// In rows of about one length. `style` is the face of lines `height` high.
    fn of(ui: &Ui, groups: usize, width: i32, (style, height): (Style, i32)) -> Self {
        let widest = game::matches::code::SIGNS.chars().map(|sign| ui.width(&sign.to_string(), style)).max();
        let cell = (GROUP as i32 * widest.unwrap_or(0) + BETWEEN, height);
        let rows = groups.div_ceil(((width + BETWEEN) / cell.0).max(1) as usize).max(1);
        Self { style, cell, across: groups.div_ceil(rows).max(1), rows }
    }

    fn height(&self) -> i32 {
        self.rows as i32 * self.cell.1
    }
}

/// `signs` in the middle of `area`, as large as they fit, with one group `marked`. Returns the place after the last sign.
pub(crate) fn show_code(ui: &mut Ui, area: Rect, signs: &str, marked: Option<usize>) -> Rect {
    let signs = Vec::from_iter(signs.chars().filter(|&sign| sign != '-'));
    let groups = signs.chunks(GROUP);
    let large = Layout::of(ui, groups.len(), area.w, (Style::HEADING, HEADING_LINE));
    let layout =
        if large.height() <= area.h { large } else { Layout::of(ui, groups.len(), area.w, (Style::TEXT, LINE)) };
    let Layout { style, cell: (w, h), across, .. } = layout;
    let (block, pitch) = (area.centred(across as i32 * w - BETWEEN, layout.height()), (w - BETWEEN) / GROUP as i32);
    let mut end = Rect { w: 1, ..block };
    for (nth, group) in groups.enumerate() {
        let mut cell = Rect::new(block.x + (nth % across) as i32 * w, block.y + (nth / across) as i32 * h, w, h);
        if nth % across > 0 {
            ui.canvas.fill(Rect::new(cell.x - BETWEEN / 2 - 2, cell.centre().1, 3, 1), ui.theme.dim);
        }
        let colour = if marked == Some(nth) { ui.theme.bad } else { ui.theme.accent };
        if marked == Some(nth) {
            ui.canvas.fill(Rect::new(cell.x, cell.bottom() - 1, w - BETWEEN, 1), colour);
        }
        let written = Rect { w: pitch * group.len() as i32, ..cell };
        let picture = ui.picture(written.w, h, |ui| {
            for (place, sign) in ui.bounds.grid(group.len(), 1, 0).zip(group) {
                ui.label(place, &sign.to_string(), style.colour(colour).centre());
            }
        });
        ui.canvas.blit(&picture, written.x, written.y);
        ui.reserve(written);
        cell.take_left(written.w);
        end = Rect { w: 1, ..cell };
    }
    end
}

/// A picture that is saved during a match, with the match's code under it.
pub(crate) fn with_the_code(ui: &mut Ui, game: PlayerView, picture: Canvas) -> Canvas {
    let Some(code) = game.match_code().and_then(|code| code.spell()) else { return picture };
    let (width, groups) = (picture.width(), code.split('-').count());
    let height = Layout::of(ui, groups, width - 16, (Style::TEXT, LINE)).height().max(HEADING_LINE);
    ui.picture(width, picture.height() + LINE + height + 6, |ui| {
        ui.theme = Theme::NIGHT;
        let mut room = ui.bounds;
        ui.canvas.fill(room, ui.theme.panel);
        ui.canvas.blit(&picture, 0, 0);
        room.take_top(picture.height());
        ui.label(room.take_top(LINE), &ui.words.get("code-on-a-picture"), Style::TEXT.centre());
        show_code(ui, room.take_top(height).pad(8, 0), &code, None);
    })
}

/// A line in the manner of the standings, if there is a weigh-in to beat. It is ticked if it `is_beaten`.
pub(super) fn challenge_line(ui: &mut Ui, mut row: Rect, running: &Running, is_beaten: bool) {
    let Some(challenge) = running.challenge() else { return };
    let style = Style::TEXT.colour(if is_beaten { ui.theme.good } else { ui.theme.water });
    ui.sprite(if is_beaten { "icon_tick" } else { "match_challenge" }, row.take_left(13).shift(-1, 0));
    let figure = score(ui.words, running.card().kind, challenge.score);
    ui.label(row.take_right(ui.width(&figure, style) + 4), &figure, style.right());
    ui.label(row, &ui.words.get(if is_beaten { "code-beaten" } else { "code-to-beat" }), style);
}
