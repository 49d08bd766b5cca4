//! The fisherman's tales. On the bank they take no input from the rod, and give way to any fish.

use std::collections::VecDeque;

use audio::Cue;
use canvas::Rect;
use content::Quest;
use game::career::CareerEvent;
use game::fishing::{Phase, Signal};
use game::{Event, Mode, PlayerView};
use ui::input::Action;
use ui::{LINE, Style, Theme};

use crate::common::{FISHERMAN, FishermanWidget, Outbox, Presence, Screen, Ui};

/// It fits between the water window and the goal.
const WIDTH: i32 = 276;
/// Under two notices.
const TOP: i32 = 60;
/// A card stays for a while, and longer for each character; in steps.
const STAY: (u32, u32) = (180, 4);
/// A longer tale is an occasion, for which the world waits.
const LONGEST_ASIDE: usize = 2;
const PROLOGUE: &str = "tale-prologue-1";

fn cards(quest: &Quest) -> impl Iterator<Item = String> {
    (1..=quest.tale).map(|number| format!("tale-{}-{number}", quest.id))
}

/// Draws a card that has been up for `age` steps. Returns its place, and the room at the right of the story's name.
fn card(ui: &mut Ui, top: i32, text: &str, age: u32) -> (Rect, Rect) {
    let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
    let width = WIDTH - FISHERMAN.0 - 18;
    let style = ui.reading(text, width, ui.bounds.h);
    let height = (ui.paragraph_height(width, text, style) + LINE + 2).max(FISHERMAN.1);
    let area = Rect { y: top + ui.under_the_clock(), ..ui.bounds.centred(WIDTH, height + 10).shift(4, 0) };
    let mut room = ui.panel(area).pad(0, 1);
    ui.fisherman(room.take_left(FISHERMAN.0), age < 2 * text.chars().count() as u32);
    room.take_left(6);
    let name = room.take_top(LINE + 2);
    ui.label(name, &ui.words.get("story-teller"), Style::TEXT.colour(ui.theme.accent));
    ui.paragraph(room, text, style);
    ui.theme = theme;
    (area, name)
}

/// Marks a card as one that a press or a click turns. True if one came.
fn turned(ui: &mut Ui, (area, mut corner): (Rect, Rect)) -> bool {
    ui.arrow(corner.take_right(8), (1, 0), Theme::PAPER.accent);
    ui.prompt(corner.take_right(ui.prompt_width(Action::Confirm) + 1), Action::Confirm);
    let turned = ui.shortcut(area, &ui.words.get("story-teller"), Action::Confirm);
    if turned {
        ui.out.cue(Cue::MenuPage);
    }
    turned
}

/// Tells what is waiting to be told, a card at a time, while the fishing is quiet.
#[derive(Default)]
pub(crate) struct StoryBox {
    /// Message ids.
    waiting: VecDeque<String>,
    /// Steps for which the first has been up.
    age: u32,
    occasion: Option<Tale>,
}

impl StoryBox {
    pub(crate) fn hear(&mut self, event: &Event, game: PlayerView) {
        let Event::Career(CareerEvent::QuestDone(id)) = event else { return };
        match game.content().career.quest(id) {
            Some(quest) if quest.tale > LONGEST_ASIDE => self.occasion = Some(Tale::of(quest)),
            quest => self.waiting.extend(quest.into_iter().flat_map(cards)),
        }
    }

    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        if game.played() == 1 && game.mode() == Mode::Career && self.waiting.is_empty() {
            self.waiting.push_back(PROLOGUE.to_owned());
        }
        self.age += u32::from(self.is_telling(game));
        let at_leisure = game.is_free() && !game.friend_is_fighting();
        if let Some(tale) = self.occasion.take_if(|_| at_leisure && self.waiting.is_empty()) {
            out.cue(Cue::Treasure);
            out.open(tale);
        }
    }

    pub(crate) fn is_telling(&self, game: PlayerView) -> bool {
        let view = game.fishing();
        let quiet = match view.phase {
            Phase::Waiting { signal, .. } => !matches!(signal, Signal::Bite(_)) && view.sign.is_none(),
            phase => {
                matches!(phase, Phase::Idle | Phase::Charging { .. } | Phase::Flying { .. } | Phase::ReelingIn { .. })
            }
        };
        quiet && view.loss.is_none() && !game.friend_is_fighting() && !self.waiting.is_empty()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let Some(text) = self.waiting.front().filter(|_| self.is_telling(game)).map(|id| ui.words.get(id)) else {
            return;
        };
        let place = card(ui, TOP, &text, self.age);
        // The button belongs first to whatever is at hand.
        let at_a_door = game.plot_at_hand().is_some() || game.gate_at_hand().is_some() && !game.at_home();
        let free = !at_a_door && game.fixture_at_hand().is_none() && game.fishing_use().is_none();
        let read = !ui.drawing() && self.age > STAY.0 + STAY.1 * text.chars().count() as u32;
        if free && turned(ui, place) || read {
            self.waiting.pop_front();
            self.age = 0;
        }
    }
}

/// One quest's tale, turned by hand.
pub(crate) struct Tale {
    cards: VecDeque<String>,
    /// The screen's age at the last turn.
    turned_at: u32,
}

impl Tale {
    pub(crate) fn of(quest: &Quest) -> Self {
        Self { cards: cards(quest).collect(), turned_at: 0 }
    }
}

impl Screen for Tale {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let Some(text) = self.cards.front().map(|id| ui.words.get(id)) else { return };
        let place = card(ui, TOP, &text, ui.age.saturating_sub(self.turned_at));
        let turned = turned(ui, place);
        if ui.input.pressed(Action::Back) || turned && self.cards.len() == 1 {
            ui.out.close();
        } else if turned {
            self.cards.pop_front();
            self.turned_at = ui.age;
        }
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}
