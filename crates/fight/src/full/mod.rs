//! The full fight. Each tick: input, the run's load, swimming, relaxing, fatigue, the break roll, surge or landing, the next run.

mod cover;
mod fish;
#[cfg(test)]
mod tests;
mod tricks;

use base::{Rng, TICKS_PER_SECOND, Trick};
use serde::{Deserialize, Serialize};

use crate::matchup::Matchup;
use crate::place::Place;
use crate::{Course, Drag, FightEvent, FightInput, FightKind, FightView, Footwork, Loss, Mood, Outcome, Stance};
use fish::Fish;
use tricks::Tricks;

/// Holding cranks at this rate, and pressing faster gains nothing.
const CRANK_TICKS: u32 = 4;
const CALM_CRANK_EFFORT: f32 = 0.06;
const RUN_CRANK_EFFORT: f32 = 0.16;
/// Stamina comes back only after this long without effort.
const BREATHER_TICKS: u32 = TICKS_PER_SECOND;
const RECOVERY: f32 = 0.012;

/// The spool takes this long to start slipping, so a drag opened at the last moment is no substitute for steering.
const OPENING_TICKS: u32 = 2;
/// After this long it runs freely, and tension falls faster.
const FREE_SPOOL_TICKS: u32 = 4;
const OPEN_RELAX: f32 = 3.0;
const LOCKED_GAIN: f32 = 1.3;
const LOCKED_LOAD: f32 = 1.4;

const BLEED: f32 = 0.0008;
const OPEN_BLEED: f32 = 0.0025;
const OPEN_RUN_BLEED: f32 = 0.004;
/// Line that a run takes through a working drag when it is pulled the wrong way. An answered run takes none.
const UNSTEERED_BLEED: f32 = 0.003;
/// The share of a crank's load that a run puts on the rod every tick.
const RUN_LOAD: f32 = 0.12;
const HEAD_SHAKE_PULSE: f32 = 1.25;
const HEAD_SHAKE_COST: f32 = 0.03;
const DIVE_COST: f32 = 0.30;
const HOOK_THROWN_IN_THE_AIR: f32 = 0.35;

/// A tick of stepping back is worth this share of a crank.
const BACK_STEP: f32 = 0.10;
const BANK_TICKS: u32 = 40;
const FORWARD_RELAX: f32 = 1.5;
const SLACK_WARNING_TICKS: u32 = TICKS_PER_SECOND;
const SLACK_DANGER_TICKS: u32 = 2 * TICKS_PER_SECOND;
const HOOK_FALLS_OUT: f32 = 0.05;

/// The fatigue with which a dazed fish begins.
const DAZED: f32 = 0.5;

const FRAY_TICKS: u32 = 15;
/// A line that a refuge has all but worn through bears this much less.
const FRAY_WEAKENS: f32 = 0.25;
/// Runs can take progress down to this, which is about twice the line that was cast.
const LEAST_PROGRESS: f32 = -1.0;
/// With no reel, a pole that is leant back on draws a calm fish in by this share of a crank each tick.
const POLE_DRAW: f32 = 0.13;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FullFight {
    matchup: Matchup,
    fish: Fish,
    tricks: Tricks,
    place: Place,
    /// How far refuges have worn through the line.
    fray: f32,
    /// Metres of the fish's present run for a refuge.
    swum: f32,
    /// Ticks since it last stuck, and those in which the angler has worked to get it out.
    stuck_for: u32,
    worked: u32,
    hands: FightInput,
    /// The crank button went down since the last turn of the handle, so a tap between two ticks is not lost.
    tapped: bool,
    tension: f32,
    progress: f32,
    stamina: f32,
    overstress: f32,
    ticks: u32,
    since_crank: u32,
    since_effort: u32,
    open_ticks: u32,
    backed_ticks: u32,
    slack_ticks: u32,
    strained_ticks: u32,
}

impl FullFight {
    pub(crate) fn new(matchup: Matchup, place: Place, rng: &mut Rng) -> Self {
        Self {
            fish: Fish::new(rng),
            tricks: Tricks::new(&matchup.quarry, rng),
            matchup,
            place,
            fray: 0.0,
            swum: 0.0,
            stuck_for: 0,
            worked: 0,
            hands: FightInput::default(),
            tapped: false,
            tension: 0.0,
            progress: 0.0,
            stamina: 1.0,
            overstress: 0.0,
            ticks: 0,
            since_crank: CRANK_TICKS,
            since_effort: 0,
            open_ticks: 0,
            // A pole starts with room to give.
            backed_ticks: if matchup.kind == FightKind::Pole { BANK_TICKS / 2 } else { 0 },
            slack_ticks: 0,
            strained_ticks: 0,
        }
    }

