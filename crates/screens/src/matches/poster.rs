//! `Poster`: the match on offer, with its rule, its rivals, its prize and the way in.

use canvas::{Rect, hex};
use content::{Match, MatchKind, Mood};
use game::matches::{MatchCommand, next_start};
use game::{Command, PlayerView};
use i18n::say;
use ui::{LINE, Style, Theme};
use world::Point;

use super::{cup, rule};
use crate::common::{CommandWidgets, FISHERMAN, FishermanWidget, ItemWidgets, Ui};

const BUTTON: i32 = 22;
const ICON: i32 = 26;

#[derive(Default)]
pub(super) struct Poster {
    /// Which of a sandbox's matches at this water is on top.
    leaf: usize,
}

impl Poster {
    pub(super) fn show(&mut self, ui: &mut Ui, game: PlayerView, area: Rect) {
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        let mut room = ui.panel(area).pad(4, 2);
        for x in [area.x + 6, area.right() - 10] {
            ui.canvas.ellipse(Rect::new(x, area.y + 6, 5, 5), ui.theme.outline);
            ui.canvas.ellipse(Rect::new(x, area.y + 5, 4, 4), hex(0xe05048));
        }
        let here: Vec<_> = game.matches_here().collect();
        match here.get(self.leaf).copied().or(game.posted_match()) {
            Some(it) => {
                way_in(ui, game, it, room.take_bottom(BUTTON));
                let (heading, title) = (room.take_top(20).pad(8, 0), ui.words.of("match", it.id));
                if here.len() > 1 {
                    let leaves: Vec<_> = (0..here.len()).collect();
                    self.leaf = ui.choice(heading, "", &title, &leaves, self.leaf).unwrap_or(self.leaf);
                } else {
                    ui.label(heading, &title, Style::HEADING.colour(ui.theme.accent).centre());
                }
                particulars(ui, game, it, room);
            }
            None => nothing_posted(ui, game, room),
        }
        ui.theme = theme;
    }
}

fn particulars(ui: &mut Ui, game: PlayerView, it: &Match, mut room: Rect) {
    let words = ui.words;
    let kind = format!("{} · {}", words.of("match-kind", it.kind.key()), words.of("water", it.water));
    ui.label(room.take_top(LINE + 3), &kind, ui.dim().centre());
    let text = format!("{} {}", rule(words, it.kind), words.get("match-terms"));
    ui.paragraph(room.take_top(4 * LINE + 3), &text, Style::TEXT.centre());
    let rivals = it.rivals.iter().filter_map(|&id| game.content().people.person(id));
    for (mut cell, person) in room.take_top(FISHERMAN.1 + LINE + 5).pad(24, 0).grid(3, 1, 0).zip(rivals) {
        ui.face(cell.take_top(FISHERMAN.1), &person.portrait, Mood::Calm, false);
        ui.label(cell.take_top(LINE + 2), &words.of("person", person.id), Style::TEXT.centre());
    }
    let well = room.take_top(ICON + 2 * LINE + 6);
    ui.well(well);
    prizes(ui, game, it, Some(1), well.pad(4, 2));
    let closes = game.entries_close().filter(|_| game.posted_match().is_some());
    if let Some(closes) = closes {
        let text = say!(words, "match-closes", date = words.date(closes), time = words.clock(closes));
        ui.label(room, &text, ui.dim().centre());
    }
}

/// What `place` brings: a row of pictures, and under it their names.
pub(super) fn prizes(ui: &mut Ui, game: PlayerView, it: &Match, place: Option<u32>, mut room: Rect) {
    let won = game.winnings(it, place);
    let items: Vec<_> = it.prize.iter().filter(|_| won.prize).collect();
    let width = 56 + ICON * (items.len() as i32 + i32::from(won.garment.is_some()));
    let mut row = room.take_top(ICON).centred(width, ICON);
    ui.coins(row.take_left(56), won.coins, Style::TEXT);
    for &(&id, &count) in &items {
        ui.item(row.take_left(ICON), game.catalogue(), &id.into(), count);
    }
    if won.garment.is_some() {
        ui.sprite(&cup(it.kind), row);
    }
    let names = items.iter().map(|&(&id, _)| ui.item_name(id)).chain(won.garment.map(|id| ui.words.of("wear", id)));
    let names = names.collect::<Vec<_>>().join(" · ");
    let text = if names.is_empty() && place == Some(1) { ui.words.get("match-won-before") } else { names };
    ui.user_paragraph(room, &text, Style::TEXT.centre());
}

fn way_in(ui: &mut Ui, game: PlayerView, it: &Match, area: Rect) {
    let (words, starts) = (ui.words, next_start(game.now()));
    let board = game.content().matches.venue(it.water).map_or(0.0, |venue| venue.board);
    let (text, command): (_, Command) = if it.water != game.water().id {
        (words.get("match-go"), Command::GoTo(it.water, Point::new(board, 0.0)))
    } else if starts == game.now() {
        (words.get("match-enter"), MatchCommand::Enter(it.id).into())
    } else {
        (say!(words, "match-enter-later", time = words.clock(starts)), MatchCommand::Enter(it.id).into())
    };
    ui.start_focus(area);
    if ui.text_tile(area, &text, game.check(&command).is_ok()) {
        ui.leave_for(game, command);
    }
}

fn nothing_posted(ui: &mut Ui, game: PlayerView, mut room: Rect) {
    let (words, programme) = (ui.words, &game.content().matches.programme);
    ui.label(room.take_top(24), &words.get("match-title"), Style::HEADING.colour(ui.theme.accent).centre());
    for (cell, kind) in room.take_top(4 * 30 + 8).pad(24, 4).grid(1, 4, 0).zip(MatchKind::ALL) {
        let (mut cell, sprite) = (cell, ui.art.sprites.get(&cup(kind)));
        let (place, dim, is_won) = (cell.take_left(34), ui.theme.well, game.has_the_cup(kind));
        let at = place.centred(sprite.width(), sprite.height());
        ui.canvas.blit_with(sprite, at.x, at.y, |ink| if is_won { ink } else { dim.with_alpha(ink.alpha()) });
        let of_the_kind = programme.iter().filter(|it| it.kind == kind);
        let won = of_the_kind.clone().filter(|it| game.match_history(it.id).is_won()).count();
        let count = say!(words, "goal-count", done = won, target = of_the_kind.count());
        ui.label(cell.take_right(44), &count, ui.dim().right());
        ui.label(cell, &words.of("match-kind", kind.key()), Style::TEXT);
    }
    let found = game.log().species_found();
    let mut text =
        words.get(if programme.iter().any(|it| it.from_species <= found) { "match-none" } else { "match-about" });
    if let Some(next) = programme.iter().map(|it| it.from_species).filter(|&from| from > found).min() {
        text = format!("{text}\n\n{}", say!(words, "match-next-new", count = next));
    }
    ui.paragraph(room.pad(8, 6), &text, Style::TEXT.centre());
}
