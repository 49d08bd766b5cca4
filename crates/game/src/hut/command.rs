//! What can be done in the hut, and why not.

use base::{Fry, Hat, closed_set};
use serde::{Deserialize, Serialize};
use tackle::Item;

use super::{Being, Brood, HatCost, HutEvent, Resident, Stand, Tank, TankKind};
use crate::command::require;
use crate::pond::Upgrade;
use crate::{AnglerId, Command, Game, Refusal};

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
        NoFry = "no-fry", TooYoung = "too-young", OneReared = "one-reared",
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

impl Game {
    /// What is at `source`, unless it left with a pack.
    pub fn being_at(&self, who: AnglerId, source: Source) -> Option<Being> {
        let being = match source {
            Source::Keepnet(which) => Being::Fish(self.gear(who).keepnet().fish().get(which)?.fish),
            Source::Pail(which) => *self.hut().pail.get(which)?,
        };
        self.knows(being).then_some(being)
    }

    fn knows(&self, being: Being) -> bool {
        match being {
            Being::Fish(fish) => self.species(fish.species).is_some(),
            Being::Creature(caught) => self.content.creature(caught.creature).is_some(),
        }
    }

    pub(crate) fn check_hut(&self, who: AnglerId, command: &HutCommand) -> Result<(), Refusal> {
        use HutRefusal::*;
        require(self.at_home(), Away)?;
        let hut = self.hut();
        let tank = |stand| hut.tank(stand).ok_or(Refusal::Unknown);
        let large =
            |stand| tank(stand).and_then(|tank| require(tank.kind() == TankKind::Large, LargeOnly).map(|()| tank));
        let has_room = |tank: &Tank| require(tank.residents.len() < tank.kind().room(), Full);
        let resident = |stand, which: usize| tank(stand)?.residents.get(which).map(drop).ok_or(Refusal::Unknown);
        let plaque = |plaque: usize| hut.wall.get(plaque).ok_or(Refusal::Unknown);
        match *command {
            HutCommand::Place(stand) => {
                require(hut.tank(stand).is_none(), Taken).and(self.check_owns(who, &stand.takes().item().into(), 1))
            }
            HutCommand::SetDown(stand, which) => {
                let kind = hut.carried.get(which).ok_or(Refusal::Unknown)?.kind();
                require(hut.tank(stand).is_none(), Taken).and(require(kind == stand.takes(), WrongStand))
            }
            HutCommand::Lift(stand) => tank(stand).map(drop),
            HutCommand::House(stand, source) => {
                let being = self.being_at(who, source).ok_or(Refusal::Unknown)?;
                has_room(tank(stand)?).and(require(stand.takes() == TankKind::Large || being.is_tiny(), TooBig))
            }
            HutCommand::TakeOut(stand, which) => resident(stand, which),
            HutCommand::Feed(stand, ref food) => require(large(stand)?.hours_of_food() < Tank::LARDER, Sated)
                .and(require(Tank::helping(self.catalogue(), food.id).is_some(), NotFood))
                .and(self.check_owns(who, food, 1)),
            HutCommand::ChangeWater(stand) => require(large(stand)?.dirt > 0, Clean),
            HutCommand::Fit(stand, module) => require(!large(stand)?.has(module), Fitted)
                .and(require(large(stand)?.modules.len() < Tank::MODULES, ModulesFull))
                .and(self.check_owns(who, &module.item().into(), 1)),
            HutCommand::Unfit(stand, module) => tank(stand)?.has(module).then_some(()).ok_or(Refusal::Unknown),
            HutCommand::Collect(stand) => require(matches!(tank(stand)?.brood, Some(Brood::Fry { .. })), NoFry),
            HutCommand::Rear(stand) => match tank(stand)?.brood {
                Some(Brood::Fry { fry, .. }) if self.species(fry.species).is_none() => Err(Refusal::Unknown),
                Some(Brood::Fry { hours, reared, .. }) => require(!reared, OneReared)
                    .and(require(hours >= Brood::GROWING_HOURS, TooYoung))
                    .and(has_room(tank(stand)?)),
                _ => Err(Refusal::Hut(NoFry)),
            },
            HutCommand::BuyHat(hat) => match HatCost::of(hat) {
                _ if hut.owns(hat) => Err(Refusal::Hut(HatOwned)),
                HatCost::Price(price) => self.check_affords(who, price),
                HatCost::Feat(_) => Err(Refusal::Hut(HatNotOwned)),
            },
            HutCommand::Wear(stand, which, hat) => {
                resident(stand, which).and(require(hat.is_none_or(|hat| hut.owns(hat)), HatNotOwned))
            }
            HutCommand::Mount { plaque: place, fish } => {
                self.being_at(who, Source::Keepnet(fish)).ok_or(Refusal::Unknown)?;
                require(plaque(place)?.is_none(), Taken)
            }
            HutCommand::TakeDown(place) => plaque(place)?.map(drop).ok_or(Refusal::Unknown),
        }
    }

    pub(crate) fn apply_hut(&mut self, who: AnglerId, command: &HutCommand) {
        if let Some(event) = self.act_in_the_hut(who, command) {
            self.tell_of_the_hut(who, event);
        }
    }