    pub(crate) fn step(
        &mut self,
        hands: FightInput,
        on_tick: bool,
        rng: &mut Rng,
        happenings: &mut Vec<FightEvent>,
    ) -> Option<Outcome> {
        let hands = if self.matchup.kind == FightKind::Pole { self.on_a_pole(hands) } else { hands };
        self.tapped |= hands.crank && !self.hands.crank;
        self.hands = hands;
        if !on_tick {
            return None;
        }
        let before = self.view();
        let outcome = self.tick(rng, happenings).unwrap_or_else(|loss| Some(Outcome::Lost(loss)));
        let after = self.view();
        let got_there = happenings.iter().any(|event| matches!(event, FightEvent::Reached(_)));
        let gave_up = before.must_be_stopped() && before.mood.pulls() && after.mood == Mood::Calm && !got_there;
        let news = [
            (after.coming.is_some() && before.coming.is_none(), FightEvent::Showed(after.intent())),
            (gave_up, FightEvent::TurnedAway),
            (after.mood != before.mood, FightEvent::Turned(after.mood)),
            (after.tension > 1.0 && before.tension <= 1.0, FightEvent::Creaked),
            (after.slack && !before.slack, FightEvent::WentSlack),
            (after.tiring() && !before.tiring(), FightEvent::Tired),
        ];
        happenings.extend(news.into_iter().filter_map(|(happened, what)| happened.then_some(what)));
        outcome
    }

    pub(crate) fn daze(&mut self) {
        self.fish.tire_by(DAZED);
    }

    pub(crate) fn hesitate(&mut self) {
        self.fish.hesitate();
    }

    pub(crate) fn reprieve(&mut self) {
        (self.tension, self.overstress) = (0.0, 0.0);
    }

    /// With no reel the feet are the drag: a step back holds, and a step forward gives for as long as there is bank.
    /// The reel's buttons do the same, so that any device can play it. Down a hole the line is given by hand, without end.
    fn on_a_pole(&self, hands: FightInput) -> FightInput {
        let gives = hands.drag == Drag::Open || hands.feet == Footwork::Forward;
        let holds = hands.crank || hands.drag == Drag::Locked || hands.feet == Footwork::Back;
        let needs_no_room = self.fish.mood() == Mood::Stuck || self.tricks.playing().is_some();
        let has_room = self.backed_ticks > 0 || needs_no_room || self.place.stance() == Stance::Ice;
        let (drag, feet) = match (gives, holds) {
            (true, _) if has_room => (Drag::Open, Footwork::Forward),
            (false, true) => (Drag::Locked, Footwork::Back),
            _ => (Drag::Working, Footwork::Still),
        };
        FightInput { crank: false, drag, feet, ..hands }
    }

    fn tick(&mut self, rng: &mut Rng, happenings: &mut Vec<FightEvent>) -> Result<Option<Outcome>, Loss> {
        // A giant's runs would outlast any clock, so neither they nor winning back what they stripped count against it.
        let is_excused = self.pulls() || self.progress < 0.0 && self.since_effort < 3 * BREATHER_TICKS;
        let is_excused = self.matchup.kind == FightKind::Giant && is_excused || self.tricks.playing().is_some();
        self.ticks += u32::from(!is_excused);
        self.open_ticks = if self.open() { self.open_ticks + 1 } else { 0 };
        self.wind(rng, happenings)?;
        self.walk(rng)?;
        self.bear_the_run(rng)?;
        self.swim(rng, happenings)?;
        self.bear_the_trick()?;
        self.relax();
        self.fish.tire(&self.matchup, self.align());
        self.strain(rng, happenings)?;
        self.cue_trick(rng, happenings);
        // Under ice a run has to be given line, so it is not a free one for that.
        let spent = (self.resolve_spent(), self.open() && self.place.stance() != Stance::Ice);
        match self.fish.advance(&self.matchup, &self.place, self.progress, spent, rng) {
            Some(Mood::HeadShake) => self.shake(),
            Some(mood) if mood.pulls() => self.lunge(),
            _ => {}
        }
        if self.progress >= 1.0 && self.fish.is_idle() && self.tricks.are_over() {
            return Ok(Some(Outcome::Landed));
        }
        if self.ticks >= self.matchup.timeout { Err(Loss::WoreFree) } else { Ok(None) }
    }

    fn open(&self) -> bool {
        self.hands.drag == Drag::Open
    }

    /// The drag has been open for long enough to take the load off.
    fn slipping(&self) -> bool {
        self.open_ticks > OPENING_TICKS
    }

    /// `factor` on a locked drag, and otherwise 1.
    fn locked(&self, factor: f32) -> f32 {
        if self.hands.drag == Drag::Locked { factor } else { 1.0 }
    }

