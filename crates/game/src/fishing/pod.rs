//! `Pods`: the rod pods on the bank. A pod is set up for its first rod and packed away with its last.

use base::Specimen;
use save::Stored;
use serde::{Deserialize, Serialize};
use tackle::{Gear, KitId, Tool};
use world::Point;

use super::hookup::strike;
use super::line::reel_in;
use super::podded::{Podded, Status};
use super::still_bait::StillBait;
use super::wait::Wait;
use super::{Activity, Alarm, Context, FishingEvent, Obstacle, PodView, Warning, methods};
use crate::anglers::Actor;
use crate::outbox::Outbox;
use crate::{AnglerId, Footing};

/// Metres from which a pod can be used, and how far to the angler's right one is set up.
const WITHIN_REACH: f32 = 3.5;
const BESIDE: f32 = 1.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pod {
    owner: AnglerId,
    at: Point,
    slots: u8,
    rods: Vec<Podded>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Pods(Vec<Pod>);

impl Pods {
    pub(crate) fn views(&self) -> impl Iterator<Item = PodView> {
        let view = |pod: &Pod| PodView {
            at: pod.at,
            slots: pod.slots.into(),
            rods: pod.rods.iter().map(Podded::view).collect(),
        };
        self.0.iter().map(view)
    }

    pub(crate) fn any_of(&self, who: AnglerId) -> bool {
        self.of(who).next().is_some()
    }

    pub(crate) fn holds(&self, who: AnglerId, kit: KitId) -> bool {
        self.rods(who).any(|rod| rod.bait.line().kit == kit)
    }

    /// Whether changing an angler's gear to `after` would alter or pick up a rod that is on a pod.
    pub(crate) fn are_disturbed_by(&self, after: &Gear, actor: Actor) -> bool {
        let before = actor.gear();
        let disturbed = |kit| before.kit(kit) != after.kit(kit) || (after.held() == kit && before.held() != kit);
        self.rods(actor.who).map(|rod| rod.bait.line().kit).any(disturbed)
    }

    /// Where the rods of the pods at hand are fishing.
    pub(crate) fn rigs_at_hand(&self, actor: Actor) -> impl Iterator<Item = Point> {
        self.at_hand(actor).flat_map(|(_, pod)| &pod.rods).map(|rod| rod.bait.line().at)
    }

    /// A rod within reach shows a bite.
    pub(crate) fn is_calling(&self, actor: Actor) -> bool {
        self.rod_at_hand(actor).is_some_and(|(.., rod)| rod.is_calling())
    }

    pub(crate) fn an_alarm_is_sounding(&self, who: AnglerId) -> bool {
        self.rods(who).any(|rod| rod.alarm.is_some() && rod.is_calling())
    }

    pub(super) fn fish(&self) -> impl Iterator<Item = Specimen> {
        self.0.iter().flat_map(|pod| &pod.rods).filter_map(|rod| rod.bait.fish())
    }

    /// The rods with a fish that has hooked itself, on their pods.
    pub(super) fn store_hooked(&self) -> Vec<save::Pod> {
        let pods = self.0.iter().map(|pod| save::Pod {
            owner: pod.owner.store(),
            at: pod.at.store(),
            slots: pod.slots,
            rods: pod.rods.iter().filter_map(Podded::store_hooked).collect(),
        });
        pods.filter(|pod| !pod.rods.is_empty()).collect()
    }

    pub(super) fn put_back(&mut self, owner: AnglerId, at: Point, slots: u8, rods: Vec<Podded>) {
        self.0.extend((!rods.is_empty()).then_some(Pod { owner, at, slots, rods }));
    }

    pub(super) fn check_dock(&self, bait: &StillBait, actor: Actor) -> Result<(), Obstacle> {
        if !bait.line().method(actor).can_dock() {
            Err(Obstacle::NotABottomRod)
        } else if self.with_room(actor).is_some() || self.spare_pod(actor).is_some() {
            Ok(())
        } else {
            Err(Obstacle::NoPod)
        }
    }

    pub(super) fn check_take_rod(&self, actor: Actor) -> Result<(), Obstacle> {
        self.rod_at_hand(actor).map(drop).ok_or(Obstacle::NoRodHere)
    }

    pub(super) fn pack_up(&mut self, who: AnglerId) {
        self.0.retain(|pod| pod.owner != who);
    }

    /// Ice ends bottom fishing.
    pub(super) fn ice_up(&mut self, out: &mut Outbox) {
        self.0.drain(..).for_each(|pod| out.tell(pod.owner, FishingEvent::PodIcedUp));
    }

    fn of(&self, who: AnglerId) -> impl Iterator<Item = (usize, &Pod)> {
        self.0.iter().enumerate().filter(move |(_, pod)| pod.owner == who)
    }

    fn rods(&self, who: AnglerId) -> impl Iterator<Item = &Podded> {
        self.of(who).flat_map(|(_, pod)| &pod.rods)
    }

    fn at_hand(&self, actor: Actor) -> impl Iterator<Item = (usize, &Pod)> + use<'_> {
        let angler = actor.position();
        self.of(actor.who).filter(move |(_, pod)| pod.at.distance(angler) <= WITHIN_REACH)
    }

    fn with_room(&self, actor: Actor) -> Option<usize> {
        self.at_hand(actor).find(|(_, pod)| pod.rods.len() < pod.slots.into()).map(|(index, _)| index)
    }

    /// The pod and the slot of the rod to pick up: one with a bite, else a slack one, else the first.
    fn rod_at_hand(&self, actor: Actor) -> Option<(usize, usize, &Podded)> {
        let rods = self
            .at_hand(actor)
            .flat_map(|(index, pod)| pod.rods.iter().enumerate().map(move |(slot, rod)| (index, slot, rod)));
        rods.min_by_key(|(.., rod)| (rod.bait.taker().is_none(), !rod.is_calling(), rod.status != Status::Slack))
    }

    /// The slots of the biggest pod that is still in the bag.
    fn spare_pod(&self, actor: Actor) -> Option<u8> {
        let sizes = actor.gear().tools(actor.env.catalogue()).filter_map(|(tool, _)| match tool {
            Tool::Pod { rods } => Some(rods),
            _ => None,
        });
        let standing = |slots| self.of(actor.who).filter(|(_, pod)| pod.slots == slots).count();
        sizes.filter(|&rods| standing(rods) < owned(Tool::Pod { rods }, actor)).max()
    }

    fn spare_alarm(&self, actor: Actor) -> Option<Alarm> {
        [Alarm::Digital, Alarm::Bell].into_iter().find(|&alarm| {
            let mounted = self.rods(actor.who).filter(|rod| rod.alarm == Some(alarm)).count();
            mounted < owned(Tool::Alarm { digital: alarm == Alarm::Digital }, actor)
        })
    }

    /// Puts a rod on a pod, under the best spare alarm.
    fn add(&mut self, bait: StillBait, actor: Actor) {
        let rod = Podded::new(bait, self.spare_alarm(actor));
        match self.with_room(actor) {
            Some(index) => self.0[index].rods.push(rod),
            None => {
                let (at, slots) = (actor.position().shift(BESIDE, 0.0), self.spare_pod(actor).unwrap_or(1));
                self.0.push(Pod { owner: actor.who, at, slots, rods: vec![rod] });
            }
        }
    }

    fn remove_at_hand(&mut self, actor: Actor) -> Option<Podded> {
        let (index, slot, _) = self.rod_at_hand(actor)?;
        let rod = self.0[index].rods.remove(slot);
        self.0.retain(|pod| !pod.rods.is_empty());
        Some(rod)
    }
}

