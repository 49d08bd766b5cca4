//! A farm turns meals into batches of bait. The trap is one that also works unfed, and catches fish.

use base::{Moment, STEPS_PER_SECOND, Stream};
use content::{FarmKind, FarmRule};
use serde::{Deserialize, Serialize};

use super::{FarmCommand, FarmEvent, FarmRefusal, Holding};
use crate::{AnglerId, Game, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Farm {
    pub kind: FarmKind,
    pub placed: bool,
    pub meals: u32,
    /// The bait that waits to be collected.
    pub stock: u32,
    /// Small fish in the trap. Who they are is seen when they are taken out.
    pub fish: u32,
    /// How many fish will swim in before the trap is next emptied.
    pub fish_room: u32,
    /// When the batch in the making was begun, and when it will be ready.
    batch: Option<(Moment, Moment)>,
    stream: Stream,
}

impl Farm {
    pub const MOST_FISH: u32 = 4;
    /// The share of the trap's catches that are fish and not fry.
    pub(crate) const FISH_SHARE: f32 = 0.35;
    /// How many times faster a fed trap catches.
    pub(crate) const FED_TRAP_SPEED: u64 = 2;

    pub(super) fn new(kind: FarmKind, seed: u64) -> Self {
        let fish_room = if kind == FarmKind::Trap { Self::MOST_FISH } else { 0 };
        let stream = Stream::at(seed, "farms", kind.index() as u64);
        Self { kind, placed: false, meals: 0, stock: 0, fish: 0, fish_room, batch: None, stream }
    }

    /// When the next batch comes; `None` while it is hungry or full.
    pub fn due(&self) -> Option<Moment> {
        self.batch.map(|(_, due)| due)
    }

    /// How far the next batch has come, from 0 to 1.
    pub fn progress(&self, now: Moment) -> f32 {
        self.batch.map_or(0.0, |(begun, due)| now.since(begun) as f32 / due.since(begun).max(1) as f32)
    }

    pub fn is_empty(&self) -> bool {
        self.stock + self.fish == 0
    }

    pub fn is_full(&self, rule: &FarmRule) -> bool {
        self.stock + rule.batch > rule.most && self.fish >= self.fish_room
    }

    /// How many more pieces of food it takes.
    pub fn room_for_food(&self, rule: &FarmRule) -> u32 {
        rule.most_meals.saturating_sub(self.meals) / rule.meals.max(1)
    }

    /// Begins a batch, unless one is in the making or none can be.
    fn begin(&mut self, rule: &FarmRule, now: Moment) {
        let is_trap = self.kind == FarmKind::Trap;
        if self.placed && self.batch.is_none() && !self.is_full(rule) && (is_trap || self.meals > 0) {
            let steps = u64::from(self.stream.whole(rule.seconds.min, rule.seconds.max)) * u64::from(STEPS_PER_SECOND);
            let speed = if is_trap && self.meals > 0 { Self::FED_TRAP_SPEED } else { 1 };
            self.batch = Some((now, now.after(steps / speed)));
        }
    }

    fn feed(&mut self, rule: &FarmRule, pieces: u32, now: Moment) {
        if let (0, Some((_, due))) = (self.meals, &mut self.batch) {
            *due = now.after(due.since(now) / Self::FED_TRAP_SPEED);
        }
        self.meals += pieces * rule.meals;
    }

    /// Finishes every batch that is due. True if there was one.
    fn catch_up(&mut self, rule: &FarmRule, now: Moment) -> bool {
        let was_due = self.due().is_some_and(|due| due <= now);
        while let Some((_, due)) = self.batch.take_if(|&mut (_, due)| due <= now) {
            let no_room_for_bait = self.stock + rule.batch > rule.most;
            if self.fish < self.fish_room && (no_room_for_bait || self.stream.chance(Self::FISH_SHARE)) {
                self.fish += 1;
            } else {
                self.stock += rule.batch;
            }
            self.meals = self.meals.saturating_sub(1);
            self.begin(rule, due);
        }
        was_due
    }
}

impl Game {
    pub fn farm(&self, kind: FarmKind) -> &Farm {
        &self.state.farms.farms[kind.index()]
    }

    pub(crate) fn tend_the_farms(&mut self) {
        for kind in FarmKind::ALL {
            let stirred =
                self.state.farms.farms[kind.index()].catch_up(self.content.farming.rule(kind), self.state.now);
            if stirred && self.at_home() {
                self.tell(AnglerId::FIRST, FarmEvent::Stirred(kind).into());
            }
        }
    }

    pub(super) fn check_at_farm(&self, who: AnglerId, kind: FarmKind, command: &FarmCommand) -> Result<(), Refusal> {
        let (farm, rule) = (self.farm(kind), self.content.farming.rule(kind));
        let refusal = match command {
            FarmCommand::Sow(_) => FarmRefusal::NotAtThePlot,
            FarmCommand::Place if farm.placed => FarmRefusal::Taken,
            FarmCommand::Place => return self.check_owns(who, &rule.item.into(), 1),
            _ if !farm.placed => FarmRefusal::Bare,
            FarmCommand::Feed(_, 0) => return Err(Refusal::Unknown),
            FarmCommand::Feed(food, _) if !rule.food.contains(&food.id) => FarmRefusal::NotItsFood,
            FarmCommand::Feed(food, _) if food.lent => return Err(Refusal::Gear(tackle::Hitch::Lent)),
            FarmCommand::Feed(_, pieces) if *pieces > farm.room_for_food(rule) => FarmRefusal::Full,
            FarmCommand::Feed(food, pieces) => return self.check_owns(who, food, *pieces),
            FarmCommand::Collect if farm.is_empty() => FarmRefusal::NothingYet,
            FarmCommand::Collect | FarmCommand::Lift => return Ok(()),
        };
        Err(refusal.into())
    }

    pub(super) fn work_farm(&mut self, who: AnglerId, kind: FarmKind, command: &FarmCommand) {
        if matches!(command, FarmCommand::Collect | FarmCommand::Lift) && !self.farm(kind).is_empty() {
            self.empty_farm(who, kind);
        }
        let (catalogue, rule, now) = (&self.content.catalogue, self.content.farming.rule(kind), self.state.now);
        let (gear, farm) = (&mut self.state.anglers[who.0].gear, &mut self.state.farms.farms[kind.index()]);
        let event = match command {
            FarmCommand::Place if gear.take(catalogue, &rule.item.into(), 1).is_ok() => {
                farm.placed = true;
                Some(FarmEvent::Placed(kind))
            }
            FarmCommand::Feed(food, pieces) if gear.take(catalogue, food, *pieces).is_ok() => {
                farm.feed(rule, *pieces, now);
                Some(FarmEvent::Fed(kind))
            }
            FarmCommand::Lift => {
                (farm.placed, farm.batch) = (false, None);
                gear.receive(catalogue, rule.item.into(), 1);
                Some(FarmEvent::Lifted)
            }
            _ => None,
        };
        farm.begin(rule, now);
        self.events.extend(event.map(|event| (who, event.into())));
    }

    fn empty_farm(&mut self, who: AnglerId, kind: FarmKind) {
        let (fish, fry) = if kind == FarmKind::Trap { self.take_trapped_fish(who) } else { (Vec::new(), 0) };
        let count = std::mem::take(&mut self.state.farms.farms[kind.index()].stock) + fry;
        let gives = self.content.farming.rule(kind).gives;
        self.give(who, gives, count);
        self.tell(who, FarmEvent::Collected { from: Holding::Farm(kind), bait: (gives, count), fish }.into());
    }
}
