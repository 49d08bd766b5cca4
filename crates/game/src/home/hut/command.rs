//! What can be done in the hut, and why not.

use base::{Fry, Hat, closed_set};
use serde::{Deserialize, Serialize};
use tackle::Item;

use super::breeding::plain_kind;
use super::{Being, Brood, HatCost, Hut, HutEvent, Resident, Stand, Tank, TankKind};
use crate::anglers::{Actor, ActorMut};
use crate::command::require;
use crate::environment::Environment;
use crate::home::favourites::Favourites;
use crate::home::pond::Upgrade;
use crate::home::raise;
use crate::{Command, Refusal};

/// A place in the angler's keepnet, or in the hut's pail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Keepnet(usize),
    Pail(usize),
}

/// A bare number counts a tank's residents, or the plaques of the wall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HutCommand {
    /// Sets up a tank from the bag.
    Place(Stand),
    /// Sets down one of the carried tanks.
    SetDown(Stand, usize),
    /// A bare tank goes back into the bag, and any other is carried as it is.
    Lift(Stand),
    House(Stand, Source),
    TakeOut(Stand, usize),
    /// Gives as many helpings as the tank holds.
    Feed(Stand, Item),
    ChangeWater(Stand),
    Fit(Stand, Upgrade),
    Unfit(Stand, Upgrade),
    /// Puts the fry in a jar.
    Collect(Stand),
    /// Lets one of the fry grow up in the tank.
    Rear(Stand),
    BuyHat(Hat),
    Wear(Stand, usize, Option<Hat>),
    /// With the fish's place in the keepnet.
    Mount {
        plaque: usize,
        fish: usize,
    },
    TakeDown(usize),
}

closed_set! {
    pub enum HutRefusal {
        Away = "away", Taken = "taken", WrongStand = "wrong-stand", Full = "full", TooBig = "too-big", LargeOnly = "large-only",
        NotFood = "not-food", Sated = "sated", Clean = "clean", ModulesFull = "modules-full", Fitted = "fitted",
        NoPair = "no-pair", NoFry = "no-fry", TooYoung = "too-young", OneReared = "one-reared",
        HatNotOwned = "hat-not-owned", HatOwned = "hat-owned",
    }
}

impl From<HutCommand> for Command {
    fn from(command: HutCommand) -> Self {
        Self::Hut(command)
    }
}

impl From<HutRefusal> for Refusal {
    fn from(refusal: HutRefusal) -> Self {
        Self::Hut(refusal)
    }
}

impl Hut {
    /// What is at `source`, unless it left with a pack.
    pub(crate) fn being_at(&self, source: Source, actor: Actor) -> Option<Being> {
        let being = match source {
            Source::Keepnet(which) => Being::Fish(actor.gear().keepnet().fish().get(which)?.fish),
            Source::Pail(which) => *self.pail.get(which)?,
        };
        being.is_known(actor.env).then_some(being)
    }

