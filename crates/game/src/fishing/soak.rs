//! A still bait, in the hand or on a pod: it drifts, is nibbled, and is taken.

use base::{STEPS_PER_SECOND, STEPS_PER_TICK, Specimen};
use bite::{Intent, Vigil};
use fight::{Bycatch, Snag};
use serde::{Deserialize, Serialize};
use tackle::Flow;

use super::line::{Line, Presentation};
use super::{Signal, Stage, Visitor, share};
use crate::career::Skill;
use crate::{AnglerId, Game};

pub const FLOAT_WINDOW_TICKS: u32 = 72;
pub const BOTTOM_WINDOW_TICKS: u32 = 200;
/// A fish pulls the bait under in this long.
const TAKING_STEPS: u32 = 12;
const NIBBLE_STEPS: u32 = 18;
/// Chances each tick of a nibble from the fish that will take, and from one that is only passing.
const TAKER_NIBBLES: f32 = 0.2;
const PASSER_NIBBLES: f32 = 0.05;
/// A bottom rig trembles now and then for this many ticks before a take.
const TREMBLE_TICKS: f32 = 200.0;
const TREMBLES: f32 = 0.03;

/// The line holds a float back to this share of the current.
const FLOAT_DRIFT: f32 = 0.6;
/// Metres a second in a gale.
const WIND_DRIFT: f32 = 0.05;
/// The current, in metres a second, that each gram of lead stands up to.
pub const GRIP_PER_GRAM: f32 = 0.012;

/// What has hold of the bait.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Taker {
    Fish(Specimen),
    Bycatch(Bycatch),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Bite {
    taker: Taker,
    steps: u32,
    window: u32,
}

pub(super) enum News {
    Nibbled,
    Bit,
    /// The window closed.
    LetGo(Taker),
    Snagged(Snag),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Soak {
    line: Line,
    /// Steps into the present tug.
    nibble: Option<u32>,
    bite: Option<Bite>,
}

impl Game {
    /// Metres a second to the right.
    pub(super) fn drift(&self, line: &Line) -> f32 {
        let current = self.water().cell_in(line.at, &self.conditions).current;
        match line.setup.flow {
            _ if line.setup.blank.ice => 0.0,
            Flow::Bottom => {
                let grip = GRIP_PER_GRAM * line.setup.cast_weight.0 as f32;
                current - current.clamp(-grip, grip)
            }
            Flow::Float | Flow::Active => FLOAT_DRIFT * current + WIND_DRIFT * self.conditions.wind,
        }
    }
}

impl Soak {
    pub(super) fn new(line: Line) -> Self {
        Self { line, nibble: None, bite: None }
    }

    pub(super) fn line(&self) -> &Line {
        &self.line
    }

    pub(super) fn into_line(self) -> Line {
        self.line
    }

    pub(super) fn taker(&self) -> Option<Taker> {
        self.bite.map(|bite| bite.taker)
    }

    /// The taker, unless it is junk.
    pub(super) fn fish(&self) -> Option<Specimen> {
        if let Taker::Fish(fish) = self.taker()? { Some(fish) } else { None }
    }

    /// Gives the present bite a window of `ticks` from its start.
    pub(super) fn allow(&mut self, ticks: u32) {
        if let Some(bite) = &mut self.bite {
            bite.window = ticks * STEPS_PER_TICK;
        }
    }

    /// Moves with a boat.
    pub(super) fn tow(&mut self, game: &Game, across: f32, out: f32) {
        self.line.at = game.on_the_water(self.line.at.shift(across, out));
    }

    /// Drifts for a step, until the line to a rod at `rod` comes tight.
    pub(super) fn drift(&mut self, game: &Game, rod: world::Point) {
        let next = game.on_the_water(self.line.at.shift(game.drift(&self.line) / STEPS_PER_SECOND as f32, 0.0));
        if rod.distance(next) <= rod.distance(self.line.at).max(self.line.setup.reach) {
            self.line.at = next;
        }
    }

    pub(super) fn step(&mut self, game: &mut Game, who: AnglerId, rate: f32, attended: bool) -> Option<News> {
        self.nibble = self.nibble.map(|steps| steps + 1).filter(|&steps| steps < NIBBLE_STEPS);
        if let Some(bite) = &mut self.bite {
            bite.steps = bite.steps.saturating_add(1);
            let gone = self.bite.take_if(|bite| bite.steps >= bite.window && !game.sheltered());
            return gone.map(|bite| News::LetGo(bite.taker));
        }
        if !game.on_tick() {
            return None;
        }
        let (place, expected) = (self.line.at, self.line.taker().is_some());
        if let Some(fish) = game.present(
            who,
            &mut self.line,
            Presentation { place, rate, band: None, called: false, favoured: None, attended },
        ) {
            return Some(self.begin_bite(game, Taker::Fish(fish)));
        }
        // A mishap takes a fish's place before that fish is seen, so the one in view is always the one that takes.
        if !expected
            && self.line.taker().is_some()
            && let Some(news) = self.mishap(game)
        {
            self.line.vigil = Vigil::default();
            return Some(news);
        }
        let chance = self.nibble_chance();
        (self.nibble.is_none() && chance > 0.0 && game.luck().chance(chance)).then(|| {
            self.nibble = Some(0);
            News::Nibbled
        })
    }

    fn mishap(&mut self, game: &mut Game) -> Option<News> {
        if let Some(snag) = game.roll_snag(&self.line) {
            return Some(News::Snagged(snag));
        }
        let bycatch = Bycatch::roll(game.luck()).filter(|_| !game.sheltered())?;
        Some(self.begin_bite(game, Taker::Bycatch(bycatch)))
    }

    fn begin_bite(&mut self, game: &Game, taker: Taker) -> News {
        let ticks = if self.line.setup.flow == Flow::Bottom { BOTTOM_WINDOW_TICKS } else { FLOAT_WINDOW_TICKS };
        let window = ((ticks * STEPS_PER_TICK) as f32 * (1.0 + game.bonus(Skill::KeenSense))) as u32;
        (self.nibble, self.bite) = (None, Some(Bite { taker, steps: 0, window }));
        News::Bit
    }

    fn nibble_chance(&self) -> f32 {
        let close = self.line.vigil.visitor().filter(|visitor| visitor.stage().0 == bite::Stage::Inspecting);
        let soon = self.line.vigil.ticks_left().is_some_and(|left| left <= TREMBLE_TICKS);
        match close.map(|visitor| visitor.intent) {
            Some(Intent::Takes) => TAKER_NIBBLES,
            Some(Intent::Passes) => PASSER_NIBBLES,
            _ if soon && self.line.setup.flow == Flow::Bottom => TREMBLES,
            _ => 0.0,
        }
    }

    pub(super) fn signal(&self) -> Signal {
        match (self.bite, self.nibble) {
            (Some(bite), _) => Signal::Bite(1.0 - share(bite.steps, bite.window)),
            (None, Some(steps)) => Signal::Nibble(share(steps, NIBBLE_STEPS)),
            (None, None) => Signal::Still,
        }
    }

    pub(super) fn visitor(&self) -> Option<Visitor> {
        match self.bite {
            Some(Bite { taker: Taker::Fish(fish), steps, .. }) => {
                Some(Visitor::new(fish, Stage::Taking, share(steps, TAKING_STEPS)))
            }
            _ => self.line.visitor(self.nibble.is_some()),
        }
    }
}
