//! What the fisherman says across his counter.

use base::{DayPart, SceneId, Tier, Weather};
use canvas::Rect;
use content::Deed;
use game::legends::LegendEvent;
use game::market::MarketEvent;
use game::{Command, Event, PlayerView, Refusal};
use tackle::{GearError, GearEvent};
use ui::{LINE, Theme};

use super::Tab;
use crate::common::{FISHERMAN, FishermanWidget, Ui};

/// The ways he has of saying a thing that he says often.
const TURNS_OF_PHRASE: u64 = 3;
/// A visit has one sale as a rule, so what he says of those goes by their count in the career.
const SOLD_LINES: u32 = 6;
const TALKING_STEPS: u32 = 50;
/// He grumbles once a sale leaves a fish of this water under this share of its price.
const GLUTTED: f32 = 0.72;

pub(super) struct Voice {
    /// Names the message `says-<line>`.
    line: String,
    /// Picks the turn of phrase, so that he does not repeat himself.
    said: u64,
    talking: u32,
}

/// A fish of this visit has gone to the aquarium, and is rare enough to speak of.
fn has_sent_on_a_rarity(game: PlayerView) -> bool {
    game.all_cards().any(|it| it.tier >= Tier::Rare && game.exhibit(it.id).is_some_and(|it| it.given_at == game.now()))
}

impl Voice {
    pub(super) fn greeting(game: PlayerView) -> Self {
        let mut voice = Self { line: String::new(), said: game.played(), talking: 0 };
        let (weather, part) = (game.conditions().weather, game.now().day_part());
        if game.check(&Command::FillOrder).is_ok() {
            voice.say("order-ready");
        } else if weather != Weather::Clear {
            voice.say(weather.key());
        } else if part != DayPart::Day {
            voice.say(part.key());
        } else {
            voice.say_one_of("hello");
        }
        voice
    }

    pub(super) fn say(&mut self, line: &str) {
        (self.line, self.talking) = (line.to_owned(), TALKING_STEPS);
    }

    fn say_one_of(&mut self, lines: &str) {
        self.said += 1;
        self.say(&format!("{lines}-{}", self.said % TURNS_OF_PHRASE + 1));
    }

    pub(super) fn introduce(&mut self, tab: Tab, game: PlayerView) {
        self.say(match tab {
            Tab::Catch if game.gear().keepnet().fish().is_empty() => "no-fish",
            Tab::Order if game.daily_order().is_none_or(|order| order.filled) => "no-order",
            Tab::Order if game.check(&Command::FillOrder).is_ok() => "order-ready",
            _ => tab.key(),
        });
    }

    pub(super) fn hear(&mut self, event: &Event, game: PlayerView) {
        let glutted =
            || game.local_cards(game.water().id).any(|species| game.demand(species.id, 0, game.now()) < GLUTTED);
        match event {
            Event::Gear(GearEvent::Sold(_)) => self.say("traded-in"),
            Event::Market(MarketEvent::FishSold { .. }) if has_sent_on_a_rarity(game) => {
                self.say(if game.has_seen(SceneId::of("aquarium")) { "sent-on" } else { "sent-somewhere" });
            }
            Event::Market(MarketEvent::FishSold { .. }) if glutted() => self.say("glut"),
            Event::Market(MarketEvent::FishSold { .. }) => {
                self.say(&format!("sold-{}", game.tally(Deed::Sell) % SOLD_LINES + 1))
            }
            Event::Market(MarketEvent::TakenBack) => self.say("taken-back"),
            Event::Gear(GearEvent::Bought { .. }) => self.say_one_of("bought"),
            Event::Market(MarketEvent::OrderFilled(_)) => self.say("order-filled"),
            Event::Market(MarketEvent::Told(..)) | Event::Legend(LegendEvent::Rumoured { .. }) => {
                self.say_one_of("told");
            }
            Event::Refused(Refusal::Gear(GearError::TooDear(_))) => self.say("too-dear"),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self) {
        self.talking = self.talking.saturating_sub(1);
    }

    /// His face and his words. Returns the bubble's last line, which is left for a note.
    pub(super) fn show(&self, ui: &mut Ui, mut area: Rect) -> Rect {
        ui.fisherman(area.take_left(FISHERMAN.0), self.talking > 0);
        area.take_left(6);
        let (bubble, paper) = (area.pad(0, 1), Theme::PAPER);
        ui.rounded(bubble, paper.outline);
        ui.rounded(bubble.inset(1), paper.raised);
        ui.arrow(Rect::new(bubble.x - 2, bubble.y + 34, 1, 1), (-1, 0), paper.raised);
        let mut room = bubble.pad(6, 3);
        let note = room.take_bottom(LINE);
        let text = ui.words.of("says", &self.line);
        ui.paragraph(room, &text, ui.reading(&text, room.w, room.h).colour(paper.text));
        note
    }
}
