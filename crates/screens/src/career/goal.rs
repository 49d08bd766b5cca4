//! The card under the clock: the next goal, how far it has come, and what the last one paid.

use std::collections::VecDeque;

use canvas::Rect;
use content::{Deed, Goal, Quest};
use game::career::CareerEvent;
use game::{Event, PlayerView};
use ui::LINE;
use ui::input::{Action, Device};
use world::{Fixture, Plot};

use super::wish_card;
use crate::career::journal::Journal;
use crate::common::{ItemWidgets, Ui};
use crate::people::Wish;

pub(super) const WIDTH: i32 = 166;
pub(super) const EMBLEM: i32 = 24;
/// How long a reward shows, and how long a new goal that is no lesson explains itself.
const REWARD_STEPS: u32 = 260;
const EXPLAIN_STEPS: u32 = 900;
const MOST_EXPLAINED: usize = 2;

#[derive(Default)]
pub(crate) struct GoalCard {
    /// Quests whose rewards have yet to be shown.
    paid: VecDeque<Quest>,
    /// Steps since the card last changed.
    age: u32,
}

impl GoalCard {
    pub(crate) fn hear(&mut self, event: &Event, game: PlayerView) {
        if let Event::Career(CareerEvent::QuestDone(id)) = event {
            let quest = game.content().career.quest(id);
            self.paid.extend(quest.filter(|quest| quest.coins.0 > 0 || !quest.prizes().is_empty()).cloned());
        }
        if let Event::Career(CareerEvent::QuestDone(_)) | Event::Travelled(_) = event {
            self.age = 0;
        }
    }

    pub(crate) fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        if self.age > REWARD_STEPS && self.paid.pop_front().is_some() {
            self.age = 0;
        }
    }

    /// Takes its room from the top of `column`.
    pub(crate) fn show(&self, ui: &mut Ui, game: PlayerView, column: &mut Rect) {
        if game.fishing().phase.has_a_fish_on() {
            return;
        }
        let (wishes, quest) = (Wish::all(game), self.paid.front().or_else(|| game.next_quest()));
        let wish = wish_card::foremost(game, &wishes).filter(|_| self.paid.is_empty());
        let card = match wish {
            Some(wish) => Some(wish_card::card(ui, game, column, wish)),
            None => quest.map(|quest| self.quest(ui, game, column, quest)),
        };
        // The lessons have the player's whole attention, and a pinned fish needs the room.
        let has_room = game.pinned().is_none() && !quest.is_some_and(|quest| quest.lesson) && !ui.is_shared();
        let lines = has_room.then(|| wish_card::lines(ui, game, column, &wishes, wish)).flatten();
        // Only the mouse has a way in from here, and only between casts, so that a strike never opens a book.
        for (area, at_the_wishes) in [(card, wish.is_some()), (lines, true)] {
            if area.is_some_and(|area| game.is_free() && ui.hovered(area) && ui.shortcut(area, "", Action::Click)) {
                ui.out.open(Journal::open_at(game, at_the_wishes));
            }
        }
    }

    /// Takes its room from the top of `column`, and returns it.
    fn quest(&self, ui: &mut Ui, game: PlayerView, column: &mut Rect, quest: &Quest) -> Rect {
        let (title, paid) = (ui.words.of("quest", &quest.id), !self.paid.is_empty());
        let about = if paid { prizes_in_words(ui, quest) } else { ui.words.get(&format!("quest-{}.about", quest.id)) };
        let title_style = ui.reading(&title, WIDTH - EMBLEM - 12, column.h);
        let about_style = ui.reading(&about, WIDTH - 12, column.h);
        let explains = if paid { !about.is_empty() } else { quest.lesson || self.age < EXPLAIN_STEPS };
        let head = (ui.paragraph_height(WIDTH - EMBLEM - 12, &title, title_style) + if paid { 0 } else { LINE + 2 })
            .max(EMBLEM);
        let about_height = i32::from(explains) * (ui.paragraph_height(WIDTH - 12, &about, about_style) + 2);
        let foot = i32::from(paid) * EMBLEM + about_height;
        let area = column.take_top(head + foot + 8).take_right(WIDTH);
        column.take_top(4);
        let mut room = ui.panel(area);
        let mut heading = room.take_top(head);
        let emblem = heading.take_left(EMBLEM).shift(-2, 0);
        if paid {
            ui.sprite("icon_tick", emblem);
            let height = ui.paragraph_height(heading.w, &title, title_style);
            ui.paragraph(heading.centred(heading.w, height), &title, title_style.colour(ui.theme.good));
            super::reward(ui, game, room.take_top(EMBLEM), quest);
        } else {
            ui.icon(emblem, game.catalogue(), &quest.emblem.into());
            progress(ui, game, heading.take_bottom(LINE), quest.goal);
            ui.paragraph(heading, &title, title_style.colour(ui.theme.accent));
        }
        if explains {
            ui.paragraph(room.shift(0, 2), &about, about_style);
        }
        area
    }
}

