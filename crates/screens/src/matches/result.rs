//! `ResultSheet`: a weigh-in on one sheet, with the code that sends it. A friendly ends here.

use canvas::Rect;
use game::PlayerView;
use game::matches::{Basket, Entrant, Running};
use ui::input::Action;
use ui::{LINE, Style};

use super::code::{CODE_HEIGHT, challenge_line, show_code};
use super::standings::{ROW, line};
use super::{occasion, scales};
use crate::common::{Exit, IN_A_BROWSER, Request, Screen, Ui};

const SIZE: (i32, i32) = (600, 318);
const SCALES: (i32, i32) = (230, 156);
/// From the top of the scales to the foot of the code.
const SHEET_HEIGHT: i32 = SCALES.1 + LINE + 10 + CODE_HEIGHT;
/// Steps at first in which a press is taken to be meant for the weigh-in.
const DEAF_STEPS: u32 = 20;
/// The same for Back in a friendly, where skipping the weigh-in once too often would cost the code.
const DEAF_TO_BACK: u32 = 90;

pub(super) struct ResultSheet {
    /// `None` if the album's seed does not fit in one.
    code: Option<String>,
}

impl ResultSheet {
    pub(super) fn new(game: PlayerView) -> Self {
        Self { code: game.match_code_to_beat().and_then(|code| code.spell()) }
    }

    fn paint(&self, ui: &mut Ui, game: PlayerView, running: &Running, mut area: Rect, caption: &str) {
        let mut top = area.take_top(SCALES.1);
        best_basket(ui, game, running, top.take_left(SCALES.0));
        top.take_left(14);
        table(ui, game, running, top);
        ui.label(area.take_top(LINE + 10).shift(0, 2), &ui.words.get(caption), Style::TEXT.centre());
        let well = area.take_top(CODE_HEIGHT);
        ui.well(well);
        match &self.code {
            Some(code) => _ = show_code(ui, well.pad(2, 3), code, None),
            None => _ = ui.paragraph(well.pad(40, 9), &ui.words.get("code-seed-too-long"), ui.dim().centre()),
        }
    }

    fn save(&self, ui: &mut Ui, game: PlayerView, running: &Running) {
        let picture = ui.picture(SIZE.0, SHEET_HEIGHT + 48, |ui| {
            ui.canvas.fill(ui.bounds, ui.theme.well);
            let mut room = ui.panel(ui.bounds.inset(2)).pad(2, 2);
            let title = ui.words.of("match", running.card().id);
            ui.label(room.take_top(28), &title, Style::HEADING.colour(ui.theme.accent).centre());
            self.paint(ui, game, running, room, "code-on-a-picture");
        });
        ui.out.request(Request::SavePicture("weigh-in".to_owned(), picture));
    }
}

/// The better of the players' catches, on the scales.
fn best_basket(ui: &mut Ui, game: PlayerView, running: &Running, area: Rect) {
    let (kind, standings) = (running.card().kind, running.standings());
    let weigh = |basket: Basket| Basket(&basket.for_the_scales(kind)).weight().kg();
    let most = standings.iter().map(|it| weigh(it.basket)).fold(f32::EPSILON, f32::max);
    let best = standings.iter().find(|it| matches!(it.entrant, Entrant::Player(_))).map(|it| it.basket);
    let best = best.unwrap_or_default();
    ui.well(area);
    ui.canvas.fill(area.inset(1), ui.theme.well.mix(ui.theme.water, 0.22));
    scales::show(ui, game, area.inset(1), &best.for_the_scales(kind), u32::MAX, weigh(best) / most);
}

fn table(ui: &mut Ui, game: PlayerView, running: &Running, mut room: Rect) {
    let (words, it) = (ui.words, running.card());
    ui.label(room.take_top(LINE + 3), &occasion(words, game), Style::TEXT.colour(ui.theme.accent));
    let kind = format!("{} · {}", words.of("match-kind", it.kind.key()), words.of("water", it.water));
    ui.label(room.take_top(LINE + 3), &kind, ui.dim());
    room.take_top(2);
    for placing in running.standings() {
        let row = room.take_top(ROW + 6).take_bottom(ROW + 3).pad(2, 0);
        let is_a_player = matches!(placing.entrant, Entrant::Player(_));
        ui.rounded(row.pad(-2, 0), if is_a_player { ui.theme.lit } else { ui.theme.well });
        line(ui, row.pad(2, 0), placing, it.kind);
    }
    challenge_line(
        ui,
        room.take_top(ROW + 8).take_bottom(ROW + 3).pad(4, 0),
        running,
        running.has_beaten_the_challenge(),
    );
}

impl Screen for ResultSheet {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let Some(running) = game.current_match() else { return ui.out.close() };
        let (words, friendly) = (ui.words, game.friendly());
        let page = ui.window(&words.of("match", running.card().id), SIZE.0, SIZE.1);
        let mut body = page.body;
        let copy = if IN_A_BROWSER { "code-copy-link" } else { "code-copy" };
        let ids = [copy, "album-save", "code-again", "code-to-title"];
        let ids = &ids[usize::from(self.code.is_none())..if friendly.is_some() { 4 } else { 2 }];
        let row = body.take_bottom(22).centred(145 * ids.len() as i32 - 4, 22);
        for (cell, &id) in row.grid(ids.len(), 1, 4).zip(ids) {
            if !ui.button(cell, &words.get(id)) || ui.age < DEAF_STEPS {
                continue;
            }
            match id {
                "album-save" => self.save(ui, game, running),
                "code-again" => ui.out.requests.extend(friendly.cloned().map(Request::Friendly)),
                "code-to-title" => ui.out.request(Request::Leave(Exit::Title)),
                _ => ui.out.requests.extend(self.code.clone().map(Request::CopyCode)),
            }
        }
        if ui.drawing() {
            let has_a_catch = game.angler_ids().any(|who| !running.basket(who).0.is_empty());
            self.paint(ui, game, running, body, if has_a_catch { "code-send" } else { "code-send-blank" });
        }
        let way_out = if friendly.is_some() { "code-to-title" } else { "hint-back" };
        let is_back = ui.hints(page.footer, &[(Action::Back, way_out)]).is_some() || page.back;
        if is_back && friendly.is_none() {
            ui.out.close();
        } else if is_back && (ui.age >= DEAF_TO_BACK || !ui.input.pressed(Action::Back)) {
            ui.out.request(Request::Leave(Exit::Title));
        }
    }
}
