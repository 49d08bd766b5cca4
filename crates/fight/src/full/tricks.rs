//! Tricks in the full fight: cueing their moves, judging the answer, and what they do to the line.

use base::{Rng, Span, Trick};
use serde::{Deserialize, Serialize};

use super::FullFight;
use crate::schedule::TrickSchedule;
use crate::trick::{Step, TrickView, steps};
use crate::{Course, FightEvent, FightKind, HookedFish, Loss, Mood};

/// What a play that is never answered takes out of the hook's hold, and how much hold a hook has. So the first play is
/// never the last, and more than half of all fish are off by the end of the third.
const PLAY_COST: f32 = 0.42;
const HOLD: Span<f32> = Span { min: 0.5, max: 1.8 };
/// A trick is foiled if it went unanswered for no more than this share, and the fish is this much more tired for it.
const FOILED_WITHIN: f32 = 0.5;
const FOILED_FATIGUE: f32 = 0.08;
/// The fewest ticks from one play to the next.
const PAUSE_TICKS: u32 = 30;
/// A sulker comes up after this many lifts of the rod, and each counts as an answer for this many ticks.
const PUMPS: u32 = 3;
const PUMP_TICKS: u32 = 30;
/// Progress each tick: a charger's own, and what steady pressure wins from a puffer.
const CHARGE: f32 = 0.002;
const STEADY_DRAW: f32 = 0.002;
/// The share of its tension that a line keeps each tick while a fish charges, rolls or shams.
const SLACKENING: f32 = 0.85;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tricks {
    schedule: TrickSchedule,
    play: Option<Play>,
    pause: u32,
    /// How much of the hook's `hold` has been worked loose in this phase.
    loosened: f32,
    hold: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Play {
    trick: Trick,
    side: Course,
    /// Moves begun.
    cued: usize,
    /// Ticks of the present move that have been judged.
    judged: u32,
    /// Ticks of the whole play that went unanswered.
    lapses: u32,
    pumps: u32,
    /// Ticks for which the last lift still counts.
    pumped: u32,
    lifting: bool,
}

impl Play {
    fn steps(&self) -> Vec<Step> {
        steps(self.trick, self.side)
    }

    /// The share of the whole play that has gone unanswered.
    fn lapsed(&self) -> f32 {
        self.lapses as f32 / self.steps().iter().map(|step| step.judged).sum::<u32>() as f32
    }
}

impl Tricks {
    pub(super) fn new(fish: &HookedFish, rng: &mut Rng) -> Self {
        let schedule = TrickSchedule::new(fish);
        let hold = if schedule.is_finished() { HOLD.max } else { rng.between(HOLD.min, HOLD.max) };
        Self { schedule, play: None, pause: 0, loosened: 0.0, hold }
    }

    pub(super) fn are_over(&self) -> bool {
        self.play.is_none() && self.schedule.is_finished()
    }

    pub(super) fn playing(&self) -> Option<Trick> {
        self.play.map(|play| play.trick)
    }

    /// The hook comes out at 1.
    pub(super) fn looseness(&self) -> f32 {
        (self.loosened / self.hold).min(1.0)
    }

    pub(super) fn phase(&self) -> Option<(u8, u8)> {
        self.schedule.phase()
    }

    /// A snag-runner that was not held at once has too much way on to be stopped.
    pub(super) fn has_bolted(&self) -> bool {
        self.play.is_some_and(|play| play.trick == Trick::SnagRunner && play.lapsed() > FOILED_WITHIN)
    }
}

impl FullFight {
    /// Gives an idle fish the next move of its trick, ending or beginning a play as need be.
    pub(super) fn cue_trick(&mut self, rng: &mut Rng, events: &mut Vec<FightEvent>) {
        self.tricks.pause = self.tricks.pause.saturating_sub(1);
        let between_moves = self.fish.is_idle() || self.fish.mood() == Mood::Stuck;
        if let Some(play) = self.tricks.play.take_if(|play| between_moves && play.cued == play.steps().len()) {
            let foiled = play.lapsed() <= FOILED_WITHIN;
            self.fish.tire_by(if foiled { FOILED_FATIGUE } else { 0.0 });
            events.push(FightEvent::Played { trick: play.trick, foiled });
            self.tricks.pause = PAUSE_TICKS;
        }
        if !self.fish.is_idle() {
            return;
        }
        if self.tricks.play.is_none() && self.tricks.pause == 0 {
            self.begin_play(rng, events);
        }
        let Some(play) = &mut self.tricks.play else { return };
        let Step { mood, ticks, .. } = play.steps()[play.cued];
        (play.cued, play.judged) = (play.cued + 1, 0);
        let branch = (play.trick == Trick::SnagRunner).then(|| self.place.sunken_branch(play.side, self.progress));
        self.fish.perform(mood, ticks, branch);
    }

    fn begin_play(&mut self, rng: &mut Rng, events: &mut Vec<FightEvent>) {
        if self.tricks.schedule.advance_if_due(self.progress, events) {
            (self.tricks.loosened, self.tricks.pause) = (0.0, PAUSE_TICKS);
            // Each phase has the whole of a fight's time.
            self.ticks = 0;
            return self.fish.rally();
        }
        let Some(trick) = self.tricks.schedule.begin_if_due(self.progress, events) else { return };
        let downstream = self.place.downstream().filter(|_| trick == Trick::CurrentRider);
        let side = downstream.unwrap_or_else(|| self.place.roomier_side(rng));
        self.tricks.play =
            Some(Play { trick, side, cued: 0, judged: 0, lapses: 0, pumps: 0, pumped: 0, lifting: false });
    }

    /// One tick of a trick's own effect, and of the angler's answer to it.
    pub(super) fn bear_the_trick(&mut self) -> Result<(), Loss> {
        let (Some(view), Some(mut play)) = (self.trick_view(), self.tricks.play) else { return Ok(()) };
        let lifts = self.hands.pull == Some(Course::Up);
        play.pumped = play.pumped.saturating_sub(1);
        if lifts && !std::mem::replace(&mut play.lifting, true) {
            (play.pumps, play.pumped) = (play.pumps + 1, PUMP_TICKS);
        }
        play.lifting = lifts;
        let is_under_way = self.fish.coming().is_none() && self.fish.mood() != Mood::Rising;
        if is_under_way && play.judged < play.steps()[play.cued - 1].judged {
            let before = play.lapsed();
            play.judged += 1;
            play.lapses += u32::from(!view.answered);
            // The snag does a snag-runner's work for it.
            if play.trick != Trick::SnagRunner {
                self.tricks.loosened += PLAY_COST * (play.lapsed() - before);
            }
        }
        match play.trick {
            _ if !is_under_way => {}
            Trick::Charger => (self.progress, self.tension) = (self.progress + CHARGE, self.tension * SLACKENING),
            Trick::Possum if self.fish.mood() == Mood::Calm => self.tension *= SLACKENING,
            Trick::Roller => self.tension *= SLACKENING,
            Trick::Puffer if view.answered => self.progress += STEADY_DRAW,
            Trick::Sulker if play.pumps >= PUMPS => self.fish.cut_short(),
            _ => {}
        }
        self.tricks.play = Some(play);
        if self.tricks.looseness() >= 1.0 { Err(Loss::Tricked) } else { Ok(()) }
    }

    /// Winding wins nothing from a fish that lies on the bed, is puffed up or is wrapped in weed.
    pub(super) fn is_dead_weight(&self) -> bool {
        matches!(self.tricks.playing(), Some(Trick::Sulker | Trick::Puffer | Trick::WeedWrapper))
    }

    /// The fish is loading the rod by itself. One that charges or rolls only looks as if it were.
    pub(super) fn pulls(&self) -> bool {
        self.fish.mood().pulls() && !matches!(self.tricks.playing(), Some(Trick::Charger | Trick::Roller))
    }

    /// Where a move that looks like `mood` really takes the fish.
    pub(super) fn heading(&self, mood: Mood) -> Option<Course> {
        match self.tricks.playing() {
            Some(Trick::Feinter) => mood.course().map(Course::opposite),
            Some(Trick::Charger) => None,
            _ => mood.course(),
        }
    }

    /// A fish that rides the current or circles is eased by going with it, not against it.
    pub(super) fn is_to_be_followed(&self) -> bool {
        matches!(self.tricks.playing(), Some(Trick::CurrentRider | Trick::Circler))
    }

    pub(super) fn trick_view(&self) -> Option<TrickView> {
        let play = self.tricks.play?;
        let (moves, within) = (play.steps().len() as f32, if self.fish.is_idle() { 1.0 } else { self.fish.through() });
        let within = if self.fish.mood() == Mood::Rising { 0.0 } else { within };
        let heading = self.heading(self.fish.coming().unwrap_or(self.fish.mood()));
        let view = TrickView {
            trick: play.trick,
            through: (play.cued as f32 - 1.0 + within) / moves,
            heading,
            answered: false,
        };
        let answered = match play.trick {
            Trick::Sulker => play.pumped > 0,
            _ => view.is_answered_by(self.hands, self.matchup.kind == FightKind::Pole),
        };
        Some(TrickView { answered, ..view })
    }
}

#[cfg(test)]
mod tests {
    use base::{FightPattern, Grams};

    use super::*;
    use crate::staged::StagedFight;
    use crate::{Fight, FightTackle, Outcome, PlayStyle, SimulatedAngler, Style, Surroundings};

    fn play(tricks: &[Trick], pole: bool, style: Style, habit: PlayStyle, seed: u64) -> (Outcome, Vec<FightEvent>) {
        let StagedFight { gear, quarry } = StagedFight::new(Grams(2000), FightPattern::Steady, 1.3);
        let (gear, quarry) = (FightTackle { pole, ..gear }, quarry.with_tricks(tricks));
        let (mut rng, mut angler, mut events) = (Rng::new(seed, "tricks"), SimulatedAngler::new(habit), Vec::new());
        let mut fight = Fight::new(&gear, &quarry, &Surroundings::OPEN_WATER, style, &mut rng);
        loop {
            let hands = angler.hands(&fight.view(), &mut rng);
            if let Some(outcome) = fight.step(hands, &mut rng, &mut events) {
                return (outcome, events);
            }
        }
    }

    fn landed_of_60(trick: Trick, pole: bool, style: Style, habit: PlayStyle) -> usize {
        (0..60).filter(|&seed| play(&[trick], pole, style, habit, seed).0 == Outcome::Landed).count()
    }

    fn fight_tricks() -> impl Iterator<Item = Trick> {
        Trick::ALL.into_iter().filter(|trick| trick.is_in_the_fight())
    }

    #[test]
    fn each_answer_lands_fish_that_ordinary_play_loses() {
        for trick in fight_tricks() {
            let [answered, ordinary] =
                [PlayStyle::Attentive, PlayStyle::Untaught].map(|habit| landed_of_60(trick, false, Style::Full, habit));
            assert!(answered >= 48 && (10..=answered - 12).contains(&ordinary), "{trick:?}: {answered}, {ordinary}");
        }
    }

    #[test]
    fn each_trick_can_be_beaten_on_a_pole_and_in_every_style() {
        for trick in fight_tricks() {
            for (pole, style) in [(true, Style::Full), (false, Style::OneButton), (false, Style::Automatic)] {
                let landed = landed_of_60(trick, pole, style, PlayStyle::Attentive);
                assert!(landed >= 45, "{trick:?} {style:?}, pole {pole}: {landed}");
            }
        }
    }

    #[test]
    fn no_hook_is_thrown_before_the_trick_has_been_seen_through_once() {
        for (trick, seed) in fight_tricks().flat_map(|trick| (0..20).map(move |seed| (trick, seed))) {
            let (outcome, events) = play(&[trick], false, Style::Full, PlayStyle::Untaught, seed);
            let seen = events.iter().any(|event| matches!(event, FightEvent::Played { .. }));
            assert!(seen || outcome != Outcome::Lost(Loss::Tricked), "{trick:?}");
        }
    }

    #[test]
    fn a_legend_is_not_landed_before_its_three_phases_in_any_style() {
        use FightEvent::{NewPhase, Tried};
        let tricks @ [first, second, third] = [Trick::Sulker, Trick::TailWalker, Trick::Possum];
        for style in Style::ALL {
            let (outcome, mut events) = play(&tricks, false, style, PlayStyle::Perfect, 1);
            events.retain(|event| matches!(event, NewPhase(_) | Tried(_)));
            events.dedup();
            let expected = vec![Tried(first), NewPhase(2), Tried(second), NewPhase(3), Tried(third)];
            assert_eq!((outcome, events), (Outcome::Landed, expected), "{style:?}");
        }
    }
}
