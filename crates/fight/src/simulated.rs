//! Simulated anglers. The attentive one plays the Automatic style; the others are the bad habits that must lose to it.

use std::collections::VecDeque;

use base::{Rng, Trick, closed_set};
use serde::{Deserialize, Serialize};

use crate::{Chase, Course, Drag, FightInput, FightView, Footwork, Mood, TrickView};

/// 250 ms.
const REACTION_STEPS: usize = 15;
const MISREAD_CHANCE: f32 = 0.15;

/// Shares of the limit at which the angler stops and resumes cranking, and opens and closes the drag.
const EASE_OFF_ABOVE: f32 = 0.7;
const RESUME_BELOW: f32 = 0.45;
const OPEN_ABOVE: f32 = 0.9;
const CLOSE_BELOW: f32 = 0.6;
/// The staminas at which a rest begins and ends.
const SPENT: f32 = 0.1;
const RESTED: f32 = 0.7;

/// The rod is lifted for this long to pump a fish, and dropped for as long.
const PUMP_STEPS: u32 = 24;

/// A thumb changes its mind at most this often, which is three presses a second.
const THUMB_STEPS: u32 = 10;
/// How many steps ahead a hand allows for the bar's own speed.
const BAR_LEAD: f32 = 8.0;

closed_set! {
    pub enum PlayStyle {
        /// Reacts in 250 ms, misreads 15 % of runs, holds or gives by where the fish is heading, and answers tricks.
        Attentive = "attentive",
        /// The attentive angler, who knows no tricks and plays them as whatever they look like.
        Untaught = "untaught",
        /// The attentive angler, who takes no notice of where a run is heading.
        CounterSteering = "counter_steering",
        /// The attentive angler, who locks the drag for every run.
        AlwaysHolding = "always_holding",
        /// The attentive angler, who opens the drag for every run.
        AlwaysGiving = "always_giving",
        /// The attentive angler with no reaction time and no misreading.
        Perfect = "perfect",
        /// The attentive angler, who never steers.
        Unsteered = "unsteered",
        /// Opens the drag for every run and never steers.
        DragOnly = "drag_only",
        Mashing = "mashing",
        Holding = "holding",
        NeverCranking = "never_cranking",
        /// Walks back and forth and does nothing else.
        Walking = "walking",
    }
}

/// What is remembered of a view until it has been reacted to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Observation {
    /// What the fish is doing, or is showing that it will do.
    mood: Mood,
    trick: Option<TrickView>,
    must_be_stopped: bool,
    rubs_on_ice: bool,
    /// The side of the angler that the fish is on.
    side: Course,
    tension: f32,
    stamina: f32,
    fish: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimulatedAngler {
    habit: PlayStyle,
    glances: VecDeque<Observation>,
    /// What the hands were last set for.
    mood: Option<Mood>,
    hands: FightInput,
    resting: bool,
    /// While a trick is played: whether it was recognised, and for how many steps it has been seen.
    trick: Option<(bool, u32)>,
    bar: f32,
    thumb_still: u32,
}

impl SimulatedAngler {
    pub fn new(habit: PlayStyle) -> Self {
        Self {
            habit,
            glances: VecDeque::new(),
            mood: None,
            hands: FightInput::default(),
            resting: false,
            trick: None,
            bar: 0.0,
            thumb_still: 0,
        }
    }

    /// Call once a step.
    pub fn hands(&mut self, view: &FightView, rng: &mut Rng) -> FightInput {
        let fish = view.chase.map_or(0.0, |chase| chase.fish);
        self.glances.push_back(Observation {
            mood: view.intent(),
            trick: view.trick,
            must_be_stopped: view.must_be_stopped(),
            rubs_on_ice: view.rubs_on_ice(),
            side: if view.at.x < view.anchor.x { Course::Left } else { Course::Right },
            tension: view.tension,
            stamina: view.stamina,
            fish,
        });
        let delay = if self.habit == PlayStyle::Perfect { 0 } else { REACTION_STEPS };
        let seen = if self.glances.len() >= delay { self.glances.pop_front() } else { None };
        let only = |crank| FightInput { crank, ..FightInput::default() };
        self.hands = match (self.habit, seen, view.chase) {
            (PlayStyle::Mashing, ..) => only(!self.hands.crank),
            (PlayStyle::Holding, ..) => only(true),
            (PlayStyle::Walking, ..) => FightInput { feet: self.pace_the_bank(view.backed), ..only(false) },
            (PlayStyle::NeverCranking, ..) | (_, None, _) => only(false),
            (_, Some(seen), Some(chase)) => only(self.follow(seen, chase)),
            (_, Some(seen), None) => self.answer(seen, rng).unwrap_or_else(|| self.react(seen, rng)),
        };
        self.hands
    }