/// Their names, and where there are few, what the last is for.
fn prizes_in_words(ui: &Ui, quest: &Quest) -> String {
    let prizes = quest.prizes();
    let names = prizes.iter().map(|&(gift, _)| ui.item_name(gift)).collect::<Vec<_>>().join(" · ");
    let explained = prizes.last().filter(|_| prizes.len() <= MOST_EXPLAINED);
    match explained.and_then(|(gift, _)| ui.words.find(&format!("item-{gift}.about"), &[])) {
        Some(about) => format!("{names}. {about}"),
        None => names,
    }
}

/// The bar, after the button or the way that leads to the deed.
fn progress(ui: &mut Ui, game: PlayerView, mut row: Rect, goal: Goal) {
    let button = match goal {
        Goal::Do(Deed::Refit | Deed::SetDepth, _) => Some(Action::Alt),
        Goal::Do(Deed::Craft | Deed::Mix | Deed::Tie | Deed::Pin | Deed::Train | Deed::SaveKit, _) | Goal::Visit(_) => {
            Some(Action::Bag)
        }
        Goal::Do(Deed::Clip, _) => Some(Action::Lock),
        _ => None,
    };
    let reel = matches!(goal, Goal::Do(Deed::Cast | Deed::Catch, 1)).then_some(Action::ReelA);
    if let Some(action) = reel.or(button.filter(|_| ui.input.device != Device::Mouse)) {
        row.take_left(ui.prompt(row, action) + 4);
    }
    let place = match goal {
        Goal::Do(Deed::Sell | Deed::FillOrder | Deed::Rumour, _) => Some(Fixture::Stall),
        Goal::Do(Deed::Cook, _) => Some(Fixture::Campfire),
        _ => None,
    };
    if let Some(place) = place.filter(|&place| game.fixture_at_hand() != Some(place)) {
        point_the_way(ui, game, &mut row, game.water().fixture(place).x);
    }
    let plot = match goal {
        Goal::Do(Deed::FarmWorms, _) => Some(Plot::WormFarm),
        Goal::Do(Deed::FarmMaggots, _) => Some(Plot::MaggotFarm),
        Goal::Do(Deed::Harvest, _) => Some(Plot::FirstBed),
        Goal::Do(Deed::EmptyTrap, _) => Some(Plot::Trap),
        _ => None,
    };
    if let Some(plot) = plot.filter(|&plot| game.at_home() && game.plot_at_hand() != Some(plot)) {
        point_the_way(ui, game, &mut row, game.plot(plot).x);
    }
    super::meter(ui, row, goal, game.progress(goal));
}

/// Starts `row` with the button that walks toward `x` metres along the bank, or for the mouse with an arrow.
pub(super) fn point_the_way(ui: &mut Ui, game: PlayerView, row: &mut Rect, x: f32) {
    let leftward = x < game.angler().position().x;
    if ui.input.device == Device::Mouse {
        ui.arrow(row.take_left(12), (if leftward { -1 } else { 1 }, 0), ui.theme.accent);
    } else {
        row.take_left(ui.prompt(*row, if leftward { Action::Left } else { Action::Right }) + 4);
    }
}
