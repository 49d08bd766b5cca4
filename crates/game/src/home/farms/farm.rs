//! A farm turns meals into batches of bait. The trap is one that also works unfed, and catches fish.

use base::{ItemId, Moment, Rng, STEPS_PER_SECOND};
use content::{FarmKind, FarmRule};
use save::{Stored, Unfit, restore};

use super::{FarmCommand, FarmEvent, FarmRefusal};
use crate::Refusal;
use crate::anglers::{Actor, ActorMut};

#[derive(Clone, Debug, PartialEq)]
pub struct Farm {
    pub kind: FarmKind,
    pub placed: bool,
    pub meals: u32,
    /// What it was last given, and is given again when all of home is tended.
    usual_food: Option<ItemId>,
    /// The bait that waits to be collected.
    pub stock: u32,
    /// Small fish in the trap. Who they are is seen when they are taken out.
    pub fish: u32,
    /// How many fish will swim in before the trap is next emptied.
    pub fish_room: u32,
    /// When the batch in the making was begun, and when it will be ready.
    batch: Option<(Moment, Moment)>,
    rng: Rng,
}

impl Farm {
    pub(super) fn store(&self) -> save::Farm {
        let Self { kind: _, placed, meals, usual_food, stock, fish, fish_room, batch, ref rng } = *self;
        let batch = batch.store().map(|(begun_at, ready_at)| save::Batch { begun_at, ready_at });
        save::Farm {
            placed,
            meals,
            usual_food: usual_food.store(),
            bait: stock,
            fish,
            fish_room,
            batch,
            rng: rng.store(),
        }
    }

    pub(super) fn restore(kind: FarmKind, shape: &save::Farm) -> Result<Self, Unfit> {
        let save::Farm { placed, meals, ref usual_food, bait, fish, fish_room, ref batch, ref rng } = *shape;
        let batch = batch.as_ref().map(|batch| (Moment(batch.begun_at), Moment(batch.ready_at)));
        Ok(Self {
            kind,
            placed,
            meals,
            usual_food: restore(usual_food)?,
            stock: bait,
            fish,
            fish_room,
            batch,
            rng: restore(rng)?,
        })
    }
}

impl Farm {
    pub const MOST_FISH: u32 = 4;
    /// The share of the trap's catches that are fish and not fry.
    pub(crate) const FISH_SHARE: f32 = 0.35;
    /// How many times faster a fed trap catches.
    pub(crate) const FED_TRAP_SPEED: u64 = 2;

    pub(super) fn new(kind: FarmKind, seed: u64) -> Self {
        let fish_room = if kind == FarmKind::Trap { Self::MOST_FISH } else { 0 };
        let rng = Rng::at(seed, "farms", kind.index() as u64);
        Self { kind, placed: false, meals: 0, usual_food: None, stock: 0, fish: 0, fish_room, batch: None, rng }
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

    /// Fills it with its usual food, as far as the bag has any.
    pub(super) fn refill(&self, actor: Actor) -> Option<FarmCommand> {
        let room = self.room_for_food(actor.env.content().farming.rule(self.kind));
        let stack = actor.gear().stacks().find(|it| Some(it.item.id) == self.usual_food && !it.item.lent)?;
        Some(FarmCommand::Feed(stack.item.clone(), room.min(stack.count))).filter(|it| self.check(it, actor).is_ok())
    }

    /// Begins a batch, unless one is in the making or none can be.
    fn begin(&mut self, rule: &FarmRule, now: Moment) {
        let is_trap = self.kind == FarmKind::Trap;
        if self.placed && self.batch.is_none() && !self.is_full(rule) && (is_trap || self.meals > 0) {
            let steps = u64::from(self.rng.whole(rule.seconds.min, rule.seconds.max)) * u64::from(STEPS_PER_SECOND);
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
    pub(super) fn catch_up(&mut self, rule: &FarmRule, now: Moment) -> bool {
        let was_due = self.due().is_some_and(|due| due <= now);
        while let Some((_, due)) = self.batch.take_if(|&mut (_, due)| due <= now) {
            let no_room_for_bait = self.stock + rule.batch > rule.most;
            if self.fish < self.fish_room && (no_room_for_bait || self.rng.chance(Self::FISH_SHARE)) {
                self.fish += 1;
            } else {
                self.stock += rule.batch;
            }
            self.meals = self.meals.saturating_sub(1);
            self.begin(rule, due);
        }
        was_due
    }

    pub(super) fn check(&self, command: &FarmCommand, actor: Actor) -> Result<(), Refusal> {
        let rule = actor.env.content().farming.rule(self.kind);
        let refusal = match command {
            FarmCommand::Sow(_) => FarmRefusal::NotAtThePlot,
            FarmCommand::Place if self.placed => FarmRefusal::Taken,
            FarmCommand::Place => return actor.check_owns(&rule.item.into(), 1),
            _ if !self.placed => FarmRefusal::Bare,
            FarmCommand::Feed(_, 0) => return Err(Refusal::Unknown),
            FarmCommand::Feed(food, _) if !rule.food.contains(&food.id) => FarmRefusal::NotItsFood,
            FarmCommand::Feed(food, _) if food.lent => return Err(Refusal::Gear(tackle::GearError::Lent)),
            FarmCommand::Feed(_, pieces) if *pieces > self.room_for_food(rule) => FarmRefusal::Full,
            FarmCommand::Feed(food, pieces) => return actor.check_owns(food, *pieces),
            FarmCommand::Collect if self.is_empty() => FarmRefusal::NothingYet,
            FarmCommand::Collect | FarmCommand::Lift => return Ok(()),
        };
        Err(refusal.into())
    }

    /// Whatever there was to collect has been taken out by now.
    pub(super) fn apply(&mut self, command: &FarmCommand, actor: &mut ActorMut) {
        let (rule, now) = (actor.env.content().farming.rule(self.kind), actor.env.now());
        match command {
            FarmCommand::Place if actor.spend(&rule.item.into(), 1) => {
                self.placed = true;
                actor.tell(FarmEvent::Placed(self.kind));
            }
            FarmCommand::Feed(food, pieces) if actor.spend(food, *pieces) => {
                self.feed(rule, *pieces, now);
                self.usual_food = Some(food.id);
                actor.tell(FarmEvent::Fed(self.kind));
            }
            FarmCommand::Lift => {
                (self.placed, self.batch) = (false, None);
                actor.give(rule.item, 1);
                actor.tell(FarmEvent::Lifted);
            }
            _ => {}
        }
        self.begin(rule, now);
    }
}