    pub(crate) fn check(&self, command: &HutCommand, actor: Actor) -> Result<(), Refusal> {
        use HutRefusal::*;
        let env = actor.env;
        require(env.at_home(), Away)?;
        let tank = |stand| self.tank(stand).ok_or(Refusal::Unknown);
        let large =
            |stand| tank(stand).and_then(|tank| require(tank.kind() == TankKind::Large, LargeOnly).map(|()| tank));
        let has_room = |tank: &Tank| require(tank.residents.len() < tank.kind().room(), Full);
        let resident = |stand, which: usize| tank(stand)?.residents.get(which).map(drop).ok_or(Refusal::Unknown);
        let plaque = |plaque: usize| self.wall.get(plaque).ok_or(Refusal::Unknown);
        match *command {
            HutCommand::Place(stand) => {
                require(self.tank(stand).is_none(), Taken).and(actor.check_owns(&stand.takes().item().into(), 1))
            }
            HutCommand::SetDown(stand, which) => {
                let kind = self.carried.get(which).ok_or(Refusal::Unknown)?.kind();
                require(self.tank(stand).is_none(), Taken).and(require(kind == stand.takes(), WrongStand))
            }
            HutCommand::Lift(stand) => tank(stand).map(drop),
            HutCommand::House(stand, source) => {
                let being = self.being_at(source, actor).ok_or(Refusal::Unknown)?;
                has_room(tank(stand)?).and(require(stand.takes() == TankKind::Large || being.is_tiny(), TooBig))
            }
            HutCommand::TakeOut(stand, which) => resident(stand, which),
            HutCommand::Feed(stand, ref food) => require(large(stand)?.hours_of_food() < Tank::LARDER, Sated)
                .and(require(Tank::helping(env.catalogue(), food.id).is_some(), NotFood))
                .and(actor.check_owns(food, 1)),
            HutCommand::ChangeWater(stand) => require(large(stand)?.dirt > 0, Clean),
            HutCommand::Fit(stand, module) => require(!large(stand)?.has(module), Fitted)
                .and(require(large(stand)?.modules.len() < Tank::MODULES, ModulesFull))
                .and(actor.check_owns(&module.item().into(), 1)),
            HutCommand::Unfit(stand, module) => tank(stand)?.has(module).then_some(()).ok_or(Refusal::Unknown),
            HutCommand::Collect(stand) => require(matches!(tank(stand)?.brood, Some(Brood::Fry { .. })), NoFry),
            HutCommand::Rear(stand) => match tank(stand)?.brood {
                Some(Brood::Fry { fry, .. }) if env.species(fry.species).is_none() => Err(Refusal::Unknown),
                Some(Brood::Fry { hours, reared, .. }) => require(!reared, OneReared)
                    .and(require(hours >= Brood::GROWING_HOURS, TooYoung))
                    .and(has_room(tank(stand)?)),
                _ => Err(Refusal::Hut(NoFry)),
            },
            HutCommand::BuyHat(hat) => match HatCost::of(hat) {
                _ if self.owns(hat) => Err(Refusal::Hut(HatOwned)),
                HatCost::Price(price) => actor.check_affords(price),
                HatCost::Feat(_) => Err(Refusal::Hut(HatNotOwned)),
            },
            HutCommand::Wear(stand, which, hat) => {
                resident(stand, which).and(require(hat.is_none_or(|hat| self.owns(hat)), HatNotOwned))
            }
            HutCommand::Mount { plaque: place, fish } => {
                self.being_at(Source::Keepnet(fish), actor).ok_or(Refusal::Unknown)?;
                require(plaque(place)?.is_none(), Taken)
            }
            HutCommand::TakeDown(place) => plaque(place)?.map(drop).ok_or(Refusal::Unknown),
        }
    }

    /// Returns the fry that were put in a jar, if any were.
    pub(in crate::home) fn apply(
        &mut self,
        command: &HutCommand,
        favourites: &mut Favourites,
        actor: &mut ActorMut,
    ) -> Option<Fry> {
        let event = self.carry_out(command, favourites, actor)?;
        self.report(actor.who, event, actor.env, actor.out);
        if let HutEvent::Collected(fry) = event { Some(fry) } else { None }
    }