    fn act_in_the_hut(&mut self, who: AnglerId, command: &HutCommand) -> Option<HutEvent> {
        match *command {
            HutCommand::Place(stand) => {
                self.spend(who, &stand.takes().item().into(), 1).then_some(())?;
                self.state.hut.standing.insert(stand, Tank::new(stand.takes()));
                Some(HutEvent::Placed(stand.takes()))
            }
            HutCommand::SetDown(stand, which) => {
                let tank = self.state.hut.carried.remove(which);
                self.state.hut.standing.insert(stand, tank);
                Some(HutEvent::Placed(stand.takes()))
            }
            HutCommand::Lift(stand) => self.lift_tank(who, stand),
            HutCommand::House(stand, source) => self.house(who, stand, source),
            HutCommand::TakeOut(stand, which) => self.take_out(who, stand, which),
            HutCommand::Feed(stand, ref food) => self.feed_tank(who, stand, food),
            HutCommand::ChangeWater(stand) => {
                self.tank_mut(stand)?.dirt = 0;
                Some(HutEvent::WaterChanged)
            }
            HutCommand::Fit(stand, module) => {
                self.spend(who, &module.item().into(), 1).then_some(())?;
                self.tank_mut(stand)?.modules.push(module);
                Some(HutEvent::Refitted)
            }
            HutCommand::Unfit(stand, module) => {
                self.tank_mut(stand)?.modules.retain(|&other| other != module);
                self.give(who, module.item(), 1);
                Some(HutEvent::Refitted)
            }
            HutCommand::Collect(stand) => {
                let Brood::Fry { fry, .. } = self.tank_mut(stand)?.brood.take()? else { return None };
                self.give_fry(fry);
                Some(HutEvent::Collected(fry))
            }
            HutCommand::Rear(stand) => self.rear(stand),
            HutCommand::BuyHat(hat) => {
                let HatCost::Price(price) = HatCost::of(hat) else { return None };
                self.gear_mut(who).0.pay(price).ok()?;
                self.state.hut.hats.insert(hat);
                Some(HutEvent::HatBought(hat))
            }
            HutCommand::Wear(stand, which, hat) => {
                self.tank_mut(stand)?.residents[which].hat = hat;
                Some(HutEvent::Hatted)
            }
            HutCommand::Mount { plaque, fish } => {
                self.remember_mark(who, fish);
                self.state.hut.wall[plaque] = self.gear_mut(who).0.take_fish(fish);
                self.hut().wall[plaque].map(HutEvent::Mounted)
            }
            HutCommand::TakeDown(plaque) => {
                let fish = self.state.hut.wall[plaque].take()?;
                Some(self.hand_back(who, Being::Fish(fish)))
            }
        }
    }

    fn tank_mut(&mut self, stand: Stand) -> Option<&mut Tank> {
        self.state.hut.standing.get_mut(&stand)
    }

    /// A fish goes to the keepnet. A creature waits in the pail, and so does a fish whose pack is off.
    fn hand_back(&mut self, who: AnglerId, being: Being) -> HutEvent {
        match being {
            Being::Fish(fish) if self.knows(being) => self.put_in_the_net(who, fish),
            _ => self.state.hut.put_in_the_pail(being),
        }
        HutEvent::TakenOut
    }

    fn lift_tank(&mut self, who: AnglerId, stand: Stand) -> Option<HutEvent> {
        match self.state.hut.standing.remove(&stand)? {
            tank if tank.is_bare() => self.give(who, tank.kind().item(), 1),
            tank => self.state.hut.carried.push(tank),
        }
        Some(HutEvent::Lifted)
    }

    fn house(&mut self, who: AnglerId, stand: Stand, source: Source) -> Option<HutEvent> {
        let being = match source {
            Source::Keepnet(which) => {
                self.remember_mark(who, which);
                Being::Fish(self.gear_mut(who).0.take_fish(which)?)
            }
            Source::Pail(which) => self.state.hut.pail.remove(which),
        };
        self.tank_mut(stand)?.residents.push(Resident { being, hat: None });
        Some(HutEvent::Housed(being))
    }

    fn take_out(&mut self, who: AnglerId, stand: Stand, which: usize) -> Option<HutEvent> {
        let tank = self.state.hut.standing.get_mut(&stand)?;
        let being = tank.residents.remove(which).being;
        tank.part_lovers(&self.roster);
        Some(self.hand_back(who, being))
    }

    fn feed_tank(&mut self, who: AnglerId, stand: Stand, food: &Item) -> Option<HutEvent> {
        let (helping, left) = (Tank::helping(self.catalogue(), food.id)?, self.hut().tank(stand)?.hours_of_food());
        let helpings = (Tank::LARDER - left).div_ceil(helping).min(self.gear(who).loose(self.catalogue(), food));
        self.spend(who, food, helpings).then_some(())?;
        self.tank_mut(stand)?.food = Some((self.taken_for(food.id), (left + helpings * helping).min(Tank::LARDER)));
        Some(HutEvent::Fed)
    }

    fn rear(&mut self, stand: Stand) -> Option<HutEvent> {
        let Brood::Fry { fry, hours, .. } = self.hut().tank(stand)?.brood? else { return None };
        let mut stream = self.hut().stream.clone();
        let fish = self.raise(&fry, &mut stream)?;
        self.state.hut.stream = stream;
        let tank = self.tank_mut(stand)?;
        tank.brood = Some(Brood::Fry { fry: Fry { count: fry.count - 1, ..fry }, hours, reared: true });
        tank.residents.push(Resident { being: Being::Fish(fish), hat: None });
        Some(HutEvent::Reared(fish))
    }
}
