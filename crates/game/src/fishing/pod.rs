//! Rod pods and their alarms. A pod is set up for its first rod and packed away with its last.

use base::{STEPS_PER_TICK, Span, Specimen};
use fight::Snag;
use serde::{Deserialize, Serialize};
use tackle::{Flow, Gear, KitId, Order, Tool};
use world::Point;

use super::soak::{News, Soak, Taker};
use super::wait::Wait;
use super::{Alarm, Fishing, FishingEvent, Obstacle, PodView, PoddedRod, Signal, Warning, share};
use crate::{AnglerId, Footing, Game};

/// Metres from which a pod can be used, and how far to the angler's right one is set up.
const WITHIN_REACH: f32 = 3.5;
const BESIDE: f32 = 1.5;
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pod {
    pub(super) owner: AnglerId,
    at: Point,
    slots: u8,
    rods: Vec<Podded>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Status {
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
struct Podded {
    soak: Soak,
    alarm: Option<Alarm>,
    status: Status,
    /// Since the status last changed.
    steps: u32,
}

impl Pod {
    pub(super) fn fish(&self) -> impl Iterator<Item = Specimen> {
        self.rods.iter().filter_map(|rod| rod.soak.fish())
    }
}

impl Podded {
    fn turn(&mut self, status: Status) {
        (self.status, self.steps) = (status, 0);
    }

    fn calling(&self) -> bool {
        matches!(self.status, Status::Bitten { .. } | Status::FalseAlarm { .. })
    }

    fn step(&mut self, game: &mut Game, who: AnglerId, pod: Point) {
        self.steps = self.steps.saturating_add(1);
        match self.status {
            Status::Slack => return,
            Status::FalseAlarm { window } if self.steps >= window => self.turn(Status::Fishing),
            _ => {}
        }
        self.soak.drift(game, pod);
        match self.soak.step(game, who, 1.0, false) {
            Some(news) => self.hear(game, who, pod, news),
            None => self.cry_wolf(game),
        }
        if let Some(alarm) =
            self.alarm.filter(|alarm| self.calling() && self.steps.is_multiple_of(alarm.period_steps()))
        {
            game.report(who, FishingEvent::AlarmSounded(alarm, pod));
        }
    }

    fn hear(&mut self, game: &mut Game, who: AnglerId, pod: Point, news: News) {
        match news {
            News::Nibbled => game.report(who, FishingEvent::PodNibbled(pod)),
            News::Bit => {
                let luck = game.luck();
                let hooked_itself = luck.chance(SELF_HOOKING * self.soak.line().setup.effects.self_hook);
                self.soak.allow(if hooked_itself {
                    SELF_HOOKED_TICKS
                } else {
                    luck.whole(BITE_TICKS.min, BITE_TICKS.max)
                });
                self.turn(Status::Bitten { hooked_itself });
            }
            News::LetGo(Taker::Bycatch(_)) => self.turn(Status::Fishing),
            News::LetGo(Taker::Fish(fish)) => {
                game.eat_bait(who, self.soak.line(), fish);
                game.report(who, FishingEvent::PodBaitLost(pod));
                self.turn(Status::Slack);
            }
            News::Snagged(snag) => {
                game.suffer_snag(who, self.soak.line().kit, snag);
                if snag == Snag::Dead {
                    self.turn(Status::Slack);
                }
            }
        }
    }

    /// Wind sets an alarm off more often.
    fn cry_wolf(&mut self, game: &mut Game) {
        let Some(alarm) = self.alarm.filter(|_| self.status == Status::Fishing && game.on_tick()) else { return };
        let chance = alarm.false_alarms() * game.preset().false_alarms * (1.0 + game.conditions().wind.abs());
        if game.luck().chance(chance) {
            let ticks = game.luck().whole(FALSE_ALARM_TICKS.min, FALSE_ALARM_TICKS.max);
            self.turn(Status::FalseAlarm { window: ticks * STEPS_PER_TICK });
        }
    }

    fn view(&self) -> PoddedRod {
        let signal = match self.status {
            Status::Slack => None,
            Status::FalseAlarm { window } => Some(Signal::Bite(1.0 - share(self.steps, window))),
            Status::Fishing | Status::Bitten { .. } => Some(self.soak.signal()),
        };
        PoddedRod { rod: self.soak.line().setup.rod, rig: self.soak.line().at, alarm: self.alarm, signal }
    }
}

impl Game {
    pub fn pods(&self) -> impl Iterator<Item = PodView> {
        let view = |pod: &Pod| PodView {
            at: pod.at,
            slots: pod.slots.into(),
            rods: pod.rods.iter().map(Podded::view).collect(),
        };
        self.state.waterside.pods.iter().map(view)
    }

    pub(crate) fn is_podded(&self, who: AnglerId, kit: KitId) -> bool {
        self.podded(who).any(|rod| rod.soak.line().kit == kit)
    }

    /// Whether changing an angler's gear to `after` would alter or pick up a rod that is on a pod.
    pub(crate) fn disturbs_a_pod(&self, who: AnglerId, after: &Gear) -> bool {
        let before = self.gear(who);
        let disturbed = |kit| before.kit(kit) != after.kit(kit) || (after.held() == kit && before.held() != kit);
        self.podded(who).map(|rod| rod.soak.line().kit).any(disturbed)
    }

    fn own_pods(&self, who: AnglerId) -> impl Iterator<Item = (usize, &Pod)> {
        self.state.waterside.pods.iter().enumerate().filter(move |(_, pod)| pod.owner == who)
    }

    fn podded(&self, who: AnglerId) -> impl Iterator<Item = &Podded> {
        self.own_pods(who).flat_map(|(_, pod)| &pod.rods)
    }

    fn pods_at_hand(&self, who: AnglerId) -> impl Iterator<Item = (usize, &Pod)> {
        self.own_pods(who).filter(move |(_, pod)| pod.at.distance(self.angler(who).position) <= WITHIN_REACH)
    }

    /// Where a rod of the pods at hand is fishing: one with no feed under it, if there is one.
    pub(crate) fn hungriest_podded_rig(&self, who: AnglerId) -> Option<Point> {
        let rigs = self.pods_at_hand(who).flat_map(|(_, pod)| &pod.rods).map(|rod| rod.soak.line().at);
        rigs.min_by_key(|&rig| self.fed_at(rig).is_some())
    }

    fn owned(&self, who: AnglerId, wanted: Tool) -> usize {
        let tools = self.gear(who).tools(self.catalogue());
        tools.filter(|&(tool, _)| tool == wanted).map(|(_, stack)| stack.count as usize).sum()
    }

    /// The slots of the biggest pod that is still in the bag.
    fn spare_pod(&self, who: AnglerId) -> Option<u8> {
        let sizes = self.gear(who).tools(self.catalogue()).filter_map(|(tool, _)| match tool {
            Tool::Pod { rods } => Some(rods),
            _ => None,
        });
        let standing = |slots| self.own_pods(who).filter(|(_, pod)| pod.slots == slots).count();
        sizes.filter(|&rods| standing(rods) < self.owned(who, Tool::Pod { rods })).max()
    }

    fn spare_alarm(&self, who: AnglerId) -> Option<Alarm> {
        [Alarm::Digital, Alarm::Bell].into_iter().find(|&alarm| {
            let mounted = self.podded(who).filter(|rod| rod.alarm == Some(alarm)).count();
            mounted < self.owned(who, Tool::Alarm { digital: alarm == Alarm::Digital })
        })
    }

    fn pod_with_room(&self, who: AnglerId) -> Option<usize> {
        self.pods_at_hand(who).find(|(_, pod)| pod.rods.len() < pod.slots.into()).map(|(index, _)| index)
    }

    pub(super) fn check_dock(&self, who: AnglerId) -> Result<(), Obstacle> {
        let Fishing::Waiting(wait) = &self.angler(who).angling.phase else { return Err(Obstacle::NoLineOut) };
        if wait.soak().line().setup.flow != Flow::Bottom {
            Err(Obstacle::NotABottomRod)
        } else if self.pod_with_room(who).is_some() || self.spare_pod(who).is_some() {
            Ok(())
        } else {
            Err(Obstacle::NoPod)
        }
    }

    /// Puts the rod on a pod under the best spare alarm, and takes another in hand: a bottom rod if there is one.
    pub(super) fn dock(&mut self, who: AnglerId, soak: Soak) -> Fishing {
        let status = if soak.taker().is_some() { Status::Bitten { hooked_itself: false } } else { Status::Fishing };
        let rod = Podded { soak, alarm: self.spare_alarm(who), status, steps: 0 };
        match self.pod_with_room(who) {
            Some(index) => self.state.waterside.pods[index].rods.push(rod),
            None => {
                let (at, slots) = (self.angler(who).position.shift(BESIDE, 0.0), self.spare_pod(who).unwrap_or(1));
                self.state.waterside.pods.push(Pod { owner: who, at, slots, rods: vec![rod] });
            }
        }
        let spare = self.gear(who).rods().filter(|&(kit, _)| !self.is_podded(who, kit));
        let ready = spare.filter_map(|(kit, rod)| Some((kit, rod.kit.setup(self.catalogue()).ok()?)));
        let next = ready.min_by_key(|(_, setup)| (setup.blank.ice, setup.flow != Flow::Bottom));
        if let Some((kit, _)) = next {
            self.hold(who, kit);
        }
        self.report(who, FishingEvent::Docked(next.map(|(_, setup)| setup.rod)));
        Fishing::Idle
    }

    fn hold(&mut self, who: AnglerId, kit: KitId) {
        self.apply_order(who, &Order::Hold(kit));
    }

    /// The pod and the slot of the rod to pick up: one with a bite, else a slack one, else the first.
    fn rod_at_hand(&self, who: AnglerId) -> Option<(usize, usize, &Podded)> {
        let rods = self
            .pods_at_hand(who)
            .flat_map(|(index, pod)| pod.rods.iter().enumerate().map(move |(slot, rod)| (index, slot, rod)));
        rods.min_by_key(|(.., rod)| (rod.soak.taker().is_none(), !rod.calling(), rod.status != Status::Slack))
    }

    pub(super) fn check_take_rod(&self, who: AnglerId) -> Result<(), Obstacle> {
        self.rod_at_hand(who).map(drop).ok_or(Obstacle::NoRodHere)
    }

    /// A rod within reach shows a bite.
    pub(super) fn pod_is_calling(&self, who: AnglerId) -> bool {
        self.rod_at_hand(who).is_some_and(|(.., rod)| rod.calling())
    }

    pub(super) fn an_alarm_is_sounding(&self, who: AnglerId) -> bool {
        self.podded(who).any(|rod| rod.alarm.is_some() && rod.calling())
    }

    pub(super) fn take_rod(&mut self, who: AnglerId) -> Fishing {
        let Some((index, slot, _)) = self.rod_at_hand(who) else { return Fishing::Idle };
        let pods = &mut self.state.waterside.pods;
        let Podded { soak, status, .. } = pods[index].rods.remove(slot);
        pods.retain(|pod| !pod.rods.is_empty());
        self.angling_mut(who).loss = None;
        self.hold(who, soak.line().kit);
        self.report(who, FishingEvent::TookRod);
        match status {
            Status::Slack => return self.reel_in(who, soak.into_line()),
            Status::FalseAlarm { .. } => self.warn(who, Warning::FalseAlarm),
            Status::Bitten { hooked_itself: true } => self.warn(who, Warning::HookedItself),
            Status::Bitten { hooked_itself: false } | Status::Fishing => {}
        }
        match soak.taker() {
            Some(taker) => self.strike(who, soak.into_line(), taker),
            None => Wait::resume(soak),
        }
    }

    pub(super) fn tend_pods(&mut self) {
        // Ice ends bottom fishing.
        if self.conditions.frozen {
            for pod in std::mem::take(&mut self.state.waterside.pods) {
                self.report(pod.owner, FishingEvent::PodIcedUp);
            }
        }
        (0..self.state.waterside.pods.len()).for_each(|index| self.tend_pod(index));
    }

    fn tend_pod(&mut self, index: usize) {
        let Pod { owner, at: from, .. } = self.state.waterside.pods[index];
        let aboard = from.y > 0.0 && self.footing(owner) == Footing::Boat;
        let at = if aboard { self.angler(owner).position.shift(BESIDE, 0.0) } else { from };
        self.state.waterside.pods[index].at = at;
        // One rod leaves the pod at a time, so that a take can see which fish are on the others.
        for slot in 0..self.state.waterside.pods[index].rods.len() {
            let mut rod = self.state.waterside.pods[index].rods.remove(slot);
            rod.soak.tow(self, at.x - from.x, at.y - from.y);
            rod.step(self, owner, at);
            self.state.waterside.pods[index].rods.insert(slot, rod);
        }
    }
}
