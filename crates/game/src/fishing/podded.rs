//! `Podded`: one rod that fishes on by itself on a pod, and its alarm.

use base::{STEPS_PER_TICK, Span, Specimen};
use fight::Snag;
use save::Stored;
use serde::{Deserialize, Serialize};
use world::Point;

use super::hookup::eat_bait;
use super::line::{Line, suffer_snag};
use super::still_bait::{BaitEvent, StillBait, Taker};
use super::{Alarm, Context, FishingEvent, PoddedRod, Signal, share};

/// The share of bites that hook themselves against the rod's weight, and the windows of those and of the rest.
pub const SELF_HOOKING: f32 = 0.4;
pub const SELF_HOOKED_TICKS: u32 = 600;
const BITE_TICKS: Span<u32> = Span { min: 160, max: 300 };
const FALSE_ALARM_TICKS: Span<u32> = Span { min: 40, max: 70 };

impl Alarm {
    fn period_steps(self) -> u32 {
        STEPS_PER_TICK
            * match self {
                Self::Bell => 20,
                Self::Digital => 8,
            }
    }

    /// The chance each tick, at the full rate and in still air.
    fn false_alarms(self) -> f32 {
        match self {
            Self::Bell => 1.0 / 2400.0,
            Self::Digital => 1.0 / 8000.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Status {
    Fishing,
    Bitten {
        hooked_itself: bool,
    },
    FalseAlarm {
        window: u32,
    },
    /// The bait or the rig is gone.
    Slack,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Podded {
    pub(super) bait: StillBait,
    pub(super) alarm: Option<Alarm>,
    pub(super) status: Status,
    /// Since the status last changed.
    steps: u32,
}

impl Podded {
    pub(super) fn new(bait: StillBait, alarm: Option<Alarm>) -> Self {
        let status = if bait.taker().is_some() { Status::Bitten { hooked_itself: false } } else { Status::Fishing };
        Self { bait, alarm, status, steps: 0 }
    }

    /// A rod whose `fish` has just hooked itself.
    pub(super) fn self_hooked(line: Line, fish: Specimen, alarm: Option<Alarm>) -> Self {
        let bait = StillBait::taken(line, fish, SELF_HOOKED_TICKS);
        Self { bait, alarm, status: Status::Bitten { hooked_itself: true }, steps: 0 }
    }

    /// `None` unless a fish has hooked itself.
    pub(super) fn store_hooked(&self) -> Option<save::PoddedRod> {
        let fish = self.bait.fish().filter(|_| self.status == Status::Bitten { hooked_itself: true })?;
        Some(save::PoddedRod { take: self.bait.line().store_take(fish), alarm: self.alarm.store() })
    }

    fn set_status(&mut self, status: Status) {
        (self.status, self.steps) = (status, 0);
    }

    pub(super) fn is_calling(&self) -> bool {
        matches!(self.status, Status::Bitten { .. } | Status::FalseAlarm { .. })
    }

    pub(super) fn step(&mut self, cx: &mut Context, pod: Point) {
        self.steps = self.steps.saturating_add(1);
        match self.status {
            Status::Slack => return,
            Status::FalseAlarm { window } if self.steps >= window => self.set_status(Status::Fishing),
            _ => {}
        }
        self.bait.drift(pod, cx.actor());
        match self.bait.step(cx, 1.0, false) {
            Some(event) => self.react(cx, pod, event),
            None => self.roll_false_alarm(cx),
        }
        if let Some(alarm) =
            self.alarm.filter(|alarm| self.is_calling() && self.steps.is_multiple_of(alarm.period_steps()))
        {
            cx.report(FishingEvent::AlarmSounded(alarm, pod));
        }
    }

    fn react(&mut self, cx: &mut Context, pod: Point, event: BaitEvent) {
        match event {
            BaitEvent::Nibbled => cx.report(FishingEvent::PodNibbled(pod)),
            BaitEvent::Bit => {
                let luck = cx.luck();
                let hooked_itself = luck.chance(SELF_HOOKING * self.bait.line().setup.effects.self_hook);
                self.bait.allow(if hooked_itself {
                    SELF_HOOKED_TICKS
                } else {
                    luck.whole(BITE_TICKS.min, BITE_TICKS.max)
                });
                self.set_status(Status::Bitten { hooked_itself });
            }
            BaitEvent::LetGo(Taker::Bycatch(_)) => self.set_status(Status::Fishing),
            BaitEvent::LetGo(Taker::Fish(fish)) => {
                eat_bait(cx, self.bait.line(), fish);
                cx.report(FishingEvent::PodBaitLost(pod));
                self.set_status(Status::Slack);
            }
            BaitEvent::Snagged(snag) => {
                suffer_snag(cx, self.bait.line().kit, snag);
                if snag == Snag::Dead {
                    self.set_status(Status::Slack);
                }
            }
        }
    }

    /// Wind sets an alarm off more often.
    fn roll_false_alarm(&mut self, cx: &mut Context) {
        let Some(alarm) = self.alarm.filter(|_| self.status == Status::Fishing && cx.env().on_tick()) else { return };
        let chance = alarm.false_alarms() * cx.env().preset().false_alarms * (1.0 + cx.env().conditions().wind.abs());
        if cx.luck().chance(chance) {
            let ticks = cx.luck().whole(FALSE_ALARM_TICKS.min, FALSE_ALARM_TICKS.max);
            self.set_status(Status::FalseAlarm { window: ticks * STEPS_PER_TICK });
        }
    }

    pub(super) fn view(&self) -> PoddedRod {
        let signal = match self.status {
            Status::Slack => None,
            Status::FalseAlarm { window } => Some(Signal::Bite(1.0 - share(self.steps, window))),
            Status::Fishing | Status::Bitten { .. } => Some(self.bait.signal()),
        };
        PoddedRod { rod: self.bait.line().setup.rod, rig: self.bait.line().at, alarm: self.alarm, signal }
    }
}
