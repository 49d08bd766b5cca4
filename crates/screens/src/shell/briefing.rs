//! `Briefing`: what a friendly is, with its rivals, its lent rods and its controls, before the countdown runs.

use base::ItemId;
use canvas::Rect;
use content::Mood;
use game::PlayerView;
use game::matches::{MatchCode, Running};
use i18n::say;
use tackle::GearCommand;
use ui::input::{Action, Device};
use ui::{LINE, Style, Theme};

use super::invitation::Invitation;
use crate::common::{Exit, FISHERMAN, FishermanWidget, ItemWidgets, Request, Screen, Ui};
use crate::matches::{occasion, rule, score};

const POSTER_WIDTH: i32 = 296;
const BUTTON: i32 = 22;
const ROD: i32 = 34;
const BAIT: i32 = 22;

pub struct Briefing {
    /// The player has packs on, which this match does without.
    pub sets_packs_aside: bool,
}

impl Screen for Briefing {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let Some((running, code)) = game.current_match().zip(game.friendly()) else { return ui.out.close() };
        let words = ui.words;
        let page = ui.window(&occasion(words, game), 628, 350);
        let mut body = page.body;
        poster(ui, game, running, code, body.take_left(POSTER_WIDTH));
        body.take_left(10);

        let mut buttons = body.take_bottom(BUTTON);
        let start = buttons.take_left(buttons.w / 2 - 2);
        ui.start_focus(start);
        if ui.button(start, &words.get("match-enter")) {
            ui.out.close();
        }
        buttons.take_left(4);
        match game.has_company() {
            true if ui.button(buttons, &words.get("code-alone")) => ui.out.request(Request::DismissGuest),
            false if ui.button(buttons, &words.get("pause-invite")) => ui.out.open(Invitation::FROM_A_BRIEFING),
            _ => {}
        }
        rods(ui, game, running, &mut body);
        controls(ui, running, &mut body);
        let about = words.get(if self.sets_packs_aside { "code-no-packs" } else { "code-no-profile" });
        let height = ui.paragraph_height(body.w, &about, Style::TEXT);
        ui.paragraph(body.take_bottom(height + 5), &about, ui.dim());
        if ui.hints(page.footer, &[(Action::Back, "code-to-title")]).is_some() || page.back {
            ui.out.request(Request::Leave(Exit::Title));
        }
    }
}

fn poster(ui: &mut Ui, game: PlayerView, running: &Running, code: &MatchCode, area: Rect) {
    let (words, it, theme) = (ui.words, running.card(), std::mem::replace(&mut ui.theme, Theme::PAPER));
    let mut room = ui.panel(area).pad(4, 2);
    ui.label(room.take_top(20), &words.of("match", it.id), Style::HEADING.colour(ui.theme.accent).centre());
    let kind = format!("{} · {}", words.of("match-kind", it.kind.key()), words.of("water", it.water));
    ui.label(room.take_top(LINE + 3), &kind, ui.dim().centre());
    let text = format!("{} {}", rule(words, it.kind), words.get("code-terms"));
    ui.paragraph(room.take_top(3 * LINE + 12).pad(0, 3), &text, Style::TEXT.centre());
    let rivals = it.rivals.iter().filter_map(|&id| game.content().people.person(id));
    for (mut cell, person) in room.take_top(FISHERMAN.1 + LINE + 6).pad(24, 0).grid(3, 1, 0).zip(rivals) {
        ui.face(cell.take_top(FISHERMAN.1), &person.portrait, Mood::Calm, false);
        ui.label(cell.take_top(LINE + 2), &words.of("person", person.id), Style::TEXT.centre());
    }
    let difficulty = words.of("difficulty", game.difficulty().key());
    let mut particulars = say!(words, "code-difficulty", difficulty = difficulty);
    if !code.terms().has_the_usual_album() {
        particulars = say!(words, "code-album", difficulty = particulars, word = code.terms().album.as_str());
    }
    ui.user_label(room.take_bottom(LINE), &particulars, ui.dim().centre());
    challenge(ui, running, code, Rect { h: room.h - 3, ..room });
    ui.theme = theme;
}