    /// How well a run is being steered; `None` when there is no course to answer.
    fn align(&self) -> Option<f32> {
        let answered = |course: Course| if self.is_to_be_followed() { course.opposite() } else { course };
        self.heading(self.fish.mood()).map(|course| answered(course).align(self.hands.pull))
    }

    fn wind(&mut self, rng: &mut Rng, happenings: &mut Vec<FightEvent>) -> Result<(), Loss> {
        self.since_crank += 1;
        self.since_effort += 1;
        if self.since_crank < CRANK_TICKS || !(std::mem::take(&mut self.tapped) || self.hands.crank) || self.open() {
            return Ok(());
        }
        self.since_crank = 0;
        happenings.push(FightEvent::Cranked);
        self.haul(1.0);
        let thrown = self.fish.past_grace_in_the_air() && rng.chance(HOOK_THROWN_IN_THE_AIR);
        if thrown { Err(Loss::CrankedThroughJump) } else { Ok(()) }
    }

    /// Applies `share` of a crank.
    fn haul(&mut self, share: f32) {
        let (pulls, fatigue) = (self.pulls(), self.fish.fatigue());
        let (load, gain) = match self.align() {
            Some(align) => (self.matchup.run_pulse * (2.2 - 1.7 * align), 0.2 + 0.5 * align),
            None if pulls => (self.matchup.run_pulse, 0.2),
            None if self.fish.mood() == Mood::Stuck || self.is_dead_weight() => (self.matchup.calm_pulse, 0.0),
            None => (self.matchup.calm_pulse, 1.0),
        };
        let clumsiness = 1.0 + 0.5 * (1.0 - self.stamina);
        let arm = 0.35 + 0.65 * self.stamina;
        self.tension += share * load * self.fish.vigour() * clumsiness * self.locked(LOCKED_LOAD);
        self.progress +=
            share * self.matchup.land_pulse * gain * (1.0 + 0.6 * fatigue) * arm * self.locked(LOCKED_GAIN);
        let effort = if pulls { RUN_CRANK_EFFORT } else { CALM_CRANK_EFFORT };
        self.stamina = (self.stamina - share * effort * self.matchup.scale).max(0.0);
        self.since_effort = 0;
    }

    fn walk(&mut self, rng: &mut Rng) -> Result<(), Loss> {
        match self.hands.feet {
            Footwork::Back if self.backed_ticks < BANK_TICKS => {
                self.backed_ticks += 1;
                if !self.open() {
                    self.haul(BACK_STEP);
                }
            }
            Footwork::Forward => self.backed_ticks = self.backed_ticks.saturating_sub(1),
            _ => {}
        }
        let comes = self.fish.mood() == Mood::Calm && !self.is_dead_weight();
        if self.matchup.kind == FightKind::Pole && comes && self.hands.feet == Footwork::Back {
            self.progress += POLE_DRAW * self.matchup.land_pulse * (1.0 + 0.6 * self.fish.fatigue());
        }
        let is_held = self.pulls() || self.fish.mood() == Mood::Stuck || self.tricks.playing().is_some();
        let slack = self.hands.feet == Footwork::Forward && !is_held;
        self.slack_ticks = if slack { self.slack_ticks + 1 } else { 0 };
        if self.slack_ticks > SLACK_DANGER_TICKS && rng.chance(HOOK_FALLS_OUT) { Err(Loss::Slack) } else { Ok(()) }
    }

    fn bear_the_run(&mut self, rng: &mut Rng) -> Result<(), Loss> {
        if !self.pulls() {
            return Ok(());
        }
        if !self.slipping() {
            let wrong_way = self.align().map_or(1.0, |align| 1.9 - 1.35 * align);
            let held = self.locked(LOCKED_LOAD) * self.stopping_load();
            self.tension += self.matchup.run_pulse * RUN_LOAD * self.fish.vigour() * wrong_way * held;
        }
        if self.fish.mood() == Mood::Dive {
            self.progress -= DIVE_COST / self.fish.mood_ticks() as f32;
        }
        if rng.chance(self.matchup.spool_chance) { Err(Loss::Spooled) } else { Ok(()) }
    }

    /// The jolt that starts a run. A spool that stood still takes its time to slip, even on a drag that is already open.
    fn lunge(&mut self) {
        self.tension += self.matchup.lunge * self.fish.vigour();
        self.open_ticks = 0;
    }

    fn shake(&mut self) {
        if !self.open() {
            self.tension += HEAD_SHAKE_PULSE * self.matchup.run_pulse;
        }
        self.progress = (self.progress - HEAD_SHAKE_COST).max(self.progress.min(0.0));
    }

