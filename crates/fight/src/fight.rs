//! A fight in any of its styles, one step at a time.

use base::{STEPS_PER_TICK, Stream, closed_set};
use serde::{Deserialize, Serialize};

use crate::duel::Duel;
use crate::matchup::Matchup;
use crate::one_button::OneButton;
use crate::{FightView, Gear, Habit, Hands, Mood, Player, Quarry, Trace};

closed_set! {
    /// All three earn the same album credit.
    #[derive(Default)]
    pub enum Style {
        #[default]
        Full = "full",
        /// Keep a bar over the fish.
        OneButton = "one_button",
        /// The full fight, played by a steady but human hand.
        Automatic = "automatic",
    }
}

closed_set! {
    /// Why a fish was lost.
    pub enum Loss {
        /// The tackle gave way while the angler was winding against a run.
        CrankedIntoRun = "cranked_into_run",
        /// The tackle gave way under a run that was not steered.
        RunUnanswered = "run_unanswered",
        /// The tackle gave way for any other reason.
        Overstrained = "overstrained",
        /// The fish was far too strong and took all the line.
        Spooled = "spooled",
        CrankedThroughJump = "cranked_through_jump",
        Slack = "slack",
        /// The fight went on until the hook worked loose.
        WoreFree = "wore_free",
        /// The one-button bar lost the fish.
        Outran = "outran",
        /// The bite window closed.
        TooLate = "too_late",
        /// The timing bar ran out with no press.
        Hesitated = "hesitated",
        /// A press outside the timing bar's zones.
        Mistimed = "mistimed",
        BluntHook = "blunt_hook",
        BittenOff = "bitten_off",
        /// Too heavy to lift on a line with no reel.
        TooHeavy = "too_heavy",
        /// The line parted for no reason at all.
        BadLuck = "bad_luck",
        /// The angler let it go.
        CutLoose = "cut_loose",
    }
}

impl Loss {
    /// The line was loaded until something gave, which may cost the rig.
    pub fn is_break(self) -> bool {
        matches!(self, Self::CrankedIntoRun | Self::RunUnanswered | Self::Overstrained | Self::Spooled | Self::TooHeavy)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Landed,
    Lost(Loss),
}

/// A moment of a fight that is worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    Cranked,
    /// The fish began a run, a shake or a jump, or calmed down.
    Turned(Mood),
    /// Tension crossed the limit.
    Creaked,
    /// Time over the limit has cost the line a point of wear.
    Frayed,
    WentSlack,
    Tired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Contest {
    Full(Duel),
    Automatic(Duel, Player),
    OneButton(OneButton),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    contest: Contest,
    trace: Trace,
    steps: u32,
}

impl Fight {
    pub fn new(gear: &Gear, quarry: &Quarry, style: Style, stream: &mut Stream) -> Self {
        let matchup = Matchup::new(gear, quarry);
        let contest = match style {
            Style::Full => Contest::Full(Duel::new(matchup, stream)),
            Style::Automatic => Contest::Automatic(Duel::new(matchup, stream), Player::new(Habit::Attentive)),
            Style::OneButton => Contest::OneButton(OneButton::new(matchup)),
        };
        Self { contest, trace: Trace::default(), steps: 0 }
    }

    /// Plays one step and adds what happened to `happenings`. The fight is over when this returns an outcome.
    pub fn step(&mut self, hands: Hands, stream: &mut Stream, happenings: &mut Vec<Happening>) -> Option<Outcome> {
        self.steps += 1;
        let on_tick = self.steps.is_multiple_of(STEPS_PER_TICK);
        let outcome = match &mut self.contest {
            Contest::Full(duel) => duel.step(hands, on_tick, stream, happenings),
            Contest::Automatic(duel, player) => {
                let hands = player.hands(&duel.view(), stream);
                duel.step(hands, on_tick, stream, happenings)
            }
            Contest::OneButton(chase) => chase.step(hands.crank, on_tick, stream, happenings),
        };
        if on_tick {
            self.trace.record(&self.view());
        }
        outcome
    }

    pub fn view(&self) -> FightView {
        match &self.contest {
            Contest::Full(duel) | Contest::Automatic(duel, _) => duel.view(),
            Contest::OneButton(chase) => chase.view(),
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}