/// The weigh-in to beat, and whatever makes it less than a fair mark.
fn challenge(ui: &mut Ui, running: &Running, code: &MatchCode, well: Rect) {
    let (words, challenge) = (ui.words, code.challenge());
    let heading = match challenge {
        Some(it) => say!(words, "code-challenge", score = score(words, running.card().kind, it.score)),
        None => words.get("code-no-challenge"),
    };
    let (note, colour) = match challenge {
        _ if code.is_from_other_rules() => ("code-other-rules", ui.theme.bad),
        Some(it) if it.other_fish => ("code-other-fish", ui.theme.bad),
        Some(it) if it.own_tackle => ("code-own-tackle", ui.theme.text),
        Some(_) => ("code-same-tackle", ui.theme.text),
        None if code.date().is_some() => ("code-every-day", ui.theme.text),
        None => ("code-set-one", ui.theme.text),
    };
    let (note, width) = (words.get(note), well.w - 12);
    ui.well(well);
    let mut room = well.centred(width, (ui.paragraph_height(width, &note, Style::TEXT) + 22).min(well.h));
    ui.label(room.take_top(20), &heading, Style::HEADING.colour(ui.theme.accent).centre());
    ui.paragraph(room, &note, Style::TEXT.colour(colour).centre());
}

fn rods(ui: &mut Ui, game: PlayerView, running: &Running, room: &mut Rect) {
    let (gear, is_one_for_all) = (game.gear(), running.card().lent.is_some());
    let heading = ui.words.get(if is_one_for_all { "code-one-rod" } else { "code-rods" });
    ui.label(room.take_top(LINE + 4), &heading, Style::TEXT.colour(ui.theme.accent));
    let mut row = room.take_top(ROD);
    let mut named = gear.held_rod();
    for (id, rod) in gear.rods().filter(|&(_, rod)| rod.kit.blank().lent) {
        let cell = row.take_left(ROD);
        row.take_left(3);
        let response = ui.slot(cell, &ui.rod_name(rod));
        ui.canvas.blit_centred(&ui.art.plain_icon(game.catalogue(), rod.kit.blank()), cell);
        if id == gear.held() {
            ui.chosen(cell);
        } else if response.used {
            ui.out.send(GearCommand::Hold(id));
        }
        named = if response.focused { rod } else { named };
    }
    let mut lines = row.pad(4, 4);
    ui.user_label(lines.take_top(LINE), &ui.rod_name(named), Style::TEXT);
    if let Ok(setup) = named.kit.setup(game.catalogue()) {
        let baits = Vec::from_iter(setup.offered().map(|id| ui.item_name(id)));
        ui.user_label(lines, &baits.join(", "), ui.dim());
    }
    room.take_top(3);
    let (ids, mut row) = (game.catalogue().entries().iter().map(|entry| entry.id), room.take_top(BAIT));
    for id in ids.filter(|&id| is_a_bait_to_hand(game, id)).take((row.w / BAIT) as usize) {
        ui.canvas.blit_centred(&ui.art.plain_icon(game.catalogue(), &id.into()), row.take_left(BAIT));
    }
    room.take_top(6);
}

fn is_a_bait_to_hand(game: PlayerView, id: ItemId) -> bool {
    let catalogue = game.catalogue();
    (catalogue.bait(id).is_some() || catalogue.lure(id).is_some()) && game.gear().count(catalogue, id) > 0
}

/// Enough to begin with. The coach names the rest on the water.
fn controls(ui: &mut Ui, running: &Running, room: &mut Rect) {
    ui.label(room.take_top(LINE + 4), &ui.words.get("code-how"), Style::TEXT.colour(ui.theme.accent));
    let by_pointer = ui.input.device == Device::Mouse;
    let lessons: [(&[Action], &str, bool); 8] = [
        (&[Action::ReelA], "cast", !ui.input.by_touch),
        (&[], "cast-by-touch", ui.input.by_touch),
        (&[Action::ReelA], "reel", true),
        (&[Action::Left, Action::Right], "walk", !by_pointer),
        (&[], "walk-by-pointer", by_pointer),
        (&[Action::Alt], "bait", !by_pointer),
        (&[], "bait-by-pointer", by_pointer),
        (&[Action::Previous, Action::Next], "rod", !by_pointer && running.card().lent.is_none()),
    ];
    let lessons = lessons.into_iter().filter(|lesson| lesson.2);
    let width = |actions: &[Action]| actions.iter().map(|&action| ui.prompt_width(action) + 2).sum::<i32>();
    let indent = lessons.clone().map(|(actions, ..)| width(actions)).max().unwrap_or(0) + 4;
    for (actions, key, _) in lessons {
        let text = ui.words.get(&format!("code-how.{key}"));
        let mut row = room.take_top(ui.paragraph_height(room.w - indent, &text, Style::TEXT) + 5);
        let mut prompts = row.take_left(indent).take_top(LINE + 4);
        for &action in actions {
            prompts.take_left(ui.prompt(prompts, action) + 2);
        }
        ui.paragraph(row.pad(0, 2), &text, Style::TEXT);
    }
}
