//! `Strike`, the timing bar: setting the hook on a lure, or pulling a catch out on a rod with no reel.

use base::{Grams, Specimen};
use fight::{Bycatch, Loss, Style, TimingBar, Zone};
use serde::{Deserialize, Serialize};
use world::Point;

use super::haul::{bring_up, store_bycatch};
use super::hookup::{Hooked, set_hook};
use super::landing::land;
use super::line::{Line, wind_back};
use super::loss::lose;
use super::{Activity, Context, FishingEvent, Phase, Stage, Turn, Visitor, Warning, knacks, share};
use crate::career::Skill;

/// The marker waits this long, so that a press which was already on its way is not taken for the answer.
const READY_STEPS: u32 = 27;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stake {
    /// A fish has the lure in its mouth, and the hook is not yet set.
    Lure(Line, Specimen),
    /// The fish is at this place, which is by the bank if it has been played.
    PullOut(Hooked, Point),
    Bycatch(Bycatch, Point),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Strike {
    stake: Stake,
    bar: TimingBar,
    waited: u32,
    /// The step of the bar at which the Automatic style presses.
    automatic: Option<u32>,
}

impl Strike {
    pub(super) fn on_a_lure(cx: &mut Context, line: Line, fish: Specimen, blow_up: bool) -> Activity {
        let bar = TimingBar::lure_strike(blow_up, cx.career.bonus(Skill::Finesse), cx.luck());
        Self::begin(cx, Stake::Lure(line, fish), bar)
    }

    pub(super) fn pull_out(cx: &mut Context, hooked: Hooked, at: Point) -> Activity {
        let forgiveness = hooked.setup.blank.forgiveness;
        let bar = TimingBar::pull_out(
            hooked.fish.weight,
            forgiveness,
            hooked.quarry.foul,
            cx.career.bonus(Skill::Finesse),
            cx.luck(),
        );
        Self::begin(cx, Stake::PullOut(hooked, at), bar)
    }

    pub(super) fn pull_out_bycatch(cx: &mut Context, line: &Line, bycatch: Bycatch, weight: Grams) -> Activity {
        let bar = TimingBar::pull_out(
            weight,
            line.setup.blank.forgiveness,
            false,
            cx.career.bonus(Skill::Finesse),
            cx.luck(),
        );
        Self::begin(cx, Stake::Bycatch(bycatch, line.at), bar)
    }

    fn begin(cx: &mut Context, stake: Stake, bar: TimingBar) -> Activity {
        let mut bar = bar.at(cx.angling().tempo);
        bar.waits = cx.is_learning() && !matches!(stake, Stake::Lure(..));
        let automatic = (cx.angling().style == Style::Automatic).then(|| bar.practised_press(cx.luck()));
        Activity::Striking(Box::new(Self { stake, bar, waited: 0, automatic }))
    }

    pub(super) fn store(&self) -> save::OnTheLine {
        match &self.stake {
            Stake::Lure(line, fish) => save::OnTheLine::Taking(line.store_take(*fish)),
            Stake::PullOut(hooked, _) => save::OnTheLine::Hooked(hooked.store()),
            Stake::Bycatch(bycatch, at) => store_bycatch(*bycatch, *at),
        }
    }

    pub(super) fn step(mut self: Box<Self>, cx: &mut Context, turn: &Turn) -> Activity {
        if self.waited < READY_STEPS {
            self.waited += 1;
            return Activity::Striking(self);
        }
        // A press is judged by where the marker was last shown.
        let answered = self.answered(turn);
        if answered && self.bar.zone().holds(cx.luck()) {
            return self.won(cx);
        }
        if answered && self.bar.waits && cx.career.is_a_novice(cx.env()) && !cx.is_first_catch() {
            cx.warn(Warning::MissedTheGreen);
            self.waited = 0;
            self.bar.rewind();
            return Activity::Striking(self);
        }
        let expired = self.bar.time_left() == 0.0;
        if !cx.is_first_catch() && (answered || expired && !self.bar.waits) {
            return self.lost(cx, if answered { Loss::Mistimed } else { Loss::Hesitated });
        }
        if expired {
            self.bar.rewind();
        }
        self.bar.step();
        Activity::Striking(self)
    }

    /// On a lure, letting go of the reel sets the hook too, but never counts as a miss. Nor does a press before the
    /// marker first reaches the zones, which is the next beat of the retrieve.
    fn answered(&self, turn: &Turn) -> bool {
        let let_go = (turn.before.reel_a || turn.before.reel_b) && !(turn.now.reel_a || turn.now.reel_b);
        let by_letting_go = let_go && matches!(self.stake, Stake::Lure(..)) && self.bar.zone() == Zone::Green;
        let is_a_beat = matches!(self.stake, Stake::Lure(..)) && self.bar.is_running_up();
        self.automatic.map_or(turn.pressed_a() && !is_a_beat || by_letting_go, |press| press == self.bar.steps())
    }

    fn won(self, cx: &mut Context) -> Activity {
        match self.stake {
            Stake::Lure(line, fish) => {
                cx.report(FishingEvent::Struck);
                let struck = set_hook(cx, &line, fish, false);
                if knacks::is_dead_centre(&self.bar) { knacks::daze(cx, struck) } else { struck }
            }
            Stake::PullOut(hooked, _) => land(cx, &hooked),
            Stake::Bycatch(bycatch, _) => bring_up(cx, bycatch),
        }
    }

    pub(super) fn lost(self, cx: &mut Context, loss: Loss) -> Activity {
        match self.stake {
            Stake::Lure(line, fish) => {
                let hooked = Hooked::new(cx, &line, fish, false);
                lose(cx, &hooked, loss, None)
            }
            Stake::PullOut(hooked, at) => {
                lose(cx, &hooked, loss, None);
                wind_back(cx, at)
            }
            Stake::Bycatch(_, at) => {
                cx.warn(Warning::JunkCameOff);
                wind_back(cx, at)
            }
        }
    }

    pub(super) fn fish(&self) -> Option<Specimen> {
        match &self.stake {
            Stake::Lure(_, fish) | Stake::PullOut(Hooked { fish, .. }, _) => Some(*fish),
            Stake::Bycatch(..) => None,
        }
    }

    pub(super) fn view(&self) -> Phase<'static> {
        Phase::Striking { bar: self.bar, pull_out: !matches!(self.stake, Stake::Lure(..)), fish: self.fish() }
    }

    pub(super) fn rig(&self) -> Point {
        match &self.stake {
            Stake::Lure(Line { at, .. }, _) | Stake::PullOut(_, at) | Stake::Bycatch(_, at) => *at,
        }
    }

    pub(super) fn visitor(&self) -> Option<Visitor> {
        let through = if matches!(self.stake, Stake::Lure(..)) { share(self.waited, READY_STEPS) } else { 1.0 };
        self.fish().map(|fish| Visitor::new(fish, Stage::Taking, through))
    }
}
