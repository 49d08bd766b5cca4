//! The full fight. Each tick: input, the run's load, relaxing, fatigue, the break roll, surge or landing, the next run.

mod fish;
#[cfg(test)]
mod tests;

use base::{Stream, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::matchup::Matchup;
use crate::{Drag, FightView, Footwork, Hands, Happening, Loss, Mood, Outcome};
use fish::Fish;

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

const FRAY_TICKS: u32 = 15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Duel {
    matchup: Matchup,
    fish: Fish,
    hands: Hands,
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

impl Duel {
    pub(crate) fn new(matchup: Matchup, stream: &mut Stream) -> Self {
        Self {
            fish: Fish::new(stream),
            matchup,
            hands: Hands::default(),
            tapped: false,
            tension: 0.0,
            progress: 0.0,
            stamina: 1.0,
            overstress: 0.0,
            ticks: 0,
            since_crank: CRANK_TICKS,
            since_effort: 0,
            open_ticks: 0,
            backed_ticks: 0,
            slack_ticks: 0,
            strained_ticks: 0,
        }
    }

    pub(crate) fn step(
        &mut self,
        hands: Hands,
        on_tick: bool,
        stream: &mut Stream,
        happenings: &mut Vec<Happening>,
    ) -> Option<Outcome> {
        self.tapped |= hands.crank && !self.hands.crank;
        self.hands = hands;
        if !on_tick {
            return None;
        }
        let before = self.view();
        let outcome = self.tick(stream, happenings).unwrap_or_else(|loss| Some(Outcome::Lost(loss)));
        let after = self.view();
        let news = [
            (after.mood != before.mood, Happening::Turned(after.mood)),
            (after.tension > 1.0 && before.tension <= 1.0, Happening::Creaked),
            (after.slack && !before.slack, Happening::WentSlack),
            (after.tiring() && !before.tiring(), Happening::Tired),
        ];
        happenings.extend(news.into_iter().filter_map(|(happened, what)| happened.then_some(what)));
        outcome
    }

    fn tick(&mut self, stream: &mut Stream, happenings: &mut Vec<Happening>) -> Result<Option<Outcome>, Loss> {
        self.ticks += 1;
        self.open_ticks = if self.open() { self.open_ticks + 1 } else { 0 };
        self.wind(stream, happenings)?;
        self.walk(stream)?;
        self.bear_the_run(stream)?;
        self.relax();
        self.fish.tire(&self.matchup, self.align());
        self.strain(stream, happenings)?;
        if self.fish.advance(&self.matchup, self.progress, self.open(), stream) == Some(Mood::HeadShake) {
            self.shake();
        }
        if self.progress >= 1.0 && self.fish.mood() == Mood::Calm {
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
        self.fish.mood().course().map(|course| course.align(self.hands.pull))
    }

    fn wind(&mut self, stream: &mut Stream, happenings: &mut Vec<Happening>) -> Result<(), Loss> {
        self.since_crank += 1;
        self.since_effort += 1;
        if self.since_crank < CRANK_TICKS || !(std::mem::take(&mut self.tapped) || self.hands.crank) || self.open() {
            return Ok(());
        }
        self.since_crank = 0;
        happenings.push(Happening::Cranked);
        self.haul(1.0);
        let thrown = self.fish.past_grace_in_the_air() && stream.chance(HOOK_THROWN_IN_THE_AIR);
        if thrown { Err(Loss::CrankedThroughJump) } else { Ok(()) }
    }

    /// Applies `share` of a crank.
    fn haul(&mut self, share: f32) {
        let (pulls, fatigue) = (self.fish.mood().pulls(), self.fish.fatigue());
        let (load, gain) = match self.align() {
            Some(align) => (self.matchup.run_pulse * (2.2 - 1.7 * align), 0.2 + 0.5 * align),
            None if pulls => (self.matchup.run_pulse, 0.2),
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

    fn walk(&mut self, stream: &mut Stream) -> Result<(), Loss> {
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
        let slack = self.hands.feet == Footwork::Forward && !self.fish.mood().pulls();
        self.slack_ticks = if slack { self.slack_ticks + 1 } else { 0 };
        if self.slack_ticks > SLACK_DANGER_TICKS && stream.chance(HOOK_FALLS_OUT) { Err(Loss::Slack) } else { Ok(()) }
    }

    fn bear_the_run(&mut self, stream: &mut Stream) -> Result<(), Loss> {
        if !self.fish.mood().pulls() {
            return Ok(());
        }
        if !self.slipping() {
            let wrong_way = self.align().map_or(1.0, |align| 1.9 - 1.35 * align);
            self.tension +=
                self.matchup.run_pulse * RUN_LOAD * self.fish.vigour() * wrong_way * self.locked(LOCKED_LOAD);
        }
        if self.fish.mood() == Mood::Dive {
            self.progress -= DIVE_COST / self.fish.mood_ticks() as f32;
        }
        if stream.chance(self.matchup.spool_chance) { Err(Loss::Spooled) } else { Ok(()) }
    }

    fn shake(&mut self) {
        if !self.open() {
            self.tension += HEAD_SHAKE_PULSE * self.matchup.run_pulse;
        }
        self.progress = (self.progress - HEAD_SHAKE_COST).max(0.0);
    }

    fn relax(&mut self) {
        let ease = match self.hands.feet {
            _ if self.open_ticks > FREE_SPOOL_TICKS => OPEN_RELAX,
            Footwork::Forward => FORWARD_RELAX,
            _ => 1.0,
        };
        self.tension = (self.tension - self.matchup.relax * ease).max(0.0);
        let paid_out = match (self.open(), self.fish.mood().pulls()) {
            (false, _) if self.hands.drag == Drag::Locked => 0.0,
            (false, _) => self.align().map_or(0.0, |align| UNSTEERED_BLEED * (1.0 - align)),
            (true, false) => OPEN_BLEED,
            (true, true) => OPEN_RUN_BLEED,
        };
        self.progress = (self.progress - BLEED - paid_out).clamp(0.0, 1.0);
        if self.since_effort > BREATHER_TICKS {
            let rest = if self.open() { 2.0 } else { 1.0 };
            self.stamina = (self.stamina + RECOVERY * rest * self.matchup.recovery).min(1.0);
        }
    }

    fn strain(&mut self, stream: &mut Stream, happenings: &mut Vec<Happening>) -> Result<(), Loss> {
        let overshoot = self.tension / self.matchup.limit - 1.0;
        if overshoot <= 0.0 || self.slipping() {
            self.overstress = (self.overstress - if self.open() { 0.05 } else { 0.02 }).max(0.0);
            return Ok(());
        }
        self.strained_ticks += 1;
        if self.strained_ticks.is_multiple_of(FRAY_TICKS) {
            happenings.push(Happening::Frayed);
        }
        self.overstress = (self.overstress + 0.015 + 0.02 * overshoot).min(2.0);
        if !stream.chance((0.008 + 0.055 * overshoot + 0.028 * self.overstress).min(0.5)) {
            return Ok(());
        }
        Err(match self.align() {
            _ if self.fish.mood().pulls() && self.since_crank < CRANK_TICKS => Loss::CrankedIntoRun,
            Some(align) if align < 1.0 => Loss::RunUnanswered,
            _ => Loss::Overstrained,
        })
    }

    pub(crate) fn view(&self) -> FightView {
        FightView {
            tension: self.tension / self.matchup.limit,
            progress: self.progress,
            fatigue: self.fish.fatigue(),
            stamina: self.stamina,
            mood: self.fish.mood(),
            through: self.fish.through(),
            side: self.fish.side(),
            hands: self.hands,
            backed: self.backed_ticks as f32 / BANK_TICKS as f32,
            slack: self.slack_ticks >= SLACK_WARNING_TICKS,
            time_left: 1.0 - self.ticks as f32 / self.matchup.timeout as f32,
            chase: None,
        }
    }
}