fn owned(wanted: Tool, actor: Actor) -> usize {
    let tools = actor.gear().tools(actor.env.catalogue());
    tools.filter(|&(tool, _)| tool == wanted).map(|(_, stack)| stack.count as usize).sum()
}

/// Leaves the rod on a pod, and takes another in hand: one that can join it there, if there is one.
pub(super) fn dock(cx: &mut Context, bait: StillBait) -> Activity {
    let actor = cx.angler.read();
    cx.fishing.pods.add(bait, actor);
    let spare = actor.gear().rods().filter(|&(kit, _)| !cx.fishing.pods.holds(actor.who, kit));
    let ready = spare.filter_map(|(kit, rod)| Some((kit, rod.kit.setup(actor.env.catalogue()).ok()?)));
    let next = ready.min_by_key(|(_, setup)| {
        let method = methods::of(setup, actor.footing());
        (method.needs_ice(), !method.can_dock())
    });
    if let Some((kit, _)) = next {
        cx.angler.take_up(kit);
    }
    cx.report(FishingEvent::Docked(next.map(|(_, setup)| setup.rod)));
    Activity::Idle
}

pub(super) fn take_rod(cx: &mut Context) -> Activity {
    let Some(Podded { bait, status, .. }) = cx.fishing.pods.remove_at_hand(cx.angler.read()) else {
        return Activity::Idle;
    };
    cx.angling_mut().loss = None;
    cx.angler.take_up(bait.line().kit);
    cx.report(FishingEvent::TookRod);
    match status {
        Status::Slack => return reel_in(cx, bait.into_line()),
        Status::FalseAlarm { .. } => cx.warn(Warning::FalseAlarm),
        Status::Bitten { hooked_itself: true } => cx.warn(Warning::HookedItself),
        Status::Bitten { hooked_itself: false } | Status::Fishing => {}
    }
    match bait.taker() {
        Some(taker) => strike(cx, bait.into_line(), taker),
        None => Wait::resume(bait),
    }
}

/// One step of every rod on the angler's pods. A pod in the boat goes with it.
pub(crate) fn tend_pods(cx: &mut Context) {
    for index in 0..cx.fishing.pods.0.len() {
        let Pod { owner, at: from, .. } = cx.fishing.pods.0[index];
        if owner != cx.angler.who {
            continue;
        }
        let aboard = from.y > 0.0 && cx.actor().footing() == Footing::Boat;
        let at = if aboard { cx.position().shift(BESIDE, 0.0) } else { from };
        cx.fishing.pods.0[index].at = at;
        // One rod leaves the pod at a time, so that a take can see which fish are on the others.
        for slot in 0..cx.fishing.pods.0[index].rods.len() {
            let mut rod = cx.fishing.pods.0[index].rods.remove(slot);
            rod.bait.tow(at.x - from.x, at.y - from.y, cx.env());
            rod.step(cx, at);
            cx.fishing.pods.0[index].rods.insert(slot, rod);
        }
    }
}