    fn carry_out(
        &mut self,
        command: &HutCommand,
        favourites: &mut Favourites,
        actor: &mut ActorMut,
    ) -> Option<HutEvent> {
        Some(match *command {
            HutCommand::Place(stand) => {
                actor.spend(&stand.takes().item().into(), 1).then_some(())?;
                self.standing.insert(stand, Tank::new(stand.takes()));
                HutEvent::Placed(stand.takes())
            }
            HutCommand::SetDown(stand, which) => {
                self.standing.insert(stand, self.carried.remove(which));
                HutEvent::Placed(stand.takes())
            }
            HutCommand::Lift(stand) => {
                match self.standing.remove(&stand)? {
                    tank if tank.is_bare() => actor.give(tank.kind().item(), 1),
                    tank => self.carried.push(tank),
                }
                HutEvent::Lifted
            }
            HutCommand::House(stand, source) => {
                let being = match source {
                    Source::Keepnet(which) => Being::Fish(take_from_the_net(which, favourites, actor)?),
                    Source::Pail(which) => self.pail.remove(which),
                };
                self.tank_mut(stand)?.residents.push(Resident { being, hat: None });
                HutEvent::Housed(being)
            }
            HutCommand::TakeOut(stand, which) => {
                let tank = self.tank_mut(stand)?;
                let being = tank.residents.remove(which).being;
                tank.part_lovers(actor.env.roster());
                self.hand_back(being, favourites, actor)
            }
            HutCommand::Feed(stand, ref food) => feed(self.tank_mut(stand)?, food, actor)?,
            HutCommand::ChangeWater(stand) => {
                self.tank_mut(stand)?.dirt = 0;
                HutEvent::WaterChanged
            }
            HutCommand::Fit(stand, module) => {
                actor.spend(&module.item().into(), 1).then_some(())?;
                self.tank_mut(stand)?.modules.push(module);
                HutEvent::Refitted
            }
            HutCommand::Unfit(stand, module) => {
                self.tank_mut(stand)?.modules.retain(|&other| other != module);
                actor.give(module.item(), 1);
                HutEvent::Refitted
            }
            HutCommand::Collect(stand) => {
                let Brood::Fry { fry, .. } = self.tank_mut(stand)?.brood.take()? else { return None };
                HutEvent::Collected(fry)
            }
            HutCommand::Rear(stand) => self.rear(stand, actor.env)?,
            HutCommand::BuyHat(hat) => {
                let HatCost::Price(price) = HatCost::of(hat) else { return None };
                actor.pay(price).then(|| self.hats.insert(hat))?;
                HutEvent::HatBought(hat)
            }
            HutCommand::Wear(stand, which, hat) => {
                self.tank_mut(stand)?.residents[which].hat = hat;
                HutEvent::Hatted
            }
            HutCommand::Mount { plaque, fish } => {
                HutEvent::Mounted(*self.wall[plaque].insert(take_from_the_net(fish, favourites, actor)?))
            }
            HutCommand::TakeDown(plaque) => {
                let fish = self.wall[plaque].take()?;
                self.hand_back(Being::Fish(fish), favourites, actor)
            }
        })
    }

    fn tank_mut(&mut self, stand: Stand) -> Option<&mut Tank> {
        self.standing.get_mut(&stand)
    }

    /// A fish goes to the keepnet. A creature waits in the pail, and so does a fish whose pack is off.
    fn hand_back(&mut self, being: Being, favourites: &mut Favourites, actor: &mut ActorMut) -> HutEvent {
        match being {
            Being::Fish(fish) if being.is_known(actor.env) => favourites.put_in_the_net(fish, actor),
            _ => self.put_in_the_pail(being),
        }
        HutEvent::TakenOut
    }

    fn rear(&mut self, stand: Stand, env: &Environment) -> Option<HutEvent> {
        let tank = self.standing.get_mut(&stand)?;
        let Brood::Fry { fry, hours, .. } = tank.brood? else { return None };
        let fish = raise(&env.species(fry.species)?.size, &fry, &mut self.rng);
        tank.brood = Some(Brood::Fry { fry: Fry { count: fry.count - 1, ..fry }, hours, reared: true });
        tank.residents.push(Resident { being: Being::Fish(fish), hat: None });
        Some(HutEvent::Reared(fish))
    }
}

fn take_from_the_net(which: usize, favourites: &mut Favourites, actor: &mut ActorMut) -> Option<base::Specimen> {
    favourites.remember(which, actor.read());
    actor.gear_mut().0.take_fish(which)
}

fn feed(tank: &mut Tank, food: &Item, actor: &mut ActorMut) -> Option<HutEvent> {
    let env = actor.env;
    let (helping, left) = (Tank::helping(env.catalogue(), food.id)?, tank.hours_of_food());
    let helpings = (Tank::LARDER - left).div_ceil(helping).min(actor.read().gear().loose(env.catalogue(), food));
    actor.spend(food, helpings).then_some(())?;
    tank.food = Some((plain_kind(food.id, env), (left + helpings * helping).min(Tank::LARDER)));
    Some(HutEvent::Fed)
}
