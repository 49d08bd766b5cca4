//! `BoardScreen`: a water's board from close by, with the poster at the left and the records in chalk at the right.

use canvas::{Colour, Rect, grain, hex};
use game::PlayerView;
use game::matches::{Board, Entrant, Feat, MatchCommand};
use ui::{LINE, Style};

use super::poster::Poster;
use super::{name, picture, score};
use crate::common::{Screen, Ui};

const POSTER_WIDTH: i32 = 296;
const FISH_WIDTH: i32 = 72;
const SLATE: [Colour; 2] = [hex(0x243434), hex(0x2c403c)];
const FRAME: [Colour; 3] = [hex(0x3c2820), hex(0x8c5c38), hex(0xb88450)];
const CHALK: Colour = hex(0xeef4e4);
const OLD_CHALK: Colour = hex(0x9cb4a4);
const YELLOW_CHALK: Colour = hex(0xffe488);

#[derive(Default)]
pub(crate) struct BoardScreen {
    poster: Poster,
}

impl Screen for BoardScreen {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        if !ui.drawing() && game.check(&MatchCommand::ReadOldRecords.into()).is_ok() {
            ui.out.send(MatchCommand::ReadOldRecords);
        }
        let page = ui.page(&ui.words.of("water", game.water().id));
        let mut body = page.body;
        self.poster.show(ui, game, body.take_left(POSTER_WIDTH));
        body.take_left(8);
        if ui.drawing() {
            records(ui, game, body);
        }
        ui.footer(page.footer, &[]);
    }
}

fn records(ui: &mut Ui, game: PlayerView, area: Rect) {
    ui.rounded(area, FRAME[0]);
    ui.canvas.fill(area.inset(1), FRAME[1]);
    ui.canvas.fill(Rect { h: 1, ..area.inset(1) }, FRAME[2]);
    ui.canvas.fill(area.inset(4), FRAME[0]);
    ui.canvas.recolour(area.inset(5), |x, y, _| SLATE[usize::from(grain((x + 2 * y) / 23, y / 2, 5) > 0.8)]);
    let (mut room, board) = (area.pad(11, 8), game.record_board(game.water().id));
    ui.label(room.take_top(22), &ui.words.get("record-title"), Style::HEADING.colour(CHALK).centre());
    // It fills as the locals' old catches are read in.
    let mut rule = room.take_top(1);
    ui.canvas.fill(rule.take_left((rule.w as f32 * board.map_or(0.0, Board::share_set)) as i32), CHALK);
    for (mut row, feat) in room.grid(1, Feat::ALL.len(), 0).zip(Feat::ALL) {
        if feat != Feat::Kinds {
            let dashes = Rect::new(row.x, row.bottom(), row.w, 1);
            ui.canvas.recolour(dashes, |x, _, slate| if x % 6 < 3 { slate.mix(OLD_CHALK, 0.4) } else { slate });
        }
        let (frame, record) = (row.take_left(FISH_WIDTH), board.and_then(|board| board.record(feat)));
        let mut lines = row.pad(4, 0).centred(row.w - 8, 3 * LINE + 2);
        ui.label(lines.take_top(LINE), &ui.words.of("record", feat.key()), Style::TEXT.colour(OLD_CHALK));
        let Some(record) = record else {
            ui.label(lines.take_top(LINE + 4), &ui.words.get("record-vacant"), Style::TEXT.colour(CHALK));
            ui.label(frame, "?", Style::HEADING.colour(OLD_CHALK).centre());
            continue;
        };
        let chalk = if matches!(record.holder, Entrant::Player(_)) { YELLOW_CHALK } else { CHALK };
        let (mut middle, figure) = (lines.take_top(LINE + 2), score(ui.words, feat.scored_as(), record.figure));
        let width = ui.width(&figure, Style::HEADING);
        ui.label(middle.take_right(width + 4), &figure, Style::HEADING.colour(chalk).right());
        ui.user_label(middle, &name(ui, record.holder), Style::TEXT.colour(chalk));
        if feat.scored_as() == content::MatchKind::BestFish {
            let known = game.appearance(record.fish.species).map(|species| ui.words.species_name(species));
            let species = known.unwrap_or_else(|| ui.words.get("record-stranger"));
            ui.user_label(lines, &species, Style::TEXT.colour(OLD_CHALK));
        }
        let width = ((26.0 + 5.0 * record.fish.length.0.sqrt()) as i32).min(FISH_WIDTH - 8);
        picture(ui, game, record.fish, fishart::Style::new(width)).inspect(|fish| ui.canvas.blit_centred(fish, frame));
    }
}
