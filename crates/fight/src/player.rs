//! Simulated anglers. The attentive one plays the Automatic style; the others are the bad habits that must lose to it.

use std::collections::VecDeque;

use base::{Stream, closed_set};
use serde::{Deserialize, Serialize};

use crate::{Chase, Course, Drag, FightView, Footwork, Hands, Mood};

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

/// A thumb changes its mind at most this often, which is three presses a second.
const THUMB_STEPS: u32 = 10;
/// How many steps ahead a hand allows for the bar's own speed.
const BAR_LEAD: f32 = 8.0;

closed_set! {
    pub enum Habit {
        /// Reacts in 250 ms and misreads 15 % of runs.
        Attentive = "attentive",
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
struct Glance {
    mood: Mood,
    tension: f32,
    stamina: f32,
    fish: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    habit: Habit,
    glances: VecDeque<Glance>,
    mood: Mood,
    hands: Hands,
    resting: bool,
    bar: f32,
    thumb_still: u32,
}

impl Player {
    pub fn new(habit: Habit) -> Self {
        Self {
            habit,
            glances: VecDeque::new(),
            mood: Mood::Calm,
            hands: Hands::default(),
            resting: false,
            bar: 0.0,
            thumb_still: 0,
        }
    }

    /// Call once a step.
    pub fn hands(&mut self, view: &FightView, stream: &mut Stream) -> Hands {
        let fish = view.chase.map_or(0.0, |chase| chase.fish);
        self.glances.push_back(Glance { mood: view.mood, tension: view.tension, stamina: view.stamina, fish });
        let delay = if self.habit == Habit::Perfect { 0 } else { REACTION_STEPS };
        let seen = if self.glances.len() >= delay { self.glances.pop_front() } else { None };
        let only = |crank| Hands { crank, ..Hands::default() };
        self.hands = match (self.habit, seen, view.chase) {
            (Habit::Mashing, ..) => only(!self.hands.crank),
            (Habit::Holding, ..) => only(true),
            (Habit::Walking, ..) => Hands { feet: self.pace_the_bank(view.backed), ..only(false) },
            (Habit::NeverCranking, ..) | (_, None, _) => only(false),
            (_, Some(seen), Some(chase)) => only(self.follow(seen, chase)),
            (_, Some(seen), None) => self.react(seen, stream),
        };
        self.hands
    }

    fn pace_the_bank(&self, backed: f32) -> Footwork {
        let returning = self.hands.feet == Footwork::Forward && backed > 0.0;
        if returning || backed >= 1.0 { Footwork::Forward } else { Footwork::Back }
    }

    /// The fish is seen late, but a hand knows where it has put its own bar.
    fn follow(&mut self, seen: Glance, chase: Chase) -> bool {
        let speed = chase.bar - std::mem::replace(&mut self.bar, chase.bar);
        let lift = seen.fish > chase.bar + speed * BAR_LEAD;
        self.thumb_still += 1;
        if lift == self.hands.crank || self.thumb_still < THUMB_STEPS {
            return self.hands.crank;
        }
        self.thumb_still = 0;
        lift
    }

    fn react(&mut self, seen: Glance, stream: &mut Stream) -> Hands {
        let turned = std::mem::replace(&mut self.mood, seen.mood) != seen.mood;
        let pull = if turned { self.read(seen.mood.course(), stream) } else { self.hands.pull };
        let strained = seen.tension > if self.hands.drag == Drag::Open { CLOSE_BELOW } else { OPEN_ABOVE };
        let open = match seen.mood {
            Mood::Calm => false,
            Mood::Rising | Mood::Jump => true,
            _ => strained || self.habit == Habit::DragOnly,
        };
        self.resting = seen.stamina < if self.resting { RESTED } else { SPENT };
        let easy = seen.tension < if self.hands.crank { EASE_OFF_ABOVE } else { RESUME_BELOW };
        let crank = seen.mood == Mood::Calm && easy && !self.resting;
        Hands { crank, drag: if open { Drag::Open } else { Drag::Working }, pull, feet: Footwork::Still }
    }

    fn read(&self, course: Option<Course>, stream: &mut Stream) -> Option<Course> {
        let course = course?;
        match self.habit {
            Habit::Unsteered | Habit::DragOnly => None,
            Habit::Attentive if stream.chance(MISREAD_CHANCE) => Some(course),
            _ => Some(course.opposite()),
        }
    }
}
