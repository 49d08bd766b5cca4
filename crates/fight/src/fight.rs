//! A fight in any of its styles, one step at a time.

use base::{Rng, STEPS_PER_TICK, Trick, closed_set};
use serde::{Deserialize, Serialize};
use world::RefugeKind;

use crate::full::FullFight;
use crate::matchup::Matchup;
use crate::one_button::OneButtonFight;
use crate::place::Place;
use crate::swing::Swing;
use crate::{FightInput, FightTackle, FightView, HookedFish, Mood, PlayStyle, SimulatedAngler, Surroundings, Trace};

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
        /// It reached a refuge, and the line wore through there. [`Trace::refuge`] says which.
        CutOff = "cut_off",
        /// A trick went unanswered until the hook came out. [`Trace::trick`] says which.
        Tricked = "tricked",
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
        /// An empty strike with a hook that is worn, but not yet blunt.
        HookSlipped = "hook_slipped",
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
        use Loss::{CrankedIntoRun, CutOff, Overstrained, RunUnanswered, Spooled, TooHeavy};
        matches!(self, CrankedIntoRun | RunUnanswered | Overstrained | Spooled | CutOff | TooHeavy)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Landed,
    Lost(Loss),
}

/// A moment of a fight that is worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FightEvent {
    Cranked,
    /// The fish showed the move that it is about to make.
    Showed(Mood),
    /// The fish began a run, a shake or a jump, or calmed down.
    Turned(Mood),
    /// Tension crossed the limit.
    Creaked,
    /// Time over the limit has cost the line a point of wear.
    Frayed,
    /// It got to what it was running for.
    Reached(RefugeKind),
    /// It was held, and gave up on what it was running for.
    TurnedAway,
    /// It came out of the refuge that it was fast in.
    Freed,
    /// It showed that it is about to play this trick.
    Tried(Trick),
    /// It has played it, and was `foiled` if the angler had the answer.
    Played {
        trick: Trick,
        foiled: bool,
    },
    /// A fish with several tricks has gone on to this phase, counted from 1.
    NewPhase(u8),
    WentSlack,
    Tired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum FightState {
    Full(FullFight),
    Automatic(FullFight, SimulatedAngler),
    OneButton(OneButtonFight),
    Swing(Swing),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    state: FightState,
    trace: Trace,
    steps: u32,
}

impl Fight {
    pub fn new(gear: &FightTackle, quarry: &HookedFish, around: &Surroundings, style: Style, rng: &mut Rng) -> Self {
        let (matchup, place) = (Matchup::new(gear, quarry), Place::new(around));
        Self::starting(match style {
            Style::Full => FightState::Full(FullFight::new(matchup, place, rng)),
            Style::Automatic => {
                FightState::Automatic(FullFight::new(matchup, place, rng), SimulatedAngler::new(PlayStyle::Attentive))
            }
            Style::OneButton => FightState::OneButton(OneButtonFight::new(matchup, place)),
        })
    }

    /// A tiddler's fight, which is the same in every style and cannot be lost.
    pub fn swing(around: &Surroundings) -> Self {
        Self::starting(FightState::Swing(Swing::new(Place::new(around))))
    }

    fn starting(state: FightState) -> Self {
        Self { state, trace: Trace::default(), steps: 0 }
    }

    /// Plays one step and adds what happened to `happenings`. The fight is over when this returns an outcome.
    pub fn step(&mut self, hands: FightInput, rng: &mut Rng, happenings: &mut Vec<FightEvent>) -> Option<Outcome> {
        self.steps += 1;
        let on_tick = self.steps.is_multiple_of(STEPS_PER_TICK);
        let outcome = match &mut self.state {
            FightState::Full(fight) => fight.step(hands, on_tick, rng, happenings),
            FightState::Automatic(fight, player) => {
                let hands = player.hands(&fight.view(), rng);
                fight.step(hands, on_tick, rng, happenings)
            }
            FightState::OneButton(chase) => chase.step(hands.crank, on_tick, rng, happenings),
            FightState::Swing(swing) => swing.step(),
        };
        if on_tick {
            self.trace.record(&self.view());
        }
        outcome
    }

    /// Takes some of the fight out of a fish that has just been hooked. Returns false for a tiddler, which has none.
    pub fn daze(&mut self) -> bool {
        match &mut self.state {
            FightState::Full(fight) | FightState::Automatic(fight, _) => fight.daze(),
            FightState::OneButton(chase) => chase.daze(),
            FightState::Swing(_) => return false,
        }
        true
    }

    /// Puts the fish's first run off by a second, for an angler who has yet to read the gauges.
    pub fn hesitate(&mut self) {
        if let FightState::Full(fight) | FightState::Automatic(fight, _) = &mut self.state {
            fight.hesitate();
        }
    }

    /// Lets the fight go on after `loss`, if that was strain breaking the line or the bar running out. Returns whether.
    pub fn reprieve(&mut self, loss: Loss) -> bool {
        use Loss::{CrankedIntoRun, CutOff, Outran, Overstrained, RunUnanswered};
        match (&mut self.state, loss) {
            (
                FightState::Full(fight) | FightState::Automatic(fight, _),
                CrankedIntoRun | RunUnanswered | Overstrained,
            ) => {
                fight.reprieve();
            }
            (FightState::OneButton(chase), Outran | CutOff) => chase.reprieve(),
            _ => return false,
        }
        true
    }

    pub fn view(&self) -> FightView {
        match &self.state {
            FightState::Full(fight) | FightState::Automatic(fight, _) => fight.view(),
            FightState::OneButton(chase) => chase.view(),
            FightState::Swing(swing) => swing.view(),
        }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}