    fn relax(&mut self) {
        let ease = match self.hands.feet {
            _ if self.open_ticks > FREE_SPOOL_TICKS => OPEN_RELAX,
            Footwork::Forward => FORWARD_RELAX,
            _ => 1.0,
        };
        self.tension = (self.tension - self.matchup.relax * ease).max(0.0);
        self.pay_out();
        if self.since_effort > BREATHER_TICKS {
            let rest = if self.open() { 2.0 } else { 1.0 };
            self.stamina = (self.stamina + RECOVERY * rest * self.matchup.recovery).min(1.0);
        }
    }

    /// Only a run takes more line than was cast, and one for a refuge has taken its own by swimming.
    fn pay_out(&mut self) {
        let runs = self.pulls();
        let stripped = if self.align().is_some() { self.matchup.stripping * self.fish.vigour() } else { 0.0 };
        let paid_out = match self.hands.drag {
            _ if self.fish.refuge().is_some() || !runs && self.tricks.playing().is_some() => 0.0,
            Drag::Locked => BLEED + stripped / 2.0,
            Drag::Working => BLEED + stripped + self.align().map_or(0.0, |align| UNSTEERED_BLEED * (1.0 - align)),
            Drag::Open if runs => BLEED + stripped + OPEN_RUN_BLEED,
            Drag::Open => BLEED + OPEN_BLEED,
        };
        let least = if runs && self.matchup.kind != FightKind::Pole { LEAST_PROGRESS } else { self.progress.min(0.0) };
        self.progress = (self.progress - paid_out).clamp(least.max(LEAST_PROGRESS), 1.0);
    }

    /// The tension above which the line may part.
    fn limit(&self) -> f32 {
        self.matchup.limit * (1.0 - FRAY_WEAKENS * self.fray)
    }

    fn strain(&mut self, rng: &mut Rng, happenings: &mut Vec<FightEvent>) -> Result<(), Loss> {
        let overshoot = self.tension / self.limit() - 1.0;
        if overshoot <= 0.0 || self.slipping() {
            self.overstress = (self.overstress - if self.open() { 0.05 } else { 0.02 }).max(0.0);
            return Ok(());
        }
        self.strained_ticks += 1;
        if self.strained_ticks.is_multiple_of(FRAY_TICKS) {
            happenings.push(FightEvent::Frayed);
        }
        self.overstress = (self.overstress + 0.015 + 0.02 * overshoot).min(2.0);
        if !rng.chance((0.008 + 0.055 * overshoot + 0.028 * self.overstress).min(0.5)) {
            return Ok(());
        }
        Err(match self.align() {
            _ if self.pulls() && self.since_crank < CRANK_TICKS => Loss::CrankedIntoRun,
            Some(align) if align < 1.0 => Loss::RunUnanswered,
            _ => Loss::Overstrained,
        })
    }

    pub(crate) fn view(&self) -> FightView {
        let (calm, goal) = (FightView::at(&self.place, self.progress), self.fish.goal());
        let arc = 1.0 - (2.0 * self.fish.through() - 1.0).abs();
        let depth = match self.fish.mood() {
            Mood::Rising => calm.depth * (1.0 - self.fish.through()),
            Mood::Jump => 0.0,
            Mood::Stuck => 1.0,
            Mood::Calm if self.tricks.playing() == Some(Trick::Sulker) => 1.0,
            Mood::Calm if matches!(self.tricks.playing(), Some(Trick::Possum | Trick::Puffer)) => 0.0,
            _ if matches!(self.tricks.playing(), Some(Trick::Charger | Trick::Roller)) => 0.0,
            mood if mood.course() == Some(Course::Down) => calm.depth + (1.0 - calm.depth) * arc,
            _ => calm.depth,
        };
        FightView {
            kind: self.matchup.kind,
            depth,
            coming: self.fish.coming(),
            refuge: goal.or_else(|| self.ice_edge()),
            gap: goal.map_or(0.0, |refuge| self.gap(refuge)),
            fray: self.fray.min(1.0),
            trick: self.trick_view(),
            looseness: self.tricks.looseness(),
            phase: self.tricks.phase(),
            tension: self.tension / self.limit(),
            fatigue: self.fish.fatigue(),
            stamina: self.stamina,
            mood: self.fish.mood(),
            through: self.fish.through(),
            side: self.fish.side(),
            hands: self.hands,
            backed: self.backed_ticks as f32 / BANK_TICKS as f32,
            slack: self.slack_ticks >= SLACK_WARNING_TICKS,
            time_left: 1.0 - self.ticks as f32 / self.matchup.timeout as f32,
            ..calm
        }
    }
}