    fn pace_the_bank(&self, backed: f32) -> Footwork {
        let returning = self.hands.feet == Footwork::Forward && backed > 0.0;
        if returning || backed >= 1.0 { Footwork::Forward } else { Footwork::Back }
    }

    /// The fish is seen late, but a hand knows where it has put its own bar.
    fn follow(&mut self, seen: Observation, chase: Chase) -> bool {
        let speed = chase.bar - std::mem::replace(&mut self.bar, chase.bar);
        let lift = seen.fish > chase.bar + speed * BAR_LEAD;
        self.thumb_still += 1;
        if lift == self.hands.crank || self.thumb_still < THUMB_STEPS {
            return self.hands.crank;
        }
        self.thumb_still = 0;
        lift
    }

    /// The answer to a trick, if one is being played and it is recognised.
    fn answer(&mut self, seen: Observation, rng: &mut Rng) -> Option<FightInput> {
        let Some(playing) = seen.trick.filter(|_| self.habit != PlayStyle::Untaught && seen.mood != Mood::Stuck) else {
            self.trick = None;
            return None;
        };
        let sharp = self.habit == PlayStyle::Perfect;
        let (recognised, steps) = self.trick.get_or_insert_with(|| (sharp || !rng.chance(MISREAD_CHANCE), 0));
        *steps += 1;
        if !*recognised {
            return None;
        }
        let (answer, drops) = (playing.answer(), playing.trick == Trick::Sulker && *steps / PUMP_STEPS % 2 == 1);
        self.mood = None;
        let drag = if self.is_strained(seen) && seen.mood.course().is_some() { Drag::Open } else { answer.drag };
        Some(FightInput { drag, pull: answer.pull.filter(|_| !drops), ..answer })
    }

    fn is_strained(&self, seen: Observation) -> bool {
        seen.tension > if self.hands.drag == Drag::Open { CLOSE_BELOW } else { OPEN_ABOVE }
    }

    fn react(&mut self, seen: Observation, rng: &mut Rng) -> FightInput {
        let turned = self.mood.replace(seen.mood) != Some(seen.mood);
        let pull = match seen.mood {
            _ if !turned => self.hands.pull,
            Mood::Stuck => Some(seen.side).filter(|_| self.steers()),
            mood => self.read(mood.course(), rng),
        };
        self.resting = seen.stamina < if self.resting { RESTED } else { SPENT };
        let easy = seen.tension < if self.hands.crank { EASE_OFF_ABOVE } else { RESUME_BELOW };
        let crank = seen.mood == Mood::Calm && easy && !self.resting;
        FightInput { crank, drag: self.drag(seen), pull, feet: Footwork::Still }
    }

    fn drag(&self, seen: Observation) -> Drag {
        let reads_the_place = matches!(self.habit, PlayStyle::Attentive | PlayStyle::Untaught | PlayStyle::Perfect);
        match (seen.mood, self.habit) {
            (Mood::Calm, _) => Drag::Working,
            (Mood::Rising | Mood::Jump | Mood::Stuck, _) | (_, PlayStyle::DragOnly | PlayStyle::AlwaysGiving) => {
                Drag::Open
            }
            (_, PlayStyle::AlwaysHolding) => Drag::Locked,
            _ if self.is_strained(seen) => Drag::Open,
            _ if reads_the_place && seen.must_be_stopped => Drag::Locked,
            _ if reads_the_place && seen.rubs_on_ice => Drag::Open,
            _ => Drag::Working,
        }
    }

    fn steers(&self) -> bool {
        !matches!(self.habit, PlayStyle::Unsteered | PlayStyle::DragOnly)
    }

    fn read(&self, course: Option<Course>, rng: &mut Rng) -> Option<Course> {
        let course = course.filter(|_| self.steers())?;
        Some(if self.habit != PlayStyle::Perfect && rng.chance(MISREAD_CHANCE) { course } else { course.opposite() })
    }
}
