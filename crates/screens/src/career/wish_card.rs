//! What people are waiting for, on the bank: one wish as the goal, and a line each for the next few.

use canvas::Rect;
use content::Goal;
use game::PlayerView;
use game::requests::Stage;
use i18n::say;
use ui::{LINE, Style};

use super::goal::{EMBLEM, WIDTH, point_the_way};
use crate::common::Ui;
use crate::people::{Matter, Wish};
use crate::requests;

/// How many wishes get a line under the card.
const LINES: usize = 2;

/// The wish that takes the card: the one whose fish is pinned, the way to a water when that is the next quest, or the
/// most pressing when the quests have nothing nearer than a full album. None takes it from a lesson.
pub(super) fn foremost<'a>(game: PlayerView<'a>, wishes: &[Wish<'a>]) -> Option<Wish<'a>> {
    let quest = game.next_quest();
    if quest.is_some_and(|quest| quest.lesson) {
        return None;
    }
    let is_pinned = |wish: &&Wish| wish.species(game).is_some_and(|it| game.pinned() == Some(it.id));
    let pinned = wishes.iter().filter(|_| game.pin_terms().is_some()).find(is_pinned).copied();
    pinned.or_else(|| match quest.map(|quest| quest.goal) {
        Some(Goal::Way(..)) => Wish::of_a_request(game.way_on()?, game),
        Some(Goal::Album(_)) | None if game.followed().is_none() => wishes.iter().copied().find(is_a_persons),
        _ => None,
    })
}

fn is_a_persons(wish: &Wish) -> bool {
    !matches!(wish.matter, Matter::Order(_))
}

/// Takes its room from the top of `column`, and returns it.
pub(super) fn card(ui: &mut Ui, game: PlayerView, column: &mut Rect, wish: Wish) -> Rect {
    let (title, step) = (wish.title(ui.words), wish.next_step(ui.words, game));
    let hours = wish.species(game).filter(|_| wish.stage == Stage::Asked).and_then(|species| species.hours());
    let step = hours.map_or_else(|| step.clone(), |hours| format!("{step} · {}", ui.words.time_of_day(hours)));
    let (title_style, step_style) =
        (ui.reading(&title, WIDTH - EMBLEM - 12, column.h), ui.reading(&step, WIDTH - 12, column.h));
    let head = (ui.paragraph_height(WIDTH - EMBLEM - 12, &title, title_style) + LINE + 2).max(EMBLEM);
    // The pin's own card names the fish.
    let is_pinned = wish.stage == Stage::Asked && wish.species(game).is_some_and(|it| game.pinned() == Some(it.id));
    let foot = if is_pinned { 0 } else { ui.paragraph_height(WIDTH - 12, &step, step_style) + 2 };
    let area = column.take_top(head + foot + 8).take_right(WIDTH);
    column.take_top(4);
    let mut room = ui.panel(area);
    let mut heading = room.take_top(head);
    requests::picture(ui, game, heading.take_left(EMBLEM).shift(-2, 0), wish);
    let mut row = heading.take_bottom(LINE);
    match game.place_of(wish.person.id).filter(|_| wish.stage != Stage::Asked && is_a_persons(&wish)) {
        Some((water, place)) if water == game.water().id => {
            point_the_way(ui, game, &mut row, place.x);
            ui.user_label(row, &ui.words.of("person", wish.person.id), ui.dim());
        }
        Some((water, _)) => _ = ui.user_label(row, &ui.words.of("water", water), ui.dim()),
        None => requests::meter(ui, row, wish),
    }
    ui.paragraph(heading, &title, title_style.colour(ui.theme.accent));
    if !is_pinned {
        ui.paragraph(room.shift(0, 2), &step, step_style);
    }
    area
}

/// A line for each of the next few besides `shown`: those at this water, and whoever is waiting elsewhere to talk.
pub(super) fn lines(
    ui: &mut Ui,
    game: PlayerView,
    column: &mut Rect,
    wishes: &[Wish],
    shown: Option<Wish>,
) -> Option<Rect> {
    let is_near = |wish: &&Wish| wish.person.is_found_at(game.water().id) || wish.stage != Stage::Asked;
    let is_other = |wish: &&Wish| is_a_persons(wish) && shown.is_none_or(|shown| shown.id() != wish.id());
    let listed: Vec<_> = wishes.iter().filter(is_near).filter(is_other).take(LINES).collect();
    (!listed.is_empty()).then_some(())?;
    let area = column.take_top(listed.len() as i32 * (LINE + 1) + 8).take_right(WIDTH);
    column.take_top(4);
    let mut room = ui.panel(area);
    for wish in listed {
        let (mut row, words) = (room.take_top(LINE + 1), ui.words);
        if wish.stage == Stage::Asked {
            let count = say!(words, "goal-count", done = wish.done, target = wish.target);
            row.take_right(ui.label(row, &count, ui.dim().right()) + 4);
        } else {
            ui.sprite(wish.sign(), row.take_right(12));
        }
        let name = format!("{}:", words.of("person", wish.person.id));
        row.take_left(ui.label(row, &name, Style::TEXT.colour(ui.theme.accent)) + 5);
        ui.user_label(row, &wish.title(words), Style::TEXT);
    }
    Some(area)
}
